//! Sends requests as the system would, and tries again after a passing fault.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use overhand_problem::Problem;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, Error, http::Response};

use crate::failures::{LARGEST_DOWNLOAD, cannot_fetch, explain, explain_status, is_interruption};
use crate::messages;

const TRIES: u32 = 3;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// A server that asks for a longer pause than this is not tried again in the same run.
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

static SYSTEM_AGENT: LazyLock<Agent> = LazyLock::new(|| agent(RootCerts::PlatformVerifier));
/// Serves on a system that has no certificates of its own, such as a bare container.
static BUNDLED_AGENT: LazyLock<Agent> = LazyLock::new(|| agent(RootCerts::WebPki));

#[expect(
    deprecated,
    reason = "the newer provider needs CMake and NASM to build on Windows"
)]
fn agent(roots: RootCerts) -> Agent {
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder()
        .unversioned_rustls_crypto_provider(provider)
        .root_certs(roots);
    let config = Agent::config_builder()
        .tls_config(tls.build())
        .http_status_as_error(false)
        .user_agent(concat!("Overhand/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(Some(Duration::from_secs(5)))
        .timeout_connect(Some(Duration::from_secs(5)))
        .timeout_recv_response(Some(Duration::from_secs(20)))
        .timeout_global(Some(Duration::from_secs(300)));
    config.build().into()
}

/// A server's whole answer.
pub(crate) struct Reply {
    pub status: u16,
    /// Whether the body is a web page.
    pub is_page: bool,
    pub retry_after: Option<Duration>,
    pub body: Vec<u8>,
}

impl Reply {
    /// Gives the body, if the answer is the file that was asked for.
    pub fn into_file(self, url: &str) -> Result<Vec<u8>, Problem> {
        match self.status {
            200 if self.is_page => Err(cannot_fetch(url, messages::url_is_a_page(url))
                .hint(messages::link_to_file_itself())),
            200 => Ok(self.body),
            status => Err(explain_status(url, status)),
        }
    }
}

/// Gives the content of the file at `url`.
pub(crate) fn download(url: &str) -> Result<Vec<u8>, Problem> {
    let reply = get(url).map_err(|error| explain(url, &error))?;
    reply.into_file(url)
}

/// Asks for `url`, and asks again if the server is busy or the connection breaks.
pub(crate) fn get(url: &str) -> Result<Reply, Error> {
    let address = url.replace(' ', "%20");
    let mut attempt = 1;
    loop {
        let answer = send(|agent| agent.get(&address).call());
        let usual_pause = FIRST_PAUSE * attempt;
        let pause = match &answer {
            Ok(Reply {
                status: 429 | 500..,
                retry_after,
                ..
            }) => Some(retry_after.unwrap_or(usual_pause)),
            Err(error) if is_interruption(error) => Some(usual_pause),
            _ => None,
        };
        match pause {
            Some(pause) if attempt < TRIES && pause <= LONGEST_PAUSE => std::thread::sleep(pause),
            _ => return answer,
        }
        attempt += 1;
    }
}

/// Makes one request, and reads all of its answer.
pub(crate) fn send(
    request: impl Fn(&Agent) -> Result<Response<Body>, Error>,
) -> Result<Reply, Error> {
    let mut response = match request(&SYSTEM_AGENT) {
        // The system's verifier fails so when it finds no certificates to start from.
        Err(Error::Rustls(rustls::Error::General(_))) => request(&BUNDLED_AGENT)?,
        response => response?,
    };
    if let Some(length) = response.body().content_length()
        && length > LARGEST_DOWNLOAD
    {
        return Err(Error::BodyExceedsLimit(LARGEST_DOWNLOAD));
    }
    let mime_type = response.body().mime_type().unwrap_or_default();
    let is_page = mime_type.eq_ignore_ascii_case("text/html");
    let body = response
        .body_mut()
        .with_config()
        .limit(LARGEST_DOWNLOAD)
        .read_to_vec()?;
    Ok(Reply {
        status: response.status().as_u16(),
        is_page,
        retry_after: retry_after(&response),
        body,
    })
}

/// How long the server asks to be left alone, if it says so in seconds.
fn retry_after(response: &Response<Body>) -> Option<Duration> {
    let header = response.headers().get("retry-after")?;
    let seconds = header.to_str().ok()?.parse().ok()?;
    Some(Duration::from_secs(seconds))
}
