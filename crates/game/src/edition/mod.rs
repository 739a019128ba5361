//! One edition of a game: its cards in one language, under one variant.

mod choosing;
mod decklists;
mod pile;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use overhand_json::Json;
use overhand_paint::font::FontBook;
use overhand_paint::text::{RichText, Shaped, Style};
use overhand_problem::{Kind, Level, Place, Problem};
use overhand_project::framing::Framing;
use overhand_project::links::{Fetching, NoLookUps};
use overhand_project::settings::{Settings, language_code};
use overhand_project::usage::Usage;
use overhand_project::{Project, Request, names};
use overhand_sheet::Part;
use overhand_template::{
    Condition, Datum, Fields, ReadLog, Template, UNTRANSLATED, font_for, font_of_script,
};
use rayon::prelude::*;

use crate::Result;
use crate::assets::{Files, GameAssets};
use crate::catalog::Catalog;
use crate::deck::Deck;
use crate::frames::Packs;
use crate::identity::{Following, GivenColor, Identities, Record};
use crate::model::{Card, Effects, Modeler, Palette, unknown_icons};
use crate::sheets::{Sheets, Wishes};
use crate::vocabulary::Vocabulary;

pub use choosing::Back;
pub use decklists::{Decklists, ListedDecks};
pub use pile::Pile;
use pile::fields;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Edition {
    /// None for the game's own.
    pub language: Option<String>,
    pub variant: Option<String>,
}

impl Edition {
    /// `.es.promo`: what tells this edition's files from the others'.
    pub fn suffix(&self) -> String {
        [&self.language, &self.variant]
            .into_iter()
            .flatten()
            .map(|name| format!(".{}", names::file_stem(name)))
            .collect()
    }
}

