//! The lines of the game's decklists that are to be printed.

use std::borrow::Cow;
use std::collections::HashMap;

use overhand_magic::decklist::{self, Entry, MAX_BYTES, Section};
use overhand_magic::{Query, language};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::shown;
use overhand_project::settings::{DeckSettings, Mention, Settings};
use overhand_project::{Project, Request};
use overhand_store as store;

use super::roster::Earlier;
use crate::{Result, messages};

#[derive(Debug, Clone)]
pub struct Line {
    /// Its deck's position in the settings.
    pub deck: usize,
    pub section: Section,
    pub copies: u32,
    pub query: Query,
    pub language: &'static str,
    /// The language that the list itself gives, whatever the deck is shown in.
    pub listed_language: Option<&'static str>,
    pub place: Place,
    /// The id and the lasting key of its card, once the lines have been gathered into cards.
    pub id: String,
    pub key: String,
    /// The positions of all the lines that its card was gathered from.
    pub sources: Vec<usize>,
    /// What it was when the list was last read.
    pub earlier: Option<Earlier>,
    /// The later lines for the same card, once they have been merged into it.
    pub repeats: Vec<Place>,
    /// Whether it is for something that a card makes, and so was never typed.
    pub is_made: bool,
    /// Its position among the designs, once it has one.
    pub design: Option<usize>,
}

impl Line {
    pub(super) fn making(&self, query: Query) -> Self {
        Self {
            section: Section::Tokens,
            copies: 1,
            query,
            is_made: true,
            design: None,
            earlier: None,
            ..self.clone()
        }
    }

    pub(super) fn names_printing(&self) -> bool {
        !self.query.set.is_empty() || !self.query.id.is_empty()
    }

    /// What the line says of its card, which is the same in any section and with any number of copies.
    pub(super) fn signature(&self) -> String {
        signature(&self.query, self.listed_language)
    }
}

fn signature(query: &Query, language: Option<&str>) -> String {
    format!(
        "{}|{}|{}|{}|{}",
        query.name_key(),
        query.set,
        query.number,
        query.id,
        language.unwrap_or_default()
    )
}

/// Names each entry of a list by what it says and not by where it is, so that an edit can never reach another card's.
pub fn line_ids(entries: &[Entry]) -> Vec<String> {
    let mut counts = HashMap::<String, usize>::new();
    let mut ids = Vec::new();
    for entry in entries {
        let said = format!(
            "{}|{}",
            entry.section.name(),
            signature(&entry.query, entry.language)
        );
        let count = counts.entry(said.clone()).or_default();
        *count += 1;
        ids.push(format!("{said}|{count}"));
    }
    ids
}

pub(super) fn wants_tokens(request: &Request, deck: &DeckSettings) -> bool {
    request.proxies.tokens || deck.tokens
}

pub fn known_language(typed: &str) -> Result<&'static str> {
    language::called(typed)
        .or_else(|| language::called(typed.split('-').next()?))
        .ok_or_else(|| {
            let problem = Problem::error(Kind::BadValue, messages::unknown_language(typed));
            problem.hint(messages::choose_from(&language::CODES.join(", ")))
        })
}

/// The text of a list's file, in whichever encoding it has.
pub fn list_text<'a>(name: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>> {
    overhand_sheet::decode(bytes).ok_or_else(|| {
        let problem = Problem::error(Kind::BadDecklist, messages::not_text());
        problem
            .hint(messages::export_as_text())
            .at(Place::file(name))
    })
}

pub fn entries(name: &str, bytes: &[u8]) -> Result<Vec<Entry>> {
    decklist::read(name, &list_text(name, bytes)?)
}

pub fn in_game(project: &Project, file: &Mention) -> Result<Vec<Entry>> {
    let path = project
        .find(&file.text, &[])
        .map_err(|problem| problem.at(file.place.clone()))?;
    let name = project.folder.name_of(&path);
    entries(&name, &store::read(&path, &name, MAX_BYTES)?)
}

/// A list that cannot be read costs only its own deck.
pub(super) fn read_all(
    project: &Project,
    request: &Request,
    settings: &Settings,
    language: Option<&str>,
    problems: &mut Vec<Problem>,
) -> Result<Vec<Line>> {
    let asked = language
        .map(known_language)
        .transpose()
        .map_err(|problem| problem.at(Place::file("--lang")))?;
    let mut lines = Vec::new();
    for (index, deck) in settings.decks.iter().enumerate() {
        let Some(file) = &deck.decklist else { continue };
        let kept =
            Mention::under(&deck.json, "language")?.or(Mention::under(&settings.json, "language")?);
        let kept = kept.and_then(|Mention { text, place }| {
            known_language(&text)
                .map_err(|problem| problems.push(problem.into_warning().at(place)))
                .ok()
        });
        match wanted(project, request, deck, file, problems) {
            Ok(entries) => {
                for entry in entries {
                    lines.push(Line {
                        deck: index,
                        section: entry.section,
                        copies: entry.copies,
                        query: entry.query,
                        language: asked
                            .or(kept)
                            .or(entry.language)
                            .unwrap_or(language::CODES[0]),
                        listed_language: entry.language,
                        place: entry.place,
                        id: String::new(),
                        key: String::new(),
                        sources: Vec::new(),
                        earlier: None,
                        repeats: Vec::new(),
                        is_made: false,
                        design: None,
                    });
                }
            }
            Err(problem) => problems.push(problem),
        }
    }
    Ok(lines)
}

fn wanted(
    project: &Project,
    request: &Request,
    deck: &DeckSettings,
    file: &Mention,
    problems: &mut Vec<Problem>,
) -> Result<Vec<Entry>> {
    let mut all = in_game(project, file)?;
    if let Some(first) = all.iter().find(|entry| entry.section == Section::Outside) {
        let note = Problem::note(Kind::SkippedRow, messages::left_out_cards_outside_deck());
        problems.push(
            note.hint(messages::list_it_to_print_it())
                .at(first.place.clone()),
        );
    }
    let skips_basics = request.proxies.skip_basics || deck.skip_basics && !request.is_for_play;
    all.retain(|entry| {
        entry.section != Section::Outside && !(skips_basics && entry.query.is_basic_land())
    });

    let owned = match (&request.proxies.owned, &deck.owned) {
        (Some(path), _) => entries(&shown(path), &store::read(path, &shown(path), MAX_BYTES)?)?,
        (None, Some(file)) if !request.is_for_play => in_game(project, file)?,
        (None, _) => Vec::new(),
    };
    let mut spare = HashMap::<String, u32>::new();
    owned
        .iter()
        .for_each(|entry| *spare.entry(entry.query.card_key()).or_default() += entry.copies);
    all.retain_mut(|entry| {
        let Some(spare) = spare.get_mut(&entry.query.card_key()) else {
            return true;
        };
        let used = entry.copies.min(*spare);
        (entry.copies, *spare) = (entry.copies - used, *spare - used);
        entry.copies > 0
    });
    Ok(all)
}
