//! `retheme`: gives a whole deck of proxies new names, flavour and art from a spreadsheet.

use std::path::Path;

use overhand_game::edition::Edition;
use overhand_problem::Place;
use overhand_project::files::shown;
use overhand_project::{Need, Project, Request};
use overhand_proxies::{Retheming, ThemeSheet, load_game, nothing_to_retheme};
use overhand_sheet::MAX_FILE_BYTES;
use overhand_store::{self as store, Content, Journal, Rewrite};

use crate::list::list_editions;
use crate::run::run;
use crate::{Report, Result};

/// Writes the sheet's rows into the designs, all or none. An empty cell leaves what the design has.
pub fn retheme(request: &Request, sheet: &Path) -> Report {
    let request = &request.needing(Need::Names);
    let written = run(request, |project, report| {
        if let Err(problem) = write(project, request, sheet, report) {
            let game = Place::file(shown(&request.source));
            report.problems.push(problem.or_at(&game));
        }
    });
    // The game is opened again, so that the report has the cards as the new designs make them.
    let mut report = run(request, |project, report| {
        if !written.outputs.is_empty() {
            list_editions(project, request, report);
        }
    });
    report.outputs = written.outputs;
    report.problems.extend(written.problems);
    report
}

fn write(project: &Project, request: &Request, sheet: &Path, report: &mut Report) -> Result<()> {
    if project.bare_file.is_some() {
        return Err(nothing_to_retheme());
    }
    let edition = Edition {
        language: request.language.clone(),
        variant: request.variant.clone(),
    };
    let game = load_game(project, request, &edition, &mut Vec::new())?;
    // The load may have made designs for new lines.
    project.folder.list_again();
    let name = shown(sheet);
    let bytes = store::read(sheet, &name, MAX_FILE_BYTES as u64)?;
    let sheet = ThemeSheet {
        name: &name,
        bytes: &bytes,
        folder: sheet.parent(),
        empty_cells_clear: false,
    };
    let mut retheming = Retheming::plan(project, &game, &sheet)?;
    report.problems.append(&mut retheming.problems);
    report.outputs = save(project, retheming)?;
    Ok(())
}

/// Writes the pictures and the designs in one transaction, and gives the designs' paths.
fn save(project: &Project, retheming: Retheming) -> Result<Vec<String>> {
    let Retheming {
        designs, pictures, ..
    } = retheming;
    let root = store::absolute(project.folder.root());
    let mut rewrites = Vec::new();
    for (file, bytes) in pictures {
        rewrites.push(Rewrite {
            before: Content::of(&root, &file)?,
            after: Content::Bytes(bytes.into()),
            file,
        });
    }
    for (file, changes) in &designs {
        let before = Content::of(&root, file)?;
        let text = changes.applied(file, &before.bytes()?.unwrap_or_default())?;
        rewrites.push(Rewrite {
            file: file.clone(),
            before,
            after: Content::Bytes(text.into_bytes().into()),
        });
    }
    let step = overhand_store::Step::<()> {
        label: "Retheme".to_owned(),
        merge: None,
        rewrites,
        notes: Vec::new(),
    };
    Journal::new(&root).commit(step, overhand_store::Attachments::default(), &|_, _| None)?;
    let paths = designs
        .keys()
        .map(|file| shown(&project.folder.root().join(file)));
    Ok(paths.collect())
}
