//! `export pack`: a game in one file, for a table elsewhere. It holds what the cards and scripts use, and nothing else.

mod cards;
mod columns;
mod contents;
mod files;

use std::path::Path;
use std::sync::Arc;

use overhand_problem::{Kind, Problem};
use overhand_project::files::{has_extension, shown};
use overhand_project::game_pack::{EXTENSION, zipped};
use overhand_project::usage::Usage;
use overhand_project::{Project, Request, names};
use overhand_store as store;

use crate::new::{NewOptions, new};
use crate::output::{Job, Output};
use crate::run::each_edition;
use crate::{Report, Result, messages};

use contents::Contents;

/// Where a pack has the pictures that were links, or lay outside the game's folder.
const EMBEDDED: &str = "packed/pictures/";

/// A pack that is ready to be written.
struct Pack {
    /// The name of its file, unless the user gives another.
    file: String,
    bytes: Vec<u8>,
}

/// Writes the pack. `chosen` is the folder or the `.ohpack` file that the user has given, if any.
pub(super) fn export(
    project: &Project,
    request: &Request,
    chosen: Option<&Path>,
    report: &mut Report,
) {
    let mut chosen_name = None;
    let output = match chosen {
        Some(path) if is_pack_name(&shown(path)) && !store::is_folder(path) => {
            chosen_name = path
                .file_name()
                .map(|name| name.to_string_lossy().into_owned());
            Output::open(project, path.parent().unwrap_or(path), Job::NamedPack)
        }
        Some(folder) => Output::open(project, folder, Job::Pack),
        None => open_usual_folder(project),
    };
    match write(project, request, chosen_name, &output, report) {
        Ok(()) => output.commit(report),
        Err(problem) => report.problems.push(problem),
    }
}

fn is_pack_name(file: &str) -> bool {
    has_extension(file, &[EXTENSION])
}

fn open_usual_folder(project: &Project) -> Output {
    let mut output = Output::open(project, &project.out.join("pack"), Job::Pack);
    // Bare sheets share one `out`, so a pack that is there may be another sheet's.
    if project.bare_file.is_none() {
        output.clear_away_unknown(&project.out.join("earlier/pack"), |_, file| {
            is_pack_name(file)
        });
    }
    output
}

fn write(
    project: &Project,
    request: &Request,
    chosen_name: Option<String>,
    output: &Output,
    report: &mut Report,
) -> Result<()> {
    if request.leaves_cards_out() || request.template.is_some() {
        return Err(
            Problem::error(Kind::Usage, messages::pack_holds_whole_game())
                .hint(messages::give_options_to_table()),
        );
    }
    let pack = if project.is_decklist {
        pack_decklist(project, request, report)?
    } else {
        pack_game(project, request, report)?
    };
    if let Some(pack) = pack {
        let file = chosen_name.unwrap_or(pack.file);
        output.write(&file, &pack.bytes)?;
        report.outputs.push(shown(&output.path(&file)));
    }
    Ok(())
}

/// A bare decklist has its cards and their art only in the cache, so it is made into a game first.
fn pack_decklist(
    project: &Project,
    request: &Request,
    report: &mut Report,
) -> Result<Option<Pack>> {
    let scratch_name = format!("{}-{}", project.key, std::process::id());
    let scratch = store::user_cache().join("packing").join(scratch_name);
    let folder = scratch.join(names::file_stem(&names::slug(&project.default_name())));
    let decklist = project.bare_file.as_deref().unwrap_or_default();
    let options = NewOptions {
        from: Some(project.folder.root().join(decklist)),
        is_decklist: Some(true),
        language: request.language.clone(),
        proxies: request.proxies.clone(),
        ..NewOptions::default()
    };
    let problems = new(&folder, &options).problems;
    report
        .problems
        .extend(problems.into_iter().filter(Problem::is_error));
    let mut outcome = Ok(None);
    if !report.has_errors() {
        let request = Request::new(&folder);
        outcome = Project::open(&request).and_then(|project| pack_game(&project, &request, report));
    }
    store::remove_folder(&scratch);
    outcome
}

/// Gives none if the game has errors, which are in the report.
fn pack_game(project: &Project, request: &Request, report: &mut Report) -> Result<Option<Pack>> {
    // Drawing every edition finds everything that the cards use.
    let usage = Arc::new(Usage::default());
    let everything = Request {
        all: true,
        language: None,
        variant: None,
        is_for_play: true,
        usage: Some(usage.clone()),
        ..request.clone()
    };
    let mut contents: Option<Contents> = None;
    each_edition(project, &everything, report, |game, report| {
        let contents = contents.get_or_insert_with(|| Contents::new(project, game, report));
        contents.add_edition(project, game, report)
    });
    let Some(contents) = contents else {
        return Ok(None);
    };
    if report.has_errors() {
        return Ok(None);
    }
    let stem = names::file_stem(&names::slug(&contents.name));
    let file = format!("{stem}.{EXTENSION}");
    let files = files::all(project, &contents, &usage, &mut report.problems)?;
    let bytes = zipped(&file, &files)?;
    Ok(Some(Pack { file, bytes }))
}
