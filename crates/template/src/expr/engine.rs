//! The sandbox: the functions and filters that exist, and how values become text.

use std::sync::LazyLock;

use minijinja::value::ValueKind;
use minijinja::{
    AutoEscape, Environment, Error, ErrorKind, UndefinedBehavior, Value, filters, tests,
};
use overhand_paint::{Color, Length};

use crate::palette;

/// Steps for one expression.
const FUEL: u64 = 20_000;
pub(super) const LONGEST_TEXT: usize = 200_000;
pub(super) const LONGEST_LIST: usize = 2000;

pub(super) static ENGINE: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut engine = Environment::empty();
    engine.set_fuel(Some(FUEL));
    engine.set_undefined_behavior(UndefinedBehavior::Chainable);
    engine.set_auto_escape_callback(|_| AutoEscape::None);
    engine.set_formatter(|out, _, value| Ok(out.write_str(&text(value)?)?));
    add_filters(&mut engine);
    engine.add_filter("__tested", super::testing::tested_filter);
    engine.add_filter("__calculated", super::testing::calculated);
    add_functions(&mut engine);

    engine.add_test("empty", |value: Value| to_text(&value).is_empty());
    engine.add_test("defined", tests::is_defined);
    engine.add_test("number", tests::is_number);
    engine.add_test("odd", tests::is_odd);
    engine.add_test("even", tests::is_even);
    engine.add_test("divisibleby", tests::is_divisibleby);
    engine.add_test("startingwith", tests::is_startingwith);
    engine.add_test("endingwith", tests::is_endingwith);
    engine
});

pub(super) const FILTERS: &str = "upper lower title trim string plain replace pad split join length first last reverse min max sum default number int abs round roman";

/// Each takes its input through [`text`] or [`list`], and so refuses what is too large to work on.
fn add_filters(engine: &mut Environment<'static>) {
    engine.add_filter("upper", |value: Value| {
        Ok::<_, Error>(text(&value)?.to_uppercase())
    });
    engine.add_filter("lower", |value: Value| {
        Ok::<_, Error>(text(&value)?.to_lowercase())
    });
    engine.add_filter("title", |value: Value| {
        Ok::<_, Error>(filters::title(text(&value)?.into()))
    });
    engine.add_filter("trim", |value: Value| {
        Ok::<_, Error>(text(&value)?.trim().to_owned())
    });
    engine.add_filter("string", |value: Value| text(&value));
    engine.add_filter("plain", |value: Value| {
        Ok::<_, Error>(without_markup(&text(&value)?))
    });
    engine.add_filter("replace", |value: Value, from: Value, to: Value| {
        let (value, from, to) = (text(&value)?, text(&from)?, text(&to)?);
        if value.matches(&from).count() * to.len() > LONGEST_TEXT {
            Err(too_large())
        } else {
            Ok(value.replace(&from, &to))
        }
    });
    engine.add_filter("pad", |value: Value, width: u8| {
        Ok::<_, Error>(format!("{:0>1$}", text(&value)?, width.into()))
    });
    engine.add_filter("split", |value: Value, separator: Option<String>| {
        let value = text(&value)?;
        let pieces = value
            .split(separator.as_deref().unwrap_or(","))
            .map(str::trim)
            .filter(|piece| !piece.is_empty());
        Ok::<_, Error>(pieces.map(from_cell).collect::<Value>())
    });
    engine.add_filter("join", |value: Value, separator: Option<String>| {
        joined(&value, separator.as_deref().unwrap_or(", "))
    });
    engine.add_filter("length", |value: Value| {
        value
            .len()
            .unwrap_or_else(|| to_text(&value).chars().count())
    });
    engine.add_filter("first", |value: Value| {
        Ok::<_, Error>(list(&value)?.into_iter().next().unwrap_or_default())
    });
    engine.add_filter("last", |value: Value| {
        Ok::<_, Error>(list(&value)?.pop().unwrap_or_default())
    });
    engine.add_filter("reverse", |value: Value| {
        Ok::<_, Error>(list(&value)?.into_iter().rev().collect::<Value>())
    });
    engine.add_filter("min", |value: Value| {
        Ok::<_, Error>(list(&value)?.into_iter().min().unwrap_or_default())
    });
    engine.add_filter("max", |value: Value| {
        Ok::<_, Error>(list(&value)?.into_iter().max().unwrap_or_default())
    });
    engine.add_filter("sum", |value: Value| {
        Ok::<_, Error>(list(&value)?.iter().map(number).sum::<f64>())
    });
    engine.add_filter("default", |value: Value, other: Value| {
        if to_text(&value).is_empty() {
            other
        } else {
            value
        }
    });
    engine.add_filter("number", |value: Value| number(&value));
    engine.add_filter("int", |value: Value| number(&value) as i64);
    engine.add_filter("abs", |value: Value| number(&value).abs());
    engine.add_filter("round", |value: Value, digits: Option<u8>| {
        let scale = libm::pow(10.0, digits.unwrap_or(0).min(9).into());
        (number(&value) * scale).round() / scale
    });
    engine.add_filter("roman", |value: Value| {
        roman(number(&value).clamp(0.0, 3999.0) as usize)
    });
}

