//! The numbered prints of one edition. The last is `state/printed.json`, and earlier ones are in `state/prints`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use overhand_game::edition::Edition;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::Project;
use overhand_project::files::shown;
use overhand_project::format::check_format_up_to;
use overhand_store::{self as store, Pending};
use serde::{Deserialize, Serialize};

use super::record::{Baseline, Holdings};
use crate::output::KEPT_PRINTS;
use crate::{PrintSummary, Result, messages};

const LARGEST: u64 = 256 << 20;
/// Version 1 has one print, with its cards by deck and id. Version 2 has numbered prints, and cards by their keys.
const FORMAT: u32 = 2;

/// What one file of the history holds.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    format: u32,
    /// This print and those before it that are kept, the newest first.
    #[serde(default)]
    pub prints: Vec<PrintSummary>,
    #[serde(default)]
    cards: Holdings,
    /// A record of version 1 has its cards here, by deck and id.
    #[serde(default, skip_serializing)]
    decks: BTreeMap<String, Holdings>,
}

/// Where the records of one edition lie.
pub(super) struct History {
    state: PathBuf,
    suffix: String,
}

/// What a print adds to the history.
pub(super) struct Addition {
    /// The cards that it has looked at, as the decks then hold them.
    pub entered: Holdings,
    /// How many cards are in its PDF.
    pub copies: u32,
    /// Whether it gets a number, which it does unless it has found nothing to do.
    pub is_news: bool,
    /// The number of the last print when it began.
    pub follows: u32,
}

/// A new record that is whole on the disk, and has yet to take its place.
pub(super) struct PendingRecord {
    /// The number that the print has got.
    pub number: u32,
    files: Vec<Pending>,
    /// The records of the prints that are too old to keep.
    outdated: Vec<PathBuf>,
}

impl Record {
    fn read(path: &Path) -> Result<Self> {
        let name = shown(path);
        let bytes = store::read(path, &name, LARGEST)?;
        match serde_json::from_slice::<Self>(&bytes) {
            Ok(record) if (1..=FORMAT).contains(&record.format) => Ok(record.in_present_format()),
            _ => Err(why_unreadable(&name, &bytes)),
        }
    }

    /// Brings a record of version 1 up to date. Its print becomes print 1, and its cards get their first keys.
    fn in_present_format(mut self) -> Self {
        self.format = FORMAT;
        for (deck, cards) in std::mem::take(&mut self.decks) {
            for (id, mut printed) in cards {
                let key = format!("{deck}/{id}");
                printed.deck = deck.clone();
                printed.id = id;
                self.cards.insert(key, printed);
            }
        }
        if self.prints.is_empty() && !self.cards.is_empty() {
            self.prints.push(PrintSummary {
                number: 1,
                date: None,
                copies: None,
            });
        }
        self
    }

    /// The number of its print, which is 0 before the first.
    pub fn number(&self) -> u32 {
        self.prints.first().map_or(0, |print| print.number)
    }

    fn pending(&self, path: &Path) -> Result<Pending> {
        let bytes = serde_json::to_vec_pretty(self).expect("a record is plain data");
        Pending::filled(path, &bytes)
    }
}

/// Tells a record of a newer Overhand from a damaged one.
fn why_unreadable(name: &str, bytes: &[u8]) -> Problem {
    if let Ok(json) = overhand_json::parse(name, bytes)
        && let Err(problem) = check_format_up_to(&json, FORMAT)
        && problem.kind == Kind::NewerFormat
    {
        return problem;
    }
    Problem::error(Kind::BadJson, messages::print_record_damaged())
        .hint(messages::restore_or_delete_record())
        .at(Place::file(name))
}

/// The problem of asking for a print that the latest record does not list.
fn unknown_print(number: u32, latest: &Record) -> Problem {
    let mut choices = vec!["0".to_owned()];
    for print in latest.prints.iter().rev() {
        choices.push(print.number.to_string());
    }
    Problem::error(Kind::BadValue, messages::no_record_of_print(number))
        .hint(messages::choose_a_print(&choices.join(", ")))
        .at(Place::file("--since"))
}

