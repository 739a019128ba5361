//! A box for one deck, to cut from a single sheet.

use overhand_paint::font::FontBook;
use overhand_paint::kurbo::{Affine, BezPath, Insets, Line, Point, Rect, Shape as _, Size, Vec2};
use overhand_paint::{Color, Group, Length, Node, Scene, Stroke};
use overhand_problem::Problem;

use crate::geometry::mm;
use crate::label::Label;
use crate::tray::{edge_color, ink_on};
use crate::{Artwork, marks};

/// The room round the cards, so that they slide in.
const SLACK: f64 = mm(1.5);
const LEAST_DEPTH: f64 = mm(6.0);
/// The length of the part of a lid that is tucked in.
const TONGUE: f64 = mm(14.0);
/// How much a flap narrows on each side, which keeps it off its neighbours when it is folded.
const RELIEF: f64 = mm(1.5);

const UP: f64 = -1.0;
const DOWN: f64 = 1.0;

/// The inside of a box, in scene units.
#[derive(Debug, Clone, Copy)]
pub struct TuckBox {
    /// The size of its front and of its back.
    pub face: Size,
    /// The distance from its front to its back.
    pub depth: f64,
}

impl TuckBox {
    /// The box for a deck of cards of this size, which stand upright in it.
    pub fn new(card: Size, deck_thickness: f64) -> Self {
        Self {
            face: Size::new(card.min_side() + SLACK, card.max_side() + SLACK),
            depth: (deck_thickness + SLACK).max(LEAST_DEPTH),
        }
    }

    /// The box laid flat, with `art` on its front and back. From left to right it has a strip to glue,
    /// the back with both lids, a side, the front and the other side.
    pub fn net(
        &self,
        art: &Artwork,
        title: &str,
        subtitle: &str,
        fonts: &FontBook,
    ) -> Result<Scene, Problem> {
        let net = Net::new(self);
        let cut = net.outline();

        let panel = art.clone().covering(self.face).with_bleed(Insets::ZERO);
        let color = edge_color(&panel)?;
        let mut printed = vec![Node::fill(
            Rect::new(net.back_left, 0.0, net.width, net.height),
            color,
        )];
        for left in [net.back_left, net.front_left] {
            let mut group = Group::clipped(panel.nodes.clone(), self.face.to_rect());
            group.transform = Affine::translate((left, net.top));
            printed.push(group.into());
        }
        let ink = ink_on(color);
        for caption in net.captions(title, subtitle) {
            printed.push(self.draw_caption(&caption, title, ink, fonts));
        }

        let nodes = vec![
            Group::clipped(printed, cut.clone()).into(),
            net.glue_label(),
            marks::fold(net.folds()),
            Node::stroke(cut, Stroke::round(Color::BLACK, marks::HAIRLINE * 1.5)),
        ];
        // A narrow rim keeps the whole of the line round the net inside the scene.
        let rim = marks::HAIRLINE;
        Ok(Scene {
            size: Size::new(net.width + 2.0 * rim, net.height + 2.0 * rim),
            nodes: vec![Group::moved(nodes, Affine::translate((rim, rim))).into()],
        })
    }

    /// Draws a caption in the middle of its panel. Any but the title is small.
    fn draw_caption(
        &self,
        caption: &Caption<'_>,
        title: &str,
        ink: Color,
        fonts: &FontBook,
    ) -> Node {
        let mut size = (self.depth * 0.45).min(mm(7.0));
        if caption.text != title {
            size = size.min(mm(3.5));
        }
        let Vec2 { x: cos, y: sin } = caption.direction;
        let panel_length = if sin == 0.0 {
            self.face.width
        } else {
            self.face.height
        };
        let label = Label::fitted(
            caption.text,
            Length::px(size),
            700,
            panel_length * 0.8,
            fonts,
        );
        let words = label.colored(ink).centered_on(Point::ZERO);
        let middle = Node::bounds(&words).map_or(0.0, |bounds| bounds.center().y);
        let center = caption.panel.center();
        let placement = Affine::new([cos, sin, -sin, cos, center.x, center.y]);
        Group::moved(words, placement.pre_translate(Vec2::new(0.0, -middle))).into()
    }
}

/// The words on one of the box's narrow panels.
struct Caption<'a> {
    text: &'a str,
    panel: Rect,
    /// The direction in which they read.
    direction: Vec2,
}

/// Where the creases and edges of the flat box lie, from its top left.
struct Net {
    back_left: f64,
    back_right: f64,
    front_left: f64,
    front_right: f64,
    width: f64,
    /// The crease between the upper lid and its tongue.
    upper_tongue: f64,
    top: f64,
    bottom: f64,
    /// The crease between the lower lid and its tongue.
    lower_tongue: f64,
    height: f64,
}

impl Net {
    fn new(tuck_box: &TuckBox) -> Self {
        let Size { width, height } = tuck_box.face;
        let depth = tuck_box.depth;
        let glue = (depth - mm(1.0)).min(mm(12.0));
        Self {
            back_left: glue,
            back_right: glue + width,
            front_left: glue + width + depth,
            front_right: glue + 2.0 * width + depth,
            width: glue + 2.0 * (width + depth),
            upper_tongue: TONGUE,
            top: TONGUE + depth,
            bottom: TONGUE + depth + height,
            lower_tongue: TONGUE + 2.0 * depth + height,
            height: 2.0 * (TONGUE + depth) + height,
        }
    }

