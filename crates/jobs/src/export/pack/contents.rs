//! Draws each edition of a game, and gathers what its pack must hold.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use overhand_game::edition::{Game, Pile};
use overhand_game::faces::{Drafter, GroupSizes, WithBack};
use overhand_game::model::Card;
use overhand_game::{rulebook, rulebook_files};
use overhand_json::{Json, Value};
use overhand_magic::decklist::{Section, bare_list};
use overhand_problem::{Kind, Problem};
use overhand_project::Project;
use overhand_project::settings::Mention;
use overhand_proxies as proxies;
use rayon::prelude::*;

use super::cards::VariantCards;
use crate::rulebook::check_rulebook;
use crate::{Report, Result};

/// What the game's editions have been seen to use.
pub(super) struct Contents {
    /// The game's name.
    pub name: String,
    /// `game.json`, with no variant laid over it.
    pub settings: Json,
    /// The cards of each variant by its name, and those of the game itself under none.
    pub variants: BTreeMap<Option<String>, VariantCards>,
    /// The files of the sheets, which stay out.
    pub sheets: BTreeSet<PathBuf>,
    /// The templates, designs, collections and HUD pictures that are in use.
    pub files: BTreeSet<String>,
    /// The text that stands in the pack for each of these files.
    pub rewritten: BTreeMap<String, String>,
    /// The Magic cards that any decklist has.
    listed_cards: BTreeSet<String>,
    is_first_edition: bool,
}

impl Contents {
    /// Checks the game's table, and starts with the pictures that it shows.
    pub fn new(project: &Project, game: &Game, report: &mut Report) -> Self {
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
            is_first_edition: true,
        }
    }

    /// Draws one edition's cards, and notes what they use.
    pub fn add_edition(
        &mut self,
        project: &Project,
        game: &Game,
        report: &mut Report,
    ) -> Result<()> {
        self.sheets.extend(game.sheet_files.iter().cloned());
        self.add_rulebook(project, game, report)?;
        let in_rulebook = rulebook::shown_keys(game);
        let mut templates = BTreeSet::new();
        for pile in &game.piles {
            let mut cards: Vec<&Card> = pile.cards.iter().collect();
            cards.retain(|card| {
                card.copies > 0 || card.proxy.is_some() || in_rulebook.contains(pile.key(card))
            });
            self.draw(game, pile, &cards, report);
            templates.extend(self.add_cards(game, pile, &cards));
        }
        self.is_first_edition = false;

        // A template that `game.json` names must be there, even if no card has its type.
        let mut named = BTreeSet::new();
        for key in ["card_layout", "decks"] {
            if let Some(json) = game.settings.json.get(key) {
                collect_words(json, &mut named);
            }
        }
        for id in templates.iter().map(String::as_str).chain(named) {
            self.add_template_files(game, id);
        }
        self.add_decklists(project, game)
    }

    /// Sets the rules, which finds the pictures that they show, and notes their text without its comments.
    fn add_rulebook(&mut self, project: &Project, game: &Game, report: &mut Report) -> Result<()> {
        let Some(file) = rulebook::file_of(game) else {
            return Ok(());
        };
        report.problems.extend(check_rulebook(project, game));
        let text = rulebook::for_sharing(game, &rulebook_files::read(project, file)?);
        let name = project.folder.name_of(&project.find(file, &[])?);
        self.rewritten.insert(name, text);
        Ok(())
    }

    /// Draws cards for what that reads. It reports all of the first edition's, and later only those with errors.
    fn draw(&self, game: &Game, pile: &Pile, cards: &[&Card], report: &mut Report) {
        let drafter = Drafter {
            sets_faces_apart: true,
            ..Drafter::with_sizes(game, pile, GroupSizes::new())
        };
        let problems_by_card: Vec<Vec<Problem>> = cards
            .par_iter()
            .map(|card| drafter.draw(card, WithBack::Always).problems)
            .collect();
        for (card, mut problems) in cards.iter().zip(problems_by_card) {
            problems.retain(|problem| problem.kind != Kind::MissingBack);
            if self.is_first_edition || problems.iter().any(Problem::is_error) {
                report.add_card(game, pile, card, Vec::new(), problems);
            }
        }
    }

    /// Notes the cards' rows and designs, and gives the ids of the templates that draw them.
    fn add_cards(&mut self, game: &Game, pile: &Pile, cards: &[&Card]) -> BTreeSet<String> {
        let variant = self
            .variants
            .entry(game.edition.variant.clone())
            .or_insert_with(|| VariantCards::new(game));
        let mut uses = BTreeSet::new();
        for card in cards {
            uses.extend(variant.add_card(game, pile, card));
            let Some(recipe) = card.recipe() else {
                continue;
            };
            if let Some(design) = &recipe.file {
                self.files.insert(design.clone());
            }
            if let Some(collection) = &recipe.collection {
                self.files.insert(collection.place.file.to_string());
            }
        }
        for used in &uses {
            variant.add_template(game, used);
        }
        uses.into_iter().map(|used| used.template).collect()
    }

    /// Notes the game's own files that a template is made of, if `id` is a template's.
    fn add_template_files(&mut self, game: &Game, id: &str) {
        let Some(entry) = game.catalog.get(id) else {
            return;
        };
        let Ok(template) = game.catalog.load(entry) else {
            return;
        };
        for file in &template.files {
            if game
                .catalog
                .own()
                .any(|entry| entry.file.as_deref() == Some(file))
            {
                self.files.insert(file.to_string());
            }
        }
    }

    /// Rewrites each decklist with only the cards that are printed, and a list of owned cards with only those of them.
    fn add_decklists(&mut self, project: &Project, game: &Game) -> Result<()> {
        for deck in &game.settings.decks {
            let Some(list) = &deck.decklist else { continue };
            let mut entries = proxies::in_game(project, list)?;
            entries.retain(|entry| entry.section != Section::Outside);
            self.listed_cards
                .extend(entries.iter().map(|entry| entry.query.card_key()));
            self.rewrite(project, list, bare_list(&entries))?;

            let Some(owned) = &deck.owned else { continue };
            let mut entries = proxies::in_game(project, owned)?;
            let first = entries.first().cloned();
            entries.retain(|entry| self.listed_cards.contains(&entry.query.card_key()));
            // A list must have a card, so one that shares none with the deck keeps its first.
            let text = if entries.is_empty() {
                bare_list(&first)
            } else {
                bare_list(&entries)
            };
            self.rewrite(project, owned, text)?;
        }
        self.rewritten.extend(proxies::roster_for_pack(project));
        Ok(())
    }

    fn rewrite(&mut self, project: &Project, file: &Mention, text: String) -> Result<()> {
        let path = project.find(&file.text, &[])?;
        self.rewritten.insert(project.folder.name_of(&path), text);
        Ok(())
    }
}

/// Adds every text and every key in a JSON value to `words`.
fn collect_words<'a>(json: &'a Json, words: &mut BTreeSet<&'a str>) {
    match &json.value {
        Value::String(text) => {
            words.insert(text);
        }
        Value::Array(items) => {
            for item in items.iter() {
                collect_words(item, words);
            }
        }
        _ => {}
    }
    for member in json.members() {
        words.insert(&member.key);
        collect_words(&member.value, words);
    }
}
