//! The score: fair to sound play, hard on guessing, and blind to luck.

use super::players::{EVENS, Player, SURE};
use super::*;
use find_your_dogs::coach::{Solvers, Verdict};
use find_your_dogs::progress::{Attempts, RecentScores};
use find_your_dogs::{Mistake, Phase, Preset, Solver};

fn mean_score(games: impl Iterator<Item = Game>, solver: &mut Solver) -> f64 {
    let scores: Vec<f64> = games.map(|game| game.brief_review(solver).unwrap().score.into()).collect();
    scores.iter().sum::<f64>() / scores.len() as f64
}

/// With `--nocapture`, it prints the table in `docs/coach.md`.
#[test]
fn model_players_score_as_they_deserve() {
    for (preset, evens) in [(Preset::Classic, 85.0..100.0), (Preset::Careful, 0.0..55.0)] {
        let mut solver = Solver::new(preset.rules());
        for (player, deserved) in [
            (SURE, 88.0..100.0),
            (EVENS, evens),
            (Player::BarkCaller, 0.0..20.0),
            (Player::Random, 0.0..20.0),
        ] {
            let mean = mean_score(player.hunts(preset, 1000), &mut solver);
            println!("{preset:?}, {player:?}: {mean:.1}");
            assert!(deserved.contains(&mean), "{preset:?}, {player:?}: {mean}");
        }
        let wins =
            Player::BarkCaller.hunts(preset, 1000).filter(|game| game.turn().status.phase == Phase::Won);
        let mean = mean_score(wins, &mut solver);
        println!("{preset:?}, the bark-caller's wins: {mean:.1}");
        assert!(mean <= 55.0);
    }
}

#[test]
fn every_point_lost_belongs_to_a_move_that_was_short_of_best() {
    for preset in [Preset::Classic, Preset::Deadline] {
        let mut solver = Solver::new(preset.rules());
        for game in [EVENS, Player::Random].iter().flat_map(|player| player.hunts(preset, 200)) {
            let review = game.brief_review(&mut solver).unwrap();
            let lost = review.steps.iter().map(|step| step.remark.points.total());
            assert_eq!(lost.sum::<u8>(), 100 - review.score);
            let mut free = review.steps.iter().filter(|step| step.win_lost + step.moves_lost == 0.0);
            assert!(free.all(|step| step.remark.points.total() == 0 && step.mistake.is_none()));
        }
    }
}

#[test]
fn a_guess_costs_the_same_whether_or_not_it_comes_off() {
    let mut solver = Solver::new(Preset::Careful.rules());
    let [lucky, unlucky] = ["1,2,6", "1,3,6"].map(|start| {
        let mut settings = starting("test", start);
        settings.rules = Preset::Careful.rules();
        let mut game = Game::new(settings);
        play(&mut game, "call 2");
        game.play_out(&mut solver).unwrap();
        (game.turn().status.phase, game.review(&mut solver).unwrap().score)
    });
    assert_eq!([lucky, unlucky], [(Phase::Won, 10), (Phase::Deported, 10)]);
}

#[test]
fn quitting_scores_nothing_and_stalling_loses_a_point_a_move() {
    let mut solver = Solver::new(Preset::Classic.rules());
    let mut scored = |moves: &str, quits: bool| {
        let mut game = game("1,5,6");
        play(&mut game, moves);
        if quits {
            _ = game.quit()
        } else {
            game.play_out(&mut solver).unwrap()
        }
        game.review(&mut solver).unwrap().score
    };
    assert_eq!(scored("fly 4, call 5", true), 0);
    assert_eq!(scored("fly 4", false) - scored(&format!("fly 4{}", ", fly 1, fly 4".repeat(10)), false), 20);
}

#[test]
fn calling_only_when_sure_is_never_a_mistake() {
    let mut solver = Solver::new(Preset::Classic.rules());
    for game in SURE.hunts(Preset::Classic, 300) {
        for step in game.brief_review(&mut solver).unwrap().steps {
            assert!(step.mistake.is_none_or(|mistake| mistake == Mistake::IdleFlight), "{step:?}");
            assert_eq!(
                (step.remark.points.mistake, step.remark.verdict == Verdict::Mistake),
                (0, step.mistake.is_some())
            );
        }
    }
}

#[test]
fn form_shows_the_trend_of_the_last_twenty_and_their_commonest_mistake() {
    let mut attempts = Vec::new();
    let mut solvers = Solvers::default();
    let form = RecentScores::of(Attempts(&attempts, &Default::default()), &mut solvers);
    assert_eq!((form.scores.len(), form.trend, form.commonest), (0, None, None));

    Player::BarkCaller
        .hunts(Preset::Classic, 30)
        .for_each(|game| attempts = Attempts(&attempts, &Default::default()).with(&game).unwrap());
    for seed in 30..40 {
        let mut game = Game::new(settings(seed));
        game.play_out(solvers.for_rules(Preset::Classic.rules())).unwrap();
        attempts = Attempts(&attempts, &Default::default()).with(&game).unwrap();
    }
    let RecentScores { scores, trend, commonest } =
        RecentScores::of(Attempts(&attempts, &Default::default()), &mut solvers);
    assert_eq!((scores.len(), &scores[10..]), (20, &[100; 10][..]));
    assert!(
        matches!((trend, commonest), (Some([0..30, 100]), Some((Mistake::RuledOutCall, 5..)))),
        "{commonest:?}"
    );
}
