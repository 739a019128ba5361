//! A template's slots, settled for one card: conditions and repeats decided, values read, text shaped.
//!
//! Each value goes into the card's content hash as it is read. Changing the order of those reads changes the hash, and
//! so makes every card count as changed since its last print.

mod definitions;
mod downloads;
mod look;
mod picture;
mod piece;
mod placement;
mod rich_text;
mod slots;
mod text;

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::Value;
use overhand_json::{Json, Value as JsonValue};
use overhand_paint::Digester;
use overhand_paint::image::Image;
use overhand_problem::{Kind, Place, Problem};

pub use downloads::{font_for, font_of_script};
pub(crate) use look::{Look, MaskSource};
pub(crate) use picture::{Art, Fit, Framed, NineSlice};
pub(crate) use placement::{Placement, Side};
pub(crate) use text::{Avoid, TextBox};

use crate::canvas::Canvas;
use crate::columns::RESERVED_NAMES;
use crate::expr::Scope;
use crate::fill::Colors;
use crate::icons::Badge;
use crate::page::Page;
use crate::references::looks_misspelt;
use crate::values::{Result, flag, optional};
use crate::{Datum, Subject, Template, messages};

/// A template as it came out for one card.
pub(crate) struct Card {
    pub canvas: Canvas,
    pub elements: Vec<Element>,
}

/// One slot, or one repetition of a slot, as it came out for one card.
pub(crate) struct Element {
    pub id: Arc<str>,
    /// The cell that it shows, or else the card's row.
    pub place: Place,
    /// An element is painted over its siblings that have a lower `z`.
    pub z: f64,
    pub placement: Placement,
    pub look: Look,
    pub body: Body,
    /// Whether it goes on to another face if there is no room for it.
    pub continues: bool,
    /// Whether it is left off this face, as all of it is on others.
    pub is_hidden: bool,
}

impl Element {
    /// The elements inside it, which only a group has.
    pub fn children(&self) -> &[Element] {
        match &self.body {
            Body::Group(children) => children,
            Body::Text(_) | Body::Art(_) => &[],
        }
    }
}

/// What an element shows.
pub(crate) enum Body {
    Text(Box<TextBox>),
    Art(Box<Art>),
    /// The elements inside a group. A shape is an empty group with a backdrop.
    Group(Vec<Element>),
}

/// The values of a slot's `type`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SlotType {
    Text,
    RichText,
    Image,
    Shape,
    Group,
}

/// A slot's value, and where it came from.
struct Content {
    text: String,
    place: Place,
    /// The warning to give if the slot's expression read a name that is not there.
    unknown: Option<Problem>,
}

/// Settles a template for one card, and gathers the card's hash, warnings and pictures on the way.
pub(crate) struct Resolver<'a> {
    subject: Subject<'a>,
    page: Page,
    /// The canvas's `text_scale` and `icons`, once the canvas has been read.
    text_scale: f64,
    badge: Badge,
    /// Takes in all that the card's look depends on.
    pub hash: Digester,
    pub warnings: Vec<Problem>,
    pub images: Vec<(Arc<Image>, Place)>,
    pub library_icons: Vec<&'static str>,
    colors: Colors,
    /// The families that each of the template's named fonts stands for.
    fonts: BTreeMap<String, Vec<String>>,
    /// The id of the slot being worked on, which its warnings carry.
    current_slot: Arc<str>,
    element_count: usize,
    /// The names that the template gives to values of its own.
    local_names: Vec<String>,
}

impl<'a> Resolver<'a> {
    pub fn new(subject: Subject<'a>, page: Page) -> Self {
        Self {
            subject,
            page,
            text_scale: 1.0,
            badge: Badge::default(),
            hash: Digester::default(),
            warnings: Vec::new(),
            images: Vec::new(),
            library_icons: Vec::new(),
            colors: Colors::default(),
            fonts: BTreeMap::new(),
            current_slot: "canvas".into(),
            element_count: 0,
            local_names: Vec::new(),
        }
    }

