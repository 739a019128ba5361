//! Turns laid-out lines into scene nodes.

use std::ops::Range;

use kurbo::{Point, Rect};
use unicode_bidi::BidiInfo;

use super::itemize::{Run, Source};
use super::layout::Line;
use super::shape::{ICON_MARGIN, ShapedParagraph};
use super::{Align, Layout, Shaped, color_glyph};
use crate::font::Choice;
use crate::image::Picture;
use crate::{Color, Glyph, GlyphRun, Node, Paint, Stroke};

/// An icon's centre above the baseline, in ems.
const ICON_CENTER: f64 = 0.35;
/// Justification gives up rather than widen a space by more than this, in ems.
const MOST_EXTRA_SPACE: f64 = 1.5;
/// The lean of a font that has no italic, as run over rise.
const SYNTHETIC_SLANT: f64 = 0.2;
/// The width of the stroke that thickens a font that has no bold, in ems.
const SYNTHETIC_BOLD: f64 = 0.035;
/// How far below the baseline these lines start, and how thick they are, in ems.
const UNDERLINE_DEPTH: f64 = 0.1;
const STRIKE_DEPTH: f64 = -0.3;
const RULE_THICKNESS: f64 = 0.06;

/// How text is coloured.
#[derive(Debug, Clone)]
pub struct Ink {
    /// What the letters are filled with.
    pub fill: Paint,
    /// The colour and width of a line that is drawn outside the letters.
    pub outline: Option<(Color, f64)>,
    /// The colour of bullets, list numbers and dividers, if it differs from the letters'.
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
    /// One colour that stands for the fill.
    fn solid(&self) -> Color {
        match &self.fill {
            Paint::Solid(color) => *color,
            Paint::Gradient(gradient) => gradient.stops()[0].color,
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
            pen.draw_line(line, align, origin);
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

/// Gathers the nodes of one text.
struct Pen<'a> {
    shaped: &'a Shaped,
    layout: &'a Layout,
    ink: &'a Ink,
    outlines: Vec<Node>,
    nodes: Vec<Node>,
}

/// The clusters of a line or of a list's marker, to be set from a point on the baseline.
struct Segment<'a> {
    paragraph: &'a ShapedParagraph,
    clusters: Range<usize>,
    start: Point,
    /// What justification adds to each space.
    extra_space: f64,
    hyphen: bool,
    color: Option<Color>,
}

/// The glyphs of neighbouring clusters that belong to one run.
struct PlacedGlyphs {
    text: String,
    glyphs: Vec<Glyph>,
    /// Where the pen stands after them.
    end_x: f64,
}

impl Pen<'_> {
    /// The width of an em.
    fn em(&self) -> f64 {
        self.layout.size * self.layout.x_scale
    }

    fn draw_line(&mut self, line: &Line, align: Align, origin: Point) {
        let paragraph = &self.shaped.paragraphs[line.paragraph];
        let size = self.layout.size;
        let left = origin.x + line.left;
        let right = origin.x + line.right;
        let middle = origin.y + line.top + line.height / 2.0;
        if paragraph.is_divider {
            let color = self.ink.accent.unwrap_or(self.ink.solid()).faded(0.45);
            let rule = Rect::new(left, middle - size * 0.025, right, middle + size * 0.025);
            self.nodes.push(Node::fill(rule, color));
            return;
        }

        let indent = paragraph.indent * self.em();
        let width = line.cut.width * self.em();
        let spare = right - left - indent - width;
        let justification = self.justification(line, align, spare);
        let offset = match align {
            _ if justification.is_some() => 0.0,
            Align::Center => spare / 2.0,
            Align::Right => spare,
            Align::Start | Align::Justify if paragraph.right_to_left => spare,
            _ => 0.0,
        };
        let metrics = self.shaped.metrics;
        let baseline = middle + (metrics.ascent - metrics.descent) / 2.0 * size;
        let left_indent = if paragraph.right_to_left { 0.0 } else { indent };
        let x = left + offset + left_indent;
        let extra_space = justification.unwrap_or(0.0);

        let is_first_line = line.cut.clusters.start == 0;
        if is_first_line && let Some(marker) = &paragraph.marker {
            let marker_x = if paragraph.right_to_left {
                let added_width = if justification.is_some() { spare } else { 0.0 };
                x + width + added_width + indent - marker.width() * self.em()
            } else {
                x - indent
            };
            self.draw_segment(&Segment {
                paragraph: marker,
                clusters: 0..marker.clusters.len(),
                start: Point::new(marker_x, baseline),
                extra_space,
                hyphen: false,
                color: self.ink.accent,
            });
        }
        self.draw_segment(&Segment {
            paragraph,
            clusters: line.cut.clusters.clone(),
            start: Point::new(x, baseline),
            extra_space,
            hyphen: line.cut.hyphen,
            color: None,
        });
    }

