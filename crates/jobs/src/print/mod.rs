//! A PDF to print and cut.

mod copies;
mod history;
mod options;
mod pages;
mod record;
mod recording;

use std::collections::HashSet;
use std::path::Path;

use overhand_game::edition::Game;
use overhand_game::faces::{Drafter, Drawn, WithBack};
use overhand_game::model::Card;
use overhand_paint::Scene;
use overhand_paint::kurbo::Insets;
use overhand_paint::pdf::{Page, Press, Standard};
use overhand_press::{Artwork, Backs, Flip, Marks, Piece, manifest};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{MANIFEST, shown};
use overhand_project::settings::Mention;
use overhand_project::{Project, Request};
use overhand_store as store;
use rayon::prelude::*;

pub(crate) use history::{KEPT_PRINTS, rescue_print_records};
pub use options::{Copies, PrintOptions, QuickLook, SecondFace};

use super::inks::{self, LARGEST_PROFILE, Profile};
use super::output::{self, Output};
use super::pdf_file::{self, PdfFile};
use super::{calibrate, each_edition, no_cards, run};
use crate::credits::Credits;
use crate::{PrintReport, Progress, Report, Result, TakeOut};
use history::{Addition, History, Record};
use pages::Stacks;
use record::{Baseline, Change, Holdings};
use recording::Recording;

/// How many cards, with their pictures, are in memory at once.
pub(super) const BATCH: usize = 32;

pub fn print(request: &Request, options: &PrintOptions, progress: &dyn Progress) -> Report {
    run(request, |project, report| {
        rescue_print_records(project);
        let folder = pdf_file::folder_for(options.out.as_deref(), &project.out);
        let mut output = Output::open(project, folder, output::Job::Print);
        let mut credits = Credits::default();
        let mut recordings = Vec::new();
        each_edition(project, request, report, |game, report| {
            let mut options = options.or_kept(game.settings.json.get("print"))?;
            if options.total_copies(game)? == 0 {
                return no_cards(game, report);
            }
            if options.back_offset.is_none()
                && !matches!(options.backs, Some(Backs::None | Backs::Fold))
            {
                options.back_offset = calibrate::remembered(options.printer.as_deref())?;
            }
            output.protect(game);
            let mut job = Job::new(project, request, game, &options, &output, report)?;
            job.add_cards(&mut credits, report, progress)?;
            recordings.extend(job.finish(credits.line(), &mut output, report)?);
            Ok(())
        });
        if options.out.is_none() && !report.outputs.is_empty() {
            let has_every_card =
                !request.leaves_cards_out() && !options.sets_copies() && !options.changed;
            output.write_credits(&credits, has_every_card, report);
        }
        recording::commit(output, recordings, options.changed, report);
    })
}

fn press_for(project: &Project, game: &Game, options: &PrintOptions) -> Result<Option<Press>> {
    let kept = game
        .settings
        .json
        .get("print")
        .and_then(|print| print.get("profile"))
        .map(Mention::read)
        .transpose()?;
    if !options.cmyk.unwrap_or(options.is_cmyk() || kept.is_some()) {
        return Ok(None);
    }
    let profile = match (&options.profile, kept) {
        (Some(path), _) => Some((
            shown(path),
            store::read(path, &shown(path), LARGEST_PROFILE)?,
        )),
        (None, Some(kept)) => Some((
            kept.text.clone(),
            project
                .read(&kept.text, LARGEST_PROFILE)
                .map_err(|problem| problem.at(kept.place))?,
        )),
        (None, None) => None,
    };
    let profile = profile.map(|(name, bytes)| Profile { name, bytes });
    inks::press(
        options.pdfx.unwrap_or(Standard::X4),
        profile,
        options.ink_limit,
        options.dpi(),
    )
    .map(Some)
}

