//! The review: one move at a time, with the truth beside what could be known.

use super::{MapView, Screen, Tip};
use crate::coach::{Points, Verdict};
use crate::session::Session;
use crate::session::coaching::ReviewMode;
use crate::{Grade, Mistake, Move, Review, ReviewStep, wording};
use catalogue::{Sentence, Value, sentence};
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct ReviewScreen {
    pub score: Sentence,
    pub steps: Vec<StepView>,
    /// The move that the rest is about, counted from 0.
    pub step: usize,
    pub reason: Option<Sentence>,
    pub points: Sentence,
    /// What could be known, and what happened.
    pub outcome: Sentence,
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct StepView {
    #[serde(rename = "move")]
    pub played: Move,
    pub verdict: Verdict,
    pub mistake: Option<Mistake>,
    pub lost: u8,
    /// How many states could hold the dogs.
    pub suspects: usize,
}

impl From<&ReviewStep> for StepView {
    fn from(step: &ReviewStep) -> Self {
        Self {
            played: step.played,
            verdict: step.remark.verdict,
            mistake: step.mistake,
            lost: step.remark.points.total(),
            suspects: step.odds.iter().filter(|odds| odds.dogs > 0.0).count(),
        }
    }
}

impl Session {
    pub(super) fn review_view(&self, mode: &ReviewMode) -> (Screen, MapView, Option<Tip>) {
        let game = self.game_shown();
        let steps: Vec<StepView> = mode.review.steps.iter().map(StepView::from).collect();
        let step = &mode.review.steps[mode.step];
        let known = sentence!(
            "review.known",
            count = steps[mode.step].suspects,
            state = step.truth.dogs.abbreviation()
        );
        let screen = ReviewScreen {
            score: score(&mode.review),
            step: mode.step,
            reason: step.remark.text.clone(),
            points: points(&mode.review, mode.step),
            outcome: known.then(wording::message(game.steps[mode.step + 1], &game.settings().names)),
            steps,
        };
        let map = MapView {
            location: Some(step.location),
            shows_routes: true,
            odds: Some(step.odds.clone()),
            dogs: Some(step.truth.dogs),
            jarnaby: Some(step.truth.jarnaby),
            reasons: game.reasons(mode.step),
            played: Some(step.played),
            better: step.best.filter(|_| step.grade != Some(Grade::Best)),
            ..MapView::default()
        };
        let tip = mode.topic.map(|topic| Tip { text: topic.sentence(), topic: Some(topic.name()) });
        (Screen::Review(screen), map, tip)
    }
}

pub(super) fn score(review: &Review) -> Sentence {
    match review.assisted {
        true => sentence!("score.assisted", score = review.score),
        false => sentence!("score.plain", score = review.score),
    }
}

/// Where a move's points went, and after the last move, any that quitting took.
fn points(review: &Review, step: usize) -> Sentence {
    let Points { mistake, risk, time } = review.steps[step].remark.points;
    let causes = [
        (mistake, sentence!("points.mistake", count = mistake)),
        (risk, sentence!("points.risk", count = risk)),
        (time, sentence!("points.time", count = time)),
    ];
    let parts: Vec<Value> =
        causes.into_iter().filter(|(lost, _)| *lost > 0).map(|(_, part)| part.into()).collect();
    let left = review.points_left_after(step);
    let own = match (parts.is_empty(), left) {
        (false, _) => sentence!("points.lost", parts = Value::List(parts)),
        (true, 0) => sentence!("points.none-left"),
        (true, _) => sentence!("points.none"),
    };
    let has_quit = step + 1 == review.steps.len() && left > review.score;
    if has_quit { own.then(sentence!("points.quit", count = left)) } else { own }
}
