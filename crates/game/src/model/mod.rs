//! What a card says: a row in one language, with its cost and effects put into words.

mod cost;
mod effects;
mod parts;
mod plural;
mod proxy;

use std::sync::Arc;

use overhand_json::Json;
use overhand_paint::text::RichText;
use overhand_problem::{Kind, Place, Problem, Spot};
use overhand_project::settings::{in_language, language_code};
use overhand_sheet::{Cell, Part, Row, is_filler};
use overhand_template::{Datum, Fields};

use crate::assets::Files;
use crate::deck::{Deck, Identity};

pub use cost::number_in;
pub use effects::Effects;
pub use parts::color_word;
pub(crate) use parts::{Palette, Parts, unknown_icons};
pub use proxy::{Listing, Proxied, Recipe};

pub struct Card {
    /// Its position in its deck's table.
    pub row: usize,
    pub id: String,
    pub stem: String,
    pub copies: u32,
    /// The cell that names it.
    pub place: Place,
    /// What templates read as `card`.
    pub fields: Fields,
    /// In the game's own language and in lower case, which is how templates and backs are chosen.
    pub kind: String,
    pub subkind: String,
    pub warnings: Vec<Problem>,
    pub proxy: Option<Box<Proxied>>,
}

impl Card {
    /// What a command or a cell may call it, in lower case: its id, or for a proxy its own name or its front's.
    pub fn names(&self) -> impl Iterator<Item = String> {
        let original = self
            .proxy
            .as_ref()
            .and(self.fields.get("original_name"))
            .map(Datum::text);
        let originals = original
            .into_iter()
            .flat_map(|name| [name, name.split(" // ").next().unwrap_or(name)]);
        originals
            .map(overhand_project::names::slug)
            .chain([self.id.to_lowercase()])
    }

    /// A field without its markup.
    pub fn words(&self, key: &str) -> String {
        let text = self.fields.get(key).map_or("", Datum::text);
        if self.proxy.is_some() {
            text.to_owned()
        } else {
            RichText::parse(text, &mut |_, _| None).words()
        }
    }
}

/// Makes the cards of one deck in one language.
pub struct Modeler<'a> {
    deck: &'a Deck,
    effects: &'a Effects,
    files: &'a Files,
    /// None for the game's own.
    language: Option<&'a str>,
    keys: Vec<Arc<str>>,
    /// For each column, the one that holds it in this language.
    translations: Vec<Option<usize>>,
}

impl<'a> Modeler<'a> {
    pub fn new(
        deck: &'a Deck,
        language: Option<&'a str>,
        effects: &'a Effects,
        files: &'a Files,
    ) -> Self {
        let columns = &deck.table.columns;
        let holding = |key: &str, language: &str| {
            columns.iter().position(|other| {
                other
                    .translates
                    .as_ref()
                    .is_some_and(|of| of.key == key && language_code(&of.language) == language)
            })
        };
        let translation = |key: &str| {
            holding(key, language?).or_else(|| holding(key, language?.split('-').next()?))
        };
        Self {
            keys: columns
                .iter()
                .map(|column| column.key.as_str().into())
                .collect(),
            translations: columns
                .iter()
                .map(|column| translation(&column.key))
                .collect(),
            deck,
            effects,
            files,
            language,
        }
    }

    /// A warning for each column of prose that the language lacks altogether.
    pub fn untranslated_columns(&self) -> impl Iterator<Item = Problem> {
        let columns = self
            .deck
            .table
            .columns
            .iter()
            .enumerate()
            .filter(|&(at, column)| {
                let has_words = self
                    .deck
                    .table
                    .rows
                    .iter()
                    .any(|row| has_words(&row.cells[at].text));
                matches!(column.part, Part::Name | Part::Rules | Part::Flavor)
                    && self.translations[at].is_none()
                    && has_words
            });
        columns.filter_map(|(_, column)| {
            let problem = Problem::warning(
                Kind::MissingTranslation,
                "the column `{column}` has no `{language}` text",
            );
            let problem = problem
                .with("column", &column.header)
                .with("language", self.language?);
            Some(
                problem
                    .hint("add a column `{column} ({language})`")
                    .at(column.place.clone()),
            )
        })
    }

