//! Accepts connections, and routes each to a match or to the site.

use super::connection::{LONGEST_MESSAGE, attend};
use super::{address::MATCHES, lobby::Lobby, overload, site};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::{IntoResponse, Response};
use axum::{Router, http::StatusCode, routing::get};
use common::console::warn;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::{path::PathBuf, sync::Arc, time::Duration};
use tokio::net::{TcpListener, TcpSocket};
use tokio::time::{Instant, sleep};
use tokio_io_timeout::TimeoutStream;

const BETWEEN_WARNINGS: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub struct Limits {
    pub matches: usize,
    /// How long a match lasts with no move and nobody coming or going.
    pub idle: Duration,
    /// How long a peer may take to send a request or a greeting, or to read a message or more of a file.
    pub patience: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self { matches: 10_000, idle: Duration::from_secs(30 * 60), patience: Duration::from_secs(10) }
    }
}

/// Runs until it is dropped.
pub async fn serve(listener: TcpListener, site: Option<PathBuf>, limits: Limits) {
    // A match takes two sockets, and systems often start a program with room for only 256 or 1,024.
    _ = rlimit::increase_nofile_limit(u64::MAX);
    let matches = Router::new().route(&format!("{MATCHES}{{code}}"), get(upgrade));
    let router = matches.with_state(Lobby::new(limits)).fallback_service(site::router(site));
    // `axum::serve` would wait for ever for a request that never comes.
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).max_buf_size(32 * 1024);
    // One socket is held back, so that there is always one with which to say that the rest are taken.
    let mut spare = TcpSocket::new_v4().ok();
    let mut warned = None::<Instant>;
    loop {
        match listener.accept().await {
            Ok((stream, _)) => {
                _ = stream.set_nodelay(true);
                let mut stream = TimeoutStream::new(stream);
                stream.set_write_timeout(Some(limits.patience));
                spare = spare.or_else(|| TcpSocket::new_v4().ok());
                let (router, patience) = match spare {
                    Some(_) => (router.clone(), limits.patience),
                    None => (overload::router(), overload::PATIENCE),
                };
                let service = TowerToHyperService::new(router);
                http.header_read_timeout(patience);
                tokio::spawn(http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades());
            }
            // Out of sockets, most likely. Those that are open play on.
            Err(error) => {
                if warned.is_none_or(|warned| warned.elapsed() > BETWEEN_WARNINGS) {
                    warn(format!(
                        "Newcomers are being turned away: {error}. `ulimit -n` raises the limit on sockets."
                    ));
                    warned = Some(Instant::now());
                }
                if spare.take().is_none() {
                    sleep(Duration::from_millis(20)).await;
                }
            }
        }
    }
}

async fn upgrade(
    State(lobby): State<Arc<Lobby>>,
    Path(code): Path<String>,
    socket: WebSocketUpgrade,
) -> Response {
    match code.parse() {
        Ok(code) => socket
            // The default buffers would take 256 KB a socket.
            .read_buffer_size(LONGEST_MESSAGE)
            .write_buffer_size(0)
            .max_frame_size(LONGEST_MESSAGE)
            .max_message_size(LONGEST_MESSAGE)
            .on_upgrade(|socket| attend(socket, lobby, code)),
        Err(error) => (StatusCode::NOT_FOUND, error.to_string()).into_response(),
    }
}
