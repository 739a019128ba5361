//! Finds the tables of a worksheet: side by side, above each other, or as lists in its columns.

mod beside;
mod lists;
mod stacked;
mod tail;

use std::ops::Range;
use std::sync::Arc;

use overhand_problem::Spot;

use crate::grid::{Grid, Line};
use crate::guess::TableName;
use crate::rows::arrangement::is_sideways;
use crate::rows::kept_header;
use crate::table::{Cell, Options};

/// A worksheet that seems to have more tables than this is read as one.
const MOST_TABLES: usize = 64;

/// How a table lies in its worksheet.
#[derive(Clone, Default)]
pub(crate) struct Layout {
    /// Set if the worksheet has several tables.
    pub name: Option<TableName>,
    pub title: Option<String>,
    /// The row of its header, counted from 0, if it is one of several lists.
    pub list_header: Option<u32>,
    /// Whether it only sums up the cards beside it or above it.
    pub is_summary: bool,
    pub shares_rows: bool,
    pub shares_columns: bool,
}

/// One table of a worksheet. Its cells keep their positions.
pub(crate) struct Found {
    pub grid: Grid,
    pub layout: Layout,
}

/// A table while the worksheet is being taken apart.
struct Block {
    lines: Vec<Line>,
    layout: Layout,
}

/// The tables of a worksheet, with the summaries last. It is empty if the whole worksheet is one
/// table, or if the options describe it as one.
pub(crate) fn find(grid: &Grid, options: &Options) -> Vec<Found> {
    let is_described = options.header_row.is_some()
        || options.is_sideways == Some(true)
        || kept_header::describes(&grid.lines, options);
    if grid.is_records || (options.table.is_none() && is_described) || is_sideways(&grid.lines) {
        return Vec::new();
    }
    let mut blocks = Vec::new();
    let mut bands = beside::split(&grid.lines);
    if bands.is_empty() {
        bands = lists::split(&grid.lines, options);
    }
    if bands.is_empty() {
        blocks = split_downwards(&grid.lines, &Layout::default());
    }
    for band in bands {
        let pieces = split_downwards(&band.lines, &band.layout);
        if pieces.is_empty() {
            blocks.push(band);
        }
        blocks.extend(pieces);
    }
    if blocks.len() > MOST_TABLES {
        return Vec::new();
    }
    blocks.sort_by_key(|block| block.layout.is_summary);
    give_names(&mut blocks);
    into_grids(grid, blocks)
}

/// The tables that stand above each other, and the summary below the last. It is empty if there is
/// only one table.
fn split_downwards(lines: &[Line], band: &Layout) -> Vec<Block> {
    if band.is_summary || band.list_header.is_some() {
        return Vec::new();
    }
    let starts = stacked::starts(lines);
    let last_start = starts.last().copied().unwrap_or(0);
    let end = tail::start(&lines[last_start..]).map_or(lines.len(), |tail| last_start + tail);
    if starts.is_empty() && end == lines.len() {
        return Vec::new();
    }
    let mut blocks = Vec::new();
    let mut top = 0;
    for &bottom in starts.iter().chain([&end]) {
        blocks.push(Block {
            lines: lines[top..bottom].to_vec(),
            layout: Layout {
                shares_columns: !starts.is_empty(),
                ..band.clone()
            },
        });
        top = bottom;
    }
    if end < lines.len() {
        blocks.push(Block {
            lines: lines[end..].to_vec(),
            layout: Layout {
                is_summary: true,
                ..Layout::default()
            },
        });
    }
    blocks
}

/// Among several tables of cards, each goes by its title if that is its own.
fn give_names(blocks: &mut [Block]) {
    let titles: Vec<Option<String>> = blocks.iter().map(title_of).collect();
    let has_several = blocks.get(1).is_some_and(|block| !block.layout.is_summary);
    for (position, block) in blocks.iter_mut().enumerate() {
        let title = &titles[position];
        let is_own = titles.iter().filter(|other| *other == title).count() == 1;
        block.layout.name = Some(match title {
            Some(title) if has_several && is_own => TableName::Title(title.clone()),
            _ => TableName::Number(position as u32 + 1),
        });
        if has_several {
            block.layout.title.clone_from(title);
        }
    }
}

/// A list's header, or the last of the single cells that stand above a table.
fn title_of(block: &Block) -> Option<String> {
    const LONGEST_TITLE: usize = 60;
    let mut lines = block.lines.iter();
    let line = match block.layout.list_header {
        _ if block.layout.is_summary => None,
        Some(row) => lines.find(|line| line.row == row),
        None => lines.take_while(|line| is_lone(line)).last(),
    };
    let (_, text) = line?.filled().next()?;
    let title = text.trim_matches(|c: char| "-=*#:~ ".contains(c));
    if title.is_empty() || title.chars().count() > LONGEST_TITLE {
        return None;
    }
    Some(title.to_owned())
}

/// Gives each table the problems of its own cells, and the first any others.
fn into_grids(whole: &Grid, blocks: Vec<Block>) -> Vec<Found> {
    let mut problems = vec![Vec::new(); blocks.len()];
    for problem in &whole.problems {
        let spot = problem.place.as_ref().map(|place| place.spot);
        let owner = blocks.iter().position(|block| block.holds(spot));
        if let Some(own) = problems.get_mut(owner.unwrap_or(0)) {
            own.push(problem.clone());
        }
    }
    let mut found = Vec::new();
    for (block, problems) in blocks.into_iter().zip(problems) {
        let grid = Grid {
            place: whole.place.clone(),
            columns: whole.columns.clone(),
            lines: block.lines,
            problems,
            ..*whole
        };
        let layout = block.layout;
        found.push(Found { grid, layout });
    }
    found
}

impl Block {
    /// The part of `lines` that lies in some columns.
    fn of_columns(lines: &[Line], columns: &Range<usize>, layout: Layout) -> Self {
        let mut own = Vec::new();
        for line in lines {
            if line.filled().any(|(column, _)| columns.contains(&column)) {
                let mut line = line.clone();
                for (column, cell) in line.cells.iter_mut().enumerate() {
                    if !columns.contains(&column) {
                        *cell = Cell::plain(Arc::default(), cell.spot);
                    }
                }
                own.push(line);
            }
        }
        Self { lines: own, layout }
    }

    fn holds(&self, spot: Option<Spot>) -> bool {
        let Some(Spot::Cell { row, column }) = spot else {
            return false;
        };
        let uses_column = |line: &Line| !line.text(column as usize).is_empty();
        self.lines.iter().any(|line| line.row == row) && self.lines.iter().any(uses_column)
    }
}

fn is_lone(line: &Line) -> bool {
    line.filled().nth(1).is_none()
}

/// Whether a blank row stands above the line at `position`.
fn follows_gap(lines: &[Line], position: usize) -> bool {
    position > 0 && lines[position].row > lines[position - 1].row + 1
}

/// Each run of columns that hold anything.
fn used_columns(lines: &[Line]) -> Vec<Range<usize>> {
    let width = lines.first().map_or(0, |line| line.cells.len());
    let mut runs: Vec<Range<usize>> = Vec::new();
    for column in 0..width {
        if lines.iter().all(|line| line.text(column).is_empty()) {
            continue;
        }
        match runs.last_mut() {
            Some(run) if run.end == column => run.end += 1,
            _ => runs.push(column..column + 1),
        }
    }
    runs
}
