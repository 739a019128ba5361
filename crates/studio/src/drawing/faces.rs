//! A card's front and back, as the page is told of them.

use overhand_game::faces::{Drafter, Drawn, WithBack, artwork};
use overhand_game::model::Card;
use overhand_paint::kurbo::Insets;
use overhand_problem::Problem;
use overhand_template::Face;

use super::art_layers::art_layers;
use super::slot_boxes::slot_boxes;
use crate::Studio;
use crate::protocol::{DrawRequest, Drawing, FaceView};

const WIDEST_BLEED: f64 = 600.0;

impl Studio {
    /// Draws a card's faces. `usual_template` is the id of its front's template, where the drafter has no other.
    pub(super) fn draw_faces(
        &self,
        drafter: &Drafter<'_>,
        card: &Card,
        request: &DrawRequest,
        usual_template: String,
        problems: &mut Vec<Problem>,
    ) -> Drawing {
        let with_back = if request.with_back == Some(true) {
            WithBack::IfNamed
        } else {
            WithBack::No
        };
        let with_art = request.with_art == Some(true);
        let mut drawn = drafter.draw(card, with_back);
        problems.append(&mut drawn.problems);

        let mut drawing = Drawing::default();
        let front_template = match drafter.template {
            Some(entry) if !entry.is_back() => entry.id.clone(),
            _ => usual_template,
        };
        if let Some(face) = &drawn.front {
            let mut view = self.face_view(face, front_template.clone(), request);
            if with_art {
                view.art = art_layers(&face.scene, drafter, card, 0, &self.pictures);
            }
            drawing.front = Some(view);
        }
        if let Some(face) = &drawn.back {
            // A back that nothing names is the one on which the front's text goes on.
            let template = back_template(drafter, card).unwrap_or_else(|| front_template.clone());
            let mut view = self.face_view(face, template, request);
            if with_art && let Some(second) = second_side(card) {
                view.art = art_layers(&face.scene, drafter, second, 1, &self.pictures);
            }
            drawing.back = Some(view);
        }
        if with_back != WithBack::No {
            for face in drawn.further.iter().flat_map(Drawn::faces) {
                let view = self.face_view(face, front_template.clone(), request);
                drawing.further.push(view);
            }
        }
        for view in drawing.front.iter_mut().chain(&mut drawing.back) {
            view.is_card = drafter.pile.deck.settings.piece.is_card();
        }
        drawing
    }

    /// Keeps a face's picture, and describes all of the face but its art.
    fn face_view(&self, face: &Face, template: String, request: &DrawRequest) -> FaceView {
        let scene = match request.bleed {
            Some(bleed) if bleed > 0.0 => {
                artwork(face).with_bleed(Insets::uniform(bleed.min(WIDEST_BLEED)))
            }
            _ => face.scene.clone(),
        };
        let slots = if request.with_slots == Some(true) {
            slot_boxes(face)
        } else {
            Vec::new()
        };
        FaceView {
            is_card: true,
            hash: self.pictures.keep(scene),
            width: face.scene.size.width,
            height: face.scene.size.height,
            cut: face.cut.path.to_svg(),
            safe: face.safe_margin,
            template,
            slots,
            art: Vec::new(),
        }
    }
}

/// The other side of a two-sided proxy.
fn second_side(card: &Card) -> Option<&Card> {
    let second = card.proxy.as_ref()?.second.as_ref()?;
    Some(second)
}

/// The id of the template that a card's back is drawn with.
fn back_template(drafter: &Drafter<'_>, card: &Card) -> Option<String> {
    if let Some(entry) = drafter.template
        && entry.is_back()
    {
        return Some(entry.id.clone());
    }
    let game = drafter.game;
    match second_side(card) {
        Some(second) => {
            let entry = game.template_of(drafter.pile, second, &mut Vec::new());
            Some(entry.ok()?.id.clone())
        }
        None => game.back_template(drafter.pile, card),
    }
}
