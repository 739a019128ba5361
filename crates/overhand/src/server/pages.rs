//! The built web pages: those in the binary, or those in the folder that `OVERHAND_WEB` names.

use std::borrow::Cow;
use std::path::PathBuf;

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse as _, Response};
use overhand_problem::Problem;
use overhand_store as store;

use super::{cannot_serve, messages};

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/pages.rs"));
/// The `Cache-Control` of a file whose address changes whenever its content does.
pub(super) const CACHE_FOR_GOOD: &str = "private, max-age=31536000, immutable";

fn file(name: &str) -> Option<Cow<'static, [u8]>> {
    if let Some(folder) = std::env::var_os("OVERHAND_WEB") {
        let path = store::inside(&PathBuf::from(folder), name).ok()?;
        let bytes = store::read(&path, name, u64::MAX).ok()?;
        return Some(Cow::Owned(bytes));
    }
    let (_, bytes) = FILES.iter().find(|(built_in, _)| *built_in == name)?;
    Some(Cow::Borrowed(bytes))
}

/// Refuses to go on if this page was not built.
pub(super) fn check(page: &str) -> Result<(), Problem> {
    if file(page).is_none() {
        return Err(cannot_serve(messages::no_web_pages()).hint(messages::build_with_node()));
    }
    Ok(())
}

/// A file's content type. A game's files get theirs from here, so it is never one that a browser would run.
pub(super) fn inert_type(name: &str) -> &'static str {
    match &*name.rsplit('.').next().unwrap_or_default().to_lowercase() {
        "png" => "image/png",
        "jpg" | "jpeg" | "jfif" => "image/jpeg",
        "gif" => "image/gif",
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

/// The content type of a PNG, a WebP or a JPEG, told by its first bytes.
pub(super) fn picture_type(bytes: &[u8]) -> &'static str {
    inert_type(match bytes {
        [0x89, b'P', b'N', b'G', ..] => "png",
        [b'R', b'I', b'F', b'F', ..] => "webp",
        _ => "jpg",
    })
}

/// Answers with the built file that an address names.
pub(super) async fn serve(uri: Uri) -> Response {
    match uri.path().trim_start_matches('/') {
        "" => page("index.html"),
        name => page(name),
    }
}

/// Answers with a built file.
pub(super) fn page(name: &str) -> Response {
    let Some(bytes) = file(name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let content_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js" | "mjs") => "text/javascript",
        Some("css") => "text/css",
        Some("wasm") => "application/wasm",
        _ => inert_type(name),
    };
    let cache_control = if name.starts_with("assets/") {
        CACHE_FOR_GOOD
    } else {
        "no-cache"
    };
    let headers = [(CONTENT_TYPE, content_type), (CACHE_CONTROL, cache_control)];
    (headers, bytes).into_response()
}
