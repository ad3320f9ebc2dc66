//! The command line, run as its users run it.

#[path = "../../../common/testing/terminal.rs"]
mod driver;
#[cfg(unix)]
#[path = "../../../common/testing/sitting.rs"]
mod sitting;

use driver::*;

const ARK: &str = env!("CARGO_BIN_EXE_ark");

fn typing(flags: &str, input: &str) -> Run {
    type_into(command(ARK, flags), input)
}

#[test]
fn menus_take_numbers_and_names_and_an_animal_is_remembered() {
    let run = typing("--seed a", "5\nЁжик\n4\nEAT\r\nback\n the Tiger \nmake a sound\n3\nёжик\ntalk\nquit\n");
    assert_in_order(
        &run.out,
        &[
            "Welcome aboard",
            "7. The horse (tame, 450 kg)",
            "would like a name",
            "Ёжик laps up",
            "5. Ёжик the cat (tame, 6 kg)",
            "1. Make a sound\n  2. Hunt\n  3. Back\n  4. Quit",
            "ROAR",
            "Ёжик purrs",
            "Goodbye",
        ],
    );
    let code = run.out.split_whitespace().last().unwrap();
    assert!(typing(&format!("--save {code}"), "").out.contains("Ёжик the cat (tame, 6 kg)"));
}

#[test]
fn junk_gets_a_message_and_the_question_again() {
    let run = typing("", &format!("0\n9\n\nunicorn\ndog\n\n{}\n\x1b[2J\nRex\nhunt\n", "x".repeat(31)));
    assert_eq!(run.out.matches("Type a number from 1 to 8, or a word from the menu.").count(), 4);
    assert_in_order(
        &run.out,
        &["empty", "too long", "control characters", "called Rex", "1 to 7", "Goodbye"],
    );
    let bad_save = typing("--save bs1-AAAA", "");
    assert_eq!((bad_save.code, bad_save.err.as_str()), (1, "error: The save is not from Noah's Ark.\n"));
}

#[test]
fn the_player_can_go_back_or_quit_at_any_point() {
    for keys in
        ["8\n", "wolf\nq\n", "cat\nquit\n", "cat\nback\nquit\n", "cat\nQuit!\nrename\nback\nback\nquit\n"]
    {
        let run = typing("", &format!("{keys}unread\n"));
        assert!(run.code == 0 && run.out.contains("Goodbye") && !run.out.contains("unread"), "{}", run.out);
    }
}

#[cfg(unix)]
#[test]
fn only_a_terminal_is_cleared() {
    // `Run` holds every other test to printing no control characters.
    assert_eq!(on_a_terminal(command(ARK, ""), "1\n1\nback\nquit\n").matches("\x1b[2J").count(), 4);
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_save() {
    let mut visitor = sitting::Sitting::at(command(ARK, "--seed a"));
    visitor.answer("The horse", "cat");
    visitor.answer("would like a name", "Mog");
    visitor.until("Quit");
    let shown = visitor.interrupt();
    let code = shown.split_whitespace().last().unwrap();
    assert!(typing(&format!("--save {code}"), "").out.contains("Mog the cat"), "{shown}");
}
