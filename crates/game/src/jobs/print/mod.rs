//! A PDF to print and cut.

mod options;
mod pages;
mod record;

use std::path::Path;

use overhand_paint::Scene;
use overhand_paint::kurbo::Insets;
use overhand_paint::pdf::{Page, Press, Standard};
use overhand_press::{Artwork, Backs, Flip, Marks, Piece, manifest};
use overhand_problem::{Kind, Level, Place, Problem};
use overhand_sheet::MAX_COPIES;
use overhand_store::{self as store, Pending};
use overhand_template::Assets as _;
use rayon::prelude::*;

pub use options::{Copies, PrintOptions, SecondFace, ink_limit, offset, resolution, short_length};
pub(crate) use options::{Glimpse, PRINT, among};

use super::pdf_file::{self, LARGEST_PROFILE, PdfFile};
use super::{calibrate, each_edition, no_cards, run};
use crate::credits::Credits;
use crate::faces::{Drafter, Drawn, WithBack};
use crate::game::Game;
use crate::model::Card;
use crate::project::{MANIFEST, Project};
use crate::report::shown;
use crate::settings::Mention;
use crate::{Progress, Report, Request, Result, TakeOut};
use pages::Stacks;
use record::{Change, Record};

/// How many cards, with their pictures, are in memory at once.
pub(super) const BATCH: usize = 32;

pub fn print(request: &Request, options: &PrintOptions, progress: &dyn Progress) -> Report {
    run(request, |project, report| {
        let mut credits = Credits::default();
        each_edition(project, request, report, |game, report| {
            let mut options = options.or_kept(game.settings.json.get("print"))?;
            let total: u64 = game.wanted_cards().map(|(_, card)| u64::from(copies_of(card, &options))).sum();
            check_copies(game, &options, total)?;
            if total == 0 {
                return no_cards(game, report);
            }
            if options.back_offset.is_none() && !matches!(options.backs, Some(Backs::None | Backs::Fold)) {
                options.back_offset = calibrate::remembered(options.printer.as_deref())?;
            }
            Job::new(project, request, game, &options, report)?.run(&mut credits, report, progress)
        });
    })
}

fn copies_of(card: &Card, options: &PrintOptions) -> u32 {
    let own =
        options.copies.iter().rfind(|copies| copies.id.as_ref().is_some_and(|id| id.eq_ignore_ascii_case(&card.id)));
    let each = options.copies.iter().rfind(|copies| copies.id.is_none() && card.copies > 0);
    own.or(each).map_or(card.copies, |copies| copies.count)
}

fn check_copies(game: &Game, options: &PrintOptions, total: u64) -> Result<()> {
    let ids = || game.piles.iter().flat_map(|pile| &pile.cards).map(|card| &*card.id);
    let mut named = options.copies.iter().filter_map(|copies| copies.id.as_deref());
    let problem = match named.find(|typed| ids().all(|id| !id.eq_ignore_ascii_case(typed))) {
        Some(id) => Problem::error(Kind::UnknownCard, "no card has the id `{id}`").with("id", id).suggest(id, ids()),
        None if total > MAX_COPIES.into() => {
            Problem::error(Kind::TooLarge, "that is over {limit} copies in all").with("limit", MAX_COPIES)
        }
        None => return Ok(()),
    };
    Err(problem.at(Place::file("--copies")))
}

fn press_for(project: &Project, game: &Game, options: &PrintOptions) -> Result<Option<Press>> {
    let kept = game.settings.json.get("print").and_then(|print| print.get("profile")).map(Mention::read).transpose()?;
    if !options.cmyk.unwrap_or(options.is_cmyk() || kept.is_some()) {
        return Ok(None);
    }
    let profile = match (&options.profile, kept) {
        (Some(path), _) => Some((shown(path), store::read(path, &shown(path), LARGEST_PROFILE)?)),
        (None, Some(kept)) => Some((
            kept.text.clone(),
            project.read(&kept.text, LARGEST_PROFILE).map_err(|problem| problem.at(kept.place))?,
        )),
        (None, None) => None,
    };
    pdf_file::press(options.pdfx.unwrap_or(Standard::X4), profile, options.ink_limit, options.dpi()).map(Some)
}

/// The printing of one edition.
struct Job<'a> {
    project: &'a Project,
    game: &'a Game,
    options: &'a PrintOptions,
    is_whole_game: bool,
    with_back: WithBack,
    /// The fronts', and the backs' if they have their own.
    files: Vec<PdfFile>,
    stacks: Stacks,
    record: Record,
    /// Not for a preview or a shop's file, nor over a record that could not be read.
    keeps_record: bool,
    take_out: Vec<TakeOut>,
}

/// A card, drawn and compared with its last print.
struct Ready<'a> {
    card: &'a Card,
    drawn: Drawn,
    change: Option<Change>,
    /// To print now.
    copies: u32,
    /// The front and any back of each card to cut out.
    scenes: Vec<(Scene, Option<Scene>)>,
}

