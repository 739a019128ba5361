//! All that players and scripts act on: the game in progress, and what lasts from game to game.
//!
//! The modules `sight`, `moves`, `saved` and `script` each add their own methods to [`Board`].

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::{Arc, LazyLock};

use overhand_hud::{HudState, Viewer};
use overhand_problem::Problem;
use rand::SeedableRng as _;
use rand::rngs::StdRng;

use crate::kit::{Face, Kit};
use crate::log::{Deed, Entry, LONGEST_LOG};
use crate::luck::Luck;
use crate::play::{Play, is_loose};
use crate::playtest::{Playtest, Record, Tally};
use crate::secrets::Secrets;
use crate::setup::{Shape, Zone, capitalised};

const MOST_SCRIPT_LINES: usize = 50;

/// Gives the milliseconds since some moment before the game began.
pub type Clock = Arc<dyn Fn() -> u64 + Send + Sync>;

/// A game in progress, with its kit, its players' names, its log and its source of chance.
pub struct Board {
    /// The game as the designer last saved it.
    pub kit: Arc<Kit>,
    /// Where everything is.
    pub play: Play,
    /// The names that viewers have given, by their parties.
    pub names: BTreeMap<String, String>,
    /// The latest lines of the log, oldest first.
    pub log: VecDeque<Entry>,
    /// The record of all the games played. [`Self::update_playtest`] adds this game's draws and plays to it.
    pub playtest: Playtest,
    /// The party whose request is being carried out.
    pub actor: Option<String>,
    /// What scripts have written for the host's terminal, until someone takes it.
    pub printed: Vec<String>,
    /// Whether the host sees every hand, as when a simulated game is shown.
    pub shows_hands_to_host: bool,
    /// The cards that the designer has deleted since the deal, by their keys.
    pub(crate) retired: BTreeMap<String, Face>,
    /// The hidden cards that each party is looking at.
    pub(crate) looks: BTreeMap<String, Looking>,
    /// The latest lines that scripts have said in this game. They are kept apart, since a busy log would lose them.
    pub(crate) script_lines: VecDeque<String>,
    /// The part of this game's tally that has been added to `playtest`.
    pub(crate) recorded: Tally,
    /// Whether a script has asked for a new game.
    pub(crate) wants_restart: bool,
    pub(crate) secrets: Secrets,
    /// Warnings of calls that had no effect, until they join the scripts' other faults.
    pub(crate) script_warnings: Vec<Problem>,
    /// Decides every shuffle and roll.
    pub(crate) chance: StdRng,
    /// Makes the handles. It is apart from `chance`, so that looking at a game does not change how it goes.
    pub(crate) handles: StdRng,
    /// Whether the game is played with nobody watching.
    pub(crate) is_simulated: bool,
    /// Whether the game's knowledge is kept up to date, as bots need.
    pub(crate) follows_cards: bool,
    /// The record of draws, if the simulator wants one.
    pub(crate) luck: Option<Luck>,
    clock: Clock,
}

/// Hidden cards that one party may see, in a search or a peek.
pub(crate) struct Looking {
    pub pile: Arc<str>,
    pub is_search: bool,
    pub tickets: Vec<Ticket>,
    /// The cards that the searcher has put on the top or the bottom, where the closing shuffle leaves them.
    pub placed: Vec<u32>,
}

/// A card in a look. It has a handle for that look alone, since its usual one might be seen on top of a deck.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ticket {
    pub handle: u64,
    pub uid: u32,
}

impl Looking {
    pub fn uids(&self) -> impl Iterator<Item = u32> {
        self.tickets.iter().map(|ticket| ticket.uid)
    }
}

impl Board {
    /// A board on which nothing has been dealt yet. The seed decides every shuffle and roll.
    pub fn new(kit: Arc<Kit>, playtest: Playtest, seed: [u8; 32], clock: Clock) -> Self {
        let mut handles = StdRng::from_seed(seed);
        Self {
            kit,
            play: Play::default(),
            names: BTreeMap::new(),
            log: VecDeque::new(),
            playtest,
            actor: None,
            printed: Vec::new(),
            shows_hands_to_host: false,
            retired: BTreeMap::new(),
            looks: BTreeMap::new(),
            script_lines: VecDeque::new(),
            recorded: Tally::new(),
            wants_restart: false,
            secrets: Secrets::default(),
            script_warnings: Vec::new(),
            chance: StdRng::from_rng(&mut handles),
            handles,
            is_simulated: false,
            follows_cards: false,
            luck: None,
            clock,
        }
    }

    /// A board with no game on it.
    pub(crate) fn empty() -> Self {
        Self::new(Arc::default(), Playtest::default(), [0; 32], Arc::new(|| 0))
    }

    /// A board for games that nobody watches. Its clock stands still.
    pub(crate) fn simulated(kit: Arc<Kit>, seed: u64) -> Self {
        let mut board = Self::new(kit, Playtest::default(), [0; 32], Arc::new(|| 0));
        board.is_simulated = true;
        board.reseed(seed);
        board
    }

    /// Makes a seed decide every shuffle and roll from here on.
    pub(crate) fn reseed(&mut self, seed: u64) {
        self.chance = StdRng::seed_from_u64(seed);
    }

    /// Forgets all of a simulated game, ready for the one with this seed.
    pub(crate) fn clear_for(&mut self, seed: u64) {
        self.reseed(seed);
        self.play.serial = 0;
        self.follows_cards = false;
        self.luck = None;
        self.printed.clear();
    }

    /// The time by the board's clock, in milliseconds.
    pub fn now(&self) -> u64 {
        (self.clock)()
    }