pub struct Game {
    pub edition: Edition,
    pub settings: Settings,
    pub piles: Vec<Pile>,
    pub catalog: Catalog,
    pub assets: GameAssets,
    /// The other languages that it has any text in.
    pub languages: BTreeSet<String>,
    /// The keys of the columns of all its decks.
    pub column_keys: BTreeSet<String>,
    /// The font that its Chinese characters call for, if its other letters are Japanese or Korean.
    pub usual_download: Option<&'static str>,
    /// The files that its sheets were read from.
    pub sheet_files: Vec<PathBuf>,
    /// For the studio, the record of identities as this load left it, with only the sheets that it read.
    pub record: Record,
    tables: Fields,
    usage: Option<Arc<Usage>>,
    effects: Effects,
    palette: Palette,
    /// `game` and `tables`, as templates read them.
    context: [(&'static str, Datum); 2],
    /// A pile and a position in it, by a card's id and name in lower case.
    index: OnceLock<HashMap<String, (usize, usize)>>,
}

/// The font that a deck's own words call for, if any of them are Japanese or Korean.
fn font_of_deck(deck: &Deck) -> Option<&'static str> {
    let cells = deck
        .table
        .rows
        .iter()
        .flat_map(|row| row.cells.iter().zip(&deck.table.columns));
    let mut shown =
        cells.filter(|(_, column)| !matches!(column.part, Part::Translation | Part::Ignore));
    shown.find_map(|(cell, _)| font_of_script(&cell.text))
}

impl Game {
    /// An error is one that leaves nothing to work on; the rest are added to `problems`.
    pub fn load(
        project: &Project,
        request: &Request,
        edition: &Edition,
        decklists: &dyn Decklists,
        problems: &mut Vec<Problem>,
    ) -> Result<Self> {
        let mut settings = Settings::read(project, edition.variant.as_deref(), problems)?;
        for Framing { size, bleed } in settings.decks.iter_mut().map(|deck| &mut deck.framing) {
            (*size, *bleed) = (
                request.framing.size.or(*size),
                request.framing.bleed.or(*bleed),
            );
        }
        let mut catalog = Catalog::new(project, &settings, request.template.as_deref())?;
        let (mut packs, mut proxies) = (Packs::default(), ListedDecks::default());
        if settings.decks.iter().any(|deck| deck.decklist.is_some()) {
            packs = Packs::read(project, &mut catalog, problems);
            let mut request = request.clone();
            if project.links.fetching == Fetching::Never {
                request.live = Some(Arc::new(NoLookUps));
            }
            proxies = decklists.read(
                project,
                &request,
                &settings,
                edition.language.as_deref(),
                &packs,
                problems,
            )?;
        }
        let other_language = edition
            .language
            .as_deref()
            .map(language_code)
            .filter(|code| *code != settings.language);
        let language = other_language.as_deref().unwrap_or(&settings.language);
        let effect_files = Effects::files(project);
        let effects = Effects::read(
            project,
            &settings.language,
            other_language.as_deref(),
            problems,
        );
        let variant = edition.variant.as_deref().unwrap_or_default();
        let variant_decks = settings
            .base
            .get("variants")
            .and_then(|variants| variants.get(variant)?.get("decks"));
        let wishes = Wishes {
            worksheets: &request.decks,
            has_effects: !effect_files.is_empty(),
            following: Following {
                are_own_decks: variant_decks.is_none(),
                keeps_left_out: request.is_for_editing,
            },
        };
        let mut identities = Identities::read(project, problems);
        let Sheets {
            mut decks,
            tables,
            files: sheet_files,
            pictures,
        } = Sheets::read(project, &settings, wishes, &mut identities, problems)?;

        let translated = decks
            .iter()
            .flat_map(|deck| &deck.table.columns)
            .filter_map(|column| column.translates.as_ref());
        let languages = translated
            .map(|of| language_code(&of.language))
            .chain(effect_files.into_iter().map(|(code, _)| code));
        let languages = languages
            .chain(proxies.languages)
            .filter(|code| !code.is_empty() && *code != settings.language)
            .collect();
        let beside_sheets = decks
            .iter()
            .filter_map(|deck| Path::new(&*deck.table.place.file).parent());
        let near: BTreeSet<PathBuf> = beside_sheets
            .filter(|folder| *folder != Path::new(""))
            .map(Path::to_owned)
            .collect();
        let files = Files::new(
            project,
            request,
            near.into_iter().collect(),
            packs.fonts(),
            pictures,
        );
        if project.bare_file.is_none() {
            problems.extend(files.font_faults());
        }

        identities.follow_names(&mut decks, &settings, &files, request.is_for_editing);
        let palette = Palette::new(&decks, &identities.record.colors);
        identities.set_colors(palette.given.clone());
        if !request.is_read_only {
            identities.save(project);
        }
        let mut record = identities.record;
        record.sheets.retain(|sheet| {
            request.is_for_editing && decks.iter().any(|deck| deck.lasting.source == sheet.source)
        });
        let column_keys = decks
            .iter()
            .flat_map(|deck| &deck.table.columns)
            .map(|column| column.key.clone())
            .collect();
        let usual_download = decks.iter().find_map(font_of_deck);

        let mut piles = Vec::new();
        for deck in decks {
            let modeler = Modeler::new(&deck, other_language.as_deref(), &effects, &files);
            let cards: Vec<Card> = (0..deck.table.rows.len())
                .into_par_iter()
                .map(|row| modeler.card(row))
                .collect();
            if other_language.is_some() {
                problems.extend(
                    modeler
                        .untranslated_columns()
                        .chain(modeler.untranslated_words(settings.layout("labels"))),
                );
            }
            let mut pile = Pile::new(deck, cards, &settings, language);
            if other_language.is_some() {
                pile.add_untranslated(&effects, &files);
            }
            piles.push(pile);
        }
        let mut ids = names::Unique::default();
        piles.iter().for_each(|pile| _ = ids.take(&pile.deck.id));
        for (deck, cards) in proxies.decks {
            piles.push(Pile::new(
                Deck {
                    id: ids.take(&deck.id),
                    ..deck
                },
                cards,
                &settings,
                language,
            ));
        }
        let vocabulary = Vocabulary::read(&settings, language, problems)?;
        let mut game = Self {
            column_keys,
            usual_download,
            sheet_files,
            record,
            usage: request.usage.clone(),
            context: [
                (
                    "game",
                    fields([
                        ("name", &settings.name),
                        ("language", language),
                        ("variant", variant),
                    ]),
                ),
                ("tables", tables.clone().into()),
            ],
            tables,
            assets: GameAssets {
                files,
                vocabulary,
                packs,
                symbols: proxies.symbols,
            },
            edition: Edition {
                language: other_language,
                variant: edition.variant.clone(),
            },
            index: OnceLock::new(),
            settings,
            piles,
            catalog,
            languages,
            effects,
            palette,
        };
        game.apply_deck_filters(problems);
        game.select(request, problems)?;
        let is_of_themes = |problem: &Problem| {
            problem.kind == Kind::ColumnLeftOff
                || problem.kind == Kind::MissingTranslation && problem.level == Level::Note
        };
        problems.retain(|problem| !is_of_themes(problem) || game.is_themed(problem.place.as_ref()));
        for pile in game
            .piles
            .iter()
            .filter(|pile| pile.is_wanted && pile.deck.column(Part::Icon).is_some())
        {
            if game.is_themed(Some(&pile.deck.table.place)) {
                problems.extend(unknown_icons(&pile.deck, &game.assets.files));
            }
        }
        Ok(game)
    }

