//! The flags, and `solve`.

use super::*;
use find_your_dogs::Game;
use serde_json::json;

#[test]
fn solve_matches_the_known_figures() {
    for (line, win, moves, positions) in [
        ("solve --json", 503.0 / 504.0, 8.181631, 51_404),
        ("solve --json --preset Careful", 0.984126984, 9.244496, 11_074),
        ("--calls-to-lose 1 solve --json", 0.984126984, 9.244496, 11_074),
        ("solve --json --preset deadline --move-limit none", 503.0 / 504.0, 8.181631, 51_404),
    ] {
        let best = run(line, &[]).json();
        assert!((best["win"].as_f64().unwrap() - win).abs() < 1e-6, "{line}: {best}");
        assert!((best["expectedMoves"].as_f64().unwrap() - moves).abs() < 1e-6, "{line}: {best}");
        assert_eq!(best["positions"], positions);
    }
    assert_in_order(
        &run("solve --preset careful", &[]).out,
        &["1 wrong call", "0.984127", "9.244496", "11,074"],
    );
}

#[test]
fn every_flag_reaches_the_game() {
    let flags = "--seed -7 --preset careful --calls-to-win 2 --calls-to-lose 4 --daze-moves 1 --move-limit 9 \
                 --routes 1-2,2-3,3-4,4-5,5-6,6-7,vic-tas --start 2,3,4 --dogs Rex,Bo --villain Ned --coach after";
    let game = Game::load(typing(flags, "y\n").save()).unwrap();
    let routes: Vec<[u8; 2]> = (1..8).map(|state| [state, state + 1]).collect();
    assert_eq!(
        json!(game.settings()),
        json!({
            "seed": "-7", "preset": "careful", "coach": "after", "trace": false,
            "rules": { "callsToWin": 2, "callsToLose": 4, "dazeMoves": 1, "moveLimit": 9, "routes": routes },
            "start": { "player": 2, "dogs": 3, "jarnaby": 4 }, "names": { "dogs": ["Rex", "Bo"], "villain": "Ned" },
        })
    );
}

#[test]
fn a_bad_flag_is_named_with_its_cause() {
    for (line, parts) in [
        ("--calls-to-win 6", ["--calls-to-win", "from 1 to 5"]),
        ("solve --routes 1-2", ["--routes", "can't be reached"]),
        ("--preset easy", ["--preset", "classic, careful, deadline"]),
        ("--seed \u{1b}]0;title\u{7}\u{9b}", ["--seed", "control characters"]),
        ("--dogs Rex", ["--dogs", "two names"]),
        ("--sed 1", ["--sed", "--seed"]),
        ("--save fyd1-x --seed 1", ["--save", "no other settings"]),
        ("replay fyd1-x --seed 1", ["replay", "no settings"]),
        ("mark --games 0 -- bot", ["--games", "1..=10000000"]),
        ("mark --timeout NaN -- bot", ["--timeout", "0.1 to 3600"]),
        ("mark --json --csv -- bot", ["--json", "--csv"]),
        ("mark python3 bot.py", ["python3", "after two dashes"]),
        ("mark", ["required", "COMMAND"]),
        (&format!("solve {TOO_LARGE}"), ["too many positions", "The classic routes are never too large"]),
    ] {
        let run = run(line, &[]);
        assert_in_order(&run.err, &parts);
        assert!(run.code != 0 && run.out.is_empty(), "{line}");
    }
}
