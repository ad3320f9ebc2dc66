//! The score that people see. `docs/coach.md` explains it.

use super::{Mistake, ReviewStep};
use serde::Serialize;
use tsify::Tsify;

pub(super) const FULL_MARKS: u8 = 100;
/// A move with no named mistake is sound if it gives up fewer points than this in risk.
const COSTLY: u8 = 5;

/// What one move lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points {
    pub mistake: u8,
    /// One for each hundredth of the chance of winning that the hunt began with.
    pub risk: u8,
    /// One for each move wasted, on average.
    pub time: u8,
}

/// How a move reads to the player.
///
/// @internal
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Best,
    Sound,
    Costly,
    Mistake,
    #[default]
    Ungraded,
}

impl Points {
    /// Takes a move's cost out of what is `left` of the score.
    pub(super) fn take(step: &ReviewStep, first_chance: f64, left: &mut u8) -> Self {
        let mut take = |points: u8| {
            let taken = points.min(*left);
            *left -= taken;
            taken
        };
        Self {
            mistake: take(step.mistake.map_or(0, fee)),
            risk: take(risk(step, first_chance)),
            time: take(rounded(step.moves_lost)),
        }
    }

    pub fn total(self) -> u8 {
        self.mistake + self.risk + self.time
    }
}

impl Verdict {
    pub(super) fn of(step: &ReviewStep, first_chance: f64) -> Self {
        match (step.best, step.mistake) {
            (None, _) => Self::Ungraded,
            (_, Some(_)) => Self::Mistake,
            _ if step.win_lost + step.moves_lost == 0.0 => Self::Best,
            _ if risk(step, first_chance) < COSTLY => Self::Sound,
            _ => Self::Costly,
        }
    }
}

/// Spare wrong calls and short dazes make recklessness cheap, so it is charged for. Dawdling pays in time alone.
fn fee(mistake: Mistake) -> u8 {
    match mistake {
        Mistake::RuledOutCall => 30,
        Mistake::LongShot | Mistake::NeedlessRisk | Mistake::StartledDogs => 15,
        Mistake::MissedCall | Mistake::IdleFlight => 0,
    }
}

fn risk(step: &ReviewStep, first_chance: f64) -> u8 {
    rounded(f64::from(FULL_MARKS) * step.win_lost / first_chance)
}

fn rounded(points: f64) -> u8 {
    (points + 0.5) as u8
}
