//! Lays cards out on paper, with each back behind its own front.

use overhand_paint::Node;
use overhand_paint::kurbo::{Affine, Line, Rect, Size, Vec2};
use overhand_paint::pdf::{Face, Page};
use overhand_problem::{Kind, Problem};

use crate::geometry::{in_millimetres, mirror_sideways, mirror_vertically, mm};
use crate::marks::{self, RulerPlace};
use crate::{Grid, messages};

/// The room between a fold and the cards, so that the crease is cut away.
const GUTTER: f64 = mm(3.0);

/// Where the cards' backs are printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Backs {
    /// Nowhere.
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
    /// Its long edge.
    Long,
    /// Its short edge.
    Short,
}

/// What shows where to cut.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    /// Short lines in the margins.
    Crop,
    /// A fine line round each card.
    Lines,
    /// Nothing.
    None,
}

impl Backs {
    /// What a user types for each.
    pub const NAMES: [(&str, Self); 4] = [
        ("none", Self::None),
        ("duplex", Self::Duplex),
        ("fold", Self::Fold),
        ("separate", Self::Separate),
    ];
}

impl Flip {
    /// What a user types for each.
    pub const NAMES: [(&str, Self); 2] = [("long", Self::Long), ("short", Self::Short)];

    /// Takes a point on the front of a page to the point behind it.
    pub(crate) fn mirror(self, page: Size) -> Affine {
        let is_portrait = page.height >= page.width;
        let turns_sideways = match self {
            Self::Long => is_portrait,
            Self::Short => !is_portrait,
        };
        if turns_sideways {
            mirror_sideways(page)
        } else {
            mirror_vertically(page)
        }
    }
}

impl Marks {
    /// What a user types for each.
    pub const NAMES: [(&str, Self); 3] = [
        ("crop", Self::Crop),
        ("lines", Self::Lines),
        ("none", Self::None),
    ];
}

/// One card to cut out. Its faces have their bleed, and the same size.
#[derive(Debug, Clone, Copy)]
pub struct Piece {
    /// The front.
    pub front: Face,
    /// The back, if it is printed.
    pub back: Option<Face>,
}

/// How cards are laid out on paper. Lengths are in scene units.
#[derive(Debug, Clone, Copy)]
pub struct Imposition {
    /// The size of the paper.
    pub page: Size,
    /// What the printer leaves blank at each edge.
    pub margin: f64,
    /// The room between the bleeds of two cards.
    pub gap: f64,
    /// How far each face continues past its cut.
    pub bleed: f64,
    /// Where the backs are printed.
    pub backs: Backs,
    /// The edge that the sheet is turned over.
    pub flip: Flip,
    /// What shows where to cut.
    pub marks: Marks,
    /// The distance from the cut to the start of a crop mark.
    pub mark_offset: f64,
    /// Whether each sheet has a ruler to check its scale with.
    pub has_ruler: bool,
    /// How far the pages of backs are moved, to make up for the printer's drift.
    pub back_offset: Vec2,
}

impl Imposition {
    /// The best grid for cards of this size, bleed included. When folding, it holds the fronts alone.
    pub fn grid(&self, card: Size) -> Result<Grid, Problem> {
        let grid = match self.backs {
            Backs::Fold => self.folded_grid(card),
            _ => self.grid_up_to(
                self.page.width - self.margin,
                self.page.height - self.margin,
                card,
            ),
        };
        if grid.capacity() > 0 {
            return Ok(grid);
        }
        let wording =
            messages::card_does_not_fit_paper(&in_millimetres(card), &in_millimetres(self.page));
        let hint = match self.backs {
            Backs::Fold => messages::choose_larger_paper_or_duplex(),
            _ => messages::choose_larger_paper_or_smaller_margin(),
        };
        Err(Problem::error(Kind::TooLarge, wording).hint(hint))
    }

    /// The grid between the top left margins and these two limits.
    fn grid_up_to(&self, right: f64, bottom: f64, card: Size) -> Grid {
        let margin = self.margin;
        let room = Rect::new(margin, margin, right.max(margin), bottom.max(margin));
        Grid::new(room, card, self.gap)
    }

