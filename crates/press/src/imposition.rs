//! Lays cards out on paper, with each back behind its own front.

use overhand_paint::kurbo::{Affine, Line, Rect, Shape as _, Size, Vec2};
use overhand_paint::pdf::{Face, Page};
use overhand_paint::{Node, Outline};
use overhand_problem::{Kind, Problem};

use crate::geometry::{in_millimetres, mirror_sideways, mirror_vertically, mm};
use crate::marks::{self, RulerPlace};
use crate::{Grid, Sheet, messages};

/// The room between a fold and the cards, so that the crease is cut away.
pub(crate) const GUTTER: f64 = mm(3.0);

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
#[derive(Debug, Clone)]
pub struct Piece {
    /// The front.
    pub front: Face,
    /// The back, if it is printed.
    pub back: Option<Face>,
    /// The line to cut along, on the front.
    pub cut: Outline,
}

impl Piece {
    /// Its size once it is cut.
    pub fn trim_size(&self) -> Size {
        self.cut.path.bounding_box().size()
    }
}

/// How cards are laid out on paper. Lengths are in scene units.
#[derive(Debug, Clone)]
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
    /// The areas of each front that nothing may be placed on.
    pub reserved: Vec<Rect>,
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
        Grid::new(room, card, self.gap, |place| self.is_clear(place))
    }

    /// Whether a place on the page keeps off every reserved area.
    pub(crate) fn is_clear(&self, place: Rect) -> bool {
        let mut overlaps = self.reserved.iter().map(|area| area.intersect(place));
        overlaps.all(|overlap| overlap.is_zero_area())
    }

    /// The page inside its margins, without a strip at the foot for any ruler.
    pub(crate) fn room_above_ruler(&self) -> Rect {
        let mut room = self.page.to_rect().inset(-self.margin);
        if self.has_ruler {
            room.y1 -= RulerPlace::STRIP;
        }
        room
    }

    /// The grid on the left or the upper half of the page, whichever holds more, against the fold.
    fn folded_grid(&self, card: Size) -> Grid {
        let right = self.page.width / 2.0 - GUTTER;
        let bottom = self.page.height / 2.0 - GUTTER;
        let on_left = self.grid_up_to(right, self.page.height - self.margin, card);
        let on_top = self.grid_up_to(self.page.width - self.margin, bottom, card);
        if on_top.capacity() > on_left.capacity() {
            let to_fold = Affine::translate((0.0, bottom - on_top.bounds().y1));
            on_top.moved(to_fold)
        } else if on_left.capacity() > 0 {
            let to_fold = Affine::translate((right - on_left.bounds().x1, 0.0));
            on_left.moved(to_fold)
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
    pub fn sheet(&self, grid: &Grid, pieces: &[Piece], caption: &str) -> Sheet {
        let mut front = Page::blank(self.page);
        let mut back = Page::blank(self.page);
        let folds_sideways = grid.bounds().x1 < self.page.width / 2.0;
        let to_back = self.front_to_back(folds_sideways);
        let mut outlines = Vec::new();
        for (index, piece) in pieces.iter().enumerate() {
            let placement = grid.placement(index, piece.front.size);
            front.faces.push((piece.front, placement));
            outlines.push(placement * &*piece.cut.path);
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
            front.marks.push(self.fold_line(folds_sideways));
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
        Sheet {
            front,
            back,
            cuts: outlines,
            folds: Vec::new(),
        }
    }

    /// Takes a point among the fronts to the point among the backs that will lie behind it.
    pub(crate) fn front_to_back(&self, folds_sideways: bool) -> Affine {
        match self.backs {
            Backs::Fold if folds_sideways => mirror_sideways(self.page),
            Backs::Fold => mirror_vertically(self.page),
            _ => self.flip.mirror(self.page).then_translate(self.back_offset),
        }
    }

    /// The line across the middle of a sheet whose backs are folded over.
    pub(crate) fn fold_line(&self, folds_sideways: bool) -> Node {
        let Size { width, height } = self.page;
        let edge = self.margin / 2.0;
        let line = if folds_sideways {
            Line::new((width / 2.0, edge), (width / 2.0, height - edge))
        } else {
            Line::new((edge, height / 2.0), (width - edge, height / 2.0))
        };
        marks::fold(line)
    }
}
