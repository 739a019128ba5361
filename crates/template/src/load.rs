//! From a template's files to the tree of slots that each card is drawn from.

use std::sync::Arc;

use overhand_json::{Json, Member, Value};
use overhand_problem::{Kind, Place, Problem};

use crate::expr::Programs;
use crate::language::{self, Type};
use crate::references;
use crate::values::{Result, one_or_more, optional};

/// The newest version of the file format.
const FORMAT: f64 = 1.0;
const DEEPEST: usize = 24;
const MOST_SLOTS: usize = 5000;
/// Read by the slot itself, before its other properties are worked out.
const STRUCTURE: [&str; 9] = [
    "slots", "when", "repeat", "as", "with", "source", "text", "use", "style",
];

pub struct Template {
    pub id: String,
    pub name: String,
    pub place: Place,
    applies_to_types: Vec<String>,
    /// With all that it extends, and the game's overrides.
    pub(crate) json: Json,
    pub(crate) values: Vec<Member>,
    pub(crate) colors: Vec<Member>,
    pub(crate) slots: Vec<Slot>,
    pub(crate) programs: Programs,
    /// The names that it gives to values of its own, which are no columns.
    pub(crate) local_names: Vec<String>,
    /// The labels that its expressions read.
    pub(crate) labels_read: Vec<String>,
    /// Its own file, and those of all that it extends.
    pub files: Vec<Arc<str>>,
}

/// What a game lays over a template.
#[derive(Clone, Copy, Default)]
pub struct Overrides<'a> {
    /// An object with `colors`, `fonts`, `styles`, `components`, `values` and `labels` for every template.
    pub shared: Option<&'a Json>,
    /// Properties by slot id.
    pub slots: Option<&'a Json>,
}

pub struct Slot {
    pub id: Arc<str>,
    /// As written, with its styles, component and overrides.
    pub json: Json,
    /// Without the keys of [`STRUCTURE`].
    pub properties: Json,
    pub children: Vec<Slot>,
    /// For a slot that repeats, an expression in it that reads a field of the item, such as `item.recipe`.
    pub(crate) reads_item_field: Option<Json>,
}

impl Template {
    /// `find` gives a template's JSON by its id, for `extends`. Warnings are added to `warnings`.
    pub fn new(
        id: &str,
        json: &Json,
        find: &dyn Fn(&Json) -> Result<Json>,
        overrides: Overrides<'_>,
        warnings: &mut Vec<Problem>,
    ) -> Result<Self> {
        let meta = json.get("_meta");
        let mut files = Vec::new();
        let mut merged = with_ancestors(json, find, &mut files, warnings)?;
        if let Some(shared) = overrides.shared {
            let sections = [
                "values",
                "colors",
                "fonts",
                "labels",
                "styles",
                "components",
            ];
            merged = merged.overlaid(&keeping(&in_snake_case(shared), |key| {
                sections.contains(&key)
            }));
        }
        let slot_overrides = overrides.slots.map(in_snake_case);
        warnings.extend(
            slot_overrides
                .iter()
                .flat_map(|json| language::unknown_keys(json, Type::Named(&Type::Slot))),
        );

        let mut expander = Expander {
            template: &merged,
            overrides: slot_overrides.as_ref(),
            programs: Programs::default(),
            ids: Vec::new(),
        };
        let mut slots = Vec::new();
        for (index, layer) in optional(&merged, "layers", Json::array)?
            .unwrap_or_default()
            .iter()
            .enumerate()
        {
            layer.object()?;
            slots.push(expander.slot(
                format!("layer_{}", index + 1).into(),
                &layer_defaults(layer).overlaid(layer),
                0,
            )?);
        }
        slots.extend(expander.children(&merged, 0)?);
        let Expander {
            mut programs, ids, ..
        } = expander;
        for section in ["canvas", "values", "colors", "fonts"] {
            optional(&merged, section, |json| {
                json.object().and_then(|_| programs.add_quoted(json))
            })?;
        }
        for member in slot_overrides
            .iter()
            .flat_map(Json::members)
            .filter(|member| !ids.contains(&member.key))
        {
            let problem = Problem::warning(
                Kind::UnknownKey,
                "the template `{template}` has no slot `{slot}`",
            );
            let problem = problem
                .with("template", id)
                .with("slot", &member.key)
                .at(member.key_place.clone());
            warnings.push(problem.among(&member.key, ids.iter().map(|id| &**id)));
        }
        warnings.extend(references::typos(&merged));
        warnings.extend(unknown_obstacles(&slots, &ids));

        let types = merged
            .get("_meta")
            .and_then(|meta| meta.get("applies_to_types"));
        let mut labels_read = Vec::new();
        let mut local_names = Vec::new();
        for json in [&merged].into_iter().chain(&slot_overrides) {
            references::each(json, "labels", &mut |name, _| {
                labels_read.push(name.to_owned())
            });
            local_names.extend(crate::columns::local_names(json));
        }
        Ok(Self {
            local_names,
            labels_read,
            files,
            id: id.to_owned(),
            name: meta
                .and_then(|meta| meta.get("name"))
                .map_or(Ok(id), Json::string)?
                .to_owned(),
            place: Place::file(json.place.file.clone()),
            applies_to_types: types
                .into_iter()
                .flat_map(one_or_more)
                .map(|kind| kind.string().map(str::to_owned))
                .collect::<Result<_>>()?,
            values: references::in_working_order(&merged, "values"),
            colors: references::in_working_order(&merged, "colors"),
            json: merged,
            slots,
            programs,
        })
    }

