//! Stops a script from naming a hidden card by accident.
//!
//! Scripts get each card's true name and id, since rules must compare them. The prelude reports each time that a script
//! reads one. When the same words then turn up in a text for the HUD, the log or a refusal, and they were read from a
//! card that not everyone could see, they are veiled, and only those who see the card are sent them.

use std::collections::BTreeSet;
use std::ops::Range;

use overhand_hud::Viewer;
use overhand_hud::veil::{unveiled, veiled, without_marks};

use super::cut_to;
use crate::board::Board;
use crate::log::{Deed, Entry, LONGEST_LOG};
use crate::play::is_loose;
use crate::secrets::{Read, splits_word};
use crate::setup::Shape;

/// The most characters that a line of the log takes from a script.
pub(super) const LONGEST_LINE: usize = 500;

/// Finds the names in a text. `lengths` are those that a name can have. Of "Fox" and "Fox Cub", the longer counts.
fn names_in(
    text: &str,
    lengths: &BTreeSet<usize>,
    is_name: impl Fn(&str) -> bool,
) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for (start, _) in text.char_indices() {
        let is_inside_last_name = found.last().is_some_and(|last| start < last.end);
        if is_inside_last_name || splits_word(text, start) {
            continue;
        }
        for length in lengths.iter().rev() {
            let end = start + length;
            if text.get(start..end).is_some_and(&is_name) && !splits_word(text, end) {
                found.push(start..end);
                break;
            }
        }
    }
    found
}

/// Takes the latest of the readings of a name, and gives its card if that was hidden. The earliest reading is never
/// used up, and stands for all further mentions.
fn take_latest(readings: &mut Vec<Option<u32>>) -> Option<u32> {
    if readings.len() > 1 {
        readings.pop()?
    } else {
        *readings.first()?
    }
}

impl Board {
    /// Starts an event with the secrets that `state` holds.
    pub(super) fn recall_secrets(&mut self) {
        self.secrets.reads = self.play.secrets.to_vec();
    }

    /// Whether a script that names this card to one seat is taken to mean it. It is for a card in a deck or a hand, as in
    /// a search or a spy's look. Another player's face-down card in play is more often being offered as a target.
    fn is_meant_for(&self, uid: u32, seat: &str) -> bool {
        let Some((pile, piece)) = self.play.find(uid) else {
            return false;
        };
        let is_in_play = is_loose(pile) || self.shape(pile) == Shape::Row;
        let zone_seat = self.zone_of(pile).and_then(|zone| zone.seat.as_deref());
        !is_in_play || piece.owner.as_deref().or(zone_seat) == Some(seat)
    }

    fn needs_veil(&self, uid: u32, only_for: Option<&str>) -> bool {
        let is_meant = only_for.is_some_and(|seat| self.is_meant_for(uid, seat));
        !is_meant && !self.secrets.is_allowed(uid, only_for)
    }

    /// Veils the hidden cards' names in a list of texts. `only_for` is the one seat that will be sent them, if any.
    ///
    /// Copies share a name, so the last mention of it is taken for the last card that it was read from, the mention
    /// before for the card before, and so on. That is why the texts are worked through from their end.
    pub(super) fn veil(&self, texts: Vec<&mut String>, only_for: Option<&str>) {
        let mut readings = self.secrets.reads_by_words();
        let lengths = readings.keys().map(|words| words.len()).collect();
        for text in texts.into_iter().rev() {
            let plain = without_marks(text);
            let names = names_in(&plain, &lengths, |words| readings.contains_key(words));
            let mut parts_from_end = Vec::new();
            let mut rest = plain.as_str();
            for name in names.into_iter().rev() {
                let words = &plain[name.clone()];
                if let Some(uid) = readings.get_mut(words).and_then(take_latest)
                    && self.needs_veil(uid, only_for)
                {
                    parts_from_end.push(rest[name.end..].to_owned());
                    parts_from_end.push(veiled(uid, words));
                    rest = &rest[..name.start];
                }
            }
            parts_from_end.push(rest.to_owned());
            *text = parts_from_end.into_iter().rev().collect();
        }
    }

    /// Gives a script back the true text of a HUD's value, and counts the names in it as read.
    pub(super) fn unveil_for_script(&mut self, text: &str) -> String {
        let mut reads = Vec::new();
        let true_text = unveiled(text, &mut |uid, words| {
            reads.push(Read {
                words: words.to_owned(),
                hidden: Some(uid),
            });
            true
        });
        self.secrets.add_reads(reads);
        true_text
    }

    /// A script's text as one viewer may read it, counting the cards that they are searching or peeking at.
    pub(super) fn masked_for(&self, mut text: String, viewer: &Viewer) -> String {
        self.veil(vec![&mut text], None);
        let looked_at: BTreeSet<u32> = match self.looks.get(&viewer.party()) {
            Some(look) => look.uids().collect(),
            None => BTreeSet::new(),
        };
        unveiled(&text, &mut |uid, _| {
            self.may_name(uid, viewer) || looked_at.contains(&uid)
        })
    }

    /// Keeps a script's line for the log until [`Self::log_waiting_lines`].
    pub(super) fn say(&mut self, mut line: String) {
        self.veil(vec![&mut line], None);
        self.secrets.lines.push(line);
        if self.secrets.lines.len() > LONGEST_LOG {
            self.secrets.lines.remove(0);
        }
    }

    /// Logs the lines that scripts have said. Everyone reads the log, so it names only what everyone may know.
    pub(super) fn log_waiting_lines(&mut self) {
        let spectator = Viewer::default();
        for line in std::mem::take(&mut self.secrets.lines) {
            let text = unveiled(&line, &mut |uid, _| {
                self.secrets.is_allowed(uid, None) || self.may_name(uid, &spectator)
            });
            self.write_log(
                None,
                Deed::Said,
                Entry::with_text(cut_to(&text, LONGEST_LINE)),
            );
        }
    }
}
