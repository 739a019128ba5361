//! Tables that stand above each other, each with a header of its own.

use super::{follows_gap, is_lone};
use crate::grid::Line;
use crate::rows::header;
use crate::text::{is_figure, width};

/// How many rows are examined as possible headers, which bounds the work in a long sheet.
const MOST_EXAMINED: usize = 300;
const LONGEST_HEADER: usize = 40;

/// The position of the first line of each table but the first.
///
/// A header that has no title, and starts as the one above it does, carries that table on.
pub(super) fn starts(lines: &[Line]) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut header_above: Option<usize> = None;
    let candidates = (0..lines.len()).filter(|&position| may_be_header(lines, position));
    for position in candidates.take(MOST_EXAMINED) {
        let has_title = position > 0 && is_title(&lines[position - 1]);
        let end = (position + 2..lines.len())
            .take(header::COMPARED_ROWS)
            .find(|&below| follows_gap(lines, below));
        let table = &lines[position..end.unwrap_or(lines.len())];
        if !header::opens_a_table(table, has_title || position == 0) {
            continue;
        }
        if header_above.is_none() && position > 2 {
            // A small table of jottings may stand above, whose first row would pass for the header.
            header_above = header::find(lines).filter(|&found| found < position);
        }
        if let Some(above) = header_above {
            let start = if has_title { position - 1 } else { position };
            let is_new = has_title || first_text(&lines[above]) != first_text(&lines[position]);
            if is_new && start > above + 1 {
                starts.push(start);
            }
        }
        header_above = Some(position);
    }
    starts
}

fn is_title(line: &Line) -> bool {
    is_lone(line) && !line.filled().any(|(_, text)| is_figure(text))
}

fn first_text(line: &Line) -> Option<String> {
    line.filled().next().map(|(_, text)| text.to_lowercase())
}

fn may_be_header(lines: &[Line], position: usize) -> bool {
    let is_apart = position == 0 || follows_gap(lines, position) || is_lone(&lines[position - 1]);
    let line = &lines[position];
    is_apart
        && position + 1 < lines.len()
        && !is_lone(line)
        && line
            .filled()
            .all(|(_, text)| !is_figure(text) && width(text) <= LONGEST_HEADER)
}
