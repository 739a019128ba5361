//! `rulebook`: the game's rules as a PDF, page by page or as a booklet to fold.

use std::path::PathBuf;

use overhand_game::edition::Game;
use overhand_game::rulebook::{Book, SCREEN_PAGE, Typesetter, booklet_order, exists};
use overhand_paint::kurbo::{Affine, Size};
use overhand_paint::pdf::Page;
use overhand_paint::{Length, Scene};
use overhand_press::{Paper, in_millimetres};
use overhand_problem::{Kind, Problem};
use overhand_project::files::shown;
use overhand_project::{Project, Request};

use crate::credits::Credits;
use crate::output::{Job, Output};
use crate::pdf_file::{PdfFile, PdfPlace};
use crate::print::{PrintOptions, needs_sheets};
use crate::run::{each_edition, run};
use crate::{Report, Result, messages};

const SMALLEST_PAGE_SIDE: Length = Length::mm(60.0);
/// Pictures that are far finer than this are scaled down to it.
const PICTURE_DPI: f64 = 300.0;
/// How many sheets, with their pictures, are in memory at once.
const BATCH: usize = 4;

/// The options of `rulebook`.
#[derive(Debug, Clone, Default)]
pub struct RulebookOptions {
    /// The PDF to write, in place of `out/rulebook.pdf` or `out/booklet.pdf`.
    pub out: Option<PathBuf>,
    /// The paper that goes into the printer, in place of the game's.
    pub paper: Option<Paper>,
    /// Whether each side of a sheet has two pages, in the order that folds into a booklet.
    pub booklet: bool,
}

impl RulebookOptions {
    /// The size of one page of the book, which in a booklet is half of the paper.
    pub fn page(&self, game: &Game) -> Result<Size> {
        let chosen = PrintOptions {
            paper: self.paper,
            ..PrintOptions::default()
        };
        let print = chosen.or_kept_for_sheets(game.settings.json.get("print"))?;
        let Paper::Sheet(mut page) = print.paper.unwrap_or_default() else {
            return Err(needs_sheets());
        };
        if self.booklet {
            page = Size::new(page.max_side() / 2.0, page.min_side());
        }
        if page.min_side() < SMALLEST_PAGE_SIDE.to_px() {
            return Err(Problem::error(
                Kind::WrongSize,
                messages::page_too_small(&in_millimetres(page)),
            )
            .hint(messages::choose_paper_for_book()));
        }
        Ok(page)
    }
}

/// Makes a PDF of the game's rules.
pub fn rulebook(request: &Request, options: &RulebookOptions) -> Report {
    let place = PdfPlace {
        chosen: options.out.as_deref(),
        usual_stem: if options.booklet {
            "booklet"
        } else {
            "rulebook"
        },
    };
    run(request, |project, report| {
        let mut output = Output::open(project, place.folder(&project.out), Job::Rulebook);
        each_edition(project, request, report, |game, report| {
            output.protect(game);
            let is_other_variant = request.all && game.edition.variant != request.variant;
            if is_other_variant && !exists(game) {
                return Ok(());
            }
            let name = place.name_for(request, &game.edition);
            let file = PdfFile::new(&output, name, None)?;
            let path = shown(&file.path);
            let pages = write_rulebook(project, game, options, file, &output, report)?;
            *report.pages.get_or_insert(0) += pages;
            report.outputs.push(path);
            Ok(())
        });
        if options.booklet && !report.outputs.is_empty() {
            report.flip = Some("short");
        }
        output.commit(report);
    })
}

/// Fills an empty PDF with one edition's rules, and adds it to the output. It gives the number of the PDF's pages,
/// and adds the book's problems to the report.
pub(crate) fn write_rulebook(
    project: &Project,
    game: &Game,
    options: &RulebookOptions,
    mut file: PdfFile,
    output: &Output,
    report: &mut Report,
) -> Result<usize> {
    let mut rulebook = Typesetter::default().set(project, game, options.page(game)?)?;
    let book = &mut rulebook.book;
    report.problems.append(&mut book.problems);
    for sides in sides_of(book, options.booklet).chunks(BATCH) {
        add_sides(&mut file, sides)?;
    }
    let pages = file.pages;
    let credits = Credits::of_icons(rulebook.library_icons);
    output.add(file.finish(&book.title, credits.line())?, "")?;
    Ok(pages)
}

/// The problems of an edition's rulebook, if it has one.
pub(crate) fn check_rulebook(project: &Project, game: &Game) -> Vec<Problem> {
    if !exists(game) {
        return Vec::new();
    }
    match Typesetter::default().set(project, game, SCREEN_PAGE) {
        Ok(rulebook) => rulebook.book.problems,
        Err(problem) => vec![problem],
    }
}

/// The pages on each side of each sheet, from left to right.
fn sides_of(book: &Book, is_booklet: bool) -> Vec<Vec<&Scene>> {
    if !is_booklet {
        return book.pages.iter().map(|page| vec![&page.scene]).collect();
    }
    let mut sides = Vec::new();
    for mut pair in booklet_order(book.pages.len()) {
        if book.is_right_to_left {
            pair.reverse();
        }
        sides.push(pair.map(|index| book.booklet_page(index)).to_vec());
    }
    sides
}

fn add_sides(file: &mut PdfFile, sides: &[Vec<&Scene>]) -> Result<()> {
    let mut scenes: Vec<Scene> = sides.iter().flatten().map(|&scene| scene.clone()).collect();
    for scene in &mut scenes {
        scene.limit_resolution(PICTURE_DPI);
    }
    let mut faces = file
        .add_scenes(&scenes.iter().collect::<Vec<_>>())?
        .into_iter();
    for side in sides {
        let Size { width, height } = side[0].size;
        let mut page = Page::blank(Size::new(width * side.len() as f64, height));
        for (index, face) in faces.by_ref().take(side.len()).enumerate() {
            page.faces
                .push((face?, Affine::translate((width * index as f64, 0.0))));
        }
        file.add_page(&page)?;
    }
    Ok(())
}
