//! `check`: finds every problem that rendering would meet, and text that is hard to read.

use std::collections::HashMap;

use overhand_game::edition::Game;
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

use crate::rulebook::check_rulebook;
use crate::run::{each_edition, run};
use crate::{Progress, Report, Result, messages};

/// The contrast that accessibility guidelines ask of even large text.
const LEAST_CONTRAST: f64 = 3.0;
/// The share of a text's background that may be too like it, as where art has a bright spot.
const TOLERATED_SHARE: f64 = 0.4;
/// The longer side, in pixels, of the small picture in which backgrounds are measured.
const SKETCH_SIDE: f64 = 210.0;
/// About this many pixels of a text's background are measured.
const SAMPLES: usize = 400;
/// A drawing up to this high is an icon among the words, and no background for them.
const LARGEST_ICON: f64 = 120.0;

/// Checks every wanted card, and the game's table and rulebook unless some cards are left out. It writes nothing.
pub fn check(request: &Request, progress: &dyn Progress) -> Report {
    let request = &Request {
        is_read_only: true,
        ..request.clone()
    };
    let checker = Checker::default();
    run(request, |project, report| {
        let mut must_check_table = !request.leaves_cards_out();
        each_edition(project, request, report, |game, report| {
            if must_check_table {
                must_check_table = false;
                report
                    .problems
                    .extend(overhand_kit::check(project, game).problems);
            }
            checker.edition(game, report, progress);
            if !request.leaves_cards_out() {
                report.problems.extend(check_rulebook(project, game));
            }
            Ok(())
        });
    })
}

/// Checks cards, and remembers which of their pictures it has decoded.
#[derive(Default)]
pub struct Checker {
    rasterizer: Rasterizer,
    decoded: Mutex<HashMap<Digest, Result<()>>>,
}

impl Checker {
    fn edition(&self, game: &Game, report: &mut Report, progress: &dyn Progress) {
        progress.expect(game.wanted_cards().count());
        for pile in &game.piles {
            let drafter = Drafter::new(game, pile);
            let checked = pile.wanted_cards().map(|card| {
                let problems = self.card(&drafter, card);
                progress.card_done();
                (card, problems)
            });
            for (card, problems) in checked.collect::<Vec<_>>() {
                report.add_card(game, pile, card, Vec::new(), problems);
            }
        }
    }

    /// Gives all the problems of one card's front and back.
    pub fn card(&self, drafter: &Drafter<'_>, card: &Card) -> Vec<Problem> {
        let mut drawn = drafter.draw(card, WithBack::IfNamed);
        let mut problems = std::mem::take(&mut drawn.problems);
        for face in drawn.faces() {
            let outcome = guarded(|| {
                self.decode_pictures(face)?;
                self.faint_texts(face)
            });
            match outcome {
                Ok(warnings) => problems.extend(warnings),
                Err(problem) => problems.push(problem),
            }
        }
        problems
    }

    /// Fails if one of a face's pictures is broken. A picture that several faces share is decoded once.
    fn decode_pictures(&self, face: &Face) -> Result<()> {
        for (image, place) in &face.images {
            // The lock is not held while decoding, so that other threads can go on.
            let known = self.decoded.lock().get(&image.digest()).cloned();
            let outcome = known.unwrap_or_else(|| image.verify());
            self.decoded.lock().insert(image.digest(), outcome.clone());
            outcome.map_err(|problem| problem.at(place.clone()))?;
        }
        Ok(())
    }

    /// Gives a warning for each text that is too like its background.
    fn faint_texts(&self, face: &Face) -> Result<Vec<Problem>> {
        let background = face.scene.part(&is_background);
        let scale = SKETCH_SIDE / background.size.max_side();
        let size = (background.size * scale).ceil();
        let sketch = self
            .rasterizer
            .paint(&background, size.width as u32, size.height as u32)?;
        let mut warnings = Vec::new();
        for text in &face.texts {
            if let Some(ink) = text.ink
                && let Some(color) = text.plain_color
                && let Some(contrast) = contrast_in(&sketch, ink.scale_from_origin(scale), color)
                && contrast < LEAST_CONTRAST
            {
                let wording = messages::low_contrast(&text.slot, &format!("{contrast:.1}"));
                let mut warning = Problem::warning(Kind::LowContrast, wording)
                    .hint(messages::raise_the_contrast())
                    .at(text.place.clone());
                warning.slot = Some(text.slot.clone());
                warnings.push(warning);
            }
        }
        Ok(warnings)
    }
}

fn is_background(node: &Node) -> bool {
    match node {
        Node::Glyphs(_) => false,
        Node::Drawing(..) => {
            let bounds = Node::bounds(std::slice::from_ref(node));
            bounds.is_some_and(|bounds| bounds.height() > LARGEST_ICON)
        }
        _ => true,
    }
}

/// The contrast that most of `area` gives `color`, on white paper.
fn contrast_in(sketch: &Bitmap, area: Rect, color: Color) -> Option<f64> {
    let whole = Rect::new(0.0, 0.0, sketch.width.into(), sketch.height.into());
    let area = area.expand().intersect(whole);
    let rows = area.y0 as u32..area.y1 as u32;
    let columns = area.x0 as u32..area.x1 as u32;
    let step = 1 + area.area() as usize / SAMPLES;
    let mut contrasts = Vec::new();
    for index in (0..rows.len() * columns.len()).step_by(step) {
        let x = columns.start + (index % columns.len()) as u32;
        let y = rows.start + (index / columns.len()) as u32;
        let background = laid_over(Color(sketch.pixel(x, y)), Color::WHITE);
        contrasts.push(laid_over(color, background).contrast(background));
    }
    contrasts.sort_by(f64::total_cmp);
    let tolerated = (contrasts.len() as f64 * TOLERATED_SHARE) as usize;
    contrasts.get(tolerated).copied()
}

/// The colour that shows where a translucent one lies on an opaque one.
fn laid_over(above: Color, below: Color) -> Color {
    let Color([red, green, blue, alpha]) = above;
    below.mix(Color([red, green, blue, 255]), f64::from(alpha) / 255.0)
}
