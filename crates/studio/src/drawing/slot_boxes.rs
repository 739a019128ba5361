//! Finds where each slot of a drawn face has come to lie.

use overhand_paint::kurbo::Affine;
use overhand_paint::{Group, Node};
use overhand_template::{Face, SetText};

use super::rect_numbers;
use crate::protocol::SlotBox;

/// The box of each slot that shows anything, in the order of painting.
pub(super) fn slot_boxes(face: &Face) -> Vec<SlotBox> {
    let mut search = Search {
        texts: face.texts.iter().collect(),
        boxes: Vec::new(),
    };
    search.visit(&face.scene.nodes, Affine::IDENTITY, &[]);
    search.boxes
}

struct Search<'a> {
    /// The texts whose slots have not been met yet, in the order of painting.
    texts: Vec<&'a SetText>,
    boxes: Vec<SlotBox>,
}

impl<'a> Search<'a> {
    /// `outer` takes the nodes to the card, and `outer_path` has the ids of the slots that they are in.
    fn visit(&mut self, nodes: &[Node], outer: Affine, outer_path: &[String]) {
        for node in nodes {
            let Node::Group(group) = node else {
                continue;
            };
            let transform = outer * group.transform;
            let mut path = outer_path.to_vec();
            if let Some(slot) = &group.slot {
                path.push(slot.id.to_string());
                let text = if holds_slots(group) {
                    None
                } else {
                    self.take_text(&slot.id)
                };
                self.boxes.push(SlotBox {
                    path: path.clone(),
                    rect: rect_numbers(slot.area),
                    matrix: transform.as_coeffs(),
                    size: text.map(|text| text.size),
                    fits: text.is_none_or(|text| text.fits),
                });
            }
            self.visit(&group.nodes, transform, &path);
        }
    }

    fn take_text(&mut self, slot: &str) -> Option<&'a SetText> {
        let index = self.texts.iter().position(|text| *text.slot == *slot)?;
        Some(self.texts.remove(index))
    }
}

fn holds_slots(group: &Group) -> bool {
    let is_slot = |node: &Node| matches!(node, Node::Group(inner) if inner.slot.is_some());
    group.nodes.iter().any(is_slot)
}
