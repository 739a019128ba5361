//! A box for one deck, to cut from a single sheet.

use overhand_paint::font::FontBook;
use overhand_paint::kurbo::{Affine, BezPath, Insets, Line, Point, Rect, Shape as _, Size};
use overhand_paint::raster::Rasterizer;
use overhand_paint::{Color, Group, Length, Node, Scene, Stroke};
use overhand_problem::Problem;

use crate::label::Label;
use crate::{Artwork, marks, mm};

/// Room round the cards, so that they slide in.
const PLAY: f64 = mm(1.5);
const THINNEST: f64 = mm(6.0);
const TONGUE: f64 = mm(14.0);
/// Keeps a flap off its neighbours when it is folded.
const RELIEF: f64 = mm(1.5);

/// Its inside, in scene units.
#[derive(Debug, Clone, Copy)]
pub struct TuckBox {
    pub face: Size,
    pub depth: f64,
}

impl TuckBox {
    pub fn new(card: Size, deck_thickness: f64) -> Self {
        let face = Size::new(card.min_side() + PLAY, card.max_side() + PLAY);
        Self {
            face,
            depth: (deck_thickness + PLAY).max(THINNEST),
        }
    }

    /// From left to right: a strip to glue, the back with both lids, a side, the front, a side.
    pub fn net(
        &self,
        art: &Artwork,
        title: &str,
        subtitle: &str,
        fonts: &FontBook,
    ) -> Result<Scene, Problem> {
        let (Size { width, height }, depth) = (self.face, self.depth);
        let glue = (depth - mm(1.0)).min(mm(12.0));
        let x = [
            0.0,
            glue,
            glue + width,
            glue + width + depth,
            glue + 2.0 * width + depth,
            glue + 2.0 * (width + depth),
        ];
        let y = [
            0.0,
            TONGUE,
            TONGUE + depth,
            TONGUE + depth + height,
            TONGUE + 2.0 * depth + height,
            2.0 * (TONGUE + depth) + height,
        ];
        let cut = outline(x, y);

        let panel = art.clone().covering(self.face).with_bleed(Insets::ZERO);
        let color = Color(
            Rasterizer::default()
                .paint(&panel, 40, 56)?
                .on_white()
                .pixel(0, 28),
        );
        let ink = if color.contrast(Color::WHITE) > color.contrast(Color::BLACK) {
            Color::WHITE
        } else {
            Color::BLACK
        };
        let mut printed = vec![Node::fill(Rect::new(x[1], y[0], x[5], y[5]), color)];
        for left in [x[1], x[3]] {
            let panel = Group::clipped(panel.nodes.clone(), self.face.to_rect());
            printed.push(
                Group {
                    transform: Affine::translate((left, y[2])),
                    ..panel
                }
                .into(),
            );
        }
        let size = Length::px((depth * 0.45).min(mm(7.0)));
        for (text, panel, [cos, sin]) in [
            (title, Rect::new(x[2], y[2], x[3], y[3]), [0.0, 1.0]),
            (title, Rect::new(x[4], y[2], x[5], y[3]), [0.0, 1.0]),
            (title, Rect::new(x[1], y[1], x[2], y[2]), [-1.0, 0.0]),
            (subtitle, Rect::new(x[1], y[3], x[2], y[4]), [1.0, 0.0]),
        ] {
            let room = if sin == 0.0 { width } else { height } * 0.8;
            let size = if text == title {
                size
            } else {
                Length::px(size.to_px().min(mm(3.5)))
            };
            let words = Label::fitted(text, size, 700, room, fonts)
                .colored(ink)
                .centered_on(Point::ZERO);
            let middle = Node::bounds(&words).map_or(0.0, |ink| ink.center().y);
            let place = Affine::new([cos, sin, -sin, cos, panel.center().x, panel.center().y]);
            printed.push(Group::moved(words, place.pre_translate((0.0, -middle).into())).into());
        }

        let creases = (1..5).flat_map(|at| {
            [
                Line::new((x[at], y[2]), (x[at], y[3])),
                Line::new((x[1], y[at]), (x[2], y[at])),
            ]
        });
        let hinges = [2, 3]
            .into_iter()
            .flat_map(|row| [2, 4].map(|at| Line::new((x[at], y[row]), (x[at + 1], y[row]))));
        let folds: BezPath = creases
            .chain(hinges)
            .flat_map(|line| line.path_elements(0.1))
            .collect();
        let word = Label::new("glue", Length::pt(7.0)).centered_on(Point::ZERO);
        let nodes = vec![
            Group::clipped(printed, cut.clone()).into(),
            Group::moved(
                word,
                Affine::new([0.0, -1.0, 1.0, 0.0, glue / 2.0 + mm(0.7), y[5] / 2.0]),
            )
            .into(),
            marks::fold(folds),
            Node::stroke(cut, Stroke::round(Color::BLACK, marks::HAIRLINE * 1.5)),
        ];
        // So that the line round it is whole.
        let rim = marks::HAIRLINE;
        Ok(Scene {
            size: Size::new(x[5] + 2.0 * rim, y[5] + 2.0 * rim),
            nodes: vec![Group::moved(nodes, Affine::translate((rim, rim))).into()],
        })
    }
}

/// Clockwise, from the top of the strip to glue.
fn outline(x: [f64; 6], y: [f64; 6]) -> BezPath {
    let (width, flap) = (x[2] - x[1], ((x[2] - x[1]) * 0.3).min(y[2]));
    let round = (width / 3.0).min(TONGUE * 0.7);
    let mut path = BezPath::new();
    // Each takes its ends in the order that they are met, and which way is outwards.
    let lid = |path: &mut BezPath, (from, to): (f64, f64), [hinge, tip]: [f64; 2], out: f64| {
        let step = (to - from).signum();
        let (near, far) = (from + step * mm(0.7), to - step * mm(0.7));
        path.line_to((from, hinge));
        path.line_to((near, tip - out * round));
        path.quad_to((near, tip), (near + step * round, tip));
        path.line_to((far - step * round, tip));
        path.quad_to((far, tip), (far, tip - out * round));
        path.line_to((to, hinge));
    };
    let dust_flap = |path: &mut BezPath, (from, to): (f64, f64), base: f64, out: f64| {
        let step = (to - from).signum() * RELIEF;
        [
            (from, base),
            (from + step, base + out * flap),
            (to - step, base + out * flap),
            (to, base),
        ]
        .into_iter()
        .for_each(|point| path.line_to(point));
    };
    path.move_to((x[0], y[2] + mm(3.0)));
    path.line_to((x[1], y[2]));
    lid(&mut path, (x[1], x[2]), [y[1], y[0]], -1.0);
    dust_flap(&mut path, (x[2], x[3]), y[2], -1.0);
    let (middle, thumb) = ((x[3] + x[4]) / 2.0, (width / 6.0).min(mm(9.0)));
    path.line_to((middle - thumb, y[2]));
    path.curve_to(
        (middle - thumb * 0.8, y[2] + thumb * 0.8),
        (middle + thumb * 0.8, y[2] + thumb * 0.8),
        (middle + thumb, y[2]),
    );
    dust_flap(&mut path, (x[4], x[5]), y[2], -1.0);
    dust_flap(&mut path, (x[5], x[4]), y[3], 1.0);
    dust_flap(&mut path, (x[3], x[2]), y[3], 1.0);
    lid(&mut path, (x[2], x[1]), [y[4], y[5]], 1.0);
    path.line_to((x[1], y[3]));
    path.line_to((x[0], y[3] - mm(3.0)));
    path.close_path();
    path
}
