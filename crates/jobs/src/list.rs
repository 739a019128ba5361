//! `list`: reports the cards without drawing them.

use overhand_game::edition::Game;
use overhand_problem::{Kind, Problem};
use overhand_project::{Need, Project, Request};

use crate::run::{each_edition, run};
use crate::{Report, Result, messages};

/// Reads the cards, and draws nothing.
pub fn list(request: &Request) -> Report {
    let request = &Request {
        is_read_only: true,
        ..request.needing(Need::Names)
    };
    run(request, |project, report| {
        list_editions(project, request, report)
    })
}

/// Adds the cards of each edition that the request asks for to the report.
pub(crate) fn list_editions(project: &Project, request: &Request, report: &mut Report) {
    each_edition(project, request, report, |game, report| {
        list_cards(game, report);
        Ok(())
    });
}

/// Adds one edition's wanted cards to the report, without any files.
pub(crate) fn list_cards(game: &Game, report: &mut Report) {
    for (pile, card) in game.wanted_cards() {
        report.add_card(game, pile, card, Vec::new(), Vec::new());
    }
}

/// Ends a job that has no cards to make. That is an error, unless another error already says why there are none.
pub(crate) fn nothing_to_make(game: &Game, report: &mut Report) -> Result<()> {
    list_cards(game, report);
    if report.has_errors() {
        return Ok(());
    }
    Err(
        Problem::error(Kind::NoCards, messages::no_cards_with_copies())
            .hint(messages::list_shows_what_was_read())
            .at(game.settings.place()),
    )
}
