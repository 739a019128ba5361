//! Stops a script from naming a hidden card by accident.
//!
//! Scripts get each card's true name and id, since rules must compare them. The prelude reports each time that a script
//! reads one. When the same words then turn up in a text for the HUD, the log or a refusal, and they were read from a
//! card that not everyone could see, they are veiled, and only those who see the card are sent them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use overhand_hud::Viewer;
use overhand_hud::veil::{unveiled, veiled, without_marks};
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::play::{Piece, is_loose};
use crate::protocol::{Deed, Entry, Shape, Side};

const MOST_READS: usize = 20_000;
/// The most characters that a line of the log takes from a script.
pub(super) const LONGEST_LINE: usize = 500;

/// A card's name or id that a script has read.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Read {
    pub words: String,
    /// The copy's uid, or none if everyone could see it when the script was handed it.
    pub hidden: Option<u32>,
}

/// Cards by uid, each with the one seat that it was shown to, or none for everyone.
#[derive(Default)]
pub(crate) struct Shown(BTreeSet<(u32, Option<String>)>);

impl Shown {
    pub fn add(&mut self, uids: impl IntoIterator<Item = u32>, seat: Option<&str>) {
        self.0
            .extend(uids.into_iter().map(|uid| (uid, seat.map(str::to_owned))));
    }

    pub fn has(&self, uid: u32, seat: Option<&str>) -> bool {
        self.0.contains(&(uid, None)) || self.0.contains(&(uid, seat.map(str::to_owned)))
    }
}

/// What is known of the event that the scripts are answering.
#[derive(Default)]
pub(crate) struct Secrets {
    /// The oldest comes first.
    reads: Vec<Read>,
    /// The cards that were seen during the move, and so may be named though they are hidden now.
    pub seen: Shown,
    /// The hidden cards that a script has revealed on purpose.
    pub revealed: Shown,
    /// The lines for the log, which wait for the handlers to end, as these may yet turn a card up.
    lines: Vec<String>,
}

impl Secrets {
    pub fn add_reads(&mut self, reads: Vec<Read>) {
        self.reads.extend(reads);
        self.reads
            .drain(..self.reads.len().saturating_sub(MOST_READS));
    }

    /// Whether the texts of this event may name a hidden card, to one seat or with none to everyone.
    pub fn is_allowed(&self, uid: u32, seat: Option<&str>) -> bool {
        self.seen.has(uid, seat) || self.revealed.has(uid, seat)
    }

    /// For each name or id that was read, the cards that it was read from, in order.
    fn by_words(&self) -> BTreeMap<&str, Vec<Option<u32>>> {
        let mut by_words = BTreeMap::<&str, Vec<Option<u32>>>::new();
        for read in self.reads.iter().filter(|read| !read.words.is_empty()) {
            by_words.entry(&read.words).or_default().push(read.hidden);
        }
        by_words
    }

    /// The hidden cards whose names the scripts have put away in `state`, to be used in some later event.
    pub fn kept_in(&self, state: &str) -> Vec<Read> {
        let mut kept = Vec::new();
        for (words, cards) in self.by_words() {
            let written = serde_json::Value::from(words).to_string();
            let count = count_in(state, &written[1..written.len() - 1]);
            let latest = &cards[cards.len().saturating_sub(count)..];
            kept.extend(latest.iter().flatten().map(|uid| Read {
                words: words.to_owned(),
                hidden: Some(*uid),
            }));
        }
        kept
    }
}

/// Whether a byte offset in a text lies inside a word.
fn splits_word(text: &str, at: usize) -> bool {
    // Chinese and Japanese have no spaces, so only the letters of alphabets make a word longer.
    let is_letter = |letter: char| letter.is_alphanumeric() && letter < '\u{2e80}';
    text[..at].ends_with(is_letter) && text[at..].starts_with(is_letter)
}

/// How often `words` stand in `text`, other than as a part of a longer word.
fn count_in(text: &str, words: &str) -> usize {
    let is_whole = |at: usize| !splits_word(text, at) && !splits_word(text, at + words.len());
    text.match_indices(words)
        .filter(|(at, _)| is_whole(*at))
        .count()
}

/// Where the names in a text are. `lengths` are those that a name can have. Of "Fox" and "Fox Cub", the longer counts.
fn names_in(
    text: &str,
    lengths: &BTreeSet<usize>,
    is_name: impl Fn(&str) -> bool,
) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for (start, _) in text.char_indices() {
        if splits_word(text, start) || found.last().is_some_and(|last| start < last.end) {
            continue;
        }
        let mut candidates = lengths.iter().rev().map(|length| start..start + length);
        found.extend(candidates.find(|name| {
            text.get(name.clone()).is_some_and(&is_name) && !splits_word(text, name.end)
        }));
    }
    found
}

impl Board {
    /// Whether everyone can see this card's face, or find it by leafing through a face-up zone.
    pub(crate) fn is_public(&self, pile: &str, piece: &Piece) -> bool {
        self.is_open_to(pile, piece, &Viewer::default())
    }

