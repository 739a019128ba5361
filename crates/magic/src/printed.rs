//! Mends the faults that Scryfall's translated texts have: HTML, English under another language's name, and words
//! that belong to the card's other face.

use std::collections::HashSet;

use crate::snapshot::{FaceData, Printed, Snapshot};

/// Words of English rules that no other printed language has. They give away English rules even in a wording that is
/// older than the Oracle's.
const ENGLISH: &str = "the you your to of this that target card cards creature creatures battlefield when whenever \
                       and or it its is with from into each may control add draw enters mana pool damage deals put";

impl Snapshot {
    /// The words of its faces in a language. They are mended here too, since a design may hold them as they came.
    pub(crate) fn printed(&self, code: &str) -> Vec<Printed> {
        match self.printings.get(code) {
            Some(printed) => mended(&self.layout, &self.faces, printed),
            None => Vec::new(),
        }
    }

    /// Whether each face that has rules has them in a language too.
    pub fn has_rules_in(&self, code: &str) -> bool {
        let printed = self.printed(code);
        let mut pairs = self.faces.iter().zip(&printed);
        !printed.is_empty()
            && pairs.all(|(face, words)| face.oracle_text.is_empty() || !words.text.is_empty())
    }
}

/// The faces of a printing, with only what is truly theirs and in their language. Other rules are left empty.
pub(crate) fn mended(layout: &str, faces: &[FaceData], printed: &[Printed]) -> Vec<Printed> {
    let mut all = Vec::new();
    for (index, (face, words)) in faces.iter().zip(printed).enumerate() {
        let mut rules = without_html(&words.text, "");
        if let [front, back] = faces {
            let other = if index == 0 { back } else { front };
            let is_shared = printed.iter().all(|any| any.text == words.text)
                && face.oracle_text != other.oracle_text;
            if is_shared {
                rules = half_of(&rules, index);
            }
            if layout == "modal_dfc" {
                rules = without_reminder_of(other, face, &rules);
            }
        }
        rules = without_heading(&rules);
        if is_english(&rules, face, words) {
            rules.clear();
        }
        all.push(Printed {
            name: without_html(&words.name, ""),
            type_line: without_html(&words.type_line, ""),
            text: rules,
            // In flavour, a title stands between asterisks.
            flavor_text: without_html(&words.flavor_text, "*"),
        });
    }
    all
}

/// Takes the HTML out of a text, and puts `italic` in place of each tag that starts or ends italics.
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
    match quick_xml::escape::unescape(&plain) {
        Ok(unescaped) => unescaped.into_owned(),
        Err(_) => plain,
    }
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
    let [before_strip @ .., kind, last] = &lines[..] else {
        return rules.to_owned();
    };
    let is_type = kind.split(' ').count() <= 3 && !kind.contains(['{', '.', '。']);
    let last_symbols = symbols(last);
    let mut others_lines = other.oracle_text.lines().chain([&*other.mana_cost]);
    let is_about_other =
        !last_symbols.is_empty() && others_lines.any(|line| symbols(line) == last_symbols);
    let has_extra_lines = lines.len() > face.oracle_text.lines().count();
    if is_type && is_about_other && has_extra_lines {
        before_strip.join("\n")
    } else {
        rules.to_owned()
    }
}

/// The second half of some cards starts with its name, and its cost written as `o3oUoU`.
fn without_heading(rules: &str) -> String {
    match rules.splitn(3, '\n').collect::<Vec<_>>()[..] {
        [_, cost, rest] if is_cost(cost) => rest.to_owned(),
        _ => rules.to_owned(),
    }
}

fn is_cost(line: &str) -> bool {
    let is_part_of_cost = |c: char| c == 'o' || c.is_ascii_digit() || c.is_ascii_uppercase();
    line.len() > 1 && line.starts_with('o') && line.chars().all(is_part_of_cost)
}

/// The words of a text in lower case, without its symbols.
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

/// Whether over three quarters of the words in some printed rules are English.
fn is_english(rules: &str, face: &FaceData, printed: &Printed) -> bool {
    let found = words(rules);
    // A keyword or two, such as the French "Vigilance", can be the same as in English.
    if found.len() <= 2 && !printed.type_line.is_empty() && printed.type_line != face.type_line {
        return false;
    }
    let english: HashSet<String> = [&face.oracle_text, &face.name, ENGLISH]
        .into_iter()
        .flat_map(words)
        .collect();
    let english_count = found.iter().filter(|word| english.contains(*word)).count();
    english_count * 4 > found.len() * 3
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
