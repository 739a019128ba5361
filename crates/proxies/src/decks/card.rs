//! Makes one card of a deck of proxies.

use overhand_game::frames::Packs;
use overhand_game::model::{Card, Listing, Proxied, Recipe};
use overhand_json::Json;
use overhand_magic::pack::USUAL;
use overhand_magic::{Context, Look, Proxy, Query, Side};
use overhand_problem::{Kind, Problem};
use overhand_project::{Project, names};
use overhand_template::Datum;

use crate::{Result, messages, originals};

/// What a proxy is made with, besides its recipe.
#[derive(Clone, Copy)]
pub struct CardContext<'a> {
    /// The game's files, which hold Scryfall's pictures.
    pub project: &'a Project,
    /// The frame packs that are installed.
    pub packs: &'a Packs,
    /// The settings of the card's deck.
    pub deck: &'a Json,
    /// The style and the frame that the command line asks for.
    pub forced: Option<&'a Json>,
    /// The card's position in its deck.
    pub row: usize,
    /// The card's id.
    pub id: &'a str,
}

/// Makes a proxy from its recipe.
pub fn card_of(recipe: Recipe, context: CardContext<'_>) -> Result<Card> {
    let design_context = Context {
        language: recipe.listing.language,
        collection: recipe.collection.as_ref(),
        deck: Some(context.deck),
        forced: context.forced,
        numbering: recipe.numbering,
        packs: &context.packs.all,
        image: &|card, face, kind| originals::image(context.project, card, face, kind),
    };
    let proxy = Proxy::new(&recipe.design, &design_context)?;

    let mut sides = proxy.sides.into_iter();
    let Some(front) = sides.next() else {
        return Err(Problem::error(Kind::BadValue, messages::card_has_no_face()));
    };
    let mut card = card_of_side(front, &recipe.listing, context);
    card.warnings = proxy.warnings;
    if let Some(proxied) = &mut card.proxy {
        proxied.second = sides
            .next()
            .map(|side| card_of_side(side, &recipe.listing, context));
        proxied.meld_top = proxy.meld_top;
        proxied.recipe = Some(recipe);
    }
    Ok(card)
}

/// A card with only what its line says, for a list that is read without looking its cards up.
pub(super) fn card_of_query(query: &Query, listing: &Listing, context: CardContext<'_>) -> Card {
    let fields = [
        ("name", Datum::from(query.name.as_str())),
        ("set", Datum::from(query.set.as_str())),
        ("number", Datum::from(query.number.as_str())),
    ];
    let side = Side {
        look: Look::Frame {
            pack: USUAL.to_owned(),
            layout: "normal",
            styles: Default::default(),
        },
        fields: fields.into_iter().collect(),
    };
    card_of_side(side, listing, context)
}

fn card_of_side(side: Side, listing: &Listing, context: CardContext<'_>) -> Card {
    let lowercase = |key| side.fields.get(key).map_or("", Datum::text).to_lowercase();
    let mut fields = vec![("id", Datum::from(context.id))];
    for (key, datum) in side.fields.iter() {
        fields.push((key, datum.clone()));
    }
    Card {
        row: context.row,
        id: context.id.to_owned(),
        stem: names::file_stem(context.id),
        copies: listing.copies,
        place: listing.place.clone(),
        kind: lowercase("type"),
        subkind: lowercase("subtype"),
        fields: fields.into_iter().collect(),
        warnings: Vec::new(),
        proxy: Some(Box::new(Proxied {
            look: side.look,
            language: listing.language,
            second: None,
            meld_top: None,
            recipe: None,
        })),
    }
}
