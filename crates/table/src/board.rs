//! All that players and scripts act on: the game in progress, and what lasts from game to game.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, LazyLock};

use overhand_hud::{HudState, Viewer};
use overhand_problem::Problem;
use rand::rngs::StdRng;
use rand::seq::SliceRandom as _;
use rand::{Rng as _, SeedableRng as _};

use crate::Clock;
use crate::kit::{Face, Kit, MOST_CARDS};
use crate::play::{Piece, Pile, Play, is_loose};
use crate::playtest::{Playtest, Tally};
use crate::protocol::{Deed, Entry, Shape, Side};
use crate::script::Secrets;
use crate::setup::{Zone, capitalised};

pub(crate) const LONGEST_LOG: usize = 300;

pub(crate) struct Board {
    pub kit: Arc<Kit>,
    pub play: Play,
    /// The cards that the designer has deleted since the deal.
    pub retired: BTreeMap<String, Face>,
    /// By party.
    pub names: BTreeMap<String, String>,
    pub looks: BTreeMap<String, Looking>,
    pub log: VecDeque<Entry>,
    /// What scripts have said in this game, which a busy log would lose.
    pub said: VecDeque<String>,
    pub playtest: Playtest,
    /// The part of this game's tally that `playtest` has.
    pub banked: Tally,
    /// The party whose act the scripts are answering.
    pub actor: Option<String>,
    pub wants_restart: bool,
    pub secrets: Secrets,
    /// What scripts have written for the host's terminal, until the server takes it.
    pub printed: Vec<String>,
    /// What scripts have done in vain, until it joins their faults.
    pub script_warnings: Vec<Problem>,
    pub chance: StdRng,
    pub clock: Clock,
}

/// Hidden cards that one party may see. Each has a ticket for a handle, as its own might be seen on top of a deck.
pub(crate) struct Looking {
    pub pile: Arc<str>,
    pub is_search: bool,
    /// Tickets and uids.
    pub cards: Vec<(u64, u32)>,
    /// The cards that the searcher has put on the top or the bottom, where the closing shuffle leaves them.
    pub placed: Vec<u32>,
}

impl Board {
    pub fn new(kit: Arc<Kit>, playtest: Playtest, seed: [u8; 32], clock: Clock) -> Self {
        Self {
            play: Play::default(),
            retired: BTreeMap::new(),
            names: BTreeMap::new(),
            looks: BTreeMap::new(),
            log: VecDeque::new(),
            said: VecDeque::new(),
            banked: Tally::new(),
            actor: None,
            wants_restart: false,
            secrets: Secrets::default(),
            printed: Vec::new(),
            script_warnings: Vec::new(),
            chance: StdRng::from_seed(seed),
            kit,
            playtest,
            clock,
        }
    }

    /// A board with no game on it.
    pub fn empty() -> Self {
        Self::new(Arc::default(), Playtest::default(), [0; 32], Arc::new(|| 0))
    }

    pub fn face(&self, key: &str) -> &Face {
        static LOST: LazyLock<Face> = LazyLock::new(Face::default);
        self.kit
            .faces
            .get(key)
            .or_else(|| self.retired.get(key))
            .unwrap_or(&LOST)
    }

    pub fn hud_mut(&mut self) -> &mut HudState {
        Arc::make_mut(&mut self.play.hud)
    }

    pub fn shape(&self, pile: &str) -> Shape {
        self.kit
            .setup
            .zone(pile)
            .map_or(Shape::Stack, |zone| zone.shape)
    }

    /// The zone that a pile is, or lies in.
    pub fn zone_of(&self, pile: &str) -> Option<&Zone> {
        match self.play.piles.get(pile).filter(|_| is_loose(pile)) {
            Some(loose) => self.kit.setup.area_at(loose.x, loose.y),
            None => self.kit.setup.zone(pile),
        }
    }

    pub fn name_of(&self, viewer: &Viewer) -> String {
        self.names
            .get(&viewer.party())
            .cloned()
            .unwrap_or_else(|| match &viewer.seat {
                Some(seat) => capitalised(seat),
                None if viewer.is_host => "Host".to_owned(),
                None => "Guest".to_owned(),
            })
    }

    pub fn seat_name(&self, seat: &str) -> String {
        self.names
            .get(seat)
            .cloned()
            .unwrap_or_else(|| capitalised(seat))
    }

