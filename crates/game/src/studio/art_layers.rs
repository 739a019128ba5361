//! Takes a face apart round its art.

use overhand_paint::image::Picture;
use overhand_paint::kurbo::Affine;
use overhand_paint::{Color, Digest, Group, Node, PlacedImage, Scene};
use overhand_template::{Data, Datum};

use super::drawing::numbers;
use super::pictures::Pictures;
use super::protocol::ArtLayers;
use crate::game::{Game, Pile};
use crate::model::Card;

fn items(datum: Option<&Datum>) -> &[Datum] {
    if let Some(Data::List(items)) = datum.map(|datum| &datum.data) { items } else { &[] }
}

/// The file and crop of each picture of the card's own.
fn named(game: &Game, pile: &Pile, card: &Card) -> Vec<(String, [f64; 4])> {
    let of = |file: Option<&Datum>, crop: Option<&Datum>| {
        let crop: Vec<f64> = items(crop).iter().filter_map(|number| number.text().parse().ok()).collect();
        (file.map_or("", Datum::text).to_owned(), crop.try_into().unwrap_or([0.0, 0.0, 1.0, 1.0]))
    };
    let of_face =
        |art: Option<&Datum>| of(art.and_then(|art| art.field("image")), art.and_then(|art| art.field("crop")));
    match items(card.fields.get("halves")) {
        _ if card.proxy.is_none() => {
            vec![of(game.model(pile, card, &[]).get("parts").and_then(|parts| parts.field("art")), None)]
        }
        [] => vec![of_face(card.fields.get("art"))],
        halves => halves.iter().map(|half| of_face(half.field("art"))).collect(),
    }
}

/// The scene with each node that is no group replaced, given its position among those and its way to the card.
fn mapped(scene: &Scene, replace: &mut dyn FnMut(usize, &Node, Affine) -> Option<Node>) -> Scene {
    fn each(
        nodes: &[Node],
        outer: Affine,
        count: &mut usize,
        replace: &mut dyn FnMut(usize, &Node, Affine) -> Option<Node>,
    ) -> Vec<Node> {
        let kept = nodes.iter().filter_map(|node| match node {
            Node::Group(group) => {
                let nodes = each(&group.nodes, outer * group.transform, count, replace);
                (!nodes.is_empty()).then(|| {
                    Group { nodes, slot: None, clip: group.clip.clone(), mask: group.mask.clone(), ..**group }.into()
                })
            }
            leaf => {
                *count += 1;
                replace(*count, leaf, outer)
            }
        });
        kept.collect()
    }
    Scene { size: scene.size, nodes: each(&scene.nodes, Affine::IDENTITY, &mut 0, replace) }
}

/// `first_face` is the number of the card's own first face in its design.
pub(super) fn of(
    scene: &Scene,
    game: &Game,
    (pile, card): (&Pile, &Card),
    first_face: usize,
    pictures: &Pictures,
) -> Vec<ArtLayers> {
    let mut shown: Vec<(usize, PlacedImage, Affine)> = Vec::new();
    mapped(scene, &mut |at, node, transform| {
        shown.extend(if let Node::Image(placed) = node { Some((at, placed.clone(), transform)) } else { None });
        None
    });
    let digest = |file: &str| -> Option<Digest> {
        (!file.is_empty()).then(|| game.assets.files.picture(file).ok())?.as_ref().map(Picture::digest)
    };
    let each = named(game, pile, card).into_iter().enumerate().filter_map(|(face, (file, crop))| {
        // Halves that share a picture each take its next showing.
        let digest = digest(&file)?;
        let (own, placed, transform) =
            shown.remove(shown.iter().position(|(_, placed, _)| placed.image.digest() == digest)?);
        let layer =
            |replace: &mut dyn FnMut(usize, &Node, Affine) -> Option<Node>| pictures.keep(mapped(scene, replace));
        let whole = placed.image.size().to_rect();
        let alone = Node::Image(PlacedImage { image: placed.image.clone(), rect: whole, window: whole });
        Some(ArtLayers {
            face: first_face + face,
            under: layer(&mut |at, node, _| (at < own).then(|| node.clone())),
            mask: layer(&mut |at, _, _| (at == own).then(|| Node::fill(placed.window, Color::WHITE))),
            over: layer(&mut |at, node, _| (at > own).then(|| node.clone())),
            picture: pictures.keep(Scene { size: whole.size(), nodes: vec![alone] }),
            pixels: [whole.width(), whole.height()],
            window: numbers(placed.window),
            placed: numbers(placed.rect),
            matrix: transform.as_coeffs(),
            crop,
        })
    });
    each.collect()
}
