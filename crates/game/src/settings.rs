//! `game.json`, with one variant laid over it.

use overhand_json::{Json, Value};
use overhand_problem::{Kind, Place, Problem};
use overhand_sheet::{Part, PartChoice};
use overhand_template::language::Type::{Any, Length, List, Named, Number, Object, Slot, Text};
use overhand_template::language::{Key, Type, unknown_keys};

use crate::Result;
use crate::finished::{Framing, card_size};
use crate::jobs::short_length;
use crate::project::{GAME_FILE, PICTURES, Project, usual_sheet};

/// The newest version of most files' formats.
const FORMAT: u32 = 1;

pub(crate) const GAME: &[Key] = &[
    Key("format", Number, "The version of the file format: 1."),
    Key("name", Text, "The game's name."),
    Key(
        "language",
        Text,
        "The language that the cards are written in. The default is en.",
    ),
    Key(
        "decks",
        List(&Object(DECK)),
        "Where the cards come from. The default is the spreadsheet in the folder.",
    ),
    Key(
        "card_layout",
        Object(CARD_LAYOUT),
        "Which templates draw the cards, and what the game changes in them.",
    ),
    Key(
        "variants",
        Named(&Any),
        "Named overlays on this file, chosen with --variant.",
    ),
    Key(
        "tables",
        Named(&Any),
        "Look-up tables, read as tables.NAME: written out, or a `sheet` or `worksheet`.",
    ),
    Key(
        "tokens",
        Named(&Any),
        "What to put for each token in rich text, such as \"$\": \"{icon:gold}\".",
    ),
    Key(
        "keywords",
        Named(&Any),
        "Words that set themselves in bold, each with its reminder.",
    ),
    Key(
        "print",
        Object(crate::jobs::PRINT),
        "The usual options of `overhand print`.",
    ),
    Key("ui", List(&Text), "The playtest table's layouts."),
    Key("scripts", List(&Text), "The playtest table's scripts."),
    Key(
        "assets",
        List(&Any),
        "The pictures that a HUD may show: paths, globs, or a `path` with `on_demand`. The default is ui/**.",
    ),
    Key(
        crate::deck::packed::KEY,
        Text,
        "In a game pack, the file that holds its cards. `export pack` sets it.",
    ),
    Key(
        "table",
        Object(TABLE),
        "The playtest table's seats and zones.",
    ),
];

const DECK: &[Key] = &[
    Key(
        "id",
        Text,
        "Names the deck in reports, and its folder of pictures.",
    ),
    Key("name", Text, "A name for people."),
    Key(
        "sheet",
        Text,
        "A spreadsheet's file, or a link to a shared one.",
    ),
    Key(
        "decklist",
        Text,
        "A Magic decklist's file, in place of a sheet.",
    ),
    Key(
        "language",
        Text,
        "The language of a decklist's cards. The default is the game's.",
    ),
    Key(
        "collection",
        Text,
        "The collection of those whose designs name none.",
    ),
    overhand_magic::STYLE,
    overhand_magic::FRAME,
    Key(
        "tokens",
        Type::Flag,
        "Whether to add the tokens, emblems and meld results that a decklist's cards make.",
    ),
    Key(
        "skip_basics",
        Type::Flag,
        "Whether to leave out a decklist's basic lands.",
    ),
    Key(
        "owned",
        Text,
        "A list of the cards that you own, which need no proxy.",
    ),
    Key(
        "images",
        Text,
        "A folder of finished pictures of cards, in place of a sheet.",
    ),
    Key(
        "size",
        Text,
        "The size of those cards, such as poker or 63x88mm. The default is to guess.",
    ),
    Key(
        "image_bleed",
        Length,
        "How much bleed finished pictures have. The default is to guess.",
    ),
    Key("worksheet", Text, "The one worksheet to read."),
    Key(
        "header_row",
        Number,
        "The header's row number, or 0 if there is no header.",
    ),
    Key(
        "columns",
        Named(&Text),
        "A part for each column named, such as \"Power\": \"stat\".",
    ),
    Key(
        "combine",
        Named(&Any),
        "Lists of values; the deck has a card for each way to pick one from each.",
    ),
    Key(
        "where",
        Text,
        "An expression; only the rows that pass are in the deck.",
    ),
    Key("template", Text, "The template for all its cards."),
    Key(
        "back",
        Text,
        "Its cards' back: a template, a picture's file, or a card's id.",
    ),
];

