//! Makes room on a full battlefield by closing up its rows, as a player would.

use std::sync::Arc;

use crate::board::Board;
use crate::play::{Piece, is_loose};
use crate::setup::Zone;

impl Board {
    /// Adds a piece at the end of the shortest of an area's rows, whose piles then overlap evenly in the same order.
    /// `rows` has the middle of each row, and the piles of one reach from `left` to `right` as their seat sees them.
    pub(super) fn fan_in(
        &mut self,
        piece: Piece,
        area: &Zone,
        rows: &[f32],
        left: f32,
        right: f32,
    ) {
        let each_row = rows.iter().map(|y| (*y, self.piles_in_row(area, *y)));
        let Some((y, mut piles)) = each_row.min_by_key(|(_, piles)| piles.len()) else {
            return;
        };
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
        self.play.add_loose((right, y), vec![piece]);
    }

    /// The loose piles of an area that lie within half a card's height of `y`.
    fn piles_in_row(&self, area: &Zone, y: f32) -> Vec<Arc<str>> {
        let reach = self.kit.setup.card.1 / 2.0;
        let mut piles = Vec::new();
        for (id, pile) in &self.play.piles {
            let is_in_row = is_loose(id) && (pile.y - y).abs() <= reach;
            if is_in_row && self.zone_of(id).is_some_and(|zone| zone.id == area.id) {
                piles.push(id.clone());
            }
        }
        piles
    }
}
