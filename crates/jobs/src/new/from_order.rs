//! Makes an order of MPC Autofill's into what a game has: a folder of finished pictures, and a decklist.

use overhand_magic::decklist::bare_list;
use overhand_project::files::{LARGEST_FILE, NewFiles};
use overhand_project::names::{self, Unique};
use overhand_project::{Project, SortedOrder};
use serde_json::Value;

use crate::Result;

const FOLDER: &str = "pictures";
const DECKLIST: &str = "order.csv";

/// Adds the order's pictures and the list of its other cards, and gives their decks' entries for `game.json`.
pub(super) fn add_decks(
    project: &Project,
    order: &SortedOrder,
    files: &mut NewFiles,
) -> Result<Vec<Value>> {
    let mut copy = |path: &str, stem: &str| -> Result<String> {
        let (_, extension) = path.rsplit_once('.').unwrap_or_default();
        let file = format!("{FOLDER}/{stem}.{extension}");
        files.push((file.clone(), project.read(path, LARGEST_FILE)?));
        Ok(file)
    };
    let mut stems = Unique::default();
    for card in &order.pictured {
        let stem = stems.take(&names::file_stem(&names::slug(&card.name)));
        copy(&card.front, &format!("{stem} x{}", card.copies))?;
        if let Some(back) = &card.own_back {
            copy(back, &format!("{stem}.back"))?;
        }
    }
    let mut usual_back = None;
    if let Some(back) = &order.usual_back {
        usual_back = Some(copy(back, "back")?);
    }
    if !order.by_name.is_empty() {
        files.push((DECKLIST.to_owned(), bare_list(&order.by_name).into_bytes()));
    }
    Ok(order.decks(FOLDER, DECKLIST, usual_back.as_deref()))
}
