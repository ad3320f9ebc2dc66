//! How far a stored game has got, so that of two stages of one game the further can be kept.

use crate::progress::{DailyAnswer, DailyState, attempts};
use crate::{Game, Seed};
use common::save::{Format, Reader, read_text};
use std::slice::Iter;

pub struct Stage {
    /// The same at every stage of one game.
    pub game: String,
    /// The first number counts for most.
    pub progress: [usize; 2],
}

/// No player's page holds the companions' engines, so the start of their codes is read here.
const COMPANIONS: [(&str, &[Reader<Stage>]); 3] =
    [("bs", &[battle]), ("ark", &[ark]), ("esc", &[escape, escape])];

impl Stage {
    /// Of any of the four games.
    pub fn of_code(code: &str) -> Option<Self> {
        let companion = |(prefix, readers)| Format { title: "", prefix, readers }.read(code).ok();
        Game::load(code).ok().map(Self::of_hunt).or_else(|| COMPANIONS.into_iter().find_map(companion))
    }

    pub fn of_attempt(line: &str) -> Option<Self> {
        attempts::load(line).map(Self::of_hunt)
    }

    pub fn of_daily_answer(line: &str) -> Option<Self> {
        let DailyAnswer { day, state, moves } = DailyAnswer::read(line)?;
        Some(Self::new(day.to_string(), state, moves.len()))
    }

    pub fn of_marks(line: &str) -> Option<Self> {
        let mut parts = line.splitn(3, ' ');
        let mut moves = || parts.next()?.split_once('.')?.1.parse().ok();
        let latest = usize::max(moves()?, moves()?);
        Some(Self { game: parts.next()?.into(), progress: [latest, 0] })
    }

    fn of_hunt(game: Game) -> Self {
        Self::new(game.settings().seed.to_string(), DailyState::of(&game), game.progress())
    }

    /// A win comes before a loss, so that no streak is cut short. Two that ended alike are level.
    fn new(game: String, state: DailyState, length: usize) -> Self {
        Self { game, progress: [state as usize, if state.is_over() { 0 } else { length }] }
    }
}

/// By whether it was surrendered, and then by its shots.
fn battle(bytes: &mut Iter<u8>) -> Option<Stage> {
    let (flags, ships) = (*bytes.next()?, *bytes.nth(2)?);
    bytes.nth(usize::from(ships).checked_sub(1)?)?;
    Some(Stage { game: seed(bytes)?, progress: [flags.into(), bytes.len()] })
}

/// By the animals' weights, which only grow, and then by their names.
fn ark(bytes: &mut Iter<u8>) -> Option<Stage> {
    let mut stage = Stage { game: seed(bytes)?, progress: [read_text(bytes)?, 0] };
    while bytes.len() > 0 {
        stage.progress[0] = stage.progress[0].saturating_add(read_text(bytes)?);
        stage.progress[1] += usize::from(!read_text::<String>(bytes)?.is_empty());
    }
    Some(stage)
}

/// By the puzzle that is due, and then by the time played.
fn escape(bytes: &mut Iter<u8>) -> Option<Stage> {
    let game = seed(bytes)?;
    let (milliseconds, rest) = bytes.as_slice().split_first_chunk()?;
    // The player's place and stance come between.
    Some(Stage { game, progress: [(*rest.get(17)?).into(), u32::from_le_bytes(*milliseconds) as usize] })
}

fn seed(bytes: &mut Iter<u8>) -> Option<String> {
    read_text::<Seed>(bytes).map(|seed| seed.to_string())
}
