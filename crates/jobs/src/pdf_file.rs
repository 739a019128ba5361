//! A PDF on its way to the disk. Until its job commits its output, the file that it replaces stays as it was.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use overhand_game::edition::Edition;
use overhand_paint::Scene;
use overhand_paint::pdf::{Document, Face, Page, Press};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{has_extension, shown};
use overhand_store as store;

use super::output::{Output, Unfinished};
use crate::Result;

pub(super) struct PdfFile {
    /// Its name in the output folder.
    pub name: String,
    pub path: PathBuf,
    pub pages: usize,
    document: Document<BufWriter<File>>,
    unfinished: Unfinished,
}

impl PdfFile {
    pub fn new(output: &Output, name: String, press: Option<Press>) -> Result<Self> {
        let path = output.path(&name);
        if store::exists(&path)
            && !store::is_folder(&path)
            && !has_extension(&shown(&path), &["pdf"])
        {
            let problem = Problem::error(
                Kind::CannotWrite,
                "`{file}` is there already, and is no PDF",
            )
            .with("file", shown(&path));
            return Err(problem
                .hint("give -o a name that ends in .pdf")
                .at(Place::file(shown(&path))));
        }
        let (file, unfinished) = output.create(&name)?;
        let document = Document::new(BufWriter::with_capacity(1 << 18, file), press);
        let document = document.map_err(|error| store::cannot_write(&path, &error))?;
        Ok(Self {
            name,
            path,
            pages: 0,
            document,
            unfinished,
        })
    }

    /// The outer error costs the file, and an inner one its face.
    pub fn add(&mut self, scenes: &[&Scene]) -> Result<Vec<Result<Face>>> {
        self.document
            .add_scenes(scenes)
            .map_err(|error| store::cannot_write(&self.path, &error))
    }

    pub fn page(&mut self, page: &Page) -> Result<()> {
        self.pages += 1;
        self.document
            .add_page(page)
            .map_err(|error| store::cannot_write(&self.path, &error))
    }

    /// Gives the whole file, closed, for the caller to add to its output.
    pub fn finish(self, title: &str, credit: Option<&str>) -> Result<Unfinished> {
        let file = self
            .document
            .finish(title, credit)
            .and_then(|file| file.into_inner().map_err(|error| error.into_error()));
        file.map_err(|error| store::cannot_write(&self.path, &error))?;
        Ok(self.unfinished)
    }
}

/// The folder of the file that was chosen, else `usual`.
pub(super) fn folder_for<'a>(chosen: Option<&'a Path>, usual: &'a Path) -> &'a Path {
    chosen.map_or(usual, |path| path.parent().unwrap_or(path))
}

/// The name of the file that was chosen, unless several editions must share it; else one made from `usual`.
pub(super) fn name_for(
    chosen: Option<&Path>,
    is_one_of_many: bool,
    usual: &str,
    edition: &Edition,
) -> String {
    match chosen
        .and_then(|path| path.iter().next_back())
        .map(Path::new)
    {
        Some(name) if !is_one_of_many => shown(name),
        Some(name) => {
            shown(&name.with_extension(format!("{}.pdf", edition.suffix()).trim_start_matches('.')))
        }
        None => format!("{usual}{}.pdf", edition.suffix()),
    }
}
