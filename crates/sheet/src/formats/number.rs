//! Numbers as a spreadsheet shows them.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// This limit and the next are Excel's own, or a little over.
pub(super) const MAX_STYLES: usize = 1 << 16;
const MAX_CODE_BYTES: usize = 1_024;

/// The number formats of an Excel workbook.
#[derive(Default)]
pub(super) struct NumberStyles {
    codes: HashMap<u32, String>,
    /// For each cell style, the id of its format.
    format_ids: Vec<u32>,
    /// `None` stands for General, and for a code that cannot be read.
    parsed: HashMap<u32, Option<NumberFormat>>,
    options: FormatOptions,
}

impl NumberStyles {
    pub fn define_format(&mut self, id: u32, code: String) {
        if self.codes.len() < MAX_STYLES && code.len() <= MAX_CODE_BYTES {
            self.codes.insert(id, code);
        }
    }

    pub fn add_style(&mut self, format_id: u32) {
        if self.format_ids.len() < MAX_STYLES {
            self.format_ids.push(format_id);
        }
    }

    pub fn count_days_from_1904(&mut self) {
        self.options.date_system = DateSystem::Date1904;
    }

    /// Whether cells of this style keep whatever is typed in them as text.
    pub fn is_text(&self, style: usize) -> bool {
        const TEXT_FORMAT: u32 = 49;
        let id = self.format_ids.get(style).copied().unwrap_or(0);
        id == TEXT_FORMAT || self.codes.get(&id).is_some_and(|code| code == "@")
    }

    /// The text that a spreadsheet shows for `number` in a cell of this style.
    pub fn show(&mut self, number: f64, style: usize) -> String {
        let id = self.format_ids.get(style).copied().unwrap_or(0);
        let format = self
            .parsed
            .entry(id)
            .or_insert_with(|| match self.codes.get(&id) {
                Some(code) => parse_format(code),
                None => parse_format(built_in(id)?),
            });
        // The formatter's arithmetic overflows on numbers with more digits than a spreadsheet
        // keeps.
        if let Some(format) = format
            && number.abs() < 1e15
            && let Some(text) = apply_format(format, number, &self.options)
        {
            return text;
        }
        general(number)
    }
}

/// Gives `None` for General, and for a code that the formatter refuses or panics on.
fn parse_format(code: &str) -> Option<NumberFormat> {
    if code.eq_ignore_ascii_case("general") || matches!(code, "" | "@") {
        return None;
    }
    // An empty section hides its numbers, but the formatter would take it for General.
    let sections: Vec<&str> = code
        .split(';')
        .map(|section| if section.is_empty() { "\"\"" } else { section })
        .collect();
    let code = sections.join(";");
    catch_unwind(|| NumberFormat::parse(&code).ok()).ok()?
}

/// Gives `None` if the formatter fails or panics.
fn apply_format(format: &NumberFormat, number: f64, options: &FormatOptions) -> Option<String> {
    let attempt = AssertUnwindSafe(|| format.try_format(number, options));
    let Ok(Ok(padded)) = catch_unwind(attempt) else {
        return None;
    };
    // Padding aligns a column of figures, and means nothing on a card.
    let words: Vec<&str> = padded.split(' ').filter(|word| !word.is_empty()).collect();
    Some(words.join(" "))
}

/// The formats that a file names without spelling them out.
fn built_in(id: u32) -> Option<&'static str> {
    match id {
        // These follow the reader's region, which is not in the file, so the order that all can
        // read is used.
        14 | 27..=31 | 34..=36 | 50..=58 => Some("yyyy-mm-dd"),
        22 => Some("yyyy-mm-dd hh:mm"),
        5 | 6 => Some("$#,##0;($#,##0)"),
        7 | 8 => Some("$#,##0.00;($#,##0.00)"),
        _ => ssfmt::format_code_from_id(id),
    }
}

/// The General format: whole numbers in full, others to the ten digits that hide binary rounding.
pub(super) fn general(number: f64) -> String {
    if number.fract() == 0.0 && number.abs() < 1e18 {
        return (number as i64).to_string();
    }
    let rounded: f64 = format!("{number:.9e}").parse().unwrap_or(number);
    if (1e-9..1e18).contains(&rounded.abs()) {
        rounded.to_string()
    } else {
        format!("{rounded:E}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(number: f64, code: &str) -> String {
        let mut styles = NumberStyles::default();
        styles.define_format(164, code.to_owned());
        styles.add_style(164);
        styles.show(number, 0)
    }

    #[test]
    fn numbers_follow_their_format() {
        for (number, code, expected) in [
            (3.0, "General", "3"),
            (-0.0, "General", "0"),
            (0.1 + 0.2, "General", "0.3"),
            (1.0 / 3.0, "General", "0.3333333333"),
            (7.0, "@", "7"),
            (0.5, "0%", "50%"),
            (7.0, "000", "007"),
            (2.0, "+0;-0", "+2"),
            (-2.0, "+0;-0", "-2"),
            (0.0, "+0;-0;", ""),
            (0.0, "0;-0;;@", ""),
            (2.5, "0.00", "2.50"),
            (2.5, "0", "3"),
            (0.5, "# ?/?", "1/2"),
            (3.0, "0\" gold\"", "3 gold"),
            (3.0, "General\" ft\"", "3 ft"),
            (1234.5, "\"$\"#,##0.00", "$1,234.50"),
            (4.0, "#,##0.00\\ [$€-407]", "4.00 €"),
            (
                4.0,
                "_(\"$\"* #,##0_);_(\"$\"* \\(#,##0\\);_(\"$\"* \"-\"_);_(@_)",
                "$4",
            ),
            (46031.0, "dd/mm/yyyy", "09/01/2026"),
            (46024.0, "m/d", "1/2"),
            (1e300, "0.00", "1E300"),
        ] {
            assert_eq!(shown(number, code), expected, "{code}");
        }
    }
}
