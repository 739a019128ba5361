//! The keys of the files of designs, collections and frame packs.

use overhand_template::language::Type::{Any, Length, List, Named, Number, Object, Text, Words};
use overhand_template::language::{Key, Type};

/// The built-in styles.
pub const STYLES: [&str; 5] = ["classic", "extended", "borderless", "full_art", "ink_saver"];

const FORMAT: Key = Key::new("format", Number, "The version of the file format: 1.");
/// The key `style`, which a deck in `game.json` has too.
pub const STYLE: Key = Key::new(
    "style",
    Text,
    "classic, extended, borderless, full_art, ink_saver, original, or a pack's own.",
);
const EMBLEM: Key = Key::new(
    "emblem",
    Text,
    "The mark on the type line: an icon's name or a picture's file.",
);
const ORIGINAL_NAME: Key = Key::new(
    "original_name",
    Words(PLACEMENTS),
    "Where a renamed card shows its own name.",
);
const TUNING: Key = Key::new("tuning", Object(TUNING_KEYS), "Small moves and sizes.");
/// The key `frame`, which a deck in `game.json` has too.
pub const FRAME: Key = Key::new(
    "frame",
    Object(&[
        Key::new("pack", Text, "The frame pack. The default is builtin."),
        Key::new("variant", Text, "One of the pack's variants."),
        Key::new(
            "color",
            Any,
            "auto; W, U, B, R, G, gold, artifact, land or colorless; any colour; or two for a gradient.",
        ),
        Key::new("crown", Any, "auto, true or false."),
        Key::new("rules_box", Words(RULES_BOXES), "The ground of the rules."),
    ]),
    "How the frame looks.",
);
const RARITY: Key = Key::new("rarity", Text, "The rarity's letter.");
const SET_CODE: Key = Key::new("set_code", Text, "Your set's code.");
const YEAR: Key = Key::new("year", Any, "The year in the footer.");
const ARTIST: Key = Key::new("artist", Text, "Who made the art.");
const CREDIT: Key = Key::new("credit", Text, "Who made the proxy.");
const UNIVERSE: Key = Key::new("universe", Text, "What it is themed on.");

/// The words that `original_name` takes.
pub(crate) const PLACEMENTS: &[&str] = &["auto", "footer", "subtitle", "hidden"];
/// The words that `rules_box` takes.
pub(crate) const RULES_BOXES: &[&str] = &["auto", "dark", "light", "tinted"];

const FACE: &[Key] = &[
    Key::new(
        "art",
        Object(&[
            Key::new("image", Text, "The picture's file."),
            Key::new(
                "source",
                Words(&["scan"]),
                "Takes the art from the scan of the whole card.",
            ),
            Key::new(
                "crop",
                Any,
                "The part to use: [x, y, width, height], from 0 to 1.",
            ),
            Key::new("focus", Any, "The [x, y] that stays in view, from 0 to 1."),
            Key::new("zoom", Number, "Enlarges it about the focus."),
        ]),
        "Its art.",
    ),
    Key::new(
        "artist",
        Text,
        "Who made this face's art. It stands over the footer's artist.",
    ),
    Key::new(
        "image",
        Text,
        "A finished picture, in place of the whole side.",
    ),
    Key::new(
        "texts",
        Named(&Object(&[
            Key::new("name", Text, "Its new name."),
            Key::new("flavor", Text, "Its flavour text; empty for none."),
            Key::new("rules_override", Text, "Rules in place of the card's own."),
        ])),
        "Its words, by language.",
    ),
    STYLE,
    FRAME,
    EMBLEM,
    ORIGINAL_NAME,
    TUNING,
];

