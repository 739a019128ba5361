//! The linked sheets that one load of a game has read, so that it can tell when they change.

use std::collections::BTreeMap;

use overhand_fetch::LinkedSheet;
use overhand_paint::Digest;
use overhand_problem::{Kind, Place, Problem};
use parking_lot::Mutex;

use crate::{Result, messages};

/// When a game goes to the network for what it links to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fetching {
    /// At every load, since the designer has probably just edited the sheet.
    Always,
    /// Only if there is no cached copy. The studio loads a game far more often than the network could bear.
    IfNotCached,
    /// A pack comes from someone else, and may not choose what this computer asks for.
    Never,
}

/// Reads linked sheets, and remembers what each held.
pub struct Links {
    /// When this game goes to the network.
    pub fetching: Fetching,
    /// The digest of each sheet that was asked for, or none if it could not be had.
    read: Mutex<BTreeMap<String, Option<Digest>>>,
}

/// What fetching the sheets again has shown.
#[derive(Default)]
pub struct Refreshed {
    /// Whether any differs from what the game was loaded from.
    pub has_changed: bool,
    /// A warning for each of which only an older copy can be had.
    pub warnings: Vec<Problem>,
}

/// Says that a link in a pack has not been fetched.
pub fn not_fetched(link: &str) -> Problem {
    Problem::error(Kind::CannotFetch, messages::pack_has_a_link(link))
        .hint(messages::fetch_if_trusted())
        .at(Place::file(link))
}

/// Keeps a pack's decklists from looking cards up.
#[derive(Debug)]
pub struct NoLookUps;

impl crate::request::Live for NoLookUps {
    fn refusal(&self) -> Option<Problem> {
        Some(Problem::error(
            Kind::CannotFetch,
            messages::pack_stays_offline(),
        ))
    }

    fn note_failure(&self, _: &Problem) {}

    fn show(&self, _: usize, _: usize) {}
}

impl Links {
    /// Starts with no sheet read.
    pub fn new(fetching: Fetching) -> Self {
        Self {
            fetching,
            read: Mutex::default(),
        }
    }

    /// The sheet behind a link.
    pub fn sheet(&self, link: &str) -> Result<LinkedSheet> {
        let sheet = match self.fetching {
            Fetching::Never => {
                return overhand_fetch::cached_sheet(link).ok_or_else(|| not_fetched(link));
            }
            Fetching::Always => overhand_fetch::sheet(link),
            Fetching::IfNotCached => match overhand_fetch::cached_sheet(link) {
                Some(cached) => Ok(cached),
                None => overhand_fetch::sheet(link),
            },
        };
        let digest = sheet.as_ref().ok().map(|sheet| Digest::of(&sheet.bytes));
        self.read.lock().insert(link.to_owned(), digest);
        sheet
    }

    /// Fetches every sheet that was read, look-up tables too.
    pub fn refresh(&self) -> Refreshed {
        let read = self.read.lock().clone();
        let mut refreshed = Refreshed::default();
        for (link, digest) in read {
            if let Ok(sheet) = overhand_fetch::sheet(&link) {
                refreshed.has_changed |= Some(Digest::of(&sheet.bytes)) != digest;
                refreshed.warnings.extend(sheet.stale);
            }
        }
        refreshed
    }
}
