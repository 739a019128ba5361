//! The symbols that stand for a deck's stats.

use overhand_json::Json;
use overhand_sheet::{Column, Part};
use overhand_template::icons;

/// Players cannot be asked to learn more symbols than this.
const MOST_WITHOUT_LABELS: usize = 4;
/// A player who has not been told could not say what these symbols stand for.
const VAGUE_SYMBOLS: [&str; 5] = ["level", "points", "range", "speed", "time"];

/// For each stat, the plain name of an icon that no other stat has.
pub(super) fn symbols_of(
    columns: &[Column],
    meanings: &[Option<&'static str>],
) -> Vec<Option<&'static str>> {
    let mut wanted = Vec::new();
    for (column, meaning) in columns.iter().zip(meanings) {
        let mut name = None;
        if column.part == Part::Stat {
            name = meaning.or_else(|| icons::plain_name(&column.header));
        }
        wanted.push(name);
    }
    let shape_of = |name: &Option<&str>| Some(icons::find((*name)?)?.name);
    let shapes: Vec<_> = wanted.iter().map(shape_of).collect();
    for (name, shape) in wanted.iter_mut().zip(&shapes) {
        if shapes.iter().filter(|other| *other == shape).count() > 1 {
            *name = None;
        }
    }
    wanted
}

/// Whether the symbols leave anything unsaid. One says "defence", but not "magic defence", and not what the game's own
/// `labels` call a stat.
pub(super) fn stats_need_labels(
    columns: &[Column],
    symbols: &[Option<&str>],
    labels: Option<&Json>,
) -> bool {
    let mut count = 0;
    for (column, symbol) in columns.iter().zip(symbols) {
        if column.part == Part::Stat {
            count += 1;
            let is_renamed = labels.is_some_and(|labels| labels.get(&column.key).is_some());
            let is_plain = symbol.is_some_and(|name| !VAGUE_SYMBOLS.contains(&name));
            if !is_plain || is_renamed || column.label.contains([' ', '_']) {
                return true;
            }
        }
    }
    count > MOST_WITHOUT_LABELS
}
