//! The built web pages: those in the binary, or those in the folder that `OVERHAND_WEB` names.

use std::borrow::Cow;
use std::path::PathBuf;

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse as _, Response};
use overhand_problem::Problem;
use overhand_store as store;

use super::cannot_serve;

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/pages.rs"));
pub(super) const FOR_GOOD: &str = "private, max-age=31536000, immutable";

fn file(name: &str) -> Option<Cow<'static, [u8]>> {
    match std::env::var_os("OVERHAND_WEB").map(PathBuf::from) {
        Some(folder) => store::read(&store::inside(&folder, name).ok()?, name, u64::MAX)
            .ok()
            .map(Into::into),
        None => FILES
            .iter()
            .find(|(own, _)| *own == name)
            .map(|(_, bytes)| Cow::Borrowed(*bytes)),
    }
}

pub(super) fn check(page: &str) -> Result<(), Problem> {
    let missing = || {
        cannot_serve("this copy of Overhand was built without its web pages")
            .hint("install Node.js, and build Overhand again")
    };
    file(page).map(drop).ok_or_else(missing)
}

/// For a file of the game's too, so none that a browser would run.
pub(super) fn inert_type(name: &str) -> &'static str {
    match &*name.rsplit('.').next().unwrap_or_default().to_lowercase() {
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "webp" => "image/webp",
        "svg" => "image/svg+xml",
        "pdf" => "application/pdf",
        "json" => "application/json",
        "csv" | "tsv" | "txt" => "text/plain; charset=utf-8",
        "zip" => "application/zip",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}

pub(super) fn picture_type(bytes: &[u8]) -> &'static str {
    inert_type(match bytes {
        [0x89, b'P', b'N', b'G', ..] => "png",
        [b'R', b'I', b'F', b'F', ..] => "webp",
        _ => "jpg",
    })
}

pub(super) async fn serve(uri: Uri) -> Response {
    page(
        Some(uri.path().trim_start_matches('/'))
            .filter(|name| !name.is_empty())
            .unwrap_or("index.html"),
    )
}

pub(super) fn page(name: &str) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js" | "mjs") => "text/javascript",
        Some("css") => "text/css",
        Some("wasm") => "application/wasm",
        _ => inert_type(name),
    };
    let life = if name.starts_with("assets/") {
        FOR_GOOD
    } else {
        "no-cache"
    };
    file(name).map_or(StatusCode::NOT_FOUND.into_response(), |bytes| {
        ([(CONTENT_TYPE, kind), (CACHE_CONTROL, life)], bytes).into_response()
    })
}
