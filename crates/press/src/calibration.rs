//! A sheet that shows how far a printer's second side drifts.

use overhand_paint::kurbo::{Affine, Line, Point, Size, Vec2};
use overhand_paint::pdf::Page;
use overhand_paint::{Group, Length, Node};

use crate::geometry::mm;
use crate::label::{BUNDLED, Label};
use crate::{Flip, marks};

/// How many lines a scale has on each side of zero.
const STEPS: i32 = 12;
/// How much the drift differs from one line to the next, in millimetres.
const STEP: f64 = 0.25;
const LINE_LENGTH: f64 = mm(7.0);

const INSTRUCTIONS: [&str; 5] = [
    "1. Print both pages on one sheet, at 100%, as you will print your cards.",
    "2. Hold the sheet up to a light, with this side towards you.",
    "3. On each scale, find the line that runs straight on into the line behind it.",
    "4. Type the numbers in the studio, or: overhand calibrate --offset Xmm,Ymm",
    "Backs are then moved by that much on every print.",
];

/// One of the two scales on the sheet.
struct Scale {
    name: &'static str,
    /// The direction of the drift that it measures.
    along: Vec2,
    /// The direction of its lines.
    across: Vec2,
}

const SCALES: [Scale; 2] = [
    Scale {
        name: "X",
        along: Vec2::new(1.0, 0.0),
        across: Vec2::new(0.0, 1.0),
    },
    Scale {
        name: "Y",
        along: Vec2::new(0.0, 1.0),
        across: Vec2::new(1.0, 0.0),
    },
];

/// The front and the back of the sheet. On each scale, every line of the back lies off its partner
/// on the front by the amount that is written beside it.
pub fn calibration_pages(page: Size, flip: Flip) -> [Page; 2] {
    let mut front = Page::blank(page);
    let mut back = Page::blank(page);
    let scale_length = (page.min_side() - mm(50.0)).clamp(mm(60.0), mm(150.0));
    let pitch = scale_length / f64::from(2 * STEPS);
    let half_length = pitch * f64::from(STEPS);
    let center = page.to_rect().center();

    let mut front_lines = Vec::new();
    for Scale {
        name,
        along,
        across,
    } in SCALES
    {
        // The scales lie along the top and the left of a square in the middle, clear of each other.
        let middle = center - across * (half_length - LINE_LENGTH) + along * mm(16.0);
        back.marks.extend(centered_text(
            name,
            14.0,
            middle + across * LINE_LENGTH * 2.0,
        ));
        let mut back_lines = Vec::new();
        for step in -STEPS..=STEPS {
            let foot = middle + along * pitch * f64::from(step);
            front_lines.push(flip.mirror(page) * Line::new(foot, foot + across * LINE_LENGTH));

            let drift = f64::from(step) * STEP;
            let moved = foot + along * mm(drift);
            back_lines.push(Line::new(moved, moved - across * LINE_LENGTH));
            let number_at = moved - across * (LINE_LENGTH + mm(3.5));
            back.marks
                .extend(centered_text(&drift.to_string(), 5.5, number_at));
        }
        back.marks.push(marks::lines(back_lines));
    }
    front.marks.push(marks::lines(front_lines));
    let notice = Label::new("Calibration: read the other side.", Length::pt(9.0));
    front.marks.extend(notice.centered_on(center));
    back.marks.push(instructions(center, half_length));
    [front, back]
}

/// Text whose capitals and digits have their middle at `center`.
fn centered_text(text: &str, points: f64, center: Point) -> Vec<Node> {
    let size = Length::pt(points);
    Label::new(text, size).centered_on(center + Vec2::new(0.0, size.to_px() * 0.35))
}

/// The instructions, inside the square that the scales lie along.
fn instructions(center: Point, half_side: f64) -> Node {
    let heading = Label::fitted(
        "Line up your backs",
        Length::pt(15.0),
        700,
        half_side * 1.5,
        &BUNDLED,
    );
    let mut nodes = heading.at(Point::ZERO);
    for (row, text) in INSTRUCTIONS.into_iter().enumerate() {
        let label = Label::fitted(text, Length::pt(8.5), 400, half_side * 1.55, &BUNDLED);
        nodes.extend(label.at(Point::new(0.0, mm(9.0 + 5.5 * row as f64))));
    }
    let corner = center.to_vec2() - Vec2::new(half_side * 0.55, half_side * 0.3);
    Group::moved(nodes, Affine::translate(corner)).into()
}
