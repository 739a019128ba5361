//! How a cell becomes a value, and how a value is read as text, a number, a list or a flag.

use minijinja::value::ValueKind;
use minijinja::{Error, Value};

use super::faults::too_large;
use super::watched::row_name;

pub(super) const MAX_TEXT_BYTES: usize = 200_000;
pub(super) const MAX_LIST_ITEMS: usize = 2000;

/// The value of a cell. It is a number only where that reads back the same, so `007` and `+1` stay text.
pub(super) fn from_cell(text: &str) -> Value {
    if let Ok(whole) = text.parse::<i64>() {
        if whole.to_string() == text {
            return whole.into();
        }
    } else if let Ok(number) = text.parse::<f64>()
        && number.is_finite()
        && decimal(number) == text
    {
        return number.into();
    }
    text.into()
}

/// Writes a number with at most nine decimals, and no zeros at their end.
fn decimal(number: f64) -> String {
    let text = format!("{number:.9}");
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_owned(),
        short => short.to_owned(),
    }
}

/// The first number in a value's text, or 0 if it has none.
pub(super) fn number(value: &Value) -> f64 {
    let text = to_text(value).replace('−', "-");
    let Some(start) = text.find(|c: char| c.is_ascii_digit()) else {
        return 0.0;
    };
    let (before, rest) = text.split_at(start);
    let digits = rest
        .split(|c: char| !c.is_ascii_digit() && c != '.')
        .next()
        .unwrap_or_default();
    let amount: f64 = digits.trim_end_matches('.').parse().unwrap_or(0.0);
    if before.ends_with('-') {
        -amount
    } else {
        amount
    }
}

/// A value's items. It is an error if there are too many.
pub(super) fn list(value: &Value) -> Result<Vec<Value>, Error> {
    let items: Vec<Value> = value.try_iter()?.take(MAX_LIST_ITEMS + 1).collect();
    if items.len() > MAX_LIST_ITEMS {
        return Err(too_large());
    }
    Ok(items)
}

/// Joins a value's items. The empty ones are left out, so that no separator dangles.
pub(super) fn joined(value: &Value, separator: &str) -> Result<String, Error> {
    let mut all = String::new();
    for item in list(value)? {
        let piece = match value.kind() {
            ValueKind::Map => format!("{}: {}", text(&item)?, text(&value.get_item(&item)?)?),
            _ => text(&item)?,
        };
        if !piece.is_empty() && !all.is_empty() {
            all += separator;
        }
        all += &piece;
        if all.len() > MAX_TEXT_BYTES {
            return Err(too_large());
        }
    }
    Ok(all)
}

/// A value as a card shows it. It is an error if that is too long.
pub(super) fn text(value: &Value) -> Result<String, Error> {
    if let Some(name) = row_name(value) {
        return Ok(name.to_owned());
    }
    match value.kind() {
        ValueKind::Undefined | ValueKind::None => Ok(String::new()),
        ValueKind::Bool => Ok(value.is_true().to_string()),
        ValueKind::Number if !value.is_integer() => Ok(decimal(f64::try_from(value.clone())?)),
        ValueKind::Seq | ValueKind::Iterable | ValueKind::Map => joined(value, ", "),
        _ if value
            .as_str()
            .is_some_and(|text| text.len() > MAX_TEXT_BYTES) =>
        {
            Err(too_large())
        }
        _ => Ok(value.to_string()),
    }
}

/// Like [`text`], for a value that is known not to be too long. One that is gives empty text.
pub(crate) fn to_text(value: &Value) -> String {
    text(value).unwrap_or_default()
}

/// Whether a value counts as true. A spreadsheet's FALSE arrives as text, so a few words count as false.
pub(crate) fn is_true(value: &Value) -> bool {
    let means_no = |text: &str| ["false", "no", "-"].contains(&text.to_lowercase().as_str());
    value.is_true() && !value.as_str().is_some_and(means_no)
}
