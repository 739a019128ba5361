//! The HUD editor's library, and its canvas's picture of a layout that may not have been saved yet.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use overhand_game::faces::WithBack;
use overhand_game::loaded::Loaded;
use overhand_hud::layout::Preview;
use overhand_hud::view::Picture;
use overhand_hud::{
    CardFacts, CardName, Context, LARGEST_LAYOUT, LayoutFile, MOST_ATTACHED, MOST_LAYOUTS,
    Rehearsal, SeatFacts, Surroundings, Viewer,
};
use overhand_json::Json;
use overhand_kit::{LAYOUT_ENDING, Library, layout_file, picture_of, setup_of};
use overhand_problem::{Place, Problem};
use overhand_project::Project;
use overhand_rules::{Script, Seat, Setup, Zone, capitalised};
use parking_lot::Mutex;

use super::Studio;
use super::protocol::{
    EditionName, HudLibrary, HudPreview, HudRequest, LayoutEntry, ProblemView, ScriptEntry,
    SeatEntry, ZoneEntry,
};
use crate::Result;

/// What a layout is drawn among. It is read with the library, so that a keystroke waits for no load of the game.
pub(super) struct Stage {
    edition: EditionName,
    loaded: Arc<Loaded>,
    /// The load whose cards were drawn to tell their art from the HUD's pictures.
    art_source: Arc<Project>,
    library: Library,
    attached: Vec<String>,
    scripts: Vec<Script>,
    setup: Setup,
    seats: Vec<SeatFacts>,
    /// By the id that a layout gives.
    cards: Mutex<HashMap<String, Picture>>,
}

struct Around<'a> {
    studio: &'a Studio,
    stage: &'a Stage,
}

impl Stage {
    fn read(edition: &EditionName, loaded: Arc<Loaded>, last: Option<Arc<Self>>) -> Self {
        let (project, game, unheard) = (&loaded.project, &loaded.game, &mut Vec::new());
        let is_hud_file = |file: &str| file.ends_with(LAYOUT_ENDING) || file.ends_with(".js");
        let last = last.filter(|last| {
            last.edition == *edition && !last.art_source.folder.has_changed_but(&is_hud_file)
        });
        let (settings, setup) = (&game.settings.json, setup_of(&loaded));
        let (art_source, pictures) = match last {
            Some(last) => (last.art_source.clone(), last.library.pictures.clone()),
            None => (
                project.clone(),
                Library::pictures(project, game, settings, unheard),
            ),
        };
        let library = Library::read(project, game, pictures, &[&setup], unheard);
        let attached = settings
            .get("ui")
            .and_then(|ids| ids.array().ok())
            .unwrap_or_default();
        let seats = setup.seats.iter().map(|seat| SeatFacts {
            id: seat.id.clone(),
            name: capitalised(&seat.id),
            color: seat.color.clone(),
            hand: setup.deal as usize,
        });
        Self {
            edition: edition.clone(),
            attached: attached
                .iter()
                .filter_map(|id| id.string().ok())
                .map(str::to_owned)
                .collect(),
            scripts: library.attach(project, settings, unheard).1,
            seats: seats.collect(),
            cards: Mutex::default(),
            loaded,
            art_source,
            library,
            setup,
        }
    }

    fn first_card(&self) -> Option<&str> {
        self.loaded
            .game
            .wanted_cards()
            .next()
            .map(|(_, card)| &*card.id)
    }
}

impl Surroundings for Around<'_> {
    fn variant(&self) -> Option<&str> {
        self.stage.loaded.game.edition.variant.as_deref()
    }

    fn seats(&self) -> &[SeatFacts] {
        &self.stage.seats
    }

    fn said(&self, _: usize) -> Vec<String> {
        Vec::new()
    }

    /// Any copy on the table is the game's first card.
    fn card(&self, name: &CardName, _: &Viewer) -> Option<CardFacts> {
        let (Self { studio, stage }, loaded) = (self, &self.stage.loaded);
        let id = if let CardName::Id(id) = name {
            id
        } else {
            stage.first_card()?
        };
        let known = stage
            .cards
            .lock()
            .get(id)
            .filter(|known| studio.pictures.get(&known.hash).is_some())
            .cloned();
        let picture = known.or_else(|| {
            let mut cards = loaded.game.wanted_cards();
            let (pile, card) = cards.find(|(pile, card)| {
                card.id == id || format!("{}/{}", pile.deck.id, card.id) == id
            })?;
            let face = loaded.drafter(pile).draw(card, WithBack::IfNamed).front?;
            let picture = Picture {
                hash: studio.pictures.keep(face.scene.clone()),
                ..picture_of(face)
            };
            stage.cards.lock().insert(id.to_owned(), picture.clone());
            Some(picture)
        })?;
        Some(CardFacts {
            picture,
            handle: Some(id.to_owned()),
            counters: BTreeMap::new(),
        })
    }
}

impl Studio {
    fn restage(&self, edition: &EditionName) -> Result<Arc<Stage>> {
        let (loaded, last) = (self.loaded(edition)?, self.stage.lock().clone());
        let stage = Arc::new(Stage::read(edition, loaded, last));
        *self.stage.lock() = Some(stage.clone());
        Ok(stage)
    }

