//! Who is watching, and the least that each must be told to be up to date.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use overhand_hud::Viewer;
use overhand_hud::view::WidgetView;

use crate::board::Board;
use crate::play::Piles;
use crate::protocol::{Fault, GameInfo, Invitation, Message, SeatView, Token, Update, You};

/// What a link lets its holder be.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Role {
    Host,
    Seat(String),
    Spectator,
}

/// What the server has for the host.
#[derive(Debug, Clone, Default)]
pub struct Hosting {
    pub invitations: Vec<Invitation>,
    pub is_local: bool,
    /// Those of the game's files.
    pub faults: Vec<Fault>,
    pub saves: Vec<String>,
}

struct Connection {
    role: Role,
    /// None before its first update.
    told: Option<Rc<Own>>,
}

/// The part of a view that is not sent by the pile.
#[derive(PartialEq)]
struct Own {
    you: You,
    widgets: Vec<WidgetView>,
}

#[derive(Default)]
pub(crate) struct Connections {
    all: BTreeMap<u64, Connection>,
    pub host_seat: Option<String>,
    /// The table as it was last told.
    piles: Piles,
    tokens: Arc<Vec<Token>>,
    game: GameInfo,
    seats: Vec<SeatView>,
    last_entry: u64,
    /// Cards that look different though their piles have not changed.
    /// Each has the one party that it does to, or none for all.
    repainted: Vec<(Arc<str>, Option<String>)>,
    pub outbox: Vec<(u64, Arc<str>)>,
}

fn text(message: &Message) -> Arc<str> {
    serde_json::to_string(message).unwrap_or_default().into()
}

impl Connections {
    pub fn add(&mut self, id: u64, role: Role) {
        self.all.insert(id, Connection { role, told: None });
    }

    pub fn remove(&mut self, id: u64) {
        self.all.remove(&id);
    }

    pub fn repaint(&mut self, card: Arc<str>, party: Option<String>) {
        self.repainted.push((card, party));
    }

    /// Everyone is sent the whole table next.
    pub fn start_over(&mut self) {
        self.all
            .values_mut()
            .for_each(|connection| connection.told = None);
    }

    /// The holder of a seat that the game no longer has is a spectator.
    pub fn viewer(&self, id: u64, board: &Board) -> Option<Viewer> {
        let (seat, is_host) = match &self.all.get(&id)?.role {
            Role::Host => (self.host_seat.clone(), true),
            Role::Seat(seat) => (Some(seat.clone()), false),
            Role::Spectator => (None, false),
        };
        let seat = seat.filter(|seat| board.kit.setup.seats.iter().any(|own| own.id == *seat));
        Some(Viewer {
            guest: if seat.is_some() || is_host { 0 } else { id },
            seat,
            is_host,
        })
    }

    /// The connections that came by one link.
    pub fn of(&self, role: &Role) -> Vec<u64> {
        self.all
            .iter()
            .filter(|(_, connection)| connection.role == *role)
            .map(|(id, _)| *id)
            .collect()
    }

    pub fn has(&self, role: &Role) -> bool {
        self.all.values().any(|connection| connection.role == *role)
    }

    fn viewers(&self, board: &Board) -> Vec<(u64, Viewer)> {
        self.all
            .keys()
            .filter_map(|id| Some((*id, self.viewer(*id, board)?)))
            .collect()
    }

    pub fn send(
        &mut self,
        board: &Board,
        message: &Message,
        is_for: impl Fn(u64, &Viewer) -> bool,
    ) {
        let text = text(message);
        let listeners = self
            .viewers(board)
            .into_iter()
            .filter(|(id, viewer)| is_for(*id, viewer));
        self.outbox.extend(
            listeners
                .map(|(id, _)| (id, text.clone()))
                .collect::<Vec<_>>(),
        );
    }

