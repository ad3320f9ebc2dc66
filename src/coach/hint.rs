//! Says why the best move is best, from the numbers alone.

use super::{Advice, belief::Belief, percent};
use crate::{Action, Event, Settings, State};
use catalogue::text;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Hint {
    pub action: Action,
    pub state: State,
    pub reason: String,
}

pub(super) fn explain(best: &Advice, belief: Belief, settings: &Settings) -> Hint {
    let there = belief.odds_of(best.state);
    let (state, win, villain) = (best.state.abbreviation(), percent(best.win, 0), &settings.names.villain);
    let now = suspects(belief);
    // The worst that a quiet landing can leave: the most suspects, and whether all of them can then be called.
    let (mut left, mut in_reach) = (0, true);
    belief.outcomes(best.as_move(), &settings.rules, |event, _, next| {
        if event == Event::Flew {
            left = left.max(suspects(next));
            in_reach &= within_reach(next, settings);
        }
    });

    let narrows = (1..now).contains(&left);
    let approaches = in_reach && left > 0 && !within_reach(belief, settings);
    let is_empty = there.dogs + there.jarnaby == 0.0;
    let someone = percent(there.dogs + there.jarnaby, 0);

    let reason = match best.action {
        Action::Call if now == 1 => text!("hint.sure", state = state, win = win),
        Action::Call => text!("hint.gamble", state = state, win = win, chance = percent(there.dogs, 0)),
        Action::Fly if belief.daze_left > 0 && there.jarnaby == 0.0 => {
            text!("hint.safe-step", state = state, win = win, villain = villain)
        }
        Action::Fly if belief.daze_left > 0 => {
            let chance = percent(there.jarnaby, 0);
            text!("hint.risky-step", state = state, win = win, villain = villain, chance = chance)
        }
        Action::Fly if there.dogs == 1.0 => text!("hint.flush", state = state, win = win),
        Action::Fly if there.jarnaby == 1.0 => {
            text!("hint.daze", state = state, win = win, villain = villain)
        }
        Action::Fly if narrows && is_empty => {
            text!("hint.narrow", state = state, win = win, now = now, left = left)
        }
        Action::Fly if narrows => {
            text!("hint.narrow-unless", state = state, win = win, now = now, left = left, chance = someone)
        }
        Action::Fly if approaches && is_empty => text!("hint.approach", state = state, win = win),
        Action::Fly if approaches => {
            text!("hint.approach-unless", state = state, win = win, chance = someone)
        }
        Action::Fly => text!("hint.onward", state = state, win = win),
    };
    Hint { action: best.action, state: best.state, reason }
}

/// How many states could hold the dogs.
fn suspects(belief: Belief) -> usize {
    State::all().filter(|&state| belief.odds_of(state).dogs > 0.0).count()
}

fn within_reach(belief: Belief, settings: &Settings) -> bool {
    let near = settings.rules.routes.connections(belief.location);
    State::all().all(|state| near.contains(state) || belief.odds_of(state).dogs == 0.0)
}