const TABLE: &[Key] = &[
    Key(
        "seats",
        List(&Text),
        "The seats' ids, clockwise. One that is a colour's name has that colour.",
    ),
    Key("deal", Number, "How many cards each seat starts with."),
    Key(
        "zones",
        List(&Object(ZONE)),
        "Where cards lie. The default is a stack for each deck, and one to discard to.",
    ),
    Key(
        "tokens",
        List(&Object(TOKEN)),
        "The markers, counters and dice that a game starts with.",
    ),
];

const PER_SEAT: Key = Key("per_seat", Type::Flag, "Whether each seat has one.");
const ACROSS: Key = Key(
    "x",
    Number,
    "Millimetres to the right of the table's middle, or of the seat.",
);
const DEEP: Key = Key(
    "y",
    Number,
    "Millimetres down from the table's middle, or inwards from the seat.",
);

const ZONE: &[Key] = &[
    Key("id", Text, "What scripts call it. A seat's is SEAT.ID."),
    Key("name", Text, "A name for people."),
    Key(
        "shape",
        Type::Words(&["stack", "row", "area"]),
        "How its cards lie. In an area they lie anywhere.",
    ),
    Key(
        "deck",
        Text,
        "The deck that starts in it. Each seat's gets a whole copy.",
    ),
    Key(
        "side",
        Type::Words(&["up", "down"]),
        "The side that its cards show. The default is down for a deck.",
    ),
    Key(
        "shuffle",
        Type::Flag,
        "Whether it starts shuffled. The default is to shuffle what is face down.",
    ),
    PER_SEAT,
    ACROSS,
    DEEP,
    Key("width", Number, "In millimetres."),
    Key("height", Number, "In millimetres."),
];

const TOKEN: &[Key] = &[
    Key(
        "kind",
        Type::Words(&["marker", "counter", "die"]),
        "What it is.",
    ),
    Key("label", Text, "What it says."),
    Key(
        "value",
        Number,
        "A counter's start, or a die's number of sides.",
    ),
    Key(
        "color",
        Text,
        "A palette name or #rrggbb. The default is its seat's.",
    ),
    PER_SEAT,
    ACROSS,
    DEEP,
];

const CARD_LAYOUT: &[Key] = &[
    Key(
        "template_default",
        Text,
        "The template for cards that have no other.",
    ),
    Key(
        "template_by_type",
        Named(&Text),
        "A template for each type, or type__subtype.",
    ),
    Key(
        "back_default",
        Text,
        "The back for cards that have no other.",
    ),
    Key(
        "back_by_type",
        Named(&Text),
        "A back for each type, or type__subtype.",
    ),
    Key(
        "slot_overrides",
        Named(&Named(&Slot)),
        "Changed properties, by template and slot.",
    ),
    Key("values", Named(&Any), "Named values for every template."),
    Key("colors", Named(&Text), "Named colours for every template."),
    Key("fonts", Named(&Any), "Named fonts for every template."),
    Key(
        "labels",
        Named(&Named(&Text)),
        "Fixed words by language. A column's key renames that column on the card.",
    ),
    Key("styles", Named(&Slot), "Named styles for every template."),
    Key(
        "components",
        Named(&Slot),
        "Named components for every template.",
    ),
];

pub(crate) struct Settings {
    /// With no variant laid over it.
    pub base: Json,
    pub json: Json,
    pub name: String,
    pub language: String,
    pub variants: Vec<String>,
    pub decks: Vec<DeckSettings>,
}

