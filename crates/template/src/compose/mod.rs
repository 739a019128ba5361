//! Draws placed elements into a scene.

mod art;
mod text;

use std::sync::Arc;

use overhand_paint::kurbo::{Affine, Rect};
use overhand_paint::{Group, Mask, Node, Scene, SlotTag};
use overhand_problem::{Kind, Problem};

use crate::canvas::Canvas;
use crate::element::{Body, Element, MaskSource, Resolver};
use crate::flow::{self, Placed};
use crate::{Face, SetText, Subject, Template};

impl Template {
    /// Draws one face. An error costs this face only.
    pub fn draw(&self, subject: Subject<'_>) -> Result<Face, Problem> {
        let mut resolver = Resolver::new(subject);
        let (canvas, elements) = resolver.card(self)?;
        let placed = elements
            .iter()
            .map(|element| flow::place(element, canvas.size))
            .collect::<Result<Vec<_>, _>>();
        let placed = placed.map_err(|error| {
            Problem::error(Kind::BadValue, "{reason}")
                .with("reason", error)
                .at(self.place.clone())
        })?;

        let Resolver {
            mut hash,
            warnings,
            images,
            mut library_icons,
            ..
        } = resolver;
        let mut composer = Composer {
            canvas: &canvas,
            boxes: Vec::new(),
            drawn: 0,
            warnings,
            texts: Vec::new(),
        };
        composer.survey(&placed, Affine::IDENTITY);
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

        let mut fonts = Vec::new();
        scene.walk(&mut |node| {
            fonts.extend(if let Node::Glyphs(run) = node {
                Some(run.font.digest())
            } else {
                None
            })
        });
        fonts.sort();
        fonts.dedup();
        fonts.into_iter().for_each(|font| _ = hash.digest(font));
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
            images,
            library_icons,
        })
    }
}

struct Composer<'a> {
    canvas: &'a Canvas,
    /// Every element, in the order of painting.
    boxes: Vec<Surveyed>,
    /// How many of `boxes` have been begun.
    drawn: usize,
    warnings: Vec<Problem>,
    texts: Vec<SetText>,
}

struct Surveyed {
    id: Arc<str>,
    /// On the card.
    area: Rect,
    is_badge: bool,
}

fn by_depth<'a, 'b>(placed: &'a [Placed<'b>]) -> Vec<&'a Placed<'b>> {
    let mut sorted: Vec<_> = placed.iter().collect();
    sorted.sort_by(|a, b| a.element.z.total_cmp(&b.element.z));
    sorted
}

impl Composer<'_> {
    fn survey(&mut self, placed: &[Placed<'_>], outer: Affine) {
        for placed in by_depth(placed) {
            let (element, look) = (placed.element, &placed.element.look);
            let transform = outer * look.transform(placed.area);
            let rim = look
                .backdrop
                .as_ref()
                .map_or(0.0, |backdrop| backdrop.stroke_width() / 2.0);
            let area = transform.transform_rect_bbox(placed.area.inflate(rim, rim));
            let is_solid = look.opacity > 0.5
                && (look.backdrop.is_some() || matches!(element.body, Body::Art(_)));
            let is_small =
                area.area() < self.canvas.area().area() / 10.0 && area.size().min_side() > 20.0;
            self.boxes.push(Surveyed {
                id: element.id.clone(),
                area,
                is_badge: is_solid && is_small,
            });
            self.survey(&placed.children, transform);
        }
    }

    fn nodes(&mut self, placed: &[Placed<'_>], outer: Affine) -> Vec<Node> {
        by_depth(placed)
            .into_iter()
            .map(|placed| self.node(placed, outer))
            .collect()
    }

    /// `outer` takes the element's parent to the card.
    fn node(&mut self, placed: &Placed<'_>, outer: Affine) -> Node {
        self.drawn += 1;
        let (element, look, area) = (placed.element, &placed.element.look, placed.area);
        let transform = look.transform(area);
        let inside = area - element.placement.padding;
        let mut nodes = match &element.body {
            Body::Text(text) => self.text(text, placed, inside, outer * transform),
            Body::Art(art) => self.art(art, element, inside),
            Body::Group(_) => self.nodes(&placed.children, outer * transform),
        };
        if let Some(clip) = &look.clip {
            nodes = vec![Group::clipped(nodes, clip.outline(area)).into()];
        }
        let backdrop = look
            .backdrop
            .as_ref()
            .map(|backdrop| backdrop.node(area, area));
        // The backdrop alone casts the shadow, which every card of one size can then share.
        let shadow = look.shadow.and_then(|shadow| {
            shadow.cast_by(backdrop.as_ref().map_or(&nodes, std::slice::from_ref))
        });
        nodes.splice(0..0, shadow.into_iter().chain(backdrop));

        let mask = look.mask.as_ref().map(|source| {
            let node = match source {
                MaskSource::Picture(picture) => picture.place(area, area, None),
                MaskSource::Fill(fill) => Some(Node::fill(area, fill.over(area))),
            };
            Mask {
                nodes: node.into_iter().collect(),
                by_luminance: false,
            }
        });
        let frame = (outer * transform).transform_rect_bbox(area);
        let bleeds = !matches!(element.body, Body::Text(_))
            && !self.canvas.area().inset(-0.5).contains_rect(frame);
        let slot = Some(SlotTag {
            id: element.id.clone(),
            area,
            frame,
            bleeds,
        });
        Group {
            slot,
            transform,
            clip: None,
            mask,
            opacity: look.opacity,
            blend: look.blend,
            nodes,
        }
        .into()
    }

    fn warn(&mut self, element: &Element, mut problem: Problem) {
        problem.slot = Some(element.id.to_string());
        self.warnings
            .push(problem.with("slot", &element.id).at(element.place.clone()));
    }
}
