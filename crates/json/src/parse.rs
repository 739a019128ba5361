//! Reads JSON text into values that know their line and column.

use std::collections::HashMap;
use std::sync::Arc;

use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, ast};
use overhand_problem::{Kind, Place, Problem, Text};

use crate::{Json, Member, Value, messages};

/// Code that walks a document recurses, so its depth is bounded here.
pub const MAX_DEPTH: usize = 64;

/// Reads the file called `file`.
pub fn parse(file: &str, bytes: &[u8]) -> Result<Json, Problem> {
    let place = Place::file(file);
    let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    let text = std::str::from_utf8(bytes).map_err(|error| {
        let valid = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
        Problem::error(Kind::BadJson, messages::not_utf8())
            .hint(messages::save_as_utf8())
            .at(Cursor::new(&valid, place.clone()).move_to(valid.len()))
    })?;
    let mut cursor = Cursor::new(text, place.clone());
    let options = ParseOptions {
        allow_missing_commas: false,
        ..ParseOptions::default()
    };
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options).map_err(
        |error| {
            let reason = Text::verbatim(error.kind().to_string().to_lowercase());
            Problem::error(Kind::BadJson, messages::not_json(reason))
                .hint(messages::look_for_missing_mark())
                .at(cursor.move_to(error.range().start))
        },
    )?;
    match parsed.value {
        Some(value) => convert(value, &mut cursor, 0),
        None => Err(Problem::error(Kind::BadJson, messages::empty_json_file())
            .hint(messages::smallest_json_file())
            .at(place)),
    }
}

fn convert(node: ast::Value<'_>, cursor: &mut Cursor<'_>, depth: usize) -> Result<Json, Problem> {
    let place = cursor.move_to(node.start());
    if depth > MAX_DEPTH {
        return Err(Problem::error(Kind::TooLarge, messages::nested_too_deep(MAX_DEPTH)).at(place));
    }
    let value = match node {
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::BooleanLit(flag) => Value::Bool(flag.value),
        ast::Value::StringLit(text) => Value::String(text.value.into()),
        ast::Value::NumberLit(number) => match number.value.parse::<f64>() {
            Ok(number) if number.is_finite() => Value::Number(number),
            _ => Value::String(number.value.into()),
        },
        ast::Value::Array(array) => {
            let items = array
                .elements
                .into_iter()
                .map(|item| convert(item, cursor, depth + 1));
            Value::Array(items.collect::<Result<_, _>>()?)
        }
        ast::Value::Object(object) => Value::Object(convert_members(object, cursor, depth)?.into()),
    };
    Ok(Json { value, place })
}

/// A key that is written twice keeps its first position and its last value.
fn convert_members(
    object: ast::Object<'_>,
    cursor: &mut Cursor<'_>,
    depth: usize,
) -> Result<Vec<Member>, Problem> {
    let mut members: Vec<Member> = Vec::new();
    let mut index_of: HashMap<Arc<str>, usize> = HashMap::new();
    for property in object.properties {
        let key_place = cursor.move_to(property.name.start());
        let key: Arc<str> = property.name.as_str().into();
        let member = Member {
            key: key.clone(),
            key_place,
            value: convert(property.value, cursor, depth + 1)?,
        };
        let index = *index_of.entry(key).or_insert(members.len());
        match members.get_mut(index) {
            Some(earlier) => *earlier = member,
            None => members.push(member),
        }
    }
    Ok(members)
}

/// Turns rising byte offsets into lines and columns in one pass.
struct Cursor<'a> {
    rest: std::iter::Peekable<std::str::CharIndices<'a>>,
    file: Place,
    line: u32,
    column: u32,
}

impl<'a> Cursor<'a> {
    fn new(text: &'a str, file: Place) -> Self {
        Self {
            rest: text.char_indices().peekable(),
            file,
            line: 1,
            column: 1,
        }
    }

    fn move_to(&mut self, offset: usize) -> Place {
        while let Some((_, passed)) = self.rest.next_if(|&(at, _)| at < offset) {
            if passed == '\n' {
                self.line += 1;
                self.column = 1;
            } else {
                self.column += 1;
            }
        }
        self.file.text(self.line, self.column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_trailing_commas_are_read_and_values_know_their_place() {
        let json = parse("a.json", "\u{feff}{ // é\n \"é\": [1, 2,], }".as_bytes()).unwrap();
        let second = &json.get("é").unwrap().array().unwrap()[1];
        assert_eq!(second.number(), Ok(2.0));
        assert_eq!(second.place.to_string(), "a.json:2:11");
    }

    #[test]
    fn a_missing_comma_is_pointed_at() {
        let problem = parse("a.json", b"{\n\"a\": 1\n\"b\": 2}").unwrap_err();
        assert_eq!(problem.kind, Kind::BadJson);
        assert!(problem.to_string().starts_with("a.json:2:7"), "{problem}");
    }

    #[test]
    fn deep_nesting_is_refused() {
        let nested = |depth| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
        assert_eq!(
            parse("a.json", nested(100).as_bytes()).unwrap_err().kind,
            Kind::TooLarge
        );
        assert!(parse("a.json", nested(1_000_000).as_bytes()).is_err());
    }

    #[test]
    fn an_overlay_merges_objects_and_replaces_the_rest() {
        let read = |text: &str| parse("a.json", text.as_bytes()).unwrap();
        let merged = read(r#"{"a": {"x": 1, "y": [1, 2]}, "b": 1}"#)
            .overlaid(&read(r#"{"a": {"y": [3]}, "b": null}"#));
        let a = merged.get("a").unwrap();
        assert_eq!(a.get("x").unwrap().number(), Ok(1.0));
        assert_eq!(a.get("y").unwrap().array().unwrap().len(), 1);
        assert_eq!(merged.get("b"), None);
    }
}
