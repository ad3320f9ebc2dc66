//! All the passengers, and their luck.

use crate::{Action, Outcome, Passenger, Refusal, species};
use common::text::{ParseError, one_of};
use common::{Dice, Seed};

/// In bytes, for all of them together. One character can have any number of parts, and a save can't.
const ROOM_FOR_NAMES: usize = 2600;

pub struct Ark {
    pub(crate) seed: Seed,
    /// How many there have been. With the seed, it decides the next.
    pub(crate) hunts: u32,
    pub(crate) passengers: [Passenger; species::ALL.len()],
}

impl Ark {
    pub fn new(seed: Seed) -> Self {
        Self { seed, hunts: 0, passengers: species::ALL.map(Passenger::new) }
    }

    pub fn passengers(&self) -> &[Passenger] {
        &self.passengers
    }

    /// A species' place among the passengers.
    pub fn find(&self, species: &str) -> Result<usize, ParseError> {
        let places: Vec<_> = self.passengers.iter().map(Passenger::species).zip(0..).collect();
        one_of(&places, species)
    }

    pub fn name(&mut self, place: usize, name: &str) -> Result<Outcome, Refusal> {
        let others = self.passengers.iter().enumerate().filter(|&(other, _)| other != place);
        let taken: usize = others.filter_map(|(_, passenger)| passenger.name.as_ref()).map(String::len).sum();
        if taken + name.trim().len() > ROOM_FOR_NAMES {
            return Err(Refusal::BadName(ParseError::new(
                "That name is too long: it would not fit in a save.",
            )));
        }
        self.passengers[place].give_name(name)
    }

    /// Three hunts in five succeed.
    pub fn act(&mut self, place: usize, action: Action) -> Result<Outcome, Refusal> {
        let is_lucky = Dice::for_purpose(&self.seed, &format!("hunt {}", self.hunts)).roll(5) < 3;
        let outcome = self.passengers[place].act(action, is_lucky)?;
        self.hunts = self.hunts.wrapping_add(u32::from(action == Action::Hunt));
        Ok(outcome)
    }
}
