//! The table that a server runs: it takes requests, asks the scripts, and has updates for everyone.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use overhand_hud::view::Press;
use overhand_hud::{Action, Viewer};
use serde_json::json;

use crate::Clock;
use crate::board::Board;
use crate::connections::{Connections, Hosting, Role};
use crate::kit::Kit;
use crate::moves::{Act, Outcome, line};
use crate::play::{Piece, Play};
use crate::playtest::{Note, Playtest};
use crate::protocol::{Deed, Entry, Message, Refusal, Request, You};
use crate::saved::Saved;
use crate::script::Scripts;

const UNDO_STEPS: usize = 60;
const LONGEST_NAME: usize = 40;
const LONGEST_CHAT: usize = 500;
const LONGEST_NOTE: usize = 1000;
const MOST_NOTES: usize = 2000;
const GUEST_COLOR: &str = "#9aa1ad";

pub struct Table {
    board: Rc<RefCell<Board>>,
    scripts: Scripts,
    connections: Connections,
    /// Earlier states, each with its time.
    history: VecDeque<(u64, Play)>,
    pub hosting: Hosting,
}

/// A request that needs the server's files, with the name of the save.
#[derive(Debug, PartialEq, Eq)]
pub enum Errand {
    Save(String),
    Load(String),
}

impl Table {
    /// Resumes `saved`, or deals a new game.
    pub fn new(kit: Kit, saved: Option<Saved>, playtest: Playtest, seed: [u8; 32], clock: Clock) -> Self {
        let board = Rc::new(RefCell::new(Board::new(Arc::new(kit), playtest, seed, clock)));
        let scripts = Scripts::new(board.clone());
        let mut table = Self {
            board,
            scripts,
            connections: Connections::default(),
            history: VecDeque::new(),
            hosting: Hosting::default(),
        };
        match saved {
            Some(mut saved) => {
                let mut board = table.board.borrow_mut();
                (board.names, board.log) = (std::mem::take(&mut saved.names), std::mem::take(&mut saved.log));
                table.connections.host_seat = saved.host_seat.take();
                board.restore(saved);
                drop(board);
                table.scripts.load(false);
            }
            None => table.restart(None),
        }
        table
    }

    fn restart(&mut self, who: Option<&Viewer>) {
        let mut board = self.board.borrow_mut();
        board.deal();
        board.tell(who, Deed::Started, Entry::default());
        drop(board);
        self.scripts.load(false);
        // A script that restarts as the game starts would do so for ever.
        self.board.borrow_mut().wants_restart = false;
    }

    pub fn join(&mut self, id: u64, role: Role) {
        let arrival = if let Role::Seat(seat) = &role { Some(seat.clone()) } else { None };
        // A seat's own link outranks the host, who would else be sent that player's hand.
        if arrival.is_some() && arrival == self.connections.host_seat {
            self.connections.host_seat = None;
            self.connections.start_over();
        }
        let arrival = arrival.filter(|_| !self.connections.has(&role));
        self.connections.add(id, role);
        arrival.into_iter().for_each(|seat| self.announce(&seat));
    }

    fn announce(&mut self, seat: &str) {
        if self.board.borrow().kit.setup.seats.iter().any(|own| own.id == seat) {
            self.scripts.tell(Some(seat), "join", &json!({ "seat": seat }));
        }
    }

    pub fn leave(&mut self, id: u64) {
        self.connections.remove(id);
        let (mut board, party) = (self.board.borrow_mut(), Viewer { guest: id, ..Viewer::default() }.party());
        board.names.remove(&party);
        if board.play.hud.singles_out(&party) {
            board.hud_mut().forget_party(&party);
        }
    }

    pub fn refuse(&mut self, id: u64, reason: Refusal, detail: Option<String>) {
        self.connections.send(&self.board.borrow(), &Message::Refused { reason, detail }, |own, _| own == id);
    }

