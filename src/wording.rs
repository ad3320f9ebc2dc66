//! Puts a step into words. It sees only what the player is told.
//!
//! Messages carry no clues or tallies: those are in the status, where a daze can take them away.

use crate::{Event, Names, Phase, State, turn::Step};

/// A little local colour for an uneventful landing, by state.
const SIGHTS: [&str; 8] = [
    "A quokka grins at you.",
    "A crocodile likes your hat.",
    "Plenty of wine, but no rum.",
    "The cane toads have seen nothing.",
    "An ibis steals your lunch.",
    "All roundabouts.",
    "Fine coffee, four seasons a day.",
    "Only devils here.",
];

pub(crate) fn message(step: Step, names: &Names) -> String {
    let Names { dogs: [first, second], villain } = names;
    let dogs = format!("{first} and {second}");
    let target = step.played.map(|played| played.state);
    let here = step.status.senses.map(|senses| senses.location);
    let place = |state: Option<State>| state.map_or("a blur".into(), |state| state.to_string());
    let (here_name, there) = (place(here), place(target));
    let phase = step.status.phase;

    let happened = match step.event {
        Event::Started => format!("You come ashore in {here_name}. {dogs} are out there somewhere."),
        Event::NotConnected if here == target => {
            format!("You are already in {there}. Pick a connected state.")
        }
        Event::NotConnected => format!("No route to {there}: it is not connected to where you are."),
        Event::Flew => {
            let sight = here.map_or("Remember: find the dogs.", |state| SIGHTS[state.index()]);
            format!("You land in {here_name}. {sight}")
        }
        Event::StartledDogs => format!("You land in {here_name}, right beside {dogs}. They bolt!"),
        Event::MetJarnaby if phase == Phase::Caught => {
            format!("You stagger into {villain} again, in {there}, and are sent home.")
        }
        Event::MetJarnaby => {
            format!("{villain} dazes you with hi-fi, then leaves for a press conference.")
        }
        Event::GoodCall if phase == Phase::Won => format!("{dogs} race out of {there} and into your arms!"),
        Event::GoodCall => format!("Good call! {dogs} yap back from {there}, then run off."),
        Event::WrongCall if phase == Phase::Deported => {
            format!("No dogs in {there}. The Australian Federal Police have heard enough, and deport you.")
        }
        Event::WrongCall => format!("Wrong call. No dogs in {there}, and the police take note."),
        Event::Quit => format!("You weigh anchor. {dogs} will have to settle down here."),
    };
    if phase == Phase::OutOfTime {
        format!("{happened} Time is up: {villain} gets to them first.")
    } else {
        happened
    }
}
