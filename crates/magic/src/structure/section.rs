//! Recognises the paragraph that starts an ability, a chapter or a level.

use crate::markup::DASHES;

/// One ability, chapter or level. What it does not have is empty.
#[derive(Debug, Default, Clone, PartialEq)]
pub(crate) struct Section {
    /// What a template tells it by, such as `up`, `chapter` or `static`.
    pub kind: &'static str,
    /// A loyalty cost, a range of levels, or a chapter's numerals with commas between.
    pub label: String,
    /// What the card calls a level.
    pub word: String,
    /// The mana that a class's level or a prototype costs.
    pub cost: String,
    /// The power and toughness that go with it.
    pub stats: String,
    pub text: String,
}

impl Section {
    /// A section that has only text.
    pub(super) fn plain(kind: &'static str, text: &str) -> Self {
        Self {
            kind,
            text: text.to_owned(),
            ..Self::default()
        }
    }

    /// The section that the paragraph at `index` starts, if it starts one in this layout.
    pub(super) fn starting_at(layout: &str, paragraphs: &[&str], index: usize) -> Option<Self> {
        let paragraph = paragraphs[index];
        let count = paragraphs.len();
        match layout {
            "planeswalker" => match loyalty_ability(paragraph) {
                None if !paragraph.starts_with('•') => Some(Self::plain("static", paragraph)),
                ability => ability,
            },
            "saga" => chapter(paragraph),
            "class" => class_level(paragraph),
            "leveler" => leveler_level(paragraph, paragraphs.get(index + 1)?),
            "station" => station_level(paragraph),
            "case" if index + 2 == count => Some(Self::plain("to_solve", paragraph)),
            "case" if index + 1 == count && count >= 2 => Some(Self::plain("solved", paragraph)),
            "prototype" if index == 0 => prototype(paragraph),
            "mutate" if index == 0 => Some(Self::plain("mutate", paragraph)),
            _ => None,
        }
    }
}

/// Trims a text, and writes its full-width signs and digits as ASCII.
pub(super) fn with_ascii_signs(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    let narrow = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - FULL_WIDTH_OFFSET) as u8),
        _ => c,
    };
    text.trim().chars().map(narrow).collect()
}

/// Reads `+1: …`, `−X: …` or `0：…`.
fn loyalty_ability(paragraph: &str) -> Option<Section> {
    let (cost, text) = paragraph.split_once([':', '：'])?;
    let label = with_ascii_signs(cost)
        .trim_matches(['[', ']'])
        .replace(['-', '–', '—', '―'], "−")
        .replace(' ', "");
    let kind = match label.chars().next()? {
        '+' => "up",
        '−' => "down",
        _ => "zero",
    };
    let amount = label.trim_start_matches(['+', '−']);
    let is_cost = if kind == "zero" {
        amount.parse::<u8>() == Ok(0)
    } else {
        amount == "X" || amount.parse::<u8>().is_ok()
    };
    if !is_cost {
        return None;
    }
    Some(Section {
        label,
        ..Section::plain(kind, text.trim())
    })
}

/// Reads `I, II — …`.
fn chapter(paragraph: &str) -> Option<Section> {
    let dashes = DASHES.iter().chain(&["—", "―", "：", ":"]);
    let splits = dashes.filter_map(|dash| paragraph.split_once(dash));
    let (label, text) = splits.min_by_key(|(label, _)| label.len())?;
    let label = with_numerals_spelled(&with_ascii_signs(label));
    let numerals: Vec<&str> = label
        .split([',', '、', ' '])
        .filter(|numeral| !numeral.is_empty())
        .collect();
    let are_roman = numerals.concat().chars().all(|c| "IVX".contains(c));
    if numerals.is_empty() || !are_roman {
        return None;
    }
    Some(Section {
        label: numerals.join(","),
        ..Section::plain("chapter", text.trim())
    })
}

/// Spells out the Roman numerals that are one character each.
fn with_numerals_spelled(text: &str) -> String {
    let mut spelled = String::new();
    for c in text.chars() {
        match c {
            'Ⅰ' => spelled += "I",
            'Ⅱ' => spelled += "II",
            'Ⅲ' => spelled += "III",
            'Ⅳ' => spelled += "IV",
            'Ⅴ' => spelled += "V",
            'Ⅵ' => spelled += "VI",
            _ => spelled.push(c),
        }
    }
    spelled
}

/// Reads `{1}{U}: Level 2`.
fn class_level(paragraph: &str) -> Option<Section> {
    let (cost, label) = paragraph.split_once([':', '：'])?;
    let cost = cost.trim();
    let label = label.trim();
    let is_mana = cost.starts_with('{') && cost.ends_with('}');
    let is_level = label.chars().count() <= 14
        && label.contains(char::is_numeric)
        && !label.ends_with(['.', '。']);
    if !is_mana || !is_level {
        return None;
    }
    Some(Section {
        kind: "level",
        cost: cost.to_owned(),
        label: label.to_owned(),
        ..Section::default()
    })
}

/// Whether a text is a power and a toughness, such as `2/3`.
fn is_stats(text: &str) -> bool {
    let Some((power, toughness)) = text.split_once('/') else {
        return false;
    };
    is_stat(power) && is_stat(toughness)
}

fn is_stat(text: &str) -> bool {
    !text.is_empty()
        && text
            .chars()
            .all(|c| c.is_ascii_digit() || "*+X".contains(c))
}

/// Reads `LEVEL 3-7`, whose power and toughness are the `next` paragraph.
fn leveler_level(paragraph: &str, next: &str) -> Option<Section> {
    let stats = with_ascii_signs(next);
    let is_in_range = |c: &char| c.is_ascii_digit() || "+-–~".contains(*c);
    let (label, word): (String, String) =
        with_ascii_signs(paragraph).chars().partition(is_in_range);
    if !is_stats(&stats) || label.is_empty() || word.chars().count() > 12 {
        return None;
    }
    Some(Section {
        kind: "level",
        label,
        word: word.trim().to_owned(),
        stats,
        ..Section::default()
    })
}

/// Reads `9+ | Flying`.
fn station_level(paragraph: &str) -> Option<Section> {
    let (label, text) = paragraph.split_once(['|', '｜'])?;
    let label = with_ascii_signs(label);
    let is_count = label.strip_suffix('+')?.parse::<u16>().is_ok();
    if !is_count {
        return None;
    }
    Some(Section {
        label,
        ..Section::plain("level", text.trim())
    })
}

/// Reads `Prototype {1}{B}{B} — 3/3 (…)`.
fn prototype(paragraph: &str) -> Option<Section> {
    let reminder_start = paragraph.find(['(', '（']).unwrap_or(paragraph.len());
    let (head, reminder) = paragraph.split_at(reminder_start);
    let cost_start = head.find('{')?;
    let cost_end = head.rfind('}')? + 1;
    let stats =
        with_ascii_signs(head[cost_end..].trim_matches(|c: char| !c.is_numeric() && c != '*'));
    if !is_stats(&stats) {
        return None;
    }
    Some(Section {
        kind: "prototype",
        cost: head.get(cost_start..cost_end)?.to_owned(),
        stats,
        text: format!("{} {reminder}", head[..cost_start].trim()),
        ..Section::default()
    })
}
