//! The coach, checked against independent figures and against the real engine.

use super::*;
use find_your_dogs::{Action, Coach, CoachError, Grade, Phase, Preset, Progress, Rules, Solver};
use std::collections::HashMap;

fn own_map() -> Rules {
    let mut rules = Preset::Careful.rules();
    rules.routes = "1-2,2-3,3-4,4-5,5-6,6-7,7-8,8-1,1-5,2-7".parse().unwrap();
    rules.calls_to_win = "2".parse().unwrap();
    rules.daze_moves = "3".parse().unwrap();
    rules
}

fn under(rules: Rules, mut settings: Settings) -> Game {
    settings.rules = rules;
    Game::new(settings)
}

/// Follows the coach to the end. Where it has no advice, the hunt is lost anyway.
fn follow_coach(game: &mut Game, solver: &mut Solver) {
    while let Some(best) = game.advice(solver).unwrap().first() {
        game.play(best.as_move()).unwrap();
    }
}

fn classic() -> Solver {
    Solver::new(Preset::Classic.rules())
}

/// The figures come from a separate solver.
#[test]
fn best_play_matches_the_known_figures() {
    for (preset, positions, win, moves) in [
        (Preset::Classic, 51_404, 503.0 / 504.0, Some(8.181631)),
        (Preset::Careful, 11_074, 0.984126984, Some(9.244496)),
        (Preset::Deadline, 51_404, 0.711222443, None),
    ] {
        let best = Solver::new(preset.rules()).best_play().unwrap();
        assert_eq!(best.positions, positions);
        assert!((best.win - win).abs() < 1e-9, "{best:?}");
        assert!(moves.is_none_or(|moves: f64| (best.expected_moves - moves).abs() < 1e-6), "{best:?}");
    }
}

#[test]
fn the_coach_wins_and_takes_as_long_as_it_predicts() {
    for rules in [Preset::Classic.rules(), Preset::Careful.rules(), Preset::Deadline.rules(), own_map()] {
        let mut solver = Solver::new(rules);
        let hunts = 10_000;
        let predicted = solver.best_play().unwrap();
        let mut wins = Vec::new();
        let mut lengths = Vec::new();
        for seed in 0..hunts {
            let mut game = under(rules, settings(seed));
            follow_coach(&mut game, &mut solver);
            let ending = game.turn().status;
            let _ = game.quit();
            let review = game.brief_review(&mut solver).unwrap();
            assert!(review.steps.iter().all(|step| step.grade == Some(Grade::Best)));
            assert_eq!(
                (review.score, review.accuracy, review.par_won),
                (100, 100, ending.phase == Phase::Won)
            );
            assert!(review.par == ending.moves || ending.phase == Phase::Playing);
            wins.push(f64::from(review.par_won));
            lengths.push(f64::from(review.par));
        }
        for (sample, expected) in [(wins, predicted.win), (lengths, predicted.expected_moves)] {
            let mean = sample.iter().sum::<f64>() / f64::from(hunts);
            let error =
                sample.iter().map(|value| (value - mean).powi(2)).sum::<f64>().sqrt() / f64::from(hunts);
            assert!((mean - expected).abs() < 4.0 * error, "{mean} ± {error}, not {expected}, for {rules:?}");
        }
    }
}

