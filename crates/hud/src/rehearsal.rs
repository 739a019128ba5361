//! A layout that is being edited, drawn at a made-up moment of a game by the code that tables use.

use std::collections::{BTreeSet, HashSet};

use overhand_json::{Json, Member, Value};
use overhand_problem::Problem;

use crate::check::{Context, LayoutFile, lenient};
use crate::hud::Hud;
use crate::layout::{Layout, Preview, Text, WidgetKind};
use crate::show_options::ShowOptions;
use crate::state::{HudState, Values};
use crate::surroundings::Surroundings;
use crate::view::WidgetView;
use crate::viewer::Viewer;

/// A layout that is ready to be previewed. If it has errors, the parts that have none are still drawn.
pub struct Rehearsal {
    hud: Hud,
    /// What a check would say of the layout.
    pub problems: Vec<Problem>,
}

/// Reads a layout, or gives none if it has an error.
fn read_quietly(json: &Json, context: Context<'_>) -> Option<Layout> {
    LayoutFile::read("", json, context, &mut Vec::new()).layout
}

/// A copy of an object's member with another value.
fn with_value(member: &Member, value: Value) -> Member {
    Member {
        value: Json {
            value,
            place: member.value.place.clone(),
        },
        ..member.clone()
    }
}

/// Finds the parts of a layout that have no error, by checking each as a layout of its own.
struct Salvage<'a> {
    json: &'a Json,
    context: Context<'a>,
}

impl Salvage<'_> {
    /// The layout without each widget, state key or setting that has an error.
    fn sound_layout(&self) -> Json {
        let pruned = self.json.members().iter().map(|member| self.pruned(member));
        self.layout_of(
            pruned
                .filter(|member| self.is_sound(member.clone()))
                .collect(),
        )
    }

    fn layout_of(&self, members: Vec<Member>) -> Json {
        Json {
            value: Value::Object(members.into()),
            place: self.json.place.clone(),
        }
    }

    fn is_sound(&self, member: Member) -> bool {
        read_quietly(&self.layout_of(vec![member]), self.context).is_some()
    }

    /// One of the layout's top members, without those of its own parts that have an error.
    fn pruned(&self, member: &Member) -> Member {
        match &member.value.value {
            Value::Array(_) if &*member.key == "widgets" => {
                with_value(member, Value::Array(self.sound_widgets(member).into()))
            }
            Value::Object(parts) => {
                let mut sound = Vec::new();
                for part in parts.iter() {
                    if self.is_sound(with_value(member, Value::Object([part.clone()].into()))) {
                        sound.push(part.clone());
                    }
                }
                with_value(member, Value::Object(sound.into()))
            }
            _ => member.clone(),
        }
    }

    /// The widgets that have no error, and share no id with one before them.
    fn sound_widgets(&self, member: &Member) -> Vec<Json> {
        let mut ids = BTreeSet::new();
        let mut sound = Vec::new();
        for widget in lenient::list(self.json, "widgets") {
            if !self.is_sound(with_value(member, Value::Array([widget.clone()].into()))) {
                continue;
            }
            let mut with_inner = lenient::list(widget, "widgets").iter().chain([widget]);
            if with_inner.all(|widget| ids.insert(lenient::string(widget, "id"))) {
                sound.push(widget.clone());
            }
        }
        sound
    }
}

impl Rehearsal {
    /// `beside` are the other layouts that are attached. `scripts` is the text of the attached scripts if this layout is
    /// attached too, and none if it is not.
    pub fn new(
        json: &Json,
        beside: &[&LayoutFile],
        scripts: Option<&str>,
        context: Context<'_>,
    ) -> Self {
        let mut problems = Vec::new();
        let file = LayoutFile::read("", json, context, &mut problems);
        let mut layouts = Vec::new();
        if let Some(layout) = &file.layout {
            layouts.push(layout.clone());
        } else if let Some(layout) =
            read_quietly(&Salvage { json, context }.sound_layout(), context)
        {
            layouts.push(layout);
        }

        if let Some(scripts) = scripts {
            let mut taken_ids = beside.iter().flat_map(|other| other.widget_ids()).collect();
            problems.extend(file.unhandled_buttons(scripts));
            problems.extend(file.unbound(beside));
            problems.extend(file.duplicate_widgets(&mut taken_ids));
            // The other layouts lend their keys, but their widgets are not drawn.
            for other in beside.iter().filter_map(|other| other.layout.as_ref()) {
                layouts.push(Layout {
                    state: other.state.clone(),
                    ..Layout::default()
                });
            }
        } else {
            problems.extend(file.unbound(&[]));
        }
        let mut seen = HashSet::new();
        problems.retain(|problem| seen.insert(problem.clone()));
        Self {
            hud: Hud::new(layouts, context.pictures.clone()),
            problems,
        }
    }

    /// What the preview's viewer sees. The widgets with the ids in `shown` are drawn as if a script had shown them. A
    /// spotlight that names no card shows the card whose id is `stand_in`.
    pub fn view(
        &self,
        preview: &Preview,
        shown: &[String],
        stand_in: Option<&str>,
        surroundings: &dyn Surroundings,
    ) -> Vec<WidgetView> {
        let seats: Vec<String> = surroundings
            .seats()
            .iter()
            .map(|seat| seat.id.clone())
            .collect();
        let role = preview.viewer.as_deref().unwrap_or("host");
        let viewer = Viewer {
            seat: seats.iter().find(|seat| *seat == role).cloned(),
            is_host: role == "host",
            guest: 0,
        };

        let mut state = self.hud.start(&seats, 0);
        self.set_values(&mut state, &preview.state, None, &seats);
        for (seat, values) in &preview.seats {
            self.set_values(&mut state, values, Some(seat), &seats);
        }
        for widget in shown.iter().filter_map(|id| self.hud.widget(id)) {
            let mut options = ShowOptions::default();
            if widget.kind == WidgetKind::CardSpotlight
                && widget.card.is_none()
                && widget.entity.is_none()
            {
                options.card = stand_in.map(|id| Text(id.to_owned()));
            }
            // This fails only past the limit on showings, where a table would not show the widget either.
            self.hud
                .show(&mut state, &widget.id, options, Some(&viewer.party()), 0)
                .ok();
        }
        self.hud.view(&state, &viewer, surroundings)
    }

    fn set_values(
        &self,
        state: &mut HudState,
        values: &Values,
        seat: Option<&str>,
        seats: &[String],
    ) {
        for (key, value) in values {
            // A value of the wrong type leaves the default, as it would from a script.
            self.hud.set(state, key, value, seat, seats).ok();
        }
    }
}
