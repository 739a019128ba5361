//! Loads a game for the table: its cards drawn, its zones set out, and its HUD and scripts read.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_game::edition::{Edition, Game, Pile};
use overhand_game::faces::{Drafter, WithBack, guarded};
use overhand_game::loaded::Loaded;
use overhand_game::model::Card;
use overhand_hud::view::Picture;
use overhand_paint::DPI;
use overhand_paint::kurbo::{PathEl, Shape as _};
use overhand_problem::{Kind, Problem};
use overhand_project::{Project, Request};
use overhand_proxies::load_game;
use overhand_rules::{DeckFacts, Face, Kit, MOST_CARDS, Setup};
use overhand_template::Face as Drawn;
use rayon::prelude::*;

use super::commanders::{Commanders, is_commander_deck};
use super::interface::Library;
use crate::{Result, messages};

const POKER: (f32, f32) = (63.5, 88.9);
/// Of the corners of a card that names none, in millimetres.
const USUAL_CORNER: f32 = 3.0;

/// A side of a card. It is drawn again for each painting, as the scenes of a large game would fill the memory.
#[derive(Clone)]
pub struct Drawing {
    loaded: Arc<Loaded>,
    /// The card's key, and the side's position in [`sides`].
    card: String,
    side: usize,
}

/// The front, the second face and the back.
fn sides(loaded: &Loaded, pile: &Pile, card: &Card) -> ([Option<Drawn>; 3], Vec<Problem>) {
    let drawn = Drafter {
        sets_faces_apart: true,
        ..loaded.drafter(pile)
    }
    .draw(card, WithBack::Always);
    ([drawn.front, drawn.beside, drawn.back], drawn.problems)
}

impl Drawing {
    pub fn draw(&self) -> Option<Drawn> {
        let (pile, card) = self.loaded.card(&self.card).ok()?;
        sides(&self.loaded, pile, card).0[self.side].take()
    }
}

pub struct Loader {
    pub request: Request,
    /// The number of seats, in place of the game's own.
    pub seats: Option<usize>,
    /// The last load that was whole.
    pub loaded: Option<Arc<Loaded>>,
    /// That of the last try, whose files are watched.
    pub project: Option<Arc<Project>>,
}

pub struct Load {
    pub kit: Kit,
    /// By hash.
    pub drawings: BTreeMap<String, Drawing>,
    pub problems: Vec<Problem>,
}

pub(super) fn deck_facts(
    project: &Project,
    game: &Game,
    size_of: &dyn Fn(&Pile) -> (f32, f32),
) -> Vec<DeckFacts> {
    let each = game.piles.iter().filter(|pile| pile.is_wanted).map(|pile| {
        let deck = &pile.deck;
        let section = ["side", "tokens"]
            .into_iter()
            .find(|section| deck.id.rsplit('-').next() == Some(section));
        let section = deck
            .settings
            .decklist
            .is_some()
            .then(|| section.unwrap_or("main"));
        let is_commander = section == Some("main") && is_commander_deck(project, pile);
        DeckFacts {
            id: deck.id.clone(),
            name: deck.name.clone(),
            section,
            is_commander,
            size: size_of(pile),
        }
    });
    each.collect()
}

pub fn picture_of(face: Drawn) -> Picture {
    let in_millimetres = |pixels: f64| (pixels / DPI * 254.0).round() as f32 / 10.0;
    let (size, cut) = (face.scene.size, &face.cut.path);
    // Rounding a rectangle's corners takes (4 - π) r² off it.
    let radius = ((size.area() - cut.area().abs()).max(0.0) / (4.0 - std::f64::consts::PI)).sqrt();
    let corner = match face.shape {
        "circle" => in_millimetres(size.min_side() / 2.0),
        "rectangle" if cut.iter().any(|step| matches!(step, PathEl::CurveTo(..))) => {
            in_millimetres(radius)
        }
        "rectangle" => USUAL_CORNER,
        _ => 0.0,
    };
    let hash = face.scene.digest().to_string();
    Picture {
        hash,
        width: in_millimetres(size.width),
        height: in_millimetres(size.height),
        corner,
    }
}

