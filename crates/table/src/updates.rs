//! Works out the least that each connection must be told to be up to date.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use overhand_hud::Viewer;
use overhand_hud::view::WidgetView;
use overhand_rules::{Board, Piles, Token};

use overhand_simulator::Bot;

use crate::connections::Addressed;
use crate::protocol::{GameInfo, Message, SeatView, Update, You};

/// Remembers what the connections were last told.
#[derive(Default)]
pub(crate) struct Updates {
    common: CommonView,
    /// What each connection was last told of its own view, by its id. One that is not here is sent the whole table.
    personal: BTreeMap<u64, Rc<PersonalView>>,
    repaints: Vec<Repaint>,
}

/// What the table has to tell besides what is on the board.
pub(crate) struct Briefing<'a> {
    /// Whether only this computer can open the links.
    pub is_local: bool,
    /// The bot in each seat that has one. There are none in a game without rules.
    pub bots: Option<&'a BTreeMap<String, Bot>>,
    /// Gives what one viewer alone is told.
    pub for_viewer: &'a dyn Fn(&Viewer) -> You,
}

/// The table at one moment, before it is narrowed to what a viewer may see.
#[derive(Default)]
struct CommonView {
    piles: Piles,
    tokens: Arc<Vec<Token>>,
    game: GameInfo,
    seats: Vec<SeatView>,
    /// The id of the log's last line.
    last_entry: u64,
}

/// The part of a view that is worked out for each viewer as a whole.
#[derive(PartialEq)]
struct PersonalView {
    you: You,
    widgets: Vec<WidgetView>,
}

/// A card that looks different, though the piles that hold it have not changed.
struct Repaint {
    key: Arc<str>,
    /// The one party that sees the difference, or none for everyone.
    party: Option<String>,
}

/// How the table has changed since the last updates.
struct Changes<'a> {
    board: &'a Board,
    now: u64,
    before: &'a CommonView,
    after: &'a CommonView,
    /// The ids of the piles that are new or have changed.
    piles: BTreeSet<&'a str>,
    repaints: &'a [Repaint],
}

impl Updates {
    /// Has a connection sent the whole table next.
    pub fn forget(&mut self, id: u64) {
        self.personal.remove(&id);
    }

    /// Has everyone sent the whole table next.
    pub fn forget_all(&mut self) {
        self.personal.clear();
    }

    /// Has the piles that show a card's face sent again to one party, or with none to everyone.
    pub fn repaint(&mut self, key: Arc<str>, party: Option<String>) {
        self.repaints.push(Repaint { key, party });
    }

    /// Gives an update for each connection that needs one.
    pub fn next(
        &mut self,
        board: &Board,
        viewers: BTreeMap<u64, Viewer>,
        briefing: &Briefing<'_>,
    ) -> Vec<Addressed> {
        let common = CommonView::of(board, &viewers, briefing);
        let changes = Changes::between(&self.common, &common, board, &self.repaints);
        let surroundings = board.surroundings();

        // Connections that see the same, as spectators mostly do, share one view. Those that were also last told the
        // same view share one update.
        let mut views = BTreeMap::new();
        let mut updates = BTreeMap::new();
        let mut personal = BTreeMap::new();
        let mut messages = Vec::new();
        for (id, mut viewer) in viewers {
            if viewer.is_spectator() && !board.play.hud.singles_out(&viewer.party()) {
                viewer.guest = 0;
            }
            let view: &Rc<PersonalView> = views.entry(viewer.clone()).or_insert_with(|| {
                Rc::new(PersonalView {
                    you: (briefing.for_viewer)(&viewer),
                    widgets: board.kit.hud.view(&board.play.hud, &viewer, &surroundings),
                })
            });
            let last_view = self.personal.get(&id);
            let update = updates
                .entry((viewer.clone(), last_view.map(Rc::as_ptr)))
                .or_insert_with(|| changes.update_for(&viewer, view, last_view.map(Rc::as_ref)));
            if let Some(json) = update {
                messages.push((id, Arc::clone(json)));
            }
            personal.insert(id, view.clone());
        }
        *self = Self {
            common,
            personal,
            repaints: Vec::new(),
        };
        messages
    }
}

