//! `puzzles`.

use super::*;
use find_your_dogs::Game;

#[test]
fn json_has_a_hunt_in_progress_a_line() {
    let lines: Vec<Value> = run("puzzles --count 12 --seed a --json", &[])
        .out
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    assert_eq!(lines.len(), 12);
    for line in &lines {
        assert_eq!(line.as_object().unwrap().len(), 3);
        let legal =
            serde_json::to_value(Game::load(line["save"].as_str().unwrap()).unwrap().legal_moves()).unwrap();
        assert!(legal.as_array().unwrap().contains(&line["first"][0]), "{line}");
        assert!(line["moves"].as_u64() >= Some(2));
    }
}

/// A teacher's seed is a link to its puzzles, so they have to stay the same.
#[test]
fn a_seed_gives_the_puzzles_that_it_always_has() {
    let printed = run("puzzles --count 14 --seed week-3 --json", &[]).out;
    assert_eq!(printed, include_str!("../samples/puzzles-week-3.jsonl"));
}

#[test]
fn words_give_each_puzzles_link_and_answer() {
    let printed = run("puzzles --count 2", &[]).out;
    assert!(printed.starts_with("1. Make sure of a good call in 2 moves, on the classic map."), "{printed}");
    assert_eq!(printed.matches("&ask=sure-win&go\n   Begin  Fly to ").count(), 2);
}

#[test]
fn a_bad_count_or_another_setting_is_refused_with_its_cause() {
    for (flags, cause) in
        [("--count 0", "1..=1000"), ("--count 1001", "1..=1000"), ("--preset careful", "--seed")]
    {
        let refused = run(&format!("puzzles {flags}"), &[]);
        assert!(refused.out.is_empty() && refused.err.contains(cause), "{}", refused.err);
    }
}