    pub fn hud_library(&self, edition: &EditionName) -> Result<HudLibrary> {
        let stage = self.restage(edition)?;
        let layouts = stage.library.layouts.iter().map(|layout| LayoutEntry {
            id: layout.id.clone(),
            file: layout_file(&layout.id),
            name: layout.name().to_owned(),
            is_attached: stage.attached.contains(&layout.id),
            keys: layout.keys(),
            buttons: layout.button_ids().map(str::to_owned).collect(),
            widgets: layout.widget_ids().map(str::to_owned).collect(),
        });
        let in_folder = stage
            .loaded
            .project
            .folder
            .files("scripts", &["js"])
            .into_iter()
            .map(|file| (file, false));
        let scripts: BTreeMap<String, bool> = in_folder
            .chain(
                stage
                    .scripts
                    .iter()
                    .map(|script| (script.file.clone(), true)),
            )
            .collect();
        let Setup {
            seats,
            zones,
            tokens,
            size,
            ..
        } = stage.setup.clone();
        let seats = seats.into_iter().map(
            |Seat {
                 id,
                 color,
                 x,
                 y,
                 is_far,
             }| SeatEntry {
                name: capitalised(&id),
                id,
                color,
                x,
                y,
                is_far,
            },
        );
        let zones = zones.into_iter().map(
            |Zone {
                 id,
                 name,
                 shape,
                 seat,
                 x,
                 y,
                 width,
                 height,
                 ..
             }| ZoneEntry {
                id,
                name,
                shape,
                seat,
                x,
                y,
                width,
                height,
            },
        );
        Ok(HudLibrary {
            layouts: layouts.collect(),
            scripts: scripts
                .into_iter()
                .map(|(file, is_attached)| ScriptEntry { file, is_attached })
                .collect(),
            pictures: stage.library.pictures.paths().map(str::to_owned).collect(),
            seats: seats.collect(),
            felt: size,
            tokens: tokens.iter().map(|token| (token.x, token.y)).collect(),
            zones: zones.collect(),
            most_layouts: MOST_LAYOUTS,
            most_attached: MOST_ATTACHED,
            largest_layout: LARGEST_LAYOUT,
        })
    }

    pub fn hud_preview(&self, request: HudRequest) -> Result<HudPreview> {
        self.attend();
        let HudRequest {
            edition,
            id,
            layout,
            state,
            seats,
            viewer,
            shown,
        } = request;
        let (edition, file) = (edition.unwrap_or_default(), layout_file(&id));
        let known = self
            .stage
            .lock()
            .clone()
            .filter(|stage| stage.edition == edition);
        let stage = known.map_or_else(|| self.restage(&edition), Ok)?;
        let text = layout.to_string();
        if text.len() > LARGEST_LAYOUT {
            return Err(LayoutFile::too_large(&file));
        }
        let sent = overhand_json::parse(&file, text.as_bytes())?;
        // Only the file's own text has lines to point at.
        let saved = self
            .file(&file)
            .ok()
            .filter(|bytes| bytes.len() <= LARGEST_LAYOUT);
        let saved: Option<Json> = saved.and_then(|bytes| overhand_json::parse(&file, &bytes).ok());
        let saved = saved.filter(|saved| saved.to_value() == sent.to_value());

        let layouts = stage.library.layouts.iter();
        let beside: Vec<_> = layouts
            .filter(|other| other.id != id && stage.attached.contains(&other.id))
            .collect();
        let scripts: Vec<&str> = stage.scripts.iter().map(|script| &*script.source).collect();
        let scripts = stage.attached.contains(&id).then(|| scripts.join("\n"));
        let context = Context {
            pictures: &stage.library.pictures,
            variants: &stage.loaded.game.settings.variants,
            seats: &stage.setup.seat_ids(),
            zones: &stage.setup.zone_ids(),
        };
        let rehearsal = Rehearsal::new(
            saved.as_ref().unwrap_or(&sent),
            &beside,
            scripts.as_deref(),
            context,
        );
        let (state, seats) = (state.unwrap_or_default(), seats.unwrap_or_default());
        let preview = Preview {
            state,
            seats,
            viewer: Some(viewer),
            ..Preview::default()
        };
        let widgets = rehearsal.view(
            &preview,
            &shown,
            stage.first_card(),
            &Around {
                studio: self,
                stage: &stage,
            },
        );
        let placed = |problem: Problem| {
            if saved.is_some() {
                problem
            } else {
                problem.at(Place::file(&*file))
            }
        };
        let problems = rehearsal
            .problems
            .into_iter()
            .map(placed)
            .chain(stage.library.excess(stage.attached.len()));
        Ok(HudPreview {
            widgets,
            problems: problems
                .map(|problem| ProblemView::from(&problem))
                .collect(),
        })
    }

    /// What a table needs to open this game.
    pub fn table_request(&self, edition: EditionName) -> overhand_project::Request {
        let EditionName { language, variant } = edition;
        overhand_project::Request {
            language,
            variant,
            ..overhand_project::Request::new(self.root.join(overhand_project::files::GAME_FILE))
        }
    }
}
