//! Setting a new game out, and dealing cards to the seats.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::Rng as _;
use rand::seq::SliceRandom as _;

use crate::board::Board;
use crate::kit::{Kit, MOST_CARDS};
use crate::play::{Piece, Pile, Play};
use crate::setup::{Shape, Side, Zone, hand_of};

/// The key of each copy that starts in a zone, in the order of the deck's rows.
fn starting_keys(kit: &Kit, zone: &Zone) -> Vec<Arc<str>> {
    let mut faces: Vec<_> = kit
        .faces
        .iter()
        .filter(|(_, face)| zone.starts_with(&face.deck))
        .collect();
    faces.sort_by_key(|(_, face)| face.row);
    let copies = faces
        .into_iter()
        .flat_map(|(key, face)| std::iter::repeat_n(Arc::from(&**key), face.copies as usize));
    copies.take(MOST_CARDS).collect()
}

impl Board {
    /// Replaces the game with a new one, as the kit sets it out.
    pub(crate) fn deal(&mut self) {
        self.close_game();
        let kit = self.kit.clone();
        self.play = Play {
            tokens: Arc::new(kit.setup.tokens.clone()),
            hud: Arc::new(kit.hud.start(&kit.setup.seat_ids(), self.now())),
            game: self.handles.next_u32(),
            serial: self.play.serial.max(kit.setup.tokens.len() as u32),
            ..Play::default()
        };
        let mut unused_uids = 1..=MOST_CARDS as u32;
        for zone in &kit.setup.zones {
            self.fill_zone(zone, &mut unused_uids);
        }
        self.seat_commanders();
        self.deal_round(None, kit.setup.deal);
    }

    /// Records the game that is on the board, and forgets what was only for that game.
    fn close_game(&mut self) {
        self.update_playtest();
        for record in self.playtest.cards.values_mut() {
            for note in &mut record.notes {
                note.only_for = None;
            }
        }
        self.recorded.clear();
        self.looks.clear();
        self.script_lines.clear();
    }

    fn fill_zone(&mut self, zone: &Zone, unused_uids: &mut RangeInclusive<u32>) {
        let mut keys = starting_keys(&self.kit, zone);
        // Cards are shuffled before they are numbered, so that a script which shows a uid gives nothing away.
        if zone.shuffle {
            keys.shuffle(&mut self.chance);
        } else if zone.shape == Shape::Stack {
            keys.reverse();
        }
        let home = Arc::<str>::from(&*zone.id);
        let owner = zone.seat.as_deref().map(Arc::from);
        let mut pile = Pile::default();
        for (card, uid) in keys.into_iter().zip(unused_uids) {
            pile.cards.push(Piece {
                uid,
                card,
                handle: self.handles.next_u64(),
                up: zone.side == Some(Side::Up),
                owner: owner.clone(),
                home: home.clone(),
                ..Piece::default()
            });
        }
        if zone.shuffle
            && let Some(luck) = &mut self.luck
        {
            luck.note_shuffle(&pile.cards);
        }
        self.play.piles.insert(home, Arc::new(pile));
    }

    /// Deals `count` cards to each seat, one at a time round the table. With no pile, each seat draws from its own deck.
    pub(crate) fn deal_round(&mut self, from: Option<&str>, count: u32) {
        let kit = self.kit.clone();
        // The count needs a limit, since a supply of tokens never runs out.
        for _ in 0..count.min(MOST_CARDS as u32) {
            let mut dealt = 0;
            for seat in &kit.setup.seats {
                let usual_deck = kit.setup.deck_of(&seat.id).map(|zone| &*zone.id);
                if let Some(pile) = from.or(usual_deck)
                    && pile != hand_of(&seat.id)
                {
                    dealt += self.draw(&seat.id, pile, 1).len();
                }
            }
            if dealt == 0 {
                break;
            }
        }
    }
}
