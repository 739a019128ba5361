//! Adds to a deck the tokens, emblems and meld results that its cards make.

use overhand_magic::Snapshot;
use overhand_magic::decklist::Section;
use overhand_problem::{Kind, Problem};
use overhand_project::Request;
use overhand_project::settings::Settings;

use crate::designs::Designs;
use crate::line::Line;
use crate::messages;

/// A line for each thing that a card makes, in the decks that ask for their tokens.
pub(crate) fn wanted(
    lines: &[Line],
    designs: &Designs<'_>,
    request: &Request,
    settings: &Settings,
) -> Vec<Line> {
    let mut tokens = Vec::new();
    for line in lines {
        let wants_tokens = request.proxies.tokens || settings.decks[line.deck].tokens;
        if wants_tokens && let Some(card) = designs.card_of(line) {
            for query in card.tokens().chain(card.meld_result()) {
                tokens.push(line.token_line(query));
            }
        }
    }
    tokens
}

/// Adds one of each token that was found, unless its deck has it already.
pub(crate) fn add(
    lines: &mut Vec<Line>,
    tokens: Vec<Line>,
    designs: &Designs<'_>,
    problems: &mut Vec<Problem>,
) {
    for token in tokens {
        let Some(card) = designs.card_of(&token) else {
            continue;
        };
        if has_token(lines, token.deck, card, designs) {
            continue;
        }
        if card.id != token.query.id {
            let wording = messages::token_matched_by_name(&card.name);
            let warning = Problem::warning(Kind::UnknownCard, wording)
                .hint(messages::check_the_token())
                .at(token.place.clone());
            problems.push(warning);
        }
        lines.push(token);
    }
}

/// Whether a deck's tokens include any printing of `token`.
fn has_token(lines: &[Line], deck: usize, token: &Snapshot, designs: &Designs<'_>) -> bool {
    lines
        .iter()
        .filter(|line| line.deck == deck && line.section == Section::Tokens)
        .filter_map(|line| designs.card_of(line))
        .any(|card| card.oracle_id == token.oracle_id)
}
