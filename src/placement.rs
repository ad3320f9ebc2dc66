//! Where everybody stands.

use crate::{ParseError, State};
use catalogue::sentence;
use common::{Dice, text::quoted};
use serde::Serialize;
use std::str::FromStr;
use tsify::Tsify;

/// Three different states, read from text such as `1,5,6`: the player, the dogs and Jarnaby.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Placement {
    pub(crate) player: State,
    pub(crate) dogs: State,
    pub(crate) jarnaby: State,
}

impl Placement {
    pub fn new(player: State, dogs: State, jarnaby: State) -> Result<Self, ParseError> {
        if player == dogs || player == jarnaby || dogs == jarnaby {
            return Err(ParseError::new(sentence!("bad.start-shared")));
        }
        Ok(Self { player, dogs, jarnaby })
    }

    pub(crate) fn deal(dice: &mut Dice) -> Self {
        let player = state_other_than(&[], dice);
        let dogs = state_other_than(&[player], dice);
        Self { player, dogs, jarnaby: state_other_than(&[player, dogs], dice) }
    }

    pub(crate) fn states(self) -> [State; 3] {
        [self.player, self.dogs, self.jarnaby]
    }

    pub(crate) fn all_moved_from(self, other: Self) -> bool {
        self.player != other.player && self.dogs != other.dogs && self.jarnaby != other.jarnaby
    }
}

/// Each free state is equally likely. Stored seeds depend on how: it rolls among all the states until one is free.
pub(crate) fn state_other_than(taken: &[State], dice: &mut Dice) -> State {
    loop {
        let number = dice.roll(State::COUNT as u32) as u8 + 1;
        if let Some(state) = State::new(number).filter(|state| !taken.contains(state)) {
            return state;
        }
    }
}

impl FromStr for Placement {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.splitn(4, ',').collect::<Vec<_>>()[..] {
            [player, dogs, jarnaby] => Self::new(player.parse()?, dogs.parse()?, jarnaby.parse()?),
            _ => Err(ParseError::new(sentence!("bad.start", found = quoted(text)))),
        }
    }
}
