//! Files for a print shop or a virtual table.

mod address;
mod leftovers;
mod pack;
mod preset;
mod shop;
mod tabletop;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use overhand_game::edition::{Game, Pile};
use overhand_game::faces::{Drafter, Drawn, WithBack};
use overhand_game::model::Card;
use overhand_paint::kurbo::Size;
use overhand_paint::raster::{Format, Rasterizer};
use overhand_paint::{Digest, Length};
use overhand_press::{Artwork, is_same_size, on_its_side};
use overhand_problem::{Kind, Problem};
use overhand_project::files::{has_extension, shown};
use overhand_project::{Project, Request, game_pack, names};
use overhand_store as store;
use rayon::prelude::*;

use super::output::{Job, Output};
use super::{each_edition, no_cards, run};
use crate::credits::Credits;
use crate::{FileReport, Progress, Report, Result, Side, Status};
pub use address::web_address;
use preset::Preset;
pub use preset::shops;

#[derive(Debug, Clone, Default)]
pub struct ExportOptions {
    pub out: Option<PathBuf>,
    /// For a virtual table's pictures.
    pub format: Format,
    /// Of each card on a virtual table, in pixels.
    pub width: Option<u32>,
    /// Where a virtual table's pictures will be hosted, as [`web_address`] gives it.
    pub url: Option<String>,
}

enum Target {
    Tts,
    Screentop,
    Shop(Box<Preset>),
}

impl Target {
    /// Whether a card must be turned by a quarter to lie as the shop or table wants it.
    fn turns(&self, size: Size, shape: &str) -> bool {
        let is_wide = size.width > size.height;
        match self {
            Self::Screentop => false,
            // A hexagon on its side is another shape to a cutting die.
            Self::Shop(preset) if shape == "hexagon" => {
                preset.size_for(size, shape).is_none()
                    && preset.size_for(on_its_side(size), shape).is_some()
            }
            Self::Tts | Self::Shop(_) => is_wide,
        }
    }
}

/// `target` is `tts`, `screentop`, `pack`, or a shop's preset.
pub fn export(
    target: &str,
    request: &Request,
    options: &ExportOptions,
    progress: &dyn Progress,
) -> Report {
    run(request, |project, report| {
        let folder = options
            .out
            .clone()
            .unwrap_or_else(|| project.out.join(names::file_stem(target)));
        let target = match target {
            "tts" => Target::Tts,
            "screentop" => Target::Screentop,
            "pack"
                if let Some(path) = &options.out
                    && has_extension(&shown(path), &[game_pack::EXTENSION])
                    && !store::is_folder(path) =>
            {
                let output = Output::open(project, path.parent().unwrap_or(path), Job::NamedPack);
                let name = path
                    .file_name()
                    .map(|name| name.to_string_lossy().into_owned());
                match pack::export(project, request, name, &output, report) {
                    Ok(()) => output.commit(report),
                    Err(problem) => report.problems.push(problem),
                }
                return;
            }
            "pack" => {
                let mut output = Output::open(project, &folder, Job::Pack);
                // Bare sheets share one `out`, so a pack that is there may be another sheet's.
                if options.out.is_none() && project.bare_file.is_none() {
                    let is_pack =
                        |_: &Path, file: &str| has_extension(file, &[game_pack::EXTENSION]);
                    output.clear_away_unknown(&project.out.join("earlier/pack"), is_pack);
                }
                match pack::export(project, request, None, &output, report) {
                    Ok(()) => output.commit(report),
                    Err(problem) => report.problems.push(problem),
                }
                return;
            }
            _ => match Preset::find(project, target, &mut report.problems) {
                Ok(preset) => Target::Shop(Box::new(preset)),
                Err(problem) => return report.problems.push(problem),
            },
        };
        let mut output = open_output(project, &folder, &target);
        if options.out.is_none() {
            // Bare sheets in one folder share its `out`, and each of them must be able to export there.
            let name = folder.file_name().unwrap_or_default();
            output.clear_away_other_games(&project.out.join("earlier").join(name));
        }
        let mut credits = Credits::default();
        let mut is_cut_short = false;
        each_edition(project, request, report, |game, report| {
            if game.wanted_cards().all(|(_, card)| card.copies == 0) {
                return no_cards(game, report);
            }
            output.protect(game);
            let mut out = Outbox {
                game,
                output: &output,
                written: Vec::new(),
                rasterizer: Rasterizer::default(),
                progress,
            };
            let needs_backs = match &target {
                Target::Tts => true,
                Target::Screentop => false,
                Target::Shop(preset) => preset.needs_backs,
            };
            let mut lots = lots(game, needs_backs, &target, report);
            progress.expect(lots.iter().map(|lot| lot.cards.len()).sum());
            lots.iter()
                .flat_map(|lot| &lot.cards)
                .flat_map(|item| item.drawn.faces())
                .for_each(|face| credits.add(face));
            let done = match &target {
                Target::Tts => tabletop::tts(&mut lots, options, &mut out),
                Target::Screentop => tabletop::screentop(&mut lots, options, &mut out),
                Target::Shop(preset) => {
                    shop::export(&mut lots, preset, credits.line(), &mut out, report)
                }
            };
            for Lot { pile, cards, .. } in lots {
                cards.into_iter().for_each(|item| {
                    _ = report.add_card(game, pile, item.card, item.files, item.drawn.problems)
                });
            }
            report
                .outputs
                .extend(out.written.iter().map(|file| shown(&output.path(file))));
            is_cut_short |= done.is_err();
            done
        });
        // An export that a full disk has cut short must not take the place of a whole one.
        is_cut_short |= report
            .problems
            .iter()
            .any(|problem| problem.is_error() && problem.kind == Kind::CannotWrite);
        if is_cut_short || report.outputs.is_empty() {
            return report.withdraw_results();
        }
        if let Target::Shop(preset) = &target {
            output.keep_out_of_order(leftovers::order_files_in(&folder, preset, &output));
        }
        output.write_credits(&credits, true, report);
        output.commit(report);
    })
}

