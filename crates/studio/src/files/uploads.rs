//! Checks uploaded files, and keeps them in the user's cache until an edit puts them into the game.

use std::path::{Path, PathBuf};

use overhand_game::faces::guarded;
use overhand_paint::Digest;
use overhand_paint::font::FontBook;
use overhand_paint::image::{Image, extension_of, is_svg, read_svg};
use overhand_problem::{Kind, Problem};
use overhand_project::files::{FONT_EXTENSIONS, LARGEST_FILE, PICTURE_EXTENSIONS, has_extension};
use overhand_project::names;
use overhand_store::{self as store, Cache};

use super::numbered_names;
use crate::protocol::{Upload, UploadKind};
use crate::{Result, Studio, messages};

/// The most bytes that a request's body may have.
pub const LARGEST_UPLOAD: usize = 100 << 20;
const CACHE_BYTES: u64 = 4 << 30;

fn cache() -> Cache {
    Cache::new(store::user_cache().join("uploads"), CACHE_BYTES)
}

/// An upload that is in the cache.
pub(crate) struct WaitingUpload<'a> {
    /// Where its bytes are.
    pub path: PathBuf,
    /// The file of the game that it is to become.
    pub file: &'a str,
}

impl<'a> WaitingUpload<'a> {
    /// Finds an upload by its id, which is the hash of its bytes, a slash, and the file that it is to become.
    pub fn find(id: &'a str) -> Result<Self> {
        if let Some((hash, file)) = id.split_once('/')
            && let Some(hash) = Digest::from_hex(hash)
        {
            let path = cache().path(&hash.to_string());
            if store::exists(&path) {
                return Ok(Self { path, file });
            }
        }
        let problem = Problem::error(Kind::MissingFile, messages::upload_gone());
        Err(problem.hint(messages::choose_the_file_again()))
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        store::read(&self.path, self.file, LARGEST_FILE)
    }
}

/// A file as it has come from the page.
struct Received<'a> {
    name: &'a str,
    bytes: &'a [u8],
    hash: Digest,
    /// The two parts of its name, made fit for a file of the game.
    stem: String,
    extension: String,
}

impl<'a> Received<'a> {
    fn new(name: &'a str, kind: UploadKind, bytes: &'a [u8]) -> Self {
        let path = Path::new(name.rsplit(['/', '\\']).next().unwrap_or_default());
        let mut stem = names::slug(&path.file_stem().unwrap_or_default().to_string_lossy());
        if stem.is_empty() {
            stem = kind.name().to_owned();
        }
        Self {
            name,
            bytes,
            hash: Digest::of(bytes),
            stem: names::file_stem(&stem),
            extension: names::slug(&path.extension().unwrap_or_default().to_string_lossy()),
        }
    }

    /// Checks that it is a sound picture, and gives the extension that its bytes call for.
    fn picture_extension(&self) -> Result<&'static str> {
        if is_svg(self.bytes) {
            let refuse_link = |link: &str| {
                let problem = Problem::error(Kind::NotAllowed, messages::svg_has_link(link));
                Err(problem.hint(messages::embed_the_picture()))
            };
            read_svg(self.name, self.bytes, &FontBook::default(), &refuse_link)?;
            return Ok("svg");
        }
        Image::from_bytes(self.name, self.bytes.to_vec())?.verify()?;
        Ok(extension_of(self.bytes).unwrap_or_default())
    }
}

impl Studio {
    /// Keeps a file for an edit to use. Refuses one that is not what `kind` says.
    pub fn upload(&self, name: &str, kind: UploadKind, bytes: &[u8]) -> Result<Upload> {
        let received = Received::new(name, kind, bytes);
        let upload = guarded(|| self.check_upload(&received, kind))?;
        cache().try_put(&received.hash.to_string(), bytes)?;
        Ok(upload)
    }

    /// Checks a file, and proposes a place for it in the game.
    fn check_upload(&self, received: &Received<'_>, kind: UploadKind) -> Result<Upload> {
        let Received {
            name, bytes, stem, ..
        } = received;
        let mut family = None;
        let file = match kind {
            UploadKind::Art => self.art_file(received)?,
            UploadKind::Icon => format!("icons/{stem}.{}", received.picture_extension()?),
            UploadKind::Hud => self.hud_picture_file(received)?,
            UploadKind::Font => {
                family = Some(FontBook::default().add(name, bytes.to_vec())?);
                if has_extension(name, FONT_EXTENSIONS) {
                    format!("fonts/{stem}.{}", received.extension)
                } else {
                    format!("fonts/{stem}.ttf")
                }
            }
            UploadKind::Profile => {
                overhand_jobs::check_profile(name, bytes)?;
                format!("profiles/{stem}.icc")
            }
            UploadKind::Frames => {
                overhand_magic::pack::unzip(name, bytes)?;
                format!("frames/{stem}")
            }
            UploadKind::Sheet if received.extension.is_empty() => format!("{stem}.csv"),
            UploadKind::Sheet => format!("{stem}.{}", received.extension),
        };
        Ok(Upload {
            id: format!("{}/{file}", received.hash),
            file,
            family,
        })
    }

    /// Art is named by its content too, so a picture that the game has already keeps its file.
    fn art_file(&self, received: &Received<'_>) -> Result<String> {
        let extension = received.picture_extension()?;
        let ending = format!("-{}.{extension}", names::short(received.hash));
        for name in store::names_in(&self.root.join("art")) {
            let file = format!("art/{name}");
            if file.ends_with(&ending) && self.file(&file).is_ok_and(|old| old == received.bytes) {
                return Ok(file);
            }
        }
        Ok(format!("art/{}{ending}", received.stem))
    }

    /// The first numbered name that is free, or that holds this very picture.
    fn hud_picture_file(&self, received: &Received<'_>) -> Result<String> {
        let extension = received.picture_extension()?;
        if ["svg", "tif", "gif"].contains(&extension) {
            let problem = Problem::error(Kind::BadImage, messages::hud_cannot_show(received.name));
            return Err(problem.hint(messages::use_a_bitmap()));
        }
        for file in numbered_names(&format!("ui/{}.{extension}", received.stem)) {
            let is_taken = self.file(&file).is_ok_and(|old| old != received.bytes);
            if !is_taken {
                return Ok(file);
            }
        }
        Err(store::conflict(received.name))
    }
}

/// Whether a picture has the name that an upload of it gets.
pub(crate) fn is_imported(file: &str, bytes: &[u8]) -> bool {
    has_extension(file, PICTURE_EXTENSIONS)
        && file.contains(&format!("-{}.", names::short(Digest::of(bytes))))
}
