//! Draws an edition's cards a batch at a time, and stacks those that are to be printed.

use std::collections::HashSet;

use overhand_game::edition::Pile;
use overhand_game::faces::{Drafter, Drawn};
use overhand_game::model::Card;
use overhand_game::sets::sets_of;
use overhand_paint::Scene;
use overhand_press::{Backs, Nesting, Piece};
use overhand_problem::Problem;
use overhand_project::pieces::PieceKind;
use rayon::prelude::*;

use super::SecondFace;
use super::copies::listed_copies;
use super::edition::EditionPrint;
use super::finishing::{Sides, nesting_of};
use super::pieces::PrintedRow;
use super::record::Change;
use crate::credits::Credits;
use crate::pdf_file::BATCH;
use crate::{Progress, Report, Result};

/// A card that has been drawn and compared with its last print.
struct DrawnCard<'a> {
    card: &'a Card,
    drawn: Drawn,
    /// It is none if the card could not be drawn, or has no copies.
    change: Option<Change>,
    /// How many to print this time.
    copies: u32,
    /// One for each card to cut out. A proxy whose faces are set apart has two.
    cutouts: Vec<Sides>,
}

impl<'a> EditionPrint<'a> {
    /// Adds every wanted card to the stacks and to the report, and works out which old cards to take out.
    pub fn add_cards(
        &mut self,
        credits: &mut Credits,
        report: &mut Report,
        progress: &dyn Progress,
    ) -> Result<()> {
        progress.expect(self.game.wanted_cards().count());
        let most_copies = match &self.options.quick_look {
            Some(quick_look) => quick_look.most_copies,
            None => u32::MAX,
        };
        let mut cards_left = most_copies;
        for pile in &self.game.piles {
            let drafter = self.drafter_for(pile);
            let mut pieces_left = most_copies;
            for positions in pile.wanted.chunks(BATCH) {
                let mut batch: Vec<DrawnCard<'_>> = positions
                    .par_iter()
                    .map(|&at| self.draw(&drafter, &pile.cards[at]))
                    .collect();
                for card in &mut batch {
                    // Each deck of pieces has an allowance of its own, so that none is crowded out of a quick look.
                    let left = match pile.deck.settings.piece.is_card() {
                        true => &mut cards_left,
                        false => &mut pieces_left,
                    };
                    if *left == 0 {
                        card.cutouts.clear();
                    }
                    *left = left.saturating_sub(card.copies);
                }
                let pieces = self.store_in_pdfs(pile, &batch)?;
                for (card, pieces) in batch.into_iter().zip(pieces) {
                    self.add_card(pile, card, pieces, credits, report);
                    progress.card_done();
                }
            }
            if let Some(pieces) = &mut self.run.pieces
                && let Err(problem) = pieces.finish_deck(pile, sets_of(self.game, pile))
            {
                report
                    .problems
                    .push(problem.at(pile.deck.settings.place.clone()));
            }
        }
        // A card that could not be read has not gone from the game.
        if self.is_whole_game && !report.has_errors() {
            self.take_out_removed_cards();
        }
        Ok(())
    }