    /// A note of the labels and short values that a theme would show in the game's own language.
    pub fn untranslated_words(&self, labels: Option<&Json>) -> Option<Problem> {
        let (table, language) = (&self.deck.table, self.language?);
        let columns = table.columns.iter().enumerate().filter(|&(at, column)| {
            let label = labels.and_then(|labels| in_language(labels.get(&column.key)?, language));
            let has_values = self.translations[at].is_none()
                && table.rows.iter().any(|row| has_words(&row.cells[at].text));
            match column.part {
                Part::Stat | Part::Tag => label.is_none() && has_words(&column.label),
                Part::Line => has_values || label.is_none() && has_words(&column.label),
                Part::Type | Part::Subtype | Part::Color | Part::Step | Part::Footer => has_values,
                _ => false,
            }
        });
        let headers: Vec<&str> = columns.map(|(_, column)| &*column.header).collect();
        let note = Problem::note(
            Kind::MissingTranslation,
            "these have no `{language}` words, and show their own: {columns}",
        );
        let note = note
            .with("column", headers.first()?)
            .with("columns", headers.join(", "))
            .with("language", language);
        let note = note
            .hint("for values add a column such as `{column} ({language})`, and for headers use card_layout.labels");
        Some(note.at(table.place.clone()))
    }

    pub fn card(&self, index: usize) -> Card {
        let table = &self.deck.table;
        let Identity {
            id,
            stem,
            art: kept_art,
            ..
        } = self.deck.identities[index].clone();
        let row = &table.rows[index];
        let mut warnings = Vec::new();
        let cells: Vec<&Cell> = (0..row.cells.len())
            .map(|at| self.cell(row, at, &mut warnings))
            .collect();
        let datum = |cell: &Cell| {
            cell.nested
                .as_deref()
                .map_or_else(|| cell.text.clone().into(), Datum::from)
                .at(table.place_of(cell))
        };
        let attributes: Fields = self
            .keys
            .iter()
            .cloned()
            .zip(cells.iter().map(|cell| datum(cell)))
            .collect();

        let named = self
            .deck
            .column(Part::Name)
            .or(self.deck.column(Part::Id))
            .and_then(|at| row.cells.get(at));
        let place = Place {
            spot: named
                .or(row.cells.first())
                .map_or(Spot::Whole, |cell| cell.spot),
            ..table.place.clone()
        };
        // A column that has a part's name and another role is still read by that name.
        let playing = |part: Part, key: &str| {
            let column = self
                .deck
                .column(part)
                .or_else(|| self.keys.iter().position(|own| **own == *key));
            let cell = column.map(|at| cells[at]);
            (
                cell.map_or("", |cell| &*cell.text),
                cell.map_or(place.clone(), |cell| table.place_of(cell)),
            )
        };
        let placed = |(text, place): (&str, Place)| Datum::from(text).at(place);
        let (typed, type_place) = playing(Part::Type, "type");
        let (kind, subkind) = typed.split_once("__").unwrap_or((typed, ""));
        let subtype = Some(playing(Part::Subtype, "subtype")).filter(|(text, _)| !text.is_empty());
        let (price, cost_place) = playing(Part::Cost, "cost");

        let (written, mut rules_place) = playing(Part::Rules, "rules_text");
        let mut rules = written.to_owned();
        if let Some(cell) = self
            .deck
            .column(Part::Effects)
            .map(|at| cells[at])
            .filter(|cell| !is_filler(&cell.text))
        {
            let sentences =
                self.effects
                    .compose(cell, &table.place_of(cell), self.files, &mut warnings);
            if is_filler(written) {
                (rules, rules_place) = (sentences, table.place_of(cell));
            } else {
                rules = format!("{written}\n{sentences}");
            }
        }
        let mut fields: Vec<(Arc<str>, Datum)> = [
            ("id", placed((&id, playing(Part::Id, "id").1))),
            ("name", placed(playing(Part::Name, "name"))),
            ("type", placed((kind, type_place.clone()))),
            ("subtype", placed(subtype.unwrap_or((subkind, type_place)))),
            (
                "cost",
                placed((&cost::with_icons(price, self.files), cost_place)),
            ),
            ("rules_text", placed((&rules, rules_place))),
        ]
        .map(|(key, datum)| (key.into(), datum))
        .into();
        let filled = fields.len();
        for (key, (_, datum)) in self.keys.iter().zip(attributes.iter()) {
            if **key != *"attributes" && fields[..filled].iter().all(|(known, _)| known != key) {
                fields.push((key.clone(), datum.clone()));
            }
        }
        for (key, part) in [("art", Part::Art), ("flavor", Part::Flavor)] {
            if attributes.get(key).is_none() && self.deck.column(part).is_some() {
                fields.push((key.into(), placed(playing(part, key))));
            }
        }
        self.add_art_by_name(row, &id, kept_art.as_deref(), &place, &mut fields);
        fields.push(("attributes".into(), attributes.into()));

        let own = |part| {
            self.deck
                .column(part)
                .map_or(String::new(), |at| row.cells[at].text.to_lowercase())
        };
        let (own_type, own_subtype) = (own(Part::Type), own(Part::Subtype));
        let (kind, subkind) = own_type
            .split_once("__")
            .unwrap_or((&own_type, &own_subtype));
        let (kind, subkind, fields) = (
            kind.to_owned(),
            subkind.to_owned(),
            fields.into_iter().collect(),
        );
        Card {
            row: index,
            id,
            stem,
            copies: row.copies,
            place,
            fields,
            kind,
            subkind,
            warnings,
            proxy: None,
        }
    }

