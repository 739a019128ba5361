//! Merges two changes to a CSV, cell by cell.

use std::collections::HashSet;

use overhand_game::identity::matching::{Cells, ColumnSample, Pairing, Versions, match_columns};
use overhand_sheet::Csv;

/// Which rows and columns of one version of a sheet are which of the base.
struct Alignment {
    texts: Vec<Vec<String>>,
    rows: Pairing,
    columns: Pairing,
}

fn samples(texts: &[Vec<String>]) -> Vec<ColumnSample<'_>> {
    let mut samples = Vec::new();
    let Some(headers) = texts.first() else {
        return samples;
    };
    for (at, header) in headers.iter().enumerate() {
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

/// Their file with our changes made to it, or none if the two clash.
pub(super) fn merged_csv(base: &[u8], ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
    let csv = Csv::open(theirs)?;
    let base = Csv::open(base)?.texts();
    let mut merge = Merge {
        ours: Alignment::of(&base, Csv::open(ours)?.texts()),
        theirs: Alignment::of(&base, csv.texts()),
        csv,
    };
    merge.change_cells(&base)?;
    merge.remove_rows()?;
    merge.remove_columns()?;
    let columns = merge.add_columns();
    merge.add_rows(&columns)?;
    Some(merge.csv.bytes())
}

/// Their file while our changes are being made to it. Each step gives none for a clash.
struct Merge {
    csv: Csv,
    ours: Alignment,
    theirs: Alignment,
}

impl Merge {
    fn change_cells(&mut self, base: &[Vec<String>]) -> Option<()> {
        for (row, cells) in base.iter().enumerate() {
            for (column, before) in cells.iter().enumerate() {
                let our_cell = self.ours.cell(row, column);
                let their_cell = self.theirs.cell(row, column);
                if our_cell == Some(before) || our_cell == their_cell {
                    continue;
                }
                if their_cell.is_some_and(|cell| cell != before) {
                    return None;
                }
                if let Some(text) = our_cell {
                    let their_row = self.theirs.rows.new_of[row]?;
                    let their_column = self.theirs.columns.new_of[column]?;
                    self.csv.set(their_row as u32, their_column as u32, text);
                }
            }
        }
        Some(())
    }

    /// Removes the rows that we have removed, unless one has text in a column that they have added.
    fn remove_rows(&mut self) -> Option<()> {
        for removed in self.ours.rows.free_old() {
            let Some(row) = self.theirs.rows.new_of[removed] else {
                continue;
            };
            for column in self.theirs.columns.free_new() {
                if !self.theirs.texts[row][column].is_empty() {
                    return None;
                }
            }
            self.csv.remove_row(row as u32);
        }
        Some(())
    }

    /// Removes the columns that we have removed, unless one has text in a row that they have added.
    fn remove_columns(&mut self) -> Option<()> {
        for removed in self.ours.columns.free_old() {
            let Some(column) = self.theirs.columns.new_of[removed] else {
                continue;
            };
            for row in self.theirs.rows.free_new() {
                if !self.theirs.texts[row][column].is_empty() {
                    return None;
                }
            }
            self.csv.remove_column(column as u32);
        }
        Some(())
    }

    fn their_row(&self, our_row: usize) -> Option<u32> {
        let base_row = self.ours.rows.old_of[our_row]?;
        Some(self.theirs.rows.new_of[base_row]? as u32)
    }

    fn their_column(&self, our_column: usize) -> Option<u32> {
        let base_column = self.ours.columns.old_of[our_column]?;
        Some(self.theirs.columns.new_of[base_column]? as u32)
    }

    /// Adds the columns that we have added. Gives where each of our columns then lies in their file.
    fn add_columns(&mut self) -> Vec<Option<u32>> {
        let count = self.ours.columns.old_of.len();
        let mut places: Vec<_> = (0..count).map(|column| self.their_column(column)).collect();
        for added in self.ours.columns.free_new() {
            let place = self.csv.add_column(0, "");
            if let Some(next) = (added..count).find_map(|column| self.their_column(column)) {
                self.csv.move_column(place, next);
            }
            for (row, cells) in self.ours.texts.iter().enumerate() {
                if !cells[added].is_empty()
                    && let Some(row) = self.their_row(row)
                {
                    self.csv.set(row, place, &cells[added]);
                }
            }
            places[added] = Some(place);
        }
        places
    }

    /// Adds the rows that we have added, each below the nearest row above it that they still have.
    fn add_rows(&mut self, places: &[Option<u32>]) -> Option<()> {
        let mut above = None;
        for (row, texts) in self.ours.texts.iter().enumerate() {
            if self.ours.rows.old_of[row].is_some() {
                above = self.their_row(row).or(above);
                continue;
            }
            let mut cells = Vec::new();
            for (place, text) in places.iter().zip(texts) {
                if let Some(place) = place {
                    cells.push((*place, text.clone()));
                }
            }
            self.csv.add_row(above?, &cells);
        }
        Some(())
    }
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
}
