//! A set number of hunts or questions, scored together.

mod comparing;
mod continuing;
mod hunts;
mod marking;
mod mistake_kind;
mod questions;
mod terms;

pub use hunts::{HuntResult, Hunts};
pub use marking::{MarkedItem, Outcome};
pub use mistake_kind::MistakeKind;
pub use questions::Questions;

use crate::coach::Solvers;
use crate::setup::Setup;
use crate::{Game, ParseError, Rules, SaveError};

/// In characters. SCORM holds no more.
const LONGEST_RECORD: usize = 4096;

#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    Hunts(Hunts),
    Questions(Questions),
}

impl Activity {
    /// The one that the settings describe, if any, with nothing done.
    pub fn new(setup: &Setup) -> Result<Option<Self>, ParseError> {
        Ok(match (&setup.save, setup.question_set, setup.hunts) {
            (None, Some(set), _) => Some(Self::Questions(Questions::new(set, setup)?)),
            (None, None, Some(count)) => Some(Self::Hunts(Hunts::new(count, setup.is_seeded))),
            _ => None,
        })
    }

    /// Reads a stored record of the kind that the settings describe. A record of hunts holds the current hunt too.
    pub fn load(
        setup: &Setup,
        record: &str,
        solvers: &mut Solvers,
    ) -> Result<(Self, Option<Game>), SaveError> {
        match setup.hunts.filter(|_| setup.question_set.is_none()) {
            Some(count) => {
                let (hunts, current) = Hunts::new(count, setup.is_seeded).resumed(record)?;
                Ok((Self::Hunts(hunts), Some(current)))
            }
            None => Ok((Self::Questions(Questions::load(record, solvers)?), None)),
        }
    }

    /// Its stored form.
    pub fn record(&self, current: &Game) -> String {
        match self {
            Self::Hunts(hunts) => hunts.record(current),
            Self::Questions(questions) => questions.record(),
        }
    }

    /// How many hunts or questions were set.
    pub fn length(&self) -> usize {
        match self {
            Self::Hunts(hunts) => hunts.count.get().into(),
            Self::Questions(questions) => questions.length(),
        }
    }

    /// Of each that is done, as it was given. One with no score is left out of the mean.
    pub fn scores(&self) -> Vec<Option<u8>> {
        match self {
            Self::Hunts(hunts) => hunts.results.iter().map(|result| result.score).collect(),
            Self::Questions(questions) => {
                questions.are_right.iter().map(|&is_right| Some(score_of(is_right))).collect()
            }
        }
    }

    pub fn done(&self) -> usize {
        self.scores().len()
    }

    pub fn to_go(&self) -> usize {
        self.length().saturating_sub(self.done())
    }

    /// The mean score. Those still to do count as 0, so it never falls.
    pub fn score(&self) -> Option<u8> {
        mean(self.scores().into_iter().flatten(), self.to_go())
    }

    /// Orders the records of one activity, from the least done to the most.
    pub fn progress(&self, current: Option<&Game>) -> (usize, usize) {
        let scored = current.filter(|game| !game.is_over() && self.to_go() > 0);
        match self {
            Self::Hunts(_) => (self.done(), scored.map_or(0, Game::progress)),
            Self::Questions(questions) => (self.done(), questions.flights.len()),
        }
    }

    /// A teacher may have replaced a package since this was begun.
    pub fn is_as_set(&self, current: Option<&Game>, setup: &Setup) -> bool {
        match self {
            Self::Hunts(hunts) => current.map(Game::settings).is_some_and(|played| {
                // Only the first hunt has the fixed start, and its moves may not have been kept.
                let first =
                    hunts.saves.first().map_or(Some(played), |save| save.as_ref().map(|save| &save.settings));
                (played.rules, played.coach) == (setup.settings.rules, setup.settings.coach)
                    && first.is_none_or(|first| first.start == setup.settings.start)
                    && (!setup.is_seeded || played.seed.is_of_series(&setup.settings.seed))
            }),
            Self::Questions(questions) => questions.is_as_set(setup),
        }
    }

    /// Those that the coach must solve to mark it.
    pub fn rules(&self) -> Vec<Rules> {
        match self {
            Self::Hunts(hunts) => hunts.saves.iter().flatten().map(|save| save.settings.rules).collect(),
            Self::Questions(questions) => questions.rules(),
        }
    }

    /// All that was played, an unfinished hunt included, with no score and no puzzle that is still to come.
    pub(crate) fn to_hand_in(&self, current: Option<&Game>) -> Self {
        let mut copy = self.clone();
        match &mut copy {
            Self::Hunts(hunts) => {
                let unfinished = current.filter(|game| !game.is_over() && self.to_go() > 0);
                hunts.saves.extend(unfinished.map(|game| Some(game.as_save())));
                hunts.results.clear();
            }
            Self::Questions(questions) => {
                questions.positions.truncate(questions.answers.len());
                questions.kinds.truncate(questions.answers.len());
                questions.are_right.clear();
                questions.flights.clear();
            }
        }
        copy
    }
}

fn score_of(is_right: bool) -> u8 {
    if is_right { 100 } else { 0 }
}

/// Rounded, over the scores and so many noughts. There is none without a score.
pub(crate) fn mean(scores: impl Iterator<Item = u8>, noughts: usize) -> Option<u8> {
    let (sum, scored) = scores.fold((0, 0), |(sum, count), score| (sum + usize::from(score), count + 1));
    let count = scored + noughts;
    (scored > 0).then(|| ((2 * sum + count) / (2 * count)) as u8)
}
