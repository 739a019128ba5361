//! What the HUD editor draws a layout among: the game's other layouts, its scripts, seats and cards.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use overhand_game::faces::WithBack;
use overhand_game::loaded::Loaded;
use overhand_hud::view::Picture;
use overhand_hud::{CardFacts, CardName, SeatFacts, Surroundings, Viewer};
use overhand_kit::{LAYOUT_ENDING, Library, picture_of, setup_of};
use overhand_project::Project;
use overhand_rules::{Script, Setup, capitalised};
use parking_lot::Mutex;

use crate::pictures::Pictures;
use crate::protocol::EditionName;

/// What a layout is drawn among. It is read with the library, so that a keystroke waits for no load of the game.
pub(crate) struct Stage {
    pub(super) edition: EditionName,
    pub(super) loaded: Arc<Loaded>,
    pub(super) library: Library,
    /// The ids of the layouts that the game uses.
    pub(super) attached: Vec<String>,
    pub(super) scripts: Vec<Script>,
    pub(super) setup: Setup,
    /// The load whose cards were drawn to tell their art from the HUD's pictures.
    art_source: Arc<Project>,
    seats: Vec<SeatFacts>,
    /// The cards that have been drawn, by the id that a layout gives.
    card_pictures: Mutex<HashMap<String, Picture>>,
}

impl Stage {
    /// Reads the stage. The list of pictures is slow to make, so the `last` stage's is kept while it still holds.
    pub(super) fn read(edition: &EditionName, loaded: Arc<Loaded>, last: Option<&Self>) -> Self {
        let project = &loaded.project;
        let game = &loaded.game;
        let settings = &game.settings.json;
        // The check of the whole game reports these.
        let ignored_problems = &mut Vec::new();

        let art_source;
        let pictures;
        if let Some(last) = last
            && last.has_pictures_of(edition)
        {
            art_source = last.art_source.clone();
            pictures = last.library.pictures.clone();
        } else {
            art_source = project.clone();
            pictures = Library::pictures(project, game, settings, ignored_problems);
        }
        let setup = setup_of(&loaded);
        let library = Library::read(project, game, pictures, &[&setup], ignored_problems);
        let scripts = library.attach(project, settings, ignored_problems).scripts;
        let attached = settings.get("ui").and_then(|ids| ids.array().ok());
        let seats = setup.seats.iter().map(|seat| SeatFacts {
            id: seat.id.clone(),
            name: capitalised(&seat.id),
            color: seat.color.clone(),
            hand: setup.deal as usize,
        });
        Self {
            edition: edition.clone(),
            attached: attached
                .unwrap_or_default()
                .iter()
                .filter_map(|id| id.string().ok())
                .map(str::to_owned)
                .collect(),
            scripts,
            seats: seats.collect(),
            card_pictures: Mutex::default(),
            loaded,
            art_source,
            library,
            setup,
        }
    }

    /// Whether it is of this edition, and nothing but layouts and scripts has changed since its pictures were listed.
    fn has_pictures_of(&self, edition: &EditionName) -> bool {
        let is_hud_file = |file: &str| file.ends_with(LAYOUT_ENDING) || file.ends_with(".js");
        self.edition == *edition && !self.art_source.folder.has_changed_but(&is_hud_file)
    }

    /// The id of the game's first card.
    pub(super) fn first_card(&self) -> Option<&str> {
        let (_, card) = self.loaded.game.wanted_cards().next()?;
        Some(&card.id)
    }

    /// The source of all the scripts that run with a layout, or none if the layout is not attached.
    pub(super) fn scripts_for(&self, layout: &str) -> Option<String> {
        if !self.attached.iter().any(|id| id == layout) {
            return None;
        }
        let sources: Vec<&str> = self.scripts.iter().map(|script| &*script.source).collect();
        Some(sources.join("\n"))
    }
}

/// Answers a layout's questions in place of a real table.
pub(super) struct PretendTable<'a> {
    pub pictures: &'a Pictures,
    pub stage: &'a Stage,
}

impl PretendTable<'_> {
    /// The picture of the card with this id, which may start with its deck's id and a slash.
    fn card_picture(&self, id: &str) -> Option<Picture> {
        if let Some(known) = self.stage.card_pictures.lock().get(id)
            && self.pictures.get(&known.hash).is_some()
        {
            return Some(known.clone());
        }
        let loaded = &self.stage.loaded;
        let mut cards = loaded.game.wanted_cards();
        let (pile, card) = cards
            .find(|(pile, card)| card.id == id || format!("{}/{}", pile.deck.id, card.id) == id)?;
        let face = loaded.drafter(pile).draw(card, WithBack::IfNamed).front?;
        let picture = Picture {
            hash: self.pictures.keep(face.scene.clone()),
            ..picture_of(face)
        };
        let mut known = self.stage.card_pictures.lock();
        known.insert(id.to_owned(), picture.clone());
        Some(picture)
    }
}

impl Surroundings for PretendTable<'_> {
    fn variant(&self) -> Option<&str> {
        self.stage.loaded.game.edition.variant.as_deref()
    }

    fn seats(&self) -> &[SeatFacts] {
        &self.stage.seats
    }

    fn said(&self, _: usize) -> Vec<String> {
        Vec::new()
    }

    /// The game's first card stands in for any copy on the table.
    fn card(&self, name: &CardName, _: &Viewer) -> Option<CardFacts> {
        let id = match name {
            CardName::Id(id) => id,
            _ => self.stage.first_card()?,
        };
        Some(CardFacts {
            picture: self.card_picture(id)?,
            handle: Some(id.to_owned()),
            counters: BTreeMap::new(),
        })
    }
}
