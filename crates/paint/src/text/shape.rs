//! Characters to glyphs, measured in ems of the slot's size.

use std::collections::BTreeSet;
use std::ops::Range;

use harfrust::{Buffer, Direction, Feature, Tag};

use super::breaks::{self, Break};
use super::itemize::{Run, Source, itemize};
use super::{Block, Content, Emphasis, RichText, Span};
use crate::font::{Font, FontBook, Metrics};

/// The room that a list's bullet or number leaves after itself, in ems.
const MARKER_GAP: f64 = 0.45;
/// Icons that follow each other would touch without it.
pub(super) const ICON_MARGIN: f64 = 0.04;

/// All that decides which glyphs a text gets.
#[derive(Debug, Clone, PartialEq)]
pub struct Style {
    /// Tried in order for each character.
    pub families: Vec<String>,
    pub weight: u16,
    pub italic: bool,
    /// Extra room after each letter, in ems.
    pub tracking: f64,
    pub small_caps: bool,
    /// OpenType features and their values.
    pub features: Vec<([u8; 4], u32)>,
    pub language: String,
    pub hyphenate: bool,
    /// An icon's height in ems.
    pub icon_scale: f64,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            families: Vec::new(),
            weight: 400,
            italic: false,
            tracking: 0.0,
            small_caps: false,
            features: Vec::new(),
            language: "en".to_owned(),
            hyphenate: false,
            icon_scale: 1.0,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Shaped {
    pub(super) paragraphs: Vec<ShapedParagraph>,
    pub(super) metrics: Metrics,
    pub(super) tracking: f64,
    pub(super) icon_scale: f64,
    /// The characters that no font has.
    pub missing: BTreeSet<char>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct ShapedParagraph {
    pub text: String,
    pub runs: Vec<Run>,
    /// In reading order.
    pub clusters: Vec<Cluster>,
    pub glyphs: Vec<ShapedGlyph>,
    pub right_to_left: bool,
    pub is_divider: bool,
    pub marker: Option<Box<ShapedParagraph>>,
    pub indent: f64,
}

/// The smallest piece of a line: a letter with its accents, a ligature or an icon.
#[derive(Debug, Clone)]
pub(super) struct Cluster {
    pub run: usize,
    pub text: Range<usize>,
    pub glyphs: Range<usize>,
    pub advance: f64,
    pub is_space: bool,
    pub after: Break,
}

/// Placed from its cluster's left edge, with y up.
#[derive(Debug, Clone, Copy)]
pub(super) struct ShapedGlyph {
    pub id: u16,
    pub x: f64,
    pub y: f64,
}

impl Shaped {
    pub fn new(text: &RichText, style: &Style, fonts: &FontBook) -> Self {
        let mut missing = BTreeSet::new();
        let mut paragraphs = Vec::new();
        for paragraph in &text.paragraphs {
            let mut shaped = ShapedParagraph::new(&paragraph.spans, style, fonts, &mut missing);
            shaped.is_divider = paragraph.block == Block::Divider;
            if let Block::Item(marker) = &paragraph.block {
                let emphasis = Emphasis {
                    bold: true,
                    ..Emphasis::default()
                };
                let spans = [Span {
                    content: Content::Text(marker.clone()),
                    emphasis,
                }];
                let marker = ShapedParagraph::new(&spans, style, fonts, &mut missing);
                shaped.indent = marker
                    .clusters
                    .iter()
                    .map(|cluster| cluster.advance)
                    .sum::<f64>()
                    + MARKER_GAP;
                shaped.marker = Some(Box::new(marker));
            }
            paragraphs.push(shaped);
        }
        for list in paragraphs.chunk_by_mut(|a, b| a.marker.is_some() && b.marker.is_some()) {
            let widest = list.iter().map(|item| item.indent).fold(0.0, f64::max);
            list.iter_mut().for_each(|item| item.indent = widest);
        }
        let metrics = fonts
            .choose_first(&style.families, style.weight, style.italic)
            .font
            .metrics();
        Self {
            paragraphs,
            metrics,
            tracking: style.tracking,
            icon_scale: style.icon_scale,
            missing,
        }
    }

    /// How many lines there would be if every break were taken.
    pub fn word_count(&self) -> usize {
        let clusters = self
            .paragraphs
            .iter()
            .flat_map(|paragraph| &paragraph.clusters);
        clusters
            .filter(|cluster| matches!(cluster.after, Break::Allowed | Break::Forced))
            .count()
            .max(1)
    }
}

impl ShapedParagraph {
    fn new(spans: &[Span], style: &Style, fonts: &FontBook, missing: &mut BTreeSet<char>) -> Self {
        let items = itemize(spans, style, fonts);
        missing.extend(items.missing);
        let mut paragraph = Self {
            text: items.text,
            right_to_left: items.right_to_left,
            ..Self::default()
        };
        for (index, run) in items.runs.iter().enumerate() {
            match &run.source {
                Source::Font(choice) => paragraph.add_text(index, run, &choice.font, style),
                Source::Icon(icon) => {
                    let width = style.icon_scale * run.emphasis.scale * icon.size().width
                        / icon.size().height;
                    paragraph.add_cluster(
                        index,
                        run.range.clone(),
                        0..0,
                        width + 2.0 * ICON_MARGIN + style.tracking,
                    );
                }
            }
        }
        paragraph.runs = items.runs;
        let breaks = breaks::find(&paragraph.text, style.hyphenate.then_some(&style.language));
        paragraph
            .clusters
            .iter_mut()
            .for_each(|cluster| cluster.after = breaks[cluster.text.end]);
        paragraph
    }

    fn add_cluster(&mut self, run: usize, text: Range<usize>, glyphs: Range<usize>, advance: f64) {
        let is_space = self.text[text.clone()]
            .chars()
            .all(|c| c == ' ' || c == '\n' || c == '\u{3000}');
        self.clusters.push(Cluster {
            run,
            text,
            glyphs,
            advance,
            is_space,
            after: Break::Never,
        });
    }

    fn add_text(&mut self, index: usize, run: &Run, font: &Font, style: &Style) {
        let mut buffer = Buffer::new();
        buffer.set_pre_context(&self.text[..run.range.start]);
        for (offset, c) in self.text[run.range.clone()].char_indices() {
            buffer.push(
                if c == '\n' { ' ' } else { c }.into(),
                (run.range.start + offset) as u32,
            );
        }
        buffer.set_post_context(&self.text[run.range.end..]);
        buffer.set_direction(if run.level.is_rtl() {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.set_language(style.language.parse().ok());
        buffer.guess_segment_properties();
        if !font.shape(&mut buffer, &features(run, style)) {
            return;
        }

        let scale = run.emphasis.scale / font.units_per_em();
        let shaped: Vec<_> = buffer
            .glyph_infos()
            .iter()
            .zip(buffer.glyph_positions())
            .collect();
        let mut groups: Vec<_> = shaped.chunk_by(|a, b| a.0.cluster == b.0.cluster).collect();
        if run.level.is_rtl() {
            groups.reverse();
        }
        for (position, group) in groups.iter().enumerate() {
            let end = groups
                .get(position + 1)
                .map_or(run.range.end, |next| next[0].0.cluster as usize);
            let (first, mut pen) = (self.glyphs.len(), 0.0);
            for (info, place) in *group {
                let (x, y) = (
                    pen + f64::from(place.x_offset) * scale,
                    f64::from(place.y_offset) * scale,
                );
                self.glyphs.push(ShapedGlyph {
                    id: info.glyph_id as u16,
                    x,
                    y: y + run.emphasis.rise,
                });
                pen += f64::from(place.x_advance) * scale;
            }
            let tracking = if pen > 0.0 && !run.level.is_rtl() {
                style.tracking
            } else {
                0.0
            };
            self.add_cluster(
                index,
                group[0].0.cluster as usize..end,
                first..self.glyphs.len(),
                pen + tracking,
            );
        }
    }

    /// The glyph that ends a line broken inside a word after this cluster, and its advance.
    pub fn hyphen_after(&self, cluster: usize) -> Option<(u16, f64)> {
        let run = &self.runs[self.clusters[cluster].run];
        let Source::Font(choice) = &run.source else {
            return None;
        };
        let glyph = choice.font.glyph_for('-')?;
        Some((glyph, choice.font.advance(glyph) * run.emphasis.scale))
    }
}

fn features(run: &Run, style: &Style) -> Vec<Feature> {
    // A ligature would stay tight among spaced letters.
    let spaced = (style.tracking.abs() > 0.03).then_some((*b"liga", 0));
    let small_caps = run.emphasis.small_caps.then_some((*b"smcp", 1));
    let all = spaced
        .into_iter()
        .chain(small_caps)
        .chain(style.features.iter().copied());
    all.map(|(tag, value)| Feature::new(Tag::new(&tag), value, ..))
        .collect()
}
