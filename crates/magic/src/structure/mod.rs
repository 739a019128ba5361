//! Finds abilities, chapters and levels in rules text, by marks that every printed language shares.

pub(crate) mod dungeon;
mod section;

pub(crate) use section::Section;
use section::with_ascii_signs;

/// A face's rules, in the parts that its layout shows. All of it is plain text.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Structure {
    /// What comes before the sections, such as a saga's reminder.
    pub intro: String,
    pub sections: Vec<Section>,
    /// What belongs to no section.
    pub rest: String,
}

impl Structure {
    /// Takes `text` apart, unless it lacks the marks of its layout. `oracle` is the same rules in English.
    pub fn find(layout: &str, text: &str, oracle: &str) -> Option<Self> {
        if layout == "plane" {
            return Some(Self::plane(text, oracle));
        }
        let found = Self::parse(layout, text);
        let is_whole = match layout {
            "planeswalker" | "saga" | "class" | "leveler" | "station" => {
                let english = Self::parse(layout, oracle);
                found.label_count() > 0 && found.label_count() == english.label_count()
            }
            "case" | "prototype" | "mutate" => {
                !found.sections.is_empty() && text.lines().count() == oracle.lines().count()
            }
            _ => true,
        };
        if is_whole { Some(found) } else { None }
    }

    fn label_count(&self) -> usize {
        self.sections
            .iter()
            .filter(|section| !section.label.is_empty())
            .count()
    }

    fn parse(layout: &str, text: &str) -> Self {
        let paragraphs: Vec<&str> = text.lines().collect();
        let mut found = Self::default();
        for (index, paragraph) in paragraphs.iter().enumerate() {
            let is_opening_reminder = index == 0 && paragraph.starts_with(['(', '（']);
            if layout == "class" && is_opening_reminder {
                append(&mut found.intro, paragraph);
            } else if let Some(section) = Section::starting_at(layout, &paragraphs, index) {
                found.sections.push(section);
            } else {
                found.add_unmarked(layout, paragraph);
            }
        }
        found
    }

    /// Adds a paragraph that starts no section to the part that it belongs to.
    fn add_unmarked(&mut self, layout: &str, paragraph: &str) {
        let last = self.sections.last_mut();
        match layout {
            "saga" => match last {
                None => append(&mut self.intro, paragraph),
                Some(chapter) if paragraph.starts_with('•') && self.rest.is_empty() => {
                    append(&mut chapter.text, paragraph)
                }
                Some(_) => append(&mut self.rest, paragraph),
            },
            "planeswalker" | "class" | "leveler" | "station" | "case" => match last {
                None => self.sections.push(Section::plain("static", paragraph)),
                // A level has taken its power and toughness from this paragraph already.
                Some(level)
                    if layout == "leveler" && level.stats == with_ascii_signs(paragraph) => {}
                Some(section) => append(&mut section.text, paragraph),
            },
            _ => append(&mut self.rest, paragraph),
        }
    }

    /// Parts a plane's rules where its chaos ability starts, which only the English text can tell.
    fn plane(text: &str, oracle: &str) -> Self {
        let is_chaos = |line: &str| {
            line.contains("chaos ensues,") || line.starts_with("Whenever you roll {CHAOS}")
        };
        let lines: Vec<&str> = text.lines().collect();
        let chaos_start = match oracle.lines().position(is_chaos) {
            Some(at) if lines.len() == oracle.lines().count() => at,
            _ => lines.len(),
        };
        let (before, chaos) = lines.split_at(chaos_start);
        let mut found = Self::default();
        if !before.is_empty() {
            found
                .sections
                .push(Section::plain("static", &before.join("\n")));
        }
        if !chaos.is_empty() {
            found
                .sections
                .push(Section::plain("chaos", &chaos.join("\n")));
        }
        found
    }
}

fn append(text: &mut String, paragraph: &str) {
    if !text.is_empty() && !paragraph.is_empty() {
        text.push('\n');
    }
    text.push_str(paragraph);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each section as its marks and text.
    fn outline(layout: &str, text: &str, oracle: &str) -> Option<Vec<String>> {
        let found = Structure::find(layout, text, oracle)?;
        let mut parts = vec![found.intro];
        for Section {
            word,
            cost,
            label,
            stats,
            text,
            ..
        } in found.sections
        {
            parts.push(format!("{word}{cost}{label}{stats}|{text}"));
        }
        parts.push(found.rest);
        Some(parts)
    }

    #[test]
    fn loyalty_is_found_with_any_minus_and_colon() {
        for text in [
            "s: t\n+1: a\n−X: b",
            "s: t\n+1 : a\n-X : b",
            "s: t\n＋１：a\n-X：b",
        ] {
            assert_eq!(
                outline("planeswalker", text, "+1: a\n−X: b").unwrap(),
                ["", "|s: t", "+1|a", "−X|b", ""]
            );
        }
        assert_eq!(outline("planeswalker", "+1: a -X: b", "+1: a\n−X: b"), None);
    }

    #[test]
    fn chapters_keep_their_modes_and_leave_a_creatures_abilities() {
        for text in [
            "(r)\nI, II — a\n• m\nIII — b\nFlying",
            "(r)\nⅠ、Ⅱ ― a\n• m\nⅢ～b\nFlying",
        ] {
            assert_eq!(
                outline("saga", text, "I — a\nII — b").unwrap(),
                ["(r)", "I,II|a\n• m", "III|b", "Flying"]
            );
        }
    }

    #[test]
    fn levels_are_found_by_their_shape() {
        let leveler = "Subir {1}\nNIVEL 1-3\n2/2\nNIVEL 4+\n3/3\nVuela";
        assert_eq!(
            outline("leveler", leveler, leveler).unwrap(),
            ["", "|Subir {1}", "NIVEL1-32/2|", "NIVEL4+3/3|Vuela", ""]
        );
        let class = "(r)\na\n{1}{U}: Stufe 2\n{T}: Scry 1.";
        assert_eq!(
            outline("class", class, class).unwrap(),
            ["(r)", "|a", "{1}{U}Stufe 2|{T}: Scry 1.", ""]
        );
        let station = "Station\n9+ | Flying\nb";
        assert_eq!(
            outline("station", station, station).unwrap(),
            ["", "|Station", "9+|Flying\nb", ""]
        );
        let prototype = "Prototype {1}{B} — 3/3 (r)\nb";
        assert_eq!(
            outline("prototype", prototype, prototype).unwrap(),
            ["", "{1}{B}3/3|Prototype (r)", "b"]
        );
    }
}
