//! Which rows are the header, which are cards, and which are neither.

pub(crate) mod arrangement;
mod copies;
pub(crate) mod header;
pub(crate) mod repeats;
mod sorting;

use overhand_problem::{Kind, Place, Problem};

use crate::grid::Line;
pub(crate) use copies::{copies_in, parse_copies};
pub(crate) use sorting::reasons_to_skip;

/// Why a row that holds something is no card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Skip {
    Title,
    Header,
    Section,
    Divider,
    Total,
    Remark,
    Fragment,
    Blank,
}

impl Skip {
    pub fn note(self, line: &Line, table: &Place) -> Problem {
        const FILL_IN: &str = "if it is a card, fill in more of its cells";
        const NAME_IT: &str = "if it is a card, give it a name";
        let (wording, hint) = match self {
            Self::Title => (
                "skipped `{text}`, which is above the header",
                Some("if it is not, set `header_row` in game.json"),
            ),
            Self::Header => ("skipped `{text}`, which is in another header row", None),
            Self::Section => (
                "skipped `{text}`, which looks like a heading",
                Some(FILL_IN),
            ),
            Self::Divider => ("skipped a dividing line", None),
            Self::Total => ("skipped `{text}`, which looks like a total", None),
            Self::Remark => ("skipped `{text}`, which looks like a remark", Some(FILL_IN)),
            Self::Fragment => (
                "skipped `{text}`, whose row has no name and little else",
                Some(NAME_IT),
            ),
            Self::Blank => (
                "skipped `{text}`, whose row has nothing to print",
                Some(NAME_IT),
            ),
        };
        let (column, text) = line.filled().next().unwrap_or_default();
        let excerpt: String = text
            .lines()
            .next()
            .unwrap_or_default()
            .chars()
            .take(40)
            .collect();
        let spot = line.cells.get(column).map_or(table.spot, |cell| cell.spot);
        let note = Problem::note(Kind::SkippedRow, wording)
            .with("text", excerpt)
            .at(Place {
                spot,
                ..table.clone()
            });
        match hint {
            Some(hint) => note.hint(hint),
            None => note,
        }
    }
}
