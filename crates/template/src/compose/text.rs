//! Sets a text in its final box, clear of the badges above it.

use overhand_paint::kurbo::{Affine, Insets, Point, Rect, Vec2};
use overhand_paint::text::{Align, Frame, Ink, Layout, Shaped, Spot, VAlign};
use overhand_paint::{Color, Group, Length, Node};
use overhand_problem::{Kind, Problem};

use super::Composer;
use super::overprint::{Inked, overprints, taken_by};
use crate::element::{Avoid, Element, Look, TextBox};
use crate::fill::Fill;
use crate::flow::Placed;
use crate::{SetText, messages};

/// The room that text leaves round a badge, in ems.
const CLEARANCE: f64 = 0.25;
/// The share of a disc's width that a line of text can use.
const INSIDE_DISC: f64 = 0.84;
/// What covers more of a text's box than this is an overlay, such as a gloss, and the text does not avoid it.
const OVERLAY_SHARE: f64 = 0.7;

/// A text that has been fitted and drawn.
struct Typeset {
    layout: Layout,
    /// The words of each line.
    lines: Vec<String>,
    nodes: Vec<Node>,
    /// The boxes of its letters and icons.
    marks: Vec<Rect>,
}

impl Typeset {
    fn new(text: &TextBox, frame: &Frame, scale: f64, origin: Point, ink: &Ink) -> Self {
        Self::of(&text.shaped, text.fit(frame, scale), frame, origin, ink)
    }

    fn of(shaped: &Shaped, layout: Layout, frame: &Frame, origin: Point, ink: &Ink) -> Self {
        let nodes = shaped.draw(&layout, frame.align, origin, ink);
        let marks = marks(&nodes);
        Self {
            lines: shaped.lines(&layout),
            layout,
            nodes,
            marks,
        }
    }

    fn touches(&self, obstacle: &Rect) -> bool {
        self.marks.iter().any(|mark| obstacle.overlaps(*mark))
    }
}

impl Composer<'_> {
    pub(super) fn text(
        &mut self,
        text: &TextBox,
        placed: &Placed<'_>,
        mut area: Rect,
        to_card: Affine,
    ) -> Vec<Node> {
        let element = placed.element;
        let look = &element.look;
        let mut frame = text.frame_of(area.size());
        if look.is_round() && element.placement.padding == Insets::ZERO {
            let width = area.size().min_side() * INSIDE_DISC;
            area = Rect::from_center_size(area.center(), (width, area.height()));
            frame.size = area.size();
            // With no more lines than words, a long number shrinks instead of breaking.
            let words = text.shaped.word_count();
            frame.max_lines = Some(frame.max_lines.unwrap_or(words).min(words));
        }
        let ink = Ink {
            fill: text.fill.over(area),
            outline: text
                .outline
                .as_ref()
                .map(|outline| (outline.color, outline.width)),
            accent: text.accent,
        };
        let mut typeset = Typeset::new(text, &frame, placed.scale, area.origin(), &ink);

        // Obstacles count only if the text touches one, or a badge would push a short centred title off centre.
        let obstacles = self.obstacles(text, area, to_card);
        if obstacles.iter().any(|obstacle| typeset.touches(obstacle)) {
            let room = CLEARANCE * typeset.layout.size;
            frame.avoid = obstacles
                .iter()
                .map(|obstacle| obstacle.inflate(room, room / 2.0) - area.origin().to_vec2())
                .collect();
            typeset = Typeset::new(text, &frame, placed.scale, area.origin(), &ink);
        }
        if element.continues && !typeset.layout.fits {
            let lines = typeset.layout.line_count();
            self.is_too_full |= typeset.layout.extent.height > area.height()
                || frame.max_lines.is_some_and(|most| lines > most);
        }

        let overflowed = self.overflowed_room(&typeset, to_card.transform_rect_bbox(area));
        if let Some(room) = overflowed
            && let Some(to_come) = self.first_setting.get(self.inked.len() + 1..)
        {
            let taken = taken_by(&self.inked, to_come);
            let is_clear = |typeset: &Typeset| {
                let on_card = |mark: &Rect| to_card.transform_rect_bbox(*mark);
                let letters: Vec<Rect> = typeset.marks.iter().map(on_card).collect();
                !overprints(&letters, room, &taken)
            };
            if !is_clear(&typeset) {
                let size = typeset.layout.size;
                let set = |shaped: &Shaped| {
                    let layout = shaped.fit(&frame, size, size);
                    Typeset::of(shaped, layout, &frame, area.origin(), &ink)
                };
                typeset = cut_short(&text.shaped, set, is_clear);
            }
        }
        let nudge = if look.backdrop.is_some() {
            centering(text, &typeset, area)
        } else {
            Vec2::ZERO
        };

        let Typeset {
            layout,
            lines,
            nodes,
            mut marks,
        } = typeset;
        for mark in &mut marks {
            *mark = to_card.transform_rect_bbox(*mark + nudge);
        }
        self.check_text(element, &layout, &marks);
        self.inked.push(Inked {
            ink: bounds(&marks),
            overflowed,
        });
        self.texts.push(SetText {
            slot: element.id.to_string(),
            place: element.place.clone(),
            size: layout.size,
            fits: layout.fits,
            lines,
            ink: bounds(&marks),
            plain_color: plain_color(text, look),
            fit_group: text.fit_group.clone(),
        });
        if nudge == Vec2::ZERO {
            return nodes;
        }
        let nudged = Group {
            transform: Affine::translate(nudge),
            ..Group::of(nodes)
        };
        vec![nudged.into()]
    }

    /// The room on the card that a text has, if the text overflows its box or its box overflows its flow.
    fn overflowed_room(&self, typeset: &Typeset, own_box: Rect) -> Option<Rect> {
        let room = own_box.intersect(self.overfull_room.unwrap_or(own_box));
        if typeset.layout.fits && room == own_box {
            None
        } else {
            Some(room)
        }
    }

    /// Warns of a text that overflows its box, or else of one that comes too near the cut.
    fn check_text(&mut self, element: &Element, layout: &Layout, marks_on_card: &[Rect]) {
        if !layout.fits {
            let size = format!("{:.1}", Length::px(layout.size).to_pt());
            let problem = Problem::warning(
                Kind::TextOverflow,
                messages::text_overflows(&element.id, &size),
            );
            self.warn(element, problem.hint(messages::shorten_or_make_room()));
            return;
        }
        let is_safe = self.canvas.safe_zone();
        if !marks_on_card.iter().flat_map(corners).all(is_safe) {
            let margin = format!("{:.1}", Length::px(self.canvas.safe_margin).to_mm());
            let problem = Problem::warning(
                Kind::OutsideSafeZone,
                messages::text_near_cut(&element.id, &margin),
            );
            self.warn(element, problem.hint(messages::move_slot_inwards()));
        }
    }

    /// The boxes that a text must flow round, in the text's own coordinates.
    fn obstacles(&self, text: &TextBox, area: Rect, to_card: Affine) -> Vec<Rect> {
        let mut obstacles = Vec::new();
        for (index, other) in self.footprints.iter().enumerate() {
            let is_avoided = match &text.avoid {
                Avoid::Badges => other.is_badge && index >= self.begun,
                Avoid::Slots(ids) => ids.iter().any(|id| **id == *other.id),
            };
            if !is_avoided {
                continue;
            }
            let obstacle = to_card.inverse().transform_rect_bbox(other.area);
            let covered = obstacle.intersect(area).area();
            if (1.0..area.area() * OVERLAY_SHARE).contains(&covered) {
                obstacles.push(obstacle);
            }
        }
        obstacles
    }
}

