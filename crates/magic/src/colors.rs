//! The colours of a card's frame.

use overhand_json::Json;
use overhand_paint::Color;

use crate::Result;
use crate::pack::Pack;
use crate::snapshot::FaceData;

const COLORS: [(&str, &str, &str); 5] = [
    ("W", "Plains", "white"),
    ("U", "Island", "blue"),
    ("B", "Swamp", "black"),
    ("R", "Mountain", "red"),
    ("G", "Forest", "green"),
];

#[derive(Debug, PartialEq)]
pub(crate) struct Scheme<T> {
    pub kind: &'static str,
    /// Left and right.
    pub body: [T; 2],
    pub lines: [T; 2],
    pub bars: T,
    pub tints: [T; 2],
}

/// In the order in which they are printed: each pair runs the short way round the five.
pub(crate) fn among(has: impl Fn(&str, &str) -> bool) -> Vec<&'static str> {
    let mut found: Vec<(usize, &str)> = COLORS
        .iter()
        .enumerate()
        .filter(|(_, (letter, land, _))| has(letter, land))
        .map(|(at, color)| (at, color.0))
        .collect();
    if matches!(found[..], [(first, _), (second, _)] if second - first > 2) {
        found.reverse();
    }
    found.into_iter().map(|(_, letter)| letter).collect()
}

fn of_land(face: &FaceData) -> Vec<&'static str> {
    let own = among(|_, land| face.has_subtype(land));
    let sentences = || face.oracle_text.split(['.', '\n']);
    let fetched = among(|_, land| {
        sentences()
            .any(|sentence| sentence.contains("earch your library") && sentence.contains(land))
    });
    let added = || {
        sentences()
            .filter_map(|sentence| sentence.split_once("Add ").or(sentence.split_once(" add ")))
            .map(|(_, mana)| mana)
    };
    let is_any = added().any(|mana| {
        mana.contains("any color")
            || mana.contains("any one color")
            || mana.contains("chosen color")
    });
    let tapped =
        among(|letter, _| is_any || added().any(|mana| mana.contains(&format!("{{{letter}}}"))));
    // One that makes colourless mana, and only fetches on the side, stays neutral.
    let fetched = if fetched.len() > 2 && added().next().is_some() {
        Vec::new()
    } else {
        fetched
    };
    [own, fetched, tapped]
        .into_iter()
        .find(|colors| !colors.is_empty())
        .unwrap_or_default()
}

/// In the palette's keys.
pub(crate) fn automatic(face: &FaceData) -> Scheme<&'static str> {
    let symbols = || {
        face.mana_cost
            .split('{')
            .filter(|symbol| symbol.contains(['W', 'U', 'B', 'R', 'G']))
    };
    let colors = match &face.color_indicator {
        _ if face.is("Land") && face.color_indicator.is_empty() => of_land(face),
        indicator if !indicator.is_empty() => among(|letter, _| indicator.contains(letter)),
        _ if symbols().next().is_some() => {
            among(|letter, _| symbols().any(|symbol| symbol.contains(letter)))
        }
        _ => among(|letter, _| face.colors.contains(letter)),
    };
    let is_hybrid = matches!(colors[..], [first, second] if {
        let pair = format!("{first}/{second}");
        if face.mana_cost.is_empty() { face.oracle_text.contains(&pair) } else { symbols().all(|symbol| symbol.contains(&pair)) }
    });
    let (kind, ground) = match colors.len() {
        _ if face.is("Land") => ("land", "land"),
        _ if face
            .oracle_text
            .lines()
            .any(|line| line.starts_with("Devoid")) =>
        {
            ("devoid", "colorless")
        }
        _ if face.has_subtype("Vehicle") => ("vehicle", "artifact"),
        _ if face.is("Artifact") => ("artifact", "artifact"),
        0 => ("colorless", "colorless"),
        1 => ("colored", colors[0]),
        _ if is_hybrid => ("hybrid", "colorless"),
        _ => ("gold", "gold"),
    };
    let (lines, bars) = match colors[..] {
        [] => ([ground; 2], ground),
        [only] => ([only; 2], only),
        [first, second] => (
            [first, second],
            if is_hybrid || kind == "land" {
                "colorless"
            } else {
                "gold"
            },
        ),
        _ => (["gold"; 2], "gold"),
    };
    Scheme {
        kind,
        body: if kind == "hybrid" { lines } else { [ground; 2] },
        lines,
        bars,
        tints: lines,
    }
}

/// `choice` is `auto`, one colour, or two for a gradient. A colour is a key or name from the palette, or any other.
pub(crate) fn scheme(face: &FaceData, choice: Option<&Json>, pack: &Pack) -> Result<Scheme<Color>> {
    let color = |json: &Json| {
        let typed = json.string()?;
        let key = COLORS
            .iter()
            .find(|(.., name)| name.eq_ignore_ascii_case(typed))
            .map_or(typed, |color| color.0);
        pack.color(key)
            .or_else(|| Color::parse(typed))
            .ok_or_else(|| json.expected("auto, a colour such as \"U\" or \"#803090\", or two"))
    };
    let (kind, pair) = match choice
        .filter(|json| json.string() != Ok("auto"))
        .map(|json| (json, json.array()))
    {
        Some((_, Ok([first, second]))) => ("hybrid", [color(first)?, color(second)?]),
        Some((json, _)) => ("colored", [color(json)?; 2]),
        None => {
            let Scheme {
                kind,
                body,
                lines,
                bars,
                tints,
            } = automatic(face);
            let of = |key| pack.color(key).unwrap_or(Color::BLACK);
            return Ok(Scheme {
                kind,
                body: body.map(of),
                lines: lines.map(of),
                bars: of(bars),
                tints: tints.map(of),
            });
        }
    };
    let bars = pack
        .color("colorless")
        .filter(|_| kind == "hybrid")
        .unwrap_or(pair[0]);
    Ok(Scheme {
        kind,
        body: pair,
        lines: pair,
        bars,
        tints: pair,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The kind, the background's colours, the pinlines' and the bars'.
    fn frame(cost: &str, kind: &str, rules: &str, colors: &str) -> String {
        let [mana_cost, type_line, oracle_text, colors] =
            [cost, kind, rules, colors].map(str::to_owned);
        let scheme = automatic(&FaceData {
            mana_cost,
            type_line,
            oracle_text,
            colors,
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
