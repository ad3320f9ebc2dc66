//! The answers, from the seed. Saves depend on the order of every roll.

use crate::Colour;
use crate::room::{SPOTS, Stance};
use common::{Dice, Seed};

pub(crate) const DIAL_NUMBERS: u8 = 20;
/// Clockwise, 45° apart.
pub(crate) const DIRECTIONS: [&str; 8] =
    ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

#[derive(Clone)]
pub(crate) struct Deal {
    /// What lies in each of the hiding spots.
    pub cubes: [Option<Colour>; SPOTS.len()],
    pub passcode_order: [Colour; 4],
    pub first_directions: [u8; 3],
    pub directions: [u8; 3],
    /// Each chair's.
    pub numbers: [u8; 3],
    pub safe_order: [Colour; 3],
}

impl Deal {
    pub fn new(seed: &Seed) -> Self {
        let dice = &mut Dice::new(seed);
        let first_directions = [(); 3].map(|()| dice.roll(8) as u8);
        Self {
            cubes: hide_cubes(dice),
            passcode_order: shuffled(Colour::ALL, dice),
            first_directions,
            directions: first_directions.map(|first| (first + 1 + dice.roll(7) as u8) % 8),
            numbers: [(); 3].map(|()| 1 + dice.roll(u32::from(DIAL_NUMBERS) - 1) as u8),
            safe_order: shuffled(Colour::CHAIRS, dice),
        }
    }

    pub fn passcode(&self) -> [u8; 4] {
        self.passcode_order
            .map(|colour| self.cubes.iter().filter(|&&cube| cube == Some(colour)).count() as u8)
    }

    pub fn combination(&self) -> [u8; 3] {
        self.safe_order.map(|colour| self.numbers[colour as usize])
    }

    pub fn cube_count(&self) -> usize {
        self.cubes.iter().flatten().count()
    }
}

/// Seven to eleven, with one to four of each colour. At least one can't be seen without crouching, and one without hovering.
fn hide_cubes(dice: &mut Dice) -> [Option<Colour>; SPOTS.len()] {
    loop {
        let colours = Colour::ALL.map(|colour| vec![colour; 1 + dice.roll(4) as usize]).concat();
        let cubes = shuffled(std::array::from_fn(|index| colours.get(index).copied()), dice);
        let needs = |stance| {
            SPOTS
                .iter()
                .zip(cubes)
                .any(|(spot, cube)| spot.is_screened && spot.stance == stance && cube.is_some())
        };
        if (7..=11).contains(&colours.len()) && needs(Stance::Crouching) && needs(Stance::Hovering) {
            return cubes;
        }
    }
}

fn shuffled<T, const N: usize>(mut items: [T; N], dice: &mut Dice) -> [T; N] {
    for last in (1..N).rev() {
        items.swap(last, dice.roll(last as u32 + 1) as usize);
    }
    items
}