impl<'a> Job<'a> {
    fn new(
        project: &'a Project,
        request: &Request,
        game: &'a Game,
        options: &'a PrintOptions,
        report: &mut Report,
    ) -> Result<Self> {
        let record = match Record::read(&Record::path(project, &game.edition)) {
            Err(mut problem) if !options.changed => {
                problem.level = Level::Warning;
                report.problems.push(problem);
                None
            }
            read => Some(read?),
        };
        let press = press_for(project, game, options)?;
        let path = pdf_file::path_for(options.out.as_deref(), request.all, &project.out, "print", &game.edition);
        let backs = (options.backs == Some(Backs::Separate)).then(|| path.with_extension("backs.pdf"));
        Ok(Self {
            project,
            game,
            options,
            with_back: match options.backs {
                Some(Backs::None) => WithBack::No,
                // Where some cards have a back, the rest are blank on purpose.
                Some(_) if !game.names_backs() => WithBack::Always,
                _ => WithBack::IfNamed,
            },
            is_whole_game: !request.leaves_cards_out() && options.copies.is_empty(),
            files: [path]
                .into_iter()
                .chain(backs)
                .map(|path| PdfFile::new(path, press.clone()))
                .collect::<Result<_>>()?,
            stacks: Stacks::new(options.imposition(), options.bleed()),
            keeps_record: record.is_some() && !options.is_preview && (options.changed || options.page().is_some()),
            record: record.unwrap_or_default(),
            take_out: Vec::new(),
        })
    }

    fn run(mut self, credits: &mut Credits, report: &mut Report, progress: &dyn Progress) -> Result<()> {
        progress.expect(self.game.wanted_cards().count());
        let sets_faces_apart = match (self.options.backs, self.options.second_face) {
            (Some(Backs::None), _) => true,
            (_, Some(place)) => place == SecondFace::Beside,
            (backs, None) => backs.is_none() && !self.game.names_backs(),
        };
        let glimpse = self.options.glimpse.as_ref();
        let mut room = glimpse.map_or(u32::MAX, |glimpse| glimpse.most_copies);
        for pile in &self.game.piles {
            let known = glimpse.map(|glimpse| glimpse.sizes.get(&pile.deck.id).cloned().unwrap_or_default());
            let mut drafter = known
                .map_or_else(|| Drafter::new(self.game, pile), |sizes| Drafter::with_sizes(self.game, pile, sizes));
            drafter.sets_faces_apart = sets_faces_apart;
            for batch in pile.wanted.chunks(BATCH) {
                let mut batch: Vec<Ready<'_>> =
                    batch.par_iter().map(|&at| self.ready(&drafter, &pile.cards[at])).collect();
                for ready in &mut batch {
                    ready.scenes.retain(|_| room > 0);
                    room = room.saturating_sub(ready.copies);
                }
                let (scenes, last) = (|| batch.iter().flat_map(|ready| &ready.scenes), self.files.len() - 1);
                let mut fronts = self.files[0].add(&scenes().map(|(front, _)| front).collect::<Vec<_>>())?.into_iter();
                let mut backs =
                    self.files[last].add(&scenes().flat_map(|(_, back)| back).collect::<Vec<_>>())?.into_iter();
                for Ready { card, mut drawn, mut change, mut copies, scenes } in batch {
                    let pieces = scenes.iter().zip(&mut fronts).map(|((_, back), front)| {
                        let back = back.as_ref().and_then(|_| backs.next());
                        Ok(Piece { front: front?, back: back.transpose()? })
                    });
                    match pieces.collect::<Vec<_>>().into_iter().collect::<Result<Vec<Piece>>>() {
                        Ok(pieces) => {
                            drawn.faces().filter(|_| !pieces.is_empty()).for_each(|face| credits.add(face));
                            let mut added =
                                pieces.into_iter().map(|piece| self.stacks.add(&pile.deck.name, piece, copies));
                            added.try_for_each(|added| added.map_err(|problem| problem.at(card.place.clone())))?;
                        }
                        Err(problem) => {
                            drawn.problems.push(drawn.at_its_cell(problem));
                            (change, copies) = (None, 0);
                        }
                    }
                    if let Some(mut change) = change {
                        self.take_out.extend(change.take_out.take());
                        self.record.enter(
                            &pile.deck.id,
                            &card.id,
                            change,
                            !self.is_whole_game && !self.options.changed,
                        );
                    }
                    report.add_card(self.game, pile, card, Vec::new(), drawn.problems).printed = Some(copies);
                    progress.card_done();
                }
            }
        }
        // A card that could not be read has not gone from the game.
        if self.is_whole_game && !report.has_errors() {
            self.take_out.extend(self.record.take_out_removed(self.game));
        }
        // Before the record, since a run that finds nothing new would not make up for one that was cut short.
        if self.options.out.is_none() && !self.stacks.manifest().is_empty() {
            credits.write(&self.project.out, self.is_whole_game && !self.options.changed, report);
        }
        self.finish(credits.line(), report)
    }

