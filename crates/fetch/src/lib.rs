//! The network. Whatever is fetched is kept in the user's cache, so that a game also works offline.

mod google;
mod http;
pub mod scryfall;

use std::fmt::Write as _;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use overhand_problem::Problem;
use overhand_store::Cache;
use parking_lot::Mutex;

pub use google::{LinkedSheet, cached_sheet, sheet, whole_workbook};
use http::{cannot_fetch, get};

const CACHE_BYTES: u64 = 2 << 30;

pub fn is_url(text: &str) -> bool {
    ["http://", "https://"].iter().any(|scheme| {
        text.get(..scheme.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(scheme))
    })
}

/// An address that the user has put in the environment, in place of the usual one.
pub fn setting(variable: &str) -> Option<String> {
    std::env::var(variable)
        .ok()
        .filter(|value| !value.is_empty())
}

fn cache() -> Cache {
    Cache::new(overhand_store::user_cache().join("downloads"), CACHE_BYTES)
}

fn sha256(bytes: &[u8]) -> String {
    ring::digest::digest(&ring::digest::SHA256, bytes)
        .as_ref()
        .iter()
        .fold(String::new(), |mut hex, byte| {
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
    let (waiting, failures, any_came) = (
        Mutex::new(urls.iter().filter(|url| cached(url).is_none())),
        Mutex::new(Vec::new()),
        AtomicBool::new(false),
    );
    let next = || waiting.lock().next();
    let failed = || failures.lock();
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
    if let Some(bytes) = cache()
        .get(checksum)
        .filter(|bytes| sha256(bytes) == checksum)
    {
        return Ok(bytes);
    }
    let bytes = get(url)?.into_file(url)?;
    if sha256(&bytes) != checksum {
        return Err(cannot_fetch(
            url,
            "cannot fetch {url}: its checksum is not the expected one",
        )
        .hint("try again, or add the font from a file"));
    }
    cache().put(checksum, &bytes);
    Ok(bytes)
}

/// The cached copy of a file that [`pinned`] has fetched, if there is one.
pub fn cached_pinned(checksum: &str) -> Option<Vec<u8>> {
    cache()
        .get(checksum)
        .filter(|bytes| sha256(bytes) == checksum)
}
