//! Copies built-in templates into the game, and installs frame packs.

use overhand_jobs as jobs;
use overhand_magic::pack::{self, BUILT_IN, MANIFEST};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{LARGEST_FILE, NewFiles};
use overhand_project::names;
use overhand_store as store;
use overhand_template::themes;

use super::Draft;
use super::decks::suffixes_of;
use crate::files::WaitingUpload;
use crate::{Result, messages};

impl Draft<'_> {
    /// Copies a built-in template with the rest of its theme or pack. Files that the game has already are kept.
    pub(super) fn copy_template(&mut self, id: &str) -> Result<()> {
        let loaded = self.game()?;
        let entry = match loaded.game.catalog.get(id) {
            Some(entry) if entry.file.is_none() => entry,
            _ => return Ok(()),
        };
        let of_theme = themes::BUILT_IN
            .iter()
            .find(|template| template.id == entry.id);
        let files = if let Some(pack) = &entry.pack {
            jobs::pack_files(pack, &mut Vec::new())?
        } else if let Some(template) = of_theme {
            // The game's pieces follow the theme of its cards.
            for pile in &loaded.game.piles {
                for suffix in suffixes_of(pile.deck.settings.piece.kind) {
                    self.copy_template(&format!("{}_{suffix}", template.theme))?;
                }
            }
            jobs::theme_files(template.theme)?
        } else if entry.is_for_pieces() {
            jobs::theme_files(&entry.id)?
        } else {
            Vec::new()
        };
        for (file, bytes) in files {
            if self.read(&file)?.is_none() {
                self.write_bytes(&file, bytes)?;
            }
        }
        Ok(())
    }

    /// Installs an uploaded pack, or else a copy of the pack that `from` names. It keeps its name unless `id` is given.
    pub(super) fn add_frames(
        &mut self,
        upload: Option<&str>,
        from: Option<&str>,
        id: Option<&str>,
    ) -> Result<()> {
        let name;
        let files;
        if let Some(upload) = upload {
            let upload = WaitingUpload::find(upload)?;
            name = upload.file.trim_start_matches("frames/");
            files = pack::unzip(upload.file, &upload.read()?)?;
        } else {
            name = from.unwrap_or_default();
            files = self.pack_files(name)?;
        }
        let id = names::file_stem(&names::slug(id.unwrap_or(name)));
        if self.read(&format!("frames/{id}/{MANIFEST}"))?.is_some() {
            let problem = Problem::error(Kind::CannotWrite, messages::pack_exists(&id))
                .hint(messages::give_another_name())
                .at(Place::file(format!("frames/{id}")));
            return Err(problem);
        }
        for (file, bytes) in jobs::checked_pack(&id, name, files, &mut self.remarks)? {
            self.write_bytes(&file, bytes)?;
        }
        Ok(())
    }

    /// The files of the game's own pack with this id, or else of the built-in one.
    fn pack_files(&self, id: &str) -> Result<NewFiles> {
        let names = store::tree(&store::inside(self.root, &format!("frames/{id}"))?);
        if names.is_empty() {
            return Ok(built_in_pack_files(id));
        }
        let mut files = Vec::new();
        for name in names {
            let path = store::inside(self.root, &format!("frames/{id}/{name}"))?;
            let bytes = store::read(&path, &name, LARGEST_FILE)?;
            files.push((name, bytes));
        }
        Ok(files)
    }
}

fn built_in_pack_files(id: &str) -> NewFiles {
    let folder = format!("{id}/");
    let mut files = Vec::new();
    for (path, bytes) in BUILT_IN.iter() {
        if let Some(name) = path.strip_prefix(&folder) {
            files.push((name.to_owned(), bytes.to_vec()));
        }
    }
    files
}
