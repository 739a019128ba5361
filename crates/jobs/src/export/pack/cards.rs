//! Works out which rows, columns and look-up cells of one variant its pack needs.

use std::collections::{BTreeMap, BTreeSet};

use overhand_game::assets::picture_key;
use overhand_game::deck::Deck;
use overhand_game::edition::{Back, Game, Pile};
use overhand_game::identity::GivenColor;
use overhand_game::model::{Card, color_word};
use overhand_game::sheets::packed::{PackedCards, PackedColumn, PackedDeck, PackedRow};
use overhand_json::Json;
use overhand_problem::{Kind, Problem};
use overhand_project::settings::Settings;
use overhand_sheet::{Column, Part};
use overhand_template::{Datum, Fields, ReadLog};
use serde_json::{Map, Value};

/// For each part, the names under `parts` that show it or depend on it.
const SHOWN_AS: [(Part, &[&str]); 12] = [
    (Part::Color, &["color", "faction", "type_line", "about"]),
    (Part::Cost, &["cost", "costs"]),
    (Part::Rules, &["rules", "has_text", "name_is_text"]),
    (Part::Effects, &["rules", "has_text"]),
    (Part::Flavor, &["flavor", "has_text"]),
    (Part::Step, &["steps", "has_text"]),
    (Part::Line, &["lines", "has_text"]),
    (Part::Stat, &["stats"]),
    (Part::Tag, &["tags"]),
    (Part::Footer, &["footer"]),
    (Part::Art, &["art", "has_art"]),
    (Part::Icon, &["icon", "type_line"]),
];
/// Overhand itself reads these, to name a card, choose its template and back, and frame its art.
const ALWAYS_USED: [Part; 8] = [
    Part::Id,
    Part::Name,
    Part::Type,
    Part::Subtype,
    Part::Copies,
    Part::Back,
    Part::Focus,
    Part::Zoom,
];
/// What a script may call the column that plays a part, whatever its header.
const SCRIPT_NAMES: [(Part, &str); 4] = [
    (Part::Cost, "cost"),
    (Part::Rules, "rules_text"),
    (Part::Art, "art"),
    (Part::Flavor, "flavor"),
];

/// One variant's decks, and what its editions have used of them.
pub(super) struct Gathered {
    /// `game.json` with the variant laid over it.
    json: Json,
    decks: Vec<GatheredDeck>,
    tables: Fields,
    colors: Vec<GivenColor>,
}

/// A template that draws cards of a deck, both by their ids.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TemplateUse {
    pub deck: String,
    pub template: String,
}

struct GatheredDeck {
    deck: Deck,
    rows: BTreeSet<usize>,
    /// The rows that pass the deck's `where`.
    counted: Vec<usize>,
    /// The parts that its templates show without naming their columns.
    parts: Vec<Part>,
}

impl Gathered {
    /// Starts with the decks of the variant's first edition, and nothing used.
    pub fn new(game: &Game) -> Self {
        let mut decks = Vec::new();
        for pile in game
            .piles
            .iter()
            .filter(|pile| pile.deck.settings.decklist.is_none())
        {
            let counted = pile.cards.iter().map(|card| card.row).collect();
            decks.push(GatheredDeck {
                deck: pile.deck.clone(),
                rows: BTreeSet::new(),
                counted,
                parts: Vec::new(),
            });
        }
        let Settings { json, .. } = &game.settings;
        Self {
            json: json.clone(),
            decks,
            tables: game.tables().clone(),
            colors: game.colors().to_vec(),
        }
    }

    /// Notes that a card is used, and the card that is its back. Gives the templates that draw them.
    pub fn add(&mut self, game: &Game, pile: &Pile, card: &Card) -> Vec<TemplateUse> {
        let Ok(front) = game.template_of(pile, card, &mut Vec::new()) else {
            return Vec::new();
        };
        let mut drawn = vec![(pile, card, front)];
        match game.back_of(pile, card, front) {
            Ok(Some(Back::Row(pile, card))) => {
                drawn.extend(
                    game.template_of(pile, card, &mut Vec::new())
                        .map(|entry| (pile, card, entry)),
                );
            }
            Ok(Some(Back::Template(entry, _))) => drawn.push((pile, card, entry)),
            _ => drawn.extend(game.theme_back(front).map(|entry| (pile, card, entry))),
        }
        for (pile, card, _) in &drawn {
            if let Some(gathered) = self
                .decks
                .iter_mut()
                .find(|gathered| gathered.deck.id == pile.deck.id)
            {
                gathered.rows.insert(card.row);
            }
        }
        drawn
            .iter()
            .map(|(pile, _, entry)| TemplateUse {
                deck: pile.deck.id.clone(),
                template: entry.id.clone(),
            })
            .collect()
    }

