//! Turns laid-out lines into scene nodes.

use std::ops::Range;

use kurbo::{Point, Rect};
use unicode_bidi::BidiInfo;

use super::itemize::{Run, Source};
use super::layout::Line;
use super::shape::{ICON_MARGIN, ShapedParagraph};
use super::{Align, Layout, Shaped};
use crate::font::Choice;
use crate::{Color, Glyph, GlyphRun, Node, Paint, Stroke};

/// An icon's centre above the baseline, in ems.
const ICON_CENTER: f64 = 0.35;
/// Justification gives up rather than widen a space by more than this, in ems.
const WIDEST_STRETCH: f64 = 1.5;
const MADE_UP_SLANT: f64 = 0.2;
const MADE_UP_BOLD: f64 = 0.035;

/// How text is coloured.
#[derive(Debug, Clone)]
pub struct Ink {
    pub fill: Paint,
    /// Drawn outside the letters.
    pub outline: Option<(Color, f64)>,
    /// For bullets, list numbers and dividers.
    pub accent: Option<Color>,
}

impl From<Color> for Ink {
    fn from(color: Color) -> Self {
        Self {
            fill: color.into(),
            outline: None,
            accent: None,
        }
    }
}

impl Ink {
    fn solid(&self) -> Color {
        match &self.fill {
            Paint::Solid(color) => *color,
            Paint::Gradient(gradient) => gradient.stops()[0].1,
        }
    }
}

impl Shaped {
    /// The nodes for a layout whose frame has its top left at `origin`.
    pub fn draw(&self, layout: &Layout, align: Align, origin: Point, ink: &Ink) -> Vec<Node> {
        let mut pen = Pen {
            shaped: self,
            layout,
            ink,
            outlines: Vec::new(),
            nodes: Vec::new(),
        };
        for line in &layout.lines {
            pen.line(line, align, origin);
        }
        // All outlines go under all letters, so that none bites into its neighbour.
        pen.outlines.append(&mut pen.nodes);
        pen.outlines
    }

    /// How far a line's baseline is below its top, in ems.
    pub fn baseline(&self, line_height: f64) -> f64 {
        (line_height + self.metrics.ascent - self.metrics.descent) / 2.0
    }

    /// How far down a line must move to have its capitals, rather than its line box, centred.
    pub fn cap_offset(&self, layout: &Layout) -> f64 {
        (self.metrics.cap_height - self.metrics.ascent + self.metrics.descent) / 2.0 * layout.size
    }
}

struct Pen<'a> {
    shaped: &'a Shaped,
    layout: &'a Layout,
    ink: &'a Ink,
    outlines: Vec<Node>,
    nodes: Vec<Node>,
}

/// Clusters to be set from a point on the baseline.
struct Stretch<'a> {
    paragraph: &'a ShapedParagraph,
    clusters: Range<usize>,
    start: Point,
    extra_space: f64,
    hyphen: bool,
    color: Option<Color>,
}

