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
/// The room on each side of an icon, in ems, without which two in a row would touch.
pub(super) const ICON_MARGIN: f64 = 0.04;

/// All that decides which glyphs a text gets.
#[derive(Debug, Clone, PartialEq)]
pub struct Style {
    /// The font families, which are tried in order for each character.
    pub families: Vec<String>,
    /// The weight, where 400 is regular and 700 is bold.
    pub weight: u16,
    /// Whether the text is italic.
    pub italic: bool,
    /// Extra room after each letter, in ems.
    pub tracking: f64,
    /// Whether lower-case letters become small capitals.
    pub small_caps: bool,
    /// OpenType features and their values.
    pub features: Vec<([u8; 4], u32)>,
    /// A language code such as `en` or `de-AT`, for shaping and hyphenation.
    pub language: String,
    /// Whether long words may be broken with a hyphen.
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

/// Text as glyphs, ready to be laid out at any size.
#[derive(Debug, Clone)]
pub struct Shaped {
    pub(super) paragraphs: Vec<ShapedParagraph>,
    pub(super) metrics: Metrics,
    pub(super) tracking: f64,
    pub(super) icon_scale: f64,
    /// The characters that no font has.
    pub missing: BTreeSet<char>,
}

/// One paragraph as glyphs.
#[derive(Debug, Clone, Default)]
pub(super) struct ShapedParagraph {
    pub text: String,
    pub runs: Vec<Run>,
    /// The clusters, in reading order.
    pub clusters: Vec<Cluster>,
    pub glyphs: Vec<ShapedGlyph>,
    pub right_to_left: bool,
    pub is_divider: bool,
    /// A list item's bullet or number.
    pub marker: Option<Box<ShapedParagraph>>,
    /// The room that the lines leave for the marker.
    pub indent: f64,
}

/// The smallest piece of a line: a letter with its accents, a ligature or an icon.
#[derive(Debug, Clone)]
pub(super) struct Cluster {
    /// The index of its run.
    pub run: usize,
    pub text: Range<usize>,
    pub glyphs: Range<usize>,
    pub advance: f64,
    pub is_space: bool,
    /// Whether a line may end after it.
    pub after: Break,
}

/// A glyph that is placed from its cluster's left edge, with y up.
#[derive(Debug, Clone, Copy)]
pub(super) struct ShapedGlyph {
    pub id: u16,
    pub x: f64,
    pub y: f64,
}

/// The glyph that ends a line which is broken inside a word.
pub(super) struct Hyphen {
    pub glyph: u16,
    pub advance: f64,
}

impl Shaped {
    /// Chooses fonts and glyphs for a text.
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
                shaped.indent = marker.width() + MARKER_GAP;
                shaped.marker = Some(Box::new(marker));
            }
            paragraphs.push(shaped);
        }
        // The items of one list share an indent, so that their text lines up.
        for list in paragraphs.chunk_by_mut(|a, b| a.marker.is_some() && b.marker.is_some()) {
            let widest = list.iter().map(|item| item.indent).fold(0.0, f64::max);
            for item in list {
                item.indent = widest;
            }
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
        let hyphenation = if style.hyphenate {
            Some(style.language.as_str())
        } else {
            None
        };
        let breaks = breaks::find(&paragraph.text, hyphenation);
        for cluster in &mut paragraph.clusters {
            cluster.after = breaks[cluster.text.end];
        }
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

    /// A run's characters, with the text round them that can change their forms.
    fn buffer_for(&self, run: &Run, style: &Style) -> Buffer {
        let mut buffer = Buffer::new();
        buffer.set_pre_context(&self.text[..run.range.start]);
        for (offset, c) in self.text[run.range.clone()].char_indices() {
            let shown = if c == '\n' { ' ' } else { c };
            buffer.push(shown.into(), (run.range.start + offset) as u32);
        }
        buffer.set_post_context(&self.text[run.range.end..]);
        buffer.set_direction(if run.level.is_rtl() {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.set_language(style.language.parse().ok());
        buffer.guess_segment_properties();
        buffer
    }

    fn add_text(&mut self, run_index: usize, run: &Run, font: &Font, style: &Style) {
        let mut buffer = self.buffer_for(run, style);
        if !font.shape(&mut buffer, &features(run, style)) {
            return;
        }
        let infos = buffer.glyph_infos();
        let positions = buffer.glyph_positions();

        // The glyphs come from left to right, and the clusters are wanted in reading order.
        let mut clusters: Vec<Range<usize>> = Vec::new();
        let mut start = 0;
        for members in infos.chunk_by(|a, b| a.cluster == b.cluster) {
            clusters.push(start..start + members.len());
            start += members.len();
        }
        if run.level.is_rtl() {
            clusters.reverse();
        }

        let text_start = |cluster: &Range<usize>| infos[cluster.start].cluster as usize;
        let scale = run.emphasis.scale / font.units_per_em();
        for (index, cluster) in clusters.iter().enumerate() {
            let first_glyph = self.glyphs.len();
            let mut advance = 0.0;
            for (info, position) in infos[cluster.clone()]
                .iter()
                .zip(&positions[cluster.clone()])
            {
                self.glyphs.push(ShapedGlyph {
                    id: info.glyph_id as u16,
                    x: advance + f64::from(position.x_offset) * scale,
                    y: f64::from(position.y_offset) * scale + run.emphasis.rise,
                });
                advance += f64::from(position.x_advance) * scale;
            }
            // Tracking would part the joined letters of a script such as Arabic.
            if advance > 0.0 && !run.level.is_rtl() {
                advance += style.tracking;
            }
            let text_end = clusters.get(index + 1).map_or(run.range.end, text_start);
            let glyphs = first_glyph..self.glyphs.len();
            self.add_cluster(run_index, text_start(cluster)..text_end, glyphs, advance);
        }
    }

    /// Its width on a single line.
    pub fn width(&self) -> f64 {
        self.clusters.iter().map(|cluster| cluster.advance).sum()
    }

    /// The hyphen for a line that is broken after this cluster, if its font has one.
    pub fn hyphen_after(&self, cluster: usize) -> Option<Hyphen> {
        let run = &self.runs[self.clusters[cluster].run];
        let Source::Font(choice) = &run.source else {
            return None;
        };
        let glyph = choice.font.glyph_for('-')?;
        Some(Hyphen {
            glyph,
            advance: choice.font.advance(glyph) * run.emphasis.scale,
        })
    }
}

fn features(run: &Run, style: &Style) -> Vec<Feature> {
    let feature = |tag: &[u8; 4], value: u32| Feature::new(Tag::new(tag), value, ..);
    let mut features = Vec::new();
    // A ligature would stay tight among spaced letters.
    if style.tracking.abs() > 0.03 {
        features.push(feature(b"liga", 0));
    }
    if run.emphasis.small_caps {
        features.push(feature(b"smcp", 1));
    }
    for (tag, value) in &style.features {
        features.push(feature(tag, *value));
    }
    features
}
