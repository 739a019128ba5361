//! The keys of a deck in `game.json` that describe its pieces.

use overhand_template::language::Key;
use overhand_template::language::Type::{self, Length, List, Number, Object, Text, Words};

const SHAPES: Type = Words(&["square", "circle", "hexagon", "flat_hexagon"]);
const X: Key = Key::new("x", Length, "From the board's left edge to its own.");
const Y: Key = Key::new("y", Length, "From the board's top edge to its own.");

pub(crate) const KIND: Key = Key::new(
    "kind",
    Words(&["card", "token", "tile", "board", "standee", "die"]),
    "What its rows are. The default is card. The rows of a die are its faces.",
);

pub(crate) const SHAPE: Key = Key::new(
    "shape",
    SHAPES,
    "The shape that is cut out. A token is a circle unless it says, and the rest are square-cornered.",
);

pub(crate) const DICE: Key = Key::new("dice", Number, "How many dice have these faces.");

pub(crate) const GRID: Key = Key::new(
    "grid",
    Object(&[
        Key::new(
            "shape",
            SHAPES,
            "The shape of a cell. The default is square.",
        ),
        Key::new("columns", Number, "The default is as many as fit."),
        Key::new("rows", Number, "The default is as many as fit."),
        Key::new(
            "size",
            Length,
            "The size of a cell between two sides. The default is as large as fits.",
        ),
        X,
        Y,
    ]),
    "A board's grid. \"8x8\" will do for squares.",
);

pub(crate) const TRACK: Key = Key::new(
    "track",
    Object(&[
        Key::new("from", Number, "The first number. The default is 1."),
        Key::new("to", Number, "The last number."),
        Key::new(
            "path",
            Words(&["around", "rows"]),
            "Round the board's edge, or to and fro across it.",
        ),
    ]),
    "A board's numbered track. \"0..49\" will do.",
);

pub(crate) const SPACES: Key = Key::new(
    "spaces",
    List(&Object(&[
        Key::new("name", Text, "What it says."),
        Key::new(
            "id",
            Text,
            "What scripts call it. The default follows its name.",
        ),
        Key::new("icon", Text, "The icon that it shows."),
        Key::new("size", Text, "As for a deck. The default is a poker card."),
        Key::new("shape", SHAPES, "The default is square-cornered."),
        X,
        Y,
    ])),
    "A board's labelled spaces. A name alone will do for each.",
);