    /// Notes the parts that a template shows of a deck's cards.
    pub fn add_template(&mut self, game: &Game, TemplateUse { deck, template: id }: &TemplateUse) {
        let Some(template) = game
            .catalog
            .get(id)
            .and_then(|entry| game.catalog.load(entry).ok())
        else {
            return;
        };
        let Some(gathered) = self
            .decks
            .iter_mut()
            .find(|gathered| gathered.deck.id == *deck)
        else {
            return;
        };
        for (part, names) in SHOWN_AS {
            if names.iter().any(|name| template.reads_part(name)) {
                gathered.parts.push(part);
            }
        }
    }

    /// The variant's cards for the pack, with a note for each deck that loses columns. `pictures` has each picture's
    /// file in the pack, by what the game calls it.
    pub fn packed(
        &self,
        read: &ReadLog,
        scripts: &str,
        pictures: &BTreeMap<String, String>,
        notes: &mut Vec<Problem>,
    ) -> PackedCards {
        let mut cards = PackedCards::default();
        let mut words = BTreeSet::new();
        for gathered in &self.decks {
            let columns = gathered.used_columns(read, scripts);
            notes.extend(gathered.note_of_left_out(&columns));
            cards.decks.push(gathered.packed(&columns, pictures));
            words.extend(
                gathered
                    .rows
                    .iter()
                    .map(|&row| color_word(&gathered.deck, row)),
            );
        }
        cards.colors = self
            .colors
            .iter()
            .filter(|given| words.contains(&given.word))
            .cloned()
            .collect();
        for (name, table) in self.tables.iter() {
            let is_written_out = self.json.get("tables").and_then(|tables| tables.get(name));
            if is_written_out.is_none_or(overhand_game::sheets::is_pointer) && was_read(table, read)
            {
                cards
                    .tables
                    .insert(name.to_owned(), read_cells(table, read));
            }
        }
        for (typed, file) in pictures.iter().filter(|(typed, file)| typed != file) {
            cards.pictures.insert(picture_key(typed), file.clone());
        }
        cards
    }
}

fn was_read(datum: &Datum, read: &ReadLog) -> bool {
    datum.place.as_ref().is_some_and(|place| read.has(place))
}

/// A look-up table with only the rows and cells that were read.
fn read_cells(table: &Datum, read: &ReadLog) -> Value {
    let mut rows = Map::new();
    for (name, row) in table
        .fields()
        .into_iter()
        .flat_map(Fields::iter)
        .filter(|(_, row)| was_read(row, read))
    {
        let cells = row
            .fields()
            .into_iter()
            .flat_map(Fields::iter)
            .filter(|(_, cell)| was_read(cell, read));
        rows.entry(name).or_insert(
            cells
                .map(|(key, cell)| (key, Value::from(cell.text())))
                .collect(),
        );
    }
    rows.into()
}

/// Whether a script may read a field of this name: as `.name`, in quotes, or by taking a card apart in `{ }`.
fn is_named_in(scripts: &str, name: &str) -> bool {
    let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
    scripts.match_indices(name).any(|(at, _)| {
        let before = &scripts[..at];
        let after = &scripts[at + name.len()..];
        let is_taken_apart = before.trim_end().ends_with(['{', ','])
            && after.trim_start().starts_with([',', '}', ':', '=']);
        !after.starts_with(is_letter) && (before.ends_with(['.', '\'', '"', '`']) || is_taken_apart)
    })
}

impl GatheredDeck {
    fn keys_of(&self, at: usize) -> Vec<String> {
        let own = || vec![self.deck.table.columns[at].key.clone()];
        self.deck
            .lasting
            .columns
            .get(at)
            .map_or_else(own, |column| column.keys.clone())
    }

