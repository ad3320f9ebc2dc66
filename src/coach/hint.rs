//! A hint in three steps: which clue to think about, where they can be, and the move.

use super::deduction::{Explanation, when};
use super::eliminations::{Cause, Clue, Eliminations};
use super::{Aim, Solver};
use crate::who::Who::{self, Dogs, Jarnaby};
use crate::{Action, Move, Names, Rules, State, States};
use catalogue::{Value, sentence};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Hint {
    pub action: Action,
    pub state: State,
    pub reason: String,
    /// A clue to think about, where they can be, and then the reason.
    #[doc(hidden)]
    #[serde(skip)]
    pub steps: [Explanation; 3],
    #[doc(hidden)]
    #[serde(skip)]
    pub aim: Aim,
}

// Its chances are never NaN.
impl Eq for Hint {}

pub(super) fn hint(best: Move, known: &Eliminations, solver: &Solver, names: &Names) -> Hint {
    let belief = known.position.belief;
    // In a daze, all that matters is not to meet him again.
    let who = if belief.daze_left > 0 { Jarnaby } else { Dogs };
    let [dogs, jarnaby] = Who::BOTH.map(|who| Value::AnyOf(belief.suspects(who).codes()));
    let places = sentence!("hint.places", dogs = dogs, jarnaby = jarnaby, villain = &names.villain);
    let aim = Aim::of(best, known.position, solver);
    let reason = aim.sentence(names);
    let steps = [
        question(key_clue(known, who, solver.rules()), who, names),
        Explanation { text: places, who, states: belief.suspects(who), heard: None },
        Explanation { text: reason.clone(), who: Dogs, states: States::default(), heard: None },
    ];
    Hint { action: best.action, state: best.state, reason: reason.to_string(), steps, aim }
}

/// The latest clue that rules out a state one flight away, or else the latest of all. What was heard comes first.
fn key_clue(known: &Eliminations, who: Who, rules: &Rules) -> Clue {
    let here = known.position.belief.location;
    let near = rules.routes.connections(here);
    let weighed = State::all().filter_map(|state| {
        let clue = known.clue(who, state)?;
        Some(((near.contains(state), clue.cause.heard().is_some(), clue.turn), clue))
    });
    let Some((_, clue)) = weighed.max_by_key(|&(weight, _)| weight) else {
        unreachable!("the player's own state is always ruled out")
    };
    clue
}

fn question(clue: Clue, who: Who, names: &Names) -> Explanation {
    let place = clue.place.abbreviation();
    let when = when(clue);
    let villain = &names.villain;
    let text = match (clue.cause, who) {
        (Cause::Silence, Dogs) => sentence!("hint.no-barking", place = place, when = when),
        (Cause::Silence, Jarnaby) => sentence!("hint.no-music", place = place, when = when),
        (Cause::Sound, Dogs) => sentence!("hint.barking", place = place, when = when),
        (Cause::Sound, Jarnaby) => sentence!("hint.music", place = place, when = when),
        (Cause::Call, _) => sentence!("hint.call", place = place, when = when),
        (Cause::Visit, _) => sentence!("hint.visit", place = place, when = when),
        (Cause::RanFrom, Dogs) => sentence!("hint.dogs-ran", place = place, when = when),
        (Cause::RanFrom, Jarnaby) => {
            sentence!("hint.jarnaby-ran", place = place, when = when, villain = villain)
        }
        (Cause::Taken, _) => sentence!("hint.taken", place = place, villain = villain),
    };
    Explanation::at(clue, who, text)
}
