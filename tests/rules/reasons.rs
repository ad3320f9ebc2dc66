//! Hints, and the review's reasons.

use super::players::{EVENS, Player, SURE};
use super::*;
use find_your_dogs::coach::{Verdict, percent};
use find_your_dogs::{Action, Grade, Mistake, Preset, ReviewStep, Solver};

/// The review of the last of some moves, in a classic hunt.
fn last_step(start: &str, moves: &str, solver: &mut Solver) -> ReviewStep {
    let mut game = game(start);
    play(&mut game, moves);
    _ = game.quit();
    game.review(solver).unwrap().steps.pop().unwrap()
}

#[test]
fn each_real_mistake_has_its_name_and_its_reason() {
    let mut solver = Solver::new(Preset::Classic.rules());
    for (start, moves, name, reason) in [
        (
            "1,5,6",
            "call 3",
            "ruled-out-call",
            "No barking in WA (at the start), and SA is one flight from WA.",
        ),
        ("1,2,6", "call 3, call 4, call 2", "long-shot", "You bet the whole hunt on a guess (50%)"),
        ("1,6,5", "fly 3, fly 7", "needless-risk", "was 50% in VIC, and none in NT."),
        ("1,5,6", "fly 4, fly 5", "startled-dogs", "You knew that the dogs were in NSW"),
        ("1,5,6", "fly 4, fly 2", "missed-call", "Calling into NSW can't miss"),
        ("1,6,5", "fly 4, fly 1", "idle-flight", "There was nothing new to hear in WA."),
    ] {
        let step = serde_json::to_value(last_step(start, moves, &mut solver)).unwrap();
        assert!(
            step["mistake"] == name && step["reason"].as_str().unwrap().contains(reason),
            "{name}: {step}"
        );
    }
}

#[test]
fn a_sound_move_reads_as_sound_and_a_gamble_is_explained() {
    let mut solver = Solver::new(Preset::Classic.rules());
    let step = last_step("1,5,6", "fly 3, fly 7", &mut solver);
    assert_eq!((step.grade, step.mistake, step.remark.verdict), (Some(Grade::Slow), None, Verdict::Sound));
    let reason = step.reason.unwrap();
    assert!(reason.starts_with("A sound move") && reason.contains("2 wrong calls to spare"), "{reason}");
}

#[test]
fn a_long_shot_that_all_but_ties_with_the_best_move_is_no_mistake() {
    let game = Game::load("fyd1-QABzMTAzABMGFRcVGFh2Ow").unwrap();
    let steps = game.review(&mut Solver::new(Preset::Classic.rules())).unwrap().steps;
    assert_eq!([3, 4].map(|index| steps[index].remark.verdict), [Verdict::Sound, Verdict::Best]);
}

/// With `--nocapture`, it prints the shares in `docs/coach.md`.
#[test]
fn every_move_short_of_best_has_a_true_reason_and_few_are_bare_numbers() {
    for preset in [Preset::Classic, Preset::Careful, Preset::Deadline] {
        let mut solver = Solver::new(preset.rules());
        let games = [SURE, EVENS, Player::BarkCaller, Player::Random].map(|player| player.hunts(preset, 250));
        let steps: Vec<_> =
            games.into_iter().flatten().flat_map(|game| game.review(&mut solver).unwrap().steps).collect();
        steps.iter().for_each(check_reason);
        let reasons: Vec<_> = steps.iter().filter_map(|step| step.reason.as_ref()).collect();
        let share =
            |words| reasons.iter().filter(|it| it.contains(words)).count() as f64 / reasons.len() as f64;
        let [bare, alike] = ["By the coach's count", "too small to cost"].map(share);
        println!(
            "{preset:?}: of {}, {} bare and {} alike",
            reasons.len(),
            percent(bare, 1),
            percent(alike, 1)
        );
        assert!(bare < 0.05);
    }
}

fn check_reason(step: &ReviewStep) {
    assert_eq!(step.reason.is_some(), matches!(step.grade, Some(Grade::Slow | Grade::Risky)));
    let Some(best) = step.best else { return };
    let text = step.remark.text.as_ref().unwrap().to_string();
    let better = if step.reason.is_some() { best } else { step.played };
    let [played, there] = [step.played, better].map(|one| step.odds[usize::from(one.state.number()) - 1]);
    assert!(text.contains(better.state.abbreviation()), "{step:?}");
    assert_eq!(
        step.mistake == Some(Mistake::RuledOutCall),
        step.played.action == Action::Call && played.dogs == 0.0 && step.reason.is_some()
    );
    if better.action == Action::Call && (text.contains("can't miss") || text.contains("guess that pays")) {
        assert!(
            if there.dogs == 1.0 {
                text.contains("can't miss")
            } else {
                there.dogs > 0.0 && text.contains(&percent(there.dogs, 0).to_string())
            },
            "{step:?}"
        );
    }
    if step.mistake == Some(Mistake::NeedlessRisk) {
        let safe: State = text.split_once("none in ").unwrap().1.split_once('.').unwrap().0.parse().unwrap();
        assert!(played.jarnaby > 0.0 && step.odds[usize::from(safe.number()) - 1].jarnaby == 0.0, "{step:?}");
    }
}

#[test]
fn a_hint_gives_a_clue_and_then_the_places_before_its_move() {
    let mut game = game("1,5,6");
    let mut solver = Solver::new(Preset::Classic.rules());
    play(&mut game, "fly 4");
    let hint = game.hint(&mut solver).unwrap().unwrap();
    assert_eq!(
        hint.steps[0].text.to_string(),
        "There was no barking in WA (at the start). Which states does that rule out?"
    );
    assert_eq!(
        hint.steps[1].text.to_string(),
        "The dogs can only be in NSW. Jarnaby Boyce can only be in ACT or VIC."
    );
    assert_eq!(
        [0, 1].map(|step| hint.steps[step].states.iter().collect::<Vec<_>>()),
        [[state("WA")], [state("NSW")]]
    );
}

/// What a hint says that a flight will settle, it does.
#[test]
fn a_hints_promise_is_kept() {
    let mut solver = Solver::new(Preset::Careful.rules());
    let mut kept = 0;
    for seed in 0..300 {
        let mut settings = settings(seed);
        settings.rules = Preset::Careful.rules();
        let mut game = Game::new(settings);
        while let Some(hint) = game.hint(&mut solver).unwrap() {
            assert!(!hint.reason.contains("guess"), "careful play never guesses: {}", hint.reason);
            let turn = game.play(Move { action: hint.action, state: hint.state }).unwrap();
            if hint.reason.starts_with("From") && turn.event == find_your_dogs::Event::Flew {
                assert!(game.odds().unwrap().iter().any(|odds| odds.dogs == 1.0));
                kept += 1;
            }
        }
    }
    assert!(kept > 100);
}
