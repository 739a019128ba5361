//! A card sorted by what each column does, which is what lets one theme draw any sheet.

use std::collections::BTreeMap;

use overhand_json::Json;
use overhand_paint::Color;
use overhand_problem::{Kind, Problem};
use overhand_project::settings::in_language;
use overhand_sheet::{Column, Part, color_named, is_filler, is_yes, stat_meaning};
use overhand_store::Lookup;
use overhand_template::{Data, Datum, Fields, icons, palette};

use super::{Card, cost};
use crate::assets::{Files, is_picture_name};
use crate::deck::Deck;
use crate::identity::GivenColor;

const LONGEST_TITLE: usize = 30;
/// How many types that no card has any longer keep their colours, in case they come back.
const MOST_UNUSED_COLORS: usize = 100;

/// A colour for each faction, type or deck of a game.
pub struct Palette {
    colors: BTreeMap<String, Color>,
    /// The colours that were chosen rather than named, to be kept for the next time.
    pub given: Vec<GivenColor>,
}

impl Palette {
    /// A word keeps the colour that it was `given_before`, so that a new row never changes another card.
    pub fn new(decks: &[Deck], given_before: &[GivenColor]) -> Self {
        let words = decks
            .iter()
            .flat_map(|deck| (0..deck.table.rows.len()).map(move |row| color_word(deck, row)));
        let mut counts = BTreeMap::<String, usize>::new();
        words.for_each(|word| *counts.entry(word).or_default() += 1);
        // The commonest choose first, and get the hues that suit best.
        let mut words: Vec<String> = counts.keys().cloned().collect();
        words.sort_by_key(|word| std::cmp::Reverse(counts[word]));
        let english: Vec<&str> = words
            .iter()
            .map(|word| color_named(word).unwrap_or(word))
            .collect();
        let known: BTreeMap<&str, &str> = given_before
            .iter()
            .map(|given| (&*given.word, &*given.color))
            .collect();
        let colors = palette::colors_for(&english, |word| Color::parse(known.get(word)?));

        let unused = given_before
            .iter()
            .filter(|given| !counts.contains_key(&given.word))
            .count();
        let mut spare = unused.saturating_sub(MOST_UNUSED_COLORS);
        let mut given = Vec::new();
        for old in given_before {
            if spare > 0 && !counts.contains_key(&old.word) {
                spare -= 1;
            } else {
                given.push(old.clone());
            }
        }
        for (word, color) in english.iter().zip(&colors) {
            if !known.contains_key(word) && palette::meant_by(word).is_none() {
                given.push(GivenColor {
                    word: (*word).to_owned(),
                    color: color.to_string(),
                });
            }
        }
        Self {
            colors: words.iter().cloned().zip(colors).collect(),
            given,
        }
    }
}

/// Whether an Icon cell is meant for the name of an icon, rather than being a symbol such as an emoji or `II`.
fn is_icon_name(text: &str) -> bool {
    text.chars().filter(char::is_ascii_lowercase).count() >= 3
}

/// A warning for each cell of the Icon column that names no icon. A theme leaves it off the card.
pub(crate) fn unknown_icons(deck: &Deck, files: &Files) -> Vec<Problem> {
    let Some(at) = deck.column(Part::Icon) else {
        return Vec::new();
    };
    let mut problems = Vec::new();
    for cell in deck.table.rows.iter().map(|row| &row.cells[at]) {
        let name = &*cell.text;
        if is_icon_name(name) && !is_filler(name) && !files.has_icon(name) && !is_picture_name(name)
        {
            let problem =
                Problem::warning(Kind::MissingIcon, "no icon `{icon}`").with("icon", name);
            problems.push(
                problem
                    .hint("find one with `overhand icons`, or put your own in `icons`")
                    .at(deck.table.place_of(cell)),
            );
        }
    }
    problems
}

/// A cell in the game's own language, unless it only says that there is nothing to say.
fn own_text(deck: &Deck, row: usize, part: Part) -> Option<&str> {
    Some(&*deck.table.rows[row].cells[deck.column(part)?].text).filter(|text| !is_filler(text))
}

/// The word that a card's colour goes by.
pub fn color_word(deck: &Deck, row: usize) -> String {
    let kind = || own_text(deck, row, Part::Type)?.split("__").next();
    let key = if deck.lasting.key.is_empty() {
        &deck.id
    } else {
        &deck.lasting.key
    };
    let of_deck = if key == "main" { "sea" } else { key };
    own_text(deck, row, Part::Color)
        .or_else(kind)
        .unwrap_or(of_deck)
        .to_lowercase()
}

/// Sorts the cards of one deck.
pub struct Parts {
    /// For each column.
    labels: Vec<String>,
    /// For each column, the icon that can stand for its label.
    icons: Vec<Option<&'static str>>,
    /// Whether the names are whole sentences and all that the cards say, as in a party or quiz game.
    name_is_text: bool,
}

