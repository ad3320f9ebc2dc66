//! Which clue ruled out each state: the first that did, since whoever it is about last ran.

use super::position::Position;
use crate::who::Who;
use crate::{Event, Rules, State, turn::Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// The player stood there.
    Visit,
    /// Nothing was heard one flight from it.
    Silence,
    /// They were heard from somewhere that is not one flight from it.
    Sound,
    /// A call into it found no dogs, or found the dogs and so no Jarnaby.
    Call,
    RanFrom,
    /// The other one was known to be there.
    Taken,
}

impl Cause {
    /// Whether there was a sound, if it comes from listening.
    pub fn heard(self) -> Option<bool> {
        matches!(self, Self::Silence | Self::Sound).then_some(self == Self::Sound)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clue {
    pub cause: Cause,
    /// Its index in the log.
    pub turn: u16,
    /// Where it was heard, or else the state that it rules out.
    pub place: State,
}

/// A position, and how the player could have come to know it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Eliminations {
    pub position: Position,
    clues: [[Option<Clue>; State::COUNT]; 2],
    last_runs: [Option<u16>; 2],
}

impl Eliminations {
    /// After the last of `steps`, which begin with the start.
    pub fn of(steps: &[Step], rules: &Rules) -> Self {
        let (clues, last_runs) = Default::default();
        let opened = Self { position: Position::at_start(steps[0], rules), clues, last_runs };
        steps.iter().fold(opened, |known, &step| known.after(step, rules))
    }

    pub fn after(mut self, step: Step, rules: &Rules) -> Self {
        self.position = self.position.after(step, rules);
        let belief = self.position.belief;
        let turn = step.status.moves;
        for who in Who::BOTH {
            if who.runs_at(step.event) {
                self.clues[who as usize] = Default::default();
                self.last_runs[who as usize] = Some(turn);
            }
            for state in State::all().filter(|&state| belief.chance(who, state) == 0.0) {
                self.clues[who as usize][state.index()].get_or_insert_with(|| {
                    let cause = cause(step, who, state, belief.location);
                    Clue { cause, turn, place: cause.heard().map_or(state, |_| belief.location) }
                });
            }
        }
        self
    }

    /// There is none while they could be there.
    pub fn clue(&self, who: Who, state: State) -> Option<Clue> {
        self.clues[who as usize][state.index()]
    }

    /// Whether a clue about one of them is older than the other's last run.
    pub fn has_outlasted_a_run(&self, who: Who, clue: Clue) -> bool {
        self.last_runs[who.other() as usize] > Some(clue.turn)
    }
}

/// What in a step can have ruled out a state that was open until then.
fn cause(step: Step, who: Who, state: State, location: State) -> Cause {
    let is_target = step.played.is_some_and(|played| played.state == state);
    let heard = step.status.senses.map(|senses| (who.is_heard(senses), senses.connections.contains(state)));
    match (step.event, who, heard) {
        _ if is_target && who.runs_at(step.event) => Cause::RanFrom,
        _ if state == location => Cause::Visit,
        (Event::WrongCall, Who::Dogs, _) | (Event::GoodCall, Who::Jarnaby, _) if is_target => Cause::Call,
        (_, _, Some((false, true))) => Cause::Silence,
        (_, _, Some((true, false))) => Cause::Sound,
        _ => Cause::Taken,
    }
}