    /// Reads the canvas, and gives it with the scope that it was read in.
    pub fn canvas<'t>(&mut self, template: &'t Template) -> Result<(Canvas, Scope<'t>)> {
        self.local_names.clone_from(&template.local_names);
        let scope = self.definitions(template)?;
        let blank = Json {
            value: JsonValue::Null,
            place: template.place.clone(),
        };
        let mut canvas = template.json.get("canvas").unwrap_or(&blank).clone();
        if let Some(piece) = self.subject.model.get("piece") {
            canvas = piece::cut_to_piece(&canvas, piece);
        }
        let canvas = self.properties(&scope, &canvas)?;
        Ok((Canvas::read(&canvas, &self.colors)?, scope))
    }

    pub fn card(&mut self, template: &Template) -> Result<Card> {
        let (canvas, scope) = self.canvas(template)?;
        self.text_scale = canvas.text_scale;
        self.badge = canvas.badge;
        let measures = [
            ("width", canvas.size.width),
            ("height", canvas.size.height),
            ("text_scale", canvas.text_scale),
        ];
        let scope = scope.with("canvas", Value::from_pairs(measures));
        let elements = self.slots(&template.slots, &scope, None, self.subject.place)?;
        Ok(Card { canvas, elements })
    }

    /// The text of one of the card's own fields, if it has that field.
    fn card_text(&self, key: &str) -> Option<&'a str> {
        self.subject.model.get("card")?.field(key).map(Datum::text)
    }

    /// Works out the expressions in `json`, and adds the result to the hash.
    fn properties(&mut self, scope: &Scope<'_>, json: &Json) -> Result<Json> {
        let mut unknown = Vec::new();
        let resolved = scope.resolve(json, &mut unknown)?;
        for problem in unknown {
            // A table that lacks the card's row always gets a warning, or the colour from it would silently be black.
            if problem.kind == Kind::MissingValue {
                self.warn(problem);
            } else {
                self.warn_if_typo(Some(problem));
            }
        }
        self.add_to_hash(&resolved);
        Ok(resolved)
    }

    fn add_to_hash(&mut self, json: &Json) {
        match &json.value {
            JsonValue::Null => {
                self.hash.text("null");
            }
            JsonValue::Bool(flag) => {
                self.hash.bytes(&[u8::from(*flag)]);
            }
            JsonValue::Number(number) => {
                self.hash.numbers(&[*number]);
            }
            JsonValue::String(text) => {
                self.hash.text(text);
                if let Some(named_color) = self.colors.0.get(&**text) {
                    self.hash.bytes(&named_color.0);
                }
            }
            JsonValue::Array(items) => {
                for item in items.iter() {
                    self.add_to_hash(item);
                }
            }
            JsonValue::Object(members) => {
                // Members are taken in the order of their keys, so that tidying a file changes no hash.
                let mut members: Vec<_> = members
                    .iter()
                    .filter(|member| member.value.value != JsonValue::Null)
                    .collect();
                members.sort_by_key(|member| &member.key);
                for member in members {
                    self.hash.text(&member.key);
                    self.add_to_hash(&member.value);
                }
            }
        }
    }

    fn warn(&mut self, mut problem: Problem) {
        problem.slot = Some(self.current_slot.to_string());
        self.warnings.push(problem);
    }

    /// Gives the warning about an unknown name, if there is one, only where the name must be a mistake. A template may
    /// serve decks with and without a column, so it is no fault that this card lacks it.
    fn warn_if_typo(&mut self, unknown: Option<Problem>) {
        if let Some(problem) = unknown
            && (looks_misspelt(&problem) || self.is_unknown_everywhere(&problem))
        {
            self.warn(problem);
        }
    }

    /// Whether a name that this card lacks is one that no card of the game could have.
    fn is_unknown_everywhere(&self, problem: &Problem) -> bool {
        let Some(columns) = self.subject.columns else {
            return false;
        };
        let Some(name) = problem.args.get("column") else {
            return problem.kind == Kind::UnknownKey;
        };
        // `card.art` and `card.flavor` are parts, which a sheet need not have.
        let may_be_absent = ["art", "flavor"].contains(&name.as_str())
            || RESERVED_NAMES.contains(&name.as_str())
            || self.local_names.contains(name);
        !may_be_absent && !columns.contains(&name.to_lowercase())
    }

    /// Says that a slot has nothing to show, unless it may be left out.
    fn warn_of_empty_slot(&mut self, json: &Json, content: &Content) -> Result<()> {
        if optional(json, "optional", flag)? == Some(true) {
            self.warn_if_typo(content.unknown.clone());
        } else if let Some(mut problem) = content.unknown.clone() {
            problem.kind = Kind::MissingValue;
            self.warn(problem);
        } else {
            let problem = Problem::warning(
                Kind::MissingValue,
                messages::slot_is_empty(&self.current_slot),
            )
            .hint(messages::fill_cell_or_make_optional());
            self.warn(problem.at(content.place.clone()));
        }
        Ok(())
    }
}
