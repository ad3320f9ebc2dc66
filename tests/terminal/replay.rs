//! `replay`. `tests/browser/terminal.spec.js` passes hunts to and from the page.

use super::*;
use find_your_dogs::Game;

fn lost_hunt() -> String {
    typing(HUNT, "y\nf 4\nc 2\nc 5\nq\n").save().into()
}

#[test]
fn every_sample_save_replays_as_one_turn_a_line() {
    for sample in include_str!("../samples/saves-v1.jsonl").lines() {
        let sample: Value = serde_json::from_str(sample).unwrap();
        let code = sample["save"].as_str().unwrap();
        let log = Game::load(code).unwrap().log();
        let lines: String = log.iter().map(|turn| serde_json::to_string(turn).unwrap() + "\n").collect();
        assert_eq!(run("replay --json", &[code]).out, lines);
    }
}

#[test]
fn tells_each_move_with_its_verdict_and_reason() {
    let run = run("replay --trace", &[&lost_hunt()]);
    let parts = [
        "Seed a",
        "1. Fly to QLD",
        "2. Call into NT",
        "Ruled-out call: 3",
        "No barking in WA (at the start)",
        "Calling into NSW can't miss",
        "Wrong call.",
    ];
    assert_in_order(&run.out, &parts);
    assert_in_order(&run.out, &["3. Call into NSW   Best", "4. Quit", "Farewell!", "Score 0."]);
    assert_eq!(run.err.lines().count(), 5);
    assert!(run.err.lines().nth(1).unwrap().contains("player QLD, dogs NSW"));
}

#[test]
fn an_unfinished_hunt_keeps_its_secrets() {
    let told = run("replay", &[typing(HUNT, "y\nf 2\n").save()]).out;
    assert!(told.contains("Resume it") && !told.contains("Better") && !told.contains("were in"), "{told}");
}

#[test]
fn a_code_may_come_in_a_link_or_in_pieces() {
    let code = lost_hunt();
    let plain = run("replay --json", &[&code]).out;
    for pasted in [
        vec![format!("https://example.org/dogs/index.html?save={code}&review")],
        vec![format!("<http://example.org/?utm=1&amp;x&SAVE={}#top>", code.replace('-', "%2D"))],
        vec![format!(" {code}.\r\n")],
        vec![code[..12].into(), code[12..].into()],
    ] {
        let pasted: Vec<&str> = pasted.iter().map(String::as_str).collect();
        assert_eq!(run("replay --json", &pasted).out, plain, "{pasted:?}");
    }
}

#[test]
fn a_link_of_settings_deals_the_same_hunt() {
    let link = "https://example.org/?seed=week%2D3&Preset=careful&move-limit=&autostart&utm=1";
    assert_eq!(run("replay", &[link]).save(), typing("--seed week-3 --preset careful", "y\n").save());
}

#[test]
fn a_seed_keeps_its_final_punctuation_as_in_the_page_and_is_questioned() {
    for (link, seed, is_questioned) in [
        ("https://example.org/?seed=week-3.", "week-3.", true),
        ("https://example.org/?seed=week-3)", "week-3)", true),
        ("https://example.org/?seed=week-3.&go.", "week-3.", false),
        ("(https://example.org/?seed=week-3)", "week-3", false),
        ("<https://example.org/?seed=week-3&go>.", "week-3", false),
    ] {
        let run = run("replay", &[link]);
        assert_eq!(Game::load(run.save()).unwrap().settings().seed.to_string(), seed, "{link}");
        assert_eq!(run.err.contains("punctuation"), is_questioned, "{link}: {}", run.err);
    }
}

#[test]
fn a_seed_with_a_no_break_space_is_questioned() {
    for (seed, is_questioned) in [("week\u{a0}3", true), ("week 3", false)] {
        for run in
            [run("puzzles", &["--count", "1", "--seed", seed]), run("replay", &[&format!("?seed={seed}")])]
        {
            assert_eq!(run.err.contains("--seed \"week 3\""), is_questioned, "{}", run.err);
        }
    }
}

#[test]
fn a_bad_code_or_link_is_refused_with_its_cause() {
    let code = lost_hunt();
    for (pasted, cause) in [
        ("", "empty"),
        (&code[..code.len() - 3], "cut short"),
        (&code.replace("fyd1", "fyd2"), "later version"),
        ("ark1-AAAA", "not from Find Your Dogs"),
        (&"A".repeat(5000), "too long"),
        ("https://example.org/dogs/", "names no hunt"),
        ("https://example.org/?preset=careful", "names no hunt"),
        ("https://example.org/?seed=1&preset=%1B", "Expected one of classic"),
    ] {
        let run = run("replay", &[pasted]);
        assert!(run.err.contains(cause) && run.out.is_empty() && run.code == 1, "{cause}: {}", run.err);
    }
}
