//! Reads a game's files and makes its cards.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use overhand_problem::{Kind, Level, Place, Problem};
use overhand_project::links::{Fetching, NoLookUps};
use overhand_project::settings::{Settings, language_code};
use overhand_project::{Project, Request, names};
use overhand_sheet::Part;
use overhand_template::{Template, font_of_script};
use rayon::prelude::*;

use super::pile::text_fields;
use super::{Decklists, Edition, Game, ListedDecks, Pile};
use crate::assets::{Files, GameAssets};
use crate::catalog::Catalog;
use crate::deck::Deck;
use crate::frames::Packs;
use crate::identity::{Following, Identities};
use crate::model::{Card, Effects, Genre, Modeler, Palette, unknown_icons};
use crate::rulebook_files::RulebookFiles;
use crate::sheets::{SheetOptions, Sheets};
use crate::vocabulary::Vocabulary;
use crate::{Result, messages};

impl Game {
    /// Loads one edition. An error is one that leaves nothing to work on; the rest are added to `problems`.
    pub fn load(
        project: &Project,
        request: &Request,
        edition: &Edition,
        decklists: &dyn Decklists,
        problems: &mut Vec<Problem>,
    ) -> Result<Self> {
        let settings = read_settings(project, request, edition, problems)?;
        let mut catalog = Catalog::new(project, &settings, request.template.as_deref())?;
        let mut packs = Packs::default();
        let mut listed = ListedDecks::default();
        if settings.decks.iter().any(|deck| deck.decklist.is_some()) {
            packs = Packs::read(project, &mut catalog, problems);
            let mut request = request.clone();
            if project.links.fetching == Fetching::Never {
                request.live = Some(Arc::new(NoLookUps));
            }
            let language = edition.language.as_deref();
            listed = decklists.read(project, &request, &settings, language, &packs, problems)?;
        }

        let asked_language = edition.language.as_deref().map(language_code);
        let other_language = asked_language.filter(|code| *code != settings.language);
        let language = other_language.as_deref().unwrap_or(&settings.language);
        let variant = edition.variant.as_deref().unwrap_or_default();
        let effect_files = Effects::files(project);
        let effects = Effects::read(
            project,
            &settings.language,
            other_language.as_deref(),
            problems,
        );

        let variant_decks = settings
            .base
            .get("variants")
            .and_then(|variants| variants.get(variant)?.get("decks"));
        let options = SheetOptions {
            worksheets: &request.decks,
            has_effects: !effect_files.is_empty(),
            following: Following {
                are_own_decks: variant_decks.is_none(),
                keeps_left_out: request.is_for_editing,
            },
        };
        let mut identities = Identities::read(project, problems);
        let sheets = Sheets::read(project, &settings, options, &mut identities, problems)?;
        let mut decks = sheets.decks;
        let files = Files::new(
            project,
            request,
            sheet_folders(&decks),
            packs.fonts(),
            sheets.pictures,
        );
        if project.bare_file.is_none() {
            problems.extend(files.font_faults());
        }

        identities.follow_names(&mut decks, &settings, &files, request.is_for_editing);
        let mut rulebook = RulebookFiles::find(project, &settings, language, problems);
        if let Some(named) = &rulebook.named {
            let ids = rulebook.shown_ids(project);
            let are_own_decks = variant_decks.is_none();
            rulebook.card_keys =
                identities.follow_rulebook(&named.text, ids, &decks, are_own_decks);
        }
        identities.deal_stand_ins(&mut decks, &settings.language);
        let palette = Palette::new(&decks, &identities.record.colors);
        identities.set_colors(palette.given.clone());
        if !request.is_read_only {
            identities.save(project);
        }
        let mut record = identities.record;
        record.sheets.retain(|sheet| {
            request.is_for_editing && decks.iter().any(|deck| deck.lasting.source == sheet.source)
        });

        let mut languages = BTreeSet::from_iter(listed.languages);
        languages.extend(effect_files.into_iter().map(|file| file.language));
        languages.extend(rulebook.translations.keys().cloned());
        let mut column_keys = BTreeSet::new();
        for column in decks.iter().flat_map(|deck| &deck.table.columns) {
            column_keys.insert(column.key.clone());
            if let Some(translation) = &column.translates {
                languages.insert(language_code(&translation.language));
            }
        }
        languages.retain(|code| !code.is_empty() && *code != settings.language);
        let usual_download = decks.iter().find_map(font_of_deck);

        let mut piles = Vec::new();
        let mut ids = names::Unique::default();
        for deck in decks {
            ids.take(&deck.id);
            piles.push(pile_of_sheet(
                deck,
                &settings,
                other_language.as_deref(),
                &effects,
                &files,
                problems,
            ));
        }
        for (mut deck, cards) in listed.decks {
            deck.id = ids.take(&deck.id);
            piles.push(Pile::new(deck, cards, &settings, language));
        }

        let vocabulary = Vocabulary::read(&settings, language, problems)?;
        let about_game = text_fields([
            ("name", &settings.name),
            ("language", language),
            ("variant", variant),
        ]);
        let mut game = Self {
            column_keys,
            usual_download,
            sheet_files: sheets.files,
            stale_cells: sheets.stale_cells,
            record,
            rulebook,
            usage: request.usage.clone(),
            context: [
                ("game", about_game),
                ("tables", sheets.tables.clone().into()),
            ],
            tables: sheets.tables,
            assets: GameAssets {
                files,
                vocabulary,
                packs,
                symbols: listed.symbols,
            },
            edition: Edition {
                language: other_language,
                variant: edition.variant.clone(),
            },
            positions_by_name: OnceLock::new(),
            settings,
            piles,
            catalog,
            languages,
            effects,
            palette,
        };
        game.apply_deck_filters(problems);
        game.select(request, problems)?;
        game.report_stale_choices(problems);
        if project.bare_file.is_some() && request.template.is_none() {
            game.choose_themes(problems);
        }
        game.settle_theme_problems(problems);
        Ok(game)
    }

