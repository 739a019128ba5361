//! Reads single values of a settings file.

use overhand_json::Json;
use overhand_problem::{Place, Text};

use crate::Result;

/// A name, and where it was typed.
#[derive(Debug, Clone)]
pub struct Mention {
    /// The name, trimmed.
    pub text: String,
    /// Where a problem with it is reported.
    pub place: Place,
}

impl Mention {
    /// Reads a value that must be a text.
    pub fn read(json: &Json) -> Result<Self> {
        Ok(Self {
            text: json.string()?.trim().to_owned(),
            place: json.place.clone(),
        })
    }

    /// Reads an object's member, if it has one with this key.
    pub fn under(json: &Json, key: &str) -> Result<Option<Self>> {
        json.get(key).map(Self::read).transpose()
    }
}

/// The trimmed text of an object's member, if it has one with this key.
pub fn text_under(json: &Json, key: &str) -> Result<Option<String>> {
    Ok(Mention::under(json, key)?.map(|mention| mention.text))
}

/// A member, read as the command line reads the same value. `parse` fails with what it expected.
pub fn parsed<T>(
    json: &Json,
    key: &str,
    parse: impl Fn(&str) -> std::result::Result<T, Text>,
) -> Result<Option<T>> {
    let Some(value) = json.get(key) else {
        return Ok(None);
    };
    let text = match value.number() {
        Ok(number) => number.to_string(),
        Err(_) => value.string().unwrap_or_default().to_owned(),
    };
    match parse(&text) {
        Ok(parsed) => Ok(Some(parsed)),
        Err(expected) => Err(value.expected(expected)),
    }
}

/// The usual code of a language, so that `pt_BR` and `pt-br` are one language, as are `Spanish` and `es`.
pub fn language_code(typed: &str) -> String {
    let code = typed.trim().to_lowercase().replace('_', "-");
    let is_name = code.chars().count() > 3 && !code.contains('-');
    if is_name && let Some(named) = overhand_sheet::language_named(&code, true) {
        return named;
    }
    code
}

/// What an object of texts by language has for `language`, or for the language that it is a dialect of.
pub fn in_language<'a>(texts: &'a Json, language: &str) -> Option<&'a Json> {
    let main_language = language.split('-').next()?;
    for code in [language, main_language] {
        for member in texts.members() {
            if language_code(&member.key) == code {
                return Some(&member.value);
            }
        }
    }
    None
}
