//! The answers to the latest edits of a game, so that an edit which is sent twice is made once.
//!
//! A receipt is saved in the same transaction as its edit, so it outlives a restart exactly when
//! the edit does.

use std::collections::VecDeque;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) const RECEIPTS: &str = ".overhand/receipts.json";
/// A page sends an edit again within seconds, and before it sends any other.
const MOST_RECEIPTS: usize = 200;
const LARGEST_FILE: u64 = 64 << 20;

/// What an edit was answered with.
#[derive(Clone, Serialize, Deserialize)]
pub struct Receipt {
    /// The id that the sender gave the edit.
    pub id: String,
    /// Whatever the sender must be told again.
    pub answer: Value,
}

/// The latest receipts, oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Receipts(VecDeque<Receipt>);

/// Whether receipts can be saved in this game. They are never written through a link, which could
/// lead anywhere.
pub(crate) fn can_be_kept(root: &Path) -> bool {
    let path = root.join(RECEIPTS);
    !path.is_symlink() && path.parent().is_some_and(|folder| !folder.is_symlink())
}

impl Receipts {
    pub fn read(root: &Path) -> Self {
        let bytes = crate::read(&root.join(RECEIPTS), RECEIPTS, LARGEST_FILE).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    pub fn answer_to(&self, id: &str) -> Option<&Value> {
        self.0
            .iter()
            .find(|receipt| receipt.id == id)
            .map(|receipt| &receipt.answer)
    }

    pub fn add(&mut self, receipt: Receipt) {
        self.0.push_back(receipt);
        if self.0.len() > MOST_RECEIPTS {
            self.0.pop_front();
        }
    }
}
