//! Where a slot goes: at a fixed place in its parent, or in its parent's flow.

use overhand_json::{Json, Value};
use overhand_paint::kurbo::{Insets, Vec2};
use taffy::{
    AlignContent, AlignItems, Dimension, FlexDirection, FlexWrap, LengthPercentage,
    LengthPercentageAuto, Position, Rect, Size, Style,
};

use super::{Body, Look};
use crate::messages;
use crate::values::{
    Result, between, extent, flag, insets, length, number, optional, pair, sides, word,
};

/// The direction in which a group lines its slots up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    Row,
    Column,
}

/// What flexbox needs to know to give an element its box.
pub(crate) struct Placement {
    pub style: Style,
    pub padding: Insets,
    /// Whether it is stacked in a column, where it gives up height only as a last resort.
    pub in_column: bool,
    pub steps: Option<Steps>,
}

/// The lengths that one side of a slot may have. It takes the first that leaves room for the rest of its flow.
pub(crate) struct Steps {
    pub side: Side,
    /// There is at least one. With a length of 0, the slot is left out.
    pub lengths: Vec<f64>,
}

/// One of the two measures of a box.
#[derive(Clone, Copy)]
pub(crate) enum Side {
    Width,
    Height,
}

fn read_steps(json: &Json) -> Result<Option<Steps>> {
    const MOST_STEPS: usize = 8;
    for (key, side) in [("heights", Side::Height), ("widths", Side::Width)] {
        let Some(list) = json.get(key) else { continue };
        let lengths: Vec<f64> = list.array()?.iter().map(extent).collect::<Result<_>>()?;
        if lengths.len() > MOST_STEPS {
            return Err(list.expected(messages::a_few_lengths(MOST_STEPS)));
        }
        if !lengths.is_empty() {
            return Ok(Some(Steps { side, lengths }));
        }
    }
    Ok(None)
}

const ALIGNMENTS: &[(&str, AlignItems)] = &[
    ("start", AlignItems::FLEX_START),
    ("center", AlignItems::CENTER),
    ("end", AlignItems::FLEX_END),
    ("stretch", AlignItems::STRETCH),
    ("baseline", AlignItems::BASELINE),
];

const SPREADS: &[(&str, AlignContent)] = &[
    ("start", AlignContent::FLEX_START),
    ("center", AlignContent::CENTER),
    ("end", AlignContent::FLEX_END),
    ("between", AlignContent::SPACE_BETWEEN),
    ("around", AlignContent::SPACE_AROUND),
    ("evenly", AlignContent::SPACE_EVENLY),
];

const FLOWS: &[(&str, Flow)] = &[("row", Flow::Row), ("column", Flow::Column)];

pub(super) fn read_flow(json: &Json) -> Result<Option<Flow>> {
    optional(json, "flow", word(FLOWS))
}

/// Reads a length, a percentage of the parent, or `"auto"`.
fn measure(json: &Json) -> Result<LengthPercentageAuto> {
    match &json.value {
        Value::Null => Ok(LengthPercentageAuto::auto()),
        Value::String(text) if &**text == "auto" => Ok(LengthPercentageAuto::auto()),
        Value::String(text) if text.ends_with('%') => Ok(LengthPercentageAuto::percent(
            number(json)?.clamp(-50.0, 50.0) as f32,
        )),
        _ => Ok(pixels(length(json)?)),
    }
}

fn pixels(length: f64) -> LengthPercentageAuto {
    LengthPercentageAuto::length(length as f32)
}

/// Reads a width or a height, which is like any other measure but may not be a negative length.
fn size(json: &Json) -> Result<LengthPercentageAuto> {
    if length(json).is_ok() {
        extent(json)?;
    }
    measure(json)
}

fn edges<T>([top, right, bottom, left]: [T; 4]) -> Rect<T> {
    Rect {
        left,
        right,
        top,
        bottom,
    }
}

fn read_edges(json: &Json) -> Result<Rect<LengthPercentageAuto>> {
    sides(json, measure).map(edges)
}

fn read_sizes(
    json: &Json,
    width_key: &str,
    height_key: &str,
    default: LengthPercentageAuto,
) -> Result<Size<LengthPercentageAuto>> {
    Ok(Size {
        width: optional(json, width_key, size)?.unwrap_or(default),
        height: optional(json, height_key, size)?.unwrap_or(default),
    })
}

/// The box that a slot's `rect` gives it.
struct FixedBox {
    left: LengthPercentageAuto,
    top: LengthPercentageAuto,
    size: Size<LengthPercentageAuto>,
}

