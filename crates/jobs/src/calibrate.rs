//! Measures how far a printer's backs drift, and remembers it for each printer.

use std::path::{Path, PathBuf};

use overhand_game::edition::Edition;
use overhand_json::Json;
use overhand_paint::Length;
use overhand_paint::kurbo::Vec2;
use overhand_press::{Flip, Paper, calibration_pages};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{LARGEST_JSON, shown};
use overhand_project::format::check_format;
use overhand_project::settings::{Settings, parsed};
use overhand_project::{Project, Request};
use overhand_store as store;
use serde_json::{Map, json};

use super::output::{Job, Output};
use super::pdf_file::{self, PdfFile};
use super::print::PrintOptions;
use super::values::offset;
use crate::{Report, Result};

/// The printer of a user who names none.
const USUAL: &str = "default";

#[derive(Debug, Clone, Default)]
pub struct CalibrateOptions {
    pub out: Option<PathBuf>,
    pub paper: Option<Paper>,
    pub landscape: Option<bool>,
    pub flip: Option<Flip>,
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
        Some(offset) => report.outputs.push(shown(&remember(
            print.printer.as_deref().unwrap_or(USUAL),
            offset,
        )?)),
        None => sheet(&print, options.out.as_deref(), &out, report)?,
    }
    Ok(())
}

pub(super) fn needs_sheets() -> Problem {
    Problem::error(Kind::BadValue, "this needs a sheet of paper")
        .hint("choose one such as a4")
        .at(Place::file("--paper"))
}

fn sheet(
    print: &PrintOptions,
    chosen: Option<&Path>,
    out: &Path,
    report: &mut Report,
) -> Result<()> {
    let pages = calibration_pages(
        print.page().ok_or_else(needs_sheets)?,
        print.flip.unwrap_or(Flip::Long),
    );
    let output = Output::without_game(out, pdf_file::folder_for(chosen, out), Job::Calibration);
    let mut file = PdfFile::new(
        &output,
        pdf_file::name_for(chosen, false, "calibration", &Edition::default()),
        None,
    )?;
    for page in &pages {
        file.page(page)?;
    }
    let path = shown(&file.path);
    output.add(file.finish("Calibration", None)?, "")?;
    report.outputs.push(path);
    output.commit(report);
    Ok(())
}

fn list() -> PathBuf {
    store::library().join("printers.json")
}

fn printers() -> Result<Vec<(String, Vec2)>> {
    let (path, name) = (list(), shown(&list()));
    if !store::exists(&path) {
        return Ok(Vec::new());
    }
    let json = overhand_json::parse(&name, &store::read(&path, &name, LARGEST_JSON)?)?;
    check_format(&json)?;
    let members = json
        .get("printers")
        .map_or(Ok(&[][..]), Json::object)?
        .iter();
    members
        .map(|printer| {
            Ok((
                printer.key.to_string(),
                parsed(&printer.value, "back_offset", offset)?.unwrap_or_default(),
            ))
        })
        .collect()
}

fn remember(printer: &str, offset: Vec2) -> Result<PathBuf> {
    let _turn = store::turn_to_rewrite();
    let others = printers()?
        .into_iter()
        .filter(|(name, _)| !name.eq_ignore_ascii_case(printer));
    let entries = others
        .chain([(printer.to_owned(), offset)])
        .map(|(name, offset)| {
            let [x, y] = [offset.x, offset.y]
                .map(|pixels| (Length::px(pixels).to_mm() * 1000.0).round() / 1000.0);
            (name, json!({ "back_offset": format!("{x}mm,{y}mm") }))
        });
    let json = json!({ "format": 1, "printers": entries.collect::<Map<_, _>>() });
    store::write(&list(), format!("{json:#}\n").as_bytes()).map(|()| list())
}

/// A printer that is named must have been calibrated.
pub(super) fn remembered(printer: Option<&str>) -> Result<Option<Vec2>> {
    let printers = printers()?;
    match (
        printers
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(printer.unwrap_or(USUAL))),
        printer,
    ) {
        (None, Some(typed)) => Err(Problem::error(
            Kind::BadValue,
            "the printer `{printer}` has not been calibrated",
        )
        .with("printer", typed)
        .hint("run: overhand calibrate --printer \"{printer}\"")
        .suggest(typed, printers.iter().map(|(name, _)| name.as_str()))
        .at(Place::file("--printer"))),
        (found, _) => Ok(found.map(|(_, offset)| *offset)),
    }
}
