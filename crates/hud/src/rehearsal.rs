//! A layout that is being edited, drawn at a made-up moment of a game by the code that tables use.

use std::collections::BTreeSet;

use overhand_json::{Json, Member, Value};
use overhand_problem::Problem;

use crate::check::{Context, LayoutFile};
use crate::layout::{Preview, Text, WidgetKind};
use crate::resolve::{Surroundings, Viewer};
use crate::rules::{items, word};
use crate::running::{Hud, ShowOptions};
use crate::view::WidgetView;

pub struct Rehearsal {
    hud: Hud,
    /// What a check would say of the layout.
    pub problems: Vec<Problem>,
}

fn with_members(json: &Json, members: Vec<Member>) -> Json {
    Json {
        value: Value::Object(members.into()),
        place: json.place.clone(),
    }
}

/// Without each widget, state key or setting that has an error.
fn sound_part(json: &Json, context: Context<'_>) -> Json {
    let is_sound = |member: &Member| {
        LayoutFile::read(
            "",
            &with_members(json, vec![member.clone()]),
            context,
            &mut Vec::new(),
        )
        .layout
        .is_some()
    };
    let pruned = |member: &Member| {
        let holding = |value| Member {
            value: Json {
                value,
                place: member.value.place.clone(),
            },
            ..member.clone()
        };
        match &member.value.value {
            Value::Array(_) if &*member.key == "widgets" => {
                let mut seen = BTreeSet::new();
                let sound = items(json, "widgets").iter().filter(|widget| {
                    is_sound(&holding(Value::Array([(*widget).clone()].into())))
                        && items(widget, "widgets")
                            .iter()
                            .chain([*widget])
                            .all(|one| seen.insert(word(one, "id")))
                });
                holding(Value::Array(sound.cloned().collect()))
            }
            Value::Object(parts) => {
                let sound = parts
                    .iter()
                    .filter(|part| is_sound(&holding(Value::Object([(*part).clone()].into()))));
                holding(Value::Object(sound.cloned().collect()))
            }
            _ => member.clone(),
        }
    };
    with_members(
        json,
        json.members().iter().map(pruned).filter(is_sound).collect(),
    )
}

impl Rehearsal {
    /// `beside` are the other layouts that are attached, and `scripts` their scripts' text, if this one is attached too.
    pub fn new(
        json: &Json,
        beside: &[&LayoutFile],
        scripts: Option<&str>,
        context: Context<'_>,
    ) -> Self {
        let mut problems = Vec::new();
        let file = LayoutFile::read("", json, context, &mut problems);
        let mut taken = beside.iter().flat_map(|other| other.widget_ids()).collect();
        match scripts {
            Some(scripts) => {
                problems.extend(
                    file.unhandled(scripts)
                        .into_iter()
                        .chain(file.unbound(beside)),
                );
                problems.extend(file.collisions(&mut taken));
            }
            None => problems.extend(file.unbound(&[])),
        }
        let mut seen = std::collections::HashSet::new();
        problems.retain(|problem| seen.insert(problem.clone()));
        let layout = (file.layout.clone()).or_else(|| {
            LayoutFile::read("", &sound_part(json, context), context, &mut Vec::new()).layout
        });
        let keys_alone = beside
            .iter()
            .filter(|_| scripts.is_some())
            .filter_map(|other| other.layout.as_ref());
        let keys_alone = keys_alone.map(|other| crate::layout::Layout {
            state: other.state.clone(),
            ..Default::default()
        });
        Self {
            hud: Hud::new(
                layout.into_iter().chain(keys_alone).collect(),
                context.pictures.clone(),
                false,
            ),
            problems,
        }
    }

    /// `shown` are drawn as if a script had shown them. A spotlight that names no card shows `stand_in`.
    pub fn view(
        &self,
        preview: &Preview,
        shown: &[String],
        stand_in: Option<&str>,
        around: &dyn Surroundings,
    ) -> Vec<WidgetView> {
        let (hud, viewer) = (&self.hud, preview.viewer.as_deref().unwrap_or("host"));
        let seats: Vec<String> = around.seats().iter().map(|seat| seat.id.clone()).collect();
        let viewer = Viewer {
            seat: seats.iter().find(|seat| *seat == viewer).cloned(),
            is_host: viewer == "host",
            guest: 0,
        };
        let mut state = hud.start(&seats, 0);
        let of_seats = preview
            .seats
            .iter()
            .map(|(seat, values)| (Some(&**seat), values));
        for (seat, values) in [(None, &preview.state)].into_iter().chain(of_seats) {
            // A value of the wrong type leaves the default, as it would from a script.
            values
                .iter()
                .for_each(|(key, value)| _ = hud.set(&mut state, key, value, seat, &seats));
        }
        for widget in shown.iter().filter_map(|id| hud.named(id).ok()?) {
            let lacks_card = widget.kind == WidgetKind::CardSpotlight
                && widget.card.is_none()
                && widget.entity.is_none();
            let card = stand_in
                .filter(|_| lacks_card)
                .map(|id| Text(id.to_owned()));
            _ = hud.show(
                &mut state,
                &widget.id,
                ShowOptions {
                    card,
                    ..ShowOptions::default()
                },
                Some(&viewer.party()),
                0,
            );
        }
        hud.view(&state, &viewer, around)
    }
}
