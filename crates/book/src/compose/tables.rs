//! Sets tables. One that goes on to another page has its header there again.

use std::rc::Rc;

use overhand_paint::Group;
use overhand_paint::kurbo::Affine;
use overhand_paint::text::Align;

use super::{BLOCK_SPACE, Column, Composer, Context};
use crate::document::{Block, Cell, Table};
use crate::look::{PanelKind, Role};
use crate::strip::Strip;

/// The room on each side of a cell's text, and above and below it, in ems.
const SIDE_PADDING: f64 = 0.55;
const ROW_PADDING: f64 = 0.32;
/// The width that a picture in a cell asks for, in ems.
const PICTURE_WIDTH: f64 = 6.0;
/// How much wider than that a picture gets in a column that has room to spare.
const PICTURE_STRETCH: f64 = 1.5;
/// A row that is higher than this share of a page may be split between its lines. A table that is no higher stays
/// whole.
const HIGHEST_WHOLE_ROW: f64 = 0.33;

/// How wide a column must be to split no word, and to break no line.
#[derive(Clone, Copy, Default)]
struct Demand {
    least: f64,
    natural: f64,
}

/// Shares a width among columns. Short ones get all that they ask for before long ones grow.
fn share(demands: &[Demand], width: f64) -> Vec<f64> {
    let least: f64 = demands.iter().map(|demand| demand.least).sum();
    let natural: f64 = demands.iter().map(|demand| demand.natural).sum();
    if natural <= width {
        return demands
            .iter()
            .map(|demand| demand.natural * width / natural)
            .collect();
    }
    if least >= width {
        return demands
            .iter()
            .map(|demand| demand.least * width / least)
            .collect();
    }
    let mut widths: Vec<f64> = demands.iter().map(|demand| demand.least).collect();
    let wish = |index: usize| demands[index].natural - demands[index].least;
    let mut order: Vec<usize> = (0..demands.len()).collect();
    order.sort_by(|&first, &second| wish(first).total_cmp(&wish(second)));
    let mut spare = width - least;
    for (served, &index) in order.iter().enumerate() {
        let granted = wish(index).min(spare / (order.len() - served) as f64);
        widths[index] += granted;
        spare -= granted;
    }
    widths
}

/// Strips of several cells as one, with each cell's starting at the top.
pub(super) fn side_by_side<'a>(cells: impl IntoIterator<Item = &'a [Strip]>) -> Strip {
    let mut row = Strip::default();
    for cell in cells {
        let mut top = 0.0;
        for (index, strip) in cell.iter().enumerate() {
            if index > 0 {
                top += strip.space_before;
            }
            let mut nodes = strip.nodes.clone();
            nodes.extend(strip.pictures.iter().map(|picture| picture.node.clone()));
            row.nodes
                .push(Group::moved(nodes, Affine::translate((0.0, top))).into());
            row.text.extend([&strip.text, " "]);
            row.offset = row.offset.or(strip.offset);
            top += strip.height;
        }
        row.height = row.height.max(top);
    }
    row.text.pop();
    row
}

impl Composer<'_, '_> {
    pub(super) fn table(&mut self, table: &Table, context: Context) {
        let Some((head, rows)) = table.rows.split_first() else {
            return;
        };
        let cells = self.cell_contexts(table, context);
        self.leave_space(BLOCK_SPACE);

        let start = self.strips.len();
        if head.iter().any(|cell| !cell.is_empty()) {
            self.row(head, &cells, PanelKind::TableHead, context.column);
            if !rows.is_empty() {
                self.keep_with_next();
            }
        }
        let mut header: Option<Rc<[Strip]>> = None;
        if Strip::total_height(&self.strips[start..]) <= self.highest_whole_row() {
            let mut repeated = self.strips[start..].to_vec();
            for strip in &mut repeated {
                strip.offset = None;
            }
            header = Some(repeated.into());
        }

        for (index, row) in rows.iter().enumerate() {
            // Neither the first row nor the last is left alone on a page.
            if index == 1 || index > 0 && index + 1 == rows.len() {
                self.keep_with_next();
            }
            let start = self.strips.len();
            let kind = PanelKind::TableRow {
                is_shaded: index % 2 == 1,
            };
            self.row(row, &cells, kind, context.column);
            for strip in &mut self.strips[start..] {
                strip.header.clone_from(&header);
            }
        }
        let highest = self.highest_whole_row();
        if let [all_but_last @ .., _] = &mut self.strips[start..]
            && Strip::total_height(all_but_last) <= highest
        {
            for strip in all_but_last {
                strip.keeps_with_next = true;
            }
        }
        self.leave_space(BLOCK_SPACE);
    }

