//! The keys of a slot.

use super::Type::{Any, Flag, Length, Named, Number, Object, Slot, Text, Words};
use super::{Key, Type};

/// A gradient. A plain colour may stand for it.
pub(super) const FILL: Type = Object(&[
    Key::new(
        "gradient",
        Words(&["linear", "radial"]),
        "The kind of gradient.",
    ),
    Key::new(
        "stops",
        Any,
        "Colours, evenly spaced, or [position, colour] pairs from 0 to 1.",
    ),
    Key::new(
        "angle",
        Number,
        "A linear gradient's direction: 180 is downwards, 90 to the right.",
    ),
    Key::new("center", Any, "A radial gradient's [x, y], from 0 to 1."),
    Key::new(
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
const SHAPE: Key = Key::new("shape", Words(SHAPES), "A shape that fills the box.");
const RADIUS: Key = Key::new(
    "radius",
    Any,
    "The corners' radius: one, or four from the top left.",
);
const SIDES: Key = Key::new(
    "sides",
    Number,
    "How many corners a polygon has, or points a star.",
);
const POINTS: Key = Key::new("points", Any, "A polygon's corners as [x, y] from 0 to 1.");
const PATH: Key = Key::new("path", Text, "SVG path data, stretched to the box.");
const VIEW_BOX: Key = Key::new(
    "view_box",
    Any,
    "The [width, height] that `path` is drawn in. The default is its own extent.",
);
const STROKE: Key = Key::new(
    "stroke",
    Object(LINE),
    "A line centred on the shape's edge.",
);

/// A line along a shape or round letters.
const LINE: &[Key] = &[
    Key::new("width", Length, "Its thickness."),
    Key::new("color", FILL, "Its colour."),
    Key::new("dash", Any, "The lengths of dashes and gaps."),
];

/// What is drawn behind a slot's content. A colour or a gradient may stand for it.
const BACKDROP: Type = Object(&[
    SHAPE,
    Key::new("color", FILL, "What fills the shape."),
    Key::new("fill", FILL, "The same as `color`."),
    STROKE,
    RADIUS,
    SIDES,
    POINTS,
    PATH,
    VIEW_BOX,
]);

const SHADOW: &[Key] = &[
    Key::new("offset", Any, "[x, y]"),
    Key::new("blur", Length, "How soft it is."),
    Key::new("color", Text, "Its colour, usually translucent."),
];

const AUTO_FIT: &[Key] = &[
    Key::new("min", Length, "The smallest size."),
    Key::new("max", Length, "The largest size, in place of `size`."),
    Key::new(
        "squeeze",
        Number,
        "How narrow letters may get before they shrink, such as 0.85.",
    ),
    Key::new(
        "group",
        Text,
        "Texts of one group share a size throughout their deck.",
    ),
    Key::new(
        "share",
        Number,
        "The share of the group that must fit at that size. The default is 1.",
    ),
];

const STAND_IN: &[Key] = &[
    Key::new(
        "style",
        Words(&[
            "landscape",
            "illumination",
            "cosmos",
            "geometric",
            "engraving",
            "confetti",
            "space",
            "rays",
            "disc",
            "line",
            "emblem",
            "realm",
        ]),
        "What kind of picture.",
    ),
    Key::new("color", Text, "Its hue."),
    Key::new(
        "seed",
        Text,
        "Any text; the same text gives the same picture.",
    ),
    Key::new("icon", Text, "The icon in the middle."),
    Key::new(
        "about",
        Any,
        "Texts to choose an icon from, in order, when none is named.",
    ),
    Key::new(
        "place",
        Words(&[
            "citadel", "sea", "swamp", "volcano", "forest", "peaks", "forge", "waste",
        ]),
        "The scenery of the style `realm`, which has its own colours.",
    ),
    Key::new(
        "pose",
        Words(&["standing", "burst", "whirl", "circle", "plinth", "absent"]),
        "How the style `realm` shows its icon.",
    ),
    Key::new("extend", Flag, "Whether the scenery covers the whole card."),
];

const ALIGNMENTS: &[&str] = &["start", "center", "end", "stretch", "baseline"];
/// The words that `blend` takes.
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

/// The keys of a slot, a layer, a style or a component.
pub const SLOT: &[Key] = &[
    Key::new(
        "type",
        Words(&["text", "richtext", "image", "shape", "group"]),
        "What the slot draws.",
    ),
    Key::new(
        "source",
        Text,
        "The value shown: a path such as card.name, or any expression.",
    ),
    Key::new(
        "text",
        Any,
        "The value shown, as text with {{ expressions }}.",
    ),
    Key::new(
        "image",
        Text,
        "The picture's file, as text with {{ expressions }}.",
    ),
    Key::new("icon", Text, "The name of an icon to show as the picture."),
    Key::new(
        "optional",
        Flag,
        "Whether the slot just vanishes when it has no value.",
    ),
    Key::new(
        "when",
        Any,
        "An expression; the slot is drawn only if it is true.",
    ),
    Key::new(
        "repeat",
        Any,
        "A list or number to draw the slot for each of, with item, index and count.",
    ),
    Key::new("as", Text, "Another name for `item`."),
    Key::new("use", Text, "The component to start from."),
    Key::new(
        "with",
        Named(&Any),
        "Names for this slot and those inside it.",
    ),
    Key::new("style", Any, "The name of a style, or a list of them."),
    Key::new(
        "rect",
        Any,
        "[x, y, width, height] in the parent. Lengths, percentages, or \"auto\" for a size.",
    ),
    Key::new(
        "inset",
        Any,
        "Distances from the parent's edges, in place of `rect`; \"auto\" leaves one free.",
    ),
    Key::new("z", Number, "Higher is drawn later."),
    Key::new("width", Any, "A length or a percentage."),
    Key::new("height", Any, "A length or a percentage."),
    Key::new("min_width", Any, "A length or a percentage."),
    Key::new("min_height", Any, "A length or a percentage."),
    Key::new("max_width", Any, "A length or a percentage."),
    Key::new("max_height", Any, "A length or a percentage."),
    Key::new(
        "heights",
        Any,
        "Heights to try in turn, until the rest of its flow has room. With 0, the slot is left out.",
    ),
    Key::new("widths", Any, "The same as `heights`, for a slot in a row."),
    Key::new(
        "continues",
        Flag,
        "Whether what does not fit goes on to the back, or to another card.",
    ),
    Key::new(
        "continued_size",
        Length,
        "The size of a text that has to continue. The default is 7.5 pt.",
    ),
    Key::new("grow", Number, "Its share of the room left over in a flow."),
    Key::new(
        "shrink",
        Number,
        "How readily it gives up room in a flow that is too full.",
    ),
    Key::new("margin", Any, "Room round it in a flow."),
    Key::new("padding", Any, "Room between its box and its content."),
    Key::new(
        "align_self",
        Words(ALIGNMENTS),
        "Replaces the flow's `align` for this slot.",
    ),
    Key::new(
        "background",
        BACKDROP,
        "A colour, gradient or shape behind the content.",
    ),
    Key::new(
        "clip",
        Any,
        "true cuts the content to the background's shape; a shape cuts it to that.",
    ),
    Key::new(
        "mask",
        Any,
        "A picture's file, or a gradient, whose opacity lets the slot through.",
    ),
    Key::new("opacity", Number, "From 0 to 1."),
    Key::new("blend", Words(BLENDS), "How it mixes with what is beneath."),
    Key::new("shadow", Object(SHADOW), "A soft shadow."),
    Key::new(
        "offset",
        Any,
        "Moves it by [x, y], without moving anything else.",
    ),
    Key::new("rotate", Number, "Degrees clockwise about its centre."),
    Key::new(
        "turn",
        Words(&["left", "right"]),
        "Lays the content sideways in `rect`.",
    ),
    Key::new(
        "mirror",
        Words(&["horizontal", "vertical", "both"]),
        "Flips it about its centre.",
    ),
    Key::new("slots", Named(&Slot), "A group's content."),
    Key::new(
        "flow",
        Words(&["row", "column"]),
        "Lines a group's slots up, closing up round those that are absent.",
    ),
    Key::new(
        "gap",
        Any,
        "Room between the slots of a flow: one length, or [across, down].",
    ),
    Key::new(
        "justify",
        Words(&["start", "center", "end", "between", "around", "evenly"]),
        "Spreads slots along a flow.",
    ),
    Key::new(
        "align",
        Text,
        "Text: left, center, right or justify. A flow, across it: start, center, end, stretch or baseline.",
    ),
    Key::new(
        "valign",
        Words(&["top", "middle", "bottom"]),
        "Where text sits in its box.",
    ),
    Key::new(
        "wrap",
        Any,
        "Text: true, false, \"balance\" or \"greedy\". A flow: whether it runs on to more lines.",
    ),
    Key::new(
        "font",
        Any,
        "serif, sans, mono, a family's name or a named font; or a list of them.",
    ),
    Key::new("weight", Any, "From 100 to 900, or normal or bold."),
    Key::new("italic", Flag, "Whether the text leans."),
    Key::new("size", Length, "The text's size."),
    Key::new("color", FILL, "The colour or gradient of text or a shape."),
    Key::new("fill", FILL, "The same as `color`."),
    Key::new(
        "accent",
        Text,
        "The colour of bullets, list numbers and dividers.",
    ),
    Key::new("line_height", Number, "In ems. The default is 1.2."),
    Key::new("paragraph_spacing", Number, "In ems."),
    Key::new("tracking", Number, "Extra room between letters, in ems."),
    Key::new("narrow", Number, "The letters' width, such as 0.9."),
    Key::new(
        "case",
        Words(&["none", "upper", "lower", "small_caps"]),
        "Changes the letters' case.",
    ),
    Key::new(
        "features",
        Any,
        "OpenType features, such as [\"lnum\", \"-liga\"].",
    ),
    Key::new("outline", Object(LINE), "A line round the letters."),
    Key::new(
        "hyphenate",
        Flag,
        "Whether long words break, by the rules of the card's language.",
    ),
    Key::new("smart_quotes", Flag, "Whether straight quotes are curled."),
    Key::new(
        "keywords",
        Flag,
        "Whether the game's keywords stand out. The default is yes, unless italic or max_lines.",
    ),
    Key::new("icon_scale", Number, "The height of inline icons, in ems."),
    Key::new("max_lines", Number, "The most lines that count as fitting."),
    Key::new("auto_fit", Object(AUTO_FIT), "Shrinks text until it fits."),
    Key::new(
        "avoid",
        Any,
        "The ids of slots to flow round, or false. The default is the badges above it.",
    ),
    Key::new(
        "fit",
        Words(&["cover", "contain", "stretch"]),
        "How a picture fills its box.",
    ),
    Key::new(
        "focus",
        Any,
        "The [x, y] in a picture, from 0 to 1, that stays in view. With \"auto\", its subject is found.",
    ),
    Key::new("zoom", Number, "Enlarges a picture about its focus."),
    Key::new(
        "crop",
        Any,
        "The part of a picture to use: [x, y, width, height], from 0 to 1.",
    ),
    Key::new(
        "core",
        Any,
        "Insets of the box. A picture too small for all of it covers only this, and is extended softly.",
    ),
    Key::new(
        "view",
        Any,
        "Insets of the box. The picture is framed in this part, and mirrored where it falls short of the rest.",
    ),
    Key::new("tint", Text, "Paints the picture in one colour."),
    Key::new(
        "slice",
        Any,
        "Stretches only a frame's middle: the widths of its edges, in its own pixels.",
    ),
    Key::new(
        "slice_scale",
        Number,
        "The size of those pixels on the card.",
    ),
    Key::new(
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
