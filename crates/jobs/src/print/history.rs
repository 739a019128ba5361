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
use crate::{PrintSummary, Result};

/// How many prints before the last one are kept, both as records and as PDFs.
pub(crate) const KEPT_PRINTS: usize = 20;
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
pub(super) struct Prepared {
    /// The number that the print has got.
    pub number: u32,
    files: Vec<Pending>,
    outdated: Vec<PathBuf>,
}

impl Record {
    fn read(path: &Path) -> Result<Self> {
        let name = shown(path);
        let bytes = store::read(path, &name, LARGEST)?;
        let Some(mut record) = serde_json::from_slice(&bytes)
            .ok()
            .filter(|record: &Self| (1..=FORMAT).contains(&record.format))
        else {
            let newer = overhand_json::parse(&name, &bytes)
                .and_then(|json| check_format_up_to(&json, FORMAT))
                .err();
            return Err(newer
                .filter(|problem| problem.kind == Kind::NewerFormat)
                .unwrap_or_else(|| {
                    let problem =
                        Problem::error(Kind::BadJson, "the record of what was printed is damaged");
                    problem
                        .hint("restore it, or delete it to start afresh")
                        .at(Place::file(name))
                }));
        };
        record.format = FORMAT;
        for (deck, cards) in std::mem::take(&mut record.decks) {
            for (id, mut printed) in cards {
                let key = format!("{deck}/{id}");
                printed.deck = deck.clone();
                printed.id = id;
                record.cards.insert(key, printed);
            }
        }
        if record.prints.is_empty() && !record.cards.is_empty() {
            record.prints.push(PrintSummary {
                number: 1,
                date: None,
                copies: None,
            });
        }
        Ok(record)
    }

    /// It is 0 before the first print.
    pub fn number(&self) -> u32 {
        self.prints.first().map_or(0, |print| print.number)
    }

    fn pending(&self, path: &Path) -> Result<Pending> {
        Pending::filled(
            path,
            &serde_json::to_vec_pretty(self).expect("a record is plain data"),
        )
    }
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
            let numbers = latest
                .prints
                .iter()
                .map(|print| print.number)
                .chain([0])
                .rev();
            let numbers: Vec<String> = numbers.map(|number| number.to_string()).collect();
            let problem = Problem::error(Kind::BadValue, "there is no record of print {number}")
                .with("number", since);
            let problem = problem
                .with("choices", numbers.join(", "))
                .hint("choose from: {choices}");
            return Err(problem.at(Place::file("--since")));
        };
        Ok(Baseline {
            held,
            latest: latest.cards.clone(),
        })
    }

    /// The caller holds the turn to rewrite until it has committed the result, so two prints never get one number.
    pub fn prepare(&self, addition: Addition) -> Result<Prepared> {
        let before = self.latest()?;
        let mut after = before.clone();
        after.cards.extend(addition.entered);
        let mut files = Vec::new();
        let mut outdated = Vec::new();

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
            outdated.extend(
                after
                    .prints
                    .iter()
                    .skip(1 + KEPT_PRINTS)
                    .map(|print| self.path_of(print.number)),
            );
            after.prints.truncate(1 + KEPT_PRINTS);
        }
        if after != before {
            files.push(after.pending(&self.path_of_latest())?);
        }
        Ok(Prepared {
            number: after.number(),
            files,
            outdated,
        })
    }
}

impl Prepared {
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
    let (folder, start) = match project.bare_file {
        Some(_) => (project.cache.path(""), format!("printed-{}", project.key)),
        None if project.is_pack => (project.folder.root().join("state"), "printed".to_owned()),
        None => return,
    };
    for name in store::names_in(&folder) {
        let Some(ending) = name.strip_prefix(&start) else {
            continue;
        };
        let home = project.home.join(format!("state/printed{ending}"));
        if !store::exists(&home) {
            // If the library cannot be written to, the print says so when it comes to record itself.
            _ = store::move_file(&folder.join(&name), &home);
        }
    }
}
