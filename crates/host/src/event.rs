//! What the other threads tell the one that holds the table.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use overhand_problem::Problem;
use overhand_rules::{Kit, Outcome};
use overhand_simulator::Bot;
use overhand_table::protocol::Request;
use overhand_table::{Bots, Question};

/// Hands a message to a connection without waiting. Gives false if it has gone, or is too far behind.
pub type Outlet = Box<dyn Fn(Arc<str>) -> bool + Send>;

/// News for the table. Each `id` is a connection's number.
pub(crate) enum Event {
    Join {
        id: u64,
        token: String,
        outlet: Outlet,
    },
    Leave {
        id: u64,
    },
    Request {
        id: u64,
        request: Request,
    },
    /// The game's files have changed. There is no `kit` if they cannot be loaded.
    Reloaded {
        kit: Option<Box<Kit>>,
        problems: Vec<Problem>,
    },
    /// Saving has begun to fail with this problem, or, with none, works again.
    SavingChanged(Option<Problem>),
    AskForFaults(Sender<Vec<Problem>>),
    AskForBots(Sender<Option<Bots>>),
    SeatBot {
        seat: String,
        bot: Option<Bot>,
        reply_to: Sender<Outcome<()>>,
    },
    /// A bot has taken the choice at the position `number` in its list.
    BotChose {
        question: Question,
        number: usize,
    },
    Close,
}

impl Event {
    /// Whether viewers may need an update, and the game a save, after this.
    pub fn may_change_table(&self) -> bool {
        match self {
            Self::Request { request, .. } => {
                !matches!(request, Request::Pointer { .. } | Request::Ping { .. })
            }
            Self::AskForFaults(_) | Self::AskForBots(_) => false,
            _ => true,
        }
    }
}
