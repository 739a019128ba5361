//! Takes a face apart round its art.

use overhand_game::edition::{Game, Pile};
use overhand_game::model::Card;
use overhand_paint::kurbo::{Affine, Rect};
use overhand_paint::{Color, Digest, Group, Node, Scene};
use overhand_template::{Data, Datum};

use super::drawing::numbers;
use super::pictures::Pictures;
use super::protocol::ArtLayers;

fn items(datum: Option<&Datum>) -> &[Datum] {
    if let Some(Data::List(items)) = datum.map(|datum| &datum.data) {
        items
    } else {
        &[]
    }
}

/// The file and crop of each picture of the card's own.
fn named(game: &Game, pile: &Pile, card: &Card) -> Vec<(String, [f64; 4])> {
    let of = |file: Option<&Datum>, crop: Option<&Datum>| {
        let crop: Vec<f64> = items(crop)
            .iter()
            .filter_map(|number| number.text().parse().ok())
            .collect();
        (
            file.map_or("", Datum::text).to_owned(),
            crop.try_into().unwrap_or([0.0, 0.0, 1.0, 1.0]),
        )
    };
    let of_face = |art: Option<&Datum>| {
        of(
            art.and_then(|art| art.field("image")),
            art.and_then(|art| art.field("crop")),
        )
    };
    match items(card.fields.get("halves")) {
        _ if card.proxy.is_none() => {
            vec![of(
                game.model(pile, card, &[])
                    .get("parts")
                    .and_then(|parts| parts.field("art")),
                None,
            )]
        }
        [] => vec![of_face(card.fields.get("art"))],
        halves => halves
            .iter()
            .map(|half| of_face(half.field("art")))
            .collect(),
    }
}

/// Where a node that is no group lies.
#[derive(Clone, Copy)]
struct Spot {
    /// Among such nodes, in the order of painting.
    position: usize,
    /// Its way to the card, and the box of its slot.
    transform: Affine,
    slot: Rect,
}

type Replace<'a> = &'a mut dyn FnMut(&Node, Spot) -> Option<Node>;

/// The scene with each node that is no group replaced.
fn mapped(scene: &Scene, replace: Replace<'_>) -> Scene {
    fn each(nodes: &[Node], outer: Spot, count: &mut usize, replace: Replace<'_>) -> Vec<Node> {
        let kept = nodes.iter().filter_map(|node| match node {
            Node::Group(group) => {
                let slot = group.slot.as_ref().map_or(outer.slot, |slot| slot.area);
                let nodes = each(
                    &group.nodes,
                    Spot {
                        transform: outer.transform * group.transform,
                        slot,
                        ..outer
                    },
                    count,
                    replace,
                );
                let (clip, mask) = (group.clip.clone(), group.mask.clone());
                (!nodes.is_empty()).then(|| {
                    Group {
                        nodes,
                        slot: None,
                        clip,
                        mask,
                        ..**group
                    }
                    .into()
                })
            }
            leaf => {
                *count += 1;
                replace(
                    leaf,
                    Spot {
                        position: *count,
                        ..outer
                    },
                )
            }
        });
        kept.collect()
    }
    let top = Spot {
        position: 0,
        transform: Affine::IDENTITY,
        slot: scene.size.to_rect(),
    };
    Scene {
        size: scene.size,
        nodes: each(&scene.nodes, top, &mut 0, replace),
    }
}

/// A picture's digest, where the whole of it lies, and the part that shows.
fn placement(node: &Node, spot: Spot) -> Option<(Digest, Rect, Rect)> {
    match node {
        Node::Image(placed) => Some((placed.image.digest(), placed.rect, placed.window)),
        Node::Drawing(drawing, at) => {
            let whole = at.transform_rect_bbox(drawing.size.to_rect());
            Some((drawing.digest(), whole, whole.intersect(spot.slot)))
        }
        _ => None,
    }
}

/// `first_face` is the number of the card's own first face in its design.
pub(super) fn of(
    scene: &Scene,
    game: &Game,
    (pile, card): (&Pile, &Card),
    first_face: usize,
    pictures: &Pictures,
) -> Vec<ArtLayers> {
    let mut shown = Vec::new();
    mapped(scene, &mut |node, spot| {
        shown.extend(placement(node, spot).map(|placement| (placement, spot)));
        None
    });
    let each =
        named(game, pile, card)
            .into_iter()
            .enumerate()
            .filter_map(|(face, (file, crop))| {
                let picture = (!file.is_empty())
                    .then(|| game.assets.files.picture(&file))?
                    .ok()?;
                // Halves that share a picture each take its next showing.
                let ((_, placed, window), own) = shown.remove(
                    shown
                        .iter()
                        .position(|((digest, ..), _)| *digest == picture.digest())?,
                );
                let (layer, whole) = (
                    |replace: Replace<'_>| pictures.keep(mapped(scene, replace)),
                    picture.size().to_rect(),
                );
                Some(ArtLayers {
                    face: first_face + face,
                    under: layer(&mut |node, spot| {
                        (spot.position < own.position).then(|| node.clone())
                    }),
                    mask: layer(&mut |_, spot| {
                        (spot.position == own.position).then(|| Node::fill(window, Color::WHITE))
                    }),
                    over: layer(&mut |node, spot| {
                        (spot.position > own.position).then(|| node.clone())
                    }),
                    picture: pictures.keep(Scene {
                        size: whole.size(),
                        nodes: vec![picture.place(whole, whole, None)?],
                    }),
                    pixels: [whole.width(), whole.height()],
                    window: numbers(window),
                    placed: numbers(placed),
                    matrix: own.transform.as_coeffs(),
                    crop,
                })
            });
    each.collect()
}
