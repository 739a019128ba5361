//! Every table in a game's sheets, deck or not, with the guesses that its designer has yet to confirm.

use overhand_problem::{Kind, Problem, Text};
use overhand_project::Project;
use overhand_project::settings::{DeckSettings, Mention};
use overhand_sheet::{Confidence, Guess, Options, Part, Table, TableName, Workbook};

use crate::deck::Deck;
use crate::edition::Game;
use crate::loaded::Loaded;
use crate::model::Effects;
use crate::sheets::kept::{is_kept, options_of};
use crate::sheets::{self, is_called, own_name};
use crate::{Result, messages};

/// One table of one of the game's sheets.
pub struct Surveyed<'a> {
    /// Names it, whether or not it is a deck at the moment.
    pub id: String,
    /// Its file or link. A deck of combinations may have none.
    pub sheet: Option<&'a Mention>,
    /// What the game makes of it.
    pub standing: Standing<'a>,
    /// The table as it reads when no part is settled, which has the reasons for the guesses.
    pub guessed: Option<Table>,
    /// Why it may be wrong to have it as a deck, or to leave it out.
    pub doubt: Option<Text>,
}

/// What a game makes of a table.
#[derive(Clone, Copy)]
pub enum Standing<'a> {
    /// It is this deck.
    Deck(&'a Deck),
    /// It has this entry in `game.json`, which is switched off.
    Off(&'a DeckSettings),
    /// `game.json` does not name it.
    Unlisted,
}

/// Why a column has its part.
pub struct Grounds {
    /// None if the user chose a part that would not have been guessed.
    pub reason: Option<Text>,
    /// What else it may be, while the user has not settled that.
    pub alternative: Option<Part>,
}

/// Reads one of a game's sheets again, with other options than its decks have.
pub(super) fn read_again(loaded: &Loaded, sheet: &Mention, options: Options) -> Result<Workbook> {
    let project: &Project = &loaded.project;
    let has_effects = !Effects::files(project).is_empty();
    let options = Options {
        has_effects,
        ..options
    };
    sheets::read_one(project, &loaded.game.settings, sheet, options)
}

/// The tables of each sheet that the game reads, in the order of their files.
pub fn survey(loaded: &Loaded) -> Vec<Surveyed<'_>> {
    let game = &loaded.game;
    let mut listed = Vec::new();
    for deck in game.piles.iter().map(|pile| &pile.deck) {
        if deck.settings.decklist.is_none() && deck.settings.images.is_none() {
            listed.push(Standing::Deck(deck));
        }
    }
    listed.extend(game.settings.decks_off.iter().map(Standing::Off));
    listed.sort_by_key(|standing| standing.entry().map(|entry| entry.index));

    let mut sheets: Vec<&Mention> = Vec::new();
    let entries = game.settings.decks.iter().chain(&game.settings.decks_off);
    for sheet in entries.filter_map(|entry| entry.sheet.as_ref()) {
        if sheets.iter().all(|known| known.text != sheet.text) {
            sheets.push(sheet);
        }
    }
    let mut all = Vec::new();
    for sheet in sheets {
        let mut own = listed.clone();
        own.retain(|standing| standing.sheet().is_some_and(|own| own.text == sheet.text));
        all.extend(survey_sheet(loaded, sheet, own));
    }
    for standing in listed {
        if standing.sheet().is_none() && matches!(standing, Standing::Deck(_)) {
            all.push(Surveyed::new(None, standing, None));
        }
    }

    let mut ids = overhand_project::names::Unique::default();
    for surveyed in &mut all {
        surveyed.id = ids.take(&surveyed.id);
        surveyed.doubt = surveyed.find_doubt(&loaded.problems);
    }
    all
}

