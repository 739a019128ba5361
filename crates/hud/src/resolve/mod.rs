//! Works out what one viewer sees. Nothing that is not in the result travels to them.

mod parts;
mod placement;
mod reader;

use crate::color::PANEL;
use crate::hud::Hud;
use crate::layout::{Attachment, Until, Widget};
use crate::show_options::ShowOptions;
use crate::state::{HudState, Visibility};
use crate::surroundings::Surroundings;
use crate::view::{Anchor, WidgetView};
use crate::viewer::Viewer;
use placement::{ground_of, placements, region_of};
use reader::Reader;

impl Hud {
    /// The widgets that the viewer sees, in their order.
    pub fn view(
        &self,
        state: &HudState,
        viewer: &Viewer,
        surroundings: &dyn Surroundings,
    ) -> Vec<WidgetView> {
        let state = state.seen_by(viewer, surroundings);
        let no_options = ShowOptions::default();
        let mut widgets = Vec::new();
        for layout in &self.layouts {
            widgets.extend(layout.widgets.iter().map(|widget| (layout, widget)));
        }
        widgets.sort_by_key(|(_, widget)| widget.order);

        let mut views = Vec::new();
        for (layout, widget) in widgets {
            let reader = Reader {
                hud: self,
                state: &state,
                viewer,
                surroundings,
                layout,
                seat: viewer.seat.as_deref(),
                options: &no_options,
                ground: PANEL,
                may_press: false,
            };
            views.extend(reader.views_of(widget));
        }
        views
    }
}

/// Buttons are for players. A host with no seat may press only those of a widget that is meant for the host.
fn may_press(viewer: &Viewer, widget: &Widget, visibility: Visibility<'_>) -> bool {
    let is_meant_for_host = widget.audience.has("host") || visibility.is_personal();
    viewer.seat.is_some() || widget.spectators_may_press || (viewer.is_host && is_meant_for_host)
}

impl Reader<'_> {
    /// A widget is drawn once, or at each of its anchors, or not at all.
    fn views_of(&self, widget: &Widget) -> Vec<WidgetView> {
        let visibility = self.state.visibility(widget, self.viewer);
        let mut reader = *self;
        let mut attachment = widget.attach.as_ref();
        match visibility {
            Visibility::Hidden => return Vec::new(),
            Visibility::Standing => {}
            Visibility::Shown(showing) => {
                reader.options = &showing.options;
                attachment = showing.options.attach.as_ref().or(attachment);
            }
        }
        reader.may_press |= may_press(self.viewer, widget, visibility);

        let anchors = match attachment {
            Some(attachment) => reader.anchors(attachment).into_iter().map(Some).collect(),
            None => vec![None],
        };
        anchors
            .iter()
            .filter_map(|anchor| reader.view_at(widget, visibility, anchor.as_ref()))
            .collect()
    }

    /// The widget at one anchor, unless its condition fails there or it is hidden on every kind of screen.
    fn view_at(
        &self,
        widget: &Widget,
        visibility: Visibility<'_>,
        anchor: Option<&Anchor>,
    ) -> Option<WidgetView> {
        let at_seat = match anchor {
            Some(Anchor::Seat(seat)) => Some(seat.as_str()),
            _ => None,
        };
        let reader = Reader {
            seat: at_seat.or(self.seat),
            ground: ground_of(&widget.style, self.ground),
            ..*self
        };
        let screens = placements(self.layout, widget, anchor, self.ground);
        let is_on_no_screen =
            screens.desktop.is_none() && screens.tablet.is_none() && screens.phone.is_none();
        if is_on_no_screen || !reader.holds_if_any(&widget.when) {
            return None;
        }
        let showing = visibility.showing();
        let number = showing.map_or(0, |showing| showing.number);
        let cannot_answer = widget.kind.is_question() && !self.may_press;
        Some(WidgetView {
            key: format!("{}/{}/{number}", widget.id, at_seat.unwrap_or_default()),
            countdown: showing.and_then(|showing| Some((showing.since, showing.until?))),
            dismissible: widget.until() == Until::Dismiss || cannot_answer,
            widgets: reader.inner_views(widget),
            screens,
            region: region_of(widget, None, anchor),
            anchor: anchor.cloned(),
            ..reader.content(widget, at_seat)
        })
    }

    /// The widgets in a panel, in their order.
    fn inner_views(&self, panel: &Widget) -> Vec<WidgetView> {
        let mut widgets: Vec<&Widget> = panel.widgets.iter().collect();
        widgets.sort_by_key(|widget| widget.order);
        widgets
            .into_iter()
            .flat_map(|widget| self.views_of(widget))
            .collect()
    }

    /// What an attachment stands for on this viewer's screen. A card that they do not see gives no anchor.
    fn anchors(&self, attachment: &Attachment) -> Vec<Anchor> {
        let mut anchors = Vec::new();
        if let Some(wanted) = &attachment.seat {
            for seat in self.surroundings.seats() {
                if wanted == "each" || *wanted == seat.id {
                    anchors.push(Anchor::Seat(seat.id.clone()));
                }
            }
        }
        if let Some(card) = &attachment.card
            && let Some(facts) = self.surroundings.card(&self.card_name(card), self.viewer)
            && let Some(handle) = facts.handle
        {
            anchors.push(Anchor::Card(handle));
        }
        if let Some(zone) = &attachment.zone {
            anchors.push(Anchor::Zone(zone.clone()));
        }
        anchors
    }
}
