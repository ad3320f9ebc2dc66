//! Whether an answer is right, and why.

use super::{Question, QuestionKind};
use crate::coach::why_after;
use crate::coach::{Explanation, Verdict};
use crate::who::Who;
use crate::{Mistake, Move, Reveal, Solver, State, States};
use catalogue::Sentence;

#[derive(Debug)]
pub struct Marking {
    pub right: bool,
    pub detail: Detail,
}

#[derive(Debug)]
pub enum Detail {
    States {
        states: Vec<StateMark>,
    },
    Move {
        played: Move,
        best: Move,
        verdict: Verdict,
        mistake: Option<Mistake>,
        reason: Sentence,
    },
    /// The last move of a sure win, and a placement that fitted every clue before it.
    Ending {
        played: Move,
        truth: Reveal,
        /// The states that could hold whoever the move turned on.
        suspects: States,
        who: Who,
        /// What was known of them in the move's state.
        why: Sentence,
    },
}

#[derive(Debug)]
pub struct StateMark {
    pub state: State,
    pub picked: bool,
    pub possible: bool,
    pub why: Explanation,
}

/// Someone is always somewhere, so picking nothing is no answer.
pub(super) fn of_states(question: &Question, picked: States) -> Option<Marking> {
    let who = if question.kind == QuestionKind::Dogs { Who::Dogs } else { Who::Jarnaby };
    let possible = question.belief().suspects(who);
    let game = &question.game;
    let mark = |state| {
        let why = why_after(&game.steps, game.settings(), state)[who as usize].clone();
        StateMark { state, picked: picked.contains(state), possible: possible.contains(state), why }
    };
    let detail = Detail::States { states: State::all().map(mark).collect() };
    (picked.count() > 0).then_some(Marking { right: picked == possible, detail })
}

/// By reviewing a hunt that ends with this move, so that a question and the review can't disagree.
pub(super) fn of_move(question: &Question, played: Move, solver: &mut Solver) -> Option<Marking> {
    let mut game = question.game.clone();
    game.play(played).ok()?;
    _ = game.quit();
    let step = game.review(solver).ok()?.steps.pop()?;
    // A beginner can't be asked to see an edge that is too small to cost a point.
    let verdict = step.remark.verdict;
    let is_near_enough = question.level.is_some() && step.remark.is_free
        || question.takes_sound_move && verdict == Verdict::Sound;
    let detail =
        Detail::Move { played, best: step.best?, verdict, mistake: step.mistake, reason: step.remark.text? };
    Some(Marking { right: verdict == Verdict::Best || is_near_enough, detail })
}
