//! What a best move buys.

use super::{Solver, percent, position::Position, prospect::Prospect};
use crate::who::Who::{self, Dogs, Jarnaby};
use crate::{Action, Move, Names, State};
use catalogue::{Sentence, sentence};

/// A claim about a move into `state`. `tests/rules/claims` checks every kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Aim {
    pub state: State,
    pub gain: Gain,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Gain {
    SureCall,
    /// A guess after which, if it misses, the hunt can still be won.
    Bet {
        chance: f64,
        spare: u8,
    },
    /// A guess that loses the hunt if it misses.
    LastChance {
        chance: f64,
    },
    /// A flight in a daze, with its risk of meeting Jarnaby.
    ClearHead {
        risk: f64,
    },
    /// A flight that is sure to land on this one, or with `None` on one of the two.
    LandOn(Option<Who>),
    /// Unless it lands on someone, at most `left` states can then hold `who`.
    Narrow {
        who: Who,
        now: usize,
        left: usize,
        risk: f64,
    },
    /// The dogs' state is known and out of reach, and will be one flight away.
    Approach {
        risk: f64,
    },
    /// A safe flight that can lead to one position only, and so has the aim of the move after it.
    Step(Box<Aim>),
}

impl Aim {
    pub(super) fn of(best: Move, position: Position, solver: &Solver) -> Self {
        let prospect = Prospect::of(best, position, solver.rules());
        let chance = prospect.dogs;
        let gain = match best.action {
            Action::Call if chance == 1.0 => Gain::SureCall,
            Action::Call if solver.survives_miss(position, best.state) => {
                Gain::Bet { chance, spare: position.spare_calls(solver.rules()) }
            }
            Action::Call => Gain::LastChance { chance },
            Action::Fly => flight(&prospect, position).unwrap_or_else(|| {
                let belief = prospect.quiet().next().unwrap_or(position.belief);
                let next = Position { belief, moves: position.moves + 1, ..position };
                Gain::Step(Box::new(Self::of(solver.rank(next)[0].as_move(), next, solver)))
            }),
        };
        Self { state: best.state, gain }
    }

    pub(super) fn sentence(&self, names: &Names) -> Sentence {
        let state = self.state.abbreviation();
        let villain = &names.villain;
        let aim = match self.gain {
            Gain::SureCall => sentence!("aim.sure", state = state),
            Gain::Bet { chance, spare } => {
                sentence!("aim.bet", count = spare, state = state, chance = percent(chance, 0))
            }
            Gain::LastChance { chance } => {
                sentence!("aim.last-chance", state = state, chance = percent(chance, 0))
            }
            Gain::ClearHead { risk: 0.0 } => sentence!("aim.safe-step", state = state, villain = villain),
            Gain::ClearHead { risk } => {
                sentence!("aim.risky-step", state = state, villain = villain, chance = percent(risk, 0))
            }
            Gain::LandOn(Some(Dogs)) => sentence!("aim.flush", state = state),
            Gain::LandOn(Some(Jarnaby)) => sentence!("aim.daze", state = state, villain = villain),
            Gain::LandOn(None) => sentence!("aim.stir", state = state, villain = villain),
            Gain::Narrow { who: Dogs, now, left: 1, .. } => sentence!("aim.settle", state = state, now = now),
            Gain::Narrow { who: Dogs, now, left, .. } => {
                sentence!("aim.narrow", state = state, now = now, left = left)
            }
            Gain::Narrow { who: Jarnaby, now, left, .. } => {
                sentence!("aim.scout", state = state, now = now, left = left, villain = villain)
            }
            Gain::Approach { .. } => sentence!("aim.approach", state = state),
            Gain::Step(ref onward) => sentence!("aim.step", state = state, onward = onward.sentence(names)),
        };
        match self.gain {
            Gain::Narrow { risk, .. } | Gain::Approach { risk } if risk > 0.0 => {
                sentence!("aim.risk", aim = aim, chance = percent(risk, 0))
            }
            _ => aim,
        }
    }
}

/// Nothing, if the flight has no point of its own.
fn flight(flight: &Prospect, Position { belief, .. }: Position) -> Option<Gain> {
    let risk = flight.dogs + flight.jarnaby;
    let narrow =
        |who| Gain::Narrow { who, now: belief.suspects(who).count(), left: flight.most_left(who), risk };
    Some(match () {
        _ if belief.daze_left > 0 => Gain::ClearHead { risk: flight.jarnaby },
        _ if flight.dogs == 1.0 => Gain::LandOn(Some(Dogs)),
        _ if flight.jarnaby == 1.0 => Gain::LandOn(Some(Jarnaby)),
        _ if flight.most_left(Dogs) == 0 => Gain::LandOn(None),
        _ if flight.narrows(Dogs) => narrow(Dogs),
        _ if belief.suspects(Dogs).count() == 1 && flight.approaches() => Gain::Approach { risk },
        _ if flight.narrows(Jarnaby) => narrow(Jarnaby),
        _ => return None,
    })
}