    /// The grid on the left or the upper half of the page, whichever holds more, against the fold.
    fn folded_grid(&self, card: Size) -> Grid {
        let right = self.page.width / 2.0 - GUTTER;
        let bottom = self.page.height / 2.0 - GUTTER;
        let on_left = self.grid_up_to(right, self.page.height - self.margin, card);
        let on_top = self.grid_up_to(self.page.width - self.margin, bottom, card);
        if on_top.capacity() > on_left.capacity() {
            on_top.moved(Affine::translate((0.0, bottom - on_top.bounds().y1)))
        } else if on_left.capacity() > 0 {
            on_left.moved(Affine::translate((right - on_left.bounds().x1, 0.0)))
        } else {
            on_left
        }
    }

    /// The distance from the bleed to a crop mark. A mark stays clear of the bleed, however near it is
    /// asked to be.
    fn clearance(&self) -> f64 {
        (self.mark_offset - self.bleed).max(mm(0.5))
    }

    /// Whether the cards leave so little room that some crop marks lie wholly in the margin.
    pub fn crowds_out_marks(&self, grid: &Grid) -> bool {
        let block = grid.bounds();
        self.marks == Marks::Crop
            && block.x0.min(block.y0) - self.clearance() < self.margin + mm(0.3)
    }

    /// The front and the back of one sheet. `caption` goes beside the ruler.
    pub fn sheet(&self, grid: &Grid, pieces: &[Piece], caption: &str) -> (Page, Page) {
        let mut front = Page::blank(self.page);
        let mut back = Page::blank(self.page);
        let to_back = self.front_to_back(grid);
        for (index, piece) in pieces.iter().enumerate() {
            let placement = grid.placement(index, piece.front.size);
            front.faces.push((piece.front, placement));
            if let Some(face) = piece.back {
                // Two mirrors, the paper's and the card's own, leave the artwork unmirrored.
                back.faces
                    .push((face, to_back * placement * mirror_sideways(face.size)));
            }
        }

        let mut used_block = grid.block(pieces.len());
        let mut full_block = grid.bounds();
        if self.backs == Backs::Fold {
            front.faces.append(&mut back.faces);
            used_block = used_block.union(to_back.transform_rect_bbox(used_block));
            full_block = full_block.union(to_back.transform_rect_bbox(full_block));
            front.marks.push(self.fold_line(grid));
        }

        let mut ruler = None;
        if self.has_ruler {
            ruler = RulerPlace::find(full_block.inset(self.clearance()), self.page, self.margin);
        }
        if self.marks == Marks::Crop {
            let cuts: Vec<Rect> = (0..pieces.len())
                .map(|index| grid.cell(index).inset(-self.bleed))
                .collect();
            let room = match &ruler {
                Some(ruler) => ruler.room_for_marks(self.page),
                None => self.page,
            };
            front
                .marks
                .push(marks::crop(&cuts, used_block.inset(self.clearance()), room));
        }
        if let Some(place) = ruler {
            front.marks.push(marks::ruler(&place, self.page, caption));
        }
        (front, back)
    }

    /// Takes a point among the fronts to the point among the backs that will lie behind it.
    fn front_to_back(&self, grid: &Grid) -> Affine {
        match self.backs {
            Backs::Fold if self.folds_sideways(grid) => mirror_sideways(self.page),
            Backs::Fold => mirror_vertically(self.page),
            _ => self.flip.mirror(self.page).then_translate(self.back_offset),
        }
    }

    fn folds_sideways(&self, grid: &Grid) -> bool {
        grid.bounds().x1 < self.page.width / 2.0
    }

    fn fold_line(&self, grid: &Grid) -> Node {
        let Size { width, height } = self.page;
        let edge = self.margin / 2.0;
        let line = if self.folds_sideways(grid) {
            Line::new((width / 2.0, edge), (width / 2.0, height - edge))
        } else {
            Line::new((edge, height / 2.0), (width - edge, height / 2.0))
        };
        marks::fold(line)
    }
}