    /// Does what a connection asks, or tells it why not.
    pub fn request(&mut self, id: u64, request: Request) -> Option<Errand> {
        let viewer = self.connections.viewer(id, &self.board.borrow())?;
        let outcome = match request {
            Request::Pointer { .. }
            | Request::Ping { .. }
            | Request::Name { .. }
            | Request::Chat { .. }
            | Request::Note { .. } => self.converse(id, &viewer, request),
            Request::Press(press) => self.undoably(&viewer, |table| table.press(&viewer, &press)),
            _ if viewer.is_spectator() => Err(Refusal::NotAllowed),
            Request::Sit { .. } | Request::Undo | Request::Restart | Request::Save { .. } | Request::Load { .. } => {
                match self.manage(&viewer, request) {
                    Ok(errand) => return errand,
                    Err(refusal) => Err(refusal),
                }
            }
            Request::EndLook => {
                self.board.borrow_mut().looks.remove(&viewer.party());
                Ok(())
            }
            Request::SortHand => {
                viewer.seat.as_ref().map(|seat| self.board.borrow_mut().sort_hand(seat)).ok_or(Refusal::NotAllowed)
            }
            Request::AddToken { .. }
            | Request::MoveToken { .. }
            | Request::CountToken { .. }
            | Request::RollToken { .. }
            | Request::RemoveToken { .. }
            | Request::Roll { .. } => self.undoably(&viewer, |table| table.use_tokens(&viewer, request)),
            _ => self.undoably(&viewer, |table| table.move_cards(id, &viewer, request)),
        };
        outcome.unwrap_or_else(|reason| self.refuse(id, reason, None));
        None
    }

    fn undoably(&mut self, viewer: &Viewer, act: impl FnOnce(&mut Self) -> Outcome<()>) -> Outcome<()> {
        let before = self.board.borrow().play.clone();
        self.board.borrow_mut().actor = Some(viewer.party());
        let outcome = act(self);
        let mut board = self.board.borrow_mut();
        board.actor = None;
        if outcome.is_ok() && board.play != before {
            board.playtest.games += u32::from(!std::mem::replace(&mut board.play.is_counted, true));
            self.history.push_back(((board.clock)(), Play { is_counted: true, ..before }));
            self.history.drain(..self.history.len().saturating_sub(UNDO_STEPS));
        }
        outcome
    }

    fn converse(&mut self, id: u64, viewer: &Viewer, request: Request) -> Outcome<()> {
        let mut board = self.board.borrow_mut();
        let (who, name) = (viewer.party(), board.name_of(viewer));
        let seat = board.kit.setup.seats.iter().find(|seat| Some(&seat.id) == viewer.seat.as_ref());
        let color = seat.map_or(GUEST_COLOR, |seat| &seat.color).to_owned();
        match request {
            // Fifty spectators' pointers would hide the table.
            Request::Pointer { .. } if viewer.is_spectator() => {}
            Request::Pointer { x, y } => {
                let (x, y) = board.kit.setup.on_felt(x, y);
                self.connections.send(&board, &Message::Pointer { who, name, color, x, y }, |own, _| own != id);
            }
            Request::Ping { x, y } => {
                let (x, y) = board.kit.setup.on_felt(x, y);
                self.connections.send(&board, &Message::Ping { who, name, color, x, y }, |_, _| true);
            }
            Request::Name { name } => match line(&name, LONGEST_NAME)? {
                name if name.is_empty() => _ = board.names.remove(&who),
                name => _ = board.names.insert(who, name),
            },
            Request::Chat { text } => {
                let text =
                    Some(line(&text, LONGEST_CHAT)?).filter(|text| !text.is_empty()).ok_or(Refusal::Malformed)?;
                board.tell(Some(viewer), Deed::Chat, Entry { text: text.clone(), ..Entry::default() });
                drop(board);
                self.scripts.tell(Some(&who), "chat", &json!({ "seat": viewer.seat, "text": text }));
            }
            Request::Note { card, text } => {
                let (text, (uid, sees_face)) = (line(&text, LONGEST_NOTE)?, board.reach(viewer, &card)?);
                let is_full =
                    board.playtest.cards.values().map(|record| record.notes.len()).sum::<usize>() >= MOST_NOTES;
                if !sees_face || is_full || text.is_empty() {
                    return Err(if sees_face { Refusal::Malformed } else { Refusal::NotAllowed });
                }
                let (key, is_public) =
                    (board.play.find(uid).ok_or(Refusal::Gone)?.1.card.clone(), !board.public(&[uid]).is_empty());
                let record = board.record(&key);
                record.notes.push(Note { name, text, only_for: (!is_public).then_some(who) });
                let entry = Entry {
                    count: 1,
                    cards: Vec::from_iter(is_public.then(|| record.name.clone())),
                    ..Entry::default()
                };
                board.tell(Some(viewer), Deed::Noted, entry);
                self.connections.repaint(key, (!is_public).then(|| viewer.party()));
            }
            _ => return Err(Refusal::Malformed),
        }
        Ok(())
    }

