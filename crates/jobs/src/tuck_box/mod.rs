//! `box`: a PDF with a tuck box for each deck of cards, or with one tray and lid for a game that has other pieces.

mod deck_back;
mod tray;

use std::path::PathBuf;

use overhand_game::edition::{Game, Pile};
use overhand_game::faces::{Drafter, WithBack};
use overhand_game::model::Card;
use overhand_paint::kurbo::Size;
use overhand_paint::{Length, Scene};
use overhand_press::{Backs, Imposition, Marks, Paper, Piece, TuckBox, is_same_size};
use overhand_problem::Problem;
use overhand_project::Request;
use overhand_project::files::shown;
use rayon::prelude::*;

use crate::credits::Credits;
use crate::list::{list_cards, nothing_to_make};
use crate::output::{Job, Output};
use crate::pdf_file::{PdfFile, PdfPlace};
use crate::print::{PrintOptions, needs_sheets, sets_of};
use crate::run::{each_edition, run};
use crate::{Report, Result};
use tray::TrayWriter;

/// The thickness of playing-card stock.
const USUAL_THICKNESS: Length = Length::mm(0.32);
/// Nothing that a card is printed on is thinner than this.
const THINNEST: Length = Length::mm(0.05);
const CAPTION: &str = "Cut the solid line, and fold the dashed ones";

/// The options of `box`.
#[derive(Debug, Clone, Default)]
pub struct BoxOptions {
    /// The PDF to write, in place of `out/box.pdf`.
    pub out: Option<PathBuf>,
    /// The paper to print the boxes on.
    pub paper: Option<Paper>,
    /// The thickness of one card.
    pub thickness: Option<Length>,
    /// What a sleeve adds to a card's width and height.
    pub sleeve: Option<Length>,
}

impl BoxOptions {
    /// The thickness of one card, in pixels.
    fn card_thickness(&self) -> f64 {
        self.thickness
            .unwrap_or(USUAL_THICKNESS)
            .to_px()
            .max(THINNEST.to_px())
    }

    /// The size of a card in its sleeve.
    fn sleeved(&self, card: Size) -> Size {
        let sleeve = self.sleeve.unwrap_or_default().to_px();
        card.to_rect().inset(sleeve / 2.0).size()
    }
}

/// The cards of a deck that have its largest size.
struct Largest<'a> {
    size: Size,
    cards: Vec<&'a Card>,
}

/// Makes a PDF of the boxes that hold the wanted cards and pieces.
pub fn tuck_box(request: &Request, options: &BoxOptions) -> Report {
    let place = PdfPlace {
        chosen: options.out.as_deref(),
        usual_stem: "box",
    };
    run(request, |project, report| {
        let mut output = Output::open(project, place.folder(&project.out), Job::TuckBox);
        each_edition(project, request, report, |game, report| {
            output.protect(game);
            if game.wanted_cards().all(|(_, card)| card.copies == 0) {
                return nothing_to_make(game, report);
            }
            let name = place.name_for(request, &game.edition);
            write_boxes(game, options, name, &output, report)
        });
        output.commit(report);
    })
}

