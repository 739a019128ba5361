//! Writes the files of one edition's print: its PDF, any PDF of backs, and its manifest.

use std::path::Path;

use overhand_game::edition::Game;
use overhand_paint::pdf::Press;
use overhand_press::{Backs, Flip, manifest};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{MANIFEST, shown};

use super::PrintOptions;
use super::run::Run;
use crate::output::Output;
use crate::pdf_file::PdfFile;
use crate::{Report, Result, messages};

/// The PDFs of one edition.
pub(super) struct Pdfs {
    pub fronts: PdfFile,
    /// The file of the backs, if they have one of their own.
    separate_backs: Option<PdfFile>,
}

impl Pdfs {
    pub fn new(
        output: &Output,
        name: String,
        options: &PrintOptions,
        press: Option<Press>,
    ) -> Result<Self> {
        let fronts = PdfFile::new(output, name, press.clone())?;
        let mut separate_backs = None;
        if options.backs == Some(Backs::Separate) {
            let name = name_beside(&fronts.name, "backs.pdf");
            separate_backs = Some(PdfFile::new(output, name, press)?);
        }
        Ok(Self {
            fronts,
            separate_backs,
        })
    }

    /// The file that the backs go into, which may be that of the fronts.
    pub fn backs(&mut self) -> &mut PdfFile {
        self.separate_backs.as_mut().unwrap_or(&mut self.fronts)
    }

    /// Writes each sheet, and then the list of decks if it is asked for.
    pub fn write_pages(
        &mut self,
        game: &Game,
        options: &PrintOptions,
        run: &Run,
        report: &mut Report,
    ) -> Result<()> {
        add_notes(game, options, run, report);
        let is_two_sided = run.is_two_sided();
        run.each_sheet(game, |sheet| {
            self.fronts.add_page(&sheet.front)?;
            if is_two_sided {
                self.backs().add_page(&sheet.back)?;
            }
            Ok(())
        })?;
        if options.manifest == Some(true)
            && let Some(size) = options.page()
        {
            let entries = run.manifest(game);
            let title = &game.settings.name;
            let mut all_words: String = entries.iter().map(|entry| &*entry.deck).collect();
            all_words += title;
            let fonts = game.fonts_for(&all_words)?;
            for page in manifest::as_pages(&entries, title, size, &fonts) {
                self.fronts.add_page(&page)?;
            }
        }
        Ok(())
    }

    /// Adds the PDFs and the manifest to the output once all are whole, and gives the names of the PDFs.
    pub fn finish(
        self,
        game: &Game,
        options: &PrintOptions,
        run: &Run,
        credit: Option<&str>,
        output: &mut Output,
        report: &mut Report,
    ) -> Result<Vec<String>> {
        let mut names = Vec::new();
        let mut pages = 0;
        let mut finished = Vec::new();
        for file in [Some(self.fronts), self.separate_backs]
            .into_iter()
            .flatten()
        {
            names.push(file.name.clone());
            pages += file.pages;
            finished.push(file.finish(&game.settings.name, credit)?);
        }
        // The files form one series, so that a file of backs is removed when its fronts are replaced.
        let series = &names[0];
        let manifest_name = name_beside(series, MANIFEST);
        output.write_in_series(
            &manifest_name,
            &manifest::as_csv(&run.manifest(game)),
            series,
            None,
        )?;
        for file in finished {
            output.add(file, series)?;
        }
        output.finish_series(series);

        *report.pages.get_or_insert(0) += pages;
        for name in &names {
            report.outputs.push(shown(&output.path(name)));
        }
        report.manifest = Some(shown(&output.path(&manifest_name)));
        if run.is_two_sided() && options.page().is_some() {
            report.flip = match options.flip {
                Some(Flip::Short) => Some("short"),
                _ => Some("long"),
            };
        }
        Ok(names)
    }
}

/// Tells the user of what may surprise them in the pages.
fn add_notes(game: &Game, options: &PrintOptions, run: &Run, report: &mut Report) {
    if !run.has_backs && options.backs.is_none() && options.page().is_none() {
        let note = Problem::note(Kind::MissingBack, messages::only_fronts())
            .hint(messages::duplex_gives_backs())
            .at(game.settings.place());
        report.problems.push(note);
    }
    if run.cards.crowd_out_marks() {
        let note = Problem::note(Kind::OutsideSafeZone, messages::marks_near_the_edge())
            .hint(messages::use_cut_lines())
            .at(Place::file("--paper"));
        report.problems.push(note);
    }
}

/// The name of a file that goes with a PDF, such as `print.backs.pdf`.
fn name_beside(pdf: &str, ending: &str) -> String {
    shown(&Path::new(pdf).with_extension(ending))
}
