//! Draws a card's faces.

mod continuing;
mod cover;
mod drawn;
mod emphasis;
mod fit_groups;
mod stale;

use std::panic::{AssertUnwindSafe, catch_unwind};

use overhand_magic::Look;
use overhand_paint::kurbo::Size;
use overhand_paint::{Color, Digester, Length, Node};
use overhand_press::{in_millimetres, on_its_side};
use overhand_problem::{Kind, Problem, Text};
use overhand_project::framing::{Frame, Framing, are_alike};
use overhand_sheet::Part;
use overhand_template::{Binding, Datum, Face, Fields, SIZES, Subject, Template};

use crate::catalog::Entry;
use crate::edition::{Back, Game, Pile};
use crate::model::Card;
use crate::pack_assets::PackAssets;
use crate::piece_model::with_piece;
use crate::{Result, messages};

pub use continuing::unfolded;
use drawn::half_of;
pub use drawn::{Drawn, artwork};
pub use fit_groups::GroupSizes;

/// Near the black that the border of a Magic card has in a scan.
const SCAN_BORDER: Color = Color([23, 20, 15, 255]);

/// Draws the cards of one deck.
pub struct Drafter<'a> {
    /// The game that the deck is in.
    pub game: &'a Game,
    /// The deck's cards.
    pub pile: &'a Pile,
    /// Whether a second face is a card of its own, rather than the back.
    pub sets_faces_apart: bool,
    /// Whether a long text goes on only over the fronts of further cards, as no backs can be shown.
    pub is_one_sided: bool,
    /// Whether a long text stays off its card's back, where it would tell which card lies face down.
    pub keeps_text_off_backs: bool,
    /// A template that replaces each card's own. One that is made for backs replaces the card's back instead.
    pub template: Option<&'a Entry>,
    /// The sizes of the deck's fit groups.
    pub sizes: GroupSizes,
}

/// Which backs to draw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WithBack {
    /// None at all.
    No,
    /// Those that the game names.
    IfNamed,
    /// One for every card. The theme's stands in where none is named.
    Always,
}

impl<'a> Drafter<'a> {
    /// Draws with fit groups whose sizes are already known.
    pub fn with_sizes(game: &'a Game, pile: &'a Pile, sizes: GroupSizes) -> Self {
        Self {
            game,
            pile,
            sets_faces_apart: false,
            is_one_sided: false,
            keeps_text_off_backs: false,
            template: None,
            sizes,
        }
    }

    /// Settles the fit groups, over the whole deck even if only some of its cards are wanted.
    pub fn new(game: &'a Game, pile: &'a Pile) -> Self {
        Self::with_pauses(game, pile, &|| {})
    }

    /// As [`Self::new`], and calls `pause` before each card that it has to draw.
    pub fn with_pauses(game: &'a Game, pile: &'a Pile, pause: &(dyn Fn() + Sync)) -> Self {
        let mut drafter = Self::with_sizes(game, pile, GroupSizes::new());
        drafter.sizes = drafter.group_sizes(pause);
        drafter
    }

    /// Draws one card of the deck.
    pub fn draw(&self, card: &Card, with_back: WithBack) -> Drawn {
        let mut drawn = Drawn::default();
        let outcome = self
            .draw_into(card, with_back, &mut drawn)
            .and_then(|()| self.add_further_cards(card, with_back, &mut drawn));
        if let Err(problem) = outcome {
            drawn.problems.push(problem);
        }
        drawn.gather_warnings();
        drawn
    }

    fn draw_into(&self, card: &Card, with_back: WithBack, drawn: &mut Drawn) -> Result<()> {
        let own_template = self.game.template_of(self.pile, card, &mut Vec::new())?;
        let forced_back = self.template.filter(|entry| entry.is_back());
        let front = match self.template {
            Some(entry) if forced_back.is_none() => self.face(entry, self.pile, card, &[])?,
            _ => self.front(self.pile, card)?,
        };
        let front = drawn.front.insert(front);
        if !front.rest.is_empty() {
            drawn.problems.push(self.continuation_note());
        }
        if let Some(back) = self.continued_back(card, front) {
            if with_back != WithBack::No {
                drawn.back = Some(back);
            }
            return Ok(());
        }

        let wants_second =
            forced_back.is_none() && (with_back != WithBack::No || self.sets_faces_apart);
        if wants_second && let Some(second) = self.second_face(card, &mut drawn.problems)? {
            if !self.sets_faces_apart {
                drawn.back = Some(second);
                return Ok(());
            }
            front.hash = Digester::default()
                .digest(front.hash)
                .digest(second.hash)
                .finish();
            drawn.beside = Some(second);
        }

        let mut back = None;
        if with_back != WithBack::No {
            back = self.game.back_of(self.pile, card, own_template)?;
        }
        if let Some(entry) = forced_back {
            back = Some(Back::plain(entry));
        }
        if back.is_none() && with_back == WithBack::Always {
            if self.pile.deck.settings.piece.is_card() {
                let note = Problem::note(Kind::MissingBack, messages::theme_back_is_used())
                    .hint(messages::name_another_back())
                    .at(self.game.settings.place());
                drawn.problems.push(note);
            }
            back = self.game.usual_back(self.pile, card, own_template);
        }
        if let Some(back) = back {
            drawn.back = Some(self.back(back, card, front)?);
        }
        Ok(())
    }

