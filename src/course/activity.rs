//! A set number of hunts, scored together. `docs/saves.md` gives its stored form.

use super::packing;
use crate::coach::Solvers;
use crate::save::{Save, TITLE};
use crate::setup::HuntCount;
use crate::{Game, Phase, SaveError};
use base64ct::{Base64UrlUnpadded, Encoding};
use common::save::{checksum, for_version};
use serde::Serialize;
use tsify::Tsify;

const PREFIX: &str = "fyda";
/// Splits a record into its trails and the rest.
type Reader = fn(&str) -> Option<(&str, &str)>;
/// One for each version, from 1.
const READERS: &[Reader] = &[|record| Some(("", record)), read_v2];
/// SCORM's 4,096 characters, less the longest save and the record's own few.
const ROOM_IN_A_GRADEBOOK: usize = 4096 - 1500 - 20;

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
    pub hunts: HuntCount,
    pub results: Vec<HuntResult>,
    /// The moves of those hunts. They stay packed, so that a page can resume before it has the code to unpack them.
    trails: String,
}

impl Activity {
    pub fn new(hunts: HuntCount) -> Self {
        Self { hunts, results: Vec::new(), trails: String::new() }
    }

    pub fn hunts_to_go(&self) -> u8 {
        usize::from(self.hunts.get()).saturating_sub(self.results.len()) as u8
    }

    pub fn is_done(&self) -> bool {
        self.hunts_to_go() == 0
    }

    /// The mean score, rounded. Hunts still to play count as 0, so it never falls.
    pub fn score(&self) -> Option<u8> {
        mean(self.results.iter().filter_map(|result| result.score), self.hunts_to_go().into())
    }

    /// Counts a hunt that has just ended. Those after the last are practice.
    pub fn count(&mut self, game: &Game, solvers: &mut Solvers) {
        if !self.is_done() {
            let mut saves = self.saves();
            saves.push(Some(game.as_save()));
            self.keep(&saves);
            self.results.push(HuntResult::of(game, solvers));
        }
    }

    /// Forgets the moves of the longest hunts until the record fits. Their scores stay.
    pub fn fit_gradebook(&mut self) {
        let (mut saves, room) =
            (self.saves(), ROOM_IN_A_GRADEBOOK.saturating_sub(self.written_results().len()));
        while self.trails.len() > room {
            let longest = saves.iter_mut().max_by_key(|save| save.as_ref().map(|save| save.moves.len()));
            if longest.and_then(Option::take).is_none() {
                return;
            }
            self.keep(&saves);
        }
    }

    /// One for each result, or none where the moves were not kept.
    pub(super) fn saves(&self) -> Vec<Option<Save>> {
        let bytes = Base64UrlUnpadded::decode_vec(&self.trails).unwrap_or_default();
        let mut saves = packing::read_saves(&mut bytes.iter()).unwrap_or_default();
        saves.resize(self.results.len(), None);
        saves
    }

    fn keep(&mut self, saves: &[Option<Save>]) {
        let mut bytes = Vec::new();
        packing::write_saves(&mut bytes, saves);
        self.trails = Base64UrlUnpadded::encode_string(&bytes);
    }

    /// It grows with each move of a scored hunt.
    pub fn progress(&self, current: &Game) -> usize {
        const MORE_THAN_ANY_HUNT: usize = 2000;
        let within = if current.is_over() || self.is_done() { 0 } else { current.progress() };
        self.results.len() * MORE_THAN_ANY_HUNT + within
    }

    /// Its stored form, with the current hunt.
    pub fn save(&self, current: &Game) -> String {
        let content = format!("{}:{}{}", self.trails, self.written_results(), current.save());
        format!("{PREFIX}{}:{}:{content}", READERS.len(), sum_of(&content))
    }

    fn written_results(&self) -> String {
        self.results.iter().map(HuntResult::write).collect()
    }

    /// Takes up all of a stored record, or none of it, and returns the current hunt.
    pub fn resume(&mut self, stored: &str) -> Result<Game, SaveError> {
        let (format, rest) = stored.trim().split_once(':').ok_or(SaveError::Damaged)?;
        let version = format.strip_prefix(PREFIX).ok_or(SaveError::NotThisGame(TITLE))?;
        let (trails, rest) = for_version(READERS, version, TITLE)?(rest).ok_or(SaveError::Damaged)?;
        let mut parts = rest.split(':');
        let code = parts.next_back().filter(|code| code.starts_with("fyd")).ok_or(SaveError::Damaged)?;
        let results = parts.map(HuntResult::read).collect::<Option<_>>().ok_or(SaveError::Damaged)?;
        let game = Game::load(code)?;
        (self.results, self.trails) = (results, trails.into());
        Ok(game)
    }
}

fn read_v2(record: &str) -> Option<(&str, &str)> {
    let (sum, content) = record.split_once(':')?;
    content.split_once(':').filter(|_| sum.parse() == Ok(sum_of(content)))
}

fn sum_of(content: &str) -> u32 {
    u32::from_le_bytes(checksum(content.as_bytes()))
}

/// Rounded, over the scores and so many noughts. There is none without a score.
pub(super) fn mean(scores: impl Iterator<Item = u8>, noughts: usize) -> Option<u8> {
    let (sum, scored) = scores.fold((0, 0), |(sum, count), score| (sum + usize::from(score), count + 1));
    let count = scored + noughts;
    (scored > 0).then(|| ((2 * sum + count) / (2 * count)) as u8)
}

impl HuntResult {
    pub fn of(game: &Game, solvers: &mut Solvers) -> Self {
        let review = game.marks(solvers.for_rules(game.settings().rules));
        let score = review.ok().and_then(|review| review.fair_score());
        Self { phase: game.phase(), moves: game.status().moves, score, assisted: game.assisted }
    }

    fn write(&self) -> String {
        let (phase, moves) = (self.phase.ending_name().unwrap_or_default(), self.moves);
        let score = self.score.map(|score| score.to_string()).unwrap_or_default();
        format!("{phase}.{moves}.{score}{}:", if self.assisted { ".a" } else { "" })
    }

    fn read(text: &str) -> Option<Self> {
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
