//! Gives each element its box. Flows are flexbox. When one is too full, the slots that have several heights or widths
//! take smaller ones, and then all its prose shrinks together.
//!
//! Prose is any text without `max_lines`.

use overhand_paint::kurbo::{Point, Rect, Size, Vec2};
use taffy::{AvailableSpace, Dimension, NodeId, Position, Style, TaffyError, TaffyTree};

use crate::element::{Art, Body, Element, Side, TextBox};

/// Flexbox works in single precision, so a text is measured this much larger, to be sure that it fits its box.
const SLACK: f32 = 0.05;
/// How many scales are considered between the full size and the smallest.
const SCALE_STEPS: u32 = 32;
/// Prose shrinks this far before a slot with several heights or widths takes its last.
const SCALE_BEFORE_LAST_STEP: f64 = 0.88;

/// An element with its box.
pub(crate) struct Placed<'a> {
    pub element: &'a Element,
    /// Its box on the card, before any rotation.
    pub area: Rect,
    /// What its flow's prose was scaled by.
    pub scale: f64,
    pub children: Vec<Placed<'a>>,
    /// Whether the slots that flow inside it, at any depth, stay within their parents' heights.
    pub fits: bool,
    /// Whether its slots were too tall for it even at their smallest, and had to give up height.
    pub is_squeezed: bool,
}

/// One way of laying an element out.
#[derive(Clone, Copy)]
struct Trial {
    /// What its prose is scaled by.
    scale: f64,
    /// Which of their lengths the slots that have several take.
    step: usize,
    full_column: FullColumn,
}

impl Trial {
    fn new(step: usize, scale: f64) -> Self {
        Self {
            scale,
            step,
            full_column: FullColumn::Overflows,
        }
    }

    /// The length that an element takes, if it has several.
    fn length_of(self, element: &Element) -> Option<(Side, f64)> {
        let steps = element.placement.steps.as_ref()?;
        let length = steps.lengths.get(self.step).or(steps.lengths.last())?;
        Some((steps.side, *length))
    }

    /// The elements inside one that are laid out.
    fn children_of(self, element: &Element) -> impl Iterator<Item = &Element> {
        element.children().iter().filter(move |child| {
            let is_gone = self
                .length_of(child)
                .is_some_and(|(_, length)| length == 0.0);
            !child.is_hidden && !is_gone
        })
    }
}

/// What a column does when its slots are too tall for it.
#[derive(Clone, Copy, PartialEq)]
enum FullColumn {
    /// The slots keep their heights, which shows that the column is too full.
    Overflows,
    /// The slots give up height. This is the last resort.
    Squeezes,
}

/// Places one of the card's top-level elements, with its prose as large as will fit.
pub(crate) fn place(element: &Element, canvas: Size) -> Result<Placed<'_>, TaffyError> {
    let last_step = last_step(element);
    let smallest = smallest_scale(element);
    for step in 0..=last_step {
        let full_size = lay_out(element, canvas, Trial::new(step, 1.0))?;
        if full_size.fits {
            return Ok(full_size);
        }
        let least = if step == last_step {
            smallest
        } else if step + 1 == last_step {
            smallest.max(SCALE_BEFORE_LAST_STEP)
        } else {
            continue;
        };
        if let Some(placed) = shrunk(element, canvas, step, least)? {
            return Ok(placed);
        }
    }
    let last_resort = Trial {
        full_column: FullColumn::Squeezes,
        ..Trial::new(last_step, smallest)
    };
    Ok(Placed {
        is_squeezed: true,
        ..lay_out(element, canvas, last_resort)?
    })
}

/// Places a top-level element with all that is in it at its smallest.
pub(crate) fn place_tightly(element: &Element, canvas: Size) -> Result<Placed<'_>, TaffyError> {
    let tightest = Trial::new(last_step(element), smallest_scale(element));
    lay_out(element, canvas, tightest)
}

/// The position of the last length in the longest list that any slot in an element has.
fn last_step(element: &Element) -> usize {
    let steps = element.placement.steps.as_ref();
    let own = steps.map_or(0, |steps| steps.lengths.len() - 1);
    element
        .children()
        .iter()
        .map(last_step)
        .fold(own, usize::max)
}

/// Places an element with its prose scaled down no more than it must be, if the scale `smallest` is enough.
fn shrunk(
    element: &Element,
    canvas: Size,
    step: usize,
    smallest: f64,
) -> Result<Option<Placed<'_>>, TaffyError> {
    let mut best = lay_out(element, canvas, Trial::new(step, smallest))?;
    if !best.fits {
        return Ok(None);
    }

    // A binary search finds the fewest steps of shrinking that are enough.
    let mut too_few = 0;
    let mut enough = SCALE_STEPS;
    while enough - too_few > 1 {
        let steps = (too_few + enough) / 2;
        let scale = 1.0 - (1.0 - smallest) * f64::from(steps) / f64::from(SCALE_STEPS);
        let placed = lay_out(element, canvas, Trial::new(step, scale))?;
        if placed.fits {
            best = placed;
            enough = steps;
        } else {
            too_few = steps;
        }
    }
    Ok(Some(best))
}

/// The scale at which all the prose in an element has reached its smallest size.
fn smallest_scale(element: &Element) -> f64 {
    match &element.body {
        Body::Text(text) if text.is_prose() => text.min_size / text.size,
        Body::Group(children) => children.iter().map(smallest_scale).fold(1.0, f64::min),
        _ => 1.0,
    }
}