    /// With all that it extends, and the game's named values.
    pub fn merged(&self) -> &Json {
        &self.json
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// The types that it is for; empty for all.
    pub fn applies_to_types(&self) -> &[String] {
        &self.applies_to_types
    }

    /// Whether it draws columns by their parts, as a theme does, rather than by their names.
    pub fn reads_parts(&self) -> bool {
        let mut reads = false;
        references::each(&self.json, "parts", &mut |_, _| reads = true);
        reads
    }

    /// Whether it may read `parts.NAME`.
    pub fn reads_part(&self, name: &str) -> bool {
        let mut reads = false;
        let mut visit = |part: &str, _: &Json| reads |= part == name;
        references::each(&self.json, "parts", &mut visit);
        // A slot has the game's overrides too.
        let mut waiting: Vec<&Slot> = self.slots.iter().collect();
        while let Some(slot) = waiting.pop() {
            references::each(&slot.json, "parts", &mut visit);
            waiting.extend(&slot.children);
        }
        reads
    }

    /// Whether its texts share sizes, which takes a look at the whole deck first.
    pub fn has_fit_groups(&self) -> bool {
        fn any(slots: &[Slot]) -> bool {
            let grouped = |slot: &Slot| {
                slot.json
                    .get("auto_fit")
                    .is_some_and(|fit| fit.get("group").is_some())
            };
            slots
                .iter()
                .any(|slot| grouped(slot) || any(&slot.children))
        }
        any(&self.slots)
    }
}

fn unknown_obstacles(slots: &[Slot], ids: &[Arc<str>]) -> Vec<Problem> {
    let named = slots
        .iter()
        .filter_map(|slot| slot.json.get("avoid"))
        .flat_map(one_or_more);
    let own = named.filter_map(|json| {
        let id = json
            .string()
            .ok()
            .filter(|id| !id.contains('{') && ids.iter().all(|known| **known != **id))?;
        let problem = Problem::warning(Kind::UnknownKey, "there is no slot `{slot}` to avoid")
            .with("slot", id);
        Some(
            problem
                .suggest(id, ids.iter().map(|id| &**id))
                .at(json.place.clone()),
        )
    });
    own.chain(
        slots
            .iter()
            .flat_map(|slot| unknown_obstacles(&slot.children, ids)),
    )
    .collect()
}

/// The first expression in a slot or its children that reads a field of `name`.
fn field_read(name: &str, json: &Json, children: &[Slot]) -> Option<Json> {
    let mut found = None;
    references::each(json, name, &mut |_, expression| {
        _ = found.get_or_insert_with(|| expression.clone())
    });
    found.or_else(|| {
        children
            .iter()
            .find_map(|child| field_read(name, &child.json, &child.children))
    })
}

fn with_ancestors(
    json: &Json,
    find: &dyn Fn(&Json) -> Result<Json>,
    files: &mut Vec<Arc<str>>,
    warnings: &mut Vec<Problem>,
) -> Result<Json> {
    let mut line = vec![json.clone()];
    while let Some(name) = line.last().and_then(|last| last.get("extends")) {
        let parent = find(name)?;
        if line.len() > DEEPEST
            || line
                .iter()
                .any(|known| known.place.file == parent.place.file)
        {
            let files: Vec<&str> = line
                .iter()
                .chain([&parent])
                .map(|json| &*json.place.file)
                .collect();
            let problem = Problem::error(
                Kind::BadValue,
                "these templates extend each other without end: {cycle}",
            );
            return Err(problem
                .with("cycle", files.join(" → "))
                .hint("remove one `extends`")
                .at(name.place.clone()));
        }
        line.push(parent);
    }
    files.extend(line.iter().map(|json| json.place.file.clone()));
    let mut merged = object(Vec::new(), &json.place);
    for json in line.iter().rev().map(in_snake_case) {
        json.object()?;
        if let Some(format) = json
            .get("format")
            .filter(|format| format.number().is_ok_and(|format| format > FORMAT))
        {
            let problem = Problem::error(
                Kind::NewerFormat,
                "this template was made by a newer Overhand",
            );
            return Err(problem
                .hint("update Overhand to use it")
                .at(format.place.clone()));
        }
        warnings.extend(language::unknown_keys(
            &json,
            Type::Object(language::TEMPLATE),
        ));
        merged = merged.overlaid(&json);
    }
    Ok(merged)
}

struct Expander<'a> {
    template: &'a Json,
    overrides: Option<&'a Json>,
    programs: Programs,
    ids: Vec<Arc<str>>,
}

