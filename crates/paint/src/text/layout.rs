//! Sets shaped text in a box, and finds the largest size at which it fits.

use kurbo::{Rect, Size};

use super::Shaped;
use super::breaks::Break;
use super::lines::{Breaker, Cut};

/// A divider's height, in ems.
const DIVIDER: f64 = 0.4;
const ROUNDING: f64 = 0.01;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Align {
    /// Left, or right for a script that reads from the right.
    #[default]
    Start,
    Left,
    Center,
    Right,
    Justify,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum VAlign {
    #[default]
    Top,
    Middle,
    Bottom,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Wrap {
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
    /// The cheapest way that gives as many lines.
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
    pub size: Size,
    pub align: Align,
    pub valign: VAlign,
    /// In ems, as is `paragraph_spacing`.
    pub line_height: f64,
    pub paragraph_spacing: f64,
    pub max_lines: Option<usize>,
    pub wrap: Wrap,
    /// The letters' width, where 1 is their own.
    pub narrow: f64,
    /// How narrow letters may get before the text shrinks; 1 for not at all.
    pub squeeze: f64,
    /// Areas that lines flow round.
    pub avoid: Vec<Rect>,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        let (align, valign, wrap, avoid) = Default::default();
        Self {
            size,
            align,
            valign,
            line_height: 1.2,
            paragraph_spacing: 0.0,
            max_lines: None,
            wrap,
            narrow: 1.0,
            squeeze: 1.0,
            avoid,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Layout {
    pub size: f64,
    pub x_scale: f64,
    /// The widest line, and all lines together.
    pub extent: Size,
    pub fits: bool,
    pub(super) lines: Vec<Line>,
}

#[derive(Debug, Clone)]
pub(super) struct Line {
    pub paragraph: usize,
    pub cut: Cut,
    pub top: f64,
    pub height: f64,
    /// The stretch of the box that the line may use.
    pub left: f64,
    pub right: f64,
}

impl Layout {
    pub fn line_count(&self) -> usize {
        self.lines.len()
    }
}

impl Shaped {
    /// The layout at the largest size that fits, going down from `max` in whole pixels; else the one at `min`.
    pub fn fit(&self, frame: &Frame, max: f64, min: f64) -> Layout {
        let at = |step: u32| self.squeezed(frame, (max - f64::from(step)).max(min.min(max)));
        let largest = at(0);
        let (mut too_big, mut enough) = (0, (max - min).max(0.0).ceil() as u32);
        let mut best = if largest.fits || enough == 0 {
            largest
        } else {
            at(enough)
        };
        while best.fits && best.size < max && enough - too_big > 1 {
            let step = (too_big + enough) / 2;
            match at(step) {
                layout if layout.fits => (best, enough) = (layout, step),
                _ => too_big = step,
            }
        }
        if frame.wrap == Wrap::Balance && best.fits && best.lines.len() > 1 {
            self.balanced(frame, best)
        } else {
            best
        }
    }

    fn squeezed(&self, frame: &Frame, size: f64) -> Layout {
        let natural = self.placed(frame, size, frame.narrow, f64::INFINITY);
        if natural.fits || frame.squeeze >= frame.narrow {
            return natural;
        }
        let narrowest = self.placed(frame, size, frame.squeeze, f64::INFINITY);
        if !narrowest.fits {
            return narrowest;
        }
        nearest_passing(narrowest, frame.squeeze, frame.narrow, |x_scale| {
            Some(self.placed(frame, size, x_scale, f64::INFINITY)).filter(|layout| layout.fits)
        })
    }

    fn balanced(&self, frame: &Frame, greedy: Layout) -> Layout {
        let hyphens = |layout: &Layout| layout.lines.iter().filter(|line| line.cut.hyphen).count();
        let (size, x_scale, count, most) = (
            greedy.size,
            greedy.x_scale,
            greedy.lines.len(),
            hyphens(&greedy),
        );
        let widest = greedy.extent.width;
        nearest_passing(greedy, widest, widest / 2.0, |longest| {
            let layout = self.placed(frame, size, x_scale, longest);
            (layout.fits && layout.lines.len() == count && hyphens(&layout) <= most)
                .then_some(layout)
        })
    }

    /// Lines at their final height in the box.
    fn placed(&self, frame: &Frame, size: f64, x_scale: f64, longest: f64) -> Layout {
        let mut layout = self.stacked(frame, size, x_scale, longest, 0.0);
        let spare = frame.size.height - layout.extent.height;
        let drop = match frame.valign {
            _ if !spare.is_finite() => 0.0,
            // One line may be taller than its box by its leading.
            _ if spare < 0.0 && layout.fits => spare / 2.0,
            VAlign::Top => 0.0,
            VAlign::Middle => spare / 2.0,
            VAlign::Bottom => spare,
        };
        if frame.avoid.is_empty() || !layout.fits {
            layout.lines.iter_mut().for_each(|line| line.top += drop);
            return layout;
        }
        // Lower down, the lines meet other obstacles; they go as far as they still fit.
        let lowered = [1.0, 0.5, 0.25].into_iter().filter(|_| drop > 0.0);
        let mut lowered =
            lowered.map(|share| self.stacked(frame, size, x_scale, longest, drop * share));
        lowered.find(|lowered| lowered.fits).unwrap_or(layout)
    }

    fn stacked(&self, frame: &Frame, size: f64, x_scale: f64, longest: f64, start: f64) -> Layout {
        let em = size * x_scale;
        let split_words = frame.max_lines != Some(1) && frame.wrap != Wrap::None;
        let mut lines: Vec<Line> = Vec::new();
        let mut top = start;
        let fullness = if frame.align == Align::Justify {
            0.9
        } else {
            0.6
        };
        for (index, paragraph) in self.paragraphs.iter().enumerate() {
            if index > 0 {
                top += frame.paragraph_spacing * size;
            }
            let breaker = Breaker {
                paragraph,
                tracking: self.tracking,
                split_words,
            };
            let height = size
                * if paragraph.is_divider {
                    DIVIDER
                } else {
                    frame.line_height
                };
            let room_between = |left: f64, right: f64| match frame.wrap {
                Wrap::None => f64::INFINITY,
                _ => (right - left).min(longest) / em - paragraph.indent,
            };
            let (first, mut next) = (lines.len(), 0);
            while next < paragraph.clusters.len() || lines.len() == first {
                let (left, right, clear_at) =
                    free_stretch(frame, top + height * 0.1, top + height * 0.9);
                let cut = breaker.line(next, room_between(left, right));
                if let Some(below) = clear_at.filter(|_| cut.failed) {
                    top = below.max(top + height * 0.1);
                    continue;
                }
                next = cut.next;
                lines.push(Line {
                    paragraph: index,
                    cut,
                    top,
                    height,
                    left,
                    right,
                });
                top += height;
            }
            if frame.wrap == Wrap::Pretty
                && let [.., above, last] = &mut lines[first..]
                && let Some(better) = breaker.accompany(
                    &above.cut,
                    &last.cut,
                    room_between(last.left, last.right),
                    fullness,
                )
            {
                (above.cut, last.cut) = better;
            }
        }

        let width_of = |line: &Line| (line.cut.width + self.paragraphs[line.paragraph].indent) * em;
        let inside = lines
            .iter()
            .all(|line| !line.cut.failed && width_of(line) <= line.right - line.left + ROUNDING);
        let bottom = match &lines[..] {
            [only] => only.top + only.height.min(size),
            _ => top,
        };
        let fits = inside
            && bottom <= frame.size.height + ROUNDING
            && frame.max_lines.is_none_or(|most| lines.len() <= most);
        let extent = Size::new(lines.iter().map(width_of).fold(0.0, f64::max), top - start);
        Layout {
            size,
            x_scale,
            extent,
            fits,
            lines,
        }
    }

    /// Whether the line ends its paragraph, or at a typed break.
    pub(super) fn ends_naturally(&self, line: &Line) -> bool {
        let clusters = &self.paragraphs[line.paragraph].clusters;
        line.cut.next >= clusters.len() || clusters[line.cut.next - 1].after == Break::Forced
    }

    /// The text of each line, with U+FFFC for an icon.
    pub fn lines(&self, layout: &Layout) -> Vec<String> {
        let text_of = |line: &Line| {
            let paragraph = &self.paragraphs[line.paragraph];
            let clusters = paragraph.clusters[line.cut.clusters.clone()].iter();
            clusters
                .map(|cluster| &paragraph.text[cluster.text.clone()])
                .chain(line.cut.hyphen.then_some("-"))
                .collect()
        };
        layout.lines.iter().map(text_of).collect()
    }
}

/// Bisects between a value that passes and one that does not.
fn nearest_passing(
    mut best: Layout,
    mut passes: f64,
    mut fails: f64,
    test: impl Fn(f64) -> Option<Layout>,
) -> Layout {
    for _ in 0..6 {
        let middle = (passes + fails) / 2.0;
        match test(middle) {
            Some(layout) => (best, passes) = (layout, middle),
            None => fails = middle,
        }
    }
    best
}

/// The widest stretch that is free between two heights, and where the first obstacle there ends.
fn free_stretch(frame: &Frame, top: f64, bottom: f64) -> (f64, f64, Option<f64>) {
    let (mut left, mut right, mut clear_at) = (0.0, frame.size.width, None::<f64>);
    for area in &frame.avoid {
        if area.y0 < bottom && area.y1 > top && area.x0 < right && area.x1 > left {
            if area.x0 - left >= right - area.x1 {
                right = area.x0.max(left);
            } else {
                left = area.x1.min(right);
            }
            clear_at = Some(clear_at.map_or(area.y1, |y| y.min(area.y1)));
        }
    }
    (left, right, clear_at)
}
