//! Where a table keeps its games and what was learnt from them.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::shown;
use overhand_project::format::check_format;
use overhand_project::{Project, names};
use overhand_rules::{Playtest, Saved};
use overhand_store::{self as store, Claim};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Result;

pub const PLAYTEST: &str = "state/playtest.json";
const FOLDER: &str = "state/tables";
/// What the last game is kept as when a new one takes its place.
pub(super) const PREVIOUS: &str = "previous";
/// How the game that another table saves by itself is listed, before that table's number.
const OTHER_TABLE: &str = "table #";
const LARGEST: u64 = 128 << 20;
const NOT_IN_NAMES: &AsciiSet = &NON_ALPHANUMERIC.remove(b' ').remove(b'-');
/// How many earlier saves of one name are kept.
const MOST_EARLIER: usize = 20;

#[derive(Clone)]
pub(super) struct Records {
    root: PathBuf,
    /// What the variant adds to the name of the game that saves itself.
    suffix: String,
    /// Counts from 1 the tables that are open on this game and variant, each of which saves to a file of its own.
    pub number: u32,
}

/// Splits the name of an earlier save, such as `previous #3`, from its number.
fn numbered(name: &str) -> Option<(&str, u32)> {
    let (base, number) = name.rsplit_once(" #")?;
    Some((base, number.parse().ok()?))
}

fn to_json(file: &str, value: &impl Serialize) -> Result<Vec<u8>> {
    serde_json::to_vec(value).map_err(|error| {
        let problem = Problem::error(Kind::CannotWrite, "cannot write `{file}`: {reason}");
        problem
            .with("file", file)
            .with("reason", error)
            .at(Place::file(file))
    })
}

fn read<T: DeserializeOwned>(root: &Path, file: &str) -> Result<Option<T>> {
    let path = store::inside(root, file)?;
    if !store::exists(&path) {
        return Ok(None);
    }
    let name = shown(&path);
    let json = overhand_json::parse(&name, &store::read(&path, &name, LARGEST)?)?;
    check_format(&json)?;
    serde_json::from_value(json.to_value())
        .map(Some)
        .map_err(|error| {
            let problem = Problem::error(Kind::BadValue, "this file is damaged: {reason}")
                .with("reason", error);
            problem
                .hint("move it away to start afresh")
                .at(Place::file(name))
        })
}

pub fn playtest(root: &Path) -> Result<Playtest> {
    Ok(read(root, PLAYTEST)?.unwrap_or_default())
}

impl Records {
    /// Takes the first number that no open table has. It is this table's for as long as the claim is held.
    pub fn claim(
        project: &Project,
        variant: Option<&str>,
        is_trial: bool,
    ) -> Result<(Self, Claim)> {
        let root = match is_trial {
            true => store::user_cache()
                .join("trials")
                .join(project.key.to_string()),
            false => project.home.clone(),
        };
        let folder = store::inside(&root, FOLDER)?;
        let suffix = variant
            .map(|name| format!(".{}", names::file_stem(name)))
            .unwrap_or_default();
        let mut number = 1;
        loop {
            if let Some(claim) = Claim::take(&folder.join(format!(".table-{number}{suffix}.lock")))
            {
                return Ok((
                    Self {
                        root,
                        suffix,
                        number,
                    },
                    claim,
                ));
            }
            number += 1;
        }
    }

    /// The file that the table with this number saves itself to.
    fn last_of(&self, number: u32) -> String {
        match number {
            1 => format!("{FOLDER}/last{}.json", self.suffix),
            _ => format!("{FOLDER}/last-{number}{}.json", self.suffix),
        }
    }

    pub fn album_folder(&self) -> Result<PathBuf> {
        store::inside(&self.root, &format!("{FOLDER}/pictures"))
    }

    fn write(&self, file: &str, value: &impl Serialize) -> Result<()> {
        store::replace(&store::inside(&self.root, file)?, &to_json(file, value)?)
    }

    fn bytes_of(&self, file: &str) -> Result<Vec<u8>> {
        store::read(&store::inside(&self.root, file)?, file, LARGEST)
    }

    fn named(name: &str) -> String {
        // Other alphabets are kept as they are, or a name could outgrow a file's.
        let each = name.chars().map(|letter| match letter.is_ascii() {
            true => percent_encode(&[letter as u8], NOT_IN_NAMES).to_string(),
            false => letter.to_string(),
        });
        format!("{FOLDER}/save-{}.json", each.collect::<String>())
    }

