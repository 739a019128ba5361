//! Carries out what players do: it asks the scripts whether a move is allowed, makes it, and tells them of it.

use std::sync::Arc;

use overhand_hud::Viewer;
use overhand_hud::view::Press;
use overhand_problem::Problem;
use serde_json::{Value, json};

use crate::board::Board;
use crate::kit::Kit;
use crate::log::{Deed, Entry};
use crate::moves::{Act, Move, Planned, TokenMove};
use crate::outlook::Outlook;
use crate::play::Play;
use crate::progress::Choice;
use crate::refusal::{Outcome, Refusal};
use crate::saved::Saved;
use crate::script::{Event, OnFailure, Scripts, Verdict};
use crate::sight::CardView;

/// A board together with the running scripts of its game.
pub struct Referee {
    /// The game. The scripts are not told of a change that is made to it directly.
    pub board: Board,
    scripts: Scripts,
}

/// What came of a move that the player was able to make.
#[derive(Debug, PartialEq)]
pub enum Ruling {
    /// The move was made.
    Made,
    /// The move was made, and it shows cards to other viewers.
    Revealed(Revealed),
    /// A script's rule forbade it, perhaps with a reason for the player.
    Forbidden(Option<String>),
    /// A script's rule has a fault, so the move was not made.
    BrokenRule,
}

/// Hidden cards that a player shows.
#[derive(Debug, PartialEq)]
pub struct Revealed {
    /// The one seat that they are shown to, or none for everyone.
    pub to: Option<String>,
    /// Their faces. The handles are empty.
    pub cards: Vec<CardView>,
}

impl Referee {
    /// Deals a new game on the board, and starts its scripts.
    pub fn deal(board: Board) -> Self {
        let mut referee = Self {
            board,
            scripts: Scripts::default(),
        };
        referee.restart(None);
        referee
    }

    /// Goes on with a saved game on the board, with its players' names and its log.
    pub fn resume(mut board: Board, mut saved: Saved) -> Self {
        board.names = std::mem::take(&mut saved.names);
        board.log = std::mem::take(&mut saved.log);
        let mut referee = Self {
            board,
            scripts: Scripts::default(),
        };
        referee.load(saved);
        referee
    }

    /// Gathers the cards and deals a new game. `who` asked for it, unless a script did.
    pub fn restart(&mut self, who: Option<&Viewer>) {
        self.board.deal();
        self.board.write_log(who, Deed::Started, Entry::default());
        self.scripts.load(&mut self.board, OnFailure::Replace);
        // A script that asks for a restart as the game starts would otherwise do so for ever.
        self.board.wants_restart = false;
    }

    /// Deals the game that the simulator deals for this seed. The same choices then give the same game.
    pub fn deal_from_seed(&mut self, seed: u64, who: Option<&Viewer>) {
        self.board.reseed(seed);
        self.restart(who);
    }

    /// Whether the scripts state the game's rules with `table.rules`. Its result is in [`Play::progress`].
    pub fn has_rules(&self) -> bool {
        self.scripts.has_rules()
    }

    /// The seats that are to move and have not chosen yet, in their order round the table.
    pub fn waiting_for(&self) -> Vec<&str> {
        self.scripts.waiting_for(&self.board)
    }

    /// What a seat may choose, which is for that seat's eyes alone. It is nothing unless the game is waiting for the seat.
    pub fn choices(&self, seat: &str) -> &[Choice] {
        self.scripts.choices(&self.board, seat)
    }

    /// Makes the choice at this position in a seat's list. It waits unseen if other seats have still to choose.
    ///
    /// If the script fails while applying it, the game stays as it was.
    pub fn choose(&mut self, seat: &str, number: usize) -> Outcome<()> {
        self.scripts.choose(&mut self.board, seat, number)
    }

    /// A copy of the game as a seat knows it, for a bot to think about. There is none unless the game waits for the seat.
    pub fn outlook(&self, seat: &str) -> Option<Outlook> {
        self.scripts.outlook(&self.board, seat)
    }

    /// Asks the rules again what may be done, after the board has been changed directly.
    pub fn renew_choices(&mut self) {
        self.scripts.renew_offers(&mut self.board);
    }

    /// Whether a script has asked for a new game, which waits for [`Self::restart`].
    pub fn wants_restart(&self) -> bool {
        self.board.wants_restart
    }

    /// Replaces the game with a saved one. The players' names and the log stay as they are.
    pub fn load(&mut self, saved: Saved) {
        self.board.restore(saved);
        self.scripts.load(&mut self.board, OnFailure::Replace);
    }

    /// Replaces the game with a copy of it that was made at the time `then`. The scripts get that copy's `state`.
    ///
    /// `announce` is called before the scripts hear of the change, so that a line which it logs comes before theirs.
    pub fn return_to(&mut self, play: Play, then: u64, announce: impl FnOnce(&mut Board)) {
        self.board.return_to(play, then);
        announce(&mut self.board);
        self.scripts.restore_state(&mut self.board);
    }