    /// A pile of one card, as that would be with other cells.
    pub fn with_cells(&self, pile: &Pile, card: &Card, cells: &BTreeMap<String, String>) -> Pile {
        let mut deck = pile.deck.clone();
        for (column, cell) in deck
            .table
            .columns
            .iter()
            .zip(&mut deck.table.rows[card.row].cells)
        {
            if let Some(text) = cells.get(&column.key) {
                (cell.text, cell.nested) = (text.trim().into(), None);
            }
        }
        let card = Modeler::new(
            &deck,
            self.edition.language.as_deref(),
            &self.effects,
            &self.assets.files,
        )
        .card(card.row);
        let mut retyped = Pile::new(deck, vec![card], &self.settings, self.language());
        retyped.context = pile.context.clone();
        if self.edition.language.is_some() {
            retyped.add_untranslated(&self.effects, &self.assets.files);
        }
        retyped
    }

    /// The fonts for words that stand outside the cards, such as the name on a box.
    pub fn fonts_for(&self, text: &str) -> Result<Arc<FontBook>> {
        let mut families = Vec::new();
        loop {
            let fonts = self.assets.files.fonts_with(&families)?;
            let shaped = Shaped::new(&RichText::plain(text), &Style::default(), &fonts);
            let missing: String = shaped.missing.iter().collect();
            match font_for(&missing, self.language(), self.usual_download, &families) {
                Some(family) => families.push(family),
                None => return Ok(fonts),
            }
        }
    }

    /// The look-up tables, by name.
    pub fn tables(&self) -> &Fields {
        &self.tables
    }

    /// The colours that its types have been given.
    pub fn colors(&self) -> &[GivenColor] {
        &self.palette.given
    }

    /// Set if the job wants to know which cells are read.
    pub fn read_log(&self) -> Option<&ReadLog> {
        self.usage.as_ref().map(|usage| &usage.cells)
    }

    /// With their piles.
    pub fn wanted_cards(&self) -> impl Iterator<Item = (&Pile, &Card)> {
        self.piles
            .iter()
            .flat_map(|pile| pile.wanted.iter().map(move |&at| (pile, &pile.cards[at])))
    }

