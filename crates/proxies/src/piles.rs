//! Sorts the lines of the lists into their decks, and makes one card of the lines that ask for the same.

use std::collections::{BTreeMap, HashMap};

use overhand_magic::decklist::Section;
use overhand_project::names;
use overhand_project::settings::DeckSettings;

use crate::designs::Designs;
use crate::line::Line;

/// The cards of each section of each list. A card is the first of its lines, with the copies of them all.
pub(crate) type Piles = BTreeMap<PileId, Vec<Line>>;

/// One section of one list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PileId {
    /// The deck's position in the settings.
    pub deck: usize,
    pub section: Section,
}

/// Lines that agree in all of this are one card.
#[derive(PartialEq, Eq, Hash)]
struct CardIdentity {
    pile: PileId,
    card: WhichCard,
    language: &'static str,
}

#[derive(PartialEq, Eq, Hash)]
enum WhichCard {
    /// The position of the line's design.
    Design(usize),
    /// The key of the query of a line that was not looked up.
    Query(String),
}

/// The id of the deck that holds one section of a list.
pub fn deck_id(settings: &DeckSettings, section: Section) -> String {
    match settings.id.as_deref() {
        None | Some("main") => section.name().to_owned(),
        Some(id) if section == Section::Main => id.to_owned(),
        Some(id) => format!("{id}-{}", section.name()),
    }
}

/// Merges the lines into cards, and gives each card its id.
pub(crate) fn gather(lines: &[Line], designs: &Designs<'_>) -> Piles {
    let mut piles = Piles::new();
    let mut positions = HashMap::new();
    for (index, line) in lines.iter().enumerate() {
        let pile_id = PileId {
            deck: line.deck,
            section: line.section,
        };
        let identity = CardIdentity {
            pile: pile_id,
            card: match line.design {
                Some(design) => WhichCard::Design(design),
                None => WhichCard::Query(line.query.key()),
            },
            language: line.language,
        };
        let pile = piles.entry(pile_id).or_default();
        let position = *positions.entry(identity).or_insert(pile.len());
        if let Some(card) = pile.get_mut(position) {
            card.copies += line.copies;
            card.repeats.push(line.place.clone());
        } else {
            pile.push(line.clone());
        }
        pile[position].sources.push(index);
    }
    for pile in piles.values_mut() {
        give_ids(pile, designs);
    }
    piles
}

/// A card takes its design's id. If the pile has it in several languages, all but English add theirs to the id.
fn give_ids(pile: &mut [Line], designs: &Designs<'_>) {
    let mut counts = HashMap::<usize, usize>::new();
    for design in pile.iter().filter_map(|card| card.design) {
        *counts.entry(design).or_default() += 1;
    }
    let mut ids = names::Unique::default();
    for card in pile {
        let id = match card.design {
            Some(design) if counts[&design] > 1 && card.language != "en" => {
                format!("{}-{}", designs.all[design].id, card.language)
            }
            Some(design) => designs.all[design].id.clone(),
            None => names::slug(&card.query.name),
        };
        card.id = ids.take(&id);
    }
}
