//! The eight states and territories, alone and in sets.

use common::text::{ParseError, same_words};
use serde::{Serialize, Serializer};
use std::{fmt, str::FromStr};

/// Abbreviation and name, in the order of the states' numbers.
const NAMES: [(&str, &str); 8] = [
    ("WA", "Western Australia"),
    ("NT", "Northern Territory"),
    ("SA", "South Australia"),
    ("QLD", "Queensland"),
    ("NSW", "New South Wales"),
    ("ACT", "Australian Capital Territory"),
    ("VIC", "Victoria"),
    ("TAS", "Tasmania"),
];

/// A state or territory, read from its number, abbreviation or name.
///
/// ```
/// # use find_your_dogs::State;
/// assert_eq!(" queensland ".parse::<State>(), "4".parse());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct State(u8);

impl State {
    /// The state with this number, from 1 to 8.
    pub fn new(number: u8) -> Option<Self> {
        (1..=8).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=8).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn abbreviation(self) -> &'static str {
        NAMES[self.index()].0
    }

    pub fn name(self) -> &'static str {
        NAMES[self.index()].1
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl FromStr for State {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let called = |state: &Self| {
            [state.abbreviation(), state.name(), &state.to_string()].iter().any(|name| same_words(name, text))
        };
        (text.trim().parse().ok().and_then(Self::new)).or_else(|| Self::all().find(called)).ok_or_else(|| {
            ParseError::expected("a state (1 to 8, or a name such as QLD or Queensland)", text)
        })
    }
}

/// The name as it stands in a sentence: territories take "the".
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let article = if self.name().ends_with("Territory") { "the " } else { "" };
        write!(f, "{article}{}", self.name())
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

    pub(crate) fn insert(&mut self, state: State) {
        self.0 |= 1 << state.index();
    }
}

impl Serialize for States {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
