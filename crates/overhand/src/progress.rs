//! A progress bar, which shows only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use overhand_jobs::Progress;
use parking_lot::Mutex;

pub struct Bar(ProgressBar);

impl Bar {
    pub fn new(doing: &'static str) -> Self {
        let style = ProgressStyle::with_template(
            "{prefix} {wide_bar:.cyan/dim} {pos}/{len} cards, {eta} left",
        );
        let style = style
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .progress_chars("━━─");
        Self(
            ProgressBar::new(0)
                .with_style(style)
                .with_prefix(doing)
                .with_finish(ProgressFinish::AndClear),
        )
    }
}

/// Cards are looked up while the game loads, before a job has a bar of its own to show.
pub fn show_look_up(done: usize, total: usize) {
    static SHOWN: Mutex<Option<Bar>> = Mutex::new(None);
    let mut shown = SHOWN.lock();
    if total == 0 {
        return *shown = None;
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
