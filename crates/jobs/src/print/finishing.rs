//! Makes a drawn face ready for the paper: its bleed, its corners and the line that it is cut along.

use overhand_game::edition::Pile;
use overhand_game::faces::WithBack;
use overhand_game::model::Card;
use overhand_paint::kurbo::{Insets, Size};
use overhand_paint::{Length, Outline, Scene};
use overhand_press::{Artwork, Backs, Marks, Nesting};
use overhand_project::pieces::PieceKind;
use overhand_template::Face;

use super::edition::EditionPrint;

/// The bleed of round pieces where none is asked for. They cannot share their cuts, and scissors do not follow a curve exactly.
const ROUND_BLEED: Length = Length::mm(1.0);
/// How much longer a regular hexagon is between two corners than between two sides.
const HEXAGON_LENGTH: f64 = 1.1547;

/// The two sides of one thing to cut out.
pub(super) struct Sides {
    pub front: Scene,
    pub back: Option<Scene>,
    /// The line to cut along, on the front with its bleed.
    pub cut: Outline,
}

impl EditionPrint<'_> {
    /// What a deck's rows are made into. Where each face is its own page, all are treated as cards.
    pub fn kind_on_paper(&self, pile: &Pile) -> PieceKind {
        match self.options.page() {
            Some(_) => pile.deck.settings.piece.kind,
            None => PieceKind::Card,
        }
    }

    /// Which back to draw for a row. Tokens and tiles get their usual backs whenever the print has backs at all.
    pub fn with_back_for(&self, pile: &Pile, card: &Card) -> WithBack {
        let kind = pile.deck.settings.piece.kind;
        let is_folded_over = self.kind_on_paper(pile) == PieceKind::Standee;
        match kind {
            PieceKind::Card => self.with_back,
            PieceKind::Die => WithBack::No,
            _ if self.game.refuses_back(pile, card) => WithBack::No,
            _ if is_folded_over => WithBack::Always,
            _ if self.options.backs == Some(Backs::None) => WithBack::No,
            _ if self.options.backs.is_some() || self.game_has_backs => WithBack::Always,
            _ => WithBack::IfNamed,
        }
    }

    /// Finishes a front, and the back that lies behind it.
    pub fn sides(&self, pile: &Pile, face: &Face, front: Artwork, back: Option<Artwork>) -> Sides {
        let kind = self.kind_on_paper(pile);
        let bleed = match kind {
            // The faces of a net meet each other and its tabs.
            PieceKind::Standee | PieceKind::Die => 0.0,
            PieceKind::Token | PieceKind::Tile if face.shape == "circle" => {
                self.options.bleed.unwrap_or(ROUND_BLEED).to_px()
            }
            _ => self.options.bleed(),
        };
        let mut corners = 0.0;
        if pile.deck.settings.piece.is_card() {
            corners = self.options.corners.unwrap_or_default().to_px();
        }
        // A shop cuts by its die and wants no line, and the lines of pieces are drawn on their sheet.
        let marks = match self.options.imposition() {
            Some(imposition) if kind == PieceKind::Card => imposition.marks,
            _ => Marks::None,
        };
        // Crop marks cannot show where to cut a round token, or a rounded corner that lies in the bleed.
        let is_beyond_crop_marks = !front.is_rectangle() || (bleed > 0.0 && corners > 0.0);
        let needs_line = marks == Marks::Lines || (marks == Marks::Crop && is_beyond_crop_marks);

        let limited = |mut scene: Scene| {
            scene.limit_resolution(self.options.dpi());
            scene
        };
        let with_bleed = |face: Artwork| limited(face.with_bleed(Insets::uniform(bleed)));
        let front = front.with_corners(corners);
        Sides {
            cut: front.cut_inside(bleed),
            front: match needs_line {
                true => limited(front.with_cut_line(bleed)),
                false => with_bleed(front),
            },
            back: back.map(|back| with_bleed(back.with_corners(corners))),
        }
    }
}

/// How the copies of a face can be packed.
pub(super) fn nesting_of(face: &Face) -> Nesting {
    let size: Size = face.scene.size;
    let is_regular = (size.max_side() / size.min_side() - HEXAGON_LENGTH).abs() < 0.001;
    match face.shape {
        "circle" => Nesting::Circles,
        "hexagon" if is_regular => Nesting::Hexagons,
        _ => Nesting::None,
    }
}
