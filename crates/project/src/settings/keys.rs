//! The keys that `game.json` may have.

use overhand_template::language::Type::{Any, Length, List, Named, Number, Object, Slot, Text};
use overhand_template::language::{Key, Type};

use crate::pieces::keys as pieces;

/// The key that names the file which holds a pack's cards.
pub const PACKED_CARDS: &str = "packed_cards";

/// The keys at the top of `game.json`.
pub(crate) const GAME: &[Key] = &[
    Key::new("format", Number, "The version of the file format: 1."),
    Key::new("name", Text, "The game's name."),
    Key::new(
        "language",
        Text,
        "The language that the cards are written in. The default is en.",
    ),
    Key::new(
        "decks",
        List(&Object(DECK)),
        "Where the cards come from. The default is the spreadsheet in the folder.",
    ),
    Key::new(
        "card_layout",
        Object(CARD_LAYOUT),
        "Which templates draw the cards, and what the game changes in them.",
    ),
    Key::new(
        "variants",
        Named(&Any),
        "Named overlays on this file, chosen with --variant.",
    ),
    Key::new(
        "tables",
        Named(&Any),
        "Look-up tables, read as tables.NAME: written out, or a `sheet` or `worksheet`.",
    ),
    Key::new(
        "tokens",
        Named(&Any),
        "What to put for each token in rich text, such as \"$\": \"{icon:gold}\".",
    ),
    Key::new(
        "keywords",
        Named(&Any),
        "Words that set themselves in bold, each with its reminder.",
    ),
    Key::new(
        "print",
        Object(PRINT),
        "The usual options of `overhand print`.",
    ),
    Key::new(
        "rulebook",
        Text,
        "The Markdown file that the rules are written in, such as rules.md.",
    ),
    Key::new("ui", List(&Text), "The playtest table's layouts."),
    Key::new("scripts", List(&Text), "The playtest table's scripts."),
    Key::new(
        "assets",
        List(&Any),
        "The pictures that a HUD may show: paths, globs, or a `path` with `on_demand`. The default is ui/**.",
    ),
    Key::new(
        PACKED_CARDS,
        Text,
        "In a game pack, the file that holds its cards. `export pack` sets it.",
    ),
    Key::new(
        "table",
        Object(TABLE),
        "The playtest table's seats and zones.",
    ),
];

const DECK: &[Key] = &[
    Key::new(
        "id",
        Text,
        "Names the deck in reports, and its folder of pictures.",
    ),
    Key::new("name", Text, "A name for people."),
    pieces::KIND,
    pieces::SHAPE,
    pieces::GRID,
    pieces::TRACK,
    pieces::SPACES,
    pieces::DICE,
    Key::new(
        "sheet",
        Text,
        "A spreadsheet's file, or a link to a shared one.",
    ),
    Key::new(
        "decklist",
        Text,
        "A Magic decklist's file, in place of a sheet.",
    ),
    Key::new(
        "language",
        Text,
        "The language of a decklist's cards. The default is the game's.",
    ),
    Key::new(
        "collection",
        Text,
        "The collection of those whose designs name none.",
    ),
    overhand_magic::STYLE,
    overhand_magic::FRAME,
    Key::new(
        "tokens",
        Type::Flag,
        "Whether to add the tokens, emblems and meld results that a decklist's cards make.",
    ),
    Key::new(
        "skip_basics",
        Type::Flag,
        "Whether to leave out a decklist's basic lands.",
    ),
    Key::new(
        "owned",
        Text,
        "A list of the cards that you own, which need no proxy.",
    ),
    Key::new(
        "images",
        Text,
        "A folder of finished pictures of cards, in place of a sheet.",
    ),
    Key::new(
        "size",
        Text,
        "The size of each card or piece, such as poker, 25mm or 450x300mm. That of finished pictures is guessed.",
    ),
    Key::new(
        "image_bleed",
        Length,
        "How much bleed finished pictures have. The default is to guess.",
    ),
    Key::new("worksheet", Text, "The one worksheet to read."),
    Key::new(
        "table",
        Any,
        "The one table to read, by its title or its number, where a worksheet has several.",
    ),
    Key::new(
        "sideways",
        Type::Flag,
        "Whether the headers run down the side, with a card in each column.",
    ),
    Key::new(
        "header_row",
        Number,
        "The header's row number, or 0 if there is no header.",
    ),
    Key::new(
        "columns",
        Named(&Text),
        "A part for each column named, such as \"Power\": \"stat\".",
    ),
    Key::new(
        "to_confirm",
        Any,
        "The guesses that the studio still asks you about.",
    ),
    Key::new(
        "off",
        Type::Flag,
        "Whether to leave the deck out of the game, and keep its settings for later.",
    ),
    Key::new(
        "combine",
        Named(&Any),
        "Lists of values; the deck has a card for each way to pick one from each.",
    ),
    Key::new(
        "where",
        Text,
        "An expression; only the rows that pass are in the deck.",
    ),
    Key::new("template", Text, "The template for all its cards."),
    Key::new(
        "back",
        Text,
        "Its cards' back: a template, a picture's file, a card's id, same or none.",
    ),
];

const TABLE: &[Key] = &[
    Key::new(
        "seats",
        List(&Text),
        "The seats' ids, clockwise. One that is a colour's name has that colour.",
    ),
    Key::new("deal", Number, "How many cards each seat starts with."),
    Key::new(
        "zones",
        List(&Object(ZONE)),
        "Where cards lie. The default is a stack for each deck, and one to discard to.",
    ),
    Key::new(
        "tokens",
        List(&Object(TOKEN)),
        "The markers, counters and dice that a game starts with.",
    ),
];