/// The longest start of a text that is clear of the other texts, with an ellipsis for the rest.
fn cut_short(
    whole: &Shaped,
    set: impl Fn(&Shaped) -> Typeset,
    is_clear: impl Fn(&Typeset) -> bool,
) -> Typeset {
    let partings = whole.partings();
    let shorter = &partings[..partings.len() - 1];
    let clear = shorter.partition_point(|end| is_clear(&set(&whole.cut_short(end.spot))));
    let end = shorter[..clear].last().map_or(Spot::START, |end| end.spot);
    let mut typeset = set(&whole.cut_short(end));
    typeset.layout.fits = false;
    typeset
}

/// A text's colour, if that alone must set it off from what lies beneath.
fn plain_color(text: &TextBox, look: &Look) -> Option<Color> {
    let casts_shadow = look.shadow.is_some() && look.backdrop.is_none();
    let is_plain = text.outline.is_none() && look.opacity >= 1.0 && !casts_shadow;
    match text.fill {
        Fill::Solid(color) if is_plain => Some(color),
        _ => None,
    }
}

/// The boxes of the letters and icons in a drawn text.
fn marks(nodes: &[Node]) -> Vec<Rect> {
    let mut marks = Vec::new();
    for node in nodes {
        match node {
            Node::Glyphs(run) => marks.extend(run.glyph_boxes()),
            Node::Shape(_) => {}
            icon => {
                if let Some(bounds) = Node::bounds(std::slice::from_ref(icon)) {
                    marks.push(bounds);
                }
            }
        }
    }
    marks
}

fn bounds(marks: &[Rect]) -> Option<Rect> {
    marks.iter().copied().reduce(|all, mark| all.union(mark))
}

fn corners(rect: &Rect) -> [Point; 4] {
    [
        Point::new(rect.x0, rect.y0),
        Point::new(rect.x1, rect.y0),
        Point::new(rect.x1, rect.y1),
        Point::new(rect.x0, rect.y1),
    ]
}

/// How far to move a badge's single line so that its ink, which is what the eye sees, is centred.
fn centering(text: &TextBox, typeset: &Typeset, area: Rect) -> Vec2 {
    let mut nudge = Vec2::ZERO;
    if typeset.layout.line_count() != 1 {
        return nudge;
    }
    let Some(ink) = bounds(&typeset.marks) else {
        return nudge;
    };
    if text.frame.align == Align::Center {
        nudge.x = area.center().x - ink.center().x;
    }
    if text.frame.valign == VAlign::Middle {
        nudge.y = if has_only_icons(&typeset.nodes) {
            area.center().y - ink.center().y
        } else {
            text.shaped.cap_offset(&typeset.layout)
        };
    }
    nudge
}

fn has_only_icons(nodes: &[Node]) -> bool {
    let is_icon = |node: &Node| !matches!(node, Node::Glyphs(_) | Node::Shape(_));
    let has_letters = |node: &Node| matches!(node, Node::Glyphs(run) if run.ink().is_some());
    nodes.iter().any(is_icon) && !nodes.iter().any(has_letters)
}
