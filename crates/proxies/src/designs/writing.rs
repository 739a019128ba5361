//! Makes, copies and updates designs, together with their files.

use overhand_magic::{Design, Snapshot};
use overhand_problem::Place;
use overhand_project::files::LARGEST_JSON;
use overhand_project::names;
use overhand_project::schema::Schema;
use overhand_store as store;

use super::{DesignEntry, Designs, FOLDER};
use crate::Result;

/// What the id of a new design is made of.
#[derive(Clone, Copy)]
pub(super) enum IdForm {
    /// The card's name alone, unless that id is taken.
    Name,
    /// The card's name, set and number.
    NameAndPrinting,
}

impl Designs<'_> {
    /// Makes a design with none of the user's choices in it, and gives its position.
    pub(super) fn create(&mut self, card: Snapshot, form: IdForm) -> Result<usize> {
        let id = self.take_id(&card, form);
        let mut file = None;
        if self.project.bare_file.is_none() {
            let name = file_of(&id);
            let path = store::inside(self.project.folder.root(), &name)?;
            let text = Design::file(&card, &format!("../{}", Schema::Design.file()));
            store::create_new(&path, text.as_bytes())?;
            file = Some(name);
        }
        let design = Design::plain(card, Place::file(file.as_deref().unwrap_or_default()));
        Ok(self.add(DesignEntry {
            id,
            file,
            design,
            is_new: true,
        }))
    }

    /// Adds a copy of the design at `from` for the printing `card`, and gives its position.
    pub(super) fn add_copy(&mut self, from: usize, card: &Snapshot) -> Result<usize> {
        let id = self.take_id(card, IdForm::NameAndPrinting);
        let copy = self.write_copy(from, id, card)?;
        Ok(self.add(copy))
    }

    /// Writes the file of the design `id` as a copy of the design at `from`, for the printing `card`.
    pub(super) fn write_copy(
        &self,
        from: usize,
        id: String,
        card: &Snapshot,
    ) -> Result<DesignEntry> {
        let root = self.project.folder.root();
        let source = self.all[from].file.as_deref().unwrap_or_default();
        let file = file_of(&id);
        let mut data = card.clone();
        data.learn_from(self.card_at(from));

        let _turn = store::turn_to_rewrite();
        let bytes = store::read(&store::inside(root, source)?, source, LARGEST_JSON)?;
        let text = with_card(&bytes, &data).ok_or_else(|| store::conflict(source))?;
        store::write(&store::inside(root, &file)?, text.as_bytes())?;
        let json = overhand_json::parse(&file, text.as_bytes())?;
        Ok(DesignEntry {
            id,
            file: Some(file),
            design: Design::read(json, &mut Vec::new())?,
            is_new: true,
        })
    }

    /// Adds to a design's card the languages that `card` has.
    pub(super) fn add_languages(&mut self, position: usize, card: &Snapshot) -> Result<()> {
        let mut data = self.card_at(position).clone();
        data.learn_from(card);
        self.store_card(position, data)
    }

    /// Replaces a design's card, but keeps the languages that only the old one had.
    pub(super) fn replace_card(&mut self, position: usize, card: &Snapshot) -> Result<()> {
        let mut data = card.clone();
        data.learn_from(self.card_at(position));
        self.store_card(position, data)
    }

    /// Whether this card's design may be one of the files that cannot be read.
    pub(super) fn is_broken(&self, card: &Snapshot) -> bool {
        self.broken.contains(&name_id(card)) || self.broken.contains(&printing_id(card))
    }

    /// Sets a design's card, in its file too. The user's part of the design stays as it is.
    fn store_card(&mut self, position: usize, data: Snapshot) -> Result<()> {
        let entry = &mut self.all[position];
        if data == entry.design.data {
            return Ok(());
        }
        if data.id != entry.design.data.id {
            entry.is_new = true;
        }
        entry.design.data = data;
        let Some(file) = &entry.file else {
            return Ok(());
        };
        let path = store::inside(self.project.folder.root(), file)?;
        let _turn = store::turn_to_rewrite();
        let bytes = store::read(&path, file, LARGEST_JSON)?;
        if let Some(text) = with_card(&bytes, &entry.design.data) {
            store::replace(&path, text.as_bytes())?;
        }
        Ok(())
    }

    fn take_id(&mut self, card: &Snapshot, form: IdForm) -> String {
        let name = name_id(card);
        let id = match form {
            IdForm::Name if !self.ids.has(&name) => name,
            _ => printing_id(card),
        };
        self.ids.take(&names::file_stem(&id))
    }

    /// Gives the design's position.
    fn add(&mut self, entry: DesignEntry) -> usize {
        self.all.push(entry);
        self.all.len() - 1
    }
}

/// The text of a design's file with another card in it, or none if the file cannot be edited.
fn with_card(bytes: &[u8], card: &Snapshot) -> Option<String> {
    let changes = [("data".to_owned(), serde_json::json!(card))];
    overhand_json::edited(&String::from_utf8_lossy(bytes), &changes)
}

fn file_of(id: &str) -> String {
    format!("{FOLDER}/{id}.json")
}

fn name_id(card: &Snapshot) -> String {
    let slug = names::slug(&card.name);
    if slug.is_empty() {
        "card".to_owned()
    } else {
        slug
    }
}

fn printing_id(card: &Snapshot) -> String {
    let printing = names::slug(&format!("{} {}", card.set, card.collector_number));
    format!("{}-{printing}", name_id(card))
}
