//! Draws placed elements into a scene.

mod art;
mod overprint;
mod text;

use std::sync::Arc;

use overhand_paint::kurbo::{Affine, Rect, Size};
use overhand_paint::{Digest, Group, Mask, Node, Scene, SlotTag};
use overhand_problem::{Kind, Problem, Text};

use crate::canvas::Canvas;
use crate::continuation::{Portion, holds_continuing};
use crate::element::{Body, Card, Element, Look, MaskSource, Resolver};
use crate::flow::{self, Placed};
use crate::page::Page;
use crate::{Assets, Face, SetText, Subject, Template, messages};
use overprint::Inked;

/// A way to place one of a card's top-level elements on a canvas of some size.
type Placer = fn(&Element, Size) -> Result<Placed<'_>, taffy::TaffyError>;

impl Template {
    /// Draws one face. After an error, the template can still draw others.
    pub fn draw(&self, subject: Subject<'_>) -> Result<Face, Problem> {
        self.draw_page(subject, Page::ONLY, None)
    }

    /// The size that a card would have, which is much quicker to learn than by drawing it.
    pub fn size_for(&self, subject: Subject<'_>) -> Result<Size, Problem> {
        let (canvas, _) = Resolver::new(subject, Page::ONLY).canvas(self)?;
        Ok(canvas.size)
    }

    /// Draws one of a card's faces. With a `portion`, the slots that continue show only that.
    pub(crate) fn draw_page(
        &self,
        subject: Subject<'_>,
        page: Page,
        portion: Option<&Portion>,
    ) -> Result<Face, Problem> {
        let mut resolver = Resolver::new(subject, page);
        let mut card = resolver.card(self)?;
        if let Some(portion) = portion {
            portion.apply_to(&mut card.elements);
        }
        let canvas = &card.canvas;
        let placed = self.place_all(&card, flow::place)?;

        let mut composer = Composer::new(canvas, subject.assets, &placed);
        let mut content = composer.nodes(&placed, Affine::IDENTITY);
        // Only once every text has been set is it known what an overflowing one runs into.
        if composer.inked.iter().any(|text| text.overflowed.is_some()) {
            composer = Composer {
                first_setting: composer.inked,
                ..Composer::new(canvas, subject.assets, &placed)
            };
            content = composer.nodes(&placed, Affine::IDENTITY);
        }
        let is_too_full = composer.is_too_full || is_squeezed(&placed);
        let mut warnings = resolver.warnings;
        warnings.extend(composer.warnings);

        let mut nodes = canvas.nodes();
        nodes.extend(content);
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
            warnings,
            texts: composer.texts,
            images: resolver.images,
            library_icons,
            is_too_full,
            rest: Vec::new(),
        })
    }

    /// Sets a card's texts that share sizes, and draws nothing else. A card that has to continue gives none.
    pub fn shared_texts(&self, subject: Subject<'_>) -> Result<Vec<SetText>, Problem> {
        let card = Resolver::new(subject, Page::ONLY).card(self)?;
        let placed = self.place_all(&card, flow::place)?;
        let mut composer = Composer::new(&card.canvas, subject.assets, &placed);
        composer.only_measures = true;
        composer.nodes(&placed, Affine::IDENTITY);
        if composer.is_too_full || is_squeezed(&placed) {
            return Ok(Vec::new());
        }
        Ok(composer.texts)
    }

    /// Whether one face can hold all that the card's continuing slots show.
    pub(crate) fn has_room(&self, card: &Card, assets: &dyn Assets) -> Result<bool, Problem> {
        let placed = self.place_all(card, flow::place_tightly)?;
        if placed
            .iter()
            .any(|top| !top.fits && holds_continuing(top.element))
        {
            return Ok(false);
        }
        let mut composer = Composer::new(&card.canvas, assets, &placed);
        composer.only_measures = true;
        composer.nodes(&placed, Affine::IDENTITY);
        Ok(!composer.is_too_full)
    }

    fn place_all<'a>(&self, card: &'a Card, place: Placer) -> Result<Vec<Placed<'a>>, Problem> {
        let placed: Result<_, _> = card
            .elements
            .iter()
            .filter(|element| !element.is_hidden)
            .map(|element| place(element, card.canvas.size))
            .collect();
        placed.map_err(|error| {
            let wording = messages::layout_failed(Text::verbatim(error));
            Problem::error(Kind::BadValue, wording).at(self.place.clone())
        })
    }
}

/// Whether a flow that has slots which may continue is too full.
fn is_squeezed(placed: &[Placed<'_>]) -> bool {
    placed
        .iter()
        .any(|top| top.is_squeezed && holds_continuing(top.element))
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
    assets: &'a dyn Assets,
    /// Where every element lies, in the order of painting.
    footprints: Vec<Footprint>,
    /// How many elements have been begun. The rest will be painted over the current one.
    begun: usize,
    warnings: Vec<Problem>,
    texts: Vec<SetText>,
    /// Where each text lies that has been set so far.
    inked: Vec<Inked>,
    /// Where each text lay when the face was first set, if it is being set again to keep them off one another.
    first_setting: Vec<Inked>,
    /// The part of the card that the overfull flows round the current element have, if there are any.
    overfull_room: Option<Rect>,
    /// Whether a text that may continue has more lines than its box holds.
    is_too_full: bool,
    /// Whether only the texts that continue or share sizes are to be set, and nothing else drawn.
    only_measures: bool,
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

impl<'a> Composer<'a> {
    fn new(canvas: &'a Canvas, assets: &'a dyn Assets, placed: &[Placed<'_>]) -> Self {
        let mut composer = Self {
            canvas,
            assets,
            footprints: Vec::new(),
            begun: 0,
            warnings: Vec::new(),
            texts: Vec::new(),
            inked: Vec::new(),
            first_setting: Vec::new(),
            overfull_room: None,
            is_too_full: false,
            only_measures: false,
        };
        composer.add_footprints(placed, Affine::IDENTITY);
        composer
    }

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
        let frame = to_card.transform_rect_bbox(area);
        let content = match &element.body {
            Body::Art(_) if self.only_measures => Vec::new(),
            Body::Text(text)
                if self.only_measures && !element.continues && text.fit_group.is_none() =>
            {
                Vec::new()
            }
            Body::Text(text) => self.text(text, placed, inside, to_card),
            Body::Art(art) => self.art(art, element, inside),
            Body::Group(_) => {
                let outer_room = self.overfull_room;
                if !placed.fits {
                    self.overfull_room = Some(frame.intersect(outer_room.unwrap_or(frame)));
                }
                let nodes = self.nodes(&placed.children, to_card);
                self.overfull_room = outer_room;
                nodes
            }
        };
        if self.only_measures {
            return Group::of(content).into();
        }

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
