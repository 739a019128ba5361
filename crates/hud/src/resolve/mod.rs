//! Works out what one viewer sees. Nothing that is not in the result travels to them.

mod parts;
mod reader;

use std::collections::BTreeMap;

use crate::color::{INK, PANEL, Rgb};
use crate::layout::{
    Attachment, Audience, Color, Layout, OnScreen, Region, RegionStyle, Screens, Style, Until,
    Widget, WidgetKind,
};
use crate::running::{Hud, HudState, ShowOptions, Showing};
use crate::view::{Anchor, Picture, Placement, WidgetView};
use reader::Reader;

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Viewer {
    pub seat: Option<String>,
    pub is_host: bool,
    /// Tells one spectator from another.
    pub guest: u64,
}

pub struct SeatFacts {
    pub id: String,
    pub name: String,
    pub color: String,
    pub hand: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CardName {
    /// A card of the game, by its id.
    Id(String),
    /// One copy on the table.
    Uid(u32),
}

pub struct CardFacts {
    pub picture: Picture,
    /// Of a copy that the viewer sees face up.
    pub handle: Option<String>,
    pub counters: BTreeMap<String, i32>,
}

/// What a HUD reads of its table.
pub trait Surroundings {
    fn variant(&self) -> Option<&str>;
    fn seats(&self) -> &[SeatFacts];
    /// The last lines that scripts have said, oldest first.
    fn said(&self, count: usize) -> Vec<String>;
    /// None for a copy whose face the viewer may not see.
    fn card(&self, name: &CardName, viewer: &Viewer) -> Option<CardFacts>;
    /// Whether a script's text may tell the viewer which card this copy is.
    fn may_name(&self, uid: u32, viewer: &Viewer) -> bool {
        self.card(&CardName::Uid(uid), viewer).is_some()
    }
}

impl Viewer {
    pub fn is_spectator(&self) -> bool {
        self.seat.is_none() && !self.is_host
    }

    /// Names this viewer in what is shown to one alone. No seat's id starts with `#`.
    pub fn party(&self) -> String {
        self.seat.clone().unwrap_or_else(|| {
            if self.is_host {
                "#host".to_owned()
            } else {
                format!("#{}", self.guest)
            }
        })
    }

    /// Buttons are for players. A host with no seat may press only those of a widget that is meant for the host.
    fn may_press(&self, widget: &Widget, showing: Option<&Showing>) -> bool {
        let is_shown_to_one = showing.is_some_and(|showing| showing.party.is_some());
        let is_hosts = self.is_host && (widget.audience.has("host") || is_shown_to_one);
        self.seat.is_some() || widget.spectators_may_press || is_hosts
    }

