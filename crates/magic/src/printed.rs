//! Mends the faults that Scryfall's translated texts have: HTML, English under another language's name, and words
//! that belong to the card's other face.

use std::collections::HashSet;

use crate::snapshot::{FaceData, Printed};

/// Words of English rules that no other printed language has. They tell an older wording than the Oracle's.
const ENGLISH: &str = "the you your to of this that target card cards creature creatures battlefield when whenever \
                       and or it its is with from into each may control add draw enters mana pool damage deals put";

/// The faces of a printing, with only what is truly theirs and in their language. Other rules are left empty.
pub(crate) fn mended(layout: &str, faces: &[FaceData], printed: &[Printed]) -> Vec<Printed> {
    let mut all = Vec::new();
    for (index, (face, own)) in faces.iter().zip(printed).enumerate() {
        let mut rules = without_html(&own.text, "");
        if let [front, back] = faces {
            let other = if index == 0 { back } else { front };
            let is_shared = printed.iter().all(|each| each.text == own.text)
                && face.oracle_text != other.oracle_text;
            if is_shared {
                rules = half_of(&rules, index);
            }
            if layout == "modal_dfc" {
                rules = without_reminder_of(other, face, &rules);
            }
        }
        rules = without_heading(&rules);
        if is_english(&rules, face, own) {
            rules.clear();
        }
        all.push(Printed {
            name: without_html(&own.name, ""),
            type_line: without_html(&own.type_line, ""),
            text: rules,
            // In flavour, a title stands between asterisks.
            flavor_text: without_html(&own.flavor_text, "*"),
        });
    }
    all
}

/// Puts `italic` in place of each tag that starts or ends italics.
fn without_html(text: &str, italic: &str) -> String {
    let mut plain = text.to_owned();
    for (tag, meaning) in [
        ("i", italic),
        ("em", italic),
        ("b", ""),
        ("br", "\n"),
        ("br/", "\n"),
        ("br /", "\n"),
    ] {
        for name in [tag.to_owned(), tag.to_uppercase()] {
            plain = plain
                .replace(&format!("<{name}>"), meaning)
                .replace(&format!("</{name}>"), meaning);
        }
    }
    let plain = plain.replace("&nbsp;", "\u{a0}");
    quick_xml::escape::unescape(&plain).map_or_else(|_| plain.clone(), Into::into)
}

/// One face's rules out of a text that both faces have. It is empty unless a line parts the text in two.
fn half_of(both: &str, index: usize) -> String {
    let lines: Vec<&str> = both.lines().collect();
    let is_divider = |line: &&str| line.len() > 1 && line.chars().all(|c| "/- ".contains(c));
    match lines.split(is_divider).collect::<Vec<_>>()[..] {
        [first, second] => [first, second][index].join("\n"),
        _ => String::new(),
    }
}

fn symbols(line: &str) -> Vec<&str> {
    line.split('{')
        .skip(1)
        .filter_map(|piece| Some(piece.split_once('}')?.0))
        .collect()
}

/// A modal card has a strip at its foot, with its other face's type and its cost or mana ability. Scryfall gives that
/// strip as two more lines of rules.
fn without_reminder_of(other: &FaceData, face: &FaceData, rules: &str) -> String {
    let lines: Vec<&str> = rules.lines().collect();
    let [own @ .., kind, last] = &lines[..] else {
        return rules.to_owned();
    };
    let is_type = kind.split(' ').count() <= 3 && !kind.contains(['{', '.', '。']);
    let is_others = !symbols(last).is_empty()
        && other
            .oracle_text
            .lines()
            .chain([&*other.mana_cost])
            .any(|line| symbols(line) == symbols(last));
    let has_extra_lines = lines.len() > face.oracle_text.lines().count();
    if is_type && is_others && has_extra_lines {
        own.join("\n")
    } else {
        rules.to_owned()
    }
}

