//! The save code of a battle against the computer. `docs/saves.md` gives its layout.
//!
//! The computer's shots are stored too, so that a cleverer computer can still open old saves.

use crate::Side::{Captain, Jarnaby};
use crate::{Cell, Heading, Level, Phase, Rules, Ship, Solo};
use common::save::{Format, SaveError, read_text, write_text};
use std::slice::Iter;

const FORMAT: Format<Solo> = Format { title: "Battleships", prefix: "bs", readers: &[read_v1] };
const RESIGNED: u8 = 1;
/// Added to the number of a ship's first square.
const DOWN: u8 = 128;

impl Solo {
    pub fn save(&self) -> String {
        let view = self.view();
        let Rules { size, ships } = &view.rules;
        let flags = if self.battle.resigned().is_some() { RESIGNED } else { 0 };
        let mut bytes = vec![flags, self.level as u8, size.get(), ships.len() as u8];
        bytes.extend(ships.iter());
        write_text(&mut bytes, &self.seed);
        for Ship { at, heading, .. } in view.yours.ships.iter().filter_map(|ship| ship.place) {
            bytes.push(at.index() | if heading == Heading::Down { DOWN } else { 0 });
        }
        let first = self.battle.first();
        for turn in 0..self.battle.chart(first).shots.len() {
            let shots = [first, first.other()].map(|side| self.battle.chart(side).shots.get(turn));
            bytes.extend(shots.into_iter().flatten().map(|shot| shot.at.index()));
        }
        FORMAT.seal(bytes)
    }

    pub fn load(code: &str) -> Result<Self, SaveError> {
        FORMAT.read(code)
    }
}

fn read_v1(bytes: &mut Iter<u8>) -> Option<Solo> {
    let mut byte = || bytes.next().copied();
    let flags = byte().filter(|&flags| flags <= RESIGNED)?;
    let (_, level) = *Level::NAMED.get(usize::from(byte()?))?;
    let size = byte()?.try_into().ok()?;
    let lengths: Vec<u8> = (0..byte()?).map(|_| byte()).collect::<Option<_>>()?;
    let mut solo =
        Solo::new(Rules { size, ships: lengths.clone().try_into().ok()? }, level, read_text(bytes)?);

    let battle = &mut solo.battle;
    let ships = lengths.into_iter().zip(&mut *bytes).map(|(length, byte)| {
        let heading = if byte & DOWN == 0 { Heading::Across } else { Heading::Down };
        Some(Ship { at: Cell::from_index(byte & !DOWN)?, heading, length })
    });
    let ships: Vec<Ship> = ships.collect::<Option<_>>()?;
    if !ships.is_empty() {
        battle.place(Captain, &ships).ok()?;
    }
    for &byte in bytes {
        battle.fire(battle.next_to_fire(), Cell::from_index(byte)?).ok()?;
    }
    // The computer always answers before anything can be saved.
    if battle.phase(Jarnaby) == Phase::YourTurn {
        return None;
    }
    if flags == RESIGNED {
        battle.resign(Captain).ok()?;
    }
    Some(solo)
}
