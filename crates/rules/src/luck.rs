//! Records the cards that seats get by pure chance, from which the simulator tells what each card is worth.

use crate::kit::MOST_CARDS;
use crate::play::Piece;

/// A card that a seat took blindly from the top of a shuffled stack.
#[derive(Debug, Clone, PartialEq)]
pub struct Draw {
    /// The seat's position round the table.
    pub seat: usize,
    /// The uid of the card that it got.
    pub got: u32,
    /// The uids of all the cards that were equally likely, including that one.
    pub among: Vec<u32>,
}

/// The draws of one game.
pub(crate) struct Luck {
    /// By uid, whether a card has lain unseen and unmoved since it was shuffled.
    is_shuffled: Vec<bool>,
    /// The draws that nobody has taken yet.
    pub draws: Vec<Draw>,
}

impl Luck {
    pub fn new() -> Self {
        Self {
            is_shuffled: Vec::new(),
            draws: Vec::new(),
        }
    }

    /// Notes that a pile's cards are in a random order.
    pub fn note_shuffle(&mut self, cards: &[Piece]) {
        for piece in cards {
            let uid = piece.uid as usize;
            if uid > MOST_CARDS {
                continue;
            }
            if uid >= self.is_shuffled.len() {
                self.is_shuffled.resize(uid + 1, false);
            }
            self.is_shuffled[uid] = !piece.up;
        }
    }

    /// Notes that cards have been moved or shown, so that getting them is not a matter of chance.
    pub fn note_handling(&mut self, uids: &[u32]) {
        for uid in uids {
            if let Some(is_shuffled) = self.is_shuffled.get_mut(*uid as usize) {
                *is_shuffled = false;
            }
        }
    }

    /// Records the draws of a seat that takes `uids`, if they are the top cards of this stack.
    pub fn note_taking(&mut self, seat: usize, stack: &[Piece], uids: &[u32]) {
        let Some(first) = stack.len().checked_sub(uids.len()) else {
            return;
        };
        let top = &stack[first..];
        if !top.iter().all(|piece| uids.contains(&piece.uid)) {
            return;
        }
        for piece in top.iter().rev() {
            if !self.is_shuffled(piece.uid) {
                continue;
            }
            let mut among = Vec::with_capacity(stack.len());
            among.extend(stack.iter().map(|piece| piece.uid));
            among.retain(|uid| self.is_shuffled(*uid));
            self.draws.push(Draw {
                seat,
                got: piece.uid,
                among,
            });
            self.note_handling(&[piece.uid]);
        }
    }

    fn is_shuffled(&self, uid: u32) -> bool {
        self.is_shuffled.get(uid as usize) == Some(&true)
    }
}
