//! Says why the best move is best, from the numbers alone.

use super::{Advice, belief::Belief, value::TIE};
use crate::{Action, Event, Settings, State};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    pub action: Action,
    pub state: State,
    pub reason: String,
}

pub(super) fn explain(best: &Advice, belief: Belief, settings: &Settings) -> Hint {
    let there = belief.odds_of(best.state);
    let (dogs, win, villain) = (percent(there.dogs), percent(best.win), &settings.names.villain);
    let now = suspects(belief);
    let (mut most_left, mut in_reach) = (0, true);
    belief.outcomes(best.as_move(), &settings.rules, |event, _, next| {
        if event == Event::Flew {
            most_left = most_left.max(suspects(next));
            in_reach &= within_reach(next, settings);
        }
    });

    let already_in_reach = within_reach(belief, settings);
    let someone = there.dogs + there.jarnaby;
    let unless = if someone > 0.0 {
        format!(", unless someone is there ({})", percent(someone))
    } else {
        String::new()
    };

    let why = match best.action {
        Action::Call if now == 1 => "the dogs can be nowhere else".into(),
        Action::Call => format!("at {dogs}, it is worth risking a wrong call"),
        Action::Fly if belief.daze_left > 0 && there.jarnaby == 0.0 => {
            format!("{villain} can't be there, so it is a safe step to a clear head")
        }
        Action::Fly if belief.daze_left > 0 => {
            format!("the risk of {villain} is {}, and a clear head is worth it", percent(there.jarnaby))
        }
        Action::Fly if there.dogs == 1.0 => "flushing the dogs out is your best way on".into(),
        Action::Fly if there.jarnaby == 1.0 => format!("a daze is worth it, to make {villain} leave"),
        Action::Fly if (1..now).contains(&most_left) => {
            format!("listening there narrows {now} possible states to at most {most_left}{unless}")
        }
        Action::Fly if in_reach && !already_in_reach && most_left > 0 => {
            format!("it brings the dogs within calling distance{unless}")
        }
        Action::Fly => "it is the best way to a better spot".into(),
    };
    let verb = if best.action == Action::Fly { "Fly to" } else { "Call into" };
    let reason = format!("{verb} {}: {why}; you win {win} from here.", best.state.abbreviation());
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

/// Never rounds to a certainty. Whole numbers keep float formatting out of the download.
fn percent(chance: f64) -> String {
    let certain = !(TIE..1.0 - TIE).contains(&chance);
    let rounded = (chance * 100.0 + 0.5) as u32;
    format!("{}%", if certain { rounded } else { rounded.clamp(1, 99) })
}
