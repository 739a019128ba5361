//! Mana and other symbols, in our own drawing.

pub(crate) mod loyalty;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use overhand_paint::font::FontBook;
use overhand_paint::kurbo::{Affine, BezPath, Circle, Point, Rect, Shape as _, Size};
use overhand_paint::text::{Align, Frame, RichText, Shaped, Style};
use overhand_paint::{Color, Drawing, Group, Node, Outline};

/// How the name of an icon starts if it is a symbol. A pack's id, a colon and the symbol's code follow.
pub const ICON_PREFIX: &str = "mana:";

const SIDE: f64 = 100.0;
const SQUARE: Size = Size::new(SIDE, SIDE);
const MIDDLE: Point = Point::new(50.0, 50.0);
const INK: Color = Color([22, 16, 14, 255]);
/// The disc of a symbol that has no colour.
const GREY: Color = Color([207, 199, 194, 255]);
/// The symbols that take the colour of the text, and have no disc.
const BARE: [&str; 6] = ["E", "P", "PW", "CHAOS", "A", "TK"];
/// The other symbols that are neither numbers nor mixed, with spaces between them.
const NAMED: &str = "T Q X Y Z W U B R G C S L D H HW HR HALF INFINITY";
/// How wide the letters on a disc may be.
const WIDTH_ON_DISC: f64 = 74.0;
/// The glyph of Phyrexian mana.
const PHYREXIAN: &str = "PHI";

/// The outlines that we have drawn, by name.
static GLYPHS: LazyLock<HashMap<String, BezPath>> = LazyLock::new(|| {
    let table = include_str!("../../../../assets/magic/glyphs.txt").replace("\n ", " ");
    let mut glyphs = HashMap::new();
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        if let Some((name, data)) = line.split_once(' ')
            && let Ok(path) = BezPath::from_svg(data)
        {
            glyphs.insert(name.to_owned(), path);
        }
    }
    glyphs
});

/// What Scryfall calls the file of the symbol written `{inside}`, such as `WU` for `W/U`, if there is such a symbol.
pub fn code(inside: &str) -> Option<String> {
    let code = inside
        .to_uppercase()
        .replace('/', "")
        .replace('½', "HALF")
        .replace('∞', "INFINITY");
    let is_symbol = if inside.contains('/') {
        let parts: Vec<&str> = inside.split('/').collect();
        parts.len() <= 3
            && parts
                .iter()
                .all(|part| part.len() == 1 && "WUBRGCP2wubrgcp".contains(part))
    } else {
        let is_number =
            (1..=7).contains(&inside.len()) && inside.bytes().all(|byte| byte.is_ascii_digit());
        is_number || BARE.contains(&&*code) || NAMED.split(' ').any(|name| name == code)
    };
    if is_symbol { Some(code) } else { None }
}

/// Whether [`code`] could have given `name`, or it is that of a loyalty cost.
pub fn is_code(name: &str) -> bool {
    if loyalty::Badge::of(name).is_some() {
        return true;
    }
    if let Some(code) = code(name) {
        return code == name;
    }
    let letters: Vec<String> = name.chars().map(String::from).collect();
    code(&letters.join("/")).is_some_and(|code| code == name)
}

/// The codes of the symbols in a text.
pub fn codes_in(text: &str) -> impl Iterator<Item = String> {
    text.split('{')
        .skip(1)
        .filter_map(|rest| code(rest.split_once('}')?.0))
}

/// Draws the symbol with a code that [`code`] gave.
pub fn draw(code: &str, fonts: &FontBook) -> Arc<Drawing> {
    if let Some(badge) = loyalty::Badge::of(code) {
        return badge.draw(fonts);
    }
    let is_number = code.bytes().all(|byte| byte.is_ascii_digit());
    let nodes = match code {
        _ if BARE.contains(&code) => return bare(code, fonts),
        _ if is_number && code.len() > 2 => return long_number(code, fonts),
        "HW" | "HR" => return half_disc(&code[1..], fonts),
        "HALF" => on_disc("½", GREY, fonts),
        "H" => on_disc(PHYREXIAN, GREY, fonts),
        _ if is_number || code.len() == 1 || code == "INFINITY" => {
            on_disc(code, disc_color(code), fonts)
        }
        _ if code.len() == 2 && code.ends_with('P') => {
            on_disc(PHYREXIAN, disc_color(&code[..1]), fonts)
        }
        _ => hybrid(code, fonts),
    };
    Drawing::new(SQUARE, nodes, false)
}

