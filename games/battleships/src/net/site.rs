//! Serves the files of one folder, and nothing outside it.

use axum::extract::{Request, State};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::{Router, http::StatusCode};
use percent_encoding::percent_decode_str;
use std::path::{Path, PathBuf};
use tokio::fs::canonicalize;
use tower_http::services::ServeDir;

pub(crate) fn router(folder: Option<PathBuf>) -> Router {
    match folder {
        Some(folder) => {
            Router::new().fallback_service(ServeDir::new(&folder)).layer(from_fn_with_state(folder, guard))
        }
        None => Router::new().fallback((
            StatusCode::NOT_FOUND,
            "This Battleships server holds matches, but no site. Start it with --site to serve the page too.",
        )),
    }
}

/// `ServeDir` refuses `..`, but would follow a link out of the folder and serve hidden files such as `.git`.
async fn guard(State(folder): State<PathBuf>, request: Request, next: Next) -> Response {
    match is_inside(&folder, request.uri().path()).await {
        Some(true) => next.run(request).await,
        _ => (StatusCode::NOT_FOUND, "Not found").into_response(),
    }
}

async fn is_inside(folder: &Path, address: &str) -> Option<bool> {
    let address = percent_decode_str(address).decode_utf8().ok()?;
    // On Windows, merely resolving a drive or a share would reach outside.
    if address.contains("/.") || address.contains(['\\', ':']) {
        return Some(false);
    }
    let page = if address.ends_with('/') { "index.html" } else { "" };
    let file = canonicalize(folder.join(format!("{}{page}", address.trim_start_matches('/')))).await.ok()?;
    Some(file.starts_with(canonicalize(folder).await.ok()?))
}
