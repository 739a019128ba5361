//! Shows a simulated game at the table, one step at a time.
//!
//! The whole game is played when it is opened, and each state is kept. So going to any step takes the same short time.

use std::collections::VecDeque;

use overhand_rules::{Entry, Outcome, Play, Refusal};
use overhand_simulator::{Replay, Step};

use super::Table;
use crate::protocol::{ReplayStepView, ReplayView};

/// Of a longer game only the last steps are kept, which show how it ended.
const MOST_FRAMES: usize = 2000;

/// A simulated game that is being shown.
pub(super) struct Showing {
    seed: u64,
    frames: VecDeque<Frame>,
    /// How many steps came before the first frame.
    skipped: usize,
    /// The position in `frames` of the one that is on the table.
    shown: usize,
}

/// The game after one step, or after the deal.
struct Frame {
    step: Option<Step>,
    play: Play,
    /// When it was recorded, by the table's clock.
    time: u64,
    /// What the step added to the log.
    lines: Vec<Entry>,
}

impl Showing {
    pub fn view(&self) -> ReplayView {
        let step = self.frames[self.shown].step.as_ref();
        ReplayView {
            seed: self.seed,
            first: self.skipped,
            last: self.skipped + self.frames.len() - 1,
            step: self.skipped + self.shown,
            choice: step.map(|step| ReplayStepView {
                seat: step.seat.clone(),
                label: step.label.clone().unwrap_or_else(|| step.id.clone()),
                card_name: step.card.clone(),
            }),
        }
    }
}

impl Table {
    /// Puts a simulated game on the table, at its start. Nobody can play at this table afterwards.
    pub fn open_replay(&mut self, replay: Replay) {
        self.referee.board.log.clear();
        self.referee.board.shows_hands_to_host = true;
        self.referee.renew_script_time();
        self.referee.deal_from_seed(replay.seed, None);
        let mut last_line = 0;
        let mut frames = VecDeque::from([self.record_frame(None, &mut last_line)]);
        let mut skipped = 0;
        for step in replay.steps {
            self.referee.renew_script_time();
            let outcome = self.referee.choose(&step.seat, step.number);
            frames.push_back(self.record_frame(Some(step), &mut last_line));
            if frames.len() > MOST_FRAMES {
                frames.pop_front();
                skipped += 1;
            }
            if outcome.is_err() {
                break;
            }
        }
        let seats = self.referee.board.kit.setup.seat_ids();
        self.bots = seats.into_iter().zip(replay.lineup.bots).collect();
        self.replay = Some(Showing {
            seed: replay.seed,
            frames,
            skipped,
            shown: 0,
        });
        _ = self.show_step(skipped);
    }

    /// Keeps the game as it stands. `last_line` is the id of the last line of the log that a frame has.
    fn record_frame(&mut self, step: Option<Step>, last_line: &mut u64) -> Frame {
        let board = &self.referee.board;
        let new_lines = board.log.iter().filter(|entry| entry.id > *last_line);
        let frame = Frame {
            step,
            play: board.play.clone(),
            time: board.now(),
            lines: new_lines.cloned().collect(),
        };
        *last_line = board.log.back().map_or(0, |entry| entry.id);
        // A banner belongs to its own step, and not to all those that follow.
        self.expire_widgets_unheard(u64::MAX);
        frame
    }

    /// Ends the widgets whose time is up by `time`. The scripts are not told, as they were not in the simulation.
    pub(super) fn expire_widgets_unheard(&mut self, time: u64) {
        let board = &mut self.referee.board;
        let kit = board.kit.clone();
        kit.hud.expire(board.hud_mut(), &kit.setup.seat_ids(), time);
    }

    /// Shows the game as it was after so many steps.
    pub(super) fn show_step(&mut self, step: usize) -> Outcome<()> {
        let showing = self.replay.as_mut().ok_or(Refusal::NotAllowed)?;
        let position = step.checked_sub(showing.skipped).ok_or(Refusal::Gone)?;
        let frame = showing.frames.get(position).ok_or(Refusal::Gone)?;
        let frames_so_far = showing.frames.range(..=position);
        let lines = frames_so_far.flat_map(|frame| &frame.lines);
        self.referee
            .return_to(frame.play.clone(), frame.time, |board| {
                board.replace_log(lines)
            });
        // An update can add lines to a viewer's log, but only the whole table can take any away.
        if position != showing.shown + 1 {
            self.updates.forget_all();
        }
        showing.shown = position;
        Ok(())
    }
}
