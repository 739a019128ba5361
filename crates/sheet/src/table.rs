//! What reading a spreadsheet gives.

use std::sync::Arc;

use overhand_json::Json;
use overhand_problem::{Place, Problem};
use serde::Serialize;

/// What the user has settled, which reading then does not guess.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// The one worksheet that holds cards, whatever it looks like.
    pub worksheet: Option<String>,
    /// The header's row, counted from 1. 0 says that there is none.
    pub header_row: Option<u32>,
    pub parts: Vec<PartChoice>,
    /// Whether the game defines effects. Otherwise a column called Effects is ordinary rules.
    pub has_effects: bool,
}

/// The user's word on one column.
#[derive(Debug, Clone)]
pub struct PartChoice {
    /// A header, its key, or a column's letters.
    pub column: String,
    pub part: Part,
    /// Where the choice was written.
    pub place: Place,
}

#[derive(Debug, Clone, Default)]
pub struct Workbook {
    /// The worksheets that hold cards, in the file's order. A text file has at most one.
    pub decks: Vec<Table>,
    /// The other worksheets that hold anything, such as look-up tables.
    pub others: Vec<Table>,
    pub problems: Vec<Problem>,
}

#[derive(Debug, Clone)]
pub struct Table {
    /// The file, and the worksheet if the file has them.
    pub place: Place,
    /// Without the columns that have neither a header nor a value.
    pub columns: Vec<Column>,
    /// The cards, without title, blank, section and total rows.
    pub rows: Vec<Row>,
    /// The rows below the header that hold something but are no cards, in order.
    pub left_out: Vec<LeftOut>,
}

/// A row that is not printed as it stands.
#[derive(Debug, Clone)]
pub struct LeftOut {
    /// Its cells, with no copies.
    pub row: Row,
    /// Set if it is meant for a card, and only a bad cell keeps it out.
    pub error: Option<Problem>,
}

#[derive(Debug, Clone)]
pub struct Column {
    /// As typed, trimmed. Empty where there is none.
    pub header: String,
    /// The column's name in the model, unique in its table.
    pub key: String,
    /// What a card calls the column: the header tidied for print. Empty where there is none.
    pub label: String,
    pub part: Part,
    /// Set on `Name (es)`, whose part is [`Part::Translation`].
    pub translates: Option<Translation>,
    /// The header's cell, or the column's first.
    pub place: Place,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Translation {
    /// The key of the column that this one replaces.
    pub key: String,
    pub language: String,
}

#[derive(Debug, Clone)]
pub struct Row {
    /// One for each column of the table.
    pub cells: Vec<Cell>,
    pub copies: u32,
}

#[derive(Debug, Clone)]
pub struct Cell {
    /// As the spreadsheet shows it, trimmed, with `\n` between lines.
    pub text: Arc<str>,
    /// The list or object that a JSON card holds here. `text` then has it in plain words.
    pub nested: Option<Box<Json>>,
    pub spot: overhand_problem::Spot,
}

impl Cell {
    pub(crate) fn plain(text: Arc<str>, spot: overhand_problem::Spot) -> Self {
        Self {
            text,
            nested: None,
            spot,
        }
    }
}

impl Row {
    /// Its row in the worksheet, counted from 0, where the format has rows.
    pub fn line(&self) -> Option<u32> {
        match self.cells.first()?.spot {
            overhand_problem::Spot::Cell { row, .. } => Some(row),
            _ => None,
        }
    }
}

impl Table {
    /// A table in which every row is a card.
    pub fn new(place: Place, columns: Vec<Column>, rows: Vec<Row>) -> Self {
        Self {
            place,
            columns,
            rows,
            left_out: Vec::new(),
        }
    }

    /// The row of its headers in the worksheet, counted from 0. None if it has none.
    pub fn header_line(&self) -> Option<u32> {
        match self
            .columns
            .iter()
            .find(|column| !column.header.is_empty())?
            .place
            .spot
        {
            overhand_problem::Spot::Cell { row, .. } => Some(row),
            _ => None,
        }
    }

    /// The position of the column that a user means by its header, its key or its letters.
    pub fn find_column(&self, name: &str) -> Option<usize> {
        let mut names = Vec::new();
        for (position, column) in self.columns.iter().enumerate() {
            let index = match column.place.spot {
                overhand_problem::Spot::Cell { column, .. } => column as usize,
                _ => position,
            };
            names.push((&*column.header, &*column.key, index));
        }
        crate::columns::find_column(name, &names)
    }

    pub fn place_of(&self, cell: &Cell) -> Place {
        Place {
            spot: cell.spot,
            ..self.place.clone()
        }
    }
}

/// What a column does on a card. The parts from `Id` to `Copies` are played by one column at most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Id,
    Name,
    Type,
    Subtype,
    Cost,
    Rules,
    Flavor,
    Art,
    Icon,
    /// A colour, or a faction that is given one.
    Color,
    /// The effects that the rules are composed from.
    Effects,
    /// Names the card's back, or is the text on it.
    Back,
    /// The point of the art that stays in view.
    Focus,
    Zoom,
    Copies,
    /// A short value in a badge.
    Stat,
    /// One item of the card's list.
    Step,
    /// A yes-or-no column, whose label is shown where it says yes.
    Tag,
    /// A labelled line of text.
    Line,
    /// Small print: set, rarity, artist, number.
    Footer,
    Translation,
    /// Left off the card.
    Ignore,
}

impl Part {
    pub const ALL: [Part; 22] = [
        Self::Id,
        Self::Name,
        Self::Type,
        Self::Subtype,
        Self::Cost,
        Self::Rules,
        Self::Flavor,
        Self::Art,
        Self::Icon,
        Self::Color,
        Self::Effects,
        Self::Back,
        Self::Focus,
        Self::Zoom,
        Self::Copies,
        Self::Stat,
        Self::Step,
        Self::Tag,
        Self::Line,
        Self::Footer,
        Self::Translation,
        Self::Ignore,
    ];

    /// What game.json and reports call the part.
    pub fn name(self) -> &'static str {
        match self {
            Self::Id => "id",
            Self::Name => "name",
            Self::Type => "type",
            Self::Subtype => "subtype",
            Self::Cost => "cost",
            Self::Rules => "rules",
            Self::Flavor => "flavor",
            Self::Art => "art",
            Self::Icon => "icon",
            Self::Color => "color",
            Self::Effects => "effects",
            Self::Back => "back",
            Self::Focus => "focus",
            Self::Zoom => "zoom",
            Self::Copies => "copies",
            Self::Stat => "stat",
            Self::Step => "step",
            Self::Tag => "tag",
            Self::Line => "line",
            Self::Footer => "footer",
            Self::Translation => "translation",
            Self::Ignore => "ignore",
        }
    }

    pub fn from_name(name: &str) -> Option<Part> {
        match crate::key_of(name).as_str() {
            "flavour" => Some(Self::Flavor),
            "colour" => Some(Self::Color),
            "rules_text" => Some(Self::Rules),
            name => Self::ALL.into_iter().find(|part| part.name() == name),
        }
    }

    /// Whether one column at most plays this part.
    pub fn is_single(self) -> bool {
        !matches!(
            self,
            Self::Stat
                | Self::Step
                | Self::Tag
                | Self::Line
                | Self::Footer
                | Self::Translation
                | Self::Ignore
        )
    }
}
