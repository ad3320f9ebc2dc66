//! Turns the work in a hand-in code back into an activity that can be played on.

use super::{Activity, Hunts, Questions};
use crate::coach::Solvers;
use crate::course::{HandIn, Puzzles};
use crate::save::Save;
use crate::setup::{QuestionSet, Setup};
use crate::{Game, SaveError};

impl HandIn {
    /// Whether it is work for the activity that these settings describe.
    pub fn is_for(&self, setup: &Setup) -> bool {
        let is_alike = match &self.activity {
            Activity::Hunts(hunts) => {
                (setup.question_set, setup.hunts, setup.is_seeded)
                    == (None, Some(hunts.count), hunts.is_seeded)
                    && hunts.finished(0).is_none_or(|first| self.activity.is_as_set(Some(&first), setup))
            }
            Activity::Questions(questions) => questions.is_as_set(setup),
        };
        is_alike && self.assignment == setup.assignment.as_deref().unwrap_or_default()
    }

    /// Marked again, and with the last hunt that was dealt.
    pub fn continued(
        &self,
        setup: &Setup,
        solvers: &mut Solvers,
    ) -> Result<(Activity, Option<Game>), SaveError> {
        match &self.activity {
            Activity::Hunts(handed_in) => {
                let mut hunts = Hunts::new(handed_in.count, handed_in.is_seeded);
                let mut last = None;
                for save in &handed_in.saves {
                    let game = last.insert(Game::replay(save.clone().ok_or(SaveError::Impossible)?)?);
                    if game.is_over() {
                        hunts.add(game, solvers);
                    }
                }
                Ok((Activity::Hunts(hunts), last.map(|game| game.renamed(&setup.settings.names))))
            }
            Activity::Questions(handed_in) => {
                let questions = handed_in.with_all_positions(setup).ok_or(SaveError::Impossible)?;
                Ok((Activity::Questions(Questions::load(&questions.record(), solvers)?), None))
            }
        }
    }
}

impl Questions {
    /// A code holds only those that were answered. The rest follow from them as they did at first.
    fn with_all_positions(&self, setup: &Setup) -> Option<Self> {
        if self.positions.is_empty() || !matches!(self.set, QuestionSet::Puzzles(_)) {
            return Some(Self { answers: self.answers.clone(), ..Self::new(self.set, setup).ok()? });
        }
        let mut series = Puzzles::new(setup.deal().ok()?.settings().seed.clone());
        self.positions.iter().for_each(|puzzle| series.note(&puzzle.encode(), true));
        let rest = series.filter_map(|puzzle| Save::decode(&puzzle.save).ok());
        Some(Self {
            positions: self.positions.iter().cloned().chain(rest).take(self.length()).collect(),
            ..self.clone()
        })
    }
}
