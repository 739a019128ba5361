//! Edits to a decklist.

use overhand_magic::Query;
use overhand_magic::decklist::{self, Section, Wanted};
use overhand_problem::{Kind, Problem};
use overhand_proxies::{deck_id, line_ids, list_text};
use overhand_store as store;

use super::Draft;
use crate::Result;
use crate::protocol::ListEntry;

impl Draft<'_> {
    /// Changes, adds or removes one line. `line` is its id, and `was` the copies that the page saw on it.
    pub(super) fn line(
        &mut self,
        deck: &str,
        line: Option<&str>,
        was: Option<u32>,
        entry: Option<ListEntry>,
    ) -> Result<()> {
        let new = entry
            .filter(|entry| entry.copies > 0)
            .map(wanted)
            .transpose()?;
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
                return Err(store::conflict(file).with("theirs", entries[at].copies));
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
        let loaded = self.loaded.clone()?;
        let sections = [Section::Main, Section::Side, Section::Tokens];
        let mention = loaded
            .game
            .settings
            .decks
            .iter()
            .filter(|settings| {
                sections
                    .iter()
                    .any(|section| deck_id(settings, *section) == deck)
            })
            .find_map(|settings| settings.decklist.as_ref())
            .ok_or_else(|| {
                Problem::error(Kind::Conflict, "the deck `{deck}` is no longer in the game")
                    .with("deck", deck)
            })?;
        // The file's own name may differ from the typed one in its letter case.
        let found = loaded.project.find(&mention.text, &[]);
        let file = found.map_or_else(
            |_| mention.text.clone(),
            |path| loaded.project.folder.name_of(&path),
        );
        let bytes = self.read(&file)?.unwrap_or_default();
        let text = change(&file, &list_text(&file, &bytes)?)?;
        self.write_bytes(&file, overhand_sheet::encoded_like(&bytes, &text))
    }
}

fn wanted(entry: ListEntry) -> Result<Wanted> {
    let query = Query::new(&entry.name, &entry.set, &entry.number, "");
    if query.name.is_empty() {
        let problem = Problem::error(Kind::BadValue, "a line of a decklist needs a card's name");
        return Err(problem.hint("type the name, or remove the line"));
    }
    Ok(Wanted {
        copies: entry.copies,
        query,
        section: Section::called(&entry.section).unwrap_or(Section::Main),
        is_commander: entry.section == decklist::COMMANDER,
    })
}
