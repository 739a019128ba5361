//! Makes the lines of a list, with their designs, into decks of cards.

use serde_json::json;
use std::collections::HashMap;

use overhand_game::deck::Deck;
use overhand_game::frames::Packs;
use overhand_game::model::{Card, Listing, Proxied, Recipe};
use overhand_json::Json;
use overhand_magic::decklist::Section;
use overhand_magic::pack::USUAL;
use overhand_magic::{COLLECTION, Context, Look, Proxy, Side};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{LARGEST_JSON, shown};
use overhand_project::format::check_format;
use overhand_project::settings::{DeckSettings, Mention, Settings};
use overhand_project::{Project, Request, names};
use overhand_sheet::{Row, Table};
use overhand_store as store;
use overhand_template::Datum;
use overhand_template::language::{Type, unknown_keys};
use rayon::prelude::*;

use super::Line;
use super::designs::{Designs, Kept};
use super::originals::Originals;
use super::piles::Piles;
use crate::{Result, messages};

/// Makes a proxy from its recipe. `like` gives the card its id and row.
pub fn card_of(
    recipe: Recipe,
    project: &Project,
    packs: &Packs,
    around: [Option<&Json>; 2],
    like: (usize, &str),
) -> Result<Card> {
    let (originals, [deck, forced]) = (Originals::at_hand_in(project), around);
    let context = Context {
        language: recipe.listing.language,
        collection: recipe.collection.as_ref(),
        deck,
        forced,
        numbering: recipe.numbering,
        packs: &packs.all,
        image: &|card, face, kind| originals.image(card, face, kind),
    };
    let Proxy {
        sides,
        meld_top,
        warnings,
    } = Proxy::new(&recipe.design, &context)?;
    let mut sides = sides
        .into_iter()
        .map(|side| card(like.0, like.1, &recipe.listing, side));
    let (front, second) = (sides.next(), sides.next());
    let mut front =
        front.ok_or_else(|| Problem::error(Kind::BadValue, messages::card_has_no_face()))?;
    if let Some(proxy) = &mut front.proxy {
        (proxy.second, proxy.meld_top, proxy.recipe) = (second, meld_top, Some(recipe));
    }
    Ok(Card { warnings, ..front })
}

fn listing_of(line: &Line, settings: &Settings) -> Listing {
    let mut lines = Vec::new();
    if !line.is_made {
        lines.push(line.place.clone());
        lines.extend(line.repeats.iter().cloned());
    }
    Listing {
        key: line.key.clone(),
        deck: deck_id(&settings.decks[line.deck], line.section),
        copies: line.copies,
        language: line.language,
        place: line.place.clone(),
        lines,
    }
}

/// The id of the deck that holds one section of a list.
pub fn deck_id(settings: &DeckSettings, section: Section) -> String {
    match settings.id.as_deref().filter(|id| *id != "main") {
        Some(id) if section == Section::Main => id.to_owned(),
        Some(id) => format!("{id}-{}", section.name()),
        None => section.name().to_owned(),
    }
}

pub(super) struct Maker<'a> {
    project: &'a Project,
    request: &'a Request,
    settings: &'a Settings,
    packs: &'a Packs,
    designs: &'a Designs<'a>,
    forced: Json,
}

/// A collection, and its designs in the order of the lists.
struct Collection {
    /// None if it is lost.
    json: Option<Result<Json>>,
    members: Vec<usize>,
}

impl<'a> Maker<'a> {
    pub fn new(
        project: &'a Project,
        request: &'a Request,
        settings: &'a Settings,
        packs: &'a Packs,
        designs: &'a Designs<'a>,
    ) -> Result<Self> {
        let look = request.proxies.look();
        if let Some(id) = look["frame"]["pack"]
            .as_str()
            .filter(|id| packs.all.iter().all(|pack| pack.id != *id))
        {
            let problem = Problem::error(Kind::BadValue, messages::no_frame_pack(id));
            let problem = problem
                .hint(messages::install_frames_first())
                .at(Place::file("--frames"));
            return Err(problem.suggest(id, packs.all.iter().map(|pack| &*pack.id)));
        }
        let option = |key: &str, name: &str| {
            overhand_json::parse(name, json!({ key: look[key] }).to_string().as_bytes())
        };
        let forced = option("style", "--style")?.overlaid(&option("frame", "--frames")?);
        Ok(Self {
            project,
            request,
            settings,
            packs,
            designs,
            forced,
        })
    }

    fn collection_of(&self, line: &Line) -> Result<Option<Mention>> {
        let own = self
            .designs
            .of(line)
            .map(|kept| Mention::under(&kept.design.json, "collection"))
            .transpose()?
            .flatten();
        let asked = self.request.proxies.collection.clone().map(|text| Mention {
            text,
            place: Place::file("--collection"),
        });
        let usual = Mention::under(&self.settings.decks[line.deck].json, "collection")?;
        Ok(own.or(asked).or(usual).filter(|id| !id.text.is_empty()))
    }