/// Files that an export left there before the folder had a ledger are moved to `out/earlier`.
fn open_output(project: &Project, folder: &Path, target: &Target) -> Output {
    let mut output = Output::open(project, folder, Job::Export);
    if let Some(name) = folder
        .file_name()
        .filter(|_| store::resolved(folder) != store::resolved(&project.out))
    {
        let earlier = project.out.join("earlier").join(name);
        output.clear_away_unknown(&earlier, |folder, file| {
            target.may_have_written(folder, file)
        });
    }
    output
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
        let face = if side == Side::Front {
            &self.drawn.front
        } else {
            &self.drawn.back
        };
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
fn lots<'a>(
    game: &'a Game,
    needs_backs: bool,
    target: &Target,
    report: &mut Report,
) -> Vec<Lot<'a>> {
    let mut lots: Vec<Lot<'a>> = Vec::new();
    let with_back = if needs_backs {
        WithBack::Always
    } else {
        WithBack::IfNamed
    };
    let mut taken = names::Unique::default();
    for pile in &game.piles {
        let (drafter, first) = (Drafter::new(game, pile), lots.len());
        let drawn = pile.wanted_cards().map(|card| {
            (
                card,
                if card.copies > 0 {
                    drafter.draw(card, with_back)
                } else {
                    Drawn::default()
                },
            )
        });
        for (card, drawn) in drawn.collect::<Vec<_>>() {
            let Some(front) = drawn
                .front
                .as_ref()
                .filter(|_| !drawn.problems.iter().any(Problem::is_error))
            else {
                report.add_card(game, pile, card, Vec::new(), drawn.problems);
                continue;
            };
            let (size, shape) = (front.scene.size, front.shape);
            let is_sideways = target.turns(size, shape);
            let size = if is_sideways { on_its_side(size) } else { size };
            let lot = match lots[first..]
                .iter()
                .position(|lot| is_same_size(lot.size, size) && lot.shape == shape)
            {
                Some(at) => &mut lots[first + at],
                None => {
                    let [width, height] =
                        [size.width, size.height].map(|side| Length::px(side).to_mm().round());
                    let measure = if lots.len() > first {
                        format!("-{width}x{height}")
                    } else {
                        String::new()
                    };
                    let name = taken.take(&(names::file_stem(&pile.deck.id) + &measure))
                        + &game.edition.suffix();
                    lots.push_mut(Lot {
                        pile,
                        name,
                        size,
                        shape,
                        cards: Vec::new(),
                    })
                }
            };
            lot.cards.push(Item {
                card,
                drawn,
                is_sideways,
                files: Vec::new(),
            });
        }
    }
    lots
}

/// Writes one edition's files.
struct Outbox<'a> {
    game: &'a Game,
    output: &'a Output,
    /// Paths inside the folder, the one to open first.
    written: Vec<String>,
    rasterizer: Rasterizer,
    progress: &'a dyn Progress,
}

impl Outbox<'_> {
    fn path(&self, file: &str) -> PathBuf {
        self.output.path(file)
    }

    /// The file that the others belong to.
    fn write_index(&mut self, file: String, bytes: &[u8]) -> Result<()> {
        self.output
            .write(&file, bytes)
            .map(|()| self.written.insert(0, file))
    }
}
