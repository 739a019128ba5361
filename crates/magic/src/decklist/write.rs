//! Writes lists as text, in the form that Arena has.

use overhand_problem::Spot;

use super::{Entry, Section, read};

const HEADINGS: [(Section, &str); 4] = [
    (Section::Main, "Deck"),
    (Section::Side, "Sideboard"),
    (Section::Tokens, "Tokens"),
    (Section::Outside, "Maybeboard"),
];

fn line(Entry { copies, query, .. }: &Entry) -> String {
    let printing =
        if query.set.is_empty() { String::new() } else { format!(" ({}) {}", query.set.to_uppercase(), query.number) };
    format!("{copies} {}{printing}", query.name).replace(['\n', '\r'], " ").trim_end().to_owned()
}

pub fn written(entries: &[Entry]) -> String {
    let blocks = HEADINGS.iter().filter_map(|(section, heading)| {
        let lines: String =
            entries.iter().filter(|entry| entry.section == *section).map(|entry| line(entry) + "\n").collect();
        (!lines.is_empty()).then(|| format!("{heading}\n{lines}"))
    });
    blocks.collect::<Vec<_>>().join("\n")
}

/// A text list with one entry replaced, added or removed, and all its other lines as they were. None if it would then
/// not read as `wanted`.
pub fn with_entry(text: &str, old: Option<&Entry>, new: Option<&Entry>, wanted: &[Entry]) -> Option<String> {
    let position =
        |entry: &Entry| if let Spot::Text { line, .. } = entry.place.spot { Some(line as usize - 1) } else { None };
    let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    match (old, new) {
        (Some(old), new) => {
            _ = lines.splice(position(old).filter(|at| *at < lines.len()).map(|at| at..=at)?, new.map(line))
        }
        (None, Some(new)) => {
            let before = read("", text).ok()?.iter().rfind(|entry| entry.section == new.section).and_then(position)?;
            lines.insert((before + 1).min(lines.len()), line(new));
        }
        (None, None) => {}
    }
    let text = lines.join(end) + end;
    read("", &text).is_ok_and(|entries| written(&entries) == written(wanted)).then_some(text)
}
