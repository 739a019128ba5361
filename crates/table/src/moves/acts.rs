//! Does a planned move, and logs as much of it as everyone could see.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use overhand_hud::Viewer;
use rand::{Rng as _, RngExt as _};

use super::{Act, Planned};
use crate::board::{Board, Looking};
use crate::play::Piece;
use crate::protocol::{Deed, Destination, Entry, Shape};
use crate::setup::hand_of;

pub(crate) const LONGEST_LABEL: usize = 24;
const MOST_COUNTERS: usize = 12;
/// How many cards a line of the log names.
pub(crate) const MOST_NAMED: usize = 5;

pub(crate) fn set_counter(piece: &mut Piece, name: &str, change: impl Fn(i32) -> i32) {
    match change(piece.counters.remove(name).unwrap_or(0)).clamp(-999_999, 999_999) {
        count if count != 0 && piece.counters.len() < MOST_COUNTERS => {
            _ = piece.counters.insert(name.to_owned(), count)
        }
        _ => {}
    }
}

impl Board {
    /// Those of the cards whose faces a spectator sees.
    pub(crate) fn public(&self, uids: &[u32]) -> BTreeSet<u32> {
        let wanted: BTreeSet<&u32> = uids.iter().collect();
        let shown = self
            .play
            .piles
            .keys()
            .flat_map(|pile| self.in_view(pile, &Viewer::default()));
        shown
            .filter(|piece| piece.up && wanted.contains(&piece.uid))
            .map(|piece| piece.uid)
            .collect()
    }

