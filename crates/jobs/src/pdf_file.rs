//! A PDF on its way to the disk. Until its job commits its output, the file that it replaces stays as it was.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use overhand_game::edition::Edition;
use overhand_paint::Scene;
use overhand_paint::pdf::{Document, Face, Page, Press};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::Request;
use overhand_project::files::{has_extension, shown};
use overhand_store as store;

use crate::output::{Output, Unfinished};
use crate::{Result, messages};

/// How many cards, with their pictures, are in memory at once while a PDF is written.
pub(crate) const BATCH: usize = 32;
const BUFFER_BYTES: usize = 1 << 18;

/// A PDF that is being written.
pub(crate) struct PdfFile {
    /// Its name in the output folder.
    pub name: String,
    /// Where it will be once its job is done.
    pub path: PathBuf,
    /// How many pages it has so far.
    pub pages: usize,
    document: Document<BufWriter<File>>,
    unfinished: Unfinished,
}

impl PdfFile {
    /// Starts a PDF, which is in printing inks if there is a `press`.
    pub fn new(output: &Output, name: String, press: Option<Press>) -> Result<Self> {
        let path = output.path(&name);
        let file = shown(&path);
        if store::exists(&path) && !store::is_folder(&path) && !has_extension(&file, &["pdf"]) {
            return Err(
                Problem::error(Kind::CannotWrite, messages::other_file_at_pdf_name(&file))
                    .hint(messages::give_a_pdf_name())
                    .at(Place::file(file)),
            );
        }
        let (handle, unfinished) = output.create(&name)?;
        let document = Document::new(BufWriter::with_capacity(BUFFER_BYTES, handle), press)
            .map_err(|error| store::cannot_write(&path, &error))?;
        Ok(Self {
            name,
            path,
            pages: 0,
            document,
            unfinished,
        })
    }

    /// Stores scenes for pages to show. The outer error spoils the whole file, and an inner one only its own face.
    pub fn add_scenes(&mut self, scenes: &[&Scene]) -> Result<Vec<Result<Face>>> {
        self.document
            .add_scenes(scenes)
            .map_err(|error| store::cannot_write(&self.path, &error))
    }

    pub fn add_page(&mut self, page: &Page) -> Result<()> {
        self.pages += 1;
        self.document
            .add_page(page)
            .map_err(|error| store::cannot_write(&self.path, &error))
    }

    /// Gives the whole file, closed, for the caller to add to its output.
    pub fn finish(self, title: &str, credit: Option<&str>) -> Result<Unfinished> {
        let writer = self
            .document
            .finish(title, credit)
            .map_err(|error| store::cannot_write(&self.path, &error))?;
        writer
            .into_inner()
            .map_err(|error| store::cannot_write(&self.path, error.error()))?;
        Ok(self.unfinished)
    }
}

/// Where a job's PDF goes.
#[derive(Clone, Copy)]
pub(crate) struct PdfPlace<'a> {
    /// The path that the user has given, if any.
    pub chosen: Option<&'a Path>,
    /// What the file is called otherwise, without its extension.
    pub usual_stem: &'a str,
}

impl<'a> PdfPlace<'a> {
    /// The folder of the chosen file, else `usual`.
    pub fn folder(self, usual: &'a Path) -> &'a Path {
        match self.chosen {
            Some(path) => path.parent().unwrap_or(path),
            None => usual,
        }
    }

    /// The name of the PDF of a job that has no editions.
    pub fn name(self) -> String {
        match self.chosen_name() {
            Some(name) => shown(name),
            None => format!("{}.pdf", self.usual_stem),
        }
    }

    /// The name of one edition's PDF. A chosen name gets the edition's suffix only if several must share it.
    pub fn name_for(self, request: &Request, edition: &Edition) -> String {
        let ending = format!("{}.pdf", edition.suffix());
        match self.chosen_name() {
            Some(name) if request.all => {
                shown(&name.with_extension(ending.trim_start_matches('.')))
            }
            Some(name) => shown(name),
            None => format!("{}{ending}", self.usual_stem),
        }
    }

    fn chosen_name(self) -> Option<&'a Path> {
        self.chosen?.iter().next_back().map(Path::new)
    }
}
