//! Reads what the page has typed into the options of a job.

use std::path::Path;

use overhand_game::loaded::Loaded;
use overhand_jobs as jobs;
use overhand_jobs::{
    BoxOptions, CalibrateOptions, Copies, ExportOptions, PrintOptions, RenderOptions, Resolution,
};
use overhand_problem::{Kind, Problem, Text};
use overhand_project::framing::short_length;

use crate::protocol::{
    BoxTask, CalibrateTask, ExportTask, PreviewTask, PrintTask, RenderTask, RulebookTask,
};
use crate::{Result, messages};

/// A preview shows this many cards, which fill sixteen sheets, unless it is asked for all.
const PREVIEW_COPIES: u32 = 144;

/// Reads one option, which is none if it is left out or blank. `parse` fails with what it expected.
fn read<T>(
    text: &Option<String>,
    parse: impl Fn(&str) -> std::result::Result<T, Text>,
) -> Result<Option<T>> {
    let text = text.as_deref().unwrap_or_default();
    if text.trim().is_empty() {
        return Ok(None);
    }
    match parse(text) {
        Ok(value) => Ok(Some(value)),
        Err(expected) => Err(Problem::error(
            Kind::BadValue,
            messages::bad_option(expected, text),
        )),
    }
}

pub(super) fn render(task: &RenderTask) -> Result<RenderOptions> {
    let format = read(&task.format, jobs::one_of(&jobs::FORMATS))?;
    let dpi = read(&task.dpi.map(|dpi| dpi.to_string()), jobs::resolution)?;
    let resolution = match (task.width, dpi) {
        (Some(width), _) => Resolution::Width(width),
        (None, Some(dpi)) => Resolution::Dpi(dpi),
        (None, None) => Resolution::default(),
    };
    Ok(RenderOptions {
        out: None,
        force: task.force.unwrap_or_default(),
        resolution,
        bleed: read(&task.bleed, short_length)?.unwrap_or_default(),
        format: format.unwrap_or_default(),
    })
}

pub(super) fn print(task: &PrintTask) -> Result<PrintOptions> {
    let mut options = PrintOptions {
        changed: task.changed.unwrap_or_default(),
        copies_by_key: task.copies.clone().unwrap_or_default(),
        paper: read(&task.paper, str::parse)?,
        bleed: read(&task.bleed, short_length)?,
        ..PrintOptions::default()
    };
    if options.changed {
        options.since = task.since;
    }
    if task.one_of_each == Some(true) {
        options.copies.push(Copies { id: None, count: 1 });
    }
    Ok(options)
}

pub(super) fn preview(task: &PreviewTask, loaded: &Loaded, root: &Path) -> Result<PrintOptions> {
    let most_copies = if task.force == Some(true) {
        u32::MAX
    } else {
        PREVIEW_COPIES
    };
    let mut options = print(&task.print)?;
    options.out = Some(root.join("out/preview/print.pdf"));
    options.is_preview = true;
    options.quick_look = Some(jobs::QuickLook {
        most_copies,
        sizes: loaded.sizes.lock().clone(),
    });
    Ok(options)
}

pub(super) fn export(task: &ExportTask) -> Result<ExportOptions> {
    Ok(ExportOptions {
        out: None,
        format: read(&task.format, jobs::one_of(&jobs::FORMATS))?.unwrap_or_default(),
        width: task.width,
        url: read(&task.url, jobs::web_address)?,
    })
}

pub(super) fn tuck_box(task: &BoxTask) -> Result<BoxOptions> {
    Ok(BoxOptions {
        out: None,
        paper: read(&task.paper, str::parse)?,
        thickness: read(&task.thickness, short_length)?,
        sleeve: read(&task.sleeve, short_length)?,
    })
}

pub(crate) fn rulebook_options(task: &RulebookTask) -> Result<jobs::RulebookOptions> {
    Ok(jobs::RulebookOptions {
        out: None,
        paper: read(&task.paper, str::parse)?,
        booklet: task.booklet.unwrap_or_default(),
    })
}

pub(super) fn calibrate(task: &CalibrateTask) -> Result<CalibrateOptions> {
    Ok(CalibrateOptions {
        paper: read(&task.paper, str::parse)?,
        offset: read(&task.offset, jobs::offset)?,
        ..CalibrateOptions::default()
    })
}
