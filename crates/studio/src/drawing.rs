//! Draws cards, templates and icons for the page.

use std::collections::HashMap;

use overhand_game::edition::{Edition, Pile};
use overhand_game::faces::{Drafter, WithBack, artwork};
use overhand_game::loaded::Loaded;
use overhand_game::model::Card;
use overhand_game::pack_assets::PackAssets;
use overhand_jobs as jobs;
use overhand_json::Json;
use overhand_paint::image::Picture;
use overhand_paint::kurbo::{Affine, Insets, Rect};
use overhand_paint::{Node, Scene};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::settings::Mention;
use overhand_project::{Project, Request};
use overhand_proxies::load_game;
use overhand_store as store;
use overhand_template::{Assets as _, Face, SetText, Slot, icons};
use rayon::prelude::*;
use serde_json::Value;

use super::protocol::{
    Document, DrawRequest, Drawing, EditionName, FaceView, SlotBox, SlotView, TemplateView,
};
use super::{Studio, art_layers};
use crate::Result;
use crate::problems::problem_of_card;

const MOST_AT_ONCE: usize = 256;
const MOST_REMEMBERED: usize = 4000;
const MOST_ICONS: usize = 200;
const WIDEST_BLEED: f64 = 600.0;

/// What was last drawn without a fault, to show while a file is broken.
#[derive(Default)]
pub(super) struct Memory {
    faces: HashMap<String, (FaceView, Option<FaceView>)>,
    templates: HashMap<String, (Value, Vec<SlotView>)>,
}

pub(super) fn numbers(rect: Rect) -> [f64; 4] {
    [rect.x0, rect.y0, rect.width(), rect.height()]
}

fn missing(what: &str) -> Problem {
    Problem::error(Kind::MissingFile, "there is no picture `{file}`").with("file", what)
}

impl Studio {
    pub fn draw(&self, requests: &[DrawRequest]) -> Result<Vec<Drawing>> {
        self.attend();
        if requests.len() > MOST_AT_ONCE {
            return Err(
                Problem::error(Kind::TooLarge, "at most {limit} cards are drawn at once")
                    .with("limit", MOST_AT_ONCE),
            );
        }
        // Loading uses the threads that drawing would hold up.
        let loaded: Vec<_> = requests
            .iter()
            .map(|request| self.loaded(&request.edition.clone().unwrap_or_default()))
            .collect();
        let each = requests.par_iter().zip(loaded).map(|(request, loaded)| {
            let drawn = loaded.and_then(|loaded| self.draw_one(&loaded, request));
            self.or_last_good(
                request,
                drawn.unwrap_or_else(|problem| Drawing {
                    problems: vec![(&problem).into()],
                    ..Drawing::default()
                }),
            )
        });
        Ok(each.collect())
    }

    fn or_last_good(&self, request: &DrawRequest, mut drawing: Drawing) -> Drawing {
        let DrawRequest {
            card,
            edition,
            template,
            with_back,
            with_slots,
            with_art,
            bleed,
            ..
        } = request;
        let key = format!(
            "{:?}",
            (
                card, edition, template, with_back, with_slots, with_art, bleed
            )
        );
        let faces = &mut self.memory.lock().faces;
        if faces.len() > MOST_REMEMBERED {
            faces.clear();
        }
        let has_failed = drawing
            .problems
            .iter()
            .any(|problem| problem.level == overhand_problem::Level::Error);
        let is_at_hand = |face: &FaceView| self.pictures.get(&face.hash).is_some();
        match (&drawing.front, faces.get(&key)) {
            (Some(front), _) if !has_failed => {
                _ = faces.insert(key, (front.clone(), drawing.back.clone()))
            }
            (_, Some((front, back))) => {
                drawing.front = drawing.front.or(Some(front.clone()).filter(is_at_hand));
                drawing.back = drawing.back.or(back.clone().filter(is_at_hand));
            }
            _ => {}
        }
        drawing
    }

    fn draw_one(&self, loaded: &Loaded, request: &DrawRequest) -> Result<Drawing> {
        let (game, (mut pile, mut card)) = (&loaded.game, loaded.card(&request.card)?);
        let retyped = request
            .cells
            .as_ref()
            .filter(|_| card.proxy.is_none())
            .map(|cells| game.with_cells(pile, card, cells));
        let redesigned = redesigned(loaded, pile, card, request)?;
        if let Some(retyped) = &retyped {
            (pile, card) = (retyped, &retyped.cards[0]);
        }
        let card = redesigned.as_ref().unwrap_or(card);
        let mut drafter = loaded.drafter(pile);
        let mention = request.template.clone().map(|text| Mention {
            text,
            place: Place::file("template"),
        });
        drafter.template = mention
            .map(|mention| game.catalog.find(&mention))
            .transpose()?;
        let mut problems = card.warnings.clone();
        let own = game
            .template_of(pile, card, &mut problems)
            .map(|entry| entry.id.clone())
            .unwrap_or_default();
        if drafter.template.is_some_and(|entry| entry.id != own) {
            drafter.sizes.clear();
        }
        let mut drawing = self.faces(&drafter, card, request, own, &mut problems);
        drawing.problems = problems
            .into_iter()
            .map(|problem| problem_of_card(loaded, &problem.or_at(&card.place), &request.card))
            .collect();
        Ok(drawing)
    }

