//! Says why the dogs or Jarnaby can't be in a state.

use super::eliminations::{Cause, Clue, Eliminations};
use super::percent;
use crate::who::Who::{self, Dogs, Jarnaby};
use crate::{Names, Reveal, State, States};
use catalogue::{Sentence, sentence};
use serde::Serialize;
use tsify::Tsify;

/// Each of the two is missing while that one could be in the state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Deduction {
    pub state: State,
    pub dogs: Option<RuledOut>,
    pub jarnaby: Option<RuledOut>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct RuledOut {
    /// The index in the log of the turn that did it.
    pub turn: u16,
    pub reason: String,
}

/// Something that the coach says, and what it lights up.
///
/// @internal
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Explanation {
    pub text: Sentence,
    pub who: Who,
    #[tsify(type = "State[]")]
    pub states: States,
    /// What was heard in those states, if that is what it is about.
    pub heard: Option<bool>,
}

impl Explanation {
    pub(super) fn at(clue: Clue, who: Who, text: Sentence) -> Self {
        Self { text, who, states: States::from_iter([clue.place]), heard: clue.cause.heard() }
    }
}

pub(super) fn deductions(known: &Eliminations, names: &Names) -> Vec<Deduction> {
    each_state(|who, state| {
        let clue = known.clue(who, state)?;
        Some(RuledOut { turn: clue.turn, reason: reason(known, who, state, clue, names).to_string() })
    })
}

/// An ending leaves nothing to deduce.
pub(super) fn revealed(truth: Reveal, turn: u16, names: &Names) -> Vec<Deduction> {
    each_state(|who, state| {
        let (place, reason) = match who {
            Dogs => (truth.dogs, sentence!("why.dogs-revealed", state = truth.dogs.abbreviation())),
            Jarnaby => {
                let state = truth.jarnaby.abbreviation();
                (truth.jarnaby, sentence!("why.jarnaby-revealed", state = state, villain = &names.villain))
            }
        };
        (state != place).then_some(RuledOut { turn, reason: reason.to_string() })
    })
}

/// For each of the two, its chance of being in a state, or else why it has none.
pub(super) fn why(known: &Eliminations, state: State, names: &Names) -> [Explanation; 2] {
    let here = state.abbreviation();
    let villain = &names.villain;
    Who::BOTH.map(|who| {
        if let Some(clue) = known.clue(who, state) {
            return Explanation::at(clue, who, reason(known, who, state, clue, names));
        }
        let chance = known.position.belief.chance(who, state);
        let text = match (who, chance == 1.0, percent(chance, 0)) {
            (Dogs, true, _) => sentence!("why.dogs-certain", state = here),
            (Jarnaby, true, _) => sentence!("why.jarnaby-certain", state = here, villain = villain),
            (Dogs, _, chance) => sentence!("why.dogs-possible", state = here, chance = chance),
            (Jarnaby, _, chance) => {
                sentence!("why.jarnaby-possible", state = here, chance = chance, villain = villain)
            }
        };
        Explanation { text, who, states: States::default(), heard: None }
    })
}

pub(super) fn reason(known: &Eliminations, who: Who, state: State, clue: Clue, names: &Names) -> Sentence {
    let state = state.abbreviation();
    let place = clue.place.abbreviation();
    let when = when(clue);
    let villain = &names.villain;
    let reason = match (clue.cause, who) {
        (Cause::Visit, Dogs) => sentence!("why.dogs-visit", state = state, when = when),
        (Cause::Visit, Jarnaby) => {
            sentence!("why.jarnaby-visit", state = state, when = when, villain = villain)
        }
        (Cause::Silence, Dogs) => sentence!("why.no-barking", state = state, place = place, when = when),
        (Cause::Silence, Jarnaby) => sentence!("why.no-music", state = state, place = place, when = when),
        (Cause::Sound, Dogs) => sentence!("why.barking", state = state, place = place, when = when),
        (Cause::Sound, Jarnaby) => sentence!("why.music", state = state, place = place, when = when),
        (Cause::Call, Dogs) => sentence!("why.wrong-call", state = state, when = when),
        (Cause::Call, Jarnaby) => sentence!("why.good-call", state = state, when = when, villain = villain),
        (Cause::RanFrom, Dogs) => sentence!("why.dogs-ran", state = state, when = when),
        (Cause::RanFrom, Jarnaby) => {
            sentence!("why.jarnaby-ran", state = state, when = when, villain = villain)
        }
        (Cause::Taken, Dogs) => sentence!("why.jarnaby-there", state = state, when = when, villain = villain),
        (Cause::Taken, Jarnaby) => sentence!("why.dogs-there", state = state, when = when, villain = villain),
    };
    match (known.has_outlasted_a_run(who, clue), who) {
        (false, _) => reason,
        (true, Dogs) => sentence!("why.dogs-stayed", reason = reason, villain = villain),
        (true, Jarnaby) => sentence!("why.jarnaby-stayed", reason = reason),
    }
}

pub(super) fn when(clue: Clue) -> Sentence {
    if clue.turn == 0 { sentence!("when.start") } else { sentence!("when.move", number = clue.turn) }
}

fn each_state(ruled_out: impl Fn(Who, State) -> Option<RuledOut>) -> Vec<Deduction> {
    let both = |state| Deduction { state, dogs: ruled_out(Dogs, state), jarnaby: ruled_out(Jarnaby, state) };
    State::all().map(both).collect()
}
