//! `export pack`: a game in one file, for a table elsewhere. It holds what the cards and scripts use, and nothing else.

mod cards;
mod files;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use overhand_game::edition::{Game, Pile};
use overhand_game::faces::{Drafter, GroupSizes, WithBack};
use overhand_game::model::Card;
use overhand_json::{Json, Value};
use overhand_magic::decklist::{Section, bare_list};
use overhand_problem::{Kind, Problem};
use overhand_project::files::shown;
use overhand_project::game_pack::{EXTENSION, zipped};
use overhand_project::usage::Usage;
use overhand_project::{Project, Request, names};
use overhand_proxies as proxies;
use overhand_store as store;
use rayon::prelude::*;

use crate::output::Output;
use crate::{NewOptions, Report, Result, each_edition};

use cards::Gathered;

/// Where a pack has the pictures that were links, or lay outside the game's folder.
const EMBEDDED: &str = "packed/pictures/";

/// What the game's editions have been seen to use.
struct Contents {
    name: String,
    /// `game.json`, with no variant laid over it.
    settings: Json,
    variants: BTreeMap<Option<String>, Gathered>,
    /// The files of the sheets, which stay out.
    sheets: BTreeSet<PathBuf>,
    /// The templates, designs, collections and HUD pictures that are in use.
    files: BTreeSet<String>,
    /// The text that stands in the pack for each of these files.
    rewritten: BTreeMap<String, String>,
    /// The Magic cards that any decklist has.
    listed_cards: BTreeSet<String>,
}

pub(super) fn export(
    project: &Project,
    request: &Request,
    chosen_name: Option<String>,
    output: &Output,
    report: &mut Report,
) -> Result<()> {
    if request.leaves_cards_out() || request.template.is_some() {
        let problem = Problem::error(
            Kind::Usage,
            "a game pack holds the whole game, as its files have it",
        );
        return Err(problem.hint("give these options to `overhand table` instead"));
    }
    let packed = if project.is_decklist {
        pack_decklist(project, request, report)?
    } else {
        pack(project, request, report)?
    };
    let Some(Packed { file, bytes }) = packed else {
        return Ok(());
    };
    let file = chosen_name.unwrap_or(file);
    output.write(&file, &bytes)?;
    report.outputs.push(shown(&output.path(&file)));
    Ok(())
}

/// A pack that is ready to be written.
struct Packed {
    /// The name of its file.
    file: String,
    bytes: Vec<u8>,
}

/// A bare decklist has its cards and their art only in the cache, so it is made into a game first.
fn pack_decklist(
    project: &Project,
    request: &Request,
    report: &mut Report,
) -> Result<Option<Packed>> {
    let scratch =
        store::user_cache()
            .join("packing")
            .join(format!("{}-{}", project.key, std::process::id()));
    let folder = scratch.join(names::file_stem(&names::slug(&project.default_name())));
    let options = NewOptions {
        from: Some(
            project
                .folder
                .root()
                .join(project.bare_file.as_deref().unwrap_or_default()),
        ),
        is_decklist: Some(true),
        language: request.language.clone(),
        proxies: request.proxies.clone(),
        ..NewOptions::default()
    };
    report.problems.extend(
        crate::new(&folder, &options)
            .problems
            .into_iter()
            .filter(Problem::is_error),
    );
    let mut packed = Ok(None);
    if !report.has_errors() {
        let request = Request::new(&folder);
        packed = Project::open(&request).and_then(|project| pack(&project, &request, report));
    }
    store::remove_folder(&scratch);
    packed
}

/// None if the game has errors, which are in the report.
fn pack(project: &Project, request: &Request, report: &mut Report) -> Result<Option<Packed>> {
    // Drawing every edition finds everything that the cards use.
    let usage = Arc::new(Usage::default());
    let everything = Request {
        all: true,
        language: None,
        variant: None,
        is_for_play: true,
        usage: Some(usage.clone()),
        ..request.clone()
    };
    let mut contents: Option<Contents> = None;
    each_edition(project, &everything, report, |game, report| {
        let is_first = contents.is_none();
        let contents = contents.get_or_insert_with(|| Contents::new(project, game, report));
        contents.add(game, is_first, report);
        contents.add_lists(project, game)
    });
    let Some(contents) = contents.filter(|_| !report.has_errors()) else {
        return Ok(None);
    };
    let file = format!(
        "{}.{EXTENSION}",
        names::file_stem(&names::slug(&contents.name))
    );
    let bytes = zipped(
        &file,
        &files::all(project, &contents, &usage, &mut report.problems)?,
    )?;
    Ok(Some(Packed { file, bytes }))
}

