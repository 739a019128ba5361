//! All the sheets of one print, in their order: the guide, the cards, the other pieces and the rules.

use std::ops::RangeInclusive;

use overhand_game::edition::Game;
use overhand_paint::kurbo::Vec2;
use overhand_paint::pdf::{Face, Page};
use overhand_press::manifest::Entry;
use overhand_press::{Backs, Sheet};

use super::PrintOptions;
use super::pages::Stacks;
use super::pieces::PieceSheets;
use super::wording::in_language_of;
use crate::{Result, messages};

/// What one print puts on paper.
pub(super) struct Run {
    /// The pages that say what to make of the rest.
    pub guide: Vec<Page>,
    pub cards: Stacks,
    /// It is none if each face is its own page. The pieces then lie among the cards.
    pub pieces: Option<PieceSheets>,
    /// The pages of the rulebook.
    pub rules: Vec<Face>,
    /// Whether any card or piece has a back to print behind it.
    pub has_backs: bool,
    backs: Option<Backs>,
}

impl Run {
    pub fn new(game: &Game, options: &PrintOptions) -> Self {
        let imposition = options.imposition();
        let glue = in_language_of(game, &messages::glue());
        Self {
            guide: Vec::new(),
            pieces: imposition
                .as_ref()
                .map(|imposition| PieceSheets::new(imposition, glue)),
            cards: Stacks::new(imposition, options.bleed()),
            rules: Vec::new(),
            has_backs: false,
            backs: options.backs,
        }
    }

    /// Whether the print has pages of backs.
    pub fn is_two_sided(&self) -> bool {
        match self.backs {
            None => self.has_backs,
            // On a sheet of paper, a folded back lies beside its front.
            Some(Backs::Fold) => self.has_backs && self.pieces.is_none(),
            Some(backs) => backs != Backs::None,
        }
    }

    /// How many pages of the main PDF each sheet has.
    pub fn pages_per_sheet(&self) -> usize {
        if self.is_two_sided() && self.backs != Some(Backs::Separate) {
            2
        } else {
            1
        }
    }

    /// Whether there is nothing to cut out.
    pub fn is_empty(&self) -> bool {
        self.cards.sheet_count() + self.piece_sheets() == 0
    }

    fn piece_sheets(&self) -> usize {
        self.pieces.as_ref().map_or(0, PieceSheets::sheet_count)
    }

    /// The number of the first sheet of cards. Sheets are numbered from 1.
    pub fn first_card_sheet(&self) -> usize {
        self.guide.len().div_ceil(self.pages_per_sheet()) + 1
    }

    /// The number of the first sheet of other pieces.
    pub fn first_piece_sheet(&self) -> usize {
        self.first_card_sheet() + self.cards.sheet_count()
    }

    /// The numbers of the rulebook's sheets.
    pub fn rule_sheets(&self) -> RangeInclusive<usize> {
        let first = self.first_piece_sheet() + self.piece_sheets();
        first..=first + self.rules.len().div_ceil(self.pages_per_sheet()) - 1
    }

    /// Lists the cards and pieces of each deck and size, with the sheets that they are on.
    pub fn manifest(&self, game: &Game) -> Vec<Entry> {
        let mut entries = self.cards.manifest(self.first_card_sheet());
        let Some(pieces) = &self.pieces else {
            return entries;
        };
        let first = self.first_piece_sheet();
        for lot in &pieces.lots {
            let pile = game.piles.iter().find(|pile| pile.deck.id == lot.deck);
            let sheets = pieces.sheets_of(lot);
            entries.push(Entry {
                deck: pile.map_or(&lot.deck, |pile| &pile.deck.name).clone(),
                size: lot.size,
                cards: lot.rows,
                copies: lot.copies,
                sheets: (first + sheets.start(), first + sheets.end()),
            });
        }
        entries
    }

    /// Lays out the sheets one at a time, and hands each to `write`.
    pub fn each_sheet(
        &self,
        game: &Game,
        mut write: impl FnMut(Sheet) -> Result<()>,
    ) -> Result<()> {
        let total = *self.rule_sheets().end();
        let caption = |number: usize| format!("Print at 100% · sheet {number} of {total}");
        for sheet in self.sheets_to_read(&self.guide) {
            write(sheet)?;
        }
        for (sheetful, number) in self
            .cards
            .sheetfuls()
            .into_iter()
            .zip(self.first_card_sheet()..)
        {
            write(self.cards.sheet(sheetful, &caption(number)))?;
        }
        if let Some(pieces) = self
            .pieces
            .as_ref()
            .filter(|pieces| pieces.sheet_count() > 0)
        {
            let fonts = game.fonts_for(&pieces.names())?;
            for index in 0..pieces.sheet_count() {
                write(pieces.sheet(index, &caption(self.first_piece_sheet() + index), &fonts))?;
            }
        }
        let mut rules = Vec::new();
        for face in &self.rules {
            rules.push(Page {
                bleed: None,
                ..Page::of(*face, Vec2::ZERO)
            });
        }
        self.sheets_to_read(&rules).into_iter().try_for_each(write)
    }

    /// Puts pages that are read, and not cut, on both sides of their sheets if the PDF has both.
    fn sheets_to_read(&self, pages: &[Page]) -> Vec<Sheet> {
        let mut sheets = Vec::new();
        for sides in pages.chunks(self.pages_per_sheet()) {
            let mut sheet = Sheet::of(sides[0].clone());
            if let Some(back) = sides.get(1) {
                sheet.back = back.clone();
            }
            sheets.push(sheet);
        }
        sheets
    }
}
