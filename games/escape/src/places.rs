//! The room as a list of places, for playing without 3D.

use crate::deal::DIRECTIONS;
use crate::room::{SPOTS, Stance};
use crate::{Colour, Game, Thing};
use common::text::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Door,
    Whiteboard,
    Safe,
    Tvs,
    Couches,
    Window,
    Desks,
    Tables,
}

impl Place {
    pub const ALL: [Self; 8] = [
        Self::Door,
        Self::Whiteboard,
        Self::Safe,
        Self::Tvs,
        Self::Couches,
        Self::Window,
        Self::Desks,
        Self::Tables,
    ];

    /// Its name, and what it is like.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Door => ("The door", "A stout door, two light switches and a pair of bins."),
            Self::Whiteboard => ("The whiteboard", "A whiteboard under a clock, beside a tall bookshelf."),
            Self::Safe => ("The safe", "An iron safe squats on a table in the corner."),
            Self::Tvs => ("The TVs", "Three TVs hang over a low cabinet."),
            Self::Couches => ("The couches", "Two couches, an armchair and an ottoman face a low table."),
            Self::Window => ("The window", "Three swivel chairs stand by the window, each on a compass."),
            Self::Desks => ("The desks", "Three computer desks. One screen is awake."),
            Self::Tables => ("The high tables", "Two high tables and a snack machine, under a turning fan."),
        }
    }

    fn fixtures(self) -> Vec<Thing> {
        match self {
            Self::Door => vec![Thing::Door, Thing::Switch(0), Thing::Switch(1)],
            Self::Whiteboard => vec![Thing::Whiteboard, Thing::Clock],
            Self::Safe => vec![Thing::Safe, Thing::Key],
            Self::Tvs => Colour::CHAIRS.map(Thing::Tv).into(),
            Self::Couches => vec![],
            Self::Window => Colour::CHAIRS.map(Thing::Chair).into_iter().chain([Thing::Window]).collect(),
            Self::Desks => vec![Thing::Computer],
            Self::Tables => vec![Thing::Snacks],
        }
    }
}

impl Game {
    /// What can be used there, from this stance.
    pub fn things_at(&self, place: Place, stance: Stance) -> Vec<Thing> {
        let spots =
            (0..SPOTS.len()).filter(|&spot| (SPOTS[spot].place, SPOTS[spot].stance) == (place, stance));
        let things = place.fixtures().into_iter().chain(spots.map(Thing::Cube));
        // With the safe open, only its key is worth offering.
        let is_spent = |thing| thing == Thing::Safe && self.progress.has(&self.deal, Thing::Key);
        things.filter(|&thing| self.progress.has(&self.deal, thing) && !is_spent(thing)).collect()
    }

    pub fn survey(&self, place: Place, stance: Stance) -> String {
        let cubes = self.things_at(place, stance).into_iter().filter_map(|thing| match thing {
            Thing::Cube(spot) => {
                Some(format!(" A {} cube is {}.", self.deal.cubes[spot]?, SPOTS[spot].words))
            }
            _ => None,
        });
        let cubes: String = cubes.collect();
        let facing = |colour: Colour| {
            format!("{colour} {}", DIRECTIONS[usize::from(self.progress.directions[colour as usize])])
        };
        let chairs = format!("Three swivel chairs face so: {}.", listed(Colour::CHAIRS.map(facing), ", "));
        let (opening, if_none) = match stance {
            Stance::Standing if place == Place::Window => (&*chairs, ""),
            Stance::Standing => (place.words().1, ""),
            Stance::Crouching => ("You crouch.", " Only dust."),
            Stance::Hovering => ("You hover.", " Only cobwebs."),
        };
        format!("{opening}{}", if cubes.is_empty() { if_none } else { &cubes })
    }
}
