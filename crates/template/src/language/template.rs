//! The keys of a template's file, outside its slots.

use super::Key;
use super::Type::{Any, Length, List, Named, Number, Object, Slot, Text, Words};
use super::slot::FILL;

/// The keys at the top of a template's file.
pub const TEMPLATE: &[Key] = &[
    Key::new("format", Number, "The version of the file format: 1."),
    Key::new(
        "_meta",
        Object(META),
        "What the template is called, and what it is for.",
    ),
    Key::new("extends", Text, "The id of a template to start from."),
    Key::new(
        "values",
        Named(&Any),
        "Named values, worked out for each card, and read as values.NAME.",
    ),
    Key::new(
        "colors",
        Named(&Text),
        "Named colours, usable wherever a colour is.",
    ),
    Key::new(
        "fonts",
        Named(&Any),
        "Named fonts: a family, or a list of families to try for each character.",
    ),
    Key::new(
        "labels",
        Named(&Named(&Text)),
        "Fixed words by language, read as labels.NAME.",
    ),
    Key::new(
        "styles",
        Named(&Slot),
        "Named sets of properties, applied with `style`.",
    ),
    Key::new(
        "components",
        Named(&Slot),
        "Named slots, placed with `use`.",
    ),
    Key::new("canvas", Object(CANVAS), "The trimmed card."),
    Key::new("layers", List(&Slot), "Pictures that cover the whole card."),
    Key::new("slots", Named(&Slot), "What is drawn, by id."),
];

const META: &[Key] = &[
    Key::new(
        "id",
        Text,
        "How game.json names the template. The default is the file's name.",
    ),
    Key::new("name", Text, "A name for people."),
    Key::new("description", Text, "What it looks like."),
    Key::new(
        "applies_to_types",
        List(&Text),
        "The card types that may use it. The default is all.",
    ),
];

const CANVAS: &[Key] = &[
    Key::new(
        "size",
        Words(SIZES),
        "A standard size. The default is poker.",
    ),
    Key::new("width", Length, "Replaces the width of `size`."),
    Key::new("height", Length, "Replaces the height of `size`."),
    Key::new(
        "orientation",
        Words(&["portrait", "landscape"]),
        "Which way up the size is.",
    ),
    Key::new(
        "shape",
        Words(&["rectangle", "circle", "hexagon"]),
        "The shape that is cut out.",
    ),
    Key::new(
        "background",
        FILL,
        "A colour or gradient. The default is white.",
    ),
    Key::new(
        "text_scale",
        Any,
        "Multiplies the size of every text. With \"auto\", text grows and shrinks with the card.",
    ),
    Key::new(
        "icons",
        Words(&["disc", "medal", "hexagon", "bare", "sticker", "ink"]),
        "What icons such as `gold` stand on. The default is a disc.",
    ),
    Key::new("border", Object(BORDER), "A frame round the card."),
    Key::new(
        "safe",
        Length,
        "How far text must keep from the cut. The default is 3 mm.",
    ),
];

const SIZES: &[&str] = &[
    "poker",
    "magic",
    "euro_poker",
    "bridge",
    "tarot",
    "mini",
    "mini_us",
    "mini_euro",
    "japanese",
    "jumbo",
    "square",
    "square_70",
    "square_large",
];

const BORDER: &[Key] = &[
    Key::new("width", Length, "Its thickness."),
    Key::new("color", FILL, "Its colour."),
    Key::new("radius", Length, "The radius of its outer corners."),
    Key::new("inset", Length, "The gap between it and the cut."),
    Key::new("fill", FILL, "The colour inside it."),
];
