//! A box of two parts for a whole game: a tray, and a lid that slides over it.

use overhand_paint::font::FontBook;
use overhand_paint::kurbo::{Affine, BezPath, Insets, Line, Point, Rect, Size, Vec2};
use overhand_paint::pdf::Face;
use overhand_paint::raster::Rasterizer;
use overhand_paint::{Color, Group, Length, Node, Scene};
use overhand_problem::Problem;

use crate::cutout::{hint, polygon};
use crate::geometry::mm;
use crate::label::Label;
use crate::{Artwork, Cutout, Nesting};

/// How much longer and wider the lid is than the tray, which leaves room for two walls of card stock.
const LID_SLACK: f64 = mm(1.5);
/// How much of the tray shows under the lid, to be held while the lid comes off.
const GRIP: f64 = mm(4.0);
const LONGEST_TAB: f64 = mm(25.0);
const RELIEF: f64 = mm(1.5);

/// An open box, by its inside.
#[derive(Debug, Clone, Copy)]
pub struct Tray {
    /// The size of its floor.
    pub floor: Size,
    /// The height of its walls.
    pub depth: f64,
}

impl Tray {
    /// The lid that fits over it.
    pub fn lid(self) -> Self {
        Self {
            floor: self.floor + Size::new(LID_SLACK, LID_SLACK),
            depth: self.depth - GRIP,
        }
    }

    fn net_size(self) -> Size {
        self.floor + Size::new(2.0 * self.depth, 2.0 * self.depth)
    }

    /// Where the floor lies in the net.
    fn middle(self) -> Rect {
        Rect::from_origin_size((self.depth, self.depth), self.floor)
    }

    /// The outside of the net. Its walls have the title on a colour from `art`, and the top of a lid has the art itself.
    pub fn outside(
        self,
        art: &Artwork,
        is_lid: bool,
        title: &str,
        fonts: &FontBook,
    ) -> Result<Scene, Problem> {
        let middle = self.middle();
        let panel = art.clone().covering(self.floor).with_bleed(Insets::ZERO);
        let color = edge_color(&panel)?;
        let mut nodes = Vec::new();
        for wall in self.walls() {
            let area = Rect::new(-wall.length / 2.0, 0.0, wall.length / 2.0, self.depth);
            let mut drawn = vec![Node::fill(area, color)];
            if is_lid {
                let size = Length::px((self.depth * 0.42).min(mm(12.0)));
                let label = Label::fitted(title, size, 700, wall.length * 0.8, fonts);
                let words = label.colored(ink_on(color)).centered_on(Point::ZERO);
                let offset = Node::bounds(&words)
                    .map_or(Vec2::ZERO, |bounds| area.center() - bounds.center());
                drawn.push(Group::moved(words, Affine::translate(offset)).into());
            }
            nodes.push(Group::moved(drawn, wall.placement).into());
        }
        if is_lid {
            let mut top = Group::clipped(panel.nodes, self.floor.to_rect());
            top.transform = Affine::translate(middle.origin().to_vec2());
            nodes.push(top.into());
        }
        Ok(Scene {
            size: self.net_size(),
            nodes,
        })
    }

    fn walls(self) -> [Wall; 4] {
        let Rect { x0, y0, x1, y1 } = self.middle();
        let Point { x, y } = self.middle().center();
        let Size { width, height } = self.floor;
        let wall = |length, coefficients| Wall {
            length,
            placement: Affine::new(coefficients),
        };
        [
            wall(width, [1.0, 0.0, 0.0, 1.0, x, y1]),
            wall(width, [-1.0, 0.0, 0.0, -1.0, x, y0]),
            wall(height, [0.0, 1.0, -1.0, 0.0, x0, y]),
            wall(height, [0.0, -1.0, 1.0, 0.0, x1, y]),
        ]
    }

    /// The net with its lines, once its [`Self::outside`] is in a PDF. `glue` is the word for the tabs.
    pub fn cutout(self, outside: Face, glue: &str) -> Cutout {
        let middle = self.middle();
        let size = self.net_size();
        let tab = self.depth.min(LONGEST_TAB).min(self.floor.height / 2.0);
        let mut folds = vec![
            Line::new((middle.x0, 0.0), (middle.x0, size.height)),
            Line::new((middle.x1, 0.0), (middle.x1, size.height)),
        ];
        for y in [middle.y0, middle.y1] {
            folds.push(Line::new((middle.x0, y), (middle.x1, y)));
        }
        // The upper and the lower wall each have a tab at both ends.
        let mut hints = Vec::new();
        for x in [middle.x0 - tab, middle.x1] {
            for y in [0.0, middle.y1] {
                hints.extend(hint(
                    glue,
                    Rect::from_origin_size((x, y), (tab, self.depth)),
                ));
            }
        }
        Cutout {
            size,
            faces: vec![(outside, Affine::IDENTITY)],
            back: None,
            hints,
            cut: self.outline(tab).into(),
            folds,
            nesting: Nesting::None,
        }
    }

    /// The line to cut along: one corner of it, and then that corner's three mirror images.
    fn outline(self, tab: f64) -> BezPath {
        let depth = self.depth;
        let Size { width, height } = self.net_size();
        let corner = [
            Point::new(0.0, depth),
            Point::new(depth, depth),
            Point::new(depth - tab, depth - 2.0 * RELIEF),
            Point::new(depth - tab, RELIEF),
            Point::new(depth, 0.0),
        ];
        let mut points = corner.to_vec();
        points.extend(
            corner
                .iter()
                .rev()
                .map(|point| Point::new(width - point.x, point.y)),
        );
        points.extend(corner.map(|point| Point::new(width - point.x, height - point.y)));
        points.extend(
            corner
                .iter()
                .rev()
                .map(|point| Point::new(point.x, height - point.y)),
        );
        polygon(&points)
    }
}

/// One wall of a net.
struct Wall {
    length: f64,
    /// Takes the middle of the wall's crease from the origin to its place, with the wall hanging below it.
    placement: Affine,
}

/// The colour that a picture has at the middle of its left edge, which the rest of its box takes.
pub(crate) fn edge_color(panel: &Scene) -> Result<Color, Problem> {
    let thumbnail = Rasterizer::default().paint(panel, 40, 56)?.on_white();
    Ok(Color(thumbnail.pixel(0, 28)))
}

/// White or black, whichever reads better on a colour.
pub(crate) fn ink_on(color: Color) -> Color {
    if color.contrast(Color::WHITE) > color.contrast(Color::BLACK) {
        Color::WHITE
    } else {
        Color::BLACK
    }
}
