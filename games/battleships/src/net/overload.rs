//! Answers whoever comes while the server has no socket to spare, and hangs up at once.

use super::{Fault, Notice, address::MATCHES, connection::farewell};
use axum::extract::{WebSocketUpgrade, ws::WebSocket};
use axum::http::{StatusCode, header::CONNECTION};
use axum::{Router, routing::get};
use std::time::Duration;
use tokio::time::timeout;

/// The last socket serves one newcomer at a time, so a silent one must not keep it.
pub(crate) const PATIENCE: Duration = Duration::from_millis(300);
const WHY: &str = "The server has as many connections as it can take. Try again in a minute.";

pub(crate) fn router() -> Router {
    Router::new()
        .route(&format!("{MATCHES}{{code}}"), get(async |socket: WebSocketUpgrade| socket.on_upgrade(refuse)))
        .fallback((StatusCode::SERVICE_UNAVAILABLE, [(CONNECTION, "close")], WHY))
}

async fn refuse(mut socket: WebSocket) {
    // Closing with its greeting unread would reset the connection, and the answer would be lost.
    _ = timeout(PATIENCE, socket.recv()).await;
    if let Ok(notice) = serde_json::to_string(&Notice::Error(Fault::new("busy", WHY))) {
        _ = socket.send(notice.into()).await;
    }
    _ = socket.send(farewell()).await;
}