/// Leaves each card a back that others share, so that it tells nothing. A back of its own becomes its other face.
fn share_backs(faces: &mut [(Face, Option<String>)]) {
    let mut counts = BTreeMap::<(Option<String>, String), (usize, Picture)>::new();
    for (face, template) in faces.iter().filter(|(face, _)| !face.back.hash.is_empty()) {
        counts
            .entry((template.clone(), face.back.hash.clone()))
            .or_insert((0, face.back.clone()))
            .0 += 1;
    }
    let is_alone = faces.len() == 1;
    let commonest = |template: Option<&Option<String>>| {
        let shared = counts.iter().filter(|((own, _), (count, _))| {
            template.is_none_or(|name| name == own) && (*count > 1 || is_alone)
        });
        shared
            .max_by_key(|(_, (count, _))| *count)
            .map(|(_, (_, back))| back.clone())
    };
    let plain = faces
        .iter()
        .map(|(face, _)| &face.front)
        .max_by(|a, b| a.height.total_cmp(&b.height));
    let usual = commonest(None).unwrap_or_else(|| Picture {
        hash: String::new(),
        ..plain.cloned().unwrap_or_default()
    });
    let mut shared = BTreeMap::new();
    for (face, template) in faces {
        let back = shared
            .entry(template.clone())
            .or_insert_with(|| commonest(Some(template)).unwrap_or(usual.clone()))
            .clone();
        let own = std::mem::replace(&mut face.back, back);
        // The same back, turned for a landscape card, is no second face.
        let is_resized = !face.back.hash.is_empty()
            && (own.width, own.height) != (face.back.width, face.back.height);
        if !own.hash.is_empty() && own != face.back && !is_resized {
            face.other_face.get_or_insert(own);
        }
    }
}

fn draw_pile(loaded: &Arc<Loaded>, pile: &Pile, keys: &[String], load: &mut Load) {
    let cards = pile
        .wanted
        .par_iter()
        .map(|&at| (&pile.cards[at], &keys[at]));
    let each = cards
        .filter(|(card, _)| card.copies > 0)
        .map(|(card, key)| {
            let (sides, problems) = sides(loaded, pile, card);
            (card, key, sides.map(|side| side.map(picture_of)), problems)
        });
    let mut faces = Vec::new();
    let mut face_keys = Vec::new();
    let commanders = Commanders::of(&loaded.project, pile);
    for (card, key, pictures, problems) in each.collect::<Vec<_>>() {
        load.problems
            .extend(problems.into_iter().filter(Problem::is_error));
        for (side, picture) in pictures
            .iter()
            .enumerate()
            .filter_map(|(side, picture)| Some((side, picture.as_ref()?)))
        {
            load.drawings.insert(
                picture.hash.clone(),
                Drawing {
                    loaded: loaded.clone(),
                    card: key.clone(),
                    side,
                },
            );
        }
        let [front, other_face, back] = pictures;
        let blank = Picture {
            hash: String::new(),
            width: POKER.0,
            height: POKER.1,
            corner: USUAL_CORNER,
        };
        let face = Face {
            deck: pile.deck.id.clone(),
            id: card.id.clone(),
            name: Some(card.words("name"))
                .filter(|name| !name.is_empty())
                .unwrap_or(card.id.clone()),
            copies: card.copies,
            row: card.row,
            fields: serde_json::to_value(pile.fields_for_scripts(card))
                .and_then(serde_json::from_value)
                .unwrap_or_default(),
            is_commander: commanders.include(card),
            front: front.unwrap_or(blank),
            other_face,
            back: back.unwrap_or_default(),
        };
        face_keys.push(key.clone());
        faces.push((face, loaded.game.back_template(pile, card)));
    }
    share_backs(&mut faces);
    load.kit.faces.extend(
        face_keys
            .into_iter()
            .zip(faces.into_iter().map(|(face, _)| face)),
    );
}

