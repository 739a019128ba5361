//! Turns the cells of a theme sheet into changes to designs.

use overhand_problem::{Kind, Place, Problem};
use overhand_project::Project;
use overhand_sheet::{Cell, Row, Table};
use overhand_store::{self as store, Folder};
use serde_json::{Value, json};

use super::columns::{Column, Columns, Field};
use super::pictures::{self, Picture};
use super::targets::{DeckCard, Target, name_key, targets_named};
use super::{BORROWED_ART, Retheming, ThemeSheet};
use crate::{Result, messages};

/// Adds to a plan what the tables of one sheet do.
pub(super) struct Planner<'a> {
    project: &'a Project,
    sheet_folder: Option<Folder>,
    empty_cells_clear: bool,
    plan: &'a mut Retheming,
}

impl<'a> Planner<'a> {
    pub fn new(project: &'a Project, sheet: &ThemeSheet<'_>, plan: &'a mut Retheming) -> Self {
        let sheet_folder = sheet
            .folder
            .map(|folder| Folder::new(folder, &store::allowed()));
        Self {
            project,
            sheet_folder,
            empty_cells_clear: sheet.empty_cells_clear,
            plan,
        }
    }

    pub fn plan_table(&mut self, table: &Table, cards: &[DeckCard<'_>]) -> Result<()> {
        let columns = Columns::of(table)?;
        let rows: Vec<&Row> = table
            .rows
            .iter()
            .filter(|row| !row.cells[columns.original].text.is_empty())
            .collect();
        let keys: Vec<String> = rows
            .iter()
            .map(|row| name_key(&row.cells[columns.original].text))
            .collect();
        for (index, row) in rows.iter().enumerate() {
            let name = &row.cells[columns.original];
            let mut targets = targets_named(&name.text, cards);
            if targets.is_empty() {
                self.plan.problems.push(unknown_card(name, table, cards));
            }
            if count_of(&keys[index], &keys) > 1 && targets.len() > 1 {
                // The printings of a basic land, and the faces of a reversible card, take their rows in turn.
                let turn = count_of(&keys[index], &keys[..index]);
                targets = vec![targets[turn.min(targets.len() - 1)]];
            }
            for target in targets {
                for column in &columns.giving {
                    let cell = &row.cells[column.position];
                    self.plan_cell(target, column, &cell.text, &table.place_of(cell));
                }
            }
        }
        Ok(())
    }

    /// Where the row names a whole card, a cell such as `Day // Night` has a part for each face.
    fn plan_cell(&mut self, target: Target<'_>, column: &Column, text: &str, place: &Place) {
        // A link has two slashes of its own, so pictures need spaces round theirs.
        let separator = if column.field == Field::Art {
            " // "
        } else {
            "//"
        };
        let face_count = if target.is_whole_card {
            target.card.face_count()
        } else {
            1
        };
        for (offset, part) in text.splitn(face_count, separator).enumerate() {
            let face = target.face + offset;
            self.plan_face(Target { face, ..target }, column, part.trim(), place);
        }
    }

    fn plan_face(&mut self, target: Target<'_>, column: &Column, text: &str, place: &Place) {
        if text.is_empty() && !self.empty_cells_clear {
            return;
        }
        let language = column.language.unwrap_or(target.card.standing.language);
        let texts = format!("faces/{}/texts/{language}", target.face);
        match column.field {
            Field::Name => self.plan_text(target, format!("{texts}/name"), text),
            Field::Flavor => self.plan_text(target, format!("{texts}/flavor"), text),
            Field::Art => self.plan_art(target, text, place),
            Field::Artist => self.plan_text(target, target.artist_path(), text),
        }
    }

    fn plan_text(&mut self, target: Target<'_>, path: String, text: &str) {
        if !text.is_empty() {
            self.set(target, path, Some(text.into()));
        } else if target.value_at(&path).is_some_and(|old| old != "") {
            // An empty text in a design is a choice to show none. It looks like an empty cell, so it stays.
            self.set(target, path, None);
        }
    }

    /// New art does not take the old art's framing, nor the credit that came with art from another printing.
    fn plan_art(&mut self, target: Target<'_>, typed: &str, place: &Place) {
        let path = format!("faces/{}/art", target.face);
        let old_value = target.value_at(&format!("{path}/image"));
        let old_image = old_value.as_ref().and_then(Value::as_str).unwrap_or("");
        let image = match self.plan_picture(typed, place) {
            Ok(image) => image,
            Err(problem) => {
                self.plan.problems.push(problem.at(place.clone()));
                return;
            }
        };
        if image == old_image {
            return;
        }
        if image.is_empty() {
            self.set(target, path, None);
        } else {
            self.set(target, path, Some(json!({ "image": image })));
        }
        if old_image.starts_with(BORROWED_ART) {
            self.set(target, target.artist_path(), None);
        }
    }

    /// Gives the picture's name in the game. A missing one keeps the name that was typed, so that it is used once it
    /// is added.
    fn plan_picture(&mut self, typed: &str, place: &Place) -> Result<String> {
        match pictures::locate(typed, &self.project.folder, self.sheet_folder.as_ref())? {
            Picture::Usable(name) => Ok(name),
            Picture::ToCopy { file, bytes } => {
                self.plan.pictures.insert(file.clone(), bytes);
                Ok(file)
            }
            Picture::Missing => {
                let warning = Problem::warning(Kind::MissingImage, messages::no_picture(typed))
                    .hint(messages::add_to_art_folder())
                    .at(place.clone());
                self.plan.problems.push(warning);
                Ok(typed.to_owned())
            }
        }
    }

    /// Plans to set a value in the target's design, or with none to remove what is there.
    fn set(&mut self, target: Target<'_>, path: String, value: Option<Value>) {
        let Some(file) = &target.card.entry.file else {
            return;
        };
        if value.is_some() || target.value_at(&path).is_some() {
            let changes = self.plan.designs.entry(file.clone()).or_default();
            changes.push(path, value);
        }
    }
}

fn count_of(key: &str, keys: &[String]) -> usize {
    keys.iter().filter(|other| *other == key).count()
}

fn unknown_card(name: &Cell, table: &Table, cards: &[DeckCard<'_>]) -> Problem {
    let known_names = cards
        .iter()
        .flat_map(|card| &card.entry.design.data.faces)
        .map(|face| &*face.name);
    Problem::error(Kind::UnknownCard, messages::card_not_in_deck(&name.text))
        .hint(messages::add_to_decklist_first())
        .suggest(&name.text, known_names)
        .at(table.place_of(name))
}
