//! Proxies, decklists and frame packs, as the page is told of them.

use overhand_game::loaded::Loaded;
use overhand_game::model::Card;
use overhand_magic::decklist::{COMMANDER, Entry, Section};
use overhand_magic::pack::LAYOUTS;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::names;
use overhand_proxies::{self as proxies, deck_id};
use serde_json::{Map, Value};

use crate::protocol::{
    DeckSource, DeckView, ListEntry, ListLine, PackView, PieceKind, ProblemView, ProxyView,
};

/// What the page knows of a proxy, or none for a card that is not one.
pub(crate) fn proxy_view(card: &Card) -> Option<ProxyView> {
    let proxy = card.proxy.as_ref()?;
    let recipe = card.recipe()?;
    let data = &recipe.design.data;
    let mut design = Map::new();
    for member in recipe.design.json.members() {
        if &*member.key != "data" {
            design.insert(member.key.to_string(), member.value.to_value());
        }
    }
    let costed_faces = data.costed_faces();
    let costs: Vec<&str> = costed_faces.iter().map(|face| &*face.mana_cost).collect();
    Some(ProxyView {
        file: recipe.file.clone()?,
        design: Value::Object(design),
        original_name: data.name.clone(),
        face_names: data
            .with_meld()
            .flat_map(|card| &card.faces)
            .map(|face| face.name.clone())
            .collect(),
        oracle_id: data.oracle_id.clone(),
        set: data.set.clone(),
        number: data.collector_number.clone(),
        mana_cost: costs.join(" // "),
        mana_value: data.mana_value(),
        colors: data.colors(),
        language: proxy.language.to_owned(),
        is_two_sided: proxy.second.is_some(),
    })
}

/// Gives each deck of a decklist its lines. A section that has no known card yet is added as a deck without cards.
pub(crate) fn add_lines(loaded: &Loaded, decks: &mut Vec<DeckView>) {
    for settings in &loaded.game.settings.decks {
        let Some(file) = &settings.decklist else {
            continue;
        };
        let entries = proxies::in_game(&loaded.project, file).unwrap_or_default();
        let line_ids = proxies::line_ids(&entries);
        for section in [Section::Main, Section::Side, Section::Tokens] {
            let id = deck_id(settings, section);
            let mut lines = Vec::new();
            for (index, entry) in entries.iter().enumerate() {
                if entry.section == section {
                    lines.push(list_line(loaded, &id, entry, index, &line_ids[index]));
                }
            }
            if let Some(deck) = decks.iter_mut().find(|deck| deck.id == id) {
                deck.lines = lines;
            } else if !lines.is_empty() || section == Section::Main {
                decks.push(DeckView {
                    kind: PieceKind("card"),
                    has_header: false,
                    name: names::title(&id),
                    id,
                    index: settings.index,
                    source: DeckSource::Decklist,
                    file: file.text.clone(),
                    worksheet: None,
                    table: None,
                    columns: Vec::new(),
                    cards: Vec::new(),
                    lines,
                });
            }
        }
    }
}

fn list_line(loaded: &Loaded, deck: &str, entry: &Entry, index: usize, id: &str) -> ListLine {
    let card = card_asked_for_at(loaded, deck, &entry.place);
    let problem = match card {
        Some(_) => None,
        None => why_no_card_at(loaded, &entry.place),
    };
    let section = if entry.is_commander {
        COMMANDER
    } else {
        entry.section.name()
    };
    ListLine {
        id: id.to_owned(),
        line: index as u32,
        entry: ListEntry {
            copies: entry.copies,
            name: entry.query.name.clone(),
            set: entry.query.set.clone(),
            number: entry.query.number.clone(),
            section: section.to_owned(),
        },
        card,
        problem: problem.map(ProblemView::from),
    }
}

/// The key of the card of a deck that a line of its list asks for.
fn card_asked_for_at(loaded: &Loaded, deck: &str, line: &Place) -> Option<String> {
    for (pile, keys) in loaded.game.piles.iter().zip(&loaded.keys) {
        if pile.deck.id != deck {
            continue;
        }
        for (card, key) in pile.cards.iter().zip(keys) {
            if let Some(recipe) = card.recipe()
                && recipe.is_asked_for_at(line)
            {
                return Some(key.clone());
            }
        }
    }
    None
}

/// The problem at a line of a list, or else the reason why cards could not be fetched at all.
fn why_no_card_at<'a>(loaded: &'a Loaded, line: &Place) -> Option<&'a Problem> {
    let is_of_fetching = |problem: &&Problem| problem.kind == Kind::CannotFetch;
    let is_of_line = |problem: &&Problem| {
        problem.place.as_ref() == Some(line) && (problem.is_error() || is_of_fetching(problem))
    };
    let of_line = loaded.problems.iter().find(is_of_line);
    of_line.or_else(|| loaded.problems.iter().find(is_of_fetching))
}

/// The game's frame packs. Of two that have the same id, the first is the one in use.
pub(crate) fn pack_views(loaded: &Loaded) -> Vec<PackView> {
    let catalog = &loaded.game.catalog;
    let mut views: Vec<PackView> = Vec::new();
    for pack in &loaded.game.assets.packs.all {
        if views.iter().any(|view| view.id == pack.id) {
            continue;
        }
        let has_layout = |layout: &String| catalog.frame(&pack.id, layout, &[]).is_some();
        let (layouts, lacking) = LAYOUTS.split(' ').map(str::to_owned).partition(has_layout);
        views.push(PackView {
            id: pack.id.clone(),
            name: pack.name.clone(),
            is_own: catalog
                .all()
                .any(|entry| entry.pack.as_ref() == Some(&pack.id) && entry.file.is_some()),
            styles: pack.styles.iter().map(|(style, _)| style.clone()).collect(),
            variants: pack.variants.clone(),
            layouts,
            lacking,
        });
    }
    views
}
