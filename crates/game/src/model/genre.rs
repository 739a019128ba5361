//! Tells a deck of questions, of spells or of counters from any other, by what its cells hold.

use std::collections::BTreeSet;

use overhand_problem::Text;
use overhand_sheet::Part;

use crate::assets::is_picture_name;
use crate::deck::Deck;
use crate::messages;

/// Each line has a genre's name and then the words that suggest it.
const WORDS_FILE: &str = include_str!("../../../../assets/words/genres.txt");
/// Only so many of a deck's rows are looked at.
const SAMPLE: usize = 200;
/// No cell of a counter has more characters than this.
const LONGEST_ON_COUNTER: usize = 14;
/// No counter shows more cells than this.
const MOST_ON_COUNTER: usize = 6;

/// A sort of deck that one theme suits better than the standard one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Genre {
    /// Each card asks something, and may have its answer on its back.
    Questions,
    /// Each card is a spell of a role-playing game.
    Spells,
    /// Each row is a small square piece with a few figures on it.
    Counters,
}

impl Genre {
    /// The genre that a deck plainly has, if any.
    pub fn of(deck: &Deck) -> Option<Self> {
        if asks_questions(deck) || has_answers(deck) || has_blanks_to_fill(deck) {
            Some(Self::Questions)
        } else if is_of_spells(deck) {
            Some(Self::Spells)
        } else if is_of_counters(deck) {
            Some(Self::Counters)
        } else {
            None
        }
    }

    /// The theme that suits it.
    pub fn theme(self) -> &'static str {
        match self {
            Self::Questions => "party",
            Self::Spells => "fantasy",
            Self::Counters => "standard",
        }
    }

    /// The template of that theme that draws its cards.
    pub fn template(self) -> &'static str {
        match self {
            Self::Counters => "standard_counter",
            Self::Questions | Self::Spells => self.theme(),
        }
    }

    /// Says what was chosen for a deck, and why.
    pub(crate) fn explanation(self, deck: &str) -> Text {
        match self {
            Self::Questions => messages::deck_is_of_questions(deck, self.template()),
            Self::Spells => messages::deck_is_of_spells(deck, self.template()),
            Self::Counters => messages::deck_is_of_counters(deck, self.template()),
        }
    }
}

/// Whether more than half of a deck's rows pass a test.
fn most_rows(deck: &Deck, passes: impl Fn(usize) -> bool) -> bool {
    let count = deck.table.rows.len().min(SAMPLE);
    (0..count).filter(|row| passes(*row)).count() * 2 > count
}

/// Whether most cards lead with a question.
pub(super) fn asks_questions(deck: &Deck) -> bool {
    most_rows(deck, |row| {
        [Part::Name, Part::Rules].into_iter().any(|part| {
            let text = deck.own_text(row, part).unwrap_or_default();
            text.contains(['?', '？', '؟'])
        })
    })
}

/// Whether most cards have a blank for the players to fill in.
fn has_blanks_to_fill(deck: &Deck) -> bool {
    most_rows(deck, |row| {
        let mut texts = [Part::Name, Part::Rules].into_iter();
        texts.any(|part| deck.own_text(row, part).unwrap_or_default().contains("___"))
    })
}

/// Whether the backs hold words that belong to each card, rather than names that sort the cards into a few piles.
pub(super) fn has_answers(deck: &Deck) -> bool {
    // A creature with an answer to its riddle is still a creature.
    if deck.column(Part::Cost).is_some() {
        return false;
    }
    if most_rows(deck, |row| deck.own_text(row, Part::Answer).is_some()) {
        return true;
    }
    let rows = 0..deck.table.rows.len().min(SAMPLE);
    let answer = |row| {
        deck.own_text(row, Part::Back)
            .filter(|text| !is_picture_name(text))
    };
    let different: BTreeSet<&str> = rows.clone().filter_map(answer).collect();
    let are_varied = different.len() * 2 > rows.len();
    most_rows(deck, |row| answer(row).is_some()) && (are_varied || asks_questions(deck))
}

