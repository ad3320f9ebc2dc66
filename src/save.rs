//! The save code. `docs/saves.md` gives its layout.

use crate::{Action, Coach, Count, Move, Names, Placement, Preset, Routes, Rules, Settings, State};
use crate::{States, base64, dice::fnv1a};
use std::{fmt, slice::Iter, str::FromStr};

const GAME: &str = "fyd";
const VERSION: u32 = 1;
/// The longest real save is under 1,500 characters.
const LONGEST_CODE: usize = 4096;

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

/// Why a code can't be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    Empty,
    TooLong,
    NotThisGame,
    LaterVersion,
    Damaged,
    Impossible,
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "The save is empty.",
            Self::TooLong => "The save is too long: the limit is 4,096 characters.",
            Self::NotThisGame => "The save is not from Find Your Dogs.",
            Self::LaterVersion => "The save is from a later version of Find Your Dogs.",
            Self::Damaged => "The save is cut short or damaged.",
            Self::Impossible => "The save holds a setting or a move that the rules don't allow.",
        })
    }
}

impl std::error::Error for SaveError {}

pub(crate) struct Save {
    pub settings: Settings,
    pub moves: Vec<Move>,
    pub quit: bool,
    pub assisted: bool,
}

impl Save {
    pub fn encode(&self) -> String {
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
        seal(bytes)
    }

    pub fn decode(code: &str) -> Result<Self, SaveError> {
        Self::read(&mut unseal(code)?.iter()).ok_or(SaveError::Impossible)
    }

    fn read(bytes: &mut Iter<u8>) -> Option<Self> {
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
    let (calls_to_win, calls_to_lose) = (Count::new(byte()?)?, Count::new(byte()?)?);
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

/// Seeds and names hold no control characters, so a zero can end them.
fn write_text(bytes: &mut Vec<u8>, text: &dyn fmt::Display) {
    bytes.extend(format!("{text}\0").bytes());
}

fn read_text<T: FromStr>(bytes: &mut Iter<u8>) -> Option<T> {
    let rest = bytes.as_slice();
    let length = bytes.position(|&byte| byte == 0)?;
    str::from_utf8(&rest[..length]).ok()?.parse().ok()
}

/// Adds the game's name, the version and a checksum.
fn seal(mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(&bytes));
    format!("{GAME}{VERSION}-{}", base64::encode(&bytes))
}

fn unseal(code: &str) -> Result<Vec<u8>, SaveError> {
    if code.chars().nth(LONGEST_CODE).is_some() {
        return Err(SaveError::TooLong);
    }
    // Mail and chat wrap long lines.
    let code: String = code.chars().filter(|letter| !letter.is_whitespace()).collect();
    let rest = match code.strip_prefix(GAME) {
        Some(rest) => rest,
        None if code.is_empty() => return Err(SaveError::Empty),
        None if GAME.starts_with(&code) => return Err(SaveError::Damaged),
        None => return Err(SaveError::NotThisGame),
    };
    let (version, body) = rest.split_once('-').ok_or(SaveError::Damaged)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(SaveError::LaterVersion),
        _ => return Err(SaveError::Damaged),
    }
    let bytes = base64::decode(body).ok_or(SaveError::Damaged)?;
    match bytes.split_last_chunk() {
        Some((content, sum)) if *sum == checksum(content) => Ok(content.to_vec()),
        _ => Err(SaveError::Damaged),
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    (fnv1a(bytes.iter().copied()) as u32).to_le_bytes()
}
