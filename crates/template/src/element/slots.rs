//! Makes elements of slots: one for most, none for a slot that is left out, and several for one that repeats.

use minijinja::Value;
use minijinja::value::ValueKind;
use overhand_json::Json;
use overhand_problem::{Kind, Place, Problem};

use super::placement::{Flow, read_flow};
use super::{Body, Content, Element, Placement, Resolver, SlotType};
use crate::expr::{Outcome, Scope, is_true, to_text};
use crate::messages;
use crate::slots::{Slot, item_name};
use crate::values::{Result, flag, number, optional, word};

const MAX_ELEMENTS: usize = 5000;

const TYPES: &[(&str, SlotType)] = &[
    ("text", SlotType::Text),
    ("richtext", SlotType::RichText),
    ("image", SlotType::Image),
    ("shape", SlotType::Shape),
    ("group", SlotType::Group),
];

impl Resolver<'_> {
    /// Settles the slots of one parent, whose flow is `flow`. `place` is the cell or row that the parent shows.
    pub(super) fn slots(
        &mut self,
        slots: &[Slot],
        scope: &Scope<'_>,
        flow: Option<Flow>,
        place: &Place,
    ) -> Result<Vec<Element>> {
        let mut elements = Vec::new();
        for slot in slots {
            if let Err(mut problem) = self.add_elements(slot, scope, flow, place, &mut elements) {
                problem.slot.get_or_insert_with(|| slot.id.to_string());
                return Err(problem);
            }
        }
        Ok(elements)
    }

    /// Adds all the elements that one slot makes.
    fn add_elements(
        &mut self,
        slot: &Slot,
        scope: &Scope<'_>,
        flow: Option<Flow>,
        place: &Place,
        elements: &mut Vec<Element>,
    ) -> Result<()> {
        let Some(repeat) = slot.json.get("repeat") else {
            if let Some(element) = self.element(slot, scope, flow, place)? {
                elements.push(element);
            }
            return Ok(());
        };
        let name = item_name(&slot.json)?;
        let needs_fields = slot.reads_item_field.is_some();
        let items = scope.items(repeat, needs_fields)?;
        self.current_slot = slot.id.clone();
        self.warn_if_typo(items.unknown);
        if let Some(expression) = &slot.reads_item_field
            && are_plain_values(&items.values)
        {
            let problem = Problem::warning(Kind::UnknownKey, messages::item_has_no_fields(name))
                .hint(messages::write_just_the_item(name));
            self.warn(problem.at(expression.place.clone()));
        }

        let place = items.cell.as_ref().unwrap_or(place);
        let scope = scope.with("count", items.values.len().into());
        for (index, item) in items.values.into_iter().enumerate() {
            let scope = scope.with("index", index.into()).with(name, item);
            if let Some(element) = self.element(slot, &scope, flow, place)? {
                elements.push(element);
            }
        }
        Ok(())
    }

    /// Settles a slot once. It gives no element if its `when` is false, or if it has nothing to show.
    fn element(
        &mut self,
        slot: &Slot,
        scope: &Scope<'_>,
        flow: Option<Flow>,
        place: &Place,
    ) -> Result<Option<Element>> {
        self.current_slot = slot.id.clone();
        self.count_element(slot)?;
        let mut scope = scope.clone();
        let mut place = place.clone();
        for member in optional(&slot.json, "with", Json::object)?.unwrap_or_default() {
            let outcome = scope.quoted(&member.value)?;
            self.warn_if_typo(outcome.unknown);
            scope = scope.with(&member.key, outcome.value);
            place = outcome.cell.unwrap_or(place);
        }
        if let Some(when) = slot.json.get("when") {
            let outcome = scope.condition(when)?;
            self.warn_if_typo(outcome.unknown);
            if !is_true(&outcome.value) {
                return Ok(None);
            }
        }

        let hash_before = self.hash.mark();
        let json = self.properties(&scope, &slot.properties)?;
        let content = self.content(slot, &scope, place)?;
        let slot_type =
            optional(&json, "type", word(TYPES))?.unwrap_or_else(|| implied_type(slot, &content));
        let look = self.look(&json, slot_type)?;
        let body = match slot_type {
            SlotType::Text | SlotType::RichText => self
                .text(&json, &content, slot_type, &look)?
                .map(Body::Text),
            SlotType::Image => self.art(&json, slot, &content)?.map(Body::Art),
            SlotType::Shape => Some(Body::Group(Vec::new())),
            SlotType::Group => self.group(&json, slot, &scope, &content.place)?,
        };
        let Some(body) = body else {
            // What an absent slot would have looked like is no part of the card.
            self.hash.rewind(hash_before);
            return Ok(None);
        };
        self.warn_if_typo(content.unknown);
        Ok(Some(Element {
            id: slot.id.clone(),
            place: content.place,
            placement: Placement::read(&json, flow, &body, &look)?,
            z: optional(&json, "z", number)?.unwrap_or(0.0),
            continues: optional(&json, "continues", flag)?.unwrap_or(false),
            is_hidden: false,
            look,
            body,
        }))
    }

    fn count_element(&mut self, slot: &Slot) -> Result<()> {
        self.element_count += 1;
        if self.element_count > MAX_ELEMENTS {
            return Err(Problem::error(
                Kind::TooLarge,
                messages::too_many_slots_on_card(MAX_ELEMENTS),
            )
            .hint(messages::repeat_fewer_times())
            .at(slot.json.place.clone()));
        }
        Ok(())
    }

    /// Works out a slot's `source` or `text`.
    fn content(&mut self, slot: &Slot, scope: &Scope<'_>, place: Place) -> Result<Content> {
        let outcome = if let Some(source) = slot.json.get("source") {
            scope.bare(source)?
        } else if let Some(text) = slot.json.get("text") {
            scope.quoted(text)?
        } else {
            Outcome::default()
        };
        let text = to_text(&outcome.value).trim().to_owned();
        self.hash.text(&text);
        Ok(Content {
            text,
            place: outcome.cell.unwrap_or(place),
            unknown: outcome.unknown,
        })
    }

    /// Settles a group's slots. A group whose slots are all absent is absent too, unless it says that it is not
    /// optional.
    fn group(
        &mut self,
        json: &Json,
        slot: &Slot,
        scope: &Scope<'_>,
        place: &Place,
    ) -> Result<Option<Body>> {
        let children = self.slots(&slot.children, scope, read_flow(json)?, place)?;
        self.hash.text("end");
        let are_all_absent = children.is_empty() && !slot.children.is_empty();
        if are_all_absent && optional(json, "optional", flag)? != Some(false) {
            return Ok(None);
        }
        Ok(Some(Body::Group(children)))
    }
}

/// Whether there are items, and none of them has fields.
fn are_plain_values(items: &[Value]) -> bool {
    let has_fields = |item: &Value| matches!(item.kind(), ValueKind::Map | ValueKind::Seq);
    !items.is_empty() && !items.iter().any(has_fields)
}

/// The type of a slot that does not say, as its other keys suggest.
fn implied_type(slot: &Slot, content: &Content) -> SlotType {
    let has_any = |keys: &[&str]| keys.iter().any(|key| slot.json.get(key).is_some());
    if has_any(&["slots"]) {
        SlotType::Group
    } else if has_any(&["image", "icon", "stand_in", "fit"]) {
        SlotType::Image
    } else if content.text.contains("{icon:") {
        SlotType::RichText
    } else if has_any(&["source", "text"]) {
        SlotType::Text
    } else {
        SlotType::Shape
    }
}
