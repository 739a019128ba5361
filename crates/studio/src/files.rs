//! Files to and from the page: documents, uploads, downloads, and the start of a game.

use std::io::{Cursor, Write as _};
use std::path::{Path, PathBuf};

use overhand_game::faces::guarded;
use overhand_jobs as jobs;
use overhand_jobs::NewOptions;
use overhand_paint::Digest;
use overhand_paint::font::FontBook;
use overhand_paint::image::{Image, is_svg, read_svg};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{
    FONT_EXTENSIONS, LARGEST_FILE, LARGEST_JSON, MANIFEST, PICTURE_EXTENSIONS, has_extension, shown,
};
use overhand_project::names;
use overhand_store::{self as store, Cache, Content};

use super::Studio;
use super::protocol::{Document, Edited, Opening, Start, Upload};
use crate::Result;

pub const LARGEST_UPLOAD: usize = 100 << 20;
const UPLOADS_BYTES: u64 = 4 << 30;
const LIST_EXTENSIONS: &[&str] = &["txt", "dek", "cod", "dck", "dec", "mwdeck"];

fn uploads() -> Cache {
    Cache::new(store::user_cache().join("uploads"), UPLOADS_BYTES)
}

/// An upload's id is the hash of its bytes, a slash, and the file that it is to be. This gives where it waits, and that file.
pub(super) fn waiting(id: &str) -> Result<(PathBuf, &str)> {
    let found = id.split_once('/').and_then(|(hash, file)| {
        Some((uploads().path(&Digest::from_hex(hash)?.to_string()), file))
    });
    let gone = || {
        Problem::error(Kind::MissingFile, "that upload is no longer here")
            .hint("choose the file again")
    };
    found
        .filter(|(path, _)| store::exists(path))
        .ok_or_else(gone)
}

impl Document {
    pub(super) fn of(file: &str, bytes: Option<&[u8]>) -> Self {
        Self {
            file: file.to_owned(),
            text: bytes.and_then(overhand_sheet::decode).map(Into::into),
            hash: bytes.map(|bytes| Digest::of(bytes).to_string()),
            json: bytes
                .and_then(|bytes| overhand_json::parse(file, bytes).ok())
                .map(|json| json.to_value()),
        }
    }
}

/// The extension that the bytes of a sound picture call for.
fn picture_extension(name: &str, bytes: &[u8]) -> Result<&'static str> {
    if is_svg(bytes) {
        let linked = |link: &str| {
            Err(
                Problem::error(Kind::NotAllowed, "this SVG links to `{link}`")
                    .with("link", link)
                    .hint("embed the picture in it"),
            )
        };
        return read_svg(name, bytes, &FontBook::default(), &linked).map(|_| "svg");
    }
    Image::from_bytes(name, bytes.to_vec())?.verify()?;
    Ok(if bytes.starts_with(b"\x89PNG") {
        "png"
    } else if bytes.starts_with(b"RIFF") {
        "webp"
    } else {
        "jpg"
    })
}

impl Studio {
    pub fn document(&self, file: &str) -> Result<Document> {
        let path = store::inside(&self.root, file)?;
        let bytes = store::exists(&path)
            .then(|| store::read(&path, file, LARGEST_JSON))
            .transpose()?;
        Ok(Document::of(file, bytes.as_deref()))
    }

    pub fn file(&self, file: &str) -> Result<Vec<u8>> {
        store::read(&store::inside(&self.root, file)?, file, LARGEST_FILE)
    }

