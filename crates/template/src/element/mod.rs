//! A template's slots, settled for one card: conditions and repeats decided, values read, text shaped.

mod downloads;
mod look;
mod picture;
mod placement;
mod text;

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::Value;
use minijinja::value::ValueKind;
use overhand_json::{Json, Value as JsonValue};
use overhand_paint::Digester;
use overhand_paint::image::Image;
use overhand_problem::{Kind, Place, Problem};

pub use downloads::{font_for, font_of_script};
pub(crate) use look::{Look, MaskSource};
pub(crate) use picture::{Art, Fit, Framed};
pub(crate) use placement::Placement;
pub(crate) use text::{Avoid, TextBox};

use crate::canvas::Canvas;
use crate::columns::OWN_NAMES;
use crate::expr::{Items, Outcome, Scope, is_true, to_text};
use crate::load::Slot;
use crate::values::{self, Colors, Result, flag, number, one_or_more, optional, word};
use crate::{Subject, Template};

const MOST_ELEMENTS: usize = 5000;

pub(crate) struct Element {
    pub id: Arc<str>,
    /// The cell that it shows, or else the card's row.
    pub place: Place,
    pub z: f64,
    pub placement: Placement,
    pub look: Look,
    pub body: Body,
}

pub(crate) enum Body {
    Text(Box<TextBox>),
    Art(Box<Art>),
    /// A shape is a group with only its backdrop.
    Group(Vec<Element>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Type {
    Text,
    RichText,
    Image,
    Shape,
    Group,
}

const TYPES: &[(&str, Type)] = &[
    ("text", Type::Text),
    ("richtext", Type::RichText),
    ("image", Type::Image),
    ("shape", Type::Shape),
    ("group", Type::Group),
];

/// A slot's value, and where it came from.
struct Content {
    text: String,
    place: Place,
    /// Set if it read a column that is not there.
    unknown: Option<Problem>,
}

/// Carries what settling one card's slots gathers.
pub(crate) struct Resolver<'a> {
    pub subject: Subject<'a>,
    /// Takes in all that the card's look depends on.
    pub hash: Digester,
    pub warnings: Vec<Problem>,
    pub images: Vec<(Arc<Image>, Place)>,
    pub library_icons: Vec<&'static str>,
    colors: Colors,
    fonts: BTreeMap<String, Vec<String>>,
    /// The slot being worked on.
    slot: Arc<str>,
    count: usize,
    /// The names that the template gives to values of its own.
    local_names: Vec<String>,
}

impl<'a> Resolver<'a> {
    pub fn new(subject: Subject<'a>) -> Self {
        let (hash, warnings, images, library_icons, colors, fonts) = Default::default();
        Self {
            subject,
            hash,
            warnings,
            images,
            library_icons,
            colors,
            fonts,
            slot: "canvas".into(),
            count: 0,
            local_names: Vec::new(),
        }
    }

    pub fn card(&mut self, template: &Template) -> Result<(Canvas, Vec<Element>)> {
        self.local_names.clone_from(&template.local_names);
        let scope = self.definitions(template)?;
        let blank = Json {
            value: JsonValue::Null,
            place: template.place.clone(),
        };
        let canvas = self.properties(&scope, template.json.get("canvas").unwrap_or(&blank))?;
        let canvas = Canvas::read(&canvas, &self.colors)?;
        let measures = [("width", canvas.size.width), ("height", canvas.size.height)];
        let scope = scope.with("canvas", Value::from_pairs(measures));
        let elements = self.slots(&template.slots, &scope, None, self.subject.place)?;
        Ok((canvas, elements))
    }

