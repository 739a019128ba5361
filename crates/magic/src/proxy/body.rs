//! A side's rules, in the parts that its layout shows.

use overhand_template::Datum;

use super::words::Words;
use crate::colors;
use crate::markup::Writer;
use crate::pack::Pack;
use crate::snapshot::FaceData;
use crate::structure::{Section, Structure, dungeon};
use crate::{list, map, number, text};

/// The layout, which is the plain one if the text lacks the marks of the one wanted, and its values.
pub(super) fn of(
    layout: &'static str,
    face: &FaceData,
    words: &Words,
    pack: &Pack,
) -> (&'static str, Vec<(&'static str, Datum)>) {
    let (writer, upright) = (Writer { pack: &pack.id }, words.upright());
    let rules = |plain: &str| text(writer.rules(plain, &upright));
    let plain = ("normal", Vec::new());
    if layout == "dungeon" {
        let Some((intro, rows)) = dungeon::plan(&words.rules, &words.oracle) else {
            return plain;
        };
        let room = |room: dungeon::Room| {
            let doors = list(room.doors.into_iter().map(number));
            map([
                ("name", text(writer.plain(&room.name))),
                ("text", rules(&room.text)),
                ("leads", rules(&room.leads)),
                ("doors", doors),
            ])
        };
        let rows = list(rows.into_iter().map(|row| list(row.into_iter().map(room))));
        return (
            layout,
            vec![
                ("intro", rules(&intro)),
                ("rows", rows),
                ("rules", Datum::default()),
            ],
        );
    }

    let Some(Structure {
        intro,
        mut sections,
        rest,
    }) = Structure::find(layout, &words.rules, &words.oracle)
    else {
        return plain;
    };
    let has_own_stats = if layout == "leveler" {
        sections.first_mut()
    } else {
        sections.last_mut().filter(|_| layout == "station")
    };
    has_own_stats
        .into_iter()
        .for_each(|section| section.stats = face.stats());
    let section = |section: &Section| {
        let keys = colors::among(|letter, _| section.cost.contains(letter));
        let color = pack
            .color(if let [only] = keys[..] { only } else { "gold" })
            .filter(|_| !keys.is_empty());
        map([
            ("kind", text(section.kind)),
            (
                "label",
                text(writer.plain(&words.level(&section.label).replace(',', ", "))),
            ),
            (
                "labels",
                list(section.label.split(',').filter(|label| !label.is_empty())),
            ),
            ("word", text(writer.plain(&words.level(&section.word)))),
            ("cost", text(writer.plain(&section.cost))),
            ("stats", text(writer.plain(&section.stats))),
            ("color", color.map(text).unwrap_or_default()),
            ("text", rules(&section.text)),
        ])
    };
    (
        layout,
        vec![
            ("intro", rules(&intro)),
            ("sections", list(sections.iter().map(section))),
            ("rules", rules(&rest)),
        ],
    )
}

/// Takes the paragraph that all the halves end in, such as Fuse, out of each.
pub(super) fn take_shared(halves: &mut [Words]) -> String {
    let last = |text: &str| text.rsplit_once('\n').map(|(_, last)| last.to_owned());
    let is_shared = |text: fn(&Words) -> &str| {
        halves
            .iter()
            .all(|half| last(text(half)).is_some() && last(text(half)) == last(text(&halves[0])))
    };
    let is_reminder = last(&halves[0].oracle)
        .is_some_and(|line| line.starts_with("Fuse") || line.starts_with('('));
    if !(is_reminder && is_shared(|half| &half.oracle) && is_shared(|half| &half.rules)) {
        return String::new();
    }
    let shared = last(&halves[0].rules).unwrap_or_default();
    halves
        .iter_mut()
        .for_each(|half| half.rules.truncate(half.rules.len() - shared.len() - 1));
    shared
}
