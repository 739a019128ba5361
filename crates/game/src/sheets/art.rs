//! Art and framing that were set in the studio on the cards of a sheet that it cannot write to.

use overhand_json::Json;
use overhand_problem::Spot;
use overhand_project::Project;
use overhand_project::format::check_format;
use overhand_sheet::{Cell, Column, Part, key_of};

use crate::Result;
use crate::deck::Deck;

/// `{ "format": 1, "decks": { DECK: { CARD: { "art": …, "focus": …, "zoom": … } } } }`, by the lasting keys of
/// the deck and the row.
pub const FILE: &str = "state/art.json";
/// With the header of the column that each gets where there is none.
pub const COLUMNS: [(Part, &str); 3] = [
    (Part::Art, "Art"),
    (Part::Focus, "Art focus"),
    (Part::Zoom, "Art zoom"),
];

pub(super) fn lay_over(project: &Project, decks: &mut [Deck]) -> Result<()> {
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
    for deck in decks {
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
    Ok(())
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
    table.rows.iter_mut().for_each(|row| {
        row.cells.push(Cell {
            text: "".into(),
            nested: None,
            spot: Spot::Whole,
        })
    });
    table.columns.len() - 1
}