    /// Works out the template's labels, values, colours and fonts. Each kind sees those before it.
    fn definitions<'t>(&mut self, template: &'t Template) -> Result<Scope<'t>> {
        let section = |name| template.json.get(name).map_or(&[][..], Json::members);
        let mut labels = Vec::new();
        for label in section("labels") {
            // A label that is not read here renames a column, whose header serves where it has no text.
            let is_read = template.labels_read.iter().any(|name| **name == *label.key);
            let wording = self
                .label(&label.key, &label.value, is_read)
                .map_or(Ok(""), Json::string)?;
            labels.push((&*label.key, wording));
        }
        let base = Scope::new(
            &template.programs,
            self.subject.model,
            self.subject.read_log,
        );
        let base = base.with("labels", Value::from_pairs(labels));
        let (mut known, mut scope) = (Vec::new(), base.with("values", Value::UNDEFINED));
        for member in &template.values {
            let outcome = scope.quoted(&member.value)?;
            outcome
                .unknown
                .into_iter()
                .for_each(|problem| self.warn_of_typo(problem));
            known.push((&*member.key, outcome.value));
            scope = base.with("values", Value::from_pairs(known.iter().cloned()));
        }
        let base = scope.clone();
        for member in &template.colors {
            let mut unknown = Vec::new();
            let color = self
                .colors
                .color(&scope.resolve(&member.value, &mut unknown)?);
            let color =
                color.map_err(|problem| unknown.pop().map_or(problem, Problem::into_error))?;
            unknown
                .into_iter()
                .for_each(|problem| self.warn_of_typo(problem));
            self.colors.0.insert(member.key.to_string(), color);
            let all = self
                .colors
                .0
                .iter()
                .map(|(name, color)| (name.as_str(), color.to_string()));
            scope = base.with("colors", Value::from_pairs(all));
        }
        for member in section("fonts") {
            let families = scope.resolve(&member.value, &mut self.warnings)?;
            self.fonts.insert(
                member.key.to_string(),
                one_or_more(&families)
                    .map(values::text)
                    .collect::<Result<_>>()?,
            );
        }
        Ok(scope)
    }

    fn label<'j>(&mut self, name: &str, wordings: &'j Json, is_read: bool) -> Option<&'j Json> {
        let Ok([first, ..]) = wordings.object() else {
            return Some(wordings);
        };
        let language = self.subject.language;
        wordings
            .get(language)
            .or_else(|| wordings.get(language.split('-').next()?))
            .or_else(|| {
                let problem = Problem::warning(
                    Kind::MissingTranslation,
                    "the label `{label}` has no `{language}` text",
                );
                if is_read {
                    self.warnings.push(
                        problem
                            .with("label", name)
                            .with("language", language)
                            .at(wordings.place.clone()),
                    );
                }
                Some(&first.value)
            })
    }

    /// `json` with its expressions worked out, taken into the hash.
    fn properties(&mut self, scope: &Scope<'_>, json: &Json) -> Result<Json> {
        let mut unknown = Vec::new();
        let resolved = scope.resolve(json, &mut unknown)?;
        for problem in unknown {
            // A table without a card's row would otherwise leave its colour black without a word.
            if problem.kind == Kind::MissingValue {
                self.warn(problem)
            } else {
                self.warn_of_typo(problem)
            }
        }
        self.absorb(&resolved);
        Ok(resolved)
    }

    fn absorb(&mut self, json: &Json) {
        match &json.value {
            JsonValue::Null => _ = self.hash.text("null"),
            JsonValue::Bool(flag) => _ = self.hash.bytes(&[(*flag).into()]),
            JsonValue::Number(number) => _ = self.hash.numbers(&[*number]),
            JsonValue::String(text) => match self.colors.0.get(&**text) {
                Some(color) => _ = self.hash.text(text).bytes(&color.0),
                None => _ = self.hash.text(text),
            },
            JsonValue::Array(items) => items.iter().for_each(|item| self.absorb(item)),
            JsonValue::Object(members) => {
                // In the order of their keys, so that tidying a file changes no hash.
                let mut members: Vec<_> = members
                    .iter()
                    .filter(|member| member.value.value != JsonValue::Null)
                    .collect();
                members.sort_by_key(|member| &member.key);
                for member in members {
                    self.hash.text(&member.key);
                    self.absorb(&member.value);
                }
            }
        }
    }

    fn warn(&mut self, mut problem: Problem) {
        problem.slot = Some(self.slot.to_string());
        self.warnings.push(problem);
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
            || OWN_NAMES.contains(&name.as_str())
            || self.local_names.contains(name);
        !may_be_absent && !columns.contains(&name.to_lowercase())
    }

    /// A template may serve decks with and without a column, so that alone is not worth a word.
    fn warn_of_typo(&mut self, problem: Problem) {
        if problem.args.contains_key("suggestion") || self.is_unknown_everywhere(&problem) {
            self.warn(problem);
        }
    }

    fn slots(
        &mut self,
        slots: &[Slot],
        scope: &Scope<'_>,
        flow: Option<placement::Flow>,
        place: &Place,
    ) -> Result<Vec<Element>> {
        let mut elements = Vec::new();
        for slot in slots {
            self.instances(slot, scope, flow, place, &mut elements)
                .map_err(|mut problem| {
                    problem.slot.get_or_insert_with(|| slot.id.to_string());
                    problem
                })?;
        }
        Ok(elements)
    }

    fn instances(
        &mut self,
        slot: &Slot,
        scope: &Scope<'_>,
        flow: Option<placement::Flow>,
        place: &Place,
        elements: &mut Vec<Element>,
    ) -> Result<()> {
        let Some(repeat) = slot.json.get("repeat") else {
            elements.extend(self.element(slot, scope, flow, place)?);
            return Ok(());
        };
        let name = optional(&slot.json, "as", Json::string)?.unwrap_or("item");
        let Items {
            values: items,
            cell,
            unknown,
        } = scope.items(repeat, slot.reads_item_field.is_some())?;
        self.slot = slot.id.clone();
        unknown
            .into_iter()
            .for_each(|problem| self.warn_of_typo(problem));
        let has_fields = |item: &Value| matches!(item.kind(), ValueKind::Map | ValueKind::Seq);
        if let Some(expression) = &slot.reads_item_field
            && !items.is_empty()
            && !items.iter().any(has_fields)
        {
            let problem = Problem::warning(
                Kind::UnknownKey,
                "`{name}` is a plain value here, and has no fields",
            );
            self.warn(
                problem
                    .with("name", name)
                    .hint("write just `{name}`")
                    .at(expression.place.clone()),
            );
        }
        let scope = scope.with("count", items.len().into());
        for (index, item) in items.into_iter().enumerate() {
            let scope = scope.with("index", index.into()).with(name, item);
            elements.extend(self.element(slot, &scope, flow, cell.as_ref().unwrap_or(place))?);
        }
        Ok(())
    }

    fn element(
        &mut self,
        slot: &Slot,
        scope: &Scope<'_>,
        flow: Option<placement::Flow>,
        place: &Place,
    ) -> Result<Option<Element>> {
        self.slot = slot.id.clone();
        self.count += 1;
        if self.count > MOST_ELEMENTS {
            let problem = Problem::error(Kind::TooLarge, "this card has over {limit} slots")
                .with("limit", MOST_ELEMENTS);
            return Err(problem
                .hint("repeat fewer times")
                .at(slot.json.place.clone()));
        }
        let (mut inner, mut place) = (scope.clone(), place.clone());
        for member in optional(&slot.json, "with", Json::object)?.unwrap_or_default() {
            let outcome = inner.quoted(&member.value)?;
            outcome
                .unknown
                .into_iter()
                .for_each(|problem| self.warn_of_typo(problem));
            inner = inner.with(&member.key, outcome.value);
            place = outcome.cell.unwrap_or(place);
        }
        if let Some(when) = slot.json.get("when") {
            let outcome = inner.condition(when)?;
            outcome
                .unknown
                .into_iter()
                .for_each(|problem| self.warn_of_typo(problem));
            if !is_true(&outcome.value) {
                return Ok(None);
            }
        }

        // What an absent slot would have looked like is no part of the card.
        let before = self.hash.mark();
        let json = self.properties(&inner, &slot.properties)?;
        let content = self.content(slot, &inner, place)?;
        let kind =
            optional(&json, "type", word(TYPES))?.unwrap_or_else(|| implied_type(slot, &content));
        let look = self.look(&json, kind == Type::Shape)?;
        let body = match kind {
            Type::Text | Type::RichText => self
                .text(&json, &content, kind == Type::RichText, &look)?
                .map(Body::Text),
            Type::Image => self.art(&json, slot, &content)?.map(Body::Art),
            Type::Shape => Some(Body::Group(Vec::new())),
            Type::Group => {
                let children = self.slots(
                    &slot.children,
                    &inner,
                    placement::flow(&json)?,
                    &content.place,
                )?;
                self.hash.text("end");
                let kept = !children.is_empty()
                    || slot.children.is_empty()
                    || optional(&json, "optional", flag)? == Some(false);
                kept.then_some(Body::Group(children))
            }
        };
        let Some(body) = body else {
            self.hash.rewind(before);
            return Ok(None);
        };
        content
            .unknown
            .into_iter()
            .for_each(|problem| self.warn_of_typo(problem));
        let placement = Placement::read(&json, flow, &body, &look)?;
        let z = optional(&json, "z", number)?.unwrap_or(0.0);
        Ok(Some(Element {
            id: slot.id.clone(),
            place: content.place,
            z,
            placement,
            look,
            body,
        }))
    }

    fn content(&mut self, slot: &Slot, scope: &Scope<'_>, place: Place) -> Result<Content> {
        let Outcome {
            value,
            cell,
            unknown,
        } = match (slot.json.get("source"), slot.json.get("text")) {
            (Some(source), _) => scope.bare(source)?,
            (None, Some(text)) => scope.quoted(text)?,
            (None, None) => Outcome::default(),
        };
        let text = to_text(&value).trim().to_owned();
        self.hash.text(&text);
        Ok(Content {
            text,
            place: cell.unwrap_or(place),
            unknown,
        })
    }

    /// Says that a slot has nothing to show, unless it may be left out.
    fn lacks_value(&mut self, json: &Json, content: &Content) -> Result<()> {
        let is_optional = optional(json, "optional", flag)?.unwrap_or(false);
        match content.unknown.clone() {
            Some(problem) if is_optional => self.warn_of_typo(problem),
            Some(mut problem) => {
                problem.kind = Kind::MissingValue;
                self.warn(problem);
            }
            None if is_optional => {}
            None => self.warn(
                Problem::warning(Kind::MissingValue, "the slot `{slot}` has nothing to show")
                    .with("slot", &self.slot)
                    .hint("fill in the cell, or give the slot \"optional\": true")
                    .at(content.place.clone()),
            ),
        }
        Ok(())
    }
}

fn implied_type(slot: &Slot, content: &Content) -> Type {
    let has = |keys: &[&str]| keys.iter().any(|key| slot.json.get(key).is_some());
    if has(&["slots"]) {
        Type::Group
    } else if has(&["image", "icon", "stand_in", "fit"]) {
        Type::Image
    } else if content.text.contains("{icon:") {
        Type::RichText
    } else if has(&["source", "text"]) {
        Type::Text
    } else {
        Type::Shape
    }
}