    fn faces(
        &self,
        drafter: &Drafter<'_>,
        card: &Card,
        request: &DrawRequest,
        own: String,
        problems: &mut Vec<Problem>,
    ) -> Drawing {
        let (game, pile) = (drafter.game, drafter.pile);
        let mut drawn = drafter.draw(
            card,
            if request.with_back == Some(true) {
                WithBack::IfNamed
            } else {
                WithBack::No
            },
        );
        problems.append(&mut drawn.problems);
        let second = card.proxy.as_ref().and_then(|proxy| proxy.second.as_ref());
        let asked = |is_back: bool| {
            drafter
                .template
                .filter(|entry| entry.is_back() == is_back)
                .map(|entry| entry.id.clone())
        };
        let back_template = || match second {
            Some(second) => Some(
                game.template_of(pile, second, &mut Vec::new())
                    .ok()?
                    .id
                    .clone(),
            ),
            None => game.back_template(pile, card),
        };
        let view = |face: &Face, template: String, owner: Option<(&Card, usize)>| {
            let bleed = request
                .bleed
                .filter(|bleed| *bleed > 0.0)
                .map(|bleed| Insets::uniform(bleed.min(WIDEST_BLEED)));
            let mut slots = Vec::new();
            if request.with_slots == Some(true) {
                slot_boxes(
                    &face.scene.nodes,
                    Affine::IDENTITY,
                    &[],
                    &mut face.texts.iter().collect(),
                    &mut slots,
                );
            }
            let owner = owner.filter(|_| request.with_art == Some(true));
            FaceView {
                hash: self.pictures.keep(bleed.map_or_else(
                    || face.scene.clone(),
                    |bleed| artwork(face).with_bleed(bleed),
                )),
                width: face.scene.size.width,
                height: face.scene.size.height,
                cut: face.cut.path.to_svg(),
                safe: face.safe_margin,
                template,
                slots,
                art: owner
                    .map(|(card, first)| {
                        art_layers::of(&face.scene, game, (pile, card), first, &self.pictures)
                    })
                    .unwrap_or_default(),
            }
        };
        Drawing {
            front: drawn
                .front
                .as_ref()
                .map(|face| view(face, asked(false).unwrap_or(own), Some((card, 0)))),
            back: drawn.back.as_ref().map(|face| {
                view(
                    face,
                    asked(true).or_else(back_template).unwrap_or_default(),
                    second.map(|card| (card, 1)),
                )
            }),
            problems: Vec::new(),
        }
    }

    /// A sample card, for a folder that has no game yet.
    pub fn theme(&self, id: &str) -> Result<Drawing> {
        let sheet = store::user_cache().join("sample/cards.csv");
        store::write(&sheet, jobs::SAMPLE_CARDS.as_bytes())?;
        let request = Request {
            template: jobs::themes().into_iter().find(|theme| theme == id),
            ..Request::new(sheet)
        };
        let game = load_game(
            &Project::open(&request)?,
            &request,
            &Edition::default(),
            &mut Vec::new(),
        )?;
        let (pile, card) = game.wanted_cards().next().ok_or_else(|| missing(id))?;
        Ok(self.faces(
            &Drafter::new(&game, pile),
            card,
            &DrawRequest::default(),
            id.to_owned(),
            &mut Vec::new(),
        ))
    }

    pub fn picture(&self, hash: &str, width: u32) -> Result<Vec<u8>> {
        self.attend();
        self.pictures.png(
            &*self.pictures.get(hash).ok_or_else(|| missing(hash))?,
            width,
        )
    }

    pub fn template(&self, id: &str, edition: &EditionName) -> Result<TemplateView> {
        let loaded = self.loaded(edition)?;
        let entry = loaded.game.catalog.find(&Mention {
            text: id.to_owned(),
            place: Place::file("template"),
        })?;
        let document = match (&entry.file, &entry.pack) {
            (Some(file), _) => self.document(file)?,
            (None, pack) => {
                let in_pack = pack
                    .as_ref()
                    .map(|pack| format!("frames/{pack}/{}.json", &entry.id[pack.len() + 1..]));
                Document::of(
                    &in_pack.unwrap_or_else(|| format!("templates/{}.json", entry.id)),
                    entry.text.map(str::as_bytes),
                )
            }
        };
        let outcome = loaded
            .game
            .catalog
            .load(entry)
            .map(|template| (template.merged().to_value(), slot_views(template.slots())));
        let templates = &mut self.memory.lock().templates;
        let problem = outcome
            .map(|good| templates.insert(entry.id.clone(), good))
            .err();
        let (merged, slots) = templates
            .get(&entry.id)
            .cloned()
            .unwrap_or_else(|| (serde_json::json!({}), Vec::new()));
        Ok(TemplateView {
            id: entry.id.clone(),
            document,
            is_built_in: entry.file.is_none(),
            merged,
            slots,
            problem: problem.as_ref().map(Into::into),
        })
    }

