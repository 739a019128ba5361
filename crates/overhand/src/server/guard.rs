//! Keeps other web pages, and other users of this computer, from driving the studio.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::{
    CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse as _, Redirect, Response};
use overhand_problem::Problem;

use super::system_failure;

/// The names by which a browser reaches this computer.
pub(super) const LOOPBACK_NAMES: [&str; 2] = ["127.0.0.1", "localhost"];
const TOKEN_BYTES: usize = 16;
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' blob: data:; font-src 'self' blob: data:; worker-src 'self' blob:; connect-src 'self' blob: data:; \
    object-src 'none'; base-uri 'none'; form-action 'none'";

/// What a request must have to reach the studio.
pub(super) struct Guard {
    port: u16,
    token: String,
}

impl Guard {
    pub fn new(port: u16) -> Result<Self, Problem> {
        let mut bytes = [0; TOKEN_BYTES];
        getrandom::fill(&mut bytes).map_err(system_failure)?;
        let fresh = format!("{:032x}", u128::from_le_bytes(bytes));
        Ok(Self {
            port,
            token: overhand_store::secret("studio-token", fresh),
        })
    }

    /// The link that opens the studio.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.token)
    }

    /// Puts the routes behind the token.
    pub fn protect(self, routes: Router) -> Router {
        // The routes are matched only once the token has been taken off the path.
        let check = middleware::from_fn_with_state(Arc::new(self), check);
        Router::new().fallback_service(routes).layer(check)
    }

    fn is_from_own_page(&self, headers: &HeaderMap) -> bool {
        if !header_text(headers, HOST).is_some_and(|host| self.is_own_host(host)) {
            return false;
        }
        let Some(origin) = header_text(headers, ORIGIN) else {
            return true;
        };
        origin
            .strip_prefix("http://")
            .is_some_and(|host| self.is_own_host(host))
    }

    fn is_own_host(&self, host: &str) -> bool {
        LOOPBACK_NAMES
            .iter()
            .any(|name| host == format!("{name}:{}", self.port))
    }

    /// The address of a request without its token, or none if the request may not come in.
    fn admitted_address<'a>(&self, request: &'a Request) -> Option<&'a str> {
        if !self.is_from_own_page(request.headers()) {
            return None;
        }
        after_token(request.uri().path_and_query()?.as_str(), &self.token)
    }
}

/// The value of a header, if the request has it. One that is not text is given as empty.
pub(super) fn header_text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    let value = headers.get(name)?;
    Some(value.to_str().unwrap_or_default())
}

/// What follows the token in a path. Every byte is compared, so the time taken tells nothing of how many were right.
pub(super) fn after_token<'a>(path: &'a str, token: &str) -> Option<&'a str> {
    let (given, rest) = path.strip_prefix('/')?.split_at_checked(token.len())?;
    let mut differences = 0;
    for (given_byte, token_byte) in given.bytes().zip(token.bytes()) {
        differences |= given_byte ^ token_byte;
    }
    if differences == 0 { Some(rest) } else { None }
}

/// What follows a token as an address to route by, or none if the slash after the token is missing.
pub(super) fn inner_uri(rest: &str) -> Option<Uri> {
    if !rest.starts_with('/') {
        return None;
    }
    rest.parse().ok()
}

async fn check(State(guard): State<Arc<Guard>>, mut request: Request, next: Next) -> Response {
    let mut response = match guard.admitted_address(&request).map(inner_uri) {
        Some(Some(uri)) => {
            *request.uri_mut() = uri;
            next.run(request).await
        }
        Some(None) => Redirect::to(&format!("/{}/", guard.token)).into_response(),
        None => {
            let advice = "Open the studio by the whole link that `overhand studio` printed.";
            (StatusCode::FORBIDDEN, advice).into_response()
        }
    };
    // A trial table is shown in frames, from a port of its own.
    let framing = policy("frame-src 'self' http://127.0.0.1:*; frame-ancestors 'none'");
    response
        .headers_mut()
        .entry(CONTENT_SECURITY_POLICY)
        .or_insert(framing);
    with_safe_headers(response)
}

/// The content security policy, with these rules for frames.
pub(super) fn policy(framing: &str) -> HeaderValue {
    HeaderValue::try_from(format!("{POLICY}; {framing}")).expect("a policy is plain ASCII")
}

/// Adds the headers that every response must have. A policy that it has already is kept.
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
