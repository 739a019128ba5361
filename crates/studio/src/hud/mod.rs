//! The HUD editor's library, and its canvas's picture of a layout that may not have been saved yet.

mod stage;

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_hud::layout::Preview;
use overhand_hud::{Context, LARGEST_LAYOUT, LayoutFile, MOST_ATTACHED, MOST_LAYOUTS, Rehearsal};
use overhand_json::Json;
use overhand_kit::layout_file;
use overhand_problem::Place;
use overhand_rules::{Seat, Zone, capitalised};

pub(crate) use stage::Stage;

use crate::protocol::{
    EditionName, HudLibrary, HudPreview, HudRequest, LayoutEntry, ProblemView, ScriptEntry,
    SeatEntry, ZoneEntry,
};
use crate::{Result, Studio};
use stage::PretendTable;

impl Studio {
    /// What the game has for its HUD. Previews are drawn among this until it is next read.
    pub fn hud_library(&self, edition: &EditionName) -> Result<HudLibrary> {
        let stage = self.read_stage(edition)?;
        let setup = &stage.setup;
        let layouts = stage.library.layouts.iter().map(|layout| LayoutEntry {
            id: layout.id.clone(),
            file: layout_file(&layout.id),
            name: layout.name().to_owned(),
            is_attached: stage.attached.contains(&layout.id),
            keys: layout.keys(),
            buttons: layout.button_ids().map(str::to_owned).collect(),
            widgets: layout.widget_ids().map(str::to_owned).collect(),
        });
        let tokens = setup.tokens.iter().map(|token| (token.x, token.y));
        Ok(HudLibrary {
            layouts: layouts.collect(),
            scripts: script_entries(&stage),
            pictures: stage.library.pictures.paths().map(str::to_owned).collect(),
            seats: setup.seats.iter().map(seat_entry).collect(),
            felt: setup.size,
            tokens: tokens.collect(),
            zones: setup.zones.iter().map(zone_entry).collect(),
            most_layouts: MOST_LAYOUTS,
            most_attached: MOST_ATTACHED,
            largest_layout: LARGEST_LAYOUT,
        })
    }

    /// Draws and checks a layout as the page has it.
    pub fn hud_preview(&self, request: HudRequest) -> Result<HudPreview> {
        self.note_page_is_waiting();
        let edition = request.edition.unwrap_or_default();
        let last_stage = self.hud_stage.lock().clone();
        let stage = match last_stage {
            Some(stage) if stage.edition == edition => stage,
            _ => self.read_stage(&edition)?,
        };
        let file = layout_file(&request.id);
        let text = request.layout.to_string();
        if text.len() > LARGEST_LAYOUT {
            return Err(LayoutFile::too_large(&file));
        }
        let sent = overhand_json::parse(&file, text.as_bytes())?;
        // Only the file's own text has lines for a problem to point at.
        let saved = self.saved_layout_if_same(&file, &sent);

        let layouts = stage.library.layouts.iter();
        let other_layouts: Vec<_> = layouts
            .filter(|other| other.id != request.id && stage.attached.contains(&other.id))
            .collect();
        let scripts = stage.scripts_for(&request.id);
        let context = Context {
            pictures: &stage.library.pictures,
            variants: &stage.loaded.game.settings.variants,
            seats: &stage.setup.seat_ids(),
            zones: &stage.setup.zone_ids(),
        };
        let layout = saved.as_ref().unwrap_or(&sent);
        let rehearsal = Rehearsal::new(layout, &other_layouts, scripts.as_deref(), context);
        let preview = Preview {
            state: request.state.unwrap_or_default(),
            seats: request.seats.unwrap_or_default(),
            viewer: Some(request.viewer),
            ..Preview::default()
        };
        let table = PretendTable {
            pictures: &self.pictures,
            stage: &stage,
        };
        let widgets = rehearsal.view(&preview, &request.shown, stage.first_card(), &table);

        let mut problems = rehearsal.problems;
        if saved.is_none() {
            for problem in &mut problems {
                problem.place = Some(Place::file(&*file));
            }
        }
        problems.extend(stage.library.excess(stage.attached.len()));
        Ok(HudPreview {
            widgets,
            problems: problems.iter().map(ProblemView::from).collect(),
        })
    }

    /// Reads the stage afresh, and keeps it for previews.
    fn read_stage(&self, edition: &EditionName) -> Result<Arc<Stage>> {
        let loaded = self.loaded(edition)?;
        let last = self.hud_stage.lock().clone();
        let stage = Arc::new(Stage::read(edition, loaded, last.as_deref()));
        *self.hud_stage.lock() = Some(stage.clone());
        Ok(stage)
    }

    /// A layout's file, if it says the same as what the page has sent.
    fn saved_layout_if_same(&self, file: &str, sent: &Json) -> Option<Json> {
        let bytes = self.file(file).ok()?;
        if bytes.len() > LARGEST_LAYOUT {
            return None;
        }
        let saved = overhand_json::parse(file, &bytes).ok()?;
        if saved.to_value() != sent.to_value() {
            return None;
        }
        Some(saved)
    }
}

/// The scripts in `scripts/` and those that are attached, in the order of their names.
fn script_entries(stage: &Stage) -> Vec<ScriptEntry> {
    let mut is_attached = BTreeMap::new();
    for file in stage.loaded.project.folder.files("scripts", &["js"]) {
        is_attached.insert(file, false);
    }
    for script in &stage.scripts {
        is_attached.insert(script.file.clone(), true);
    }
    is_attached
        .into_iter()
        .map(|(file, is_attached)| ScriptEntry { file, is_attached })
        .collect()
}

fn seat_entry(seat: &Seat) -> SeatEntry {
    SeatEntry {
        id: seat.id.clone(),
        name: capitalised(&seat.id),
        color: seat.color.clone(),
        x: seat.x,
        y: seat.y,
        is_far: seat.is_far,
    }
}

fn zone_entry(zone: &Zone) -> ZoneEntry {
    ZoneEntry {
        id: zone.id.clone(),
        name: zone.name.clone(),
        shape: zone.shape,
        seat: zone.seat.clone(),
        x: zone.x,
        y: zone.y,
        width: zone.width,
        height: zone.height,
    }
}
