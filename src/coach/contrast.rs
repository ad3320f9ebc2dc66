//! The plainest way in which the better of two flights, or of two calls, really is better.

use super::{percent, prospect::Prospect};
use crate::who::Who::{Dogs, Jarnaby};
use crate::{Action, Names};
use catalogue::{Sentence, sentence};

#[derive(Clone, Copy)]
enum Edge {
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

/// With no `calls_after` the next good one, it doesn't matter where the dogs run.
pub(super) fn contrast(
    played: &Prospect,
    better: &Prospect,
    calls_after: u8,
    names: &Names,
) -> Option<Sentence> {
    let edges = if played.played.action == Action::Call { CALLS } else { FLIGHTS };
    let mut edges = edges.iter().filter(|edge| !matches!(edge, FindsAgain(_)) || calls_after > 0);
    Some(
        edges
            .find(|edge| edge.merit(better) >= edge.merit(played) + VISIBLE)?
            .sentence(played, better, names),
    )
}

/// What two moves share, if they are alike in all that can be seen at once.
pub(super) fn likeness(played: &Prospect, better: &Prospect) -> Option<Sentence> {
    let is_alike = |edge: Edge| (edge.merit(better) - edge.merit(played)).abs() < VISIBLE;
    let best = better.played.state.abbreviation();
    match played.played.action {
        Action::Call => is_alike(Likelier)
            .then(|| sentence!("contrast.alike-calls", best = best, chance = percent(played.dogs, 0))),
        Action::Fly => (is_alike(Safer) && is_alike(Narrower))
            .then(|| sentence!("contrast.alike-flights", count = played.most_left(Dogs), best = best)),
    }
}

impl Edge {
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

    fn sentence(self, played: &Prospect, better: &Prospect, names: &Names) -> Sentence {
        let [state, best] = [played, better].map(|prospect| prospect.played.state.abbreviation());
        let [yours, theirs] = [played, better].map(|prospect| percent(self.merit(prospect).abs(), 0));
        let villain = &names.villain;
        let most_left = [played, better].map(|prospect| prospect.most_left(Dogs));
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
