//! What a player can know: the placements of the dogs and Jarnaby that still fit.
//!
//! Deals and escapes are uniform, so whatever still fits is equally likely, and a set says it all.

use crate::who::Who;
use crate::{Action, Event, Move, Reveal, Rules, State, States, turn::Step};
use serde::Serialize;
use tsify::Tsify;

// A set of placements is a square of bits: a byte for each state of the dogs, and in it a bit for each of Jarnaby's.
/// Multiplying a byte by this copies it into every byte.
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
/// The square's diagonal, where both would be in one state.
const TOGETHER: u64 = 0x8040_2010_0804_0201;
/// Each placement counts as this many ways. Whoever runs has five or six states to go to, and both divide it evenly.
const WAYS: u32 = 30;

fn dogs_in(state: State) -> u64 {
    0xff << (State::COUNT * state.index())
}

fn jarnaby_in(state: State) -> u64 {
    EACH_BYTE << state.index()
}

/// The chances that the dogs and Jarnaby are in a state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Odds {
    pub state: State,
    pub dogs: f64,
    pub jarnaby: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Belief {
    fits: u64,
    pub location: State,
    pub daze_left: u8,
}

impl Belief {
    /// Before the first clues.
    pub fn dealt(location: State) -> Self {
        Self { fits: !(TOGETHER | dogs_in(location) | jarnaby_in(location)), location, daze_left: 0 }
    }

    pub fn size(self) -> u32 {
        self.fits.count_ones()
    }

    pub fn ways(self) -> f64 {
        f64::from(WAYS * self.size())
    }

    pub fn odds(self) -> Vec<Odds> {
        let of =
            |state| Odds { state, dogs: self.share(dogs_in(state)), jarnaby: self.share(jarnaby_in(state)) };
        State::all().map(of).collect()
    }

    pub fn chance(self, who: Who, state: State) -> f64 {
        self.share(if who == Who::Dogs { dogs_in(state) } else { jarnaby_in(state) })
    }

    /// The states that one of them could be in.
    pub fn suspects(self, who: Who) -> States {
        State::all().filter(|&state| self.chance(who, state) > 0.0).collect()
    }

    pub fn placements(self) -> impl Iterator<Item = Reveal> {
        let all = State::all().flat_map(|dogs| State::all().map(move |jarnaby| Reveal { dogs, jarnaby }));
        all.filter(move |&placement| self.shown(placement).fits != 0)
    }

    /// With other names for the states. `sets` gives each set of them, renamed.
    pub fn renamed(self, names: &[State; State::COUNT], sets: &[u8; 1 << State::COUNT]) -> Self {
        let (mut old, mut fits) = (self.fits, 0);
        for dogs in names {
            fits |= u64::from(sets[usize::from(old as u8)]) << (State::COUNT * dogs.index());
            old >>= State::COUNT;
        }
        Self { fits, location: names[self.location.index()], ..self }
    }

    /// For a player who can see them both.
    pub fn shown(self, Reveal { dogs, jarnaby }: Reveal) -> Self {
        Self { fits: self.fits & dogs_in(dogs) & jarnaby_in(jarnaby), ..self }
    }

    /// Visits each thing that can be learned from a move that doesn't get you caught, with its event and its ways.
    pub fn outcomes(self, played: Move, rules: &Rules, mut visit: impl FnMut(Event, u32, Self)) {
        // With each event, the number of states that someone may run to.
        let events: &[(Event, u32)] = match played.action {
            Action::Call => &[(Event::GoodCall, 5), (Event::WrongCall, 1)],
            Action::Fly if self.daze_left > 0 => &[(Event::Flew, 1), (Event::StartledDogs, 6)],
            Action::Fly => &[(Event::Flew, 1), (Event::StartledDogs, 6), (Event::MetJarnaby, 6)],
        };
        for &(event, escapes) in events {
            let each = WAYS / escapes;
            self.seeing(event, played.state, rules)
                .clues(rules, |next| visit(event, next.size() * each, next));
        }
    }

    /// Splits the belief by what could be heard here, and visits each part. A dazed player hears nothing to split it by.
    pub fn clues(self, rules: &Rules, mut visit: impl FnMut(Self)) {
        let (barking, music) = self.audible(rules);
        let split = [barking & music, barking & !music, !barking & music, !barking & !music];
        for &clue in if self.daze_left > 0 || self.fits == 0 { &[u64::MAX] } else { &split[..] } {
            if self.fits & clue != 0 {
                visit(Self { fits: self.fits & clue, ..self });
            }
        }
    }

    /// What fits after an event in `state`.
    pub fn seeing(self, event: Event, state: State, rules: &Rules) -> Self {
        // Whoever ran may be anywhere empty, while the other stays put.
        let fits = match event {
            Event::StartledDogs | Event::GoodCall => {
                let jarnaby = (self.fits & dogs_in(state)) >> (State::COUNT * state.index());
                (jarnaby * EACH_BYTE) & !dogs_in(state)
            }
            Event::MetJarnaby => ((self.fits & jarnaby_in(state)) >> state.index()) * 0xff,
            Event::WrongCall => self.fits & !dogs_in(state),
            _ => self.fits,
        };
        let (location, daze_left) = match event {
            Event::GoodCall | Event::WrongCall => (self.location, self.daze_left),
            Event::MetJarnaby => (state, rules.daze_moves.get()),
            _ => (state, self.daze_left.saturating_sub(1)),
        };
        Self { fits: fits & Self::dealt(location).fits, location, daze_left }
    }

    pub fn hearing(mut self, step: Step, rules: &Rules) -> Self {
        if let Some(senses) = step.status.senses {
            let (barking, music) = self.audible(rules);
            self.fits &= if senses.barking { barking } else { !barking };
            self.fits &= if senses.music { music } else { !music };
        }
        self
    }

    /// The placements that make barking heard here, and those that make music.
    fn audible(self, rules: &Rules) -> (u64, u64) {
        let near = rules.routes.connections(self.location);
        (near.iter().fold(0, |set, state| set | dogs_in(state)), u64::from(near.0) * EACH_BYTE)
    }

    fn share(self, placements: u64) -> f64 {
        f64::from((self.fits & placements).count_ones()) / f64::from(self.size())
    }
}
