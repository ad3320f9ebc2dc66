//! Every hint and reason is true, by a slow model of the game and by the solver's own figures.

mod checks;
mod model;

use super::tab::Tab;
use super::*;
use checks::{is_true_aim, is_true_contrast, is_true_judgement};
use find_your_dogs::coach::{Difference, Reason};
use find_your_dogs::{Action, Count, Mistake, Preset, ReviewStep, Routes, Rules, Solver};
use model::Known;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use std::collections::BTreeSet;

/// The presets, and then each with another move limit or map.
fn rules_numbered(number: usize, dice: &mut Pcg32) -> Rules {
    let mut rules = [Preset::Classic, Preset::Careful, Preset::Deadline][number % 3].rules();
    if number >= 3 {
        rules.calls_to_win = Count::new(dice.random_range(1..=2)).unwrap();
        rules.daze_moves = Count::new(dice.random_range(1..=2)).unwrap();
        rules.move_limit = Count::new(dice.random_range(3..=7)).filter(|_| dice.random_bool(0.7));
    }
    while number >= 6 && rules.routes == Routes::default() {
        let pairs = State::all()
            .flat_map(|one| State::all().filter(move |&other| one < other).map(move |other| (one, other)));
        let chosen: Vec<_> = pairs.filter(|_| dice.random_bool(0.45)).collect();
        rules.routes = Routes::new(&chosen).unwrap_or_default();
    }
    rules
}

/// Such as "Bet" for `Bet { chance: 0.5, spare: 1 }`.
fn kind(claim: &impl std::fmt::Debug) -> String {
    format!("{claim:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// Plays a hunt with a share of random moves, checks all that the coach says of it, and counts its positions.
fn check_hunt(
    settings: Settings,
    solver: &mut Solver,
    dice: &mut Pcg32,
    kinds: &mut BTreeSet<String>,
) -> usize {
    let mut game = Game::new(settings);
    let mut known = Known::at_start(&game.turn(), game.settings().rules);
    let mut positions = Vec::new();
    let slips = dice.random_range(0.2..0.9);
    while positions.len() < 14 {
        let advice = game.advice(solver).unwrap();
        assert_eq!(known.can_be_won(), !advice.is_empty(), "{}", game.save());
        let Some(hint) = game.hint(solver).unwrap() else { break };
        assert!(is_true_aim(&hint.aim, &known), "{}: {}", game.save(), hint.reason);
        kinds.insert(kind(&hint.aim.gain));
        let played = if dice.random_bool(slips) { advice.choose(dice).unwrap() } else { &advice[0] };
        let turn = game.play(played.as_move()).unwrap();
        positions.push((known.clone(), advice));
        if turn.reveal.is_some() {
            break;
        }
        known = known.after(&turn);
    }
    _ = game.quit();
    for (step, (known, advice)) in game.review(solver).unwrap().steps.iter().zip(&positions) {
        let is_true = match step.remark.claims.clone().unwrap() {
            Reason::Best(aim) => aim.state == step.played.state && is_true_aim(&aim, known),
            Reason::Better(judgement, aim) => {
                kinds.insert(kind(&judgement));
                is_true_judgement(judgement, step.played, known, advice)
                    && aim.state == advice[0].state
                    && is_true_aim(&aim, known)
            }
            Reason::Compared(judgement, contrast) => {
                kinds.insert(match contrast.difference {
                    Difference::Edge(edge, _) => kind(&edge),
                    other => kind(&other),
                });
                is_true_judgement(judgement, step.played, known, advice)
                    && is_true_contrast(contrast, step.played, known, advice)
            }
        };
        assert!(is_true, "{} at {:?}: {:?}", game.save(), step.played, step.remark.claims);
    }
    positions.len()
}

/// `CLAIMS=100000 cargo test --test rules claims -- --nocapture` checks more positions, under more rules.
#[test]
fn every_claim_is_true() {
    let wanted: usize = std::env::var("CLAIMS").map_or(4000, |count| count.parse().unwrap());
    let mut dice = Pcg32::seed_from_u64(25);
    let mut kinds = BTreeSet::new();
    let mut positions = 0;
    let mut number = 0;
    while positions < wanted {
        let rules = rules_numbered(number, &mut dice);
        let mut solver = Solver::new(rules);
        for hunt in 0..if solver.best_play().is_ok() { 80 } else { 0 } {
            let mut settings = settings(format!("{number}-{hunt}"));
            settings.rules = rules;
            positions += check_hunt(settings, &mut solver, &mut dice, &mut kinds);
        }
        number += 1;
    }
    println!(
        "{positions} positions under {number} sets of rules, with {} kinds of claim: {kinds:?}",
        kinds.len()
    );
    assert!(number > 6 && kinds.len() >= 30, "{kinds:?}");
}

fn played(query: &str, moves: &str) -> Game {
    let mut game = setup(query).deal().unwrap();
    play(&mut game, &moves.replace(' ', ","));
    game
}

fn reviewed(query: &str, moves: &str) -> Vec<ReviewStep> {
    let mut game = played(query, moves);
    _ = game.quit();
    game.review(&mut Solver::new(game.settings().rules)).unwrap().steps
}

#[test]
fn a_wrong_call_is_not_spare_when_a_miss_leaves_too_few_moves() {
    let mut game = played("seed=z154&preset=deadline", "f3 f1 f3 f2 c1");
    let reason = game.hint(&mut Solver::new(game.settings().rules)).unwrap().unwrap().reason;
    assert!(reason.contains("risks the hunt"), "{reason}");
}

#[test]
fn no_move_is_blamed_for_what_the_best_move_does_too() {
    let mistakes = |query, moves| reviewed(query, moves).iter().map(|step| step.mistake).collect::<Vec<_>>();
    assert_eq!(mistakes("seed=z205&preset=deadline", "f5 f6 c8 f2 f6 c5 c7 c5")[7], None);
    assert_eq!(mistakes("seed=z313&preset=deadline", "f5 f4")[1], None);
    for step in reviewed("seed=z426", "c4 f6 c7 f7 f6 f5") {
        let best = step.best.unwrap();
        let is_best_risky =
            best.action == Action::Fly && step.odds[usize::from(best.state.number()) - 1].jarnaby > 0.0;
        assert!(!is_best_risky || step.mistake != Some(Mistake::NeedlessRisk), "{step:?}");
    }
}

#[test]
fn a_hunt_that_cannot_be_won_gives_no_tip_on_winning_and_no_other_hunt_says_so() {
    let mut dice = Pcg32::seed_from_u64(1);
    let mut hopeless = 0;
    for seed in 0..60 {
        let mut tab = Tab::new(&format!("seed={seed}&preset=deadline&move-limit=5&autostart"));
        while tab.screen() == "hunt" {
            let advice = tab.game().clone().advice(solvers().borrow_mut().for_rules(tab.view.rules)).unwrap();
            assert_eq!(
                tab.view.tip.as_ref().unwrap().text.key() == "tip.hopeless",
                advice.is_empty(),
                "{}",
                tab.save()
            );
            hopeless += usize::from(advice.is_empty());
            tab.make(*tab.game().legal_moves().choose(&mut dice).unwrap());
        }
    }
    assert!(hopeless > 20);
}
