//! For each kind of claim, what must hold for its sentence to be true.

use super::model::{Known, Outcome};
use find_your_dogs::coach::{Aim, Contrast, Difference, Edge, Gain, Judgement};
use find_your_dogs::session::Who::{self, Dogs, Jarnaby};
use find_your_dogs::{Action, Advice, Event, Move, State};

fn same(one: f64, other: f64) -> bool {
    (one - other).abs() < 1e-6
}

fn fly(state: State) -> Move {
    Move { action: Action::Fly, state }
}

fn call(state: State) -> Move {
    Move { action: Action::Call, state }
}

/// The outcomes of a flight that disturbs nobody.
fn quiet(known: &Known, state: State) -> Vec<Known> {
    known
        .outcomes(fly(state))
        .into_iter()
        .filter(|one| one.event == Event::Flew)
        .map(|one| one.next)
        .collect()
}

fn most_left(known: &Known, who: Who, state: State) -> Option<usize> {
    quiet(known, state).iter().map(|next| next.suspects(who)).max()
}

fn survives_miss(known: &Known, state: State) -> bool {
    known
        .outcomes(call(state))
        .iter()
        .any(|one| one.event == Event::WrongCall && !one.ends && one.next.can_be_won())
}

pub fn is_true_aim(&Aim { state, ref gain }: &Aim, known: &Known) -> bool {
    let [dogs, jarnaby] = [Dogs, Jarnaby].map(|who| known.chance(who, state));
    let is_guess = |chance| same(chance, dogs) && 0.0 < chance && chance < 1.0;
    known.is_near(state)
        && match *gain {
            Gain::SureCall => same(dogs, 1.0),
            Gain::Bet { chance, spare } => {
                is_guess(chance) && spare == known.spare && survives_miss(known, state)
            }
            Gain::LastChance { chance } => is_guess(chance) && !survives_miss(known, state),
            Gain::ClearHead { risk } => known.daze > 0 && same(risk, jarnaby),
            Gain::LandOn(Some(who)) => known.daze == 0 && same(known.chance(who, state), 1.0),
            Gain::LandOn(None) => known.daze == 0 && same(dogs + jarnaby, 1.0),
            Gain::Narrow { who, now, left, risk } => {
                now == known.suspects(who)
                    && left < now
                    && most_left(known, who, state) == Some(left)
                    && same(risk, dogs + jarnaby)
            }
            Gain::Approach { risk } => {
                let arrives = quiet(known, state).iter().all(|next| same(next.beside(Dogs), 1.0));
                known.beside(Dogs) == 0.0 && arrives && same(risk, dogs + jarnaby)
            }
            Gain::Step(ref onward) => {
                matches!(&known.outcomes(fly(state))[..], [only] if only.event == Event::Flew && is_true_aim(onward, &only.next))
            }
        }
}

/// `advice` is the solver's, best first.
pub fn is_true_judgement(judgement: Judgement, played: Move, known: &Known, advice: &[Advice]) -> bool {
    let of = |played| advice.iter().find(|advice| advice.as_move() == played).unwrap();
    let [dogs, jarnaby] = [Dogs, Jarnaby].map(|who| known.chance(who, played.state));
    let best = advice[0];
    let best_call = (best.action == Action::Call).then(|| known.chance(Dogs, best.state));
    let had_sure_call = best_call.is_some_and(|chance| same(chance, 1.0));
    let is_call = played.action == Action::Call;
    match judgement {
        Judgement::RuledOutCall => is_call && dogs == 0.0,
        Judgement::LongShot { chance } => {
            is_call && same(chance, dogs) && chance < 0.5 && best_call.is_none_or(|best| best > 0.499)
        }
        Judgement::LastGuess { chance } => {
            is_call && same(chance, dogs) && known.spare == 0 && (best_call.is_none() || had_sure_call)
        }
        Judgement::NeedlessRisk { risk, safe } => {
            let is_best_safe = best_call.is_some() || known.chance(Jarnaby, best.state) == 0.0;
            let is_way_round =
                known.chance(Jarnaby, safe) == 0.0 && of(fly(safe)).win > of(played).win - 1e-6;
            !is_call && risk > 0.0 && same(risk, jarnaby) && is_best_safe && is_way_round
        }
        Judgement::StartledDogs => !is_call && same(dogs, 1.0),
        Judgement::MissedCall => !is_call && had_sure_call,
        Judgement::IdleFlight => match &known.outcomes(played)[..] {
            [only] => only.event == Event::Flew && only.next.beside(Dogs) < known.beside(Dogs) + 1e-6,
            _ => false,
        },
        Judgement::Costly { before, after } => {
            same(before, best.win) && same(after, of(played).win) && after < before
        }
        Judgement::FairGuess { chance } => {
            is_call && same(chance, dogs) && survives_miss(known, played.state)
        }
        Judgement::Sound => of(played).win > 0.0 || best.win < 0.05,
    }
}