/// The keys of a design's file.
pub const DESIGN: &[Key] = &[
    FORMAT,
    Key::new(
        "data",
        Any,
        "What the card does. Overhand keeps this; do not edit it.",
    ),
    Key::new(
        "collection",
        Text,
        "The id of the collection that it belongs to.",
    ),
    Key::new("status", Words(&["draft", "done"]), "How far along it is."),
    Key::new(
        "before",
        Any,
        "The styles that it had before its original was restored.",
    ),
    Key::new("faces", List(&Object(FACE)), "What you give each face."),
    Key::new("back", Text, "A picture or template for its back."),
    Key::new(
        "footer",
        Object(&[
            Key::new("number", Any, "Its number in your set."),
            RARITY,
            SET_CODE,
            YEAR,
            ARTIST,
            CREDIT,
            UNIVERSE,
        ]),
        "Its small print.",
    ),
    STYLE,
    FRAME,
    EMBLEM,
    ORIGINAL_NAME,
    TUNING,
];

/// The keys of a collection's file.
pub const COLLECTION: &[Key] = &[
    FORMAT,
    Key::new("name", Text, "A name for people."),
    Key::new(
        "footer",
        Any,
        "The footer's first line, with {number} and the like; or one for each language.",
    ),
    Key::new(
        "fonts",
        Object(&[
            Key::new("title", Text, "For names and types."),
            Key::new("rules", Text, "For rules."),
        ]),
        "Font families.",
    ),
    Key::new(
        "weights",
        Object(&[
            Key::new("title", Number, "From 100 to 900."),
            Key::new("rules", Number, "From 100 to 900."),
        ]),
        "Font weights.",
    ),
    Key::new(
        "squeeze_min",
        Number,
        "How narrow a long title may get, from 0.55 to 0.75.",
    ),
    Key::new(
        "squeeze_base",
        Number,
        "How narrow every title is, from squeeze_min to 1.",
    ),
    STYLE,
    FRAME,
    EMBLEM,
    ORIGINAL_NAME,
    TUNING,
    RARITY,
    SET_CODE,
    YEAR,
    ARTIST,
    CREDIT,
    UNIVERSE,
];

const TEXT_TUNING: Type = Object(&[
    Key::new(
        "offset",
        Any,
        "Moves it by [x, y], such as [\"0.5mm\", 0]; at most 10 mm.",
    ),
    Key::new("size", Number, "Times its size, from 0.5 to 1.5."),
    Key::new(
        "line_spacing",
        Number,
        "Times its line spacing, from 0.7 to 1.6.",
    ),
]);

const TUNING_KEYS: &[Key] = &[
    Key::new("name", TEXT_TUNING, "The name."),
    Key::new("cost", TEXT_TUNING, "The mana cost."),
    Key::new("type", TEXT_TUNING, "The type line."),
    Key::new("rules", TEXT_TUNING, "The rules and flavour."),
    Key::new(
        "stats",
        TEXT_TUNING,
        "Power and toughness, loyalty or defence.",
    ),
    Key::new("footer", TEXT_TUNING, "The small print."),
    Key::new("box_opacity", Number, "Of the rules box, from 0 to 1."),
    Key::new(
        "box_height",
        Length,
        "Added to the rules box; at most 15 mm either way.",
    ),
    Key::new("art_radius", Length, "Of the art's corners; at most 8 mm."),
    Key::new(
        "card_radius",
        Length,
        "Of the frame's corners; at most 8 mm.",
    ),
    Key::new(
        "art_fade",
        Number,
        "How much the art darkens at its foot, from 0 to 1.",
    ),
];

/// The keys of a frame pack's `pack.json`.
pub const FRAME_PACK: &[Key] = &[
    Key::new("format", Number, "The version of the file format: 1."),
    Key::new("name", Text, "A name for people."),
    Key::new("description", Text, "What it looks like."),
    Key::new(
        "styles",
        Named(&Object(&[Key::new(
            "inherits",
            Words(&STYLES),
            "What it is like.",
        )])),
        "Its own styles.",
    ),
    Key::new(
        "variants",
        List(&Text),
        "Its variants; the first is the default.",
    ),
    Key::new(
        "palette",
        Named(&Text),
        "Its colours for W, U, B, R, G, gold, artifact, land and colorless.",
    ),
];
