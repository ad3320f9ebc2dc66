//! An activity of hunts. `docs/saves.md` gives its stored form.

use crate::coach::Solvers;
use crate::course::packing;
use crate::save::{Save, TITLE};
use crate::setup::HuntCount;
use crate::{Game, Phase, SaveError};
use base64ct::{Base64UrlUnpadded, Encoding};
use common::save::{checksum, for_version};

const PREFIX: &str = "fyda";
/// Splits a record into its packed moves and the rest.
type Reader = fn(&str) -> Option<(&str, &str)>;
/// One for each version, from 1.
const READERS: &[Reader] = &[|record| Some(("", record)), read_v2];
/// What is left after the longest save and the record's own few.
const ROOM_IN_A_GRADEBOOK: usize = super::LONGEST_RECORD - 1500 - 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HuntResult {
    pub phase: Phase,
    pub moves: u16,
    /// Without one, the hunt is left out of the mean. One that is stored stays as it was given.
    pub score: Option<u8>,
    pub assisted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hunts {
    pub(in crate::course) count: HuntCount,
    /// Whether every student has the same deals.
    pub(in crate::course) is_seeded: bool,
    /// Of each finished hunt. A hand-in holds none.
    pub results: Vec<HuntResult>,
    /// The moves of each hunt, if they were kept.
    pub(in crate::course) saves: Vec<Option<Save>>,
}

impl Hunts {
    pub fn new(count: HuntCount, is_seeded: bool) -> Self {
        Self { count, is_seeded, results: Vec::new(), saves: Vec::new() }
    }

    /// Counts a hunt that has just ended. Those after the last are practice.
    pub fn add(&mut self, game: &Game, solvers: &mut Solvers) {
        if self.results.len() < self.count.get().into() {
            self.saves.push(Some(game.as_save()));
            self.results.push(HuntResult::of(game, solvers));
        }
    }

    /// A finished hunt, if its moves were kept.
    pub fn finished(&self, index: usize) -> Option<Game> {
        Game::replay(self.saves.get(index)?.clone()?).ok()
    }

    /// Forgets the moves of the longest hunts until the record fits. Their scores stay.
    pub fn fit_gradebook(&mut self) {
        let room = ROOM_IN_A_GRADEBOOK.saturating_sub(self.written_results().len());
        while self.packed_moves().len() > room {
            let longest = self.saves.iter_mut().max_by_key(|save| save.as_ref().map(|save| save.moves.len()));
            longest.and_then(Option::take);
        }
    }

    pub fn record(&self, current: &Game) -> String {
        let content = format!("{}:{}{}", self.packed_moves(), self.written_results(), current.save());
        format!("{PREFIX}{}:{}:{content}", READERS.len(), sum_of(&content))
    }

    /// With all of a stored record in it, and the hunt that the record ends with.
    pub fn resumed(self, record: &str) -> Result<(Self, Game), SaveError> {
        let (format, rest) = record.trim().split_once(':').ok_or(SaveError::Damaged)?;
        let version = format.strip_prefix(PREFIX).ok_or(SaveError::NotThisGame(TITLE))?;
        let (moves, rest) = for_version(READERS, version, TITLE)?(rest).ok_or(SaveError::Damaged)?;
        let mut parts = rest.split(':');
        let code = parts.next_back().filter(|code| code.starts_with("fyd")).ok_or(SaveError::Damaged)?;
        let results: Vec<_> = parts.map(HuntResult::read).collect::<Option<_>>().ok_or(SaveError::Damaged)?;
        let bytes = Base64UrlUnpadded::decode_vec(moves).unwrap_or_default();
        let mut saves = packing::read_saves(&mut bytes.iter()).unwrap_or_default();
        saves.resize(results.len(), None);
        Ok((Self { results, saves, ..self }, Game::load(code)?))
    }

    fn packed_moves(&self) -> String {
        let mut bytes = Vec::new();
        if self.saves.iter().any(Option::is_some) {
            packing::write_saves(&mut bytes, &self.saves);
        }
        Base64UrlUnpadded::encode_string(&bytes)
    }

    fn written_results(&self) -> String {
        self.results.iter().map(HuntResult::write).collect()
    }
}

fn read_v2(record: &str) -> Option<(&str, &str)> {
    let (sum, content) = record.split_once(':')?;
    content.split_once(':').filter(|_| sum.parse() == Ok(sum_of(content)))
}

fn sum_of(content: &str) -> u32 {
    u32::from_le_bytes(checksum(content.as_bytes()))
}

impl HuntResult {
    pub fn of(game: &Game, solvers: &mut Solvers) -> Self {
        let review = game.brief_review(solvers.for_rules(game.settings().rules));
        let score = review.ok().and_then(|review| review.fair_score());
        Self { phase: game.phase(), moves: game.status().moves, score, assisted: game.assisted }
    }

    fn write(&self) -> String {
        let phase = self.phase.ending_name().unwrap_or_default();
        let moves = self.moves;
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
