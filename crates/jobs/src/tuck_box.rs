//! A box for each deck.

use std::path::PathBuf;

use overhand_game::faces::{Drafter, WithBack};
use overhand_paint::Length;
use overhand_press::{
    Backs, Imposition, Marks, Paper, Piece, TuckBox, in_millimetres, is_same_size,
};
use overhand_problem::{Kind, Problem};
use overhand_project::Request;
use overhand_project::files::shown;
use rayon::prelude::*;

use super::calibrate::needs_sheets;
use super::output::{Job, Output};
use super::pdf_file::{self, PdfFile};
use super::print::PrintOptions;
use super::{deck_back, each_edition, no_cards, run};
use crate::Report;
use crate::credits::Credits;

/// Playing-card stock.
const USUAL_THICKNESS: Length = Length::mm(0.32);

#[derive(Debug, Clone, Default)]
pub struct BoxOptions {
    pub out: Option<PathBuf>,
    pub paper: Option<Paper>,
    /// Of one card.
    pub thickness: Option<Length>,
    /// What a sleeve adds to a card's width and height.
    pub sleeve: Option<Length>,
}

pub fn tuck_box(request: &Request, options: &BoxOptions) -> Report {
    run(request, |project, report| {
        let folder = pdf_file::folder_for(options.out.as_deref(), &project.out);
        let mut output = Output::open(project, folder, Job::TuckBox);
        each_edition(project, request, report, |game, report| {
            output.protect(game);
            if game.wanted_cards().all(|(_, card)| card.copies == 0) {
                return no_cards(game, report);
            }
            let print = PrintOptions {
                paper: options.paper,
                ..PrintOptions::default()
            }
            .or_kept_for_sheets(game.settings.json.get("print"))?;
            let imposition = print.imposition().ok_or_else(needs_sheets)?;
            let imposition = Imposition {
                backs: Backs::None,
                marks: Marks::None,
                bleed: 0.0,
                ..imposition
            };
            let name =
                pdf_file::name_for(options.out.as_deref(), request.all, "box", &game.edition);
            let mut file = PdfFile::new(&output, name, None)?;
            let mut credits = Credits::default();
            for pile in &game.piles {
                let drafter = Drafter::new(game, pile);
                let cards = pile.wanted_cards().filter(|card| card.copies > 0);
                let sizes = cards.filter_map(|card| {
                    Some((drafter.draw(card, WithBack::No).front?.scene.size, card))
                });
                let sizes: Vec<_> = sizes.collect();
                let Some(&(size, _)) = sizes
                    .iter()
                    .rev()
                    .max_by(|a, b| a.0.area().total_cmp(&b.0.area()))
                else {
                    continue;
                };
                let count: u32 = pile.wanted.iter().map(|&at| pile.cards[at].copies).sum();
                let (sleeve, thickness) = (
                    options.sleeve.unwrap_or_default(),
                    options.thickness.unwrap_or(USUAL_THICKNESS),
                );
                let tuck_box = TuckBox::new(
                    size.to_rect().inset(sleeve.to_px() / 2.0).size(),
                    thickness.to_px() * f64::from(count),
                );

                let largest = sizes
                    .iter()
                    .filter(|(own, _)| is_same_size(*own, size))
                    .map(|(_, card)| *card);
                let drawn = deck_back::draw(game, pile, &largest.collect::<Vec<_>>());
                let Some((front, back)) = drawn.artwork() else {
                    report
                        .problems
                        .extend(drawn.problems.into_iter().filter(Problem::is_error));
                    continue;
                };
                if let Some(face) = drawn.back.as_ref().or(drawn.front.as_ref()) {
                    credits.add(face);
                }
                let art = back.unwrap_or(front);
                let art = if size.width > size.height {
                    art.turned_left()
                } else {
                    art
                };
                let subtitle = if game.piles.len() > 1 {
                    format!("{} · {count}", pile.deck.name)
                } else {
                    count.to_string()
                };
                let fonts = game.fonts_for(&format!("{} {subtitle}", game.settings.name))?;
                let net = tuck_box.net(&art, &game.settings.name, &subtitle, &fonts)?;
                let grid = imposition.grid(net.size).map_err(|_| {
                    let problem = Problem::error(
                        Kind::TooLarge,
                        "the box for `{deck}` needs {size} mm inside the margins",
                    );
                    let problem = problem
                        .with("deck", &pile.deck.id)
                        .with("size", in_millimetres(net.size));
                    problem.hint("choose a larger --paper, such as a3").at(pile
                        .deck
                        .table
                        .place
                        .clone())
                })?;
                let piece = Piece {
                    front: file.add(&[&net])?.remove(0)?,
                    back: None,
                };
                file.page(
                    &imposition
                        .sheet(
                            &grid,
                            &[piece],
                            "Cut the solid line, and fold the dashed ones",
                        )
                        .0,
                )?;
            }
            super::list_cards(game, report)?;
            if file.pages > 0 {
                let (pages, path) = (file.pages, shown(&file.path));
                output.add(file.finish(&game.settings.name, credits.line())?, "")?;
                *report.pages.get_or_insert(0) += pages;
                report.outputs.push(path);
            }
            Ok(())
        });
        output.commit(report);
    })
}
