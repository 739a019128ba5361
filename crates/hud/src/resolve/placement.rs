//! Settles a widget's region and style on each kind of screen.

use crate::color::{INK, PANEL, Rgb};
use crate::layout::{
    Color, Layout, OnScreen, Region, RegionStyle, Screens, Style, Widget, WidgetKind,
};
use crate::view::{Anchor, Placement};

/// Reads a colour that a layout may have left out.
pub(super) fn parse_color(color: &Option<Color>) -> Option<Rgb> {
    Rgb::parse(&color.as_ref()?.0)
}

fn as_hex(color: Rgb) -> Color {
    Color(color.to_string())
}

/// The colour that text in this style lies on. `behind` shows through a background that is not opaque.
pub(super) fn ground_of(style: &Style, behind: Rgb) -> Rgb {
    match parse_color(&style.background) {
        Some(background) => behind.mixed(background, style.background_opacity.unwrap_or(1.0)),
        None => behind,
    }
}

/// Writes a style's colours as #rrggbb, and gives it a text colour that can be read on its background.
fn settle_colors(mut style: Style, behind: Rgb) -> Style {
    let ground = ground_of(&style, behind);
    let mut text_color = parse_color(&style.text_color);
    if text_color.is_none() && style.background.is_some() {
        let is_dark_ground = INK.contrast(ground) >= PANEL.contrast(ground);
        text_color = Some(if is_dark_ground { INK } else { PANEL });
    }
    style.text_color = text_color.map(|color| as_hex(color.readable_on(ground)));
    style.background = parse_color(&style.background).map(as_hex);
    style.border_color = parse_color(&style.border_color).map(as_hex);
    style
}

/// Where a widget is drawn. `on_screen` is the region that it names for one kind of screen.
pub(super) fn region_of(
    widget: &Widget,
    on_screen: Option<Region>,
    anchor: Option<&Anchor>,
) -> Region {
    if widget.kind.is_question() {
        return Region::Sheet;
    }
    if anchor.is_some() {
        return on_screen.unwrap_or(Region::Attached);
    }
    match on_screen.or(widget.region) {
        None | Some(Region::Attached) => widget.kind.usual_region(),
        Some(region) => region,
    }
}

/// A widget's placement on each kind of screen, or none where it is hidden.
pub(super) fn placements(
    layout: &Layout,
    widget: &Widget,
    anchor: Option<&Anchor>,
    behind: Rgb,
) -> Screens<Option<Placement>> {
    let place = |screen: &OnScreen, for_this_screen: fn(&Screens<RegionStyle>) -> &RegionStyle| {
        if screen.hidden {
            return None;
        }
        let region = region_of(widget, screen.region, anchor);
        let region_style = match layout.regions.get(&region) {
            Some(settings) => for_this_screen(&settings.devices).over(&settings.style),
            None => RegionStyle::default(),
        };
        Some(Placement {
            region,
            menu: screen.menu && widget.kind == WidgetKind::Actions,
            style: settle_colors(screen.style.over(&widget.style), behind),
            region_style,
        })
    };
    Screens {
        desktop: place(&widget.devices.desktop, |styles| &styles.desktop),
        tablet: place(&widget.devices.tablet, |styles| &styles.tablet),
        phone: place(&widget.devices.phone, |styles| &styles.phone),
    }
}