    pub fn last(&self) -> Result<Option<Saved>> {
        read(&self.root, &self.last_of(self.number))
    }

    /// Copies the last game to the saves, byte for byte.
    pub fn set_last_aside(&self) -> Result<()> {
        self.save_bytes(PREVIOUS, &self.bytes_of(&self.last_of(self.number))?)
    }

    pub fn keep_last(&self, saved: &Saved) -> Result<()> {
        self.write(&self.last_of(self.number), saved)
    }

    pub fn playtest(&self) -> Result<Playtest> {
        playtest(&self.root)
    }

    /// Writes what has been learnt since `before`, and keeps what another table has written meanwhile.
    pub fn keep_playtest(&self, before: &Playtest, after: &Playtest) -> Result<()> {
        let _turn = store::turn_to_rewrite();
        let mut playtest = self.playtest()?;
        playtest.absorb(before, after);
        self.write(PLAYTEST, &playtest)
    }

    fn named_saves(&self) -> Vec<String> {
        let names = store::names_in(&self.root.join(FOLDER))
            .into_iter()
            .filter_map(|file| {
                Some(
                    percent_decode_str(file.strip_prefix("save-")?.strip_suffix(".json")?)
                        .decode_utf8()
                        .ok()?
                        .into_owned(),
                )
            });
        names.collect()
    }

    /// All that the host can load: each name followed by its earlier saves, newest first, then other tables' games.
    pub fn saves(&self) -> Vec<String> {
        let mut saves = self.named_saves();
        saves.sort_by_cached_key(|name| {
            let (base, number) = numbered(name).unwrap_or((name, u32::MAX));
            (base == PREVIOUS, base.to_lowercase(), Reverse(number))
        });
        let ending = format!("{}.json", self.suffix);
        for file in store::names_in(&self.root.join(FOLDER)) {
            let number = match file.strip_suffix(&ending) {
                Some("last") => Some(1),
                stem => stem.and_then(|stem| stem.strip_prefix("last-")?.parse().ok()),
            };
            let other = number
                .filter(|number| *number != self.number)
                .map(|number| format!("{OTHER_TABLE}{number}"));
            if let Some(other) = other.filter(|other| !saves.contains(other)) {
                saves.push(other);
            }
        }
        saves
    }

    /// Saves a game under a name. A save that already has the name is given the next number.
    pub fn save(&self, name: &str, saved: &Saved) -> Result<()> {
        self.save_bytes(name, &to_json(&Self::named(name), saved)?)
    }

    fn save_bytes(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let _turn = store::turn_to_rewrite();
        let file = Self::named(name);
        let path = store::inside(&self.root, &file)?;
        if !store::exists(&path) {
            return store::replace(&path, bytes);
        }
        // Some file systems take two names that differ only in case for one.
        let mut earlier: Vec<(u32, String)> = Vec::new();
        for other in self.named_saves() {
            if let Some((_, number)) =
                numbered(&other).filter(|(base, _)| base.to_lowercase() == name.to_lowercase())
            {
                earlier.push((number, other));
            }
        }
        earlier.sort();
        let next = earlier
            .last()
            .map_or(1, |(number, _)| number.saturating_add(1));
        let copy = store::inside(&self.root, &Self::named(&format!("{name} #{next}")))?;
        store::create_new(&copy, &self.bytes_of(&file)?)?;
        store::replace(&path, bytes)?;
        for (_, oldest) in &earlier[..(earlier.len() + 1).saturating_sub(MOST_EARLIER)] {
            store::remove_file(&store::inside(&self.root, &Self::named(oldest))?);
        }
        Ok(())
    }

    /// Reads one of [`Self::saves`].
    pub fn load(&self, name: &str) -> Result<Saved> {
        let mut saved = read(&self.root, &Self::named(name))?;
        if saved.is_none()
            && let Some(number) = name
                .strip_prefix(OTHER_TABLE)
                .and_then(|number| number.parse().ok())
        {
            saved = read(&self.root, &self.last_of(number))?;
        }
        let missing = || {
            Problem::error(Kind::MissingFile, "there is no file `{file}`")
                .with("file", Self::named(name))
        };
        saved.ok_or_else(missing)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn a_value_that_cannot_be_written_as_json_is_an_error() {
        let keyed_by_pairs = BTreeMap::from([((1, 2), 3)]);
        assert_eq!(
            to_json("a.json", &keyed_by_pairs).unwrap_err().kind,
            Kind::CannotWrite
        );
    }
}
