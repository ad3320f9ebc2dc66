//! The puzzles' rules. They are the same in 3D and in the list.

use crate::deal::{DIAL_NUMBERS, Deal};
use crate::progress::Progress;
use crate::room::Walker;
use crate::{Colour, Stage, Thing};
use common::Seed;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Use(Thing),
    StepBack,
    Type(u8),
    /// Forgets the digits or numbers entered so far.
    Clear,
    /// Forgets the last of them.
    Erase,
    /// By this many numbers, upwards.
    Dial(i8),
    /// Enters the number that the dial shows.
    Set,
    Hint,
    /// The hint before the answer, brought up to date.
    Remind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Seen,
    Click,
    Found,
    Success,
    Failure,
    Escaped,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Told {
    pub event: Event,
    pub message: String,
}

#[derive(Clone)]
pub struct Game {
    pub(crate) seed: Seed,
    pub(crate) deal: Deal,
    pub(crate) progress: Progress,
    /// What is being inspected.
    pub(crate) close_up: Option<Thing>,
    pub walker: Walker,
}

impl Game {
    pub fn new(seed: Seed) -> Self {
        let deal = Deal::new(&seed);
        Self { seed, progress: Progress::new(&deal), deal, close_up: None, walker: Walker::default() }
    }

    /// The next room of the series.
    pub fn again(&self) -> Self {
        Self::new(self.seed.next())
    }

    pub fn pass_time(&mut self, milliseconds: u32) {
        if self.progress.stage != Stage::Escaped {
            self.progress.milliseconds = self.progress.milliseconds.saturating_add(milliseconds);
        }
    }

    pub fn act(&mut self, act: Act) -> Told {
        let before = self.progress.stage;
        let event = self.apply(act);
        let message = self.tell(act, event, before);
        if let (Some(index), Stage::Computer) = (self.hint_asked(act), before)
            && let Some(words) = self.progress.cube_hints.get_mut(index)
        {
            words.clone_from(&message);
        }
        Told { event, message }
    }

    fn apply(&mut self, act: Act) -> Event {
        let progress = &mut self.progress;
        match (act, self.close_up, progress.stage) {
            (_, _, Stage::Escaped) => return Event::Seen,
            (Act::Use(thing), ..) => return self.use_thing(thing),
            (Act::StepBack, ..) => {
                self.close_up = None;
                return Event::Seen;
            }
            (Act::Hint, _, stage) => {
                let given = (progress.hints[stage as usize] + 1).min(self.hints(stage).len() as u8);
                self.progress.hints[stage as usize] = given;
                return Event::Seen;
            }
            (Act::Type(digit @ 0..=9), Some(Thing::Computer), Stage::Computer) => {
                return self.enter(digit, &self.deal.passcode());
            }
            (Act::Set, Some(Thing::Safe), Stage::Safe) => {
                return self.enter(self.progress.dial, &self.deal.combination());
            }
            (Act::Dial(steps), Some(Thing::Safe), Stage::Safe) => {
                progress.dial =
                    (i32::from(progress.dial) + i32::from(steps)).rem_euclid(DIAL_NUMBERS.into()) as u8;
            }
            (Act::Clear | Act::Erase, Some(Thing::Computer), Stage::Computer)
            | (Act::Clear | Act::Erase, Some(Thing::Safe), Stage::Safe) => {
                let kept = if act == Act::Erase { progress.entered.len().saturating_sub(1) } else { 0 };
                progress.entered.truncate(kept);
            }
            _ => return Event::Seen,
        }
        Event::Click
    }

    fn use_thing(&mut self, thing: Thing) -> Event {
        self.close_up = None;
        if !self.progress.has(&self.deal, thing) {
            return Event::Seen;
        }
        self.progress.note(thing);
        match (thing, self.progress.stage) {
            (Thing::Cube(spot), _) => {
                self.progress.taken[spot] = true;
                Event::Found
            }
            (Thing::Switch(lamp), _) => {
                self.progress.lamps[lamp] ^= true;
                Event::Click
            }
            (Thing::Chair(colour), Stage::Computer | Stage::Chairs) => self.turn_chair(colour),
            (Thing::Key | Thing::Safe, Stage::Key) => self.advance(Stage::Door, Event::Found),
            (Thing::Door, Stage::Door) => self.advance(Stage::Escaped, Event::Escaped),
            (Thing::Door, _) => Event::Failure,
            (Thing::Whiteboard | Thing::Computer | Thing::Tv(_), _)
            | (Thing::Safe, Stage::Computer | Stage::Chairs | Stage::Safe) => {
                self.close_up = Some(thing);
                Event::Seen
            }
            _ => Event::Seen,
        }
    }

    fn turn_chair(&mut self, colour: Colour) -> Event {
        let direction = &mut self.progress.directions[colour as usize];
        *direction = (*direction + 1) % 8;
        if self.progress.stage == Stage::Chairs && self.progress.directions == self.deal.directions {
            return self.advance(Stage::Safe, Event::Success);
        }
        Event::Click
    }

    fn enter(&mut self, number: u8, answer: &[u8]) -> Event {
        self.progress.entered.push(number);
        if self.progress.entered.len() < answer.len() {
            return Event::Click;
        }
        if std::mem::take(&mut self.progress.entered) != answer {
            return Event::Failure;
        }
        self.close_up = None;
        let next = match self.progress.stage {
            // The chairs may be right already, by luck or from an earlier game.
            Stage::Computer if self.progress.directions == self.deal.directions => Stage::Safe,
            Stage::Computer => Stage::Chairs,
            _ => Stage::Key,
        };
        self.advance(next, Event::Success)
    }

    fn advance(&mut self, stage: Stage, event: Event) -> Event {
        self.progress.stage = stage;
        event
    }
}