impl Expander<'_> {
    fn children(&mut self, parent: &Json, depth: usize) -> Result<Vec<Slot>> {
        let members = optional(parent, "slots", Json::object)?.unwrap_or_default();
        // `null` removes a slot that a parent template has.
        let present = members
            .iter()
            .filter(|member| member.value.value != Value::Null);
        present
            .map(|member| self.slot(member.key.clone(), &member.value, depth))
            .collect()
    }

    fn slot(&mut self, id: Arc<str>, written: &Json, depth: usize) -> Result<Slot> {
        written.object()?;
        self.ids.push(id.clone());
        if depth > DEEPEST || self.ids.len() > MOST_SLOTS {
            let problem = Problem::error(
                Kind::TooLarge,
                "slots go over {deepest} deep here, or number over {most}",
            );
            let problem = problem
                .with("deepest", DEEPEST)
                .with("most", MOST_SLOTS)
                .at(written.place.clone());
            return Err(problem.hint("look for a component that uses itself"));
        }
        let changed = self.overrides.and_then(|overrides| overrides.get(&id));
        let own = changed.map_or(Ok(written.clone()), |changed| {
            changed.object().map(|_| layered(written, changed))
        })?;
        let json = Json {
            place: written.place.clone(),
            ..self.inherited(&own, &mut 0)?
        };
        for member in json.members() {
            match &*member.key {
                "when" | "repeat" | "source" => self.programs.add_bare(&member.value)?,
                "slots" => {}
                _ => self.programs.add_quoted(&member.value)?,
            }
        }
        let (properties, children) = (
            keeping(&json, |key| !STRUCTURE.contains(&key)),
            self.children(&json, depth + 1)?,
        );
        let mut reads_item_field = None;
        if json.get("repeat").is_some() {
            let item = optional(&json, "as", Json::string)?.unwrap_or("item");
            reads_item_field = field_read(item, &keeping(&json, |key| key != "repeat"), &children);
        }
        Ok(Slot {
            id,
            json,
            properties,
            children,
            reads_item_field,
        })
    }

    /// A slot over its styles, over its component.
    fn inherited(&self, own: &Json, steps: &mut usize) -> Result<Json> {
        let mut base = object(Vec::new(), &own.place);
        for (key, section) in [("use", "components"), ("style", "styles")] {
            for name in own.get(key).into_iter().flat_map(one_or_more) {
                let (typed, known) = (name.string()?, self.template.get(section));
                let found = known.and_then(|known| known.get(typed)).ok_or_else(|| {
                    let problem = Problem::error(Kind::BadValue, "`{section}` has no `{name}`")
                        .with("section", section);
                    let names = known
                        .into_iter()
                        .flat_map(Json::members)
                        .map(|member| &*member.key);
                    problem
                        .with("name", typed)
                        .among(typed, names)
                        .at(name.place.clone())
                })?;
                found.object()?;
                *steps += 1;
                if *steps > DEEPEST * 4 {
                    let problem = Problem::error(Kind::BadValue, "`{name}` is built on itself")
                        .with("name", typed);
                    return Err(problem
                        .hint("remove one `use` or `style`")
                        .at(name.place.clone()));
                }
                base = layered(&base, &self.inherited(found, steps)?);
            }
        }
        Ok(layered(&base, own))
    }
}

/// One slot's properties over another's. A new value replaces the old, whichever key held it.
fn layered(base: &Json, top: &Json) -> Json {
    let rivals: [&[&str]; 2] = [&["source", "text", "image"], &["rect", "inset"]];
    let replaced = |key: &str| {
        rivals
            .iter()
            .any(|keys| keys.contains(&key) && keys.iter().any(|key| top.get(key).is_some()))
    };
    keeping(base, |key| !replaced(key)).overlaid(top)
}

fn object(members: Vec<Member>, place: &Place) -> Json {
    Json {
        value: Value::Object(members.into()),
        place: place.clone(),
    }
}

fn keeping(json: &Json, keep: impl Fn(&str) -> bool) -> Json {
    object(
        json.members()
            .iter()
            .filter(|member| keep(&member.key))
            .cloned()
            .collect(),
        &json.place,
    )
}

fn layer_defaults(layer: &Json) -> Json {
    let member = |key: &str, value| Member {
        key: key.into(),
        key_place: layer.place.clone(),
        value: Json {
            value,
            place: layer.place.clone(),
        },
    };
    object(
        vec![
            member("type", Value::String("image".into())),
            member("fit", Value::String("stretch".into())),
        ],
        &layer.place,
    )
}

/// Older templates spell two keys in camel case.
fn in_snake_case(json: &Json) -> Json {
    let value = match &json.value {
        Value::Array(items) => Value::Array(items.iter().map(in_snake_case).collect()),
        Value::Object(members) => {
            let renamed = members.iter().map(|member| {
                let key = match &*member.key {
                    "autoFit" => "auto_fit".into(),
                    "maxLines" => "max_lines".into(),
                    _ => member.key.clone(),
                };
                Member {
                    key,
                    key_place: member.key_place.clone(),
                    value: in_snake_case(&member.value),
                }
            });
            Value::Object(renamed.collect())
        }
        other => other.clone(),
    };
    Json {
        value,
        place: json.place.clone(),
    }
}