    /// What to add to each of a line's spaces to use up `spare`, if the line is to be justified.
    fn justification(&self, line: &Line, align: Align, spare: f64) -> Option<f64> {
        if align != Align::Justify || self.shaped.ends_naturally(line) {
            return None;
        }
        let clusters = &self.shaped.paragraphs[line.paragraph].clusters[line.cut.clusters.clone()];
        let spaces = clusters.iter().filter(|cluster| cluster.is_space).count();
        let extra_space = spare / spaces as f64;
        if extra_space.abs() <= MOST_EXTRA_SPACE * self.layout.size {
            Some(extra_space)
        } else {
            None
        }
    }

    fn draw_segment(&mut self, segment: &Segment<'_>) {
        let paragraph = segment.paragraph;
        let run_of = |cluster: usize| paragraph.clusters[cluster].run;
        let levels: Vec<_> = segment
            .clusters
            .clone()
            .map(|cluster| paragraph.runs[run_of(cluster)].level)
            .collect();
        let left_to_right: Vec<usize> = BidiInfo::reorder_visual(&levels)
            .iter()
            .map(|index| segment.clusters.start + index)
            .collect();

        let mut start = segment.start;
        for clusters in left_to_right.chunk_by(|&a, &b| run_of(a) == run_of(b)) {
            let run = &paragraph.runs[run_of(clusters[0])];
            let color = run.emphasis.color.or(segment.color);
            let solid_color = color.unwrap_or(self.ink.solid());
            let placed = self.place_glyphs(segment, clusters, start);
            let end_x = placed.end_x;
            match &run.source {
                Source::Font(choice) => self.draw_glyphs(choice, run, color, placed),
                Source::Icon(icon) => self.draw_icon(icon, run, solid_color, start),
            }
            if run.emphasis.underline {
                self.draw_rule(start, end_x, UNDERLINE_DEPTH, solid_color);
            }
            if run.emphasis.strike {
                self.draw_rule(start, end_x, STRIKE_DEPTH, solid_color);
            }
            start.x = end_x;
        }
    }

    fn place_glyphs(
        &self,
        segment: &Segment<'_>,
        clusters: &[usize],
        start: Point,
    ) -> PlacedGlyphs {
        let paragraph = segment.paragraph;
        let em = self.em();
        let mut x = start.x;
        let mut text = String::new();
        let mut glyphs = Vec::new();
        for &index in clusters {
            let cluster = &paragraph.clusters[index];
            let text_start = text.len();
            let characters = paragraph.text[cluster.text.clone()].chars();
            text.extend(characters.filter(|&c| c != '\u{ad}' && c != '\n'));
            // A cluster's first glyph stands for all its text, and the others for none.
            let mut stands_for = text_start..text.len();
            for glyph in &paragraph.glyphs[cluster.glyphs.clone()] {
                let at = Point::new(x + glyph.x * em, start.y - glyph.y * self.layout.size);
                glyphs.push(Glyph {
                    id: glyph.id,
                    at,
                    text: stands_for,
                });
                stands_for = 0..0;
            }
            let extra_space = if cluster.is_space {
                segment.extra_space
            } else {
                0.0
            };
            x += cluster.advance * em + extra_space;

            if segment.hyphen
                && index + 1 == segment.clusters.end
                && let Some(hyphen) = paragraph.hyphen_after(index)
            {
                text.push('-');
                glyphs.push(Glyph {
                    id: hyphen.glyph,
                    at: Point::new(x, start.y),
                    text: text.len() - 1..text.len(),
                });
                x += hyphen.advance * em;
            }
        }
        PlacedGlyphs {
            text,
            glyphs,
            end_x: x,
        }
    }

