//! Save codes: old ones still open, and bad ones say what is wrong.

use super::*;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use find_your_dogs::{SaveError, Solver};
use serde_json::{Value, json};

fn refusal(code: &str) -> Option<SaveError> {
    Game::load(code).err()
}

fn sample() -> String {
    let mut game = game("1,5,6");
    play(&mut game, "fly 4, call 5, call 2");
    game.save()
}

/// A code with a good checksum, made from the layout in docs/saves.md.
fn sealed(content: &[u8]) -> String {
    let hash = (content.iter()).fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("fyd1-{}", BASE64.encode([content, &hash.to_le_bytes()[..4]].concat()))
}

/// Players hold codes like these. Add samples for a new format, and never change the old ones.
#[test]
fn stored_samples_open_whole() {
    let samples = include_str!("../samples/saves-v1.jsonl").lines();
    for sample in samples.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let mut game = Game::load(sample["save"].as_str().unwrap()).unwrap();
        let events: Vec<_> = game.log().iter().map(|turn| turn.event).collect();
        let opened = json!({
            "save": sample["save"], "settings": game.settings(), "events": events, "status": game.turn().status,
            "places": places(&game), "placesAfterReset": ({ game.reset(); places(&game) }),
        });
        assert_eq!(opened, sample);
    }
}

#[test]
fn a_stored_assisted_hunt_stays_assisted() {
    let (_, code) =
        include_str!("../samples/results-v1.txt").lines().nth(1).unwrap().split_once(' ').unwrap();
    let game = Game::load(code).unwrap();
    assert!(game.review(&mut Solver::new(game.settings().rules)).unwrap().assisted);
}

#[test]
fn the_longest_save_is_short_and_safe_in_a_url() {
    let mut settings = starting(format!("{}~4000000000", "🐕".repeat(64)), "1,5,6");
    settings.names.villain = "🎩".repeat(24).parse().unwrap();
    settings.names.dogs = [settings.names.villain.clone(), settings.names.villain.clone()];
    settings.rules.calls_to_win = "5".parse().unwrap();
    let mut game = Game::new(settings);
    play(&mut game, &["fly 2, fly 1"; 250].join(","));
    let code = game.save();
    assert!(code.len() < 1500, "{}", code.len());
    assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
    assert_eq!(Game::load(&code).unwrap().turn(), game.turn());
}

#[test]
fn codes_of_every_length_are_standard_base64url() {
    for seed in ["a", "ab", "abc", "~~~???>>>"] {
        assert_eq!(Game::new(settings(seed)).save(), sealed(&[&[0, 0], seed.as_bytes(), &[0]].concat()));
    }
}

#[test]
fn spaces_and_line_breaks_are_ignored() {
    let code = sample();
    assert_eq!(Game::load(&format!(" {}\r\n{} \n", &code[..12], &code[12..])).unwrap().save(), code);
}

#[test]
fn every_cut_and_every_changed_letter_is_noticed() {
    let code = sample();
    for cut in 1..code.len() {
        assert_eq!(refusal(&code[..cut]), Some(SaveError::Damaged), "{cut}");
    }
    for at in "fyd1-".len()..code.len() {
        let other = if &code[at..=at] == "A" { "B" } else { "A" };
        assert_eq!(
            refusal(&[&code[..at], other, &code[at + 1..]].concat()),
            Some(SaveError::Damaged),
            "{at}"
        );
    }
}

#[test]
fn other_codes_are_told_apart() {
    assert_eq!(refusal(" \n"), Some(SaveError::Empty));
    assert_eq!(refusal(r#"{"grid":[2,4]}"#), Some(SaveError::NotThisGame("Find Your Dogs")));
    assert_eq!(refusal(&sample().replace("fyd1", "fyd2")), Some(SaveError::LaterVersion("Find Your Dogs")));
    assert_eq!(refusal(&format!("fyd1-{}", "A".repeat(5000))), Some(SaveError::TooLong));
}

#[test]
fn a_well_sealed_save_must_still_obey_the_rules() {
    let from_wa = |flags: u8, moves: &[u8]| sealed(&[&[2 | flags, 0, b'x', 0, 1, 5, 6], moves].concat());
    assert_eq!(refusal(&from_wa(0, &[2, 16 + 1])), None);
    for (why, code) in [
        ("no route", from_wa(0, &[5])),
        ("no such state", from_wa(0, &[9])),
        ("a move after the end", from_wa(0, &[18, 18, 18, 2])),
        ("quitting after the end", from_wa(32, &[18, 18, 18])),
        ("501 moves", from_wa(0, &[[2, 1].repeat(250), vec![2]].concat())),
        ("an unknown flag", from_wa(128, &[])),
        ("a shared start", sealed(&[2, 0, b'x', 0, 1, 1, 6])),
        ("no such preset", sealed(&[0, 3, b'x', 0])),
        ("a seed that is not text", sealed(&[0, 0, 0xff, 0])),
        ("no routes", sealed(&[1, 0, b'x', 0, 3, 3, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0])),
        ("nothing", sealed(&[])),
    ] {
        assert_eq!(refusal(&code), Some(SaveError::Impossible), "{why}");
    }
}
