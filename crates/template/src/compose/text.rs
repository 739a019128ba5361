//! Sets a text in its final box, clear of the badges above it.

use overhand_paint::kurbo::{Affine, Point, Rect, Vec2};
use overhand_paint::text::{Align, Frame, Ink, Layout, VAlign};
use overhand_paint::{Group, Length, Node};
use overhand_problem::{Kind, Problem};

use super::Composer;
use crate::SetText;
use crate::element::{Avoid, TextBox};
use crate::flow::Placed;
use crate::values::Fill;

/// The room that text leaves round a badge, in ems.
const CLEARANCE: f64 = 0.25;
/// The share of a disc's width that a line of text can use.
const INSIDE_DISC: f64 = 0.84;

impl Composer<'_> {
    pub(super) fn text(
        &mut self,
        text: &TextBox,
        placed: &Placed<'_>,
        mut area: Rect,
        to_card: Affine,
    ) -> Vec<Node> {
        let (element, look) = (placed.element, &placed.element.look);
        let mut frame = text.frame_of(area.size());
        if look.is_round() && element.placement.padding == Default::default() {
            area = Rect::from_center_size(
                area.center(),
                (area.size().min_side() * INSIDE_DISC, area.height()),
            );
            frame.size = area.size();
            let words = text.shaped.word_count();
            frame.max_lines = Some(frame.max_lines.unwrap_or(words).min(words));
        }
        let ink = Ink {
            fill: text.fill.over(area),
            outline: text.outline,
            accent: text.accent,
        };
        let set = |frame: &Frame| {
            let layout = text.fit(frame, placed.scale);
            let nodes = text.shaped.draw(&layout, frame.align, area.origin(), &ink);
            (layout, nodes)
        };
        let (mut layout, mut nodes) = set(&frame);

        // A centred title would be pushed off centre by a badge that it comes nowhere near.
        let obstacles = self.obstacles(text, area, to_card);
        if marks(&nodes).any(|mark| obstacles.iter().any(|obstacle| obstacle.overlaps(mark))) {
            let room = CLEARANCE * layout.size;
            frame.avoid = obstacles
                .iter()
                .map(|obstacle| obstacle.inflate(room, room / 2.0) - area.origin().to_vec2())
                .collect();
            (layout, nodes) = set(&frame);
        }
        let nudge = if look.backdrop.is_some() {
            centering(text, &layout, &nodes, area)
        } else {
            Vec2::ZERO
        };

        let on_card: Vec<Rect> = marks(&nodes)
            .map(|mark| to_card.transform_rect_bbox(mark + nudge))
            .collect();
        if !layout.fits {
            let problem = Problem::warning(
                Kind::TextOverflow,
                "the text does not fit the slot `{slot}`, even at {size} pt",
            );
            let problem = problem.with("size", format!("{:.1}", Length::px(layout.size).to_pt()));
            self.warn(
                element,
                problem.hint("shorten it, or give the slot more room or a smaller auto_fit.min"),
            );
        } else if !on_card
            .iter()
            .flat_map(corners)
            .all(self.canvas.safe_zone())
        {
            let problem = Problem::warning(
                Kind::OutsideSafeZone,
                "the text of `{slot}` is within {margin} mm of the cut",
            );
            let problem = problem.with(
                "margin",
                format!("{:.1}", Length::px(self.canvas.safe_margin).to_mm()),
            );
            self.warn(
                element,
                problem.hint("move the slot inwards, since a cut can drift that far"),
            );
        }
        let is_plain = text.outline.is_none()
            && look.opacity >= 1.0
            && (look.shadow.is_none() || look.backdrop.is_some());
        self.texts.push(SetText {
            slot: element.id.to_string(),
            place: element.place.clone(),
            size: layout.size,
            fits: layout.fits,
            lines: text.shaped.lines(&layout),
            ink: on_card.into_iter().reduce(|all, one| all.union(one)),
            plain_color: if let Fill::Solid(color) = text.fill {
                is_plain.then_some(color)
            } else {
                None
            },
            fit_group: text.fit_group.clone(),
        });
        if nudge == Vec2::ZERO {
            nodes
        } else {
            vec![
                Group {
                    transform: Affine::translate(nudge),
                    ..Group::of(nodes)
                }
                .into(),
            ]
        }
    }

    /// In the text's own space.
    fn obstacles(&self, text: &TextBox, area: Rect, to_card: Affine) -> Vec<Rect> {
        let wanted = self
            .boxes
            .iter()
            .enumerate()
            .filter(|(index, other)| match &text.avoid {
                Avoid::Badges => other.is_badge && *index >= self.drawn,
                Avoid::Slots(ids) => ids.iter().any(|id| **id == *other.id),
            });
        let areas = wanted.map(|(_, other)| to_card.inverse().transform_rect_bbox(other.area));
        // What covers most of the box is an overlay, such as a gloss, and is meant to.
        areas
            .filter(|other| (1.0..area.area() * 0.7).contains(&other.intersect(area).area()))
            .collect()
    }
}

/// The boxes of the letters and icons.
fn marks(nodes: &[Node]) -> impl Iterator<Item = Rect> {
    nodes.iter().flat_map(|node| {
        let (letters, other) = match node {
            Node::Glyphs(run) => (Some(run.glyph_boxes()), None),
            Node::Shape(_) => (None, None),
            picture => (None, Node::bounds(std::slice::from_ref(picture))),
        };
        letters.into_iter().flatten().chain(other)
    })
}

fn corners(rect: &Rect) -> [Point; 4] {
    [
        (rect.x0, rect.y0),
        (rect.x1, rect.y0),
        (rect.x1, rect.y1),
        (rect.x0, rect.y1),
    ]
    .map(Point::from)
}

/// A badge's one line is centred by its ink, which is what the eye sees, and not by its line box.
fn centering(text: &TextBox, layout: &Layout, nodes: &[Node], area: Rect) -> Vec2 {
    let Some(ink) = marks(nodes)
        .reduce(|all, one| all.union(one))
        .filter(|_| layout.line_count() == 1)
    else {
        return Vec2::ZERO;
    };
    let x = if text.frame.align == Align::Center {
        area.center().x - ink.center().x
    } else {
        0.0
    };
    let has_icons = nodes
        .iter()
        .any(|node| !matches!(node, Node::Glyphs(_) | Node::Shape(_)));
    let has_letters = nodes
        .iter()
        .any(|node| matches!(node, Node::Glyphs(run) if run.ink().is_some()));
    let y = if has_icons && !has_letters {
        area.center().y - ink.center().y
    } else {
        text.shaped.cap_offset(layout)
    };
    Vec2::new(
        x,
        if text.frame.valign == VAlign::Middle {
            y
        } else {
            0.0
        },
    )
}
