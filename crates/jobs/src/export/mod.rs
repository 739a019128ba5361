//! `export`: the files for a print shop or a virtual table, or a game pack.
//!
//! The cards of each edition are drawn and sorted into `groups`, which `shop`, `tts` or `screentop` then writes.

mod address;
mod groups;
mod leftovers;
mod pack;
mod preflight;
mod preset;
mod screentop;
mod sheets;
mod shop;
mod shop_files;
mod target;
mod tts;
mod writer;

use std::path::{Path, PathBuf};

use overhand_game::edition::Game;
use overhand_paint::raster::Format;
use overhand_problem::Kind;
use overhand_project::files::shown;
use overhand_project::{Project, Request, names};
use overhand_store as store;

use crate::credits::Credits;
use crate::list::nothing_to_make;
use crate::output::{Coverage, Job, Output};
use crate::run::{each_edition, run};
use crate::{Progress, Report, Result};
pub use address::web_address;
pub use preset::shops;
use target::Target;
use writer::Writer;

/// The options of `export`.
#[derive(Debug, Clone, Default)]
pub struct ExportOptions {
    /// The folder to write, in place of `out/TARGET`. For a pack it may be the file.
    pub out: Option<PathBuf>,
    /// The format of a virtual table's pictures.
    pub format: Format,
    /// The width of each card on a virtual table, in pixels.
    pub width: Option<u32>,
    /// Where a virtual table's pictures will be hosted, as [`web_address`] gives it.
    pub url: Option<String>,
}

/// Exports the game. `target` is `tts`, `screentop`, `pack`, or the id of a shop's preset.
pub fn export(
    target: &str,
    request: &Request,
    options: &ExportOptions,
    progress: &dyn Progress,
) -> Report {
    run(request, |project, report| {
        if target == "pack" {
            pack::export(project, request, options.out.as_deref(), report);
            return;
        }
        let folder = match &options.out {
            Some(folder) => folder.clone(),
            None => project.out.join(names::file_stem(target)),
        };
        match Target::find(project, target, &mut report.problems) {
            Ok(target) => {
                let export = Export {
                    target,
                    options,
                    folder,
                    progress,
                };
                export.all_editions(project, request, report);
            }
            Err(problem) => report.problems.push(problem),
        }
    })
}

/// An export for a shop or a virtual table.
struct Export<'a> {
    target: Target,
    options: &'a ExportOptions,
    folder: PathBuf,
    progress: &'a dyn Progress,
}

impl Export<'_> {
    fn all_editions(&self, project: &Project, request: &Request, report: &mut Report) {
        let mut output = self.open_output(project);
        let mut credits = Credits::default();
        let mut is_cut_short = false;
        each_edition(project, request, report, |game, report| {
            if game.wanted_cards().all(|(_, card)| card.copies == 0) {
                return nothing_to_make(game, report);
            }
            output.protect(game);
            let outcome = self.edition(game, &output, &mut credits, report);
            is_cut_short |= outcome.is_err();
            outcome
        });
        // An export that a full disk has cut short must not take the place of a whole one.
        let has_failed_to_write = report
            .problems
            .iter()
            .any(|problem| problem.is_error() && problem.kind == Kind::CannotWrite);
        if is_cut_short || has_failed_to_write || report.outputs.is_empty() {
            report.withdraw_results();
            return;
        }
        if let Target::Shop(preset) = &self.target {
            output.keep_out_of_order(leftovers::order_files_in(&self.folder, preset, &output));
        }
        output.write_credits(&credits, Coverage::EveryCard, report);
        output.commit(report);
    }

    /// Opens the folder, and picks the files in it that are to be moved to `out/earlier`.
    fn open_output(&self, project: &Project) -> Output {
        let mut output = Output::open(project, &self.folder, Job::Export);
        let Some(name) = self.folder.file_name() else {
            return output;
        };
        let earlier = project.out.join("earlier").join(name);
        if store::resolved(&self.folder) != store::resolved(&project.out) {
            let is_leftover =
                |folder: &Path, file: &str| self.target.may_have_written(folder, file);
            output.clear_away_unknown(&earlier, is_leftover);
        }
        // Bare sheets in one folder share its `out`, and each of them must be able to export there.
        if self.options.out.is_none() {
            output.clear_away_other_games(&earlier);
        }
        output
    }

    /// Adds one edition's files to the output. Its cards are reported even if that fails.
    fn edition(
        &self,
        game: &Game,
        output: &Output,
        credits: &mut Credits,
        report: &mut Report,
    ) -> Result<()> {
        let mut groups = groups::draw_and_group(game, &self.target, report);
        self.progress
            .expect(groups.iter().map(|group| group.items.len()).sum());
        for group in &groups {
            for face in group.items.iter().flat_map(|item| item.drawn.faces()) {
                credits.add(face);
            }
        }
        let mut writer = Writer::new(game, output, self.progress);
        let outcome = match &self.target {
            Target::Tts => tts::export(&mut groups, self.options, &mut writer),
            Target::Screentop => screentop::export(&mut groups, self.options, &mut writer),
            Target::Shop(preset) => {
                shop::export(&mut groups, preset, credits.line(), &mut writer, report)
            }
        };
        groups::report_cards(game, groups, report);
        for file in &writer.listed {
            report.outputs.push(shown(&output.path(file)));
        }
        outcome
    }
}
