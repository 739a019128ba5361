//! The Noto fonts for Chinese, Japanese and Korean, which are too large to bundle. They are fetched once, into the
//! user's cache, when a card first needs one.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use overhand_problem::{Argument, Kind, Problem, Text};
use overhand_project::files::{FONT_EXTENSIONS, has_extension};
use overhand_project::names;
use parking_lot::Mutex;

use crate::{Result, messages};

/// Lines of a font's name, a file's path at the mirror, and its SHA-256 sum.
const DOWNLOADS: &str = include_str!("../../../assets/fonts/downloads.txt");
const MIRROR: &str = "https://cdn.jsdelivr.net/npm";
/// The studio loads a game at every edit, and must not wait for a missing network each time.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(20);

/// One file of a font: a weight of it, or its licence.
pub struct FontFile {
    /// Its path in a game.
    pub name: String,
    /// What it holds.
    pub bytes: Vec<u8>,
}

struct Failure {
    when: Instant,
    problem: Problem,
}

/// The files of a family, from the cache or the mirror. There are none if it is not one that can be downloaded.
pub fn fetch(family: &str) -> Result<Vec<FontFile>> {
    let mirror = overhand_fetch::setting("OVERHAND_FONT_URL").unwrap_or_else(|| MIRROR.to_owned());
    files_of(family, |path, checksum| {
        overhand_fetch::pinned(
            &format!("{}/{path}", mirror.trim_end_matches('/')),
            checksum,
        )
    })
}

/// The files of a family that a card needs. Unless `may_fetch` is set, only the cache is asked.
pub fn needed(family: &str, may_fetch: bool) -> Result<Vec<FontFile>> {
    static FAILURES: Mutex<BTreeMap<String, Failure>> = Mutex::new(BTreeMap::new());
    if !may_fetch {
        return files_of(family, |_, checksum| {
            overhand_fetch::cached_pinned(checksum)
                .ok_or_else(|| missing(family, messages::pack_does_not_go_online()))
        });
    }
    // The lock is held throughout, so that two threads do not fetch one font.
    let mut failures = FAILURES.lock();
    if let Some(failure) = failures.get(family)
        && failure.when.elapsed() < PAUSE_AFTER_FAILURE
    {
        return Err(failure.problem.clone());
    }
    fetch(family).map_err(|cause| {
        let problem = missing(family, reason_of(&cause));
        let failure = Failure {
            when: Instant::now(),
            problem: problem.clone(),
        };
        failures.insert(family.to_owned(), failure);
        problem
    })
}

fn missing(family: &str, reason: Text) -> Problem {
    Problem::error(
        Kind::MissingFont,
        messages::font_is_not_here(family, reason),
    )
    .with_fact("download", family)
    .hint(messages::add_the_font(family))
}

/// Why a download failed, without the mirror's address where the failure gives its reason apart.
fn reason_of(failure: &Problem) -> Text {
    for (name, argument) in failure.wording().arguments() {
        if *name == "reason"
            && let Argument::Worded(reason) = argument
        {
            return reason.clone();
        }
    }
    failure.wording().clone()
}

fn files_of(family: &str, get: impl Fn(&str, &str) -> Result<Vec<u8>>) -> Result<Vec<FontFile>> {
    let wanted = names::slug(family).replace("-cjk", "");
    let mut files = Vec::new();
    for line in DOWNLOADS.lines() {
        let [font, path, checksum] = line.split(' ').collect::<Vec<_>>()[..] else {
            continue;
        };
        if font != wanted {
            continue;
        }
        let file = path.rsplit('/').next().unwrap_or(path);
        let name = if has_extension(file, FONT_EXTENSIONS) {
            format!("fonts/{file}")
        } else {
            format!("fonts/{font}-OFL.txt")
        };
        files.push(FontFile {
            name,
            bytes: get(path, checksum)?,
        });
    }
    Ok(files)
}
