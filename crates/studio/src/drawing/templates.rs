//! A template as its editor needs it: the file, and what that comes to with all that it extends.

use overhand_game::catalog::Entry;
use overhand_template::Slot;
use serde_json::{Map, Value, json};

use super::template_mention;
use crate::protocol::{Document, EditionName, ProblemView, SlotView, TemplateView};
use crate::{Result, Studio};

/// A template with everything that it extends laid under it.
#[derive(Clone)]
pub(super) struct Resolved {
    merged: Value,
    slots: Vec<SlotView>,
}

impl Studio {
    /// A template. While it is broken, what it comes to is given as it last was.
    pub fn template(&self, id: &str, edition: &EditionName) -> Result<TemplateView> {
        let loaded = self.loaded(edition)?;
        let catalog = &loaded.game.catalog;
        let entry = catalog.find(&template_mention(id))?;
        let document = match &entry.file {
            Some(file) => self.document(file)?,
            None => Document::of(&file_of_copy(entry), entry.text.map(str::as_bytes)),
        };

        let mut problem = None;
        match catalog.load(entry) {
            Ok(template) => {
                let resolved = Resolved {
                    merged: template.merged().to_value(),
                    slots: slot_views(template.slots()),
                };
                let templates = &mut self.last_good.lock().templates;
                templates.insert(entry.id.clone(), resolved);
            }
            Err(fault) => problem = Some(ProblemView::from(&fault)),
        }
        let last_good = self.last_good.lock().templates.get(&entry.id).cloned();
        let resolved = last_good.unwrap_or_else(|| Resolved {
            merged: json!({}),
            slots: Vec::new(),
        });
        Ok(TemplateView {
            id: entry.id.clone(),
            document,
            is_built_in: entry.file.is_none(),
            merged: resolved.merged,
            slots: resolved.slots,
            problem,
        })
    }
}

/// Where a built-in template will be once it has been copied into the game.
fn file_of_copy(entry: &Entry) -> String {
    match &entry.pack {
        Some(pack) => {
            let id_in_pack = &entry.id[pack.len() + 1..];
            format!("frames/{pack}/{id_in_pack}.json")
        }
        None => format!("templates/{}.json", entry.id),
    }
}

fn slot_views(slots: &[Slot]) -> Vec<SlotView> {
    slots.iter().map(slot_view).collect()
}

fn slot_view(slot: &Slot) -> SlotView {
    let mut properties = Map::new();
    for member in slot.json.members() {
        if &*member.key != "slots" {
            properties.insert(member.key.to_string(), member.value.to_value());
        }
    }
    SlotView {
        id: slot.id.to_string(),
        properties: Value::Object(properties),
        slots: slot_views(&slot.children),
    }
}
