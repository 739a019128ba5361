//! The print of one edition: how it starts, and what it leaves to be recorded.

use std::collections::HashSet;

use overhand_game::edition::Game;
use overhand_game::faces::WithBack;
use overhand_paint::pdf::{Press, Standard};
use overhand_press::Backs;
use overhand_project::files::shown;
use overhand_project::settings::Mention;
use overhand_project::{Project, Request};
use overhand_store as store;

use super::PrintOptions;
use super::files::Pdfs;
use super::history::{Addition, History, Record};
use super::record::{Baseline, Holdings};
use super::recording::Recording;
use super::run::Run;
use crate::inks::{self, LARGEST_PROFILE, Profile};
use crate::output::Output;
use crate::{PrintReport, Report, Result, TakeOut};

/// The print of one edition, while it is being made.
pub(super) struct EditionPrint<'a> {
    pub game: &'a Game,
    pub options: &'a PrintOptions,
    /// Whether it leaves the decks holding the game's cards and no others.
    pub is_whole_game: bool,
    /// Which backs its cards get.
    pub with_back: WithBack,
    /// Whether a game that has pieces names a back for anything, wanted or not.
    pub game_has_backs: bool,
    /// What has been said of rows that do not fit on the paper, each with the id of its deck.
    pub too_large: HashSet<String>,
    pub pdfs: Pdfs,
    pub run: Run,
    pub baseline: Baseline,
    /// The cards that it has looked at, as the decks will hold them.
    pub entered: Holdings,
    pub take_out: Vec<TakeOut>,
    history: History,
    last_print: Record,
    /// It is false for a preview, for a shop's file, and if the last record could not be read.
    keeps_record: bool,
}

impl<'a> EditionPrint<'a> {
    /// Reads the edition's history, and starts a PDF called `name`.
    pub fn new(
        project: &Project,
        request: &Request,
        game: &'a Game,
        options: &'a PrintOptions,
        name: String,
        output: &Output,
        report: &mut Report,
    ) -> Result<Self> {
        let history = History::of(project, &game.edition);
        let is_for_shop = options.page().is_none() && !options.changed;
        let mut keeps_record = !options.is_preview && !is_for_shop;
        let last_print = match history.latest() {
            Ok(record) => record,
            // Only a print of the changes cannot do without the record.
            Err(problem) if options.changed => return Err(problem),
            Err(problem) => {
                report.problems.push(problem.into_warning());
                keeps_record = false;
                Record::default()
            }
        };
        let since = options.since.unwrap_or(last_print.number());
        let baseline = history.baseline(&last_print, since)?;
        let press = press_for(project, game, options)?;
        let with_back = match options.backs {
            Some(Backs::None) => WithBack::No,
            // If the game names some backs, the other cards have none on purpose.
            Some(_) if !game.names_backs() => WithBack::Always,
            _ => WithBack::IfNamed,
        };
        Ok(Self {
            game,
            options,
            is_whole_game: !request.leaves_cards_out()
                && (options.changed || !options.sets_copies()),
            with_back,
            pdfs: Pdfs::new(output, name, options, press)?,
            run: Run::new(game, options),
            game_has_backs: game.has_pieces() && game.has_any_back(),
            too_large: HashSet::new(),
            baseline,
            entered: Holdings::new(),
            take_out: Vec::new(),
            history,
            last_print,
            keeps_record,
        })
    }

    /// Adds its files to the output, and gives what is to be recorded once they are in place.
    pub fn finish(
        mut self,
        credit: Option<&str>,
        output: &mut Output,
        report: &mut Report,
    ) -> Result<Option<Recording>> {
        let entries = self.run.manifest(self.game);
        let mut pdfs = Vec::new();
        if !self.run.is_empty() {
            self.pdfs
                .write_pages(self.game, self.options, &self.run, report)?;
            pdfs = self
                .pdfs
                .finish(self.game, self.options, &self.run, credit, output, report)?;
        }

        let is_of_changes = self.options.changed;
        let follows = self.last_print.number();
        let since = self.options.since.unwrap_or(follows);
        let takes_cards_out = is_of_changes && !self.take_out.is_empty();
        let is_news = !pdfs.is_empty() || takes_cards_out || since != follows;
        let mut compared_with = None;
        if is_of_changes {
            compared_with = Some(since);
            report.take_out.append(&mut self.take_out);
        }
        report.prints.push(PrintReport {
            language: self.game.language().to_owned(),
            variant: self.game.edition.variant.clone(),
            number: None,
            compared_with,
            earlier: self.last_print.prints,
        });
        if !self.keeps_record {
            return Ok(None);
        }
        let addition = Addition {
            entered: self.entered,
            copies: entries.iter().map(|entry| entry.copies as u32).sum(),
            is_news,
            follows,
        };
        Ok(Some(Recording {
            history: self.history,
            addition,
            pdfs,
            reported_at: report.prints.len() - 1,
        }))
    }
}

/// The press that the PDF is for, or none for a PDF in screen colours.
fn press_for(project: &Project, game: &Game, options: &PrintOptions) -> Result<Option<Press>> {
    let kept_profile = game
        .settings
        .json
        .get("print")
        .and_then(|print| print.get("profile"))
        .map(Mention::read)
        .transpose()?;
    let is_cmyk = options
        .cmyk
        .unwrap_or(options.is_cmyk() || kept_profile.is_some());
    if !is_cmyk {
        return Ok(None);
    }
    let mut profile = None;
    if let Some(path) = &options.profile {
        let name = shown(path);
        let bytes = store::read(path, &name, LARGEST_PROFILE)?;
        profile = Some(Profile { name, bytes });
    } else if let Some(kept) = kept_profile {
        let bytes = project
            .read(&kept.text, LARGEST_PROFILE)
            .map_err(|problem| problem.at(kept.place))?;
        profile = Some(Profile {
            name: kept.text,
            bytes,
        });
    }
    let standard = options.pdfx.unwrap_or(Standard::X4);
    inks::press(standard, profile, options.ink_limit, options.dpi()).map(Some)
}
