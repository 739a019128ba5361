//! `print`: a PDF to print and cut.
//!
//! For each edition, `cards` draws the cards and compares them with the `record` of the last print, `pages` lays out the
//! cards and `pieces` all else, `run` puts the sheets in order, and `files` writes them.
//! Once the files of all editions are whole, `recording` adds them to the `history`.

mod cards;
mod copies;
mod edition;
mod files;
mod finishing;
mod guide;
mod history;
mod options;
mod pages;
mod pieces;
mod record;
mod recording;
mod rules;
mod run;
mod wording;

use overhand_game::edition::Game;
use overhand_press::Backs;
use overhand_project::Request;

pub(crate) use history::rescue_print_records;
pub(crate) use options::needs_sheets;
pub use options::{Copies, PrintOptions, QuickLook, SecondFace};
pub use overhand_game::sets::sets_of;
pub(crate) use wording::in_language_of;

use crate::credits::Credits;
use crate::list::nothing_to_make;
use crate::output::{Coverage, Job, Output};
use crate::pdf_file::PdfPlace;
use crate::run::{each_edition, run};
use crate::{Progress, Report, Result, printers};
use edition::EditionPrint;

/// Makes a PDF of each edition's cards, and records what it holds.
pub fn print(request: &Request, options: &PrintOptions, progress: &dyn Progress) -> Report {
    let place = PdfPlace {
        chosen: options.out.as_deref(),
        usual_stem: "print",
    };
    run(request, |project, report| {
        rescue_print_records(project);
        let mut output = Output::open(project, place.folder(&project.out), Job::Print);
        let mut credits = Credits::default();
        let mut recordings = Vec::new();
        each_edition(project, request, report, |game, report| {
            let Some(options) = options_for(game, options)? else {
                return nothing_to_make(game, report);
            };
            output.protect(game);
            let name = place.name_for(request, &game.edition);
            let mut print =
                EditionPrint::new(project, request, game, &options, name, &output, report)?;
            print.add_cards(&mut credits, report, progress)?;
            if coverage(request, &options) == Coverage::EveryCard {
                print.add_rules(project, &mut credits, report)?;
                guide::add_guide(&mut print.run, game, &options)?;
            }
            if let Some(recording) = print.finish(credits.line(), &mut output, report)? {
                recordings.push(recording);
            }
            Ok(())
        });
        if options.out.is_none() && !report.outputs.is_empty() {
            output.write_credits(&credits, coverage(request, options), report);
        }
        recording::commit(output, recordings, options, report);
    })
}

/// Completes the options from the game's settings and the printer's offset. It gives none if no card has any copies.
fn options_for(game: &Game, chosen: &PrintOptions) -> Result<Option<PrintOptions>> {
    let mut options = chosen.or_kept(game.settings.json.get("print"))?;
    if options.total_copies(game)? == 0 {
        return Ok(None);
    }
    let is_one_sided = matches!(options.backs, Some(Backs::None | Backs::Fold));
    if options.back_offset.is_none() && !is_one_sided {
        options.back_offset = printers::back_offset_of(options.printer.as_deref())?;
    }
    Ok(Some(options))
}

fn coverage(request: &Request, options: &PrintOptions) -> Coverage {
    if request.leaves_cards_out() || options.sets_copies() || options.changed {
        Coverage::SomeCards
    } else {
        Coverage::EveryCard
    }
}