    /// The positions of the columns that the cards or the scripts use.
    fn used_columns(&self, read: &ReadLog, scripts: &str) -> Vec<usize> {
        let table = &self.deck.table;
        let is_used = |at: usize| {
            let part = table.columns[at].part;
            let is_read = table
                .rows
                .iter()
                .any(|row| read.has(&table.place_of(&row.cells[at])));
            let part_names = SCRIPT_NAMES
                .iter()
                .filter(|(own, _)| *own == part)
                .map(|(_, name)| (*name).to_owned());
            let is_scripted = self
                .keys_of(at)
                .into_iter()
                .chain(part_names)
                .any(|name| is_named_in(scripts, &name));
            ALWAYS_USED.contains(&part) || self.parts.contains(&part) || is_read || is_scripted
        };
        let mut used: BTreeSet<usize> =
            (0..table.columns.len()).filter(|&at| is_used(at)).collect();
        // The rules text is made of both, and a column goes with its translations.
        let rules: Vec<usize> = [Part::Rules, Part::Effects]
            .iter()
            .filter_map(|part| self.deck.column(*part))
            .collect();
        let family_of = |column: &Column| {
            column
                .translates
                .as_ref()
                .map_or(&column.key, |of| &of.key)
                .clone()
        };
        let mut families: BTreeSet<String> = used
            .iter()
            .map(|&at| family_of(&table.columns[at]))
            .collect();
        if rules
            .iter()
            .any(|&at| families.contains(&table.columns[at].key))
        {
            families.extend(rules.iter().map(|&at| table.columns[at].key.clone()));
        }
        used.extend(
            (0..table.columns.len())
                .filter(|&at| families.contains(&family_of(&table.columns[at]))),
        );
        used.into_iter().collect()
    }

    fn note_of_left_out(&self, used: &[usize]) -> Option<Problem> {
        let table = &self.deck.table;
        let mut names = Vec::new();
        for (at, column) in table.columns.iter().enumerate() {
            if !used.contains(&at) && table.rows.iter().any(|row| !row.cells[at].text.is_empty()) {
                names.push(format!(
                    "`{}`",
                    if column.header.is_empty() {
                        &column.key
                    } else {
                        &column.header
                    }
                ));
            }
        }
        if names.is_empty() {
            return None;
        }
        let note = Problem::note(
            Kind::ColumnLeftOff,
            "no card or script reads these, so the pack lacks them: {columns}",
        );
        Some(
            note.with("columns", names.join(", "))
                .at(table.place.clone()),
        )
    }

    fn packed(&self, used: &[usize], pictures: &BTreeMap<String, String>) -> PackedDeck {
        let Deck {
            table, identities, ..
        } = &self.deck;
        let mut columns = Vec::new();
        for &at in used {
            let column = &table.columns[at];
            columns.push(PackedColumn {
                header: column.header.clone(),
                keys: self.keys_of(at),
                label: column.label.clone(),
                part: column.part.name().to_owned(),
                translates: column
                    .translates
                    .as_ref()
                    .map(|of| [of.key.clone(), of.language.clone()]),
            });
        }
        let mut rows = Vec::new();
        for &row in &self.rows {
            let mut cells = Vec::new();
            let mut nested = BTreeMap::new();
            for cell in used.iter().map(|&at| &table.rows[row].cells[at]) {
                if let Some(json) = &cell.nested {
                    nested.insert(cells.len(), json.to_value());
                }
                // A link, or a path on the designer's computer, gives way to the picture itself.
                let embedded = pictures
                    .get(&*cell.text)
                    .filter(|file| file.starts_with(super::EMBEDDED));
                cells.push(embedded.map_or(&*cell.text, String::as_str).to_owned());
            }
            let identity = &identities[row];
            rows.push(PackedRow {
                id: identity.id.clone(),
                key: identity.key.clone(),
                position: identity.position,
                copies: table.rows[row].copies,
                art: identity
                    .art
                    .clone()
                    .filter(|art| pictures.contains_key(art)),
                back_id: identity.back_id.clone(),
                cells,
                nested,
            });
        }
        PackedDeck {
            entry: self.deck.settings.index,
            id: self.deck.id.clone(),
            name: self.deck.name.clone(),
            key: self.deck.lasting.key.clone(),
            unpacked: self.deck.origin.unpacked
                + self
                    .counted
                    .iter()
                    .filter(|row| !self.rows.contains(row))
                    .count(),
            columns,
            rows,
        }
    }
}
