//! Lays out a board's grid of squares or hexagons.

use overhand_json::Json;
use overhand_paint::kurbo::{Rect, Size, Vec2};

use super::shape::HEXAGON_LENGTH;
use super::values::{count, keep_on_board, length, moved, refuse_tiny_spaces};
use super::{Shape, Space, SpaceKind, messages, mm};
use crate::Result;
use crate::setting_values::parsed;

/// The most columns, and the most rows, that a grid may have.
const MOST_LINES: u32 = 100;
/// The size of a cell where nothing else decides it.
const USUAL_CELL: f64 = mm(30.0);

/// What `grid` says.
struct Grid {
    shape: Shape,
    columns: Option<u32>,
    rows: Option<u32>,
    cell: Option<f64>,
}

/// How a grid grows along one axis, in cells.
#[derive(Clone, Copy)]
struct Axis {
    /// From one line of cells to the next.
    pitch: f64,
    /// What the whole grid measures beyond its pitches.
    extra: f64,
}

impl Axis {
    const STRAIGHT: Self = Self {
        pitch: 1.0,
        extra: 0.0,
    };
    /// Along this axis every other line of hexagons is shifted by half a cell.
    const SHIFTED: Self = Self {
        pitch: 1.0,
        extra: 0.5,
    };
    /// Along this axis the corners of one line of hexagons reach into the next.
    const NESTED: Self = Self {
        pitch: HEXAGON_LENGTH * 0.75,
        extra: HEXAGON_LENGTH * 0.25,
    };

    fn span(self, lines: u32) -> f64 {
        f64::from(lines) * self.pitch + self.extra
    }

    fn lines_in(self, room: f64, cell: f64) -> u32 {
        let lines = (room / cell - self.extra) / self.pitch + 1e-6;
        (lines as u32).clamp(1, MOST_LINES)
    }
}

impl Grid {
    fn read(json: &Json) -> Result<Self> {
        if let Ok(typed) = json.string() {
            return Self::parse(typed).ok_or_else(|| json.expected(messages::a_grid(MOST_LINES)));
        }
        json.object()?;
        Ok(Self {
            shape: parsed(json, "shape", Shape::parse)?.unwrap_or(Shape::Rectangle),
            columns: count(json, "columns", MOST_LINES)?,
            rows: count(json, "rows", MOST_LINES)?,
            cell: length(json, "size")?,
        })
    }

    /// Reads a short form such as `8x8` or `hexagon`.
    fn parse(typed: &str) -> Option<Self> {
        let mut grid = Self {
            shape: Shape::Rectangle,
            columns: None,
            rows: None,
            cell: None,
        };
        if let Ok(shape) = Shape::parse(typed) {
            grid.shape = shape;
            return Some(grid);
        }
        let lines = |text: &str| {
            let count = text.trim().parse().ok()?;
            (1..=MOST_LINES).contains(&count).then_some(count)
        };
        let (columns, rows) = typed.split_once(['x', 'X', '×'])?;
        grid.columns = Some(lines(columns)?);
        grid.rows = Some(lines(rows)?);
        Some(grid)
    }
}

/// The cells of a grid, which is centred in `room` unless it says where it lies.
pub(super) fn lay_out(json: &Json, room: Rect, board: Size) -> Result<Vec<Space>> {
    let grid = Grid::read(json)?;
    let (across, down) = match grid.shape {
        Shape::Rectangle | Shape::Circle => (Axis::STRAIGHT, Axis::STRAIGHT),
        Shape::Hexagon => (Axis::SHIFTED, Axis::NESTED),
        Shape::FlatHexagon => (Axis::NESTED, Axis::SHIFTED),
    };
    let by_width = grid.columns.map(|lines| room.width() / across.span(lines));
    let by_height = grid.rows.map(|lines| room.height() / down.span(lines));
    let fitting = by_width.into_iter().chain(by_height).reduce(f64::min);
    let cell = grid.cell.or(fitting).unwrap_or(USUAL_CELL);
    refuse_tiny_spaces(json, cell)?;

    let columns = grid.columns.unwrap_or(across.lines_in(room.width(), cell));
    let rows = grid.rows.unwrap_or(down.lines_in(room.height(), cell));
    let size = Size::new(across.span(columns), down.span(rows)) * cell;
    let area = moved(json, Rect::from_center_size(room.center(), size))?;
    keep_on_board(json, area, board, messages::shrink_the_grid())?;

    let cell_size = grid.shape.settle(Size::new(cell, cell));
    let mut cells = Vec::new();
    for row in 0..rows {
        for column in 0..columns {
            let mut offset = Vec2::new(
                f64::from(column) * across.pitch,
                f64::from(row) * down.pitch,
            );
            if grid.shape == Shape::Hexagon && row % 2 == 1 {
                offset.x += 0.5;
            }
            if grid.shape == Shape::FlatHexagon && column % 2 == 1 {
                offset.y += 0.5;
            }
            cells.push(Space {
                id: format!("{}{}", column_letters(column), row + 1),
                kind: SpaceKind::Cell { column, row },
                area: Rect::from_origin_size(area.origin() + offset * cell, cell_size),
                shape: grid.shape,
            });
        }
    }
    Ok(cells)
}

/// A column's name as in a spreadsheet: `a` to `z`, and then `aa`.
fn column_letters(column: u32) -> String {
    let letter = char::from(b'a' + (column % 26) as u8);
    match column / 26 {
        0 => letter.to_string(),
        round => format!("{}{letter}", column_letters(round - 1)),
    }
}