    /// Writes a line of the log. With no viewer it is a script's.
    pub fn tell(&mut self, who: Option<&Viewer>, deed: Deed, entry: Entry) {
        let (name, seat) = who
            .map(|who| (self.name_of(who), who.seat.clone()))
            .unwrap_or_default();
        let is_spectator = who.is_some_and(Viewer::is_spectator);
        let id = self.log.back().map_or(1, |last| last.id + 1);
        self.said
            .extend((deed == Deed::Said).then(|| entry.text.clone()));
        self.log.push_back(Entry {
            id,
            deed,
            name,
            seat,
            is_spectator,
            ..entry
        });
        self.log.drain(..self.log.len().saturating_sub(LONGEST_LOG));
        self.said
            .drain(..self.said.len().saturating_sub(LONGEST_LOG / 6));
    }

    /// Sets the game out afresh.
    pub fn deal(&mut self) {
        self.bank();
        self.playtest
            .cards
            .values_mut()
            .flat_map(|record| &mut record.notes)
            .for_each(|note| note.only_for = None);
        (self.banked, self.looks, self.said) = Default::default();
        let (kit, mut uids) = (self.kit.clone(), 1..=MOST_CARDS as u32);
        let hud = kit.hud.start(&kit.setup.seat_ids(), (self.clock)());
        let serial = self.play.serial.max(kit.setup.tokens.len() as u32);
        self.play = Play {
            tokens: kit.setup.tokens.clone().into(),
            hud: hud.into(),
            game: self.chance.next_u32(),
            serial,
            ..Play::default()
        };
        for zone in &kit.setup.zones {
            let mut faces: Vec<_> = kit
                .faces
                .iter()
                .filter(|(_, face)| Some(&face.deck) == zone.deck.as_ref())
                .collect();
            faces.sort_by_key(|(_, face)| face.row);
            let mut keys: Vec<Arc<str>> = (faces.into_iter())
                .flat_map(|(key, face)| {
                    std::iter::repeat_n(Arc::from(&**key), face.copies as usize)
                })
                .take(MOST_CARDS)
                .collect();
            // Shuffled before they are numbered, so that a script which shows a uid gives nothing away.
            match zone.shape {
                _ if zone.shuffle => keys.shuffle(&mut self.chance),
                Shape::Stack => keys.reverse(),
                _ => {}
            }
            let (home, owner) = (
                Arc::<str>::from(&*zone.id),
                zone.seat.as_deref().map(Arc::from),
            );
            let cards = keys.into_iter().zip(&mut uids).map(|(card, uid)| Piece {
                handle: self.chance.next_u64(),
                up: zone.side == Some(Side::Up),
                owner: owner.clone(),
                home: home.clone(),
                ..Piece {
                    uid,
                    card,
                    ..Piece::default()
                }
            });
            self.play.piles.insert(
                home.clone(),
                Arc::new(Pile {
                    cards: cards.collect(),
                    ..Pile::default()
                }),
            );
        }
        self.seat_commanders();
        self.deal_round(None, kit.setup.deal);
    }

    /// Makes a game that began under another kit fit this one. No card leaves the table.
    pub fn fit_to_kit(&mut self) {
        let kit = self.kit.clone();
        let is_homeless = |id: &str| {
            !is_loose(id)
                && kit
                    .setup
                    .zone(id)
                    .is_none_or(|zone| zone.shape == Shape::Area)
        };
        let homeless: Vec<_> = self
            .play
            .piles
            .extract_if(.., |id, _| is_homeless(id))
            .collect();
        for (at, (_, pile)) in homeless
            .into_iter()
            .filter(|(_, pile)| !pile.cards.is_empty())
            .enumerate()
        {
            let place = kit.setup.on_felt(
                -kit.setup.size.0 / 2.0 + (at + 1) as f32 * kit.setup.card.0 * 1.2,
                0.0,
            );
            self.play.add_loose(place, pile.cards.clone());
        }
        kit.setup
            .zones
            .iter()
            .for_each(|zone| _ = self.play.piles.entry(zone.id.as_str().into()).or_default());
        kit.hud
            .write_defaults(self.hud_mut(), &kit.setup.seat_ids());
    }

    /// For when the table has gone back in time, and some have seen what is hidden again.
    pub fn renew_hidden_handles(&mut self) {
        self.looks.clear();
        self.play.change(
            |piece| !piece.up,
            |piece| (piece.handle, piece.from) = (self.chance.next_u64(), None),
        );
    }

    /// A look keeps only the cards that are still in its pile.
    pub fn trim_looks(&mut self) {
        self.looks.retain(|_, look| {
            let there: std::collections::BTreeSet<u32> = self
                .play
                .cards(&look.pile)
                .iter()
                .map(|piece| piece.uid)
                .collect();
            look.cards.retain(|(_, uid)| there.contains(uid));
            !look.cards.is_empty()
        });
    }
}