impl Parts {
    /// `labels` may rename a column in `language`.
    pub fn new(deck: &Deck, labels: Option<&Json>, language: &str) -> Self {
        let columns = &deck.table.columns;
        let label = |column: &Column| {
            let renamed = labels.and_then(|labels| labels.get(&column.key));
            let renamed = renamed
                .and_then(|texts| in_language(texts, language).unwrap_or(texts).string().ok());
            renamed.unwrap_or(&column.label).to_owned()
        };
        let meaning =
            |column: &Column| stat_meaning(&column.header).filter(|_| column.part == Part::Stat);
        let meanings: Vec<Option<&str>> = columns.iter().map(meaning).collect();
        // One icon cannot tell two stats apart.
        let is_alone = |meaning: &&str| {
            meanings
                .iter()
                .filter(|other| **other == Some(meaning))
                .count()
                == 1
        };
        let rows = 0..deck.table.rows.len();
        let is_sentence = |&row: &usize| {
            let name = own_text(deck, row, Part::Name).unwrap_or_default();
            name.chars().count() > LONGEST_TITLE && own_text(deck, row, Part::Rules).is_none()
        };
        Self {
            name_is_text: rows.clone().filter(is_sentence).count() * 2 > rows.len(),
            labels: columns.iter().map(label).collect(),
            icons: meanings
                .iter()
                .map(|meaning| meaning.filter(is_alone))
                .collect(),
        }
    }

    pub fn of(&self, card: &Card, deck: &Deck, palette: &Palette, files: &Files) -> Fields {
        let said = |datum: Option<&Datum>| {
            datum
                .filter(|datum| !is_filler(datum.text()))
                .cloned()
                .unwrap_or_default()
        };
        let field = |key| said(card.fields.get(key));
        let cells = self.cells(card, deck);
        let all = |part| {
            cells.iter().enumerate().filter(move |(at, cell)| {
                deck.table.columns[*at].part == part && !is_filler(cell.text())
            })
        };
        let one = |part| {
            all(part)
                .next()
                .map(|(_, cell)| cell.clone())
                .unwrap_or_default()
        };
        // Reading a column by a part's name does not put it on the card.
        let playing = |part, key| {
            if deck.column(part).is_some() {
                field(key)
            } else {
                Datum::default()
            }
        };
        let own = |part| Datum::from(own_text(deck, card.row, part).unwrap_or_default());
        let word = color_word(deck, card.row);
        let color = palette
            .colors
            .get(&word)
            .copied()
            .unwrap_or_else(|| palette::color_for(&word))
            .to_string();

        let art = Some(one(Part::Art)).filter(|art| !art.is_empty());
        let art = art.unwrap_or_else(|| {
            Some(field("art"))
                .filter(|art| is_picture_name(art.text()))
                .unwrap_or_default()
        });
        let has_art = overhand_fetch::is_url(art.text())
            || !art.is_empty() && matches!(files.locate(art.text()), Lookup::Found(_));
        let icon = one(Part::Icon);
        let is_drawn =
            !icon.is_empty() && (files.has_icon(icon.text()) || is_picture_name(icon.text()));
        let symbol = match (is_drawn, art.is_empty()) {
            (true, true) => String::new(),
            (true, false) => format!("{{icon:{}}}", icon.text()),
            (false, _) if is_icon_name(icon.text()) => String::new(),
            (false, _) => icon.text().to_owned(),
        };
        let faction = Some(one(Part::Color))
            .filter(|cell| is_word(cell.text()))
            .unwrap_or_default();
        let (kind, subtype) = (
            spaced(playing(Part::Type, "type")),
            spaced(field("subtype")),
        );
        let subtype = if deck
            .column(Part::Subtype)
            .or(deck.column(Part::Type))
            .is_some()
        {
            subtype
        } else {
            Datum::default()
        };
        let type_line = joined(&[kind.clone(), subtype.clone(), faction.clone()], &symbol);
        let has_rules = deck
            .column(Part::Rules)
            .or(deck.column(Part::Effects))
            .is_some();
        let rules = if has_rules {
            field("rules_text")
        } else {
            Datum::default()
        };

        let label = |at: usize| Datum::from(&*self.labels[at]);
        let line = |(at, cell): (usize, &Datum)| {
            Datum::from(Fields::from_iter([
                ("label", label(at)),
                ("value", cell.clone()),
            ]))
        };
        let stat = |(at, cell): (usize, &Datum)| {
            let disc = self.icons[at]
                .and_then(|name| icons::find(name)?.disc)
                .map(|disc| disc.to_string());
            let icon = ("icon", self.icons[at].unwrap_or_default().into());
            let color = ("color", disc.as_deref().unwrap_or(&color).into());
            Datum::from(Fields::from_iter([
                ("label", label(at)),
                ("value", cell.clone()),
                icon,
                color,
            ]))
        };
        let steps: Vec<Datum> = all(Part::Step).map(|(_, cell)| cell.clone()).collect();
        let lines: Vec<Datum> = all(Part::Line).map(line).collect();
        let has_text = !(rules.is_empty()
            && steps.is_empty()
            && lines.is_empty()
            && one(Part::Flavor).is_empty());
        let costs = cost::amounts(one(Part::Cost).text()).map(|amounts| {
            let each = amounts.iter().map(|amount| {
                [
                    ("amount", amount.number.into()),
                    ("resource", amount.resource.into()),
                ]
            });
            each.map(|fields| Fields::from_iter(fields).into())
                .collect::<Vec<Datum>>()
        });
        let identity = deck.identities.get(card.row);
        let seed = own_text(deck, card.row, Part::Name)
            .unwrap_or(identity.map_or(&card.id, |identity| &identity.key));
        let position = identity.map_or(card.row, |identity| identity.position);
        Fields::from_iter([
            (
                "name",
                if deck.column(Part::Name).is_some() {
                    card.fields.get("name").cloned().unwrap_or_default()
                } else {
                    Datum::default()
                },
            ),
            ("type", kind),
            ("subtype", subtype),
            ("faction", faction),
            ("type_line", type_line),
            ("cost", playing(Part::Cost, "cost")),
            ("costs", costs.unwrap_or_default().into()),
            ("rules", rules),
            ("steps", steps.into()),
            ("lines", lines.into()),
            ("flavor", one(Part::Flavor)),
            ("name_is_text", Data::Flag(self.name_is_text).into()),
            ("has_text", Data::Flag(has_text).into()),
            (
                "stats",
                all(Part::Stat).map(stat).collect::<Vec<_>>().into(),
            ),
            (
                "tags",
                all(Part::Tag)
                    .filter(|(_, cell)| is_yes(cell.text()))
                    .map(|(at, _)| label(at))
                    .collect::<Vec<_>>()
                    .into(),
            ),
            (
                "footer",
                joined(
                    &all(Part::Footer)
                        .map(|(_, cell)| cell.clone())
                        .collect::<Vec<_>>(),
                    "",
                ),
            ),
            ("color", color.as_str().into()),
            ("has_art", Data::Flag(has_art).into()),
            ("art", art),
            ("focus", one(Part::Focus)),
            ("zoom", one(Part::Zoom)),
            ("icon", if is_drawn { icon } else { Datum::default() }),
            ("seed", seed.into()),
            (
                "about",
                [Part::Name, Part::Subtype, Part::Type, Part::Color]
                    .map(own)
                    .to_vec()
                    .into(),
            ),
            (
                "number",
                position.saturating_add(1).to_string().as_str().into(),
            ),
        ])
    }

