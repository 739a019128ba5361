//! The styles of an OpenDocument spreadsheet.

use std::collections::{BTreeSet, HashMap};

use crate::detail::Style;
use crate::formats::archive::{Node, Tag};
use crate::formats::colors::{self, Rgb};
use crate::formats::number::MAX_STYLES;
use crate::grid::Look;
use crate::limits::MAX_WORKSHEETS;

/// What one style sets. The rest stays as it is round it.
#[derive(Clone, Copy, Default)]
struct Settings {
    bold: Option<bool>,
    italic: Option<bool>,
    struck: Option<bool>,
    color: Option<Rgb>,
    is_filled: bool,
    /// A row's height or a column's width, in points.
    size: Option<f64>,
}

impl Settings {
    fn read_text(&mut self, tag: &Tag<'_>) {
        if let Some(weight) = tag.text("font-weight") {
            self.bold = Some(weight == "bold" || weight.parse().is_ok_and(|n: u32| n >= 600));
        }
        if let Some(slant) = tag.text("font-style") {
            self.italic = Some(slant != "normal");
        }
        let line = tag.text("text-line-through-style");
        if let Some(line) = line.or_else(|| tag.text("text-line-through-type")) {
            self.struck = Some(line != "none");
        }
        if tag.is_set("use-window-font-color") {
            self.color = Some(Rgb::default());
        } else if let Some(hex) = tag.text("color") {
            self.color = colors::from_hex(&hex);
        }
    }

    fn over(&self, base: Style) -> Style {
        Style {
            bold: self.bold.unwrap_or(base.bold),
            italic: self.italic.unwrap_or(base.italic),
            struck: self.struck.unwrap_or(base.struck),
            color: self.color.map_or(base.color, colors::as_emphasis),
        }
    }
}

/// The styles that have been defined so far, by name.
#[derive(Default)]
pub(in crate::formats) struct Styles {
    settings: HashMap<String, Settings>,
    /// The styles that hide a table.
    hiding: BTreeSet<String>,
    /// The name of the style that is being defined.
    current: Option<String>,
}

impl Styles {
    pub fn follow(&mut self, node: &Node<'_>) {
        match node {
            Node::Open("style", tag) if self.settings.len() < MAX_STYLES => {
                let name = tag.text("name").unwrap_or_default();
                let parent = tag.text("parent-style-name").unwrap_or_default();
                self.settings.insert(name.clone(), self.named(&parent));
                self.current = Some(name);
            }
            Node::Close("style") => self.current = None,
            Node::Open(element, tag) => self.define(element, tag),
            _ => {}
        }
    }

    fn define(&mut self, element: &str, tag: &Tag<'_>) {
        let Some(name) = &self.current else {
            return;
        };
        let Some(settings) = self.settings.get_mut(name) else {
            return;
        };
        match element {
            "text-properties" => settings.read_text(tag),
            "table-cell-properties" => {
                if let Some(color) = tag.text("background-color") {
                    settings.is_filled = color != "transparent";
                }
            }
            "table-row-properties" => settings.size = points(tag, "row-height"),
            "table-column-properties" => settings.size = points(tag, "column-width"),
            "table-properties" => {
                let hides = tag.text("display").as_deref() == Some("false");
                if hides && self.hiding.len() < MAX_WORKSHEETS {
                    self.hiding.insert(name.clone());
                }
            }
            _ => {}
        }
    }

    fn named(&self, name: &str) -> Settings {
        self.settings.get(name).copied().unwrap_or_default()
    }

    pub fn hides(&self, name: &str) -> bool {
        self.hiding.contains(name)
    }

    pub fn size(&self, name: &str) -> Option<f64> {
        self.named(name).size
    }

    pub fn look(&self, name: &str) -> Look {
        let settings = self.named(name);
        Look {
            style: settings.over(Style::default()),
            is_filled: settings.is_filled,
        }
    }

    /// The style of text that has the named style, inside text that has `base`.
    pub fn inside(&self, name: &str, base: Style) -> Style {
        self.named(name).over(base)
    }
}

/// Reads an attribute such as `1.2cm` in points.
pub(super) fn points(tag: &Tag<'_>, name: &str) -> Option<f64> {
    let text = tag.text(name)?;
    let (number, unit) = text.split_at(text.find(char::is_alphabetic)?);
    let points_per_unit = match unit {
        "in" => 72.0,
        "cm" => 72.0 / 2.54,
        "mm" => 72.0 / 25.4,
        "pc" => 12.0,
        "px" => 0.75,
        _ => 1.0,
    };
    Some(number.parse::<f64>().ok()? * points_per_unit)
}
