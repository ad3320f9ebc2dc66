//! Where everybody stands.

use crate::{ParseError, State, dice::Dice};
use serde::Serialize;
use std::str::FromStr;

/// Three different states, read from text such as `1,5,6`: the player, the dogs and Jarnaby.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Placement {
    pub(crate) player: State,
    pub(crate) dogs: State,
    pub(crate) jarnaby: State,
}

impl Placement {
    pub fn new(player: State, dogs: State, jarnaby: State) -> Result<Self, ParseError> {
        if player == dogs || player == jarnaby || dogs == jarnaby {
            return Err(ParseError::new("The player, the dogs and Jarnaby need three different states."));
        }
        Ok(Self { player, dogs, jarnaby })
    }

    pub(crate) fn deal(dice: &mut Dice) -> Self {
        let player = dice.state_other_than(&[]);
        let dogs = dice.state_other_than(&[player]);
        Self { player, dogs, jarnaby: dice.state_other_than(&[player, dogs]) }
    }

    pub(crate) fn states(self) -> [State; 3] {
        [self.player, self.dogs, self.jarnaby]
    }

    pub(crate) fn all_moved_from(self, other: Self) -> bool {
        self.player != other.player && self.dogs != other.dogs && self.jarnaby != other.jarnaby
    }
}

impl FromStr for Placement {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.splitn(4, ',').collect::<Vec<_>>()[..] {
            [player, dogs, jarnaby] => Self::new(player.parse()?, dogs.parse()?, jarnaby.parse()?),
            _ => Err(ParseError::expected("three states such as 1,5,6 (player, dogs, Jarnaby)", text)),
        }
    }
}
