//! Which states have flights between them.

use crate::{Action, Move, ParseError, State, States};
use catalogue::sentence;
use common::text::quoted;
use serde::{Serialize, Serializer};
use std::str::FromStr;

/// Four routes from each state, and no two states with the same four, so that clues can tell them apart.
const CLASSIC: [[u8; 4]; State::COUNT] = [
    [2, 3, 4, 8],
    [1, 3, 4, 6],
    [1, 2, 5, 7],
    [1, 2, 5, 8],
    [3, 4, 6, 7],
    [2, 5, 7, 8],
    [3, 5, 6, 8],
    [1, 4, 6, 7],
];

/// Two-way routes that join all eight states. The default is the classic map.
///
/// ```
/// # use find_your_dogs::Routes;
/// assert!("1-2, 2-3, 3-4, 4-5, 5-6, 6-7, VIC-TAS".parse::<Routes>().is_ok());
/// assert!("1-2, 2-3".parse::<Routes>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Routes([States; State::COUNT]);

impl Routes {
    pub fn new(pairs: &[(State, State)]) -> Result<Self, ParseError> {
        let mut routes = Self(Default::default());
        for &(a, b) in pairs {
            if a == b {
                return Err(ParseError::new(sentence!("bad.route-loop", place = a)));
            }
            routes.0[a.index()].insert(b);
            routes.0[b.index()].insert(a);
        }
        match routes.stranded() {
            Some(state) => Err(ParseError::new(sentence!("bad.routes-apart", place = state))),
            None => Ok(routes),
        }
    }

    /// The states one flight away.
    pub fn connections(&self, state: State) -> States {
        self.0[state.index()]
    }

    /// A flight and then a call for each connected state, in the order of their numbers.
    pub fn legal_moves(&self, from: State) -> impl Iterator<Item = Move> + use<> {
        let both = |state| [Action::Fly, Action::Call].map(|action| Move { action, state });
        self.connections(from).iter().flat_map(both)
    }

    /// Each route once, lower number first.
    pub fn pairs(&self) -> impl Iterator<Item = (State, State)> {
        State::all().flat_map(|a| self.connections(a).iter().filter(move |&b| a < b).map(move |b| (a, b)))
    }

    fn stranded(&self) -> Option<State> {
        // Each round spreads one flight further from state 1, and no state is more flights away than there are states.
        let spread = |from: States| States(from.iter().fold(from.0, |set, at| set | self.connections(at).0));
        let reached = (0..State::COUNT).fold(States(1), |reached, _| spread(reached));
        State::all().find(|&state| !reached.contains(state))
    }
}

impl Default for Routes {
    fn default() -> Self {
        Self(CLASSIC.map(|numbers| States(numbers.iter().fold(0, |set, number| set | 1 << (number - 1)))))
    }
}

impl FromStr for Routes {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut pairs = Vec::new();
        for route in text.split(',').filter(|route| !route.trim().is_empty()) {
            let not_a_route = || ParseError::new(sentence!("bad.route", found = quoted(route)));
            let (a, b) = route.split_once('-').ok_or_else(not_a_route)?;
            pairs.push((a.parse()?, b.parse()?));
        }
        Self::new(&pairs)
    }
}

impl Serialize for Routes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.pairs())
    }
}
