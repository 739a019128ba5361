//! What a card says: a row in one language, with its cost and effects put into words.

mod choices;
mod cost;
mod effect_calls;
mod effects;
mod genre;
mod modeler;
mod options;
mod palette;
mod parts;
mod plural;
mod proxy;
mod rarity;
mod symbols;
mod translations;

use overhand_paint::text::RichText;
use overhand_problem::{Place, Problem};
use overhand_project::names;
use overhand_template::{Datum, Fields};

pub use cost::number_in;
pub use effects::Effects;
pub use genre::Genre;
pub(crate) use modeler::Modeler;
pub(crate) use palette::Palette;
pub use palette::color_word;
pub(crate) use parts::{Parts, unknown_icons};
pub use proxy::{Listing, Proxied, Recipe};

/// One card in one language.
pub struct Card {
    /// Its position in its deck's table.
    pub row: usize,
    /// What commands and cells call it.
    pub id: String,
    /// The name of its files, without an extension.
    pub stem: String,
    /// How many of it the deck has.
    pub copies: u32,
    /// The cell that names it.
    pub place: Place,
    /// What templates read as `card`.
    pub fields: Fields,
    /// Its type in the game's own language and in lower case, by which its template and back are chosen.
    pub kind: String,
    /// Its subtype, in the same form.
    pub subkind: String,
    /// What is wrong with its cells.
    pub warnings: Vec<Problem>,
    /// Set on a Magic proxy.
    pub proxy: Option<Box<Proxied>>,
}

impl Card {
    /// What a command or a cell may call it, in lower case: its id, and for a proxy its own name and its front's.
    pub fn names(&self) -> impl Iterator<Item = String> {
        let mut all = Vec::new();
        if self.proxy.is_some()
            && let Some(original) = self.fields.get("original_name").map(Datum::text)
        {
            let front = original.split(" // ").next().unwrap_or(original);
            all.push(names::slug(original));
            all.push(names::slug(front));
        }
        all.push(self.id.to_lowercase());
        all.into_iter()
    }

    /// A field without its markup.
    pub fn words(&self, key: &str) -> String {
        let text = self.fields.get(key).map_or("", Datum::text);
        if self.proxy.is_some() {
            text.to_owned()
        } else {
            RichText::parse(text, &mut |_, _| None).words()
        }
    }
}
