//! Finds and reads the pictures and icons that cells and templates name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use overhand_paint::font::FontBook;
use overhand_paint::image::{Header, Image, Picture, is_svg, read_svg};
use overhand_problem::{Kind, Level, Problem};
use overhand_project::files::{LARGEST_FILE, PICTURE_EXTENSIONS, has_extension};
use overhand_project::links::{Fetching, not_fetched};
use overhand_project::usage::Usage;
use overhand_project::{Project, Request, names, outside};
use overhand_store::{self as store, Folder, Lookup, Stamp};
use overhand_template::icons;

use super::EmbeddedPictures;
use super::fonts::Fonts;
use super::headers::Headers;
use super::made_once::MadeOnce;
use super::subjects::Subjects;
use super::{picture_key, slug_of_file};
use crate::{Result, messages};

/// Where people keep pictures that a cell names without a folder.
const PICTURE_FOLDERS: [&str; 4] = ["art", "images", "img", "templates"];
/// How many of the files in `art` a misspelt name is compared with.
const MOST_SUGGESTIONS: usize = 500;

/// A game's fonts, icons and pictures.
pub struct Files {
    folder: Arc<Folder>,
    /// The folders of the sheets, in which a picture is looked for too.
    sheet_folders: Vec<PathBuf>,
    pub(super) fonts: Fonts,
    /// In a pack, the file of each picture by its key.
    packed: BTreeMap<String, String>,
    embedded: EmbeddedPictures,
    may_fetch: bool,
    usage: Option<Arc<Usage>>,
    /// The files in `icons`, by the slugs of their names.
    pub(super) icons: BTreeMap<String, String>,
    /// The files in `art`, by the slugs of their names.
    art: BTreeMap<String, String>,
    pictures: MadeOnce<PathBuf, Result<Picture>>,
    drawn: MadeOnce<String, Result<Picture>>,
    /// Each link is tried once, so that a server that is down is waited for once.
    downloads: MadeOnce<String, Result<PathBuf>>,
    headers: Headers,
    pub(super) subjects: Subjects,
}

fn pictures_by_slug(project: &Project, folder: &str) -> BTreeMap<String, String> {
    let mut pictures = BTreeMap::new();
    for file in project.folder.files(folder, PICTURE_EXTENSIONS) {
        let slug = slug_of_file(&file);
        if !slug.is_empty() {
            pictures.insert(slug, file);
        }
    }
    pictures
}

impl Files {
    /// Reads the game's fonts, and lists its pictures. `packed` is a pack's index of its pictures.
    pub(crate) fn new(
        project: &Project,
        request: &Request,
        sheet_folders: Vec<PathBuf>,
        more_fonts: Vec<String>,
        packed: BTreeMap<String, String>,
    ) -> Self {
        Self {
            folder: project.folder.clone(),
            sheet_folders,
            fonts: Fonts::read(project, more_fonts),
            packed,
            embedded: EmbeddedPictures::of(project),
            may_fetch: project.links.fetching != Fetching::Never,
            usage: request.usage.clone(),
            icons: pictures_by_slug(project, "icons"),
            art: pictures_by_slug(project, "art"),
            pictures: MadeOnce::default(),
            drawn: MadeOnce::default(),
            downloads: MadeOnce::default(),
            headers: Headers::load(project),
            subjects: Subjects::new(project),
        }
    }

    /// Why each of the game's font files that is no usable font was refused.
    pub fn font_faults(&self) -> impl Iterator<Item = Problem> {
        self.fonts.faults()
    }

