//! `calibrate`: makes a sheet that shows how far a printer's backs drift, and remembers what is read off it.

use std::path::{Path, PathBuf};

use overhand_paint::kurbo::Vec2;
use overhand_press::{Flip, Paper, calibration_pages};
use overhand_project::files::shown;
use overhand_project::settings::Settings;
use overhand_project::{Project, Request};

use crate::output::{Job, Output};
use crate::pdf_file::{PdfFile, PdfPlace};
use crate::print::{PrintOptions, needs_sheets};
use crate::{Report, Result, printers};

/// The options of `calibrate`.
#[derive(Debug, Clone, Default)]
pub struct CalibrateOptions {
    /// The PDF to write, in place of `out/calibration.pdf`.
    pub out: Option<PathBuf>,
    /// The paper to print it on.
    pub paper: Option<Paper>,
    /// Whether the paper lies on its side.
    pub landscape: Option<bool>,
    /// The edge that the sheet is turned over.
    pub flip: Option<Flip>,
    /// The name to remember the offset under.
    pub printer: Option<String>,
    /// What was read off the sheet. Without it, the sheet is made.
    pub offset: Option<Vec2>,
}

/// Makes the sheet, or remembers what was read off it. A game, if there is one, gives the paper and printer it uses.
pub fn calibrate(game: Option<&Request>, options: &CalibrateOptions) -> Report {
    let mut report = Report::default();
    if let Err(problem) = calibrate_into(game, options, &mut report) {
        report.problems.push(problem);
    }
    report
}

fn calibrate_into(
    game: Option<&Request>,
    options: &CalibrateOptions,
    report: &mut Report,
) -> Result<()> {
    let mut print = PrintOptions {
        out: options.out.clone(),
        paper: options.paper,
        landscape: options.landscape,
        flip: options.flip,
        printer: options.printer.clone(),
        ..PrintOptions::default()
    };
    let mut out = PathBuf::from("out");
    if let Some(request) = game {
        let project = Project::open(request)?;
        let settings = Settings::read(&project, request.variant.as_deref(), &mut Vec::new())?;
        print = print.or_kept_for_sheets(settings.json.get("print"))?;
        out = project.out;
    }
    match options.offset {
        Some(offset) => {
            let list = printers::remember(print.printer.as_deref(), offset)?;
            report.outputs.push(shown(&list));
            Ok(())
        }
        None => write_sheet(&print, &out, report),
    }
}

/// `out` is the folder where results go unless the user names another.
fn write_sheet(print: &PrintOptions, out: &Path, report: &mut Report) -> Result<()> {
    let size = print.page().ok_or_else(needs_sheets)?;
    let pages = calibration_pages(size, print.flip.unwrap_or(Flip::Long));
    let place = PdfPlace {
        chosen: print.out.as_deref(),
        usual_stem: "calibration",
    };
    let output = Output::without_game(out, place.folder(out), Job::Calibration);
    let mut file = PdfFile::new(&output, place.name(), None)?;
    for page in &pages {
        file.add_page(page)?;
    }
    let path = shown(&file.path);
    output.add(file.finish("Calibration", None)?, "")?;
    report.outputs.push(path);
    output.commit(report);
    Ok(())
}
