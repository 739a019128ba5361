//! Edits to a decklist.

use overhand_magic::Query;
use overhand_magic::decklist::{self, Entry, Section};
use overhand_problem::{Kind, Place, Problem};
use overhand_store as store;

use super::Draft;
use crate::Result;
use crate::project::has_extension;
use crate::proxies::deck_id;
use crate::studio::protocol::ListEntry;

impl Draft<'_> {
    /// A list in a program's own format is left alone, and the deck gets one in text.
    pub(super) fn line(&mut self, deck: &str, line: Option<u32>, entry: Option<ListEntry>) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let lists =
            loaded.game.settings.decks.iter().filter_map(|settings| Some((settings, settings.decklist.as_ref()?)));
        let is_part = |settings| {
            [Section::Main, Section::Side, Section::Tokens].iter().any(|section| deck_id(settings, *section) == deck)
        };
        let gone = || Problem::error(Kind::Conflict, "the deck `{deck}` is no longer in the game").with("deck", deck);
        let (settings, file) = lists.into_iter().find(|(settings, _)| is_part(settings)).ok_or_else(gone)?;
        let file = self.converted.get(&file.text).unwrap_or(&file.text).clone();
        let bytes = self.read(&file)?.unwrap_or_default();
        let text = overhand_sheet::decode(&bytes).unwrap_or_default();
        let mut entries = decklist::read(&file, &text)
            .or_else(|problem| if problem.kind == Kind::NoCards { Ok(Vec::new()) } else { Err(problem) })?;

        let new = entry.filter(|entry| entry.copies > 0).map(|entry| Entry {
            copies: entry.copies,
            query: Query::new(&entry.name, &entry.set, &entry.number, ""),
            language: None,
            section: Section::called(&entry.section).unwrap_or(Section::Main),
            place: Place::file(&*file),
        });
        let at = line.map_or(entries.len()..entries.len(), |line| line as usize..line as usize + 1);
        if at.end > entries.len() {
            return Err(store::conflict(&file));
        }
        let old = entries.splice(at, new.clone()).next();
        if has_extension(&file, &["txt"]) {
            let kept = decklist::with_entry(&text, old.as_ref(), new.as_ref(), &entries);
            return self.write_bytes(&file, kept.unwrap_or_else(|| decklist::written(&entries)));
        }
        let plain = self.free_name("deck.txt")?;
        self.write_bytes(&plain, decklist::written(&entries))?;
        self.deck_setting(settings.index, &["decklist"], Some(plain.as_str().into()))?;
        self.converted.insert(file, plain);
        Ok(())
    }
}