/// The second half of some cards starts with its name, and its cost written as `o3oUoU`.
fn without_heading(rules: &str) -> String {
    let is_cost = |line: &str| {
        let is_symbol = |symbol: &str| {
            symbol
                .chars()
                .all(|c| c.is_ascii_digit() || c.is_ascii_uppercase())
        };
        line.len() > 1 && line.starts_with('o') && line.split('o').all(is_symbol)
    };
    match rules.splitn(3, '\n').collect::<Vec<_>>()[..] {
        [_, cost, rest] if is_cost(cost) => rest.to_owned(),
        _ => rules.to_owned(),
    }
}

fn words(text: &str) -> Vec<String> {
    let outside_symbols = text
        .split('{')
        .map(|piece| piece.rsplit('}').next().unwrap_or_default());
    let words = outside_symbols.flat_map(|piece| piece.split(|c: char| !c.is_alphabetic()));
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn is_english(rules: &str, face: &FaceData, printed: &Printed) -> bool {
    let own = words(rules);
    // A keyword or two, such as the French "Vigilance", can be the same as in English.
    if own.len() <= 2 && !printed.type_line.is_empty() && printed.type_line != face.type_line {
        return false;
    }
    let english: HashSet<String> = [&face.oracle_text, &face.name, ENGLISH]
        .into_iter()
        .flat_map(words)
        .collect();
    own.iter().filter(|word| english.contains(*word)).count() * 4 > own.len() * 3
}

#[cfg(test)]
mod tests {
    use super::*;

    fn face(cost: &str, rules: &str) -> FaceData {
        FaceData {
            mana_cost: cost.into(),
            oracle_text: rules.into(),
            ..FaceData::default()
        }
    }

    fn rules(layout: &str, faces: &[FaceData], texts: &[&str]) -> Vec<String> {
        let printed: Vec<Printed> = texts
            .iter()
            .map(|&text| Printed {
                text: text.into(),
                ..Printed::default()
            })
            .collect();
        let once = mended(layout, faces, &printed);
        assert_eq!(mended(layout, faces, &once), once);
        once.into_iter().map(|face| face.text).collect()
    }

    #[test]
    fn a_modal_face_loses_the_strip_about_its_other_face() {
        let faces = [
            face("{2}{R}", "Draw a card."),
            face("", "This land enters tapped.\n{T}: Add {R}."),
        ];
        let texts = [
            "Roba una carta.\nTierra\n{T}: Agrega {R}.",
            "Entra girada.\n{T}: Agrega {R}.\nConjuro\n{2}{R}",
        ];
        assert_eq!(
            rules("modal_dfc", &faces, &texts),
            ["Roba una carta.", "Entra girada.\n{T}: Agrega {R}."]
        );
    }

    #[test]
    fn a_text_for_both_halves_is_parted_or_dropped() {
        let faces = [face("{R}", "Draw a card."), face("{U}", "Scry 2.")];
        assert_eq!(
            rules("split", &faces, &["Roba.\n//\nAdivina 2."; 2]),
            ["Roba.", "Adivina 2."]
        );
        assert_eq!(rules("split", &faces, &["Roba una carta."; 2]), ["", ""]);
        assert_eq!(
            rules("split", &faces, &["Roba.", "Sala\no3oUoU\nAdivina 2."]),
            ["Roba.", "Adivina 2."]
        );
    }

    #[test]
    fn english_is_no_translation_but_a_shared_keyword_is() {
        let ring = [face("{1}", "{T}: Add {C}{C}.")];
        assert_eq!(rules("normal", &ring, &["{T}: Add {CC}."]), [""]);
        assert_eq!(
            rules("normal", &ring, &["{T}: Add {C}{C} to your mana pool."]),
            [""]
        );
        assert_eq!(
            rules("normal", &ring, &["{T}: <i>Agrega</i> {C}{C}."]),
            ["{T}: Agrega {C}{C}."]
        );
        let french = Printed {
            text: "Vigilance".into(),
            type_line: "Créature".into(),
            ..Printed::default()
        };
        assert_eq!(
            mended("normal", &[face("{W}", "Vigilance")], &[french])[0].text,
            "Vigilance"
        );
    }
}
