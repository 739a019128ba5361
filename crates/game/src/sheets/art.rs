//! Art and framing that were set in the studio on the cards of a sheet that it cannot write to.

use std::collections::HashSet;

use overhand_json::Json;
use overhand_problem::{Kind, Problem, Spot};
use overhand_project::Project;
use overhand_project::format::check_format;
use overhand_sheet::{Cell, Column, Part, key_of};

use crate::deck::Deck;
use crate::{Result, messages};

/// `{ "format": 1, "decks": { DECK: { CARD: { "art": …, "focus": …, "zoom": … } } } }`, by the lasting keys of
/// the deck and the row.
pub const FILE: &str = "state/art.json";
/// The parts that the file can hold, each with the header of the column that it gets in a sheet that has none.
pub const COLUMNS: [(Part, &str); 3] = [
    (Part::Art, "Art"),
    (Part::Focus, "Art focus"),
    (Part::Zoom, "Art zoom"),
];

/// Writes the stored art into the decks' cells.
pub(super) fn lay_over(
    project: &Project,
    decks: &mut [Deck],
    problems: &mut Vec<Problem>,
) -> Result<()> {
    if project.bare_file.is_some() {
        return Ok(());
    }
    // Watched by itself, since the other files in its folder come and go without changing a card.
    let path = project.folder.root().join(FILE);
    project.folder.watch(&path);
    if !overhand_store::exists(&path) {
        return Ok(());
    }
    let json = project.json(FILE)?;
    check_format(&json)?;
    for deck in decks.iter_mut() {
        let Some(cards) = json
            .get("decks")
            .and_then(|decks| decks.get(&deck.lasting.key))
        else {
            continue;
        };
        for (part, header) in COLUMNS {
            for row in 0..deck.table.rows.len() {
                let own = cards
                    .get(&deck.identities[row].key)
                    .and_then(|card| card.get(part.name()));
                if let Some(text) = own.map(Json::string).transpose()? {
                    let column = deck
                        .column(part)
                        .unwrap_or_else(|| add_column(deck, part, header));
                    deck.table.rows[row].cells[column].text = text.into();
                }
            }
        }
    }
    for deck in decks.iter() {
        if let Some(cards) = json
            .get("decks")
            .and_then(|decks| decks.get(&deck.lasting.key))
        {
            note_pictures_without_cards(project, deck, cards, problems);
        }
    }
    Ok(())
}

/// A card that is rewritten and moved at once counts as a new one, and its designer must hear that its art is loose.
fn note_pictures_without_cards(
    project: &Project,
    deck: &Deck,
    cards: &Json,
    problems: &mut Vec<Problem>,
) {
    let keys: HashSet<&str> = deck
        .identities
        .iter()
        .map(|identity| &*identity.key)
        .collect();
    let mut in_use: HashSet<&str> = HashSet::new();
    if let Some(at) = deck.column(Part::Art) {
        in_use.extend(deck.table.rows.iter().map(|row| &*row.cells[at].text));
    }
    for card in cards.members() {
        if !keys.contains(&*card.key)
            && let Some(Ok(file)) = card.value.get(Part::Art.name()).map(Json::string)
            && !file.is_empty()
            && !in_use.contains(file)
            && project.find(file, &[]).is_ok()
        {
            let note = Problem::note(
                Kind::UnknownCard,
                messages::picture_lost_its_card(file, &card.key),
            )
            .hint(messages::give_the_picture_again())
            .at(deck.table.place.clone());
            problems.push(note);
        }
    }
}

fn add_column(deck: &mut Deck, part: Part, header: &str) -> usize {
    let table = &mut deck.table;
    let is_taken = table
        .columns
        .iter()
        .any(|column| column.key == key_of(header));
    let header = if is_taken {
        format!("{header} file")
    } else {
        header.to_owned()
    };
    table.columns.push(Column {
        key: key_of(&header),
        label: header.clone(),
        header,
        part,
        translates: None,
        place: table.place.clone(),
    });
    for row in &mut table.rows {
        row.cells.push(Cell {
            detail: None,
            text: "".into(),
            nested: None,
            spot: Spot::Whole,
        });
    }
    table.columns.len() - 1
}
