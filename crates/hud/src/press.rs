//! Turns the presses of viewers, and the ends of countdowns, into the actions that scripts hear.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::hud::Hud;
use crate::layout::{Until, Widget, WidgetKind};
use crate::state::{HudState, Showing};
use crate::surroundings::Surroundings;
use crate::view::{ChoiceView, Press, WidgetView};
use crate::viewer::Viewer;

/// The action of a choice that has no buttons.
const PICK: &str = "pick";
/// The action of a timer, or of a question with no default answer, whose time has run out.
const TIMEOUT: &str = "timeout";

/// What scripts hear of a press, or of time running out.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Action {
    /// The widget's id.
    pub widget: String,
    /// The button's id, or `pick` or `timeout`.
    pub action: String,
    /// The ids of the options picked.
    pub values: Vec<String>,
    /// The seat that pressed, or that a question which ran out was put to.
    pub seat: Option<String>,
}

/// Whether any of these widgets, or of those inside them, can be pressed in this way.
fn is_offered(views: &[WidgetView], press: &Press) -> bool {
    views.iter().any(|view| {
        (view.id == press.widget && accepts(view, press)) || is_offered(&view.widgets, press)
    })
}

fn accepts(view: &WidgetView, press: &Press) -> bool {
    let button = view
        .buttons
        .iter()
        .position(|button| button.id == press.action && button.enabled);
    let confirms_picks = button == Some(0) || (view.buttons.is_empty() && press.action == PICK);
    match &view.choice {
        Some(choice) if confirms_picks => are_valid_picks(choice, &press.values),
        _ => button.is_some() && press.values.is_empty(),
    }
}

/// Whether the picks are different options that are enabled, and as many as the choice asks for.
fn are_valid_picks(choice: &ChoiceView, picks: &[String]) -> bool {
    let picked = choice
        .options
        .iter()
        .filter(|option| option.enabled && picks.contains(&option.id));
    let distinct: BTreeSet<&String> = picked.map(|option| &option.id).collect();
    distinct.len() == picks.len()
        && (choice.min_picks..=choice.max_picks).contains(&(picks.len() as u32))
}

/// The action of a timer or a question whose time has run out. A question gives its default answer, if it has one.
fn timeout_action(widget: &Widget, seat: Option<String>) -> Action {
    let mut action = TIMEOUT;
    let mut values = Vec::new();
    if let Some(answer) = &widget.timing.default_answer {
        let is_button = widget.buttons.iter().any(|button| button.id == *answer);
        if widget.kind == WidgetKind::Choice && !is_button {
            action = widget.buttons.first().map_or(PICK, |button| &button.id);
            values.push(answer.clone());
        } else {
            action = answer;
        }
    }
    Action {
        widget: widget.id.clone(),
        action: action.to_owned(),
        values,
        seat,
    }
}

impl Hud {
    /// Takes a viewer's press, and ends the widget if a press does. Gives none if their screen does not offer the press.
    pub fn press(
        &self,
        state: &mut HudState,
        press: &Press,
        viewer: &Viewer,
        surroundings: &dyn Surroundings,
    ) -> Option<Action> {
        if !is_offered(&self.view(state, viewer, surroundings), press) {
            return None;
        }
        let widget = self.widget(&press.widget)?;
        let visibility = state.visibility(widget, viewer);
        let values = match visibility.showing() {
            Some(showing) => press
                .values
                .iter()
                .map(|picked| showing.options.real_id(picked))
                .collect(),
            None => press.values.clone(),
        };
        if widget.until() == Until::Press {
            // A question that is put to several stays for those who have not answered.
            if widget.kind.is_question() || visibility.is_personal() {
                state.hide(&widget.id, Some(&viewer.party()));
            } else {
                state.hide(&widget.id, None);
            }
        }
        Some(Action {
            widget: press.widget.clone(),
            action: press.action.clone(),
            values,
            seat: viewer.seat.clone(),
        })
    }

    /// Ends the widgets whose time is up, and gives the actions of the timers and questions among them.
    pub fn expire(&self, state: &mut HudState, seats: &[String], now: u64) -> Vec<Action> {
        let ended: Vec<Showing> = state
            .shown
            .extract_if(.., |shown| shown.until.is_some_and(|until| until <= now))
            .collect();
        let mut actions = Vec::new();
        for showing in ended {
            let Some(widget) = self.widget(&showing.widget) else {
                continue;
            };
            if widget.is_standing() {
                state.hide(&widget.id, showing.party.as_deref());
            }
            if widget.kind.is_question() || widget.kind == WidgetKind::Timer {
                let seat = seats
                    .iter()
                    .find(|seat| showing.party.as_ref() == Some(seat));
                actions.push(timeout_action(widget, seat.cloned()));
            }
        }
        actions
    }
}
