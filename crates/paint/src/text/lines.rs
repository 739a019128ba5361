//! Breaks one paragraph into lines. Widths here are in ems.

use std::ops::Range;

use super::breaks::Break;
use super::shape::ShapedParagraph;

/// A word is hyphenated only when its line would be emptier than this without it.
const LOOSE_LINE: f64 = 0.85;
/// A last line of one word shorter than this looks stranded.
const LONE_WORD: f64 = 7.0;
const TOLERANCE: f64 = 1e-6;

/// The part of a paragraph that is on one line.
#[derive(Debug, Clone)]
pub(super) struct Cut {
    /// The line's clusters, without the spaces at its end.
    pub clusters: Range<usize>,
    /// Where the next line starts.
    pub next: usize,
    pub width: f64,
    /// Whether a hyphen is added at its end.
    pub hyphen: bool,
    /// Whether a word was too wide for the line, and was split or left to stick out.
    pub failed: bool,
}

/// Finds the lines of one paragraph.
pub(super) struct Breaker<'a> {
    pub paragraph: &'a ShapedParagraph,
    pub tracking: f64,
    /// Whether a word wider than the line is split anywhere.
    pub split_words: bool,
}

impl Breaker<'_> {
    /// The line that has the clusters from `start` up to `next`.
    fn cut(&self, start: usize, next: usize, hyphen: bool) -> Cut {
        let clusters = &self.paragraph.clusters;
        let mut end = next;
        while end > start && clusters[end - 1].is_space {
            end -= 1;
        }
        let letters = clusters[start..end]
            .iter()
            .map(|cluster| cluster.advance)
            .sum::<f64>();
        let dash = if hyphen {
            self.hyphen_width(next - 1)
        } else {
            0.0
        };
        Cut {
            clusters: start..end,
            next,
            width: (letters + dash - self.tracking).max(0.0),
            hyphen,
            failed: false,
        }
    }

    fn hyphen_width(&self, cluster: usize) -> f64 {
        self.paragraph
            .hyphen_after(cluster)
            .map_or(0.0, |hyphen| hyphen.advance)
    }

    /// The longest line from `start` that fits in `room`.
    pub fn line(&self, start: usize, room: f64) -> Cut {
        let clusters = &self.paragraph.clusters;
        let mut width = -self.tracking;
        let mut at_space = None;
        let mut at_hyphen = None;
        for (index, cluster) in clusters.iter().enumerate().skip(start) {
            width += cluster.advance;
            if !cluster.is_space && width > room + TOLERANCE {
                let plain = at_space.map(|next| self.cut(start, next, false));
                let hyphenated = at_hyphen.map(|next| self.cut(start, next, true));
                return match (plain, hyphenated) {
                    (Some(plain), Some(hyphenated)) if plain.width < room * LOOSE_LINE => {
                        hyphenated
                    }
                    (Some(cut), _) | (None, Some(cut)) => cut,
                    (None, None) => Cut {
                        failed: true,
                        ..self.cut(start, self.end_of_wide_word(start, index), false)
                    },
                };
            }
            match cluster.after {
                Break::Forced => return self.cut(start, index + 1, false),
                Break::Allowed => {
                    at_space = Some(index + 1);
                    at_hyphen = None;
                }
                Break::Hyphen if width + self.hyphen_width(index) <= room => {
                    at_hyphen = Some(index + 1)
                }
                Break::Hyphen | Break::Never => {}
            }
        }
        self.cut(start, clusters.len(), false)
    }

    /// Where a line ends when its first word is too wide for it.
    fn end_of_wide_word(&self, start: usize, first_outside: usize) -> usize {
        if self.split_words {
            return first_outside.max(start + 1);
        }
        let rest = &self.paragraph.clusters[first_outside..];
        let end = rest
            .iter()
            .position(|cluster| matches!(cluster.after, Break::Allowed | Break::Forced));
        first_outside + end.map_or(rest.len(), |end| end + 1)
    }

    /// If the last line is one short word, brings a word down to it from the line above. It does so
    /// only if that line keeps the share `fullness` of its width.
    pub fn avoid_lone_word(&self, above: &mut Cut, last: &mut Cut, room: f64, fullness: f64) {
        let clusters = &self.paragraph.clusters;
        let is_gap = |index: usize| clusters[index].after == Break::Allowed;
        let is_lone = last.width < LONE_WORD && !last.clusters.clone().any(is_gap);
        if !is_lone || clusters[above.next - 1].after == Break::Forced {
            return;
        }
        let is_inner_gap = |&index: &usize| is_gap(index) && index + 1 < above.clusters.end;
        let Some(gap) = above.clusters.clone().rfind(is_inner_gap) else {
            return;
        };
        let new_above = self.cut(above.clusters.start, gap + 1, false);
        let new_last = self.cut(gap + 1, last.next, false);
        let least_width = (above.width * fullness).max(new_last.width * 0.8);
        if new_last.width <= room && new_above.width >= least_width {
            *above = new_above;
            *last = new_last;
        }
    }
}
