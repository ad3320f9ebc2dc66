//! A marked answer, in words and on the map.

use super::MapView;
use crate::coach::{Explanation, Verdict};
use crate::course::{Detail, QuestionState, StateMark};
use crate::session::question::QuestionMode;
use crate::who::Who;
use crate::{Action, Note, States, notes};
use catalogue::{Sentence, Value, sentence};
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct MarkingView {
    pub right: bool,
    pub verdict: Sentence,
    /// A level that is passed has its moral, in place of the coach's reasons.
    pub lines: Vec<FeedbackLine>,
    /// For each state, if the answer was of states.
    pub signs: Vec<Option<Sign>>,
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct FeedbackLine {
    pub lead: Option<Sentence>,
    pub text: Sentence,
}

/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Sign {
    Right,
    Wrong,
    Missed,
}

impl From<Sentence> for FeedbackLine {
    fn from(text: Sentence) -> Self {
        Self { lead: None, text }
    }
}

pub(super) fn marking_view(mode: &QuestionMode) -> Option<MarkingView> {
    let marking = mode.state.marking.as_ref()?;
    let right = marking.right;
    let verdict = match marking.detail {
        Detail::Ending { .. } if right => sentence!("answer.called"),
        Detail::Ending { .. } => sentence!("answer.beaten"),
        _ if right => sentence!("answer.right"),
        Detail::Move { verdict: Verdict::Sound, .. } => sentence!("answer.sound"),
        _ => sentence!("answer.wrong"),
    };
    let names = &mode.question.game.settings().names;
    let lines = match &marking.detail {
        Detail::Move { reason, .. } => vec![reason.clone().into()],
        Detail::States { states } => state_lines(states, right, &mode.state),
        Detail::Ending { played, .. } if right => {
            vec![sentence!("answer.proved", state = played.state.abbreviation()).into()]
        }
        ending => {
            why_beaten(ending, mode).into_iter().chain(earlier_slip(&mode.state)).map(Into::into).collect()
        }
    };
    let passed = mode.question.level.filter(|_| right);
    let lines = passed.map(|level| level.sentences(names)).map_or(lines, |[.., moral]| vec![moral.into()]);
    let signs = match &marking.detail {
        Detail::States { states } => states.iter().map(sign).collect(),
        _ => Vec::new(),
    };
    Some(MarkingView { right, verdict, lines, signs })
}

/// Adds the marked answer, if there is one.
pub(super) fn mark_map(map: MapView, state: &QuestionState) -> MapView {
    let Some(marking) = &state.marking else { return map };
    match &marking.detail {
        Detail::States { states } => {
            let explained = |mark| vec![Explanation { text: reason(mark, state), ..mark.why.clone() }];
            MapView { reasons: states.iter().map(explained).collect(), ..map }
        }
        Detail::Move { played, best, .. } => {
            MapView { played: Some(*played), better: (!marking.right).then_some(*best), ..map }
        }
        // Jarnaby is shown only where he decided it.
        Detail::Ending { played, truth, who, .. } => MapView {
            played: Some(*played),
            dogs: Some(truth.dogs),
            jarnaby: (*who == Who::Jarnaby).then_some(truth.jarnaby),
            ..map
        },
    }
}

fn sign(mark: &StateMark) -> Option<Sign> {
    match (mark.picked, mark.possible) {
        (true, true) => Some(Sign::Right),
        (true, false) => Some(Sign::Wrong),
        (false, true) => Some(Sign::Missed),
        (false, false) => None,
    }
}

fn state_lines(marks: &[StateMark], is_right: bool, state: &QuestionState) -> Vec<FeedbackLine> {
    if is_right {
        let possible: States = marks.iter().filter(|mark| mark.possible).map(|mark| mark.state).collect();
        let states = Value::AllOf(possible.codes());
        return vec![sentence!("answer.states", count = possible.count(), states = states).into()];
    }
    let line = |mark: &StateMark| {
        let lead = match sign(mark)? {
            Sign::Right => return None,
            Sign::Wrong => sentence!("answer.not", state = mark.state.abbreviation()),
            Sign::Missed => sentence!("answer.missed", state = mark.state.abbreviation()),
        };
        Some(FeedbackLine { lead: Some(lead), text: reason(mark, state) })
    };
    marks.iter().filter_map(line).collect()
}

/// The coach says what rules a state out. One that is still open gets the clues that it fits.
fn reason(mark: &StateMark, question: &QuestionState) -> Sentence {
    if !mark.possible {
        return mark.why.text.clone();
    }
    let who = mark.why.who;
    let notes = notes::taken_over(&question.steps);
    let places = |is_heard| -> States {
        notes.iter().filter(|note| still_heard(note, who) == Some(is_heard)).map(|note| note.state).collect()
    };
    let [sound, silence] = match who {
        Who::Dogs => [sentence!("clue.barking"), sentence!("clue.no-barking")],
        Who::Jarnaby => [sentence!("clue.music"), sentence!("clue.no-music")],
    };
    let state = mark.state.abbreviation();
    let mut reason = sentence!("answer.open");
    if places(false).count() > 0 {
        let places = Value::AnyOf(places(false).codes());
        reason =
            sentence!("answer.fits-silence", state = state, places = places, clue = silence).then(reason);
    }
    if places(true).count() > 0 {
        let places = Value::AllOf(places(true).codes());
        reason = sentence!("answer.fits-sound", state = state, places = places, clue = sound).then(reason);
    }
    reason
}

/// Whether one of them was heard, unless they have run since.
fn still_heard(note: &Note, who: Who) -> Option<bool> {
    match who {
        Who::Dogs => (!note.dogs_ran).then_some(note.barking),
        Who::Jarnaby => (!note.jarnaby_ran).then_some(note.music),
    }
}

/// What was wrong with the last move of a sure win.
fn why_beaten(ending: &Detail, mode: &QuestionMode) -> Option<Sentence> {
    let Detail::Ending { played, truth, suspects: possible, who, why } = ending else { return None };
    let state = played.state.abbreviation();
    let dogs = truth.dogs.abbreviation();
    let suspects = Value::AnyOf(possible.codes());
    let villain = &mode.question.game.settings().names.villain;
    Some(match (who, played.action) {
        (Who::Jarnaby, _) => sentence!("beaten.met", state = state, suspects = suspects, villain = villain),
        (_, Action::Fly) if truth.dogs == played.state => sentence!("beaten.landed"),
        (_, Action::Fly) => sentence!("beaten.late", dogs = dogs),
        _ if possible.contains(played.state) => sentence!("beaten.guessed", suspects = suspects, dogs = dogs),
        // With the dogs in sight, no clue is needed.
        _ if mode.state.seen.is_some() => sentence!("beaten.empty", why = ""),
        _ => sentence!("beaten.empty", why = why.clone()),
    })
}

/// Names the flight that gave up a sure win, if it was not the last move.
fn earlier_slip(question: &QuestionState) -> Option<Sentence> {
    let plan = question.plan.as_ref().filter(|plan| usize::from(plan.sure_moves) + 1 < plan.played.len())?;
    let state = plan.played[usize::from(plan.sure_moves)].state.abbreviation();
    Some(match question.seen {
        Some(_) => sentence!("beaten.detour", state = state),
        None => sentence!("beaten.slip", state = state),
    })
}
