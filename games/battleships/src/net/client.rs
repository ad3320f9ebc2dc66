//! A player's end of the socket.

use super::{Notice, Order, address::MATCHES};
use crate::Code;
use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

/// In bytes. The longest real update is under 10,000.
const LONGEST_NOTICE: usize = 64 * 1024;

pub struct Client(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Client {
    /// `server` is a host and a port, with a colon between them.
    pub async fn connect(server: &str, code: &Code) -> Result<Self> {
        let limit = Some(LONGEST_NOTICE);
        let config =
            WebSocketConfig::default().read_buffer_size(4096).max_message_size(limit).max_frame_size(limit);
        let (socket, _) =
            connect_async_with_config(format!("ws://{server}{MATCHES}{code}"), Some(config), true).await?;
        Ok(Self(socket))
    }

    pub async fn send(&mut self, order: &Order) -> Result<()> {
        Ok(self.0.send(serde_json::to_string(order)?.into()).await?)
    }

    pub async fn hear(&mut self) -> Result<Notice> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("the server hung up")?? {
                return Ok(serde_json::from_str(&text)?);
            }
        }
    }
}
