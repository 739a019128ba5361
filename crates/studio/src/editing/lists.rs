//! Edits to a decklist.

use overhand_game::loaded::Loaded;
use overhand_magic::Query;
use overhand_magic::decklist::{self, Section, Wanted};
use overhand_problem::{Kind, Problem};
use overhand_proxies::{deck_id, line_ids, list_text};
use overhand_store as store;

use super::Draft;
use crate::protocol::ListEntry;
use crate::{Result, messages};

impl Draft<'_> {
    /// Changes, adds or removes one line. `line` is its id, and `was` the copies that the page saw on it.
    pub(super) fn change_line(
        &mut self,
        deck: &str,
        line: Option<&str>,
        was: Option<u32>,
        entry: Option<ListEntry>,
    ) -> Result<()> {
        let new = match entry {
            Some(entry) if entry.copies > 0 => Some(wanted(entry)?),
            _ => None,
        };
        self.change_list(deck, |file, text| {
            let Some(line) = line else {
                return decklist::with_entry(file, text, None, new.as_ref());
            };
            let entries = decklist::entries_of(file, text)?;
            let at = line_ids(&entries)
                .iter()
                .position(|id| id == line)
                .ok_or_else(|| store::conflict(file))?;
            if was.is_some_and(|copies| copies != entries[at].copies) {
                return Err(store::conflict(file).with_fact("theirs", entries[at].copies));
            }
            decklist::with_entry(file, text, Some(at), new.as_ref())
        })
    }

    /// Adds the lines of another text list.
    pub(super) fn add_list(&mut self, deck: &str, added: &str) -> Result<()> {
        self.change_list(deck, |file, text| decklist::with_list(file, text, added))
    }

    /// `change` is given the name and the text of the list that holds `deck`. The list keeps its encoding.
    fn change_list(
        &mut self,
        deck: &str,
        change: impl FnOnce(&str, &str) -> Result<String>,
    ) -> Result<()> {
        let loaded = self.game()?;
        let Some(typed) = decklist_of(&loaded, deck) else {
            return Err(Problem::error(Kind::Conflict, messages::deck_gone(deck)));
        };
        // The file's own name may differ from the typed one in its letter case.
        let file = match loaded.project.find(typed, &[]) {
            Ok(path) => loaded.project.folder.name_of(&path),
            Err(_) => typed.to_owned(),
        };
        let bytes = self.read(&file)?.unwrap_or_default();
        let text = change(&file, &list_text(&file, &bytes)?)?;
        self.write_bytes(&file, overhand_sheet::encoded_like(&bytes, &text))
    }
}

/// The file of the list that has this deck as one of its sections, as `game.json` spells it.
fn decklist_of<'a>(loaded: &'a Loaded, deck: &str) -> Option<&'a str> {
    for settings in &loaded.game.settings.decks {
        let Some(list) = &settings.decklist else {
            continue;
        };
        for section in [Section::Main, Section::Side, Section::Tokens] {
            if deck_id(settings, section) == deck {
                return Some(&list.text);
            }
        }
    }
    None
}

fn wanted(entry: ListEntry) -> Result<Wanted> {
    let query = Query::new(&entry.name, &entry.set, &entry.number, "");
    if query.name.is_empty() {
        let problem = Problem::error(Kind::BadValue, messages::line_needs_a_name());
        return Err(problem.hint(messages::type_name_or_remove()));
    }
    Ok(Wanted {
        copies: entry.copies,
        query,
        section: Section::called(&entry.section).unwrap_or(Section::Main),
        is_commander: entry.section == decklist::COMMANDER,
    })
}