    /// Of a folder of results, it holds the files of the last job alone. `result` is that job's id, or empty for any.
    pub fn zip(&self, folder: &str, result: &str) -> Result<Vec<u8>> {
        let path = store::inside(&self.root, folder)?;
        let files = if folder.split('/').next() == Some("out") {
            jobs::last_result(&path, result).ok_or_else(|| {
                let problem =
                    Problem::error(Kind::MissingFile, "those files are no longer in `{file}`");
                problem.with("file", folder).hint("make them again")
            })?
        } else {
            store::tree(&path)
                .into_iter()
                .filter(|file| !path.join(file).is_symlink())
                .collect()
        };
        if files.is_empty() {
            return Err(
                Problem::error(Kind::MissingFile, "there is nothing in `{file}`")
                    .with("file", folder),
            );
        }
        if files
            .iter()
            .map(|file| store::size(&path.join(file)))
            .sum::<u64>()
            > LARGEST_FILE
        {
            let problem =
                Problem::error(Kind::TooLarge, "`{file}` is over the limit of {limit} MB")
                    .with("file", folder);
            return Err(problem
                .with("limit", LARGEST_FILE >> 20)
                .hint("open it in the game's folder instead"));
        }
        let failed = |error: std::io::Error| store::cannot_write(&path, &error);
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let options = zip::write::SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Stored);
        for file in &files {
            let bytes = self.file(&format!("{folder}/{file}"))?;
            zip.start_file(file, options)
                .map_err(Into::into)
                .and_then(|()| zip.write_all(&bytes))
                .map_err(failed)?;
        }
        Ok(zip
            .finish()
            .map_err(|error| failed(error.into()))?
            .into_inner())
    }

    /// Refuses a file that is not what `kind` says. Art is named by its content too, and so is stored once.
    pub fn upload(&self, name: &str, kind: &str, bytes: &[u8]) -> Result<Upload> {
        let (path, hash) = (
            Path::new(name.rsplit(['/', '\\']).next().unwrap_or_default()),
            Digest::of(bytes),
        );
        let [stem, extension] = [path.file_stem(), path.extension()]
            .map(|part| names::slug(&part.unwrap_or_default().to_string_lossy()));
        let stem = names::file_stem(if stem.is_empty() { kind } else { &stem });
        let mut family = None;
        let file = guarded(|| match kind {
            "art" => {
                let ending = format!(
                    "-{}.{}",
                    names::short(hash),
                    picture_extension(name, bytes)?
                );
                let is_same = |file: &String| {
                    file.ends_with(&ending) && self.file(file).is_ok_and(|own| own == bytes)
                };
                let mut known = store::names_in(&self.root.join("art"))
                    .into_iter()
                    .map(|name| format!("art/{name}"));
                Ok(known
                    .find(is_same)
                    .unwrap_or_else(|| format!("art/{stem}{ending}")))
            }
            "icon" => Ok(format!("icons/{stem}.{}", picture_extension(name, bytes)?)),
            "hud" => match picture_extension(name, bytes)? {
                "svg" => Err(Problem::error(Kind::BadImage, "a HUD cannot show `{file}`")
                    .with("file", name)
                    .hint("use a PNG, JPEG or WebP")),
                extension => {
                    let is_free = |file: &String| self.file(file).map_or(true, |own| own == bytes);
                    numbered(&format!("ui/{stem}.{extension}"))
                        .find(is_free)
                        .ok_or_else(|| store::conflict(name))
                }
            },
            "font" => {
                family = Some(FontBook::default().add(name, bytes.to_vec())?);
                Ok(format!(
                    "fonts/{stem}.{}",
                    if has_extension(name, FONT_EXTENSIONS) {
                        &extension
                    } else {
                        "ttf"
                    }
                ))
            }
            "profile" => jobs::check_profile(name, bytes).map(|()| format!("profiles/{stem}.icc")),
            "frames" => overhand_magic::pack::unzip(name, bytes).map(|_| format!("frames/{stem}")),
            "sheet" => Ok(format!(
                "{stem}.{}",
                if extension.is_empty() {
                    "csv"
                } else {
                    &extension
                }
            )),
            _ => Err(
                Problem::error(Kind::Usage, "there is no kind of upload `{kind}`")
                    .with("kind", kind),
            ),
        })?;
        uploads().try_put(&hash.to_string(), bytes)?;
        Ok(Upload {
            id: format!("{hash}/{file}"),
            file,
            family,
        })
    }

    pub(super) fn empty(&self) -> Opening {
        let is_source = |name: &String| {
            (has_extension(name, overhand_sheet::EXTENSIONS)
                || has_extension(name, LIST_EXTENSIONS))
                && !name.starts_with(['.', '~'])
                && !name.ends_with(MANIFEST)
        };
        Opening::Empty {
            folder: shown(&self.root),
            themes: jobs::themes(),
            files: store::names_in(&self.root)
                .into_iter()
                .filter(is_source)
                .collect(),
        }
    }

    /// Starts a game in the folder. If there is one already, as after the first of two clicks, it is left alone.
    pub fn start(&self, start: &Start) -> Result<Edited> {
        if self.has_game() {
            return Ok(self.edited());
        }
        let brought = match (&start.upload, &start.decklist) {
            (Some(id), _) => waiting(id).and_then(|(path, file)| {
                Ok(Some((file, store::read(&path, file, LARGEST_FILE)?)))
            })?,
            (None, text) => text
                .as_ref()
                .map(|text| ("deck.txt", text.clone().into_bytes())),
        };
        let placed = brought
            .map(|(file, bytes)| self.place_beside_others(file, &bytes))
            .transpose()?;
        let link = start
            .link
            .as_ref()
            .map(|link| match overhand_fetch::is_url(link.trim()) {
                true => Ok(PathBuf::from(link.trim())),
                false => Err(Problem::error(Kind::BadValue, "`{link}` is not a link")
                    .with("link", link)
                    .hint("paste the whole address")),
            });
        let in_folder = start
            .file
            .as_ref()
            .map(|file| store::inside(&self.root, file));
        let options = NewOptions {
            theme: jobs::themes()
                .into_iter()
                .find(|theme| Some(theme) == start.theme.as_ref()),
            from: placed
                .clone()
                .map(|(path, _)| path)
                .or(in_folder.or(link).transpose()?),
            is_decklist: start.decklist.is_some().then_some(true),
            ..NewOptions::default()
        };
        self.check_results_stay_inside()?;
        if let Some(problem) = jobs::write_game(&self.root, &options)
            .problems
            .into_iter()
            .find(Problem::is_error)
        {
            placed
                .filter(|(_, is_new)| *is_new)
                .into_iter()
                .for_each(|(path, _)| store::remove_file(&path));
            return Err(problem);
        }
        Ok(self.edited())
    }

    /// Under another name if its own is taken. Gives its path, and whether it was written.
    fn place_beside_others(&self, file: &str, bytes: &[u8]) -> Result<(PathBuf, bool)> {
        for name in numbered(file) {
            let path = store::inside(&self.root, &name)?;
            match Content::of(&self.root, &name)?.bytes()? {
                None => return store::create_new(&path, bytes).map(|()| (path, true)),
                Some(own) if own == bytes => return Ok((path, false)),
                Some(_) => {}
            }
        }
        Err(store::conflict(file))
    }

    /// The engine writes into these folders as it pleases, so none of them may lead elsewhere.
    pub(super) fn check_results_stay_inside(&self) -> Result<()> {
        let folders = [
            "out",
            "state",
            "designs",
            "originals",
            "schemas",
            "templates",
            "frames",
            "fonts",
        ];
        let paths = folders.iter().flat_map(|folder| {
            let inner = store::inside(&self.root, folder)
                .map(|path| store::tree(&path))
                .unwrap_or_default();
            [(*folder).to_owned()].into_iter().chain(
                inner
                    .into_iter()
                    .map(move |file| format!("{folder}/{file}")),
            )
        });
        match paths.chain([".overhand".to_owned()]).find(|name| {
            self.root.join(name).is_symlink() && store::is_folder(&self.root.join(name))
        }) {
            Some(name) => {
                let problem =
                    Problem::error(Kind::NotAllowed, "`{file}` is a link to another folder")
                        .with("file", &name);
                Err(problem
                    .hint("replace it with a real folder")
                    .at(Place::file(name)))
            }
            None => Ok(()),
        }
    }
}

/// `cards.csv`, `cards-2.csv`, and so on.
pub(super) fn numbered(file: &str) -> impl Iterator<Item = String> {
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    [file.to_owned()]
        .into_iter()
        .chain((2..1000).map(move |number| format!("{stem}-{number}.{extension}")))
}

/// Whether a picture has the name that an upload of it gets.
pub(super) fn is_imported(file: &str, bytes: &[u8]) -> bool {
    has_extension(file, PICTURE_EXTENSIONS)
        && file.contains(&format!("-{}.", names::short(Digest::of(bytes))))
}