    /// Whether a sheet's columns are drawn by their parts. A game's own template may read any of them.
    fn is_themed(&self, sheet: Option<&Place>) -> bool {
        let mut seen = BTreeSet::new();
        let piles = self
            .piles
            .iter()
            .filter(|pile| Some(&pile.deck.table.place) == sheet);
        let entries = piles.flat_map(|pile| {
            pile.cards
                .iter()
                .map(|card| self.template_of(pile, card, &mut Vec::new()))
        });
        let mut templates = entries
            .flatten()
            .filter(|entry| seen.insert(&entry.id))
            .map(|entry| self.catalog.load(entry));
        templates.any(|template| template.is_ok_and(Template::reads_parts))
    }

    pub fn language(&self) -> &str {
        self.edition
            .language
            .as_deref()
            .unwrap_or(&self.settings.language)
    }

    /// All that a template or a filter can read of a card, with `more` first.
    pub fn model(&self, pile: &Pile, card: &Card, more: &[(&str, Datum)]) -> Fields {
        let parts = pile
            .parts
            .of(card, &pile.deck, &self.palette, &self.assets.files);
        let own = [
            ("card", card.fields.clone().into()),
            ("parts", parts.into()),
            ("deck", pile.context.clone()),
        ];
        let untranslated = pile
            .untranslated
            .get(&card.row)
            .map(|fields| (UNTRANSLATED, fields.clone().into()));
        more.iter()
            .cloned()
            .chain(own)
            .chain(untranslated)
            .chain(self.context.iter().cloned())
            .collect()
    }

    /// The card with that id or name, from any deck.
    pub fn card_called(&self, name: &str) -> Option<(&Pile, &Card)> {
        self.position_of(name)
            .map(|(pile, at)| (&self.piles[pile], &self.piles[pile].cards[at]))
    }

    /// Its pile's, and its own in that.
    pub fn position_of(&self, name: &str) -> Option<(usize, usize)> {
        let index = self.index.get_or_init(|| {
            let all = self.piles.iter().enumerate().flat_map(|(pile, of)| {
                of.cards
                    .iter()
                    .enumerate()
                    .map(move |(at, card)| (card, (pile, at)))
            });
            all.rev()
                .flat_map(|(card, position)| card.names().map(move |name| (name, position)))
                .collect()
        });
        index
            .get(&name.to_lowercase())
            .or_else(|| index.get(&names::slug(name)))
            .copied()
    }

    /// Which of a pile's cards pass, and a warning if the test read a column that they lack.
    fn passing(&self, pile: &Pile, condition: &Condition) -> Result<(Vec<bool>, Option<Problem>)> {
        let each = pile
            .cards
            .par_iter()
            .map(|card| condition.test(&self.model(pile, card, &[]), self.read_log()));
        let results = each
            .collect::<Vec<_>>()
            .into_iter()
            .collect::<Result<Vec<_>>>()?;
        Ok((
            results.iter().map(|(passes, _)| *passes).collect(),
            results.into_iter().find_map(|(_, unknown)| unknown),
        ))
    }

    fn apply_deck_filters(&mut self, problems: &mut Vec<Problem>) {
        for at in 0..self.piles.len() {
            let Some(filter) = &self.piles[at].deck.settings.filter else {
                continue;
            };
            let tested = Condition::new(&filter.text, filter.place.clone())
                .and_then(|test| self.passing(&self.piles[at], &test));
            let (passes, problem) = tested.unwrap_or_else(|problem| (Vec::new(), Some(problem)));
            problems.extend(problem);
            let pile = &mut self.piles[at];
            for (position, card) in std::mem::take(&mut pile.cards).into_iter().enumerate() {
                if passes.get(position) == Some(&true) || pile.is_left_out(&card) {
                    pile.cards.push(card);
                } else {
                    pile.filtered_out.push(card);
                }
            }
            pile.count_cards();
        }
    }

