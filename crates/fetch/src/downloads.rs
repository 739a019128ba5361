//! Files such as art and fonts, which are fetched once and then taken from the cache.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use overhand_problem::Problem;
use parking_lot::Mutex;

use crate::cache::{cache, sha256};
use crate::failures::cannot_fetch;
use crate::http::download;
use crate::messages;

/// The cached copy of a file, fetched first if there is none or if `refresh` is set.
pub fn file(url: &str, refresh: bool) -> Result<PathBuf, Problem> {
    let cache = cache();
    let name = sha256(url.as_bytes());
    if refresh || !overhand_store::exists(&cache.path(&name)) {
        cache.try_put(&name, &download(url)?)?;
    }
    Ok(cache.path(&name))
}

/// The cached copy of a file, if there is one.
pub fn cached(url: &str) -> Option<PathBuf> {
    let path = cache().path(&sha256(url.as_bytes()));
    if overhand_store::exists(&path) {
        Some(path)
    } else {
        None
    }
}

struct Failure<'a> {
    url: &'a str,
    problem: Problem,
}

/// Fetches the files that are not cached yet, several at a time, and gives the failures.
///
/// If the first few all fail, the rest are not tried.
pub fn all(urls: &[&str]) -> Vec<Problem> {
    const AT_ONCE: usize = 8;
    let waiting = Mutex::new(urls.iter().filter(|url| cached(url).is_none()));
    let failures = Mutex::new(Vec::new());
    let any_succeeded = AtomicBool::new(false);
    let fetch_waiting = || {
        while any_succeeded.load(Ordering::Relaxed) || failures.lock().len() < AT_ONCE {
            let Some(url) = waiting.lock().next() else {
                break;
            };
            match file(url, false) {
                Ok(_) => any_succeeded.store(true, Ordering::Relaxed),
                Err(problem) => failures.lock().push(Failure { url, problem }),
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..AT_ONCE.min(urls.len()) {
            scope.spawn(fetch_waiting);
        }
    });
    let mut failures = failures.into_inner();
    failures.sort_by_key(|failure| failure.url);
    failures
        .into_iter()
        .map(|failure| failure.problem)
        .collect()
}

/// Fetches a file that must have the SHA-256 sum `checksum`, unless it is cached.
pub fn pinned(url: &str, checksum: &str) -> Result<Vec<u8>, Problem> {
    if let Some(bytes) = cached_pinned(checksum) {
        return Ok(bytes);
    }
    let bytes = download(url)?;
    if sha256(&bytes) != checksum {
        return Err(cannot_fetch(url, messages::wrong_checksum(url))
            .hint(messages::try_again_or_add_font()));
    }
    cache().put(checksum, &bytes);
    Ok(bytes)
}

/// The cached copy of a file that [`pinned`] has fetched, if there is one.
pub fn cached_pinned(checksum: &str) -> Option<Vec<u8>> {
    let bytes = cache().get(checksum)?;
    if sha256(&bytes) == checksum {
        Some(bytes)
    } else {
        None
    }
}
