//! Recognises the columns of a theme sheet by their headers.

use overhand_problem::{Kind, Problem};
use overhand_project::names;
use overhand_sheet::Table;

use crate::list::known_language;
use crate::{Result, messages};

/// The headers of the columns that may name the real card, from the surest, as [`letters`] gives them.
const ORIGINAL_HEADERS: &[&str] = &[
    "original",
    "originalname",
    "originalcard",
    "nombreoriginal",
    "magiccard",
    "realname",
    "card",
    "cardname",
    "carta",
    "id",
    "name",
    "nombre",
];

/// What a column gives a card. Cells are applied in this order: new art may drop the credit for the old art, so the
/// artist must come after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Field {
    Name,
    Flavor,
    Art,
    Artist,
}

impl Field {
    fn of_header(header: &str) -> Option<Self> {
        match letters(header).as_str() {
            "newname" | "customname" | "proxyname" | "name" | "title" | "nombre"
            | "nuevonombre" => Some(Self::Name),
            "flavor" | "flavour" | "flavortext" | "flavourtext" | "newflavor" | "newflavour"
            | "ambientacion" => Some(Self::Flavor),
            "art" | "artwork" | "image" | "picture" | "newart" | "ilustracion" | "imagen"
            | "arte" => Some(Self::Art),
            "artist" | "illustrator" | "artista" | "ilustrador" => Some(Self::Artist),
            _ => None,
        }
    }
}

/// The columns of a sheet that are of use.
pub(super) struct Columns {
    /// The position of the column that names the real cards.
    pub original: usize,
    /// The columns that give the cards something, in the order of their fields.
    pub giving: Vec<Column>,
}

/// A column that gives the cards something.
pub(super) struct Column {
    pub position: usize,
    pub field: Field,
    /// The language of its words. With none, they are in the language that the deck has each card in.
    pub language: Option<&'static str>,
}

impl Columns {
    /// Fails unless one column names the cards and another gives them something.
    pub fn of(table: &Table) -> Result<Self> {
        let original = original_column(table);
        let mut giving = Vec::new();
        for (position, column) in table.columns.iter().enumerate() {
            if Some(position) != original
                && let Some(column) = Column::recognise(position, column)
            {
                giving.push(column);
            }
        }
        giving.sort_by_key(|column| column.field);
        if let Some(original) = original
            && !giving.is_empty()
        {
            return Ok(Self { original, giving });
        }
        let wording = messages::theme_sheet_lacks_columns();
        Err(Problem::error(Kind::UnknownColumn, wording)
            .hint(messages::give_theme_headers())
            .at(table.place.clone()))
    }
}

fn original_column(table: &Table) -> Option<usize> {
    for header in ORIGINAL_HEADERS {
        for (position, column) in table.columns.iter().enumerate() {
            if letters(&column.key) == *header {
                return Some(position);
            }
        }
    }
    None
}

impl Column {
    /// Gives none for a column that is of no use here.
    fn recognise(position: usize, column: &overhand_sheet::Column) -> Option<Self> {
        if let Some(translated) = &column.translates {
            return Self::in_language(position, &translated.key, &translated.language);
        }
        let key = &column.key;
        if let Some(field) = Field::of_header(key) {
            return Some(Self {
                position,
                field,
                language: None,
            });
        }
        // A sheet may have `Name (es)` with no `Name` for it to translate. Its key is then `name_es`.
        key.match_indices('_')
            .find_map(|(at, _)| Self::in_language(position, &key[..at], &key[at + 1..]))
    }

    fn in_language(position: usize, header: &str, language: &str) -> Option<Self> {
        Some(Self {
            position,
            field: Field::of_header(header)?,
            language: Some(known_language(language).ok()?),
        })
    }
}

/// Only the letters and digits of a header or a file's name, without case or accents.
pub(super) fn letters(text: &str) -> String {
    names::slug(text).replace('-', "")
}
