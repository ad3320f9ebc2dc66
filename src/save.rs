//! The save code. `docs/saves.md` gives its layout.

use crate::{Action, Coach, Count, Move, Names, Placement, Preset, Routes, Rules, Settings, State, States};
use common::save::{Format, SaveError, read_text, write_text};
use std::slice::Iter;

pub(crate) const TITLE: &str = "Find Your Dogs";
const FORMAT: Format<Save> = Format { title: TITLE, prefix: "fyd", readers: &[Save::read_v1] };

// The flags in the first byte.
const OWN_RULES: u8 = 1;
const FIXED_START: u8 = 2;
const OWN_NAMES: u8 = 4;
const COACH_AFTER: u8 = 8;
const TRACE: u8 = 16;
const QUIT: u8 = 32;
const ASSISTED: u8 = 64;

/// Added to a state's number to make a move a call.
const CALL: u8 = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Save {
    pub settings: Settings,
    pub moves: Vec<Move>,
    pub quit: bool,
    pub assisted: bool,
}

impl Save {
    pub fn encode(&self) -> String {
        FORMAT.seal(self.bytes())
    }

    pub fn bytes(&self) -> Vec<u8> {
        let Settings { seed, preset, rules, start, names, coach, trace } = &self.settings;
        let switches = [
            (*coach == Coach::After, COACH_AFTER),
            (*trace, TRACE),
            (self.quit, QUIT),
            (self.assisted, ASSISTED),
        ];
        let mut flags = switches.iter().map(|&(on, flag)| if on { flag } else { 0 }).sum();
        let mut bytes = vec![0, *preset as u8];
        write_text(&mut bytes, seed);
        if *rules != preset.rules() {
            flags |= OWN_RULES;
            bytes.extend([rules.calls_to_win.get(), rules.calls_to_lose.get(), rules.daze_moves.get()]);
            bytes.push(rules.move_limit.map_or(0, Count::get));
            bytes.extend(State::all().map(|state| rules.routes.connections(state).0));
        }
        if let Some(start) = start {
            flags |= FIXED_START;
            bytes.extend(start.states().map(State::number));
        }
        if *names != Names::default() {
            flags |= OWN_NAMES;
            names.dogs.iter().chain([&names.villain]).for_each(|name| write_text(&mut bytes, name));
        }
        bytes[0] = flags;
        for Move { action, state } in &self.moves {
            bytes.push(state.number() | if *action == Action::Call { CALL } else { 0 });
        }
        bytes
    }

    pub fn decode(code: &str) -> Result<Self, SaveError> {
        FORMAT.read(code)
    }

    pub fn read_v1(bytes: &mut Iter<u8>) -> Option<Self> {
        let flags = bytes.next().filter(|&&flags| flags < ASSISTED * 2)?;
        let (_, preset) = *Preset::NAMED.get(usize::from(*bytes.next()?))?;
        let mut settings = Settings::from_preset(read_text(bytes)?, preset);
        if flags & OWN_RULES != 0 {
            settings.rules = read_rules(bytes)?;
        }
        if flags & FIXED_START != 0 {
            let mut state = || State::new(*bytes.next()?);
            settings.start = Some(Placement::new(state()?, state()?, state()?).ok()?);
        }
        if flags & OWN_NAMES != 0 {
            settings.names =
                Names { dogs: [read_text(bytes)?, read_text(bytes)?], villain: read_text(bytes)? };
        }
        if flags & COACH_AFTER != 0 {
            settings.coach = Coach::After;
        }
        settings.trace = flags & TRACE != 0;
        let mut moves = Vec::new();
        for byte in bytes {
            let action = if byte & CALL == 0 { Action::Fly } else { Action::Call };
            moves.push(Move { action, state: State::new(byte & !CALL)? });
        }
        Some(Self { settings, moves, quit: flags & QUIT != 0, assisted: flags & ASSISTED != 0 })
    }
}

fn read_rules(bytes: &mut Iter<u8>) -> Option<Rules> {
    let mut byte = || bytes.next().copied();
    let calls_to_win = Count::new(byte()?)?;
    let calls_to_lose = Count::new(byte()?)?;
    let daze_moves = Count::new(byte()?)?;
    let move_limit = match byte()? {
        0 => None,
        limit => Some(Count::new(limit)?),
    };
    let mut pairs = Vec::new();
    for from in State::all() {
        pairs.extend(States(byte()?).iter().map(|to| (from, to)));
    }
    Some(Rules { calls_to_win, calls_to_lose, daze_moves, move_limit, routes: Routes::new(&pairs).ok()? })
}