/// A symbol with no disc, which takes the colour of the text.
fn bare(code: &str, fonts: &FontBook) -> Arc<Drawing> {
    Drawing::new(
        SQUARE,
        vec![mark(code, SIDE, Affine::IDENTITY, fonts)],
        true,
    )
}

fn on_disc(name: &str, color: Color, fonts: &FontBook) -> Vec<Node> {
    vec![
        disc(color),
        mark(name, WIDTH_ON_DISC, Affine::IDENTITY, fonts),
    ]
}

/// A number that is too long for a disc, on a pill.
fn long_number(digits: &str, fonts: &FontBook) -> Arc<Drawing> {
    let size = Size::new(40.0 * digits.len() as f64 + 40.0, SIDE);
    let pill = Node::fill(size.to_rounded_rect(SIDE / 2.0), GREY);
    let centered = Affine::translate((size.width / 2.0 - MIDDLE.x, 0.0));
    let digits = mark(digits, size.width - 40.0, centered, fonts);
    Drawing::new(size, vec![pill, digits], false)
}

/// The right half of a colour's symbol.
fn half_disc(letter: &str, fonts: &FontBook) -> Arc<Drawing> {
    let whole = on_disc(letter, disc_color(letter), fonts);
    let mut half = Group::clipped(whole, Rect::new(MIDDLE.x, 0.0, SIDE, SIDE));
    half.transform = Affine::translate((-MIDDLE.x, 0.0));
    Drawing::new(Size::new(SIDE / 2.0, SIDE), vec![half.into()], false)
}

/// A disc that is split on its diagonal, with a small glyph in each half. A third letter makes both Phyrexian.
fn hybrid(code: &str, fonts: &FontBook) -> Vec<Node> {
    let first = &code[..1];
    let second = &code[1..2];
    let small_mark = |letter: &str, shift: f64| {
        let name = if code.len() == 3 { PHYREXIAN } else { letter };
        let place = Affine::scale_about(0.52, MIDDLE).then_translate((shift, shift).into());
        mark(name, WIDTH_ON_DISC, place, fonts)
    };
    let mut lower_right = BezPath::new();
    lower_right.move_to((SIDE, 0.0));
    lower_right.line_to((SIDE, SIDE));
    lower_right.line_to((0.0, SIDE));
    lower_right.close_path();
    vec![
        disc(disc_color(first)),
        Group::clipped(vec![disc(disc_color(second))], lower_right).into(),
        small_mark(first, -17.0),
        small_mark(second, 17.0),
    ]
}

fn disc(color: Color) -> Node {
    Node::fill(Circle::new(MIDDLE, SIDE / 2.0), color)
}

fn disc_color(letter: &str) -> Color {
    match letter {
        "W" => Color([252, 247, 208, 255]),
        "U" => Color([168, 218, 246, 255]),
        "B" => Color([190, 181, 180, 255]),
        "R" => Color([248, 164, 136, 255]),
        "G" => Color([152, 208, 170, 255]),
        _ => GREY,
    }
}

/// Draws our glyph of that name, or else the name's own letters at most `width` wide.
fn mark(name: &str, width: f64, place: Affine, fonts: &FontBook) -> Node {
    let glyph = GLYPHS.get(name);
    let path = glyph
        .cloned()
        .unwrap_or_else(|| lettering(name, width, fonts));
    let outline = Outline {
        path: Arc::new(place * path),
        // Our glyphs make their holes by the even-odd rule, which would spoil a font's overlapping contours.
        even_odd: glyph.is_some(),
    };
    Node::fill(outline, INK)
}

/// The outline of some letters, centred in the symbol's square and at most `width` wide.
fn lettering(letters: &str, width: f64, fonts: &FontBook) -> BezPath {
    let style = Style {
        families: vec!["Alegreya".to_owned()],
        weight: 700,
        features: vec![(*b"lnum", 1)],
        ..Style::default()
    };
    let shaped = Shaped::new(&RichText::plain(letters), &style, fonts);
    let unbounded = Frame::new(Size::new(f64::INFINITY, f64::INFINITY));
    let layout = shaped.fit(&unbounded, SIDE, SIDE);
    let mut path = BezPath::new();
    for node in shaped.draw(&layout, Align::Left, Point::ZERO, &INK.into()) {
        if let Node::Glyphs(run) = node {
            path.extend(run.path());
        }
    }
    let ink = path.bounding_box();
    let height = if letters.len() > 1 { 56.0 } else { 64.0 };
    let scale = (width / ink.width()).min(height / ink.height());
    let centered = Affine::translate(-ink.center().to_vec2())
        .then_scale(scale)
        .then_translate(MIDDLE.to_vec2());
    centered * path
}
