//! A progress bar, which shows only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use overhand_game::Progress;

pub struct Bar(ProgressBar);

impl Bar {
    pub fn new(doing: &'static str) -> Self {
        let style = ProgressStyle::with_template("{prefix} {wide_bar:.cyan/dim} {pos}/{len} cards, {eta} left");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("━━─");
        Self(ProgressBar::new(0).with_style(style).with_prefix(doing).with_finish(ProgressFinish::AndClear))
    }
}

impl Progress for Bar {
    fn expect(&self, cards: usize) {
        self.0.inc_length(cards as u64);
    }

    fn card_done(&self) {
        self.0.inc(1);
    }
}