    /// Draws a back in the size and shape of its front.
    fn back(&self, back: Back<'_>, card: &Card, front: &Face) -> Result<Face> {
        match back {
            Back::Row(_, other) if std::ptr::eq(other, card) => Ok(Face {
                warnings: Vec::new(),
                ..front.clone()
            }),
            Back::Row(pile, other) => self.front(pile, other),
            Back::Template(entry, file) if self.is_picture_template(entry) => {
                let framing = Framing {
                    size: Some(front.scene.size),
                    ..self.pile.deck.settings.framing
                };
                self.finished_picture(self.pile, card, file, framing, front.shape)
            }
            Back::Template(entry, text) => {
                let color = Datum::from(&*self.game.card_color(self.pile, card).to_string());
                let mut size = front.scene.size;
                // A card on its side must not be told from the upright ones of its deck when it lies face down.
                let is_on_its_side = size.width > size.height && front.shape == "rectangle";
                if is_on_its_side && text.is_empty() && self.has_upright_cards() {
                    size = on_its_side(size);
                }
                let more = [
                    (
                        "front",
                        Fields::from_iter(measures(size, front.shape)).into(),
                    ),
                    (
                        "back",
                        Fields::from_iter([("text", text), ("color", color)]).into(),
                    ),
                ];
                self.face(entry, self.pile, card, &more)
            }
        }
    }

    /// Whether any card of the deck is taller than it is wide.
    fn has_upright_cards(&self) -> bool {
        // A card that is being typed in has a pile of its own.
        let mut piles = self.game.piles.iter();
        let pile = piles.find(|pile| pile.deck.id == self.pile.deck.id);
        let pile = pile.unwrap_or(self.pile);
        *pile.has_upright_cards.get_or_init(|| {
            pile.cards.iter().any(|card| {
                let template = self.game.template_of(pile, card, &mut Vec::new());
                let size = template.and_then(|entry| {
                    self.with_subject(entry, pile, card, &[], Template::size_for)
                });
                size.is_ok_and(|size| size.height > size.width)
            })
        })
    }

    fn is_picture_template(&self, entry: &Entry) -> bool {
        std::ptr::eq(entry, self.game.catalog.picture())
    }

    /// The other face of a double-faced proxy, or its half of the card that it melds into.
    fn second_face(&self, card: &Card, warnings: &mut Vec<Problem>) -> Result<Option<Face>> {
        let Some(proxy) = &card.proxy else {
            return Ok(None);
        };
        let Some(second) = &proxy.second else {
            return Ok(None);
        };
        self.game.template_of(self.pile, second, warnings)?;
        let face = self.front(self.pile, second)?;
        match proxy.meld_top {
            Some(is_top) => Ok(Some(half_of(face, is_top))),
            None => Ok(Some(face)),
        }
    }

    fn front(&self, pile: &Pile, card: &Card) -> Result<Face> {
        let entry = self.game.template_of(pile, card, &mut Vec::new())?;
        if !self.is_picture_template(entry) {
            return self.face(entry, pile, card, &[]);
        }
        let mut framing = pile.deck.settings.framing;
        let Some(Look::Picture {
            file,
            size,
            is_scan,
        }) = card.proxy.as_ref().map(|proxy| &proxy.look)
        else {
            let file = card.fields.get("art").cloned().unwrap_or_default();
            let shape = pile.deck.settings.piece.shape.name();
            return self.finished_picture(pile, card, file, framing, shape);
        };
        framing.size = Some(*size);
        if *is_scan {
            framing.bleed = Some(Length::default());
        }
        let mut face = self.finished_picture(pile, card, file.clone(), framing, "rectangle")?;
        // A scan's round corners are clear, and the white canvas would show there and all through the bleed.
        if *is_scan && let Some(Node::Shape(canvas)) = face.scene.nodes.first_mut() {
            canvas.fill = Some(SCAN_BORDER.into());
        }
        Ok(face)
    }