/// The printing of one edition.
struct Job<'a> {
    game: &'a Game,
    options: &'a PrintOptions,
    /// Whether it leaves the decks holding the game's cards and no others.
    is_whole_game: bool,
    with_back: WithBack,
    /// The fronts', and the backs' if they have their own.
    files: Vec<PdfFile>,
    stacks: Stacks,
    history: History,
    last_print: Record,
    baseline: Baseline,
    /// The cards that it has looked at, as the decks will hold them.
    entered: Holdings,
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
        project: &Project,
        request: &Request,
        game: &'a Game,
        options: &'a PrintOptions,
        output: &Output,
        report: &mut Report,
    ) -> Result<Self> {
        let history = History::of(project, &game.edition);
        let record = match history.latest() {
            Err(problem) if !options.changed => {
                report.problems.push(problem.into_warning());
                None
            }
            read => Some(read?),
        };
        let keeps_record = record.is_some()
            && !options.is_preview
            && (options.changed || options.page().is_some());
        let last_print = record.unwrap_or_default();
        let baseline =
            history.baseline(&last_print, options.since.unwrap_or(last_print.number()))?;
        let press = press_for(project, game, options)?;
        let name = pdf_file::name_for(options.out.as_deref(), request.all, "print", &game.edition);
        let backs = (options.backs == Some(Backs::Separate)).then(|| beside(&name, "backs.pdf"));
        Ok(Self {
            game,
            options,
            with_back: match options.backs {
                Some(Backs::None) => WithBack::No,
                // Where some cards have a back, the rest are blank on purpose.
                Some(_) if !game.names_backs() => WithBack::Always,
                _ => WithBack::IfNamed,
            },
            is_whole_game: !request.leaves_cards_out()
                && (options.changed || !options.sets_copies()),
            files: [name]
                .into_iter()
                .chain(backs)
                .map(|name| PdfFile::new(output, name, press.clone()))
                .collect::<Result<_>>()?,
            stacks: Stacks::new(options.imposition(), options.bleed()),
            history,
            last_print,
            baseline,
            entered: Holdings::new(),
            keeps_record,
            take_out: Vec::new(),
        })
    }

    fn add_cards(
        &mut self,
        credits: &mut Credits,
        report: &mut Report,
        progress: &dyn Progress,
    ) -> Result<()> {
        progress.expect(self.game.wanted_cards().count());
        let sets_faces_apart = match (self.options.backs, self.options.second_face) {
            (Some(Backs::None), _) => true,
            (_, Some(place)) => place == SecondFace::Beside,
            (backs, None) => backs.is_none() && !self.game.names_backs(),
        };
        let glimpse = self.options.quick_look.as_ref();
        let mut room = glimpse.map_or(u32::MAX, |glimpse| glimpse.most_copies);
        for pile in &self.game.piles {
            let known = glimpse.map(|glimpse| {
                glimpse
                    .sizes
                    .get(&pile.deck.id)
                    .cloned()
                    .unwrap_or_default()
            });
            let mut drafter = known.map_or_else(
                || Drafter::new(self.game, pile),
                |sizes| Drafter::with_sizes(self.game, pile, sizes),
            );
            drafter.sets_faces_apart = sets_faces_apart;
            for batch in pile.wanted.chunks(BATCH) {
                let mut batch: Vec<Ready<'_>> = batch
                    .par_iter()
                    .map(|&at| self.ready(&drafter, &pile.cards[at]))
                    .collect();
                for ready in &mut batch {
                    ready.scenes.retain(|_| room > 0);
                    room = room.saturating_sub(ready.copies);
                }
                let (scenes, last) = (
                    || batch.iter().flat_map(|ready| &ready.scenes),
                    self.files.len() - 1,
                );
                let mut fronts = self.files[0]
                    .add(&scenes().map(|(front, _)| front).collect::<Vec<_>>())?
                    .into_iter();
                let mut backs = self.files[last]
                    .add(&scenes().flat_map(|(_, back)| back).collect::<Vec<_>>())?
                    .into_iter();
                for Ready {
                    card,
                    mut drawn,
                    mut change,
                    mut copies,
                    scenes,
                } in batch
                {
                    let pieces = scenes.iter().zip(&mut fronts).map(|((_, back), front)| {
                        let back = back.as_ref().and_then(|_| backs.next());
                        Ok(Piece {
                            front: front?,
                            back: back.transpose()?,
                        })
                    });
                    match pieces
                        .collect::<Vec<_>>()
                        .into_iter()
                        .collect::<Result<Vec<Piece>>>()
                    {
                        Ok(pieces) => {
                            drawn
                                .faces()
                                .filter(|_| !pieces.is_empty())
                                .for_each(|face| credits.add(face));
                            let mut added = pieces
                                .into_iter()
                                .map(|piece| self.stacks.add(&pile.deck.name, piece, copies));
                            added.try_for_each(|added| {
                                added.map_err(|problem| problem.at(card.place.clone()))
                            })?;
                        }
                        Err(problem) => {
                            drawn.problems.push(drawn.at_its_cell(problem));
                            (change, copies) = (None, 0);
                        }
                    }
                    if let Some(change) = change {
                        self.take_out.extend(change.take_out);
                        self.entered.insert(pile.key(card).to_owned(), change.after);
                    }
                    report
                        .add_card(self.game, pile, card, Vec::new(), drawn.problems)
                        .printed = Some(copies);
                    progress.card_done();
                }
            }
        }
        // A card that could not be read has not gone from the game.
        if self.is_whole_game && !report.has_errors() {
            let mut current = HashSet::new();
            for (pile, card) in self.game.wanted_cards() {
                if card.copies > 0 || self.options.copies_of(pile, card) > 0 {
                    current.insert(pile.key(card));
                }
            }
            self.take_out
                .extend(self.baseline.take_out_removed(&current, &mut self.entered));
        }
        Ok(())
    }

    fn ready<'c>(&self, drafter: &Drafter<'_>, card: &'c Card) -> Ready<'c> {
        let wanted = self.options.copies_of(drafter.pile, card);
        let drawn = if wanted == 0 {
            Drawn::default()
        } else {
            drafter.draw(card, self.with_back)
        };
        let count = self
            .options
            .count_of(drafter.pile, card, self.is_whole_game);
        let change = self.baseline.compare(
            drafter.pile,
            card,
            &drawn,
            count,
            self.with_back != WithBack::No,
        );
        let Some((change, pieces)) = change.zip(drawn.pieces()) else {
            return Ready {
                card,
                drawn,
                change: None,
                copies: 0,
                scenes: Vec::new(),
            };
        };
        let copies = if self.options.changed {
            change.missing
        } else {
            wanted
        };
        let scenes = pieces
            .into_iter()
            .filter(|_| copies > 0)
            .map(|(mut front, back)| {
                if self.options.stamp == Some(true) {
                    front = front.stamped(&format!("v{}", change.after.version));
                }
                (
                    self.scene(front, true),
                    back.map(|back| self.scene(back, false)),
                )
            });
        Ready {
            scenes: scenes.collect(),
            card,
            drawn,
            change: Some(change),
            copies,
        }
    }

    fn scene(&self, face: Artwork, is_front: bool) -> Scene {
        let (options, bleed) = (self.options, self.options.bleed());
        // Crop marks cannot show where to cut a round token, or a corner in the bleed. A shop cuts by its die, and wants no line.
        let marks = options
            .imposition()
            .map_or(Marks::None, |imposition| imposition.marks);
        let is_unmarked = !face.is_rectangle()
            || bleed > 0.0 && options.corners.is_some_and(|radius| radius.to_px() > 0.0);
        let has_line = is_front && (marks == Marks::Lines || marks == Marks::Crop && is_unmarked);
        let face = face.with_corners(options.corners.unwrap_or_default().to_px());
        let mut scene = if has_line {
            face.with_cut_line(bleed)
        } else {
            face.with_bleed(Insets::uniform(bleed))
        };
        scene.limit_resolution(options.dpi());
        scene
    }

    /// Gives whether it has written pages of backs.
    fn write_pages(&mut self, report: &mut Report) -> Result<bool> {
        let (options, has_backs, last) =
            (self.options, self.stacks.has_backs(), self.files.len() - 1);
        if !has_backs && options.backs.is_none() && options.page().is_none() {
            let note = Problem::note(
                Kind::MissingBack,
                "no card has a back, so the file has only fronts",
            );
            report.problems.push(
                note.hint("--backs duplex gives them the theme's")
                    .at(self.game.settings.place()),
            );
        }
        if self.stacks.crowd_out_marks() {
            let note = Problem::note(
                Kind::OutsideSafeZone,
                "some crop marks are so near the paper's edge that a printer may miss them",
            );
            report.problems.push(
                note.hint("if yours does, use --marks lines")
                    .at(Place::file("--paper")),
            );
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
            let entries = self.stacks.manifest();
            let title = &self.game.settings.name;
            let words: String = entries
                .iter()
                .map(|entry| &*entry.deck)
                .chain([&**title])
                .collect();
            let pages: Vec<Page> =
                manifest::as_pages(&entries, title, page, &*self.game.fonts_for(&words)?);
            pages.iter().try_for_each(|page| self.files[0].page(page))?;
        }
        Ok(is_two_sided)
    }

    /// Adds its files to the output, and gives what is to be recorded once they are in place.
    fn finish(
        mut self,
        credit: Option<&str>,
        output: &mut Output,
        report: &mut Report,
    ) -> Result<Option<Recording>> {
        let entries = self.stacks.manifest();
        let pdfs = if entries.is_empty() {
            Vec::new()
        } else {
            self.write_files(credit, output, report)?
        };
        let follows = self.last_print.number();
        let since = self.options.since.unwrap_or(follows);
        let is_news = !pdfs.is_empty()
            || self.options.changed && !self.take_out.is_empty()
            || since != follows;
        if self.options.changed {
            report.take_out.append(&mut self.take_out);
        }
        report.prints.push(PrintReport {
            language: self.game.language().to_owned(),
            variant: self.game.edition.variant.clone(),
            number: None,
            compared_with: self.options.changed.then_some(since),
            earlier: self.last_print.prints,
        });
        let copies = entries.iter().map(|entry| entry.copies as u32).sum();
        let addition = Addition {
            entered: self.entered,
            copies,
            is_news,
            follows,
        };
        let recording = Recording {
            history: self.history,
            addition,
            pdfs,
            reported_at: report.prints.len() - 1,
        };
        Ok(self.keeps_record.then_some(recording))
    }

    /// Gives the names of the PDFs. None of the files is added to the output unless all are whole.
    fn write_files(
        &mut self,
        credit: Option<&str>,
        output: &mut Output,
        report: &mut Report,
    ) -> Result<Vec<String>> {
        let is_two_sided = self.write_pages(report)?;
        let pdfs: Vec<String> = self.files.iter().map(|file| file.name.clone()).collect();
        let pages: usize = self.files.iter().map(|file| file.pages).sum();
        let mut finished = Vec::new();
        for file in std::mem::take(&mut self.files) {
            finished.push(file.finish(&self.game.settings.name, credit)?);
        }
        // As one series, so that no file of backs outlasts its fronts.
        let series = &pdfs[0];
        let list = beside(series, MANIFEST);
        output.write_in_series(
            &list,
            &manifest::as_csv(&self.stacks.manifest()),
            series,
            None,
        )?;
        for file in finished {
            output.add(file, series)?;
        }
        output.finish_series(series);

        *report.pages.get_or_insert(0) += pages;
        report
            .outputs
            .extend(pdfs.iter().map(|name| shown(&output.path(name))));
        report.manifest = Some(shown(&output.path(&list)));
        if is_two_sided && self.options.page().is_some() {
            report.flip = Some(if self.options.flip == Some(Flip::Short) {
                "short"
            } else {
                "long"
            });
        }
        Ok(pdfs)
    }
}

/// The name of a file that goes with a PDF, such as `print.backs.pdf`.
fn beside(pdf: &str, ending: &str) -> String {
    shown(&Path::new(pdf).with_extension(ending))
}
