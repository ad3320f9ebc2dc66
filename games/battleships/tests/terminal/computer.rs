//! The questions, and battles against the computer.

use super::*;

const EASY: &str = "--role computer --level easy --seed a";

#[test]
fn it_asks_plays_to_the_end_and_offers_a_rematch() {
    let run =
        typing("--seed a", &format!("pirate\n Computer\r\nhard\nshuffle\n\n{}y\n\nquit\n", every_square()));
    assert_in_order(
        &run.out,
        &[
            "Expected host, join or computer",
            "Easy, medium or hard? [medium] hard",
            "Your shot?",
            "Jarnaby sinks your",
            "Jarnaby sank your whole fleet",
            "Rematch? (y/n) y",
            "Keep this fleet",
            "Jarnaby misses",
            "Fair winds",
        ],
    );
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

#[test]
fn a_fleet_is_placed_by_hand() {
    let keys = "hand\nA8 across\nA1 sideways\nb2 d\nundo\na1 across\nA2 down\nB 1 h\nkeep\n";
    assert_in_order(
        &typing(&format!("{EASY} --ships 3,2"), keys).out,
        &[
            "would run off the board",
            "Expected across or down",
            "Two ships overlap at A2",
            "Your fleet",
            "A  #  #  #  ~",
            "B  #  #  ~  ~",
        ],
    );
}

#[test]
fn a_bad_shot_gets_a_message_and_costs_no_turn() {
    let run = typing(EASY, "\nZ9\nB0\n\x1b[2J\nb 7\nB7\n2 8\nsurrender\nn\n");
    assert_in_order(
        &run.out,
        &[
            "off the board",
            "off the board",
            "Expected a square",
            "B7: ",
            "already fired at B7",
            "B8: ",
            "surrendered",
        ],
    );
    assert_eq!(run.out.matches("Jarnaby misses").count() + run.out.matches("Jarnaby hits").count(), 2);
}

#[test]
fn the_end_of_input_gives_a_way_to_resume() {
    let first = typing(EASY, "\nA1\nA2\n");
    assert_in_order(&typing(suggested(&first), "A2\n").out, &["A2: ", "already fired at A2"]);
    assert_eq!(typing("--save bs1-AAAA", "").err, "error: The save is cut short or damaged.\n");
}

#[test]
fn quit_answers_every_question() {
    for keys in ["", "c\n", "host\n", "host\n\n", "join\n", "join\n\n\n", "c\n\n", "c\n\nhand\n", "c\n\n\n"] {
        let run = typing("", &format!("{keys}Quit\nunread\n"));
        assert!(run.code == 0 && !run.out.contains("unread"), "{}", run.out);
    }
}

#[test]
fn a_bad_flag_is_named() {
    for (line, words) in
        [("--size 7", "8, 9 or 10"), ("--port 0", "1 to 65535"), ("serve --site none", "no folder")]
    {
        let run = typing(line, "");
        assert!(run.code != 0 && run.err.contains(words), "{line}: {}", run.err);
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_colour_unless_it_is_turned_off() {
    let keys = "\nA1\nquit\n";
    let shown = on_a_terminal(program(EASY), keys);
    assert_in_order(&shown, &["\x1b[32m#", "\x1b[31mX", "\x1b[34mo"]);
    let mut plain = program(&format!("{EASY} --size 10"));
    plain.env("NO_COLOR", "1");
    let shown = on_a_terminal(plain, keys);
    assert!(
        !shown.contains('\x1b') && shown.lines().all(|line| line.len() <= 80 || line.contains('?')),
        "{shown}"
    );
}