#[test]
fn the_odds_agree_with_how_often_things_happen() {
    let mut seen: HashMap<_, (_, Vec<Reveal>)> = HashMap::new();
    for seed in 0..100_000 {
        let mut game = Game::new(settings(seed));
        if senses(&game.turn()).location == state("1") {
            play(&mut game, "fly 2, call 3");
            let told: Vec<_> = game.log().iter().map(|turn| (turn.event, turn.status)).collect();
            let odds = game.odds().unwrap();
            seen.entry(told).or_insert((odds, Vec::new())).1.push(peek(&game).1);
        }
    }
    seen.retain(|_, (_, truths)| truths.len() > 150);
    assert!(seen.len() > 15 && seen.keys().any(|told| told[1].1.daze_left > 0), "{}", seen.len());
    for (odds, truths) in seen.values() {
        for odds in odds {
            let dogs = truths.iter().filter(|truth| truth.dogs == odds.state).count();
            let jarnaby = truths.iter().filter(|truth| truth.jarnaby == odds.state).count();
            for (count, chance) in [(dogs, odds.dogs), (jarnaby, odds.jarnaby)] {
                let hunts = truths.len() as f64;
                assert!(
                    (count as f64 - hunts * chance).abs() <= 4.0 * (hunts * chance * (1.0 - chance)).sqrt()
                );
            }
        }
    }
}

#[test]
fn a_hint_is_the_first_advice_with_its_numbers() {
    let mut game = game("1,5,6");
    let mut solver = classic();
    let advice = game.advice(&mut solver).unwrap();
    assert_eq!(advice.len(), 8);
    assert!(advice.windows(2).all(|pair| pair[0].win > pair[1].win - 1e-9));
    let hint = game.hint(&mut solver).unwrap().unwrap();
    assert_eq!((hint.action, hint.state), (advice[0].action, advice[0].state));
    assert!(hint.reason.contains("from 3 possible states to at most"), "{}", hint.reason);

    play(&mut game, "fly 4");
    let reason = game.hint(&mut solver).unwrap().unwrap().reason;
    assert_eq!(reason, "Calling into NSW can't miss: the dogs can be nowhere else.");
}

#[test]
fn a_hint_owns_up_to_the_risk_in_its_flight() {
    let mut solver = classic();
    let mut risky = 0;
    for seed in 0..300 {
        let mut game = Game::new(settings(seed));
        let hint = game.hint(&mut solver).unwrap().unwrap();
        let there = game.odds().unwrap()[usize::from(hint.state.number()) - 1];
        if hint.reason.contains("narrows") {
            assert_eq!(
                hint.reason.contains("landing on someone"),
                there.dogs + there.jarnaby > 0.0,
                "{}",
                hint.reason
            );
            risky += u32::from(there.jarnaby > 0.0);
        }
    }
    assert!(risky > 0);
}

#[test]
fn the_coach_takes_no_notice_of_a_fixed_start() {
    let mut solver = classic();
    let mut told = |start| (game(start).odds().unwrap(), game(start).advice(&mut solver).unwrap());
    assert_eq!(told("1,5,6"), told("1,7,5"));
}

#[test]
fn help_marks_a_hunt_as_assisted_in_its_save_too() {
    let mut solver = classic();
    let helps: [fn(&mut Game, &mut Solver) -> bool; 5] = [
        |_, _| false,
        |game, _| game.odds().is_ok(),
        |game, _| game.deductions().is_ok(),
        |game, solver| game.advice(solver).is_ok(),
        |game, solver| game.hint(solver).is_ok(),
    ];
    for help in helps {
        let mut game = game("1,5,6");
        let helped = help(&mut game, &mut solver);
        game.quit().unwrap();
        game.odds().unwrap();
        assert_eq!(Game::load(&game.save()).unwrap().review(&mut solver).unwrap().assisted, helped);
        game.play_again();
        game.quit().unwrap();
        assert!(!game.review(&mut solver).unwrap().assisted);
    }
}

#[test]
fn the_coach_can_be_kept_for_afterwards() {
    let mut settings = starting("test", "1,5,6");
    let mut solver = classic();
    settings.coach = Coach::After;
    let mut game = Game::new(settings);
    assert_eq!(game.odds(), Err(CoachError::Off));
    assert_eq!(game.deductions(), Err(CoachError::Off));
    assert_eq!(game.why(state("3"), 0), Err(CoachError::Off));
    assert_eq!(game.advice(&mut solver), Err(CoachError::Off));
    assert_eq!(game.review(&mut solver), Err(CoachError::NotOver));
    assert_eq!(game.rewind(0), Err(CoachError::NotOver));
    game.quit().unwrap();
    assert!(!game.review(&mut solver).unwrap().assisted);
    assert_eq!(game.review(&mut Solver::new(own_map())), Err(CoachError::OtherRules));
}

