//! Gives a book the game's icons, keywords, pictures and pieces.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap};

use overhand_book::{Component, Figure, Keyword};
use overhand_paint::image::Picture;
use overhand_paint::text::Mention;
use overhand_paint::{Length, Outline, Scene};
use overhand_problem::{Kind, Problem};
use overhand_store::Lookup;
use overhand_template::{Assets as _, Face, icons};

use super::pieces::Pieces;
use super::{Typesetter, components};
use crate::edition::{Game, Pile};
use crate::faces::{Drafter, WithBack};
use crate::model::Card;
use crate::rulebook_files::{PieceAddress, decoded};
use crate::{Result, messages};

/// Looking for a name like a misspelt one takes a while, so only this many get a suggestion.
const MOST_SUGGESTIONS: usize = 40;
/// Art on a piece is scaled down to this, if it is far finer.
const PIECE_DPI: f64 = 300.0;
/// The corners of a card as a shop cuts it.
const CARD_CORNER: Length = Length::mm(3.0);

pub(super) struct Contents<'a> {
    pub game: &'a Game,
    pub library_icons: RefCell<BTreeSet<&'static str>>,
    /// The folder of the file of rules, with its last slash.
    folder: &'a str,
    pieces: Pieces<'a>,
    drafter_of: &'a dyn Fn(&'a Pile) -> Drafter<'a>,
    typesetter: &'a Typesetter,
    /// By the id of the deck.
    drafters: RefCell<HashMap<&'a str, Drafter<'a>>>,
    /// By address.
    figures: RefCell<HashMap<String, Result<Figure>>>,
    /// The icons that the game lacks, by name.
    missing_icons: RefCell<HashMap<String, Problem>>,
    components: RefCell<Option<Vec<Component>>>,
    suggestions: Cell<usize>,
}

impl<'a> Contents<'a> {
    pub fn new(
        game: &'a Game,
        file: &'a str,
        drafter_of: &'a dyn Fn(&'a Pile) -> Drafter<'a>,
        typesetter: &'a Typesetter,
    ) -> Self {
        Self {
            game,
            library_icons: RefCell::default(),
            folder: &file[..file.rfind('/').map_or(0, |slash| slash + 1)],
            pieces: Pieces::of(game),
            drafter_of,
            typesetter,
            drafters: RefCell::default(),
            figures: RefCell::default(),
            missing_icons: RefCell::default(),
            components: RefCell::default(),
            suggestions: Cell::new(0),
        }
    }

    /// A card's front, or its back if that is asked for.
    pub fn face(&self, pile: &'a Pile, card: &Card, with_back: WithBack) -> Result<Face> {
        let mut drafters = self.drafters.borrow_mut();
        let drafter = drafters
            .entry(&pile.deck.id)
            .or_insert_with(|| (self.drafter_of)(pile));
        let drawn = drafter.draw(card, with_back);
        let error = drawn.problems.into_iter().find(Problem::is_error);
        let face = if with_back == WithBack::No {
            drawn.front
        } else {
            drawn.back
        };
        match (error, face) {
            (None, Some(face)) => Ok(face),
            (Some(error), _) => Err(error),
            (None, None) => Err(Problem::error(
                Kind::MissingBack,
                messages::piece_has_no_back(),
            )),
        }
    }

    /// One face of a piece, as the book shows it.
    pub fn piece(&self, pile: &'a Pile, card: &Card, with_back: WithBack) -> Result<Figure> {
        let mut face = self.face(pile, card, with_back)?;
        self.typesetter.verify(&face.scene)?;
        self.library_icons.borrow_mut().extend(&face.library_icons);
        face.scene.limit_resolution(PIECE_DPI);
        let mut cut = face.cut;
        if face.shape == "rectangle" && pile.deck.settings.piece.is_card() {
            cut = Outline::from(face.scene.size.to_rounded_rect(CARD_CORNER.to_px()));
        }
        Ok(Figure::of_piece(card.words("name"), face.scene, cut))
    }

    fn piece_at(&self, address: &PieceAddress) -> Result<Figure> {
        let id = &address.id;
        let Some((pile, card)) = self.pieces.meant_by(id) else {
            let cards = self.game.piles.iter().flat_map(|pile| &pile.cards);
            return Err(self.with_suggestion(unknown_card(id), id, cards.map(|card| &*card.id)));
        };
        let with_back = if address.is_back {
            WithBack::Always
        } else {
            WithBack::No
        };
        let mut figure = self.piece(pile, card, with_back).map_err(|cause| {
            Problem::error(
                cause.kind,
                messages::piece_is_not_drawn(id, cause.whole_text()),
            )
        })?;
        if self
            .pieces
            .with_id(id)
            .is_some_and(|(_, other)| !std::ptr::eq(other, card))
        {
            let new_id = self.pieces.name_for(pile, card);
            let problem = Problem::warning(
                Kind::DuplicateId,
                messages::id_follows_renamed_card(id, &new_id),
            );
            figure.warning = Some(problem.hint(messages::write_the_new_id(id, &new_id)));
        }
        Ok(figure)
    }

    /// A picture is looked for beside the rules first, as Markdown's other readers do, and then as art is.
    fn picture_at(&self, address: &str) -> Result<Figure> {
        let files = &self.game.assets.files;
        let mut paths = Vec::new();
        if !overhand_fetch::is_url(address) {
            for path in [decoded(address), address.to_owned()] {
                paths.push(format!("{}{path}", self.folder));
                paths.push(path);
            }
        }
        let found = paths
            .iter()
            .find(|path| matches!(files.locate(path), Lookup::Found(_)));
        let picture = files.picture(found.map_or(address, String::as_str))?;
        self.verify(&picture)?;
        Ok(Figure {
            picture,
            piece: None,
            warning: None,
        })
    }

    fn verify(&self, picture: &Picture) -> Result<()> {
        let size = picture.size();
        let nodes = picture
            .place(size.to_rect(), size.to_rect(), None)
            .into_iter()
            .collect();
        self.typesetter.verify(&Scene { size, nodes })
    }

    fn with_suggestion<'b>(
        &self,
        problem: Problem,
        typed: &str,
        known: impl Iterator<Item = &'b str>,
    ) -> Problem {
        self.suggestions.set(self.suggestions.get() + 1);
        if self.suggestions.get() > MOST_SUGGESTIONS {
            return problem;
        }
        problem.suggest(typed, known)
    }

    fn missing_icon(&self, name: &str) -> Problem {
        let problem = Problem::warning(Kind::MissingIcon, messages::rules_name_unknown_icon(name))
            .hint(messages::add_or_search_icon());
        let known = self
            .game
            .assets
            .icon_names()
            .into_iter()
            .chain(icons::names());
        self.with_suggestion(problem, name, known)
    }
}

