//! The console game.

use super::*;
use find_your_dogs::{Game, Phase, Settings, Solver};

const QUESTION: &str = "Fly, call, hint, why, map, reset or quit?";

#[test]
fn explains_itself_and_takes_no_for_an_answer() {
    let run = typing("--preset deadline --dogs Rex,Bo --villain Ned", "n\n");
    let parts =
        ["Rex and Bo", "Ned", "Barking", "You have 8 moves.", "8 TAS to", "like to play?", "Fair winds"];
    assert_in_order(&run.out, &parts);
    assert!(!run.out.contains("You come ashore") && run.code == 0);
}

#[test]
fn a_hunt_is_won_and_the_next_is_dealt() {
    let mut game = Game::new(Settings::new("week-3".parse().unwrap()));
    game.play_out(&mut Solver::new(game.settings().rules)).unwrap();
    assert_eq!(game.turn().status.phase, Phase::Won);
    let moves = game.log().into_iter().filter_map(|turn| turn.played);
    let typed: String = moves.map(|played| format!("{:?} {}\n", played.action, played.state)).collect();

    let run = typing("--seed week-3", format!("y\n{typed}yes\nquit\nno\n"));
    let messages: Vec<String> = game.log().into_iter().map(|turn| turn.message).collect();
    assert_in_order(&run.out, &messages.iter().map(String::as_str).collect::<Vec<_>>());
    let second = game.play_again().message;
    let parts =
        ["Reunited!", "The dogs were in", "Flew to", "Score 100.", "Play again?", &second, "Farewell!"];
    assert_in_order(&run.out, &parts);
    assert_eq!(run.out.matches("You hear").count(), run.out.matches(QUESTION).count());
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

#[test]
fn a_move_can_be_typed_in_many_ways() {
    let plain = typing(HUNT, "y\nfly 4\ncall 5\n");
    assert_in_order(&plain.out, &["You land in Queensland", "You hear barking and no music.", "Good call!"]);
    for typed in [
        "y\nf 4\nc5\n",
        "\u{feff}YES\r\n  Fly   qld \r\ncall New South Wales",
        "y\nfly\nQueensland\nC\n nsw\n",
        "y\ncall\n\nfly to QLD\nCall into NSW\n",
    ] {
        assert_eq!(typing(HUNT, typed).save(), plain.save(), "{typed:?}");
    }
}

#[test]
fn junk_gets_a_message_and_the_same_question() {
    let long = "x".repeat(100_000);
    let typed = [b"maybe\ny\nswim\n\nfly 9\n\x1b[2J\xff\0\n", long.as_bytes(), b"\nf\nMars\n4\n"].concat();
    let run = typing(HUNT, typed);
    let asking =
        ["Please answer y or n.", "like to play?", "not \"swim\"", QUESTION, "Expected a state", QUESTION];
    assert_in_order(&run.out, &asking);
    assert_in_order(
        &run.out,
        &["too long", QUESTION, "which state?", "not \"Mars\"", "which state?", "1 move."],
    );
    assert_eq!(run.out.matches("too long").count(), 1);
    assert_eq!(run.save(), typing(HUNT, "y\nf 4\n").save());
}

#[test]
fn an_unconnected_state_costs_no_move() {
    assert_in_order(&typing(HUNT, "y\nf 7\n").out, &["No route to Victoria", "0 moves."]);
}

#[test]
fn a_daze_hides_the_status_and_the_map() {
    let run = typing(HUNT, "y\nf 2\nmap\nf 6\nmap\n");
    let (clear, dazed) = run.out.split_once("dazes you").unwrap();
    assert_in_order(clear, &["8 TAS    no barking, no music", "6 ACT    no barking, music"]);
    assert!(clear.contains("You hear music and no barking."));
    assert!(dazed.contains("2 more flights will clear your head"));
    assert!(
        !["You hear", "ACT", "Capital", "good call"].iter().any(|secret| dazed.contains(secret)),
        "{dazed}"
    );
}

#[test]
fn the_ending_shows_the_last_twenty_states() {
    let run = typing(HUNT, format!("y\nf 8\nf 1\n{}f 3\nq\n", "f 2\nf 1\n".repeat(10)));
    assert!(run.out.contains(&format!("Flew to WA > {}SA\n", "NT > WA > ".repeat(9))), "{}", run.out);
}

#[test]
fn reset_deals_a_new_hunt() {
    let run = typing(HUNT, "y\nf 4\nreset\n");
    let after = run.out.rsplit_once("You come ashore").unwrap().1;
    assert!(after.contains("0 moves.") && !after.contains("You are in 4"), "{after}");
}

#[test]
fn a_hint_is_the_coachs_and_marks_the_hunt() {
    let steps =
        ["Hint 1 of 3. There was no barking", "Hint 2 of 3. The dogs", "Hint 3 of 3. Calling into NSW"];
    let out = typing(HUNT, "y\nf 4\nhint\nh\nhint\nc 5\nhint\nq\n").out;
    assert_in_order(&out, &[&steps[..], &["Hint 1 of 3.", ", assisted."]].concat());
    for (flags, answer) in [
        ("--coach after", "coach is off"),
        (TOO_LARGE, "too many positions"),
        ("--move-limit 1", "no advice"),
    ] {
        assert_in_order(&typing(flags, "y\nhint\nq\n").out, &[answer, QUESTION, "Farewell!"]);
    }
}

#[test]
fn the_end_of_input_ends_it_at_any_question() {
    for typed in ["", "y\n", "y\nfly\n", "y\nquit\n"] {
        let run = typing(HUNT, typed);
        assert!(
            run.out.ends_with("Fair winds, Captain.\n") && run.err.is_empty() && run.code == 0,
            "{typed:?}"
        );
    }
}

#[test]
fn an_unfinished_hunt_can_be_resumed() {
    let resumed = typing(&format!("--save {}", typing(HUNT, "y\nf 4\n").save()), "y\nc 5\n");
    assert_eq!(resumed.save(), typing(HUNT, "y\nf 4\nc 5\n").save());
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let code = typing(HUNT, "y\nq\n").save().to_owned();
    let marking = format!("mark --games 1 -- {PYTHON} examples/starter_bot.py");
    for line in ["", "solve", "--help", &format!("replay {code} --json"), &marking] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::from(program(line, &[]).stdout(writer).output().unwrap());
        assert_eq!((run.code, run.err.as_str()), (0, ""), "{line}");
    }
}

#[test]
fn the_trace_goes_to_standard_error_alone() {
    let traced = typing(&format!("{HUNT} --trace"), "y\nf 4\n");
    assert_eq!(traced.out, typing(HUNT, "y\nf 4\n").out);
    assert_in_order(&traced.err, &["move 0: player WA, dogs NSW, Jarnaby ACT", "move 1: player QLD"]);
}

#[test]
fn why_gives_a_states_reasons_and_is_help() {
    let reasons =
        ["No barking in WA (at the start), and SA is one flight from WA.", "No music in WA", ", assisted."];
    for typed in ["why 3", " WHY south\u{a0}australia ", "why not SA?", "fly\nwhy sa"] {
        assert_in_order(&typing(HUNT, format!("y\n{typed}\nq\n")).out, &reasons);
    }
    let refused = typing(&format!("{HUNT} --coach after"), "y\nwhy\nwhy 9\nwhy 3\nq\n").out;
    assert_in_order(&refused, &["Name a state too", "Expected a state", "The coach is off", "Score 0."]);
}