#[test]
fn luck_changes_no_grade() {
    let mut rules = Preset::Careful.rules();
    rules.calls_to_win = "1".parse().unwrap();
    let mut solver = Solver::new(rules);
    let [lucky, unlucky] = ["1,2,6", "1,3,6"].map(|start| {
        let mut game = under(rules, starting("test", start));
        (play(&mut game, "call 2").status.phase, game.review(&mut solver).unwrap())
    });
    assert_eq!((lucky.0, unlucky.0), (Phase::Won, Phase::Deported));
    assert_eq!(
        (lucky.1.accuracy, lucky.1.steps[0].win_lost),
        (unlucky.1.accuracy, unlucky.1.steps[0].win_lost)
    );
    assert!(lucky.1.steps[0].grade == Some(Grade::Risky) && lucky.1.accuracy < 20);
    assert_eq!((lucky.1.steps[0].truth.dogs, unlucky.1.steps[0].truth.dogs), (state("2"), state("3")));
}

#[test]
fn quitting_and_stalling_score_badly() {
    let mut solver = classic();
    let mut quitter = game("1,5,6");
    play(&mut quitter, "fly 4, call 5");
    quitter.quit().unwrap();
    assert_eq!(quitter.review(&mut solver).unwrap().accuracy, 0);

    let mut staller = game("1,5,6");
    play(&mut staller, &["fly 4, fly 1"; 10].join(","));
    follow_coach(&mut staller, &mut solver);
    let review = staller.review(&mut solver).unwrap();
    assert_eq!((staller.turn().status.phase, review.steps[1].grade), (Phase::Won, Some(Grade::Slow)));
    assert!((review.steps[1].moves_lost - 2.0).abs() < 1.0 && review.accuracy < 35, "{}", review.accuracy);
}

#[test]
fn a_hopeless_position_is_neither_advised_nor_graded() {
    let mut solver = Solver::new(Preset::Deadline.rules());
    let mut game = under(Preset::Deadline.rules(), starting("test", "1,5,6"));
    play(&mut game, &["fly 2, fly 1"; 3].join(","));
    assert_eq!((game.advice(&mut solver), game.hint(&mut solver)), (Ok(Vec::new()), Ok(None)));
    play(&mut game, "fly 2, fly 1");
    let review = game.review(&mut solver).unwrap();
    assert_eq!((review.steps[7].best, review.steps[7].grade, review.steps[7].moves_lost), (None, None, 0.0));
    assert!(review.steps[0].grade.is_some() && review.accuracy < 25, "{}", review.accuracy);
}

#[test]
fn rewinding_resumes_the_same_hunt_as_assisted() {
    let mut game = game("1,5,6");
    let mut solver = classic();
    let earlier = play(&mut game, "fly 4, call 5");
    let later = play(&mut game, "fly 8");
    game.quit().unwrap();
    assert_eq!(game.rewind(2), Ok(earlier));
    assert_eq!(play(&mut game, "fly 8"), later);
    game.quit().unwrap();
    assert!(game.review(&mut solver).unwrap().assisted);
}

#[test]
fn settings_that_are_too_large_still_play_and_give_odds() {
    let rules = setup(TOO_LARGE).settings.rules;
    let mut game = under(rules, starting("test", "1,5,6"));
    let mut solver = Solver::new(rules);
    assert_eq!(solver.work(), Progress::Working);
    assert_eq!(game.advice(&mut solver), Err(CoachError::TooLarge));
    assert_eq!(solver.work(), Progress::TooLarge);
    game.play(Move { action: Action::Fly, state: state("4") }).unwrap();
    assert_eq!(game.odds().unwrap()[4].dogs, 1.0);
}
