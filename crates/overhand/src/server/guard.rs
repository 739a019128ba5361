//! Keeps other web pages, and other users of this computer, from driving the studio.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::{
    CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse as _, Redirect, Response};
use overhand_problem::Problem;

use super::cannot_serve;

const TOKEN_BYTES: usize = 16;
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' blob: data:; font-src 'self' blob: data:; worker-src 'self' blob:; connect-src 'self' blob: data:; \
    object-src 'none'; base-uri 'none'; form-action 'none'";

pub(super) struct Guard {
    port: u16,
    token: String,
}

impl Guard {
    pub fn new(port: u16) -> Result<Self, Problem> {
        let mut bytes = [0; TOKEN_BYTES];
        getrandom::fill(&mut bytes).map_err(cannot_serve)?;
        let fresh = format!("{:032x}", u128::from_le_bytes(bytes));
        Ok(Self {
            port,
            token: overhand_store::secret("studio-token", fresh),
        })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.token)
    }

    pub fn protect(self, routes: Router) -> Router {
        // The routes are matched only once the token has been taken off the path.
        let check = middleware::from_fn_with_state(Arc::new(self), check);
        Router::new().fallback_service(routes).layer(check)
    }

    fn is_from_own_page(&self, headers: &HeaderMap) -> bool {
        let header = |name| {
            headers
                .get(name)
                .map(|value| value.to_str().unwrap_or_default())
        };
        header(HOST).is_some_and(|host| self.is_own(host))
            && header(ORIGIN).is_none_or(|origin| {
                origin
                    .strip_prefix("http://")
                    .is_some_and(|host| self.is_own(host))
            })
    }

    fn is_own(&self, host: &str) -> bool {
        ["127.0.0.1", "localhost"]
            .iter()
            .any(|name| host == format!("{name}:{}", self.port))
    }
}

/// What follows the token. Its time tells nothing of how much of that was right.
pub(super) fn after_token<'a>(path: &'a str, token: &str) -> Option<&'a str> {
    let (given, rest) = path.strip_prefix('/')?.split_at_checked(token.len())?;
    (given
        .bytes()
        .zip(token.bytes())
        .fold(0, |all, (one, other)| all | (one ^ other))
        == 0)
        .then_some(rest)
}

async fn check(State(guard): State<Arc<Guard>>, mut request: Request, next: Next) -> Response {
    let is_ours = guard.is_from_own_page(request.headers());
    let rest = request
        .uri()
        .path_and_query()
        .and_then(|path| after_token(path.as_str(), &guard.token))
        .filter(|_| is_ours);
    let mut response = match rest.map(|rest| (rest.starts_with('/'), rest.parse())) {
        Some((true, Ok(uri))) => {
            *request.uri_mut() = uri;
            next.run(request).await
        }
        Some(_) => Redirect::to(&format!("/{}/", guard.token)).into_response(),
        None => (
            StatusCode::FORBIDDEN,
            "Open the studio by the whole link that `overhand studio` printed.",
        )
            .into_response(),
    };
    // A trial table is shown in frames, from a port of its own.
    let framing = policy("frame-src 'self' http://127.0.0.1:*; frame-ancestors 'none'");
    response
        .headers_mut()
        .entry(CONTENT_SECURITY_POLICY)
        .or_insert(framing);
    with_safe_headers(response)
}

pub(super) fn policy(framing: &str) -> HeaderValue {
    HeaderValue::try_from(format!("{POLICY}; {framing}")).expect("a policy is plain ASCII")
}

pub(super) fn with_safe_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers
        .entry(CONTENT_SECURITY_POLICY)
        .or_insert_with(|| policy("frame-ancestors 'none'"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // With no referrer at all, a browser would send its own requests with the origin `null`.
    headers.insert(REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    response
}
