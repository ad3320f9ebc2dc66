//! Why a state is ruled out: it agrees with the odds, and each sentence is true of the turn that it names.

use super::properties::{any_moves, any_settings, stages};
use super::*;
use find_your_dogs::{Action, Coach, Event, Odds, RuledOut, Solver};
use proptest::prelude::*;

/// Reads a sentence as a player would, and checks it against the log and the odds of that turn.
fn is_true(ruled_out: &RuledOut, of_dogs: bool, state: State, log: &[Turn], odds_then: &[Odds]) -> bool {
    let index = usize::from(ruled_out.turn);
    let code = state.abbreviation();
    let turn = &log[index];
    let ran = |dogs: bool, turn: &Turn| match turn.event {
        Event::GoodCall | Event::StartledDogs => dogs,
        event => event == Event::MetJarnaby && !dogs,
    };
    let when = if index == 0 { "at the start".into() } else { format!("move {index}") };
    let here = turn.history.last().copied().unwrap_or_else(|| senses(&log[0]).location);
    let target = |action| turn.played == Some(Move { action, state });
    let (sound, who) = if of_dogs { ("barking", "the dogs were") } else { ("music", "V was") };
    let heard = turn
        .status
        .senses
        .map(|it| (if of_dogs { it.barking } else { it.music }, it.connections.contains(state)));
    let place = here.abbreviation();
    let there = odds_then[usize::from(state.number()) - 1];

    let claims = [
        (
            format!("you were in {code} ({when}), and {who} not."),
            here == state && !(target(Action::Fly) && ran(of_dogs, turn)),
        ),
        (
            format!("no {sound} in {place} ({when}), and {code} is one flight from {place}."),
            heard == Some((false, true)),
        ),
        (
            format!("{sound} in {place} ({when}), and {code} is not one flight from {place}."),
            heard == Some((true, false)),
        ),
        (
            format!("you called into {code} ({when}), and the dogs were not there."),
            of_dogs && target(Action::Call) && turn.event == Event::WrongCall,
        ),
        (
            format!("the dogs answered from {code} ({when}), and they are never with V."),
            !of_dogs && target(Action::Call) && turn.event == Event::GoodCall,
        ),
        (
            format!("the dogs ran away from {code} ({when})."),
            of_dogs && ran(true, turn) && turn.played.unwrap().state == state,
        ),
        (format!("V left {code} ({when})."), !of_dogs && ran(false, turn) && target(Action::Fly)),
        (
            format!("V could only be in {code} ({when}), and is never with the dogs."),
            of_dogs && there.jarnaby == 1.0,
        ),
        (
            format!("the dogs could only be in {code} ({when}), and are never with V."),
            !of_dogs && there.dogs == 1.0,
        ),
    ];
    let has_run_since = |dogs| log[index + 1..].iter().any(|later| ran(dogs, later));
    let tail = match (has_run_since(!of_dogs), of_dogs) {
        (false, _) => "",
        (true, true) => " Only V has moved since.",
        (true, false) => " Only the dogs have moved since.",
    };
    let is_said = |claim: &String| ruled_out.reason.eq_ignore_ascii_case(&format!("{claim}{tail}"));
    !has_run_since(of_dogs) && claims.iter().any(|(claim, holds)| *holds && is_said(claim))
}

proptest! {
    #![proptest_config(crate::seeded::cases(400))]

    #[test]
    fn deductions_agree_with_the_odds_and_are_true(mut settings in any_settings(), moves in any_moves()) {
        settings.coach = Coach::Always;
        settings.names.villain = "V".parse().unwrap();
        let mut odds_by_turn = Vec::new();
        for mut game in stages(settings, &moves) {
            let log = game.log();
            let odds = game.odds().unwrap();
            odds_by_turn.truncate(log.len() - 1);
            odds_by_turn.push(odds.clone());
            for (deduction, odds) in game.deductions().unwrap().iter().zip(odds) {
                for (of_dogs, found, chance) in [(true, &deduction.dogs, odds.dogs), (false, &deduction.jarnaby, odds.jarnaby)] {
                    prop_assert_eq!(found.is_none(), chance > 0.0);
                    if let Some(found) = found.as_ref().filter(|_| game.turn().reveal.is_none()) {
                        let then = &odds_by_turn[usize::from(found.turn)];
                        prop_assert!(is_true(found, of_dogs, odds.state, &log, then), "{found:?} of {}", game.save());
                    }
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(12))]

    #[test]
    fn any_map_gets_hints_and_reasons(mut settings in any_settings(), moves in any_moves()) {
        settings.coach = Coach::Always;
        settings.rules.calls_to_win = "2".parse().unwrap();
        settings.rules.move_limit = settings.rules.move_limit.filter(|limit| limit.get() < 8);
        let mut solver = Solver::new(settings.rules);
        prop_assume!(solver.best_play().is_ok());
        for mut game in stages(settings, &moves) {
            if let Some(hint) = game.hint(&mut solver).unwrap() {
                prop_assert!(hint.reason.contains(hint.state.abbreviation()) && !hint.reason.contains("(0%)"), "{}", hint.reason);
            }
            _ = game.quit();
            prop_assert!(game.review(&mut solver).unwrap().steps.iter().all(|step| step.remark.text.as_ref().unwrap().to_string().ends_with('.')));
        }
    }
}

#[test]
fn a_clue_about_jarnaby_outlasts_the_dogs_running_off() {
    let mut game = game("1,5,6");
    play(&mut game, "fly 4, call 5");
    let [north, east] = [1, 4].map(|index| game.deductions().unwrap().remove(index));
    let stale = north.jarnaby.unwrap();
    assert_eq!(
        stale.reason,
        "No music in WA (at the start), and NT is one flight from WA. Only the dogs have moved since."
    );
    assert_eq!((stale.turn, east.dogs.unwrap().turn), (0, 2));
}

#[test]
fn after_the_end_only_the_truth_is_left_and_the_review_can_look_back() {
    let mut settings = starting("test", "1,5,6");
    settings.coach = Coach::After;
    let mut game = Game::new(settings);
    play(&mut game, "fly 4");
    game.quit().unwrap();
    let last = game.deductions().unwrap().remove(0).dogs.unwrap();
    assert_eq!((last.turn, last.reason.as_str()), (2, "The hunt ended with the dogs in NSW."));
    let [then, later] = [0, 1].map(|moves| game.why(state("VIC"), moves).unwrap()[0].text.to_string());
    assert_eq!(then, "The dogs could be in VIC: the chance is 33%.");
    assert_eq!(later, "Barking in QLD (move 1), and VIC is not one flight from QLD.");
}
