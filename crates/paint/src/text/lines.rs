//! Breaks one paragraph into lines. Widths here are in ems.

use std::ops::Range;

use super::breaks::Break;
use super::shape::ShapedParagraph;

/// A word is hyphenated only when its line would be emptier than this without it.
const LOOSE_LINE: f64 = 0.85;
/// A last line of one word shorter than this looks stranded.
const LONE_WORD: f64 = 7.0;
const ROUNDING: f64 = 1e-6;

#[derive(Debug, Clone)]
pub(super) struct Cut {
    /// Without the spaces at the end.
    pub clusters: Range<usize>,
    /// Where the next line starts.
    pub next: usize,
    pub width: f64,
    pub hyphen: bool,
    /// Whether a word was too wide for the line, and was split or left to stick out.
    pub failed: bool,
}

pub(super) struct Breaker<'a> {
    pub paragraph: &'a ShapedParagraph,
    pub tracking: f64,
    /// Whether a word wider than the line is split anywhere.
    pub split_words: bool,
}

impl Breaker<'_> {
    fn cut(&self, start: usize, next: usize, hyphen: bool) -> Cut {
        let clusters = &self.paragraph.clusters;
        let end = start
            + clusters[start..next]
                .iter()
                .rposition(|cluster| !cluster.is_space)
                .map_or(0, |last| last + 1);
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
            .map_or(0.0, |(_, advance)| advance)
    }

    /// The longest line from `start` that fits in `room`.
    pub fn line(&self, start: usize, room: f64) -> Cut {
        let clusters = &self.paragraph.clusters;
        let (mut width, mut at_space, mut at_hyphen) = (-self.tracking, None, None);
        for (index, cluster) in clusters.iter().enumerate().skip(start) {
            width += cluster.advance;
            if !cluster.is_space && width > room + ROUNDING {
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
                Break::Allowed => (at_space, at_hyphen) = (Some(index + 1), None),
                Break::Hyphen if width + self.hyphen_width(index) <= room => {
                    at_hyphen = Some(index + 1)
                }
                Break::Hyphen | Break::Never => {}
            }
        }
        self.cut(start, clusters.len(), false)
    }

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

    /// The last two lines again, with a word brought down to keep a lone one company, if the line above
    /// then keeps the share `fullness` of its width.
    pub fn accompany(
        &self,
        above: &Cut,
        last: &Cut,
        room: f64,
        fullness: f64,
    ) -> Option<(Cut, Cut)> {
        let clusters = &self.paragraph.clusters;
        let gaps = |cut: &Cut| {
            cut.clusters
                .clone()
                .filter(|&index| clusters[index].after == Break::Allowed)
                .collect::<Vec<_>>()
        };
        let lone = last.width < LONE_WORD && gaps(last).is_empty();
        if !lone || clusters[above.next - 1].after == Break::Forced {
            return None;
        }
        let gap = gaps(above)
            .into_iter()
            .rfind(|&index| index + 1 < above.clusters.end)?;
        let least = above.width * fullness;
        let (above, last) = (
            self.cut(above.clusters.start, gap + 1, false),
            self.cut(gap + 1, last.next, false),
        );
        (last.width <= room && above.width >= least.max(last.width * 0.8)).then_some((above, last))
    }
}
