//! Tells the user of each line that did not get exactly the printing or the token that it asks for.

use overhand_magic::Snapshot;
use overhand_problem::{Kind, Problem};

use crate::line::Line;
use crate::messages;

/// What must be said of the card that a line was given, if anything.
pub(crate) fn problem(line: &Line, card: &Snapshot) -> Option<Problem> {
    let query = &line.query;
    let used = printing_name(&card.set, &card.collector_number);
    let is_exact = !query.id.is_empty() || !query.number.is_empty();
    let type_line = card.faces.first().map_or("", |face| &face.type_line);
    // Dungeons and melded cards are listed among the tokens, though they are none.
    let is_like_token = card.is_token() || card.layout == "meld" || type_line.contains("Dungeon");

    let problem = if !query.allows(card) {
        let mut wanted = printing_name(&query.set, &query.number);
        if query.number.is_empty() && !query.id.is_empty() {
            wanted.clone_from(&query.id);
        }
        let wording = messages::other_printing_used(&wanted, &card.name, &used);
        Problem::warning(Kind::UnknownCard, wording).hint(messages::check_set_and_number())
    } else if is_exact {
        return None;
    } else if !line.set_name.is_empty() {
        let wording = messages::set_is_only_named(&line.set_name, &card.name, &used);
        Problem::warning(Kind::UnknownCard, wording).hint(messages::check_set_and_number())
    } else if query.is_token && !is_like_token {
        let wording = messages::card_used_for_token(&card.name, &used);
        Problem::warning(Kind::UnknownCard, wording).hint(messages::check_set_and_number())
    } else if card.is_token() && type_line.contains("Creature") {
        let face = &card.faces[0];
        let token = format!("{}/{}, {used}", face.power, face.toughness);
        let wording = messages::token_chosen_by_name(&card.name, &token);
        Problem::note(Kind::UnknownCard, wording).hint(messages::give_set_and_number())
    } else {
        return None;
    };
    Some(problem.at(line.place.clone()))
}

/// A printing as players write it, such as `M21 152`. The set or the number may be empty.
fn printing_name(set: &str, number: &str) -> String {
    let name = format!("{} {number}", set.to_uppercase());
    name.trim().to_owned()
}
