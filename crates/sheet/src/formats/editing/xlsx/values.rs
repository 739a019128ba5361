//! Writes what has been typed into one cell, as a number or as text with its old emphasis.

use std::collections::BTreeMap;

use crate::detail::Style;
use crate::formats::colors;
use crate::formats::editing::Result;
use crate::formats::editing::numbers::{Figure, decimal_number, plain_number};
use crate::formats::editing::package::Package;
use crate::formats::editing::retyping::{OldRun, has_styles_to_keep, retyped};
use crate::formats::editing::xml::Element;
use crate::formats::xlsx::{Globals, Outline, unescape_controls};

/// What writing a cell needs to know of the workbook.
pub(super) struct Writer {
    globals: Globals,
    /// The texts that cells share. They are only read: a typed text is stored in its own cell.
    strings: Vec<Element>,
    styles_path: String,
    styles: Element,
    /// The styles that have been added, by the style and the attribute that each is made from.
    derived: BTreeMap<(u32, &'static str), u32>,
}

/// Empties a cell of all but its place and its style.
pub(super) fn clear(cell: &mut Element) {
    cell.remove(&["t", "vm", "cm"]);
    cell.children.clear();
}

impl Writer {
    pub fn new(package: &mut Package<'_>, outline: &mut Outline) -> Result<Self> {
        let mut open = |kind| match outline.links.path_of(kind) {
            Some(path) if package.archive.has(path) => package.part(path),
            _ => Ok(Element::default()),
        };
        let mut strings = open("sharedStrings")?;
        Ok(Self {
            strings: strings
                .all_mut(&["si"])
                .into_iter()
                .map(std::mem::take)
                .collect(),
            styles: open("styles")?,
            styles_path: outline
                .links
                .path_of("styles")
                .unwrap_or_default()
                .to_owned(),
            globals: std::mem::take(&mut outline.globals),
            derived: BTreeMap::new(),
        })
    }

    pub fn finish(self, package: &mut Package<'_>) {
        if !self.derived.is_empty() {
            package.save(&self.styles_path, &self.styles);
        }
    }

    /// Gives a cell a style like its own, but with the workbook's first font or number format.
    fn reset(&mut self, cell: &mut Element, attribute: &'static str) {
        let style = cell.number("s").unwrap_or(0);
        if !self.derived.contains_key(&(style, attribute))
            && let Some(list) = self.styles.all_mut(&["cellXfs"]).pop()
        {
            let Some(mut copy) = list.elements().nth(style as usize).cloned() else {
                return;
            };
            let number = list.elements().count() as u32;
            copy.set(attribute, 0);
            list.push(copy);
            list.set("count", number + 1);
            self.derived.insert((style, attribute), number);
        }
        if let Some(number) = self.derived.get(&(style, attribute)) {
            cell.set("s", number);
        }
    }

    /// Writes a number if the text is one, and else the text.
    pub fn write(&mut self, cell: &mut Element, text: &str) {
        let style = cell.number("s").unwrap_or(0) as usize;
        let was_number = cell.child("v").is_some() && cell.get("t").is_none_or(|kind| kind == "n");
        let formats = &mut self.globals.styles;
        if formats.is_text(style) && !was_number {
            return self.write_text(cell, text);
        }
        let typed = if was_number {
            decimal_number(text)
        } else {
            plain_number(text)
        };
        let as_formatted = Figure::read(text, '.').map(|figure| figure.value);
        let as_formatted = as_formatted.filter(|number| formats.show(*number, style) == text);
        let mut kind = None;
        let value = if let Some(number) = as_formatted {
            number.to_string()
        } else if let Some(number) = typed {
            // The cell's format would show another number, as one for dates or percentages does.
            let shown = formats.show(number, style);
            if shown.contains('%')
                || Figure::read(&shown, '.').is_none_or(|figure| figure.value != number)
            {
                self.reset(cell, "numFmtId");
            }
            number.to_string()
        } else if cell.has("t", "b") && ["TRUE", "FALSE"].contains(&text) {
            kind = Some("b");
            u8::from(text == "TRUE").to_string()
        } else {
            return self.write_text(cell, text);
        };
        if self.globals.look(style).style.struck {
            self.reset(cell, "fontId");
        }
        clear(cell);
        if let Some(kind) = kind {
            cell.set("t", kind);
        }
        let mut element = cell.relative("v");
        element.set_text(&value);
        cell.push(element);
    }

    /// Writes a text, whose words keep the styles that they had.
    pub fn write_text(&mut self, cell: &mut Element, text: &str) {
        let look = self.globals.look(cell.number("s").unwrap_or(0) as usize);
        let stored = self.stored_text(cell).cloned().unwrap_or_default();
        clear(cell);
        if text.is_empty() {
            return;
        }
        let runs = stored.all("r");
        let mut old = Vec::new();
        for run in &runs {
            old.push(OldRun {
                text: unescape_controls(&run.child("t").map(Element::text).unwrap_or_default())
                    .replace('\r', ""),
                style: run.child("rPr").map_or(look.style, style_of),
            });
        }
        let mut content = cell.relative("is");
        if has_styles_to_keep(&old) {
            for new in retyped(&old, text) {
                let mut run = cell.relative("r");
                if let Some(font) = runs[new.like].child("rPr") {
                    let mut copy = cell.relative("rPr");
                    for property in font.elements() {
                        copy.push(property.with_prefix_of(cell));
                    }
                    run.push(copy);
                }
                run.push(text_element(cell, &new.text));
                content.push(run);
            }
        } else {
            if look.style.struck {
                self.reset(cell, "fontId");
            }
            content.push(text_element(cell, text));
        }
        cell.set("t", "inlineStr");
        cell.push(content);
    }

    fn stored_text<'a>(&'a self, cell: &'a Element) -> Option<&'a Element> {
        if !cell.has("t", "s") {
            return cell.child("is");
        }
        let index: usize = cell.child("v")?.text().trim().parse().ok()?;
        self.strings.get(index)
    }
}

/// As much of a font's style as tells plain words from the others.
fn style_of(font: &Element) -> Style {
    let is_on = |name| {
        font.child(name)
            .is_some_and(|flag| !flag.has("val", "0") && !flag.has("val", "false"))
    };
    let color = font.child("color").and_then(|color| color.get("rgb"));
    Style {
        bold: is_on("b"),
        italic: is_on("i"),
        struck: is_on("strike"),
        color: color
            .and_then(|hex| colors::from_hex(&hex))
            .and_then(colors::as_emphasis),
    }
}

fn text_element(cell: &Element, text: &str) -> Element {
    let mut element = cell.relative("t");
    element.set("xml:space", "preserve");
    // Excel would take `_x0041_` for the code of a character.
    if unescape_controls(text) == text {
        element.set_text(text);
    } else {
        element.set_text(&text.replace("_x", "_x005F_x"));
    }
    element
}
