//! The kinds of real mistake. A move that is merely not the best is none of them.

use super::{Advice, position::Position, prospect::Prospect, value::TIE};
use crate::who::Who;
use crate::{Action, Rules, State};
use catalogue::{Sentence, sentence};
use serde::Serialize;
use tsify::Tsify;

/// A flight that teaches nothing is idle if it also wastes this much of a move. Less, and it was a step on the way.
const IDLE: f64 = 0.5;
/// In moves. The coach takes long shots too, so one that is this close to its choice is no mistake.
const NEAR_TIE: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mistake {
    /// A call into a state where the dogs could not be.
    RuledOutCall,
    /// A call under evens, or any guess with no wrong call to spare, where best play takes no such chance.
    LongShot,
    /// A flight to where Jarnaby might be, when a safe one would win as often and the best move is safe too.
    NeedlessRisk,
    /// A flight onto dogs that could have been called.
    StartledDogs,
    /// Any other flight, when a sure call was best.
    MissedCall,
    /// A flight that could teach nothing, and brings the dogs no nearer to a call.
    IdleFlight,
}

impl Mistake {
    #[doc(hidden)]
    pub const NAMED: [(Self, &str); 6] = [
        (Self::RuledOutCall, "ruled-out-call"),
        (Self::LongShot, "long-shot"),
        (Self::NeedlessRisk, "needless-risk"),
        (Self::StartledDogs, "startled-dogs"),
        (Self::MissedCall, "missed-call"),
        (Self::IdleFlight, "idle-flight"),
    ];

    /// As people read it.
    #[doc(hidden)]
    pub fn title(self) -> &'static str {
        self.name().template()
    }

    pub(crate) fn name(self) -> Sentence {
        match self {
            Self::RuledOutCall => sentence!("mistake.ruled-out-call"),
            Self::LongShot => sentence!("mistake.long-shot"),
            Self::NeedlessRisk => sentence!("mistake.needless-risk"),
            Self::StartledDogs => sentence!("mistake.startled-dogs"),
            Self::MissedCall => sentence!("mistake.missed-call"),
            Self::IdleFlight => sentence!("mistake.idle-flight"),
        }
    }

    /// For a move that is short of the first of `ranked`.
    pub(super) fn of(chosen: &Advice, ranked: &[Advice], position: Position, rules: &Rules) -> Option<Self> {
        let best = &ranked[0];
        let belief = position.belief;
        let [dogs, jarnaby] = Who::BOTH.map(|who| belief.chance(who, chosen.state));
        let best_call = (best.action == Action::Call).then(|| belief.chance(Who::Dogs, best.state));
        let is_as_good =
            best.win - chosen.win < TIE && chosen.expected_moves - best.expected_moves < NEAR_TIE;
        let is_rash = |chance| chance < 0.5 || chance < 1.0 && position.spare_calls(rules) == 0;
        // A chance is needless only if the best move takes none of its kind.
        let is_long_shot = !is_as_good && is_rash(dogs) && !best_call.is_some_and(is_rash);
        let is_best_safe = best_call.is_some() || belief.chance(Who::Jarnaby, best.state) == 0.0;
        // Beside the best flight, since it is no mistake to make sure where the coach would guess.
        let flight = ranked.iter().find(|advice| advice.action == Action::Fly).unwrap_or(best);
        let wastes = flight.win - chosen.win > TIE || chosen.expected_moves - flight.expected_moves >= IDLE;
        let is_idle = || {
            let flight = Prospect::of(chosen.as_move(), position, rules);
            flight.teaches_nothing() && !flight.approaches()
        };
        Some(match chosen.action {
            Action::Call if dogs == 0.0 => Self::RuledOutCall,
            Action::Call if is_long_shot => Self::LongShot,
            Action::Call => return None,
            Action::Fly
                if jarnaby > 0.0 && is_best_safe && safe_flight(chosen.win, ranked, position).is_some() =>
            {
                Self::NeedlessRisk
            }
            Action::Fly if best_call == Some(1.0) && dogs == 1.0 => Self::StartledDogs,
            Action::Fly if best_call == Some(1.0) => Self::MissedCall,
            Action::Fly if belief.daze_left == 0 && wastes && is_idle() => Self::IdleFlight,
            Action::Fly => return None,
        })
    }
}

/// Where the best flight that can't meet Jarnaby goes, if its chance of winning is at least `win`.
pub(super) fn safe_flight(win: f64, ranked: &[Advice], position: Position) -> Option<State> {
    let is_safe = |flight: &&Advice| position.belief.chance(Who::Jarnaby, flight.state) == 0.0;
    let mut flights = ranked.iter().filter(|advice| advice.action == Action::Fly);
    flights.find(is_safe).filter(|safe| safe.win > win - TIE).map(|safe| safe.state)
}