    fn press(&mut self, viewer: &Viewer, press: &Press) -> Outcome<()> {
        let board = self.board.borrow();
        let mut state = (*board.play.hud).clone();
        let action =
            board.kit.hud.press(&mut state, press, viewer, &board.surroundings()).ok_or(Refusal::NotAllowed)?;
        drop(board);
        self.board.borrow_mut().play.hud = Arc::new(state);
        self.scripts.tell(Some(&viewer.party()), "action", &json!(action));
        Ok(())
    }

    fn use_tokens(&mut self, viewer: &Viewer, request: Request) -> Outcome<()> {
        let rolled = self.board.borrow_mut().handle_tokens(viewer, request)?;
        if let Some((sides, rolls)) = rolled {
            self.scripts.tell(
                Some(&viewer.party()),
                "roll",
                &json!({ "seat": viewer.seat, "sides": sides, "rolls": rolls }),
            );
        }
        Ok(())
    }

    fn move_cards(&mut self, id: u64, viewer: &Viewer, request: Request) -> Outcome<()> {
        let (planned, party) = (self.board.borrow().plan(viewer, request.clone())?, viewer.party());
        let event = |planned: &crate::moves::Planned| json!({ "type": planned.act.name(), "seat": viewer.seat, "cards": planned.cards, "from": planned.from, "to": planned.to });
        if let Err(detail) = self.scripts.ask(&party, &event(&planned)) {
            self.refuse(id, Refusal::Rule, detail);
            return Ok(());
        }
        // A script may have moved cards while it was asked.
        let planned = self.board.borrow().plan(viewer, request)?;
        let mut board = self.board.borrow_mut();
        board.perform(viewer, &planned);
        if let Act::Reveal(seat) = &planned.act {
            let pieces = planned.cards.iter().filter_map(|uid| board.play.find(*uid));
            let cards = pieces.map(|(_, piece)| {
                board.face_view(&Piece { card: piece.card.clone(), ..Piece::default() }, &Viewer::default())
            });
            let cards = cards.map(|card| crate::protocol::CardView { handle: String::new(), ..card }).collect();
            let message = Message::Revealed { seat: viewer.seat.clone(), name: board.name_of(viewer), cards };
            self.connections
                .send(&board, &message, |_, other| other != viewer && (seat.is_none() || other.seat == *seat));
        }
        drop(board);
        self.scripts.tell(Some(&party), "move", &event(&planned));
        Ok(())
    }

    fn manage(&mut self, viewer: &Viewer, request: Request) -> Outcome<Option<Errand>> {
        let name =
            |name: &str| Some(line(name, LONGEST_NAME)?).filter(|name| !name.is_empty()).ok_or(Refusal::Malformed);
        match request {
            _ if !viewer.is_host => return Err(Refusal::NotAllowed),
            Request::Save { name: typed } => return Ok(Some(Errand::Save(name(&typed)?))),
            Request::Load { name: typed } => return Ok(Some(Errand::Load(name(&typed)?))),
            Request::Restart => {
                self.remember();
                self.restart(Some(viewer));
            }
            Request::Undo => self.undo(viewer)?,
            Request::Sit { seat } => {
                let mut board = self.board.borrow_mut();
                let is_free = |seat: &String| {
                    board.kit.setup.seat_ids().contains(seat) && !self.connections.has(&Role::Seat(seat.clone()))
                };
                if !seat.as_ref().is_none_or(is_free) {
                    return Err(Refusal::NotAllowed);
                }
                // Everyone is told, as the host can now see that hand.
                let entry = Entry { text: seat.clone().unwrap_or_default(), ..Entry::default() };
                board.tell(Some(&Viewer { seat: None, ..viewer.clone() }), Deed::Sat, entry);
                drop(board);
                self.connections.host_seat.clone_from(&seat);
                self.connections.start_over();
                seat.into_iter().for_each(|seat| self.announce(&seat));
            }
            _ => return Err(Refusal::Malformed),
        }
        Ok(None)
    }

    fn remember(&mut self) {
        let board = self.board.borrow();
        self.history.push_back(((board.clock)(), board.play.clone()));
        self.history.drain(..self.history.len().saturating_sub(UNDO_STEPS));
    }