    /// `host` is what only the host is told.
    pub fn update(&mut self, board: &Board, host: &You, is_local: bool) {
        let (viewers, setup) = (self.viewers(board), &board.kit.setup);
        let game = GameInfo {
            name: board.kit.name.clone(),
            variant: board.kit.variant.clone(),
            width: setup.size.0,
            height: setup.size.1,
            spectators: viewers
                .iter()
                .filter(|(_, viewer)| viewer.is_spectator())
                .count() as u32,
            is_local,
            is_magic: setup.is_magic,
        };
        let seats = setup.seats.iter().map(|seat| SeatView {
            id: seat.id.clone(),
            name: board.seat_name(&seat.id),
            is_named: board.names.contains_key(&seat.id),
            color: seat.color.clone(),
            is_present: viewers
                .iter()
                .any(|(_, viewer)| viewer.seat.as_ref() == Some(&seat.id)),
            x: seat.x,
            y: seat.y,
            is_far: seat.is_far,
        });
        let (seats, piles): (Vec<SeatView>, _) = (seats.collect(), &board.play.piles);
        let changed = piles.iter().filter(|(id, pile)| {
            self.piles
                .get(*id)
                .is_none_or(|told| !Arc::ptr_eq(told, pile))
        });
        let changed: BTreeSet<&Arc<str>> = changed.map(|(id, _)| id).collect();
        let (around, now) = (board.surroundings(), (board.clock)());

        let update = |viewer: &Viewer, own: &Own, told: Option<&Own>| {
            let whole = told.is_none();
            let is_repainted = |id: &str| {
                let mut shown = board.in_view(id, viewer).iter();
                shown.any(|piece| {
                    self.repainted.iter().any(|(card, party)| {
                        *card == piece.card
                            && party.as_ref().is_none_or(|party| *party == viewer.party())
                    }) && board.sees_face(id, piece, viewer)
                })
            };
            let news = piles.iter().filter(|(id, _)| {
                whole || changed.contains(id) || !self.repainted.is_empty() && is_repainted(id)
            });
            let update = Update {
                piles: news
                    .map(|(id, pile)| board.pile_view(id, pile, viewer))
                    .collect(),
                gone: self
                    .piles
                    .keys()
                    .filter(|id| !whole && !piles.contains_key(*id))
                    .map(ToString::to_string)
                    .collect(),
                log: board
                    .log
                    .iter()
                    .filter(|entry| whole || entry.id > self.last_entry)
                    .cloned()
                    .collect(),
                you: told
                    .is_none_or(|told| told.you != own.you)
                    .then(|| own.you.clone()),
                game: (whole || game != self.game).then(|| game.clone()),
                seats: (whole || seats != self.seats).then(|| seats.clone()),
                tokens: (whole || board.play.tokens != self.tokens)
                    .then(|| board.play.tokens.to_vec()),
                widgets: told
                    .is_none_or(|told| told.widgets != own.widgets)
                    .then(|| own.widgets.clone()),
                whole,
                now: 0,
            };
            (update != Update::default())
                .then(|| text(&Message::Update(Box::new(Update { now, ..update }))))
        };

        // Viewers who see the same, as spectators mostly do, share the work.
        let (mut views, mut texts, mut told) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
        for (id, mut viewer) in viewers {
            if viewer.is_spectator() && !board.play.hud.singles_out(&viewer.party()) {
                viewer.guest = 0;
            }
            let own: &Rc<Own> = views.entry(viewer.clone()).or_insert_with(|| {
                let shared = if viewer.is_host {
                    host.clone()
                } else {
                    You::default()
                };
                let you = You {
                    seat: viewer.seat.clone(),
                    look: board.look_view(&viewer),
                    ..shared
                };
                Rc::new(Own {
                    you,
                    widgets: board.kit.hud.view(&board.play.hud, &viewer, &around),
                })
            });
            let before = self.all[&id].told.as_ref();
            let text = texts
                .entry((viewer.clone(), before.map(Rc::as_ptr)))
                .or_insert_with(|| update(&viewer, own, before.map(|own| &**own)));
            told.push((id, own.clone(), text.clone()));
        }
        // Updates go first, so that a refusal or a ping finds the table that it speaks of.
        self.outbox.splice(
            0..0,
            told.iter()
                .filter_map(|(id, _, text)| Some((*id, text.clone()?))),
        );
        for (id, own, _) in told {
            self.all
                .entry(id)
                .and_modify(|connection| connection.told = Some(own));
        }
        (self.piles, self.tokens, self.game, self.seats) =
            (piles.clone(), board.play.tokens.clone(), game, seats);
        self.last_entry = board.log.back().map_or(0, |entry| entry.id);
        self.repainted.clear();
    }
}
