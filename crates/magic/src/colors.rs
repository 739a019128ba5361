//! The colours of a card's frame.

use overhand_json::Json;
use overhand_paint::Color;

use crate::pack::{PALETTE, Pack};
use crate::snapshot::FaceData;
use crate::{Result, messages};

/// One of the five colours of mana.
struct ManaColor {
    /// Its symbol, which is also its key in a pack's palette.
    letter: &'static str,
    basic_land: &'static str,
    name: &'static str,
}

const COLORS: [ManaColor; 5] = [
    ManaColor {
        letter: "W",
        basic_land: "Plains",
        name: "white",
    },
    ManaColor {
        letter: "U",
        basic_land: "Island",
        name: "blue",
    },
    ManaColor {
        letter: "B",
        basic_land: "Swamp",
        name: "black",
    },
    ManaColor {
        letter: "R",
        basic_land: "Mountain",
        name: "red",
    },
    ManaColor {
        letter: "G",
        basic_land: "Forest",
        name: "green",
    },
];

/// The colours of a frame's parts, as keys of a palette or as colours. A pair is the left side and the right.
#[derive(Debug, PartialEq)]
pub(crate) struct Scheme<T> {
    /// The kind of frame, such as `gold` or `land`.
    pub kind: &'static str,
    /// The background.
    pub body: [T; 2],
    /// The thin lines round the art and the boxes.
    pub lines: [T; 2],
    /// The bars behind the name and the type line.
    pub bars: T,
    /// The tint of the rules box.
    pub tints: [T; 2],
}

/// The letters of the colours that pass `test`, in the order in which they are printed. A pair runs the short way round
/// the circle of five, so green comes before white.
fn letters_where(test: impl Fn(&ManaColor) -> bool) -> Vec<&'static str> {
    let mut positions: Vec<usize> = (0..COLORS.len()).filter(|&at| test(&COLORS[at])).collect();
    if let [first, second] = positions[..]
        && second - first > 2
    {
        positions.reverse();
    }
    positions.into_iter().map(|at| COLORS[at].letter).collect()
}

/// The colours whose letters are in `text`, in the order in which they are printed.
pub(crate) fn letters_in(text: &str) -> Vec<&'static str> {
    letters_where(|color| text.contains(color.letter))
}

fn of_basic_land_types(face: &FaceData) -> Vec<&'static str> {
    letters_where(|color| face.has_subtype(color.basic_land))
}

/// The one big symbol of a basic land, or else empty text.
pub(crate) fn watermark(face: &FaceData) -> String {
    if !face.has_type("Basic") {
        return String::new();
    }
    let letter = of_basic_land_types(face).first().copied().unwrap_or("C");
    format!("{{{letter}}}")
}

/// A land has the colours of its basic types, or else of the lands that it fetches, or else of the mana that it makes.
fn of_land(face: &FaceData) -> Vec<&'static str> {
    let by_type = of_basic_land_types(face);
    if !by_type.is_empty() {
        return by_type;
    }
    let mut searches = String::new();
    let mut mana_added = Vec::new();
    for sentence in face.oracle_text.split(['.', '\n']) {
        // The first letter is left off, since it may be a capital or not.
        if sentence.contains("earch your library") {
            searches += sentence;
            searches.push('\n');
        }
        if let Some((_, mana)) = sentence.split_once("Add ").or(sentence.split_once(" add ")) {
            mana_added.push(mana);
        }
    }
    let fetched = letters_where(|color| searches.contains(color.basic_land));
    // A land that makes mana, and fetches three or more types on the side, goes by its mana.
    let fetches_on_the_side = fetched.len() > 2 && !mana_added.is_empty();
    if !fetched.is_empty() && !fetches_on_the_side {
        return fetched;
    }
    let mana = mana_added.join("\n");
    let makes_any = ["any color", "any one color", "chosen color"]
        .iter()
        .any(|words| mana.contains(words));
    letters_where(|color| makes_any || mana.contains(&format!("{{{}}}", color.letter)))
}

/// The symbols in a face's cost that have a colour.
fn colored_symbols(face: &FaceData) -> impl Iterator<Item = &str> {
    face.mana_cost
        .split('{')
        .filter(|symbol| symbol.contains(['W', 'U', 'B', 'R', 'G']))
}

fn of_face(face: &FaceData) -> Vec<&'static str> {
    if !face.color_indicator.is_empty() {
        letters_in(&face.color_indicator)
    } else if face.has_type("Land") {
        of_land(face)
    } else if colored_symbols(face).next().is_some() {
        letters_in(&face.mana_cost)
    } else {
        letters_in(&face.colors)
    }
}

/// Whether a face has two colours, either of which pays for all of it. One without a cost is judged by its rules.
fn is_hybrid(face: &FaceData, colors: &[&str]) -> bool {
    let [first, second] = colors else {
        return false;
    };
    let pair = format!("{first}/{second}");
    if face.mana_cost.is_empty() {
        face.oracle_text.contains(&pair)
    } else {
        colored_symbols(face).all(|symbol| symbol.contains(&pair))
    }
}

/// The scheme that the real card has, in the palette's keys.
pub(crate) fn automatic(face: &FaceData) -> Scheme<&'static str> {
    let colors = of_face(face);
    let is_hybrid = is_hybrid(face, &colors);
    let kind = match colors.len() {
        _ if face.has_type("Land") => "land",
        _ if face.has_rule("Devoid") => "devoid",
        _ if face.has_subtype("Vehicle") => "vehicle",
        _ if face.has_type("Artifact") => "artifact",
        0 => "colorless",
        1 => "colored",
        _ if is_hybrid => "hybrid",
        _ => "gold",
    };
    let ground = match kind {
        "colored" => colors[0],
        "vehicle" => "artifact",
        "devoid" | "hybrid" => "colorless",
        same_name => same_name,
    };
    let lines = match colors[..] {
        [] => [ground; 2],
        [only] => [only; 2],
        [first, second] => [first, second],
        _ => ["gold"; 2],
    };
    let bars = match colors[..] {
        [] => ground,
        [only] => only,
        [_, _] if is_hybrid || kind == "land" => "colorless",
        _ => "gold",
    };
    let body = if kind == "hybrid" { lines } else { [ground; 2] };
    Scheme {
        kind,
        body,
        lines,
        bars,
        tints: lines,
    }
}

