//! The network. Whatever is fetched is kept in the user's cache, so that a game also works offline.

mod google;
pub mod scryfall;

use std::fmt::Write as _;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::Duration;

use overhand_problem::{Kind, Place, Problem};
use overhand_store::Cache;
use ureq::tls::TlsConfig;

pub use google::{LinkedSheet, cached_sheet, sheet};

const LARGEST_DOWNLOAD: u64 = 200 << 20;
const CACHE_BYTES: u64 = 2 << 30;

#[expect(deprecated, reason = "the newer provider needs CMake and NASM to build on Windows")]
static AGENT: LazyLock<ureq::Agent> = LazyLock::new(|| {
    let tls =
        TlsConfig::builder().unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let config = ureq::Agent::config_builder()
        .tls_config(tls.build())
        .http_status_as_error(false)
        .user_agent(concat!("Overhand/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(Some(Duration::from_secs(5)))
        .timeout_connect(Some(Duration::from_secs(5)))
        .timeout_recv_response(Some(Duration::from_secs(20)))
        .timeout_global(Some(Duration::from_secs(300)));
    config.build().into()
});

pub fn is_url(text: &str) -> bool {
    ["http://", "https://"]
        .iter()
        .any(|scheme| text.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme)))
}

/// An address that the user has put in the environment, in place of the usual one.
pub fn setting(variable: &str) -> Option<String> {
    std::env::var(variable).ok().filter(|value| !value.is_empty())
}

struct Reply {
    status: u16,
    is_page: bool,
    retry_after: Option<Duration>,
    body: Vec<u8>,
}

fn cannot_fetch(url: &str, reason: impl std::fmt::Display) -> Problem {
    let problem =
        Problem::error(Kind::CannotFetch, "cannot fetch {url}: {reason}").with("url", url).with("reason", reason);
    problem.hint("check the link and your connection").at(Place::file(url))
}

fn get(url: &str) -> Result<Reply, Problem> {
    read(url, AGENT.get(url.replace(' ', "%20")).call())
}

fn read(url: &str, response: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> Result<Reply, Problem> {
    let mut response = response.map_err(|error| cannot_fetch(url, error))?;
    let retry_after = response
        .headers()
        .get("retry-after")
        .and_then(|value| value.to_str().ok()?.parse().ok())
        .map(Duration::from_secs);
    let too_large = || cannot_fetch(url, format!("it is over the limit of {} MB", LARGEST_DOWNLOAD >> 20));
    if response.body().content_length().is_some_and(|length| length > LARGEST_DOWNLOAD) {
        return Err(too_large());
    }
    let is_page = response.body().mime_type().is_some_and(|kind| kind.eq_ignore_ascii_case("text/html"));
    let body =
        response.body_mut().with_config().limit(LARGEST_DOWNLOAD).read_to_vec().map_err(|error| match error {
            ureq::Error::BodyExceedsLimit(_) => too_large(),
            other => cannot_fetch(url, other),
        })?;
    Ok(Reply { status: response.status().as_u16(), is_page, retry_after, body })
}

impl Reply {
    fn into_file(self, url: &str) -> Result<Vec<u8>, Problem> {
        match self.status {
            200 if self.is_page => {
                Err(cannot_fetch(url, "it is a web page, not a file").hint("link to the file itself"))
            }
            200 => Ok(self.body),
            status => Err(cannot_fetch(url, format!("the server answered {status}"))),
        }
    }
}

fn cache() -> Cache {
    Cache::new(overhand_store::user_cache().join("downloads"), CACHE_BYTES)
}

fn sha256(bytes: &[u8]) -> String {
    ring::digest::digest(&ring::digest::SHA256, bytes).as_ref().iter().fold(String::new(), |mut hex, byte| {
        _ = write!(hex, "{byte:02x}");
        hex
    })
}

/// The cached copy of a file, fetched first if there is none or if `refresh` is set.
pub fn file(url: &str, refresh: bool) -> Result<PathBuf, Problem> {
    let (cache, name) = (cache(), sha256(url.as_bytes()));
    if refresh || !overhand_store::exists(&cache.path(&name)) {
        cache.try_put(&name, &get(url)?.into_file(url)?)?;
    }
    Ok(cache.path(&name))
}

/// The cached copy of a file, if there is one.
pub fn cached(url: &str) -> Option<PathBuf> {
    Some(cache().path(&sha256(url.as_bytes()))).filter(|path| overhand_store::exists(path))
}

/// Fetches the files that are not cached yet, several at a time, and gives the failures. It gives up on them all
/// when the first few fail.
pub fn all(urls: &[&str]) -> Vec<Problem> {
    const AT_ONCE: usize = 8;
    let (waiting, failures, any_came) =
        (Mutex::new(urls.iter().filter(|url| cached(url).is_none())), Mutex::new(Vec::new()), AtomicBool::new(false));
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let failed = || failures.lock().unwrap_or_else(PoisonError::into_inner);
    let work = || {
        while (any_came.load(Ordering::Relaxed) || failed().len() < AT_ONCE)
            && let Some(url) = next()
        {
            match file(url, false) {
                Ok(_) => any_came.store(true, Ordering::Relaxed),
                Err(problem) => failed().push((*url, problem)),
            }
        }
    };
    std::thread::scope(|scope| (0..AT_ONCE.min(urls.len())).for_each(|_| _ = scope.spawn(work)));
    let mut failures = std::mem::take(&mut *failed());
    failures.sort_by_key(|(url, _)| *url);
    failures.into_iter().map(|(_, problem)| problem).collect()
}

/// A file that must have the SHA-256 sum `checksum`.
pub fn pinned(url: &str, checksum: &str) -> Result<Vec<u8>, Problem> {
    if let Some(bytes) = cache().get(checksum).filter(|bytes| sha256(bytes) == checksum) {
        return Ok(bytes);
    }
    let bytes = get(url)?.into_file(url)?;
    if sha256(&bytes) != checksum {
        return Err(
            cannot_fetch(url, "its checksum is not the expected one").hint("try again, or add the font from a file")
        );
    }
    cache().put(checksum, &bytes);
    Ok(bytes)
}
