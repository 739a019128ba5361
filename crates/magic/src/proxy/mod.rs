//! The effective design: a card's sides, each as the values that a frame pack's template reads.

mod art;
mod body;
mod face;
mod footer;
mod frame;
mod side;
mod stand_in;
mod words;

use overhand_json::Json;
use overhand_paint::kurbo::Size;
use overhand_problem::{Kind, Problem};
use overhand_template::{Datum, Fields};

use crate::design::Layers;
use crate::layout::{self, Arrangement};
use crate::pack::Pack;
use crate::{Design, ImageKind, Result, Snapshot, messages};

/// All that decides how a card looks, apart from its own design.
pub struct Context<'a> {
    /// The code of the language that it is drawn in.
    pub language: &'static str,
    /// The collection that it belongs to, whose choices count where its design makes none.
    pub collection: Option<&'a Json>,
    /// The deck's choices, in the form of a collection. They count where the collection makes none.
    pub deck: Option<&'a Json>,
    /// Choices in the form of a collection that count before all others.
    pub forced: Option<&'a Json>,
    /// Its place among the cards of its collection, from 1, and how many they are.
    pub numbering: (usize, usize),
    /// The frame packs that are installed.
    pub packs: &'a [Pack],
    /// The file of one of Scryfall's pictures of a face, if it is at hand.
    pub image: &'a dyn Fn(&Snapshot, usize, ImageKind) -> Option<String>,
}

/// A card that is ready to be drawn.
pub struct Proxy {
    /// The front, and any second face.
    pub sides: Vec<Side>,
    /// If the second side is a melded card that is to be cut in two, whether its top half is the one wanted.
    pub meld_top: Option<bool>,
    /// What may not come out as the user meant.
    pub warnings: Vec<Problem>,
}

/// One side of a [`Proxy`].
pub struct Side {
    /// What draws it.
    pub look: Look,
    /// The values that a template reads as `card`.
    pub fields: Fields,
}

/// What draws one side.
pub enum Look {
    /// A frame pack's template.
    Frame {
        /// The pack's id.
        pack: String,
        /// The layout that the template is for.
        layout: &'static str,
        /// The styles to look for a template in, in order. If neither has one, the layout's plain template is used.
        styles: [String; 2],
    },
    /// A finished picture.
    Picture {
        /// Its file, and where that is named.
        file: Datum,
        /// The size of the card that it shows.
        size: Size,
        /// Whether it is Scryfall's scan, which is known to have no bleed.
        is_scan: bool,
    },
}

impl Proxy {
    /// Works out the sides of a design's card.
    pub fn new(design: &Design, context: &Context<'_>) -> Result<Self> {
        let mut builder = Builder {
            card: &design.data,
            design,
            first_face: 0,
            context,
            warnings: Vec::new(),
        };
        let mut sides = builder.sides()?;
        if let Some(meld) = &design.data.meld {
            builder.card = &meld.result;
            builder.first_face = 1;
            sides.extend(builder.sides()?);
        }
        sides.truncate(2);
        Ok(Self {
            sides,
            meld_top: design.data.meld.as_ref().map(|meld| meld.is_top),
            warnings: builder.warnings,
        })
    }
}

/// Works out the sides of a design's card, or of the card that it melds into.
struct Builder<'a> {
    card: &'a Snapshot,
    design: &'a Design,
    /// Where this card's faces start among the design's.
    first_face: usize,
    context: &'a Context<'a>,
    warnings: Vec<Problem>,
}

/// Named values for a template, in order.
type Values = Vec<(&'static str, Datum)>;

impl<'a> Builder<'a> {
    /// What the user has chosen for one of this card's faces.
    fn face_design(&self, index: usize) -> Option<&'a Json> {
        self.design.face(self.first_face + index)
    }

    /// Every place where a choice for a face may be made, from the one that counts most.
    fn layers(&self, index: usize) -> Layers<'a> {
        let layers = [
            self.context.forced,
            self.face_design(index),
            Some(&self.design.json),
            self.context.collection,
            self.context.deck,
        ];
        Layers(layers.into_iter().flatten().collect())
    }

    fn sides(&mut self) -> Result<Vec<Side>> {
        let mut words = self.words()?;
        let arrangement = self.arrangement();
        let count = match arrangement {
            Arrangement::Sides => words.len().min(2),
            Arrangement::Halves(_) => 1,
        };
        (0..count)
            .map(|index| self.side(index, arrangement, &mut words))
            .collect()
    }

    fn arrangement(&mut self) -> Arrangement {
        if let Some(arrangement) = layout::known_arrangement(self.card) {
            return arrangement;
        }
        let problem = Problem::warning(
            Kind::UnknownLayout,
            messages::unknown_card_layout(&self.card.layout),
        );
        self.warnings
            .push(problem.hint(messages::check_how_it_looks()));
        layout::guessed_arrangement(self.card)
    }
}
