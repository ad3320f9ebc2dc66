//! The words for what happens.

use crate::{Battle, Phase, Refusal, Shot, Side};
use std::fmt;

const ASIDES: [&str; 5] =
    ["", " A mullet looks offended.", "", " The gulls are laughing.", " Plenty of sea left."];

/// `number` counts that side's shots, and varies the words.
pub(crate) fn shot(Shot { at, hit, sank }: Shot, number: usize, by: Side, reader: Side) -> String {
    let name = by.name();
    let sunk = sank.map(|ship| by.other().ship_names()[ship]);
    match (by == reader, sunk, hit) {
        (true, Some(ship), _) => format!("{at}: you sank the {ship}!"),
        (true, None, true) => format!("{at}: a hit!"),
        (true, None, false) => format!("{at}: a miss.{}", ASIDES[number % ASIDES.len()]),
        (false, Some(ship), _) => format!("{name} sinks your {ship} at {at}!"),
        (false, None, true) => format!("{name} hits you at {at}!"),
        (false, None, false) => format!("{name} misses at {at}."),
    }
}

pub(crate) fn standing(battle: &Battle, side: Side) -> String {
    let other = side.other().name();
    let shots = |by| match battle.chart(by).shots.len() {
        1 => "one shot".into(),
        count => format!("{count} shots"),
    };
    match (battle.phase(side), battle.resigned()) {
        (Phase::Placing, _) if battle.phase(side.other()) == Phase::Waiting => {
            format!("Place your ships. {other} is ready.")
        }
        (Phase::Placing, _) => "Place your ships.".into(),
        (Phase::Waiting, _) => format!("{other} is not ready yet."),
        (Phase::YourTurn, _) => "Your shot.".into(),
        (Phase::TheirTurn, _) => format!("{other} is taking aim."),
        (Phase::Won, _) if !battle.has_begun() => format!("{other} has sailed home before the first shot."),
        (Phase::Won, Some(_)) => format!("{other} has surrendered. You win!"),
        (Phase::Won, None) => format!("You sank the whole fleet in {}. You win!", shots(side)),
        (Phase::Lost, Some(_)) => "You have surrendered.".into(),
        (Phase::Lost, None) => format!("{other} sank your whole fleet in {}.", shots(side.other())),
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::WrongShips => "The ships must have the agreed lengths, in the agreed order.".into(),
            Self::Aground(ship) => {
                format!("A ship of {} at {} would run off the board.", ship.length, ship.at)
            }
            Self::Overlap(cell) => format!("Two ships overlap at {cell}. They may touch, but not cross."),
            Self::AlreadyPlaced => "Your ships are already placed.".into(),
            Self::NotBegun => "Both fleets must be placed first.".into(),
            Self::NotYourTurn => "It is not your turn.".into(),
            Self::OffBoard(cell, size) => size.off_board(&cell.to_string()),
            Self::Repeated(cell) => format!("You have already fired at {cell}."),
            Self::Over => "The battle is over.".into(),
            Self::NotOver => "The battle is not over yet.".into(),
        })
    }
}

impl std::error::Error for Refusal {}
