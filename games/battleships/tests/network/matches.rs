//! Matches between players who keep to the protocol.

use super::*;

async fn server() -> String {
    start(Limits::default(), None).await
}

#[tokio::test]
async fn a_fleet_is_sent_to_the_opponent_only_at_the_end() {
    let server = server().await;
    let (mut captain, first) = Peer::greet(&server, "BCDFGH", "create", "a").await;
    assert_eq!((&first["opponent"], &first["view"]["side"]), (&json!("awaited"), &json!("captain")));
    let (mut jarnaby, _) = Peer::greet(&server, "bcdfgh", "join", "b").await;
    captain.place("A1").await;
    jarnaby.place("H7").await;
    captain.until("/view/phase", "your-turn").await;
    captain.fire("H7").await;
    loop {
        let update = jarnaby.hear().await.unwrap();
        if update["view"]["phase"] == "lost" {
            assert_eq!(update["view"]["theirs"]["ships"][0]["place"]["at"], "A1");
            break;
        }
        assert!(!update.to_string().contains("A1") && !update.to_string().contains("aaaa"), "{update}");
        if update["view"]["phase"] == "your-turn" {
            jarnaby.send(r#"{"type":"resign"}"#).await;
        }
    }
}

#[tokio::test]
async fn a_rematch_needs_both() {
    let (mut captain, mut jarnaby) = begun(&server().await, "BCDFGH").await;
    finish(&mut captain, &mut jarnaby).await;
    for _ in 0..2 {
        captain.send(r#"{"type":"rematch"}"#).await;
        assert_eq!(captain.until("/rematch", "captain").await["view"]["phase"], "won");
    }
    jarnaby.send(r#"{"type":"rematch"}"#).await;
    assert_eq!(captain.until("/view/phase", "placing").await["rematch"], Value::Null);
}

#[tokio::test]
async fn a_player_who_drops_rejoins_and_a_third_cannot() {
    let server = server().await;
    let (mut captain, jarnaby) = begun(&server, "BCDFGH").await;
    drop(jarnaby);
    captain.until("/opponent", "away").await;
    captain.fire("H7").await;
    captain.until("/view/phase", "their-turn").await;
    assert_eq!(Peer::greet(&server, "BCDFGH", "join", "c").await.1["code"], "full");
    assert_eq!(Peer::greet(&server, "BCDFGH", "create", "c").await.1["code"], "taken");

    let (mut back, update) = Peer::greet(&server, "BCDFGH", "join", "b").await;
    assert_eq!(update["view"]["yours"]["shots"], json!([{ "at": "H7", "hit": true, "sank": null }]));
    assert_eq!(update["view"]["phase"], "your-turn");

    let (mut newer, _) = Peer::greet(&server, "BCDFGH", "join", "b").await;
    back.until("/code", "replaced").await;
    newer.fire("A1").await;
    assert_eq!(captain.until("/view/phase", "your-turn").await["opponent"], "here");
}

#[tokio::test]
async fn leaving_loses_and_an_empty_match_is_forgotten() {
    let server = server().await;
    let (mut captain, mut jarnaby) = begun(&server, "BCDFGH").await;
    jarnaby.send(r#"{"type":"leave"}"#).await;
    assert_eq!(captain.until("/opponent", "left").await["view"]["phase"], "won");
    captain.send(r#"{"type":"leave"}"#).await;
    while captain.hear().await.is_some() {}
    assert_eq!(Peer::greet(&server, "BCDFGH", "join", "a").await.1["code"], "no-match");
}

/// The specification's example is a script: `A>` and `B>` send, and `A<` and `B<` must come to hear.
#[tokio::test]
async fn the_documented_exchange_is_real() {
    let server = server().await;
    let mut peers = [Peer::connect(&server, "K7PQ2M").await, Peer::connect(&server, "K7PQ2M").await];
    let specification = include_str!("../../../../docs/battleships-protocol.md");
    let script =
        specification.split("```text\n").nth(1).unwrap().split("```").next().unwrap().replace("\n   ", "");
    assert!(script.lines().count() > 6);
    let mut heard: Vec<Value> = Vec::new();
    for line in script.lines() {
        let peer = &mut peers[usize::from(line.starts_with('B'))];
        let message = &line[3..];
        if &line[1..2] == "<" {
            assert!(heard.contains(&serde_json::from_str(message).unwrap()), "{line}\n{heard:?}");
            continue;
        }
        peer.send(message).await;
        // Messages are answered in order, so once junk has been refused, all else has been heard.
        peer.send("junk").await;
        heard.clear();
        while heard.last().is_none_or(|last| last["code"] != "malformed") {
            heard.push(peer.hear().await.unwrap());
        }
    }
}

#[tokio::test]
async fn a_guest_who_left_before_the_first_shot_can_come_back() {
    let server = server().await;
    let (mut captain, _) = Peer::greet(&server, "BCDFGH", "create", "a").await;
    let (mut jarnaby, _) = Peer::greet(&server, "BCDFGH", "join", "b").await;
    jarnaby.send(r#"{"type":"leave"}"#).await;
    captain.until("/opponent", "left").await;
    let (_back, update) = Peer::greet(&server, "BCDFGH", "join", "c").await;
    assert_eq!(update["view"]["phase"], "placing");
    assert_eq!(captain.until("/opponent", "here").await["view"]["phase"], "placing");
}

#[tokio::test]
async fn a_guest_who_left_after_the_first_shot_is_told_that_the_match_is_over() {
    let server = server().await;
    let (mut captain, mut jarnaby) = begun(&server, "BCDFGH").await;
    captain.fire("A1").await;
    jarnaby.until("/view/phase", "your-turn").await;
    jarnaby.send(r#"{"type":"leave"}"#).await;
    captain.until("/opponent", "left").await;
    let (_, refusal) = Peer::greet(&server, "BCDFGH", "join", "c").await;
    assert_eq!(refusal["message"], "This match is over, because a player has left it.");
}

#[tokio::test]
async fn a_seat_dropped_before_the_first_shot_is_free_and_the_other_fleet_stays() {
    let server = server().await;
    let (mut captain, jarnaby) = begun(&server, "BCDFGH").await;
    jarnaby.close().await;
    let (same, update) = Peer::greet(&server, "BCDFGH", "join", "b").await;
    assert_eq!(update["view"]["phase"], "their-turn");
    same.close().await;

    let (mut other, update) = Peer::greet(&server, "BCDFGH", "join", "c").await;
    assert_eq!((&update["view"]["side"], &update["view"]["phase"]), (&json!("jarnaby"), &json!("placing")));
    assert_eq!(Peer::greet(&server, "BCDFGH", "join", "b").await.1["code"], "full");
    captain.until("/view/phase", "waiting").await;
    other.place("H7").await;
    captain.until("/view/phase", "your-turn").await;
    finish(&mut captain, &mut other).await;
}

#[tokio::test]
async fn a_host_who_is_away_sending_the_link_keeps_the_captains_seat() {
    let server = server().await;
    let (mut captain, _) = Peer::greet(&server, "BCDFGH", "create", "a").await;
    captain.place("A1").await;
    captain.close().await;
    for token in ["b", "c"] {
        let (guest, update) = Peer::greet(&server, "BCDFGH", "join", token).await;
        assert_eq!(update["view"]["side"], "jarnaby");
        guest.close().await;
    }
    assert_eq!(Peer::greet(&server, "BCDFGH", "join", "a").await.1["view"]["phase"], "waiting");
}