    /// Whether this is the key of a card of the game, or of one that was deleted while it was on the table.
    pub fn has_face(&self, key: &str) -> bool {
        self.kit.faces.contains_key(key) || self.retired.contains_key(key)
    }

    /// The card with this key, or a blank one if there is none.
    pub(crate) fn face(&self, key: &str) -> &Face {
        static BLANK: LazyLock<Face> = LazyLock::new(Face::default);
        self.kit
            .faces
            .get(key)
            .or_else(|| self.retired.get(key))
            .unwrap_or(&BLANK)
    }

    /// The HUD's state, to be changed.
    pub fn hud_mut(&mut self) -> &mut HudState {
        Arc::make_mut(&mut self.play.hud)
    }

    /// How a pile is laid out. A loose pile is a stack.
    pub(crate) fn shape(&self, pile: &str) -> Shape {
        self.kit
            .setup
            .zone(pile)
            .map_or(Shape::Stack, |zone| zone.shape)
    }

    /// The zone that a pile is, or the area that a loose pile lies in.
    pub(crate) fn zone_of(&self, pile: &str) -> Option<&Zone> {
        if is_loose(pile)
            && let Some(loose) = self.play.piles.get(pile)
        {
            return self.kit.setup.area_at(loose.place());
        }
        self.kit.setup.zone(pile)
    }

    pub(crate) fn zone_id_of(&self, pile: &str) -> Option<String> {
        self.zone_of(pile).map(|zone| zone.id.clone())
    }

    /// The name that a viewer has given, or else that of their seat or role.
    pub fn name_of(&self, viewer: &Viewer) -> String {
        if let Some(name) = self.names.get(&viewer.party()) {
            return name.clone();
        }
        match &viewer.seat {
            Some(seat) => capitalised(seat),
            None if viewer.is_host => "Host".to_owned(),
            None => "Guest".to_owned(),
        }
    }

    /// The name that a seat's player has given, or else the seat's own.
    pub fn seat_name(&self, seat: &str) -> String {
        self.names
            .get(seat)
            .cloned()
            .unwrap_or_else(|| capitalised(seat))
    }

    /// Writes a line of the log, and fills in its number and who did the deed. With no viewer, a script did it.
    pub fn write_log(&mut self, who: Option<&Viewer>, deed: Deed, details: Entry) {
        if deed == Deed::Said {
            self.script_lines.push_back(details.text.clone());
        }
        self.log.push_back(Entry {
            id: self.log.back().map_or(1, |last| last.id + 1),
            deed,
            name: who.map(|who| self.name_of(who)).unwrap_or_default(),
            seat: who.and_then(|who| who.seat.clone()),
            is_spectator: who.is_some_and(Viewer::is_spectator),
            ..details
        });
        keep_latest(&mut self.log, LONGEST_LOG);
        keep_latest(&mut self.script_lines, MOST_SCRIPT_LINES);
    }

    /// Makes the latest of these lines the whole log. They are given oldest first.
    pub fn replace_log<'a>(&mut self, lines: impl DoubleEndedIterator<Item = &'a Entry>) {
        self.log.clear();
        self.script_lines.clear();
        for entry in lines.rev().take(LONGEST_LOG) {
            if entry.deed == Deed::Said {
                self.script_lines.push_front(entry.text.clone());
            }
            self.log.push_front(entry.clone());
        }
        keep_latest(&mut self.script_lines, MOST_SCRIPT_LINES);
    }

    /// Closes the viewer's search or peek.
    pub fn end_look(&mut self, viewer: &Viewer) {
        self.looks.remove(&viewer.party());
    }

    /// Removes from each look the cards that have left its pile, and closes a look that has none left.
    pub(crate) fn trim_looks(&mut self) {
        self.looks.retain(|_, look| {
            let in_pile: BTreeSet<u32> = self.play.uids(&look.pile).into_iter().collect();
            look.tickets.retain(|ticket| in_pile.contains(&ticket.uid));
            !look.tickets.is_empty()
        });
    }

    /// How often each card has been drawn and played in this game. The deal alone counts for nothing.
    pub(crate) fn tally(&self) -> Tally {
        let mut tally = Tally::new();
        if !self.play.is_counted {
            return tally;
        }
        for (_, piece) in self.play.pieces() {
            if piece.drawn + piece.played > 0 {
                let uses = tally.entry(piece.card.to_string()).or_default();
                uses.drawn += piece.drawn;
                uses.played += piece.played;
            }
        }
        tally
    }

    /// Brings the playtest record up to date with this game, whose counts may have gone down as well as up.
    pub fn update_playtest(&mut self) {
        let tally = self.tally();
        for (key, uses) in &self.recorded {
            if let Some(record) = self.playtest.cards.get_mut(key) {
                record.drawn = record.drawn.saturating_sub(uses.drawn);
                record.played = record.played.saturating_sub(uses.played);
            }
        }
        for (key, uses) in &tally {
            let record = self.record_mut(key);
            record.drawn = record.drawn.saturating_add(uses.drawn);
            record.played = record.played.saturating_add(uses.played);
        }
        self.recorded = tally;
    }

    /// A card's playtest record, which is made if there is none, and is given the card's present name.
    pub fn record_mut(&mut self, key: &str) -> &mut Record {
        let name = self.face(key).name.clone();
        let record = self.playtest.cards.entry(key.to_owned()).or_default();
        record.name = name;
        record
    }
}

fn keep_latest<T>(items: &mut VecDeque<T>, most: usize) {
    items.drain(..items.len().saturating_sub(most));
}
