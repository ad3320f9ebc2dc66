//! On a real terminal.

use super::*;
use std::{fs::File, io::Read};

fn on_a_terminal(mut command: Command, keys: &str) -> String {
    let size = nix::pty::Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
    let terminal = nix::pty::openpty(&size, None).unwrap();
    let end = || terminal.slave.try_clone().unwrap();
    let mut child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
    drop((command, terminal.slave));
    let (mut screen, mut shown) = (File::from(terminal.master), Vec::new());
    screen.write_all(keys.as_bytes()).unwrap();
    // On Linux, a terminal that everyone has left ends with an error.
    _ = screen.read_to_end(&mut shown);
    assert!(child.wait().unwrap().success());
    String::from_utf8(shown).unwrap()
}

#[test]
fn colour_is_used_unless_it_is_turned_off() {
    let keys = "y\nf 4\nhint\nc 5\nq\nn\n";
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
