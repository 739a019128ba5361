//! The slots that continue, as one run of pieces that can be parted anywhere.
//!
//! A strand is one such slot. A text's pieces are its words, and any other slot is one piece.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use overhand_paint::text::{Parting, Shaped, Spot};

use crate::element::{Body, Element};

/// The share of a face's pieces that may be moved to the next, so that the face ends with a sentence.
const MOST_MOVED: f64 = 0.12;

/// What makes a strand the same one on every face.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    slot: Arc<str>,
    /// How many earlier strands have the same slot id, as those of a `repeat` do.
    repetition: usize,
}

/// Where each strand goes on from, after the faces so far.
#[derive(Default)]
pub(super) struct Progress(BTreeMap<Key, Spot>);

/// The stretch of each strand that one face shows. A strand that is not listed is not shown.
pub(crate) struct Portion(BTreeMap<Key, Range<Spot>>);

struct Strand {
    key: Key,
    /// All of its text, if it is a text.
    text: Option<Shaped>,
    start: Spot,
}

struct Piece {
    /// The position of its strand.
    strand: usize,
    end: Parting,
}

/// The strands of one face, and the pieces of them that no earlier face has shown.
pub(super) struct Strands {
    strands: Vec<Strand>,
    pieces: Vec<Piece>,
}

impl Strands {
    /// Finds the strands among a face's elements, and gives each text the size that it has when it continues.
    pub fn take_from(elements: &mut [Element], progress: &Progress) -> Self {
        let mut strands = Vec::new();
        let mut pieces = Vec::new();
        let mut repetitions: BTreeMap<Arc<str>, usize> = BTreeMap::new();
        visit_strands(elements, &mut |element| {
            let repetition = repetitions.entry(element.id.clone()).or_default();
            let key = Key {
                slot: element.id.clone(),
                repetition: *repetition,
            };
            *repetition += 1;

            let mut text = None;
            let mut partings = vec![Parting {
                spot: Spot::END,
                is_pause: true,
            }];
            if let Body::Text(text_box) = &mut element.body {
                text_box.size = text_box.continued_size;
                text_box.min_size = text_box.continued_size;
                partings = text_box.shaped.partings();
                text = Some(text_box.shaped.clone());
            }
            let start = progress.0.get(&key).copied().unwrap_or(Spot::START);
            for end in partings.into_iter().filter(|end| end.spot > start) {
                pieces.push(Piece {
                    strand: strands.len(),
                    end,
                });
            }
            strands.push(Strand { key, text, start });
        });
        Self { strands, pieces }
    }

    /// Whether they include every strand that an earlier face left unfinished.
    pub fn carry_on(&self, progress: &Progress) -> bool {
        progress.0.iter().all(|(key, spot)| {
            *spot == Spot::END || self.strands.iter().any(|strand| strand.key == *key)
        })
    }

    pub fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    /// A number of pieces up to `most` that ends with a sentence, if one is near enough.
    pub fn at_a_pause(&self, most: usize) -> usize {
        let fewest = most - (most as f64 * MOST_MOVED) as usize;
        (fewest.max(1)..=most)
            .rfind(|count| self.pieces[count - 1].end.is_pause)
            .unwrap_or(most)
    }

    /// The portion that holds the first `count` pieces.
    pub fn portion(&self, count: usize) -> Portion {
        let mut stretches = BTreeMap::new();
        for piece in &self.pieces[..count] {
            let strand = &self.strands[piece.strand];
            stretches.insert(strand.key.clone(), strand.start..piece.end.spot);
        }
        Portion(stretches)
    }

    /// Records how far each strand has come once `portion` is shown.
    pub fn note_progress(&self, portion: &Portion, progress: &mut Progress) {
        for strand in &self.strands {
            let shown = portion.0.get(&strand.key);
            let reached = shown.map_or(strand.start, |stretch| stretch.end);
            progress.0.insert(strand.key.clone(), reached);
        }
    }

    /// Makes the elements that these strands were taken from show just one portion.
    pub fn show(&self, portion: &Portion, elements: &mut [Element]) {
        let mut strands = self.strands.iter();
        visit_strands(elements, &mut |element| {
            let Some(strand) = strands.next() else { return };
            let stretch = portion.0.get(&strand.key);
            element.is_hidden = stretch.is_none();
            if let Some(stretch) = stretch
                && let Some(whole) = &strand.text
                && let Body::Text(text_box) = &mut element.body
            {
                text_box.shaped = whole.between(stretch.clone());
            }
        });
        hide_emptied_groups(elements);
    }
}

impl Portion {
    /// Makes a face's elements show just this portion.
    pub fn apply_to(&self, elements: &mut [Element]) {
        Strands::take_from(elements, &Progress::default()).show(self, elements);
    }
}

/// Whether an element continues, or has one inside it that does.
pub(crate) fn holds_continuing(element: &Element) -> bool {
    element.continues || element.children().iter().any(holds_continuing)
}

fn visit_strands(elements: &mut [Element], visit: &mut impl FnMut(&mut Element)) {
    for element in elements {
        match &mut element.body {
            Body::Group(children) if children.iter().any(holds_continuing) => {
                visit_strands(children, visit);
            }
            _ if element.continues => visit(element),
            _ => {}
        }
    }
}

/// Hides each group that has nothing left to show. For one that continues, only the strands in it count.
fn hide_emptied_groups(elements: &mut [Element]) {
    for element in elements {
        if let Body::Group(children) = &mut element.body
            && children.iter().any(holds_continuing)
        {
            hide_emptied_groups(children);
            element.is_hidden = children
                .iter()
                .all(|child| child.is_hidden || (element.continues && !holds_continuing(child)));
        }
    }
}
