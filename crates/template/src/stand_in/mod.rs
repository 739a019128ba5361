//! Generated pictures for cards without art. Each comes from a seed, a hue and one icon, and is all vector.

mod confetti;
mod cosmos;
mod engraving;
mod geometric;
mod illumination;
mod landscape;
mod motifs;
mod patterns;
mod realm;
mod sketch;

use overhand_paint::image::Picture;
use overhand_paint::kurbo::Rect;
use overhand_paint::{Color, Group, Node};

pub(crate) use realm::Realm;
use sketch::{Dice, Finish, SMALLEST_EMBLEM, Sketch};

/// Draws one style of stand-in, or one composition of a style.
pub(crate) type Style = fn(&mut Sketch<'_>);

pub(crate) const USUAL_STYLE: Style = landscape::draw;
pub(crate) const STYLES: &[(&str, Style)] = &[
    ("landscape", landscape::draw),
    ("illumination", illumination::draw),
    ("cosmos", cosmos::draw),
    ("geometric", geometric::draw),
    ("engraving", engraving::draw),
    ("confetti", confetti::draw),
    ("space", patterns::space),
    ("rays", patterns::rays),
    ("disc", patterns::disc),
    ("line", patterns::line),
    ("emblem", patterns::emblem),
    ("realm", |sketch| sketch.stand_in.realm.draw(sketch)),
];

/// All that a generated picture is made from.
pub(crate) struct StandIn {
    pub style: Style,
    pub color: Color,
    pub seed: String,
    /// Chooses among the style's compositions. Any nine numbers in a row choose nine different ones.
    pub variation: usize,
    pub emblem: Emblem,
    /// Whether the scenery covers the whole card, and not only its slot.
    pub extend: bool,
    /// What the style `realm` shows.
    pub realm: Realm,
}

/// The icon in the middle of a stand-in.
pub(crate) enum Emblem {
    /// What the card is about.
    Figure(Picture),
    /// An ornament, for a card whose subject is not known.
    Sigil(Picture),
}

impl Emblem {
    fn picture(&self) -> &Picture {
        let (Self::Figure(picture) | Self::Sigil(picture)) = self;
        picture
    }
}

impl StandIn {
    /// The subject goes in `window`, and the scenery covers `area`.
    pub fn draw(&self, window: Rect, area: Rect) -> Vec<Node> {
        let mut sketch = Sketch {
            stand_in: self,
            window,
            area,
            dice: Dice::new(&self.seed),
            nodes: Vec::new(),
        };
        (self.style)(&mut sketch);
        vec![Group::clipped(sketch.nodes, area).into()]
    }
}