    fn ready<'c>(&self, drafter: &Drafter<'_>, card: &'c Card) -> Ready<'c> {
        let (wanted, has_backs) = (copies_of(card, self.options), self.with_back != WithBack::No);
        let drawn = if wanted == 0 { Drawn::default() } else { drafter.draw(card, self.with_back) };
        let change = self.record.compare(&drafter.pile.deck.id, card, &drawn, wanted, has_backs);
        let Some((change, pieces)) = change.zip(drawn.pieces()) else {
            return Ready { card, drawn, change: None, copies: 0, scenes: Vec::new() };
        };
        let copies = if self.options.changed { change.missing } else { wanted };
        let scenes = pieces.into_iter().filter(|_| copies > 0).map(|(mut front, back)| {
            if self.options.stamp == Some(true) {
                front = front.stamped(&format!("v{}", change.after.version));
            }
            (self.scene(front, true), back.map(|back| self.scene(back, false)))
        });
        Ready { scenes: scenes.collect(), card, drawn, change: Some(change), copies }
    }

    fn scene(&self, face: Artwork, is_front: bool) -> Scene {
        let (options, bleed) = (self.options, self.options.bleed());
        // Crop marks cannot show where to cut a round token, or a corner in the bleed. A shop cuts by its die, and wants no line.
        let marks = options.imposition().map_or(Marks::None, |imposition| imposition.marks);
        let is_unmarked =
            !face.is_rectangle() || bleed > 0.0 && options.corners.is_some_and(|radius| radius.to_px() > 0.0);
        let has_line = is_front && (marks == Marks::Lines || marks == Marks::Crop && is_unmarked);
        let face = face.with_corners(options.corners.unwrap_or_default().to_px());
        let mut scene = if has_line { face.with_cut_line(bleed) } else { face.with_bleed(Insets::uniform(bleed)) };
        scene.limit_resolution(options.dpi());
        scene
    }

    /// Gives whether it has written pages of backs.
    fn write_pages(&mut self, report: &mut Report) -> Result<bool> {
        let (options, has_backs, last) = (self.options, self.stacks.has_backs(), self.files.len() - 1);
        if !has_backs && options.backs.is_none() && options.page().is_none() {
            let note = Problem::note(Kind::MissingBack, "no card has a back, so the file has only fronts");
            report.problems.push(note.hint("--backs duplex gives them the theme's").at(self.game.settings.place()));
        }
        if self.stacks.crowd_out_marks() {
            let note = Problem::note(
                Kind::OutsideSafeZone,
                "some crop marks are so near the paper's edge that a printer may miss them",
            );
            report.problems.push(note.hint("if yours does, use --marks lines").at(Place::file("--paper")));
        }
        let is_two_sided = match options.backs {
            None => has_backs,
            Some(Backs::Fold) => has_backs && options.page().is_none(),
            Some(backs) => backs != Backs::None,
        };
        for (front, back) in self.stacks.sheets() {
            self.files[0].page(&front)?;
            if is_two_sided {
                self.files[last].page(&back)?;
            }
        }
        if let Some(page) = options.page().filter(|_| options.manifest == Some(true)) {
            let pages: Vec<Page> =
                manifest::as_pages(&self.stacks.manifest(), &self.game.settings.name, page, self.game.assets.fonts());
            pages.iter().try_for_each(|page| self.files[0].page(page))?;
        }
        Ok(is_two_sided)
    }

    /// Nothing replaces an old file until all the new ones are whole on the disk.
    fn finish(mut self, credit: Option<&str>, report: &mut Report) -> Result<()> {
        let entries = self.stacks.manifest();
        let (mut pending, mut outputs, mut pages, mut is_two_sided) = (Vec::new(), Vec::new(), 0, false);
        let list = self.files[0].path.with_extension(MANIFEST);
        if !entries.is_empty() {
            is_two_sided = self.write_pages(report)?;
            for file in std::mem::take(&mut self.files) {
                outputs.push(shown(&file.path));
                pages += file.pages;
                pending.push(file.finish(&self.game.settings.name, credit)?);
            }
            pending.push(Pending::filled(&list, &manifest::as_csv(&entries))?);
        }
        pending.extend(self.pending_record(&Record::path(self.project, &self.game.edition), report)?);
        pending.into_iter().try_for_each(Pending::commit)?;

        if !outputs.is_empty() {
            *report.pages.get_or_insert(0) += pages;
            report.outputs.extend(outputs);
            report.manifest = Some(shown(&list));
        }
        if is_two_sided && self.options.page().is_some() {
            report.flip = Some(if self.options.flip == Some(Flip::Short) { "short" } else { "long" });
        }
        if self.options.changed {
            report.take_out.append(&mut self.take_out);
        }
        Ok(())
    }

    /// A game on a disk that cannot be written to still prints.
    fn pending_record(&self, path: &Path, report: &mut Report) -> Result<Option<Pending>> {
        if !self.keeps_record {
            return Ok(None);
        }
        match Pending::new(path) {
            Ok(pending) => pending.with(&self.record.bytes()).map(Some),
            Err(problem) if self.options.changed => Err(problem),
            Err(mut problem) => {
                problem.level = Level::Note;
                report.problems.push(problem.hint("--changed will not know of this print"));
                Ok(None)
            }
        }
    }
}
