//! The server's end of one player's socket. Whatever goes wrong here ends this connection alone.

use super::lobby::{Lobby, SharedTable, change};
use super::table::Ticket;
use super::{Fault, Limits, Notice, Order, TICK};
use crate::Code;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use std::{sync::Arc, time::Duration};
use tokio::time::{Instant, interval_at, sleep, timeout};

/// In bytes. The longest real message, a fleet, is under 300.
pub(crate) const LONGEST_MESSAGE: usize = 2048;
const MOST_MESSAGES: u32 = 200;
const RATE_WINDOW: Duration = Duration::from_secs(10);
/// For a peer to read a last word before its socket is reset.
const READING: Duration = Duration::from_secs(1);

/// Why a connection ends: with a last word, or with nobody there to hear one.
type Ending = Option<Fault>;

struct Connection {
    socket: WebSocket,
    limits: Limits,
    window_began: Instant,
    heard_in_window: u32,
}

pub(crate) async fn attend(socket: WebSocket, lobby: Arc<Lobby>, code: Code) {
    let mut connection =
        Connection { socket, limits: lobby.limits, window_began: Instant::now(), heard_in_window: 0 };
    let fault = connection.seat(&lobby, &code).await.err().flatten();
    connection.close(fault).await;
}

pub(crate) fn farewell() -> Message {
    Message::Close(Some(CloseFrame { code: close_code::NORMAL, reason: "".into() }))
}

impl Connection {
    async fn seat(&mut self, lobby: &Arc<Lobby>, code: &Code) -> Result<(), Ending> {
        let late = |_| Fault::new("silent", "No create or join message came in time.");
        let greeting = timeout(self.limits.patience, self.hear()).await.map_err(late)???;
        let (table, ticket) = lobby.admit(code, greeting)?;
        let ending = self.play(&table, ticket).await;
        table.send_modify(|table| table.drop_out(ticket));
        ending
    }

    async fn play(&mut self, table: &SharedTable, ticket: Ticket) -> Result<(), Ending> {
        let mut changes = table.subscribe();
        changes.mark_changed();
        let mut ticks = interval_at(Instant::now() + TICK, TICK);
        loop {
            let notice = tokio::select! {
                // Updates first, so that each order is answered before the next is read.
                biased;
                _ = changes.changed() => Notice::Update(changes.borrow_and_update().update(ticket)?.into()),
                _ = ticks.tick() => Notice::Tick,
                heard = self.hear() => {
                    let obeyed = heard?.and_then(|order| change(table, |table| table.obey(ticket, &order).map(|()| order)));
                    match obeyed {
                        Ok(Order::Leave) => return Ok(()),
                        Ok(_) => continue,
                        Err(fault) => Notice::Error(fault),
                    }
                }
            };
            self.tell(&notice).await?;
        }
    }

    /// The next order, or what is wrong with the next message.
    async fn hear(&mut self) -> Result<Result<Order, Fault>, Ending> {
        loop {
            let message = self.socket.recv().await.ok_or(None)?.map_err(|_| {
                Fault::new(
                    "too-large",
                    format!("A message must be whole text of at most {LONGEST_MESSAGE} bytes."),
                )
            })?;
            self.count_message()?;
            match message {
                Message::Text(text) => return Ok(Order::read(&text)),
                Message::Binary(_) => {
                    return Ok(Err(Fault::new("malformed", "A message must be a text frame.")));
                }
                Message::Close(_) => return Err(None),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    fn count_message(&mut self) -> Result<(), Fault> {
        if self.window_began.elapsed() > RATE_WINDOW {
            self.window_began = Instant::now();
            self.heard_in_window = 0;
        }
        self.heard_in_window += 1;
        if self.heard_in_window > MOST_MESSAGES {
            let seconds = RATE_WINDOW.as_secs();
            return Err(Fault::new(
                "too-fast",
                format!("The limit is {MOST_MESSAGES} messages in {seconds} seconds."),
            ));
        }
        Ok(())
    }

    /// Dropping a socket with anything unread resets it, and the peer may then lose the last word.
    async fn close(mut self, fault: Option<Fault>) {
        let is_unreadable = fault.as_ref().is_some_and(|fault| fault.code == "too-large");
        if let Some(fault) = fault {
            _ = self.tell(&Notice::Error(fault)).await;
        }
        _ = self.send(farewell()).await;
        // Reading also sends the answer to the peer's own Close frame.
        _ = timeout(self.limits.patience, async { while self.socket.recv().await.is_some() {} }).await;
        if is_unreadable {
            sleep(READING).await;
        }
    }

    async fn tell(&mut self, notice: &Notice) -> Result<(), Ending> {
        self.send(serde_json::to_string(notice).map_err(|_| None)?.into()).await
    }

    /// Gives up on a peer that has stopped reading.
    async fn send(&mut self, message: Message) -> Result<(), Ending> {
        timeout(self.limits.patience, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(None)
    }
}
