//! Keeps a text that has left its box off the other texts.

use overhand_paint::kurbo::Rect;

/// How far a letter may stand out of its box, as an accent or a descender does, without having left it.
const OVERHANG: f64 = 10.0;
/// The room that a text which is cut short leaves round another.
const CLEARANCE: f64 = 3.0;

/// Where one text lies on the card.
#[derive(Clone)]
pub(super) struct Inked {
    /// The box round all its letters.
    pub ink: Option<Rect>,
    /// The room that is its own, if it overflows that.
    pub overflowed: Option<Rect>,
}

impl Inked {
    /// The part of its ink that it has a right to.
    fn rightful(&self) -> Option<Rect> {
        let ink = self.ink?;
        let own = self.overflowed.map_or(ink, |room| ink.intersect(room));
        (own.area() > 0.0).then_some(own)
    }
}

/// What a text must keep off: all of those that are settled already, and the rightful part of those to come.
pub(super) fn taken_by(settled: &[Inked], to_come: &[Inked]) -> Vec<Rect> {
    let before = settled.iter().filter_map(|text| text.ink);
    let after = to_come.iter().filter_map(Inked::rightful);
    before
        .chain(after)
        .map(|area| area.inflate(CLEARANCE, CLEARANCE))
        .collect()
}

/// Whether any letter outside its text's `room` lies on something that is `taken`.
pub(super) fn overprints(letters: &[Rect], room: Rect, taken: &[Rect]) -> bool {
    let room = room.inflate(OVERHANG, OVERHANG);
    letters.iter().any(|letter| {
        !room.contains_rect(*letter) && taken.iter().any(|area| area.overlaps(*letter))
    })
}
