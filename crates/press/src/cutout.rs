//! Things that are cut out and are no cards: flat pieces, and the nets that fold into standees and dice.

use overhand_paint::kurbo::{Affine, BezPath, Line, Point, Rect, Shape as _, Size, Vec2};
use overhand_paint::pdf::Face;
use overhand_paint::{Color, Length, Node, Outline};

use crate::Piece;
use crate::geometry::mm;
use crate::label::Label;

/// The depth of a standee's base, as a share of its height.
const BASE_SHARE: f64 = 0.42;
/// The depth of a die's tabs, as a share of its side.
const TAB_SHARE: f64 = 0.36;
const HINT_COLOR: Color = Color([130, 130, 130, 255]);

/// How the rows of one shape can reach into each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Nesting {
    /// Not at all, so that each cut runs straight along a whole row or column.
    None,
    /// As circles do.
    Circles,
    /// As the cells of a honeycomb do.
    Hexagons,
}

/// One thing to cut out, with its places measured from the top left of the box round it.
#[derive(Debug, Clone)]
pub struct Cutout {
    /// The room that it takes, with any bleed.
    pub size: Size,
    /// What is printed on its front, each with its place.
    pub faces: Vec<(Face, Affine)>,
    /// What is printed behind the whole of it.
    pub back: Option<Face>,
    /// Words that say what to do with it.
    pub hints: Vec<Node>,
    /// The line to cut along.
    pub cut: Outline,
    /// The lines to fold along.
    pub folds: Vec<Line>,
    /// How it packs.
    pub nesting: Nesting,
}

impl Cutout {
    /// A piece that is only cut out.
    pub fn flat(piece: Piece, nesting: Nesting) -> Self {
        Self {
            size: piece.front.size,
            faces: vec![(piece.front, Affine::IDENTITY)],
            back: piece.back,
            hints: Vec::new(),
            cut: piece.cut,
            folds: Vec::new(),
            nesting,
        }
    }

    /// A strip that folds into a tent. From the top it has a tab, the back upside down, the front, and the base that is
    /// glued to the tab. The faces have no bleed. `glue` is the word for the tab.
    pub fn standee(front: Face, back: Option<Face>, glue: &str) -> Self {
        let Size { width, height } = front.size;
        let base = (height * BASE_SHARE).max(mm(8.0));
        let tab = base * 0.6;
        let ridge = tab + height;
        let foot = ridge + height;
        let mut faces = vec![(front, Affine::translate((0.0, ridge)))];
        if let Some(back) = back {
            faces.push((back, Affine::new([-1.0, 0.0, 0.0, -1.0, width, ridge])));
        }
        let relief = (width * 0.08).min(mm(3.0));
        let cut = polygon(&[
            Point::new(relief, 0.0),
            Point::new(width - relief, 0.0),
            Point::new(width, tab),
            Point::new(width, foot + base),
            Point::new(0.0, foot + base),
            Point::new(0.0, tab),
        ]);
        let folds = [tab, ridge, foot].map(|y| Line::new((0.0, y), (width, y)));
        Self {
            size: Size::new(width, foot + base),
            faces,
            back: None,
            hints: hint(glue, Rect::new(0.0, 0.0, width, tab)),
            cut: cut.into(),
            folds: folds.to_vec(),
            nesting: Nesting::None,
        }
    }

    /// A cross that folds into a cube, from six square faces without bleed. The first face lies opposite the last, the
    /// second opposite the fifth, and the third opposite the fourth.
    pub fn cube(faces: [Face; 6], glue: &str) -> Self {
        let side = faces[0].size.width;
        let at = |column: f64, row: f64| Point::new(column * side, row * side);
        let places = [
            at(0.0, 1.0),
            at(1.0, 1.0),
            at(1.0, 0.0),
            at(1.0, 2.0),
            at(3.0, 1.0),
            at(2.0, 1.0),
        ];
        let mut folds = Vec::new();
        for line in 1..=4 {
            let column = f64::from(line);
            folds.push(Line::new(at(column, 1.0), at(column, 2.0)));
        }
        for row in [1.0, 2.0] {
            folds.push(Line::new(at(0.0, row), at(4.0, row)));
        }

        // The outline runs clockwise, so that a tab stands to the left of its edge.
        let mut corners = vec![at(0.0, 1.0)];
        let mut hints = Vec::new();
        let edges = [
            (at(1.0, 1.0), true),
            (at(1.0, 0.0), false),
            (at(2.0, 0.0), false),
            (at(2.0, 1.0), false),
            (at(3.0, 1.0), true),
            (at(4.0, 1.0), true),
            (at(4.0, 2.0), true),
            (at(3.0, 2.0), true),
            (at(2.0, 2.0), true),
            (at(2.0, 3.0), false),
            (at(1.0, 3.0), false),
            (at(1.0, 2.0), false),
            (at(0.0, 2.0), true),
        ];
        let mut start = at(0.0, 1.0);
        for (end, has_tab) in edges {
            if has_tab {
                let along = (end - start) * TAB_SHARE;
                let out = Vec2::new(along.y, -along.x);
                corners.push(start + out + along * 0.7);
                corners.push(end + out - along * 0.7);
                if along.y == 0.0 {
                    hints.extend(hint(glue, Rect::from_points(start, end + out)));
                }
            }
            corners.push(end);
            start = end;
        }
        Self {
            size: Size::new((4.0 + TAB_SHARE) * side, 3.0 * side),
            faces: faces
                .into_iter()
                .zip(places.map(|place| Affine::translate(place.to_vec2())))
                .collect(),
            back: None,
            hints,
            cut: polygon(&corners).into(),
            folds,
            nesting: Nesting::None,
        }
    }

    /// The box round the line that it is cut along.
    pub fn trim(&self) -> Rect {
        self.cut.path.bounding_box()
    }
}

/// A small grey word in the middle of a tab.
pub(crate) fn hint(word: &str, tab: Rect) -> Vec<Node> {
    let label = Label::new(word, Length::pt(6.0)).colored(HINT_COLOR);
    if label.width() > tab.width() * 0.6 {
        return Vec::new();
    }
    label.centered_on(tab.center() + Vec2::new(0.0, mm(0.6)))
}

/// The closed path through these points.
pub(crate) fn polygon(corners: &[Point]) -> BezPath {
    let mut path = BezPath::new();
    path.move_to(corners[0]);
    for corner in &corners[1..] {
        path.line_to(*corner);
    }
    path.close_path();
    path
}