    /// The card's cells as text, though a JSON card may hold a list in one.
    fn cells(&self, card: &Card, deck: &Deck) -> Vec<Datum> {
        let Some(Data::Map(attributes)) = card.fields.get("attributes").map(|datum| &datum.data)
        else {
            return Vec::new();
        };
        let cells = attributes.iter().zip(&deck.table.rows[card.row].cells);
        let as_text = cells.map(|((_, datum), cell)| match datum.data {
            Data::Text(_) | Data::Empty => datum.clone(),
            _ => Datum {
                place: datum.place.clone(),
                ..cell.text.clone().into()
            },
        });
        as_text.collect()
    }
}

/// Not `#aa3300`, which is for the eye only.
fn is_word(text: &str) -> bool {
    let is_code = text.contains(|c: char| c.is_ascii_digit() || c == '#')
        || text.len() == 6 && text.chars().all(|c| c.is_ascii_hexdigit());
    !(is_code && Color::parse(text).is_some())
}

/// `resource_card` is "resource card".
fn spaced(datum: Datum) -> Datum {
    Datum {
        data: Datum::from(datum.text().replace('_', " ").trim()).data,
        place: datum.place,
    }
}

/// The different texts with dots between, placed at the longest.
fn joined(data: &[Datum], first: &str) -> Datum {
    let mut texts: Vec<&str> = Vec::new();
    for text in data.iter().map(Datum::text).filter(|text| !text.is_empty()) {
        if texts
            .iter()
            .all(|known| known.to_lowercase() != text.to_lowercase())
        {
            texts.push(text);
        }
    }
    let place = data
        .iter()
        .max_by_key(|datum| datum.text().len())
        .and_then(|datum| datum.place.clone());
    Datum {
        place,
        ..format!("{first} {}", texts.join(" · ")).trim().into()
    }
}
