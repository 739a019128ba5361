//! Lays cards out on paper, with each back behind its own front.

use overhand_paint::kurbo::{Affine, Line, Rect, Size, Vec2};
use overhand_paint::pdf::{Face, Page};
use overhand_problem::{Kind, Problem};

use crate::{Grid, in_millimetres, marks, mm};

/// Between a fold and the cards, so that the crease is cut away.
const GUTTER: f64 = mm(3.0);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Backs {
    None,
    /// On every second page.
    Duplex,
    /// Beside the fronts, to fold over and glue.
    Fold,
    /// As for duplex, in a file of their own.
    Separate,
}

/// The edge that the sheet is turned over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flip {
    Long,
    Short,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    Crop,
    Lines,
    None,
}

impl Backs {
    pub const NAMES: [(&str, Self); 4] = [
        ("none", Self::None),
        ("duplex", Self::Duplex),
        ("fold", Self::Fold),
        ("separate", Self::Separate),
    ];
}

impl Flip {
    pub const NAMES: [(&str, Self); 2] = [("long", Self::Long), ("short", Self::Short)];

    /// Takes a point on the front of a page to the point behind it.
    pub(crate) fn mirror(self, page: Size) -> Affine {
        mirror(page, (self == Self::Long) == (page.height >= page.width))
    }
}

impl Marks {
    pub const NAMES: [(&str, Self); 3] = [
        ("crop", Self::Crop),
        ("lines", Self::Lines),
        ("none", Self::None),
    ];
}

fn mirror(size: Size, left_to_right: bool) -> Affine {
    Affine::new(if left_to_right {
        [-1.0, 0.0, 0.0, 1.0, size.width, 0.0]
    } else {
        [1.0, 0.0, 0.0, -1.0, 0.0, size.height]
    })
}

/// One card to cut out. Its faces have their bleed, and the same size.
#[derive(Debug, Clone, Copy)]
pub struct Piece {
    pub front: Face,
    pub back: Option<Face>,
}

/// Lengths are in scene units.
#[derive(Debug, Clone, Copy)]
pub struct Imposition {
    pub page: Size,
    /// What the printer leaves blank.
    pub margin: f64,
    pub gap: f64,
    pub bleed: f64,
    pub backs: Backs,
    pub flip: Flip,
    pub marks: Marks,
    /// From the cut to the start of a crop mark.
    pub mark_offset: f64,
    pub has_ruler: bool,
    /// Moves the pages of backs, to make up for the printer's drift.
    pub back_offset: Vec2,
}

impl Imposition {
    /// The best grid for cards of this size, bleed included. When folding, it holds the fronts alone.
    pub fn grid(&self, card: Size) -> Result<Grid, Problem> {
        let (page, margin) = (self.page, self.margin);
        let within = |right: f64, bottom: f64| {
            Grid::new(
                Rect::new(margin, margin, right.max(margin), bottom.max(margin)),
                card,
                self.gap,
            )
        };
        let grid = if self.backs == Backs::Fold {
            let (x, y) = (page.width / 2.0 - GUTTER, page.height / 2.0 - GUTTER);
            let (beside, above) = (
                within(x, page.height - margin),
                within(page.width - margin, y),
            );
            let grid = if above.capacity() > beside.capacity() {
                above
            } else {
                beside
            };
            let block = || grid.block(grid.capacity());
            let to_fold = || {
                if grid == beside {
                    (x - block().x1, 0.0)
                } else {
                    (0.0, y - block().y1)
                }
            };
            if grid.capacity() > 0 {
                grid.moved(Affine::translate(to_fold()))
            } else {
                grid
            }
        } else {
            within(page.width - margin, page.height - margin)
        };
        if grid.capacity() > 0 {
            return Ok(grid);
        }
        Err(Problem::error(
            Kind::TooLarge,
            "a card of {size} mm does not fit inside the margins of {paper} mm paper",
        )
        .with("size", in_millimetres(card))
        .with("paper", in_millimetres(page))
        .hint(if self.backs == Backs::Fold {
            "choose a larger --paper, or --backs duplex"
        } else {
            "choose a larger --paper, or a smaller --margin"
        }))
    }

    /// A mark starts clear of the bleed, however near it is asked to be.
    fn clearance(&self) -> f64 {
        (self.mark_offset - self.bleed).max(mm(0.5))
    }

    /// Whether the cards leave so little room that some crop marks lie wholly in the margin.
    pub fn crowds_out_marks(&self, grid: &Grid) -> bool {
        let block = grid.block(grid.capacity());
        self.marks == Marks::Crop
            && block.x0.min(block.y0) - self.clearance() < self.margin + mm(0.3)
    }

    /// The two sides of one sheet. `caption` goes beside the ruler.
    pub fn sheet(&self, grid: &Grid, pieces: &[Piece], caption: &str) -> (Page, Page) {
        let (mut front, mut back) = (Page::blank(self.page), Page::blank(self.page));
        let is_folded = self.backs == Backs::Fold;
        let folds_sideways = grid.block(grid.capacity()).x1 < self.page.width / 2.0;
        let behind = match is_folded {
            true => mirror(self.page, folds_sideways),
            false => self.flip.mirror(self.page).then_translate(self.back_offset),
        };
        for (index, piece) in pieces.iter().enumerate() {
            let placement = grid.placement(index, piece.front.size);
            front.faces.push((piece.front, placement));
            // Two mirrors, the paper's and the card's own, leave the artwork unmirrored.
            back.faces.extend(
                piece
                    .back
                    .map(|face| (face, behind * placement * mirror(face.size, true))),
            );
        }

        let (mut used, mut full) = (grid.block(pieces.len()), grid.block(grid.capacity()));
        if is_folded {
            front.faces.append(&mut back.faces);
            [used, full] = [used, full].map(|block| block.union(behind.transform_rect_bbox(block)));
            let (Size { width, height }, edge) = (self.page, self.margin / 2.0);
            front.marks.push(marks::fold(match folds_sideways {
                true => Line::new((width / 2.0, edge), (width / 2.0, height - edge)),
                false => Line::new((edge, height / 2.0), (width - edge, height / 2.0)),
            }));
        }
        let clearance = self.clearance();
        let ruler = marks::RulerPlace::find(full.inset(clearance), self.page, self.margin)
            .filter(|_| self.has_ruler);
        if self.marks == Marks::Crop {
            let cuts: Vec<Rect> = (0..pieces.len())
                .map(|index| grid.cell(index).inset(-self.bleed))
                .collect();
            front.marks.push(marks::crop(
                &cuts,
                used.inset(clearance),
                ruler
                    .as_ref()
                    .map_or(self.page, |ruler| ruler.leaves(self.page)),
            ));
        }
        front
            .marks
            .extend(ruler.map(|place| marks::ruler(&place, self.page, caption)));
        (front, back)
    }
}
