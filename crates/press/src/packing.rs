//! Packs small pieces onto sheets. Pieces of one size lie in rows, and those of the next size start under them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use overhand_paint::kurbo::{Affine, BezPath, Rect, Shape as _, Size, Vec2};
use overhand_paint::pdf::Page;
use overhand_paint::{Group, Node};

use crate::geometry::{is_same_size, mirror_sideways, mm, on_its_side, quarter_turn};
use crate::imposition::GUTTER;
use crate::marks::{self, RulerPlace};
use crate::{Backs, Cutout, Imposition, Marks, Nesting, Sheet};

/// The room between the pieces of one size and those of the next.
const BETWEEN_SIZES: f64 = mm(3.0);
/// From one row of a honeycomb to the next, as a share of the distance between two neighbours.
const HONEYCOMB_PITCH: f64 = 0.866_025_403_784_438_6;

/// Sheets that are being filled with pieces.
pub struct Packer {
    imposition: Imposition,
    /// Whether the pieces keep to one half of each sheet, and their backs lie on the other.
    is_folded: bool,
    sheets: Vec<Vec<Placed>>,
    /// How the latest pieces lie.
    lattice: Option<Lattice>,
    /// The places in that lattice which the last sheet still has, the next one last.
    free: Vec<Rect>,
    /// Where the pieces on the last sheet end.
    bottom: f64,
}

struct Placed {
    cutout: Arc<Cutout>,
    to_page: Affine,
}

/// One way to repeat a cutout over a sheet.
#[derive(Clone, Copy)]
struct Lattice {
    /// The size of the cutout when it is upright.
    size: Size,
    nesting: Nesting,
    is_turned: bool,
    pattern: Pattern,
}

/// How the places of a lattice lie against each other.
#[derive(Clone, Copy)]
enum Pattern {
    Straight,
    /// Every other row is shifted by half a place, and reaches into its neighbours.
    NestedRows,
    /// Every other column is.
    NestedColumns,
}

impl Lattice {
    /// Every way in which a cutout can lie, in the order in which they are preferred.
    fn all_for(cutout: &Cutout) -> Vec<Self> {
        let lattice = |pattern, is_turned| Self {
            size: cutout.size,
            nesting: cutout.nesting,
            is_turned,
            pattern,
        };
        let mut lattices = Vec::new();
        if cutout.nesting != Nesting::None {
            // Hexagons nest in rows when a corner is at the top, and in columns when a side is.
            let Size { width, height } = cutout.size;
            lattices.push(lattice(Pattern::NestedRows, width > height));
            lattices.push(lattice(Pattern::NestedColumns, width < height));
        }
        lattices.push(lattice(Pattern::Straight, false));
        lattices.push(lattice(Pattern::Straight, true));
        lattices
    }

    fn suits(&self, cutout: &Cutout) -> bool {
        self.nesting == cutout.nesting && is_same_size(self.size, cutout.size)
    }

    /// The places that `room` has, row by row, without those that touch a reserved area.
    fn places(&self, room: Rect, imposition: &Imposition) -> Vec<Rect> {
        let mut cell = self.size;
        if self.is_turned {
            cell = on_its_side(cell);
        }
        let step = cell.to_vec2() + Vec2::splat(imposition.gap);
        let pitch = match self.pattern {
            Pattern::Straight => step,
            Pattern::NestedRows => Vec2::new(step.x, step.x * HONEYCOMB_PITCH),
            // Nested columns are filled as half rows, each of which has a place in every other column.
            Pattern::NestedColumns => Vec2::new(2.0 * step.y * HONEYCOMB_PITCH, step.y / 2.0),
        };
        let shift = match self.pattern {
            Pattern::Straight => 0.0,
            _ => pitch.x / 2.0,
        };
        // The small extra keeps rounding from losing a piece that fits exactly.
        let count =
            |room: f64, length: f64, pitch: f64| ((room - length + 0.05) / pitch + 1.0) as usize;
        let columns = count(room.width(), cell.width, pitch.x);
        let shifted_columns = count(room.width() - shift, cell.width, pitch.x);
        let mut width = (columns as f64 - 1.0) * pitch.x + cell.width;
        if shifted_columns == columns {
            width += shift;
        }
        let left = room.center().x - width / 2.0;

        let mut places = Vec::new();
        for row in 0..count(room.height(), cell.height, pitch.y) {
            let (start, length) = match row % 2 {
                0 => (left, columns),
                _ => (left + shift, shifted_columns),
            };
            for column in 0..length {
                let origin = (
                    start + column as f64 * pitch.x,
                    room.y0 + row as f64 * pitch.y,
                );
                places.push(Rect::from_origin_size(origin, cell));
            }
        }
        places.retain(|place| imposition.is_clear(*place));
        places
    }
}

impl Packer {
    /// Starts with no sheets. Only pieces that `have_backs` give up half of each sheet to a fold.
    pub fn new(imposition: &Imposition, have_backs: bool) -> Self {
        Self {
            imposition: imposition.clone(),
            is_folded: have_backs && imposition.backs == Backs::Fold,
            sheets: Vec::new(),
            lattice: None,
            free: Vec::new(),
            bottom: 0.0,
        }
    }

