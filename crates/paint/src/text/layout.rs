//! Sets shaped text in a box, and finds the largest size at which it fits.

use kurbo::Size;

use super::breaks::Break;
use super::lines::{Breaker, Cut};
use super::{Align, Frame, Shaped, VAlign, Wrap};

/// A divider's height, in ems.
const DIVIDER_HEIGHT: f64 = 0.4;
/// How far text may pass the edge of its box and still fit, in scene units.
const TOLERANCE: f64 = 0.01;

/// Text that has been broken into lines at one size.
#[derive(Debug, Clone)]
pub struct Layout {
    /// The height of an em, in scene units.
    pub size: f64,
    /// The letters' width, where 1 is their natural width.
    pub x_scale: f64,
    /// The width of the widest line, and the height of all the lines together.
    pub extent: Size,
    /// Whether it lies inside its box with no word split.
    pub fits: bool,
    pub(super) lines: Vec<Line>,
}

/// One line and its place in the box.
#[derive(Debug, Clone)]
pub(super) struct Line {
    /// The index of its paragraph.
    pub paragraph: usize,
    pub cut: Cut,
    pub top: f64,
    pub height: f64,
    /// The stretch of the box that the line may use.
    pub left: f64,
    pub right: f64,
}

/// One way of setting the text that fitting tries.
#[derive(Clone, Copy)]
struct Trial {
    size: f64,
    x_scale: f64,
    /// A limit on the width of a line, beside that of the box.
    longest_line: f64,
}

impl Layout {
    /// How many lines it has, dividers included.
    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// Each line as a layout of its own that starts at the top, for text that goes on over several pages.
    pub fn each_line(&self) -> Vec<Self> {
        let alone = |line: &Line| Self {
            extent: Size::new(self.extent.width, line.height),
            lines: vec![Line {
                top: 0.0,
                ..line.clone()
            }],
            ..*self
        };
        self.lines.iter().map(alone).collect()
    }

    fn hyphen_count(&self) -> usize {
        self.lines.iter().filter(|line| line.cut.hyphen).count()
    }
}

impl Shaped {
    /// The layout at the largest size that fits, going down from `max` in whole pixels. If none fits,
    /// it is the one at `min`.
    pub fn fit(&self, frame: &Frame, max: f64, min: f64) -> Layout {
        let layout = self.largest_fitting(frame, max, min);
        if frame.wrap == Wrap::Balance && layout.fits && layout.lines.len() > 1 {
            self.balanced(frame, layout)
        } else {
            layout
        }
    }

    /// Bisects over how many pixels the size is below `max`.
    fn largest_fitting(&self, frame: &Frame, max: f64, min: f64) -> Layout {
        let smaller_by = |steps: u32| {
            let size = (max - f64::from(steps)).max(min.min(max));
            self.squeezed(frame, size)
        };
        let largest = smaller_by(0);
        let mut too_few = 0;
        let mut enough = (max - min).max(0.0).ceil() as u32;
        if largest.fits || enough == 0 {
            return largest;
        }
        let mut best = smaller_by(enough);
        while best.fits && best.size < max && enough - too_few > 1 {
            let steps = (too_few + enough) / 2;
            let layout = smaller_by(steps);
            if layout.fits {
                best = layout;
                enough = steps;
            } else {
                too_few = steps;
            }
        }
        best
    }

    /// The layout at one size, with its letters squeezed no more than they must be.
    fn squeezed(&self, frame: &Frame, size: f64) -> Layout {
        let at_width = |x_scale| {
            self.aligned(
                frame,
                Trial {
                    size,
                    x_scale,
                    longest_line: f64::INFINITY,
                },
            )
        };
        let natural = at_width(frame.narrow);
        if natural.fits || frame.squeeze >= frame.narrow {
            return natural;
        }
        let narrowest = at_width(frame.squeeze);
        if !narrowest.fits {
            return narrowest;
        }
        bisect(narrowest, frame.squeeze, frame.narrow, at_width, |layout| {
            layout.fits
        })
    }

    /// Shortens the lines as far as that adds neither a line nor a hyphen.
    fn balanced(&self, frame: &Frame, greedy: Layout) -> Layout {
        let Layout { size, x_scale, .. } = greedy;
        let line_count = greedy.lines.len();
        let most_hyphens = greedy.hyphen_count();
        let widest = greedy.extent.width;
        let limited_to = |longest_line| {
            self.aligned(
                frame,
                Trial {
                    size,
                    x_scale,
                    longest_line,
                },
            )
        };
        let is_as_good = |layout: &Layout| {
            layout.fits && layout.lines.len() == line_count && layout.hyphen_count() <= most_hyphens
        };
        bisect(greedy, widest, widest / 2.0, limited_to, is_as_good)
    }

