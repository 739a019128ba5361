//! Files for a print shop or a virtual table.

mod pack;
mod preset;
mod shop;
mod tabletop;

use std::collections::HashSet;
use std::path::PathBuf;

use overhand_paint::kurbo::Size;
use overhand_paint::raster::{Format, Rasterizer};
use overhand_paint::{Digest, Length};
use overhand_press::{Artwork, is_same_size, on_its_side};
use overhand_problem::Problem;
use overhand_store as store;
use rayon::prelude::*;

use super::ledger::Ledger;
use super::{each_edition, no_cards, run};
use crate::credits::Credits;
use crate::faces::{Drafter, Drawn, WithBack};
use crate::game::{Game, Pile};
use crate::model::Card;
use crate::report::shown;
use crate::{FileReport, Progress, Report, Request, Result, Side, Status, names};
use preset::Preset;
pub(crate) use preset::shops;

#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct ExportOptions {
    pub out: Option<PathBuf>,
    /// For a virtual table's pictures.
    pub format: Format,
    /// Of each card on a virtual table, in pixels.
    pub width: Option<u32>,
    /// Where a virtual table's pictures will be hosted.
    pub url: Option<String>,
}

enum Target {
    Tts,
    Screentop,
    Shop(Box<Preset>),
}

/// `target` is `tts`, `screentop`, `pack`, or a shop's preset.
pub fn export(target: &str, request: &Request, options: &ExportOptions, progress: &dyn Progress) -> Report {
    run(request, |project, report| {
        let folder = options.out.clone().unwrap_or_else(|| project.out.join(names::file_stem(target)));
        let (name, target) = match target {
            "tts" => (target, Target::Tts),
            "screentop" => (target, Target::Screentop),
            "pack" => {
                let packed = pack::export(project, request, &folder, report);
                return report.problems.extend(packed.err());
            }
            _ => match Preset::find(project, target, &mut report.problems) {
                Ok(preset) => (target, Target::Shop(Box::new(preset))),
                Err(problem) => return report.problems.push(problem),
            },
        };
        let (mut ledger, mut credits) = (Ledger::open(project, folder), Credits::default());
        each_edition(project, request, report, |game, report| {
            if game.wanted_cards().all(|(_, card)| card.copies == 0) {
                return no_cards(game, report);
            }
            let series = format!("{name}{}", game.edition.suffix());
            let mut out = Outbox {
                game,
                ledger: &mut ledger,
                series,
                written: Vec::new(),
                rasterizer: Rasterizer::default(),
                progress,
            };
            let needs_backs = match &target {
                Target::Tts => true,
                Target::Screentop => false,
                Target::Shop(preset) => preset.needs_backs,
            };
            let mut lots = lots(game, needs_backs, !matches!(target, Target::Screentop), report);
            progress.expect(lots.iter().map(|lot| lot.cards.len()).sum());
            lots.iter()
                .flat_map(|lot| &lot.cards)
                .flat_map(|item| item.drawn.faces())
                .for_each(|face| credits.add(face));
            let done = match &target {
                Target::Tts => tabletop::tts(&mut lots, options, &mut out),
                Target::Screentop => tabletop::screentop(&mut lots, options, &mut out),
                Target::Shop(preset) => shop::export(&mut lots, preset, credits.line(), &mut out, report),
            };
            for Lot { pile, cards, .. } in lots {
                cards
                    .into_iter()
                    .for_each(|item| _ = report.add_card(game, pile, item.card, item.files, item.drawn.problems));
            }
            out.close(done.is_ok() && !request.leaves_cards_out(), report);
            done
        });
        if !report.outputs.is_empty() {
            credits.write(&ledger.folder, !request.leaves_cards_out(), report);
        }
    })
}

/// The cards of one deck that have one size and shape, which are one product or one pile.
struct Lot<'a> {
    pile: &'a Pile,
    /// For its files.
    name: String,
    size: Size,
    shape: &'static str,
    cards: Vec<Item<'a>>,
}

struct Item<'a> {
    card: &'a Card,
    drawn: Drawn,
    /// Whether it is turned to stand as the others do.
    is_sideways: bool,
    files: Vec<FileReport>,
}

