//! Builds a template's tree of slots, each with its component, its styles and the game's overrides applied.

use std::sync::Arc;

use overhand_json::{Json, Member, Value};
use overhand_problem::{Kind, Problem};

use crate::expr::Programs;
use crate::merging::{keeping, layered, object};
use crate::values::{Result, one_or_more, optional};
use crate::{messages, references};

const MAX_DEPTH: usize = 24;
const MAX_SLOTS: usize = 5000;
/// A slot that is built from more styles and components than this is taken to be built on itself.
const MAX_INHERITED: usize = MAX_DEPTH * 4;
/// The keys that are read before a slot's other properties are worked out.
const STRUCTURE: [&str; 9] = [
    "slots", "when", "repeat", "as", "with", "source", "text", "use", "style",
];

/// One slot of a template, before any card's values are put into it.
pub struct Slot {
    /// Its key in its parent's `slots`.
    pub id: Arc<str>,
    /// All its keys, with those from its styles, its component and the game's overrides.
    pub json: Json,
    /// The keys that say how it looks, without those such as `when`, `repeat` and `source`.
    pub properties: Json,
    /// The slots inside it, if it is a group.
    pub children: Vec<Slot>,
    /// For a slot that repeats, an expression in it that reads a field of the item, such as `item.recipe`.
    pub(crate) reads_item_field: Option<Json>,
}

/// All of a template's slots.
pub(crate) struct SlotTree {
    /// The layers, and then the top-level slots.
    pub slots: Vec<Slot>,
    /// The ids of the slots at every depth.
    pub ids: Vec<Arc<str>>,
    /// The expressions that the slots hold.
    pub programs: Programs,
}

impl SlotTree {
    /// `overrides` holds the game's own properties, by slot id.
    pub fn new(template: &Json, overrides: Option<&Json>) -> Result<Self> {
        let mut builder = Builder {
            template,
            overrides,
            programs: Programs::default(),
            ids: Vec::new(),
        };
        let mut slots = builder.layers()?;
        slots.extend(builder.children(template, 0)?);
        Ok(Self {
            slots,
            ids: builder.ids,
            programs: builder.programs,
        })
    }

    /// A warning for each id in `overrides` that no slot has.
    pub fn unknown_overrides(&self, template_id: &str, overrides: &Json) -> Vec<Problem> {
        let mut warnings = Vec::new();
        for member in overrides.members() {
            if !self.ids.contains(&member.key) {
                let wording = messages::no_slot_in_template(template_id, &member.key);
                let problem =
                    Problem::warning(Kind::UnknownKey, wording).among(&member.key, self.all_ids());
                warnings.push(problem.at(member.key_place.clone()));
            }
        }
        warnings
    }

    /// A warning for each id that no slot has, in the `avoid` of `slots` or of those inside them.
    pub fn unknown_obstacles(&self, slots: &[Slot]) -> Vec<Problem> {
        let mut warnings = Vec::new();
        let lists = slots.iter().filter_map(|slot| slot.json.get("avoid"));
        for json in lists.flat_map(one_or_more) {
            let Ok(id) = json.string() else { continue };
            let is_expression = id.contains('{');
            if !is_expression && self.all_ids().all(|known| known != id) {
                let problem = Problem::warning(Kind::UnknownKey, messages::no_slot_to_avoid(id));
                warnings.push(problem.suggest(id, self.all_ids()).at(json.place.clone()));
            }
        }
        for slot in slots {
            warnings.extend(self.unknown_obstacles(&slot.children));
        }
        warnings
    }

    fn all_ids(&self) -> impl Iterator<Item = &str> {
        self.ids.iter().map(|id| &**id)
    }
}

struct Builder<'a> {
    template: &'a Json,
    overrides: Option<&'a Json>,
    programs: Programs,
    ids: Vec<Arc<str>>,
}

