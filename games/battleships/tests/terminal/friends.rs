//! Terminal against terminal, over loopback.

use super::*;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::thread::{self, JoinHandle};

/// Returns once it listens: its port, the flags that it tells a friend to use, and later all else that it printed.
fn host() -> (u16, String, JoinHandle<String>) {
    let mut child = program("--seed a").spawn().unwrap();
    let mut keys = child.stdin.take().unwrap();
    let mut printed = BufReader::new(child.stdout.take().unwrap());
    writeln!(keys, "host").unwrap();
    // Only the program can claim its port. It asks again when one is taken, and is offered the next.
    let (port, invitation) = (23_000..23_100)
        .find_map(|port| {
            writeln!(keys, "\n{port}").unwrap();
            let mut lines = (&mut printed).lines().map(Result::unwrap);
            let answer = lines.find(|line| line.contains("Can't listen") || line.contains("battleships "))?;
            Some((port, answer.split_once("battleships ")?.1.into()))
        })
        .unwrap();
    write!(keys, "\n{}n\n", every_square()).unwrap();
    let rest = thread::spawn(move || {
        let rest = io::read_to_string(printed).unwrap();
        assert!(child.wait().unwrap().success(), "{rest}");
        rest
    });
    (port, invitation, rest)
}

fn assert_one_winner(host: &str, guest: &str) {
    let both = format!("{host}{guest}");
    assert_eq!(
        (both.matches("You win!").count(), both.matches("sank your whole fleet").count()),
        (1, 1),
        "{both}"
    );
}

#[test]
fn bad_answers_are_asked_again_and_then_two_terminals_play() {
    let (port, invitation, host) = host();
    let nobody = TcpListener::bind("127.0.0.1:0").unwrap();
    let code = invitation.rsplit(' ').next().unwrap().to_lowercase();
    let wrong = nobody.local_addr().unwrap();
    thread::spawn(move || nobody.incoming().for_each(drop));
    let answers =
        format!("join\n300.1.1.1\n{wrong}\n222222\n\n70000\n{port}\nabc\n222222\n\n{port}\n{code}\n\n");
    let guest = typing("--seed b", &(answers + &every_square() + "n\n"));
    assert_in_order(
        &guest.out,
        &[
            "Expected an address",
            "No Battleships server answers",
            "Port? [65432]",
            "Expected a port",
            "Expected a match code",
            "There is no match 222222",
            "The captain's fleet",
        ],
    );
    assert_one_winner(&host.join().unwrap(), &guest.out);
}

#[test]
fn a_guest_who_drops_out_comes_back_with_the_token() {
    let (_, invitation, host) = host();
    let first = typing(&invitation, "\nA1\nA2\n");
    assert_eq!(typing(&invitation, "").err, "error: This match already has two players.\n");
    let second = typing(suggested(&first), &(every_square() + "n\n"));
    assert_in_order(&second.out, &["already fired at A1", "already fired at A2", "A3: "]);
    let host = host.join().unwrap();
    assert_in_order(&host, &["Jarnaby is here", "has lost the connection", "Jarnaby is here"]);
    assert_one_winner(&host, &second.out);
}

#[test]
fn a_connection_that_is_cut_is_made_again() {
    let (port, invitation, host) = host();
    let relay = TcpListener::bind("127.0.0.1:0").unwrap();
    let invitation =
        invitation.replace(&format!("127.0.0.1:{port}"), &relay.local_addr().unwrap().to_string());
    thread::spawn(move || {
        for (guest, bytes) in relay.incoming().zip([9000, u64::MAX]) {
            let guest = guest.unwrap();
            let server = TcpStream::connect(("127.0.0.1", port)).unwrap();
            let mut from = guest.try_clone().unwrap();
            let mut to = server.try_clone().unwrap();
            thread::spawn(move || io::copy(&mut from, &mut to));
            _ = io::copy(&mut (&server).take(bytes), &mut &guest);
            [guest, server].iter().for_each(|socket| _ = socket.shutdown(Shutdown::Both));
        }
    });
    let guest = typing(&invitation, &format!("\n{}n\n", every_square()));
    assert_in_order(&guest.out, &["A1: ", "The connection is lost", "Connected again"]);
    assert_one_winner(&host.join().unwrap(), &guest.out);
}

#[test]
fn a_guest_who_quits_is_not_waited_for() {
    let (_, invitation, host) = host();
    typing(&invitation, "quit\n");
    assert_in_order(&host.join().unwrap(), &["Jarnaby has left", "sailed home before the first shot"]);
}

#[test]
fn a_port_in_use_is_asked_for_again() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let run = typing("--role host", &format!("moon\n\n{}\n", taken.local_addr().unwrap().port()));
    assert_in_order(
        &run.out,
        &["Expected lan, or an IP address", "Can't listen on 127.0.0.1", "Address to listen on?"],
    );
}