/// The game's seats and zones, or the usual ones where its `table` has a fault. A deck's first card stands for them all.
pub fn setup_of(loaded: &Loaded) -> Setup {
    let size_of = |pile: &Pile| {
        let [front, _, back] = sides(loaded, pile, pile.cards.first()?).0;
        back.or(front)
            .map(picture_of)
            .map(|side| (side.width, side.height))
    };
    let decks = deck_facts(&loaded.project, &loaded.game, &|pile| {
        size_of(pile).unwrap_or(POKER)
    });
    let read = |table| Setup::read(table, &decks, None);
    read(loaded.game.settings.json.get("table"))
        .or_else(|_| read(None))
        .unwrap_or_default()
}

fn too_many(game: &Game) -> Problem {
    let problem = Problem::error(Kind::TooLarge, messages::too_many_cards(MOST_CARDS));
    problem
        .hint(messages::choose_some_cards())
        .at(game.settings.place())
}

impl Loader {
    pub fn new(request: Request, seats: Option<usize>) -> Self {
        Self {
            request: Request {
                is_for_play: true,
                ..request
            },
            seats,
            loaded: None,
            project: None,
        }
    }

    /// Fails if the game cannot be played as it now is, or has lost cards to a broken file.
    pub fn load(&mut self) -> std::result::Result<Load, Vec<Problem>> {
        let mut problems = Vec::new();
        guarded(|| self.try_load(&mut problems)).map_err(|problem| {
            problems.retain(|other| other.is_error() && *other != problem);
            problems.into_iter().chain([problem]).collect()
        })
    }

    fn try_load(&mut self, problems: &mut Vec<Problem>) -> Result<Load> {
        let project = self
            .project
            .insert(Arc::new(Project::open(&self.request)?))
            .clone();
        let edition = Edition {
            language: self.request.language.clone(),
            variant: self.request.variant.clone(),
        };
        let game = load_game(&project, &self.request, &edition, problems)?;
        let copies: u64 = game
            .wanted_cards()
            .map(|(_, card)| u64::from(card.copies))
            .sum();
        if copies == 0
            || self
                .loaded
                .as_ref()
                .is_some_and(|last| last.outlasts(&game, problems))
        {
            let none = Problem::error(Kind::NoCards, messages::no_cards_with_copies())
                .at(game.settings.place());
            return Err(problems
                .iter()
                .find(|problem| problem.is_error())
                .cloned()
                .unwrap_or(none));
        } else if copies > MOST_CARDS as u64 {
            return Err(too_many(&game));
        }
        Setup::read(
            game.settings.json.get("table"),
            &deck_facts(&project, &game, &|_| POKER),
            self.seats,
        )?;

        let loaded = Arc::new(Loaded::new(project.clone(), game, problems.clone(), None));
        loaded.settle(&|| {});
        let (game, errors) = (
            &loaded.game,
            problems
                .iter()
                .filter(|problem| problem.is_error())
                .cloned()
                .collect(),
        );
        let mut load = Load {
            kit: Kit::default(),
            drawings: BTreeMap::new(),
            problems: errors,
        };
        game.piles
            .iter()
            .zip(&loaded.keys)
            .for_each(|(pile, keys)| draw_pile(&loaded, pile, keys, &mut load));
        let size_of = |pile: &Pile| {
            let backs = load
                .kit
                .faces
                .values()
                .filter(|face| face.deck == pile.deck.id)
                .map(|face| &face.back);
            backs.fold((0.0_f32, 0.0_f32), |(width, height), back| {
                (width.max(back.width), height.max(back.height))
            })
        };
        let setup = Setup::read(
            game.settings.json.get("table"),
            &deck_facts(&project, game, &size_of),
            self.seats,
        )?;
        let pictures =
            Library::wanted_pictures(&project, game, &game.settings.json, &mut load.problems);
        let library = Library::read(&project, game, pictures, &[&setup], &mut load.problems);
        let (hud, scripts) = library.attach(&project, &game.settings.json, &mut load.problems);

        load.kit = Kit {
            name: game.settings.name.clone(),
            variant: edition.variant,
            chosen_seats: self.seats,
            setup,
            hud,
            scripts,
            ..load.kit
        };
        if load.kit.dealt().map(|(_, count)| count).sum::<usize>() > MOST_CARDS {
            return Err(too_many(game));
        }
        game.assets.files.remember();
        self.loaded = Some(loaded);
        Ok(load)
    }
}