/// `listed` are the entries that read this sheet.
fn survey_sheet<'a>(
    loaded: &'a Loaded,
    sheet: &'a Mention,
    listed: Vec<Standing<'a>>,
) -> Vec<Surveyed<'a>> {
    // The game's own problems already say why a sheet cannot be read.
    let workbook = read_again(loaded, sheet, Options::default()).unwrap_or_default();
    let mut tables: Vec<Table> = Vec::new();
    for table in workbook.decks.into_iter().chain(workbook.others) {
        if !tables.iter().any(|known| is_read_twice(known, &table)) {
            tables.push(table);
        }
    }

    let mut all = Vec::new();
    let mut waiting = listed.clone();
    for table in tables {
        let readers: Vec<Standing<'_>> = waiting
            .extract_if(.., |standing| standing.is_of(&table))
            .collect();
        // A deck may take as one table what is guessed to be several, or the other way round.
        let is_cut_otherwise = listed.iter().any(|standing| {
            standing.is_on_worksheet_of(&table)
                && standing.table_name().is_some() != table.reading.name.is_some()
        });
        for &standing in &readers {
            let guessed = guesses_for(loaded, sheet, standing, Some(&table));
            all.push(Surveyed::new(Some(sheet), standing, guessed));
        }
        if readers.is_empty() && !is_cut_otherwise {
            all.push(Surveyed::new(Some(sheet), Standing::Unlisted, Some(table)));
        }
    }
    for standing in waiting {
        let guessed = guesses_for(loaded, sheet, standing, None);
        if guessed.is_some() || matches!(standing, Standing::Deck(_)) {
            all.push(Surveyed::new(Some(sheet), standing, guessed));
        }
    }
    all
}

/// A link to one tab gives that tab by itself, and again among the others of its workbook.
fn is_read_twice(first: &Table, second: &Table) -> bool {
    let cells = |table: &Table| {
        let rows = table.reading.first_rows.iter();
        rows.map(|row| row.cells.clone()).collect::<Vec<_>>()
    };
    if first.place == second.place {
        return first.reading.name == second.reading.name;
    }
    first.place.worksheet.is_none() && cells(first) == cells(second)
}

/// The table of an entry with all its parts guessed. `usual` is that table as it reads with nothing settled.
fn guesses_for(
    loaded: &Loaded,
    sheet: &Mention,
    standing: Standing<'_>,
    usual: Option<&Table>,
) -> Option<Table> {
    let options = match standing {
        Standing::Deck(deck) if deck.table.reading.is_deck.is_none() => return None,
        Standing::Deck(deck) => options_of(&deck.table),
        Standing::Off(entry) => Options {
            worksheet: entry.worksheet.clone(),
            table: entry.table.clone(),
            is_sideways: entry.is_sideways,
            header_row: entry.header_row,
            ..Options::default()
        },
        Standing::Unlisted => return None,
    };
    if let Some(usual) = usual
        && (usual.reading.header_row == options.header_row || matches!(standing, Standing::Off(_)))
    {
        return Some(usual.clone());
    }
    let workbook = read_again(loaded, sheet, options).ok()?;
    let mut table = workbook.decks.into_iter().next()?;
    if let Some(usual) = usual {
        table.reading.is_deck.clone_from(&usual.reading.is_deck);
    }
    Some(table)
}

impl<'a> Standing<'a> {
    /// Its entry in `game.json`, if it has one.
    pub fn entry(self) -> Option<&'a DeckSettings> {
        match self {
            Self::Deck(deck) => Some(&deck.settings),
            Self::Off(entry) => Some(entry),
            Self::Unlisted => None,
        }
    }

    fn sheet(self) -> Option<&'a Mention> {
        self.entry()?.sheet.as_ref()
    }

    fn table_name(self) -> Option<&'a TableName> {
        match self {
            Self::Deck(deck) => deck.table.reading.name.as_ref(),
            _ => self.entry()?.table.as_ref(),
        }
    }

    fn is_on_worksheet_of(self, table: &Table) -> bool {
        match self {
            Self::Deck(deck) => deck.table.place.worksheet == table.place.worksheet,
            Self::Off(entry) => is_called(table, entry.worksheet.as_deref().unwrap_or_default()),
            Self::Unlisted => false,
        }
    }

    fn is_of(self, table: &Table) -> bool {
        self.is_on_worksheet_of(table) && self.table_name() == table.reading.name.as_ref()
    }
}

