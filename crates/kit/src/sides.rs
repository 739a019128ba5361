//! Draws the sides of a card, and describes each as a picture that the table can show.

use std::f64::consts::PI;
use std::sync::Arc;

use overhand_game::edition::Pile;
use overhand_game::faces::{Drafter, WithBack, unfolded};
use overhand_game::loaded::Loaded;
use overhand_game::model::Card;
use overhand_hud::view::Picture;
use overhand_paint::DPI;
use overhand_paint::kurbo::{PathEl, Shape as _};
use overhand_problem::Problem;
use overhand_template::Face as DrawnSide;

/// The width of a poker card, in millimetres.
pub(crate) const POKER_WIDTH: f32 = 63.5;
/// The height of a poker card, in millimetres.
pub(crate) const POKER_HEIGHT: f32 = 88.9;
/// The radius of the corners of a card whose template gives none, in millimetres.
const USUAL_CORNER: f32 = 3.0;

/// One of the sides that a card may have at the table.
#[derive(Clone, Copy)]
pub(crate) enum Side {
    Front,
    SecondFace,
    Back,
}

/// All the sides of one card, and the problems of drawing them.
pub(crate) struct DrawnCard {
    pub front: Option<DrawnSide>,
    pub second_face: Option<DrawnSide>,
    pub back: Option<DrawnSide>,
    pub problems: Vec<Problem>,
}

impl DrawnCard {
    pub fn new(loaded: &Loaded, pile: &Pile, card: &Card) -> Self {
        let drafter = Drafter {
            sets_faces_apart: true,
            is_one_sided: true,
            ..loaded.drafter(pile)
        };
        let mut drawn = drafter.draw(card, WithBack::Always);
        // A card at the table has one other face, so a long text is opened out on that. Where an answer needs that
        // face, the front and the answer are each opened out instead.
        let mut rest_of_front = Vec::new();
        let mut rest_of_back = Vec::new();
        for further in drawn.further {
            if further.continues_back {
                rest_of_back.extend(further.front);
            } else {
                rest_of_front.extend(further.front);
            }
        }
        let opened_out = |first: Option<DrawnSide>, rest: Vec<DrawnSide>| {
            unfolded(first.into_iter().chain(rest).collect())
        };
        if loaded.game.has_own_back(pile, card) {
            let mut plain_back = None;
            if let Some(front) = &drawn.front {
                match drafter.back_over_answer(card, front) {
                    Ok(back) => plain_back = back,
                    Err(problem) => drawn.problems.push(problem),
                }
            }
            drawn.front = opened_out(drawn.front, rest_of_front);
            if plain_back.is_some() || !rest_of_back.is_empty() {
                drawn.beside = opened_out(drawn.back.clone(), rest_of_back);
            }
            drawn.back = plain_back.or(drawn.back);
        } else {
            drawn.beside = opened_out(drawn.beside, rest_of_front);
        }
        Self {
            front: drawn.front,
            second_face: drawn.beside,
            back: drawn.back,
            problems: drawn.problems,
        }
    }
}

/// A side of a card. It is drawn again for each painting, as the scenes of a large game would fill the memory.
#[derive(Clone)]
pub struct Drawing {
    pub(crate) loaded: Arc<Loaded>,
    /// The card's lasting key.
    pub(crate) key: String,
    pub(crate) side: Side,
}

impl Drawing {
    /// Draws the side, ready to be painted.
    pub fn draw(&self) -> Option<DrawnSide> {
        let (pile, card) = self.loaded.card(&self.key).ok()?;
        let drawn = DrawnCard::new(&self.loaded, pile, card);
        match self.side {
            Side::Front => drawn.front,
            Side::SecondFace => drawn.second_face,
            Side::Back => drawn.back,
        }
    }
}

/// What a viewer needs in order to show a side: the hash to fetch it by, its size and its corners.
pub fn picture_of(side: DrawnSide) -> Picture {
    Picture {
        hash: side.scene.digest().to_string(),
        width: millimetres(side.scene.size.width),
        height: millimetres(side.scene.size.height),
        corner: corner_radius(&side),
    }
}

/// The picture of a card whose front could not be drawn.
pub(crate) fn blank_picture() -> Picture {
    Picture {
        hash: String::new(),
        width: POKER_WIDTH,
        height: POKER_HEIGHT,
        corner: USUAL_CORNER,
    }
}

/// The radius of a side's corners, in millimetres.
fn corner_radius(side: &DrawnSide) -> f32 {
    let size = side.scene.size;
    let cut = &side.cut.path;
    let has_curves = cut.iter().any(|step| matches!(step, PathEl::CurveTo(..)));
    match side.shape {
        "circle" => millimetres(size.min_side() / 2.0),
        "rectangle" if has_curves => {
            // Rounding a rectangle's corners takes (4 - π) r² off its area.
            let lost_area = (size.area() - cut.area().abs()).max(0.0);
            millimetres((lost_area / (4.0 - PI)).sqrt())
        }
        "rectangle" => USUAL_CORNER,
        _ => 0.0,
    }
}

/// A length in a scene's pixels, to the nearest tenth of a millimetre.
fn millimetres(pixels: f64) -> f32 {
    const TENTHS_IN_AN_INCH: f64 = 254.0;
    (pixels / DPI * TENTHS_IN_AN_INCH).round() as f32 / 10.0
}
