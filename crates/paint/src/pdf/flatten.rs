//! Looks at what lies under and over a face's text, to prepare the face for a press.

use kurbo::{Point, Rect};
use overhand_problem::Problem;

use super::Inks;
use crate::codec::Bitmap;
use crate::raster::{MAX_SIDE, Rasterizer};
use crate::scene::Image;
use crate::{Blend, Color, DPI, Leaf, Node, PlacedImage, Scene};

/// The scale of a rough picture, which is enough to tell what is near a letter.
const SKETCH_SCALE: f64 = 0.25;
/// Anything fainter than this alpha does not count as covering text.
const FAINTEST_COVER: u8 = 24;

/// Whether a scene has effects that would look different, or pass the ink limit, if they were worked
/// out in inks rather than in RGB.
pub(super) fn has_rgb_effects(scene: &Scene) -> bool {
    scene.nodes.iter().any(|node| node.contains(is_rgb_effect))
}

fn is_rgb_effect(node: &Node) -> bool {
    let Node::Group(group) = node else {
        return false;
    };
    group.blend != Blend::Normal || group.mask.as_ref().is_some_and(|mask| mask.by_luminance)
}

/// The scene without transparency: one picture, and over it all the text that nothing else covers.
pub(super) fn flattened(scene: &Scene, dpi: f64) -> Result<Scene, Problem> {
    let leaves = scene.leaves();
    let mut live_text = Vec::new();
    let mut in_picture = Vec::new();
    // Going down from the top, `in_picture` holds all that could cover the next leaf.
    for leaf in leaves.iter().rev() {
        if is_solid_text(leaf) && !is_covered(scene, leaf, &in_picture)? {
            live_text.push(leaf);
        } else {
            in_picture.push(leaf);
        }
    }

    let area = scene.size.to_rect();
    let scale = (dpi / DPI).min(f64::from(MAX_SIDE) / scene.size.max_side());
    let mut ground = with_only(scene, &in_picture);
    ground.nodes.insert(0, Node::fill(area, Color::WHITE));
    let picture = PlacedImage::whole(Image::of_scene(ground, scale), area);
    let mut result = scene.part(&|node| match node {
        Node::Group(group) => !group.needs_layer(),
        _ => is_one_of(node, &live_text),
    });
    result.nodes.insert(0, Node::Image(picture));
    Ok(result)
}

/// Whether a leaf is text that needs no transparency.
fn is_solid_text(leaf: &Leaf<'_>) -> bool {
    let Node::Glyphs(run) = leaf.node else {
        return false;
    };
    !leaf.is_layered && (run.color.is_opaque() || run.color == Color::CLEAR)
}

/// Whether any of the leaves `above` paints inside the box round `text`.
fn is_covered(scene: &Scene, text: &Leaf<'_>, above: &[&Leaf<'_>]) -> Result<bool, Problem> {
    let Some(bounds) = text.bounds() else {
        return Ok(false);
    };
    let bounds = bounds.intersect(scene.size.to_rect());
    if bounds.is_zero_area() {
        return Ok(false);
    }
    let mut near = above.to_vec();
    near.retain(|leaf| leaf.bounds().is_some_and(|other| other.overlaps(bounds)));
    if near.is_empty() {
        return Ok(false);
    }
    let cover = sketch(with_only(scene, &near), bounds)?;
    Ok(cover
        .pixels()
        .iter()
        .any(|pixel| pixel[3] >= FAINTEST_COVER))
}

/// Whether a scene's black text can print over its ground within the ink limit. Overprinting hides
/// any drift between a press's plates.
pub(super) fn may_overprint(scene: &Scene, inks: &Inks) -> Result<bool, Problem> {
    let mut text_areas = Vec::new();
    for leaf in scene.leaves() {
        if let Node::Glyphs(run) = leaf.node
            && run.color.is_plain_black()
            && let Some(bounds) = leaf.bounds()
        {
            text_areas.push(bounds.scale_from_origin(SKETCH_SCALE).expand());
        }
    }
    if text_areas.is_empty() {
        return Ok(false);
    }

    let without_text = scene.part(&|node| !matches!(node, Node::Glyphs(_)));
    let mut ground = sketch(without_text, scene.size.to_rect())?.on_white();
    inks.separate(&mut ground.rgba);
    let width = ground.width as usize;
    for (index, &pixel) in ground.pixels().iter().enumerate() {
        if inks.has_room_for_black(pixel) {
            continue;
        }
        let point = Point::new((index % width) as f64, (index / width) as f64);
        if text_areas.iter().any(|area| area.contains(point)) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A rough picture of one area of a scene.
fn sketch(scene: Scene, area: Rect) -> Result<Bitmap, Problem> {
    let size = (area.size() * SKETCH_SCALE).ceil();
    let part = Scene::of_area(scene.nodes, area);
    Rasterizer::default().paint(&part, size.width as u32, size.height as u32)
}

fn is_one_of(node: &Node, leaves: &[&Leaf<'_>]) -> bool {
    leaves.iter().any(|leaf| std::ptr::eq(leaf.node, node))
}

/// The scene with all its groups, but with only these leaves.
fn with_only(scene: &Scene, leaves: &[&Leaf<'_>]) -> Scene {
    scene.part(&|node| matches!(node, Node::Group(_)) || is_one_of(node, leaves))
}
