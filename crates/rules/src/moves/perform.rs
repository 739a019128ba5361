//! Does a planned move, and logs as much of it as everyone could see.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use overhand_hud::Viewer;
use rand::{Rng as _, RngExt as _};

use super::{Act, Destination, Planned};
use crate::board::{Board, Looking, Ticket};
use crate::geometry::Point;
use crate::log::{Deed, Entry, MOST_NAMED};
use crate::play::{Piece, is_loose};
use crate::setup::{Shape, hand_of};

impl Act {
    fn deed(&self) -> Deed {
        match self {
            Self::Carry { .. } | Self::Slide { .. } => Deed::Moved,
            Self::Draw { .. } => Deed::Drew,
            Self::Deal { .. } => Deed::Dealt,
            Self::Shuffle => Deed::Shuffled,
            Self::Cut => Deed::Cut,
            Self::Recall => Deed::Recalled,
            Self::Flip | Self::FlipPile | Self::Transform => Deed::Flipped,
            Self::Turn { .. } => Deed::Turned,
            Self::Count { .. } => Deed::Counted,
            Self::Search => Deed::Searched,
            Self::Peek => Deed::Peeked,
            Self::Reveal { .. } => Deed::Revealed,
            Self::Mulligan { .. } => Deed::Mulliganed,
            Self::Copy { .. } => Deed::Copied,
        }
    }

    /// Whether the log names the cards that were seen. It does not for what is done to a pile as a whole.
    fn names_cards(&self) -> bool {
        !matches!(
            self,
            Self::Shuffle | Self::Cut | Self::Recall | Self::Deal { .. } | Self::Search
        )
    }

    /// Whether it shows its cards to everyone, wherever they lie.
    fn shows_cards(&self) -> bool {
        matches!(self, Self::Copy { .. } | Self::Reveal { seat: None })
    }
}

impl Board {
    pub(crate) fn perform(&mut self, viewer: &Viewer, planned: &Planned) {
        let Planned { act, cards, .. } = planned;
        let mut seen = self.seen_by_all(cards);
        // The keys are taken first, since a copy is gone once it has been discarded.
        let keys = self.keys_by_uid(cards);
        let is_quiet = self.is_quiet(planned, &seen);

        let mut entry = self.apply(viewer, planned);
        if matches!(act, Act::Slide { .. }) && planned.from == planned.to {
            return;
        }

        if act.shows_cards() {
            seen.extend(cards);
        }
        seen.extend(self.seen_by_all(cards));
        if act.names_cards() {
            let seen_keys = cards
                .iter()
                .filter(|uid| seen.contains(uid))
                .filter_map(|uid| keys.get(uid));
            entry.cards = seen_keys
                .take(MOST_NAMED)
                .map(|key| self.face(key).name.clone())
                .collect();
            // The scripts may name the cards that everyone saw during this move.
            self.secrets.seen.add(seen, None);
        }
        if !is_quiet {
            self.write_log(Some(viewer), act.deed(), entry);
        }
    }

    fn keys_by_uid(&self, uids: &[u32]) -> BTreeMap<u32, Arc<str>> {
        let wanted: BTreeSet<&u32> = uids.iter().collect();
        let pieces = self
            .play
            .pieces()
            .filter(|(_, piece)| wanted.contains(&piece.uid));
        pieces
            .map(|(_, piece)| (piece.uid, piece.card.clone()))
            .collect()
    }

    /// Whether a move is left out of the log, as one inside a hand or a row is, or one that only shifts face-up cards.
    fn is_quiet(&self, planned: &Planned, seen: &BTreeSet<u32>) -> bool {
        let pile = &*planned.pile;
        match &planned.act {
            Act::Carry {
                to: Destination::Pile { pile: target, .. },
                ..
            } => pile == target && self.shape(pile) != Shape::Stack,
            Act::Carry { .. } | Act::Slide { .. } => {
                planned.from == planned.to && is_loose(pile) && seen.len() == planned.cards.len()
            }
            Act::Transform | Act::Turn { .. } | Act::Count { .. } | Act::Flip => {
                self.shape(pile) == Shape::Hand
            }
            _ => false,
        }
    }

