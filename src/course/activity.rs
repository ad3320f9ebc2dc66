//! A set number of hunts, scored together. `docs/saves.md` gives its stored form.

use crate::{Count, Game, Phase, SaveError, Solvers, save::TITLE};
use common::save::for_version;
use serde::Serialize;
use tsify::Tsify;

/// With the longest save, 50 hunts still fit SCORM's 4,096 characters.
pub type Hunts = Count<50>;

const PREFIX: &str = "fyda";
/// One for each version, from 1.
const READERS: &[fn(&str) -> Option<HuntResult>] = &[HuntResult::read_v1];

/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct HuntResult {
    pub phase: Phase,
    pub moves: u16,
    /// Without one, the hunt is left out of the mean. One that is stored stays as it was given.
    pub score: Option<u8>,
    pub assisted: bool,
}

#[derive(Clone, Debug)]
pub struct Activity {
    pub hunts: Hunts,
    pub results: Vec<HuntResult>,
}

impl Activity {
    pub fn new(hunts: Hunts) -> Self {
        Self { hunts, results: Vec::new() }
    }

    pub fn hunts_to_go(&self) -> u8 {
        usize::from(self.hunts.get()).saturating_sub(self.results.len()) as u8
    }

    pub fn is_done(&self) -> bool {
        self.hunts_to_go() == 0
    }

    /// The mean score, rounded. Hunts still to play count as 0, so it never falls.
    pub fn score(&self) -> Option<u8> {
        let scored = || self.results.iter().filter_map(|result| result.score).map(usize::from);
        let (sum, count) =
            (scored().reduce(|sum, next| sum + next)?, scored().count() + usize::from(self.hunts_to_go()));
        Some(((2 * sum + count) / (2 * count)) as u8)
    }

    /// Counts a hunt that has just ended. Those after the last are practice.
    pub fn count(&mut self, game: &Game, solvers: &mut Solvers) {
        if !self.is_done() {
            self.results.push(HuntResult::of(game, solvers));
        }
    }

    /// It grows with each move of a scored hunt.
    pub fn progress(&self, current: &Game) -> usize {
        const MORE_THAN_ANY_HUNT: usize = 2000;
        let within = if current.is_over() || self.is_done() { 0 } else { current.progress() };
        self.results.len() * MORE_THAN_ANY_HUNT + within
    }

    /// Its stored form, with the current hunt.
    pub fn save(&self, current: &Game) -> String {
        let results: String = self.results.iter().map(HuntResult::write).collect();
        format!("{PREFIX}{}:{results}{}", READERS.len(), current.save())
    }

    /// Takes up all of a stored record, or none of it, and returns the current hunt.
    pub fn resume(&mut self, stored: &str) -> Result<Game, SaveError> {
        let (format, rest) = stored.trim().split_once(':').ok_or(SaveError::Damaged)?;
        let version = format.strip_prefix(PREFIX).ok_or(SaveError::NotThisGame(TITLE))?;
        let read = for_version(READERS, version, TITLE)?;
        let mut parts = rest.split(':');
        let code = parts.next_back().filter(|code| code.starts_with("fyd")).ok_or(SaveError::Damaged)?;
        let results = parts.map(read).collect::<Option<_>>().ok_or(SaveError::Damaged)?;
        let game = Game::load(code)?;
        self.results = results;
        Ok(game)
    }
}

impl HuntResult {
    pub fn of(game: &Game, solvers: &mut Solvers) -> Self {
        // A deal that nobody could have won says nothing about the player.
        let review =
            game.marks(solvers.for_rules(game.settings().rules)).ok().filter(|review| review.was_winnable);
        let score = review.map(|review| review.score);
        Self { phase: game.phase(), moves: game.status().moves, score, assisted: game.assisted }
    }

    fn write(&self) -> String {
        let (phase, moves) = (self.phase.ending_name().unwrap_or_default(), self.moves);
        let score = self.score.map(|score| score.to_string()).unwrap_or_default();
        format!("{phase}.{moves}.{score}{}:", if self.assisted { ".a" } else { "" })
    }

    fn read_v1(text: &str) -> Option<Self> {
        let (text, assisted) = text.strip_suffix(".a").map_or((text, false), |rest| (rest, true));
        let (ending, numbers) = text.split_once('.')?;
        let (phase, _) = *Phase::ENDINGS.iter().find(|(_, name)| *name == ending)?;
        let (moves, score) = numbers.split_once('.')?;
        let score = match score {
            "" => None,
            digits => Some(digits.parse().ok().filter(|&score| score <= 100)?),
        };
        Some(Self { phase, moves: moves.parse::<u32>().ok()?.try_into().ok()?, score, assisted })
    }
}
