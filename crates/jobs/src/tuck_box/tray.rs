//! The tray and the lid that hold pieces, or a deck that is too thick for a tuck box.

use std::sync::Arc;

use overhand_game::edition::{Game, Pile};
use overhand_game::faces::{Drafter, WithBack, artwork};
use overhand_game::model::Card;
use overhand_game::rulebook;
use overhand_paint::Length;
use overhand_paint::kurbo::Size;
use overhand_press::stowage::{Goods, tray_for};
use overhand_press::{
    Cutout, Imposition, Marks, Packer, Split, Tray, in_millimetres, is_same_size,
};
use overhand_problem::{Kind, Problem};
use overhand_project::pieces::PieceKind;
use rayon::prelude::*;

use super::{BoxOptions, CAPTION};
use crate::credits::Credits;
use crate::pdf_file::PdfFile;
use crate::print::{in_language_of, sets_of};
use crate::{Report, Result, messages};

/// The thickness of a piece that has been glued to cardboard.
const MOUNTED: Length = Length::mm(2.0);
/// The room that is left for the rules, as a booklet of A4 or Letter sheets.
const BOOKLET: Goods = Goods {
    size: Size::new(Length::mm(216.0).to_px(), Length::mm(149.0).to_px()),
    thickness: Length::mm(2.0).to_px(),
    count: 1,
};
/// How deep a standee is once it is folded, as a share of its height.
const STANDEE_DEPTH: f64 = 0.45;
const MOST_SHEETS: usize = 200;

/// What one tray is to hold.
#[derive(Default)]
struct Contents {
    stacked: Vec<Goods>,
    flat: Vec<Goods>,
}

impl Contents {
    /// Measures every wanted row of a deck. A row that cannot be drawn is reported, and takes no room.
    fn add(&mut self, game: &Game, pile: &Pile, options: &BoxOptions, report: &mut Report) {
        let drafter = Drafter::new(game, pile);
        let measure = |card: &Card| {
            let drawn = drafter.draw(card, WithBack::No);
            (
                card.copies,
                drawn.front.map(|face| face.scene.size),
                drawn.problems,
            )
        };
        let cards = pile.wanted_cards().filter(|card| card.copies > 0);
        let kind = pile.deck.settings.piece.kind;
        let sets = sets_of(game, pile);
        for (copies, size, problems) in cards.map(measure).collect::<Vec<_>>() {
            report
                .problems
                .extend(problems.into_iter().filter(Problem::is_error));
            let Some(mut size) = size else { continue };
            let mut count = copies.saturating_mul(sets);
            let thickness = match kind {
                PieceKind::Card => {
                    size = options.sleeved(size);
                    options.card_thickness()
                }
                PieceKind::Standee => size.height * STANDEE_DEPTH,
                PieceKind::Die => {
                    count = sets;
                    size.max_side()
                }
                _ => MOUNTED.to_px(),
            };
            self.stow(
                kind,
                Goods {
                    size,
                    thickness,
                    count,
                },
            );
            if kind == PieceKind::Die {
                break;
            }
        }
    }

    fn stow(&mut self, kind: PieceKind, goods: Goods) {
        let list = match kind {
            PieceKind::Board => &mut self.flat,
            _ => &mut self.stacked,
        };
        let alike = list.iter_mut().find(|known| {
            is_same_size(known.size, goods.size) && known.thickness == goods.thickness
        });
        match alike {
            Some(known) => known.count = known.count.saturating_add(goods.count),
            None => list.push(goods),
        }
    }
}

/// Writes the boxes of one edition into its PDF.
pub(super) struct TrayWriter<'a> {
    pub game: &'a Game,
    pub options: &'a BoxOptions,
    pub imposition: &'a Imposition,
    pub file: &'a mut PdfFile,
    pub credits: &'a mut Credits,
}

impl TrayWriter<'_> {
    /// Adds the pages of one tray and its lid, which hold these decks, and the rules too if they are `with_rules`.
    pub fn write(&mut self, piles: &[&Pile], with_rules: bool, report: &mut Report) -> Result<()> {
        let game = self.game;
        let mut contents = Contents::default();
        for pile in piles {
            contents.add(game, pile, self.options, report);
        }
        let is_empty = contents.stacked.is_empty() && contents.flat.is_empty();
        let Some(pile) = piles.first().filter(|_| !is_empty) else {
            return Ok(());
        };
        for board in &contents.flat {
            let folded = board.folded().size;
            if folded.area() < board.size.area() * 0.9 {
                let wording =
                    messages::board_is_folded(&in_millimetres(board.size), &in_millimetres(folded));
                report
                    .problems
                    .push(Problem::note(Kind::GuessedSize, wording).at(game.settings.place()));
            }
        }
        if with_rules && rulebook::exists(game) {
            contents.flat.push(BOOKLET);
        }
        let tray = tray_for(&contents.stacked, &contents.flat);
        let inside = format!(
            "{} × {:.0}",
            in_millimetres(tray.floor),
            Length::px(tray.depth).to_mm()
        );
        let note = Problem::note(Kind::GuessedSize, messages::tray_is_made(&inside));
        report.problems.push(note.at(game.settings.place()));

        let lid = tray.lid();
        let drafter = Drafter::with_sizes(game, pile, Default::default());
        let cover = drafter.cover(&pile.cards[pile.wanted[0]], lid.floor)?;
        self.credits.add(&cover);
        let art = artwork(&cover);
        let title = &game.settings.name;
        let fonts = game.fonts_for(title)?;
        for (part, is_lid, name) in [
            (lid, true, messages::lid()),
            (tray, false, messages::tray()),
        ] {
            let outside = Tray::outside(part, &art, is_lid, title, &fonts)?;
            let outside = self.file.add_scenes(&[&outside])?.remove(0)?;
            let net = part.cutout(outside, &in_language_of(game, &messages::glue()));
            self.add_pages(net, &in_language_of(game, &name))?;
        }
        Ok(())
    }

    /// Puts a net on one page if it fits, and else splits it over several.
    fn add_pages(&mut self, net: Cutout, name: &str) -> Result<()> {
        let imposition = Imposition {
            marks: Marks::Crop,
            ..self.imposition.clone()
        };
        let net = Arc::new(net);
        let mut packer = Packer::new(&imposition, false);
        if packer.add(&net, 1).is_some() {
            return self.file.add_page(&packer.sheet(0, CAPTION).front);
        }
        let split = Split::new(&imposition, net.size).filter(|split| split.parts() <= MOST_SHEETS);
        let Some(split) = split else {
            let wording =
                messages::box_too_large(&self.game.settings.name, &in_millimetres(net.size));
            return Err(Problem::error(Kind::TooLarge, wording)
                .hint(messages::choose_larger_paper())
                .at(self.game.settings.place()));
        };
        let caption = in_language_of(self.game, &messages::join_the_parts());
        let fonts = self.game.fonts_for(name)?;
        for part in 0..split.parts() {
            self.file
                .add_page(&split.sheet(&net, part, name, &caption, &fonts).front)?;
        }
        Ok(())
    }
}
