//! Lays out the spaces of a mat, each of which has a name.

use overhand_json::Json;
use overhand_paint::kurbo::{Point, Rect, Size};

use super::values::{keep_on_board, moved, refuse_tiny_spaces};
use super::{PieceKind, Shape, Space, SpaceKind, messages, mm, piece_size};
use crate::setting_values::{parsed, text_under};
use crate::{Result, names};

const MOST_SPACES: usize = 200;
const GAP: f64 = mm(6.0);
/// Spaces that are too large for their room shrink by this much at a time.
const SHRINKING: f64 = 0.97;

/// One item of `spaces`.
struct Item<'a> {
    json: &'a Json,
    space: Space,
    /// Whether its size is given, so that it may not shrink.
    has_size: bool,
    /// Whether its `x` or its `y` is given, so that it takes no room from the others.
    has_place: bool,
}

impl<'a> Item<'a> {
    fn read(json: &'a Json) -> Result<Self> {
        let name = match json.string() {
            Ok(name) => name.trim().to_owned(),
            Err(_) => {
                json.object()?;
                text_under(json, "name")?.unwrap_or_default()
            }
        };
        let own_size = parsed(json, "size", piece_size)?;
        let shape = parsed(json, "shape", Shape::parse)?.unwrap_or(Shape::Rectangle);
        let size = shape.settle(own_size.unwrap_or(PieceKind::Card.usual_size()));
        let mut id = text_under(json, "id")?.unwrap_or_else(|| names::slug(&name));
        if id.is_empty() {
            id = "space".to_owned();
        }
        let icon = text_under(json, "icon")?;
        Ok(Self {
            json,
            space: Space {
                id,
                kind: SpaceKind::Named { name, icon },
                area: size.to_rect(),
                shape: shape.turned_to(size),
            },
            has_size: own_size.is_some(),
            has_place: json.get("x").is_some() || json.get("y").is_some(),
        })
    }

    fn size_at(&self, scale: f64) -> Size {
        self.space.area.size() * if self.has_size { 1.0 } else { scale }
    }
}

/// The spaces, and what they leave of `room`. Those without a place lie in rows, in the lowest `share` of it.
pub(super) fn lay_out(
    json: &Json,
    room: Rect,
    share: f64,
    board: Size,
) -> Result<(Vec<Space>, Rect)> {
    let list = json.array()?;
    if list.len() > MOST_SPACES {
        return Err(json.expected(messages::fewer_spaces(MOST_SPACES)));
    }
    let mut items: Vec<Item<'_>> = list.iter().map(Item::read).collect::<Result<_>>()?;
    let flowing: Vec<&Item<'_>> = items.iter().filter(|item| !item.has_place).collect();
    let mut scale = 1.0;
    let mut areas = in_rows(&flowing, room.width(), scale);
    let limit = Size::new(room.width(), room.height() * share);
    while scale > 0.1 && !fits(&areas, limit) {
        scale *= SHRINKING;
        areas = in_rows(&flowing, room.width(), scale);
    }

    let height = height_of(&areas);
    let mut left = room;
    let mut top = room.center().y - height / 2.0;
    if share < 1.0 && !areas.is_empty() {
        top = room.y1 - height;
        left.y1 = (top - GAP).max(room.y0);
    }
    let mut areas = areas.into_iter();
    for item in &mut items {
        let size = item.space.area.size();
        item.space.area = if item.has_place {
            moved(item.json, Rect::from_center_size(room.center(), size))?
        } else {
            areas.next().unwrap_or_default() + Point::new(room.x0, top).to_vec2()
        };
        refuse_tiny_spaces(item.json, item.space.area.size().min_side())?;
        keep_on_board(
            item.json,
            item.space.area,
            board,
            messages::move_the_space(),
        )?;
    }
    Ok((items.into_iter().map(|item| item.space).collect(), left))
}

fn height_of(areas: &[Rect]) -> f64 {
    areas.iter().map(|area| area.y1).fold(0.0, f64::max)
}

fn fits(areas: &[Rect], limit: Size) -> bool {
    height_of(areas) <= limit.height && areas.iter().all(|area| area.width() <= limit.width)
}

/// The box of each item, in rows that are centred in `width` and start at the origin.
fn in_rows(items: &[&Item<'_>], width: f64, scale: f64) -> Vec<Rect> {
    let gap = GAP * scale.max(0.5);
    let mut rows: Vec<Vec<Size>> = Vec::new();
    let width_of = |row: &[Size]| row.iter().map(|size| size.width + gap).sum::<f64>() - gap;
    for item in items {
        let size = item.size_at(scale);
        match rows.last_mut() {
            Some(row) if width_of(row) + gap + size.width <= width => row.push(size),
            _ => rows.push(vec![size]),
        }
    }
    let mut areas = Vec::new();
    let mut y = 0.0;
    for row in rows {
        let height = row.iter().map(|size| size.height).fold(0.0, f64::max);
        let mut x = (width - width_of(&row)) / 2.0;
        for size in row {
            areas.push(Rect::from_origin_size(
                (x, y + (height - size.height) / 2.0),
                size,
            ));
            x += size.width + gap;
        }
        y += height + gap;
    }
    areas
}
