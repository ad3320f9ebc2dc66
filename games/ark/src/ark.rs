//! All the passengers, and their luck.

use crate::{Action, Outcome, Passenger, Refusal, species};
use common::text::{ParseError, one_of};
use common::{Dice, Seed};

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
