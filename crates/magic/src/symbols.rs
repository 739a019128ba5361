//! Mana and other symbols, in our own drawing.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use overhand_paint::font::FontBook;
use overhand_paint::kurbo::{Affine, BezPath, Circle, Point, Rect, Shape as _, Size};
use overhand_paint::text::{Align, Frame, RichText, Shaped, Style};
use overhand_paint::{Color, Drawing, Group, Node, Outline};

/// An icon of this name, then a pack's id, a colon and a code, is a symbol.
pub const ICON_PREFIX: &str = "mana:";

const SIDE: f64 = 100.0;
const MIDDLE: Point = Point::new(50.0, 50.0);
const INK: Color = Color([22, 16, 14, 255]);
/// These take the colour of the text, and have no disc.
const BARE: [&str; 6] = ["E", "P", "PW", "CHAOS", "A", "TK"];

static GLYPHS: LazyLock<HashMap<String, BezPath>> = LazyLock::new(|| {
    let table = include_str!("../../../assets/magic/glyphs.txt").replace("\n ", " ");
    let rows = table
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(' '));
    rows.filter_map(|(name, path)| Some((name.to_owned(), BezPath::from_svg(path).ok()?)))
        .collect()
});

/// What Scryfall calls the file of the symbol written `{inside}`: `WU` for `W/U`. None if there is no such symbol.
pub fn code(inside: &str) -> Option<String> {
    let code = inside
        .to_uppercase()
        .replace('/', "")
        .replace('½', "HALF")
        .replace('∞', "INFINITY");
    let is_number =
        (1..=7).contains(&inside.len()) && inside.bytes().all(|byte| byte.is_ascii_digit());
    let is_named = BARE.contains(&&*code)
        || "T Q X Y Z W U B R G C S L D H HW HR HALF INFINITY"
            .split(' ')
            .any(|name| name == code);
    let parts: Vec<&str> = inside.split('/').collect();
    let is_mixed = (2..=3).contains(&parts.len())
        && parts
            .iter()
            .all(|part| part.len() == 1 && "WUBRGCP2wubrgcp".contains(part));
    (is_number || is_named && parts.len() == 1 || is_mixed).then_some(code)
}

/// Whether [`code`] could have given it.
pub fn is_code(name: &str) -> bool {
    let mixed = || name.chars().map(String::from).collect::<Vec<_>>().join("/");
    code(name)
        .or_else(|| code(&mixed()))
        .is_some_and(|own| own == name)
}

/// The codes of the symbols in a text.
pub fn codes_in(text: &str) -> impl Iterator<Item = String> {
    text.split('{')
        .skip(1)
        .filter_map(|rest| code(rest.split_once('}')?.0))
}

fn disc(name: &str) -> Color {
    let [r, g, b] = match name {
        "W" => [252, 247, 208],
        "U" => [168, 218, 246],
        "B" => [190, 181, 180],
        "R" => [248, 164, 136],
        "G" => [152, 208, 170],
        _ => [207, 199, 194],
    };
    Color([r, g, b, 255])
}

/// A drawn glyph, or else the letters themselves, at most `width` wide.
fn glyph(name: &str, width: f64, fonts: &FontBook) -> BezPath {
    GLYPHS.get(name).cloned().unwrap_or_else(|| {
        let style = Style {
            families: vec!["Alegreya".to_owned()],
            weight: 700,
            features: vec![(*b"lnum", 1)],
            ..Style::default()
        };
        let shaped = Shaped::new(&RichText::plain(name), &style, fonts);
        let layout = shaped.fit(
            &Frame::new(Size::new(f64::INFINITY, f64::INFINITY)),
            SIDE,
            SIDE,
        );
        let nodes = shaped.draw(&layout, Align::Left, Point::ZERO, &INK.into());
        let path: BezPath = nodes
            .iter()
            .flat_map(|node| {
                if let Node::Glyphs(run) = node {
                    run.path()
                } else {
                    BezPath::new()
                }
            })
            .collect();
        let ink = path.bounding_box();
        let scale =
            (width / ink.width()).min(if name.len() > 1 { 56.0 } else { 64.0 } / ink.height());
        Affine::translate(-ink.center().to_vec2())
            .then_scale(scale)
            .then_translate(MIDDLE.to_vec2())
            * path
    })
}

fn mark(name: &str, width: f64, place: Affine, fonts: &FontBook) -> Node {
    // A font's contours may overlap.
    Node::fill(
        Outline {
            path: Arc::new(place * glyph(name, width, fonts)),
            even_odd: GLYPHS.contains_key(name),
        },
        INK,
    )
}

/// For one that [`code`] gave.
pub fn draw(code: &str, fonts: &FontBook) -> Arc<Drawing> {
    let (circle, square) = (Circle::new(MIDDLE, SIDE / 2.0), Size::new(SIDE, SIDE));
    let whole = |color: &str, name: &str| {
        vec![
            Node::fill(circle, disc(color)),
            mark(name, 74.0, Affine::IDENTITY, fonts),
        ]
    };
    let is_number = code.bytes().all(|byte| byte.is_ascii_digit());
    let nodes = match code {
        _ if BARE.contains(&code) => {
            return Drawing::new(
                square,
                vec![mark(code, SIDE, Affine::IDENTITY, fonts)],
                true,
            );
        }
        _ if is_number && code.len() > 2 => {
            let size = Size::new(40.0 * code.len() as f64 + 40.0, SIDE);
            let digits = mark(
                code,
                size.width - 40.0,
                Affine::translate((size.width / 2.0 - MIDDLE.x, 0.0)),
                fonts,
            );
            return Drawing::new(
                size,
                vec![
                    Node::fill(size.to_rounded_rect(SIDE / 2.0), disc("")),
                    digits,
                ],
                false,
            );
        }
        "HW" | "HR" => {
            let half = Group::clipped(
                whole(&code[1..], &code[1..]),
                Rect::new(MIDDLE.x, 0.0, SIDE, SIDE),
            );
            return Drawing::new(
                Size::new(SIDE / 2.0, SIDE),
                vec![
                    Group {
                        transform: Affine::translate((-MIDDLE.x, 0.0)),
                        ..half
                    }
                    .into(),
                ],
                false,
            );
        }
        "HALF" => whole("", "½"),
        "H" => whole("", "PHI"),
        _ if is_number || code.len() == 1 || code == "INFINITY" => whole(code, code),
        _ if code.len() == 2 && code.ends_with('P') => whole(&code[..1], "PHI"),
        _ => {
            let (first, second) = (&code[..1], &code[1..2]);
            let mut lower = BezPath::new();
            lower.move_to((SIDE, 0.0));
            [(SIDE, SIDE), (0.0, SIDE)]
                .into_iter()
                .for_each(|corner| lower.line_to(corner));
            lower.close_path();
            let small = |name: &str, shift: f64| {
                let place = Affine::scale_about(0.52, MIDDLE).then_translate((shift, shift).into());
                mark(
                    if code.len() == 3 { "PHI" } else { name },
                    74.0,
                    place,
                    fonts,
                )
            };
            let lower = Group::clipped(vec![Node::fill(circle, disc(second))], lower);
            vec![
                Node::fill(circle, disc(first)),
                lower.into(),
                small(first, -17.0),
                small(second, 17.0),
            ]
        }
    };
    Drawing::new(square, nodes, false)
}
