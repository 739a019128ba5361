//! Makes a change to a file that has been changed elsewhere meanwhile, as long as the two changes do not touch.
//!
//! This is what lets Undo take back one cell after another program has edited a different one.

use std::collections::HashSet;

use overhand_game::identity::matching::{Cells, ColumnSample, Pairing, Versions, match_columns};
use overhand_json::Step;
use overhand_project::files::has_extension;
use overhand_sheet::Csv;
use overhand_store::{Content, Rewrite};
use serde_json::Value;

/// The file as it is `now`, with the rewrite's change made to it. None if the two clash.
pub(super) fn merged(rewrite: &Rewrite, now: &Content) -> Option<Content> {
    let base = rewrite.before.bytes().ok()??;
    let ours = rewrite.after.bytes().ok()??;
    let theirs = now.bytes().ok()??;
    let bytes = if has_extension(&rewrite.file, &["json"]) {
        merged_json(&base, &ours, &theirs)?
    } else if has_extension(&rewrite.file, &["csv", "tsv"]) {
        merged_csv(&base, &ours, &theirs)?
    } else {
        return None;
    };
    Some(Content::Bytes(bytes.into()))
}

/// One value of a JSON file, in the three versions.
struct Values<'a> {
    base: Option<&'a Value>,
    ours: Option<&'a Value>,
    theirs: Option<&'a Value>,
}

fn merged_json(base: &[u8], ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
    let value_of = |bytes| Some(overhand_json::parse("", bytes).ok()?.to_value());
    let base = value_of(base)?;
    let ours = value_of(ours)?;
    // A change to comments or spacing alone cannot be carried over.
    if base == ours {
        return None;
    }
    let mut text = String::from_utf8(theirs.to_vec()).ok()?;
    let values = Values {
        base: Some(&base),
        ours: Some(&ours),
        theirs: Some(&value_of(theirs)?),
    };
    merge_value(&mut text, &mut Vec::new(), &values)?;
    Some(text.into_bytes())
}

fn merge_value(text: &mut String, path: &mut Vec<Step>, values: &Values<'_>) -> Option<()> {
    let Values { base, ours, theirs } = *values;
    if base == ours || theirs == ours {
        return Some(());
    }
    let is_object = |value: Option<&Value>| value.is_none_or(Value::is_object);
    let length = |value: Option<&Value>| value?.as_array().map(Vec::len);
    let mut steps = Vec::new();
    let are_all_there = base.is_some() && ours.is_some();
    if theirs.is_some()
        && is_object(base)
        && is_object(ours)
        && is_object(theirs)
        && (are_all_there || theirs != base)
    {
        let keys = [base, ours]
            .into_iter()
            .flatten()
            .filter_map(Value::as_object)
            .flat_map(|object| object.keys());
        let mut seen = HashSet::new();
        steps.extend(
            keys.filter(|key| seen.insert(*key))
                .map(|key| Step::Key(key.clone())),
        );
    } else if let Some(count) =
        length(base).filter(|count| [length(ours), length(theirs)] == [Some(*count); 2])
    {
        steps.extend((0..count).map(Step::Index));
    } else if theirs == base {
        *text = overhand_json::with_value(text, path, ours)?;
    } else {
        return None;
    }
    for step in steps {
        let values = Values {
            base: child(base, &step),
            ours: child(ours, &step),
            theirs: child(theirs, &step),
        };
        path.push(step);
        merge_value(text, path, &values)?;
        path.pop();
    }
    Some(())
}

fn child<'a>(value: Option<&'a Value>, step: &Step) -> Option<&'a Value> {
    match step {
        Step::Key(key) => value?.get(key),
        Step::Index(index) => value?.get(index),
    }
}

/// Which rows and columns of one version of a sheet are which of the base.
struct Alignment {
    texts: Vec<Vec<String>>,
    rows: Pairing,
    columns: Pairing,
}

fn samples(texts: &[Vec<String>]) -> Vec<ColumnSample<'_>> {
    let mut samples = Vec::new();
    for (at, header) in texts.first().into_iter().flatten().enumerate() {
        samples.push(ColumnSample {
            header,
            values: texts[1..].iter().map(|row| &*row[at]).collect(),
        });
    }
    samples
}

fn cells_at<'a>(texts: &'a [Vec<String>], columns: &[usize]) -> Vec<Cells<'a>> {
    texts
        .iter()
        .map(|row| columns.iter().map(|&at| &*row[at]).collect())
        .collect()
}

impl Alignment {
    fn of(base: &[Vec<String>], texts: Vec<Vec<String>>) -> Self {
        let columns = match_columns(&samples(base), &samples(&texts));
        let shared_old: Vec<usize> = columns.old_of.iter().flatten().copied().collect();
        let shared_new: Vec<usize> = shared_old
            .iter()
            .filter_map(|&old| columns.new_of[old])
            .collect();
        let versions = Versions {
            old: &cells_at(base, &shared_old),
            new: &cells_at(&texts, &shared_new),
            naming: &[],
        };
        let mut rows = versions.match_equal();
        versions.match_edited(&mut rows, &HashSet::new());
        Self {
            texts,
            rows,
            columns,
        }
    }

    /// What has become of a cell of the base. None if its row or column has gone.
    fn cell(&self, row: usize, column: usize) -> Option<&str> {
        Some(&self.texts[self.rows.new_of[row]?][self.columns.new_of[column]?])
    }
}

