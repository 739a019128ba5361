//! Draws cards, templates and icons for the page.

mod art_layers;
mod faces;
mod icons;
mod slot_boxes;
mod templates;

use std::collections::HashMap;

use overhand_game::edition::{Edition, Pile};
use overhand_game::faces::Drafter;
use overhand_game::loaded::Loaded;
use overhand_game::model::Card;
use overhand_jobs as jobs;
use overhand_paint::kurbo::Rect;
use overhand_problem::{Kind, Level, Place, Problem};
use overhand_project::settings::Mention;
use overhand_project::{Project, Request};
use overhand_proxies::load_game;
use overhand_store as store;
use rayon::prelude::*;
use serde_json::Value;

use crate::pictures::missing_picture;
use crate::problems::problem_of_card;
use crate::protocol::{DrawRequest, Drawing, FaceView, ProblemView};
use crate::{Result, Studio, messages};

const MOST_AT_ONCE: usize = 256;
const MOST_REMEMBERED: usize = 4000;

/// What was last drawn without a fault, to show while a file is broken.
#[derive(Default)]
pub(crate) struct LastGood {
    /// By the [`memory_key`] of the request.
    faces: HashMap<String, Faces>,
    /// By the template's id.
    templates: HashMap<String, templates::Resolved>,
}

struct Faces {
    front: FaceView,
    back: Option<FaceView>,
}

impl Studio {
    /// Draws several cards at once. A card that cannot be drawn has the reason among its drawing's problems.
    pub fn draw(&self, requests: &[DrawRequest]) -> Result<Vec<Drawing>> {
        self.note_page_is_waiting();
        if requests.len() > MOST_AT_ONCE {
            let wording = messages::too_many_drawings(MOST_AT_ONCE);
            return Err(Problem::error(Kind::TooLarge, wording));
        }
        // Every edition is loaded first, because loading needs the threads that drawing would hold.
        let games: Vec<_> = requests
            .iter()
            .map(|request| self.loaded(&request.edition.clone().unwrap_or_default()))
            .collect();
        let drawings = requests.par_iter().zip(games).map(|(request, loaded)| {
            let mut drawing = match loaded.and_then(|loaded| self.draw_card(&loaded, request)) {
                Ok(drawing) => drawing,
                Err(problem) => Drawing {
                    problems: vec![ProblemView::from(&problem)],
                    ..Drawing::default()
                },
            };
            self.remember_or_restore(request, &mut drawing);
            drawing
        });
        Ok(drawings.collect())
    }

    /// Remembers a drawing that has no error. One that has gets the faces that it lacks from the last good one.
    fn remember_or_restore(&self, request: &DrawRequest, drawing: &mut Drawing) {
        let key = memory_key(request);
        let remembered = &mut self.last_good.lock().faces;
        if remembered.len() > MOST_REMEMBERED {
            remembered.clear();
        }
        let mut problems = drawing.problems.iter();
        let has_error = problems.any(|problem| problem.level == Level::Error);
        if !has_error && let Some(front) = drawing.front.clone() {
            let back = drawing.back.clone();
            remembered.insert(key, Faces { front, back });
            return;
        }
        let Some(last) = remembered.get(&key) else {
            return;
        };
        let has_picture = |face: &FaceView| self.pictures.get(&face.hash).is_some();
        if has_picture(&last.front) && drawing.front.is_none() {
            drawing.front = Some(last.front.clone());
        }
        if last.back.as_ref().is_some_and(has_picture) && drawing.back.is_none() {
            drawing.back = last.back.clone();
        }
    }

    fn draw_card(&self, loaded: &Loaded, request: &DrawRequest) -> Result<Drawing> {
        let game = &loaded.game;
        let (mut pile, mut card) = loaded.card(&request.card)?;
        let retyped = match &request.cells {
            Some(cells) if card.proxy.is_none() => Some(game.with_cells(pile, card, cells)),
            _ => None,
        };
        let redesigned = redesigned_proxy(loaded, pile, card, request)?;
        if let Some(retyped) = &retyped {
            pile = retyped;
            card = &retyped.cards[0];
        }
        if let Some(redesigned) = &redesigned {
            card = redesigned;
        }

        let mut drafter = loaded.drafter(pile);
        drafter.template = match &request.template {
            Some(id) => Some(game.catalog.find(&template_mention(id))?),
            None => None,
        };
        let mut problems = card.warnings.clone();
        let usual_template = match game.template_of(pile, card, &mut problems) {
            Ok(entry) => entry.id.clone(),
            Err(_) => String::new(),
        };
        // The text sizes that the deck's cards share were worked out for their usual templates.
        if drafter
            .template
            .is_some_and(|entry| entry.id != usual_template)
        {
            drafter.sizes.clear();
        }

        let mut drawing = self.draw_faces(&drafter, card, request, usual_template, &mut problems);
        for problem in problems {
            let problem = problem.or_at(&card.place);
            let view = problem_of_card(loaded, &problem, &request.card);
            drawing.problems.push(view);
        }
        Ok(drawing)
    }

