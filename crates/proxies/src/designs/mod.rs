//! Each card's design. A game's folder keeps them for good; a bare decklist's last for one run.

mod assigning;
mod reprints;
mod writing;

use std::collections::BTreeSet;
use std::path::Path;

use overhand_magic::{Design, Snapshot, language};
use overhand_problem::Problem;
use overhand_project::Project;
use overhand_project::format::check_format;
use overhand_project::names::Unique;
use rayon::prelude::*;

use crate::Result;
use crate::line::Line;

const FOLDER: &str = "designs";

/// All the designs of a game, whether or not a list uses them.
pub struct Designs<'a> {
    project: &'a Project,
    /// The designs that could be read, and then those that this load has made.
    pub all: Vec<DesignEntry>,
    /// The ids that are taken.
    ids: Unique,
    /// The ids of the files that cannot be read. Their cards get no design until the files are mended.
    broken: BTreeSet<String>,
}

/// A design, with the id and the file that it is kept under.
pub struct DesignEntry {
    /// The name of its file, without the folder and the extension.
    pub id: String,
    /// Its file in the game's folder. The designs of a bare decklist have none.
    pub file: Option<String>,
    /// The card's data and the user's choices.
    pub design: Design,
    /// Whether its card was looked up in this load.
    pub is_new: bool,
}

/// What came of reading one design's file.
struct ReadFile {
    file: String,
    design: Result<Design>,
    warnings: Vec<Problem>,
}

impl<'a> Designs<'a> {
    /// Reads every design in the game's folder. A file that cannot be read is reported and left out.
    pub fn read(project: &'a Project, problems: &mut Vec<Problem>) -> Self {
        let mut designs = Self {
            project,
            all: Vec::new(),
            ids: Unique::default(),
            broken: BTreeSet::new(),
        };
        if project.bare_file.is_some() {
            return designs;
        }
        let files = project.folder.files(FOLDER, &["json"]);
        let read_files: Vec<ReadFile> = files
            .into_par_iter()
            .map(|file| read_file(project, file))
            .collect();
        for read in read_files {
            let stem = Path::new(&read.file).file_stem().unwrap_or_default();
            let id = designs.ids.take(&stem.to_string_lossy());
            problems.extend(read.warnings);
            match read.design {
                Ok(design) => designs.all.push(DesignEntry {
                    id,
                    file: Some(read.file),
                    design,
                    is_new: false,
                }),
                Err(problem) => {
                    designs.broken.insert(id);
                    problems.push(problem);
                }
            }
        }
        // A line with only a name gets the first design that fits, which should be the one with no printing in its id.
        designs.all.sort_by_key(|entry| entry.id.len());
        designs
    }

    /// The design of a line, once it has one.
    pub(crate) fn of(&self, line: &Line) -> Option<&DesignEntry> {
        Some(&self.all[line.design?])
    }

    /// The card of a line, once it has a design.
    pub(crate) fn card_of(&self, line: &Line) -> Option<&Snapshot> {
        Some(self.card_at(line.design?))
    }

    /// The card of the design at a position.
    pub(crate) fn card_at(&self, position: usize) -> &Snapshot {
        &self.all[position].design.data
    }

    /// Each design that one of the lines has, once.
    pub(crate) fn used_by(&self, lines: &[Line]) -> Vec<&DesignEntry> {
        positions_used_by(lines)
            .into_iter()
            .map(|position| &self.all[position])
            .collect()
    }

    /// The languages in which the designs have words of their own, with repeats.
    pub(crate) fn languages(&self) -> Vec<String> {
        self.all
            .iter()
            .flat_map(|entry| entry.design.languages())
            .filter(|code| language::CODES.contains(code))
            .map(str::to_owned)
            .collect()
    }

    /// Whether a design is for any printing of this card.
    fn is_design_of(&self, position: usize, card: &Snapshot) -> bool {
        self.card_at(position).oracle_id == card.oracle_id
    }

    /// The position of the first design for exactly this printing.
    fn position_of_printing(&self, card: &Snapshot) -> Option<usize> {
        self.all
            .iter()
            .position(|entry| entry.design.data.id == card.id)
    }
}

fn positions_used_by(lines: &[Line]) -> BTreeSet<usize> {
    lines.iter().filter_map(|line| line.design).collect()
}

fn read_file(project: &Project, file: String) -> ReadFile {
    let mut warnings = Vec::new();
    let design = project.json(&file).and_then(|json| {
        check_format(&json)?;
        Design::read(json, &mut warnings)
    });
    ReadFile {
        file,
        design,
        warnings,
    }
}
