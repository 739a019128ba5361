//! `game.json`, with one variant laid over it.

mod deck;
pub mod keys;

use overhand_json::{Json, Member, Value};
use overhand_problem::{Kind, Place, Problem};
use overhand_template::language::{Type, unknown_keys};

use crate::files::{GAME_FILE, PICTURES, usual_sheet};
use crate::folder::Project;
use crate::format::check_format;
use crate::pieces::PieceKind;
use crate::{Result, SortedOrder, messages, names};

pub use crate::setting_values::{Mention, in_language, language_code, parsed, text_under};
pub use deck::{DeckSettings, ToConfirm};

/// What a game's settings say for one variant.
pub struct Settings {
    /// The file as it is written, with no variant laid over it.
    pub base: Json,
    /// The file with the variant laid over it.
    pub json: Json,
    /// The game's name.
    pub name: String,
    /// The code of the language that the cards are written in.
    pub language: String,
    /// The names of all its variants.
    pub variants: Vec<String>,
    /// Its decks. A game that lists none has one.
    pub decks: Vec<DeckSettings>,
    /// The entries that are switched off, which make no decks.
    pub decks_off: Vec<DeckSettings>,
}

impl Settings {
    /// Reads the project's `game.json`. A bare file has the settings of an empty one.
    pub fn read(
        project: &Project,
        variant: Option<&str>,
        problems: &mut Vec<Problem>,
    ) -> Result<Self> {
        let base = match &project.bare_file {
            Some(sheet) => empty_object(Place::file(sheet.as_str())),
            None => project.json(GAME_FILE)?,
        };
        check_format(&base)?;
        let variants = base.get("variants").map_or(Ok(&[][..]), Json::object)?;
        let json = match variant {
            None => base.clone(),
            Some(name) => with_variant(&base, variants, name)?,
        };
        problems.extend(unknown_keys(&json, Type::Object(keys::GAME)));

        let mut decks = read_decks(project, &json, problems)?;
        let decks_off = decks.extract_if(.., |deck| deck.is_off).collect();
        let name = text_under(&json, "name")?.unwrap_or_else(|| project.default_name());
        let language = match text_under(&json, "language")? {
            Some(typed) => language_code(&typed),
            None => "en".to_owned(),
        };
        let variants = variants
            .iter()
            .map(|member| member.key.to_string())
            .collect();
        Ok(Self {
            base,
            json,
            name,
            language,
            variants,
            decks,
            decks_off,
        })
    }

    /// The whole file, as the place of a problem.
    pub fn place(&self) -> Place {
        Place::file(self.json.place.file.clone())
    }

    /// The value of a key of `card_layout`.
    pub fn layout(&self, key: &str) -> Option<&Json> {
        self.json.get("card_layout")?.get(key)
    }
}

fn empty_object(place: Place) -> Json {
    Json {
        value: Value::Object([].into()),
        place,
    }
}

fn with_variant(base: &Json, variants: &[Member], name: &str) -> Result<Json> {
    let Some(variant) = variants.iter().find(|member| &*member.key == name) else {
        return Err(Problem::error(Kind::BadValue, messages::no_variant(name))
            .hint(messages::add_the_variant())
            .among(name, variants.iter().map(|member| &*member.key))
            .at(base.place.clone()));
    };
    variant.value.object()?;
    Ok(base.overlaid(&variant.value))
}

/// An entry that cannot be read costs only its own deck.
fn read_decks(
    project: &Project,
    json: &Json,
    problems: &mut Vec<Problem>,
) -> Result<Vec<DeckSettings>> {
    let mut decks = Vec::new();
    if let Some(entries) = json.get("decks") {
        for (index, entry) in entries.array()?.iter().enumerate() {
            match DeckSettings::read(entry, index) {
                Ok(deck) => decks.push(deck),
                Err(problem) => problems.push(problem),
            }
        }
    } else if let Some(order) = SortedOrder::of(project)? {
        let file = project.bare_file.as_deref().unwrap_or_default();
        let entries = order.decks(file, file, order.usual_back.as_deref());
        for (index, entry) in entries.iter().enumerate() {
            let entry = overhand_json::parse(file, entry.to_string().as_bytes())?;
            decks.push(DeckSettings::read(&entry, index)?);
        }
    } else {
        decks.push(DeckSettings::read(&empty_object(json.place.clone()), 0)?);
    }
    let has_several = decks.len() > 1;
    for deck in &mut decks {
        if has_several && !deck.has_source() && deck.worksheet.is_none() && deck.filter.is_none() {
            deck.combine = rows_without_sheet(deck);
        }
        if !deck.has_source() {
            give_usual_source(project, deck);
        }
    }
    Ok(decks)
}

/// Beside other decks, pieces need no sheet. A die then has the numbers 1 to 6, and any other deck is one piece that is
/// named after it. These rows are given as the lists of a `combine`.
fn rows_without_sheet(deck: &DeckSettings) -> Option<Json> {
    let kind = deck.piece.kind;
    let name = match kind {
        PieceKind::Card => return None,
        PieceKind::Die => "1..6".to_owned(),
        _ => {
            let id = deck.id.as_deref().unwrap_or(kind.name());
            deck.name.clone().unwrap_or_else(|| names::title(id))
        }
    };
    let at_deck = |value| Json {
        value,
        place: deck.place.clone(),
    };
    let list = Member {
        key: "name".into(),
        key_place: deck.place.clone(),
        value: at_deck(Value::String(name.into())),
    };
    Some(at_deck(Value::Object([list].into())))
}

/// A deck that names no source reads the bare file, or else the spreadsheet in the game's folder.
fn give_usual_source(project: &Project, deck: &mut DeckSettings) {
    let bare_file = project.bare_file.clone();
    let Some(text) = bare_file.or_else(|| usual_sheet(&project.folder.names())) else {
        return;
    };
    let source = if text == PICTURES {
        &mut deck.images
    } else if project.is_decklist {
        &mut deck.decklist
    } else {
        &mut deck.sheet
    };
    *source = Some(Mention {
        text,
        place: deck.place.clone(),
    });
}
