//! The game's fonts, icons and pictures, each read when a card first asks for it.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use overhand_paint::Digest;
use overhand_paint::font::FontBook;
use overhand_paint::image::{Header, Image, Picture, is_svg, read_svg};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{FONT_EXTENSIONS, LARGEST_FILE, PICTURE_EXTENSIONS, has_extension};
use overhand_project::links::{Fetching, not_fetched};
use overhand_project::usage::Usage;
use overhand_project::{OUTSIDE, Project, Request, names, outside};
use overhand_store::{self as store, Cache, Folder, Lookup, Stamp};
use overhand_template::{Assets, icons};
use parking_lot::Mutex;

use crate::frames::{Packs, Symbols};
use crate::vocabulary::Vocabulary;
use crate::{Result, downloaded_fonts};

/// Where people keep pictures that a cell names without a folder.
const PICTURE_FOLDERS: [&str; 4] = ["art", "images", "img", "templates"];

/// A picture file's stamp, digest, width and height, by its name.
type Headers = BTreeMap<String, (Stamp, String, u32, u32)>;

/// Values that are each made when they are first asked for. See [`once`].
type MadeOnce<K, V> = Mutex<HashMap<K, Arc<OnceLock<V>>>>;

pub struct Files {
    folder: Arc<Folder>,
    /// The folders of the sheets, and of a template given by its file.
    near: Vec<PathBuf>,
    fonts: FontBook,
    /// Where each of those was read from, by its name.
    font_files: Vec<(String, PathBuf)>,
    /// Those fonts with downloaded ones, by the families that were added.
    wider_fonts: MadeOnce<Vec<&'static str>, Result<Arc<FontBook>>>,
    broken_fonts: Vec<(String, Problem)>,
    /// In a pack, the file of each picture by its key.
    packed: BTreeMap<String, String>,
    may_fetch: bool,
    usage: Option<Arc<Usage>>,
    /// Files by the slugs of their names.
    icons: BTreeMap<String, String>,
    art: BTreeMap<String, String>,
    pictures: Mutex<HashMap<PathBuf, Arc<OnceLock<Result<Picture>>>>>,
    drawn: Mutex<HashMap<String, Arc<OnceLock<Result<Picture>>>>>,
    /// Each link is tried once, so that a server that is down is waited for once.
    downloads: Mutex<HashMap<String, Arc<OnceLock<Result<PathBuf>>>>>,
    cache: Cache,
    cache_name: String,
    remembered: Headers,
    learned: Mutex<Headers>,
}

/// Stands for a picture's name, which may be a private link or a path on the designer's computer.
pub fn picture_key(typed: &str) -> String {
    Digest::of(typed.as_bytes()).to_string()
}

pub fn is_picture_name(text: &str) -> bool {
    has_extension(text, PICTURE_EXTENSIONS) || overhand_fetch::is_url(text)
}

fn stem_slug(file: &str) -> String {
    names::slug(
        &Path::new(file)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy(),
    )
}

/// Runs `make` once for each key, without holding up the threads that want another.
fn once<K: Eq + std::hash::Hash, V: Clone>(
    known: &Mutex<HashMap<K, Arc<OnceLock<V>>>>,
    key: K,
    make: impl FnOnce() -> V,
) -> V {
    let cell = known.lock().entry(key).or_default().clone();
    cell.get_or_init(make).clone()
}

impl Files {
    pub fn new(
        project: &Project,
        request: &Request,
        near: Vec<PathBuf>,
        more_fonts: Vec<String>,
        packed: BTreeMap<String, String>,
    ) -> Self {
        let (mut fonts, mut broken_fonts) = (FontBook::default(), Vec::new());
        let shared = project
            .bare_file
            .iter()
            .map(|_| store::library().join("fonts"));
        let shared = shared.flat_map(|folder| {
            store::names_in(&folder)
                .into_iter()
                .map(move |name| (folder.join(&name), name))
        });
        let shared = shared.filter(|(_, name)| has_extension(name, FONT_EXTENSIONS));
        let shared = shared.map(|(path, name)| (Ok(path), name));
        let own = project
            .folder
            .files("fonts", FONT_EXTENSIONS)
            .into_iter()
            .chain(more_fonts);
        let mut font_files = Vec::new();
        for (path, file) in own
            .map(|file| (project.find(&file, &[]), file))
            .chain(shared)
        {
            let added = path.and_then(|path| {
                fonts
                    .add(&file, store::read(&path, &file, LARGEST_FILE)?)
                    .map(|_| path)
            });
            match added {
                Ok(path) => font_files.push((file, path)),
                Err(problem) => broken_fonts.push((
                    stem_slug(&file).replace('-', ""),
                    problem.or_at(&Place::file(file)),
                )),
            }
        }
        let by_name = |folder| {
            let files = project.folder.files(folder, PICTURE_EXTENSIONS).into_iter();
            files
                .map(|file| (stem_slug(&file), file))
                .filter(|(slug, _)| !slug.is_empty())
                .collect()
        };
        let cache_name = format!("pictures-{}.json", project.key);
        Self {
            folder: project.folder.clone(),
            near,
            fonts,
            font_files,
            wider_fonts: Mutex::default(),
            broken_fonts,
            packed,
            may_fetch: project.links.fetching != Fetching::Never,
            usage: request.usage.clone(),
            icons: by_name("icons"),
            art: by_name("art"),
            pictures: Mutex::default(),
            drawn: Mutex::default(),
            downloads: Mutex::default(),
            remembered: project.cache.load(&cache_name),
            learned: Mutex::default(),
            cache: project.cache.clone(),
            cache_name,
        }
    }

