//! The spaces of a board: the cells of its grid, the steps of its track, and the spaces that have names.

use overhand_json::Json;
use overhand_paint::kurbo::{Insets, Rect, Size};

use overhand_problem::{Kind, Problem};

use super::track::Track;
use super::{Shape, grid, messages, mm, named_spaces};
use crate::Result;
use crate::names::Unique;

/// Where things lie on a board. Its template draws this, and the table snaps pieces to it.
#[derive(Debug, Clone)]
pub struct Board {
    /// The grid's cells row by row, then the track's steps in order, then the named spaces.
    pub spaces: Vec<Space>,
    /// The room that is left for the board's name.
    pub heading: Rect,
    /// The room that is left for its text.
    pub footing: Rect,
}

/// One place on a board that a piece can be put on.
#[derive(Debug, Clone)]
pub struct Space {
    /// What scripts call it: `b3` for a cell, `12` for a step, and the slug of a name. No other space has it.
    pub id: String,
    /// What it is part of.
    pub kind: SpaceKind,
    /// The box round it.
    pub area: Rect,
    /// Its outline in that box.
    pub shape: Shape,
}

/// What a space is part of.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SpaceKind {
    /// A cell of the grid, counted from 0 at the top left. In a grid of hexagons with a corner at the top, the odd rows
    /// lie half a cell to the right. With a side at the top, the odd columns lie half a cell lower.
    Cell {
        /// Its column.
        column: u32,
        /// Its row.
        row: u32,
    },
    /// A step of the track, with the number that it shows.
    Step(i32),
    /// A space of its own.
    Named {
        /// What it says.
        name: String,
        /// The name of the icon that it shows, if it was given one.
        icon: Option<String>,
    },
}

impl Board {
    /// A board with no spaces, whose name and text have all of it.
    pub(super) fn plain(size: Size) -> Self {
        Self::without_middle(Vec::new(), size.to_rect().inset(-margin(size)))
    }

    fn without_middle(spaces: Vec<Space>, room: Rect) -> Self {
        let height = room.height();
        let room = room.inset((-room.width() * 0.06, 0.0));
        Self {
            spaces,
            heading: room - Insets::new(0.0, height * 0.25, 0.0, height * 0.42),
            footing: room - Insets::new(0.0, height * 0.6, 0.0, height * 0.12),
        }
    }

    /// Lays out the `grid`, the `track` and the `spaces` of one entry of `decks`.
    pub(super) fn read(deck: &Json, size: Size, shape: Shape) -> Result<Self> {
        let grid = deck.get("grid");
        let named = deck.get("spaces");
        let has_others = grid.is_some() || named.is_some();
        let track = deck.get("track").map(|json| Track::read(json, has_others));
        let track = track.transpose()?;

        let mut room = shape.inner_box(size.to_rect()).inset(-margin(size));
        let mut steps = Vec::new();
        if let Some(track) = track.as_ref().filter(|track| track.goes_around) {
            (steps, room) = track.around(room)?;
            room = room.inset(-margin(size) / 2.0);
        }
        let track_in_rows = track.filter(|track| !track.goes_around);
        if !has_others && track_in_rows.is_none() {
            return Ok(Self::without_middle(steps, room));
        }

        // The name and the text have bands of one height, so that what lies between is centred on the board's art.
        let band = (room.size().min_side() * 0.085).clamp(mm(6.0), mm(40.0));
        let band = band.min(room.height() / 4.0);
        let mut middle = room.inset((0.0, -band));
        let heading = Rect::new(room.x0, room.y0, room.x1, middle.y0 - band * 0.2);
        let footing = Rect::new(room.x0, middle.y1 + band * 0.15, room.x1, room.y1);

        let mut named_spaces = Vec::new();
        if let Some(json) = named {
            let share = match (grid, &track_in_rows) {
                (Some(_), _) => 0.3,
                (None, Some(_)) => 0.68,
                (None, None) => 1.0,
            };
            (named_spaces, middle) = named_spaces::lay_out(json, middle, share, size)?;
        }
        if let Some(track) = track_in_rows {
            let mut strip = middle;
            if grid.is_some() {
                strip.y0 = middle.y1 - middle.height() * 0.2;
                middle.y1 = strip.y0 - band * 0.3;
            }
            steps = track.in_rows(strip)?;
        }
        let mut spaces = match grid {
            Some(json) => grid::lay_out(json, middle, size)?,
            None => Vec::new(),
        };
        if let Some(json) = grid.filter(|json| json.get("x").or(json.get("y")).is_none()) {
            refuse_overlap(json, &spaces, &steps)?;
        }
        spaces.append(&mut steps);
        spaces.append(&mut named_spaces);
        let mut ids = Unique::default();
        for space in &mut spaces {
            space.id = ids.take(&space.id);
        }
        Ok(Self {
            spaces,
            heading,
            footing,
        })
    }

    /// The space with this id.
    pub fn space(&self, id: &str) -> Option<&Space> {
        self.spaces.iter().find(|space| space.id == id)
    }
}

/// Fails if a grid whose cells have a size of their own has grown over the track.
fn refuse_overlap(grid: &Json, cells: &[Space], steps: &[Space]) -> Result<()> {
    let Some(whole) = cells
        .iter()
        .map(|cell| cell.area)
        .reduce(|all, one| all.union(one))
    else {
        return Ok(());
    };
    if !steps
        .iter()
        .any(|step| step.area.overlaps(whole.inset(-1.0)))
    {
        return Ok(());
    }
    Err(
        Problem::error(Kind::BadValue, messages::grid_covers_track())
            .hint(messages::shrink_the_grid())
            .at(grid.place.clone()),
    )
}

/// How far everything keeps from the edge of a board.
fn margin(size: Size) -> f64 {
    let usual = (size.min_side() * 0.035).clamp(mm(4.0), mm(20.0));
    usual.min(size.min_side() / 8.0)
}
