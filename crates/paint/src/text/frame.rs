//! The box that text is set in, and the rules for filling it.

use kurbo::{Rect, Size};

/// Where a line lies from side to side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Align {
    /// Left, or right for a script that reads from the right.
    #[default]
    Start,
    /// Against the left edge.
    Left,
    /// In the middle.
    Center,
    /// Against the right edge.
    Right,
    /// Spread to both edges, except for a paragraph's last line.
    Justify,
}

/// Where the lines lie from top to bottom.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum VAlign {
    /// Against the top.
    #[default]
    Top,
    /// In the middle.
    Middle,
    /// Against the bottom.
    Bottom,
}

/// How a paragraph is broken into lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Wrap {
    /// Only where a break was typed.
    None,
    /// Each line takes all that it can.
    #[default]
    Greedy,
    /// Greedy, but no paragraph ends in a lone word.
    Pretty,
    /// Lines of about equal length, for titles.
    Balance,
}

impl Wrap {
    /// The cheapest way of wrapping that gives the same number of lines.
    pub fn for_measuring(self) -> Self {
        if self == Self::None {
            self
        } else {
            Self::Greedy
        }
    }
}

/// The box and the rules for filling it. Its origin is the box's top left.
#[derive(Debug, Clone, PartialEq)]
pub struct Frame {
    /// The size of the box.
    pub size: Size,
    /// Where each line lies from side to side.
    pub align: Align,
    /// Where the lines lie from top to bottom.
    pub valign: VAlign,
    /// The distance from one baseline to the next, in ems.
    pub line_height: f64,
    /// The extra room between two paragraphs, in ems.
    pub paragraph_spacing: f64,
    /// The most lines that count as fitting.
    pub max_lines: Option<usize>,
    /// How lines are broken.
    pub wrap: Wrap,
    /// The letters' width, where 1 is their natural width.
    pub narrow: f64,
    /// How narrow the letters may get before the text shrinks. With 1 they are never squeezed.
    pub squeeze: f64,
    /// Areas that lines flow round.
    pub avoid: Vec<Rect>,
}

/// The part of a frame's width that a line may use.
pub(super) struct FreeStretch {
    pub left: f64,
    pub right: f64,
    /// The height at which the first of the obstacles beside it ends, if there are any.
    pub obstacle_end: Option<f64>,
}

impl Frame {
    /// A box with the usual rules and no obstacles.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            align: Align::default(),
            valign: VAlign::default(),
            line_height: 1.2,
            paragraph_spacing: 0.0,
            max_lines: None,
            wrap: Wrap::default(),
            narrow: 1.0,
            squeeze: 1.0,
            avoid: Vec::new(),
        }
    }

    /// The stretch that is free between two heights. It lies on the wider side of each obstacle.
    pub(super) fn free_stretch(&self, top: f64, bottom: f64) -> FreeStretch {
        let mut left = 0.0;
        let mut right = self.size.width;
        let mut obstacle_end: Option<f64> = None;
        for area in &self.avoid {
            if area.y0 < bottom && area.y1 > top && area.x0 < right && area.x1 > left {
                if area.x0 - left >= right - area.x1 {
                    right = area.x0.max(left);
                } else {
                    left = area.x1.min(right);
                }
                obstacle_end = Some(obstacle_end.map_or(area.y1, |end| end.min(area.y1)));
            }
        }
        FreeStretch {
            left,
            right,
            obstacle_end,
        }
    }
}