/// Runs flexbox once.
fn lay_out(element: &Element, canvas: Size, trial: Trial) -> Result<Placed<'_>, TaffyError> {
    let scale = trial.scale;
    let mut tree = TaffyTree::new();
    tree.disable_rounding();
    let node = add_to_tree(&mut tree, element, trial)?;
    let card = Style {
        size: taffy::Size::from_lengths(canvas.width as f32, canvas.height as f32),
        ..Style::default()
    };
    let root = tree.new_with_children(card, &[node])?;
    let space = taffy::Size {
        width: AvailableSpace::MaxContent,
        height: AvailableSpace::MaxContent,
    };
    tree.compute_layout_with_measure(root, space, |inputs, _, element, style| {
        let element = element.map(|element| &**element);
        let measure_leaf = |known, space| match element {
            Some(element) => measure(element, known, space, scale),
            None => taffy::Size::ZERO,
        };
        let mut output = taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure_leaf);
        if let Some(element) = element
            && let Body::Text(text) = &element.body
        {
            let baseline = text.shaped.baseline(text.frame.line_height) * text.size_at(scale);
            output.baselines.first = Some((element.placement.padding.y0 + baseline) as f32);
        }
        output
    })?;
    read_boxes(&tree, node, element, Point::ZERO, trial)
}

fn add_to_tree<'a>(
    tree: &mut TaffyTree<&'a Element>,
    element: &'a Element,
    trial: Trial,
) -> Result<NodeId, TaffyError> {
    let mut style = element.placement.style.clone();
    match trial.length_of(element) {
        Some((Side::Width, width)) => style.size.width = Dimension::length(width as f32),
        Some((Side::Height, height)) => style.size.height = Dimension::length(height as f32),
        None => {}
    }
    if element.placement.in_column && trial.full_column == FullColumn::Overflows {
        style.flex_shrink = 0.0;
    }
    let Body::Group(children) = &element.body else {
        return tree.new_leaf_with_context(style, element);
    };
    let mut nodes = Vec::with_capacity(children.len());
    for child in trial.children_of(element) {
        nodes.push(add_to_tree(tree, child, trial)?);
    }
    tree.new_with_children(style, &nodes)
}

/// The size that a text or a picture asks for.
fn measure(
    element: &Element,
    known: taffy::Size<Option<f32>>,
    space: taffy::Size<AvailableSpace>,
    scale: f64,
) -> taffy::Size<f32> {
    let style = &element.placement.style;
    let has_width = known.width.is_some() || !style.size.width.is_auto();
    let has_height = known.height.is_some() || !style.size.height.is_auto();
    if has_width && has_height {
        return taffy::Size::ZERO;
    }
    let size = match &element.body {
        Body::Text(text) => measure_text(text, style, space, scale),
        Body::Art(art) if let Art::Picture(framed) = &**art => {
            measure_picture(framed.picture.size(), style, space)
        }
        _ => Size::ZERO,
    };
    taffy::Size {
        width: size.width as f32,
        height: size.height as f32,
    }
}

fn measure_text(
    text: &TextBox,
    style: &Style,
    space: taffy::Size<AvailableSpace>,
    scale: f64,
) -> Size {
    let width = match space.width.into_option() {
        Some(width) => f64::from(width.max(0.0)),
        None => f64::INFINITY,
    };
    let height = given_length(style.size.height, space.height).unwrap_or(f64::INFINITY);
    let mut frame = text.frame_of(Size::new(width, height));
    frame.wrap = frame.wrap.for_measuring();
    text.fit(&frame, scale).extent + Size::new(SLACK.into(), SLACK.into())
}

/// A picture with one side given takes the other from its own proportions, unless it grows to fill its flow.
fn measure_picture(natural: Size, style: &Style, space: taffy::Size<AvailableSpace>) -> Size {
    if style.flex_grow != 0.0 {
        Size::ZERO
    } else if let Some(width) = given_length(style.size.width, space.width) {
        Size::new(width, width * natural.height / natural.width)
    } else if let Some(height) = given_length(style.size.height, space.height) {
        Size::new(height * natural.width / natural.height, height)
    } else {
        Size::ZERO
    }
}

/// The length of one side in pixels, if the template sets that side.
fn given_length(side: Dimension, space: AvailableSpace) -> Option<f64> {
    if side.is_auto() {
        return None;
    }
    space.into_option().map(f64::from)
}

/// Reads the boxes that flexbox has worked out for an element and all that is inside it.
fn read_boxes<'a>(
    tree: &TaffyTree<&Element>,
    node: NodeId,
    element: &'a Element,
    parent_origin: Point,
    trial: Trial,
) -> Result<Placed<'a>, TaffyError> {
    let layout = tree.layout(node)?;
    let origin = parent_origin + Vec2::new(layout.location.x.into(), layout.location.y.into());
    let size = Size::new(layout.size.width.into(), layout.size.height.into());
    let area = Rect::from_origin_size(origin, size);
    let mut placed = Placed {
        element,
        area,
        scale: trial.scale,
        children: Vec::new(),
        fits: true,
        is_squeezed: false,
    };
    if let Body::Group(_) = &element.body {
        let children = trial.children_of(element);
        let inside = (area - element.placement.padding).inflate(0.0, 0.5);
        for (node, child) in tree.children(node)?.into_iter().zip(children) {
            let margin = tree.layout(node)?.margin;
            let child = read_boxes(tree, node, child, origin, trial)?;
            let top = child.area.y0 - f64::from(margin.top);
            let bottom = child.area.y1 + f64::from(margin.bottom);
            let is_inside = top >= inside.y0 && bottom <= inside.y1;
            let is_out_of_flow = child.element.placement.style.position == Position::Absolute;
            placed.fits &= child.fits && (is_out_of_flow || is_inside);
            placed.children.push(child);
        }
    }
    Ok(placed)
}