    /// Gives each deck of a bare sheet the theme that suits it, and says so.
    fn choose_themes(&mut self, problems: &mut Vec<Problem>) {
        for pile in &mut self.piles {
            pile.genre = Genre::of(&pile.deck);
            if let Some(genre) = pile.genre
                && pile.is_wanted
            {
                let note = Problem::note(Kind::ThemeChosen, genre.explanation(&pile.deck.name))
                    .hint(messages::name_another_theme())
                    .at(pile.deck.table.place.clone());
                problems.push(note);
            }
        }
    }

    /// Some problems matter only where a theme draws a sheet by its columns' parts, since a game's own template may
    /// read any column in any way. This drops those of the other sheets, and adds those that need the templates.
    fn settle_theme_problems(&self, problems: &mut Vec<Problem>) {
        problems.retain(|problem| {
            let is_of_themes = problem.kind == Kind::ColumnLeftOff
                || problem.kind == Kind::MissingTranslation && problem.level == Level::Note;
            !is_of_themes
                || problem
                    .place
                    .as_ref()
                    .is_some_and(|sheet| self.is_themed(sheet))
        });
        for pile in &self.piles {
            if pile.is_wanted
                && pile.deck.column(Part::Icon).is_some()
                && self.is_themed(&pile.deck.table.place)
            {
                problems.extend(unknown_icons(&pile.deck, &self.assets.files));
            }
        }
    }

    /// Whether any card of a sheet has a template that reads its columns by their parts.
    fn is_themed(&self, sheet: &Place) -> bool {
        let mut seen = BTreeSet::new();
        for pile in self
            .piles
            .iter()
            .filter(|pile| pile.deck.table.place == *sheet)
        {
            for card in &pile.cards {
                if let Ok(entry) = self.template_of(pile, card, &mut Vec::new())
                    && seen.insert(&entry.id)
                    && self.catalog.load(entry).is_ok_and(Template::reads_parts)
                {
                    return true;
                }
            }
        }
        false
    }
}

/// The settings, with the request's framing in place of each deck's own.
fn read_settings(
    project: &Project,
    request: &Request,
    edition: &Edition,
    problems: &mut Vec<Problem>,
) -> Result<Settings> {
    let mut settings = Settings::read(project, edition.variant.as_deref(), problems)?;
    for deck in &mut settings.decks {
        deck.framing.size = request.framing.size.or(deck.framing.size);
        deck.framing.bleed = request.framing.bleed.or(deck.framing.bleed);
    }
    Ok(settings)
}

/// The folders that hold the decks' sheets, other than the game's own.
fn sheet_folders(decks: &[Deck]) -> Vec<PathBuf> {
    let mut folders = BTreeSet::new();
    for deck in decks {
        if let Some(folder) = Path::new(&*deck.table.place.file).parent()
            && folder != Path::new("")
        {
            folders.insert(folder.to_owned());
        }
    }
    folders.into_iter().collect()
}

/// The font that a deck's own words call for, if any of them are Japanese or Korean.
fn font_of_deck(deck: &Deck) -> Option<&'static str> {
    for row in &deck.table.rows {
        for (cell, column) in row.cells.iter().zip(&deck.table.columns) {
            if !matches!(column.part, Part::Translation | Part::Ignore)
                && let Some(font) = font_of_script(&cell.text)
            {
                return Some(font);
            }
        }
    }
    None
}

/// Makes a card of each of a deck's rows, in the game's own language or in `other_language`.
fn pile_of_sheet(
    deck: Deck,
    settings: &Settings,
    other_language: Option<&str>,
    effects: &Effects,
    files: &Files,
    problems: &mut Vec<Problem>,
) -> Pile {
    let modeler = Modeler::new(&deck, other_language, effects, files);
    let rows = 0..deck.table.rows.len();
    let cards: Vec<Card> = rows.into_par_iter().map(|row| modeler.card(row)).collect();
    let Some(language) = other_language else {
        return Pile::new(deck, cards, settings, &settings.language);
    };
    problems.extend(modeler.missing_translations(settings.layout("labels")));
    let mut pile = Pile::new(deck, cards, settings, language);
    pile.add_untranslated(effects, files);
    pile
}
