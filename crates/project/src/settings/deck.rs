//! One entry of `decks` in `game.json`.

use overhand_json::Json;
use overhand_problem::{Kind, Place, Problem};
use overhand_sheet::{Part, PartChoice, TableName};

use crate::framing::{Framing, short_length};
use crate::pieces::Piece;
use crate::setting_values::{Mention, parsed, text_under};
use crate::{Result, messages};

/// The guesses about a deck that `game.json` keeps, but that its designer has yet to confirm.
#[derive(Clone, Default, PartialEq)]
pub struct ToConfirm {
    /// Whether it is in doubt that the table is a deck.
    pub is_deck: bool,
    /// The keys of the columns whose parts are in doubt.
    pub columns: Vec<String>,
}

impl ToConfirm {
    fn read(json: Option<&Json>) -> Result<Self> {
        let mut doubts = Self::default();
        let Some(json) = json else {
            return Ok(doubts);
        };
        doubts.is_deck = json.get("deck").map_or(Ok(false), Json::boolean)?;
        for key in json.get("columns").map_or(Ok(&[][..]), Json::array)? {
            doubts.columns.push(key.string()?.to_owned());
        }
        Ok(doubts)
    }

    /// As `game.json` has it, or none if nothing is in doubt.
    pub fn to_value(&self) -> Option<serde_json::Value> {
        let mut keys = serde_json::Map::new();
        if self.is_deck {
            keys.insert("deck".to_owned(), true.into());
        }
        if !self.columns.is_empty() {
            keys.insert("columns".to_owned(), self.columns.clone().into());
        }
        (!keys.is_empty()).then(|| keys.into())
    }
}

/// Where a deck's cards come from, and what draws them.
#[derive(Clone)]
pub struct DeckSettings {
    /// What reports and folders call it.
    pub id: Option<String>,
    /// What people call it.
    pub name: Option<String>,
    /// A spreadsheet's file, or a link to one.
    pub sheet: Option<Mention>,
    /// A Magic decklist's file, in place of a sheet.
    pub decklist: Option<Mention>,
    /// Whether to add the tokens, emblems and meld results that a decklist's cards make.
    pub tokens: bool,
    /// Whether to leave out a decklist's basic lands.
    pub skip_basics: bool,
    /// A list of the cards that need no proxy.
    pub owned: Option<Mention>,
    /// A folder of finished pictures, in place of a sheet.
    pub images: Option<Mention>,
    /// What its rows are, with their size and shape.
    pub piece: Piece,
    /// The size and bleed of finished pictures.
    pub framing: Framing,
    /// The one worksheet to read.
    pub worksheet: Option<String>,
    /// The one table to read, where the worksheet has several.
    pub table: Option<TableName>,
    /// Whether the headers run down the side.
    pub is_sideways: Option<bool>,
    /// The header's row, counted from 1, or 0 if there is none.
    pub header_row: Option<u32>,
    /// The parts that the user has chosen for columns.
    pub parts: Vec<PartChoice>,
    /// The guesses that the user has yet to confirm.
    pub to_confirm: ToConfirm,
    /// Whether the deck is left out of the game.
    pub is_off: bool,
    /// Lists of values, of which each combination is a card.
    pub combine: Option<Json>,
    /// The test that a row must pass to be in the deck.
    pub filter: Option<Mention>,
    /// The template of all its cards.
    pub template: Option<Mention>,
    /// The back of all its cards.
    pub back: Option<Mention>,
    /// The entry as it was written.
    pub json: Json,
    /// Its position in `decks`.
    pub index: usize,
    /// Where the entry is in its file.
    pub place: Place,
}

impl DeckSettings {
    pub(super) fn read(json: &Json, index: usize) -> Result<Self> {
        json.object()?;
        let parts = part_choices(json)?;
        let piece = Piece::read(json)?;
        let is_size_known = piece.has_own_size || !piece.is_card();
        Ok(Self {
            id: text_under(json, "id")?,
            name: text_under(json, "name")?,
            sheet: Mention::under(json, "sheet")?,
            decklist: Mention::under(json, "decklist")?,
            tokens: json.get("tokens").map_or(Ok(false), Json::boolean)?,
            skip_basics: json.get("skip_basics").map_or(Ok(false), Json::boolean)?,
            owned: Mention::under(json, "owned")?,
            json: json.clone(),
            index,
            images: Mention::under(json, "images")?,
            framing: Framing {
                size: is_size_known.then_some(piece.size),
                bleed: parsed(json, "image_bleed", short_length)?,
            },
            piece,
            worksheet: text_under(json, "worksheet")?,
            table: json.get("table").map(table_name).transpose()?,
            is_sideways: json.get("sideways").map(Json::boolean).transpose()?,
            header_row: json.get("header_row").map(row_number).transpose()?,
            parts,
            to_confirm: ToConfirm::read(json.get("to_confirm"))?,
            is_off: json.get("off").map_or(Ok(false), Json::boolean)?,
            combine: json.get("combine").cloned(),
            filter: Mention::under(json, "where")?,
            template: Mention::under(json, "template")?,
            back: Mention::under(json, "back")?,
            place: json.place.clone(),
        })
    }

    /// Whether the entry says where its cards come from.
    pub(super) fn has_source(&self) -> bool {
        self.combine.is_some()
            || self.sheet.is_some()
            || self.images.is_some()
            || self.decklist.is_some()
    }
}

fn part_choices(deck: &Json) -> Result<Vec<PartChoice>> {
    let mut choices = Vec::new();
    let Some(columns) = deck.get("columns") else {
        return Ok(choices);
    };
    for member in columns.object()? {
        let name = member.value.string()?;
        let Some(part) = Part::from_name(name) else {
            return Err(Problem::error(Kind::BadValue, messages::no_such_part(name))
                .among(name, Part::ALL.map(Part::name))
                .at(member.value.place.clone()));
        };
        choices.push(PartChoice {
            column: member.key.to_string(),
            part,
            place: member.key_place.clone(),
        });
    }
    Ok(choices)
}

fn table_name(json: &Json) -> Result<TableName> {
    let Ok(text) = json.string() else {
        return Ok(TableName::Number(row_number(json)?));
    };
    Ok(match text.parse() {
        Ok(number) => TableName::Number(number),
        Err(_) => TableName::Title(text.to_owned()),
    })
}

fn row_number(json: &Json) -> Result<u32> {
    let row = json.number()?;
    if row < 0.0 || row.fract() != 0.0 {
        return Err(json.expected(messages::a_row_number()));
    }
    Ok(row as u32)
}