const PER_SEAT: Key = Key::new("per_seat", Type::Flag, "Whether each seat has one.");
const ACROSS: Key = Key::new(
    "x",
    Number,
    "Millimetres to the right of the table's middle, or of the seat.",
);
const DEEP: Key = Key::new(
    "y",
    Number,
    "Millimetres down from the table's middle, or inwards from the seat.",
);

const ZONE: &[Key] = &[
    Key::new("id", Text, "What scripts call it. A seat's is SEAT.ID."),
    Key::new("name", Text, "A name for people."),
    Key::new(
        "shape",
        Type::Words(&["stack", "row", "area"]),
        "How its cards lie. In an area they lie anywhere.",
    ),
    Key::new(
        "deck",
        Text,
        "The deck that starts in it. Each seat's gets a whole copy.",
    ),
    Key::new(
        "side",
        Type::Words(&["up", "down"]),
        "The side that its cards show. The default is down for a deck.",
    ),
    Key::new(
        "shuffle",
        Type::Flag,
        "Whether it starts shuffled. The default is to shuffle what is face down.",
    ),
    PER_SEAT,
    ACROSS,
    DEEP,
    Key::new("width", Number, "In millimetres."),
    Key::new("height", Number, "In millimetres."),
];

const TOKEN: &[Key] = &[
    Key::new(
        "kind",
        Type::Words(&["marker", "counter", "die"]),
        "What it is.",
    ),
    Key::new("label", Text, "What it says."),
    Key::new(
        "value",
        Number,
        "A counter's start, or a die's number of sides.",
    ),
    Key::new(
        "color",
        Text,
        "A palette name or #rrggbb. The default is its seat's.",
    ),
    PER_SEAT,
    ACROSS,
    DEEP,
];

const CARD_LAYOUT: &[Key] = &[
    Key::new(
        "template_default",
        Text,
        "The template for cards that have no other.",
    ),
    Key::new(
        "template_by_type",
        Named(&Text),
        "A template for each type, or type__subtype.",
    ),
    Key::new(
        "back_default",
        Text,
        "The back for cards that have no other.",
    ),
    Key::new(
        "back_by_type",
        Named(&Text),
        "A back for each type, or type__subtype.",
    ),
    Key::new(
        "slot_overrides",
        Named(&Named(&Slot)),
        "Changed properties, by template and slot.",
    ),
    Key::new("values", Named(&Any), "Named values for every template."),
    Key::new("colors", Named(&Text), "Named colours for every template."),
    Key::new("fonts", Named(&Any), "Named fonts for every template."),
    Key::new(
        "labels",
        Named(&Named(&Text)),
        "Fixed words by language. A column's key renames that column on the card.",
    ),
    Key::new("styles", Named(&Slot), "Named styles for every template."),
    Key::new(
        "components",
        Named(&Slot),
        "Named components for every template.",
    ),
];

const PRINT: &[Key] = &[
    Key::new(
        "paper",
        Type::Text,
        "a4, letter or another name; a size such as 13x19in; or card, for a page per face.",
    ),
    Key::new(
        "sheet_paper",
        Type::Text,
        "The paper of boxes and the calibration sheet, while `paper` is card.",
    ),
    Key::new(
        "landscape",
        Type::Flag,
        "Whether the paper lies on its side.",
    ),
    Key::new(
        "margin",
        Type::Length,
        "What the printer leaves blank. The default is 0.25in.",
    ),
    Key::new("gap", Type::Length, "Room between the cards."),
    Key::new(
        "bleed",
        Type::Length,
        "How far each card continues past its cut.",
    ),
    Key::new(
        "backs",
        Type::Words(&["none", "duplex", "fold", "separate"]),
        "The default is duplex, if there are backs.",
    ),
    Key::new(
        "second_face",
        Type::Words(&["behind", "beside"]),
        "Where a proxy's goes. The default is behind, if backs are printed.",
    ),
    Key::new(
        "flip",
        Type::Words(&["long", "short"]),
        "The edge that the sheet is turned over.",
    ),
    Key::new(
        "marks",
        Type::Words(&["crop", "lines", "none"]),
        "What to cut by.",
    ),
    Key::new(
        "mark_offset",
        Type::Length,
        "From the cut to a crop mark. The default is 1 mm past the bleed.",
    ),
    Key::new("corners", Type::Length, "The radius of the cards' corners."),
    Key::new(
        "ruler",
        Type::Flag,
        "Whether a ruler proves the scale. The default is yes.",
    ),
    Key::new(
        "printer",
        Type::Text,
        "Whose back offset to use, as `overhand calibrate` remembered it.",
    ),
    Key::new(
        "back_offset",
        Type::Text,
        "Moves the backs right and down, such as \"0.5mm,-1mm\".",
    ),
    Key::new("stamp", Type::Flag, "Whether each card shows its version."),
    Key::new(
        "manifest",
        Type::Flag,
        "Whether a last page lists the decks.",
    ),
    Key::new(
        "rulebook",
        Type::Flag,
        "Whether a print of the whole game ends with the rules. The default is yes.",
    ),
    Key::new(
        "dpi",
        Type::Number,
        "What far finer art is scaled down to. The default is 600.",
    ),
    Key::new(
        "cmyk",
        Type::Flag,
        "Whether to make PDF/X in printing inks.",
    ),
    Key::new("pdfx", Type::Any, "4, or \"1a\" to flatten transparency."),
    Key::new(
        "profile",
        Type::Text,
        "The file of the press's ICC profile.",
    ),
    Key::new(
        "ink_limit",
        Type::Number,
        "The most that the four inks add up to, in per cent.",
    ),
];
