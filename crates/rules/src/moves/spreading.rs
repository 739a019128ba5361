//! Finds places for the cards that are sent to an area, and makes room on a full battlefield as a player would.

use std::sync::Arc;

use crate::board::Board;
use crate::geometry::Point;
use crate::play::{Piece, is_loose};
use crate::setup::{Setup, Zone};

/// The most rows or columns in an area's grid.
const LARGEST_GRID: f32 = 16.0;

/// The places for cards in an area, from the top left as the area's seat sees it.
struct Grid {
    /// The y of each row's middle.
    rows: Vec<f32>,
    /// The x of each column's middle.
    columns: Vec<f32>,
}

/// A place in an area's grid, and how many loose piles lie on it.
struct Cell {
    place: Point,
    piles: usize,
}

/// One row of an area's grid, and the ids of the loose piles that lie in it.
struct Row {
    y: f32,
    piles: Vec<Arc<str>>,
}

impl Grid {
    fn of(area: &Zone, setup: &Setup) -> Self {
        let seat = area.seat.as_deref().and_then(|seat| setup.seat(seat));
        let direction = if seat.is_some_and(|seat| seat.is_far) {
            -1.0
        } else {
            1.0
        };
        let rows = card_offsets(area.height, setup.card.height);
        let columns = card_offsets(area.width, setup.card.width);
        Self {
            rows: rows.map(|down| area.y + direction * down).collect(),
            columns: columns.map(|across| area.x + direction * across).collect(),
        }
    }
}

/// How far from the middle of a `length` each card lies, when as many as fit are spaced evenly along it.
fn card_offsets(length: f32, card_length: f32) -> impl Iterator<Item = f32> {
    let count = (length / (card_length + 4.0))
        .floor()
        .clamp(1.0, LARGEST_GRID);
    (0..count as u32).map(move |index| ((index as f32 + 0.5) / count - 0.5) * length)
}

impl Board {
    /// Lays each piece on the emptiest place in an area's grid.
    pub(super) fn spread(&mut self, pieces: Vec<Piece>, area: &Zone) {
        let card = self.kit.setup.card;
        let grid = Grid::of(area, &self.kit.setup);
        // Where a card lies may matter in another game, so only Magic's are pushed aside.
        let can_fan = self.kit.setup.is_magic && grid.columns.len() > 1;
        let mut cells = self.cells_of(&grid);
        for piece in pieces {
            let Some(emptiest) = cells.iter_mut().min_by_key(|cell| cell.piles) else {
                return;
            };
            if can_fan && emptiest.piles > 0 {
                self.fan_in(piece, area, &grid);
                continue;
            }
            // A card that lies on others is shifted a little, so that they still show.
            let shift = (emptiest.piles % 4) as f32 * card.width.min(card.height) * 0.16;
            self.play.add_loose(
                Point::new(emptiest.place.x + shift, emptiest.place.y + shift),
                vec![piece],
            );
            emptiest.piles += 1;
        }
    }

    /// The cells of a grid, row by row.
    fn cells_of(&self, grid: &Grid) -> Vec<Cell> {
        let card = self.kit.setup.card;
        let mut cells = Vec::new();
        for &y in &grid.rows {
            for &x in &grid.columns {
                let near = self.play.loose_piles().filter(|pile| {
                    (pile.x - x).abs() < card.width * 0.8 && (pile.y - y).abs() < card.height * 0.8
                });
                cells.push(Cell {
                    place: Point { x, y },
                    piles: near.count(),
                });
            }
        }
        cells
    }

    /// Adds a piece at the end of the shortest of an area's rows, whose piles then overlap evenly in the same order.
    fn fan_in(&mut self, piece: Piece, area: &Zone, grid: &Grid) {
        let rows = grid.rows.iter().map(|y| self.row_at(area, *y));
        let Some(Row { y, mut piles }) = rows.min_by_key(|row| row.piles.len()) else {
            return;
        };
        // These are left and right as the area's seat sees them.
        let left = grid.columns[0];
        let right = grid.columns[grid.columns.len() - 1];
        let from_left = |id: &Arc<str>| (self.play.piles[id].x - left) * (right - left);
        piles.sort_by(|one, other| from_left(one).total_cmp(&from_left(other)));
        let step = (right - left) / piles.len().max(1) as f32;
        for (position, id) in piles.iter().enumerate() {
            let z = self.play.next_serial();
            if let Some(pile) = self.play.pile_mut(id) {
                pile.x = left + step * position as f32;
                pile.z = z;
            }
        }
        self.play.add_loose(Point::new(right, y), vec![piece]);
    }

    /// The row of an area's loose piles that lie within half a card's height of `y`.
    fn row_at(&self, area: &Zone, y: f32) -> Row {
        let reach = self.kit.setup.card.height / 2.0;
        let mut piles = Vec::new();
        for (id, pile) in &self.play.piles {
            let is_in_row = is_loose(id) && (pile.y - y).abs() <= reach;
            if is_in_row && self.zone_of(id).is_some_and(|zone| zone.id == area.id) {
                piles.push(id.clone());
            }
        }
        Row { y, piles }
    }
}
