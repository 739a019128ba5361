//! The record of what Overhand wrote into one folder. It lies in that folder, so it goes wherever the files go.

use std::collections::BTreeMap;
use std::io::Read as _;
use std::path::{Component, Path};

use overhand_paint::{Digest, Digester};
use overhand_project::files::has_extension;
use overhand_store::{self as store, Stamp};
use serde::{Deserialize, Serialize};

use crate::Result;

const FILE: &str = ".overhand-ledger";
const LARGEST: u64 = 256 << 20;
/// A file is hashed in pieces of this size, so that a large PDF is never in memory whole.
const PIECE_BYTES: usize = 1 << 20;
/// The kinds of file that jobs write.
const EXTENSIONS: &[&str] = &[
    "png", "jpg", "webp", "pdf", "csv", "txt", "json", "xml", "ohpack",
];

/// What a file was written by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Job {
    Render,
    Print,
    /// A print whose PDF was moved aside to make room for a later one.
    EarlierPrint,
    Export,
    Pack,
    /// A pack whose file the user has named. It never goes stale, and makes nothing else stale.
    NamedPack,
    TuckBox,
    Rulebook,
    Calibration,
    BalanceReport,
    /// The file was in `out` before its folder had a ledger.
    Unknown,
}

/// One file that Overhand wrote.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    /// Its path inside the folder, with `/`.
    pub file: String,
    pub job: Job,
    /// Tells apart the games that share a folder.
    pub game: String,
    /// Names the files that one run makes together, such as the pictures of one edition in one format.
    pub series: String,
    pub hash: String,
    /// While the file has this stamp, it need not be hashed again.
    pub stamp: Option<Stamp>,
    /// A picture's render key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// The number of the print that a PDF holds. For an earlier print, its place in the order of moving aside.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
}

/// A folder's ledger, as it was when it was read.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Ledger {
    /// By path in lower case, since some disks ignore the difference.
    files: BTreeMap<String, Entry>,
    /// The files that a run was about to put in place. It may have been stopped after any number of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arriving: Vec<Entry>,
    /// The files that the last job gave, which are what its download holds.
    pub result: Vec<String>,
}

impl Entry {
    pub fn new(file: &str, job: Job, hash: String) -> Self {
        Self {
            file: file.to_owned(),
            job,
            game: String::new(),
            series: String::new(),
            hash,
            stamp: None,
            key: None,
            number: None,
        }
    }

    /// Whether an export of some other game than `game` wrote the file.
    pub fn is_export_of_other_than(&self, game: &str) -> bool {
        self.job == Job::Export && self.game != game
    }

    /// Whether the file at `path` holds exactly the bytes that this entry describes.
    pub fn matches(&self, path: &Path) -> bool {
        self.stamp_if_unchanged(path).is_some()
    }

    /// Gives the present stamp of the file at `path`, if it holds exactly the bytes that this entry describes.
    pub fn stamp_if_unchanged(&self, path: &Path) -> Option<Stamp> {
        let stamp = Stamp::of(path)?;
        if self.stamp == Some(stamp) || hash_of_file(path).ok()? == self.hash {
            Some(stamp)
        } else {
            None
        }
    }
}

impl Ledger {
    /// Gives none if the folder has no ledger that can be read.
    pub fn read(folder: &Path) -> Option<Self> {
        let bytes = store::read(&folder.join(FILE), FILE, LARGEST).ok()?;
        let mut ledger: Self = serde_json::from_slice(&bytes).ok()?;
        // A ledger may come with someone else's game, and must not reach outside its folder.
        ledger.files.retain(|_, entry| is_inside(&entry.file));
        ledger.result.retain(|file| is_inside(file));
        // Of the files that an interrupted run was about to put in place, only those that arrived are entered.
        for entry in std::mem::take(&mut ledger.arriving) {
            if is_inside(&entry.file) && entry.matches(&folder.join(&entry.file)) {
                ledger.enter(entry);
            }
        }
        Some(ledger)
    }

    /// A first ledger for a folder under `out`, where any file of a kind that jobs write is taken for a result.
    pub fn of_what_is_there(folder: &Path) -> Self {
        let mut ledger = Self::default();
        for file in &possible_results(folder) {
            let path = folder.join(file);
            if let Some(stamp) = Stamp::of(&path)
                && let Ok(hash) = hash_of_file(&path)
            {
                ledger.enter(Entry {
                    stamp: Some(stamp),
                    ..Entry::new(file, Job::Unknown, hash)
                });
            }
        }
        ledger
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        let bytes = serde_json::to_vec(self).expect("a ledger is plain data");
        store::write(&folder.join(FILE), &bytes)
    }

    pub fn get(&self, file: &str) -> Option<&Entry> {
        self.files.get(&file.to_lowercase())
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.files.values()
    }

    pub fn enter(&mut self, entry: Entry) {
        self.files.insert(entry.file.to_lowercase(), entry);
    }

    pub fn forget(&mut self, file: &str) {
        self.files.remove(&file.to_lowercase());
    }

    /// Tells the last job's list of files from any other's.
    pub fn result_id(&self) -> String {
        let mut digester = Digester::default();
        for file in &self.result {
            let hash = self.get(file).map_or("", |entry| &entry.hash);
            digester.text(file).text(hash);
        }
        digester.finish().to_string()
    }
}

/// The files of the kinds that jobs write, in a folder and in those of its subfolders that have no ledger.
fn possible_results(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for name in store::names_in(folder) {
        let path = folder.join(&name);
        if !store::is_folder(&path) {
            files.push(name);
        } else if !name.starts_with('.') && !path.is_symlink() && !store::exists(&path.join(FILE)) {
            for inner in store::names_in(&path) {
                files.push(format!("{name}/{inner}"));
            }
        }
    }
    files.retain(|file| has_extension(file, EXTENSIONS));
    files
}

/// Whether a path stays inside the folder that it starts from.
fn is_inside(file: &str) -> bool {
    !file.is_empty()
        && Path::new(file)
            .components()
            .all(|step| matches!(step, Component::Normal(_)))
}

pub(super) fn hash_of(bytes: &[u8]) -> String {
    let mut digester = Digester::default();
    for piece in bytes.chunks(PIECE_BYTES) {
        digester.digest(Digest::of(piece));
    }
    digester.finish().to_string()
}

/// Gives what [`hash_of`] would for the file's bytes.
pub(super) fn hash_of_file(path: &Path) -> Result<String> {
    let name = path.to_string_lossy();
    let mut file = store::open(path, &name)?;
    let mut digester = Digester::default();
    let mut piece = Vec::new();
    loop {
        piece.clear();
        file.by_ref()
            .take(PIECE_BYTES as u64)
            .read_to_end(&mut piece)
            .map_err(|error| store::cannot_read(&name, &error))?;
        if piece.is_empty() {
            return Ok(digester.finish().to_string());
        }
        digester.digest(Digest::of(&piece));
    }
}
