//! A PDF to print and cut.

use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use overhand_paint::pdf::{self, Document, Page};
use overhand_paint::{Color, Group, Length, Node, Stroke};
use overhand_press::{Grid, Paper, crop_marks};
use overhand_problem::{Kind, Place, Problem};
use overhand_store::{self as store, Pending};
use overhand_template::Face;
use rayon::prelude::*;

use super::render::at_its_cell;
use super::{each_edition, run};
use crate::credits::Credits;
use crate::faces::Drafter;
use crate::game::Game;
use crate::report::shown;
use crate::{Progress, Report, Request, Result};

/// How many cards, with their pictures, are in memory at once.
const BATCH: usize = 48;

#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct PrintOptions {
    pub out: Option<PathBuf>,
    pub paper: Option<Paper>,
}

/// The cards of one size, which share pages.
struct Run {
    grid: Grid,
    cards: Vec<pdf::Face>,
}

pub fn print(request: &Request, options: &PrintOptions, progress: &dyn Progress) -> Report {
    run(request, |project, report| {
        let mut credits = Credits::default();
        each_edition(project, request, report, |game, report| {
            let path = match &options.out {
                Some(path) if !request.all => path.clone(),
                Some(path) => path.with_extension(format!("{}.pdf", game.edition.suffix()).trim_start_matches('.')),
                None => project.out.join(format!("print{}.pdf", game.edition.suffix())),
            };
            edition(game, options.paper.unwrap_or(Paper::A4), &path, &mut credits, report, progress)
        });
        if options.out.is_none() && !report.outputs.is_empty() {
            credits.write(&project.out, !request.leaves_cards_out(), report);
        }
    })
}

fn edition(
    game: &Game,
    paper: Paper,
    path: &Path,
    credits: &mut Credits,
    report: &mut Report,
    progress: &dyn Progress,
) -> Result<()> {
    let total = game
        .piles
        .iter()
        .flat_map(|pile| pile.wanted.iter().map(|&at| pile.cards[at].copies))
        .filter(|&copies| copies > 0)
        .count();
    if total == 0 {
        super::list_cards(game, report)?;
        let problem = Problem::error(Kind::NoCards, "there are no cards to print")
            .at(Place::file(game.settings.json.place.file.clone()));
        return if report.has_errors() { Ok(()) } else { Err(problem.hint("`overhand list` shows what was read")) };
    }
    progress.expect(total);
    let failed = |error: io::Error| store::cannot_write(path, &error);
    store::sweep(path.parent().unwrap_or(path));
    let mut document = Document::new(BufWriter::with_capacity(1 << 18, Pending::new(path)?)).map_err(failed)?;
    let mut runs: Vec<Run> = Vec::new();
    for pile in &game.piles {
        let drafter = Drafter::new(game, pile);
        for batch in pile.wanted.chunks(BATCH) {
            let cards = batch.par_iter().map(|&at| &pile.cards[at]);
            let mut drawn: Vec<_> = cards
                .map(|card| (card, if card.copies > 0 { drafter.draw(card, false) } else { Default::default() }))
                .collect();
            drawn.iter_mut().filter_map(|(_, drawn)| drawn.front.as_mut()).for_each(add_cut_line);
            let scenes: Vec<_> = drawn.iter().filter_map(|(_, drawn)| Some(&drawn.front.as_ref()?.scene)).collect();
            let mut added = document.add_scenes(&scenes).map_err(failed)?.into_iter();
            for (card, mut drawn) in drawn {
                if let Some(face) = &drawn.front
                    && let Some(added) = added.next()
                {
                    match added.and_then(|added| Ok((run_for(&mut runs, paper, face)?, added))) {
                        Ok((run, added)) => {
                            run.cards.extend(std::iter::repeat_n(added, card.copies as usize));
                            credits.add(face);
                        }
                        Err(problem) => drawn.problems.push(at_its_cell(problem, face)),
                    }
                }
                if card.copies > 0 {
                    progress.card_done();
                }
                report.add_card(game, pile, card, Vec::new(), drawn.problems);
            }
        }
    }

    let mut pages = 0;
    for Run { grid, cards } in &runs {
        for cards in cards.chunks(grid.capacity()) {
            let faces =
                cards.iter().enumerate().map(|(index, face)| (*face, grid.placement(index, face.size))).collect();
            let marks = vec![crop_marks(grid, cards.len(), paper.size)];
            document.add_page(&Page { size: paper.size, faces, marks }).map_err(failed)?;
            pages += 1;
        }
    }
    if pages > 0 {
        let file = document.finish(&game.settings.name, credits.line()).map_err(failed)?;
        file.into_inner().map_err(|error| failed(error.into_error()))?.commit()?;
        *report.pages.get_or_insert(0) += pages;
        report.outputs.push(shown(path));
    }
    Ok(())
}

fn run_for<'a>(runs: &'a mut Vec<Run>, paper: Paper, face: &Face) -> Result<&'a mut Run> {
    let at = runs.iter().position(|run| run.grid.takes(face.scene.size)).unwrap_or(runs.len());
    if at == runs.len() {
        runs.push(Run { grid: Grid::new(paper, face.scene.size)?, cards: Vec::new() });
    }
    Ok(&mut runs[at])
}

/// Crop marks cannot show where to cut a round token.
fn add_cut_line(face: &mut Face) {
    if face.shape != "rectangle" {
        let line = Node::stroke(face.cut.clone(), Stroke::new(Color([150, 150, 150, 255]), Length::pt(0.35).to_px()));
        face.scene.nodes.push(Group::of(vec![line]).into());
    }
}