    /// Changes the game, and gives the details of the move for the log, without the cards' names.
    fn apply(&mut self, viewer: &Viewer, planned: &Planned) -> Entry {
        let Planned {
            act,
            cards,
            pile,
            from,
            to,
        } = planned;
        let mut entry = Entry {
            count: cards.len() as i32,
            from: from.clone(),
            to: to.clone(),
            ..Entry::default()
        };
        let is_chosen = |piece: &Piece| cards.contains(&piece.uid);
        match act {
            Act::Carry { to, side } => {
                if let Some(look) = self.looks.get_mut(&viewer.party())
                    && to.pile() == Some(&*look.pile)
                {
                    look.placed.extend(cards);
                }
                self.carry(cards, to, *side);
            }
            Act::Draw { to } => {
                let top_first: Vec<u32> = cards.iter().rev().copied().collect();
                self.carry(&top_first, to, None);
            }
            Act::Slide { piles, by } => self.slide(piles, *by),
            Act::Deal { count } => {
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
            }
            Act::Shuffle => {
                let placed = self.placed_in_search(viewer, pile);
                self.shuffle_around(pile, &placed);
            }
            Act::Mulligan { seat } => entry.count = self.mulligan(seat) as i32,
            Act::Copy { count } => {
                self.copy(cards[0], *count, viewer.seat.as_deref());
                entry.count = *count as i32;
            }
            Act::Cut => self.cut(pile),
            Act::Recall => {
                self.carry(cards, &Destination::top_of(&**pile), None);
                self.shuffle(pile);
            }
            Act::Flip => self.flip(cards, None),
            Act::FlipPile => {
                let is_stack = self.shape(pile) == Shape::Stack;
                if let Some(pile) = self.play.pile_mut(pile)
                    && is_stack
                {
                    pile.cards.reverse();
                }
                self.flip(cards, None);
            }
            Act::Transform => self.transform(viewer, cards),
            Act::Turn { quarters } => {
                self.play
                    .change(is_chosen, |piece| piece.quarters = *quarters);
                entry.count = (*quarters).into();
                entry.total = cards.len() as u32;
            }
            Act::Count { name, by } => {
                self.play
                    .change(is_chosen, |piece| piece.add_to_counter(name, *by));
                entry.count = *by;
                entry.text.clone_from(name);
            }
            Act::Search | Act::Peek => self.open_look(viewer, planned),
            Act::Reveal { seat } => {
                self.secrets
                    .seen
                    .add(cards.iter().copied(), seat.as_deref());
                entry.text = seat.clone().unwrap_or_default();
            }
        }
        entry
    }

    /// Moves loose piles across the felt, and lays each over all the others.
    fn slide(&mut self, piles: &[String], by: Point) {
        for id in piles {
            let z = self.play.next_serial();
            if let Some(pile) = self.play.pile_mut(id) {
                let place = self
                    .kit
                    .setup
                    .on_felt(Point::new(pile.x + by.x, pile.y + by.y));
                pile.x = place.x;
                pile.y = place.y;
                pile.z = z;
            }
        }
    }

    /// The cards that the viewer has put back into a pile while searching it.
    fn placed_in_search(&self, viewer: &Viewer, pile: &str) -> Vec<u32> {
        match self.looks.get(&viewer.party()) {
            Some(look) if look.is_search && *look.pile == *pile => look.placed.clone(),
            _ => Vec::new(),
        }
    }

    fn transform(&mut self, viewer: &Viewer, uids: &[u32]) {
        let mut two_faced = Vec::new();
        for (pile, piece) in self.play.pieces() {
            if uids.contains(&piece.uid)
                && self.sees_face(pile, piece, viewer)
                && self.face(&piece.card).other_face.is_some()
            {
                two_faced.push(piece.uid);
            }
        }
        self.play.change(
            |piece| two_faced.contains(&piece.uid),
            |piece| piece.shows_other_face = !piece.shows_other_face,
        );
    }

    fn open_look(&mut self, viewer: &Viewer, planned: &Planned) {
        let is_search = matches!(planned.act, Act::Search);
        let mut tickets = Vec::new();
        for &uid in planned.cards.iter().rev() {
            tickets.push(Ticket {
                handle: self.handles.next_u64(),
                uid,
            });
        }
        if is_search {
            // The handles are random, so sorting by them hides the pile's order.
            tickets.sort_unstable();
        }
        let look = Looking {
            pile: planned.pile.clone(),
            is_search,
            tickets,
            placed: Vec::new(),
        };
        self.looks.insert(viewer.party(), look);
        self.trim_looks();
    }

    /// Cuts a pile at a random place. That place is a secret, so every card gets a new handle.
    fn cut(&mut self, id: &str) {
        let Some(pile) = self.play.pile_mut(id) else {
            return;
        };
        if pile.cards.len() < 2 {
            return;
        }
        let position = self.chance.random_range(1..pile.cards.len());
        pile.cards.rotate_left(position);
        for piece in &mut pile.cards {
            piece.disguise(self.handles.next_u64());
        }
        self.lose_order(id);
    }

    /// Sorts a seat's hand by the cards' names.
    pub fn sort_hand(&mut self, seat: &str) {
        let id = hand_of(seat);
        let mut cards = self.play.cards(&id).to_vec();
        cards.sort_by_cached_key(|piece| self.face(&piece.card).name.to_lowercase());
        if let Some(hand) = self.play.pile_mut(&id) {
            hand.cards = cards;
        }
    }
}