/// Whether most cards have long rules, and labelled lines of only a few words.
pub(super) fn has_facts_and_long_rules(deck: &Deck) -> bool {
    const LONG_RULES: usize = 160;
    const SHORT_LINE: usize = 60;
    most_rows(deck, |row| {
        let mut cells = deck.table.rows[row].cells.iter().zip(&deck.table.columns);
        deck.own_text(row, Part::Rules).unwrap_or_default().len() > LONG_RULES
            && cells.all(|(cell, column)| column.part != Part::Line || cell.text.len() < SHORT_LINE)
    })
}

/// Whether most cards have several sentences to show.
pub(super) fn is_wordy(deck: &Deck) -> bool {
    const MANY_LETTERS: usize = 220;
    most_rows(deck, |row| {
        let mut letters = 0;
        for (cell, column) in deck.table.rows[row].cells.iter().zip(&deck.table.columns) {
            if matches!(
                column.part,
                Part::Rules | Part::Line | Part::Step | Part::Flavor
            ) {
                letters += cell.text.chars().count();
            }
        }
        letters > MANY_LETTERS
    })
}

/// The words that suggest a genre.
fn words_for(genre: &str) -> BTreeSet<&'static str> {
    let mut words = BTreeSet::new();
    for line in WORDS_FILE.lines() {
        let mut on_line = line.split_whitespace();
        if on_line.next() == Some(genre) {
            words.extend(on_line);
        }
    }
    words
}

/// Those of `words` that a text has, in any letter case.
fn found_in(text: &str, words: &BTreeSet<&'static str>) -> Vec<&'static str> {
    text.to_lowercase()
        .split(|letter: char| !letter.is_alphabetic())
        .filter_map(|word| words.get(word).copied())
        .collect()
}

/// Whether the name of a deck's worksheet, or else of its file, has a word that suggests a genre.
fn is_named_as(deck: &Deck, genre: &str) -> bool {
    let place = &deck.table.place;
    let file = place.file.rsplit(['/', '\\']).next().unwrap_or_default();
    let name = place.worksheet.as_deref().unwrap_or(file);
    !found_in(name, &words_for(genre)).is_empty()
}

/// Spells are long on text, and have several of a spell's terms in their headers or in their short cells.
fn is_of_spells(deck: &Deck) -> bool {
    const SHORT_CELL: usize = 48;
    let terms = words_for("spell-term");
    let mut found = BTreeSet::new();
    for column in &deck.table.columns {
        found.extend(found_in(&column.header, &terms));
    }
    for cell in deck
        .table
        .rows
        .iter()
        .take(SAMPLE)
        .flat_map(|row| &row.cells)
    {
        if cell.text.len() < SHORT_CELL {
            found.extend(found_in(&cell.text, &terms));
        }
    }
    let has_text = most_rows(deck, |row| deck.own_text(row, Part::Rules).is_some());
    has_text && (found.len() >= 3 || is_named_as(deck, "spells"))
}

/// Counters have only a few short values, and are either called counters or have a war game's factors, such as `4-6-5`.
fn is_of_counters(deck: &Deck) -> bool {
    let is_shown = |part| {
        !matches!(
            part,
            Part::Id | Part::Copies | Part::Ignore | Part::Translation | Part::Art | Part::Icon
        )
    };
    for row in &deck.table.rows {
        let mut shown = 0;
        for (cell, column) in row.cells.iter().zip(&deck.table.columns) {
            if is_shown(column.part) && !cell.text.is_empty() {
                shown += 1;
                if shown > MOST_ON_COUNTER || cell.text.chars().count() > LONGEST_ON_COUNTER {
                    return false;
                }
            }
        }
    }
    let has_factors = |row: usize| {
        let cells = &deck.table.rows[row].cells;
        cells.iter().any(|cell| is_factors(&cell.text))
    };
    is_named_as(deck, "counters") || most_rows(deck, has_factors)
}

fn is_factors(text: &str) -> bool {
    let is_factor = |part: &str| part.parse::<u8>().is_ok() && !part.starts_with('0');
    text.split('-').count() == 3 && text.split('-').all(is_factor) && text.len() < 8
}