    pub fn icons(&self, words: &str) -> Result<Vec<String>> {
        let loaded = self.loaded(&self.last_edition())?;
        let words: Vec<String> = words
            .split([' ', '-'])
            .filter(|word| !word.is_empty())
            .map(str::to_lowercase)
            .collect();
        let mut names = loaded.game.assets.icon_names();
        names.retain(|name| words.iter().all(|word| name.contains(word)));
        let others: Vec<&str> = jobs::search_icons(&words)
            .into_iter()
            .filter(|name| !names.contains(name))
            .collect();
        Ok(names
            .into_iter()
            .chain(others)
            .take(MOST_ICONS)
            .map(str::to_owned)
            .collect())
    }

    pub fn icon(&self, name: &str, width: u32) -> Result<Vec<u8>> {
        let loaded = self.loaded(&self.last_edition())?;
        let own = PackAssets {
            game: &loaded.game.assets,
            pack: "",
        }
        .icon(name)
        .filter(|_| !name.contains(['/', '\\']))
        .transpose()?;
        let picture = own
            .or_else(|| Some(Picture::Drawing(icons::find(name)?.inline())))
            .ok_or_else(|| missing(name))?;
        let whole = picture.size().to_rect();
        self.pictures.png(
            &Scene {
                size: whole.size(),
                nodes: picture.place(whole, whole, None).into_iter().collect(),
            },
            width,
        )
    }

    pub(super) fn last_edition(&self) -> EditionName {
        self.state
            .lock()
            .editions
            .last()
            .map(|slot| slot.name.clone())
            .unwrap_or_default()
    }
}

fn redesigned(
    loaded: &Loaded,
    pile: &Pile,
    card: &Card,
    request: &DrawRequest,
) -> Result<Option<Card>> {
    let Some(recipe) = card
        .recipe()
        .filter(|_| request.design.is_some() || request.collection.is_some())
    else {
        return Ok(None);
    };
    let (mut recipe, file) = (recipe.clone(), recipe.file.clone().unwrap_or_default());
    let parsed = |value: &Option<Value>| -> Result<Option<Json>> {
        value
            .as_ref()
            .map(|value| overhand_json::parse(&file, value.to_string().as_bytes()))
            .transpose()
    };
    recipe.design.json = parsed(&request.design)?.unwrap_or(recipe.design.json);
    recipe.collection = parsed(&request.collection)?.or(recipe.collection);
    overhand_proxies::card_of(
        recipe,
        &loaded.project,
        &loaded.game.assets.packs,
        [Some(&pile.deck.settings.json), None],
        (card.row, &card.id),
    )
    .map(Some)
}

fn slot_views(slots: &[Slot]) -> Vec<SlotView> {
    let each = slots.iter().map(|slot| {
        let own = slot
            .json
            .members()
            .iter()
            .filter(|member| &*member.key != "slots");
        let properties = own
            .map(|member| (&*member.key, member.value.to_value()))
            .collect();
        SlotView {
            id: slot.id.to_string(),
            properties,
            slots: slot_views(&slot.children),
        }
    });
    each.collect()
}

/// `texts` are those not yet met, in the order of painting.
fn slot_boxes(
    nodes: &[Node],
    outer: Affine,
    path: &[String],
    texts: &mut Vec<&SetText>,
    boxes: &mut Vec<SlotBox>,
) {
    for group in nodes.iter().filter_map(|node| {
        if let Node::Group(group) = node {
            Some(group)
        } else {
            None
        }
    }) {
        let (transform, mut path) = (outer * group.transform, path.to_vec());
        if let Some(slot) = &group.slot {
            path.push(slot.id.to_string());
            let has_slots = group
                .nodes
                .iter()
                .any(|node| matches!(node, Node::Group(inner) if inner.slot.is_some()));
            let text = texts
                .iter()
                .position(|text| *text.slot == *slot.id)
                .filter(|_| !has_slots)
                .map(|at| texts.remove(at));
            let (size, fits) = (
                text.map(|text| text.size),
                text.is_none_or(|text| text.fits),
            );
            boxes.push(SlotBox {
                path: path.clone(),
                rect: numbers(slot.area),
                matrix: transform.as_coeffs(),
                size,
                fits,
            });
        }
        slot_boxes(&group.nodes, transform, &path, texts, boxes);
    }
}
