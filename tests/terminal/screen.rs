//! On a real terminal.

use super::*;

#[test]
fn colour_is_used_unless_it_is_turned_off() {
    let keys = "y\nf 4\nhint\nh\nh\nc 5\nq\nn\n";
    assert!(on_a_terminal(program(HUNT, &[]), keys).contains("\x1b[32mbarking"));
    let mut plain = program(HUNT, &[]);
    plain.env("NO_COLOR", "1");
    let shown = on_a_terminal(plain, keys);
    assert!(shown.contains("You hear barking") && !shown.contains('\x1b'));
    assert!(shown.lines().all(|line| line.len() <= 80 || line.contains('?')), "{shown}");
}

#[test]
fn control_d_leaves_from_the_second_question_too() {
    assert_in_order(
        &on_a_terminal(program(HUNT, &[]), "y\nfly\n\x04"),
        &["which state?", "Resume it", "Fair winds"],
    );
}

#[test]
fn marking_shows_its_progress() {
    let slow = bot("time.sleep(0.1)\nif playing: say('quit')");
    let shown = on_a_terminal(program("mark --games 3 -- python3 -c", &[&slow]), "");
    assert_in_order(&shown, &[" of 3 hunts, ", "Win rate"]);
}
