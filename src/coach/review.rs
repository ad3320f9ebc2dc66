//! Grades a finished hunt. `docs/coach.md` explains the grades and the two measures.

use super::score::{FULL_MARKS, Points, Verdict};
use super::{
    Advice, Mistake, Odds, Reason, Solver, eliminations::Eliminations, position::Position, value::TIE,
};
use crate::{Game, Move, Phase, Reveal, State, hunt::Hunt};
use catalogue::{Sentence, sentence};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    /// As likely to win as the best move, but longer about it.
    Slow,
    /// Less likely to win.
    Risky,
}

/// One move, beside what was known and what was true just before it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ReviewStep {
    #[serde(rename = "move")]
    pub played: Move,
    pub location: State,
    /// Missing, like the grade, where the position was hopeless.
    pub best: Option<Move>,
    pub grade: Option<Grade>,
    pub win_lost: f64,
    pub moves_lost: f64,
    pub odds: Vec<Odds>,
    pub truth: Reveal,
    pub mistake: Option<Mistake>,
    /// Why the move was short of best, if it was.
    pub reason: Option<String>,
    #[doc(hidden)]
    #[serde(skip)]
    pub remark: Remark,
}

/// How a step is shown to people.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remark {
    pub verdict: Verdict,
    pub points: Points,
    /// Whether it would lose no point, even from a score that had not run out.
    pub is_free: bool,
    /// What `text` claims, if the move was graded.
    pub claims: Option<Reason>,
    /// The step's reason, or for a best move what it bought. `Game::brief_review` leaves it out.
    pub text: Option<Sentence>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Review {
    /// The mark that people see, from 0 to 100.
    pub score: u8,
    /// A stricter measure of the same, which gives weight to speed.
    pub accuracy: u8,
    pub assisted: bool,
    /// The moves that the coach takes on the same seed.
    pub par: u16,
    pub par_won: bool,
    pub steps: Vec<ReviewStep>,
    #[serde(skip)]
    pub(crate) was_winnable: bool,
}

impl Review {
    pub(crate) fn points_left_after(&self, step: usize) -> u8 {
        self.steps[..=step].iter().fold(FULL_MARKS, |left, step| left - step.remark.points.total())
    }

    /// A deal that nobody could have won says nothing about the player.
    pub(crate) fn fair_score(&self) -> Option<u8> {
        self.was_winnable.then_some(self.score)
    }
}

pub(super) fn review(game: &Game, solver: &Solver) -> Review {
    let rules = &game.settings().rules;
    let (mut hunt, started) = Hunt::start(game.settings());
    let mut position = Position::at_start(started, rules);
    let at_start = solver.rank(position)[0];
    let (par, par_won) = coachs_hunt(hunt.clone(), position, solver);

    let mut steps = Vec::new();
    let mut left = FULL_MARKS;
    for played in game.moves() {
        let mut step = grade(played, position, hunt.reveal(), solver);
        step.remark.verdict = Verdict::of(&step, at_start.win);
        step.remark.points = Points::take(&step, at_start.win, &mut left);
        step.remark.is_free = Points::take(&step, at_start.win, &mut { FULL_MARKS }).total() == 0;
        steps.push(step);
        position = hunt.play(played).map_or(position, |step| position.after(step, rules));
    }
    let gave_up = game.phase() == Phase::Quit && !solver.rank(position)[0].is_hopeless();
    let accuracy = if gave_up || at_start.is_hopeless() { 0 } else { accuracy(&steps, &at_start) };
    let score = if gave_up { 0 } else { left };
    let assisted = game.assisted;
    let was_winnable = !at_start.is_hopeless();
    Review { score, accuracy, assisted, par, par_won, steps, was_winnable }
}

pub(super) fn explain(review: &mut Review, game: &Game, solver: &Solver) {
    let rules = solver.rules();
    let names = &game.settings().names;
    let mut known = Eliminations::of(&game.steps[..1], rules);
    for (index, step) in review.steps.iter_mut().enumerate() {
        if index > 0 {
            known = known.after(game.steps[index], rules);
        }
        let claims = step.best.map(|best| Reason::of(step, best, known.position, solver));
        let text = claims.as_ref().map(|claims| claims.sentence(step.played.state, &known, names));
        step.reason = text.as_ref().filter(|_| step.grade != Some(Grade::Best)).map(Sentence::to_string);
        step.remark.text = Some(text.unwrap_or_else(|| sentence!("reason.ungraded")));
        step.remark.claims = claims;
    }
}

fn grade(played: Move, position: Position, truth: Reveal, solver: &Solver) -> ReviewStep {
    let ranked = solver.rank(position);
    let best = &ranked[0];
    let chosen = ranked.iter().find(|advice| advice.as_move() == played).unwrap_or(best);
    let cost = |lost: f64| if lost > TIE && !best.is_hopeless() { lost } else { 0.0 };
    let win_lost = cost(best.win - chosen.win);
    let moves_lost = cost(chosen.expected_moves - best.expected_moves);
    let grade = match (win_lost > 0.0, moves_lost > 0.0) {
        (true, _) => Grade::Risky,
        (false, true) => Grade::Slow,
        (false, false) => Grade::Best,
    };
    let mistake =
        (grade != Grade::Best).then(|| Mistake::of(chosen, &ranked, position, solver.rules())).flatten();
    let (best, grade) = (!best.is_hopeless()).then_some((best.as_move(), grade)).unzip();
    let location = position.belief.location;
    let odds = position.belief.odds();
    let (reason, remark) = Default::default();
    ReviewStep { played, location, best, grade, win_lost, moves_lost, odds, truth, mistake, reason, remark }
}

/// Costs add up and are never averaged, so good moves can't pad out bad ones.
fn accuracy(steps: &[ReviewStep], at_start: &Advice) -> u8 {
    // The square root makes a small risk count, since spare wrong calls make even wild guesses cheap.
    let care: f64 = steps.iter().map(|step| 1.0 - (step.win_lost / at_start.win).min(1.0).sqrt()).product();
    let moves_lost: f64 = steps.iter().map(|step| step.moves_lost).sum();
    let pace = at_start.expected_moves / (at_start.expected_moves + moves_lost);
    (100.0 * care * pace + 0.5) as u8
}

/// How many moves best play takes on this deal, and whether it wins.
fn coachs_hunt(mut hunt: Hunt, mut position: Position, solver: &Solver) -> (u16, bool) {
    while let Ok(step) = hunt.play(solver.rank(position)[0].as_move()) {
        if step.status.phase != Phase::Playing {
            return (step.status.moves, step.status.phase == Phase::Won);
        }
        position = position.after(step, solver.rules());
    }
    unreachable!("the loop returns with the move that ends the hunt")
}
