//! The sandbox: the only filters, functions and tests that an expression can use.

use std::sync::LazyLock;

use minijinja::{AutoEscape, Environment, Error, UndefinedBehavior, Value, filters, tests};
use overhand_paint::{Color, Length};

use super::faults::{refusal, too_large};
use super::operands;
use super::text::{MAX_LIST_ITEMS, MAX_TEXT_BYTES, from_cell, joined, list, number, text, to_text};
use crate::{messages, palette};

type Result<T> = std::result::Result<T, Error>;

/// How many steps one expression may take.
const FUEL: u64 = 20_000;

pub(super) static ENGINE: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut engine = Environment::empty();
    engine.set_fuel(Some(FUEL));
    engine.set_undefined_behavior(UndefinedBehavior::Chainable);
    engine.set_auto_escape_callback(|_| AutoEscape::None);
    engine.set_formatter(|out, _, value| Ok(out.write_str(&text(value)?)?));
    add_text_filters(&mut engine);
    add_list_filters(&mut engine);
    add_number_filters(&mut engine);
    engine.add_filter("__tested", operands::tested_filter);
    engine.add_filter("__calculated", operands::calculated);
    add_functions(&mut engine);
    add_tests(&mut engine);
    engine
});

/// The filters that are suggested in place of an unknown one.
pub(super) const FILTERS: [&str; 23] = [
    "upper", "lower", "title", "trim", "string", "plain", "replace", "pad", "split", "join",
    "length", "first", "last", "reverse", "min", "max", "sum", "default", "number", "int", "abs",
    "round", "roman",
];

/// The names of the functions, which are never taken for columns.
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

/// These take their input through [`text`], and so refuse what is too large to work on.
fn add_text_filters(engine: &mut Environment<'static>) {
    engine.add_filter("upper", |value: Value| {
        text(&value).map(|text| text.to_uppercase())
    });
    engine.add_filter("lower", |value: Value| {
        text(&value).map(|text| text.to_lowercase())
    });
    engine.add_filter("title", |value: Value| {
        text(&value).map(|text| filters::title(text.into()))
    });
    engine.add_filter("trim", |value: Value| {
        text(&value).map(|text| text.trim().to_owned())
    });
    engine.add_filter("string", |value: Value| text(&value));
    engine.add_filter("plain", |value: Value| {
        text(&value).map(|text| escape_markup(&text))
    });
    engine.add_filter("replace", replace);
    engine.add_filter("pad", pad);
    engine.add_filter("split", split);
    engine.add_filter("default", default);
}

/// These take their input through [`list`], and so refuse what is too large to work on.
fn add_list_filters(engine: &mut Environment<'static>) {
    engine.add_filter("join", |value: Value, separator: Option<String>| {
        joined(&value, separator.as_deref().unwrap_or(", "))
    });
    engine.add_filter("length", length);
    engine.add_filter("first", |value: Value| -> Result<Value> {
        Ok(list(&value)?.into_iter().next().unwrap_or_default())
    });
    engine.add_filter("last", |value: Value| -> Result<Value> {
        Ok(list(&value)?.pop().unwrap_or_default())
    });
    engine.add_filter("reverse", |value: Value| -> Result<Value> {
        Ok(list(&value)?.into_iter().rev().collect())
    });
    engine.add_filter("min", |value: Value| -> Result<Value> {
        Ok(list(&value)?.into_iter().min().unwrap_or_default())
    });
    engine.add_filter("max", |value: Value| -> Result<Value> {
        Ok(list(&value)?.into_iter().max().unwrap_or_default())
    });
    engine.add_filter("sum", |value: Value| -> Result<f64> {
        Ok(list(&value)?.iter().map(number).sum())
    });
}

fn add_number_filters(engine: &mut Environment<'static>) {
    engine.add_filter("number", |value: Value| number(&value));
    engine.add_filter("int", |value: Value| number(&value) as i64);
    engine.add_filter("abs", |value: Value| number(&value).abs());
    engine.add_filter("round", round);
    engine.add_filter("roman", roman);
}

