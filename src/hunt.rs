//! The rules of one hunt. It holds where the dogs and Jarnaby are.

use crate::{Action, Event, Move, Phase, Placement, Reveal, Rules, Senses, Settings, State, Status};
use crate::{placement::state_other_than, turn::Step};
use catalogue::text;
use common::Dice;
use std::fmt;

/// Every hunt ends by this move, so that every hunt fits in a save.
const LONGEST_HUNT: u16 = 500;

/// A move was tried after the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HuntOver;

impl fmt::Display for HuntOver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(text!("refusal.hunt-over"))
    }
}

impl std::error::Error for HuntOver {}

/// One hunt with no words and no record, for simulations. [`Game`](crate::Game) adds both, at a cost in speed.
#[derive(Clone, Debug)]
pub struct Hunt {
    rules: Rules,
    dice: Dice,
    at: Placement,
    phase: Phase,
    moves: u16,
    daze_left: u8,
    good_calls: u8,
    wrong_calls: u8,
}

impl Hunt {
    pub fn start(settings: &Settings) -> (Self, Step) {
        let mut dice = Dice::new(&settings.seed);
        // Dealing even for a fixed start keeps the later rolls the same with or without one.
        let dealt = Placement::deal(&mut dice);
        let hunt = Self {
            rules: settings.rules,
            dice,
            at: settings.start.unwrap_or(dealt),
            phase: Phase::Playing,
            moves: 0,
            daze_left: 0,
            good_calls: 0,
            wrong_calls: 0,
        };
        let step = hunt.step(None, Event::Started);
        (hunt, step)
    }

    pub fn play(&mut self, played: Move) -> Result<Step, HuntOver> {
        self.check_playing()?;
        if !self.rules.routes.connections(self.at.player).contains(played.state) {
            return Ok(self.step(Some(played), Event::NotConnected));
        }
        let event = match played.action {
            Action::Fly => self.fly(played.state),
            Action::Call => self.call(played.state),
        };
        self.moves += 1;
        let limit = self.rules.move_limit.map_or(LONGEST_HUNT, |limit| limit.get().into());
        if self.phase == Phase::Playing && self.moves == limit {
            self.phase = Phase::OutOfTime;
        }
        Ok(self.step(Some(played), event))
    }

    pub(crate) fn quit(&mut self) -> Result<Step, HuntOver> {
        self.check_playing()?;
        self.phase = Phase::Quit;
        Ok(self.step(None, Event::Quit))
    }

    pub(crate) fn reveal(&self) -> Reveal {
        Reveal { dogs: self.at.dogs, jarnaby: self.at.jarnaby }
    }

    pub(crate) fn placement(&self) -> Placement {
        self.at
    }

    fn fly(&mut self, state: State) -> Event {
        self.at.player = state;
        if state == self.at.jarnaby {
            if self.daze_left > 0 {
                self.phase = Phase::Caught;
            } else {
                self.daze_left = self.rules.daze_moves.get();
                self.at.jarnaby = self.empty_state();
            }
            return Event::MetJarnaby;
        }
        self.daze_left = self.daze_left.saturating_sub(1);
        if state == self.at.dogs {
            self.at.dogs = self.empty_state();
            return Event::StartledDogs;
        }
        Event::Flew
    }

    fn call(&mut self, state: State) -> Event {
        if state != self.at.dogs {
            self.wrong_calls += 1;
            if self.wrong_calls == self.rules.calls_to_lose.get() {
                self.phase = Phase::Deported;
            }
            return Event::WrongCall;
        }
        self.good_calls += 1;
        if self.good_calls == self.rules.calls_to_win.get() {
            self.phase = Phase::Won;
        } else {
            self.at.dogs = self.empty_state();
        }
        Event::GoodCall
    }

    fn empty_state(&mut self) -> State {
        state_other_than(&self.at.states(), &mut self.dice)
    }

    fn check_playing(&self) -> Result<(), HuntOver> {
        if self.phase == Phase::Playing { Ok(()) } else { Err(HuntOver) }
    }

    fn step(&self, played: Option<Move>, event: Event) -> Step {
        let connections = self.rules.routes.connections(self.at.player);
        let senses = (self.daze_left == 0 || self.phase != Phase::Playing).then_some(Senses {
            location: self.at.player,
            connections,
            good_calls: self.good_calls,
            wrong_calls: self.wrong_calls,
            barking: connections.contains(self.at.dogs),
            music: connections.contains(self.at.jarnaby),
        });
        let status = Status { phase: self.phase, moves: self.moves, daze_left: self.daze_left, senses };
        Step { played, event, status }
    }
}
