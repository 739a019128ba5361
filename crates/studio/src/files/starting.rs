//! Starts a game in a folder that has none.

use std::path::PathBuf;

use overhand_jobs as jobs;
use overhand_jobs::NewOptions;
use overhand_problem::{Kind, Problem};
use overhand_project::files::{MANIFEST, has_extension, shown};
use overhand_store::{self as store, Content};

use super::{WaitingUpload, numbered_names};
use crate::protocol::{Edited, Opening, Start};
use crate::{Result, Studio, messages};

const DECKLIST_EXTENSIONS: &[&str] = &["txt", "dek", "cod", "dck", "dec", "mwdeck", "xml"];

/// A spreadsheet or decklist from the page, in the game's folder.
struct PlacedFile {
    path: PathBuf,
    /// False if the folder had this very file already.
    is_new: bool,
}

impl Studio {
    /// What the page can start a game from.
    pub(crate) fn empty_opening(&self) -> Opening {
        let mut files = store::names_in(&self.root);
        files.retain(|name| may_hold_cards(name));
        Opening::Empty {
            folder: shown(&self.root),
            themes: jobs::themes(),
            files,
        }
    }

    /// Starts a game in the folder. If there is one already, as after the first of two clicks, it is left alone.
    pub fn start(&self, start: &Start) -> Result<Edited> {
        if self.has_game() {
            return Ok(self.edited());
        }
        let placed = self.place_cards(start)?;
        let mut options = NewOptions {
            example: start.example.clone(),
            from: self.named_source(start)?,
            ..NewOptions::default()
        };
        if let Some(placed) = &placed {
            options.from = Some(placed.path.clone());
        }
        if let Some(theme) = &start.theme
            && jobs::themes().contains(theme)
        {
            options.theme = Some(theme.clone());
        }
        if start.decklist.is_some() {
            options.is_decklist = Some(true);
        }

        self.check_results_stay_inside()?;
        let report = jobs::write_game(&self.root, &options);
        if let Some(problem) = report.problems.into_iter().find(Problem::is_error) {
            if let Some(placed) = placed
                && placed.is_new
            {
                store::remove_file(&placed.path);
            }
            return Err(problem);
        }
        Ok(self.edited())
    }

    /// The file in the folder, or else the link, that the game is to start from.
    fn named_source(&self, start: &Start) -> Result<Option<PathBuf>> {
        if let Some(file) = &start.file {
            return store::inside(&self.root, file).map(Some);
        }
        let Some(link) = &start.link else {
            return Ok(None);
        };
        if !overhand_fetch::is_url(link.trim()) {
            let problem = Problem::error(Kind::BadValue, messages::not_a_link(link));
            return Err(problem.hint(messages::paste_the_whole_address()));
        }
        Ok(Some(PathBuf::from(link.trim())))
    }

    /// Puts an uploaded file or a pasted decklist into the folder, if the request has either.
    fn place_cards(&self, start: &Start) -> Result<Option<PlacedFile>> {
        if let Some(id) = &start.upload {
            let upload = WaitingUpload::find(id)?;
            return self.place_file(upload.file, &upload.read()?).map(Some);
        }
        match &start.decklist {
            Some(text) => self.place_file("deck.txt", text.as_bytes()).map(Some),
            None => Ok(None),
        }
    }

    /// Writes a file, under a numbered name if another has its own.
    fn place_file(&self, file: &str, bytes: &[u8]) -> Result<PlacedFile> {
        for name in numbered_names(file) {
            let path = store::inside(&self.root, &name)?;
            let is_new = match Content::of(&self.root, &name)?.bytes()? {
                None => true,
                Some(old) if old == bytes => false,
                Some(_) => continue,
            };
            if is_new {
                store::create_new(&path, bytes)?;
            }
            return Ok(PlacedFile { path, is_new });
        }
        Err(store::conflict(file))
    }
}

/// Whether a file's name is that of a spreadsheet or decklist of the user's.
fn may_hold_cards(name: &str) -> bool {
    let is_list =
        has_extension(name, overhand_sheet::EXTENSIONS) || has_extension(name, DECKLIST_EXTENSIONS);
    is_list && !name.starts_with(['.', '~']) && !name.ends_with(MANIFEST)
}
