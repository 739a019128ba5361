//! A progress bar, which shows only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use overhand_jobs::Progress;
use overhand_simulator::{Snapshot, Stage};
use parking_lot::Mutex;

const LAYOUT: &str = "{prefix} {wide_bar:.cyan/dim} {pos}/{len} {msg}, {eta} left";

/// A bar that counts cards or games, and clears itself when it is dropped.
pub struct Bar(ProgressBar);

impl Bar {
    /// `label` says what is being done, such as `Printing`.
    pub fn new(label: &'static str) -> Self {
        let style = ProgressStyle::with_template(LAYOUT)
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .progress_chars("━━─");
        let bar = ProgressBar::new(0)
            .with_style(style)
            .with_prefix(label)
            .with_message("cards")
            .with_finish(ProgressFinish::AndClear);
        Self(bar)
    }

    /// A bar for [`Self::show_games`].
    pub fn of_games() -> Self {
        let Self(bar) = Self::new("Playing");
        Self(bar.with_message("games"))
    }

    /// Shows how far a simulation has come. The bar starts again with each stage.
    pub fn show_games(&self, snapshot: &Snapshot<'_>) {
        if snapshot.done == 0 {
            self.0.reset();
            self.0.set_length(snapshot.total.into());
            self.0.set_prefix(match snapshot.stage {
                Stage::Games => "Playing",
                Stage::Chance => "Playing at random",
                Stage::Skill => "Measuring skill",
            });
        }
        self.0.set_position(snapshot.done.into());
    }
}

/// Shows how far the look-up of Magic cards has come. A `total` of 0 ends it.
///
/// It has a bar of its own, since cards are looked up while the game loads, before a job starts counting.
pub fn show_look_up(done: usize, total: usize) {
    static SHOWN: Mutex<Option<Bar>> = Mutex::new(None);
    let mut shown = SHOWN.lock();
    if total == 0 {
        *shown = None;
        return;
    }
    let Bar(bar) = shown.get_or_insert_with(|| Bar::new("Asking Scryfall"));
    bar.set_length(total as u64);
    bar.set_position(done as u64);
}

impl Progress for Bar {
    fn expect(&self, cards: usize) {
        self.0.inc_length(cards as u64);
    }

    fn card_done(&self) {
        self.0.inc(1);
    }
}
