//! Sends requests as the system would, tries again after a passing fault, and puts a failure in plain words.

use std::io::ErrorKind;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use overhand_problem::{Kind, Place, Problem};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, Error, http::Response};

const LARGEST_DOWNLOAD: u64 = 200 << 20;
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
            200 if self.is_page => Err(cannot_fetch(
                url,
                "cannot fetch {url}: it is a web page, not a file",
            )
            .hint("link to the file itself")),
            200 => Ok(self.body),
            401 | 403 => Err(cannot_fetch(
                url,
                "cannot fetch {url}: the server does not let Overhand have it",
            )
            .hint("link to a file that anyone can download without signing in")),
            404 | 410 => Err(cannot_fetch(
                url,
                "cannot fetch {url}: there is nothing at that address",
            )
            .hint("check the link")),
            status => Err(
                cannot_fetch(url, "cannot fetch {url}: the server answered {status}")
                    .with("status", status)
                    .hint("try again later"),
            ),
        }
    }
}

/// An error about `url`, which `wording` names as `{url}`.
pub(crate) fn cannot_fetch(url: &str, wording: &'static str) -> Problem {
    let problem = Problem::error(Kind::CannotFetch, wording).with("url", url);
    problem
        .hint("check the link and your connection")
        .at(Place::file(url))
}

/// Asks for `url`, and asks again if the server is busy or the connection breaks.
pub(crate) fn get(url: &str) -> Result<Reply, Problem> {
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
            _ => return answer.map_err(|error| explain(url, &error)),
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
    if response
        .body()
        .content_length()
        .is_some_and(|length| length > LARGEST_DOWNLOAD)
    {
        return Err(Error::BodyExceedsLimit(LARGEST_DOWNLOAD));
    }
    let seconds = response
        .headers()
        .get("retry-after")
        .and_then(|value| value.to_str().ok()?.parse().ok());
    Ok(Reply {
        status: response.status().as_u16(),
        is_page: response
            .body()
            .mime_type()
            .is_some_and(|kind| kind.eq_ignore_ascii_case("text/html")),
        retry_after: seconds.map(Duration::from_secs),
        body: response
            .body_mut()
            .with_config()
            .limit(LARGEST_DOWNLOAD)
            .read_to_vec()?,
    })
}

/// Tells whether a connection was made and then broke, in which case another may well succeed.
pub(crate) fn is_interruption(error: &Error) -> bool {
    use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
    let Error::Io(error) = error else {
        return false;
    };
    matches!(
        error.kind(),
        BrokenPipe | ConnectionAborted | ConnectionReset | UnexpectedEof
    )
}

fn tls_fault(error: &Error) -> Option<&rustls::Error> {
    match error {
        Error::Rustls(fault) => Some(fault),
        Error::Io(error) => error.get_ref()?.downcast_ref(),
        _ => None,
    }
}

/// Says why a request got no answer, in words that need no knowledge of networks.
pub(crate) fn explain(url: &str, error: &Error) -> Problem {
    if is_interruption(error) {
        return cannot_fetch(url, "cannot fetch {url}: the connection broke off")
            .hint("try again later");
    }
    if let Some(rustls::Error::InvalidCertificate(_)) = tls_fault(error) {
        return cannot_fetch(url, "cannot fetch {url}: this computer does not trust the server's certificate")
            .hint("check the computer's date; on a network that inspects traffic, install its certificate");
    }
    match error {
        Error::BodyExceedsLimit(_) => cannot_fetch(
            url,
            "cannot fetch {url}: it is over the limit of {limit} MB",
        )
        .with("limit", LARGEST_DOWNLOAD >> 20)
        .hint("link to a smaller file"),
        Error::BadUri(_) | Error::Http(_) => {
            cannot_fetch(url, "cannot fetch {url}: that is not a web address")
                .hint("check the link")
        }
        Error::Timeout(_) => cannot_fetch(
            url,
            "cannot fetch {url}: the server took too long to answer",
        ),
        Error::TooManyRedirects | Error::RedirectFailed => cannot_fetch(
            url,
            "cannot fetch {url}: it leads from one address to another, and never to a file",
        )
        .hint("link to the file itself"),
        Error::ConnectProxyFailed(_) | Error::InvalidProxyUrl => cannot_fetch(
            url,
            "cannot fetch {url}: the network's proxy server refused",
        )
        .hint("check this computer's proxy settings"),
        Error::Protocol(_) | Error::LargeResponseHeader(..) => damaged(url),
        _ if tls_fault(error).is_some() => cannot_fetch(
            url,
            "cannot fetch {url}: no secure connection could be made",
        ),
        _ => cannot_fetch(url, "cannot fetch {url}: the server cannot be reached")
            .hint("check that you are online, and that the link is right"),
    }
}

/// The error for an answer that cannot be understood.
pub(crate) fn damaged(url: &str) -> Problem {
    cannot_fetch(url, "cannot fetch {url}: the answer is damaged").hint("try again later")
}
