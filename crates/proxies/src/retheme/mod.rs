//! Works out what a spreadsheet of new names, flavour, art and artists does to the designs. `overhand retheme` and
//! the studio both write what this gives.

mod changes;
mod columns;
mod pictures;
mod planner;
mod targets;

use std::collections::BTreeMap;
use std::path::Path;

use overhand_game::edition::Game;
use overhand_problem::{Kind, Problem};
use overhand_project::Project;
use overhand_sheet::Options;

pub use changes::DesignChanges;

use crate::designs::Designs;
use crate::{Result, messages};
use planner::Planner;

/// How the names begin of the files that the studio makes when it borrows art from another printing.
pub const BORROWED_ART: &str = "art/printing-";

/// A spreadsheet to retheme from.
pub struct ThemeSheet<'a> {
    /// The name that problems call it by.
    pub name: &'a str,
    /// The content of its file.
    pub bytes: &'a [u8],
    /// The folder that it lies in, where its pictures are looked for too.
    pub folder: Option<&'a Path>,
    /// Whether an empty cell takes away what the design has. Otherwise it changes nothing.
    pub empty_cells_clear: bool,
}

/// All that a sheet would do.
#[derive(Default)]
pub struct Retheming {
    /// The changes to each design, by the design's file.
    pub designs: BTreeMap<String, DesignChanges>,
    /// The pictures to copy into the game, by their new files.
    pub pictures: BTreeMap<String, Vec<u8>>,
    /// What is wrong with single rows and cells. The others are used all the same.
    pub problems: Vec<Problem>,
}

/// The error for a game that has no proxies, or no folder to keep their designs in.
pub fn nothing_to_retheme() -> Problem {
    Problem::error(Kind::NoCards, messages::nothing_to_retheme()).hint(messages::start_a_folder())
}

impl Retheming {
    /// Reads the sheet, and writes nothing.
    pub fn plan(project: &Project, game: &Game, sheet: &ThemeSheet<'_>) -> Result<Self> {
        let mut plan = Self::default();
        let designs = Designs::read(project, &mut plan.problems);
        let cards = targets::cards_in_order(game, &designs).ok_or_else(nothing_to_retheme)?;
        let options = Options {
            header_row: Some(1),
            ..Options::default()
        };
        let workbook = overhand_sheet::read(sheet.name, sheet.bytes, &options)?;
        let mut planner = Planner::new(project, sheet, &mut plan);
        for table in &workbook.decks {
            planner.plan_table(table, &cards)?;
        }
        Ok(plan)
    }
}
