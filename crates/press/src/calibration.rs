//! A sheet that shows how far a printer's second side drifts.

use overhand_paint::kurbo::{Affine, Line, Point, Size, Vec2};
use overhand_paint::pdf::Page;
use overhand_paint::{Group, Length, Node};

use crate::label::{BUNDLED, Label};
use crate::{Flip, marks, mm};

/// Each way from zero, in quarters of a millimetre.
const STEPS: i32 = 12;
const STEP: f64 = 0.25;

const INSTRUCTIONS: [&str; 5] = [
    "1. Print both pages on one sheet, at 100%, as you will print your cards.",
    "2. Hold the sheet up to a light, with this side towards you.",
    "3. On each scale, find the line that runs straight on into the line behind it.",
    "4. Type the numbers in the studio, or: overhand calibrate --offset Xmm,Ymm",
    "Backs are then moved by that much on every print.",
];

/// On each scale, every line of the back lies off its partner on the front by the amount written beside it.
pub fn calibration_pages(page: Size, flip: Flip) -> [Page; 2] {
    let (mut front, mut back) = (Page::blank(page), Page::blank(page));
    let pitch = (page.min_side() - mm(50.0)).clamp(mm(60.0), mm(150.0)) / f64::from(2 * STEPS);
    let (reach, length) = (pitch * f64::from(STEPS), mm(7.0));
    let center = page.to_rect().center();
    let mut partners = Vec::new();
    for (name, along, across) in [
        ("X", Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)),
        ("Y", Vec2::new(0.0, 1.0), Vec2::new(1.0, 0.0)),
    ] {
        // The scales lie along the top and the left of a square in the middle, clear of each other.
        let middle = center - across * (reach - length) + along * mm(16.0);
        let mut label = |text: &str, size: f64, at: Point| {
            back.marks.extend(
                Label::new(text, Length::pt(size))
                    .centered_on(at + Vec2::new(0.0, Length::pt(size).to_px() * 0.35)),
            );
        };
        label(name, 14.0, middle + across * length * 2.0);
        let mut own = Vec::new();
        for step in -STEPS..=STEPS {
            let (foot, drift) = (
                middle + along * pitch * f64::from(step),
                f64::from(step) * STEP,
            );
            partners.push(flip.mirror(page) * Line::new(foot, foot + across * length));
            let moved = foot + along * mm(drift);
            own.push(Line::new(moved, moved - across * length));
            label(&drift.to_string(), 5.5, moved - across * (length + mm(3.5)));
        }
        back.marks.push(marks::lines(own));
    }
    front.marks.push(marks::lines(partners));
    front.marks.extend(
        Label::new("Calibration: read the other side.", Length::pt(9.0)).centered_on(center),
    );

    let heading = Label::fitted(
        "Line up your backs",
        Length::pt(15.0),
        700,
        reach * 1.5,
        &BUNDLED,
    )
    .at(Point::ZERO);
    let steps = INSTRUCTIONS.iter().zip(0..).flat_map(|(text, row)| {
        Label::fitted(text, Length::pt(8.5), 400, reach * 1.55, &BUNDLED)
            .at(Point::new(0.0, mm(9.0 + 5.5 * f64::from(row))))
    });
    let text: Vec<Node> = heading.into_iter().chain(steps).collect();
    back.marks.push(
        Group::moved(
            text,
            Affine::translate(center.to_vec2() - Vec2::new(reach * 0.55, reach * 0.3)),
        )
        .into(),
    );
    [front, back]
}
