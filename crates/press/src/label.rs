//! One line of words on a page or a box.

use std::sync::LazyLock;

use overhand_paint::font::FontBook;
use overhand_paint::kurbo::{Point, Size, Vec2};
use overhand_paint::text::{Align, Frame, Ink, Layout, RichText, Shaped, Style, Wrap};
use overhand_paint::{Color, Length, Node};

/// The bundled fonts alone, for words that are not the game's own.
pub(crate) static BUNDLED: LazyLock<FontBook> = LazyLock::new(FontBook::default);

/// A line of text that is ready to be placed.
pub(crate) struct Label {
    shaped: Shaped,
    layout: Layout,
    ink: Ink,
}

impl Label {
    /// Black text in the bundled sans, at any width.
    pub fn new(text: &str, size: Length) -> Self {
        Self::fitted(text, size, 400, f64::INFINITY, &BUNDLED)
    }

    /// Text that shrinks to fit `width`, down to a third of its size.
    pub fn fitted(text: &str, size: Length, weight: u16, width: f64, fonts: &FontBook) -> Self {
        let line: String = text
            .chars()
            .take(300)
            .map(|c| if c.is_control() { ' ' } else { c })
            .collect();
        let style = Style {
            weight,
            ..Style::default()
        };
        let shaped = Shaped::new(&RichText::plain(&line), &style, fonts);
        let frame = Frame {
            wrap: Wrap::None,
            ..Frame::new(Size::new(width, f64::INFINITY))
        };
        Self {
            layout: shaped.fit(&frame, size.to_px(), size.to_px() / 3.0),
            shaped,
            ink: Color::BLACK.into(),
        }
    }

    pub fn colored(self, color: Color) -> Self {
        Self {
            ink: color.into(),
            ..self
        }
    }

    pub fn width(&self) -> f64 {
        self.layout.extent.width
    }

    /// The nodes of the text, with the start of its baseline at `start`.
    pub fn at(&self, start: Point) -> Vec<Node> {
        let top = start - Vec2::new(0.0, self.shaped.baseline(1.2) * self.layout.size);
        self.shaped.draw(&self.layout, Align::Left, top, &self.ink)
    }

    /// The nodes of the text, with the middle of its baseline at `middle`.
    pub fn centered_on(&self, middle: Point) -> Vec<Node> {
        self.at(middle - Vec2::new(self.width() / 2.0, 0.0))
    }
}
