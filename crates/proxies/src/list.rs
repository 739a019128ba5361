//! Reads the game's decklists, and leaves out the cards that need no proxy.

use std::borrow::Cow;
use std::collections::HashMap;

use overhand_magic::decklist::{self, Entry, MAX_BYTES, Section};
use overhand_magic::language;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::shown;
use overhand_project::settings::{DeckSettings, Mention, Settings};
use overhand_project::{Project, Request, SortedOrder};
use overhand_store as store;

use crate::line::Line;
use crate::{Result, messages};

/// Scryfall's code for a language that the user typed. A region, as in `es-MX`, is dropped if it is unknown.
pub fn known_language(typed: &str) -> Result<&'static str> {
    let without_region = typed.split('-').next().unwrap_or_default();
    let code = language::called(typed).or_else(|| language::called(without_region));
    code.ok_or_else(|| {
        Problem::error(Kind::BadValue, messages::unknown_language(typed))
            .hint(messages::choose_from(&language::CODES.join(", ")))
    })
}

/// The text of a list's file, in whichever encoding it has.
pub fn list_text<'a>(name: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>> {
    overhand_sheet::decode(bytes).ok_or_else(|| {
        Problem::error(Kind::BadDecklist, messages::not_text())
            .hint(messages::export_as_text())
            .at(Place::file(name))
    })
}

/// The entries of a list, from the bytes of the file `name`.
pub fn entries(name: &str, bytes: &[u8]) -> Result<Vec<Entry>> {
    decklist::read(name, &list_text(name, bytes)?)
}

/// The entries of a list that lies in the game's folder.
pub fn in_game(project: &Project, file: &Mention) -> Result<Vec<Entry>> {
    let path = project
        .find(&file.text, &[])
        .map_err(|problem| problem.at(file.place.clone()))?;
    let name = project.folder.name_of(&path);
    entries(&name, &store::read(&path, &name, MAX_BYTES)?)
}

/// The lines to print, of all the lists. A list that cannot be read is reported, and the others are still read.
pub(crate) fn read_all(
    project: &Project,
    request: &Request,
    settings: &Settings,
    language: Option<&str>,
    problems: &mut Vec<Problem>,
) -> Result<Vec<Line>> {
    let asked_language = language
        .map(known_language)
        .transpose()
        .map_err(|problem| problem.at(Place::file("--lang")))?;
    let mut lines = Vec::new();
    for (index, deck) in settings.decks.iter().enumerate() {
        let Some(file) = &deck.decklist else { continue };
        let deck_language = language_in_settings(deck, settings, problems)?;
        match entries_to_print(project, request, deck, file, problems) {
            Ok(entries) => {
                for entry in entries {
                    let language = asked_language
                        .or(deck_language)
                        .or(entry.language)
                        .unwrap_or(language::CODES[0]);
                    lines.push(Line::new(index, entry, language));
                }
            }
            Err(problem) => problems.push(problem),
        }
    }
    Ok(lines)
}

/// The deck's language, or else the game's. One that proxies cannot be made in gets a warning.
fn language_in_settings(
    deck: &DeckSettings,
    settings: &Settings,
    problems: &mut Vec<Problem>,
) -> Result<Option<&'static str>> {
    let of_deck = Mention::under(&deck.json, "language")?;
    let of_game = Mention::under(&settings.json, "language")?;
    let Some(mention) = of_deck.or(of_game) else {
        return Ok(None);
    };
    match known_language(&mention.text) {
        Ok(code) => Ok(Some(code)),
        Err(problem) => {
            problems.push(problem.into_warning().at(mention.place));
            Ok(None)
        }
    }
}

fn entries_to_print(
    project: &Project,
    request: &Request,
    deck: &DeckSettings,
    file: &Mention,
    problems: &mut Vec<Problem>,
) -> Result<Vec<Entry>> {
    let mut entries = match SortedOrder::of(project)? {
        Some(order) => {
            // The deck of its pictures reports these, if there is one.
            if order.pictured.is_empty() {
                problems.extend(order.problems);
            }
            order.by_name
        }
        None => in_game(project, file)?,
    };
    let is_outside = |entry: &Entry| entry.section == Section::Outside;
    if let Some(first) = entries.iter().find(|entry| is_outside(entry)) {
        let note = Problem::note(Kind::SkippedRow, messages::left_out_cards_outside_deck())
            .hint(messages::list_it_to_print_it())
            .at(first.place.clone());
        problems.push(note);
    }
    entries.retain(|entry| !is_outside(entry));

    if request.proxies.skip_basics || (deck.skip_basics && !request.is_for_play) {
        entries.retain(|entry| !entry.query.is_basic_land());
    }
    subtract_owned(&mut entries, &owned_entries(project, request, deck)?);
    Ok(entries)
}

/// The cards that the user has already. The deck's own list of them does not apply in play, which needs whole decks.
fn owned_entries(project: &Project, request: &Request, deck: &DeckSettings) -> Result<Vec<Entry>> {
    if let Some(path) = &request.proxies.owned {
        let name = shown(path);
        return entries(&name, &store::read(path, &name, MAX_BYTES)?);
    }
    match &deck.owned {
        Some(file) if !request.is_for_play => in_game(project, file),
        _ => Ok(Vec::new()),
    }
}

/// Takes the owned copies of each card off its entries, in the list's order, and drops the entries that are used up.
fn subtract_owned(entries: &mut Vec<Entry>, owned: &[Entry]) {
    let mut spare_copies = HashMap::<String, u32>::new();
    for entry in owned {
        *spare_copies.entry(entry.query.card_key()).or_default() += entry.copies;
    }
    entries.retain_mut(|entry| {
        let Some(spare) = spare_copies.get_mut(&entry.query.card_key()) else {
            return true;
        };
        let used = entry.copies.min(*spare);
        entry.copies -= used;
        *spare -= used;
        entry.copies > 0
    });
}