    fn draw_icon(&mut self, icon: &Picture, run: &Run, color: Color, start: Point) {
        let size = self.layout.size;
        let height = self.shaped.icon_scale * run.emphasis.scale * size;
        let width = height * self.layout.x_scale * icon.size().width / icon.size().height;
        let center_height = (run.emphasis.rise + ICON_CENTER * run.emphasis.scale) * size;
        let top = start.y - center_height - height / 2.0;
        let left = start.x + ICON_MARGIN * self.em();
        let rect = Rect::from_origin_size((left, top), (width, height));
        let tint = if icon.is_monochrome() {
            Some(color)
        } else {
            None
        };
        if let Some(node) = icon.place(rect, rect, tint) {
            self.nodes.push(node);
        }
    }

    /// Draws a line under or through some text. `depth` is in ems below the baseline.
    fn draw_rule(&mut self, start: Point, end_x: f64, depth: f64, color: Color) {
        let size = self.layout.size;
        let top = start.y + depth * size;
        let rule = Rect::new(start.x, top, end_x, top + size * RULE_THICKNESS);
        self.nodes.push(Node::fill(rule, color));
    }

    fn draw_glyphs(
        &mut self,
        choice: &Choice,
        run: &Run,
        color: Option<Color>,
        placed: PlacedGlyphs,
    ) {
        let mut glyph_run = GlyphRun {
            font: choice.font.clone(),
            size: self.layout.size * run.emphasis.scale,
            x_scale: self.layout.x_scale,
            slant: if choice.slant { SYNTHETIC_SLANT } else { 0.0 },
            color: Color::CLEAR,
            text: placed.text,
            glyphs: placed.glyphs,
        };
        let fill = match color {
            Some(color) => Paint::Solid(color),
            None => self.ink.fill.clone(),
        };
        if glyph_run.font.is_color() {
            self.draw_color_glyphs(&glyph_run, &fill);
            self.nodes.push(Node::Glyphs(glyph_run));
            return;
        }

        if let Some((color, width)) = self.ink.outline {
            // The letters cover the inner half of the stroke.
            let stroke = Stroke::round(color, width * 2.0);
            self.outlines.push(Node::stroke(glyph_run.path(), stroke));
        }
        if choice.embolden {
            let stroke = Stroke::new(fill.clone(), glyph_run.size * SYNTHETIC_BOLD);
            self.nodes.push(Node::stroke(glyph_run.path(), stroke));
        }
        match fill {
            Paint::Solid(color) => glyph_run.color = color,
            gradient => self.nodes.push(Node::fill(glyph_run.path(), gradient)),
        }
        self.nodes.push(Node::Glyphs(glyph_run));
    }

    /// Draws a colour font's glyphs. One that has no colours of its own takes `fill`.
    fn draw_color_glyphs(&mut self, run: &GlyphRun, fill: &Paint) {
        for glyph in &run.glyphs {
            let placement = run.placement(glyph);
            let node = match color_glyph::drawing(&run.font, glyph.id) {
                Some(drawing) => Node::Drawing(drawing, placement),
                None => Node::fill(placement * &*run.font.outline(glyph.id), fill.clone()),
            };
            self.nodes.push(node);
        }
    }
}
