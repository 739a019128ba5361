//! Repeats a change to some cells in a workbook that another program has saved since.

use std::collections::BTreeSet;

use overhand_problem::Place;

use super::WorksheetEdit;
use crate::formats::read;
use crate::grid::{Grid, Line};

/// Their workbook with the cells that differ between `base` and `ours` changed in the same way.
/// None if the two changes clash, or if ours did more than change cells.
pub fn merged_workbook(file: &str, base: &[u8], ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
    let file = Place::file(file);
    let our_grids = read(&file, ours).ok()?;
    let their_grids = read(&file, theirs).ok()?;
    let mut bytes = theirs.to_vec();
    for (base, ours) in read(&file, base).ok()?.iter().zip(&our_grids) {
        if base.lines.len() != ours.lines.len() || base.columns.len() != ours.columns.len() {
            return None;
        }
        let mut edit = WorksheetEdit::new(base.place.clone(), 0..=0, BTreeSet::new());
        for (before, after) in base.lines.iter().zip(&ours.lines) {
            if before.row != after.row {
                return None;
            }
            for (column, (old, new)) in before.cells.iter().zip(&after.cells).enumerate() {
                if old.text == new.text || old.formula().is_some() && new.formula().is_some() {
                    continue;
                }
                let theirs = their_grids.iter().find(|grid| grid.place == base.place)?;
                let line = same_line(before, theirs)?;
                if new
                    .detail
                    .as_ref()
                    .is_some_and(|detail| detail.emphasis.is_empty())
                    || line.text(column) != &*old.text
                    || theirs.columns.len() != base.columns.len()
                {
                    return None;
                }
                edit.set(line.row, column as u32, &new.text);
            }
        }
        bytes = edit.apply(&bytes).ok()?;
    }
    Some(bytes)
}

/// The one line of their grid that is more like this one than any other is, if it is mostly the same.
fn same_line<'a>(line: &Line, theirs: &'a Grid) -> Option<&'a Line> {
    let typed: Vec<usize> = (0..line.cells.len())
        .filter(|&column| line.cells[column].formula().is_none())
        .collect();
    let differences = |other: &Line| {
        let differing = typed
            .iter()
            .filter(|&&column| line.text(column) != other.text(column));
        differing.count()
    };
    if let Ok(position) = theirs
        .lines
        .binary_search_by_key(&line.row, |other| other.row)
        && differences(&theirs.lines[position]) == 0
    {
        return theirs.lines.get(position);
    }
    let fewest = theirs.lines.iter().map(differences).min()?;
    let mut closest = theirs
        .lines
        .iter()
        .filter(|other| differences(other) == fewest);
    let found = closest.next()?;
    let is_sure = closest.next().is_none() && fewest * 2 < line.filled().count();
    if is_sure { Some(found) } else { None }
}
