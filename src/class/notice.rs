//! A line on the class page, and the buttons beside it.

use super::record::{ClassRecord, Decision};
use super::students::{Identity, Key, Name};
use catalogue::text;
use serde::Serialize;
use tsify::Tsify;

/// A button, and the record that it adds.
///
/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassAction {
    pub label: String,
    /// Whether it gives some work to a known student, whom the label names.
    pub is_match: bool,
    pub record: ClassRecord,
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct ClassNotice {
    pub whose: String,
    pub text: String,
    pub actions: Vec<ClassAction>,
}

impl ClassAction {
    pub(super) fn settling(label: String, about: &str, whose: &str, student: Identity) -> Self {
        let is_match = label == student.label();
        let decision = Some(Decision::BelongsTo(student));
        Self {
            label,
            is_match,
            record: ClassRecord::Decided { about: about.into(), label: whose.into(), decision },
        }
    }

    /// Makes a student of their own, whom no name alone will match.
    pub(super) fn adding(label: &str, about: &str, claimed: &Identity, key: &str) -> Self {
        let keys = [Key::Added(key.into())].into_iter().chain(claimed.keys.clone()).collect();
        Self::settling(label.into(), about, &claimed.label(), Identity { name: claimed.name.clone(), keys })
    }

    pub(super) fn doubting(about: &str, label: &str) -> Self {
        let record = ClassRecord::Decided {
            about: about.into(),
            label: label.into(),
            decision: Some(Decision::InDoubt),
        };
        Self { label: text!("class.not-theirs").into(), is_match: false, record }
    }

    /// It is the same second student each week.
    pub(super) fn for_a_namesake(about: String, claimed: &Identity) -> Self {
        Self::adding(text!("class.namesake"), &about, claimed, Name::new(&claimed.name).key())
    }
}

pub(super) fn removal(about: String, label: String) -> ClassAction {
    let record = ClassRecord::Decided { about, label, decision: Some(Decision::Removed) };
    ClassAction { label: text!("class.remove").into(), is_match: false, record }
}

pub(super) fn removable(whose: String, text: impl Into<String>, about: String) -> ClassNotice {
    ClassNotice { actions: vec![removal(about, whose.clone())], whose, text: text.into() }
}

pub(super) fn undoable(about: &str, whose: &str, decision: &Decision) -> ClassNotice {
    let text = match decision {
        Decision::Removed => text!("class.removed").into(),
        Decision::InDoubt => text!("class.doubted").into(),
        Decision::BelongsTo(student) if student.is_added() => text!("class.added").into(),
        Decision::BelongsTo(student) => text!("class.settled", student = student.label()),
    };
    let record = ClassRecord::Decided { about: about.into(), label: whose.into(), decision: None };
    ClassNotice {
        whose: whose.into(),
        text,
        actions: vec![ClassAction { label: text!("class.undo").into(), is_match: false, record }],
    }
}