pub fn is_true_contrast(contrast: Contrast, played: Move, known: &Known, advice: &[Advice]) -> bool {
    let better = Move { state: contrast.best, ..played };
    let chosen = advice.iter().find(|advice| advice.as_move() == played).unwrap();
    let is_small =
        advice[0].win - chosen.win < 0.005 && chosen.expected_moves - advice[0].expected_moves < 0.5;
    let both = |figure: &dyn Fn(Move) -> bool| figure(played) && figure(better);
    better == advice[0].as_move()
        && match contrast.difference {
            Difference::Edge(edge, [yours, theirs]) => {
                let is_good = matches!(
                    edge,
                    Edge::Likelier | Edge::SetsUp(_) | Edge::NextCall | Edge::Nearer | Edge::FindsAgain(_)
                );
                (theirs > yours) == is_good
                    && same(yours, figure(edge, played, known))
                    && same(theirs, figure(edge, better, known))
            }
            Difference::AlikeCalls { chance } => {
                is_small && both(&|one| (known.chance(Dogs, one.state) - chance).abs() < 0.01)
            }
            Difference::AlikeFlights { left } => {
                let risks = [played, better].map(|one| known.chance(Jarnaby, one.state));
                is_small
                    && (risks[0] - risks[1]).abs() < 0.01
                    && both(&|one| most_left(known, Dogs, one.state) == Some(left))
            }
            Difference::WinsMore(chance) => same(chance, advice[0].win - chosen.win),
            Difference::Quicker(moves) => same(moves, chosen.expected_moves - advice[0].expected_moves),
        }
}

/// The mean over a move's outcomes. One that ends the hunt, or uses its last move, counts as 0.
fn mean(known: &Known, played: Move, value: impl Fn(&Known) -> f64) -> f64 {
    let goes_on = |one: &&Outcome| !one.ends && one.next.moves_left > 0;
    known.outcomes(played).iter().filter(goes_on).map(|one| one.chance * value(&one.next)).sum()
}

/// The chance of a call that can't miss, within so many flights.
fn sure_within(known: &Known, flights: u8) -> f64 {
    match () {
        _ if known.near().any(|state| same(known.chance(Dogs, state), 1.0)) => 1.0,
        _ if flights == 0 => 0.0,
        _ => known
            .near()
            .map(|state| mean(known, fly(state), |next| sure_within(next, flights - 1)))
            .fold(0.0, f64::max),
    }
}

fn figure(edge: Edge, played: Move, known: &Known) -> f64 {
    let mean_of = |value: &dyn Fn(&Known) -> f64| mean(known, played, value);
    match edge {
        Edge::Likelier | Edge::Quieter => known.chance(Dogs, played.state),
        Edge::Safer => known.chance(Jarnaby, played.state),
        Edge::Narrower if quiet(known, played.state).iter().any(|next| next.daze > 0) => f64::NAN,
        Edge::Narrower => most_left(known, Dogs, played.state).map_or(f64::NAN, |left| left as f64),
        Edge::SaferNext => {
            mean_of(&|next| next.near().map(|state| next.chance(Jarnaby, state)).fold(1.0, f64::min))
        }
        Edge::NextCall => {
            mean_of(&|next| next.near().map(|state| next.chance(Dogs, state)).fold(0.0, f64::max))
        }
        Edge::SetsUp(flights) => mean_of(&|next| sure_within(next, flights)),
        Edge::Nearer => mean_of(&|next| next.beside(Dogs)),
        Edge::Clearer => mean_of(&|next| next.beside(Jarnaby)),
        Edge::Scouts => mean_of(&|next| next.suspects(Jarnaby) as f64) / mean_of(&|_| 1.0),
        Edge::FindsAgain(flights) => mean_of(&|next| {
            let good = next
                .near()
                .flat_map(|state| next.outcomes(call(state)))
                .filter(|one| one.event == Event::GoodCall);
            let sure = |one: &Outcome| {
                if one.ends || one.next.moves_left == 0 { 0.0 } else { sure_within(&one.next, flights) }
            };
            let (sure, all) = good.fold((0.0, f64::MIN_POSITIVE), |(sum, all), one| {
                (sum + one.chance * sure(&one), all + one.chance)
            });
            sure / all
        }),
    }
}
