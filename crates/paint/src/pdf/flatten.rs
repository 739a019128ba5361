//! Looks at what lies under and over a face's text, to prepare the face for a press.

use kurbo::{Affine, Rect};
use overhand_problem::Problem;

use super::Inks;
use crate::image::{Bitmap, Image};
use crate::raster::Rasterizer;
use crate::{Blend, Color, DPI, Group, Leaf, Node, PlacedImage, Scene};

/// Enough to tell what is near a letter.
const SKETCH_SCALE: f64 = 0.25;

fn sketch(scene: Scene, area: Rect) -> Result<Bitmap, Problem> {
    let nodes = vec![Group::moved(scene.nodes, Affine::translate(-area.origin().to_vec2())).into()];
    let size = (area.size() * SKETCH_SCALE).ceil();
    Rasterizer::default().paint(
        &Scene {
            size: area.size(),
            nodes,
        },
        size.width as u32,
        size.height as u32,
    )
}

fn is_among(node: &Node, leaves: &[&Leaf<'_>]) -> bool {
    leaves.iter().any(|leaf| std::ptr::eq(leaf.node, node))
}

fn only(scene: &Scene, leaves: &[&Leaf<'_>]) -> Scene {
    scene.part(&|node| matches!(node, Node::Group(_)) || is_among(node, leaves))
}

/// Whether it has effects that would look different, or pass the ink limit, if worked out in inks.
pub(super) fn needs_light(scene: &Scene) -> bool {
    let is_effect = |group: &Group| {
        group.blend != Blend::Normal || group.mask.as_ref().is_some_and(|mask| mask.by_luminance)
    };
    let mut found = false;
    scene.walk(&mut |node| found |= matches!(node, Node::Group(group) if is_effect(group)));
    found
}

/// The scene without transparency: one picture, and over it all the text that nothing else touches.
pub(super) fn flattened(scene: &Scene, dpi: f64) -> Result<Scene, Problem> {
    let (leaves, area) = (scene.leaves(), scene.size.to_rect());
    let (mut live, mut above) = (Vec::new(), Vec::<&Leaf<'_>>::new());
    for leaf in leaves.iter().rev() {
        let is_solid_text = matches!(leaf.node, Node::Glyphs(run) if run.color.is_opaque() || run.color == Color::CLEAR);
        let ink = leaf
            .bounds()
            .map(|ink| ink.intersect(area))
            .filter(|ink| !ink.is_zero_area());
        let is_clear = |ink: Rect| -> Result<bool, Problem> {
            let near: Vec<_> = above
                .iter()
                .copied()
                .filter(|other| other.bounds().is_some_and(|own| own.overlaps(ink)))
                .collect();
            Ok(near.is_empty()
                || sketch(only(scene, &near), ink)?
                    .pixels()
                    .iter()
                    .all(|pixel| pixel[3] < 24))
        };
        if is_solid_text && !leaf.is_layered && ink.map_or(Ok(true), is_clear)? {
            &mut live
        } else {
            &mut above
        }
        .push(leaf);
    }
    let mut ground = only(scene, &above);
    ground.nodes.insert(0, Node::fill(area, Color::WHITE));
    let mut text = scene.part(&|node| {
        if let Node::Group(group) = node {
            !group.needs_layer()
        } else {
            is_among(node, &live)
        }
    });
    text.nodes.insert(
        0,
        Node::Image(PlacedImage {
            image: Image::of_scene(ground, dpi / DPI),
            rect: area,
            window: area,
        }),
    );
    Ok(text)
}

/// Whether its black text can print over its ground, which hides a press's drift, within the ink limit.
pub(super) fn may_overprint(scene: &Scene, inks: &Inks) -> Result<bool, Problem> {
    let leaves = scene.leaves();
    let black = leaves
        .iter()
        .filter(|leaf| matches!(leaf.node, Node::Glyphs(run) if run.color.is_plain_black()));
    let areas: Vec<Rect> = black
        .filter_map(|leaf| Some(leaf.bounds()?.scale_from_origin(SKETCH_SCALE).expand()))
        .collect();
    if areas.is_empty() {
        return Ok(false);
    }
    let mut ground = sketch(
        scene.part(&|node| !matches!(node, Node::Glyphs(_))),
        scene.size.to_rect(),
    )?
    .on_white();
    inks.separate(&mut ground.rgba);
    let is_under = |at: usize| {
        areas.iter().any(|area| {
            area.contains((
                (at as u32 % ground.width) as f64,
                (at as u32 / ground.width) as f64,
            ))
        })
    };
    Ok(ground
        .pixels()
        .iter()
        .enumerate()
        .all(|(at, pixel)| inks.has_room_for_black(*pixel) || !is_under(at)))
}