    pub(crate) fn is_among(&self, audience: &Audience) -> bool {
        audience.names().iter().any(|name| match &**name {
            "all" => true,
            "host" => self.is_host,
            "players" => self.seat.is_some(),
            "spectators" => self.is_spectator(),
            seat => self.seat.as_deref() == Some(seat),
        })
    }
}

fn rgb(color: &Option<Color>) -> Option<Rgb> {
    Rgb::parse(&color.as_ref()?.0)
}

/// What text in this style lies on. Behind a faint background is the dark table.
fn ground(style: &Style, outer: Rgb) -> Rgb {
    rgb(&style.background).map_or(outer, |own| {
        outer.mixed(own, style.background_opacity.unwrap_or(1.0))
    })
}

fn settled(mut style: Style, outer: Rgb) -> Style {
    let written = |color: Option<Rgb>| color.map(|color| Color(color.to_string()));
    let ground = ground(&style, outer);
    let usual = if INK.contrast(ground) >= PANEL.contrast(ground) {
        INK
    } else {
        PANEL
    };
    let ink = rgb(&style.text_color).or(style.background.as_ref().map(|_| usual));
    style.text_color = written(ink.map(|ink| ink.readable_on(ground)));
    (style.background, style.border_color) = (
        written(rgb(&style.background)),
        written(rgb(&style.border_color)),
    );
    style
}

fn region_of(widget: &Widget, on_screen: Option<Region>, is_attached: bool) -> Region {
    match on_screen
        .or(is_attached.then_some(Region::Attached))
        .or(widget.region)
    {
        _ if widget.kind.is_question() => Region::Sheet,
        Some(Region::Attached) if !is_attached => widget.kind.usual_region(),
        region => region.unwrap_or(widget.kind.usual_region()),
    }
}

fn placements(
    layout: &Layout,
    widget: &Widget,
    is_attached: bool,
    outer: Rgb,
) -> Screens<Option<Placement>> {
    let place = |screen: &OnScreen, pick: fn(&Screens<RegionStyle>) -> &RegionStyle| {
        let region = region_of(widget, screen.region, is_attached);
        let of_region = layout.regions.get(&region);
        (!screen.hidden).then(|| Placement {
            region,
            menu: screen.menu && widget.kind == WidgetKind::Actions,
            style: settled(screen.style.over(&widget.style), outer),
            region_style: of_region
                .map(|own| pick(&own.devices).over(&own.style))
                .unwrap_or_default(),
        })
    };
    Screens {
        desktop: place(&widget.devices.desktop, |styles| &styles.desktop),
        tablet: place(&widget.devices.tablet, |styles| &styles.tablet),
        phone: place(&widget.devices.phone, |styles| &styles.phone),
    }
}

impl Hud {
    pub fn view(
        &self,
        state: &HudState,
        viewer: &Viewer,
        around: &dyn Surroundings,
    ) -> Vec<WidgetView> {
        let seen = state.seen_by(viewer, around);
        let state = &*seen;
        let options = &ShowOptions::default();
        let each = self.layouts.iter().flat_map(|layout| {
            let seat = viewer.seat.as_deref();
            let reader = Reader {
                hud: self,
                state,
                viewer,
                around,
                layout,
                seat,
                options,
                ground: PANEL,
            };
            layout.widgets.iter().map(move |widget| (widget, reader))
        });
        in_order(each.collect(), false)
    }
}

fn in_order(mut widgets: Vec<(&Widget, Reader<'_>)>, may_press: bool) -> Vec<WidgetView> {
    widgets.sort_by_key(|(widget, _)| widget.order);
    widgets
        .into_iter()
        .flat_map(|(widget, reader)| reader.instances(widget, may_press))
        .collect()
}

impl<'a> Reader<'a> {
    /// A widget is drawn once, at each seat, or not at all.
    fn instances(self, widget: &Widget, may_press: bool) -> Vec<WidgetView> {
        let Some(showing) = self.state.showing(widget, self.viewer) else {
            return Vec::new();
        };
        let reader = Reader {
            options: showing.map_or(self.options, |showing| &showing.options),
            ..self
        };
        let attachment = showing
            .and_then(|showing| showing.options.attach.as_ref())
            .or(widget.attach.as_ref());
        let anchors = attachment.map_or(vec![None], |attachment| {
            reader.anchors(attachment).into_iter().map(Some).collect()
        });
        let each = anchors.into_iter().filter_map(|anchor| {
            let at_seat = if let Some(Anchor::Seat(seat)) = &anchor {
                Some(&**seat)
            } else {
                None
            };
            let screens = placements(self.layout, widget, anchor.is_some(), self.ground);
            let reader = Reader {
                seat: at_seat.or(reader.seat),
                ground: ground(&widget.style, self.ground),
                ..reader
            };
            let is_anywhere = [&screens.desktop, &screens.tablet, &screens.phone]
                .iter()
                .any(|place| place.is_some());
            if !is_anywhere || !reader.holds_if_any(&widget.when) {
                return None;
            }
            let may_press = may_press || self.viewer.may_press(widget, showing);
            let number = showing.map_or(0, |showing| showing.number);
            Some(WidgetView {
                key: format!("{}/{}/{number}", widget.id, at_seat.unwrap_or_default()),
                countdown: showing.and_then(|showing| Some((showing.since, showing.until?))),
                dismissible: widget.until() == Until::Dismiss
                    || widget.kind.is_question() && !may_press,
                widgets: in_order(
                    widget.widgets.iter().map(|inner| (inner, reader)).collect(),
                    may_press,
                ),
                screens,
                region: region_of(widget, None, anchor.is_some()),
                anchor: anchor.clone(),
                ..reader.content(widget, at_seat, may_press)
            })
        });
        each.collect()
    }

    fn anchors(&self, Attachment { seat, card, zone }: &Attachment) -> Vec<Anchor> {
        let seats = self.around.seats().iter().filter(|own| {
            seat.as_ref()
                .is_some_and(|seat| seat == "each" || *seat == own.id)
        });
        let card = card
            .as_ref()
            .and_then(|card| self.around.card(&self.card_name(card), self.viewer)?.handle);
        (seats.map(|seat| Anchor::Seat(seat.id.clone())))
            .chain(card.map(Anchor::Card))
            .chain(zone.clone().map(Anchor::Zone))
            .collect()
    }
}
