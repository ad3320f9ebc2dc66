//! The eight states and territories, alone and in sets.

use catalogue::{Sentence, Value, sentence, text};
use common::text::{ParseError, quoted, same_words};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::{fmt, str::FromStr};
use tsify::Tsify;

/// The abbreviation, the name, and the name as it stands in a sentence, in the order of the states' numbers.
const NAMES: [[&str; 3]; State::COUNT] = [
    ["WA", text!("state.1"), text!("place.1")],
    ["NT", text!("state.2"), text!("place.2")],
    ["SA", text!("state.3"), text!("place.3")],
    ["QLD", text!("state.4"), text!("place.4")],
    ["NSW", text!("state.5"), text!("place.5")],
    ["ACT", text!("state.6"), text!("place.6")],
    ["VIC", text!("state.7"), text!("place.7")],
    ["TAS", text!("state.8"), text!("place.8")],
];

/// A state or territory: 1 WA, 2 NT, 3 SA, 4 QLD, 5 NSW, 6 ACT, 7 VIC, 8 TAS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Tsify)]
#[tsify(type = "1 | 2 | 3 | 4 | 5 | 6 | 7 | 8")]
pub struct State(u8);

impl State {
    pub const COUNT: usize = 8;

    /// The state with this number, from 1 to 8.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::COUNT as u8).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT as u8).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn abbreviation(self) -> &'static str {
        NAMES[self.index()][0]
    }

    pub fn name(self) -> &'static str {
        NAMES[self.index()][1]
    }

    /// Its name by itself, for a page to word.
    pub(crate) fn name_in_catalogue(self) -> Sentence {
        match self.0 {
            1 => sentence!("state.1"),
            2 => sentence!("state.2"),
            3 => sentence!("state.3"),
            4 => sentence!("state.4"),
            5 => sentence!("state.5"),
            6 => sentence!("state.6"),
            7 => sentence!("state.7"),
            _ => sentence!("state.8"),
        }
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

/// From its number, abbreviation or name.
///
/// ```
/// # use find_your_dogs::State;
/// assert_eq!(" queensland ".parse::<State>(), "4".parse());
/// ```
impl FromStr for State {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let called = |state: &Self| NAMES[state.index()].iter().any(|name| same_words(name, text));
        (text.trim().parse().ok().and_then(Self::new))
            .or_else(|| Self::all().find(called))
            .ok_or_else(|| ParseError::new(sentence!("bad.state", found = quoted(text))))
    }
}

/// The name as it stands in a sentence: territories take "the".
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(NAMES[self.index()][2])
    }
}

/// The name as it stands in a sentence.
impl From<State> for Value {
    fn from(state: State) -> Self {
        Self::Sentence(match state.0 {
            1 => sentence!("place.1"),
            2 => sentence!("place.2"),
            3 => sentence!("place.3"),
            4 => sentence!("place.4"),
            5 => sentence!("place.5"),
            6 => sentence!("place.6"),
            7 => sentence!("place.7"),
            _ => sentence!("place.8"),
        })
    }
}

/// From its number.
impl<'de> Deserialize<'de> for State {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("a state is from 1 to 8"))
    }
}

/// A set of states.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct States(pub(crate) u8);

impl States {
    pub fn contains(self, state: State) -> bool {
        self.0 & 1 << state.index() != 0
    }

    /// In the order of their numbers.
    pub fn iter(self) -> impl Iterator<Item = State> {
        State::all().filter(move |&state| self.contains(state))
    }

    /// Their abbreviations, for a list in a sentence.
    pub(crate) fn codes(self) -> Vec<Value> {
        self.iter().map(|state| state.abbreviation().into()).collect()
    }

    pub(crate) fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn insert(&mut self, state: State) {
        self.0 |= 1 << state.index();
    }
}

impl FromIterator<State> for States {
    fn from_iter<I: IntoIterator<Item = State>>(states: I) -> Self {
        Self(states.into_iter().fold(0, |set, state| set | 1 << state.index()))
    }
}

impl Serialize for States {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
