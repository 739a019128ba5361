//! What templates read as `piece`: its size and shape, the little that fits on it, and a board's spaces.

mod board;
mod summary;

use overhand_paint::kurbo::Rect;
use overhand_project::pieces::{Piece, PieceKind};
use overhand_template::{Data, Datum, Fields};

use crate::catalog::Entry;
use crate::edition::{Game, Pile};
use crate::model::Card;

/// Named values on their way into a model.
type Pairs = Vec<(&'static str, Datum)>;

/// A card's `model` with `piece` added, unless it is a plain card whose template decides its size.
pub(crate) fn with_piece(
    model: Fields,
    game: &Game,
    pile: &Pile,
    card: &Card,
    template: &Entry,
) -> Fields {
    let settings = &pile.deck.settings;
    let stand_in;
    let mut piece = &settings.piece;
    if piece.is_card() {
        if template.is_for_pieces() {
            // The studio shows a template with whatever cards the game has.
            stand_in = Piece::usual(template.piece_kind().unwrap_or(PieceKind::Tile));
            piece = &stand_in;
        } else if !(piece.has_own_size || piece.has_own_shape) || card.proxy.is_some() {
            return model;
        }
    }
    // A finished picture has worked out its own size, and a back has that of its front.
    let is_measured = model.get("picture").is_some() || model.get("front").is_some();
    let mut pairs: Pairs = vec![
        ("kind", piece.kind.name().into()),
        ("width", number(piece.size.width)),
        ("height", number(piece.size.height)),
        ("shape", piece.shape.name().into()),
        ("has_own_size", flag(piece.has_own_size && !is_measured)),
        ("has_own_shape", flag(piece.has_own_shape && !is_measured)),
    ];
    if let Some(parts) = model.get("parts") {
        pairs.extend(summary::of(piece, game, &pile.deck, card, parts));
    }
    pairs.extend(board::of(&piece.board, game));
    let others = model.iter().map(|(key, datum)| (key, datum.clone()));
    others.chain([("piece", object(pairs))]).collect()
}

fn number(value: f64) -> Datum {
    ((value * 1e4).round() / 1e4).to_string().as_str().into()
}

fn flag(value: bool) -> Datum {
    Data::Flag(value).into()
}

fn object(pairs: Pairs) -> Datum {
    Fields::from_iter(pairs).into()
}

/// A box as a slot's `rect` takes it, and its measures by name.
fn box_of(area: Rect) -> Pairs {
    let sides = [area.x0, area.y0, area.width(), area.height()];
    vec![
        ("rect", Vec::from(sides.map(number)).into()),
        ("width", number(area.width())),
        ("height", number(area.height())),
    ]
}