    /// Starts an event with the secrets that `state` holds.
    pub(super) fn recall_secrets(&mut self) {
        self.secrets.reads = self.play.secrets.to_vec();
    }

    /// Whether a script that tells one seat of this card must mean to. It does for a deck or a hand, as in a search
    /// or a spy's look. Another player's face-down card is more often being offered as a target.
    fn is_meant_for(&self, uid: u32, seat: &str) -> bool {
        let Some((pile, piece)) = self.play.find(uid) else {
            return false;
        };
        let is_in_play = is_loose(pile) || self.shape(pile) == Shape::Row;
        let zone_seat = self.zone_of(pile).and_then(|zone| zone.seat.as_deref());
        !is_in_play || piece.owner.as_deref().or(zone_seat) == Some(seat)
    }

    /// Veils the hidden cards' names in a list of texts. `only_for` is the one seat that will be sent them, if any.
    ///
    /// Copies share a name, so the last mention of it is taken for the last card that it was read from, the mention
    /// before for the card before, and so on.
    pub(super) fn veil(&self, texts: Vec<&mut String>, only_for: Option<&str>) {
        let mut sources = self.secrets.by_words();
        let lengths = sources.keys().map(|words| words.len()).collect();
        for text in texts.into_iter().rev() {
            let plain = without_marks(text);
            // The text is put together from its end.
            let mut parts = Vec::new();
            let mut rest = plain.as_str();
            for name in names_in(&plain, &lengths, |words| sources.contains_key(words))
                .into_iter()
                .rev()
            {
                let words = &plain[name.clone()];
                let Some(cards) = sources.get_mut(words) else {
                    continue;
                };
                let source = if cards.len() > 1 {
                    cards.pop()
                } else {
                    cards.first().copied()
                };
                let Some(uid) = source.flatten() else {
                    continue;
                };
                let is_meant = only_for.is_some_and(|seat| self.is_meant_for(uid, seat));
                if !is_meant && !self.secrets.is_allowed(uid, only_for) {
                    parts.push(rest[name.end..].to_owned());
                    parts.push(veiled(uid, words));
                    rest = &rest[..name.start];
                }
            }
            parts.push(rest.to_owned());
            *text = parts.into_iter().rev().collect();
        }
    }

    /// Gives a script back the true text of a HUD's value, and counts the names in it as read.
    pub(super) fn unveil_for_script(&mut self, text: &str) -> String {
        let mut reads = Vec::new();
        let whole = unveiled(text, &mut |uid, words| {
            reads.push(Read {
                words: words.to_owned(),
                hidden: Some(uid),
            });
            true
        });
        self.secrets.add_reads(reads);
        whole
    }

    /// A script's text as one viewer may read it now, counting the cards that they are searching or peeking at.
    pub(super) fn masked_for(&self, mut text: String, viewer: &Viewer) -> String {
        self.veil(vec![&mut text], None);
        let looked_at = self
            .looks
            .get(&viewer.party())
            .map_or(&[][..], |look| &look.cards);
        unveiled(&text, &mut |uid, _| {
            self.may_name(uid, viewer) || looked_at.iter().any(|(_, own)| *own == uid)
        })
    }

    /// Keeps a script's line for the log until [`Self::write_lines`].
    pub(super) fn say(&mut self, mut line: String) {
        self.veil(vec![&mut line], None);
        self.secrets.lines.push(line);
        if self.secrets.lines.len() > crate::board::LONGEST_LOG {
            self.secrets.lines.remove(0);
        }
    }

    /// Logs the lines that scripts have said. Everyone reads the log, so it names only what everyone may know.
    pub(super) fn write_lines(&mut self) {
        for line in std::mem::take(&mut self.secrets.lines) {
            let mut is_known = |uid: u32, _: &str| {
                self.secrets.is_allowed(uid, None) || self.may_name(uid, &Viewer::default())
            };
            let text = unveiled(&line, &mut is_known)
                .chars()
                .take(LONGEST_LINE)
                .collect();
            self.tell(
                None,
                Deed::Said,
                Entry {
                    text,
                    ..Entry::default()
                },
            );
        }
    }

    /// Whether the viewer sees this card's face where it lies.
    pub(crate) fn may_name(&self, uid: u32, viewer: &Viewer) -> bool {
        self.play
            .find(uid)
            .is_some_and(|(pile, piece)| self.is_open_to(pile, piece, viewer))
    }

    /// Anyone may leaf through a face-up zone, but not find a card that lies upside down in a deck.
    pub(crate) fn is_open_to(&self, pile: &str, piece: &Piece, viewer: &Viewer) -> bool {
        let is_face_up_zone = || {
            self.kit
                .setup
                .zone(pile)
                .is_some_and(|zone| zone.side == Some(Side::Up))
        };
        let is_in_view = || {
            self.in_view(pile, viewer)
                .iter()
                .any(|own| own.uid == piece.uid)
        };
        self.sees_face(pile, piece, viewer) && (is_face_up_zone() || is_in_view())
    }
}