    /// A face that is one finished picture.
    fn finished_picture(
        &self,
        pile: &Pile,
        card: &Card,
        file: Datum,
        framing: Framing,
        shape: &str,
    ) -> Result<Face> {
        let pixels = match self.game.assets.files.picture(file.text()) {
            Ok(picture) => picture.size(),
            // The template reports a picture that cannot be read.
            Err(_) => framing.size.unwrap_or(SIZES[0].1),
        };
        let mut frame = framing.settle(pixels);
        if framing.size.is_none()
            && let Some(usual) = self.size_of_first_picture(pile)
            && are_alike(usual, frame.size)
        {
            // Scans from several places differ by a few pixels, and must still make one deck.
            frame.size = usual;
        }
        let Frame { size, bleed } = frame;
        let mut picture = measures(size, shape);
        picture.push(("file", file));
        picture.push(("inset", (-bleed).to_string().as_str().into()));
        let more = [("picture", Fields::from_iter(picture).into())];
        let mut face = self.face(self.game.catalog.picture(), pile, card, &more)?;

        let is_guessed = framing.size.is_none() || framing.bleed.is_none() && bleed > 0.0;
        if is_guessed {
            let bleed_mm = (Length::px(bleed).to_mm() * 10.0).round() / 10.0;
            let note = Problem::note(
                Kind::GuessedSize,
                messages::guessed_size(&in_millimetres(size), bleed_mm),
            )
            .hint(messages::give_size_and_bleed())
            .at(pile.deck.table.place.clone());
            face.warnings.push(note);
        }
        Ok(face)
    }

    /// The size of the first card of a deck of finished pictures.
    fn size_of_first_picture(&self, pile: &Pile) -> Option<Size> {
        let deck = &pile.deck;
        deck.settings.images.as_ref()?;
        let file = &deck.table.rows.first()?.cells[deck.column(Part::Art)?].text;
        let picture = self.game.assets.files.picture(file).ok()?;
        Some(deck.settings.framing.settle(picture.size()).size)
    }

    /// Draws a card with a template, which can also read the fields in `more`.
    fn face(
        &self,
        entry: &Entry,
        pile: &Pile,
        card: &Card,
        more: &[(&str, Datum)],
    ) -> Result<Face> {
        let is_back = more.iter().any(|(name, _)| *name == "back");
        let binding = || match self.binding(pile, card) {
            Binding::BothSides if is_back => Binding::BackTaken,
            binding => binding,
        };
        self.with_subject(entry, pile, card, more, |template, subject| {
            let mut face = template.draw_continued(subject, binding)?;
            face.warnings
                .extend(stale::stale_input(self.game, pile, card, template, subject));
            Ok(face)
        })
    }

    /// Gives `work` a template, and all that it would draw a card from.
    fn with_subject<T>(
        &self,
        entry: &Entry,
        pile: &Pile,
        card: &Card,
        more: &[(&str, Datum)],
        work: impl FnOnce(&Template, Subject<'_>) -> Result<T>,
    ) -> Result<T> {
        let template = self.game.catalog.load(entry)?;
        guarded(|| {
            let identity = pile.deck.identities.get(card.row);
            let model = self.game.model(pile, card, more);
            let styles = emphasis::RowStyles::of(&pile.deck.table, card.row);
            let subject = Subject {
                cell_styles: styles.as_ref().map(|styles| styles as _),
                model: &with_piece(model, self.game, pile, card, entry),
                place: &card.place,
                language: self.game.language(),
                assets: &self.game.assets,
                group_sizes: &self.sizes,
                seed: identity.map_or(&card.id, |identity| &identity.key),
                columns: Some(&self.game.column_keys),
                usual_download: self.game.usual_download,
                read_log: self.game.read_log(),
            };
            let Some(proxy_language) = card.language_tag() else {
                return work(template, subject);
            };
            let pack_assets = PackAssets {
                game: &self.game.assets,
                pack: entry.pack.as_deref().unwrap_or_default(),
            };
            work(
                template,
                Subject {
                    language: proxy_language,
                    assets: &pack_assets,
                    columns: None,
                    ..subject
                },
            )
        })
    }
}

/// The fields from which a template learns the size and shape that it must have.
fn measures(size: Size, shape: &str) -> Vec<(&'static str, Datum)> {
    let rounded = |side: f64| Datum::from(((side * 1e4).round() / 1e4).to_string().as_str());
    vec![
        ("width", rounded(size.width)),
        ("height", rounded(size.height)),
        ("shape", shape.into()),
    ]
}

/// Turns a panic into an error. Fonts and pictures come from anywhere, and a fault in a decoder must cost only the card.
pub fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let reason = if let Some(words) = panic.downcast_ref::<&str>() {
            Text::verbatim(words)
        } else if let Some(words) = panic.downcast_ref::<String>() {
            Text::verbatim(words)
        } else {
            messages::no_reason_given()
        };
        Err(
            Problem::error(Kind::Internal, messages::card_not_drawn(reason))
                .hint(messages::font_or_picture_damaged()),
        )
    })
}
