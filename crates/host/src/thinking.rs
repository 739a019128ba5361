//! The thread on which bots think, so that the table never waits for them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use overhand_rules::Outlook;
use overhand_simulator::{Bot, Player, USUAL_EFFORT};
use overhand_table::{Question, Table};

use crate::event::Event;

/// The least time that a bot takes for a choice, so that people can follow its moves.
const PACE: Duration = Duration::from_millis(900);

/// A question on its way to the bots.
struct Task {
    question: Question,
    outlook: Outlook,
    /// Is set once the answer is not wanted any more.
    stop: Arc<AtomicBool>,
}

/// The table's end of the thread. When it is dropped, the thread ends.
pub(crate) struct Asker {
    tasks: Sender<Task>,
    /// The question that is being thought about.
    asked: Option<Question>,
    stop: Arc<AtomicBool>,
}

/// The state of the thread that thinks.
pub(crate) struct Thinker {
    tasks: Receiver<Task>,
    events: Sender<Event>,
    seed: u64,
}

/// Makes the two ends. Answers are sent to `events`, and `seed` decides the bots' chance.
pub(crate) fn connect(events: Sender<Event>, seed: u64) -> (Asker, Thinker) {
    let (sender, receiver) = mpsc::channel();
    let asker = Asker {
        tasks: sender,
        asked: None,
        stop: Arc::default(),
    };
    let thinker = Thinker {
        tasks: receiver,
        events,
        seed,
    };
    (asker, thinker)
}

impl Asker {
    /// Has the bots think about the table's present question, and drop any other.
    pub fn follow(&mut self, table: &Table) {
        let question = table.question_for_bot();
        if question == self.asked {
            return;
        }
        self.stop.store(true, Ordering::Relaxed);
        self.stop = Arc::default();
        self.asked.clone_from(&question);
        if let Some(question) = question
            && let Some(outlook) = table.outlook(&question)
        {
            _ = self.tasks.send(Task {
                question,
                outlook,
                stop: self.stop.clone(),
            });
        }
    }

    /// Notes that an answer has come, so that the question is asked again if the table could not take it.
    pub fn note_answer(&mut self) {
        self.asked = None;
    }
}

impl Drop for Asker {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Thinker {
    /// Runs until the table has closed.
    pub fn run(self) {
        let mut random = Player::new(Bot::Random, USUAL_EFFORT, self.seed);
        let mut search = Player::new(Bot::Search, USUAL_EFFORT, self.seed.wrapping_add(1));
        let mut newer_task = None;
        while let Some(task) = newer_task.take().or_else(|| self.tasks.recv().ok()) {
            let started = Instant::now();
            let player = match task.question.bot {
                Bot::Random => &mut random,
                Bot::Search => &mut search,
            };
            let Some(number) = player.choose(&task.outlook, &task.stop) else {
                continue;
            };
            let pause = PACE.saturating_sub(started.elapsed());
            newer_task = self.tasks.recv_timeout(pause).ok();
            if !task.stop.load(Ordering::Relaxed) {
                let question = task.question;
                _ = self.events.send(Event::BotChose { question, number });
            }
        }
    }
}
