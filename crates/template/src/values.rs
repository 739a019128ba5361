//! Reads a property's JSON, its expressions already worked out, as the type that it should be.

use overhand_json::{Json, Value};
use overhand_paint::Length;
use overhand_paint::kurbo::{Insets, Vec2};
use overhand_problem::Problem;

use crate::messages;

pub(crate) type Result<T> = std::result::Result<T, Problem>;

/// The greatest length in pixels, which is a little over three metres.
const MAX_LENGTH: f64 = 40_000.0;
const MAX_NUMBER: f64 = 1e9;

/// Reads the property `key` with `read`, if it is there.
pub(crate) fn optional<'a, T>(
    json: &'a Json,
    key: &str,
    read: impl FnOnce(&'a Json) -> Result<T>,
) -> Result<Option<T>> {
    json.get(key).map(read).transpose()
}

/// Reads a number, which may be written as text or as a percentage.
pub(crate) fn number(json: &Json) -> Result<f64> {
    let number = match &json.value {
        Value::Number(number) => Some(*number),
        Value::String(text) => parse_number(text.trim()),
        _ => None,
    };
    match number {
        Some(number) if number.abs() <= MAX_NUMBER => Ok(number),
        _ => Err(json.expected(messages::a_number())),
    }
}

fn parse_number(text: &str) -> Option<f64> {
    match text.strip_suffix('%') {
        Some(percent) => Some(percent.trim().parse::<f64>().ok()? / 100.0),
        None => text.parse().ok(),
    }
}

/// Makes a reader of numbers from `low` to `high`.
pub(crate) fn between(low: f64, high: f64) -> impl Fn(&Json) -> Result<f64> {
    move |json| match number(json) {
        Ok(number) if (low..=high).contains(&number) => Ok(number),
        _ => Err(json.expected(messages::a_number_between(low, high))),
    }
}

/// Reads true or false, which a cell gives as a number or as text.
pub(crate) fn flag(json: &Json) -> Result<bool> {
    match &json.value {
        Value::Number(number) => Ok(*number != 0.0),
        Value::String(text) if text.eq_ignore_ascii_case("true") => Ok(true),
        Value::String(text) if text.eq_ignore_ascii_case("false") => Ok(false),
        _ => json.boolean(),
    }
}

/// Reads text. A number counts as its digits.
pub(crate) fn text(json: &Json) -> Result<String> {
    match &json.value {
        Value::Number(number) => Ok(number.to_string()),
        _ => json.string().map(str::to_owned),
    }
}

/// A list's items, or a single value as a list of one.
pub(crate) fn one_or_more(json: &Json) -> impl Iterator<Item = &Json> {
    json.array()
        .unwrap_or(std::slice::from_ref(json))
        .iter()
        .filter(|item| item.value != Value::Null)
}

/// Reads one text or a list of them.
pub(crate) fn texts(json: &Json) -> Result<Vec<String>> {
    one_or_more(json).map(text).collect()
}

/// Reads a length, and gives it in pixels.
pub(crate) fn length(json: &Json) -> Result<f64> {
    let pixels = match &json.value {
        Value::Number(number) => Some(*number),
        Value::String(text) => Length::parse(text).map(Length::to_px),
        _ => None,
    };
    match pixels {
        Some(pixels) if pixels.abs() <= MAX_LENGTH => Ok(pixels),
        _ => Err(json.expected(messages::a_length())),
    }
}

/// Reads a length that may not be negative.
pub(crate) fn extent(json: &Json) -> Result<f64> {
    let pixels = length(json)?;
    if pixels < 0.0 {
        return Err(json.expected(messages::a_length_of_zero_or_more()));
    }
    Ok(pixels)
}

/// Reads `[x, y]`.
pub(crate) fn pair(json: &Json, read: impl Fn(&Json) -> Result<f64>) -> Result<Vec2> {
    match json.array() {
        Ok([x, y]) => Ok(Vec2::new(read(x)?, read(y)?)),
        _ => Err(json.expected(messages::a_pair())),
    }
}

/// Reads one value for all sides, `[vertical, horizontal]` or `[top, right, bottom, left]`, and gives the last form.
pub(crate) fn sides<T: Clone>(json: &Json, read: impl Fn(&Json) -> Result<T>) -> Result<[T; 4]> {
    let [top, right, bottom, left] = match json.array() {
        Err(_) => [json; 4],
        Ok([vertical, horizontal]) => [vertical, horizontal, vertical, horizontal],
        Ok([top, right, bottom, left]) => [top, right, bottom, left],
        Ok(_) => return Err(json.expected(messages::values_for_sides())),
    };
    Ok([read(top)?, read(right)?, read(bottom)?, read(left)?])
}

/// Reads a length for each side.
pub(crate) fn insets(json: &Json) -> Result<Insets> {
    sides(json, length).map(|[top, right, bottom, left]| Insets::new(left, top, right, bottom))
}

/// Makes a reader of one of a few words. Hyphens count as underscores.
pub(crate) fn word<'a, T: Copy>(choices: &'a [(&'a str, T)]) -> impl Fn(&Json) -> Result<T> + 'a {
    move |json| {
        let typed = json
            .string()
            .unwrap_or_default()
            .trim()
            .to_lowercase()
            .replace('-', "_");
        if let Some((_, value)) = choices.iter().find(|(name, _)| *name == typed) {
            return Ok(*value);
        }
        let names = choices.iter().map(|(name, _)| *name);
        Err(json.expected(messages::a_known_word()).among(&typed, names))
    }
}
