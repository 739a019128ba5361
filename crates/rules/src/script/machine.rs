//! Plays a game's rules with nobody watching, for the simulator and for a bot's imagined games.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_problem::{Kind, Place, Problem};
use parking_lot::Mutex;
use rquickjs::FromJs;
use rquickjs::function::IntoArgs;
use serde::Deserialize;

use super::engine::{Engine, Hook, Limit, Reply, failure, place_in_stack};
use super::variables::{changed_variable, words_of};
use super::{DEEPEST_STATE, LARGEST_STATE};
use crate::board::Board;
use crate::kit::Kit;
use crate::luck::{Draw, Luck};
use crate::messages;
use crate::outlook::{Outlook, Position};
use crate::progress::{Choice, Progress};

/// How many steps a script may take to load, or to answer one question. That is about a second's worth.
const STEP_LIMIT: Limit = Limit::Steps(20_000_000);

type Result<T> = std::result::Result<T, Problem>;

/// A game's scripts in an engine of their own, on the thread that made it. It can play any number of games in turn.
///
/// It has no clock, and its limits count steps, so the same seed and the same choices always give the same game. After
/// a fault of the kind [`Kind::TooLarge`] it should be replaced.
pub struct Machine {
    hooks: Hooks,
    engine: Engine,
    board: Arc<Mutex<Board>>,
    kit: Arc<Kit>,
    /// The position of each card among the kit's faces, by its key.
    card_numbers: BTreeMap<String, usize>,
    movers: Vec<Mover>,
}

/// The prelude's functions that are called on every move.
struct Hooks {
    start: Hook,
    restore: Hook,
    offer: Hook,
    apply: Hook,
    choices: Hook,
    cards_offered: Hook,
    values: Hook,
}

/// A seat that is to move.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mover {
    /// The seat's position round the table.
    pub seat: usize,
    /// How many choices it has, which is at least one.
    pub choices: usize,
    /// Whether any of them is made with a card.
    pub has_cards: bool,
}

/// What a machine keeps track of during one game. None of it changes how the game goes.
#[derive(Debug, Clone, Copy, Default)]
pub struct Watch {
    /// What each seat has seen, which [`Machine::outlook`] needs.
    pub knowledge: bool,
    /// The draws and the tallies of choices.
    pub figures: bool,
    /// Whether the rules change `state` while they are only being asked.
    pub purity: bool,
}

/// How often choices with one id were on offer, and how often one was taken.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct ChoiceTally {
    /// The choices' id.
    pub id: String,
    /// The number of decisions at which at least one was on offer.
    pub offered: u64,
    /// The number of decisions at which one was taken.
    pub taken: u64,
}

fn first_fault(Reply { faults, .. }: Reply) -> Result<()> {
    faults.into_iter().next().map_or(Ok(()), Err)
}

impl Machine {
    /// Loads a game's scripts. It fails if they have a fault, or state no rules.
    pub fn new(kit: &Kit) -> Result<Self> {
        Self::loaded_on(kit, 0)
    }

    /// As [`Self::new`], with the scripts' top levels run on the deal of this seed. Sound rules do not depend on that.
    pub fn loaded_on(kit: &Kit, seed: u64) -> Result<Self> {
        // Threads that shared a kit would wait for each other at its count of references.
        let kit = Arc::new(kit.clone());
        let mut board = Board::simulated(kit.clone(), seed);
        board.deal();
        let board = Arc::new(Mutex::new(board));
        let mut engine = Engine::new().map_err(|error| failure(&error.to_string()))?;
        engine.set_limit(STEP_LIMIT);
        first_fault(engine.install_globals(&board))?;
        for script in &kit.scripts {
            engine.set_limit(STEP_LIMIT);
            first_fault(engine.run(script))?;
        }
        if !engine.call::<_, bool>(&engine.hook("hasRules")?, ())? {
            return Err(no_rules(&kit));
        }
        let hooks = Hooks {
            start: engine.hook("start")?,
            restore: engine.hook("restore")?,
            offer: engine.hook("offer")?,
            apply: engine.hook("apply")?,
            choices: engine.hook("choices")?,
            cards_offered: engine.hook("cardsOffered")?,
            values: engine.hook("values")?,
        };
        Ok(Self {
            hooks,
            engine,
            board,
            card_numbers: kit.faces.keys().cloned().zip(0..).collect(),
            kit,
            movers: Vec::new(),
        })
    }

