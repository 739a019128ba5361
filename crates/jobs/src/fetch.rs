//! `fetch`: downloads all that a game links to.

use std::collections::BTreeMap;

use overhand_game::edition::Game;
use overhand_game::faces::{Drafter, GroupSizes, WithBack};
use overhand_problem::{Kind, Place};
use overhand_project::files::{PICTURE_EXTENSIONS, has_extension};
use overhand_project::{Need, Request};
use overhand_sheet::Part;

use crate::Report;
use crate::list::list_cards;
use crate::run::{each_edition, run};

/// Gets the game's linked sheets, art, fonts and Magic cards afresh, so that it then works offline.
pub fn fetch(request: &Request) -> Report {
    let request = &request.needing(Need::Fresh);
    run(request, |project, report| {
        each_edition(project, request, report, |game, report| {
            fetch_pictures(game, report);
            fetch_fonts(game, report);
            list_cards(game, report);
            Ok(())
        });
    })
}

fn fetch_pictures(game: &Game, report: &mut Report) {
    for (link, place) in picture_links(game) {
        if let Err(problem) = overhand_fetch::file(link, true) {
            report.problems.push(problem.at(place));
        }
    }
}

/// Each link to a picture in the wanted cards' rows, with the first cell that has it.
fn picture_links(game: &Game) -> BTreeMap<&str, Place> {
    let mut links = BTreeMap::new();
    for (pile, card) in game.wanted_cards() {
        let table = &pile.deck.table;
        for (cell, column) in table.rows[card.row].cells.iter().zip(&table.columns) {
            let is_picture = matches!(column.part, Part::Art | Part::Back | Part::Icon)
                || has_extension(&cell.text, PICTURE_EXTENSIONS);
            if is_picture && overhand_fetch::is_url(&cell.text) {
                links
                    .entry(&*cell.text)
                    .or_insert_with(|| table.place_of(cell));
            }
        }
    }
    links
}

/// Draws each card that may need a font beyond the built-in ones, since drawing is what fetches such a font.
fn fetch_fonts(game: &Game, report: &mut Report) {
    for (pile, card) in game.wanted_cards() {
        let is_ascii = card.fields.iter().all(|(_, datum)| datum.text().is_ascii());
        if is_ascii && game.edition.language.is_none() {
            continue;
        }
        let drafter = Drafter::with_sizes(game, pile, GroupSizes::new());
        for problem in drafter.draw(card, WithBack::IfNamed).problems {
            if problem.is_error() && problem.kind == Kind::MissingFont {
                report.problems.push(problem);
            }
        }
    }
}