impl Builder<'_> {
    /// Makes an image slot of each of the template's `layers`.
    fn layers(&mut self) -> Result<Vec<Slot>> {
        let layers = optional(self.template, "layers", Json::array)?.unwrap_or_default();
        let mut slots = Vec::new();
        for (index, layer) in layers.iter().enumerate() {
            layer.object()?;
            let id = format!("layer_{}", index + 1);
            slots.push(self.slot(id.into(), &layer_defaults(layer).overlaid(layer), 0)?);
        }
        Ok(slots)
    }

    fn children(&mut self, parent: &Json, depth: usize) -> Result<Vec<Slot>> {
        let mut children = Vec::new();
        for member in optional(parent, "slots", Json::object)?.unwrap_or_default() {
            // `null` removes a slot that a parent template has.
            if member.value.value != Value::Null {
                children.push(self.slot(member.key.clone(), &member.value, depth)?);
            }
        }
        Ok(children)
    }

    fn slot(&mut self, id: Arc<str>, written: &Json, depth: usize) -> Result<Slot> {
        written.object()?;
        self.ids.push(id.clone());
        if depth > MAX_DEPTH || self.ids.len() > MAX_SLOTS {
            let wording = messages::slots_too_deep_or_many(MAX_DEPTH, MAX_SLOTS);
            return Err(Problem::error(Kind::TooLarge, wording)
                .hint(messages::look_for_recursive_component())
                .at(written.place.clone()));
        }

        let overridden = self.with_overrides(&id, written)?;
        let mut json = self.with_inherited(&overridden, &mut 0)?;
        json.place = written.place.clone();
        self.compile(&json)?;

        let properties = keeping(&json, |key| !STRUCTURE.contains(&key));
        let children = self.children(&json, depth + 1)?;
        let mut reads_item_field = None;
        if json.get("repeat").is_some() {
            let repeated = keeping(&json, |key| key != "repeat");
            reads_item_field = first_field_read(item_name(&json)?, &repeated, &children);
        }
        Ok(Slot {
            id,
            json,
            properties,
            children,
            reads_item_field,
        })
    }

    fn compile(&mut self, slot: &Json) -> Result<()> {
        for member in slot.members() {
            match &*member.key {
                "when" | "repeat" | "source" => self.programs.add_bare(&member.value)?,
                "slots" => {}
                _ => self.programs.add_quoted(&member.value)?,
            }
        }
        Ok(())
    }

    /// Lays the game's properties for the slot `id` over those that are written in the template.
    fn with_overrides(&self, id: &str, written: &Json) -> Result<Json> {
        let Some(changes) = self.overrides.and_then(|overrides| overrides.get(id)) else {
            return Ok(written.clone());
        };
        changes.object()?;
        Ok(layered(written, changes))
    }

    /// Lays a slot over its styles, and those over its component. `count` is how many of them have been used so far.
    fn with_inherited(&self, slot: &Json, count: &mut usize) -> Result<Json> {
        let mut base = object(Vec::new(), &slot.place);
        for (key, section) in [("use", "components"), ("style", "styles")] {
            let Some(names) = slot.get(key) else { continue };
            for name in one_or_more(names) {
                let definition = self.definition(section, name)?;
                *count += 1;
                if *count > MAX_INHERITED {
                    let wording = messages::built_on_itself(name.string()?);
                    return Err(Problem::error(Kind::BadValue, wording)
                        .hint(messages::remove_one_use_or_style())
                        .at(name.place.clone()));
                }
                base = layered(&base, &self.with_inherited(definition, count)?);
            }
        }
        Ok(layered(&base, slot))
    }

    /// Finds the style or component that `name` names, in one section of the template.
    fn definition(&self, section: &str, name: &Json) -> Result<&Json> {
        let typed = name.string()?;
        let Some(definition) = self.template.get(section).and_then(|all| all.get(typed)) else {
            return Err(
                Problem::error(Kind::BadValue, messages::not_in_section(section, typed))
                    .among(typed, references::names_in(self.template, section))
                    .at(name.place.clone()),
            );
        };
        definition.object()?;
        Ok(definition)
    }
}

/// The name by which a slot that repeats knows each item.
pub(crate) fn item_name(slot: &Json) -> Result<&str> {
    Ok(optional(slot, "as", Json::string)?.unwrap_or("item"))
}

/// The first expression in a slot or its children that reads a field of `name`.
fn first_field_read(name: &str, slot: &Json, children: &[Slot]) -> Option<Json> {
    let mut first = None;
    references::visit_names(slot, name, &mut |_, expression| {
        first.get_or_insert(expression);
    });
    if let Some(expression) = first {
        return Some(expression.clone());
    }
    children
        .iter()
        .find_map(|child| first_field_read(name, &child.json, &child.children))
}

/// The properties that make a layer a picture which is stretched over the card.
fn layer_defaults(layer: &Json) -> Json {
    let member = |key: &str, text: &str| Member {
        key: key.into(),
        key_place: layer.place.clone(),
        value: Json {
            value: Value::String(text.into()),
            place: layer.place.clone(),
        },
    };
    object(
        vec![member("type", "image"), member("fit", "stretch")],
        &layer.place,
    )
}
