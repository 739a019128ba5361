//! Makes a card of a row.

use std::sync::Arc;

use overhand_json::Json;
use overhand_problem::{Place, Problem, Spot};
use overhand_sheet::{Cell, Part, Row, is_filler};
use overhand_template::{Datum, Fields};

use super::translations::Translations;
use super::{Card, Effects, cost};
use crate::assets::Files;
use crate::deck::{Deck, Identity};

/// Makes the cards of one deck in one language.
pub struct Modeler<'a> {
    deck: &'a Deck,
    effects: &'a Effects,
    files: &'a Files,
    /// The key of each column.
    keys: Vec<Arc<str>>,
    /// Set for any language but the game's own.
    translations: Option<Translations<'a>>,
}

/// One row's cells in the language wanted.
struct Cells<'a> {
    cells: Vec<&'a Cell>,
    /// The cell that names the card.
    place: Place,
}

/// A text, and the cell that a problem with it is reported at.
struct PlacedText<'a> {
    text: &'a str,
    place: Place,
}

impl PlacedText<'_> {
    fn datum(&self) -> Datum {
        self.replaced_by(self.text)
    }

    /// Another text at the same place.
    fn replaced_by(&self, text: &str) -> Datum {
        Datum::from(text).at(self.place.clone())
    }
}

impl<'a> Modeler<'a> {
    /// `language` is none for the game's own.
    pub fn new(
        deck: &'a Deck,
        language: Option<&'a str>,
        effects: &'a Effects,
        files: &'a Files,
    ) -> Self {
        Self {
            keys: deck
                .table
                .columns
                .iter()
                .map(|column| column.key.as_str().into())
                .collect(),
            translations: language.map(|language| Translations::new(&deck.table, language)),
            deck,
            effects,
            files,
        }
    }

    /// What the deck lacks in this language, apart from single cells.
    pub fn missing_translations(&self, labels: Option<&Json>) -> Vec<Problem> {
        match &self.translations {
            Some(translations) => translations.missing(labels),
            None => Vec::new(),
        }
    }

    /// The card of the row at this position.
    pub fn card(&self, index: usize) -> Card {
        let identity = &self.deck.identities[index];
        let row = &self.deck.table.rows[index];
        let mut warnings = Vec::new();
        let cells = self.cells(row, &mut warnings);
        let fields = self.fields(identity, row, &cells, &mut warnings);

        let own_type = self.own_text(row, Part::Type).to_lowercase();
        let own_subtype = self.own_text(row, Part::Subtype).to_lowercase();
        let (kind, subkind) = own_type
            .split_once("__")
            .unwrap_or((&own_type, &own_subtype));
        Card {
            row: index,
            id: identity.id.clone(),
            stem: identity.stem.clone(),
            copies: row.copies,
            place: cells.place,
            fields,
            kind: kind.to_owned(),
            subkind: subkind.to_owned(),
            warnings,
            proxy: None,
        }
    }