    fn call<A, R>(&self, hook: &Hook, arguments: A) -> Result<R>
    where
        A: for<'js> IntoArgs<'js>,
        R: for<'js> FromJs<'js>,
    {
        self.engine.set_limit(STEP_LIMIT);
        self.engine.call(hook, arguments)
    }

    /// Calls one of the prelude's functions that are seldom needed.
    fn call_named<A, R>(&self, name: &str, arguments: A) -> Result<R>
    where
        A: for<'js> IntoArgs<'js>,
        R: for<'js> FromJs<'js>,
    {
        self.call(&self.engine.hook(name)?, arguments)
    }

    /// Deals and starts the game of a seed. A table that is given the same seed deals the same game.
    pub fn deal(&mut self, seed: u64, watch: Watch) -> Result<()> {
        self.movers.clear();
        {
            let mut board = self.board.lock();
            board.clear_for(seed);
            board.follows_cards = watch.knowledge;
            board.luck = watch.figures.then(Luck::new);
            board.deal();
        }
        let flags = (watch.knowledge, watch.figures, watch.purity);
        self.call::<_, ()>(&self.hooks.start, flags)?;
        self.ask()
    }

    /// Goes on from a copy of a game. The seed decides every shuffle and roll from here on.
    pub fn resume(&mut self, position: Position, seed: u64) -> Result<()> {
        self.movers.clear();
        {
            let mut board = self.board.lock();
            board.clear_for(seed);
            board.play = position.play;
        }
        self.call::<_, ()>(&self.hooks.restore, (&*position.state,))?;
        self.ask()
    }

    /// Starts the game's chance afresh from a seed.
    pub fn reseed(&mut self, seed: u64) {
        self.board.lock().reseed(seed);
    }

    /// A whole copy of the game, with all its secrets.
    pub fn position(&self) -> Result<Position> {
        Ok(Position {
            state: self.state()?,
            play: self.board.lock().play.clone(),
        })
    }

    fn state(&self) -> Result<Arc<str>> {
        let json: String = self.call_named("state", ())?;
        if json.len() > LARGEST_STATE {
            let wording = messages::state_is_too_large(LARGEST_STATE >> 10, DEEPEST_STATE);
            return Err(Problem::error(Kind::BadScript, wording));
        }
        Ok(json.into())
    }

    /// The seats that are to move, in their order round the table. There are none once the game has ended.
    pub fn movers(&self) -> &[Mover] {
        &self.movers
    }

    /// Applies one choice for each of the movers, by its position in that seat's list.
    pub fn apply(&mut self, numbers: &[usize]) -> Result<()> {
        self.movers.clear();
        for (index, number) in numbers.iter().enumerate() {
            {
                let progress = &mut self.board.lock().play.progress;
                if progress.ending.is_some() {
                    break;
                }
                progress.moves += 1;
            }
            self.call::<_, ()>(&self.hooks.apply, (index as i32, *number as i32))?;
        }
        self.ask()
    }

    fn ask(&mut self) -> Result<()> {
        if self.board.lock().play.progress.ending.is_some() {
            return Ok(());
        }
        for offer in self.call::<_, Vec<i32>>(&self.hooks.offer, ())? {
            self.movers.push(Mover {
                seat: (offer & 15) as usize,
                has_cards: offer & 16 != 0,
                choices: (offer >> 5) as usize,
            });
        }
        Ok(())
    }

    /// Looks at the game's count of moves, its measures and its result.
    pub fn progress<T>(&self, look: impl FnOnce(&Progress) -> T) -> T {
        look(&self.board.lock().play.progress)
    }

    /// The choices of the mover at this index, with no name masked.
    pub fn choices(&self, index: usize) -> Result<Vec<Choice>> {
        let json: String = self.call(&self.hooks.choices, (index as i32,))?;
        serde_json::from_str(&json).map_err(|error| failure(&error.to_string()))
    }

    /// Names the choices of the mover at this index, as [`Outlook::choices`] does.
    pub fn names_of_choices(&self, index: usize) -> Result<Vec<String>> {
        let choices = self.choices(index)?;
        let seat = &self.kit.setup.seats[self.movers[index].seat].id;
        Ok(self.board.lock().names_of_choices(seat, &choices))
    }

