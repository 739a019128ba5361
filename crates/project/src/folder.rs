//! Where a game's files are: in a folder with `game.json`, or round a bare spreadsheet.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use overhand_json::Json;
use overhand_paint::Digest;
use overhand_problem::{Kind, Level, Place, Problem};
use overhand_store::{self as store, Cache, Folder, Lookup};

use crate::files::{LARGEST_JSON, PICTURES};
use crate::links::{Fetching, Links};
use crate::request::{Need, Request};
use crate::source::{Form, Source, key_of_path};
use crate::{Result, messages};

const CACHE_BYTES: u64 = 256 << 20;

/// A game's files, before any of them is read.
pub struct Project {
    /// Finds the game's files, and remembers which were asked for.
    pub folder: Arc<Folder>,
    /// The spreadsheet, link or decklist that stands for a whole game.
    pub bare_file: Option<String>,
    /// Whether that bare file is a Magic decklist.
    pub is_decklist: bool,
    /// Whether the folder is a game pack's, in the cache.
    pub is_pack: bool,
    /// The sheets that it links to.
    pub links: Links,
    /// Where what can be worked out again is kept between runs.
    pub cache: Cache,
    /// Where results go, unless the user says otherwise.
    pub out: PathBuf,
    /// Tells this game's records in the cache from another's.
    pub key: Digest,
    /// The folder whose `state` holds this game's records. It is the game's own folder, except for a bare file or a
    /// pack, which get one in the user's library.
    pub home: PathBuf,
}

impl Project {
    /// Opens what the request names, and finishes any edit of it that was cut short.
    pub fn open(request: &Request) -> Result<Self> {
        let source = Source::find(&request.source)?;
        let root = &source.root;
        let is_pack = source.form == Form::Pack;
        let expects_proxies = request.proxies.cards.is_some() || request.proxies.style.is_some();
        let is_decklist = source.bare_file.is_some()
            && request
                .is_decklist
                .unwrap_or_else(|| source.looks_like_decklist(expects_proxies));

        let whole_path = if is_pack {
            store::absolute(&request.source)
        } else {
            store::absolute(root).join(source.bare_file.as_deref().unwrap_or_default())
        };
        let key = key_of_path(&whole_path);
        let home = if source.is_own_game() {
            store::recover(root)?;
            root.clone()
        } else {
            store::library().join("tables").join(key.to_string())
        };
        let out = if source.form == Form::Folder || source.is_own_game() {
            root.join("out")
        } else {
            PathBuf::from("out")
        };
        let fetching = if is_pack && request.need != Need::Fresh {
            Fetching::Never
        } else if request.live.is_some() {
            Fetching::IfNotCached
        } else {
            Fetching::Always
        };
        let mut allowed = allowed_places(&source, request);
        if is_decklist {
            allowed.push(store::library().join("frames"));
        }
        Ok(Self {
            key,
            home,
            is_decklist,
            is_pack,
            links: Links::new(fetching),
            folder: Arc::new(Folder::new(root, &allowed)),
            cache: Cache::new(cache_folder(&source, request), CACHE_BYTES),
            out,
            bare_file: source.bare_file,
        })
    }

    /// The path of a file that the game must have. `extensions` are tried if the name as typed finds nothing.
    pub fn find(&self, typed: &str, extensions: &[&str]) -> Result<PathBuf> {
        match self.folder.find(typed, extensions) {
            Lookup::Found(path) => Ok(path),
            Lookup::Outside(path) => Err(outside(Level::Error, Kind::NotAllowed, typed, &path)),
            Lookup::Missing => {
                let problem = Problem::error(Kind::MissingFile, messages::no_file(typed));
                Err(problem.suggest(typed, self.folder.names().iter().map(String::as_str)))
            }
        }
    }

    /// The bytes of one of the game's files, which may be at most `limit` long.
    pub fn read(&self, typed: &str, limit: u64) -> Result<Vec<u8>> {
        let path = self
            .find(typed, &[])
            .map_err(|problem| problem.at(Place::file(typed)))?;
        store::read(&path, typed, limit)
    }

    /// One of the game's JSON files.
    pub fn json(&self, typed: &str) -> Result<Json> {
        overhand_json::parse(typed, &self.read(typed, LARGEST_JSON)?)
    }

    /// The name of the game, if its files give none.
    pub fn default_name(&self) -> String {
        let path = match &self.bare_file {
            Some(sheet) if overhand_fetch::is_url(sheet) => return "Cards".to_owned(),
            Some(sheet) if sheet != PICTURES => sheet.into(),
            _ => store::absolute(self.folder.root()),
        };
        crate::names::title(&path.file_stem().unwrap_or_default().to_string_lossy())
    }
}

/// The places outside its own folder that a game may read.
fn allowed_places(source: &Source, request: &Request) -> Vec<PathBuf> {
    // A pack comes from someone else, and reads nothing but itself.
    if source.form == Form::Pack {
        return Vec::new();
    }
    let mut allowed = store::allowed();
    allowed.extend_from_slice(&request.allowed);
    if source.form == Form::File {
        // The user named this file, so it may be read even if it is a link to another folder.
        allowed.push(request.source.clone());
    }
    allowed
}

/// A game's cache is in its folder. A bare file's is the user's, so that nothing is left beside the file.
fn cache_folder(source: &Source, request: &Request) -> PathBuf {
    let own = source.root.join(".overhand");
    // The studio writes nothing through a symbolic link.
    let is_link_in_studio = request.live.is_some() && own.is_symlink();
    if source.bare_file.is_some() || is_link_in_studio {
        return store::user_cache().join("sheets");
    }
    own
}

/// Says that the file which `typed` names is at `path`, where the game may not read.
pub fn outside(level: Level, kind: Kind, typed: &str, path: &Path) -> Problem {
    let folder = path.parent().unwrap_or(path).to_string_lossy();
    Problem::new(level, kind, messages::outside_the_game(typed))
        .hint(messages::move_or_allow(&folder))
}