impl Pen<'_> {
    fn em(&self) -> f64 {
        self.layout.size * self.layout.x_scale
    }

    fn line(&mut self, line: &Line, align: Align, origin: Point) {
        let paragraph = &self.shaped.paragraphs[line.paragraph];
        let (size, metrics) = (self.layout.size, self.shaped.metrics);
        let (left, right, middle) = (
            origin.x + line.left,
            origin.x + line.right,
            origin.y + line.top + line.height / 2.0,
        );
        if paragraph.is_divider {
            let color = self.ink.accent.unwrap_or(self.ink.solid()).faded(0.45);
            return self.nodes.push(Node::fill(
                Rect::new(left, middle - size * 0.025, right, middle + size * 0.025),
                color,
            ));
        }

        let (indent, width) = (paragraph.indent * self.em(), line.cut.width * self.em());
        let spare = right - left - indent - width;
        let spaces = paragraph.clusters[line.cut.clusters.clone()]
            .iter()
            .filter(|cluster| cluster.is_space)
            .count();
        let stretch = spare / spaces as f64;
        let justified = align == Align::Justify
            && !self.shaped.ends_naturally(line)
            && stretch.abs() <= WIDEST_STRETCH * size;
        let before = match align {
            _ if justified => 0.0,
            Align::Center => spare / 2.0,
            Align::Right => spare,
            Align::Start | Align::Justify if paragraph.right_to_left => spare,
            _ => 0.0,
        };
        let baseline = middle + (metrics.ascent - metrics.descent) / 2.0 * size;
        let x = left + before + if paragraph.right_to_left { 0.0 } else { indent };
        let body = Stretch {
            paragraph,
            clusters: line.cut.clusters.clone(),
            start: Point::new(x, baseline),
            extra_space: if justified { stretch } else { 0.0 },
            hyphen: line.cut.hyphen,
            color: None,
        };
        if let Some(marker) = paragraph
            .marker
            .as_deref()
            .filter(|_| line.cut.clusters.start == 0)
        {
            let own = marker
                .clusters
                .iter()
                .map(|cluster| cluster.advance)
                .sum::<f64>()
                * self.em();
            let end = x + width + if justified { spare } else { 0.0 };
            let x = if paragraph.right_to_left {
                end + indent - own
            } else {
                x - indent
            };
            let (clusters, start) = (0..marker.clusters.len(), Point::new(x, baseline));
            self.stretch(Stretch {
                paragraph: marker,
                clusters,
                start,
                hyphen: false,
                color: self.ink.accent,
                ..body
            });
        }
        self.stretch(body);
    }

    fn stretch(&mut self, stretch: Stretch<'_>) {
        let paragraph = stretch.paragraph;
        let run_of = |cluster: usize| paragraph.clusters[cluster].run;
        let levels: Vec<_> = stretch
            .clusters
            .clone()
            .map(|cluster| paragraph.runs[run_of(cluster)].level)
            .collect();
        let left_to_right: Vec<usize> = BidiInfo::reorder_visual(&levels)
            .iter()
            .map(|i| stretch.clusters.start + i)
            .collect();
        let (size, em, y) = (self.layout.size, self.em(), stretch.start.y);
        let mut x = stretch.start.x;
        for clusters in left_to_right.chunk_by(|&a, &b| run_of(a) == run_of(b)) {
            let run = &paragraph.runs[run_of(clusters[0])];
            let (start, mut text, mut glyphs) = (x, String::new(), Vec::new());
            for &index in clusters {
                let cluster = &paragraph.clusters[index];
                let from = text.len();
                text.extend(
                    paragraph.text[cluster.text.clone()]
                        .chars()
                        .filter(|&c| c != '\u{ad}' && c != '\n'),
                );
                let mut stands_for = from..text.len();
                for glyph in &paragraph.glyphs[cluster.glyphs.clone()] {
                    let at = Point::new(x + glyph.x * em, y - glyph.y * size);
                    glyphs.push(Glyph {
                        id: glyph.id,
                        at,
                        text: std::mem::take(&mut stands_for),
                    });
                }
                x += cluster.advance * em
                    + if cluster.is_space {
                        stretch.extra_space
                    } else {
                        0.0
                    };
                if stretch.hyphen
                    && index + 1 == stretch.clusters.end
                    && let Some((id, advance)) = paragraph.hyphen_after(index)
                {
                    text.push('-');
                    glyphs.push(Glyph {
                        id,
                        at: Point::new(x, y),
                        text: text.len() - 1..text.len(),
                    });
                    x += advance * em;
                }
            }
            let color = run.emphasis.color.or(stretch.color);
            match &run.source {
                Source::Font(choice) => self.glyphs(choice, run, color, text, glyphs),
                Source::Icon(icon) => {
                    let height = self.shaped.icon_scale * run.emphasis.scale * size;
                    let width =
                        height * self.layout.x_scale * icon.size().width / icon.size().height;
                    let top = y
                        - (run.emphasis.rise + ICON_CENTER * run.emphasis.scale) * size
                        - height / 2.0;
                    let rect =
                        Rect::from_origin_size((start + ICON_MARGIN * em, top), (width, height));
                    let tint = icon
                        .is_monochrome()
                        .then(|| color.unwrap_or(self.ink.solid()));
                    self.nodes.extend(icon.place(rect, rect, tint));
                }
            }
            for (wanted, below_baseline) in
                [(run.emphasis.underline, 0.1), (run.emphasis.strike, -0.3)]
            {
                let top = y + below_baseline * size;
                let rule = wanted.then(|| Rect::new(start, top, x, top + size * 0.06));
                self.nodes
                    .extend(rule.map(|rule| Node::fill(rule, color.unwrap_or(self.ink.solid()))));
            }
        }
    }

    fn glyphs(
        &mut self,
        choice: &Choice,
        run: &Run,
        color: Option<Color>,
        text: String,
        glyphs: Vec<Glyph>,
    ) {
        let size = self.layout.size * run.emphasis.scale;
        let slant = if choice.slant { MADE_UP_SLANT } else { 0.0 };
        let (font, x_scale) = (choice.font.clone(), self.layout.x_scale);
        let mut run = GlyphRun {
            font,
            size,
            x_scale,
            slant,
            color: Color::CLEAR,
            text,
            glyphs,
        };
        let fill = color.map_or_else(|| self.ink.fill.clone(), Paint::Solid);
        if run.font.is_color() {
            for glyph in &run.glyphs {
                self.nodes.push(match run.font.color_glyph(glyph.id) {
                    Some(drawing) => Node::Drawing(drawing, run.placement(glyph)),
                    None => Node::fill(
                        run.placement(glyph) * &*run.font.outline(glyph.id),
                        fill.clone(),
                    ),
                });
            }
            return self.nodes.push(Node::Glyphs(run));
        }
        if let Some((color, width)) = self.ink.outline {
            self.outlines
                .push(Node::stroke(run.path(), Stroke::round(color, width * 2.0)));
        }
        if choice.embolden {
            self.nodes.push(Node::stroke(
                run.path(),
                Stroke::new(fill.clone(), size * MADE_UP_BOLD),
            ));
        }
        match fill {
            Paint::Solid(color) => run.color = color,
            gradient => self.nodes.push(Node::fill(run.path(), gradient)),
        }
        self.nodes.push(Node::Glyphs(run));
    }
}
