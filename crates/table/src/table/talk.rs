//! What anyone at the table may do without changing the game: point, give a name, chat and write notes.

use std::sync::Arc;

use overhand_hud::Viewer;
use overhand_rules::{Board, Deed, Entry, Note, Outcome, Point, Refusal, capitalised, clean_line};

use super::{LONGEST_NAME, Table};
use crate::protocol::Message;

const LONGEST_CHAT: usize = 500;
const LONGEST_NOTE: usize = 1000;
const MOST_NOTES: usize = 2000;
/// The colour of the pings of anyone who has no seat.
const GUEST_COLOR: &str = "#9aa1ad";

/// A request that spectators may make too.
pub(super) enum Talk {
    Pointer(Point),
    Ping(Point),
    Name(String),
    Chat(String),
    Note {
        handle: String,
        key: Option<String>,
        text: String,
    },
}

/// The card that a note is written on.
struct NotedCard {
    key: Arc<str>,
    /// Whether everyone sees the card.
    is_public: bool,
}

/// Cleans a line that a viewer typed, and refuses one that is empty.
pub(super) fn required_line(text: &str, longest: usize) -> Outcome<String> {
    let line = clean_line(text, longest)?;
    if line.is_empty() {
        return Err(Refusal::Malformed);
    }
    Ok(line)
}

impl Table {
    pub(super) fn talk(&mut self, id: u64, viewer: &Viewer, talk: Talk) -> Outcome<()> {
        let board = &self.referee.board;
        match talk {
            // The pointers of many spectators would hide the table.
            Talk::Pointer(_) if viewer.is_spectator() => {}
            Talk::Pointer(place) => {
                let Point { x, y } = board.kit.setup.on_felt(place);
                let message = Message::Pointer {
                    who: viewer.party(),
                    name: board.name_of(viewer),
                    color: color_of(board, viewer),
                    x,
                    y,
                };
                self.send(&message, |recipient, _| recipient != id);
            }
            Talk::Ping(place) => {
                let Point { x, y } = board.kit.setup.on_felt(place);
                let message = Message::Ping {
                    who: viewer.party(),
                    name: board.name_of(viewer),
                    color: color_of(board, viewer),
                    x,
                    y,
                };
                self.send(&message, |_, _| true);
            }
            Talk::Name(name) => self.rename(viewer, &name)?,
            Talk::Chat(text) => self
                .referee
                .chat(viewer, required_line(&text, LONGEST_CHAT)?),
            Talk::Note { handle, key, text } => {
                let text = clean_line(&text, LONGEST_NOTE)?;
                let card = noted_card(board, viewer, &handle, key)?;
                self.add_note(viewer, card, text)?;
            }
        }
        Ok(())
    }

    /// Gives a viewer a name. An empty one takes their name away.
    fn rename(&mut self, viewer: &Viewer, name: &str) -> Outcome<()> {
        let board = &mut self.referee.board;
        let name = clean_line(name, LONGEST_NAME)?;
        if name.is_empty() {
            board.names.remove(&viewer.party());
        } else if is_name_taken(board, &name, viewer) {
            return Err(Refusal::NameTaken);
        } else {
            board.names.insert(viewer.party(), name);
        }
        Ok(())
    }

    fn add_note(&mut self, viewer: &Viewer, card: NotedCard, text: String) -> Outcome<()> {
        let board = &mut self.referee.board;
        let note_count: usize = board
            .playtest
            .cards
            .values()
            .map(|record| record.notes.len())
            .sum();
        if note_count >= MOST_NOTES || text.is_empty() {
            return Err(Refusal::Malformed);
        }
        let only_for = if card.is_public {
            None
        } else {
            Some(viewer.party())
        };
        let name = board.name_of(viewer);
        let record = board.record_mut(&card.key);
        record.notes.push(Note {
            name,
            text,
            only_for: only_for.clone(),
        });

        let mut entry = Entry {
            count: 1,
            ..Entry::default()
        };
        if card.is_public {
            entry.cards.push(record.name.clone());
        }
        board.write_log(Some(viewer), Deed::Noted, entry);
        self.updates.repaint(card.key, only_for);
        Ok(())
    }
}

fn color_of(board: &Board, viewer: &Viewer) -> String {
    let seat = viewer
        .seat
        .as_deref()
        .and_then(|seat| board.kit.setup.seat(seat));
    seat.map_or(GUEST_COLOR, |seat| &seat.color).to_owned()
}

/// Whether a viewer who took this name would pass for another seat, or for the host. The host may take any name.
fn is_name_taken(board: &Board, name: &str, viewer: &Viewer) -> bool {
    let has_it_already = board
        .names
        .get(&viewer.party())
        .is_some_and(|present| present == name);
    if viewer.is_host || has_it_already {
        return false;
    }
    let mut taken = vec!["Host".to_owned()];
    if viewer.is_spectator() {
        taken.push(board.name_of(&Viewer::host()));
    }
    for seat in &board.kit.setup.seats {
        if viewer.seat.as_ref() != Some(&seat.id) {
            taken.push(board.seat_name(&seat.id));
            taken.push(capitalised(&seat.id));
        }
    }
    taken.iter().any(|other| look_alike(name, other))
}

/// Whether two names are the same, or differ only in letter case, spaces and punctuation.
fn look_alike(name: &str, other: &str) -> bool {
    let letters = letters_of(name);
    name == other || (!letters.is_empty() && letters == letters_of(other))
}

fn letters_of(name: &str) -> String {
    let letters: String = name
        .chars()
        .filter(|letter| letter.is_alphanumeric())
        .collect();
    letters.to_lowercase()
}

/// Finds the card that a note is for.
///
/// An undo, a shuffle or a move may take a card out of sight while its note is being typed. The key that the viewer
/// was sent with its face then stands for it.
fn noted_card(
    board: &Board,
    viewer: &Viewer,
    handle: &str,
    key: Option<String>,
) -> Outcome<NotedCard> {
    let refusal = match board.reach(viewer, handle) {
        Ok(card) if card.is_face_seen => {
            let (_, piece) = board.play.find(card.uid).ok_or(Refusal::Gone)?;
            let is_public = board.seen_by_all(&[card.uid]).contains(&card.uid);
            return Ok(NotedCard {
                key: piece.card.clone(),
                is_public,
            });
        }
        Ok(_) => Refusal::NotAllowed,
        Err(refusal) => refusal,
    };
    match key {
        Some(key) if board.has_face(&key) => Ok(NotedCard {
            key: key.into(),
            is_public: false,
        }),
        _ => Err(refusal),
    }
}
