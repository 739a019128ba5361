//! Loads a template: merges its file with those that it extends and with the game's overrides, and checks the result.

use std::sync::Arc;

use overhand_json::{Json, Member};
use overhand_problem::{Kind, Place, Problem};

use crate::expr::Programs;
use crate::language::{self, Type};
use crate::merging::{in_snake_case, keeping, object};
use crate::slots::{Slot, SlotTree};
use crate::values::{Result, one_or_more};
use crate::{columns, messages, references};

/// The newest version of the file format.
const FORMAT: f64 = 1.0;
const MAX_ANCESTORS: usize = 24;
/// The sections that a game may lay over all its templates.
const SHARED_SECTIONS: [&str; 6] = [
    "values",
    "colors",
    "fonts",
    "labels",
    "styles",
    "components",
];

/// A loaded template, with its expressions compiled. It can draw any number of cards, from any thread.
pub struct Template {
    /// The id by which a game names it.
    pub id: String,
    /// Its name for people, or else its id.
    pub name: String,
    /// Its own file.
    pub place: Place,
    applies_to_types: Vec<String>,
    /// Its JSON, merged with all that it extends and with the game's shared sections.
    pub(crate) json: Json,
    /// Its named values, each after those that it reads.
    pub(crate) values: Vec<Member>,
    /// Its named colours, each after those that it reads.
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

impl Template {
    /// Loads a template. `find` gives a template's JSON by its id, for `extends`. Warnings are added to `warnings`.
    pub fn new(
        id: &str,
        json: &Json,
        find: &dyn Fn(&Json) -> Result<Json>,
        overrides: Overrides<'_>,
        warnings: &mut Vec<Problem>,
    ) -> Result<Self> {
        let lineage = lineage(json, find)?;
        let mut merged = merge(&lineage, &json.place, warnings)?;
        if let Some(shared) = overrides.shared {
            let shared = keeping(&in_snake_case(shared), |key| SHARED_SECTIONS.contains(&key));
            merged = merged.overlaid(&shared);
        }
        let slot_overrides = overrides.slots.map(in_snake_case);
        warnings.extend(
            slot_overrides
                .iter()
                .flat_map(|json| language::unknown_keys(json, Type::Named(&Type::Slot))),
        );

        let mut tree = SlotTree::new(&merged, slot_overrides.as_ref())?;
        for section in ["canvas", "values", "colors", "fonts"] {
            if let Some(json) = merged.get(section) {
                json.object()?;
                tree.programs.add_quoted(json)?;
            }
        }
        if let Some(slot_overrides) = &slot_overrides {
            warnings.extend(tree.unknown_overrides(id, slot_overrides));
        }
        warnings.extend(references::typos(&merged));
        warnings.extend(tree.unknown_obstacles(&tree.slots));

        let mut labels_read = Vec::new();
        let mut local_names = Vec::new();
        for json in std::iter::once(&merged).chain(&slot_overrides) {
            references::visit_names(json, "labels", &mut |name, _| {
                labels_read.push(name.to_owned());
            });
            local_names.extend(columns::local_names(json));
        }
        let name = match json.get("_meta").and_then(|meta| meta.get("name")) {
            Some(name) => name.string()?,
            None => id,
        };
        Ok(Self {
            id: id.to_owned(),
            name: name.to_owned(),
            place: Place::file(json.place.file.clone()),
            applies_to_types: card_types(&merged)?,
            values: references::in_working_order(&merged, "values"),
            colors: references::in_working_order(&merged, "colors"),
            json: merged,
            slots: tree.slots,
            programs: tree.programs,
            local_names,
            labels_read,
            files: lineage.iter().map(|json| json.place.file.clone()).collect(),
        })
    }

    /// Its JSON, merged with all that it extends and with the game's shared sections.
    pub fn merged(&self) -> &Json {
        &self.json
    }

    /// Its layers, and then its top-level slots.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// The card types that it is for. It is for all types if there are none.
    pub fn applies_to_types(&self) -> &[String] {
        &self.applies_to_types
    }

    /// Whether it draws columns by their parts, as a theme does, rather than by their names.
    pub fn reads_parts(&self) -> bool {
        let mut reads = false;
        references::visit_names(&self.json, "parts", &mut |_, _| reads = true);
        reads
    }

    /// Whether it may read `parts.NAME`.
    pub fn reads_part(&self, name: &str) -> bool {
        let mut reads = false;
        let mut visit = |part: &str, _: &Json| reads |= part == name;
        references::visit_names(&self.json, "parts", &mut visit);
        // The game's overrides are not in the merged JSON, but only in the slots.
        let mut waiting: Vec<&Slot> = self.slots.iter().collect();
        while let Some(slot) = waiting.pop() {
            references::visit_names(&slot.json, "parts", &mut visit);
            waiting.extend(&slot.children);
        }
        reads
    }

    /// Whether its texts share sizes, which takes a look at the whole deck first.
    pub fn has_fit_groups(&self) -> bool {
        self.slots.iter().any(has_fit_group)
    }
}

fn has_fit_group(slot: &Slot) -> bool {
    let group = slot.json.get("auto_fit").and_then(|fit| fit.get("group"));
    group.is_some() || slot.children.iter().any(has_fit_group)
}

/// The card types that a template says it is for.
fn card_types(template: &Json) -> Result<Vec<String>> {
    let Some(types) = template
        .get("_meta")
        .and_then(|meta| meta.get("applies_to_types"))
    else {
        return Ok(Vec::new());
    };
    one_or_more(types)
        .map(|name| name.string().map(str::to_owned))
        .collect()
}

/// A template, followed by the one that it extends, and so on.
fn lineage(json: &Json, find: &dyn Fn(&Json) -> Result<Json>) -> Result<Vec<Json>> {
    let mut lineage = vec![json.clone()];
    while let Some(name) = lineage.last().and_then(|last| last.get("extends")) {
        let parent = find(name)?;
        let is_repeated = lineage
            .iter()
            .any(|known| known.place.file == parent.place.file);
        if lineage.len() > MAX_ANCESTORS || is_repeated {
            let mut files: Vec<&str> = lineage.iter().map(|json| &*json.place.file).collect();
            files.push(&parent.place.file);
            let wording = messages::templates_extend_each_other(&files.join(" → "));
            return Err(Problem::error(Kind::BadValue, wording)
                .hint(messages::remove_one_extends())
                .at(name.place.clone()));
        }
        lineage.push(parent);
    }
    Ok(lineage)
}

/// Checks each template of a lineage, and lays it over the one that it extends.
fn merge(lineage: &[Json], place: &Place, warnings: &mut Vec<Problem>) -> Result<Json> {
    let mut merged = object(Vec::new(), place);
    for json in lineage.iter().rev().map(in_snake_case) {
        json.object()?;
        if let Some(format) = json.get("format")
            && format.number().is_ok_and(|format| format > FORMAT)
        {
            return Err(
                Problem::error(Kind::NewerFormat, messages::newer_template())
                    .hint(messages::update_overhand())
                    .at(format.place.clone()),
            );
        }
        warnings.extend(language::unknown_keys(
            &json,
            Type::Object(language::TEMPLATE),
        ));
        merged = merged.overlaid(&json);
    }
    Ok(merged)
}
