//! Writes what has been typed into one cell, as a number or as text with its old emphasis.

use crate::detail::Style;
use crate::formats::editing::numbers::{Figure, decimal_number, plain_number};
use crate::formats::editing::retyping::{OldRun, has_styles_to_keep, retyped};
use crate::formats::editing::xml::{Child, Element, text_of_raw};
use crate::formats::ods::{ASIDES, Styles};
use crate::formats::stale;
use crate::limits::MAX_CELL_CHARS;

const VALUES: [&str; 7] = [
    "value-type",
    "value",
    "string-value",
    "boolean-value",
    "date-value",
    "time-value",
    "currency",
];

fn is_paragraph(element: &Element) -> bool {
    ["p", "h"].contains(&element.name())
}

/// Whether a cell's child is a paragraph with styles or links inside it.
pub(super) fn is_styled_paragraph(child: &Child) -> bool {
    matches!(child, Child::Element(element) if is_paragraph(element) && element.elements().next().is_some())
}

/// Takes a cell's value and its text away. Its comment and its drawings stay.
fn remove_value(cell: &mut Element) {
    cell.remove(&VALUES);
    cell.children
        .retain(|child| matches!(child, Child::Element(element) if !is_paragraph(element)));
}

/// The same, with its formula.
pub(super) fn clear(cell: &mut Element) {
    remove_value(cell);
    cell.remove(&[
        "formula",
        "number-matrix-rows-spanned",
        "number-matrix-columns-spanned",
    ]);
}

/// Takes a cell's result out, and leaves the mark that says what it showed.
pub(super) fn mark_stale(cell: &mut Element, shown: &str) {
    remove_value(cell);
    cell.children.push(Child::Raw(stale::mark(shown)));
}

/// A cell's text in parts, each with the spans and links that it lies in, from the outermost.
#[derive(Default)]
struct OldText {
    runs: Vec<OldRun>,
    wrappers: Vec<Vec<Element>>,
}

impl OldText {
    fn of(cell: &Element, style: Style, styles: &Styles) -> Self {
        let mut old = Self::default();
        for paragraph in cell.elements().filter(|element| is_paragraph(element)) {
            if !old.runs.is_empty() {
                old.add("\n".to_owned(), Style::default(), &[]);
            }
            old.gather(paragraph, style, &[], styles);
        }
        old
    }

    fn add(&mut self, text: String, style: Style, wrappers: &[Element]) {
        self.runs.push(OldRun { text, style });
        self.wrappers.push(wrappers.to_vec());
    }

    fn gather(&mut self, parent: &Element, style: Style, wrappers: &[Element], styles: &Styles) {
        for child in &parent.children {
            let element = match child {
                Child::Element(element) => element,
                Child::Raw(raw) => {
                    self.add(text_of_raw(raw), style, wrappers);
                    continue;
                }
            };
            let spaces = (element.number("c").unwrap_or(1) as usize).min(MAX_CELL_CHARS);
            match element.name() {
                "s" | "tab" => self.add(" ".repeat(spaces), style, wrappers),
                "line-break" => self.add("\n".to_owned(), style, wrappers),
                name if ASIDES.contains(&name) => {}
                name => {
                    let mut inner = wrappers.to_vec();
                    if ["span", "a"].contains(&name) {
                        let mut wrapper = element.clone();
                        wrapper.children.clear();
                        inner.push(wrapper);
                    }
                    let own = styles.inside(&element.get("style-name").unwrap_or_default(), style);
                    self.gather(element, own, &inner, styles);
                }
            }
        }
    }

    fn whole(&self) -> String {
        self.runs.iter().map(|run| run.text.as_str()).collect()
    }
}

/// Writes a text into a cell. `column_style` is the style that it has unless it names one.
pub(super) fn write(
    cell: &mut Element,
    text: &str,
    column_style: Option<&String>,
    styles: &Styles,
) {
    let style_name = cell
        .get("style-name")
        .or(column_style.cloned())
        .unwrap_or_default();
    let style = styles.look(&style_name).style;
    let old = OldText::of(cell, style, styles);
    let before = cell.clone();
    clear(cell);
    if text.is_empty() {
        return;
    }
    let is_number = write_value(cell, text, &before, &old.whole());
    let mut paragraphs = vec![Element::new("text:p")];
    if has_styles_to_keep(&old.runs) && !is_number {
        for run in retyped(&old.runs, text) {
            add_text(&mut paragraphs, &run.text, &old.wrappers[run.like]);
        }
    } else {
        if style.struck {
            cell.set("table:style-name", "Default");
        }
        add_text(&mut paragraphs, text, &[]);
    }
    cell.children
        .extend(paragraphs.into_iter().map(Child::Element));
}

/// Sets a cell's type and its value. Returns whether it is anything but text.
fn write_value(cell: &mut Element, text: &str, before: &Element, shown_before: &str) -> bool {
    let kind = before.get("value-type").unwrap_or_default();
    let old_value = before
        .get("value")
        .and_then(|value| value.parse::<f64>().ok());
    // A number that is written as the old one was, as `$5` after `$4`, is of the same kind.
    for point in ['.', ','] {
        if let Some(old) = Figure::read(shown_before, point)
            && let Some(new) = Figure::read(text, point)
            && old_value.is_some_and(|value| (value - old.value).abs() < 0.51)
            && (point == '.' || shown_before.contains(','))
            && plain_number(shown_before).is_none()
            && old.before == new.before
            && old.after == new.after
        {
            cell.set("office:value-type", &kind);
            cell.set("office:value", new.value);
            if let Some(currency) = before.get("currency") {
                cell.set("office:currency", currency);
            }
            return true;
        }
    }
    let number = if old_value.is_some() {
        decimal_number(text)
    } else {
        plain_number(text)
    };
    if let Some(number) = number {
        // The cell's format would show another number.
        if ["percentage", "date", "time", "boolean"].contains(&kind.as_str()) {
            cell.set("table:style-name", "Default");
        }
        cell.set("office:value-type", "float");
        cell.set("office:value", number);
    } else if kind == "boolean" && ["TRUE", "FALSE"].contains(&text) {
        cell.set("office:value-type", "boolean");
        cell.set("office:boolean-value", text.to_lowercase());
    } else {
        cell.set("office:value-type", "string");
        return false;
    }
    true
}

/// Adds text inside copies of the wrappers to the last paragraph. Each further line is a new one.
fn add_text(paragraphs: &mut Vec<Element>, text: &str, wrappers: &[Element]) {
    for (number, line) in text.split('\n').enumerate() {
        if number > 0 {
            paragraphs.push(Element::new("text:p"));
        }
        if line.is_empty() {
            continue;
        }
        let mut content = Vec::new();
        // Only a single space after a word may be written as it is.
        for piece in line.split_inclusive(' ') {
            if piece == " " {
                content.push(Child::Element(Element::new("text:s")));
            } else {
                content.push(Child::text(piece));
            }
        }
        for wrapper in wrappers.iter().rev() {
            let mut wrapper = wrapper.clone();
            wrapper.children = content;
            content = vec![Child::Element(wrapper)];
        }
        if let Some(paragraph) = paragraphs.last_mut() {
            paragraph.children.extend(content);
        }
    }
}
