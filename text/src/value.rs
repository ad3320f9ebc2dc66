//! What fills a blank. Languages write numbers, dates and lists in their own ways, so each kind stays apart.

use crate::Sentence;
use serde::Serialize;
use std::fmt;

/// It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Value {
    /// Digits such as "0.25", which show with as many decimals as they have.
    Decimal(String),
    Percent(String),
    /// Such as "2027-01-04".
    Date(String),
    /// "A, B, C"
    List(Vec<Value>),
    /// "A, B and C"
    AllOf(Vec<Value>),
    /// "A, B or C"
    AnyOf(Vec<Value>),
    /// The same in every language, such as a name or a state's code.
    #[serde(untagged)]
    Text(String),
    #[serde(untagged)]
    Number(u32),
    #[serde(untagged)]
    Sentence(Sentence),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) | Self::Decimal(text) | Self::Date(text) => f.write_str(text),
            Self::Percent(digits) => write!(f, "{digits}%"),
            Self::List(items) => write_list(f, items, ", "),
            Self::AllOf(items) => write_list(f, items, " and "),
            Self::AnyOf(items) => write_list(f, items, " or "),
            Self::Number(number) => write!(f, "{number}"),
            Self::Sentence(sentence) => sentence.fmt(f),
        }
    }
}

fn write_list(f: &mut fmt::Formatter, items: &[Value], before_last: &str) -> fmt::Result {
    for (place, item) in items.iter().enumerate() {
        let before = match place {
            0 => "",
            _ if place + 1 == items.len() => before_last,
            _ => ", ",
        };
        write!(f, "{before}{item}")?;
    }
    Ok(())
}

impl From<Sentence> for Value {
    fn from(sentence: Sentence) -> Self {
        Self::Sentence(sentence)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<u8> for Value {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<u16> for Value {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(u32::MAX))
    }
}
