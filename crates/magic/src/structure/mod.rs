//! Finds abilities, chapters and levels in rules text, by marks that every printed language shares.

pub(crate) mod dungeon;

use crate::markup::DASHES;

/// All still plain text.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Structure {
    pub intro: String,
    pub sections: Vec<Section>,
    /// What belongs to no section.
    pub rest: String,
}

#[derive(Debug, Default, Clone, PartialEq)]
pub(crate) struct Section {
    pub kind: &'static str,
    /// A loyalty cost, a range of levels, or a chapter's numerals with commas between.
    pub label: String,
    /// What the card calls a level.
    pub word: String,
    pub cost: String,
    pub stats: String,
    pub text: String,
}

fn add(text: &mut String, paragraph: &str) {
    if !text.is_empty() && !paragraph.is_empty() {
        text.push('\n');
    }
    text.push_str(paragraph);
}

/// With full-width signs and digits as ASCII.
fn narrow(text: &str) -> String {
    text.trim()
        .chars()
        .map(|c| {
            if ('！'..='～').contains(&c) {
                char::from((u32::from(c) - 0xfee0) as u8)
            } else {
                c
            }
        })
        .collect()
}

impl Structure {
    /// None if the text lacks the marks of its layout. `oracle` is the same rules in English.
    pub fn find(layout: &str, text: &str, oracle: &str) -> Option<Self> {
        let (own, english) = (Self::parse(layout, text), Self::parse(layout, oracle));
        let marked = |structure: &Self| {
            structure
                .sections
                .iter()
                .filter(|section| !section.label.is_empty())
                .count()
        };
        let is_whole = match layout {
            "planeswalker" | "saga" | "class" | "leveler" | "station" => {
                marked(&own) > 0 && marked(&own) == marked(&english)
            }
            "case" | "prototype" | "mutate" => {
                !own.sections.is_empty() && text.lines().count() == oracle.lines().count()
            }
            _ => true,
        };
        is_whole.then(|| {
            if layout == "plane" {
                Self::plane(text, oracle)
            } else {
                own
            }
        })
    }

    fn parse(layout: &str, text: &str) -> Self {
        let (mut found, paragraphs) = (Self::default(), text.lines().collect::<Vec<_>>());
        for (index, paragraph) in paragraphs.iter().copied().enumerate() {
            let plain = |kind| Section {
                kind,
                text: paragraph.to_owned(),
                ..Section::default()
            };
            let is_reminder = index == 0 && paragraph.starts_with(['(', '（']);
            let new = match layout {
                "planeswalker" => {
                    ability(paragraph).or((!paragraph.starts_with('•')).then(|| plain("static")))
                }
                "saga" => chapter(paragraph),
                "class" if !is_reminder => class_level(paragraph),
                "leveler" => level(paragraph, paragraphs.get(index + 1)),
                "station" => threshold(paragraph),
                "case" if paragraphs.len() >= 2 && index + 2 >= paragraphs.len() => {
                    Some(plain(["solved", "to_solve"][paragraphs.len() - 1 - index]))
                }
                "prototype" if index == 0 => prototype(paragraph),
                "mutate" if index == 0 => Some(plain("mutate")),
                _ => None,
            };
            match (new, layout, found.sections.last_mut()) {
                (Some(section), ..) => found.sections.push(section),
                (None, "saga", None) => add(&mut found.intro, paragraph),
                (None, "class", None) if is_reminder => add(&mut found.intro, paragraph),
                (None, "saga", Some(last))
                    if paragraph.starts_with('•') && found.rest.is_empty() =>
                {
                    add(&mut last.text, paragraph)
                }
                (None, "leveler", Some(last)) if last.stats == narrow(paragraph) => {}
                (None, "planeswalker" | "class" | "leveler" | "station" | "case", Some(last)) => {
                    add(&mut last.text, paragraph)
                }
                (None, "planeswalker" | "class" | "leveler" | "station" | "case", None) => {
                    found.sections.push(plain("static"))
                }
                (None, ..) => add(&mut found.rest, paragraph),
            }
        }
        found
    }

    fn plane(text: &str, oracle: &str) -> Self {
        let is_chaos = |line: &str| {
            line.contains("chaos ensues,") || line.starts_with("Whenever you roll {CHAOS}")
        };
        let at = oracle
            .lines()
            .position(is_chaos)
            .filter(|_| text.lines().count() == oracle.lines().count());
        let lines: Vec<&str> = text.lines().collect();
        let (before, after) = lines.split_at(at.unwrap_or(lines.len()));
        let both = [("static", before), ("chaos", after)]
            .into_iter()
            .filter(|(_, lines)| !lines.is_empty());
        Self {
            sections: both
                .map(|(kind, lines)| Section {
                    kind,
                    text: lines.join("\n"),
                    ..Section::default()
                })
                .collect(),
            ..Self::default()
        }
    }
}

