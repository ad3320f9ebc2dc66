//! What Share passes on: a deal, a review, a question or a daily result.

use crate::progress::{DailyState, Day};
use crate::session::question::QuestionMode;
use crate::session::source::Source;
use crate::session::{Mode, Session};
use crate::{Game, Grade, Phase, Review, ReviewStep, Settings};
use catalogue::{Sentence, Value, sentence};
use serde::Serialize;
use std::cmp::Ordering;
use tsify::Tsify;

const MOST_SQUARES: usize = 40;

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ShareView {
    #[tsify(type = "'hunt' | 'review' | 'question' | 'daily' | 'puzzle'")]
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
        match &self.mode {
            Mode::Question(mode) => {
                self.daily_puzzle_share(mode).unwrap_or_else(|| link("question", mode.question.query()))
            }
            Mode::Review(mode) => {
                link("review", format!("save={}&review={}", self.game_shown().save(), mode.step + 1))
            }
            _ => self.daily_hunt_share().unwrap_or_else(|| self.hunt_share()),
        }
    }

    fn hunt_share(&self) -> ShareView {
        let deal = Game::new(Settings { trace: false, ..self.game.settings().clone() });
        let mut lines = vec![sentence!("share.invitation").into()];
        if let Some(review) = self.brief_review(&self.game) {
            let challenge = match review.score {
                100 => sentence!("share.match"),
                score => sentence!("share.beat", score = score),
            };
            lines.extend([result(&self.game, &review), challenge].map(Value::from));
        }
        ShareView { kind: "hunt", query: format!("save={}", deal.save()), lines }
    }

    /// Of the attempt that counts. It names no state, so it spoils nothing.
    fn daily_hunt_share(&self) -> Option<ShareView> {
        let game = self.first_attempt()?;
        let (day, review) = (Day::of(&game.settings().seed)?, self.brief_review(&game)?);
        let title = sentence!("daily.title", day = day.to_string());
        let squares: String = review.steps.iter().take(MOST_SQUARES).map(square).collect();
        let lines = vec![title.into(), result(&game, &review).into(), squares.into()];
        // Today's has no date, so that what a friend plays counts in any time zone.
        let query = if day == self.today { "daily".into() } else { format!("daily={day}") };
        Some(ShareView { kind: "daily", query, lines })
    }

    /// Of the first answer, if there is one. It names no move either.
    fn daily_puzzle_share(&self, mode: &QuestionMode) -> Option<ShareView> {
        let Source::Daily { day, .. } = mode.source else { return None };
        let mut lines = vec![sentence!("daily.puzzle-title", day = day.to_string()).into()];
        if let Some(first) = self.daily_answer(day).filter(|first| first.state.is_over()) {
            let plan = mode.question.after(&first.moves, &mut self.solvers.borrow_mut()).ok()?.plan?;
            let moves = sentence!("count.moves", count = plan.moves);
            let (result, sure) = match first.state {
                DailyState::Won => (sentence!("daily.solved", moves = moves), plan.moves),
                _ => (sentence!("daily.missed", moves = moves), plan.sure_moves),
            };
            let square = |index: u8| match index.cmp(&sure) {
                Ordering::Less => '🟩',
                Ordering::Equal => '🟥',
                Ordering::Greater => '⬜',
            };
            lines.extend([result.into(), (0..plan.moves).map(square).collect::<String>().into()]);
        }
        Some(ShareView { kind: "puzzle", query: format!("daily={day}"), lines })
    }

    fn brief_review(&self, game: &Game) -> Option<Review> {
        self.with_solver(game, |solver| game.brief_review(solver)).ok()
    }
}

fn result(game: &Game, review: &Review) -> Sentence {
    let moves = sentence!("count.moves", count = game.status().moves);
    let score = review.score;
    match (game.phase() == Phase::Won, review.par_won.then_some(review.par), review.assisted) {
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