impl<'a> Surveyed<'a> {
    fn new(sheet: Option<&'a Mention>, standing: Standing<'a>, guessed: Option<Table>) -> Self {
        let mut surveyed = Self {
            id: String::new(),
            sheet,
            standing,
            guessed,
            doubt: None,
        };
        if let Some(table) = surveyed.table() {
            let name = table.reading.name.as_ref().map(TableName::to_string);
            surveyed.id = format!("{}!{}", table.place, name.unwrap_or_default());
        }
        surveyed
    }

    /// Its deck, if it is one.
    pub fn deck(&self) -> Option<&'a Deck> {
        match self.standing {
            Standing::Deck(deck) => Some(deck),
            _ => None,
        }
    }

    /// The table as the game reads it, or else as it would.
    pub fn table(&self) -> Option<&Table> {
        match self.standing {
            Standing::Deck(deck) => Some(&deck.table),
            _ => self.guessed.as_ref(),
        }
    }

    /// Its title or its worksheet's name, if it has either.
    pub fn own_name(&self) -> Option<&str> {
        own_name(self.table()?)
    }

    /// Whether it looks like a deck, and why.
    pub fn verdict(&self) -> Option<&Guess<bool>> {
        self.guessed.as_ref()?.reading.is_deck.as_ref()
    }

    /// Whether `game.json` has all that is needed to read it in the same way again.
    pub fn is_kept(&self) -> bool {
        self.deck().is_none_or(is_kept)
    }

    fn find_doubt(&self, problems: &[Problem]) -> Option<Text> {
        let verdict = self.verdict()?;
        let is_open = match self.standing {
            Standing::Deck(deck) => {
                let own = deck.table.reading.is_deck.as_ref();
                deck.settings.to_confirm.is_deck || own.is_some_and(Guess::is_doubtful)
            }
            Standing::Off(entry) => entry.to_confirm.is_deck,
            Standing::Unlisted => {
                let place = Some(&self.table()?.place);
                let was_a_deck = problems.iter().any(|problem| {
                    problem.kind == Kind::ReadingChanged && problem.place.as_ref() == place
                });
                if was_a_deck {
                    return Some(messages::earlier_version_had_the_deck());
                }
                verdict.chosen || verdict.is_doubtful()
            }
        };
        is_open.then(|| verdict.reason.clone())
    }

    /// Why the column at this position of its table has its part.
    pub fn grounds(&self, game: &Game, position: usize) -> Grounds {
        let mut grounds = Grounds {
            reason: None,
            alternative: None,
        };
        let Some(deck) = self.deck() else {
            return grounds;
        };
        let column = &deck.table.columns[position];
        let Some(own) = deck.table.reading.parts.get(position) else {
            return grounds;
        };
        let is_written = own.confidence == Confidence::Chosen;
        let guess = if is_written {
            self.guess_for(&column.key)
        } else {
            Some(own)
        };
        let guess = guess.filter(|guess| guess.chosen == column.part);
        grounds.reason = guess.map(|guess| guess.reason.clone());

        let is_settled = is_written && !deck.settings.to_confirm.columns.contains(&column.key);
        if is_settled || !deck.table.has_values(position) {
            return grounds;
        }
        let record = game.record.find(&deck.lasting.source);
        let former = record.and_then(|record| Part::from_name(record.former_part(&column.key)?));
        if former.is_some_and(|former| former != column.part) {
            grounds.reason = Some(messages::earlier_version_read_it_otherwise());
            grounds.alternative = former;
        } else if let Some(guess) = guess
            && guess.is_doubtful()
        {
            grounds.alternative = guess.alternative;
        }
        grounds
    }

    fn guess_for(&self, key: &str) -> Option<&Guess<Part>> {
        let table = self.guessed.as_ref()?;
        let position = table.columns.iter().position(|own| own.key == key)?;
        table.reading.parts.get(position)
    }
}
