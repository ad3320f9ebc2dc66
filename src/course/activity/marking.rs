//! Marks an activity afresh, by replaying it.

use super::{Activity, MistakeKind, mean, score_of};
use crate::coach::Solvers;
use crate::course::{Marking, QuestionKind};
use crate::{Game, Names, Phase, SaveError, save::Save};
use serde::{Serialize, Serializer};
use tsify::Tsify;

/// One hunt or one question.
///
/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct MarkedItem {
    #[tsify(type = "Phase | 'right' | 'wrong' | 'not-kept'")]
    pub outcome: Outcome,
    /// Without one, it is left out of the mean.
    pub score: Option<u8>,
    pub assisted: bool,
    /// One for each kind, in the order in which they were first made.
    pub mistakes: Vec<MadeMistake>,
    /// The settings that show it again, as in an address.
    pub review: Option<String>,
    /// What was answered, if it is a question.
    pub answer: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Hunt(Phase),
    Right,
    Wrong,
    /// A hunt whose moves are missing.
    NotKept,
}

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct MadeMistake {
    #[tsify(type = "string")]
    pub mistake: MistakeKind,
    pub title: &'static str,
    pub count: usize,
    /// The settings that ask about the position before the first, as in an address.
    pub question: String,
}

impl Activity {
    pub fn mark(&self, solvers: &mut Solvers) -> Result<Vec<MarkedItem>, SaveError> {
        match self {
            Self::Hunts(hunts) => hunts.saves.iter().map(|save| MarkedItem::of_hunt(save, solvers)).collect(),
            Self::Questions(questions) => {
                let answered = questions.all(&Names::default()).into_iter().zip(&questions.answers);
                Ok((answered.zip(questions.markings(solvers)?))
                    .map(|((question, answer), marking)| {
                        MarkedItem::of_answer(question.query(), answer, &marking)
                    })
                    .collect())
            }
        }
    }

    /// The mean of the items. Those still to do count as 0.
    pub fn score_of(&self, items: &[MarkedItem]) -> Option<u8> {
        let to_go = self.length().saturating_sub(items.len());
        mean(items.iter().filter_map(|item| item.score).chain(std::iter::repeat_n(0, to_go)), 0)
    }
}

impl MarkedItem {
    pub fn is_done(&self) -> bool {
        self.outcome != Outcome::Hunt(Phase::Playing)
    }

    pub fn is_success(&self) -> bool {
        matches!(self.outcome, Outcome::Hunt(Phase::Won) | Outcome::Right)
    }

    fn nought(outcome: Outcome) -> Self {
        Self { outcome, score: Some(0), assisted: false, mistakes: Vec::new(), review: None, answer: None }
    }

    fn of_hunt(save: &Option<Save>, solvers: &mut Solvers) -> Result<Self, SaveError> {
        let Some(save) = save else { return Ok(Self::nought(Outcome::NotKept)) };
        let mut game = Game::replay(save.clone())?;
        let mut item = Self { assisted: game.assisted, ..Self::nought(Outcome::Hunt(game.phase())) };
        // Only a finished hunt has a review, so one in progress is reviewed as if it had been quit.
        _ = game.quit();
        let review = game.brief_review(solvers.for_rules(game.settings().rules)).ok();
        if item.is_done() {
            item.score = review.as_ref().and_then(|review| review.fair_score());
        }
        if item.is_done() || !save.moves.is_empty() {
            item.review = Some(format!("save={}&review", game.save()));
        }
        for (moves, step) in review.iter().flat_map(|review| &review.steps).enumerate() {
            let Some(mistake) = step.mistake else { continue };
            let kind = MistakeKind::Named(mistake);
            match item.mistakes.iter_mut().find(|made| made.mistake == kind) {
                Some(made) => made.count += 1,
                None => item.mistakes.push(MadeMistake::new(
                    kind,
                    QuestionKind::about(mistake).query(&game.position_after(moves).save()),
                )),
            }
        }
        // A class may have 500,000 of these.
        item.mistakes.shrink_to_fit();
        Ok(item)
    }

    fn of_answer(query: String, answer: &str, marking: &Marking) -> Self {
        let item = if marking.right {
            Self::nought(Outcome::Right)
        } else {
            let mistakes = vec![MadeMistake::new(MistakeKind::of_answer(&marking.detail), query.clone())];
            Self { mistakes, ..Self::nought(Outcome::Wrong) }
        };
        Self {
            score: Some(score_of(marking.right)),
            review: Some(query),
            answer: Some(answer.into()),
            ..item
        }
    }
}

impl MadeMistake {
    fn new(mistake: MistakeKind, question: String) -> Self {
        Self { mistake, title: mistake.title(), count: 1, question }
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Hunt(phase) => phase.serialize(serializer),
            Self::Right => serializer.serialize_str("right"),
            Self::Wrong => serializer.serialize_str("wrong"),
            Self::NotKept => serializer.serialize_str("not-kept"),
        }
    }
}
