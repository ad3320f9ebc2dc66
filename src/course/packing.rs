//! Many hunts in few bytes, for records and hand-in codes. `docs/saves.md` gives the layout.

use crate::{Action, Move, Settings, State, save::Save};
use std::slice::Iter;

// How a hunt's settings are given. Any higher number is a later round of the hunt before.
const NOT_KEPT: usize = 0;
const IN_FULL: usize = 1;

/// Added to a state's place among the eight, to make a move a call.
const CALL: u8 = 8;

/// Seven bits to a byte, lowest first. The top bit says that more follow.
pub(super) fn write_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 128 {
        bytes.push(number as u8 | 128);
        number >>= 7;
    }
    bytes.push(number as u8);
}

pub(crate) fn read_number(bytes: &mut Iter<u8>) -> Option<usize> {
    let mut number = 0u64;
    for (shift, &byte) in (0..5).zip(bytes) {
        number |= u64::from(byte & 127) << (7 * shift);
        if byte < 128 {
            return u32::try_from(number).ok().map(|number| number as usize);
        }
    }
    None
}

pub(super) fn write_saves(bytes: &mut Vec<u8>, saves: &[Option<Save>]) {
    write_number(bytes, saves.len());
    let mut before = None;
    for save in saves {
        let Some(Save { settings, moves, quit, assisted }) = save else {
            write_number(bytes, NOT_KEPT);
            continue;
        };
        write_settings(bytes, settings, before.replace(settings));
        write_number(bytes, moves.len() * 4 + usize::from(*quit) * 2 + usize::from(*assisted));
        bytes.extend(
            moves.chunks(2).map(|pair| nibble(pair[0]) | pair.get(1).map_or(0, |&next| nibble(next) << 4)),
        );
    }
}

pub(super) fn read_saves(bytes: &mut Iter<u8>) -> Option<Vec<Option<Save>>> {
    let mut saves = Vec::new();
    let mut before = None;
    for _ in 0..read_number(bytes)? {
        let settings = match read_number(bytes)? {
            NOT_KEPT => {
                saves.push(None);
                continue;
            }
            IN_FULL => {
                let length = read_number(bytes)?;
                Save::read_v1(&mut take(bytes, length)?.iter())?.settings
            }
            round => in_round(before.as_ref()?, round as u32),
        };
        before = Some(settings.clone());
        let tally = read_number(bytes)?;
        let nibbles = take(bytes, (tally / 4).div_ceil(2))?.iter().flat_map(|byte| [byte & 15, byte >> 4]);
        let moves = nibbles.take(tally / 4).map(move_of).collect::<Option<_>>()?;
        saves.push(Some(Save { settings, moves, quit: tally & 2 != 0, assisted: tally & 1 != 0 }));
    }
    Some(saves)
}

fn write_settings(bytes: &mut Vec<u8>, settings: &Settings, before: Option<&Settings>) {
    let round = settings.seed.round();
    if round as usize > IN_FULL && before.is_some_and(|before| in_round(before, round) == *settings) {
        return write_number(bytes, round as usize);
    }
    let unplayed =
        Save { settings: settings.clone(), moves: Vec::new(), quit: false, assisted: false }.bytes();
    write_number(bytes, IN_FULL);
    write_number(bytes, unplayed.len());
    bytes.extend(unplayed);
}

fn in_round(settings: &Settings, round: u32) -> Settings {
    Settings { seed: settings.seed.in_round(round), ..settings.for_next_hunt() }
}

fn take<'a>(bytes: &mut Iter<'a, u8>, count: usize) -> Option<&'a [u8]> {
    let (taken, rest) = bytes.as_slice().split_at_checked(count)?;
    *bytes = rest.iter();
    Some(taken)
}

fn nibble(Move { action, state }: Move) -> u8 {
    state.number() - 1 + if action == Action::Call { CALL } else { 0 }
}

fn move_of(nibble: u8) -> Option<Move> {
    let action = if nibble < CALL { Action::Fly } else { Action::Call };
    Some(Move { action, state: State::new(nibble % CALL + 1)? })
}