impl Item<'_> {
    /// None once anything has gone wrong with the card.
    fn face(&self, side: Side) -> Option<Artwork> {
        let (front, back) = self.drawn.artwork()?;
        match (side, self.is_sideways) {
            (Side::Front, false) => Some(front),
            (Side::Front, true) => Some(front.turned_right()),
            (Side::Back, false) => back,
            // Seen from behind, the same turn is the other way.
            (Side::Back, true) => back.map(Artwork::turned_left),
        }
    }

    fn is_sound(&self) -> bool {
        !self.drawn.problems.iter().any(Problem::is_error)
    }

    fn fail(&mut self, problem: Problem) {
        self.drawn.problems.push(self.drawn.at_its_cell(problem));
    }

    fn note_file(&mut self, side: Side, path: String) {
        let face = if side == Side::Front { &self.drawn.front } else { &self.drawn.back };
        self.files.extend(face.as_ref().map(|face| FileReport {
            face: side,
            path,
            hash: face.hash.to_string(),
            status: Status::Rendered,
        }));
    }
}

/// Whether all have the same back, lying the same way.
fn share_a_back(items: &[Item<'_>]) -> bool {
    let backs = items.iter().map(|item| {
        let (front, back) = item.drawn.front.as_ref().zip(item.drawn.back.as_ref())?;
        let is_landscape = |size: Size| size.width > size.height;
        Some((
            back.scene.digest(),
            (is_landscape(front.scene.size) != item.is_sideways) != is_landscape(back.scene.size),
        ))
    });
    let backs: HashSet<Option<(Digest, bool)>> = backs.collect();
    backs.len() == 1 && !backs.contains(&None)
}

/// Cards that could not be drawn, or have no copies, go straight to the report.
fn lots<'a>(game: &'a Game, needs_backs: bool, stand_upright: bool, report: &mut Report) -> Vec<Lot<'a>> {
    let mut lots: Vec<Lot<'a>> = Vec::new();
    let with_back = if needs_backs { WithBack::Always } else { WithBack::IfNamed };
    let mut taken = names::Unique::default();
    for pile in &game.piles {
        let (drafter, first) = (Drafter::new(game, pile), lots.len());
        let drawn = pile
            .wanted_cards()
            .map(|card| (card, if card.copies > 0 { drafter.draw(card, with_back) } else { Drawn::default() }));
        for (card, drawn) in drawn.collect::<Vec<_>>() {
            let Some(front) = drawn.front.as_ref().filter(|_| !drawn.problems.iter().any(Problem::is_error)) else {
                report.add_card(game, pile, card, Vec::new(), drawn.problems);
                continue;
            };
            let (size, shape) = (front.scene.size, front.shape);
            let is_sideways = stand_upright && size.width > size.height;
            let size = if is_sideways { on_its_side(size) } else { size };
            let lot = match lots[first..].iter().position(|lot| is_same_size(lot.size, size) && lot.shape == shape) {
                Some(at) => &mut lots[first + at],
                None => {
                    let [width, height] = [size.width, size.height].map(|side| Length::px(side).to_mm().round());
                    let measure = if lots.len() > first { format!("-{width}x{height}") } else { String::new() };
                    let name = taken.take(&(names::file_stem(&pile.deck.id) + &measure)) + &game.edition.suffix();
                    lots.push_mut(Lot { pile, name, size, shape, cards: Vec::new() })
                }
            };
            lot.cards.push(Item { card, drawn, is_sideways, files: Vec::new() });
        }
    }
    lots
}

/// Writes one edition's files, and removes those of its last export that nothing has replaced.
struct Outbox<'a> {
    game: &'a Game,
    ledger: &'a mut Ledger,
    series: String,
    /// Paths inside the folder, the one to open first.
    written: Vec<String>,
    rasterizer: Rasterizer,
    progress: &'a dyn Progress,
}

impl Outbox<'_> {
    fn path(&self, file: &str) -> PathBuf {
        self.ledger.folder.join(file)
    }

    /// The file that the others belong to.
    fn write_index(&mut self, file: String, bytes: &[u8]) -> Result<()> {
        store::write(&self.path(&file), bytes).map(|()| self.written.insert(0, file))
    }

    fn close(self, is_whole: bool, report: &mut Report) {
        let current: HashSet<String> = self.written.iter().map(|file| file.to_lowercase()).collect();
        for file in &self.written {
            report.outputs.push(shown(&self.path(file)));
            if let Some(entry) = self.ledger.entry(file, Digest(0), &self.series) {
                self.ledger.record(file.clone(), entry);
            }
        }
        if is_whole && !report.has_errors() {
            let removed = self.ledger.remove_stale(&self.series, |file| current.contains(&file.to_lowercase()));
            report.removed.extend(removed.iter().map(|path| shown(path)));
        }
        self.ledger.save();
    }
}
