//! The player's notebook: what was heard where, and whether it still holds.

use crate::who::Who;
use crate::{Event, Phase, State, States, turn::Step};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Note {
    pub state: State,
    pub barking: bool,
    pub music: bool,
    /// The dogs have run since, so `barking` is out of date.
    pub dogs_ran: bool,
    /// Jarnaby has left since, so `music` is out of date.
    pub jarnaby_ran: bool,
}

pub(crate) fn taken_over(steps: &[Step]) -> Vec<Note> {
    let mut notes: [Option<Note>; State::COUNT] = [None; State::COUNT];
    for step in steps.iter().filter(|step| step.status.phase == Phase::Playing) {
        for note in notes.iter_mut().flatten() {
            note.dogs_ran |= Who::Dogs.runs_at(step.event);
            note.jarnaby_ran |= Who::Jarnaby.runs_at(step.event);
        }
        if let Some(senses) = step.status.senses {
            let state = senses.location;
            let barking = senses.barking;
            let music = senses.music;
            notes[state.index()] = Some(Note { state, barking, music, dogs_ran: false, jarnaby_ran: false });
        }
    }
    notes.into_iter().flatten().collect()
}

/// The states called in vain since the dogs last ran.
pub(crate) fn missed(steps: &[Step]) -> States {
    let since = steps.iter().rev().take_while(|step| !Who::Dogs.runs_at(step.event));
    since.filter(|step| step.event == Event::WrongCall).filter_map(|step| Some(step.played?.state)).collect()
}