    /// The game as the mover at this index knows it. The game must have been dealt with [`Watch::knowledge`].
    pub fn outlook(&self, index: usize) -> Result<Outlook> {
        let choices = self.choices(index)?;
        let state = self.state()?;
        let seat = self.movers[index].seat;
        Ok(self.board.lock().outlook(seat, &choices, state))
    }

    /// How well each seat stands, if the rules say.
    pub fn values(&self) -> Result<Option<Vec<f64>>> {
        self.call(&self.hooks.values, ())
    }

    /// Whether the rules have a `value`.
    pub fn has_value(&self) -> Result<bool> {
        self.call_named("hasValue", ())
    }

    /// The uid of the card of each choice of the mover at this index, or 0 for a choice that has none.
    pub fn cards_offered(&self, index: usize) -> Result<Vec<u32>> {
        self.call(&self.hooks.cards_offered, (index as i32,))
    }

    /// By uid, the position of each dealt card among the kit's faces.
    pub fn card_numbers(&self) -> Vec<Option<usize>> {
        let mut numbers = Vec::new();
        for (_, piece) in self.board.lock().play.pieces() {
            let uid = piece.uid as usize;
            if uid > crate::kit::MOST_CARDS {
                continue;
            }
            if uid >= numbers.len() {
                numbers.resize(uid + 1, None);
            }
            numbers[uid] = self.card_numbers.get(&*piece.card).copied();
        }
        numbers
    }

    /// Whether a card lies face up in a zone that is no seat's, as the cards of a market do.
    pub fn is_in_market(&self, uid: u32) -> bool {
        let board = self.board.lock();
        board.play.find(uid).is_some_and(|(pile, piece)| {
            piece.up && board.zone_of(pile).is_none_or(|zone| zone.seat.is_none())
        })
    }

    /// The draws since this was last called, in a game that was dealt with [`Watch::figures`].
    pub fn take_draws(&mut self) -> Vec<Draw> {
        match &mut self.board.lock().luck {
            Some(luck) => std::mem::take(&mut luck.draws),
            None => Vec::new(),
        }
    }

    /// The tallies of all the games that were dealt with [`Watch::figures`].
    pub fn tallies(&self) -> Result<Vec<ChoiceTally>> {
        let json: String = self.call_named("tallies", ())?;
        serde_json::from_str(&json).map_err(|error| failure(&error.to_string()))
    }

    /// Starts or stops keeping what the scripts give to `table.say` and `console.log`, for [`Self::take_lines`].
    pub fn keep_lines(&self, keeps: bool) -> Result<()> {
        self.call_named("keepLines", (keeps,))
    }

    /// The lines that have been kept since this was last called.
    pub fn take_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.board.lock().printed)
    }

    /// The name of the card with this uid.
    pub fn name_of_card(&self, uid: u32) -> Option<String> {
        let board = self.board.lock();
        let (_, piece) = board.play.find(uid)?;
        Some(board.face(&piece.card).name.clone())
    }

    /// Where the script has one of its rules, such as `apply`.
    pub fn place_of(&self, rule: &str) -> Option<Place> {
        let stack: String = self.call_named("stackOf", (rule,)).ok()?;
        place_in_stack(&stack)
    }

    /// Remembers the content of the scripts' own variables, for [`Self::changed_variables`].
    pub fn remember_variables(&self) -> Result<()> {
        let words = Vec::from_iter(words_of(&self.kit.scripts));
        self.call_named("rememberVariables", (words,))
    }

    /// A warning for each variable outside `state` that has changed since it was remembered.
    pub fn changed_variables(&self) -> Result<Vec<Problem>> {
        let names: Vec<String> = self.call_named("changedVariables", ())?;
        let warning = |name: &String| changed_variable(name, &self.kit.scripts);
        Ok(names.iter().map(warning).collect())
    }
}

fn no_rules(kit: &Kit) -> Problem {
    let problem = Problem::error(Kind::NoRules, messages::game_has_no_rules());
    match kit.scripts.first() {
        Some(script) => problem
            .hint(messages::call_table_rules())
            .at(Place::file(script.file.as_str())),
        None => problem.hint(messages::add_a_script_with_rules()),
    }
}
