//! Puts a step into words. It sees only what the player is told.
//!
//! Messages carry no clues or tallies: those are in the status, where a daze can take them away.

use crate::{Event, Names, Phase, State, turn::Step};
use catalogue::text;

/// A little local colour for an uneventful landing, by state.
const SIGHTS: [&str; State::COUNT] = [
    text!("sight.1"),
    text!("sight.2"),
    text!("sight.3"),
    text!("sight.4"),
    text!("sight.5"),
    text!("sight.6"),
    text!("sight.7"),
    text!("sight.8"),
];

pub(crate) fn message(step: Step, names: &Names) -> String {
    let happened = happened(step, names);
    if step.status.phase == Phase::OutOfTime {
        text!("turn.out-of-time", happened = happened, villain = names.villain)
    } else {
        happened
    }
}

fn happened(Step { played, event, status }: Step, names: &Names) -> String {
    let Names { dogs: [first, second], villain } = names;
    let here = status.senses.map(|senses| senses.location);
    let Some(place) = played.map(|played| played.state).or(here) else {
        unreachable!("a hunt starts and ends with a clear head")
    };
    match (event, status.phase) {
        (Event::Started, _) => text!("turn.started", place = place, first = first, second = second),
        (Event::NotConnected, _) if here == Some(place) => text!("turn.already-there", place = place),
        (Event::NotConnected, _) => text!("turn.not-connected", place = place),
        (Event::Flew, _) if here.is_none() => text!("turn.flew-dazed").into(),
        (Event::Flew, _) => text!("turn.flew", place = place, sight = SIGHTS[place.index()]),
        (Event::StartledDogs, _) if here.is_none() => {
            text!("turn.startled-dogs-dazed", first = first, second = second)
        }
        (Event::StartledDogs, _) => {
            text!("turn.startled-dogs", place = place, first = first, second = second)
        }
        (Event::MetJarnaby, Phase::Caught) => text!("turn.caught", place = place, villain = villain),
        (Event::MetJarnaby, _) => text!("turn.met-jarnaby", villain = villain),
        (Event::GoodCall, Phase::Won) => text!("turn.won", place = place, first = first, second = second),
        (Event::GoodCall, _) => text!("turn.good-call", place = place, first = first, second = second),
        (Event::WrongCall, Phase::Deported) => text!("turn.deported", place = place),
        (Event::WrongCall, _) => text!("turn.wrong-call", place = place),
        (Event::Quit, _) => text!("turn.quit", first = first, second = second),
    }
}
