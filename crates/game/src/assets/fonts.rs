//! The fonts that a game brings, and those that are downloaded for it.

use std::path::PathBuf;
use std::sync::Arc;

use overhand_paint::font::FontBook;
use overhand_problem::{Place, Problem};
use overhand_project::files::{FONT_EXTENSIONS, LARGEST_FILE, has_extension};
use overhand_project::usage::Usage;
use overhand_project::{Project, names};
use overhand_store as store;

use super::made_once::MadeOnce;
use super::slug_of_file;
use crate::{Result, downloaded_fonts};

/// A game's own fonts, on top of the built-in ones.
#[derive(Default)]
pub(super) struct Fonts {
    pub book: FontBook,
    /// Where each of the game's own was read from.
    files: Vec<FontFile>,
    broken: Vec<BrokenFont>,
    /// The same fonts together with downloaded ones, by the families that were added.
    with_downloads: MadeOnce<Vec<&'static str>, Result<Arc<FontBook>>>,
}

struct FontFile {
    name: String,
    path: PathBuf,
}

struct BrokenFont {
    /// The letters and digits of its file's name, which probably start with its family's.
    letters: String,
    problem: Problem,
}

impl Fonts {
    /// Reads the `fonts` folder and the files in `more`. A bare sheet also has the fonts of the user's library.
    pub fn read(project: &Project, more: Vec<String>) -> Self {
        let mut fonts = Self::default();
        let mut own = project.folder.files("fonts", FONT_EXTENSIONS);
        own.extend(more);
        for name in own {
            let path = project.find(&name, &[]);
            fonts.add(name, path);
        }
        if project.bare_file.is_some() {
            let folder = store::library().join("fonts");
            for name in store::names_in(&folder) {
                if has_extension(&name, FONT_EXTENSIONS) {
                    let path = folder.join(&name);
                    fonts.add(name, Ok(path));
                }
            }
        }
        fonts
    }

    fn add(&mut self, name: String, path: Result<PathBuf>) {
        let added = path.and_then(|path| {
            self.book
                .add(&name, store::read(&path, &name, LARGEST_FILE)?)?;
            Ok(path)
        });
        match added {
            Ok(path) => self.files.push(FontFile { name, path }),
            Err(problem) => self.broken.push(BrokenFont {
                letters: slug_of_file(&name).replace('-', ""),
                problem: problem.or_at(&Place::file(name)),
            }),
        }
    }

    /// Why each file that is no usable font was refused.
    pub fn faults(&self) -> impl Iterator<Item = Problem> {
        self.broken.iter().map(|font| font.problem.clone())
    }

    /// Why a family is missing, if the file that probably holds it is broken.
    pub fn fault_of(&self, family: &str) -> Option<Problem> {
        if self.broken.is_empty() || self.book.has(family) {
            return None;
        }
        let letters = names::slug(family).replace('-', "");
        if letters.is_empty() {
            return None;
        }
        let font = self
            .broken
            .iter()
            .find(|font| font.letters.starts_with(&letters))?;
        Some(font.problem.clone())
    }

    /// These fonts together with some Noto families, which are fetched if that is allowed and they are not cached.
    pub fn with(
        &self,
        families: &[&'static str],
        may_fetch: bool,
        usage: Option<&Usage>,
    ) -> Result<Arc<FontBook>> {
        self.with_downloads.get(families.to_vec(), || {
            let mut book = FontBook::default();
            for FontFile { name, path } in &self.files {
                book.add(name, store::read(path, name, LARGEST_FILE)?)?;
            }
            for family in families {
                for file in downloaded_fonts::needed(family, may_fetch)? {
                    if has_extension(&file.name, FONT_EXTENSIONS) {
                        book.add(&file.name, file.bytes)?;
                    }
                }
                if let Some(usage) = usage {
                    usage.fonts.lock().insert(family);
                }
            }
            Ok(Arc::new(book))
        })
    }
}
