//! Words the page that says what to cut, fold and glue.

use overhand_game::edition::{Game, Pile};
use overhand_game::sets::seats_with;
use overhand_paint::kurbo::{Line, Rect, Shape as _, Size};
use overhand_press::guide::{self, Step};
use overhand_press::{Backs, Flip, in_millimetres};
use overhand_problem::Text;
use overhand_project::pieces::PieceKind;

use super::PrintOptions;
use super::pieces::Lot;
use super::run::Run;
use super::wording::in_language_of;
use crate::{Result, messages};

/// Starts a run with its guide, if it holds more than cards.
pub(super) fn add_guide(run: &mut Run, game: &Game, options: &PrintOptions) -> Result<()> {
    let has_pieces = run
        .pieces
        .as_ref()
        .is_some_and(|pieces| !pieces.lots.is_empty());
    let Some(page) = options
        .page()
        .filter(|_| has_pieces || !run.rules.is_empty())
    else {
        return Ok(());
    };
    let printing = match (options.backs, options.flip) {
        (Some(Backs::Fold), _) if run.has_backs => messages::print_and_fold(),
        (Some(Backs::Separate), _) => messages::print_backs_after(),
        (_, Some(Flip::Short)) if run.is_two_sided() => messages::print_flipped_short(),
        _ if run.is_two_sided() => messages::print_flipped_long(),
        _ => messages::print_one_sided(),
    };
    let advice = in_language_of(game, &messages::how_to_print(printing));
    let title = &game.settings.name;
    let names: String = game.piles.iter().map(|pile| &*pile.deck.name).collect();
    let fonts = game.fonts_for(&format!("{title} {names}"))?;
    // The guide names the pages that follow it, so it is laid out again once its own length is known.
    for _ in 0..2 {
        let steps = Writer { run, game }.steps(page);
        run.guide = guide::pages(title, &advice, &steps, page, &fonts);
    }
    Ok(())
}

struct Writer<'a> {
    run: &'a Run,
    game: &'a Game,
}

impl Writer<'_> {
    fn say(&self, text: &Text) -> String {
        in_language_of(self.game, text)
    }

    /// Says which pages of the PDF the sheets with these numbers are.
    fn pages(&self, first_sheet: usize, last_sheet: usize) -> String {
        let per_sheet = self.run.pages_per_sheet();
        let first = (first_sheet - 1) * per_sheet + 1;
        let last = last_sheet * per_sheet;
        if first == last {
            self.say(&messages::one_page(first))
        } else {
            self.say(&messages::several_pages(first, last))
        }
    }

    fn facts(copies: usize, size: Size) -> String {
        format!("{copies} · {} mm", in_millimetres(size))
    }

    /// Adds to some advice that a deck is there once for each seat, if it is.
    fn with_seats(&self, advice: Text, pile: Option<&Pile>) -> String {
        let advice = self.say(&advice);
        match pile.and_then(|pile| seats_with(self.game, pile)) {
            Some(seats) => format!("{advice} {}", self.say(&messages::set_for_each_seat(seats))),
            None => advice,
        }
    }

    fn steps(&self, page: Size) -> Vec<Step> {
        let piles = &self.game.piles;
        let mut steps = Vec::new();
        for entry in self.run.cards.manifest(self.run.first_card_sheet()) {
            let pile = piles.iter().find(|pile| pile.deck.name == entry.deck);
            let card = entry
                .size
                .to_rect()
                .to_rounded_rect(entry.size.min_side() / 14.0);
            steps.push(Step {
                facts: Self::facts(entry.copies, entry.size),
                pages: self.pages(entry.sheets.0, entry.sheets.1),
                advice: self.with_seats(messages::make_cards(), pile),
                outline: card.to_path(0.1),
                lines: Vec::new(),
                name: entry.deck,
            });
        }
        if let Some(pieces) = &self.run.pieces {
            let first = self.run.first_piece_sheet();
            for lot in &pieces.lots {
                let Some(pile) = piles.iter().find(|pile| pile.deck.id == lot.deck) else {
                    continue;
                };
                let sheets = pieces.sheets_of(lot);
                steps.push(Step {
                    name: pile.deck.name.clone(),
                    facts: Self::facts(lot.copies, lot.size),
                    pages: self.pages(first + sheets.start(), first + sheets.end()),
                    advice: self.with_seats(advice_for(lot, pile), Some(pile)),
                    outline: (*lot.sample.cut.path).clone(),
                    lines: lines_of(lot),
                });
            }
        }
        if !self.run.rules.is_empty() {
            let sheets = self.run.rule_sheets();
            let row = |share: f64| {
                let y = page.height * share;
                Line::new((page.width * 0.2, y), (page.width * 0.8, y))
            };
            steps.push(Step {
                name: self.say(&messages::the_rules()),
                facts: String::new(),
                pages: self.pages(*sheets.start(), *sheets.end()),
                advice: self.say(&messages::make_rules()),
                outline: page.to_rect().to_path(0.1),
                lines: [0.25, 0.4, 0.55, 0.7].map(row).to_vec(),
            });
        }
        steps
    }
}

fn advice_for(lot: &Lot, pile: &Pile) -> Text {
    if let Some(split) = lot.split.as_ref().filter(|split| split.parts() > 1) {
        return messages::make_split(split.columns(), split.rows());
    }
    match pile.deck.settings.piece.kind {
        PieceKind::Standee => messages::make_standees(),
        PieceKind::Die if lot.sample.folds.is_empty() => messages::make_faces(),
        PieceKind::Die => messages::make_dice(),
        PieceKind::Board => messages::make_board(),
        _ if lot.sample.back.is_some() => messages::make_two_sided(),
        _ => messages::make_one_sided(),
    }
}

/// The folds of a net, or the joins between the parts of a split piece.
fn lines_of(lot: &Lot) -> Vec<Line> {
    let Some(split) = &lot.split else {
        return lot.sample.folds.clone();
    };
    let Rect { x0, y0, x1, y1 } = lot.sample.trim();
    let mut lines = Vec::new();
    for column in 1..split.columns() {
        let x = x0 + (x1 - x0) * column as f64 / split.columns() as f64;
        lines.push(Line::new((x, y0), (x, y1)));
    }
    for row in 1..split.rows() {
        let y = y0 + (y1 - y0) * row as f64 / split.rows() as f64;
        lines.push(Line::new((x0, y), (x1, y)));
    }
    lines
}
