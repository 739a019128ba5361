//! Takes a stretch out of shaped text, for a text that runs on to another card or has to be cut short.

use std::ops::Range;

use super::Shaped;
use super::breaks::Break;
use super::itemize::Source;
use super::shape::{Cluster, ShapedGlyph, ShapedParagraph};

/// What ends a sentence, and what may stand after that.
const SENTENCE_ENDS: [char; 8] = ['.', '!', '?', '…', '。', '！', '？', '؟'];
const CLOSING_MARKS: [char; 7] = ['"', '\'', '”', '’', '»', ')', '」'];
/// A longer run of letters than this may be parted anywhere, as no line would hold it.
const LONGEST_WORD: usize = 60;

/// A place between two characters of a text. It does not depend on the text's font or size.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    paragraph: usize,
    byte: usize,
}

impl Spot {
    /// The place before any text.
    pub const START: Self = Self {
        paragraph: 0,
        byte: 0,
    };
    /// The place after any text.
    pub const END: Self = Self {
        paragraph: usize::MAX,
        byte: 0,
    };
}

/// A place where a text may be parted.
#[derive(Debug, Clone, Copy)]
pub struct Parting {
    /// Where the rest of the text starts.
    pub spot: Spot,
    /// Whether a sentence or a paragraph ends here, so that a reader loses no thread.
    pub is_pause: bool,
}

impl Shaped {
    /// The places where the text may be parted, in order. The last is [`Spot::END`].
    pub fn partings(&self) -> Vec<Parting> {
        let mut partings = Vec::new();
        for (index, paragraph) in self.paragraphs.iter().enumerate() {
            let mut letters = 0;
            for cluster in &paragraph.clusters {
                letters += 1;
                let byte = cluster.text.end;
                let is_gap = matches!(cluster.after, Break::Allowed | Break::Forced);
                let is_last = byte == paragraph.text.len();
                if is_gap || is_last || letters > LONGEST_WORD {
                    letters = 0;
                    partings.push(Parting {
                        spot: Spot {
                            paragraph: index,
                            byte,
                        },
                        is_pause: is_last || ends_a_sentence(&paragraph.text[..byte]),
                    });
                }
            }
        }
        partings.pop();
        partings.push(Parting {
            spot: Spot::END,
            is_pause: true,
        });
        partings
    }

    /// The text between two places, without any empty lines at its start.
    pub fn between(&self, spots: Range<Spot>) -> Self {
        let mut paragraphs = Vec::new();
        for (index, paragraph) in self.paragraphs.iter().enumerate() {
            let spot_at = |byte| Spot {
                paragraph: index,
                byte,
            };
            if index < spots.start.paragraph || spot_at(0) >= spots.end {
                continue;
            }
            let mut kept = paragraph.clone();
            kept.clusters
                .retain(|cluster| spots.contains(&spot_at(cluster.text.start)));
            if spot_at(0) < spots.start {
                kept.marker = None;
            }
            if !(paragraphs.is_empty() && kept.clusters.is_empty()) {
                paragraphs.push(kept);
            }
        }
        Self {
            paragraphs,
            missing: self.missing.clone(),
            ..*self
        }
    }

    /// The text up to a place, with an ellipsis for the rest.
    pub fn cut_short(&self, end: Spot) -> Self {
        let mut start = self.between(Spot::START..end);
        if let Some(last) = start.paragraphs.last_mut() {
            last.add_ellipsis();
        }
        start
    }

    /// How many lines it has however wide its box is.
    pub fn typed_lines(&self) -> usize {
        let breaks = |paragraph: &ShapedParagraph| paragraph.text.trim_end().matches('\n').count();
        self.paragraphs.len() + self.paragraphs.iter().map(breaks).sum::<usize>()
    }
}

impl ShapedParagraph {
    /// Ends the paragraph with an ellipsis, if the font of its last word has one.
    fn add_ellipsis(&mut self) {
        while self.clusters.last().is_some_and(|last| last.is_space) {
            self.clusters.pop();
        }
        let Some(last) = self.clusters.last_mut() else {
            return;
        };
        let run = &self.runs[last.run];
        let Source::Font(choice) = &run.source else {
            return;
        };
        let Some(id) = choice.font.glyph_for('…') else {
            return;
        };
        last.after = Break::Never;
        let ellipsis = Cluster {
            run: last.run,
            text: self.text.len()..self.text.len() + '…'.len_utf8(),
            glyphs: self.glyphs.len()..self.glyphs.len() + 1,
            advance: choice.font.advance(id) * run.emphasis.scale,
            is_space: false,
            after: Break::Forced,
        };
        self.text.push('…');
        self.glyphs.push(ShapedGlyph { id, x: 0.0, y: 0.0 });
        self.clusters.push(ellipsis);
    }
}

fn ends_a_sentence(text: &str) -> bool {
    text.trim_end()
        .trim_end_matches(CLOSING_MARKS)
        .ends_with(SENTENCE_ENDS)
}
