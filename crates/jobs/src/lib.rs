//! The work of each command. A job takes a request and gives a [`Report`], whatever went wrong.
//!
//! Each command has a module of its own name. They share `run`, which opens the game and loads its editions, and
//! `output`, through which every result reaches the disk.

#![warn(missing_docs)]

mod add;
mod allow;
mod calibrate;
mod check;
mod credits;
mod export;
mod fetch;
mod icons;
mod inks;
mod keep;
pub mod lab;
mod list;
mod messages;
mod new;
mod new_files;
pub mod odds;
mod odds_report;
mod output;
mod pdf_file;
mod print;
mod printers;
mod progress;
mod render;
mod report;
mod retheme;
mod rulebook;
mod run;
pub mod simulate;
mod tuck_box;
mod values;

pub use add::{
    Destination, add_font, add_frames, add_theme, checked_pack, pack_files, theme_files, themes,
};
pub use allow::allow;
pub use calibrate::{CalibrateOptions, calibrate};
pub use check::{Checker, check};
pub use export::{ExportOptions, export, shops, web_address};
pub use fetch::fetch;
pub use icons::search_icons;
pub use inks::check_profile;
pub use keep::keep;
pub use list::list;
pub use new::{Example, NewOptions, SAMPLE_CARDS, new, write_game};
pub use output::last_result;
pub use print::{Copies, PrintOptions, QuickLook, SecondFace, print, sets_of};
pub use progress::Progress;
pub use render::{FORMATS, RenderOptions, Resolution, render};
pub use report::{
    CardReport, ColumnReport, DeckReport, Download, FileReport, PrintReport, PrintSummary, Report,
    Side, Status, TakeOut,
};
pub use retheme::retheme;
pub use rulebook::{RulebookOptions, rulebook};
pub use tuck_box::{BoxOptions, tuck_box};
pub use values::{ink_limit, offset, one_of, resolution};

type Result<T> = std::result::Result<T, overhand_problem::Problem>;

/// The types of the script API, for a code editor.
pub fn script_types() -> &'static str {
    overhand_rules::DECLARATIONS
}