/// The colours of a face's frame. `choice` is `auto`, one colour, or two for a gradient.
pub(crate) fn scheme(face: &FaceData, choice: Option<&Json>, pack: &Pack) -> Result<Scheme<Color>> {
    if let Some(choice) = choice
        && choice.string() != Ok("auto")
    {
        return chosen(choice, pack);
    }
    let keys = automatic(face);
    let color = |key| pack.color(key).unwrap_or(Color::BLACK);
    Ok(Scheme {
        kind: keys.kind,
        body: keys.body.map(color),
        lines: keys.lines.map(color),
        bars: color(keys.bars),
        tints: keys.tints.map(color),
    })
}

/// The keys of the palette that name the materials of a frame's left and right sides. A colour that the user has
/// mixed lies on the material that the card has anyway.
pub(crate) fn materials(face: &FaceData, choice: Option<&Json>) -> [&'static str; 2] {
    let mut materials = automatic(face).body;
    let Some(choice) = choice else {
        return materials;
    };
    let sides = match choice.array() {
        Ok([left, right]) => [left, right],
        _ => [choice; 2],
    };
    for (material, side) in materials.iter_mut().zip(sides) {
        if let Some(key) = side.string().ok().and_then(palette_key) {
            *material = key;
        }
    }
    materials
}

/// The palette's key for what the user has typed, if that is a key or the name of a colour of mana.
fn palette_key(typed: &str) -> Option<&'static str> {
    let named = COLORS
        .iter()
        .find(|color| color.name.eq_ignore_ascii_case(typed));
    let mut keys = PALETTE.iter().map(|(key, _)| *key);
    named
        .map(|color| color.letter)
        .or_else(|| keys.find(|key| key.eq_ignore_ascii_case(typed)))
}

fn chosen(choice: &Json, pack: &Pack) -> Result<Scheme<Color>> {
    if let Ok([left, right]) = choice.array() {
        let pair = [read_color(left, pack)?, read_color(right, pack)?];
        let bars = pack.color("colorless").unwrap_or(pair[0]);
        return Ok(Scheme {
            kind: "hybrid",
            body: pair,
            lines: pair,
            bars,
            tints: pair,
        });
    }
    let color = read_color(choice, pack)?;
    Ok(Scheme {
        kind: "colored",
        body: [color; 2],
        lines: [color; 2],
        bars: color,
        tints: [color; 2],
    })
}

/// Reads a key of the palette, the name of a colour of mana, or any other colour.
fn read_color(json: &Json, pack: &Pack) -> Result<Color> {
    let typed = json.string()?;
    palette_key(typed)
        .and_then(|key| pack.color(key))
        .or_else(|| Color::parse(typed))
        .ok_or_else(|| json.expected(messages::a_frame_color()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The kind, the background's colours, the pinlines' and the bars'.
    fn frame(cost: &str, kind: &str, rules: &str, colors: &str) -> String {
        let scheme = automatic(&FaceData {
            mana_cost: cost.to_owned(),
            type_line: kind.to_owned(),
            oracle_text: rules.to_owned(),
            colors: colors.to_owned(),
            ..FaceData::default()
        });
        format!(
            "{} {} {} {}",
            scheme.kind,
            scheme.body.join("/"),
            scheme.lines.join("/"),
            scheme.bars
        )
    }

    #[test]
    fn spells_follow_their_cost() {
        assert_eq!(frame("{1}{U/P}", "Instant", "", "U"), "colored U/U U/U U");
        assert_eq!(
            frame("{G}{W}", "Instant", "", "GW"),
            "gold gold/gold G/W gold"
        );
        assert_eq!(
            frame("{W}{U}{B}", "Instant", "", ""),
            "gold gold/gold gold/gold gold"
        );
        assert_eq!(
            frame("{1}{R/W}", "Instant", "", "RW"),
            "hybrid R/W R/W colorless"
        );
        assert_eq!(
            frame("", "Creature", "You may pay {B/R}.", "BR"),
            "hybrid B/R B/R colorless"
        );
        assert_eq!(
            frame("{2}{R}", "Artifact — Vehicle", "", "R"),
            "vehicle artifact/artifact R/R R"
        );
        assert_eq!(
            frame("{2}{U}", "Creature", "Devoid (No color.)", ""),
            "devoid colorless/colorless U/U U"
        );
    }

    #[test]
    fn lands_follow_their_types_then_what_they_fetch_then_their_mana() {
        assert_eq!(
            frame("", "Land — Forest Island", "", ""),
            "land land/land G/U colorless"
        );
        assert_eq!(
            frame(
                "",
                "Land",
                "Search your library for a Swamp or Mountain card.",
                ""
            ),
            "land land/land B/R colorless"
        );
        assert_eq!(
            frame(
                "",
                "Land",
                "{T}: Add {C}.\nSearch your library for a Swamp, Island, or Forest.",
                ""
            ),
            "land land/land land/land land"
        );
        assert_eq!(
            frame("", "Land", "{G}, {T}: Add one mana of any color.", ""),
            "land land/land gold/gold gold"
        );
    }
}