    fn drafter_for(&self, pile: &'a Pile) -> Drafter<'a> {
        let mut drafter = match &self.options.quick_look {
            Some(quick_look) => {
                let sizes = quick_look.sizes.get(&pile.deck.id).cloned();
                Drafter::with_sizes(self.game, pile, sizes.unwrap_or_default())
            }
            None => Drafter::new(self.game, pile),
        };
        drafter.is_one_sided = self.options.backs == Some(Backs::None);
        drafter.sets_faces_apart = match (self.options.backs, self.options.second_face) {
            (Some(Backs::None), _) => true,
            (_, Some(place)) => place == SecondFace::Beside,
            (Some(_), None) => false,
            (None, None) => !self.game.names_backs(),
        };
        drafter
    }

    fn draw<'c>(&self, drafter: &Drafter<'_>, card: &'c Card) -> DrawnCard<'c> {
        let pile = drafter.pile;
        let wanted = self.options.copies_of(self.game, pile, card);
        let with_back = self.with_back_for(pile, card);
        let drawn = if wanted == 0 {
            Drawn::default()
        } else {
            drafter.draw(card, with_back)
        };
        let count = self.count_of(pile, card);
        let listed = listed_copies(self.game, pile, card);
        let change = self
            .baseline
            .compare(pile, card, &drawn, listed, count, with_back);
        let (Some(change), Some(faces), Some(face)) = (change, drawn.pieces(), &drawn.front) else {
            return DrawnCard {
                card,
                drawn,
                change: None,
                copies: 0,
                cutouts: Vec::new(),
            };
        };
        let copies = if self.options.changed {
            change.missing
        } else {
            wanted
        };
        let mut cutouts = Vec::new();
        if copies > 0 {
            for (mut front, back) in faces {
                if self.options.stamp == Some(true) {
                    front = front.stamped(&format!("v{}", change.after.version));
                }
                cutouts.push(self.sides(pile, face, front, back));
            }
        }
        DrawnCard {
            card,
            drawn,
            change: Some(change),
            copies,
            cutouts,
        }
    }

    /// Stores the scenes of a batch in the PDFs. It gives each card's pieces, or the problem that spoils that card.
    fn store_in_pdfs(
        &mut self,
        pile: &Pile,
        batch: &[DrawnCard<'_>],
    ) -> Result<Vec<Result<Vec<Piece>>>> {
        let cutouts: Vec<&Sides> = batch.iter().flat_map(|card| &card.cutouts).collect();
        let fronts: Vec<&Scene> = cutouts.iter().map(|cutout| &cutout.front).collect();
        let backs: Vec<&Scene> = cutouts.iter().flat_map(|cutout| &cutout.back).collect();
        let mut fronts = self.pdfs.fronts.add_scenes(&fronts)?.into_iter();
        // A standee's back is printed beside its front.
        let file_of_backs = match self.kind_on_paper(pile) {
            PieceKind::Standee => &mut self.pdfs.fronts,
            _ => self.pdfs.backs(),
        };
        let mut backs = file_of_backs.add_scenes(&backs)?.into_iter();

        let mut pieces_by_card = Vec::new();
        for card in batch {
            // All of a card's faces are taken even after one has failed, so that the next card gets its own.
            let mut pieces = Vec::new();
            for (cutout, front) in card.cutouts.iter().zip(&mut fronts) {
                let back = if cutout.back.is_some() {
                    backs.next()
                } else {
                    None
                };
                pieces.push(match (front, back.transpose()) {
                    (Ok(front), Ok(back)) => Ok(Piece {
                        front,
                        back,
                        cut: cutout.cut.clone(),
                    }),
                    (Err(problem), _) | (_, Err(problem)) => Err(problem),
                });
            }
            pieces_by_card.push(pieces.into_iter().collect());
        }
        Ok(pieces_by_card)
    }

    /// Stacks one card's pieces, and enters the card in the record and in the report.
    fn add_card(
        &mut self,
        pile: &Pile,
        drawn_card: DrawnCard<'_>,
        pieces: Result<Vec<Piece>>,
        credits: &mut Credits,
        report: &mut Report,
    ) {
        let DrawnCard {
            card,
            mut drawn,
            change,
            mut copies,
            ..
        } = drawn_card;
        let pieces = pieces.map_err(|problem| drawn.at_its_cell(problem));
        let nesting = drawn.front.as_ref().map_or(Nesting::None, nesting_of);
        match pieces {
            Ok(pieces) => {
                let is_shown = !pieces.is_empty();
                match self.place(pile, card, pieces, nesting, copies) {
                    Ok(()) => {
                        for face in drawn.faces().filter(|_| is_shown) {
                            credits.add(face);
                        }
                        if let Some(change) = change {
                            self.take_out.extend(change.take_out);
                            self.entered.insert(pile.key(card).to_owned(), change.after);
                        }
                    }
                    Err(problem) => {
                        drawn.problems.extend(self.once_for_deck(pile, problem));
                        copies = 0;
                    }
                }
            }
            Err(problem) => {
                drawn.problems.push(problem);
                copies = 0;
            }
        }
        let reported = report.add_card(self.game, pile, card, Vec::new(), drawn.problems);
        reported.printed = Some(copies);
    }

    /// Finds room on the paper for the copies of one row. It fails if they are too large.
    fn place(
        &mut self,
        pile: &Pile,
        card: &Card,
        pieces: Vec<Piece>,
        nesting: Nesting,
        copies: u32,
    ) -> Result<()> {
        let kind = self.kind_on_paper(pile);
        for piece in pieces {
            let has_back = piece.back.is_some() && kind != PieceKind::Standee;
            let placed = match &mut self.run.pieces {
                Some(sheets) if kind != PieceKind::Card => {
                    let mut name = card.words("name");
                    if name.is_empty() {
                        name.clone_from(&pile.deck.name);
                    }
                    sheets.add(
                        pile,
                        PrintedRow {
                            piece,
                            nesting,
                            name,
                            copies,
                        },
                    )
                }
                _ => self.run.cards.add(&pile.deck.name, piece, copies),
            };
            placed.map_err(|problem| problem.at(card.place.clone()))?;
            self.run.has_backs |= has_back;
        }
        Ok(())
    }

    /// The problem of a row that does not fit, unless an earlier row of its deck has said the same.
    fn once_for_deck(&mut self, pile: &Pile, problem: Problem) -> Option<Problem> {
        let said = format!("{} {}", pile.deck.id, problem.message());
        self.too_large.insert(said).then_some(problem)
    }

    fn take_out_removed_cards(&mut self) {
        let mut current = HashSet::new();
        for (pile, card) in self.game.wanted_cards() {
            if card.copies > 0 || self.options.copies_of(self.game, pile, card) > 0 {
                current.insert(pile.key(card));
            }
        }
        let removed = self.baseline.take_out_removed(&current, &mut self.entered);
        self.take_out.extend(removed);
    }
}
