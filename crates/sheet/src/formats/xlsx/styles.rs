//! The fonts, fills and number formats of a workbook's cells.

use overhand_problem::Problem;

use crate::detail::Style;
use crate::formats::archive::{Archive, Node, Tag};
use crate::formats::colors::{self, Rgb};
use crate::formats::number::{MAX_STYLES, NumberStyles};
use crate::grid::Look;

/// The colours of the workbook's theme, in the order in which fonts number them.
const THEME_COLORS: [&str; 12] = [
    "lt1", "dk1", "lt2", "dk2", "accent1", "accent2", "accent3", "accent4", "accent5", "accent6",
    "hlink", "folHlink",
];

/// The colours that fonts can name by number.
#[derive(Default, Clone, Copy)]
pub(super) struct Theme([Option<Rgb>; THEME_COLORS.len()]);

impl Theme {
    pub fn read(archive: &mut Archive<'_>, path: &str) -> Result<Self, Problem> {
        let mut theme = Self::default();
        let mut current = None;
        archive.walk(path, |node| {
            match node {
                Node::Open("srgbClr", tag) => {
                    if let Some(position) = current.take()
                        && let Some(color @ None) = theme.0.get_mut(position)
                    {
                        *color = tag.text("val").and_then(|hex| colors::from_hex(&hex));
                    }
                }
                Node::Open(name, _) => current = THEME_COLORS.iter().position(|own| *own == name),
                _ => {}
            }
            Ok(())
        })?;
        Ok(theme)
    }

    /// Changes a style by one of the elements inside a font.
    pub fn apply(&self, name: &str, tag: &Tag<'_>, style: &mut Style) {
        let is_on = || !matches!(tag.text("val").as_deref(), Some("0" | "false"));
        match name {
            "b" => style.bold = is_on(),
            "i" => style.italic = is_on(),
            "strike" => style.struck = is_on(),
            "color" => style.color = self.color(tag).and_then(colors::as_emphasis),
            _ => {}
        }
    }

    fn color(&self, tag: &Tag<'_>) -> Option<Rgb> {
        if let Some(hex) = tag.text("rgb") {
            return colors::from_hex(&hex);
        }
        match tag.number("theme") {
            Some(number) => *self.0.get(number as usize)?,
            None => colors::numbered(tag.number("indexed")? as usize),
        }
    }
}

/// Adds the number formats to `numbers`, and gives the look of each style of cell.
pub(super) fn read(
    archive: &mut Archive<'_>,
    path: &str,
    theme: &Theme,
    numbers: &mut NumberStyles,
) -> Result<Vec<Look>, Problem> {
    // The first two fills of every workbook are no colour.
    const FIRST_REAL_FILL: u32 = 2;
    let mut fonts: Vec<Style> = Vec::new();
    let mut looks = Vec::new();
    // Named styles and conditional formats use the same elements in lists of their own.
    let mut in_wanted_list = false;
    archive.walk(path, |node| {
        match node {
            Node::Open("numFmts" | "cellXfs" | "fonts", _) => in_wanted_list = true,
            Node::Close("numFmts" | "cellXfs" | "fonts") => in_wanted_list = false,
            _ if !in_wanted_list => {}
            Node::Open("numFmt", tag) => {
                if let (Some(id), Some(code)) = (tag.number("numFmtId"), tag.text("formatCode")) {
                    numbers.define_format(id, code);
                }
            }
            Node::Open("xf", tag) if looks.len() < MAX_STYLES => {
                numbers.add_style(tag.number("numFmtId").unwrap_or(0));
                let font = fonts.get(tag.number("fontId").unwrap_or(0) as usize);
                looks.push(Look {
                    style: font.copied().unwrap_or_default(),
                    is_filled: tag.number("fillId").unwrap_or(0) >= FIRST_REAL_FILL,
                });
            }
            Node::Open("font", _) if fonts.len() < MAX_STYLES => fonts.push(Style::default()),
            Node::Open(name, tag) => {
                if let Some(font) = fonts.last_mut() {
                    theme.apply(name, &tag, font);
                }
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(looks)
}
