//! The plainest way in which the better of two flights, or of two calls, really is better.

use super::{ReviewStep, percent, prospect::Prospect};
use crate::who::Who::{Dogs, Jarnaby};
use crate::{Action, Names, State};
use catalogue::{Sentence, Value, sentence};

/// A claim about the move that was played and the move into `best`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contrast {
    pub best: State,
    pub difference: Difference,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Difference {
    /// With the figures of the move that was played, and of the best one.
    Edge(Edge, [f64; 2]),
    /// Two calls with one chance, whose difference costs no point.
    AlikeCalls {
        chance: f64,
    },
    /// Two flights that are as safe and leave as many states, whose difference costs no point.
    AlikeFlights {
        left: usize,
    },
    WinsMore(f64),
    /// By so many moves, on average.
    Quicker(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Likelier,
    Safer,
    SaferNext,
    /// Within this many more flights.
    SetsUp(u8),
    Narrower,
    Quieter,
    NextCall,
    Nearer,
    Scouts,
    FindsAgain(u8),
    Clearer,
}

use Edge::*;

const CALLS: &[Edge] =
    &[Likelier, SetsUp(0), SetsUp(1), NextCall, Scouts, SetsUp(2), FindsAgain(1), SaferNext];
const FLIGHTS: &[Edge] = &[
    Safer,
    SetsUp(0),
    Narrower,
    Quieter,
    SetsUp(1),
    NextCall,
    Nearer,
    Scouts,
    SetsUp(2),
    FindsAgain(1),
    FindsAgain(2),
    SaferNext,
    Clearer,
];
/// Anything less would be shown as two equal percentages.
const VISIBLE: f64 = 0.01;

impl Contrast {
    pub(super) fn of(step: &ReviewStep, played: &Prospect, better: &Prospect) -> Self {
        let is_call = step.played.action == Action::Call;
        let lead = |edge: Edge| edge.merit(better) - edge.merit(played);
        let are_alike =
            |edges: &[Edge]| step.remark.is_free && edges.iter().all(|&edge| lead(edge).abs() < VISIBLE);
        let mut edges = if is_call { CALLS } else { FLIGHTS }.iter();
        let difference = match edges.find(|edge| edge.matters(played) && lead(**edge) >= VISIBLE) {
            Some(&edge) => Difference::Edge(edge, [played, better].map(|one| edge.merit(one).abs())),
            None if is_call && are_alike(&[Likelier]) => Difference::AlikeCalls { chance: played.dogs },
            None if !is_call && are_alike(&[Safer, Narrower]) => {
                Difference::AlikeFlights { left: played.most_left(Dogs) }
            }
            None if step.win_lost > 0.0 => Difference::WinsMore(step.win_lost),
            None => Difference::Quicker(step.moves_lost),
        };
        Self { best: better.played.state, difference }
    }

    pub(super) fn sentence(self, played: State, names: &Names) -> Sentence {
        let best = self.best.abbreviation();
        match self.difference {
            Difference::Edge(edge, figures) => edge.sentence([played.abbreviation(), best], figures, names),
            Difference::AlikeCalls { chance } => {
                sentence!("contrast.alike-calls", best = best, chance = percent(chance, 0))
            }
            Difference::AlikeFlights { left } => {
                sentence!("contrast.alike-flights", count = left, best = best)
            }
            Difference::WinsMore(chance) => {
                sentence!("contrast.wins-more", best = best, chance = percent(chance, 1))
            }
            Difference::Quicker(moves) => {
                let hundredths = ((moves * 100.0 + 0.5) as u32).max(1);
                let digits = format!("{}.{}{}", hundredths / 100, hundredths / 10 % 10, hundredths % 10);
                sentence!("contrast.quicker", best = best, moves = Value::Decimal(digits))
            }
        }
    }
}

impl Edge {
    /// Whether the hunt can last long enough for what it speaks of, and the player could hear it.
    fn matters(self, played: &Prospect) -> bool {
        let calls_to_go =
            played.before.calls_to_go(played.rules) - u8::from(played.played.action == Action::Call);
        let has_moves = |more: u8| played.before.moves_left(played.rules) > more.into();
        match self {
            Likelier | Safer | Quieter => true,
            SetsUp(flights) => has_moves(flights + 1),
            FindsAgain(flights) => calls_to_go > 1 && has_moves(flights + 2),
            Narrower => played.before.belief.daze_left <= 1 && has_moves(1),
            SaferNext | NextCall | Nearer | Scouts | Clearer => has_moves(1),
        }
    }

    /// More is better, so what is unwanted is negative.
    fn merit(self, prospect: &Prospect) -> f64 {
        match self {
            Likelier => prospect.dogs,
            Safer => -prospect.jarnaby,
            SaferNext => -prospect.next_risk(),
            SetsUp(flights) => prospect.sure_within(flights),
            // A flight that must disturb somebody has nothing to listen for.
            Narrower if prospect.most_left(Dogs) == 0 => f64::NAN,
            Narrower => -(prospect.most_left(Dogs) as f64),
            Quieter => -prospect.dogs,
            NextCall => prospect.next_call(),
            Nearer => prospect.beside(Dogs),
            FindsAgain(flights) => prospect.sure_again(flights),
            Clearer => -prospect.beside(Jarnaby),
            Scouts => -prospect.mean_left(Jarnaby),
        }
    }

    fn sentence(self, [state, best]: [&str; 2], figures: [f64; 2], names: &Names) -> Sentence {
        let [yours, theirs] = figures.map(|figure| percent(figure, 0));
        let villain = &names.villain;
        let most_left = figures.map(|figure| figure as usize);
        let pair = sentence!("contrast.pair", state = state, best = best, yours = yours, theirs = theirs);
        match self {
            Likelier => sentence!("contrast.likelier", pair = pair),
            Safer => sentence!("contrast.safer", pair = pair, villain = villain),
            SaferNext => sentence!("contrast.safer-next", pair = pair, villain = villain),
            SetsUp(0) => sentence!("contrast.sets-up", pair = pair),
            SetsUp(flights) => sentence!("contrast.sets-up-soon", count = flights, pair = pair),
            NextCall => sentence!("contrast.next-call", pair = pair),
            FindsAgain(flights) => sentence!("contrast.finds-again", count = flights, pair = pair),
            Clearer => sentence!("contrast.clearer", pair = pair, villain = villain),
            Quieter => sentence!("contrast.quieter", pair = pair),
            Nearer => sentence!("contrast.nearer", pair = pair),
            Narrower => sentence!(
                "contrast.narrower",
                count = most_left[1],
                state = state,
                best = best,
                yours = most_left[0]
            ),
            Scouts => sentence!("contrast.scouts", state = state, best = best, villain = villain),
        }
    }
}
