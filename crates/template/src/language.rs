//! Every key of the template language. Typos are found, and the schema is made, from these tables.

use overhand_json::Json;
use overhand_problem::Problem;

#[derive(Clone, Copy)]
pub enum Type {
    Any,
    Flag,
    Number,
    Text,
    Length,
    Words(&'static [&'static str]),
    /// An object with these keys, unless a short form stands for it.
    Object(&'static [Key]),
    List(&'static Type),
    /// An object whose keys are the user's own.
    Named(&'static Type),
    /// A slot. It stands for [`SLOT`], which holds slots in its turn.
    Slot,
}

#[derive(Clone, Copy)]
pub struct Key(pub &'static str, pub Type, pub &'static str);

use Type::{Any, Flag, Length, List, Named, Number, Object, Slot, Text, Words};

pub const TEMPLATE: &[Key] = &[
    Key("format", Number, "The version of the file format: 1."),
    Key(
        "_meta",
        Object(META),
        "What the template is called, and what it is for.",
    ),
    Key("extends", Text, "The id of a template to start from."),
    Key(
        "values",
        Named(&Any),
        "Named values, worked out for each card, and read as values.NAME.",
    ),
    Key(
        "colors",
        Named(&Text),
        "Named colours, usable wherever a colour is.",
    ),
    Key(
        "fonts",
        Named(&Any),
        "Named fonts: a family, or a list of families to try for each character.",
    ),
    Key(
        "labels",
        Named(&Named(&Text)),
        "Fixed words by language, read as labels.NAME.",
    ),
    Key(
        "styles",
        Named(&Slot),
        "Named sets of properties, applied with `style`.",
    ),
    Key(
        "components",
        Named(&Slot),
        "Named slots, placed with `use`.",
    ),
    Key("canvas", Object(CANVAS), "The trimmed card."),
    Key("layers", List(&Slot), "Pictures that cover the whole card."),
    Key("slots", Named(&Slot), "What is drawn, by id."),
];

const META: &[Key] = &[
    Key(
        "id",
        Text,
        "How game.json names the template. The default is the file's name.",
    ),
    Key("name", Text, "A name for people."),
    Key("description", Text, "What it looks like."),
    Key(
        "applies_to_types",
        List(&Text),
        "The card types that may use it. The default is all.",
    ),
];

const CANVAS: &[Key] = &[
    Key(
        "size",
        Words(SIZES),
        "A standard size. The default is poker.",
    ),
    Key("width", Length, "Replaces the width of `size`."),
    Key("height", Length, "Replaces the height of `size`."),
    Key(
        "orientation",
        Words(&["portrait", "landscape"]),
        "Which way up the size is.",
    ),
    Key(
        "shape",
        Words(&["rectangle", "circle", "hexagon"]),
        "The shape that is cut out.",
    ),
    Key(
        "background",
        FILL,
        "A colour or gradient. The default is white.",
    ),
    Key("border", Object(BORDER), "A frame round the card."),
    Key(
        "safe",
        Length,
        "How far text must keep from the cut. The default is 3 mm.",
    ),
];

pub const SIZES: &[&str] = &[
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
    Key("width", Length, "Its thickness."),
    Key("color", FILL, "Its colour."),
    Key("radius", Length, "The radius of its outer corners."),
    Key("inset", Length, "The gap between it and the cut."),
    Key("fill", FILL, "The colour inside it."),
];

const FILL: Type = Object(&[
    Key(
        "gradient",
        Words(&["linear", "radial"]),
        "The kind of gradient.",
    ),
    Key(
        "stops",
        Any,
        "Colours, evenly spaced, or [position, colour] pairs from 0 to 1.",
    ),
    Key(
        "angle",
        Number,
        "A linear gradient's direction: 180 is downwards, 90 to the right.",
    ),
    Key("center", Any, "A radial gradient's [x, y], from 0 to 1."),
    Key(
        "radius",
        Number,
        "A radial gradient's radius, as a share of the box.",
    ),
]);

const SHAPES: &[&str] = &[
    "rectangle",
    "rounded",
    "pill",
    "circle",
    "ellipse",
    "chamfer",
    "diamond",
    "hexagon",
    "polygon",
    "star",
    "shield",
    "line",
    "path",
];
const SHAPE: Key = Key("shape", Words(SHAPES), "A shape that fills the box.");
const RADIUS: Key = Key(
    "radius",
    Any,
    "The corners' radius: one, or four from the top left.",
);
const SIDES: Key = Key(
    "sides",
    Number,
    "How many corners a polygon has, or points a star.",
);
const POINTS: Key = Key("points", Any, "A polygon's corners as [x, y] from 0 to 1.");
const PATH: Key = Key("path", Text, "SVG path data, stretched to the box.");
const VIEW_BOX: Key = Key(
    "view_box",
    Any,
    "The [width, height] that `path` is drawn in. The default is its own extent.",
);
const STROKE: Key = Key(
    "stroke",
    Object(LINE),
    "A line centred on the shape's edge.",
);

const LINE: &[Key] = &[
    Key("width", Length, "Its thickness."),
    Key("color", FILL, "Its colour."),
    Key("dash", Any, "The lengths of dashes and gaps."),
];

const BACKDROP: Type = Object(&[
    SHAPE,
    Key("color", FILL, "What fills the shape."),
    Key("fill", FILL, "The same as `color`."),
    STROKE,
    RADIUS,
    SIDES,
    POINTS,
    PATH,
    VIEW_BOX,
]);

const SHADOW: &[Key] = &[
    Key("offset", Any, "[x, y]"),
    Key("blur", Length, "How soft it is."),
    Key("color", Text, "Its colour, usually translucent."),
];

const AUTO_FIT: &[Key] = &[
    Key("min", Length, "The smallest size."),
    Key("max", Length, "The largest size, in place of `size`."),
    Key(
        "squeeze",
        Number,
        "How narrow letters may get before they shrink, such as 0.85.",
    ),
    Key(
        "group",
        Text,
        "Texts of one group share a size throughout their deck.",
    ),
    Key(
        "share",
        Number,
        "The share of the group that must fit at that size. The default is 1.",
    ),
];

const STAND_IN: &[Key] = &[
    Key(
        "style",
        Words(&["landscape", "space", "rays", "disc", "line", "emblem"]),
        "What kind of picture.",
    ),
    Key("color", Text, "Its hue."),
    Key(
        "seed",
        Text,
        "Any text; the same text gives the same picture.",
    ),
    Key("icon", Text, "The icon in the middle."),
    Key(
        "about",
        Any,
        "Texts to choose an icon from, in order, when none is named.",
    ),
    Key("extend", Flag, "Whether the scenery covers the whole card."),
];

const ALIGNMENTS: &[&str] = &["start", "center", "end", "stretch", "baseline"];
pub(crate) const BLENDS: &[&str] = &[
    "normal",
    "multiply",
    "screen",
    "overlay",
    "darken",
    "lighten",
    "color_dodge",
    "color_burn",
    "hard_light",
    "soft_light",
    "difference",
    "exclusion",
    "hue",
    "saturation",
    "color",
    "luminosity",
];

pub const SLOT: &[Key] = &[
    Key(
        "type",
        Words(&["text", "richtext", "image", "shape", "group"]),
        "What the slot draws.",
    ),
    Key(
        "source",
        Text,
        "The value shown: a path such as card.name, or any expression.",
    ),
    Key(
        "text",
        Any,
        "The value shown, as text with {{ expressions }}.",
    ),
    Key(
        "image",
        Text,
        "The picture's file, as text with {{ expressions }}.",
    ),
    Key("icon", Text, "The name of an icon to show as the picture."),
    Key(
        "optional",
        Flag,
        "Whether the slot just vanishes when it has no value.",
    ),
    Key(
        "when",
        Any,
        "An expression; the slot is drawn only if it is true.",
    ),
    Key(
        "repeat",
        Any,
        "A list or number to draw the slot for each of, with item, index and count.",
    ),
    Key("as", Text, "Another name for `item`."),
    Key("use", Text, "The component to start from."),
    Key(
        "with",
        Named(&Any),
        "Names for this slot and those inside it.",
    ),
    Key("style", Any, "The name of a style, or a list of them."),
    Key(
        "rect",
        Any,
        "[x, y, width, height] in the parent. Lengths, percentages, or \"auto\" for a size.",
    ),
    Key(
        "inset",
        Any,
        "Distances from the parent's edges, in place of `rect`; \"auto\" leaves one free.",
    ),
    Key("z", Number, "Higher is drawn later."),
    Key("width", Any, "A length or a percentage."),
    Key("height", Any, "A length or a percentage."),
    Key("min_width", Any, "A length or a percentage."),
    Key("min_height", Any, "A length or a percentage."),
    Key("max_width", Any, "A length or a percentage."),
    Key("max_height", Any, "A length or a percentage."),
    Key("grow", Number, "Its share of the room left over in a flow."),
    Key(
        "shrink",
        Number,
        "How readily it gives up room in a flow that is too full.",
    ),
    Key("margin", Any, "Room round it in a flow."),
    Key("padding", Any, "Room between its box and its content."),
    Key(
        "align_self",
        Words(ALIGNMENTS),
        "Replaces the flow's `align` for this slot.",
    ),
    Key(
        "background",
        BACKDROP,
        "A colour, gradient or shape behind the content.",
    ),
    Key(
        "clip",
        Any,
        "true cuts the content to the background's shape; a shape cuts it to that.",
    ),
    Key(
        "mask",
        Any,
        "A picture's file, or a gradient, whose opacity lets the slot through.",
    ),
    Key("opacity", Number, "From 0 to 1."),
    Key("blend", Words(BLENDS), "How it mixes with what is beneath."),
    Key("shadow", Object(SHADOW), "A soft shadow."),
    Key(
        "offset",
        Any,
        "Moves it by [x, y], without moving anything else.",
    ),
    Key("rotate", Number, "Degrees clockwise about its centre."),
    Key(
        "turn",
        Words(&["left", "right"]),
        "Lays the content sideways in `rect`.",
    ),
    Key(
        "mirror",
        Words(&["horizontal", "vertical", "both"]),
        "Flips it about its centre.",
    ),
    Key("slots", Named(&Slot), "A group's content."),
    Key(
        "flow",
        Words(&["row", "column"]),
        "Lines a group's slots up, closing up round those that are absent.",
    ),
    Key(
        "gap",
        Any,
        "Room between the slots of a flow: one length, or [across, down].",
    ),
    Key(
        "justify",
        Words(&["start", "center", "end", "between", "around", "evenly"]),
        "Spreads slots along a flow.",
    ),
    Key(
        "align",
        Text,
        "Text: left, center, right or justify. A flow, across it: start, center, end, stretch or baseline.",
    ),
    Key(
        "valign",
        Words(&["top", "middle", "bottom"]),
        "Where text sits in its box.",
    ),
    Key(
        "wrap",
        Any,
        "Text: true, false, \"balance\" or \"greedy\". A flow: whether it runs on to more lines.",
    ),
    Key(
        "font",
        Any,
        "serif, sans, mono, a family's name or a named font; or a list of them.",
    ),
    Key("weight", Any, "From 100 to 900, or normal or bold."),
    Key("italic", Flag, "Whether the text leans."),
    Key("size", Length, "The text's size."),
    Key("color", FILL, "The colour or gradient of text or a shape."),
    Key("fill", FILL, "The same as `color`."),
    Key(
        "accent",
        Text,
        "The colour of bullets, list numbers and dividers.",
    ),
    Key("line_height", Number, "In ems. The default is 1.2."),
    Key("paragraph_spacing", Number, "In ems."),
    Key("tracking", Number, "Extra room between letters, in ems."),
    Key("narrow", Number, "The letters' width, such as 0.9."),
    Key(
        "case",
        Words(&["none", "upper", "lower", "small_caps"]),
        "Changes the letters' case.",
    ),
    Key(
        "features",
        Any,
        "OpenType features, such as [\"lnum\", \"-liga\"].",
    ),
    Key("outline", Object(LINE), "A line round the letters."),
    Key(
        "hyphenate",
        Flag,
        "Whether long words break, by the rules of the card's language.",
    ),
    Key("smart_quotes", Flag, "Whether straight quotes are curled."),
    Key(
        "keywords",
        Flag,
        "Whether the game's keywords stand out. The default is yes, unless italic or max_lines.",
    ),
    Key("icon_scale", Number, "The height of inline icons, in ems."),
    Key("max_lines", Number, "The most lines that count as fitting."),
    Key("auto_fit", Object(AUTO_FIT), "Shrinks text until it fits."),
    Key(
        "avoid",
        Any,
        "The ids of slots to flow round, or false. The default is the badges above it.",
    ),
    Key(
        "fit",
        Words(&["cover", "contain", "stretch"]),
        "How a picture fills its box.",
    ),
    Key(
        "focus",
        Any,
        "The [x, y] in a picture, from 0 to 1, that stays in view.",
    ),
    Key("zoom", Number, "Enlarges a picture about its focus."),
    Key(
        "crop",
        Any,
        "The part of a picture to use: [x, y, width, height], from 0 to 1.",
    ),
    Key(
        "core",
        Any,
        "Insets of the box. A picture too small for all of it covers only this, and is extended softly.",
    ),
    Key("tint", Text, "Paints the picture in one colour."),
    Key(
        "slice",
        Any,
        "Stretches only a frame's middle: the widths of its edges, in its own pixels.",
    ),
    Key(
        "slice_scale",
        Number,
        "The size of those pixels on the card.",
    ),
    Key(
        "stand_in",
        Object(STAND_IN),
        "A generated picture for a card without art.",
    ),
    SHAPE,
    STROKE,
    RADIUS,
    SIDES,
    POINTS,
    PATH,
    VIEW_BOX,
];

/// A warning for each key in `json` that its type does not have.
pub fn unknown_keys(json: &Json, kind: Type) -> Vec<Problem> {
    match kind {
        Slot => unknown_keys(json, Object(SLOT)),
        // A gradient may stand for a whole backdrop.
        Object(keys) if json.get("stops").is_some() && keys.iter().all(|key| key.0 != "stops") => {
            unknown_keys(json, FILL)
        }
        Object(keys) => {
            let names: Vec<&str> = keys.iter().map(|key| key.0).collect();
            let inner = keys
                .iter()
                .filter_map(|Key(name, kind, _)| Some(unknown_keys(json.get(name)?, *kind)));
            json.unknown_keys(&names)
                .into_iter()
                .chain(inner.flatten())
                .collect()
        }
        List(kind) => json
            .array()
            .unwrap_or_default()
            .iter()
            .flat_map(|item| unknown_keys(item, *kind))
            .collect(),
        Named(kind) => json
            .members()
            .iter()
            .flat_map(|member| unknown_keys(&member.value, *kind))
            .collect(),
        Any | Flag | Number | Text | Length | Words(_) => Vec::new(),
    }
}