impl CommonView {
    fn of(board: &Board, viewers: &BTreeMap<u64, Viewer>, briefing: &Briefing<'_>) -> Self {
        let setup = &board.kit.setup;
        let game = GameInfo {
            name: board.kit.name.clone(),
            variant: board.kit.variant.clone(),
            width: setup.felt().width,
            height: setup.felt().height,
            spectators: viewers
                .values()
                .filter(|viewer| viewer.is_spectator())
                .count() as u32,
            is_local: briefing.is_local,
            is_magic: setup.is_magic,
        };
        let mut seats = Vec::new();
        for seat in &setup.seats {
            seats.push(SeatView {
                id: seat.id.clone(),
                name: board.seat_name(&seat.id),
                is_named: board.names.contains_key(&seat.id),
                color: seat.color.clone(),
                is_present: viewers
                    .values()
                    .any(|viewer| viewer.seat.as_ref() == Some(&seat.id)),
                bot: briefing.bots.and_then(|bots| bots.get(&seat.id)).copied(),
                x: seat.x,
                y: seat.y,
                is_far: seat.is_far,
            });
        }
        Self {
            piles: board.play.piles.clone(),
            tokens: board.play.tokens.clone(),
            game,
            seats,
            last_entry: board.log.back().map_or(0, |entry| entry.id),
        }
    }
}

impl<'a> Changes<'a> {
    fn between(
        before: &'a CommonView,
        after: &'a CommonView,
        board: &'a Board,
        repaints: &'a [Repaint],
    ) -> Self {
        // Piles are copied on write, so one that is still the same allocation has not changed.
        let mut piles = BTreeSet::new();
        for (id, pile) in &after.piles {
            if before
                .piles
                .get(id)
                .is_none_or(|old| !Arc::ptr_eq(old, pile))
            {
                piles.insert(&**id);
            }
        }
        Self {
            board,
            now: board.now(),
            before,
            after,
            piles,
            repaints,
        }
    }

    /// Whether the viewer sees a card in this pile that looks different to them.
    fn is_repainted(&self, pile: &str, viewer: &Viewer) -> bool {
        for repaint in self.repaints {
            if repaint
                .party
                .as_ref()
                .is_some_and(|party| *party != viewer.party())
            {
                continue;
            }
            let mut shown = self.board.in_view(pile, viewer).iter();
            if shown
                .any(|piece| piece.card == repaint.key && self.board.sees_face(pile, piece, viewer))
            {
                return true;
            }
        }
        false
    }

    /// The update as JSON, or none if there is nothing to tell. With no `last_view`, it holds the whole table.
    fn update_for(
        &self,
        viewer: &Viewer,
        view: &PersonalView,
        last_view: Option<&PersonalView>,
    ) -> Option<Arc<str>> {
        let Self {
            board,
            before,
            after,
            ..
        } = self;
        let whole = last_view.is_none();
        let mut update = Update {
            whole,
            ..Update::default()
        };
        for (id, pile) in &after.piles {
            if whole || self.piles.contains(&**id) || self.is_repainted(id, viewer) {
                update.piles.push(board.pile_view(id, pile, viewer));
            }
        }
        if !whole {
            let gone = before
                .piles
                .keys()
                .filter(|id| !after.piles.contains_key(*id));
            update.gone = gone.map(ToString::to_string).collect();
        }
        update.log = board
            .log
            .iter()
            .filter(|entry| whole || entry.id > before.last_entry)
            .cloned()
            .collect();
        if whole || after.game != before.game {
            update.game = Some(after.game.clone());
        }
        if whole || after.seats != before.seats {
            update.seats = Some(after.seats.clone());
        }
        if whole || after.tokens != before.tokens {
            update.tokens = Some(after.tokens.to_vec());
        }
        if last_view.is_none_or(|last| last.you != view.you) {
            update.you = Some(view.you.clone());
        }
        if last_view.is_none_or(|last| last.widgets != view.widgets) {
            update.widgets = Some(view.widgets.clone());
        }
        if update == Update::default() {
            return None;
        }
        update.now = self.now;
        Some(Message::Update(Box::new(update)).to_json())
    }
}
