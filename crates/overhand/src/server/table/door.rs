//! A table's routes. A link's token is all that says who a viewer is, and no route here leads to the studio.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, ORIGIN};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse as _, Redirect, Response};
use axum::routing::get;
use overhand_host::{Link, Room};

use super::{PAGE, rulebook, socket};
use crate::server::guard::{
    LOOPBACK_NAMES, after_token, header_text, inner_uri, policy, with_safe_headers,
};
use crate::server::pages::{self, CACHE_FOR_GOOD, inert_type, picture_type};

/// Decides which requests reach a table.
pub(super) struct Door {
    pub room: Arc<Room>,
    /// The address at which a tunnel or proxy offers the table.
    pub public: Option<Uri>,
    /// Whether it answers to any name, as it must on a network or behind a proxy.
    pub is_open: bool,
    /// The port of the studio whose page may frame it.
    pub framed_by: Option<u16>,
}

impl Door {
    pub fn routes(self) -> Router {
        let routes = Router::new()
            .route("/", get(async || pages::page(PAGE)))
            .route("/assets/{*file}", get(pages::serve))
            .route("/picture/{hash}/{width}", get(picture))
            .route("/file/{*file}", get(file))
            .with_state(self.room.clone())
            .merge(rulebook::routes(self.room.clone()))
            .merge(socket::route(self.room.clone()));
        Router::new()
            .fallback_service(routes)
            .layer(middleware::from_fn_with_state(Arc::new(self), admit))
    }

    fn is_from_own_page(&self, headers: &HeaderMap) -> bool {
        let Some(host) = header_text(headers, HOST) else {
            return false;
        };
        let host_name = host.split(':').next().unwrap_or_default();
        if !self.is_open && !LOOPBACK_NAMES.contains(&host_name) {
            return false;
        }
        header_text(headers, ORIGIN).is_none_or(|origin| self.is_own_origin(origin, host))
    }

    /// Whether an origin is the host that the request was sent to, or the table's public address.
    fn is_own_origin(&self, origin: &str, host: &str) -> bool {
        let Ok(origin) = origin.parse::<Uri>() else {
            return false;
        };
        let Some(authority) = origin.authority() else {
            return false;
        };
        let public_host = self.public.as_ref().and_then(Uri::host);
        *authority == *host
            || public_host.is_some_and(|public| authority.host().eq_ignore_ascii_case(public))
    }

    /// The link that a path starts with, and the rest of the path. A proxy may or may not have taken its prefix off.
    fn find_link<'a>(&self, path: &'a str) -> Option<(Link, &'a str)> {
        let prefix = match &self.public {
            Some(public) => public.path().trim_end_matches('/'),
            None => "",
        };
        let without_prefix = path.strip_prefix(prefix).unwrap_or(path);
        for link in self.room.links() {
            for path in [path, without_prefix] {
                if let Some(rest) = after_token(path, &link.token) {
                    return Some((link, rest));
                }
            }
        }
        None
    }

    /// Passes a request on to the routes if it came by one of the table's links.
    async fn answer(&self, mut request: Request, next: Next) -> Response {
        if !self.is_from_own_page(request.headers()) {
            let advice = "Behind a tunnel or proxy, start the table with --public-url.";
            return (StatusCode::FORBIDDEN, advice).into_response();
        }
        let Some((link, rest)) = self.find_link(request.uri().path()) else {
            let advice = "This link opens no seat. Ask the host for a new one.";
            return (StatusCode::NOT_FOUND, advice).into_response();
        };
        let Some(uri) = inner_uri(rest) else {
            return Redirect::to(&format!("{}/", link.token)).into_response();
        };
        *request.uri_mut() = uri;
        request.extensions_mut().insert(link);
        next.run(request).await
    }
}

async fn admit(State(door): State<Arc<Door>>, request: Request, next: Next) -> Response {
    let mut response = door.answer(request, next).await;
    if let Some(port) = door.framed_by {
        let framers = format!("frame-ancestors http://127.0.0.1:{port} http://localhost:{port}");
        response
            .headers_mut()
            .insert(CONTENT_SECURITY_POLICY, policy(&framers));
    }
    with_safe_headers(response)
}

async fn picture(
    State(room): State<Arc<Room>>,
    Path((hash, width)): Path<(String, u32)>,
) -> Response {
    let painting = tokio::task::spawn_blocking(move || room.picture(&hash, width));
    let Ok(Some(bytes)) = painting.await else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let headers = [
        (CONTENT_TYPE, picture_type(&bytes)),
        (CACHE_CONTROL, CACHE_FOR_GOOD),
    ];
    (headers, Bytes::from_owner(bytes)).into_response()
}

async fn file(State(room): State<Arc<Room>>, Path(name): Path<String>) -> Response {
    let headers = [
        (CONTENT_TYPE, inert_type(&name)),
        (CACHE_CONTROL, "private, max-age=10"),
    ];
    match tokio::task::spawn_blocking(move || room.file(&name)).await {
        Ok(Some(bytes)) => (headers, bytes).into_response(),
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}