    fn folds_sideways(&self) -> bool {
        self.imposition.page.width > self.imposition.page.height
    }

    /// The part of a sheet that takes pieces.
    fn room(&self) -> Rect {
        let mut room = self.imposition.room_above_ruler();
        let middle = self.imposition.page.to_rect().center();
        if self.is_folded && self.folds_sideways() {
            room.x1 = middle.x - GUTTER;
        } else if self.is_folded {
            // The backs lie as far from the bottom as the fronts do from the top, and must clear the ruler.
            room.y0 = self.imposition.page.height - room.y1;
            room.y1 = middle.y - GUTTER;
        }
        room
    }

    /// The way of lying in which a sheet holds the most of this cutout, unless it holds none.
    fn best_lattice(&self, cutout: &Cutout) -> Option<Lattice> {
        let mut best = None;
        let mut most = 0;
        for lattice in Lattice::all_for(cutout) {
            let capacity = lattice.places(self.room(), &self.imposition).len();
            if capacity > most {
                most = capacity;
                best = Some(lattice);
            }
        }
        best
    }

    /// Adds one or more copies of a cutout, and gives the positions of the sheets that they are on. It gives none, and
    /// adds nothing, if the cutout is too large for a sheet.
    pub fn add(&mut self, cutout: &Arc<Cutout>, copies: usize) -> Option<RangeInclusive<usize>> {
        let lattice = match self.lattice {
            Some(lattice) if lattice.suits(cutout) => lattice,
            _ => {
                let lattice = self.best_lattice(cutout)?;
                self.lattice = Some(lattice);
                self.free.clear();
                if !self.sheets.is_empty() {
                    self.open_places(
                        lattice,
                        self.bottom + BETWEEN_SIZES.max(self.imposition.gap),
                    );
                }
                lattice
            }
        };
        let turn = if lattice.is_turned {
            quarter_turn(cutout.size)
        } else {
            Affine::IDENTITY
        };
        let mut first = None;
        for _ in 0..copies {
            if self.free.is_empty() {
                self.sheets.push(Vec::new());
                self.bottom = 0.0;
                self.open_places(lattice, self.room().y0);
            }
            let place = self.free.pop()?;
            self.bottom = self.bottom.max(place.y1);
            self.sheets.last_mut()?.push(Placed {
                cutout: cutout.clone(),
                to_page: turn.then_translate(place.origin().to_vec2()),
            });
            first.get_or_insert(self.sheets.len() - 1);
        }
        Some(first?..=self.sheets.len() - 1)
    }

    /// Makes the places from `top` down the free ones.
    fn open_places(&mut self, lattice: Lattice, top: f64) {
        let room = Rect {
            y0: top,
            ..self.room()
        };
        self.free = lattice.places(room, &self.imposition);
        self.free.reverse();
    }

    /// How many sheets have been started.
    pub fn sheet_count(&self) -> usize {
        self.sheets.len()
    }

    /// Lays out the sheet at this position. `caption` goes beside the ruler.
    pub fn sheet(&self, index: usize, caption: &str) -> Sheet {
        let imposition = &self.imposition;
        let mut sheet = Sheet::of(Page::blank(imposition.page));
        let to_back = imposition.front_to_back(self.folds_sideways());
        let mut hints: Vec<Node> = Vec::new();
        for Placed { cutout, to_page } in &self.sheets[index] {
            for (face, placement) in &cutout.faces {
                sheet.front.faces.push((*face, *to_page * *placement));
            }
            if let Some(face) = cutout.back {
                let placement = to_back * *to_page * mirror_sideways(face.size);
                sheet.back.faces.push((face, placement));
            }
            if !cutout.hints.is_empty() {
                hints.push(Group::moved(cutout.hints.clone(), *to_page).into());
            }
            sheet.cuts.push(*to_page * &*cutout.cut.path);
            sheet
                .folds
                .extend(cutout.folds.iter().map(|fold| *to_page * *fold));
        }

        sheet.front.marks = hints;
        if self.is_folded {
            sheet.front.faces.append(&mut sheet.back.faces);
            let fold = imposition.fold_line(self.folds_sideways());
            sheet.front.marks.push(fold);
        }
        // Rows of several sizes leave no margin in line with every cut, so pieces have lines in place of crop marks.
        if imposition.marks != Marks::None {
            let cuts: BezPath = sheet.cuts.iter().flatten().collect();
            let folds = sheet.folds.iter().flat_map(|fold| fold.path_elements(0.1));
            sheet.front.marks.push(marks::cut(cuts));
            sheet
                .front
                .marks
                .push(marks::fold(folds.collect::<BezPath>()));
        }
        if imposition.has_ruler {
            let place = RulerPlace::under(imposition.room_above_ruler());
            sheet
                .front
                .marks
                .push(marks::ruler(&place, imposition.page, caption));
        }
        sheet
    }
}