    /// The text of the cell that plays a part, in the game's own language.
    fn own_text<'r>(&self, row: &'r Row, part: Part) -> &'r str {
        self.deck.column(part).map_or("", |at| &row.cells[at].text)
    }

    fn cells<'r>(&self, row: &'r Row, warnings: &mut Vec<Problem>) -> Cells<'r> {
        let cells = match &self.translations {
            Some(translations) => (0..row.cells.len())
                .map(|at| translations.cell(row, at, warnings))
                .collect(),
            None => row.cells.iter().collect(),
        };
        let naming_column = self.deck.column(Part::Name).or(self.deck.column(Part::Id));
        let naming_cell = row.cells.get(naming_column.unwrap_or(0));
        let place = Place {
            spot: naming_cell.map_or(Spot::Whole, |cell| cell.spot),
            ..self.deck.table.place.clone()
        };
        Cells { cells, place }
    }

    /// The cell that plays a part. Where none does, a column that has the part's `key` is still read by that name.
    fn text_of<'r>(&self, cells: &Cells<'r>, part: Part, key: &str) -> PlacedText<'r> {
        let column = self
            .deck
            .column(part)
            .or_else(|| self.keys.iter().position(|own| **own == *key));
        match column {
            Some(at) => PlacedText {
                text: &cells.cells[at].text,
                place: self.deck.table.place_of(cells.cells[at]),
            },
            None => PlacedText {
                text: "",
                place: cells.place.clone(),
            },
        }
    }

    /// What templates read as `card`: the six fields that every card has, then each column by its key.
    fn fields(
        &self,
        identity: &Identity,
        row: &Row,
        cells: &Cells<'_>,
        warnings: &mut Vec<Problem>,
    ) -> Fields {
        let typed = self.text_of(cells, Part::Type, "type");
        let (kind, subkind_in_type) = typed.text.split_once("__").unwrap_or((typed.text, ""));
        let subtype = self.text_of(cells, Part::Subtype, "subtype");
        let subtype = if subtype.text.is_empty() {
            typed.replaced_by(subkind_in_type)
        } else {
            subtype.datum()
        };
        let price = self.text_of(cells, Part::Cost, "cost");
        let mut fields: Vec<(Arc<str>, Datum)> = vec![
            (
                "id".into(),
                self.text_of(cells, Part::Id, "id")
                    .replaced_by(&identity.id),
            ),
            (
                "name".into(),
                self.text_of(cells, Part::Name, "name").datum(),
            ),
            ("type".into(), typed.replaced_by(kind)),
            ("subtype".into(), subtype),
            (
                "cost".into(),
                price.replaced_by(&cost::with_icons(price.text, self.files)),
            ),
            ("rules_text".into(), self.rules(cells, warnings)),
        ];

        let usual_count = fields.len();
        let mut attributes = Vec::with_capacity(self.keys.len());
        for (key, cell) in self.keys.iter().zip(&cells.cells) {
            let datum = match &cell.nested {
                Some(json) => Datum::from(&**json),
                None => Datum::from(cell.text.clone()),
            };
            let datum = datum.at(self.deck.table.place_of(cell));
            let is_taken = **key == *"attributes"
                || fields[..usual_count].iter().any(|(usual, _)| usual == key);
            if !is_taken {
                fields.push((key.clone(), datum.clone()));
            }
            attributes.push((key.clone(), datum));
        }
        for (key, part) in [("art", Part::Art), ("flavor", Part::Flavor)] {
            if self.deck.column(part).is_some() && self.keys.iter().all(|own| **own != *key) {
                fields.push((key.into(), self.text_of(cells, part, key).datum()));
            }
        }
        self.add_art_by_name(row, identity, &cells.place, &mut fields);
        fields.push(("attributes".into(), Fields::from_iter(attributes).into()));
        Fields::from_iter(fields)
    }

    /// The rules that are written out, followed by the sentences of the card's effects.
    fn rules(&self, cells: &Cells<'_>, warnings: &mut Vec<Problem>) -> Datum {
        let written = self.text_of(cells, Part::Rules, "rules_text");
        let effects = match self.deck.column(Part::Effects) {
            Some(at) if !is_filler(&cells.cells[at].text) => cells.cells[at],
            _ => return written.datum(),
        };
        let place = self.deck.table.place_of(effects);
        let sentences = self.effects.compose(effects, &place, self.files, warnings);
        if is_filler(written.text) {
            return Datum::from(sentences.as_str()).at(place);
        }
        written.replaced_by(&format!("{}\n{sentences}", written.text))
    }

    /// Gives a card that names no art the file in `art` that is named after it, or was before a rename.
    fn add_art_by_name(
        &self,
        row: &Row,
        identity: &Identity,
        place: &Place,
        fields: &mut Vec<(Arc<str>, Datum)>,
    ) {
        let position = fields.iter().position(|(key, _)| **key == *"art");
        if position.is_some_and(|at| !fields[at].1.is_empty()) {
            return;
        }
        let file = identity
            .art
            .as_deref()
            .or_else(|| self.files.art_named(&identity.id))
            .or_else(|| self.files.art_named(self.own_text(row, Part::Name)));
        let Some(file) = file else {
            return;
        };
        let art = Datum::from(file).at(place.clone());
        match position {
            Some(at) => fields[at].1 = art,
            None => fields.push(("art".into(), art)),
        }
    }
}
