//! The server, over real sockets on loopback, spoken to in the protocol's own JSON.

mod bad_peers;
mod matches;
mod site;

use battleships::net::{Client, Limits, serve};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use std::{path::PathBuf, time::Duration};
use tokio::{net::TcpListener, time::timeout};
use tokio_tungstenite::tungstenite::Message;

/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_secs(30);

async fn start(limits: Limits, site: Option<PathBuf>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().to_string();
    tokio::spawn(serve(listener, site, limits));
    address
}

struct Peer(Client);

impl Peer {
    async fn connect(server: &str, code: &str) -> Self {
        Self(Client::connect(server, &code.parse().unwrap()).await.unwrap())
    }

    /// Each letter stands for a token. Returns the server's answer too.
    async fn greet(server: &str, code: &str, kind: &str, token: &str) -> (Self, Value) {
        let mut peer = Self::connect(server, code).await;
        let rules = json!({ "size": 8, "ships": [2] });
        peer.send(json!({ "type": kind, "protocol": 1, "token": token.repeat(16), "rules": rules })).await;
        let answer = peer.hear().await.unwrap();
        (peer, answer)
    }

    async fn send(&mut self, message: impl ToString) {
        self.0.0.send(message.to_string().into()).await.unwrap();
    }

    /// Nothing, once the server has hung up.
    async fn hear(&mut self) -> Option<Value> {
        match timeout(PATIENCE, self.0.0.next()).await.unwrap()? {
            Ok(Message::Text(text)) => Some(serde_json::from_str(&text).unwrap()),
            _ => None,
        }
    }

    /// The first message that has this value at this JSON pointer.
    async fn until(&mut self, pointer: &str, value: impl Into<Value>) -> Value {
        let value = value.into();
        loop {
            let message = self.hear().await.unwrap_or_else(|| panic!("hung up before {pointer} was {value}"));
            if message.pointer(pointer) == Some(&value) {
                return message;
            }
        }
    }

    /// Fails unless the server answers with a Close frame of its own.
    async fn close(mut self) {
        self.0.0.close(None).await.unwrap();
        while !timeout(PATIENCE, self.0.0.next()).await.unwrap().unwrap().unwrap().is_close() {}
    }

    async fn fire(&mut self, at: &str) {
        self.send(json!({ "type": "fire", "at": at })).await;
    }

    async fn place(&mut self, at: &str) {
        self.send(json!({ "type": "place", "ships": [{ "at": at, "heading": "across", "length": 2 }] }))
            .await;
    }
}

/// The captain, with the token `a` and a ship on A1 and A2, is to fire. Jarnaby has `b`, and H7 and H8.
async fn begun(server: &str, code: &str) -> (Peer, Peer) {
    let (mut captain, _) = Peer::greet(server, code, "create", "a").await;
    let (mut jarnaby, _) = Peer::greet(server, code, "join", "b").await;
    captain.place("A1").await;
    jarnaby.place("H7").await;
    captain.until("/view/phase", "your-turn").await;
    jarnaby.until("/view/phase", "their-turn").await;
    (captain, jarnaby)
}

/// Returns the winner's last update.
async fn finish(captain: &mut Peer, jarnaby: &mut Peer) -> Value {
    captain.fire("H7").await;
    jarnaby.until("/view/phase", "your-turn").await;
    jarnaby.fire("D4").await;
    captain.until("/view/yours/shots/0/at", "D4").await;
    captain.fire("H8").await;
    captain.until("/view/phase", "won").await
}