fn add_functions(engine: &mut Environment<'static>) {
    engine.add_function("range", range);
    engine.add_function("mm", |value: f64| Length::mm(value).to_px());
    engine.add_function("pt", |value: f64| Length::pt(value).to_px());
    engine.add_function("tone", tone);
    engine.add_function("mix", mix);
    engine.add_function("fade", fade);
    engine.add_function("contrast", contrast);
    engine.add_function("color_for", color_for);
    engine.add_function("plural", plural);
}

fn add_tests(engine: &mut Environment<'static>) {
    engine.add_test("empty", |value: Value| to_text(&value).is_empty());
    engine.add_test("defined", tests::is_defined);
    engine.add_test("number", tests::is_number);
    engine.add_test("odd", tests::is_odd);
    engine.add_test("even", tests::is_even);
    engine.add_test("divisibleby", tests::is_divisibleby);
    engine.add_test("startingwith", tests::is_startingwith);
    engine.add_test("endingwith", tests::is_endingwith);
}

/// Writes each character that could start markup as its numbered entity.
fn escape_markup(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if "*_{[<:&\\".contains(c) {
            escaped += &format!("&#{};", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

fn replace(value: Value, from: Value, to: Value) -> Result<String> {
    let value = text(&value)?;
    let from = text(&from)?;
    let to = text(&to)?;
    if value.matches(&from).count() * to.len() > MAX_TEXT_BYTES {
        return Err(too_large());
    }
    Ok(value.replace(&from, &to))
}

/// Puts zeros before a value until it is `width` characters long.
fn pad(value: Value, width: u8) -> Result<String> {
    let width = usize::from(width);
    Ok(format!("{:0>width$}", text(&value)?))
}

fn split(value: Value, separator: Option<String>) -> Result<Value> {
    let value = text(&value)?;
    let pieces = value
        .split(separator.as_deref().unwrap_or(","))
        .map(str::trim)
        .filter(|piece| !piece.is_empty());
    Ok(pieces.map(from_cell).collect())
}

fn default(value: Value, fallback: Value) -> Value {
    if to_text(&value).is_empty() {
        fallback
    } else {
        value
    }
}

fn length(value: Value) -> usize {
    value
        .len()
        .unwrap_or_else(|| to_text(&value).chars().count())
}

fn round(value: Value, digits: Option<u8>) -> f64 {
    let scale = libm::pow(10.0, digits.unwrap_or(0).min(9).into());
    (number(&value) * scale).round() / scale
}

fn roman(value: Value) -> String {
    const VALUES: [usize; 13] = [1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1];
    const LETTERS: [&str; 13] = [
        "M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I",
    ];
    let mut remainder = number(&value).clamp(0.0, 3999.0) as usize;
    let mut numeral = String::new();
    for (value, letters) in VALUES.into_iter().zip(LETTERS) {
        numeral += &letters.repeat(remainder / value);
        remainder %= value;
    }
    numeral
}

fn range(first: i32, second: Option<i32>) -> Result<Value> {
    let range = match second {
        Some(end) => first..end,
        None => 0..first,
    };
    if range.len() > MAX_LIST_ITEMS {
        return Err(too_large());
    }
    Ok(range.collect())
}

fn plural(count: Value, one: Value, other: Value) -> Value {
    if number(&count) == 1.0 { one } else { other }
}

fn color(value: &Value) -> Result<Color> {
    let text = text(value)?;
    Color::parse(&text).ok_or_else(|| refusal(messages::not_a_color(&text)))
}

fn tone(base: Value, lightness: f64, chroma: f64, turn: Option<f64>) -> Result<String> {
    Ok(palette::tone(color(&base)?, lightness, chroma, turn.unwrap_or(0.0)).to_string())
}

fn mix(first: Value, second: Value, share: f64) -> Result<String> {
    Ok(color(&first)?.mix(color(&second)?, share).to_string())
}

fn fade(base: Value, opacity: f64) -> Result<String> {
    Ok(color(&base)?.faded(opacity).to_string())
}

fn contrast(first: Value, second: Value) -> Result<f64> {
    Ok(color(&first)?.contrast(color(&second)?))
}

fn color_for(word: Value) -> Result<String> {
    Ok(palette::color_for(&text(&word)?).to_string())
}