fn merged_csv(base: &[u8], ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
    let mut csv = Csv::open(theirs)?;
    let base = Csv::open(base)?.texts();
    let ours = Alignment::of(&base, Csv::open(ours)?.texts());
    let theirs = Alignment::of(&base, csv.texts());

    for (row, cells) in base.iter().enumerate() {
        for (column, before) in cells.iter().enumerate() {
            let our_cell = ours.cell(row, column);
            let their_cell = theirs.cell(row, column);
            if our_cell == Some(before) || our_cell == their_cell {
                continue;
            }
            if their_cell.is_some_and(|cell| cell != before) {
                return None;
            }
            if let Some(text) = our_cell {
                csv.set(
                    theirs.rows.new_of[row]? as u32,
                    theirs.columns.new_of[column]? as u32,
                    text,
                );
            }
        }
    }
    // Nothing that they have added may go with a row or a column that we remove.
    let is_empty = |row: usize, column: usize| theirs.texts[row][column].is_empty();
    for row in ours
        .rows
        .free_old()
        .into_iter()
        .filter_map(|row| theirs.rows.new_of[row])
    {
        if !theirs
            .columns
            .free_new()
            .into_iter()
            .all(|column| is_empty(row, column))
        {
            return None;
        }
        csv.remove_row(row as u32);
    }
    for column in ours
        .columns
        .free_old()
        .into_iter()
        .filter_map(|column| theirs.columns.new_of[column])
    {
        if !theirs
            .rows
            .free_new()
            .into_iter()
            .all(|row| is_empty(row, column))
        {
            return None;
        }
        csv.remove_column(column as u32);
    }

    let their_row = |our_row: usize| Some(theirs.rows.new_of[ours.rows.old_of[our_row]?]? as u32);
    let their_column =
        |our_column: usize| Some(theirs.columns.new_of[ours.columns.old_of[our_column]?]? as u32);
    let mut columns: Vec<Option<u32>> = (0..ours.columns.old_of.len()).map(their_column).collect();
    for added in ours.columns.free_new() {
        let column = csv.add_column(0, "");
        if let Some(next) = (added..columns.len()).find_map(their_column) {
            csv.move_column(column, next);
        }
        for (row, cells) in ours
            .texts
            .iter()
            .enumerate()
            .filter(|(_, cells)| !cells[added].is_empty())
        {
            if let Some(row) = their_row(row) {
                csv.set(row, column, &cells[added]);
            }
        }
        columns[added] = Some(column);
    }
    let mut above = None;
    for (row, texts) in ours.texts.iter().enumerate() {
        if ours.rows.old_of[row].is_some() {
            above = their_row(row).or(above);
            continue;
        }
        let cells: Vec<(u32, String)> = columns
            .iter()
            .zip(texts)
            .filter_map(|(column, text)| Some(((*column)?, text.clone())))
            .collect();
        csv.add_row(above?, &cells);
    }
    Some(csv.bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn csv(base: &str, ours: &str, theirs: &str) -> Option<String> {
        let lines = |text: &str| format!("{}\n", text.replace('|', "\n")).into_bytes();
        let bytes = merged_csv(&lines(base), &lines(ours), &lines(theirs))?;
        Some(
            String::from_utf8(bytes)
                .unwrap()
                .trim_end()
                .replace('\n', "|"),
        )
    }

    const BASE: &str = "Name,Rules|Fox,Run far.|Owl,See all.";

    #[test]
    fn changes_to_different_cells_rows_and_columns_are_both_kept() {
        let theirs = "Name,Rules|Owl,See most.|Elk,Block.|Fox,Run far.";
        let cases = [
            (
                "Name,Rules|Wolf,Run far.|Owl,See all.",
                "Name,Rules|Owl,See most.|Elk,Block.|Wolf,Run far.",
            ),
            (
                "Name,Text|Fox,Run far.|Owl,See all.",
                "Name,Text|Owl,See most.|Elk,Block.|Fox,Run far.",
            ),
            (
                "Name,Rules|Owl,See all.",
                "Name,Rules|Owl,See most.|Elk,Block.",
            ),
            (
                "Name,Rules|Fox,Run far.|Owl,See all.|Bee,Sting.",
                "Name,Rules|Owl,See most.|Bee,Sting.|Elk,Block.|Fox,Run far.",
            ),
            (
                "Name,Cost,Rules|Fox,1,Run far.|Owl,2,See all.",
                "Name,Cost,Rules|Owl,2,See most.|Elk,,Block.|Fox,1,Run far.",
            ),
        ];
        for (ours, expected) in cases {
            assert_eq!(csv(BASE, ours, theirs).as_deref(), Some(expected), "{ours}");
        }
    }

    #[test]
    fn nothing_that_another_program_wrote_is_lost() {
        let theirs = "Name,Rules|Fox,Run far.|Owl,See most.";
        for ours in [
            "Name,Rules|Fox,Run far.|Owl,See some.",
            "Name,Rules|Fox,Run far.",
            "Name|Fox|Owl",
        ] {
            assert_eq!(csv(BASE, ours, theirs), None, "{ours}");
        }
    }

    #[test]
    fn json_values_merge_one_by_one_and_their_comments_stay() {
        let base = br#"{ "name": "A", "print": { "paper": "a3" } }"#;
        let theirs = b"{ // theirs\n \"name\": \"B\", \"print\": { \"paper\": \"a3\", \"flip\": \"long\" } }";
        let merged = merged_json(base, br#"{ "name": "A" }"#, theirs).unwrap();
        let expected = serde_json::json!({ "name": "B", "print": { "flip": "long" } });
        assert_eq!(
            overhand_json::parse("", &merged).unwrap().to_value(),
            expected
        );
        assert!(merged.starts_with(b"{ // theirs"));
        assert_eq!(
            merged_json(
                base,
                br#"{ "name": "C", "print": { "paper": "a3" } }"#,
                theirs
            ),
            None
        );
    }
}
