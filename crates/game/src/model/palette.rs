//! The colour that a theme gives each card.

use std::collections::BTreeMap;

use overhand_paint::Color;
use overhand_sheet::{Part, color_named};
use overhand_template::palette;

use crate::deck::Deck;
use crate::identity::GivenColor;

/// How many types that no card has any longer keep their colours, in case they come back.
const MOST_UNUSED_COLORS: usize = 100;

/// A colour for each faction, type or deck of a game.
pub struct Palette {
    colors: BTreeMap<String, Color>,
    has_several_decks: bool,
    /// The colours that were chosen rather than named, to be kept for the next time.
    pub given: Vec<GivenColor>,
}

impl Palette {
    /// A word keeps the colour that it was `given_before`, so that a new row never changes another card.
    pub fn new(decks: &[Deck], given_before: &[GivenColor]) -> Self {
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for deck in decks {
            for row in 0..deck.table.rows.len() {
                *counts.entry(color_word(deck, row)).or_default() += 1;
            }
        }
        // The commonest choose first, and get the hues that suit best.
        let mut words: Vec<String> = counts.keys().cloned().collect();
        words.sort_by_key(|word| std::cmp::Reverse(counts[word]));
        let english: Vec<&str> = words
            .iter()
            .map(|word| color_named(word).unwrap_or(word))
            .collect();
        let known: BTreeMap<&str, &str> = given_before
            .iter()
            .map(|given| (&*given.word, &*given.color))
            .collect();
        let colors = palette::colors_for(&english, |word| Color::parse(known.get(word)?));

        let unused = given_before
            .iter()
            .filter(|given| !counts.contains_key(&given.word))
            .count();
        let mut to_forget = unused.saturating_sub(MOST_UNUSED_COLORS);
        let mut given = Vec::new();
        for old in given_before {
            if to_forget > 0 && !counts.contains_key(&old.word) {
                to_forget -= 1;
            } else {
                given.push(old.clone());
            }
        }
        for (word, color) in english.iter().zip(&colors) {
            if !known.contains_key(word) && palette::meant_by(word).is_none() {
                given.push(GivenColor {
                    word: (*word).to_owned(),
                    color: color.to_string(),
                });
            }
        }
        Self {
            colors: words.iter().cloned().zip(colors).collect(),
            has_several_decks: decks
                .iter()
                .filter(|deck| deck.settings.piece.is_card())
                .count()
                > 1,
            given,
        }
    }

    /// The same as [`Self::color_of`], except that in a deck without types each card has a hue of its own. Those of a
    /// game with several decks stay near their deck's, so that the decks can still be told apart.
    pub fn own_color_of(&self, deck: &Deck, row: usize) -> Color {
        const TURNS: [f64; 5] = [0.0, 18.0, -18.0, 9.0, -9.0];
        let shared = self.color_of(deck, row);
        let has_types = deck
            .column(Part::Type)
            .or(deck.column(Part::Color))
            .is_some();
        let given = deck
            .identities
            .get(row)
            .and_then(|card| card.stand_in.as_ref());
        let Some(given) = given.filter(|_| !has_types) else {
            return shared;
        };
        let number = given.number as usize;
        if self.has_several_decks {
            return palette::tone(shared, 0.6, 0.14, TURNS[number % TURNS.len()]);
        }
        let name = deck.own_text(row, Part::Name).unwrap_or_default();
        palette::meant_by(name).unwrap_or_else(|| palette::color_in_turn(number))
    }

    /// The colour of the card in this row of a deck.
    pub fn color_of(&self, deck: &Deck, row: usize) -> Color {
        let word = color_word(deck, row);
        match self.colors.get(&word) {
            Some(color) => *color,
            None => palette::color_for(&word),
        }
    }
}

/// The word that a card's colour goes by: its colour or faction, or else its type, or else its deck.
pub fn color_word(deck: &Deck, row: usize) -> String {
    if let Some(color) = deck.own_text(row, Part::Color) {
        return color.to_lowercase();
    }
    if let Some(typed) = deck.own_text(row, Part::Type) {
        return typed.split("__").next().unwrap_or(typed).to_lowercase();
    }
    let key = if deck.lasting.key.is_empty() {
        &deck.id
    } else {
        &deck.lasting.key
    };
    if key == "main" {
        "sea".to_owned()
    } else {
        key.to_lowercase()
    }
}
