//! Puts a step into words. It sees only what the player is told.
//!
//! Messages carry no clues or tallies: those are in the status, where a daze can take them away.

use crate::{Event, Names, Phase, State, turn::Step};
use catalogue::{Sentence, sentence};

pub(crate) fn message(step: Step, names: &Names) -> Sentence {
    let happened = happened(step, names);
    if step.status.phase == Phase::OutOfTime {
        sentence!("turn.out-of-time", happened = happened, villain = &names.villain)
    } else {
        happened
    }
}

fn happened(Step { played, event, status }: Step, names: &Names) -> Sentence {
    let Names { dogs: [first, second], villain } = names;
    let here = status.senses.map(|senses| senses.location);
    let Some(place) = played.map(|played| played.state).or(here) else {
        unreachable!("a hunt starts and ends with a clear head")
    };
    match (event, status.phase) {
        (Event::Started, _) => sentence!("turn.started", place = place, first = first, second = second),
        (Event::NotConnected, _) if here == Some(place) => sentence!("turn.already-there", place = place),
        (Event::NotConnected, _) => sentence!("turn.not-connected", place = place),
        (Event::Flew, _) if here.is_none() => sentence!("turn.flew-dazed"),
        (Event::Flew, _) => sentence!("turn.flew", place = place, sight = sight(place)),
        (Event::StartledDogs, _) if here.is_none() => {
            sentence!("turn.startled-dogs-dazed", first = first, second = second)
        }
        (Event::StartledDogs, _) => {
            sentence!("turn.startled-dogs", place = place, first = first, second = second)
        }
        (Event::MetJarnaby, Phase::Caught) => sentence!("turn.caught", place = place, villain = villain),
        (Event::MetJarnaby, _) => sentence!("turn.met-jarnaby", villain = villain),
        (Event::GoodCall, Phase::Won) => sentence!("turn.won", place = place, first = first, second = second),
        (Event::GoodCall, _) => sentence!("turn.good-call", place = place, first = first, second = second),
        (Event::WrongCall, Phase::Deported) => sentence!("turn.deported", place = place),
        (Event::WrongCall, _) => sentence!("turn.wrong-call", place = place),
        (Event::Quit, _) => sentence!("turn.quit", first = first, second = second),
    }
}

/// A little local colour for an uneventful landing.
fn sight(place: State) -> Sentence {
    match place.number() {
        1 => sentence!("sight.1"),
        2 => sentence!("sight.2"),
        3 => sentence!("sight.3"),
        4 => sentence!("sight.4"),
        5 => sentence!("sight.5"),
        6 => sentence!("sight.6"),
        7 => sentence!("sight.7"),
        _ => sentence!("sight.8"),
    }
}
