//! A key of the catalogue, with the values of its blanks.

use crate::Value;
use serde::ser::{Serialize, SerializeStruct, Serializer};
use std::fmt;

/// What the catalogue holds for one key.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: &'static str,
    pub blanks: &'static [&'static str],
    /// In English, with its blanks unfilled. If there are two forms, the first is for a count of 1.
    pub forms: &'static [&'static str],
}

/// It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    entry: &'static Entry,
    /// One for each of the entry's blanks.
    values: Vec<Value>,
}

impl Sentence {
    /// Use `sentence!`, which checks the key and the blanks.
    pub fn new<const N: usize>(entry: &'static Entry, values: [Value; N]) -> Self {
        Self { entry, values: values.into() }
    }

    pub fn key(&self) -> &'static str {
        self.entry.key
    }

    /// This sentence, and then another.
    pub fn then(self, next: Self) -> Self {
        sentence!("format.two-sentences", first = self, second = next)
    }

    /// The English form that its count calls for, with its blanks unfilled.
    pub fn template(&self) -> &'static str {
        let forms = self.entry.forms;
        if self.value("count") == Some(&Value::Number(1)) { forms[0] } else { forms[forms.len() - 1] }
    }

    fn value(&self, blank: &str) -> Option<&Value> {
        self.entry.blanks.iter().position(|name| *name == blank).map(|index| &self.values[index])
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Every second piece is the name of a blank.
        for (place, piece) in self.template().split(['{', '}']).enumerate() {
            match self.value(piece).filter(|_| place % 2 == 1) {
                Some(value) => value.fmt(f)?,
                None => f.write_str(piece)?,
            }
        }
        Ok(())
    }
}

/// As its key, and its values by the names of their blanks.
impl Serialize for Sentence {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Values<'a>(&'a Sentence);

        impl Serialize for Values<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map(self.0.entry.blanks.iter().zip(&self.0.values))
            }
        }

        let mut fields = serializer.serialize_struct("Sentence", 2)?;
        fields.serialize_field("key", self.entry.key)?;
        fields.serialize_field("values", &Values(self))?;
        fields.end()
    }
}