#[derive(Clone)]
pub(crate) struct DeckSettings {
    pub id: Option<String>,
    pub name: Option<String>,
    pub sheet: Option<Mention>,
    pub decklist: Option<Mention>,
    pub tokens: bool,
    pub skip_basics: bool,
    pub owned: Option<Mention>,
    pub images: Option<Mention>,
    pub framing: Framing,
    pub worksheet: Option<String>,
    pub header_row: Option<u32>,
    pub parts: Vec<PartChoice>,
    pub combine: Option<Json>,
    pub filter: Option<Mention>,
    pub template: Option<Mention>,
    pub back: Option<Mention>,
    pub json: Json,
    /// Its position in `decks`.
    pub index: usize,
    pub place: Place,
}

/// A name, and where it was typed.
#[derive(Debug, Clone)]
pub(crate) struct Mention {
    pub text: String,
    pub place: Place,
}

impl Mention {
    pub fn read(json: &Json) -> Result<Self> {
        Ok(Self {
            text: json.string()?.trim().to_owned(),
            place: json.place.clone(),
        })
    }

    pub fn under(json: &Json, key: &str) -> Result<Option<Self>> {
        json.get(key).map(Self::read).transpose()
    }
}

pub(crate) fn text_under(json: &Json, key: &str) -> Result<Option<String>> {
    Ok(Mention::under(json, key)?.map(|mention| mention.text))
}

/// A member, read as the command line reads the same value. `parse` fails with what it expected.
pub(crate) fn parsed<T, E: AsRef<str>>(
    json: &Json,
    key: &str,
    parse: impl Fn(&str) -> std::result::Result<T, E>,
) -> Result<Option<T>> {
    let read = |json: &Json| {
        let text = json.number().map_or_else(
            |_| json.string().unwrap_or_default().to_owned(),
            |number| number.to_string(),
        );
        parse(&text).map_err(|expected| json.expected(expected.as_ref()))
    };
    json.get(key).map(read).transpose()
}

/// Refuses a file that a later Overhand wrote, which this one might misread.
pub(crate) fn check_format(json: &Json) -> Result<()> {
    check_format_up_to(json, FORMAT)
}

/// As [`check_format`], for a kind of file whose `newest` version is past the first.
pub(crate) fn check_format_up_to(json: &Json, newest: u32) -> Result<()> {
    json.object()?;
    match json.get("format") {
        Some(format) if format.number()? > newest.into() => {
            let problem =
                Problem::error(Kind::NewerFormat, "this file was made by a newer Overhand");
            Err(problem
                .hint("update Overhand to open it")
                .at(format.place.clone()))
        }
        _ => Ok(()),
    }
}

/// As [`check_format`], for a file whose other faults are left to another.
pub(crate) fn check_not_newer(json: &Json) -> Result<()> {
    check_format(json)
        .err()
        .filter(|problem| problem.kind == Kind::NewerFormat)
        .map_or(Ok(()), Err)
}