    /// Sets the lines at their final height in the box.
    fn aligned(&self, frame: &Frame, trial: Trial) -> Layout {
        let mut layout = self.stacked(frame, trial, 0.0);
        let spare = frame.size.height - layout.extent.height;
        let shift = match frame.valign {
            _ if !spare.is_finite() => 0.0,
            // A single line may be taller than its box by its leading, and is then centred.
            _ if spare < 0.0 && layout.fits => spare / 2.0,
            VAlign::Top => 0.0,
            VAlign::Middle => spare / 2.0,
            VAlign::Bottom => spare,
        };
        if frame.avoid.is_empty() || !layout.fits {
            for line in &mut layout.lines {
                line.top += shift;
            }
            return layout;
        }
        // Lower down the lines meet other obstacles, so they move only as far as they still fit.
        if shift > 0.0 {
            for share in [1.0, 0.5, 0.25] {
                let lowered = self.stacked(frame, trial, shift * share);
                if lowered.fits {
                    return lowered;
                }
            }
        }
        layout
    }

    /// Sets the lines one under another, from the height `start`.
    fn stacked(&self, frame: &Frame, trial: Trial, start: f64) -> Layout {
        let mut lines = Vec::new();
        let mut top = start;
        for index in 0..self.paragraphs.len() {
            if index > 0 {
                top += frame.paragraph_spacing * trial.size;
            }
            top = self.add_paragraph(&mut lines, index, frame, trial, top);
        }

        let em = trial.size * trial.x_scale;
        let width_of = |line: &Line| (line.cut.width + self.paragraphs[line.paragraph].indent) * em;
        let fits_across = lines
            .iter()
            .all(|line| !line.cut.failed && width_of(line) <= line.right - line.left + TOLERANCE);
        let bottom = match &lines[..] {
            [only] => only.top + only.height.min(trial.size),
            _ => top,
        };
        let fits = fits_across
            && bottom <= frame.size.height + TOLERANCE
            && frame.max_lines.is_none_or(|most| lines.len() <= most);
        let widest = lines.iter().map(width_of).fold(0.0, f64::max);
        Layout {
            size: trial.size,
            x_scale: trial.x_scale,
            extent: Size::new(widest, top - start),
            fits,
            lines,
        }
    }

    /// Adds the lines of one paragraph from the height `top`, and gives the height where they end.
    fn add_paragraph(
        &self,
        lines: &mut Vec<Line>,
        index: usize,
        frame: &Frame,
        trial: Trial,
        mut top: f64,
    ) -> f64 {
        let paragraph = &self.paragraphs[index];
        let breaker = Breaker {
            paragraph,
            tracking: self.tracking,
            split_words: frame.max_lines != Some(1) && frame.wrap != Wrap::None,
        };
        let line_height = if paragraph.is_divider {
            DIVIDER_HEIGHT
        } else {
            frame.line_height
        };
        let height = trial.size * line_height;
        let em = trial.size * trial.x_scale;
        let room_between = |left: f64, right: f64| match frame.wrap {
            Wrap::None => f64::INFINITY,
            _ => (right - left).min(trial.longest_line) / em - paragraph.indent,
        };

        let first_line = lines.len();
        let mut next_cluster = 0;
        // An empty paragraph has one line too.
        while next_cluster < paragraph.clusters.len() || lines.len() == first_line {
            let stretch = frame.free_stretch(top + height * 0.1, top + height * 0.9);
            let cut = breaker.line(next_cluster, room_between(stretch.left, stretch.right));
            if cut.failed
                && let Some(obstacle_end) = stretch.obstacle_end
            {
                top = obstacle_end.max(top + height * 0.1);
                continue;
            }
            next_cluster = cut.next;
            lines.push(Line {
                paragraph: index,
                cut,
                top,
                height,
                left: stretch.left,
                right: stretch.right,
            });
            top += height;
        }

        if frame.wrap == Wrap::Pretty
            && let [.., above, last] = &mut lines[first_line..]
        {
            let room = room_between(last.left, last.right);
            let fullness = if frame.align == Align::Justify {
                0.9
            } else {
                0.6
            };
            breaker.avoid_lone_word(&mut above.cut, &mut last.cut, room, fullness);
        }
        top
    }

    /// Whether the line ends its paragraph, or ends at a typed break.
    pub(super) fn ends_naturally(&self, line: &Line) -> bool {
        let clusters = &self.paragraphs[line.paragraph].clusters;
        line.cut.next >= clusters.len() || clusters[line.cut.next - 1].after == Break::Forced
    }

    /// The text of each line, with U+FFFC for an icon.
    pub fn lines(&self, layout: &Layout) -> Vec<String> {
        layout.lines.iter().map(|line| self.text_of(line)).collect()
    }

    fn text_of(&self, line: &Line) -> String {
        let paragraph = &self.paragraphs[line.paragraph];
        let mut text = String::new();
        for cluster in &paragraph.clusters[line.cut.clusters.clone()] {
            text += &paragraph.text[cluster.text.clone()];
        }
        if line.cut.hyphen {
            text.push('-');
        }
        text
    }
}

/// Finds the acceptable layout that is nearest to the value `failing`. `best` is the layout at the
/// value `passing`.
fn bisect(
    mut best: Layout,
    mut passing: f64,
    mut failing: f64,
    layout_at: impl Fn(f64) -> Layout,
    is_acceptable: impl Fn(&Layout) -> bool,
) -> Layout {
    for _ in 0..6 {
        let middle = (passing + failing) / 2.0;
        let layout = layout_at(middle);
        if is_acceptable(&layout) {
            best = layout;
            passing = middle;
        } else {
            failing = middle;
        }
    }
    best
}
