//! `game.json`, with one variant laid over it.

pub mod keys;

use overhand_json::{Json, Value};
use overhand_problem::{Kind, Place, Problem};
use overhand_sheet::{Part, PartChoice};
use overhand_template::language::{Type, unknown_keys};

use crate::Result;
use crate::files::{GAME_FILE, PICTURES, usual_sheet};
use crate::folder::Project;
use crate::format::check_format;
use crate::framing::{Framing, card_size, short_length};
use crate::settings::keys::GAME;

pub struct Settings {
    /// With no variant laid over it.
    pub base: Json,
    pub json: Json,
    pub name: String,
    pub language: String,
    pub variants: Vec<String>,
    pub decks: Vec<DeckSettings>,
}

#[derive(Clone)]
pub struct DeckSettings {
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
pub struct Mention {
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

pub fn text_under(json: &Json, key: &str) -> Result<Option<String>> {
    Ok(Mention::under(json, key)?.map(|mention| mention.text))
}

/// A member, read as the command line reads the same value. `parse` fails with what it expected.
pub fn parsed<T, E: Into<overhand_problem::Text>>(
    json: &Json,
    key: &str,
    parse: impl Fn(&str) -> std::result::Result<T, E>,
) -> Result<Option<T>> {
    let read = |json: &Json| {
        let text = json.number().map_or_else(
            |_| json.string().unwrap_or_default().to_owned(),
            |number| number.to_string(),
        );
        parse(&text).map_err(|expected| json.expected(expected))
    };
    json.get(key).map(read).transpose()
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
pub fn language_code(typed: &str) -> String {
    let code = typed.trim().to_lowercase().replace('_', "-");
    let is_name = code.chars().count() > 3 && !code.contains('-');
    is_name
        .then(|| overhand_sheet::language_named(&code, true))
        .flatten()
        .unwrap_or(code)
}

/// What an object of texts by language has for `language`, or for the language that it is a dialect of.
pub fn in_language<'a>(texts: &'a Json, language: &str) -> Option<&'a Json> {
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
