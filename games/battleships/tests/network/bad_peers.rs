//! Peers that break the protocol or its limits. Each test ends by playing out another match.

use super::*;
use tokio::{io::AsyncReadExt, net::TcpStream};

const BRIEF: Duration = Duration::from_millis(500);

#[tokio::test]
async fn a_bad_message_is_answered_and_costs_nothing() {
    let (mut captain, mut jarnaby) = begun(&start(Limits::default(), None).await, "BCDFGH").await;
    let nested = "[".repeat(2000);
    for junk in ["", "hello", "[]", "{}", r#"{"type":"warp"}"#, r#"{"type":"fire","at":7}"#, &nested] {
        captain.send(junk).await;
        assert_eq!(captain.hear().await.unwrap()["code"], "malformed", "{junk}");
    }
    captain.0.0.send(Message::binary(vec![0xff])).await.unwrap();
    assert_eq!(captain.hear().await.unwrap()["code"], "malformed");
    jarnaby.fire("A1").await;
    assert_eq!(jarnaby.until("/code", "refused").await["message"], "It is not your turn.");
    captain.fire("J10").await;
    captain.until("/code", "refused").await;
    assert_eq!(
        finish(&mut captain, &mut jarnaby).await["view"]["theirs"]["shots"].as_array().unwrap().len(),
        2
    );
}

#[tokio::test]
async fn a_bad_greeting_names_its_cause() {
    let server = start(Limits::default(), None).await;
    let token = "a".repeat(16);
    for (greeting, code, words) in [
        (json!({ "type": "join", "protocol": 2 }), "version", "protocol 1"),
        (json!({ "type": "join", "protocol": 1, "token": "short" }), "malformed", "16 to 64"),
        (json!({ "type": "join", "protocol": 1, "token": token }), "no-match", "BCDFGH"),
        (
            json!({ "type": "create", "protocol": 1, "token": token, "rules": { "size": 11 } }),
            "malformed",
            "8, 9",
        ),
        (json!({ "type": "resign" }), "malformed", "create or join"),
    ] {
        let mut peer = Peer::connect(&server, "BCDFGH").await;
        peer.send(greeting).await;
        assert!(peer.until("/code", code).await["message"].as_str().unwrap().contains(words), "{words}");
        assert_eq!(peer.hear().await, None);
    }
}

#[tokio::test]
async fn too_large_or_too_fast_ends_one_connection_and_keeps_its_seat() {
    let server = start(Limits::default(), None).await;
    let (mut captain, mut jarnaby) = begun(&server, "BCDFGH").await;
    let (mut large, mut fast) = begun(&server, "222222").await;
    large.send(" ".repeat(2049)).await;
    large.until("/code", "too-large").await;
    for _ in 0..199 {
        fast.fire("A1").await;
    }
    fast.until("/code", "too-fast").await;
    assert_eq!((large.hear().await, fast.hear().await), (None, None));
    assert_eq!(Peer::greet(&server, "222222", "join", "a").await.1["view"]["phase"], "your-turn");
    finish(&mut captain, &mut jarnaby).await;
}

#[tokio::test]
async fn a_peer_that_never_reads_holds_up_nobody() {
    let server = start(Limits { patience: BRIEF, ..Limits::default() }, None).await;
    let (mut captain, mut jarnaby) = begun(&server, "BCDFGH").await;
    let (_deaf, _) = begun(&server, "222222").await;
    // Each visit, and each request for a rematch, sends the deaf peer an update, until the sockets are full.
    loop {
        let (mut visitor, update) = Peer::greet(&server, "222222", "join", "b").await;
        if update["opponent"] == "away" {
            break;
        }
        for order in ["resign"].into_iter().chain(["rematch"; 190]) {
            visitor.send(json!({ "type": order })).await;
            visitor.hear().await;
        }
    }
    finish(&mut captain, &mut jarnaby).await;
}

#[tokio::test]
async fn a_full_server_refuses_new_matches_until_one_goes_idle() {
    let server = start(Limits { matches: 1, idle: BRIEF * 4, ..Limits::default() }, None).await;
    let (mut idle, _) = Peer::greet(&server, "222222", "create", "a").await;
    assert_eq!(Peer::greet(&server, "BCDFGH", "create", "a").await.1["code"], "busy");
    idle.until("/code", "expired").await;
    let (mut captain, mut jarnaby) = begun(&server, "BCDFGH").await;
    finish(&mut captain, &mut jarnaby).await;
}

#[tokio::test]
async fn a_peer_that_says_nothing_is_hung_up_on() {
    let server = start(Limits { patience: BRIEF, ..Limits::default() }, None).await;
    let (mut captain, mut jarnaby) = begun(&server, "BCDFGH").await;
    let mut no_request = TcpStream::connect(&server).await.unwrap();
    Peer::connect(&server, "222222").await.until("/code", "silent").await;
    timeout(PATIENCE, no_request.read_to_end(&mut Vec::new())).await.unwrap().unwrap();
    finish(&mut captain, &mut jarnaby).await;
}

#[tokio::test]
async fn a_long_burst_is_read_to_its_end_and_then_told_that_it_was_too_fast() {
    let server = start(Limits::default(), None).await;
    let (mut captain, mut jarnaby) = begun(&server, "BCDFGH").await;
    let (_, mut fast) = begun(&server, "222222").await;
    for _ in 0..20_000 {
        fast.fire("A1").await;
    }
    fast.until("/code", "too-fast").await;
    assert!(matches!(fast.0.0.next().await, Some(Ok(Message::Close(_)))));
    finish(&mut captain, &mut jarnaby).await;
}

#[tokio::test]
async fn matches_with_nobody_connected_give_way_oldest_first() {
    let server = start(Limits { matches: 3, ..Limits::default() }, None).await;
    let (mut captain, mut jarnaby) = begun(&server, "BCDFGH").await;
    for code in ["222222", "333333"] {
        let (mut one, other) = begun(&server, code).await;
        one.fire("A1").await;
        one.close().await;
        other.close().await;
    }
    assert_eq!(Peer::greet(&server, "444444", "create", "c").await.1["opponent"], "awaited");
    assert_eq!(Peer::greet(&server, "222222", "join", "b").await.1["code"], "no-match");
    assert_eq!(Peer::greet(&server, "333333", "join", "b").await.1["view"]["phase"], "your-turn");
    finish(&mut captain, &mut jarnaby).await;
}
