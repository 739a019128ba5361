//! Draws an edition's cards a batch at a time, and stacks those that are to be printed.

use std::collections::HashSet;

use overhand_game::edition::Pile;
use overhand_game::faces::{Drafter, Drawn};
use overhand_game::model::Card;
use overhand_paint::Scene;
use overhand_paint::kurbo::Insets;
use overhand_press::{Artwork, Backs, Marks, Piece};
use rayon::prelude::*;

use super::SecondFace;
use super::edition::EditionPrint;
use super::record::Change;
use crate::credits::Credits;
use crate::pdf_file::BATCH;
use crate::{Progress, Report, Result, Side};

/// A card that has been drawn and compared with its last print.
struct DrawnCard<'a> {
    card: &'a Card,
    drawn: Drawn,
    /// It is none if the card could not be drawn, or has no copies.
    change: Option<Change>,
    /// How many to print this time.
    copies: u32,
    /// One for each card to cut out. A proxy whose faces are set apart has two.
    cutouts: Vec<Cutout>,
}

/// The two sides of one card to cut out.
struct Cutout {
    front: Scene,
    back: Option<Scene>,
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
        let mut copies_left = match &self.options.quick_look {
            Some(quick_look) => quick_look.most_copies,
            None => u32::MAX,
        };
        for pile in &self.game.piles {
            let drafter = self.drafter_for(pile);
            for positions in pile.wanted.chunks(BATCH) {
                let mut batch: Vec<DrawnCard<'_>> = positions
                    .par_iter()
                    .map(|&at| self.draw(&drafter, &pile.cards[at]))
                    .collect();
                for card in &mut batch {
                    if copies_left == 0 {
                        card.cutouts.clear();
                    }
                    copies_left = copies_left.saturating_sub(card.copies);
                }
                let pieces = self.store_in_pdfs(&batch)?;
                for (card, pieces) in batch.into_iter().zip(pieces) {
                    self.add_card(pile, card, pieces, credits, report)?;
                    progress.card_done();
                }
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
        let wanted = self.options.copies_of(pile, card);
        let drawn = if wanted == 0 {
            Drawn::default()
        } else {
            drafter.draw(card, self.with_back)
        };
        let count = self.count_of(pile, card);
        let change = self
            .baseline
            .compare(pile, card, &drawn, count, self.with_back);
        let (Some(change), Some(faces)) = (change, drawn.pieces()) else {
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
                cutouts.push(Cutout {
                    front: self.scene(front, Side::Front),
                    back: back.map(|back| self.scene(back, Side::Back)),
                });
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

    /// Gives a face its corners, its bleed and any line to cut along.
    fn scene(&self, face: Artwork, side: Side) -> Scene {
        let bleed = self.options.bleed();
        let corners = self.options.corners.unwrap_or_default().to_px();
        // A shop cuts by its die, and wants no line.
        let marks = match self.options.imposition() {
            Some(imposition) => imposition.marks,
            None => Marks::None,
        };
        // Crop marks cannot show where to cut a round token, or a rounded corner that lies in the bleed.
        let is_beyond_crop_marks = !face.is_rectangle() || (bleed > 0.0 && corners > 0.0);
        let needs_line = marks == Marks::Lines || (marks == Marks::Crop && is_beyond_crop_marks);
        let face = face.with_corners(corners);
        let mut scene = if side == Side::Front && needs_line {
            face.with_cut_line(bleed)
        } else {
            face.with_bleed(Insets::uniform(bleed))
        };
        scene.limit_resolution(self.options.dpi());
        scene
    }

    /// Stores the scenes of a batch in the PDFs. It gives each card's pieces, or the problem that spoils that card.
    fn store_in_pdfs(&mut self, batch: &[DrawnCard<'_>]) -> Result<Vec<Result<Vec<Piece>>>> {
        let cutouts: Vec<&Cutout> = batch.iter().flat_map(|card| &card.cutouts).collect();
        let fronts: Vec<&Scene> = cutouts.iter().map(|cutout| &cutout.front).collect();
        let backs: Vec<&Scene> = cutouts.iter().flat_map(|cutout| &cutout.back).collect();
        let mut fronts = self.pdfs.fronts.add_scenes(&fronts)?.into_iter();
        let mut backs = self.pdfs.backs().add_scenes(&backs)?.into_iter();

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
                    (Ok(front), Ok(back)) => Ok(Piece { front, back }),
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
    ) -> Result<()> {
        let DrawnCard {
            card,
            mut drawn,
            change,
            mut copies,
            ..
        } = drawn_card;
        match pieces {
            Ok(pieces) => {
                if !pieces.is_empty() {
                    for face in drawn.faces() {
                        credits.add(face);
                    }
                }
                for piece in pieces {
                    self.stacks
                        .add(&pile.deck.name, piece, copies)
                        .map_err(|problem| problem.at(card.place.clone()))?;
                }
                if let Some(change) = change {
                    if let Some(take_out) = change.take_out {
                        self.take_out.push(take_out);
                    }
                    self.entered.insert(pile.key(card).to_owned(), change.after);
                }
            }
            Err(problem) => {
                drawn.problems.push(drawn.at_its_cell(problem));
                copies = 0;
            }
        }
        let reported = report.add_card(self.game, pile, card, Vec::new(), drawn.problems);
        reported.printed = Some(copies);
        Ok(())
    }

    fn take_out_removed_cards(&mut self) {
        let mut current = HashSet::new();
        for (pile, card) in self.game.wanted_cards() {
            if card.copies > 0 || self.options.copies_of(pile, card) > 0 {
                current.insert(pile.key(card));
            }
        }
        let removed = self.baseline.take_out_removed(&current, &mut self.entered);
        self.take_out.extend(removed);
    }
}