    /// A sample card in a built-in theme, for a folder that has no game yet.
    pub fn theme(&self, id: &str) -> Result<Drawing> {
        let sheet = store::user_cache().join("sample/cards.csv");
        store::write(&sheet, jobs::SAMPLE_CARDS.as_bytes())?;
        let request = Request {
            template: jobs::themes().into_iter().find(|theme| theme == id),
            ..Request::new(sheet)
        };
        let project = Project::open(&request)?;
        let game = load_game(&project, &request, &Edition::default(), &mut Vec::new())?;
        let Some((pile, card)) = game.wanted_cards().next() else {
            return Err(missing_picture(id));
        };
        let drafter = Drafter::new(&game, pile);
        let plain = DrawRequest::default();
        Ok(self.draw_faces(&drafter, card, &plain, id.to_owned(), &mut Vec::new()))
    }

    /// A few cards of an example game, for a folder that has no game yet.
    pub fn example(&self, id: &str) -> Result<Vec<Drawing>> {
        let example = jobs::Example::find(id)?;
        let folder = store::user_cache().join("sample").join(example.id);
        for (name, bytes) in example.own_files() {
            store::write(&folder.join(name), &bytes)?;
        }
        let request = Request::new(folder);
        let project = Project::open(&request)?;
        let game = load_game(&project, &request, &Edition::default(), &mut Vec::new())?;
        let plain = DrawRequest::default();
        let mut drawings = Vec::new();
        for showpiece in example.showpieces {
            let Some((pile, card)) = game.wanted_cards().find(|(_, card)| card.id == showpiece)
            else {
                return Err(missing_picture(showpiece));
            };
            let drafter = Drafter::new(&game, pile);
            let key = showpiece.to_owned();
            drawings.push(self.draw_faces(&drafter, card, &plain, key, &mut Vec::new()));
        }
        Ok(drawings)
    }

    /// The PNG of a face that has been drawn lately.
    pub fn picture(&self, hash: &str, width: u32) -> Result<Vec<u8>> {
        self.note_page_is_waiting();
        match self.pictures.get(hash) {
            Some(scene) => self.pictures.png(&scene, width),
            None => Err(missing_picture(hash)),
        }
    }
}

/// All of a request but its unsaved changes, so that a typing mistake falls back on the card as it last was.
fn memory_key(request: &DrawRequest) -> String {
    let parts = (
        &request.card,
        &request.edition,
        &request.template,
        request.with_back,
        request.with_slots,
        request.with_art,
        request.bleed,
    );
    format!("{parts:?}")
}

/// A template's id as the page has named it, for the catalog to look up.
fn template_mention(id: &str) -> Mention {
    Mention {
        text: id.to_owned(),
        place: Place::file("template"),
    }
}

/// A rectangle as x, y, width and height.
fn rect_numbers(rect: Rect) -> [f64; 4] {
    [rect.x0, rect.y0, rect.width(), rect.height()]
}

/// The proxy with the request's unsaved design and collection, or none if the card is no proxy or there are none.
fn redesigned_proxy(
    loaded: &Loaded,
    pile: &Pile,
    card: &Card,
    request: &DrawRequest,
) -> Result<Option<Card>> {
    if request.design.is_none() && request.collection.is_none() {
        return Ok(None);
    }
    let Some(mut recipe) = card.recipe().cloned() else {
        return Ok(None);
    };
    let file = recipe.file.clone().unwrap_or_default();
    let parse = |value: &Value| overhand_json::parse(&file, value.to_string().as_bytes());
    if let Some(design) = &request.design {
        recipe.design.json = parse(design)?;
    }
    if let Some(collection) = &request.collection {
        recipe.collection = Some(parse(collection)?);
    }
    let context = overhand_proxies::CardContext {
        project: &loaded.project,
        packs: &loaded.game.assets.packs,
        deck: &pile.deck.settings.json,
        forced: None,
        row: card.row,
        id: &card.id,
    };
    overhand_proxies::card_of(recipe, context).map(Some)
}
