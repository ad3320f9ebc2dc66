//! Sets a move beside the better one, in things that the player could have seen.

use super::contrast::Contrast;
use super::eliminations::Eliminations;
use super::mistake::{Mistake, safe_flight};
use super::{Aim, ReviewStep, Solver, Verdict, deduction, percent, position::Position, prospect::Prospect};
use crate::who::Who::Dogs;
use crate::{Action, Move, Names, State};
use catalogue::{Sentence, Value, sentence};

/// All that the review claims about a graded move. `tests/rules/claims` checks every kind.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Best(Aim),
    /// What is said of the move, and then what the best one buys.
    Better(Judgement, Aim),
    /// The same, where the best move is of the same kind, and the two can be compared.
    Compared(Judgement, Contrast),
}

/// A claim about a move that was short of best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    RuledOutCall,
    LongShot {
        chance: f64,
    },
    /// A guess with no wrong call to spare.
    LastGuess {
        chance: f64,
    },
    NeedlessRisk {
        risk: f64,
        safe: State,
    },
    StartledDogs,
    MissedCall,
    IdleFlight,
    /// With the chances of winning.
    Costly {
        before: f64,
        after: f64,
    },
    /// A guess after which, if it misses, the hunt can still be won.
    FairGuess {
        chance: f64,
    },
    Sound,
}

impl Reason {
    pub(super) fn of(step: &ReviewStep, best: Move, position: Position, solver: &Solver) -> Self {
        if step.remark.verdict == Verdict::Best {
            return Self::Best(Aim::of(step.played, position, solver));
        }
        let [played, better] = [step.played, best].map(|one| Prospect::of(one, position, solver.rules()));
        let judgement = Judgement::of(step, &played, position, solver);
        if step.mistake.is_some() || best.action != step.played.action {
            Self::Better(judgement, Aim::of(best, position, solver))
        } else {
            Self::Compared(judgement, Contrast::of(step, &played, &better))
        }
    }

    pub(super) fn sentence(&self, played: State, known: &Eliminations, names: &Names) -> Sentence {
        match self {
            Self::Best(aim) => aim.sentence(names),
            Self::Better(judgement, aim) => judgement
                .sentence(played, known, names)
                .then(sentence!("reason.better", aim = aim.sentence(names))),
            Self::Compared(judgement, contrast) => {
                judgement.sentence(played, known, names).then(contrast.sentence(played, names))
            }
        }
    }
}

impl Judgement {
    fn of(step: &ReviewStep, played: &Prospect, position: Position, solver: &Solver) -> Self {
        let chance = played.dogs;
        let ranked = solver.rank(position);
        let is_guess = step.played.action == Action::Call && chance < 1.0;
        match step.mistake {
            Some(Mistake::RuledOutCall) => Self::RuledOutCall,
            Some(Mistake::LongShot) if position.spare_calls(solver.rules()) == 0 => {
                Self::LastGuess { chance }
            }
            Some(Mistake::LongShot) => Self::LongShot { chance },
            Some(Mistake::NeedlessRisk) => {
                let safe = safe_flight(ranked[0].win - step.win_lost, &ranked, position);
                safe.map_or(Self::Sound, |safe| Self::NeedlessRisk { risk: played.jarnaby, safe })
            }
            Some(Mistake::StartledDogs) => Self::StartledDogs,
            Some(Mistake::MissedCall) => Self::MissedCall,
            Some(Mistake::IdleFlight) => Self::IdleFlight,
            None if step.remark.verdict == Verdict::Costly => {
                Self::Costly { before: ranked[0].win, after: ranked[0].win - step.win_lost }
            }
            None if is_guess
                && ranked[0].action == Action::Fly
                && solver.survives_miss(position, step.played.state) =>
            {
                Self::FairGuess { chance }
            }
            None => Self::Sound,
        }
    }

    fn sentence(self, played: State, known: &Eliminations, names: &Names) -> Sentence {
        let state = played.abbreviation();
        match self {
            Self::RuledOutCall => {
                let why =
                    known.clue(Dogs, played).map(|clue| deduction::reason(known, Dogs, played, clue, names));
                sentence!("reason.ruled-out", state = state, why = why.map_or(Value::from(""), Value::from))
            }
            Self::LongShot { chance } => {
                sentence!("reason.long-shot", state = state, chance = percent(chance, 0))
            }
            Self::LastGuess { chance } => sentence!("reason.last-guess", chance = percent(chance, 0)),
            Self::NeedlessRisk { risk, safe } => sentence!(
                "reason.needless-risk",
                state = state,
                chance = percent(risk, 0),
                safe = safe.abbreviation(),
                villain = &names.villain
            ),
            Self::StartledDogs => sentence!("reason.startled", state = state),
            Self::MissedCall => sentence!("reason.missed-call"),
            Self::IdleFlight => sentence!("reason.idle", state = state),
            Self::Costly { before, after } => {
                sentence!("reason.costly", before = percent(before, 0), after = percent(after, 0))
            }
            Self::FairGuess { chance } => sentence!("reason.fair-bet", chance = percent(chance, 0)),
            Self::Sound => sentence!("reason.sound"),
        }
    }
}
