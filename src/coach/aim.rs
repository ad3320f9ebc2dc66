//! Says what a best move buys.

use super::{Solver, percent, position::Position, prospect::Prospect};
use crate::who::Who::{Dogs, Jarnaby};
use crate::{Action, Move, Names};
use catalogue::{Sentence, sentence};

pub(super) fn aim(best: Move, position: Position, solver: &Solver, names: &Names) -> Sentence {
    let prospect = Prospect::of(best, position.belief, solver.rules());
    if best.action == Action::Call {
        return call(&prospect, position.spare_calls(solver.rules()));
    }
    flight(&prospect, position, names).unwrap_or_else(|| {
        // It can lead to one position only, so its point is the move that comes next.
        let belief = prospect.quiet().next().unwrap_or(position.belief);
        let next = Position { belief, moves: position.moves + 1, ..position };
        let onward = aim(solver.rank(next)[0].as_move(), next, solver, names);
        sentence!("aim.step", state = best.state.abbreviation(), onward = onward)
    })
}

fn call(call: &Prospect, spare: u8) -> Sentence {
    let state = call.played.state.abbreviation();
    let chance = percent(call.dogs, 0);
    match spare {
        _ if call.dogs == 1.0 => sentence!("aim.sure", state = state),
        0 => sentence!("aim.last-chance", state = state, chance = chance),
        _ => sentence!("aim.bet", count = spare, state = state, chance = chance),
    }
}

/// Nothing, if the flight has no point of its own.
fn flight(flight: &Prospect, Position { belief, .. }: Position, names: &Names) -> Option<Sentence> {
    let state = flight.played.state.abbreviation();
    let villain = &names.villain;
    let narrowed = |who| (belief.suspects(who).count(), flight.most_left(who));
    let aim = match (narrowed(Dogs), narrowed(Jarnaby)) {
        _ if belief.daze_left > 0 && flight.jarnaby == 0.0 => {
            return Some(sentence!("aim.safe-step", state = state, villain = villain));
        }
        _ if belief.daze_left > 0 => {
            let chance = percent(flight.jarnaby, 0);
            return Some(sentence!("aim.risky-step", state = state, villain = villain, chance = chance));
        }
        _ if flight.dogs == 1.0 => return Some(sentence!("aim.flush", state = state)),
        _ if flight.jarnaby == 1.0 => return Some(sentence!("aim.daze", state = state, villain = villain)),
        ((_, 0), _) => return Some(sentence!("aim.stir", state = state, villain = villain)),
        ((now @ 2.., 1), _) => sentence!("aim.settle", state = state, now = now),
        ((now, left), _) if left < now => sentence!("aim.narrow", state = state, now = now, left = left),
        _ if belief.suspects(Dogs).count() == 1 && flight.beside(Dogs) == 1.0 => {
            sentence!("aim.approach", state = state)
        }
        (_, (now, left)) if left < now => {
            sentence!("aim.scout", state = state, now = now, left = left, villain = villain)
        }
        _ => return None,
    };
    let someone = flight.dogs + flight.jarnaby;
    Some(if someone > 0.0 { sentence!("aim.risk", aim = aim, chance = percent(someone, 0)) } else { aim })
}
