//! The fonts of an XLS workbook, which give its cells their emphasis.

use super::biff::{CutShort, FontChange, Record};
use crate::detail::Style;
use crate::formats::colors::{self, Rgb};
use crate::grid::{Look, Run};

struct Font {
    style: Style,
    /// The number of its colour in the palette, which comes later in the file.
    color: usize,
}

#[derive(Default)]
pub(super) struct Fonts {
    fonts: Vec<Font>,
    /// The workbook's own colours, which are numbered from 8.
    palette: Vec<Rgb>,
    /// The number of the font of each style of cell.
    pub of_styles: Vec<u16>,
}

impl Fonts {
    pub fn add_font(&mut self, record: &mut Record<'_>) -> Result<(), CutShort> {
        const ITALIC: u16 = 2;
        const STRUCK: u16 = 8;
        record.skip(2)?;
        let flags = record.u16()?;
        let color = record.u16()?.into();
        let style = Style {
            bold: record.u16()? >= 600,
            italic: flags & ITALIC != 0,
            struck: flags & STRUCK != 0,
            color: None,
        };
        self.fonts.push(Font { style, color });
        Ok(())
    }

    pub fn set_palette(&mut self, record: &mut Record<'_>) -> Result<(), CutShort> {
        self.palette.clear();
        for _ in 0..record.u16()? {
            let [red, green, blue, _] = record.bytes()?;
            self.palette.push([red, green, blue]);
        }
        Ok(())
    }

    fn style(&self, number: u16) -> Style {
        // No font has the number 4.
        let position = if number > 4 { number - 1 } else { number };
        let Some(font) = self.fonts.get(usize::from(position)) else {
            return Style::default();
        };
        let own = font
            .color
            .checked_sub(8)
            .and_then(|at| self.palette.get(at));
        let color = own.copied().or(colors::numbered(font.color));
        Style {
            color: color.and_then(colors::as_emphasis),
            ..font.style
        }
    }

    pub fn look(&self, style: usize) -> Look {
        let font = self.of_styles.get(style);
        Look {
            style: font.map(|font| self.style(*font)).unwrap_or_default(),
            is_filled: false,
        }
    }

    /// Cuts a text where its font changes.
    pub fn runs(&self, text: &str, changes: &[FontChange]) -> Vec<Run> {
        let mut runs = Vec::new();
        let mut run = Run {
            text: String::new(),
            style: None,
        };
        let mut changes = changes.iter().peekable();
        let mut units = 0;
        for character in text.chars() {
            if let Some(change) = changes.next_if(|change| change.at <= units) {
                let next = Run {
                    text: String::new(),
                    style: Some(self.style(change.font)),
                };
                runs.push(std::mem::replace(&mut run, next));
            }
            run.text.push(character);
            units += character.len_utf16();
        }
        runs.push(run);
        runs
    }
}