impl History {
    pub fn of(project: &Project, edition: &Edition) -> Self {
        Self {
            state: project.home.join("state"),
            suffix: edition.suffix(),
        }
    }

    fn path_of_latest(&self) -> PathBuf {
        self.state.join(format!("printed{}.json", self.suffix))
    }

    fn path_of(&self, number: u32) -> PathBuf {
        self.state
            .join(format!("prints/{number}{}.json", self.suffix))
    }

    /// Gives an empty record if nothing has been printed.
    pub fn latest(&self) -> Result<Record> {
        let path = self.path_of_latest();
        if store::exists(&path) {
            Record::read(&path)
        } else {
            Ok(Record {
                format: FORMAT,
                ..Record::default()
            })
        }
    }

    /// What a new print is measured against, if the decks hold what print `since` left. With 0 they hold nothing.
    pub fn baseline(&self, latest: &Record, since: u32) -> Result<Baseline> {
        let held = if since == latest.number() {
            latest.cards.clone()
        } else if since == 0 {
            Holdings::new()
        } else if latest.prints.iter().any(|print| print.number == since) {
            Record::read(&self.path_of(since))?.cards
        } else {
            return Err(unknown_print(since, latest));
        };
        Ok(Baseline {
            held,
            latest: latest.cards.clone(),
        })
    }

    /// Writes the records that an addition comes to, without putting them in place.
    ///
    /// The caller holds the turn to rewrite until it has committed the result, so two prints never get one number.
    pub fn prepare(&self, addition: Addition) -> Result<PendingRecord> {
        let before = self.latest()?;
        let mut after = before.clone();
        after.cards.extend(addition.entered);
        let mut files = Vec::new();
        let mut outdated = Vec::new();

        // Another run may have recorded the very same print since this one began.
        let was_done_meanwhile = before.number() != addition.follows && after == before;
        if addition.is_news && !was_done_meanwhile {
            if before.number() > 0 {
                files.push(before.pending(&self.path_of(before.number()))?);
            }
            let (year, month, day) = store::today();
            let summary = PrintSummary {
                number: before.number().saturating_add(1),
                date: Some(format!("{year:04}-{month:02}-{day:02}")),
                copies: Some(addition.copies),
            };
            after.prints.insert(0, summary);
            for print in after.prints.iter().skip(1 + KEPT_PRINTS) {
                outdated.push(self.path_of(print.number));
            }
            after.prints.truncate(1 + KEPT_PRINTS);
        }
        if after != before {
            files.push(after.pending(&self.path_of_latest())?);
        }
        Ok(PendingRecord {
            number: after.number(),
            files,
            outdated,
        })
    }
}

impl PendingRecord {
    pub fn commit(self) -> Result<()> {
        for file in self.files {
            file.commit()?;
        }
        for path in &self.outdated {
            store::remove_file(path);
        }
        Ok(())
    }
}

/// Moves into the game's home any print record that a bare sheet or a pack has in the cache, where it is not safe.
pub(crate) fn rescue_print_records(project: &Project) {
    if project.bare_file.is_some() {
        let prefix = format!("printed-{}", project.key);
        move_records_home(project, &project.cache.path(""), &prefix);
    } else if project.is_pack {
        move_records_home(project, &project.folder.root().join("state"), "printed");
    }
}

/// Moves each file in `folder` whose name starts with `prefix`, unless the home has that edition's record already.
fn move_records_home(project: &Project, folder: &Path, prefix: &str) {
    for name in store::names_in(folder) {
        let Some(ending) = name.strip_prefix(prefix) else {
            continue;
        };
        let home = project.home.join(format!("state/printed{ending}"));
        if !store::exists(&home) {
            // If the library cannot be written to, the print says so when it comes to record itself.
            _ = store::move_file(&folder.join(&name), &home);
        }
    }
}