    /// The game's own; a bare decklist also has those of the user's library.
    fn read_collection(&self, id: &str, warnings: &mut Vec<Problem>) -> Option<Result<Json>> {
        let file = format!("collections/{id}.json");
        let shared = store::library().join(&file);
        let json = match self.project.find(&file, &[]) {
            Ok(_) => self.project.json(&file),
            Err(_) if self.project.bare_file.is_some() && store::exists(&shared) => {
                store::read(&shared, &file, LARGEST_JSON)
                    .and_then(|bytes| overhand_json::parse(&shown(&shared), &bytes))
            }
            Err(_) => return None,
        };
        warnings.extend(
            json.iter()
                .flat_map(|json| unknown_keys(json, Type::Object(COLLECTION))),
        );
        Some(json.and_then(|json| check_format(&json).map(|()| json)))
    }

    pub fn decks(
        &self,
        lines: &[Line],
        piles: Piles,
        problems: &mut Vec<Problem>,
    ) -> Vec<(Deck, Vec<Card>)> {
        let mut collections = HashMap::<String, Collection>::new();
        for line in lines {
            if let (Ok(Some(Mention { text: id, .. })), Some(design)) =
                (self.collection_of(line), line.design)
            {
                let new = || Collection {
                    json: self.read_collection(&id, problems),
                    members: Vec::new(),
                };
                let members = &mut collections.entry(id.clone()).or_insert_with(new).members;
                members.extend((!members.contains(&design)).then_some(design));
            }
        }
        let each = piles.into_iter().map(|((deck, section), lines)| {
            let made = lines.par_iter().enumerate().map(|(row, line)| {
                let id = &line.id;
                let made = self
                    .designs
                    .of(line)
                    .map(|kept| self.proxy(line, kept, &collections, (row, id)));
                made.unwrap_or_else(|| {
                    Ok(card(
                        row,
                        id,
                        &listing_of(line, self.settings),
                        name_alone(line),
                    ))
                })
                .map_err(|mut problem| {
                    problem.card = Some(id.clone());
                    problem.or_at(&line.place)
                })
            });
            let made = made.collect::<Vec<Result<Card>>>().into_iter();
            let cards = made.filter_map(|card| card.map_err(|problem| problems.push(problem)).ok());
            (self.deck(deck, section, &lines), cards.collect())
        });
        each.collect()
    }

    fn deck(&self, index: usize, section: Section, lines: &[Line]) -> Deck {
        let settings = self.settings.decks[index].clone();
        let id = deck_id(&settings, section);
        let name = settings
            .name
            .clone()
            .filter(|_| section == Section::Main)
            .unwrap_or_else(|| names::title(&id));
        let rows = lines
            .iter()
            .map(|line| Row {
                cells: Vec::new(),
                copies: line.copies,
            })
            .collect();
        let table = Table::new(Place::file(lines[0].place.file.clone()), Vec::new(), rows);
        Deck::of_decklist(id, name, settings, table)
    }

    fn proxy(
        &self,
        line: &Line,
        kept: &Kept,
        collections: &HashMap<String, Collection>,
        like: (usize, &str),
    ) -> Result<Card> {
        let named = self.collection_of(line)?;
        let collection = named.as_ref().map(|id| &collections[&id.text]);
        let members = collection.map_or(&[][..], |collection| &collection.members);
        let recipe = Recipe {
            design: kept.design.clone(),
            file: kept.file.clone(),
            collection: collection
                .and_then(|collection| collection.json.clone())
                .transpose()?,
            numbering: (
                members
                    .iter()
                    .position(|at| Some(*at) == line.design)
                    .unwrap_or(0)
                    + 1,
                members.len().max(1),
            ),
            listing: listing_of(line, self.settings),
        };
        let lost = named
            .filter(|_| recipe.collection.is_none())
            .map(|Mention { text, place }| {
                let problem =
                    Problem::warning(Kind::CollectionLost, messages::collection_lost(&text));
                problem.hint(messages::restore_collection(&text)).at(place)
            });
        let around = [
            Some(&self.settings.decks[line.deck].json),
            Some(&self.forced),
        ];
        let mut card = card_of(recipe, self.project, self.packs, around, like)?;
        card.warnings.extend(lost);
        Ok(card)
    }
}

/// For a list that is read without looking its cards up.
fn name_alone(line: &Line) -> Side {
    let query = &line.query;
    let fields = [
        ("name", &query.name),
        ("set", &query.set),
        ("number", &query.number),
    ];
    let look = Look::Frame {
        pack: USUAL.to_owned(),
        layout: "normal",
        styles: Default::default(),
    };
    Side {
        look,
        fields: fields
            .into_iter()
            .map(|(key, text)| (key, Datum::from(&**text)))
            .collect(),
    }
}

fn card(row: usize, id: &str, line: &Listing, Side { look, fields }: Side) -> Card {
    let lower = |key| fields.get(key).map_or("", Datum::text).to_lowercase();
    let proxy = Proxied {
        look,
        language: line.language,
        second: None,
        meld_top: None,
        recipe: None,
    };
    Card {
        row,
        id: id.to_owned(),
        stem: names::file_stem(id),
        copies: line.copies,
        place: line.place.clone(),
        kind: lower("type"),
        subkind: lower("subtype"),
        fields: [("id", id.into())]
            .into_iter()
            .chain(fields.iter().map(|(key, datum)| (key, datum.clone())))
            .collect(),
        warnings: Vec::new(),
        proxy: Some(Box::new(proxy)),
    }
}