    /// Applies `--sheet`, `--where` and `--only`.
    fn select(&mut self, request: &Request, problems: &mut Vec<Problem>) -> Result<()> {
        if !request.decks.is_empty() && !self.piles.is_empty() {
            for pile in &mut self.piles {
                pile.is_wanted = request.decks.iter().any(|name| pile.deck.is_called(name));
            }
            let wanted: Vec<&Place> = self
                .piles
                .iter()
                .filter(|pile| pile.is_wanted)
                .map(|pile| &pile.deck.table.place)
                .collect();
            if let Some(name) = request
                .decks
                .iter()
                .find(|name| !self.piles.iter().any(|pile| pile.deck.is_called(name)))
            {
                let problem =
                    Problem::error(Kind::UnknownSheet, "there is no deck or worksheet `{name}`")
                        .with("name", name);
                return Err(problem
                    .among(name, self.piles.iter().map(|pile| &*pile.deck.id))
                    .at(Place::file("--sheet")));
            }
            let is_elsewhere = |place: &Place| {
                place.worksheet.is_some()
                    && wanted.iter().all(|own| own.worksheet != place.worksheet)
            };
            problems.retain(|problem| !problem.place.as_ref().is_some_and(is_elsewhere));
        }
        let condition = request
            .filter
            .as_deref()
            .map(|text| Condition::new(text, Place::file("--where")))
            .transpose()?;
        let only: Vec<[String; 2]> = request
            .only
            .iter()
            .map(|id| [id.trim().to_lowercase(), names::slug(id)])
            .collect();
        let keys: BTreeSet<&str> = request.keys.iter().map(String::as_str).collect();
        let mut unknown_columns = Vec::new();
        for at in 0..self.piles.len() {
            let pile = &self.piles[at];
            if !pile.is_wanted {
                continue;
            }
            let (passes, unknown) = condition
                .as_ref()
                .map(|test| self.passing(pile, test))
                .transpose()?
                .unzip();
            unknown_columns.push(unknown.flatten());
            let is_named = |card: &Card| {
                only.is_empty()
                    || card
                        .names()
                        .any(|name| only.iter().any(|forms| forms.contains(&name)))
            };
            let is_chosen =
                |card: &Card| is_named(card) && (keys.is_empty() || keys.contains(pile.key(card)));
            let is_wanted = |&at: &usize| {
                is_chosen(&pile.cards[at]) && passes.as_ref().is_none_or(|passes| passes[at])
            };
            self.piles[at].wanted = (0..pile.cards.len()).filter(is_wanted).collect();
        }
        // A column that only some decks have is no typo.
        if let Some(problem) = unknown_columns
            .into_iter()
            .collect::<Option<Vec<_>>>()
            .and_then(|mut all| all.pop())
        {
            return Err(problem.into_error());
        }
        if condition.is_some() && self.piles.iter().all(|pile| pile.wanted.is_empty()) {
            let problem =
                Problem::note(Kind::NoCards, "no card passes the test").at(Place::file("--where"));
            problems.push(problem.hint("capitals count; `type | lower == 'unit'` ignores them"));
        }
        for typed in request
            .only
            .iter()
            .filter(|typed| !self.piles.is_empty() && self.card_called(typed.trim()).is_none())
        {
            let ids = self
                .piles
                .iter()
                .flat_map(|pile| &pile.cards)
                .map(|card| &*card.id);
            let problem =
                Problem::error(Kind::UnknownCard, "no card has the id `{id}`").with("id", typed);
            problems.push(
                problem
                    .hint("`overhand list` shows the ids")
                    .suggest(typed, ids)
                    .at(Place::file("--only")),
            );
        }
        Ok(())
    }

    /// What `card_layout.<key>` has for a card's `type__subtype`, then for its type.
    pub fn by_type<'a>(
        &'a self,
        key: &str,
        card: &'a Card,
    ) -> impl Iterator<Item = &'a Json> + use<'a> {
        let members = self.settings.layout(key).map_or(&[][..], Json::members);
        let with = move |subtype: bool| {
            members.iter().filter(move |member| {
                member.key.contains("__") == subtype
                    && crate::catalog::names_type(&member.key, &card.kind, &card.subkind)
            })
        };
        with(true).chain(with(false)).map(|member| &member.value)
    }
}
