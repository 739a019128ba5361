//! Preflight: every problem that rendering would meet, and text that is hard to read.

use std::collections::HashMap;

use overhand_game::faces::{Drafter, WithBack, guarded};
use overhand_game::model::Card;
use overhand_paint::image::Bitmap;
use overhand_paint::kurbo::Rect;
use overhand_paint::raster::Rasterizer;
use overhand_paint::{Color, Digest, Node};
use overhand_problem::{Kind, Problem};
use overhand_project::Request;
use overhand_template::Face;
use parking_lot::Mutex;
use rayon::prelude::*;

use super::{each_edition, run};
use crate::{Progress, Report, Result};

/// What accessibility guidelines ask of even large text.
const LEAST_CONTRAST: f64 = 3.0;
/// The share of a text's ground that may be too like it, as where art has a bright spot.
const TOLERATED: f64 = 0.4;
/// The longer side of the picture in which the ground is looked at.
const SKETCH_SIDE: f64 = 210.0;
/// Drawings smaller than this are icons, and no ground for text.
const LARGEST_ICON: f64 = 120.0;

pub fn check(request: &Request, progress: &dyn Progress) -> Report {
    let request = &Request {
        is_read_only: true,
        ..request.clone()
    };
    let checker = Checker::default();
    run(request, |project, report| {
        let mut is_first = !request.leaves_cards_out();
        each_edition(project, request, report, |game, report| {
            if std::mem::take(&mut is_first) {
                report
                    .problems
                    .extend(overhand_kit::check(project, game).problems);
            }
            progress.expect(game.piles.iter().map(|pile| pile.wanted.len()).sum());
            for pile in &game.piles {
                let drafter = Drafter::new(game, pile);
                let each = pile.wanted_cards().map(|card| {
                    let problems = checker.card(&drafter, card);
                    progress.card_done();
                    (card, problems)
                });
                for (card, problems) in each.collect::<Vec<_>>() {
                    report.add_card(game, pile, card, Vec::new(), problems);
                }
            }
            Ok(())
        });
    })
}

#[derive(Default)]
pub struct Checker {
    rasterizer: Rasterizer,
    verified: Mutex<HashMap<Digest, Result<()>>>,
}

impl Checker {
    pub fn card(&self, drafter: &Drafter<'_>, card: &Card) -> Vec<Problem> {
        let mut drawn = drafter.draw(card, WithBack::IfNamed);
        for face in drawn.front.iter().chain(&drawn.back) {
            let found = guarded(|| {
                verify(face, &self.verified).and_then(|()| faint_texts(face, &self.rasterizer))
            });
            drawn
                .problems
                .extend(found.unwrap_or_else(|problem| vec![problem]));
        }
        drawn.problems
    }
}

/// Decodes each of a face's pictures that no other face has had decoded.
fn verify(face: &Face, verified: &Mutex<HashMap<Digest, Result<()>>>) -> Result<()> {
    let lock = || verified.lock();
    face.images.iter().try_for_each(|(image, place)| {
        let known = lock().get(&image.digest()).cloned();
        let outcome = known.unwrap_or_else(|| image.verify());
        lock().insert(image.digest(), outcome.clone());
        outcome.map_err(|problem| problem.at(place.clone()))
    })
}

fn faint_texts(face: &Face, rasterizer: &Rasterizer) -> Result<Vec<Problem>> {
    let ground = face.scene.part(&|node| match node {
        Node::Glyphs(_) => false,
        Node::Drawing(..) => Node::bounds(std::slice::from_ref(node))
            .is_some_and(|rect| rect.height() > LARGEST_ICON),
        _ => true,
    });
    let scale = SKETCH_SIDE / ground.size.max_side();
    let size = (ground.size * scale).ceil();
    let sketch = rasterizer.paint(&ground, size.width as u32, size.height as u32)?;
    let faint = face.texts.iter().filter_map(|text| {
        let contrast = contrast_in(
            &sketch,
            text.ink?.scale_from_origin(scale),
            text.plain_color?,
        )?;
        let mut problem = Problem::warning(
            Kind::LowContrast,
            "the text of `{slot}` has a contrast of only {contrast} to 1",
        );
        problem.slot = Some(text.slot.clone());
        let problem = problem
            .with("slot", &text.slot)
            .with("contrast", format!("{contrast:.1}"))
            .at(text.place.clone());
        (contrast < LEAST_CONTRAST)
            .then(|| problem.hint("change its colour, or give it an outline or a background"))
    });
    Ok(faint.collect())
}

/// The contrast that most of `area` gives `color`, on white paper.
fn contrast_in(sketch: &Bitmap, area: Rect, color: Color) -> Option<f64> {
    let area = area.expand().intersect(Rect::new(
        0.0,
        0.0,
        sketch.width.into(),
        sketch.height.into(),
    ));
    let over = |Color([r, g, b, a]): Color, below: Color| {
        below.mix(Color([r, g, b, 255]), f64::from(a) / 255.0)
    };
    let points = (area.y0 as u32..area.y1 as u32)
        .flat_map(|y| (area.x0 as u32..area.x1 as u32).map(move |x| (x, y)));
    let grounds = points
        .step_by(1 + area.area() as usize / 400)
        .map(|(x, y)| over(Color(sketch.pixel(x, y)), Color::WHITE));
    let mut contrasts: Vec<f64> = grounds
        .map(|ground| over(color, ground).contrast(ground))
        .collect();
    contrasts.sort_by(f64::total_cmp);
    contrasts
        .get((contrasts.len() as f64 * TOLERATED) as usize)
        .copied()
}