    fn undo(&mut self, viewer: &Viewer) -> Outcome<()> {
        let (then, play) = self.history.pop_back().ok_or(Refusal::Empty)?;
        let mut board = self.board.borrow_mut();
        let is_same_game = play.game == board.play.game;
        board.bank();
        board.play = Play { serial: board.play.serial, ..play };
        if !is_same_game {
            board.banked = board.tally();
        }
        let now = (board.clock)();
        board.hud_mut().carry(then, now);
        board.fit_to_kit();
        board.renew_hidden_handles();
        board.tell(Some(viewer), Deed::Undid, Entry::default());
        drop(board);
        self.scripts.rewind();
        Ok(())
    }

    /// Takes the game as the designer has just saved it.
    pub fn reload(&mut self, kit: Kit) {
        let mut board = self.board.borrow_mut();
        board.bank();
        let renamed = |piece: &Piece| kit.renamed.get(&*piece.card);
        for play in self.history.iter_mut().map(|(_, play)| play).chain([&mut board.play]) {
            play.change(
                |piece| renamed(piece).is_some(),
                |piece| piece.card = renamed(piece).map_or("", |key| key).into(),
            );
        }
        let records: BTreeMap<_, _> = kit
            .renamed
            .iter()
            .filter_map(|(old, new)| Some((new.clone(), board.playtest.cards.remove(old)?)))
            .collect();
        board.playtest.cards.extend(records);
        board.banked = board.tally();

        let old = std::mem::replace(&mut board.kit, Arc::new(kit));
        let kit = board.kit.clone();
        let lost = old.faces.iter().filter(|(key, _)| !kit.faces.contains_key(*key) && !kit.renamed.contains_key(*key));
        board.retired.extend(lost.map(|(key, face)| (key.clone(), face.clone())));
        board.retired.retain(|key, _| !kit.faces.contains_key(key));
        board.match_retired_backs();
        board.fit_to_kit();
        drop(board);
        self.connections.start_over();
        if old.scripts != kit.scripts || old.setup.seats != kit.setup.seats {
            self.scripts.load(true);
        }
    }

    pub fn saved(&self) -> Saved {
        self.board.borrow().saved(self.connections.host_seat.clone())
    }

    pub fn playtest(&mut self) -> Playtest {
        let mut board = self.board.borrow_mut();
        board.bank();
        board.playtest.clone()
    }

    /// Logs that the host has saved the game, or with `loaded` goes back to that one.
    pub fn finish_errand(&mut self, name: String, loaded: Option<Saved>) {
        let (host, deed) =
            (Viewer { is_host: true, ..Viewer::default() }, if loaded.is_some() { Deed::Loaded } else { Deed::Saved });
        self.board.borrow_mut().tell(Some(&host), deed, Entry { text: name, ..Entry::default() });
        if let Some(saved) = loaded {
            self.remember();
            self.board.borrow_mut().restore(saved);
            self.scripts.load(false);
        }
    }

    /// When a widget's time is next up, by the table's clock.
    pub fn next_deadline(&self) -> Option<u64> {
        self.board.borrow().play.hud.next_deadline()
    }

    /// What scripts have written with `console.log` since this was last asked.
    pub fn printed(&mut self) -> Vec<String> {
        self.scripts.printed()
    }

    fn expire(&mut self) -> Vec<Action> {
        let mut board = self.board.borrow_mut();
        let (kit, now) = (board.kit.clone(), (board.clock)());
        let is_due = board.play.hud.next_deadline().is_some_and(|deadline| deadline <= now);
        if is_due { kit.hud.expire(board.hud_mut(), &kit.setup.seat_ids(), now) } else { Vec::new() }
    }

    /// Lets time pass, and gives the messages that are waiting, each with its connection.
    pub fn flush(&mut self) -> Vec<(u64, Arc<str>)> {
        for action in self.expire() {
            self.scripts.tell(action.seat.as_deref(), "action", &json!(action));
        }
        if std::mem::take(&mut self.board.borrow_mut().wants_restart) {
            self.restart(None);
        }
        let Hosting { invitations, faults, saves, is_local } = self.hosting.clone();
        let faults = faults.into_iter().chain(self.scripts.faults()).collect();
        let host =
            You { is_host: true, can_undo: !self.history.is_empty(), invitations, faults, saves, ..You::default() };
        self.connections.update(&self.board.borrow(), &host, is_local);
        std::mem::take(&mut self.connections.outbox)
    }

    /// Passes on pointers and pings, which change nothing.
    pub fn relay(&mut self) -> Vec<(u64, Arc<str>)> {
        std::mem::take(&mut self.connections.outbox)
    }
}