    pub(crate) fn perform(
        &mut self,
        viewer: &Viewer,
        Planned {
            act,
            cards,
            pile,
            from,
            to,
        }: &Planned,
    ) {
        let mut known = self.public(cards);
        // Taken first, as a token is gone once it has been discarded.
        let wanted: BTreeSet<&u32> = cards.iter().collect();
        let pieces = self
            .play
            .pieces()
            .filter(|(_, piece)| wanted.contains(&piece.uid));
        let keys: BTreeMap<u32, Arc<str>> = pieces
            .map(|(_, piece)| (piece.uid, piece.card.clone()))
            .collect();
        let mut entry = Entry {
            count: cards.len() as i32,
            from: from.clone(),
            to: to.clone(),
            ..Entry::default()
        };
        let is_meant = |piece: &Piece| cards.contains(&piece.uid);
        // What is done inside a hand, or to a card's place on the felt, is nobody's news.
        let is_quiet = match act {
            Act::Move(Destination::Pile { pile: target, .. }, _) => {
                **pile == **target && self.shape(pile) != Shape::Stack
            }
            Act::Move(..) | Act::Slide(..) => {
                from == to && crate::play::is_loose(pile) && known.len() == cards.len()
            }
            Act::Transform | Act::Turn(_) | Act::Count(..) | Act::Flip => {
                self.shape(pile) == Shape::Hand
            }
            _ => false,
        };
        let deed = match act {
            Act::Move(to, side) => {
                if let Destination::Pile { pile: target, .. } = to
                    && let Some(look) = self.looks.get_mut(&viewer.party())
                    && *look.pile == **target
                {
                    look.placed.extend(cards);
                }
                self.carry(cards, to, *side);
                Deed::Moved
            }
            Act::Draw(to) => {
                self.carry(&cards.iter().rev().copied().collect::<Vec<_>>(), to, None);
                Deed::Drew
            }
            Act::Slide(piles, x, y) => {
                for id in piles {
                    let (z, kit) = (self.play.next_serial(), self.kit.clone());
                    if let Some(pile) = self.play.pile_mut(id) {
                        ((pile.x, pile.y), pile.z) = (kit.setup.on_felt(pile.x + x, pile.y + y), z);
                    }
                }
                if from == to {
                    return;
                }
                Deed::Moved
            }
            Act::Deal(count) => {
                let before = self.play.cards(pile).len();
                self.deal_round(Some(pile), *count);
                let total = before - self.play.cards(pile).len();
                let seats = self.kit.setup.seats.len().max(1);
                entry.total = total as u32;
                entry.count = if total.is_multiple_of(seats) {
                    (total / seats) as i32
                } else {
                    0
                };
                Deed::Dealt
            }
            Act::Shuffle => {
                let look = self
                    .looks
                    .get(&viewer.party())
                    .filter(|look| look.is_search && look.pile == *pile);
                let placed = look.map(|look| look.placed.clone()).unwrap_or_default();
                self.shuffle_around(pile, &placed);
                Deed::Shuffled
            }
            Act::Mulligan(seat) => {
                entry.count = self.mulligan(seat) as i32;
                Deed::Mulliganed
            }
            Act::Copy(count) => {
                self.copy(cards[0], *count, viewer.seat.as_deref());
                known.extend(cards);
                entry.count = *count as i32;
                Deed::Copied
            }
            Act::Cut => {
                self.cut(pile);
                Deed::Cut
            }
            Act::Recall => {
                self.carry(
                    cards,
                    &Destination::Pile {
                        pile: pile.to_string(),
                        index: None,
                    },
                    None,
                );
                self.shuffle(pile);
                Deed::Recalled
            }
            Act::Flip | Act::FlipPile => {
                if let (Act::FlipPile, Shape::Stack, Some(pile)) =
                    (act, self.shape(pile), self.play.pile_mut(pile))
                {
                    pile.cards.reverse();
                }
                self.flip(cards, None);
                Deed::Flipped
            }
            Act::Transform => {
                let two_faced = self
                    .play
                    .pieces()
                    .filter(|(pile, piece)| is_meant(piece) && self.sees_face(pile, piece, viewer));
                let two_faced: Vec<u32> = two_faced
                    .filter(|(_, piece)| self.face(&piece.card).other_face.is_some())
                    .map(|(_, piece)| piece.uid)
                    .collect();
                self.play.change(
                    |piece| two_faced.contains(&piece.uid),
                    |piece| piece.shows_other_face ^= true,
                );
                Deed::Flipped
            }
            Act::Turn(quarters) => {
                self.play
                    .change(is_meant, |piece| piece.quarters = *quarters);
                entry.count = (*quarters).into();
                entry.total = cards.len() as u32;
                Deed::Turned
            }
            Act::Count(name, by) => {
                self.play.change(is_meant, |piece| {
                    set_counter(piece, name, |count| count.saturating_add(*by))
                });
                (entry.count, entry.text) = (*by, name.clone());
                Deed::Counted
            }
            Act::Search | Act::Peek => {
                let is_search = matches!(act, Act::Search);
                let mut tickets: Vec<(u64, u32)> = cards
                    .iter()
                    .rev()
                    .map(|uid| (self.chance.next_u64(), *uid))
                    .collect();
                if is_search {
                    // The tickets are random, so this forgets the pile's order.
                    tickets.sort_unstable();
                }
                self.looks.insert(
                    viewer.party(),
                    Looking {
                        pile: pile.clone(),
                        is_search,
                        cards: tickets,
                        placed: Vec::new(),
                    },
                );
                self.trim_looks();
                if is_search {
                    Deed::Searched
                } else {
                    Deed::Peeked
                }
            }
            Act::Reveal(seat) => {
                entry.text = seat.clone().unwrap_or_default();
                known.extend(cards.iter().filter(|_| seat.is_none()));
                self.secrets
                    .seen
                    .add(cards.iter().copied(), seat.as_deref());
                Deed::Revealed
            }
        };
        known.extend(self.public(cards));
        if !matches!(
            deed,
            Deed::Shuffled | Deed::Cut | Deed::Recalled | Deed::Dealt | Deed::Searched
        ) {
            let named = cards
                .iter()
                .filter(|uid| known.contains(uid))
                .filter_map(|uid| keys.get(uid));
            entry.cards = named
                .take(MOST_NAMED)
                .map(|key| self.face(key).name.clone())
                .collect();
            // What everyone saw of this move, the scripts may say of it.
            self.secrets.seen.add(known, None);
        }
        if !is_quiet {
            self.tell(Some(viewer), deed, entry);
        }
    }

    /// Where it is cut is a secret, so no handle may give that away.
    fn cut(&mut self, id: &str) {
        let Some(pile) = self.play.pile_mut(id).filter(|pile| pile.cards.len() > 1) else {
            return;
        };
        let at = self.chance.random_range(1..pile.cards.len());
        pile.cards.rotate_left(at);
        pile.cards
            .iter_mut()
            .for_each(|piece| (piece.handle, piece.from) = (self.chance.next_u64(), None));
    }

    pub(crate) fn sort_hand(&mut self, seat: &str) {
        let mut cards = self.play.cards(&hand_of(seat)).to_vec();
        cards.sort_by_cached_key(|piece| self.face(&piece.card).name.to_lowercase());
        if let Some(hand) = self.play.pile_mut(&hand_of(seat)) {
            hand.cards = cards;
        }
    }
}
