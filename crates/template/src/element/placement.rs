//! Where a slot goes: at a fixed place in its parent, or in its parent's flow.

use overhand_json::{Json, Value};
use overhand_paint::kurbo::Insets;
use taffy::{
    AlignContent, AlignItems, Dimension, FlexDirection, FlexWrap, LengthPercentage,
    LengthPercentageAuto, Position, Rect, Size, Style,
};

use super::{Body, Look};
use crate::values::{
    Result, between, extent, flag, insets, length, number, optional, pair, sides, word,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    Row,
    Column,
}

pub(crate) struct Placement {
    pub style: Style,
    pub padding: Insets,
    /// Whether it is stacked in a column, where it gives up height only as a last resort.
    pub in_column: bool,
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

pub(super) fn flow(json: &Json) -> Result<Option<Flow>> {
    optional(
        json,
        "flow",
        word(&[("row", Flow::Row), ("column", Flow::Column)]),
    )
}

/// A length, a percentage of the parent, or `"auto"`.
fn measure(json: &Json) -> Result<LengthPercentageAuto> {
    match &json.value {
        Value::Null => Ok(LengthPercentageAuto::auto()),
        Value::String(text) if &**text == "auto" => Ok(LengthPercentageAuto::auto()),
        Value::String(text) if text.ends_with('%') => Ok(LengthPercentageAuto::percent(
            number(json)?.clamp(-50.0, 50.0) as f32,
        )),
        _ => Ok(LengthPercentageAuto::length(length(json)? as f32)),
    }
}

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

impl Placement {
    pub(super) fn read(
        json: &Json,
        parent: Option<Flow>,
        body: &Body,
        look: &Look,
    ) -> Result<Self> {
        let auto = LengthPercentageAuto::auto();
        let sizes = |width, height, default| -> Result<Size<LengthPercentageAuto>> {
            Ok(Size {
                width: optional(json, width, size)?.unwrap_or(default),
                height: optional(json, height, size)?.unwrap_or(default),
            })
        };
        let mut own = sizes("width", "height", auto)?;
        let mut style = Style {
            min_size: sizes("min_width", "min_height", LengthPercentageAuto::length(0.0))?,
            max_size: sizes("max_width", "max_height", auto)?,
            margin: optional(json, "margin", |json| sides(json, measure))?
                .map_or(Rect::zero(), edges),
            flex_grow: optional(json, "grow", between(0.0, 1e6))?.unwrap_or(0.0) as f32,
            align_self: optional(json, "align_self", word(ALIGNMENTS))?,
            position: Position::Relative,
            ..Style::default()
        };

        let mut inset = optional(json, "inset", |json| sides(json, measure))?;
        if let Some(rect) = json.get("rect") {
            let Ok([x, y, width, height]) = rect.array() else {
                return Err(rect.expected("[x, y, width, height]"));
            };
            (inset, own) = (
                Some([measure(y)?, auto, auto, measure(x)?]),
                Size {
                    width: size(width)?,
                    height: size(height)?,
                },
            );
            if look.turn.is_some() {
                let (width, height) = (length(width)?, length(height)?);
                let shift = (width - height) / 2.0;
                let fixed = |pixels: f64| LengthPercentageAuto::length(pixels as f32);
                inset = Some([
                    fixed(length(y)? - shift),
                    auto,
                    auto,
                    fixed(length(x)? + shift),
                ]);
                own = Size {
                    width: fixed(height),
                    height: fixed(width),
                };
            }
        }
        if let Some(turn) = json.get("turn").filter(|_| json.get("rect").is_none()) {
            return Err(turn
                .expected("a `rect` beside `turn`")
                .hint("give the slot a `rect`, or use `rotate`"));
        }
        // With no place given and no flow to be in, a slot fills its parent.
        let inset = inset.or_else(|| {
            parent
                .is_none()
                .then_some([LengthPercentageAuto::length(0.0); 4])
        });
        if let Some(inset) = inset {
            (style.position, style.inset) = (Position::Absolute, edges(inset));
        }
        style.size = own.map(Dimension::from);

        let padding = optional(json, "padding", insets)?
            .unwrap_or_default()
            .nonnegative();
        style.padding = edges(
            [padding.y0, padding.x1, padding.y1, padding.x0]
                .map(|side| LengthPercentage::length(side as f32)),
        );
        if let Body::Group(_) = body {
            read_flow(json, &mut style)?;
        }
        let yields = match (parent, body) {
            (Some(Flow::Row), Body::Text(_)) => own.width.is_auto() && look.backdrop.is_none(),
            (Some(Flow::Row), Body::Group(children)) => own.width.is_auto() && !children.is_empty(),
            (_, Body::Text(text)) => own.height.is_auto() && text.frame.max_lines.is_none(),
            (_, Body::Group(children)) => {
                own.height.is_auto() && children.iter().any(Self::holds_prose)
            }
            (_, Body::Art(_)) => false,
        };
        style.flex_shrink =
            optional(json, "shrink", between(0.0, 1e6))?.unwrap_or(if yields { 1.0 } else { 0.0 })
                as f32;
        Ok(Self {
            style,
            padding,
            in_column: parent == Some(Flow::Column) && inset.is_none(),
        })
    }

    fn holds_prose(element: &super::Element) -> bool {
        match &element.body {
            Body::Text(text) => text.frame.max_lines.is_none(),
            Body::Group(children) => children.iter().any(Self::holds_prose),
            Body::Art(_) => false,
        }
    }
}

fn read_flow(json: &Json, style: &mut Style) -> Result<()> {
    let in_row = flow(json)? == Some(Flow::Row);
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
        (style.flex_wrap, style.align_content) = (FlexWrap::Wrap, AlignContent::FLEX_START);
    }
    let gap = optional(json, "gap", |json| {
        pair(json, extent).or_else(|_| extent(json).map(|gap| (gap, gap).into()))
    })?;
    style.gap = gap.map_or(Size::zero(), |gap| {
        Size {
            width: gap.x,
            height: gap.y,
        }
        .map(|gap| LengthPercentage::length(gap as f32))
    });
    Ok(())
}
