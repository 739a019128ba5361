//! Lays out a board's numbered track.

use overhand_json::Json;
use overhand_paint::kurbo::{Rect, Size, Vec2};

use super::values::refuse_tiny_spaces;
use super::{Shape, Space, SpaceKind, messages, mm};
use crate::Result;
use crate::setting_values::parsed;

const MOST_STEPS: u32 = 500;
/// Fewer steps than this do not make a ring.
const FEWEST_AROUND: u32 = 8;
/// The widest that a track round the edge is, as a share of the board's shorter side.
const DEEPEST_RING: f64 = 0.085;
/// From one step of a row to the next, as a multiple of a step's size.
const PITCH: f64 = 1.16;
const LARGEST_STEP: f64 = mm(45.0);

/// What `track` says.
pub(super) struct Track<'a> {
    json: &'a Json,
    first: i32,
    last: i32,
    /// Whether it runs round the board's edge, rather than to and fro in rows.
    pub goes_around: bool,
}

impl<'a> Track<'a> {
    /// A track that does not say runs round the edge if the board `has_others`, which are a grid or named spaces.
    pub fn read(json: &'a Json, has_others: bool) -> Result<Self> {
        let bad_track = || json.expected(messages::a_track(MOST_STEPS));
        let (first, last) = ends(json).ok_or_else(bad_track)?;
        if first.abs_diff(last) >= MOST_STEPS {
            return Err(bad_track());
        }
        let goes_around = parsed(json, "path", |typed| match typed.trim() {
            "around" => Ok(true),
            "rows" => Ok(false),
            _ => Err(messages::a_path()),
        })?;
        let mut track = Self {
            json,
            first,
            last,
            goes_around: goes_around.unwrap_or(has_others),
        };
        // A short track would have long, thin steps round the edge.
        let fewest = match goes_around {
            Some(_) => FEWEST_AROUND,
            None => FEWEST_AROUND * 3,
        };
        track.goes_around &= track.count() >= fewest;
        Ok(track)
    }

    fn count(&self) -> u32 {
        self.first.abs_diff(self.last) + 1
    }

    fn step(&self, index: u32, area: Rect, shape: Shape) -> Space {
        let direction = if self.last < self.first { -1 } else { 1 };
        let number = self.first + direction * index as i32;
        Space {
            id: number.to_string(),
            kind: SpaceKind::Step(number),
            area,
            shape,
        }
    }

    /// The steps, clockwise from the top left of `room`, and the room that is left inside them.
    pub fn around(&self, room: Rect) -> Result<(Vec<Space>, Rect)> {
        // Each side has its first corner, and the steps up to the next corner.
        let half = self.count().div_ceil(2);
        let share = room.width() / (room.width() + room.height());
        let across = (f64::from(half + 2) * share - 1.0).round() as u32;
        let across = across.clamp(2, half - 2);
        let down = half - across;
        let depth = (room.width() / f64::from(across + 1))
            .min(room.height() / f64::from(down + 1))
            .min((room.size().min_side() * DEEPEST_RING).max(mm(15.0)));
        refuse_tiny_spaces(self.json, depth)?;

        let inside = room.inset(-depth);
        let xs = borders(room.x0, room.x1, depth, across);
        let ys = borders(room.y0, room.y1, depth, down);
        let (across, down) = (across as usize, down as usize);
        let ring = (0..across)
            .map(|column| (column, 0))
            .chain((0..down).map(|row| (across, row)))
            .chain((1..=across).rev().map(|column| (column, down)))
            .chain((1..=down).rev().map(|row| (0, row)));
        let mut steps = Vec::new();
        for (index, (column, row)) in (0..self.count()).zip(ring) {
            let area = Rect::new(xs[column], ys[row], xs[column + 1], ys[row + 1]);
            steps.push(self.step(index, area, Shape::Rectangle));
        }
        Ok((steps, inside))
    }

    /// The steps as large as they fit in `room`, in rows that turn back at each end.
    pub fn in_rows(&self, room: Rect) -> Result<Vec<Space>> {
        let count = self.count();
        let span = |steps: u32| f64::from(steps - 1) * PITCH + 1.0;
        let side_with = |columns: u32| {
            let by_width = room.width() / span(columns);
            let by_height = room.height() / span(count.div_ceil(columns));
            by_width.min(by_height).min(LARGEST_STEP)
        };
        // Rows of five or ten are easier to count along, and are worth slightly smaller steps.
        let merit = |columns: u32| {
            let is_round = columns.is_multiple_of(5) || columns == count;
            side_with(columns) * if is_round { 1.15 } else { 1.0 }
        };
        let columns = (1..=count).max_by(|one, other| merit(*one).total_cmp(&merit(*other)));
        let columns = columns.unwrap_or(1);
        let side = side_with(columns);
        refuse_tiny_spaces(self.json, side)?;

        let size = Size::new(span(columns), span(count.div_ceil(columns))) * side;
        let origin = Rect::from_center_size(room.center(), size).origin();
        let mut steps = Vec::new();
        for index in 0..count {
            let row = index / columns;
            let mut column = index % columns;
            if row % 2 == 1 {
                column = columns - 1 - column;
            }
            let offset = Vec2::new(f64::from(column), f64::from(row)) * side * PITCH;
            let area = Rect::from_origin_size(origin + offset, (side, side));
            steps.push(self.step(index, area, Shape::Circle));
        }
        Ok(steps)
    }
}

/// The first and the last number of `20`, of `"0..49"`, or of an object with `from` and `to`.
fn ends(json: &Json) -> Option<(i32, i32)> {
    let whole = |json: &Json| json.number().ok()?.to_string().parse().ok();
    if let Ok(typed) = json.string() {
        let (first, last) = typed.split_once("..")?;
        return Some((first.trim().parse().ok()?, last.trim().parse().ok()?));
    }
    let first = json.get("from").map_or(Some(1), whole)?;
    Some((first, whole(json.get("to").unwrap_or(json))?))
}

/// The lines between the steps of one side of a ring. The two corners are `depth` long, and the others share the rest.
fn borders(start: f64, end: f64, depth: f64, steps: u32) -> Vec<f64> {
    let pitch = (end - start - 2.0 * depth) / f64::from(steps - 1);
    let mut lines = vec![start];
    lines.extend((0..steps).map(|step| start + depth + f64::from(step) * pitch));
    lines.push(end);
    lines
}