impl Settings {
    pub fn read(
        project: &Project,
        variant: Option<&str>,
        problems: &mut Vec<Problem>,
    ) -> Result<Self> {
        let base = match &project.bare_file {
            Some(sheet) => Json {
                value: Value::Object([].into()),
                place: Place::file(sheet.as_str()),
            },
            None => project.json(GAME_FILE)?,
        };
        check_format(&base)?;
        let variants = base.get("variants").map_or(Ok(&[][..]), Json::object)?;
        let json = match variant {
            None => base.clone(),
            Some(name) => {
                let overlay = variants
                    .iter()
                    .find(|member| &*member.key == name)
                    .ok_or_else(|| {
                        let problem =
                            Problem::error(Kind::BadValue, "the game has no variant `{variant}`");
                        let problem = problem
                            .with("variant", name)
                            .hint("add it under `variants` in game.json");
                        problem
                            .among(name, variants.iter().map(|member| &*member.key))
                            .at(base.place.clone())
                    })?;
                overlay.value.object()?;
                base.overlaid(&overlay.value)
            }
        };
        problems.extend(unknown_keys(&json, Type::Object(GAME)));

        let mut decks = Vec::new();
        for (index, deck) in json
            .get("decks")
            .map_or(Ok(&[][..]), Json::array)?
            .iter()
            .enumerate()
        {
            DeckSettings::read(deck, index)
                .map_or_else(|problem| problems.push(problem), |deck| decks.push(deck));
        }
        if json.get("decks").is_none() {
            decks.push(DeckSettings::read(
                &Json {
                    value: Value::Object([].into()),
                    place: json.place.clone(),
                },
                0,
            )?);
        }
        let has_source = |deck: &DeckSettings| {
            deck.combine.is_some()
                || [&deck.sheet, &deck.images, &deck.decklist]
                    .into_iter()
                    .any(Option::is_some)
        };
        for deck in decks.iter_mut().filter(|deck| !has_source(deck)) {
            let usual = project
                .bare_file
                .clone()
                .or_else(|| usual_sheet(&project.folder.names()));
            let source = match usual.as_deref() {
                Some(PICTURES) => &mut deck.images,
                _ if project.is_decklist => &mut deck.decklist,
                _ => &mut deck.sheet,
            };
            *source = usual.map(|text| Mention {
                text,
                place: deck.place.clone(),
            });
        }
        Ok(Self {
            name: text_under(&json, "name")?.unwrap_or_else(|| project.default_name()),
            language: text_under(&json, "language")?
                .map_or("en".to_owned(), |code| language_code(&code)),
            variants: variants
                .iter()
                .map(|member| member.key.to_string())
                .collect(),
            base: base.clone(),
            decks,
            json,
        })
    }

    /// The whole file.
    pub fn place(&self) -> Place {
        Place::file(self.json.place.file.clone())
    }

    /// A key of `card_layout`.
    pub fn layout(&self, key: &str) -> Option<&Json> {
        self.json.get("card_layout")?.get(key)
    }
}

/// `pt_BR` and `pt-br` are one language, as are `Spanish` and `es`.
pub(crate) fn language_code(typed: &str) -> String {
    let code = typed.trim().to_lowercase().replace('_', "-");
    let is_name = code.chars().count() > 3 && !code.contains('-');
    is_name
        .then(|| overhand_sheet::language_named(&code, true))
        .flatten()
        .unwrap_or(code)
}

/// What an object of texts by language has for `language`, or for the language that it is a dialect of.
pub(crate) fn in_language<'a>(texts: &'a Json, language: &str) -> Option<&'a Json> {
    let find = |code: &str| {
        texts
            .members()
            .iter()
            .find(|member| language_code(&member.key) == code)
    };
    find(language)
        .or_else(|| find(language.split('-').next()?))
        .map(|member| &member.value)
}

impl DeckSettings {
    fn read(json: &Json, index: usize) -> Result<Self> {
        json.object()?;
        let mut parts = Vec::new();
        for member in json.get("columns").map_or(Ok(&[][..]), Json::object)? {
            let name = member.value.string()?;
            let part = Part::from_name(name).ok_or_else(|| {
                let problem = Problem::error(Kind::BadValue, "a column cannot be `{part}`")
                    .with("part", name);
                problem
                    .among(name, Part::ALL.map(Part::name))
                    .at(member.value.place.clone())
            })?;
            parts.push(PartChoice {
                column: member.key.to_string(),
                part,
                place: member.key_place.clone(),
            });
        }
        let row_number = |json: &Json| match json.number()? {
            row if row >= 0.0 && row.fract() == 0.0 => Ok(row as u32),
            _ => Err(json.expected("a row's number")),
        };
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
                size: parsed(json, "size", card_size)?,
                bleed: parsed(json, "image_bleed", short_length)?,
            },
            worksheet: text_under(json, "worksheet")?,
            header_row: json.get("header_row").map(row_number).transpose()?,
            parts,
            combine: json.get("combine").cloned(),
            filter: Mention::under(json, "where")?,
            template: Mention::under(json, "template")?,
            back: Mention::under(json, "back")?,
            place: json.place.clone(),
        })
    }
}
