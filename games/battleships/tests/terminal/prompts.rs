//! What happens to a terminal while it waits, for its player or for the other side.

use super::*;
use sitting::Sitting;
use std::net::TcpStream;

/// The captain, who hosts, is at the prompt for the first shot. Jarnaby waits for it.
fn begun() -> [Sitting; 2] {
    let mut captain = Sitting::at(program("--role host --seed a"));
    // Only the program can claim its port.
    let is_taken = |port: &u16| {
        captain.answer("Address to listen on?", "");
        captain.answer("Port?", &port.to_string());
        captain.until(&format!("127.0.0.1:{port}")).contains("Can't listen")
    };
    let port = 23_100 + (23_100..23_200).take_while(is_taken).count();
    let mut jarnaby = Sitting::at(program(&format!(
        "--address 127.0.0.1:{port} {}",
        captain.until(
            "
"
        )
    )));
    for side in [&mut captain, &mut jarnaby] {
        side.answer("[keep]", "");
    }
    captain.until("Your shot?");
    [captain, jarnaby]
}

#[test]
fn ctrl_c_tells_the_opponent_even_at_a_prompt() {
    let [mut captain, jarnaby] = begun();
    jarnaby.interrupt();
    assert!(captain.until("Jarnaby has left").len() < 200);

    let [captain, mut jarnaby] = begun();
    captain.interrupt();
    jarnaby.until("The captain has left");
}

#[test]
fn a_host_whose_window_is_closed_tells_the_guest() {
    let [captain, mut jarnaby] = begun();
    captain.close();
    jarnaby.until("The captain has left");
}

#[test]
fn a_square_typed_out_of_turn_is_not_fired() {
    let [mut captain, mut jarnaby] = begun();
    jarnaby.answer("", "B2");
    jarnaby.until("B2");
    captain.answer("help)", "A1");
    jarnaby.answer("Your shot?", "C3");
    let shown = captain.until("Your shot?");
    assert!(shown.contains("at C3") && !shown.contains("at B2"), "{shown}");
}

#[test]
fn ctrl_c_against_the_computer_prints_the_save() {
    let mut player = Sitting::at(program("--role computer --level easy --seed a"));
    player.answer("[keep]", "");
    player.answer("Your shot?", "A1");
    player.until("Your shot?");
    assert!(player.interrupt().contains("--save bs1-"));
}

#[test]
fn a_server_with_no_socket_to_spare_says_so_to_both_sides_and_recovers() {
    let mut limited = command("sh", "-c");
    limited.args(["ulimit -n 40 && exec \"$0\" serve --port 0", env!("CARGO_BIN_EXE_battleships")]);
    let mut server = Sitting::at(limited);
    server.until("127.0.0.1:");
    let port: String = server.until("\n").chars().take_while(char::is_ascii_digit).collect();
    let address = format!("127.0.0.1:{port}");
    let crowd: Vec<_> = (0..40).map(|_| TcpStream::connect(&address).unwrap()).collect();
    server.until("Newcomers are being turned away");
    let join = format!("--role join --address {address} --code BCDFGH");
    assert_in_order(&typing(&join, "").err, &["as many connections as it can take"]);
    drop(crowd);
    assert!((0..50).any(|_| typing(&join, "").err.contains("There is no match")));
}
