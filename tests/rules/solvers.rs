//! Sharing solvers by their rules.

use find_your_dogs::coach::{Solvers, percent};
use find_your_dogs::{Count, Preset, Progress, Rules};

fn limited(moves: u8) -> Rules {
    let mut rules = super::setup("calls-to-win=5&calls-to-lose=5&daze-moves=3").settings.rules;
    rules.move_limit = Count::new(moves);
    rules
}

#[test]
fn the_presets_are_solved_once_and_kept_until_larger_rules_need_the_room() {
    let presets = [Preset::Classic, Preset::Careful, Preset::Deadline].map(Preset::rules);
    let mut solvers = Solvers::default();
    presets.iter().for_each(|&rules| _ = solvers.for_rules(rules).best_play());
    solvers.for_rules(limited(20)).best_play().unwrap();
    assert_eq!(presets.map(|rules| solvers.for_rules(rules).work()), [Progress::Ready; 3]);

    solvers.for_rules(limited(1));
    assert_eq!(presets.map(|rules| solvers.for_rules(rules).work()), [Progress::Ready; 3]);
    assert_eq!(solvers.for_rules(limited(20)).work(), Progress::Working);
}

#[test]
fn two_large_solvers_that_take_turns_both_finish() {
    let mut solvers = Solvers::default();
    let mut work = || [20, 21].map(|moves| solvers.for_rules(limited(moves)).work());
    assert!((0..40_000).any(|_| work() == [Progress::Ready; 2]));
}

#[test]
fn a_percentage_never_rounds_to_a_certainty() {
    let chances = [0.0, 1e-12, 1e-4, 1.0 / 3.0, 0.9999, 1.0 - 1e-12, 1.0];
    assert_eq!(
        chances.map(|chance| percent(chance, 0).to_string()),
        ["0%", "0%", "1%", "33%", "99%", "100%", "100%"]
    );
    assert_eq!(
        chances.map(|chance| percent(chance, 1).to_string()),
        ["0.0%", "0.0%", "0.1%", "33.3%", "99.9%", "100.0%", "100.0%"]
    );
}
