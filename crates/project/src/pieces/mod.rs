//! What a deck is made of: cards, tokens, tiles, boards, standees or dice, with their size and shape.
//!
//! Every length here is in pixels at 300 dpi, and every position is measured from the top left of the piece.

mod board;
mod grid;
pub(crate) mod keys;
mod messages;
mod named_spaces;
mod shape;
mod track;
mod values;

use std::sync::Arc;

use overhand_json::Json;
use overhand_paint::Length;
use overhand_paint::kurbo::Size;
use overhand_problem::{Kind, Problem};

use crate::Result;
use crate::setting_values::parsed;

pub use board::{Board, Space, SpaceKind};
pub use shape::{Shape, piece_size};

/// The most dice that one deck may stand for.
const MOST_DICE: u32 = 1000;

/// The kinds of thing that a deck can hold.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PieceKind {
    /// A playing card.
    #[default]
    Card,
    /// A small marker, coin or counter.
    Token,
    /// A square or a hexagon that is laid beside others.
    Tile,
    /// A board, a mat or a track, on which other pieces lie.
    Board,
    /// A figure that stands upright.
    Standee,
    /// A die, whose faces are the deck's rows.
    Die,
}

impl PieceKind {
    /// Every kind, in the order in which lists show them.
    pub const ALL: [Self; 6] = [
        Self::Card,
        Self::Token,
        Self::Tile,
        Self::Board,
        Self::Standee,
        Self::Die,
    ];

    /// What `game.json` calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Card => "card",
            Self::Token => "token",
            Self::Tile => "tile",
            Self::Board => "board",
            Self::Standee => "standee",
            Self::Die => "die",
        }
    }

    /// The kind with this name. A plural will do, and so will the usual other words for it.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        match name.strip_suffix('s').unwrap_or(&name) {
            "dice" => Some(Self::Die),
            "mat" | "track" => Some(Self::Board),
            "counter" | "marker" | "chit" => Some(Self::Token),
            singular => Self::ALL.into_iter().find(|kind| kind.name() == singular),
        }
    }

    /// The size of a piece whose deck gives none.
    pub fn usual_size(self) -> Size {
        let (width, height) = match self {
            Self::Card => (63.5, 88.9),
            Self::Token => (25.0, 25.0),
            Self::Tile => (50.0, 50.0),
            Self::Board => (360.0, 250.0),
            Self::Standee => (30.0, 45.0),
            Self::Die => (16.0, 16.0),
        };
        Size::new(mm(width), mm(height))
    }
}

/// What `game.json` says of the pieces of one deck. A template may give a face another size or shape where the deck
/// leaves them unsaid, so the size that is printed is always that of the drawn face.
#[derive(Debug, Clone)]
pub struct Piece {
    /// What they are.
    pub kind: PieceKind,
    /// The size of the box round one piece, or round one face of a die.
    pub size: Size,
    /// The shape that is cut out.
    pub shape: Shape,
    /// Whether the deck decides the size, whatever its template says.
    pub has_own_size: bool,
    /// Whether the deck decides the shape, whatever its template says.
    pub has_own_shape: bool,
    /// For a die, how many dice have these faces. It is 1 for every other kind.
    pub dice: u32,
    /// The spaces of a board. Every other kind has none.
    pub board: Arc<Board>,
}

impl Piece {
    /// A piece of the usual size and shape for its kind.
    pub fn usual(kind: PieceKind) -> Self {
        let size = kind.usual_size();
        Self {
            kind,
            size,
            shape: usual_shape(kind, size),
            has_own_size: false,
            has_own_shape: false,
            dice: 1,
            board: Arc::new(Board::plain(size)),
        }
    }

    /// Whether it is a card.
    pub fn is_card(&self) -> bool {
        self.kind == PieceKind::Card
    }

    /// Reads the keys of one entry of `decks` that describe its pieces.
    pub fn read(deck: &Json) -> Result<Self> {
        let kind = read_kind(deck)?;
        let own_size = parsed(deck, "size", piece_size)?;
        let own_shape = parsed(deck, "shape", Shape::parse)?;
        let typed_size = own_size.unwrap_or(kind.usual_size());
        let shape = own_shape.unwrap_or(usual_shape(kind, typed_size));
        let size = shape.settle(typed_size);
        refuse_misplaced_keys(deck, kind)?;

        let board = Board::read(deck, size, shape)?;
        let has_spaces = !board.spaces.is_empty();
        Ok(Self {
            kind,
            size,
            shape: shape.turned_to(size),
            has_own_size: own_size.is_some() || has_spaces,
            has_own_shape: own_shape.is_some() || has_spaces,
            dice: values::count(deck, "dice", MOST_DICE)?.unwrap_or(1),
            board: Arc::new(board),
        })
    }
}

const fn mm(millimetres: f64) -> f64 {
    Length::mm(millimetres).to_px()
}

/// A token is round unless its width and height differ.
fn usual_shape(kind: PieceKind, size: Size) -> Shape {
    if kind == PieceKind::Token && size.width == size.height {
        Shape::Circle
    } else {
        Shape::Rectangle
    }
}

fn read_kind(deck: &Json) -> Result<PieceKind> {
    let Some(json) = deck.get("kind") else {
        return Ok(PieceKind::Card);
    };
    let name = json.string()?;
    PieceKind::from_name(name).ok_or_else(|| {
        Problem::error(Kind::BadValue, messages::no_such_kind(name))
            .among(name, PieceKind::ALL.map(PieceKind::name))
            .at(json.place.clone())
    })
}

/// Fails if the deck has a key that only another kind can use.
fn refuse_misplaced_keys(deck: &Json, kind: PieceKind) -> Result<()> {
    let owners = [
        ("grid", PieceKind::Board),
        ("track", PieceKind::Board),
        ("spaces", PieceKind::Board),
        ("dice", PieceKind::Die),
    ];
    for (key, owner) in owners {
        if let Some(json) = deck.get(key)
            && kind != owner
        {
            let wording = messages::key_is_for_another_kind(key, owner.name());
            return Err(Problem::error(Kind::BadValue, wording)
                .hint(messages::change_kind_or_remove(key, owner.name()))
                .at(json.place.clone()));
        }
    }
    Ok(())
}