    /// The row's cell in this language, or in the game's own where that is empty.
    fn cell<'r>(&self, row: &'r Row, at: usize, warnings: &mut Vec<Problem>) -> &'r Cell {
        let own = &row.cells[at];
        let Some(translated) = self.translations[at].map(|at| &row.cells[at]) else {
            return own;
        };
        if !translated.text.is_empty() {
            return translated;
        }
        if has_words(&own.text) {
            let problem = Problem::warning(
                Kind::MissingTranslation,
                "`{column}` has no `{language}` text here",
            );
            let problem = problem.with("column", &self.deck.table.columns[at].header);
            let problem = problem
                .with("language", self.language.unwrap_or_default())
                .hint("fill in the cell");
            warnings.push(problem.at(self.deck.table.place_of(translated)));
        }
        own
    }

    /// A card that names no art takes the file in `art/` that is named after it, or else the one that it `kept` from
    /// before a rename.
    fn add_art_by_name(
        &self,
        row: &Row,
        id: &str,
        kept: Option<&str>,
        place: &Place,
        fields: &mut Vec<(Arc<str>, Datum)>,
    ) {
        let at = fields.iter().position(|(key, _)| **key == *"art");
        let name = self
            .deck
            .column(Part::Name)
            .map_or("", |at| &row.cells[at].text);
        if at.is_none_or(|at| fields[at].1.is_empty())
            && let Some(file) = kept
                .or_else(|| self.files.art_named(id))
                .or_else(|| self.files.art_named(name))
        {
            let art = Datum::from(file).at(place.clone());
            match at {
                Some(at) => fields[at].1 = art,
                None => fields.push(("art".into(), art)),
            }
        }
    }
}

fn has_words(text: &str) -> bool {
    !is_filler(text) && text.chars().any(char::is_alphabetic)
}
