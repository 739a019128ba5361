//! Where a table keeps its games and what was learnt from them.

use std::path::{Path, PathBuf};

use overhand_problem::{Kind, Place, Problem};
use overhand_store as store;
use overhand_table::{Playtest, Saved};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::project::Project;
use crate::report::shown;
use crate::settings::check_format;
use crate::{Result, names};

pub(crate) const PLAYTEST: &str = "state/playtest.json";
const FOLDER: &str = "state/tables";
/// What the last game is kept as when a new one takes its place.
const PREVIOUS: &str = "previous";
const LARGEST: u64 = 32 << 20;
const NOT_IN_NAMES: &AsciiSet = &NON_ALPHANUMERIC.remove(b' ').remove(b'-');
const MOST_SAVES: usize = 200;

#[derive(Clone)]
pub(super) struct Records {
    root: PathBuf,
    /// The game that saves itself.
    last: String,
}

fn read<T: DeserializeOwned>(root: &Path, file: &str) -> Result<Option<T>> {
    let path = store::inside(root, file)?;
    if !store::exists(&path) {
        return Ok(None);
    }
    let name = shown(&path);
    let json = overhand_json::parse(&name, &store::read(&path, &name, LARGEST)?)?;
    check_format(&json)?;
    serde_json::from_value(json.to_value()).map(Some).map_err(|error| {
        let problem = Problem::error(Kind::BadValue, "this file is damaged: {reason}").with("reason", error);
        problem.hint("move it away to start afresh").at(Place::file(name))
    })
}

pub(crate) fn playtest(root: &Path) -> Result<Playtest> {
    Ok(read(root, PLAYTEST)?.unwrap_or_default())
}

impl Records {
    /// Only a game's own folder is written to; the records of a bare file or a pack go to the user's library.
    pub fn of(project: &Project, variant: Option<&str>, is_trial: bool) -> Self {
        let root = match project.bare_file.is_some() || project.is_pack {
            _ if is_trial => store::user_cache().join("trials").join(project.key.to_string()),
            true => store::library().join("tables").join(project.key.to_string()),
            false => project.folder.root().to_owned(),
        };
        let suffix = variant.map(|name| format!(".{}", names::file_stem(name))).unwrap_or_default();
        Self { root, last: format!("{FOLDER}/last{suffix}.json") }
    }

    fn write(&self, file: &str, value: &impl Serialize) -> Result<()> {
        store::replace(&store::inside(&self.root, file)?, &serde_json::to_vec(value).unwrap_or_default())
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
        read(&self.root, &self.last)
    }

    /// Copies the last game to the saves, byte for byte.
    pub fn set_last_aside(&self) -> Result<()> {
        let bytes = store::read(&store::inside(&self.root, &self.last)?, &self.last, LARGEST)?;
        store::replace(&store::inside(&self.root, &Self::named(PREVIOUS))?, &bytes)
    }

    pub fn keep_last(&self, saved: &Saved) -> Result<()> {
        self.write(&self.last, saved)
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

    pub fn saves(&self) -> Vec<String> {
        let names = store::names_in(&self.root.join(FOLDER)).into_iter().filter_map(|file| {
            Some(
                percent_decode_str(file.strip_prefix("save-")?.strip_suffix(".json")?).decode_utf8().ok()?.into_owned(),
            )
        });
        names.take(MOST_SAVES).collect()
    }

    pub fn save(&self, name: &str, saved: &Saved) -> Result<()> {
        self.write(&Self::named(name), saved)
    }

    pub fn load(&self, name: &str) -> Result<Saved> {
        let missing = || Problem::error(Kind::MissingFile, "there is no file `{file}`").with("file", Self::named(name));
        read(&self.root, &Self::named(name))?.ok_or_else(missing)
    }
}
