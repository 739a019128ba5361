//! What is printed round the cards.

use overhand_paint::kurbo::{Affine, BezPath, Line, Point, Rect, Shape as _, Size};
use overhand_paint::{Color, Group, Length, Node, Stroke};

use crate::label::Label;
use crate::mm;

const MARK_LENGTH: f64 = mm(4.0);
const RULER_HEIGHT: f64 = mm(2.0);
const RULER_GAP: f64 = mm(0.6);
const SHORTEST_MARK: f64 = mm(1.5);
pub(crate) const HAIRLINE: f64 = Length::pt(0.35).to_px();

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
    /// `clear` is round the cards. The marks on that side are cut short, to keep the ruler inside `margin`.
    pub fn find(clear: Rect, page: Size, margin: f64) -> Option<Self> {
        let (below, beside) = (page.height - clear.y1, page.width - clear.x1);
        let (room, from) = if below >= beside {
            (below, clear.y1)
        } else {
            (beside, clear.x1)
        };
        let distance = (room - margin - RULER_HEIGHT - RULER_GAP).clamp(SHORTEST_MARK, MARK_LENGTH)
            + RULER_GAP;
        (room >= distance + RULER_HEIGHT + mm(1.0)).then_some(Self {
            is_below: below >= beside,
            start: from + distance,
        })
    }

    /// The part of the page that is left for crop marks.
    pub fn leaves(&self, page: Size) -> Size {
        if self.is_below {
            Size::new(page.width, self.start - RULER_GAP)
        } else {
            Size::new(self.start - RULER_GAP, page.height)
        }
    }
}

/// Marks just outside `clear`, in line with each edge of `cuts`.
pub(crate) fn crop(cuts: &[Rect], clear: Rect, page: Size) -> Node {
    let positions = |edges: fn(&Rect) -> [f64; 2]| {
        let mut all: Vec<f64> = cuts.iter().flat_map(edges).collect();
        all.sort_by(f64::total_cmp);
        all.dedup_by(|a, b| (*a - *b).abs() < 0.01);
        all
    };
    let outside = |start: f64, end: f64, limit: f64| {
        [
            ((start - MARK_LENGTH).max(0.0), start),
            (end, (end + MARK_LENGTH).min(limit)),
        ]
        .into_iter()
        .filter(|(from, to)| from < to)
    };
    let upright = positions(|cut| [cut.x0, cut.x1]).into_iter().flat_map(|x| {
        outside(clear.y0, clear.y1, page.height)
            .map(move |(from, to)| Line::new((x, from), (x, to)))
    });
    let level = positions(|cut| [cut.y0, cut.y1]).into_iter().flat_map(|y| {
        outside(clear.x0, clear.x1, page.width).map(move |(from, to)| Line::new((from, y), (to, y)))
    });
    lines(upright.chain(level))
}

pub(crate) fn fold(line: impl Into<overhand_paint::Outline>) -> Node {
    let Stroke { paint, style } = Stroke::new(Color([120, 120, 120, 255]), HAIRLINE * 1.5);
    Node::stroke(
        line,
        Stroke {
            paint,
            style: style.with_dashes(0.0, [mm(2.0), mm(1.5)]),
        },
    )
}

/// Fifty millimetres and two inches to measure.
pub(crate) fn ruler(place: &RulerPlace, page: Size, caption: &str) -> Node {
    let length = if place.is_below {
        page.width
    } else {
        page.height
    };
    let (mut nodes, mut x, end) = (Vec::new(), 0.0, length - mm(14.0));
    for (span, ticks, name) in [(mm(50.0), 5, "50 mm"), (mm(50.8), 2, "2 in")] {
        let label = Label::new(name, Length::pt(6.0));
        if x + span + mm(1.5) + label.width() < end {
            let tick = |index: i32| x + span * f64::from(index) / f64::from(ticks);
            let ticks =
                (0..=ticks).map(|index| Line::new((tick(index), 0.0), (tick(index), RULER_HEIGHT)));
            nodes.push(lines(
                ticks.chain([Line::new((x, RULER_HEIGHT), (x + span, RULER_HEIGHT))]),
            ));
            nodes.extend(label.at(Point::new(x + span + mm(1.5), RULER_HEIGHT)));
            x += span + label.width() + mm(7.0);
        }
    }
    let caption = Label::new(caption, Length::pt(6.0));
    if x + caption.width() < end {
        nodes.extend(caption.at(Point::new(x, RULER_HEIGHT)));
        x += caption.width();
    }
    let transform = match place.is_below {
        true => Affine::translate(((length - x) / 2.0, place.start)),
        false => Affine::new([0.0, -1.0, 1.0, 0.0, place.start, (length + x) / 2.0]),
    };
    Group::moved(nodes, transform).into()
}
