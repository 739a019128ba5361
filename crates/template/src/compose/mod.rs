//! Draws placed elements into a scene.

mod art;
mod text;

use std::sync::Arc;

use overhand_paint::kurbo::{Affine, Rect};
use overhand_paint::{Digest, Group, Mask, Node, Scene, SlotTag};
use overhand_problem::{Kind, Problem, Text};

use crate::canvas::Canvas;
use crate::element::{Body, Element, Look, MaskSource, Resolver};
use crate::flow::{self, Placed};
use crate::{Face, SetText, Subject, Template, messages};

impl Template {
    /// Draws one face. After an error, the template can still draw others.
    pub fn draw(&self, subject: Subject<'_>) -> Result<Face, Problem> {
        let mut resolver = Resolver::new(subject);
        let card = resolver.card(self)?;
        let canvas = &card.canvas;
        let placed = self.place_all(&card.elements, canvas)?;

        let mut composer = Composer {
            canvas,
            footprints: Vec::new(),
            begun: 0,
            warnings: resolver.warnings,
            texts: Vec::new(),
        };
        composer.add_footprints(&placed, Affine::IDENTITY);
        let mut nodes = canvas.nodes();
        nodes.extend(composer.nodes(&placed, Affine::IDENTITY));
        let cut = canvas.inset(0.0);
        if !canvas.form.is_plain_rectangle() {
            nodes = vec![Group::clipped(nodes, cut.clone()).into()];
        }
        let scene = Scene {
            size: canvas.size,
            nodes,
        };

        let mut hash = resolver.hash;
        for font in fonts_in(&scene) {
            hash.digest(font);
        }
        let mut library_icons = resolver.library_icons;
        library_icons.sort_unstable();
        library_icons.dedup();
        Ok(Face {
            scene,
            cut,
            shape: canvas.shape_name(),
            safe_margin: canvas.safe_margin,
            hash: hash.finish(),
            warnings: composer.warnings,
            texts: composer.texts,
            images: resolver.images,
            library_icons,
        })
    }

    fn place_all<'a>(
        &self,
        elements: &'a [Element],
        canvas: &Canvas,
    ) -> Result<Vec<Placed<'a>>, Problem> {
        let placed: Result<_, _> = elements
            .iter()
            .map(|element| flow::place(element, canvas.size))
            .collect();
        placed.map_err(|error| {
            let wording = messages::layout_failed(Text::verbatim(error));
            Problem::error(Kind::BadValue, wording).at(self.place.clone())
        })
    }
}

/// The digests of the fonts that a scene uses, sorted and each once.
fn fonts_in(scene: &Scene) -> Vec<Digest> {
    let mut fonts = Vec::new();
    scene.walk(&mut |node| {
        if let Node::Glyphs(run) = node {
            fonts.push(run.font.digest());
        }
    });
    fonts.sort();
    fonts.dedup();
    fonts
}

/// Draws the elements of one face, and gathers what it learns about them.
struct Composer<'a> {
    canvas: &'a Canvas,
    /// Where every element lies, in the order of painting.
    footprints: Vec<Footprint>,
    /// How many elements have been begun. The rest will be painted over the current one.
    begun: usize,
    warnings: Vec<Problem>,
    texts: Vec<SetText>,
}

/// The part of the card that an element covers, which text may have to keep clear of.
struct Footprint {
    id: Arc<str>,
    area: Rect,
    /// Whether it is small and solid, so that text beneath it avoids it without being told to.
    is_badge: bool,
}

fn in_painting_order<'a, 'b>(placed: &'a [Placed<'b>]) -> Vec<&'a Placed<'b>> {
    let mut sorted: Vec<_> = placed.iter().collect();
    sorted.sort_by(|a, b| a.element.z.total_cmp(&b.element.z));
    sorted
}

impl Composer<'_> {
    fn add_footprints(&mut self, siblings: &[Placed<'_>], parent_to_card: Affine) {
        for placed in in_painting_order(siblings) {
            let element = placed.element;
            let look = &element.look;
            let to_card = parent_to_card * look.transform(placed.area);
            let rim = match &look.backdrop {
                Some(backdrop) => backdrop.stroke_width() / 2.0,
                None => 0.0,
            };
            let area = to_card.transform_rect_bbox(placed.area.inflate(rim, rim));
            let is_filled = look.backdrop.is_some() || matches!(element.body, Body::Art(_));
            let is_solid = is_filled && look.opacity > 0.5;
            let is_small =
                area.area() < self.canvas.area().area() / 10.0 && area.size().min_side() > 20.0;
            self.footprints.push(Footprint {
                id: element.id.clone(),
                area,
                is_badge: is_solid && is_small,
            });
            self.add_footprints(&placed.children, to_card);
        }
    }

    fn nodes(&mut self, siblings: &[Placed<'_>], parent_to_card: Affine) -> Vec<Node> {
        in_painting_order(siblings)
            .into_iter()
            .map(|placed| self.node(placed, parent_to_card))
            .collect()
    }

    fn node(&mut self, placed: &Placed<'_>, parent_to_card: Affine) -> Node {
        self.begun += 1;
        let element = placed.element;
        let look = &element.look;
        let area = placed.area;
        let transform = look.transform(area);
        let to_card = parent_to_card * transform;
        let inside = area - element.placement.padding;
        let content = match &element.body {
            Body::Text(text) => self.text(text, placed, inside, to_card),
            Body::Art(art) => self.art(art, element, inside),
            Body::Group(_) => self.nodes(&placed.children, to_card),
        };

        let frame = to_card.transform_rect_bbox(area);
        let reaches_cut = !self.canvas.area().inset(-0.5).contains_rect(frame);
        let slot = SlotTag {
            id: element.id.clone(),
            area,
            frame,
            bleeds: reaches_cut && !matches!(element.body, Body::Text(_)),
        };
        Node::from(Group {
            slot: Some(slot),
            transform,
            clip: None,
            nodes: decorated(content, look, area),
            mask: look.mask.as_ref().map(|source| mask(source, area)),
            opacity: look.opacity,
            blend: look.blend,
        })
    }

    fn warn(&mut self, element: &Element, mut problem: Problem) {
        problem.slot = Some(element.id.to_string());
        let problem = problem.with_fact("slot", &element.id);
        self.warnings.push(problem.at(element.place.clone()));
    }
}

/// Clips a slot's content, and puts its backdrop and its shadow beneath it.
fn decorated(mut nodes: Vec<Node>, look: &Look, area: Rect) -> Vec<Node> {
    if let Some(clip) = &look.clip {
        nodes = vec![Group::clipped(nodes, clip.outline(area)).into()];
    }
    if let Some(backdrop) = &look.backdrop {
        nodes.insert(0, backdrop.node(area));
    }
    if let Some(shadow) = look.shadow {
        // A backdrop alone casts the shadow, which every card of one size can then share.
        let casters = if look.backdrop.is_some() {
            &nodes[..1]
        } else {
            &nodes[..]
        };
        if let Some(node) = shadow.cast_by(casters) {
            nodes.insert(0, node);
        }
    }
    nodes
}

fn mask(source: &MaskSource, area: Rect) -> Mask {
    let node = match source {
        MaskSource::Picture(picture) => picture.place(area, area, None),
        MaskSource::Fill(fill) => Some(Node::fill(area, fill.over(area))),
    };
    Mask {
        nodes: Vec::from_iter(node),
        by_luminance: false,
    }
}
