//! Gives each element its box. Flows are flexbox; when one is too full, all its prose shrinks together.

use overhand_paint::kurbo::{Point, Rect, Size, Vec2};
use taffy::{AvailableSpace, NodeId, Position, Style, TaffyError, TaffyTree};

use crate::element::{Art, Body, Element};

/// Flexbox works in single precision.
const SLACK: f32 = 0.05;
const SCALE_STEPS: u32 = 32;

pub(crate) struct Placed<'a> {
    pub element: &'a Element,
    /// On the card, before any rotation.
    pub area: Rect,
    /// What its flow's prose was scaled by.
    pub scale: f64,
    pub children: Vec<Placed<'a>>,
    /// Whether its children stay inside it.
    roomy: bool,
}

/// Places one of the card's top-level elements.
pub(crate) fn place(element: &Element, canvas: Size) -> Result<Placed<'_>, TaffyError> {
    let natural = attempt(element, canvas, 1.0, false)?;
    if natural.roomy {
        return Ok(natural);
    }
    let smallest = smallest_scale(element);
    let scale_at = |step: u32| 1.0 - (1.0 - smallest) * f64::from(step) / f64::from(SCALE_STEPS);
    let mut best = attempt(element, canvas, smallest, false)?;
    if !best.roomy {
        return attempt(element, canvas, smallest, true);
    }
    let (mut too_big, mut enough) = (0, SCALE_STEPS);
    while enough - too_big > 1 {
        let step = (too_big + enough) / 2;
        match attempt(element, canvas, scale_at(step), false)? {
            placed if placed.roomy => (best, enough) = (placed, step),
            _ => too_big = step,
        }
    }
    Ok(best)
}

fn smallest_scale(element: &Element) -> f64 {
    match &element.body {
        Body::Text(text) if text.frame.max_lines.is_none() => text.min_size / text.size,
        Body::Group(children) => children.iter().map(smallest_scale).fold(1.0, f64::min),
        _ => 1.0,
    }
}

/// Unless `forced`, nothing in a column gives up height, so that a column that is too full shows it.
fn attempt(
    element: &Element,
    canvas: Size,
    scale: f64,
    forced: bool,
) -> Result<Placed<'_>, TaffyError> {
    let mut tree = TaffyTree::new();
    tree.disable_rounding();
    let node = add(&mut tree, element, forced)?;
    let size = taffy::Size::from_lengths(canvas.width as f32, canvas.height as f32);
    let root = tree.new_with_children(
        Style {
            size,
            ..Style::default()
        },
        &[node],
    )?;
    let space = taffy::Size {
        width: AvailableSpace::MaxContent,
        height: AvailableSpace::MaxContent,
    };
    tree.compute_layout_with_measure(root, space, |inputs, _, element, style| {
        let element = element.map(|element| &**element);
        let measure = |known, space| {
            element.map_or(taffy::Size::ZERO, |element| {
                measure(element, known, space, scale)
            })
        };
        let mut output = taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure);
        if let Some(Element {
            body: Body::Text(text),
            placement,
            ..
        }) = element
        {
            let baseline = text.shaped.baseline(text.frame.line_height) * text.size_at(scale);
            output.baselines.first = Some((placement.padding.y0 + baseline) as f32);
        }
        output
    })?;
    collect(&tree, node, element, Point::ZERO, scale)
}

fn add<'a>(
    tree: &mut TaffyTree<&'a Element>,
    element: &'a Element,
    forced: bool,
) -> Result<NodeId, TaffyError> {
    let mut style = element.placement.style.clone();
    if element.placement.in_column && !forced {
        style.flex_shrink = 0.0;
    }
    match &element.body {
        Body::Group(children) => {
            let children = children
                .iter()
                .map(|child| add(tree, child, forced))
                .collect::<Result<Vec<_>, _>>()?;
            tree.new_with_children(style, &children)
        }
        _ => tree.new_leaf_with_context(style, element),
    }
}

fn measure(
    element: &Element,
    known: taffy::Size<Option<f32>>,
    space: taffy::Size<AvailableSpace>,
    scale: f64,
) -> taffy::Size<f32> {
    let style = &element.placement.style;
    let is_fixed = |known: Option<f32>, size: taffy::Dimension| known.is_some() || !size.is_auto();
    if is_fixed(known.width, style.size.width) && is_fixed(known.height, style.size.height) {
        return taffy::Size::ZERO;
    }
    let size = match &element.body {
        Body::Text(text) => {
            let width = space
                .width
                .into_option()
                .map_or(f64::INFINITY, |width| width.max(0.0).into());
            let height = space
                .height
                .into_option()
                .filter(|_| !style.size.height.is_auto())
                .map_or(f64::INFINITY, f64::from);
            let mut frame = text.frame_of(Size::new(width, height));
            frame.wrap = frame.wrap.for_measuring();
            text.fit(&frame, scale).extent + Size::new(SLACK.into(), SLACK.into())
        }
        // A picture with one side given takes the other from its own proportions.
        Body::Art(art) if let Art::Picture(framed) = &**art => {
            let own = framed.picture.size();
            let given = |size: taffy::Dimension, space: AvailableSpace| {
                space
                    .into_option()
                    .filter(|_| !size.is_auto())
                    .map(f64::from)
            };
            match (
                given(style.size.width, space.width),
                given(style.size.height, space.height),
            ) {
                (Some(width), _) if style.flex_grow == 0.0 => {
                    Size::new(width, width * own.height / own.width)
                }
                (_, Some(height)) if style.flex_grow == 0.0 => {
                    Size::new(height * own.width / own.height, height)
                }
                _ => Size::ZERO,
            }
        }
        _ => Size::ZERO,
    };
    taffy::Size {
        width: size.width as f32,
        height: size.height as f32,
    }
}

fn collect<'a>(
    tree: &TaffyTree<&Element>,
    node: NodeId,
    element: &'a Element,
    parent: Point,
    scale: f64,
) -> Result<Placed<'a>, TaffyError> {
    let layout = tree.layout(node)?;
    let origin = parent + Vec2::new(layout.location.x.into(), layout.location.y.into());
    let area = Rect::from_origin_size(
        origin,
        (layout.size.width.into(), layout.size.height.into()),
    );
    let mut placed = Placed {
        element,
        area,
        scale,
        children: Vec::new(),
        roomy: true,
    };
    if let Body::Group(children) = &element.body {
        let inside = (area - element.placement.padding).inflate(0.0, 0.5);
        for (node, child) in tree.children(node)?.into_iter().zip(children) {
            let margin = tree.layout(node)?.margin;
            let child = collect(tree, node, child, origin, scale)?;
            let (top, bottom) = (
                child.area.y0 - f64::from(margin.top),
                child.area.y1 + f64::from(margin.bottom),
            );
            let is_free = child.element.placement.style.position == Position::Absolute;
            placed.roomy &= child.roomy && (is_free || top >= inside.y0 && bottom <= inside.y1);
            placed.children.push(child);
        }
    }
    Ok(placed)
}
