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
use overhand_host::{Role, Room};

use super::{PAGE, socket};
use crate::server::guard::{after_token, policy, with_safe_headers};
use crate::server::pages::{self, FOR_GOOD, inert_type, picture_type};

pub(super) struct Door {
    pub room: Arc<Room>,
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
            .merge(socket::route(self.room.clone()));
        Router::new()
            .fallback_service(routes)
            .layer(middleware::from_fn_with_state(Arc::new(self), admit))
    }

    fn is_from_own_page(&self, headers: &HeaderMap) -> bool {
        let header = |name| {
            headers
                .get(name)
                .map(|value| value.to_str().unwrap_or_default())
        };
        let Some(host) = header(HOST) else {
            return false;
        };
        let public = self.public.as_ref().and_then(Uri::host);
        let is_own = |origin: Uri| {
            origin.authority().is_some_and(|own| {
                *own == *host
                    || public.is_some_and(|public| own.host().eq_ignore_ascii_case(public))
            })
        };
        (self.is_open
            || ["127.0.0.1", "localhost"].contains(&host.split(':').next().unwrap_or_default()))
            && header(ORIGIN).is_none_or(|origin| origin.parse().is_ok_and(is_own))
    }

    /// The role, its token, and the rest of the path. A proxy may or may not have taken its own prefix off.
    fn open<'a>(&self, path: &'a str) -> Option<(Role, String, &'a str)> {
        let prefix = self
            .public
            .as_ref()
            .map_or("", |public| public.path().trim_end_matches('/'));
        let paths = [Some(path), path.strip_prefix(prefix)];
        self.room.tokens().into_iter().find_map(|(role, token)| {
            let rest = paths
                .into_iter()
                .flatten()
                .find_map(|path| after_token(path, &token))?;
            Some((role, token, rest))
        })
    }
}

async fn admit(State(door): State<Arc<Door>>, mut request: Request, next: Next) -> Response {
    let opened = door.open(request.uri().path()).map(|(role, token, rest)| {
        (
            role,
            token,
            rest.parse::<Uri>().ok().filter(|_| rest.starts_with('/')),
        )
    });
    let mut response = match opened {
        _ if !door.is_from_own_page(request.headers()) => (
            StatusCode::FORBIDDEN,
            "Behind a tunnel or proxy, start the table with --public-url.",
        )
            .into_response(),
        Some((role, token, Some(rest))) => {
            *request.uri_mut() = rest;
            request
                .extensions_mut()
                .insert(socket::Link { role, token });
            next.run(request).await
        }
        Some((_, token, None)) => Redirect::to(&format!("{token}/")).into_response(),
        None => (
            StatusCode::NOT_FOUND,
            "This link opens no seat. Ask the host for a new one.",
        )
            .into_response(),
    };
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
    let bytes = tokio::task::spawn_blocking(move || room.picture(&hash, width))
        .await
        .ok()
        .flatten();
    let picture = bytes.map(|bytes| {
        (
            [
                (CONTENT_TYPE, picture_type(&bytes)),
                (CACHE_CONTROL, FOR_GOOD),
            ],
            Bytes::from_owner(bytes),
        )
    });
    picture.ok_or(StatusCode::NOT_FOUND).into_response()
}

async fn file(State(room): State<Arc<Room>>, Path(name): Path<String>) -> Response {
    let headers = [
        (CONTENT_TYPE, inert_type(&name)),
        (CACHE_CONTROL, "private, max-age=10"),
    ];
    let bytes = tokio::task::spawn_blocking(move || room.file(&name))
        .await
        .ok()
        .flatten();
    bytes
        .map(|bytes| (headers, bytes))
        .ok_or(StatusCode::NOT_FOUND)
        .into_response()
}