impl FixedBox {
    fn read(rect: &Json, look: &Look) -> Result<Self> {
        let Ok([x, y, width, height]) = rect.array() else {
            return Err(rect.expected(messages::a_rectangle()));
        };
        let upright = Self {
            top: measure(y)?,
            left: measure(x)?,
            size: Size {
                width: size(width)?,
                height: size(height)?,
            },
        };
        if look.turn.is_none() {
            return Ok(upright);
        }
        // The content of a turned slot is laid out in a box with the same centre and with its sides swapped.
        let width = length(width)?;
        let height = length(height)?;
        let shift = (width - height) / 2.0;
        Ok(Self {
            top: pixels(length(y)? - shift),
            left: pixels(length(x)? + shift),
            size: Size {
                width: pixels(height),
                height: pixels(width),
            },
        })
    }
}

impl Placement {
    /// Reads the placement of a slot whose parent has the flow `parent`.
    pub(super) fn read(
        json: &Json,
        parent: Option<Flow>,
        body: &Body,
        look: &Look,
    ) -> Result<Self> {
        let auto = LengthPercentageAuto::auto();
        let mut size = read_sizes(json, "width", "height", auto)?;
        let mut style = Style {
            min_size: read_sizes(json, "min_width", "min_height", pixels(0.0))?,
            max_size: read_sizes(json, "max_width", "max_height", auto)?,
            margin: optional(json, "margin", read_edges)?.unwrap_or(Rect::zero()),
            flex_grow: optional(json, "grow", between(0.0, 1e6))?.unwrap_or(0.0) as f32,
            align_self: optional(json, "align_self", word(ALIGNMENTS))?,
            position: Position::Relative,
            ..Style::default()
        };

        let mut inset = optional(json, "inset", read_edges)?;
        if let Some(rect) = json.get("rect") {
            let fixed = FixedBox::read(rect, look)?;
            inset = Some(edges([fixed.top, auto, auto, fixed.left]));
            size = fixed.size;
        } else if let Some(turn) = json.get("turn") {
            let problem = turn.expected(messages::a_rect_beside_turn());
            return Err(problem.hint(messages::give_rect_or_rotate()));
        }
        // With no place given and no flow to be in, a slot fills its parent.
        if inset.is_none() && parent.is_none() {
            inset = Some(edges([pixels(0.0); 4]));
        }
        if let Some(inset) = inset {
            style.position = Position::Absolute;
            style.inset = inset;
        }
        style.size = size.map(Dimension::from);

        let padding = optional(json, "padding", insets)?
            .unwrap_or_default()
            .nonnegative();
        let padding_sides = [padding.y0, padding.x1, padding.y1, padding.x0];
        style.padding = edges(padding_sides.map(|side| LengthPercentage::length(side as f32)));
        if let Body::Group(_) = body {
            read_group_style(json, &mut style)?;
        }
        let usual_shrink = if gives_way(parent, body, look, size) {
            1.0
        } else {
            0.0
        };
        style.flex_shrink =
            optional(json, "shrink", between(0.0, 1e6))?.unwrap_or(usual_shrink) as f32;
        Ok(Self {
            style,
            padding,
            in_column: parent == Some(Flow::Column) && inset.is_none(),
            steps: read_steps(json)?,
        })
    }
}

/// Whether a slot that does not say gives up room in a flow that is too full.
fn gives_way(
    parent: Option<Flow>,
    body: &Body,
    look: &Look,
    size: Size<LengthPercentageAuto>,
) -> bool {
    if parent != Some(Flow::Row) {
        return size.height.is_auto() && holds_prose(body);
    }
    match body {
        Body::Text(_) => size.width.is_auto() && look.backdrop.is_none(),
        Body::Group(children) => size.width.is_auto() && !children.is_empty(),
        Body::Art(_) => false,
    }
}

fn holds_prose(body: &Body) -> bool {
    match body {
        Body::Text(text) => text.is_prose(),
        Body::Group(children) => children.iter().any(|child| holds_prose(&child.body)),
        Body::Art(_) => false,
    }
}

/// Reads how a group lines its slots up, into `style`.
fn read_group_style(json: &Json, style: &mut Style) -> Result<()> {
    let in_row = read_flow(json)? == Some(Flow::Row);
    style.flex_direction = if in_row {
        FlexDirection::Row
    } else {
        FlexDirection::Column
    };
    let usual = if in_row {
        AlignItems::CENTER
    } else {
        AlignItems::STRETCH
    };
    style.align_items = optional(json, "align", word(ALIGNMENTS))?.unwrap_or(usual);
    style.justify_content =
        optional(json, "justify", word(SPREADS))?.unwrap_or(AlignContent::FLEX_START);
    if optional(json, "wrap", flag)? == Some(true) {
        style.flex_wrap = FlexWrap::Wrap;
        style.align_content = AlignContent::FLEX_START;
    }
    let gap = optional(json, "gap", read_gap)?.unwrap_or_default();
    style.gap = Size {
        width: LengthPercentage::length(gap.x as f32),
        height: LengthPercentage::length(gap.y as f32),
    };
    Ok(())
}

/// Reads `[across, down]`, or one length for both.
fn read_gap(json: &Json) -> Result<Vec2> {
    pair(json, extent).or_else(|_| extent(json).map(Vec2::splat))
}
