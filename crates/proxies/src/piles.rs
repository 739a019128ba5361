//! Sorts the lines of the lists into their decks, and makes one card of the lines that ask for the same.

use std::collections::{BTreeMap, HashMap};

use overhand_magic::decklist::Section;
use overhand_project::names;

use super::Line;
use super::designs::Designs;

/// The cards of each section of each list. A card is the first of its lines, with the copies of them all.
pub(super) type Piles = BTreeMap<(usize, Section), Vec<Line>>;

/// Also gives each card its id.
pub(super) fn gather(lines: &[Line], designs: &Designs<'_>) -> Piles {
    let mut piles = Piles::new();
    let mut positions = HashMap::new();
    for (index, line) in lines.iter().enumerate() {
        let pile = piles.entry((line.deck, line.section)).or_default();
        let card = line.design.ok_or_else(|| line.query.key());
        let at = *positions
            .entry((line.deck, line.section, card, line.language))
            .or_insert(pile.len());
        if at < pile.len() {
            pile[at].copies += line.copies;
            pile[at].repeats.push(line.place.clone());
        } else {
            pile.push(line.clone());
        }
        pile[at].sources.push(index);
    }
    for pile in piles.values_mut() {
        give_ids(pile, designs);
    }
    piles
}

/// A card that is there in several languages has each in its id.
fn give_ids(pile: &mut [Line], designs: &Designs<'_>) {
    let mut counts = HashMap::<usize, usize>::new();
    for design in pile.iter().filter_map(|card| card.design) {
        *counts.entry(design).or_default() += 1;
    }
    let mut ids = names::Unique::default();
    for card in pile {
        let id = match card.design {
            Some(at) if counts[&at] > 1 && card.language != "en" => {
                format!("{}-{}", designs.all[at].id, card.language)
            }
            Some(at) => designs.all[at].id.clone(),
            None => names::slug(&card.query.name),
        };
        card.id = ids.take(&id);
    }
}
