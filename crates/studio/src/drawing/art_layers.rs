//! Takes a face apart round its art, so that the page can move the art without asking for new pictures.

use std::cmp::Ordering;

use overhand_game::faces::Drafter;
use overhand_game::model::Card;
use overhand_paint::kurbo::{Affine, Rect};
use overhand_paint::{Color, Digest, Group, Node, Scene};
use overhand_template::{Data, Datum};

use super::rect_numbers;
use crate::pictures::Pictures;
use crate::protocol::ArtLayers;

const UNCROPPED: [f64; 4] = [0.0, 0.0, 1.0, 1.0];

/// A picture that a card names as its art.
struct Art {
    /// Empty if the card names none.
    file: String,
    crop: [f64; 4],
}

/// Where a leaf lies. A leaf is a node that is not a group.
#[derive(Clone, Copy)]
struct Leaf {
    /// Its number among the leaves, in the order of painting.
    position: usize,
    /// Takes it to the card.
    transform: Affine,
    /// The box of the slot that it is in.
    slot: Rect,
}

/// One showing of a picture on a face.
struct Showing {
    digest: Digest,
    /// Where the whole picture lies.
    whole: Rect,
    /// The part of it that can be seen.
    window: Rect,
    leaf: Leaf,
}

/// The layers round each of a card's pictures. `first_face` is the number that the card's first face has in its design.
pub(super) fn art_layers(
    scene: &Scene,
    drafter: &Drafter<'_>,
    card: &Card,
    first_face: usize,
    pictures: &Pictures,
) -> Vec<ArtLayers> {
    let mut showings = showings_in(scene);
    let mut layers = Vec::new();
    for (face, art) in art_of(drafter, card).into_iter().enumerate() {
        if art.file.is_empty() {
            continue;
        }
        let Ok(picture) = drafter.game.assets.files.picture(&art.file) else {
            continue;
        };
        // Halves that share a picture each take its next showing.
        let is_of_picture = |showing: &Showing| showing.digest == picture.digest();
        let Some(index) = showings.iter().position(is_of_picture) else {
            continue;
        };
        let showing = showings.remove(index);
        let whole = picture.size().to_rect();
        let Some(alone) = picture.place(whole, whole, None) else {
            continue;
        };
        layers.push(ArtLayers {
            face: first_face + face,
            under: pictures.keep(layer(scene, &showing, Ordering::Less)),
            mask: pictures.keep(layer(scene, &showing, Ordering::Equal)),
            over: pictures.keep(layer(scene, &showing, Ordering::Greater)),
            picture: pictures.keep(Scene {
                size: whole.size(),
                nodes: vec![alone],
            }),
            pixels: [whole.width(), whole.height()],
            window: rect_numbers(showing.window),
            placed: rect_numbers(showing.whole),
            matrix: showing.leaf.transform.as_coeffs(),
            crop: art.crop,
        });
    }
    layers
}

/// What is painted before a showing or after it. For the showing itself, this is its window filled in.
fn layer(scene: &Scene, showing: &Showing, order: Ordering) -> Scene {
    replace_leaves(scene, &mut |node, leaf| {
        if leaf.position.cmp(&showing.leaf.position) != order {
            None
        } else if order == Ordering::Equal {
            Some(Node::fill(showing.window, Color::WHITE))
        } else {
            Some(node.clone())
        }
    })
}

/// A card's art: one picture, or one for each half of a proxy that has halves.
fn art_of(drafter: &Drafter<'_>, card: &Card) -> Vec<Art> {
    if card.proxy.is_none() {
        let model = drafter.game.model(drafter.pile, card, &[]);
        let file = model.get("parts").and_then(|parts| parts.field("art"));
        return vec![Art {
            file: file.map_or("", Datum::text).to_owned(),
            crop: UNCROPPED,
        }];
    }
    let halves = list_items(card.fields.get("halves"));
    if halves.is_empty() {
        return vec![proxy_art(card.fields.get("art"))];
    }
    let of_half = |half: &Datum| proxy_art(half.field("art"));
    halves.iter().map(of_half).collect()
}

/// Reads the `art` field of a proxy's face.
fn proxy_art(art: Option<&Datum>) -> Art {
    let file = art.and_then(|art| art.field("image"));
    let crop: Vec<f64> = list_items(art.and_then(|art| art.field("crop")))
        .iter()
        .filter_map(|number| number.text().parse().ok())
        .collect();
    Art {
        file: file.map_or("", Datum::text).to_owned(),
        crop: crop.try_into().unwrap_or(UNCROPPED),
    }
}

fn list_items(datum: Option<&Datum>) -> &[Datum] {
    match datum.map(|datum| &datum.data) {
        Some(Data::List(items)) => items,
        _ => &[],
    }
}

/// Every picture in a scene, in the order of painting.
fn showings_in(scene: &Scene) -> Vec<Showing> {
    let mut showings = Vec::new();
    replace_leaves(scene, &mut |node, leaf| {
        match node {
            Node::Image(placed) => showings.push(Showing {
                digest: placed.image.digest(),
                whole: placed.rect,
                window: placed.window,
                leaf,
            }),
            Node::Drawing(drawing, transform) => {
                let whole = transform.transform_rect_bbox(drawing.size.to_rect());
                showings.push(Showing {
                    digest: drawing.digest(),
                    whole,
                    window: whole.intersect(leaf.slot),
                    leaf,
                });
            }
            _ => {}
        }
        None
    });
    showings
}

type Replace<'a> = &'a mut dyn FnMut(&Node, Leaf) -> Option<Node>;

/// The scene with each leaf replaced or dropped, and without the groups that this leaves empty.
fn replace_leaves(scene: &Scene, replace: Replace<'_>) -> Scene {
    let mut walk = Walk {
        leaves_met: 0,
        replace,
    };
    Scene {
        size: scene.size,
        nodes: walk.nodes(&scene.nodes, Affine::IDENTITY, scene.size.to_rect()),
    }
}

struct Walk<'a> {
    leaves_met: usize,
    replace: Replace<'a>,
}

impl Walk<'_> {
    fn nodes(&mut self, nodes: &[Node], transform: Affine, slot: Rect) -> Vec<Node> {
        nodes
            .iter()
            .filter_map(|node| self.node(node, transform, slot))
            .collect()
    }

    fn node(&mut self, node: &Node, transform: Affine, slot: Rect) -> Option<Node> {
        let Node::Group(group) = node else {
            self.leaves_met += 1;
            let leaf = Leaf {
                position: self.leaves_met,
                transform,
                slot,
            };
            return (self.replace)(node, leaf);
        };
        let inner_slot = group.slot.as_ref().map_or(slot, |slot| slot.area);
        let nodes = self.nodes(&group.nodes, transform * group.transform, inner_slot);
        if nodes.is_empty() {
            return None;
        }
        Some(Node::from(Group {
            nodes,
            slot: None,
            clip: group.clip.clone(),
            mask: group.mask.clone(),
            ..**group
        }))
    }
}
