//! Writes numbers and sentences in one language.

use overhand_problem::{Language, Text};
use overhand_simulator::{Difference, Estimate};

use super::luck::is_real;
use super::view::Shift;
use crate::messages::lab as words;

/// How a figure is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Percent,
    /// Points of win rate, with their sign.
    Points,
    /// Anything else, with as many decimals as its margin bears out.
    Plain,
}

/// Puts figures into one language.
#[derive(Clone, Copy)]
pub(super) struct Writer(pub Language);

impl Writer {
    pub fn say(self, text: Text) -> String {
        text.in_language(self.0)
    }

    /// One of the simulator's messages, which come in both languages, as a sentence of its own.
    pub fn sentence(self, english: &str, spanish: &str) -> String {
        let text = match self.0 {
            Language::English => english,
            Language::Spanish => spanish,
        };
        format!("{}.", capitalised(text.trim_end_matches('.')))
    }

    /// A number with its thousands set off. One that rounds to zero has no sign.
    pub fn number(self, number: f64, decimals: usize) -> String {
        let (thousands_mark, decimal_mark) = match self.0 {
            Language::English => (',', '.'),
            Language::Spanish => ('\u{a0}', ','),
        };
        let digits = format!("{:.decimals$}", number.abs());
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
        let mut text = String::new();
        if number < 0.0 && digits.contains(|digit| !"0.".contains(digit)) {
            text.push('−');
        }
        for (position, digit) in whole.chars().enumerate() {
            if position > 0 && (whole.len() - position).is_multiple_of(3) {
                text.push(thousands_mark);
            }
            text.push(digit);
        }
        if !fraction.is_empty() {
            text.push(decimal_mark);
            text += fraction;
        }
        text
    }

    pub fn count(self, count: u64) -> String {
        self.number(count as f64, 0)
    }

    /// Such as `1 game` or `2,000 games`.
    pub fn games(self, count: u32) -> String {
        match count {
            1 => self.say(words::one_game()),
            _ => self.say(words::games(&self.count(count.into()))),
        }
    }

    pub fn value(self, figure: Estimate, unit: Unit) -> String {
        let number = self.number(figure.value, decimals_of(figure, unit));
        match unit {
            Unit::Percent => self.say(words::percent(&number)),
            Unit::Points if figure.value >= 0.05 => format!("+{number}"),
            _ => number,
        }
    }

    pub fn margin(self, figure: Estimate, unit: Unit) -> String {
        format!(
            "± {}",
            self.number(figure.margin, decimals_of(figure, unit))
        )
    }

    /// How `figure` differs from the other run's, when it is one of `among` that are compared.
    pub fn shift(
        self,
        difference: &Difference,
        figure: Estimate,
        unit: Unit,
        among: usize,
    ) -> Shift {
        let before = Estimate {
            value: difference.other,
            ..figure
        };
        let change = Estimate {
            value: difference.difference,
            margin: difference.margin,
        };
        let before_text = self.value(before, unit);
        Shift {
            before: before.value,
            text: self.say(words::was(&before_text)),
            // A difference that is too small to show in the figures would only puzzle.
            is_real: is_real(change, among) && before_text != self.value(figure, unit),
            before_text,
        }
    }
}

/// Such as `Red`, for the seat `red`.
pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

fn decimals_of(figure: Estimate, unit: Unit) -> usize {
    if unit != Unit::Plain {
        return 1;
    }
    match figure.margin {
        0.0 if figure.value.fract() == 0.0 => 0,
        0.0 => 2,
        margin if margin >= 5.0 => 0,
        margin if margin >= 0.1 => 1,
        margin if margin >= 0.01 => 2,
        _ => 3,
    }
}
