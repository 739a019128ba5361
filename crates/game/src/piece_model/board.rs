//! A board's spaces, in the form in which a template draws them.

use std::collections::BTreeMap;

use overhand_paint::kurbo::{BezPath, Circle, Point, Rect, Shape as _};
use overhand_project::pieces::{Board, Shape, Space, SpaceKind};
use overhand_project::settings::in_language;
use overhand_template::{Datum, icons};

use super::{Pairs, box_of, flag, number, object};
use crate::edition::Game;

pub(super) fn of(board: &Board, game: &Game) -> Pairs {
    let mut steps = Vec::new();
    let mut named = Vec::new();
    let mut route = BezPath::new();
    for space in &board.spaces {
        match &space.kind {
            SpaceKind::Cell { .. } => {}
            SpaceKind::Step(step) => {
                let mut pairs = outline_of(space);
                pairs.push(("number", number(f64::from(*step))));
                pairs.push(("is_marked", flag(steps.is_empty() || step % 5 == 0)));
                steps.push(object(pairs));
                add_point(&mut route, space.area.center());
            }
            SpaceKind::Named { name, icon } => {
                let suiting = icons::suiting(name).map(|icon| icon.name);
                let mut pairs = outline_of(space);
                pairs.push(("name", translated(game, &space.id).unwrap_or(name).into()));
                pairs.push(("icon", icon.as_deref().or(suiting).unwrap_or("").into()));
                named.push(object(pairs));
            }
        }
    }
    let cell = board.spaces.first().map_or(Rect::ZERO, |space| space.area);
    vec![
        ("grid", strips(board).into()),
        ("cell", number(cell.size().min_side())),
        ("track", steps.into()),
        ("route", route.to_svg().as_str().into()),
        ("spaces", named.into()),
        ("heading", object(box_of(board.heading))),
        ("footing", object(box_of(board.footing))),
    ]
}

fn outline_of(space: &Space) -> Pairs {
    let mut pairs = box_of(space.area);
    pairs.push(("id", space.id.as_str().into()));
    pairs.push(("shape", space.shape.name().into()));
    pairs
}

/// What the game's `labels` call a space in the language of this edition.
fn translated<'a>(game: &'a Game, id: &str) -> Option<&'a str> {
    let texts = game.settings.layout("labels")?.get(id)?;
    in_language(texts, game.language())?.string().ok()
}

fn add_point(path: &mut BezPath, point: Point) {
    let point = Point::new(hundredths(point.x), hundredths(point.y));
    if path.elements().is_empty() {
        path.move_to(point);
    } else {
        path.line_to(point);
    }
}

fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

/// The grid as a few paths, each with the cells of one row that have one shade. No two neighbours have the same shade.
fn strips(board: &Board) -> Vec<Datum> {
    let mut paths: BTreeMap<(u32, u32), BezPath> = BTreeMap::new();
    for space in &board.spaces {
        let SpaceKind::Cell { column, row } = space.kind else {
            continue;
        };
        let shade = match space.shape {
            Shape::Rectangle | Shape::Circle => (column + row) % 2,
            Shape::Hexagon => (column + 2 * (row % 2)) % 3,
            Shape::FlatHexagon => (row + 2 * (column % 2)) % 3,
        };
        paths
            .entry((row, shade))
            .or_default()
            .extend(path_of(space));
    }
    let mut strips = Vec::new();
    for ((_, shade), path) in paths {
        strips.push(object(vec![
            ("path", path.to_svg().as_str().into()),
            ("shade", number(f64::from(shade))),
        ]));
    }
    strips
}

fn path_of(space: &Space) -> BezPath {
    if space.shape == Shape::Circle {
        return Circle::new(space.area.center(), space.area.width() * 0.46).to_path(0.1);
    }
    let mut path = BezPath::new();
    for corner in space.shape.corners(space.area) {
        add_point(&mut path, corner);
    }
    path.close_path();
    path
}
