//! What Share passes on: a deal, a review, a question or a daily result.

use crate::session::{Mode, Session};
use crate::{Game, Grade, Phase, ReviewStep, Settings};
use catalogue::{Value, sentence};
use serde::Serialize;
use tsify::Tsify;

const MOST_SQUARES: usize = 40;

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ShareView {
    #[tsify(type = "'hunt' | 'review' | 'question' | 'daily'")]
    pub kind: &'static str,
    /// The link's settings, as in an address.
    pub query: String,
    /// What comes before the link.
    pub lines: Vec<Value>,
}

impl Session {
    pub(super) fn may_share(&self) -> bool {
        self.activity.is_none()
            && !matches!(&self.mode, Mode::Question(mode) if mode.question.level.is_some())
    }

    pub(super) fn share_view(&self) -> ShareView {
        let link = |kind, query| ShareView { kind, query, lines: Vec::new() };
        match (&self.mode, self.daily_result()) {
            (Mode::Question(mode), _) => link("question", mode.question.query()),
            (Mode::Review(mode), _) => {
                link("review", format!("save={}&review={}", self.game_shown().save(), mode.step + 1))
            }
            (_, Some(lines)) => ShareView { kind: "daily", query: String::new(), lines },
            _ => {
                let deal = Game::new(Settings { trace: false, ..self.game.settings().clone() });
                link("hunt", format!("save={}", deal.save()))
            }
        }
    }

    /// Of the attempt that counts. It names no state, so it spoils nothing.
    fn daily_result(&self) -> Option<Vec<Value>> {
        let game = self.first_attempt()?;
        let review = self.with_solver(&game, |solver| game.brief_review(solver)).ok()?;
        let moves = sentence!("count.moves", count = game.status().moves);
        let score = review.score;
        let result = match (game.phase() == Phase::Won, review.par_won.then_some(review.par), review.assisted)
        {
            (true, None, false) => sentence!("daily.won", moves = moves, score = score),
            (true, None, true) => sentence!("daily.won-assisted", moves = moves, score = score),
            (true, Some(par), false) => sentence!("daily.won-par", moves = moves, par = par, score = score),
            (true, Some(par), true) => {
                sentence!("daily.won-par-assisted", moves = moves, par = par, score = score)
            }
            (false, None, false) => sentence!("daily.lost", moves = moves, score = score),
            (false, None, true) => sentence!("daily.lost-assisted", moves = moves, score = score),
            (false, Some(par), false) => sentence!("daily.lost-par", moves = moves, par = par, score = score),
            (false, Some(par), true) => {
                sentence!("daily.lost-par-assisted", moves = moves, par = par, score = score)
            }
        };
        let title = sentence!("daily.title", day = game.settings().seed.to_string());
        let squares: String = review.steps.iter().take(MOST_SQUARES).map(square).collect();
        Some(vec![title.into(), result.into(), squares.into()])
    }
}

fn square(step: &ReviewStep) -> char {
    match (step.mistake, step.grade) {
        (Some(_), _) => '🟥',
        (_, Some(Grade::Best)) => '🟩',
        (_, Some(_)) => '🟨',
        (_, None) => '⬜',
    }
}
