//! What a book asks of the game that it explains.

use overhand_paint::image::Picture;
use overhand_paint::text::Mention;
use overhand_paint::{Color, Drawing, Group, Node, Outline, Scene, Stroke};
use overhand_problem::Problem;

/// The line round a piece, without which a white one would have no edge on the page.
const EDGE: Color = Color([120, 116, 112, 255]);
const EDGE_WIDTH: f64 = 2.0;

/// Gives a book the game's icons, words, pictures and pieces. The book gives each problem its place.
pub trait Game {
    /// The icon with this name. One that is only possibly meant is none if the game lacks it.
    fn icon(&self, name: &str, mention: Mention) -> Result<Option<Picture>, Problem>;
    /// The markup with the game's tokens replaced, and its keywords in bold.
    fn expand(&self, markup: &str) -> String;
    /// The picture or the piece at an address.
    fn figure(&self, address: &str) -> Result<Figure, Problem>;
    /// All that is in the box.
    fn components(&self) -> Vec<Component>;
    /// The keywords that have a reminder.
    fn keywords(&self) -> Vec<Keyword>;
}

/// A picture or a piece, ready to be placed.
#[derive(Clone)]
pub struct Figure {
    /// What is drawn.
    pub picture: Picture,
    /// The name of the piece that it shows. The picture of a piece has the piece's real size.
    pub piece: Option<String>,
    /// What its reader should be warned of.
    pub warning: Option<Problem>,
}

impl Figure {
    /// One face of a piece, cut out.
    pub fn of_piece(name: String, scene: Scene, cut: Outline) -> Self {
        let face = Group::clipped(scene.nodes, cut.clone());
        let edge = Node::stroke(cut, Stroke::round(EDGE, EDGE_WIDTH));
        Self {
            picture: Picture::Drawing(Drawing::new(scene.size, vec![face.into(), edge], false)),
            piece: Some(name),
            warning: None,
        }
    }
}

/// What sort of thing a component is, which decides the word that it is counted with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PieceKind {
    /// A card.
    Card,
    /// A token.
    Token,
    /// A tile.
    Tile,
    /// A board, a mat or a track.
    Board,
    /// A figure that stands.
    Standee,
    /// A die.
    Die,
}

/// One entry in the list of what is in the box.
#[derive(Clone)]
pub struct Component {
    /// What sort of thing it is.
    pub kind: PieceKind,
    /// How many there are.
    pub count: u64,
    /// What tells it from the other entries. It may be empty.
    pub name: String,
    /// One of them, if it can be drawn.
    pub sample: Option<Figure>,
}

/// A word with a meaning of its own in the game.
pub struct Keyword {
    /// The word.
    pub name: String,
    /// What it means, in a card's markup.
    pub reminder: String,
}
