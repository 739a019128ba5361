//! A progress bar, which shows only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use overhand_jobs::Progress;
use parking_lot::Mutex;

const LAYOUT: &str = "{prefix} {wide_bar:.cyan/dim} {pos}/{len} cards, {eta} left";

/// A bar that counts cards, and clears itself when it is dropped.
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
            .with_finish(ProgressFinish::AndClear);
        Self(bar)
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
