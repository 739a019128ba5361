//! Chooses the template and the back of a piece that is no card.

use overhand_project::pieces::PieceKind;
use overhand_project::settings::Mention;
use overhand_template::piece_themes::SHARED_BACK;
use overhand_template::themes::{self, STANDARD};

use super::{Back, Game, Pile};
use crate::Result;
use crate::catalog::Entry;
use crate::model::Card;

/// What a deck's `back`, or a Back cell, says for a piece that is the same on both sides.
pub(super) const SAME: &str = "same";
/// How many templates are followed through `extends` in search of a theme.
const MOST_ANCESTORS: usize = 24;

impl Game {
    /// Whether any of its decks is of another kind than cards.
    pub fn has_pieces(&self) -> bool {
        self.piles
            .iter()
            .any(|pile| !pile.deck.settings.piece.is_card())
    }

    /// The template for a piece. A theme that is named for it stands for that theme's template of its kind, and where
    /// none is named it takes the theme of the game's cards.
    pub(super) fn piece_template(&self, pile: &Pile, card: &Card) -> Result<&Entry> {
        let deck = &pile.deck.settings;
        let kind = deck.piece.kind.name();
        let by_type = self.by_type("template_by_type", card).next();
        let by_type = by_type.map(Mention::read).transpose()?;
        let named = match (
            self.catalog.forced(),
            deck.template.as_ref().or(by_type.as_ref()),
        ) {
            (Some(forced), _) => forced,
            (None, _) if deck.images.is_some() => return Ok(self.catalog.picture()),
            (None, Some(mention)) => self.catalog.find(mention)?,
            (None, None) => return Ok(self.in_theme_of(self.usual_card_template(), kind)),
        };
        if let Some(of_kind) = self.catalog.get(&format!("{}_{kind}", named.id)) {
            return Ok(of_kind);
        }
        let theme = named.id.split('_').next().unwrap_or_default();
        let is_card_theme = themes::BUILT_IN.iter().any(|known| known.id == named.id);
        match self.catalog.get(&format!("{theme}_{kind}")) {
            Some(of_kind) if is_card_theme => Ok(of_kind),
            _ => Ok(named),
        }
    }

    /// The template that the game names for all its cards, or else for its first deck of cards.
    pub fn usual_card_template(&self) -> Option<&Entry> {
        if let Some(default) = self.settings.layout("template_default") {
            return self.catalog.get(default.string().ok()?.trim());
        }
        let mut decks = self
            .settings
            .decks
            .iter()
            .filter(|deck| deck.piece.is_card());
        let named = decks.find_map(|deck| deck.template.as_ref())?;
        self.catalog.get(&named.text)
    }

    /// The template `THEME_suffix`, in the theme of `entry` or of a template that it extends, or else in the standard one.
    pub fn in_theme_of<'a>(&'a self, mut entry: Option<&'a Entry>, suffix: &str) -> &'a Entry {
        for _ in 0..MOST_ANCESTORS {
            let Some(known) = entry else { break };
            let theme = known.id.split('_').next().unwrap_or_default();
            if let Some(found) = self.catalog.get(&format!("{theme}_{suffix}")) {
                return found;
            }
            let parent = known.json().ok().and_then(|json| json.get("extends"));
            entry = parent.and_then(|name| self.catalog.get(name.string().ok()?));
        }
        let standard = self.catalog.get(&format!("{STANDARD}_{suffix}"));
        standard.unwrap_or(self.catalog.picture())
    }

    /// The back that all the tiles of a deck share, which also shows the text of a piece's Back cell.
    pub(super) fn shared_piece_back<'a>(&'a self, front: &'a Entry) -> &'a Entry {
        let theme = if front.is_for_pieces() {
            Some(front)
        } else {
            self.usual_card_template()
        };
        self.in_theme_of(theme, SHARED_BACK)
    }

    /// The back of a card or a piece that must have one and is given none. A token or a standee is the same on both
    /// sides, tiles share a back so that they can be drawn blind, and a board or a die has none.
    pub fn usual_back<'a>(
        &'a self,
        pile: &'a Pile,
        card: &'a Card,
        front: &'a Entry,
    ) -> Option<Back<'a>> {
        match pile.deck.settings.piece.kind {
            PieceKind::Card => self.theme_back(front).map(Back::plain),
            PieceKind::Token | PieceKind::Standee => Some(Back::Row(pile, card)),
            PieceKind::Tile => Some(Back::plain(self.shared_piece_back(front))),
            PieceKind::Board | PieceKind::Die => None,
        }
    }
}
