//! A picture of each face.

use std::collections::HashSet;
use std::path::PathBuf;

use overhand_paint::raster::{Format, Rasterizer};
use overhand_paint::{DPI, Digester, Length};
use overhand_problem::Problem;
use overhand_store as store;
use overhand_template::Face;
use rayon::prelude::*;

use super::ledger::{Entry, Ledger};
use super::{each_edition, run};
use crate::credits::Credits;
use crate::faces::{Drafter, WithBack, artwork, guarded};
use crate::game::Game;
use crate::model::Card;
use crate::report::shown;
use crate::{FileReport, Progress, Report, Request, Result, Side, Status, names};

/// How many cards are painted between two saves of the ledger, at least, which is what an interruption loses.
const BATCH: usize = 512;

#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct RenderOptions {
    pub out: Option<PathBuf>,
    /// Whether to paint even the faces that have not changed.
    pub force: bool,
    pub resolution: Resolution,
    pub bleed: Length,
    pub format: Format,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Resolution {
    Dpi(f64),
    /// In pixels, with any bleed.
    Width(u32),
}

impl Default for Resolution {
    fn default() -> Self {
        Self::Dpi(DPI)
    }
}

struct Painter<'a> {
    options: &'a RenderOptions,
    rasterizer: Rasterizer,
    ledger: Ledger,
}

#[derive(Default)]
struct Painted {
    /// Each with its path inside the folder, and what the ledger should know of it.
    files: Vec<(FileReport, String, Option<Entry>)>,
    problems: Vec<Problem>,
    credits: Credits,
}

pub fn render(request: &Request, options: &RenderOptions, progress: &dyn Progress) -> Report {
    run(request, |project, report| {
        let folder = options.out.clone().unwrap_or_else(|| project.out.join("cards"));
        let mut painter = Painter { options, rasterizer: Rasterizer::default(), ledger: Ledger::open(project, folder) };
        let mut credits = Credits::default();
        each_edition(project, request, report, |game, report| {
            let series = format!("{}.{}", game.edition.suffix(), options.format.extension());
            let current = painter.edition(game, &series, &mut credits, report, progress);
            // A card that failed or was left out has not gone from the game.
            if !request.leaves_cards_out() && !report.has_errors() {
                let removed = painter.ledger.remove_stale(&series, |file| current.contains(&file.to_lowercase()));
                report.removed.extend(removed.iter().map(|path| shown(path)));
            }
            painter.ledger.save();
            Ok(())
        });
        if report.cards.iter().any(|card| !card.files.is_empty()) {
            credits.write(&painter.ledger.folder, !request.leaves_cards_out(), report);
        }
    })
}

impl Painter<'_> {
    /// Gives the files of the edition, in lower case.
    fn edition(
        &mut self,
        game: &Game,
        series: &str,
        credits: &mut Credits,
        report: &mut Report,
        progress: &dyn Progress,
    ) -> HashSet<String> {
        let total = game.piles.iter().map(|pile| pile.wanted.len()).sum();
        progress.expect(total);
        let mut current = HashSet::new();
        for pile in &game.piles {
            let drafter = Drafter::new(game, pile);
            let folder = names::file_stem(&pile.deck.id) + &game.edition.suffix();
            store::sweep(&self.ledger.folder.join(&folder));
            for batch in pile.wanted.chunks(BATCH.max(total / 16)) {
                let each = batch.par_iter().with_max_len(1).map(|&at| {
                    let painted = self.card(&drafter, &pile.cards[at], &folder, series);
                    progress.card_done();
                    (&pile.cards[at], painted)
                });
                for (card, painted) in each.collect::<Vec<_>>() {
                    let mut files = Vec::new();
                    for (file, inside, entry) in painted.files {
                        current.insert(inside.to_lowercase());
                        files.push(file);
                        if let Some(entry) = entry {
                            self.ledger.record(inside, entry);
                        }
                    }
                    credits.merge(painted.credits);
                    report.add_card(game, pile, card, files, painted.problems);
                }
                self.ledger.save();
            }
        }
        current
    }

    fn card(&self, drafter: &Drafter<'_>, card: &Card, folder: &str, series: &str) -> Painted {
        let mut drawn = drafter.draw(card, WithBack::IfNamed);
        let mut painted = Painted { problems: std::mem::take(&mut drawn.problems), ..Painted::default() };
        for (side, face, mark) in [(Side::Front, &drawn.front, ""), (Side::Back, &drawn.back, ".back")] {
            let Some(face) = face else { continue };
            let file = format!("{folder}/{}{mark}.{}", card.stem, self.options.format.extension());
            match guarded(|| self.face(face, &file, series)) {
                Ok((status, entry)) => {
                    let (path, hash) = (shown(&self.ledger.folder.join(&file)), face.hash.to_string());
                    painted.files.push((FileReport { face: side, path, hash, status }, file, entry));
                    painted.credits.add(face);
                }
                Err(problem) => painted.problems.push(drawn.at_its_cell(problem)),
            }
        }
        painted
    }

    fn face(&self, face: &Face, file: &str, series: &str) -> Result<(Status, Option<Entry>)> {
        let bleed = self.options.bleed.to_px();
        let whole = face.scene.size.to_rect().inset(bleed).size();
        let scale = match self.options.resolution {
            Resolution::Dpi(dpi) => dpi / DPI,
            Resolution::Width(pixels) => f64::from(pixels) / whole.width,
        };
        let size = (whole * scale).round().max((1.0, 1.0).into());
        let mut key = Digester::default();
        key.text(env!("CARGO_PKG_VERSION")).digest(face.scene.digest()).digest(face.hash).numbers(&[scale, bleed]);
        let key = key.finish();
        if !self.options.force && self.ledger.is_fresh(file, key) {
            return Ok((Status::Cached, None));
        }
        let with_bleed = (bleed > 0.0).then(|| artwork(face).in_pixels(scale, size));
        let bitmap =
            self.rasterizer.paint(with_bleed.as_ref().unwrap_or(&face.scene), size.width as u32, size.height as u32)?;
        let path = self.ledger.folder.join(file);
        let bytes =
            self.options.format.encode(&bitmap, scale * DPI).map_err(|error| store::cannot_write(&path, &error))?;
        store::write(&path, &bytes)?;
        Ok((Status::Rendered, self.ledger.entry(file, key, series)))
    }
}
