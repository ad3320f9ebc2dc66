//! A name, and whatever else tells one student from another.

use serde::{Deserialize, Serialize};
use std::mem::discriminant;
use tsify::Tsify;

/// An ID, an address or the like.
///
/// @internal
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Key {
    Id(String),
    Mail(String),
    /// A platform's own. Moodle gives a student another for each assignment.
    Number(String),
    /// For namesakes on a list that has nothing but names.
    Row(String),
    /// For one whom the teacher has said to be nobody else.
    Added(String),
}

/// @internal
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
pub struct Identity {
    pub name: String,
    pub keys: Vec<Key>,
}

impl Key {
    pub fn text(&self) -> &str {
        let (Self::Id(text) | Self::Mail(text) | Self::Number(text) | Self::Row(text) | Self::Added(text)) =
            self;
        text
    }

    /// The same for each way of typing it. Some students type their address for their ID.
    pub fn plain(&self) -> String {
        let kind = match self {
            Self::Id(_) | Self::Mail(_) => "id",
            Self::Number(_) => "number",
            Self::Row(_) => "row",
            Self::Added(_) => "added",
        };
        format!("{kind}:{}", self.text().split_whitespace().collect::<String>().to_lowercase())
    }
}

impl Identity {
    /// The one to show beside the name.
    pub fn id(&self) -> Option<&str> {
        let first = |is_wanted: fn(&&Key) -> bool| self.keys.iter().find(is_wanted).map(Key::text);
        (first(|key| matches!(key, Key::Id(_))))
            .or_else(|| first(|key| matches!(key, Key::Mail(_))))
            .or_else(|| first(|key| matches!(key, Key::Number(_))))
    }

    pub fn label(&self) -> String {
        match self.id() {
            Some(id) if self.name.is_empty() => id.into(),
            Some(id) => format!("{} ({id})", self.name),
            None => self.name.clone(),
        }
    }

    pub fn is_added(&self) -> bool {
        self.keys.iter().any(|key| matches!(key, Key::Added(_)))
    }

    /// Whether both have keys of one kind, and share none of them. Numbers count only within one list or assignment.
    pub fn differs_from(&self, other: &Self, counts_numbers: bool) -> bool {
        let differs = |kind: &Key| {
            let of_kind = |identity: &Self| -> Vec<_> {
                identity
                    .keys
                    .iter()
                    .filter(|key| discriminant(*key) == discriminant(kind))
                    .map(Key::plain)
                    .collect()
            };
            let (ours, theirs) = (of_kind(self), of_kind(other));
            !theirs.is_empty() && ours.iter().all(|key| !theirs.contains(key))
        };
        let mut kinds = self.keys.iter().filter(|key| counts_numbers || !matches!(key, Key::Number(_)));
        self.is_added() != other.is_added() || kinds.any(differs)
    }
}