pub(super) const FUNCTIONS: [&str; 9] = [
    "range",
    "mm",
    "pt",
    "tone",
    "mix",
    "fade",
    "color_for",
    "contrast",
    "plural",
];

fn add_functions(engine: &mut Environment<'static>) {
    engine.add_function("range", |first: i32, second: Option<i32>| {
        let range = second.map_or(0..first, |end| first..end);
        if range.len() > LONGEST_LIST {
            Err(too_large())
        } else {
            Ok(range.collect::<Value>())
        }
    });
    engine.add_function("mm", |value: f64| Length::mm(value).to_px());
    engine.add_function("pt", |value: f64| Length::pt(value).to_px());
    engine.add_function(
        "tone",
        |base: Value, lightness: f64, chroma: f64, turn: Option<f64>| {
            Ok::<_, Error>(
                palette::tone(color(&base)?, lightness, chroma, turn.unwrap_or(0.0)).to_string(),
            )
        },
    );
    engine.add_function("mix", |a: Value, b: Value, share: f64| {
        Ok::<_, Error>(color(&a)?.mix(color(&b)?, share).to_string())
    });
    engine.add_function("fade", |base: Value, opacity: f64| {
        Ok::<_, Error>(color(&base)?.faded(opacity).to_string())
    });
    engine.add_function("contrast", |a: Value, b: Value| {
        Ok::<_, Error>(color(&a)?.contrast(color(&b)?))
    });
    engine.add_function("color_for", |word: Value| {
        Ok::<_, Error>(palette::color_for(&text(&word)?).to_string())
    });
    engine.add_function(
        "plural",
        |count: Value, one: Value, other: Value| if number(&count) == 1.0 { one } else { other },
    );
}

fn too_large() -> Error {
    Error::new(ErrorKind::InvalidOperation, "its result is too large")
}

fn color(value: &Value) -> Result<Color, Error> {
    let text = text(value)?;
    Color::parse(&text).ok_or_else(|| {
        Error::new(
            ErrorKind::InvalidOperation,
            format!("`{text}` is not a colour"),
        )
    })
}

/// A cell is a number where it reads back the same, so `007` and `+1` stay text.
pub(super) fn from_cell(text: &str) -> Value {
    match (text.parse::<i64>(), text.parse::<f64>()) {
        (Ok(whole), _) if whole.to_string() == text => whole.into(),
        (Err(_), Ok(number)) if number.is_finite() && decimal(number) == text => number.into(),
        _ => text.into(),
    }
}

fn decimal(number: f64) -> String {
    let text = format!("{number:.9}");
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_owned(),
        short => short.to_owned(),
    }
}

/// The first number in a value, else 0.
fn number(value: &Value) -> f64 {
    let text = to_text(value).replace('−', "-");
    let Some(first) = text.find(|c: char| c.is_ascii_digit()) else {
        return 0.0;
    };
    let digits = text[first..]
        .split(|c: char| !c.is_ascii_digit() && c != '.')
        .next()
        .unwrap_or_default();
    digits.trim_end_matches('.').parse().unwrap_or(0.0)
        * if text[..first].ends_with('-') {
            -1.0
        } else {
            1.0
        }
}

pub(super) fn list(value: &Value) -> Result<Vec<Value>, Error> {
    let items: Vec<Value> = value.try_iter()?.take(LONGEST_LIST + 1).collect();
    if items.len() > LONGEST_LIST {
        Err(too_large())
    } else {
        Ok(items)
    }
}

/// Leaves out the empty items, so that no separator dangles.
fn joined(value: &Value, separator: &str) -> Result<String, Error> {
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
        if all.len() > LONGEST_TEXT {
            return Err(too_large());
        }
    }
    Ok(all)
}

pub(super) fn text(value: &Value) -> Result<String, Error> {
    if let Some(name) = super::scope::row_name(value) {
        return Ok(name.to_owned());
    }
    match value.kind() {
        ValueKind::Undefined | ValueKind::None => Ok(String::new()),
        ValueKind::Bool => Ok(value.is_true().to_string()),
        ValueKind::Number if !value.is_integer() => Ok(decimal(f64::try_from(value.clone())?)),
        ValueKind::Seq | ValueKind::Iterable | ValueKind::Map => joined(value, ", "),
        _ if value.as_str().is_some_and(|text| text.len() > LONGEST_TEXT) => Err(too_large()),
        _ => Ok(value.to_string()),
    }
}

/// For a value that is known not to be too large.
pub(crate) fn to_text(value: &Value) -> String {
    text(value).unwrap_or_default()
}

/// A spreadsheet's FALSE arrives as text.
pub(crate) fn is_true(value: &Value) -> bool {
    value.is_true()
        && !value
            .as_str()
            .is_some_and(|text| ["false", "no", "-"].contains(&text.to_lowercase().as_str()))
}

fn without_markup(text: &str) -> String {
    let escaped = |c: char| {
        if "*_{[<:&\\".contains(c) {
            format!("&#{};", u32::from(c))
        } else {
            c.to_string()
        }
    };
    text.chars().map(escaped).collect()
}

fn roman(mut number: usize) -> String {
    let values = [1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1];
    let letters = [
        "M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I",
    ];
    let mut numeral = String::new();
    for (value, letters) in values.into_iter().zip(letters) {
        numeral += &letters.repeat(number / value);
        number %= value;
    }
    numeral
}