fn unknown_card(id: &str) -> Problem {
    Problem::error(Kind::UnknownCard, messages::rules_show_unknown_card(id))
        .hint(messages::list_gives_the_ids())
}

impl overhand_book::Game for Contents<'_> {
    fn icon(&self, name: &str, mention: Mention) -> Result<Option<Picture>> {
        if let Some(own) = self.game.assets.icon(name) {
            let picture = own?;
            self.verify(&picture)?;
            return Ok(Some(picture));
        }
        if let Some(icon) = icons::find(name) {
            self.library_icons.borrow_mut().insert(icon.name);
            return Ok(Some(Picture::Drawing(icon.inline())));
        }
        if mention == Mention::Possible {
            return Ok(None);
        }
        let mut missing = self.missing_icons.borrow_mut();
        Err(missing
            .entry(name.to_owned())
            .or_insert_with(|| self.missing_icon(name))
            .clone())
    }

    fn expand(&self, markup: &str) -> String {
        self.game.assets.vocabulary.expand_without_reminders(markup)
    }

    fn figure(&self, address: &str) -> Result<Figure> {
        let mut figures = self.figures.borrow_mut();
        let figure = figures
            .entry(address.to_owned())
            .or_insert_with(|| match PieceAddress::read(address) {
                Some(piece) => self.piece_at(&piece),
                None => self.picture_at(address),
            });
        figure.clone()
    }

    fn components(&self) -> Vec<Component> {
        self.components
            .borrow_mut()
            .get_or_insert_with(|| components::of(self))
            .clone()
    }

    fn keywords(&self) -> Vec<Keyword> {
        let mut keywords = Vec::new();
        for (name, reminder) in self.game.assets.vocabulary.keywords() {
            let number = if reminder.contains("{n}") { " X" } else { "" };
            keywords.push(Keyword {
                name: format!("{name}{number}"),
                reminder: reminder.replace("{n}", "X"),
            });
        }
        keywords
    }
}
