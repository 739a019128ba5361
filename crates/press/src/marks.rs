//! What is printed round the cards.

use std::ops::Range;

use overhand_paint::kurbo::{Affine, BezPath, Line, Point, Rect, Shape as _, Size};
use overhand_paint::{Color, Group, Length, Node, Outline, Stroke};

use crate::geometry::mm;
use crate::label::Label;

const MARK_LENGTH: f64 = mm(4.0);
const RULER_HEIGHT: f64 = mm(2.0);
const RULER_GAP: f64 = mm(0.6);
const SHORTEST_MARK: f64 = mm(1.5);
/// The width of a fine line that every printer still prints.
pub(crate) const HAIRLINE: f64 = Length::pt(0.35).to_px();

/// Fine black lines.
pub(crate) fn lines(lines: impl IntoIterator<Item = Line>) -> Node {
    let path: BezPath = lines
        .into_iter()
        .flat_map(|line| line.path_elements(0.1))
        .collect();
    Node::stroke(path, Stroke::new(Color::BLACK, HAIRLINE))
}

/// Where the ruler goes: along the widest margin round the cards, past the crop marks.
pub(crate) struct RulerPlace {
    is_below: bool,
    /// How far across the page its top is.
    start: f64,
}

impl RulerPlace {
    /// The height that a ruler takes, with the room above it.
    pub const STRIP: f64 = mm(4.0);

    /// The place in the strip under `room`.
    pub fn under(room: Rect) -> Self {
        Self {
            is_below: true,
            start: room.y1 + Self::STRIP - RULER_HEIGHT,
        }
    }

    /// Finds room outside `clear`, the box round the cards, if there is enough. The marks on that
    /// side are cut short to keep the ruler inside `margin`.
    pub fn find(clear: Rect, page: Size, margin: f64) -> Option<Self> {
        let room_below = page.height - clear.y1;
        let room_beside = page.width - clear.x1;
        let is_below = room_below >= room_beside;
        let room = if is_below { room_below } else { room_beside };
        let mark_length =
            (room - margin - RULER_HEIGHT - RULER_GAP).clamp(SHORTEST_MARK, MARK_LENGTH);
        let distance = mark_length + RULER_GAP;
        if room < distance + RULER_HEIGHT + mm(1.0) {
            return None;
        }
        let cards_end = if is_below { clear.y1 } else { clear.x1 };
        Some(Self {
            is_below,
            start: cards_end + distance,
        })
    }

    /// The part of the page that is left for crop marks.
    pub fn room_for_marks(&self, page: Size) -> Size {
        if self.is_below {
            Size::new(page.width, self.start - RULER_GAP)
        } else {
            Size::new(self.start - RULER_GAP, page.height)
        }
    }
}

/// Marks just outside `clear`, in line with each edge of `cuts`.
pub(crate) fn crop(cuts: &[Rect], clear: Rect, page: Size) -> Node {
    let mut marks = Vec::new();
    for x in distinct(cuts.iter().flat_map(|cut| [cut.x0, cut.x1])) {
        for span in mark_spans(clear.y0..clear.y1, page.height) {
            marks.push(Line::new((x, span.start), (x, span.end)));
        }
    }
    for y in distinct(cuts.iter().flat_map(|cut| [cut.y0, cut.y1])) {
        for span in mark_spans(clear.x0..clear.x1, page.width) {
            marks.push(Line::new((span.start, y), (span.end, y)));
        }
    }
    lines(marks)
}

/// The positions in rising order, with each only once.
fn distinct(positions: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut positions: Vec<f64> = positions.collect();
    positions.sort_by(f64::total_cmp);
    positions.dedup_by(|a, b| (*a - *b).abs() < 0.01);
    positions
}

/// Where a mark lies before the cards and after them, as far as the page has room.
fn mark_spans(cards: Range<f64>, page_length: f64) -> Vec<Range<f64>> {
    let before = (cards.start - MARK_LENGTH).max(0.0)..cards.start;
    let after = cards.end..(cards.end + MARK_LENGTH).min(page_length);
    let mut spans = vec![before, after];
    spans.retain(|span| !span.is_empty());
    spans
}

/// A fine grey line to cut along.
pub(crate) fn cut(line: impl Into<Outline>) -> Node {
    let stroke = Stroke::new(Color([150, 150, 150, 255]), Length::pt(0.4).to_px());
    Node::stroke(line, stroke)
}

/// A dashed grey line to fold along.
pub(crate) fn fold(line: impl Into<Outline>) -> Node {
    let mut stroke = Stroke::new(Color([120, 120, 120, 255]), HAIRLINE * 1.5);
    stroke.style = stroke.style.with_dashes(0.0, [mm(2.0), mm(1.5)]);
    Node::stroke(line, stroke)
}

/// One of the lengths that the ruler shows.
struct Measure {
    name: &'static str,
    length: f64,
    divisions: i32,
}

const MEASURES: [Measure; 2] = [
    Measure {
        name: "50 mm",
        length: mm(50.0),
        divisions: 5,
    },
    Measure {
        name: "2 in",
        length: mm(50.8),
        divisions: 2,
    },
];

impl Measure {
    /// Its ticks and the line under them, from `left`.
    fn draw(&self, left: f64) -> Node {
        let mut strokes = Vec::new();
        for tick in 0..=self.divisions {
            let x = left + self.length * f64::from(tick) / f64::from(self.divisions);
            strokes.push(Line::new((x, 0.0), (x, RULER_HEIGHT)));
        }
        strokes.push(Line::new(
            (left, RULER_HEIGHT),
            (left + self.length, RULER_HEIGHT),
        ));
        lines(strokes)
    }
}

/// Fifty millimetres and two inches to measure, and then `caption`, each if there is room for it.
pub(crate) fn ruler(place: &RulerPlace, page: Size, caption: &str) -> Node {
    let page_length = if place.is_below {
        page.width
    } else {
        page.height
    };
    let room = page_length - mm(14.0);
    let mut nodes = Vec::new();
    let mut x = 0.0;
    for measure in MEASURES {
        let label = Label::new(measure.name, Length::pt(6.0));
        let label_x = x + measure.length + mm(1.5);
        if label_x + label.width() < room {
            nodes.push(measure.draw(x));
            nodes.extend(label.at(Point::new(label_x, RULER_HEIGHT)));
            x += measure.length + label.width() + mm(7.0);
        }
    }
    let caption = Label::new(caption, Length::pt(6.0));
    if x + caption.width() < room {
        nodes.extend(caption.at(Point::new(x, RULER_HEIGHT)));
        x += caption.width();
    }
    let transform = if place.is_below {
        Affine::translate(((page_length - x) / 2.0, place.start))
    } else {
        Affine::new([0.0, -1.0, 1.0, 0.0, place.start, (page_length + x) / 2.0])
    };
    Group::moved(nodes, transform).into()
}
