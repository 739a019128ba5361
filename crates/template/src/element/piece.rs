//! Gives a canvas the size and the shape that its deck has for its pieces.

use overhand_json::{Json, Member, Value};

use crate::merging::{keeping, object};
use crate::{Data, Datum};

const SIZE_KEYS: [&str; 3] = ["size", "width", "height"];

/// The canvas as it is for the `piece` of a model. What the deck says wins over the template, and what the template says
/// wins over the usual size and shape of the deck's kind.
pub(super) fn cut_to_piece(canvas: &Json, piece: &Datum) -> Json {
    let is_set = |key| {
        matches!(
            piece.field(key).map(|flag| &flag.data),
            Some(Data::Flag(true))
        )
    };
    let text = |key| piece.field(key).map_or("", Datum::text);
    let is_card = text("kind") == "card";
    let states_size = SIZE_KEYS.iter().any(|key| canvas.get(key).is_some());
    let states_shape = canvas.get("shape").is_some();
    let takes_size = is_set("has_own_size") || !states_size;
    let takes_shape = is_set("has_own_shape") || !(states_size || states_shape || is_card);

    let mut taken = Vec::new();
    if takes_shape {
        taken.push("shape");
    }
    if takes_size {
        taken.push("width");
        // A size such as `25mm` leaves the height of the template's own hexagon to follow from its width.
        let is_own_hexagon = canvas
            .get("shape")
            .is_some_and(|shape| shape.string() == Ok("hexagon"));
        if takes_shape || !is_own_hexagon || text("width") != text("height") {
            taken.push("height");
        }
    }
    let mut members = Vec::new();
    for key in taken {
        members.push(Member {
            key: key.into(),
            key_place: canvas.place.clone(),
            value: Json {
                value: Value::String(text(key).into()),
                place: canvas.place.clone(),
            },
        });
    }
    let kept = keeping(canvas, |key| {
        let is_size = SIZE_KEYS.contains(&key) || key == "orientation" && !is_card;
        !(takes_size && is_size)
    });
    kept.overlaid(&object(members, &canvas.place))
}
