//! The routes by which every viewer of a table reads the rulebook.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse as _, Response};
use axum::routing::get;
use axum::{Json, Router};
use overhand_host::{Room, Screen};
use tokio::task::spawn_blocking;

use crate::server::pages::CACHE_FOR_GOOD;

const NEVER_CACHED: [(axum::http::HeaderName, &str); 1] = [(CACHE_CONTROL, "no-store")];

pub(super) fn routes(room: Arc<Room>) -> Router {
    Router::new()
        .route("/rulebook", get(exists))
        .route("/rulebook/{screen}", get(outline))
        .route("/rulebook/{screen}/{hash}", get(page))
        .with_state(room)
}

async fn exists(State(room): State<Arc<Room>>) -> Response {
    (NEVER_CACHED, Json(room.has_rulebook())).into_response()
}

async fn outline(State(room): State<Arc<Room>>, Path(screen): Path<Screen>) -> Response {
    let outline = spawn_blocking(move || room.rulebook(screen)).await;
    (NEVER_CACHED, Json(outline.ok().flatten())).into_response()
}

async fn page(
    State(room): State<Arc<Room>>,
    Path((screen, hash)): Path<(Screen, String)>,
) -> Response {
    let Ok(Some(bytes)) = spawn_blocking(move || room.rulebook_page(screen, &hash)).await else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let headers = [(CONTENT_TYPE, "image/png"), (CACHE_CONTROL, CACHE_FOR_GOOD)];
    (headers, Bytes::from_owner(bytes)).into_response()
}
