//! A side's rules, in the parts that its layout shows.

use overhand_template::Datum;

use super::Values;
use super::words::Words;
use crate::markup::Writer;
use crate::pack::Pack;
use crate::snapshot::FaceData;
use crate::structure::dungeon::{Dungeon, Room};
use crate::structure::{Section, Structure};
use crate::{colors, list, map, number, text};

/// The values of a face's rules in `layout`. There are none if the text lacks the marks that the layout needs, and the
/// face must then be drawn in the normal layout.
pub(super) fn values(layout: &str, face: &FaceData, words: &Words, pack: &Pack) -> Option<Values> {
    let body = Body {
        words,
        pack,
        writer: Writer { pack: &pack.id },
        upright: words.upright(),
    };
    if layout == "dungeon" {
        body.dungeon()
    } else {
        body.sections(layout, face)
    }
}

struct Body<'a> {
    words: &'a Words,
    pack: &'a Pack,
    writer: Writer<'a>,
    upright: Vec<&'a str>,
}

impl Body<'_> {
    fn plain(&self, words: &str) -> Datum {
        text(self.writer.plain(words))
    }

    fn rules(&self, rules: &str) -> Datum {
        text(self.writer.rules(rules, &self.upright))
    }

    fn dungeon(&self) -> Option<Values> {
        let dungeon = Dungeon::find(&self.words.rules, &self.words.oracle)?;
        let mut rows = Vec::new();
        for floor in &dungeon.floors {
            rows.push(list(floor.iter().map(|room| self.room(room))));
        }
        Some(vec![
            ("intro", self.rules(&dungeon.intro)),
            ("rows", list(rows)),
            ("rules", Datum::default()),
        ])
    }

    fn room(&self, room: &Room) -> Datum {
        map([
            ("name", self.plain(&room.name)),
            ("text", self.rules(&room.text)),
            ("leads", self.rules(&room.leads)),
            ("doors", list(room.doors.iter().copied().map(number))),
        ])
    }

    fn sections(&self, layout: &str, face: &FaceData) -> Option<Values> {
        let mut structure = Structure::find(layout, &self.words.rules, &self.words.oracle)?;
        // The card's own power and toughness are those of a leveler's first level, and of a station's last.
        let with_cards_stats = match layout {
            "leveler" => structure.sections.first_mut(),
            "station" => structure.sections.last_mut(),
            _ => None,
        };
        if let Some(section) = with_cards_stats {
            section.stats = face.stats();
        }
        let sections = structure
            .sections
            .iter()
            .map(|section| self.section(section));
        Some(vec![
            ("intro", self.rules(&structure.intro)),
            ("sections", list(sections)),
            ("rules", self.rules(&structure.rest)),
        ])
    }

    fn section(&self, section: &Section) -> Datum {
        let color = match colors::letters_in(&section.cost)[..] {
            [] => None,
            [only] => self.pack.color(only),
            _ => self.pack.color("gold"),
        };
        let label = self.words.with_level_translated(&section.label);
        let labels = section.label.split(',').filter(|label| !label.is_empty());
        map([
            ("kind", text(section.kind)),
            ("label", self.plain(&label.replace(',', ", "))),
            ("labels", list(labels)),
            (
                "word",
                self.plain(&self.words.with_level_translated(&section.word)),
            ),
            ("cost", self.plain(&section.cost)),
            ("stats", self.plain(&section.stats)),
            ("color", color.map(text).unwrap_or_default()),
            ("text", self.rules(&section.text)),
        ])
    }
}

/// Takes the reminder that all the halves end in, such as Fuse, out of each, and gives it. It is empty if there is none.
pub(super) fn take_shared(halves: &mut [Words]) -> String {
    let Some(shared) = shared_reminder(halves).map(str::to_owned) else {
        return String::new();
    };
    for half in halves {
        half.rules.truncate(half.rules.len() - shared.len() - 1);
    }
    shared
}

fn shared_reminder(halves: &[Words]) -> Option<&str> {
    let english = last_paragraph(&halves[0].oracle)?;
    let shown = last_paragraph(&halves[0].rules)?;
    let is_reminder = english.starts_with("Fuse") || english.starts_with('(');
    let is_shared = halves.iter().all(|half| {
        last_paragraph(&half.oracle) == Some(english) && last_paragraph(&half.rules) == Some(shown)
    });
    if is_reminder && is_shared {
        Some(shown)
    } else {
        None
    }
}

/// The last paragraph of rules that have more than one.
fn last_paragraph(rules: &str) -> Option<&str> {
    let (_, last) = rules.rsplit_once('\n')?;
    Some(last)
}