    fn panel_width(&self) -> f64 {
        self.back_right - self.back_left
    }

    /// The title on both sides and the upper lid, and the subtitle on the lower lid.
    fn captions<'a>(&self, title: &'a str, subtitle: &'a str) -> [Caption<'a>; 4] {
        let side = |left, right| Caption {
            text: title,
            panel: Rect::new(left, self.top, right, self.bottom),
            direction: Vec2::new(0.0, 1.0),
        };
        [
            side(self.back_right, self.front_left),
            side(self.front_right, self.width),
            Caption {
                text: title,
                panel: Rect::new(self.back_left, self.upper_tongue, self.back_right, self.top),
                direction: Vec2::new(-1.0, 0.0),
            },
            Caption {
                text: subtitle,
                panel: Rect::new(
                    self.back_left,
                    self.bottom,
                    self.back_right,
                    self.lower_tongue,
                ),
                direction: Vec2::new(1.0, 0.0),
            },
        ]
    }

    fn glue_label(&self) -> Node {
        let word = Label::new("glue", Length::pt(7.0)).centered_on(Point::ZERO);
        let x = self.back_left / 2.0 + mm(0.7);
        Group::moved(
            word,
            Affine::new([0.0, -1.0, 1.0, 0.0, x, self.height / 2.0]),
        )
        .into()
    }

    fn folds(&self) -> BezPath {
        let between_panels = [
            self.back_left,
            self.back_right,
            self.front_left,
            self.front_right,
        ];
        let across_lids = [self.upper_tongue, self.top, self.bottom, self.lower_tongue];
        let mut lines = Vec::new();
        for (x, y) in between_panels.into_iter().zip(across_lids) {
            lines.push(Line::new((x, self.top), (x, self.bottom)));
            lines.push(Line::new((self.back_left, y), (self.back_right, y)));
        }
        // These are the hinges of the dust flaps.
        for y in [self.top, self.bottom] {
            lines.push(Line::new((self.back_right, y), (self.front_left, y)));
            lines.push(Line::new((self.front_right, y), (self.width, y)));
        }
        lines
            .iter()
            .flat_map(|line| line.path_elements(0.1))
            .collect()
    }

    /// The line to cut along, clockwise from the top of the strip to glue.
    fn outline(&self) -> BezPath {
        let mut path = BezPath::new();
        path.move_to((0.0, self.top + mm(3.0)));
        path.line_to((self.back_left, self.top));
        self.add_lid(&mut path, self.back_left, self.back_right, UP);
        self.add_dust_flap(&mut path, self.back_right, self.front_left, UP);
        self.add_thumb_notch(&mut path);
        self.add_dust_flap(&mut path, self.front_right, self.width, UP);
        self.add_dust_flap(&mut path, self.width, self.front_right, DOWN);
        self.add_dust_flap(&mut path, self.front_left, self.back_right, DOWN);
        self.add_lid(&mut path, self.back_right, self.back_left, DOWN);
        path.line_to((self.back_left, self.bottom));
        path.line_to((0.0, self.bottom - mm(3.0)));
        path.close_path();
        path
    }

    /// Goes round a lid and its tongue, from one side to the other. `outwards` is up or down.
    fn add_lid(&self, path: &mut BezPath, from: f64, to: f64, outwards: f64) {
        let hinge = if outwards == UP {
            self.upper_tongue
        } else {
            self.lower_tongue
        };
        let tip = if outwards == UP { 0.0 } else { self.height };
        let radius = (self.panel_width() / 3.0).min(TONGUE * 0.7);
        let forwards = (to - from).signum();
        let near = from + forwards * mm(0.7);
        let far = to - forwards * mm(0.7);
        path.line_to((from, hinge));
        path.line_to((near, tip - outwards * radius));
        path.quad_to((near, tip), (near + forwards * radius, tip));
        path.line_to((far - forwards * radius, tip));
        path.quad_to((far, tip), (far, tip - outwards * radius));
        path.line_to((to, hinge));
    }

    /// Goes round the flap at one end of a side. `outwards` is up or down.
    fn add_dust_flap(&self, path: &mut BezPath, from: f64, to: f64, outwards: f64) {
        let base = if outwards == UP {
            self.top
        } else {
            self.bottom
        };
        let length = (self.panel_width() * 0.3).min(self.top);
        let tip = base + outwards * length;
        let relief = (to - from).signum() * RELIEF;
        path.line_to((from, base));
        path.line_to((from + relief, tip));
        path.line_to((to - relief, tip));
        path.line_to((to, base));
    }

    /// Cuts into the top of the front, so that a thumb can lift the lid.
    fn add_thumb_notch(&self, path: &mut BezPath) {
        let middle = (self.front_left + self.front_right) / 2.0;
        let radius = (self.panel_width() / 6.0).min(mm(9.0));
        let curve = radius * 0.8;
        path.line_to((middle - radius, self.top));
        path.curve_to(
            (middle - curve, self.top + curve),
            (middle + curve, self.top + curve),
            (middle + radius, self.top),
        );
    }
}