/// `+1: …`, `−X: …` or `0：…`.
fn ability(paragraph: &str) -> Option<Section> {
    let (cost, text) = paragraph.split_once([':', '：'])?;
    let label = narrow(cost)
        .trim_matches(['[', ']'])
        .replace(['-', '–', '—', '―'], "−")
        .replace(' ', "");
    let amount = label.trim_start_matches(['+', '−']);
    let kind = match label.chars().next()? {
        '+' => "up",
        '−' => "down",
        _ => "zero",
    };
    let is_cost = amount == "X" && kind != "zero"
        || amount
            .parse::<u8>()
            .is_ok_and(|amount| amount == 0 || kind != "zero");
    is_cost.then(|| Section {
        kind,
        label: label.clone(),
        text: text.trim().to_owned(),
        ..Section::default()
    })
}

/// `I, II — …`
fn chapter(paragraph: &str) -> Option<Section> {
    let splits = DASHES
        .iter()
        .chain(&["—", "―", "：", ":"])
        .filter_map(|dash| paragraph.split_once(dash));
    let (numerals, text) = splits.min_by_key(|(numerals, _)| numerals.len())?;
    let roman = |c: char| {
        ["I", "II", "III", "IV", "V", "VI"]
            .get((u32::from(c).wrapping_sub(0x2160)) as usize)
            .map_or(c.to_string(), |n| n.to_string())
    };
    let numerals: String = narrow(numerals).chars().map(roman).collect();
    let numerals: Vec<&str> = numerals
        .split([',', '、', ' '])
        .filter(|numeral| !numeral.is_empty())
        .collect();
    let is_chapter = !numerals.is_empty()
        && numerals
            .iter()
            .all(|numeral| numeral.chars().all(|c| "IVX".contains(c)));
    is_chapter.then(|| Section {
        kind: "chapter",
        label: numerals.join(","),
        text: text.trim().to_owned(),
        ..Section::default()
    })
}

/// `{1}{U}: Level 2`
fn class_level(paragraph: &str) -> Option<Section> {
    let (cost, label) = paragraph
        .split_once([':', '：'])
        .map(|(cost, label)| (cost.trim(), label.trim()))?;
    let is_level = cost.starts_with('{')
        && cost.ends_with('}')
        && label.chars().count() <= 14
        && label.contains(char::is_numeric);
    (is_level && !label.ends_with(['.', '。'])).then(|| Section {
        kind: "level",
        cost: cost.to_owned(),
        label: label.to_owned(),
        ..Section::default()
    })
}

fn is_stats(text: &str) -> bool {
    text.split_once('/').is_some_and(|(power, toughness)| {
        [power, toughness].iter().all(|part| {
            !part.is_empty()
                && part
                    .chars()
                    .all(|c| c.is_ascii_digit() || "*+X".contains(c))
        })
    })
}

/// `LEVEL 3-7`, above its power and toughness.
fn level(paragraph: &str, next: Option<&&str>) -> Option<Section> {
    let (line, stats) = (narrow(paragraph), narrow(next?));
    let is_range = |c: char| c.is_ascii_digit() || "+-–~".contains(c);
    let (label, word): (String, String) = line.chars().partition(|c| is_range(*c));
    let is_level = is_stats(&stats) && !label.is_empty() && word.chars().count() <= 12;
    is_level.then(|| Section {
        kind: "level",
        label,
        word: word.trim().to_owned(),
        stats,
        ..Section::default()
    })
}

/// `9+ | Flying`
fn threshold(paragraph: &str) -> Option<Section> {
    let (label, text) = paragraph.split_once(['|', '｜'])?;
    let label = narrow(label);
    label
        .strip_suffix('+')?
        .parse::<u16>()
        .ok()
        .map(|_| Section {
            kind: "level",
            label: label.clone(),
            text: text.trim().to_owned(),
            ..Section::default()
        })
}

/// `Prototype {1}{B}{B} — 3/3 (…)`
fn prototype(paragraph: &str) -> Option<Section> {
    let (head, reminder) =
        paragraph.split_at(paragraph.find(['(', '（']).unwrap_or(paragraph.len()));
    let (start, end) = (head.find('{')?, head.rfind('}')? + 1);
    let stats = narrow(head[end..].trim_matches(|c: char| !c.is_numeric() && c != '*'));
    let (cost, text) = (
        head.get(start..end)?.to_owned(),
        format!("{} {reminder}", head[..start].trim()),
    );
    is_stats(&stats).then(|| Section {
        kind: "prototype",
        cost,
        stats,
        text,
        ..Section::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each section as its marks and text.
    fn outline(layout: &str, text: &str, oracle: &str) -> Option<Vec<String>> {
        let found = Structure::find(layout, text, oracle)?;
        let sections = found.sections.iter().map(|own| {
            format!(
                "{}{}{}{}|{}",
                own.word, own.cost, own.label, own.stats, own.text
            )
        });
        Some(
            [found.intro.clone()]
                .into_iter()
                .chain(sections)
                .chain([found.rest.clone()])
                .collect(),
        )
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
