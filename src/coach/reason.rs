//! Sets a move beside the better one, in things that the player could have seen.

use super::contrast::{contrast, likeness};
use super::eliminations::Eliminations;
use super::mistake::{Mistake, safe_flight};
use super::{ReviewStep, Solver, Verdict, aim::aim, deduction, percent, prospect::Prospect};
use crate::who::Who::Dogs;
use crate::{Action, Move, Names};
use catalogue::{Sentence, Value, sentence};

/// Two sentences or more: on the move that was played, and then on the best one.
pub(super) fn reason(
    step: &ReviewStep,
    best: Move,
    known: &Eliminations,
    solver: &Solver,
    names: &Names,
) -> Sentence {
    let position = known.position;
    let [played, better] = [step.played, best].map(|one| Prospect::of(one, position.belief, solver.rules()));
    let first = match step.mistake {
        Some(mistake) => named(mistake, &played, known, solver, names),
        None if step.remark.verdict == Verdict::Costly => {
            let before = solver.rank(position)[0].win;
            sentence!(
                "reason.costly",
                before = percent(before, 0),
                after = percent(before - step.win_lost, 0)
            )
        }
        None if played.played.action == Action::Call && best.action == Action::Fly && played.dogs < 1.0 => {
            sentence!("reason.fair-bet", chance = percent(played.dogs, 0))
        }
        None => sentence!("reason.sound"),
    };
    let second = if step.mistake.is_some() || best.action != step.played.action {
        sentence!("reason.better", aim = aim(best, position, solver, names))
    } else {
        let calls_after = solver.rules().calls_to_win.get() - 1 - position.good_calls;
        contrast(&played, &better, calls_after, names)
            .or_else(|| likeness(&played, &better).filter(|_| step.remark.points.total() == 0))
            .unwrap_or_else(|| bare_numbers(step, best))
    };
    first.then(second)
}

fn named(
    mistake: Mistake,
    played: &Prospect,
    known: &Eliminations,
    solver: &Solver,
    names: &Names,
) -> Sentence {
    let target = played.played.state;
    let position = known.position;
    let villain = &names.villain;
    let state = target.abbreviation();
    let chance = percent(played.dogs, 0);
    match mistake {
        Mistake::RuledOutCall => {
            let why =
                known.clue(Dogs, target).map(|clue| deduction::reason(known, Dogs, target, clue, names));
            sentence!("reason.ruled-out", state = state, why = why.map_or(Value::from(""), Value::from))
        }
        Mistake::LongShot if position.spare_calls(solver.rules()) == 0 => {
            sentence!("reason.last-guess", chance = chance)
        }
        Mistake::LongShot => sentence!("reason.long-shot", state = state, chance = chance),
        Mistake::NeedlessRisk => {
            let ranked = solver.rank(position);
            let chosen = ranked.iter().find(|advice| advice.as_move() == played.played);
            let safe = chosen.and_then(|chosen| safe_flight(chosen, &ranked, position));
            let safe = safe.map_or("", |safe| safe.state.abbreviation());
            let chance = percent(played.jarnaby, 0);
            sentence!("reason.needless-risk", state = state, chance = chance, safe = safe, villain = villain)
        }
        Mistake::StartledDogs => sentence!("reason.startled", state = state),
        Mistake::MissedCall => sentence!("reason.missed-call"),
        Mistake::IdleFlight => sentence!("reason.idle", state = state),
    }
}

fn bare_numbers(step: &ReviewStep, best: Move) -> Sentence {
    let best = best.state.abbreviation();
    if step.win_lost > 0.0 {
        return sentence!("contrast.wins-more", best = best, chance = percent(step.win_lost, 1));
    }
    let hundredths = ((step.moves_lost * 100.0 + 0.5) as u32).max(1);
    let digits = format!("{}.{}{}", hundredths / 100, hundredths / 10 % 10, hundredths % 10);
    sentence!("contrast.quicker", best = best, moves = Value::Decimal(digits))
}
