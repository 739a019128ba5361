//! A PDF on its way to the disk. Until it is committed, the file that it replaces stays as it was.

use std::io::BufWriter;
use std::path::{Path, PathBuf};

use overhand_paint::Scene;
use overhand_paint::pdf::{Document, Face, Inks, Page, Press, Standard};
use overhand_problem::{Kind, Place, Problem};
use overhand_store::{self as store, Pending};

use crate::Result;
use crate::game::Edition;
use crate::project::has_extension;
use crate::report::shown;

pub(super) const LARGEST_PROFILE: u64 = 64 << 20;
/// What presses on coated paper take.
const USUAL_INK_LIMIT: u32 = 300;

pub(super) struct PdfFile {
    pub path: PathBuf,
    pub pages: usize,
    document: Document<BufWriter<Pending>>,
}

impl PdfFile {
    pub fn new(path: PathBuf, press: Option<Press>) -> Result<Self> {
        if store::exists(&path) && !store::is_folder(&path) && !has_extension(&shown(&path), &["pdf"]) {
            let problem = Problem::error(Kind::CannotWrite, "`{file}` is there already, and is no PDF")
                .with("file", shown(&path));
            return Err(problem.hint("give -o a name that ends in .pdf").at(Place::file(shown(&path))));
        }
        store::sweep(path.parent().unwrap_or(&path));
        let document = Document::new(BufWriter::with_capacity(1 << 18, Pending::new(&path)?), press);
        Ok(Self { document: document.map_err(|error| store::cannot_write(&path, &error))?, path, pages: 0 })
    }

    /// The outer error costs the file, and an inner one its face.
    pub fn add(&mut self, scenes: &[&Scene]) -> Result<Vec<Result<Face>>> {
        self.document.add_scenes(scenes).map_err(|error| store::cannot_write(&self.path, &error))
    }

    pub fn page(&mut self, page: &Page) -> Result<()> {
        self.pages += 1;
        self.document.add_page(page).map_err(|error| store::cannot_write(&self.path, &error))
    }

    pub fn finish(self, title: &str, credit: Option<&str>) -> Result<Pending> {
        let file =
            self.document.finish(title, credit).and_then(|file| file.into_inner().map_err(|error| error.into_error()));
        file.map_err(|error| store::cannot_write(&self.path, &error))
    }
}

/// The file that was chosen, unless several editions must share its name; else `usual` in `folder`.
pub(super) fn path_for(
    chosen: Option<&Path>,
    is_one_of_many: bool,
    folder: &Path,
    usual: &str,
    edition: &Edition,
) -> PathBuf {
    match chosen {
        Some(path) if !is_one_of_many => path.to_owned(),
        Some(path) => path.with_extension(format!("{}.pdf", edition.suffix()).trim_start_matches('.')),
        None => folder.join(format!("{usual}{}.pdf", edition.suffix())),
    }
}

/// `profile` is a file's name and bytes.
pub(super) fn press(
    standard: Standard,
    profile: Option<(String, Vec<u8>)>,
    ink_limit: Option<u32>,
    dpi: f64,
) -> Result<Press> {
    let limit = ink_limit.unwrap_or(USUAL_INK_LIMIT);
    let inks =
        profile.as_ref().map_or_else(|| Ok(Inks::swop(limit)), |(name, bytes)| Inks::read(name, bytes, limit))?;
    if let Some((name, _)) = profile.filter(|_| standard == Standard::X1a && !inks.is_version_2()) {
        let problem = Problem::error(Kind::BadProfile, "PDF/X-1a cannot hold `{file}`, an ICC profile of version 4");
        return Err(problem.with("file", &name).hint("use its version 2, or --pdfx 4").at(Place::file(name)));
    }
    Ok(Press { inks, standard, dpi, date: store::today() })
}

pub(crate) fn check_profile(name: &str, bytes: &[u8]) -> Result<()> {
    press(Standard::X4, Some((name.to_owned(), bytes.to_vec())), None, overhand_paint::DPI).map(drop)
}
