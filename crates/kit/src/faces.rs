//! Draws every card of a game, and makes of each the face that the rules know it by.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_game::edition::{Game, Pile};
use overhand_game::loaded::Loaded;
use overhand_game::model::Card;
use overhand_hud::view::Picture;
use overhand_problem::Problem;
use overhand_project::Project;
use overhand_rules::Face;
use rayon::prelude::*;

use crate::backs::{DeckCard, share_backs};
use crate::commanders::Commanders;
use crate::sides::{Drawing, DrawnCard, Side, blank_picture, picture_of};

/// The cards of a game, as the table needs them.
#[derive(Default)]
pub(crate) struct Faces {
    /// Each card, by its lasting key.
    pub by_key: BTreeMap<String, Face>,
    /// The way to draw each picture again, by the picture's hash.
    pub drawings: BTreeMap<String, Drawing>,
    /// The errors of drawing the cards.
    pub errors: Vec<Problem>,
}

/// What is kept of a drawn card once its scenes have been dropped.
struct PicturedCard<'a> {
    card: &'a Card,
    key: &'a str,
    front: Option<Picture>,
    second_face: Option<Picture>,
    back: Option<Picture>,
    errors: Vec<Problem>,
}

impl Faces {
    /// Draws each wanted card that has any copies.
    pub fn draw(loaded: &Arc<Loaded>) -> Self {
        let mut faces = Self::default();
        for (pile, keys) in loaded.game.piles.iter().zip(&loaded.keys) {
            faces.add_pile(loaded, pile, keys);
        }
        faces
    }

    fn add_pile(&mut self, loaded: &Arc<Loaded>, pile: &Pile, keys: &[String]) {
        let pictured_cards: Vec<PicturedCard<'_>> = pile
            .wanted
            .par_iter()
            .filter(|&&index| pile.cards[index].copies > 0)
            .map(|&index| PicturedCard::new(loaded, pile, &pile.cards[index], &keys[index]))
            .collect();

        let commanders = Commanders::of(&loaded.project, pile);
        let mut cards = Vec::new();
        for mut pictured in pictured_cards {
            self.errors.append(&mut pictured.errors);
            self.add_drawings(loaded, &pictured);
            cards.push(DeckCard {
                key: pictured.key.to_owned(),
                back_template: loaded.game.back_template(pile, pictured.card),
                face: pictured.into_face(pile, &commanders),
            });
        }
        share_backs(&mut cards);
        for card in cards {
            self.by_key.insert(card.key, card.face);
        }
    }

    fn add_drawings(&mut self, loaded: &Arc<Loaded>, card: &PicturedCard<'_>) {
        for side in [Side::Front, Side::SecondFace, Side::Back] {
            if let Some(picture) = card.picture(side) {
                let drawing = Drawing {
                    loaded: Arc::clone(loaded),
                    key: card.key.to_owned(),
                    side,
                };
                self.drawings.insert(picture.hash.clone(), drawing);
            }
        }
    }
}

impl<'a> PicturedCard<'a> {
    fn new(loaded: &Loaded, pile: &Pile, card: &'a Card, key: &'a str) -> Self {
        let mut drawn = DrawnCard::new(loaded, pile, card);
        drawn.problems.retain(Problem::is_error);
        Self {
            card,
            key,
            front: drawn.front.map(picture_of),
            second_face: drawn.second_face.map(picture_of),
            back: drawn.back.map(picture_of),
            errors: drawn.problems,
        }
    }

    fn picture(&self, side: Side) -> Option<&Picture> {
        match side {
            Side::Front => self.front.as_ref(),
            Side::SecondFace => self.second_face.as_ref(),
            Side::Back => self.back.as_ref(),
        }
    }

    fn into_face(self, pile: &Pile, commanders: &Commanders) -> Face {
        Face {
            front: self.front.unwrap_or_else(blank_picture),
            other_face: self.second_face,
            back: self.back.unwrap_or_default(),
            ..undrawn_face(pile, self.card, commanders)
        }
    }
}

/// Each wanted card that has any copies, by its lasting key. None of them is drawn.
pub(crate) fn undrawn_faces(project: &Project, game: &Game) -> BTreeMap<String, Face> {
    let mut faces = BTreeMap::new();
    for pile in &game.piles {
        let commanders = Commanders::of(project, pile);
        for card in pile.wanted.iter().map(|&index| &pile.cards[index]) {
            if card.copies > 0 {
                faces.insert(
                    pile.key(card).to_owned(),
                    undrawn_face(pile, card, &commanders),
                );
            }
        }
    }
    faces
}

/// All that the rules know of a card but its pictures.
fn undrawn_face(pile: &Pile, card: &Card, commanders: &Commanders) -> Face {
    let mut name = card.words("name");
    if name.is_empty() {
        name = card.id.clone();
    }
    let fields = serde_json::to_value(pile.fields_for_scripts(card))
        .and_then(serde_json::from_value)
        .unwrap_or_default();
    Face {
        deck: pile.deck.id.clone(),
        id: card.id.clone(),
        name,
        copies: card.copies,
        row: card.row,
        fields,
        is_commander: commanders.include(card),
        ..Face::default()
    }
}