/// Every text and every key in a JSON value.
fn words_in<'a>(json: &'a Json, words: &mut BTreeSet<&'a str>) {
    match &json.value {
        Value::String(text) => _ = words.insert(text),
        Value::Array(items) => items.iter().for_each(|item| words_in(item, words)),
        _ => {}
    }
    for member in json.members() {
        words.insert(&member.key);
        words_in(&member.value, words);
    }
}

impl Contents {
    fn new(project: &Project, game: &Game, report: &mut Report) -> Self {
        let checked = overhand_kit::check(project, game);
        report.problems.extend(checked.problems);
        Self {
            name: game.settings.name.clone(),
            settings: game.settings.base.clone(),
            variants: BTreeMap::new(),
            sheets: BTreeSet::new(),
            files: checked.pictures,
            rewritten: BTreeMap::new(),
            listed_cards: BTreeSet::new(),
        }
    }

    /// Draws one edition's cards, and notes what they use. Only the first edition's warnings are reported.
    fn add(&mut self, game: &Game, is_first: bool, report: &mut Report) {
        self.sheets.extend(game.sheet_files.iter().cloned());
        let mut templates = BTreeSet::new();
        for pile in &game.piles {
            let drafter = Drafter {
                sets_faces_apart: true,
                ..Drafter::with_sizes(game, pile, GroupSizes::new())
            };
            let cards: Vec<&Card> = pile
                .cards
                .iter()
                .filter(|card| card.copies > 0 || card.proxy.is_some())
                .collect();
            let drawn: Vec<Vec<Problem>> = cards
                .par_iter()
                .map(|card| drafter.draw(card, WithBack::Always).problems)
                .collect();
            for (card, mut problems) in cards.iter().zip(drawn) {
                problems.retain(|problem| problem.kind != Kind::MissingBack);
                if is_first || problems.iter().any(Problem::is_error) {
                    report.add_card(game, pile, card, Vec::new(), problems);
                }
            }
            templates.extend(self.add_cards(game, pile, &cards));
        }

        // A template that `game.json` names must be there, even if no card has its type.
        let mut named = BTreeSet::new();
        for json in game
            .settings
            .json
            .get("card_layout")
            .into_iter()
            .chain(game.settings.json.get("decks"))
        {
            words_in(json, &mut named);
        }
        for id in templates.iter().map(String::as_str).chain(named) {
            let Some(template) = game
                .catalog
                .get(id)
                .and_then(|entry| game.catalog.load(entry).ok())
            else {
                continue;
            };
            let is_own = |file: &&Arc<str>| {
                game.catalog
                    .own()
                    .any(|entry| entry.file.as_deref() == Some(file))
            };
            self.files.extend(
                template
                    .files
                    .iter()
                    .filter(is_own)
                    .map(|file| file.to_string()),
            );
        }
    }

    /// Rewrites each decklist with only the cards that are printed, and a list of owned cards with only those of them.
    fn add_lists(&mut self, project: &Project, game: &Game) -> Result<()> {
        for deck in &game.settings.decks {
            let Some(list) = &deck.decklist else { continue };
            let mut entries = proxies::in_game(project, list)?;
            entries.retain(|entry| entry.section != Section::Outside);
            self.listed_cards
                .extend(entries.iter().map(|entry| entry.query.card_key()));
            self.rewritten.insert(
                project.folder.name_of(&project.find(&list.text, &[])?),
                bare_list(&entries),
            );
            if let Some(owned) = &deck.owned {
                let mut entries = proxies::in_game(project, owned)?;
                // A list must have a card, so one that shares none with the deck keeps its first.
                let first = entries.first().cloned();
                entries.retain(|entry| self.listed_cards.contains(&entry.query.card_key()));
                let text = if entries.is_empty() {
                    bare_list(&first)
                } else {
                    bare_list(&entries)
                };
                self.rewritten.insert(
                    project.folder.name_of(&project.find(&owned.text, &[])?),
                    text,
                );
            }
        }
        self.rewritten.extend(proxies::roster_for_pack(project));
        Ok(())
    }

    /// Gives the ids of the templates that draw the cards.
    fn add_cards(&mut self, game: &Game, pile: &Pile, cards: &[&Card]) -> BTreeSet<String> {
        let gathered = self
            .variants
            .entry(game.edition.variant.clone())
            .or_insert_with(|| Gathered::new(game));
        let mut drawn = BTreeSet::new();
        for card in cards {
            drawn.extend(gathered.add(game, pile, card));
            if let Some(recipe) = card.recipe() {
                self.files.extend(recipe.file.clone());
                self.files.extend(
                    recipe
                        .collection
                        .as_ref()
                        .map(|json| json.place.file.to_string()),
                );
            }
        }
        for used in &drawn {
            gathered.add_template(game, used);
        }
        drawn.into_iter().map(|used| used.template).collect()
    }
}