    fn highest_whole_row(&self) -> f64 {
        self.setting.text_area().height() * HIGHEST_WHOLE_ROW
    }

    /// Where the text of each column goes.
    fn cell_contexts(&mut self, table: &Table, context: Context) -> Vec<Context> {
        let padding = (SIDE_PADDING * self.em)
            .min(context.column.width() / table.alignments.len() as f64 / 8.0);
        let mut demands = vec![Demand::default(); table.alignments.len()];
        for (index, row) in table.rows.iter().enumerate() {
            let role = if index == 0 {
                Role::TableHead
            } else {
                Role::Cell
            };
            for (cell, demand) in row.iter().zip(&mut demands) {
                self.raise_demand(demand, cell, role);
            }
        }
        for demand in &mut demands {
            // One very long word is split, rather than let it crush the other columns.
            demand.least = demand.least.min(context.column.width() * 0.4) + 2.0 * padding + 1.0;
            demand.natural += 2.0 * padding + 1.0;
        }

        let mut cells = Vec::new();
        let mut offset = 0.0;
        for (width, &align) in share(&demands, context.column.width())
            .into_iter()
            .zip(&table.alignments)
        {
            cells.push(Context {
                column: self
                    .part_of(context.column, offset, width)
                    .inset(padding.min(width / 4.0)),
                role: Role::Cell,
                align,
                ..context
            });
            offset += width;
        }
        cells
    }

    fn raise_demand(&mut self, demand: &mut Demand, cell: &Cell, role: Role) {
        for block in cell {
            let mut least = PICTURE_WIDTH * self.em;
            let mut natural = least;
            if let Block::Paragraph(words) = block {
                let text = self.text(words, role);
                least = text.least_width();
                natural = text.natural_width();
            }
            demand.least = demand.least.max(least);
            demand.natural = demand.natural.max(natural);
        }
    }

    fn row(&mut self, row: &[Cell], contexts: &[Context], kind: PanelKind, column: Column) {
        let mut cells = Vec::new();
        for (blocks, &context) in row.iter().zip(contexts) {
            let role = if kind == PanelKind::TableHead {
                Role::TableHead
            } else {
                Role::Cell
            };
            cells.push(self.apart(|composer| composer.cell(blocks, Context { role, ..context })));
        }
        let whole = side_by_side(cells.iter().map(Vec::as_slice));
        self.in_panel(kind, column, ROW_PADDING * self.em, |composer| {
            if whole.height <= composer.highest_whole_row() {
                composer.push(whole);
                return;
            }
            let line_count = cells.iter().map(Vec::len).max().unwrap_or(0);
            for line in 0..line_count {
                composer.push(side_by_side(
                    cells.iter().filter_map(|cell| cell.get(line..=line)),
                ));
            }
        });
    }

    fn cell(&mut self, blocks: &[Block], context: Context) {
        for block in blocks {
            match block {
                Block::Images(images) => {
                    let align = if context.align == Align::Center {
                        Align::Center
                    } else {
                        Align::Left
                    };
                    let widest = images.len() as f64 * PICTURE_WIDTH * PICTURE_STRETCH * self.em;
                    let spare = (context.column.width() - widest).max(0.0);
                    let offset = if align == Align::Center {
                        spare / 2.0
                    } else {
                        0.0
                    };
                    let column =
                        self.part_of(context.column, offset, context.column.width() - spare);
                    self.images(images, column, align);
                }
                other => self.block(other, context),
            }
        }
    }
}