    /// Goes on with the same game under a new kit. New scripts that fail to load leave the old ones running.
    pub fn replace_kit(&mut self, kit: Kit) {
        let old = self.board.replace_kit(kit);
        let new = &self.board.kit;
        if old.scripts != new.scripts || old.setup.seats != new.setup.seats {
            self.scripts.load(&mut self.board, OnFailure::KeepOld);
        } else {
            self.renew_choices();
        }
    }

    /// Makes a move of cards, if the viewer is able to and the scripts allow it.
    pub fn make_move(&mut self, viewer: &Viewer, wanted: &Move) -> Outcome<Ruling> {
        let planned = self.board.plan(viewer, wanted)?;
        match self
            .scripts
            .ask(&mut self.board, viewer, &move_details(viewer, &planned))
        {
            Verdict::Allowed => {}
            Verdict::Forbidden(reason) => return Ok(Ruling::Forbidden(reason)),
            Verdict::Broken => return Ok(Ruling::BrokenRule),
        }
        // A script may have moved cards while it was asked, so the move is worked out again.
        let planned = self.board.plan(viewer, wanted)?;
        self.board.perform(viewer, &planned);
        let ruling = match &planned.act {
            Act::Reveal { seat } => Ruling::Revealed(Revealed {
                to: seat.clone(),
                cards: self.board.revealed_views(&planned.cards),
            }),
            _ => Ruling::Made,
        };
        self.tell_scripts(viewer, Event::Move, &move_details(viewer, &planned));
        Ok(ruling)
    }

    /// Does something to a token, or rolls dice. The scripts are not asked, but are told of a roll.
    pub fn use_token(&mut self, viewer: &Viewer, wanted: &TokenMove) -> Outcome<()> {
        if let Some(roll) = self.board.use_token(viewer, wanted)? {
            let details =
                json!({ "seat": viewer.seat, "sides": roll.sides, "rolls": roll.numbers });
            self.tell_scripts(viewer, Event::Roll, &details);
        }
        Ok(())
    }

    /// Presses a button of the HUD, or answers a question, if the viewer's screen offers that.
    pub fn press(&mut self, viewer: &Viewer, press: &Press) -> Outcome<()> {
        let board = &self.board;
        let mut state = (*board.play.hud).clone();
        let action = board
            .kit
            .hud
            .press(&mut state, press, viewer, &board.surroundings());
        let details = json!(action.ok_or(Refusal::NotAllowed)?);
        if self.scripts.is_resting(Event::Action, &details) {
            return Err(Refusal::BrokenScript);
        }
        self.board.play.hud = Arc::new(state);
        self.tell_scripts(viewer, Event::Action, &details);
        Ok(())
    }

    /// Logs a line of chat, and tells the scripts of it.
    pub fn chat(&mut self, viewer: &Viewer, text: String) {
        let details = json!({ "seat": viewer.seat, "text": text });
        self.board
            .write_log(Some(viewer), Deed::Chat, Entry::with_text(text));
        self.tell_scripts(viewer, Event::Chat, &details);
    }

    /// Tells the scripts that a player has come to a seat, if the game has that seat.
    pub fn announce_arrival(&mut self, seat: &str) {
        if self.board.kit.setup.seat(seat).is_some() {
            self.scripts.tell(
                &mut self.board,
                Some(seat),
                Event::Join,
                &json!({ "seat": seat }),
            );
        }
    }

    /// Ends the widgets whose time is up, and tells the scripts of the timers and questions among them.
    pub fn expire_widgets(&mut self) {
        let now = self.board.now();
        if self
            .board
            .play
            .hud
            .next_deadline()
            .is_none_or(|deadline| deadline > now)
        {
            return;
        }
        let kit = self.board.kit.clone();
        for action in kit
            .hud
            .expire(self.board.hud_mut(), &kit.setup.seat_ids(), now)
        {
            self.scripts.tell(
                &mut self.board,
                action.seat.as_deref(),
                Event::Action,
                &json!(action),
            );
        }
    }

    /// What has gone wrong in the scripts since they were last loaded.
    pub fn script_faults(&self) -> &[Problem] {
        self.scripts.faults()
    }

    /// Gives the scripts their whole time limit again. Until then, all the events that they answer share one limit.
    pub fn renew_script_time(&mut self) {
        self.scripts.renew_time();
    }

    fn tell_scripts(&mut self, actor: &Viewer, event: Event, details: &Value) {
        self.scripts
            .tell(&mut self.board, Some(&actor.party()), event, details);
    }
}

/// A move as scripts are told of it.
fn move_details(viewer: &Viewer, planned: &Planned) -> Value {
    json!({
        "type": planned.act.name(),
        "seat": viewer.seat,
        "cards": planned.cards,
        "from": planned.from,
        "to": planned.to,
    })
}
