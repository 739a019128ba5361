//! The parts that a column can play on a card.

use serde::Serialize;

use crate::text::key_of;

/// What a column does on a card. The parts from `Id` to `Copies` are played by one column at most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// Identifies the card, whatever it is called.
    Id,
    /// The card's title.
    Name,
    /// The kind of card, such as Creature.
    Type,
    /// A narrower kind, shown beside the type.
    Subtype,
    /// What it takes to play the card.
    Cost,
    /// The main text.
    Rules,
    /// Text that has no effect on play.
    Flavor,
    /// The file or the link of the illustration.
    Art,
    /// A small picture or an emoji.
    Icon,
    /// A colour, or a faction that is given one.
    Color,
    /// The effects that the rules are composed from.
    Effects,
    /// Names the card's back, or is the text on it.
    Back,
    /// The point of the art that stays in view.
    Focus,
    /// How far the art is enlarged.
    Zoom,
    /// How many of the card to print.
    Copies,
    /// A short value in a badge.
    Stat,
    /// One item of the card's list.
    Step,
    /// A yes-or-no column, whose label is shown where it says yes.
    Tag,
    /// A labelled line of text.
    Line,
    /// An answer, or what would give it away. It goes on the back, and never on the front.
    Answer,
    /// Small print: set, rarity, artist, number.
    Footer,
    /// Another column's text in another language.
    Translation,
    /// Left off the card.
    Ignore,
}

impl Part {
    /// Every part, in the order in which they are declared.
    pub const ALL: [Part; 23] = [
        Self::Id,
        Self::Name,
        Self::Type,
        Self::Subtype,
        Self::Cost,
        Self::Rules,
        Self::Flavor,
        Self::Art,
        Self::Icon,
        Self::Color,
        Self::Effects,
        Self::Back,
        Self::Focus,
        Self::Zoom,
        Self::Copies,
        Self::Stat,
        Self::Step,
        Self::Tag,
        Self::Line,
        Self::Answer,
        Self::Footer,
        Self::Translation,
        Self::Ignore,
    ];

    /// What game.json and reports call the part.
    pub fn name(self) -> &'static str {
        match self {
            Self::Id => "id",
            Self::Name => "name",
            Self::Type => "type",
            Self::Subtype => "subtype",
            Self::Cost => "cost",
            Self::Rules => "rules",
            Self::Flavor => "flavor",
            Self::Art => "art",
            Self::Icon => "icon",
            Self::Color => "color",
            Self::Effects => "effects",
            Self::Back => "back",
            Self::Focus => "focus",
            Self::Zoom => "zoom",
            Self::Copies => "copies",
            Self::Stat => "stat",
            Self::Step => "step",
            Self::Tag => "tag",
            Self::Line => "line",
            Self::Answer => "answer",
            Self::Footer => "footer",
            Self::Translation => "translation",
            Self::Ignore => "ignore",
        }
    }

    /// The part that has this [name](Self::name), or one of its common other spellings.
    pub fn from_name(name: &str) -> Option<Part> {
        match key_of(name).as_str() {
            "flavour" => Some(Self::Flavor),
            "colour" => Some(Self::Color),
            "rules_text" => Some(Self::Rules),
            name => Self::ALL.into_iter().find(|part| part.name() == name),
        }
    }

    /// Whether one column at most plays this part.
    pub fn is_single(self) -> bool {
        !matches!(
            self,
            Self::Stat
                | Self::Step
                | Self::Tag
                | Self::Line
                | Self::Answer
                | Self::Footer
                | Self::Translation
                | Self::Ignore
        )
    }
}