    /// The game's fonts together with these Noto families, which are fetched if they are not in the cache.
    pub fn fonts_with(&self, families: &[&'static str]) -> Result<Arc<FontBook>> {
        self.fonts
            .with(families, self.may_fetch, self.usage.as_deref())
    }

    /// The file in `art` that is named after a card with this name or id.
    pub fn art_named(&self, name: &str) -> Option<&str> {
        if self.art.is_empty() {
            return None;
        }
        self.art.get(&names::slug(name)).map(String::as_str)
    }

    /// Whether this file is still in `art`.
    pub fn is_art(&self, file: &str) -> bool {
        matches!(self.folder.find(file, &[]), Lookup::Found(_))
    }

    /// The file in `icons` that has this name.
    pub(super) fn own_icon(&self, name: &str) -> Option<&str> {
        if self.icons.is_empty() {
            return None;
        }
        // A slug would turn an emoji into a word.
        let is_name = name
            .chars()
            .all(|letter| letter.is_alphanumeric() || " -_".contains(letter));
        let slug = if has_extension(name, PICTURE_EXTENSIONS) {
            slug_of_file(name)
        } else if is_name {
            names::slug(name)
        } else {
            return None;
        };
        self.icons.get(&slug).map(String::as_str)
    }

    /// Whether the game has an icon of this name, or one is built in.
    pub fn has_icon(&self, name: &str) -> bool {
        self.own_icon(name).is_some() || icons::find(name).is_some()
    }

    /// Where the path that a cell or a template has `typed` leads: as it stands, or else in the usual folders.
    pub fn locate(&self, typed: &str) -> Lookup {
        if let Some(file) = self.packed_file(typed) {
            return self.folder.find(file, &[]);
        }
        if let Some(path) = self.embedded.find(typed) {
            return Lookup::Found(path);
        }
        let direct = self.folder.find(typed, PICTURE_EXTENSIONS);
        if matches!(direct, Lookup::Found(_)) {
            return direct;
        }
        let file_name = typed.rsplit(['/', '\\']).next().unwrap_or(typed);
        let sheet_folders = self
            .sheet_folders
            .iter()
            .map(|folder| folder.to_string_lossy());
        for folder in sheet_folders.chain(PICTURE_FOLDERS.map(Into::into)) {
            for path in [typed, file_name] {
                let lookup = self
                    .folder
                    .find(&format!("{folder}/{path}"), PICTURE_EXTENSIONS);
                if matches!(lookup, Lookup::Found(_)) {
                    return lookup;
                }
            }
        }
        direct
    }

    fn packed_file(&self, typed: &str) -> Option<&String> {
        if self.packed.is_empty() {
            return None;
        }
        self.packed.get(&picture_key(typed))
    }

    /// The picture at a path or a link, as a cell or a template has typed it.
    pub fn picture(&self, typed: &str) -> Result<Picture> {
        if overhand_fetch::is_url(typed) && self.packed_file(typed).is_none() {
            let path = self
                .downloads
                .get(typed.to_owned(), || self.download(typed))?;
            self.note_use(typed, &path);
            return self.pictures.get(path.clone(), || self.read(&path, typed));
        }
        match self.locate(typed) {
            Lookup::Found(path) => {
                self.note_use(typed, &path);
                self.pictures.get(path.clone(), || {
                    self.read(&path, &self.folder.name_of(&path))
                })
            }
            Lookup::Outside(path) => Err(outside(Level::Warning, Kind::MissingImage, typed, &path)),
            Lookup::Missing => {
                let known = self.art.values().take(MOST_SUGGESTIONS).map(String::as_str);
                Err(
                    Problem::warning(Kind::MissingImage, messages::no_picture(typed))
                        .hint(messages::put_it_in_art())
                        .suggest(typed, known),
                )
            }
        }
    }

    fn download(&self, link: &str) -> Result<PathBuf> {
        let fetched = if self.may_fetch {
            overhand_fetch::file(link, false)
        } else {
            overhand_fetch::cached(link).ok_or_else(|| not_fetched(link))
        };
        fetched.map_err(|failure| {
            let wording = messages::picture_not_fetched(failure.whole_text());
            Problem::warning(Kind::MissingImage, wording).with_fact("file", link)
        })
    }

    fn note_use(&self, typed: &str, path: &Path) {
        if let Some(usage) = &self.usage {
            usage
                .pictures
                .lock()
                .insert(typed.to_owned(), path.to_owned());
        }
    }

    /// A picture that is no file of the game's, made when it is first asked for.
    pub fn drawn_once(
        &self,
        name: &str,
        draw: impl FnOnce() -> Result<Picture>,
    ) -> Result<Picture> {
        self.drawn.get(name.to_owned(), draw)
    }

    /// Reads an SVG whole. Of any other picture only the header is kept, and its pixels are read when they are painted.
    fn read(&self, path: &Path, name: &str) -> Result<Picture> {
        let stamp = Stamp::of(path);
        let header = match stamp.and_then(|stamp| self.headers.get(name, stamp)) {
            Some(header) => header,
            None => {
                let bytes = store::read(path, name, LARGEST_FILE)?;
                if is_svg(&bytes) {
                    return read_svg(name, &bytes, &self.fonts.book, &|link| {
                        self.linked(name, link)
                    });
                }
                let header = Header::read(name, &bytes)?;
                if let Some(stamp) = stamp {
                    self.headers.note(name, stamp, &header);
                }
                header
            }
        };
        let path = path.to_owned();
        let own_name = name.to_owned();
        let read_bytes = Box::new(move || store::read(&path, &own_name, LARGEST_FILE));
        Ok(Picture::Image(Image::lazy(name, header, read_bytes)))
    }

    /// The bytes of a picture that an SVG refers to, which must be the game's own too.
    fn linked(&self, svg: &str, link: &str) -> Result<Vec<u8>> {
        let relative = link.strip_prefix("file://").unwrap_or(link);
        let beside = Path::new(svg).with_file_name("").join(relative);
        let is_remote = overhand_fetch::is_url(link) || overhand_fetch::is_url(svg);
        if !is_remote && let Lookup::Found(path) = self.folder.find(&beside.to_string_lossy(), &[])
        {
            if let Some(usage) = &self.usage {
                usage.linked_files.lock().insert(path.clone());
            }
            return store::read(&path, link, LARGEST_FILE);
        }
        Err(
            Problem::error(Kind::NotAllowed, messages::svg_links_outside(svg, link))
                .hint(messages::embed_the_picture()),
        )
    }

    /// Keeps what was learned of the pictures, so that the next run need not read them.
    pub fn remember(&self) {
        self.headers.save();
        self.subjects.save();
    }
}