    pub fn font_faults(&self) -> impl Iterator<Item = Problem> {
        self.broken_fonts.iter().map(|(_, problem)| problem.clone())
    }

    pub fn art_named(&self, name: &str) -> Option<&str> {
        if self.art.is_empty() {
            None
        } else {
            self.art.get(&names::slug(name)).map(String::as_str)
        }
    }

    /// Whether this file is still in `art`.
    pub fn is_art(&self, file: &str) -> bool {
        matches!(self.folder.find(file, &[]), Lookup::Found(_))
    }

    /// The game's fonts together with these Noto families, which are fetched if they are not in the cache.
    pub fn fonts_with(&self, families: &[&'static str]) -> Result<Arc<FontBook>> {
        once(&self.wider_fonts, families.to_vec(), || {
            let mut fonts = FontBook::default();
            for (name, path) in &self.font_files {
                fonts.add(name, store::read(path, name, LARGEST_FILE)?)?;
            }
            for family in families {
                let files = downloaded_fonts::needed(family, self.may_fetch)?;
                for file in files
                    .into_iter()
                    .filter(|file| has_extension(&file.name, FONT_EXTENSIONS))
                {
                    fonts.add(&file.name, file.bytes)?;
                }
                if let Some(usage) = &self.usage {
                    usage.fonts.lock().insert(family);
                }
            }
            Ok(Arc::new(fonts))
        })
    }

    fn own_icon(&self, name: &str) -> Option<&str> {
        if self.icons.is_empty() {
            return None;
        }
        // A slug would turn an emoji into a word.
        let is_name = name
            .chars()
            .all(|c| c.is_alphanumeric() || " -_".contains(c));
        let slug = if has_extension(name, PICTURE_EXTENSIONS) {
            stem_slug(name)
        } else {
            names::slug(is_name.then_some(name)?)
        };
        self.icons.get(&slug).map(String::as_str)
    }

    pub fn has_icon(&self, name: &str) -> bool {
        self.own_icon(name).is_some() || icons::find(name).is_some()
    }

    /// Where a cell's or template's `typed` path leads: as it stands, else in the usual folders.
    pub fn locate(&self, typed: &str) -> Lookup {
        if let Some(file) = self.packed_file(typed) {
            return self.folder.find(file, &[]);
        }
        let direct = self.folder.find(typed, PICTURE_EXTENSIONS);
        if matches!(direct, Lookup::Found(_)) {
            return direct;
        }
        let name = typed.rsplit(['/', '\\']).next().unwrap_or(typed);
        let folders = self
            .near
            .iter()
            .map(|folder| folder.to_string_lossy())
            .chain(PICTURE_FOLDERS.map(Into::into));
        let paths =
            folders.flat_map(|folder| [format!("{folder}/{typed}"), format!("{folder}/{name}")]);
        let mut found = paths.map(|path| self.folder.find(&path, PICTURE_EXTENSIONS));
        found
            .find(|lookup| matches!(lookup, Lookup::Found(_)))
            .unwrap_or(direct)
    }

    fn packed_file(&self, typed: &str) -> Option<&String> {
        if self.packed.is_empty() {
            None
        } else {
            self.packed.get(&picture_key(typed))
        }
    }

    fn download(&self, link: &str) -> Result<PathBuf> {
        if self.may_fetch {
            return overhand_fetch::file(link, false);
        }
        overhand_fetch::cached(link).ok_or_else(|| not_fetched(link))
    }

    fn note_use(&self, typed: &str, path: &Path) {
        if let Some(usage) = &self.usage {
            usage
                .pictures
                .lock()
                .insert(typed.to_owned(), path.to_owned());
        }
    }

    pub fn picture(&self, typed: &str) -> Result<Picture> {
        if overhand_fetch::is_url(typed) && self.packed_file(typed).is_none() {
            let path = once(&self.downloads, typed.to_owned(), || self.download(typed)).map_err(
                |failure| {
                    let problem =
                        Problem::warning(Kind::MissingImage, "{reason}").with("file", typed);
                    problem.with("reason", failure.message())
                },
            )?;
            self.note_use(typed, &path);
            return once(&self.pictures, path.clone(), || self.read(&path, typed));
        }
        match self.locate(typed) {
            Lookup::Found(path) => {
                self.note_use(typed, &path);
                once(&self.pictures, path.clone(), || {
                    self.read(&path, &self.folder.name_of(&path))
                })
            }
            Lookup::Outside(path) => Err(outside(
                Problem::warning(Kind::MissingImage, OUTSIDE),
                typed,
                &path,
            )),
            Lookup::Missing => {
                let problem = Problem::warning(Kind::MissingImage, "there is no picture `{file}`")
                    .with("file", typed);
                let known = self.art.values().take(500).map(String::as_str);
                Err(problem
                    .hint("put it in the art folder, or correct the name")
                    .suggest(typed, known))
            }
        }
    }

    /// A picture that is no file of the game's, made when it is first asked for.
    pub fn drawn_once(
        &self,
        name: &str,
        draw: impl FnOnce() -> Result<Picture>,
    ) -> Result<Picture> {
        once(&self.drawn, name.to_owned(), draw)
    }

    fn read(&self, path: &Path, name: &str) -> Result<Picture> {
        let stamp = Stamp::of(path);
        let remembered = self
            .remembered
            .get(name)
            .filter(|(known, ..)| Some(*known) == stamp);
        let remembered = remembered.and_then(|(_, hex, width, height)| {
            Some(Header {
                digest: Digest::from_hex(hex)?,
                width: *width,
                height: *height,
            })
        });
        let header = match remembered {
            Some(header) => header,
            None => {
                let bytes = store::read(path, name, LARGEST_FILE)?;
                if is_svg(&bytes) {
                    return read_svg(name, &bytes, &self.fonts, &|link| self.linked(name, link));
                }
                let header = Header::read(name, &bytes)?;
                if let Some(stamp) = stamp.filter(Stamp::is_settled) {
                    let entry = (
                        stamp,
                        header.digest.to_string(),
                        header.width,
                        header.height,
                    );
                    self.learned.lock().insert(name.to_owned(), entry);
                }
                header
            }
        };
        let (path, own_name) = (path.to_owned(), name.to_owned());
        Ok(Picture::Image(Image::lazy(
            name,
            header,
            Box::new(move || store::read(&path, &own_name, LARGEST_FILE)),
        )))
    }

    /// A picture that an SVG refers to, which must be the game's own too.
    fn linked(&self, svg: &str, link: &str) -> Result<Vec<u8>> {
        let beside = Path::new(svg)
            .with_file_name("")
            .join(link.strip_prefix("file://").unwrap_or(link));
        let is_remote = overhand_fetch::is_url(link) || overhand_fetch::is_url(svg);
        match (!is_remote).then(|| self.folder.find(&beside.to_string_lossy(), &[])) {
            Some(Lookup::Found(path)) => {
                if let Some(usage) = &self.usage {
                    usage.linked_files.lock().insert(path.clone());
                }
                store::read(&path, link, LARGEST_FILE)
            }
            _ => Err(Problem::error(
                Kind::NotAllowed,
                "`{file}` links to `{link}`, which is not in the game's folder",
            )
            .with("file", svg)
            .with("link", link)
            .hint("embed the picture in the SVG, or put it beside the SVG")),
        }
    }

    /// Keeps what was learned of the pictures, so that the next run need not read them.
    pub fn remember(&self) {
        let learned = std::mem::take(&mut *self.learned.lock());
        if !learned.is_empty() {
            let all: Headers = self.remembered.clone().into_iter().chain(learned).collect();
            self.cache.save(&self.cache_name, &all);
        }
    }
}

/// The files, and the words of one language.
pub struct GameAssets {
    pub files: Files,
    pub vocabulary: Vocabulary,
    pub packs: Packs,
    pub symbols: Symbols,
}

impl Assets for GameAssets {
    fn fonts(&self) -> &FontBook {
        &self.files.fonts
    }

    fn fonts_with(&self, families: &[&'static str]) -> Result<Arc<FontBook>> {
        self.files.fonts_with(families)
    }

    fn broken_font(&self, family: &str) -> Option<Problem> {
        if self.files.broken_fonts.is_empty() || self.files.fonts.has(family) {
            return None;
        }
        let family = names::slug(family).replace('-', "");
        let mut broken = self.files.broken_fonts.iter();
        broken
            .find(|(stem, _)| !family.is_empty() && stem.starts_with(&family))
            .map(|(_, problem)| problem.clone())
    }

    fn picture(&self, path: &str) -> Result<Picture> {
        self.files.picture(path)
    }

    fn icon(&self, name: &str) -> Option<Result<Picture>> {
        let is_file = has_extension(name, PICTURE_EXTENSIONS)
            && matches!(self.files.locate(name), Lookup::Found(_));
        Some(self.files.picture(if is_file {
            name
        } else {
            self.files.own_icon(name)?
        }))
    }

    fn icon_names(&self) -> Vec<&str> {
        self.files.icons.keys().map(String::as_str).collect()
    }

    fn expand(&self, markup: &str, with_keywords: bool) -> String {
        self.vocabulary.expand(markup, with_keywords)
    }
}