/// Adds the PDF of one edition's boxes to the output.
fn write_boxes(
    game: &Game,
    options: &BoxOptions,
    name: String,
    output: &Output,
    report: &mut Report,
) -> Result<()> {
    let imposition = imposition_for(game, options)?;
    let mut file = PdfFile::new(output, name, None)?;
    let mut credits = Credits::default();
    let mut piles: Vec<&Pile> = game.piles.iter().collect();
    piles.retain(|pile| pile.wanted.iter().any(|&at| pile.cards[at].copies > 0));
    let mut trays = Vec::new();
    let has_pieces = piles.iter().any(|pile| !pile.deck.settings.piece.is_card());
    if has_pieces {
        trays.push(std::mem::take(&mut piles));
    }
    for pile in piles {
        let Some(net) = draw_net(game, pile, options, &mut credits, report)? else {
            continue;
        };
        let Ok(grid) = imposition.grid(net.size) else {
            trays.push(vec![pile]);
            continue;
        };
        let piece = Piece {
            front: file.add_scenes(&[&net])?.remove(0)?,
            back: None,
            cut: net.size.to_rect().into(),
        };
        let page = imposition.sheet(&grid, &[piece], CAPTION).front;
        file.add_page(&page)?;
    }
    let mut writer = TrayWriter {
        game,
        options,
        imposition: &imposition,
        file: &mut file,
        credits: &mut credits,
    };
    let is_whole_game = game.piles.iter().all(|pile| pile.is_wanted);
    for piles in trays {
        writer.write(&piles, has_pieces && is_whole_game, report)?;
    }
    list_cards(game, report);
    if file.pages > 0 {
        let pages = file.pages;
        let path = shown(&file.path);
        output.add(file.finish(&game.settings.name, credits.line())?, "")?;
        *report.pages.get_or_insert(0) += pages;
        report.outputs.push(path);
    }
    Ok(())
}

/// The game's paper and margins, without backs, marks or bleed.
fn imposition_for(game: &Game, options: &BoxOptions) -> Result<Imposition> {
    let chosen = PrintOptions {
        paper: options.paper,
        ..PrintOptions::default()
    };
    let print = chosen.or_kept_for_sheets(game.settings.json.get("print"))?;
    Ok(Imposition {
        backs: Backs::None,
        marks: Marks::None,
        bleed: 0.0,
        ..print.imposition().ok_or_else(needs_sheets)?
    })
}

/// Draws one deck's box, unfolded. It gives none if the deck has no card or no back that can be drawn.
fn draw_net(
    game: &Game,
    pile: &Pile,
    options: &BoxOptions,
    credits: &mut Credits,
    report: &mut Report,
) -> Result<Option<Scene>> {
    let Some(Largest { size, cards }) = largest_cards(game, pile) else {
        return Ok(None);
    };
    let drawn = deck_back::draw(game, pile, &cards);
    let Some((front, back)) = drawn.artwork() else {
        report
            .problems
            .extend(drawn.problems.into_iter().filter(Problem::is_error));
        return Ok(None);
    };
    if let Some(face) = drawn.back.as_ref().or(drawn.front.as_ref()) {
        credits.add(face);
    }
    let mut art = back.unwrap_or(front);
    if size.width > size.height {
        art = art.turned_left();
    }

    let in_one_set: u32 = pile.wanted.iter().map(|&at| pile.cards[at].copies).sum();
    let count = in_one_set * sets_of(game, pile);
    let tuck_box = TuckBox::new(
        options.sleeved(size),
        options.card_thickness() * f64::from(count),
    );

    let title = &game.settings.name;
    let subtitle = if game.piles.len() > 1 {
        format!("{} · {count}", pile.deck.name)
    } else {
        count.to_string()
    };
    let fonts = game.fonts_for(&format!("{title} {subtitle}"))?;
    Ok(Some(tuck_box.net(&art, title, &subtitle, &fonts)?))
}

fn largest_cards<'a>(game: &Game, pile: &'a Pile) -> Option<Largest<'a>> {
    let drafter = Drafter::new(game, pile);
    let size_of = |card: &Card| Some(drafter.draw(card, WithBack::No).front?.scene.size);
    let cards: Vec<&Card> = pile.wanted_cards().filter(|card| card.copies > 0).collect();
    let sizes: Vec<Option<Size>> = cards.par_iter().map(|card| size_of(card)).collect();

    let mut largest = *sizes.iter().flatten().next()?;
    for size in sizes.iter().flatten() {
        if size.area() > largest.area() {
            largest = *size;
        }
    }
    let mut of_that_size = Vec::new();
    for (card, size) in cards.into_iter().zip(sizes) {
        if size.is_some_and(|size| is_same_size(size, largest)) {
            of_that_size.push(card);
        }
    }
    Some(Largest {
        size: largest,
        cards: of_that_size,
    })
}
