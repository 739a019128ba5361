//! Where a table keeps its games and what was learnt from them.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::shown;
use overhand_project::format::check_format;
use overhand_project::{Project, names};
use overhand_rules::{FinishedGame, Playtest, Saved};
use overhand_store::{self as store, Claim};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Result, Venue, messages};

/// The file that holds what playtests have shown of each card.
pub const PLAYTEST: &str = "state/playtest.json";
const FOLDER: &str = "state/tables";
/// What the last game is kept as when a new one takes its place.
pub(crate) const PREVIOUS: &str = "previous";
/// How the game that another table saves by itself is listed, before that table's number.
const OTHER_TABLE: &str = "table #";
const LARGEST: u64 = 128 << 20;
const NOT_IN_NAMES: &AsciiSet = &NON_ALPHANUMERIC.remove(b' ').remove(b'-');
/// How many earlier saves of one name are kept.
const MOST_EARLIER: usize = 20;

/// The files of one open table.
#[derive(Clone)]
pub(crate) struct Records {
    root: PathBuf,
    /// What the variant adds to the name of the game that saves itself.
    suffix: String,
    /// Counts from 1 the tables that are open on this game and variant, each of which saves to a file of its own.
    pub number: u32,
}

/// A save that was given a number when a later one took its name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct EarlierSave {
    number: u32,
    /// Its whole name, with the number.
    name: String,
}

/// Splits the name of an earlier save, such as `previous #3`, from its number.
fn numbered(name: &str) -> Option<(&str, u32)> {
    let (base, number) = name.rsplit_once(" #")?;
    Some((base, number.parse().ok()?))
}

fn to_json(file: &str, value: &impl Serialize) -> Result<Vec<u8>> {
    serde_json::to_vec(value).map_err(|error| {
        let wording = messages::cannot_write(file, &error.to_string());
        Problem::error(Kind::CannotWrite, wording).at(Place::file(file))
    })
}

/// Reads a JSON file, which need not exist.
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
            Problem::error(Kind::BadValue, messages::damaged_file(&error.to_string()))
                .hint(messages::move_it_away())
                .at(Place::file(name))
        })
}

/// The file of the save with this name.
fn save_file(name: &str) -> String {
    let mut encoded = String::new();
    for letter in name.chars() {
        if letter.is_ascii() {
            encoded.extend(percent_encode(&[letter as u8], NOT_IN_NAMES));
        } else {
            // Other alphabets are kept as they are, or a name could outgrow a file's.
            encoded.push(letter);
        }
    }
    format!("{FOLDER}/save-{encoded}.json")
}

/// The name of the save in the file with this name, if it holds one.
fn save_name(file: &str) -> Option<String> {
    let encoded = file.strip_prefix("save-")?.strip_suffix(".json")?;
    Some(percent_decode_str(encoded).decode_utf8().ok()?.into_owned())
}

/// What playtests have shown of the cards of the game in this folder.
pub fn playtest(root: &Path) -> Result<Playtest> {
    Ok(read(root, PLAYTEST)?.unwrap_or_default())
}

/// The games that people have played to their end, of every variant of the game in this folder.
pub fn finished_games(root: &Path) -> Result<Vec<FinishedGame>> {
    Ok(playtest(root)?.finished.into_values().collect())
}

impl Records {
    /// Takes the first number that no open table has. It is this table's for as long as the claim is held.
    pub fn claim(project: &Project, variant: Option<&str>, venue: &Venue) -> Result<(Self, Claim)> {
        let root = if venue.is_trial {
            store::user_cache()
                .join("trials")
                .join(project.key.to_string())
        } else {
            project.home.clone()
        };
        let folder = store::inside(&root, FOLDER)?;
        let suffix = match variant {
            Some(name) => format!(".{}", names::file_stem(name)),
            None => String::new(),
        };
        let mut number = 1;
        loop {
            let lock_file = folder.join(format!(".table-{number}{suffix}.lock"));
            if let Some(claim) = Claim::take(&lock_file) {
                let records = Self {
                    root,
                    suffix,
                    number,
                };
                return Ok((records, claim));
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

    /// The number of the table that saves itself to the file with this name, if one of this variant does.
    fn table_saving_to(&self, file: &str) -> Option<u32> {
        match file.strip_suffix(".json")?.strip_suffix(&self.suffix)? {
            "last" => Some(1),
            stem => stem.strip_prefix("last-")?.parse().ok(),
        }
    }

    /// The game that this table last saved by itself.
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
        let files = store::names_in(&self.root.join(FOLDER));
        files.iter().filter_map(|file| save_name(file)).collect()
    }

    /// All that the host can load: each name followed by its earlier saves, newest first, then other tables' games.
    pub fn saves(&self) -> Vec<String> {
        let mut saves = self.named_saves();
        saves.sort_by_cached_key(|name| {
            let (base, number) = numbered(name).unwrap_or((name, u32::MAX));
            (base == PREVIOUS, base.to_lowercase(), Reverse(number))
        });
        for file in store::names_in(&self.root.join(FOLDER)) {
            let Some(number) = self.table_saving_to(&file) else {
                continue;
            };
            let name = format!("{OTHER_TABLE}{number}");
            if number != self.number && !saves.contains(&name) {
                saves.push(name);
            }
        }
        saves
    }

    /// Saves a game under a name. A save that already has the name is given the next number.
    pub fn save(&self, name: &str, saved: &Saved) -> Result<()> {
        self.save_bytes(name, &to_json(&save_file(name), saved)?)
    }

    fn save_bytes(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let _turn = store::turn_to_rewrite();
        let file = save_file(name);
        let path = store::inside(&self.root, &file)?;
        if !store::exists(&path) {
            return store::replace(&path, bytes);
        }
        let earlier = self.earlier_saves(name);
        let next = earlier
            .last()
            .map_or(1, |save| save.number.saturating_add(1));
        let copy = store::inside(&self.root, &save_file(&format!("{name} #{next}")))?;
        store::create_new(&copy, &self.bytes_of(&file)?)?;
        store::replace(&path, bytes)?;
        let surplus = (earlier.len() + 1).saturating_sub(MOST_EARLIER);
        for oldest in &earlier[..surplus] {
            store::remove_file(&store::inside(&self.root, &save_file(&oldest.name))?);
        }
        Ok(())
    }

    /// The numbered saves that once had this name, the oldest first.
    fn earlier_saves(&self, name: &str) -> Vec<EarlierSave> {
        let mut earlier = Vec::new();
        for other in self.named_saves() {
            // Some file systems take two names that differ only in case for one.
            if let Some((base, number)) = numbered(&other)
                && base.to_lowercase() == name.to_lowercase()
            {
                earlier.push(EarlierSave {
                    number,
                    name: other,
                });
            }
        }
        earlier.sort();
        earlier
    }

    /// Reads one of [`Self::saves`].
    pub fn load(&self, name: &str) -> Result<Saved> {
        let file = save_file(name);
        let mut saved = read(&self.root, &file)?;
        if saved.is_none()
            && let Some(number) = name.strip_prefix(OTHER_TABLE)
            && let Ok(number) = number.parse()
        {
            saved = read(&self.root, &self.last_of(number))?;
        }
        saved.ok_or_else(|| Problem::error(Kind::MissingFile, messages::no_file(&file)))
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
