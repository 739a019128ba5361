//! The work of each command. A job takes a request and gives a [`Report`], whatever went wrong.

mod add;
mod calibrate;
mod check;
mod credits;
mod deck_back;
mod export;
mod fonts;
mod frames;
mod inks;
mod messages;
mod new;
mod output;
mod pdf_file;
mod print;
mod render;
mod report;
mod retheme;
mod tuck_box;
mod values;

use std::collections::BTreeSet;

use overhand_game::edition::{Edition, Game};
use overhand_problem::{Kind, Problem};
use overhand_project::settings::language_code;
use overhand_project::{Need, Project, Request};
use overhand_proxies::load_game;
use overhand_sheet::Part;

pub use add::theme_files;
pub use add::{Destination, add_theme, allow, search_icons, themes};
pub use calibrate::{CalibrateOptions, calibrate};
pub use check::Checker;
pub use check::check;
pub use export::shops;
pub use export::{ExportOptions, export, web_address};
pub use fonts::add_font;
pub use frames::add_frames;
pub use frames::{checked_pack, pack_files};
pub use inks::check_profile;
pub use new::{NewOptions, new};
pub use new::{SAMPLE_CARDS, write_game};
pub use output::last_result;
pub use print::{Copies, PrintOptions, QuickLook, SecondFace, print};
pub use render::{FORMATS, RenderOptions, Resolution, render};
pub use report::{
    CardReport, ColumnReport, DeckReport, Download, FileReport, PrintReport, PrintSummary, Report,
    Side, Status, TakeOut,
};
pub use retheme::retheme;
pub use tuck_box::{BoxOptions, tuck_box};
pub use values::{ink_limit, offset, one_of, resolution};

type Result<T> = std::result::Result<T, overhand_problem::Problem>;

/// Opens the game and has `job` fill in the report.
fn run(request: &Request, job: impl FnOnce(&Project, &mut Report)) -> Report {
    let project = match Project::open(request) {
        Ok(project) => project,
        Err(problem) => return Report::of(problem),
    };
    let mut report = Report {
        folder: Some(project.folder.clone()),
        ..Report::default()
    };
    job(&project, &mut report);
    report.settle();
    report
}

/// Loads each edition that the request asks for, one at a time.
fn each_edition(
    project: &Project,
    request: &Request,
    report: &mut Report,
    mut job: impl FnMut(&Game, &mut Report) -> Result<()>,
) {
    let mut editions = vec![Edition {
        language: request.language.clone(),
        variant: request.variant.clone(),
    }];
    let mut next = 0;
    while let Some(edition) = editions.get(next).cloned() {
        next += 1;
        let done =
            load_game(project, request, &edition, &mut report.problems).and_then(|mut game| {
                // Decks that are set to another language have the plain file names, so the game's own needs its code.
                if edition.language.is_some()
                    && game.edition.language.is_none()
                    && languages_of_decks(&game).is_some()
                {
                    game.edition.language = Some(game.settings.language.clone());
                }
                if request.all && edition.language.is_none() {
                    let others = other_languages(&game).into_iter();
                    editions.splice(
                        next..next,
                        others.map(|code| Edition {
                            language: Some(code),
                            ..edition.clone()
                        }),
                    );
                }
                if request.all && next == 1 && edition.variant.is_none() {
                    let variants = game.settings.variants.iter();
                    editions.extend(variants.map(|name| Edition {
                        variant: Some(name.clone()),
                        ..edition.clone()
                    }));
                }
                game.piles
                    .iter()
                    .filter(|pile| pile.is_wanted)
                    .for_each(|pile| report.add_deck(pile));
                let done = job(&game, report);
                report.problems.extend(game.catalog.problems());
                game.assets.files.remember();
                done
            });
        report.problems.extend(done.err());
    }
}

/// The languages that the decks are in when none is asked for. It is none if they are all in the game's own.
fn languages_of_decks(game: &Game) -> Option<BTreeSet<String>> {
    let mut languages = BTreeSet::new();
    for deck in &game.settings.decks {
        let own = deck
            .decklist
            .as_ref()
            .and(deck.json.get("language"))
            .and_then(|json| json.string().ok());
        languages.insert(own.map_or_else(|| game.settings.language.clone(), language_code));
    }
    languages
        .iter()
        .any(|code| *code != game.settings.language)
        .then_some(languages)
}

/// The languages that would give other cards than those made when none is asked for.
fn other_languages(game: &Game) -> BTreeSet<String> {
    let mut others = game.languages.clone();
    if let Some(of_decks) = languages_of_decks(game) {
        others.insert(game.settings.language.clone());
        if of_decks.len() == 1 {
            others.retain(|code| !of_decks.contains(code));
        }
    }
    others
}

/// Reads the cards, and draws nothing.
pub fn list(request: &Request) -> Report {
    let request = &Request {
        is_read_only: true,
        ..request.needing(Need::Names)
    };
    run(request, |project, report| {
        each_edition(project, request, report, list_cards)
    })
}

fn list_cards(game: &Game, report: &mut Report) -> Result<()> {
    game.wanted_cards()
        .for_each(|(pile, card)| _ = report.add_card(game, pile, card, Vec::new(), Vec::new()));
    Ok(())
}

/// For a job that has nothing to make. It is an error unless another has said why.
fn no_cards(game: &Game, report: &mut Report) -> Result<()> {
    list_cards(game, report)?;
    let problem = Problem::error(Kind::NoCards, "there are no cards with any copies")
        .at(game.settings.place());
    if report.has_errors() {
        Ok(())
    } else {
        Err(problem.hint("`overhand list` shows what was read"))
    }
}

/// Gets the game's linked sheets, art, fonts and Magic cards afresh, so that it then works offline.
pub fn fetch(request: &Request) -> Report {
    let request = &request.needing(Need::Fresh);
    run(request, |project, report| {
        each_edition(project, request, report, |game, report| {
            let mut links = std::collections::BTreeMap::new();
            for pile in &game.piles {
                let table = &pile.deck.table;
                let rows = pile
                    .wanted
                    .iter()
                    .map(|&at| &table.rows[pile.cards[at].row]);
                let cells = rows.flat_map(|row| row.cells.iter().zip(&table.columns));
                for (cell, column) in cells.filter(|(cell, _)| overhand_fetch::is_url(&cell.text)) {
                    let is_art = matches!(column.part, Part::Art | Part::Back | Part::Icon);
                    if is_art
                        || overhand_project::files::has_extension(
                            &cell.text,
                            overhand_project::files::PICTURE_EXTENSIONS,
                        )
                    {
                        links
                            .entry(&*cell.text)
                            .or_insert_with(|| table.place_of(cell));
                    }
                }
            }
            let failures = links.into_iter().filter_map(|(link, place)| {
                Some(overhand_fetch::file(link, true).err()?.at(place))
            });
            report.problems.extend(failures.collect::<Vec<Problem>>());
            report.problems.extend(fonts::fetch_needed(game));
            list_cards(game, report)
        });
    })
}

/// The types of the script API, for a code editor.
pub fn script_types() -> &'static str {
    overhand_rules::DECLARATIONS
}

/// Hears how far a job has come, from any thread.
pub trait Progress: Sync {
    /// So many more cards lie ahead.
    fn expect(&self, _cards: usize) {}
    fn card_done(&self) {}
}

impl Progress for () {}
