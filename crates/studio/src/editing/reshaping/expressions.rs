//! Rewords the expressions that read a renamed column, and hides the slots that showed only a deleted one.

use std::collections::BTreeSet;

use overhand_game::deck::Deck;
use overhand_json::{Json, Step};
use overhand_project::files::GAME_FILE;
use overhand_sheet::{Column, Part};
use overhand_template::columns::{self, ColumnName, OtherDecks, Renaming};

use super::{DeckInVariant, KeyChange};
use crate::Result;
use crate::editing::Draft;
use crate::editing::documents::path_under;

/// The keys under which a card has whichever column plays a part.
const PART_KEYS: [(&str, Part); 8] = [
    ("id", Part::Id),
    ("name", Part::Name),
    ("type", Part::Type),
    ("subtype", Part::Subtype),
    ("cost", Part::Cost),
    ("rules_text", Part::Rules),
    ("art", Part::Art),
    ("flavor", Part::Flavor),
];

/// Whether a key is the one that a column had, or the one that it gets.
#[derive(Clone, Copy, PartialEq, Eq)]
enum KeyAge {
    Old,
    New,
}

impl Draft<'_> {
    /// Goes through the game's templates and card layouts. `deck` is the one whose sheet has been reshaped.
    pub(super) fn carry_expressions(
        &mut self,
        deck: &Deck,
        changes: &[KeyChange],
        decks: &[DeckInVariant<'_>],
        templates: &[&str],
    ) -> Result<()> {
        let layouts = self.card_layouts()?;
        let mut locals = Vec::new();
        for layout in &layouts {
            locals.extend(columns::local_names(&layout.json));
        }
        let mut documents = Vec::new();
        for file in templates {
            // A broken template has its own problem, and must not block the edit.
            if let Ok(template) = self.read_json(file) {
                locals.extend(columns::local_names(&template.json));
                documents.push((*file, template.json));
            }
        }

        let all_decks: Vec<&DeckInVariant<'_>> = decks.iter().collect();
        for (file, json) in documents {
            let mut users = all_decks.clone();
            users.retain(|user| user.templates.contains(file));
            // A template that no deck uses yet may be meant for any.
            if users.is_empty() {
                users = all_decks.clone();
            }
            let renamings = renamings(deck, changes, |change| other_decks(change, &users));
            self.reword(file, &[], &json, &renamings, &locals)?;
            if users.iter().all(|user| user.is_of_this_sheet) {
                for change in changes.iter().filter(|change| change.new.is_none()) {
                    let names = names_of_deleted(deck, &change.old);
                    self.hide_slots_showing(file, &json, &names, &locals)?;
                }
            }
        }

        let renamings = renamings(deck, changes, |change| other_decks(change, &all_decks));
        for layout in layouts {
            self.reword(GAME_FILE, &layout.path, &layout.json, &renamings, &locals)?;
        }
        Ok(())
    }

    /// Rewords the expressions in `json`, which lies at `path` in the file.
    pub(super) fn reword(
        &mut self,
        file: &str,
        path: &[Step],
        json: &Json,
        renamings: &[Renaming],
        locals: &[String],
    ) -> Result<()> {
        for rewording in columns::rewordings(json, renamings, locals) {
            self.set_json(file, &[path, &rewording.path].concat(), rewording.text)?;
        }
        Ok(())
    }

    fn hide_slots_showing(
        &mut self,
        file: &str,
        template: &Json,
        names: &[ColumnName],
        locals: &[String],
    ) -> Result<()> {
        for name in names {
            for slot in columns::slots_showing(template, name, locals) {
                self.set_json(file, &path_under(&slot, &["when"]), false)?;
            }
        }
        Ok(())
    }
}

/// The names by which a slot may show a column that is being deleted: its key, and the name of its part.
fn names_of_deleted(deck: &Deck, column: &Column) -> Vec<ColumnName> {
    // A card has an id even without a column for it, so only that part's name still leads somewhere.
    let age = if column.part == Part::Id {
        KeyAge::Old
    } else {
        KeyAge::New
    };
    let mut names = vec![column_name(deck, &column.key, column.part, age)];
    for (key, part) in PART_KEYS {
        if part == column.part && part != Part::Id && part != Part::Art {
            names.push(ColumnName {
                key: key.to_owned(),
                is_part_name: false,
            });
        }
    }
    names
}

/// How expressions reach a column of `deck` that has this key and this part.
fn column_name(deck: &Deck, key: &str, part: Part, age: KeyAge) -> ColumnName {
    let is_part_name = match PART_KEYS.iter().find(|(part_key, _)| *part_key == key) {
        None => false,
        // The part's name leads to the column that plays it, under its new key as under any other.
        Some((_, named)) if *named == part => age == KeyAge::Old,
        Some((_, Part::Art | Part::Flavor)) => false,
        Some((_, named)) => *named == Part::Id || deck.column(*named).is_some(),
    };
    ColumnName {
        key: key.to_owned(),
        is_part_name,
    }
}

/// What an expression that serves these decks must keep for those of other sheets. None if it serves only those.
fn other_decks(change: &KeyChange, users: &[&DeckInVariant<'_>]) -> Option<OtherDecks> {
    let renamed_in: BTreeSet<String> = users
        .iter()
        .filter(|user| user.is_of_this_sheet)
        .map(|user| user.deck.id.clone())
        .collect();
    let another_has = |key: &str| users.iter().any(|user| user.has_column_elsewhere(key));
    if renamed_in.is_empty() {
        None
    } else if another_has(&change.new.as_ref()?.key) {
        Some(OtherDecks::HaveTheNewKey {
            renamed_in: renamed_in.into_iter().collect(),
        })
    } else if another_has(&change.old.key) {
        Some(OtherDecks::HaveTheOldKey)
    } else {
        Some(OtherDecks::None)
    }
}

/// The renamed columns among the changes, without those for which `other_decks` gives none.
pub(super) fn renamings(
    deck: &Deck,
    changes: &[KeyChange],
    other_decks: impl Fn(&KeyChange) -> Option<OtherDecks>,
) -> Vec<Renaming> {
    let mut renamings = Vec::new();
    for change in changes {
        if let Some(new) = &change.new
            && let Some(other_decks) = other_decks(change)
        {
            let old = &change.old;
            renamings.push(Renaming {
                old: column_name(deck, &old.key, old.part, KeyAge::Old),
                new: column_name(deck, &new.key, old.part, KeyAge::New),
                other_decks,
            });
        }
    }
    renamings
}
