//! Makes the lines of the lists, with their designs, into decks of cards.

mod card;
mod collection;

use std::collections::HashMap;

use overhand_game::deck::Deck;
use overhand_game::frames::Packs;
use overhand_game::model::{Card, Listing, Recipe};
use overhand_json::Json;
use overhand_magic::decklist::Section;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::settings::{Mention, Settings};
use overhand_project::{Project, Request, names};
use overhand_sheet::{Row, Table};
use rayon::prelude::*;
use serde_json::{Value, json};

pub use card::{CardContext, card_of};

use crate::designs::Designs;
use crate::line::Line;
use crate::piles::{PileId, Piles, deck_id};
use crate::{Result, messages};
use collection::Collection;

/// The collections that the cards belong to, by id.
type Collections = HashMap<String, Collection>;

/// Makes the decks of one edition.
pub(crate) struct DeckMaker<'a> {
    project: &'a Project,
    request: &'a Request,
    settings: &'a Settings,
    packs: &'a Packs,
    designs: &'a Designs<'a>,
    /// The style and the frame that the command line asks for.
    forced: Json,
}

impl<'a> DeckMaker<'a> {
    /// Fails if the request names a frame pack that is not installed.
    pub fn new(
        project: &'a Project,
        request: &'a Request,
        settings: &'a Settings,
        packs: &'a Packs,
        designs: &'a Designs<'a>,
    ) -> Result<Self> {
        let look = request.proxies.look();
        if let Some(id) = look["frame"]["pack"].as_str() {
            check_pack_exists(id, packs)?;
        }
        let style = option_as_json(&look, "style", "--style")?;
        let frame = option_as_json(&look, "frame", "--frames")?;
        Ok(Self {
            project,
            request,
            settings,
            packs,
            designs,
            forced: style.overlaid(&frame),
        })
    }

    /// Makes a deck of each pile. A card that cannot be made is reported and left out.
    pub fn decks(
        &self,
        lines: &[Line],
        piles: Piles,
        problems: &mut Vec<Problem>,
    ) -> Vec<(Deck, Vec<Card>)> {
        let collections = self.collections(lines, problems);
        let mut decks = Vec::new();
        for (pile_id, pile) in piles {
            let results: Vec<Result<Card>> = pile
                .par_iter()
                .enumerate()
                .map(|(row, line)| self.card(row, line, &collections))
                .collect();
            let mut cards = Vec::new();
            for (line, result) in pile.iter().zip(results) {
                match result {
                    Ok(card) => cards.push(card),
                    Err(mut problem) => {
                        problem.card = Some(line.id.clone());
                        problems.push(problem.or_at(&line.place));
                    }
                }
            }
            decks.push((self.deck(pile_id, &pile), cards));
        }
        decks
    }

    fn collections(&self, lines: &[Line], problems: &mut Vec<Problem>) -> Collections {
        let mut collections = Collections::new();
        for line in lines {
            // An error in naming the collection is reported when the line's card is made.
            if let Ok(Some(id)) = self.collection_id(line)
                && let Some(design) = line.design
            {
                collections
                    .entry(id.text)
                    .or_insert_with_key(|id| Collection::read(self.project, id, problems))
                    .add_member(design);
            }
        }
        collections
    }

    /// The collection that a line's design names, or else the command line, or else its deck. An empty id means none.
    fn collection_id(&self, line: &Line) -> Result<Option<Mention>> {
        let of_design = match self.designs.of(line) {
            Some(entry) => Mention::under(&entry.design.json, "collection")?,
            None => None,
        };
        let of_request = self.request.proxies.collection.clone().map(|text| Mention {
            text,
            place: Place::file("--collection"),
        });
        let of_deck = Mention::under(&self.settings.decks[line.deck].json, "collection")?;
        match of_design.or(of_request).or(of_deck) {
            Some(id) if !id.text.is_empty() => Ok(Some(id)),
            _ => Ok(None),
        }
    }

    fn deck(&self, pile_id: PileId, pile: &[Line]) -> Deck {
        let settings = self.settings.decks[pile_id.deck].clone();
        let id = deck_id(&settings, pile_id.section);
        let name = match &settings.name {
            Some(name) if pile_id.section == Section::Main => name.clone(),
            _ => names::title(&id),
        };
        let rows = pile
            .iter()
            .map(|line| Row {
                cells: Vec::new(),
                copies: line.copies,
            })
            .collect();
        let table = Table::new(Place::file(pile[0].place.file.clone()), Vec::new(), rows);
        Deck::of_decklist(id, name, settings, table)
    }

    fn card(&self, row: usize, line: &Line, collections: &Collections) -> Result<Card> {
        let context = CardContext {
            project: self.project,
            packs: self.packs,
            deck: &self.settings.decks[line.deck].json,
            forced: Some(&self.forced),
            row,
            id: &line.id,
        };
        let listing = self.listing(line);
        let Some(design) = line.design else {
            return Ok(card::card_of_query(&line.query, &listing, context));
        };

        let entry = &self.designs.all[design];
        let mut recipe = Recipe {
            design: entry.design.clone(),
            file: entry.file.clone(),
            collection: None,
            numbering: (1, 1),
            listing,
        };
        let mut lost_collection = None;
        if let Some(id) = self.collection_id(line)? {
            let collection = &collections[&id.text];
            recipe.collection = collection.json.clone()?;
            recipe.numbering = (collection.number_of(design), collection.member_count());
            if recipe.collection.is_none() {
                lost_collection = Some(id);
            }
        }
        let mut card = card_of(recipe, context)?;
        if let Some(id) = lost_collection {
            card.warnings.push(collection::lost_warning(id));
        }
        Ok(card)
    }

    fn listing(&self, line: &Line) -> Listing {
        let mut lines = Vec::new();
        if !line.is_added_token {
            lines.push(line.place.clone());
            lines.extend(line.repeats.iter().cloned());
        }
        Listing {
            key: line.key.clone(),
            deck: deck_id(&self.settings.decks[line.deck], line.section),
            copies: line.copies,
            language: line.language,
            place: line.place.clone(),
            lines,
        }
    }
}

fn check_pack_exists(id: &str, packs: &Packs) -> Result<()> {
    if packs.all.iter().any(|pack| pack.id == id) {
        return Ok(());
    }
    Err(Problem::error(Kind::BadValue, messages::no_frame_pack(id))
        .hint(messages::install_frames_first())
        .suggest(id, packs.all.iter().map(|pack| &*pack.id))
        .at(Place::file("--frames")))
}

/// One key of the look, as JSON whose place is the command line's `option`, so that a problem with it names that.
fn option_as_json(look: &Value, key: &str, option: &str) -> Result<Json> {
    let text = json!({ key: look[key] }).to_string();
    overhand_json::parse(option, text.as_bytes())
}
