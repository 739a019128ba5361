//! Where a game's files are: in a folder with `game.json`, or round a bare spreadsheet.

use std::io::BufRead as _;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use overhand_json::Json;
use overhand_paint::Digest;
use overhand_problem::{Kind, Place, Problem};
use overhand_sheet::EXTENSIONS;
use overhand_store::{self as store, Cache, Folder, Lookup};

use crate::files::{GAME_FILE, LARGEST_JSON, MANIFEST, PICTURES, has_extension, usual_sheet};
use crate::links::{Fetching, Links};
use crate::request::{Need, Request};
use crate::{Result, game_pack};

const CACHE_BYTES: u64 = 256 << 20;

pub struct Project {
    pub folder: Arc<Folder>,
    /// The spreadsheet, link or decklist that stands for a whole game.
    pub bare_file: Option<String>,
    pub is_decklist: bool,
    /// Whether the folder is a game pack's, in the cache.
    pub is_pack: bool,
    /// The sheets that it links to.
    pub links: Links,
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
    pub fn open(request: &Request) -> Result<Self> {
        let (source, typed) = (&request.source, request.source.to_string_lossy());
        let parent = source.parent().unwrap_or(Path::new(""));
        let key_of = |path: PathBuf| Digest::of(path.as_os_str().as_encoded_bytes());
        let is_pack =
            has_extension(&typed, &[game_pack::EXTENSION]) && store::Stamp::of(source).is_some();
        // A pack comes from someone else, and reads nothing but itself.
        let mut allowed = if is_pack {
            Vec::new()
        } else {
            [store::allowed(), request.allowed.clone()].concat()
        };
        let unpacked = is_pack
            .then(|| game_pack::unpacked(source, key_of(store::absolute(source))))
            .transpose()?;
        let (root, bare_file) = if let Some(folder) = &unpacked {
            (folder.as_path(), None)
        } else if overhand_fetch::is_url(&typed) {
            (Path::new(""), Some(typed.to_string()))
        } else if store::is_folder(source) {
            (
                source.strip_prefix(".").unwrap_or(source),
                sheet_among(&store::names_in(source), &typed)?,
            )
        } else if store::exists(source) {
            // The user named this file, wherever a link takes it.
            allowed.push(source.clone());
            let name = source.file_name().unwrap_or_default().to_string_lossy();
            (parent, (name != GAME_FILE).then(|| name.into_owned()))
        } else {
            let name = source.file_name().unwrap_or_default().to_string_lossy();
            let problem = Problem::error(Kind::MissingFile, "there is no file or folder `{file}`")
                .with("file", &typed);
            let problem = problem
                .hint("name a game's folder, a spreadsheet or a decklist")
                .at(Place::file(&*typed));
            return Err(problem.suggest(&name, store::names_in(parent).iter().map(String::as_str)));
        };
        // The studio writes nothing through a link.
        let is_elsewhere =
            bare_file.is_some() || request.live.is_some() && root.join(".overhand").is_symlink();
        let cache = if is_elsewhere {
            store::user_cache().join("sheets")
        } else {
            root.join(".overhand")
        };
        let whole_name = store::absolute(root).join(bare_file.as_deref().unwrap_or_default());
        let is_decklist = bare_file.as_ref().is_some_and(|name| {
            request
                .is_decklist
                .unwrap_or_else(|| is_decklist(root, name))
        });
        allowed.extend(is_decklist.then(|| store::library().join("frames")));
        let key = key_of(if is_pack {
            store::absolute(source)
        } else {
            whole_name
        });
        let home = if is_pack || bare_file.is_some() {
            store::library().join("tables").join(key.to_string())
        } else {
            root.to_owned()
        };
        let fetching = if is_pack && request.need != Need::Fresh {
            Fetching::Never
        } else if request.live.is_some() {
            Fetching::IfNotCached
        } else {
            Fetching::Always
        };
        if bare_file.is_none() && !is_pack {
            store::recover(root)?;
        }
        Ok(Self {
            key,
            home,
            is_decklist,
            is_pack,
            links: Links::new(fetching),
            folder: Arc::new(Folder::new(root, &allowed)),
            cache: Cache::new(cache, CACHE_BYTES),
            out: if store::is_folder(source) || bare_file.is_none() && !is_pack {
                root.join("out")
            } else {
                "out".into()
            },
            bare_file,
        })
    }

    /// A file that the game must have.
    pub fn find(&self, typed: &str, extensions: &[&str]) -> Result<PathBuf> {
        match self.folder.find(typed, extensions) {
            Lookup::Found(path) => Ok(path),
            Lookup::Outside(path) => Err(outside(
                Problem::error(Kind::NotAllowed, OUTSIDE),
                typed,
                &path,
            )),
            Lookup::Missing => {
                let problem = Problem::error(Kind::MissingFile, "there is no file `{file}`")
                    .with("file", typed);
                Err(problem.suggest(typed, self.folder.names().iter().map(String::as_str)))
            }
        }
    }

    pub fn read(&self, typed: &str, limit: u64) -> Result<Vec<u8>> {
        store::read(
            &self
                .find(typed, &[])
                .map_err(|problem| problem.at(Place::file(typed)))?,
            typed,
            limit,
        )
    }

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

fn is_decklist(root: &Path, name: &str) -> bool {
    const SAMPLE_BYTES: usize = 1 << 14;
    let path = root.join(name);
    let file = store::Stamp::of(&path).and_then(|_| store::open(&path, name).ok());
    file.is_some_and(|mut file| {
        let start = file.fill_buf().unwrap_or_default();
        let text = overhand_sheet::decode(&start[..start.len().min(SAMPLE_BYTES)]);
        text.is_some_and(|text| overhand_magic::decklist::is_one(name, &text))
    })
}

pub const OUTSIDE: &str = "`{file}` lies outside the game's folder";

pub fn outside(problem: Problem, typed: &str, path: &Path) -> Problem {
    let problem = problem
        .with("file", typed)
        .with("folder", path.parent().unwrap_or(path).display());
    problem.hint("move it into the folder, or run: overhand allow \"{folder}\"")
}

/// None where the folder is a game.
fn sheet_among(names: &[String], folder: &str) -> Result<Option<String>> {
    if names
        .iter()
        .any(|name| name.eq_ignore_ascii_case(GAME_FILE))
    {
        return Ok(None);
    }
    let has_pictures = names
        .iter()
        .any(|name| has_extension(name, crate::files::PICTURE_EXTENSIONS));
    let has_sheets = names.iter().any(|name| {
        has_extension(name, EXTENSIONS)
            && !has_extension(name, &["json"])
            && !name.ends_with(MANIFEST)
    });
    usual_sheet(names)
        .or((has_pictures && !has_sheets).then(|| PICTURES.to_owned()))
        .map(Some)
        .ok_or_else(|| {
            Problem::error(
                Kind::MissingFile,
                "there is no game.json in the folder `{folder}`",
            )
            .with("folder", folder)
            .hint("name a spreadsheet, or start a game with `overhand new`")
            .at(Place::file(folder))
        })
}
