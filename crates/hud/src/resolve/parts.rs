//! What each kind of widget shows.

use super::reader::Reader;
use super::{CardName, rgb};
use crate::color::Rgb;
use crate::layout::{
    Button, ButtonLook, Chip, Icon, Image, Search, Text, Theme, Widget, WidgetKind,
};
use crate::text::{as_text, escaped};
use crate::veil::MASK;
use crate::view::{
    ButtonFace, ButtonView, ChipView, ChoiceView, OptionView, PlayerView, Spotlight, Symbol,
    WidgetView,
};

/// More options than this get a search box.
const FEW_OPTIONS: usize = 12;

impl Reader<'_> {
    pub fn content(&self, widget: &Widget, at_seat: Option<&str>, may_press: bool) -> WidgetView {
        let (theme, given) = (&widget.theme, self.options);
        let tone = theme.tone.unwrap_or_default();
        // A panel's showing lends its widgets its values, and no more.
        let is_inner = !self
            .layout
            .widgets
            .iter()
            .any(|outer| outer.id == widget.id);
        let own = |given: &Option<Text>, own: &Text| {
            self.rich(given.as_ref().filter(|_| !is_inner).unwrap_or(own))
        };
        let mut view = WidgetView {
            id: widget.id.clone(),
            kind: widget.kind,
            tone,
            accent: rgb(&theme.accent)
                .unwrap_or(Rgb::of(tone))
                .readable_on(self.ground)
                .to_string(),
            font: theme.font.unwrap_or(self.layout.font),
            density: theme.density,
            emphasis: theme.emphasis.unwrap_or_default(),
            title: own(&given.title, &widget.title),
            buttons: widget
                .buttons
                .iter()
                .map(|button| self.button(button, theme, may_press))
                .collect(),
            ..WidgetView::default()
        };
        if widget.kind == WidgetKind::PlayerPanel {
            view.players = self.players(widget, at_seat);
            return view;
        }
        (view.symbol, view.header_image) = (
            self.symbol(theme.icon, &theme.icon_image),
            self.image(&theme.header_image),
        );
        view.text = own(&given.text, &widget.text);
        (view.counters, view.badges) = (self.chips(&widget.counters), self.chips(&widget.badges));
        [view.value, view.max] =
            [&widget.value, &widget.max].map(|amount| Some(self.amount(amount.as_ref()?)));
        match widget.kind {
            WidgetKind::Meter => {
                let [value, max] =
                    [&view.value, &view.max].map(|text| text.as_ref()?.parse::<f64>().ok());
                let share = value.unwrap_or(0.0) / max.unwrap_or(100.0);
                view.share = Some(if share.is_nan() {
                    0.0
                } else {
                    share.clamp(0.0, 1.0)
                });
            }
            WidgetKind::Log => view.lines = self.lines(widget),
            WidgetKind::Choice => view.choice = Some(self.choice(widget, may_press)),
            WidgetKind::CardSpotlight => self.spotlight(widget, &mut view),
            _ => {}
        }
        view
    }

    fn symbol(&self, icon: Option<Icon>, image: &Option<Image>) -> Symbol {
        Symbol {
            icon,
            image: self.image(image),
        }
    }

    fn chips(&self, chips: &[Chip]) -> Vec<ChipView> {
        let each = chips
            .iter()
            .filter(|chip| self.holds_if_any(&chip.when))
            .map(|chip| ChipView {
                label: self.plain(&chip.label),
                value: chip.value.as_ref().map(|value| self.amount(value)),
                change: chip.change,
                symbol: self.symbol(chip.icon, &chip.icon_image),
                accent: rgb(&chip.accent).map(|accent| accent.readable_on(self.ground).to_string()),
            });
        // One whose value is unset or another's secret has nothing to say.
        each.filter(|chip| chip.value.as_deref() != Some(""))
            .collect()
    }

    fn players(&self, widget: &Widget, at_seat: Option<&str>) -> Vec<PlayerView> {
        let seats = self
            .around
            .seats()
            .iter()
            .filter(|seat| at_seat.is_none_or(|id| id == seat.id));
        let each = seats.map(|seat| {
            let reader = Reader {
                seat: Some(&seat.id),
                ..*self
            };
            PlayerView {
                seat: seat.id.clone(),
                name: seat.name.clone(),
                color: seat.color.clone(),
                active: widget
                    .active_when
                    .as_ref()
                    .is_some_and(|condition| reader.holds(condition)),
                symbol: reader.symbol(widget.theme.icon, &widget.theme.icon_image),
                header_image: reader.image(&widget.theme.header_image),
                text: reader.rich(self.options.text.as_ref().unwrap_or(&widget.text)),
                counters: reader.chips(&widget.counters),
                badges: reader.chips(&widget.badges),
            }
        });
        each.collect()
    }

    fn button(&self, button: &Button, theme: &Theme, may_press: bool) -> ButtonView {
        let (base, id) = (&button.look, Text(escaped(&button.id)));
        let face = |look: &ButtonLook| {
            let accent = [look, base]
                .into_iter()
                .find_map(|look| rgb(&look.accent).or(look.tone.map(Rgb::of)));
            let tone = look.tone.or(base.tone).or(theme.tone).unwrap_or_default();
            let symbol = if look.icon.is_some() || look.icon_image.is_some() {
                look
            } else {
                base
            };
            ButtonFace {
                label: self.rich(look.label.as_ref().or(base.label.as_ref()).unwrap_or(&id)),
                symbol: self.symbol(symbol.icon, &symbol.icon_image),
                image: self.image(&look.image).or_else(|| self.image(&base.image)),
                tone,
                accent: accent
                    .or(rgb(&theme.accent))
                    .unwrap_or(Rgb::of(tone))
                    .readable_on(self.ground)
                    .to_string(),
                emphasis: look.emphasis.or(base.emphasis).unwrap_or_default(),
            }
        };
        ButtonView {
            id: button.id.clone(),
            enabled: may_press && self.holds_if_any(&button.enabled_when),
            active: button
                .active_when
                .as_ref()
                .is_some_and(|condition| self.holds(condition)),
            default: face(base),
            hover: button.states.hover.as_ref().map(face),
            pressed: button.states.pressed.as_ref().map(face),
            when_active: button.states.active.as_ref().map(face),
            when_disabled: button.states.disabled.as_ref().map(face),
        }
    }

    fn lines(&self, widget: &Widget) -> Vec<String> {
        let count = widget.lines.unwrap_or(5) as usize;
        let Some(source) = &widget.source else {
            return self.around.said(count);
        };
        let value = self.value(&source.0);
        let lines = value
            .as_array()
            .map_or(std::slice::from_ref(&value), Vec::as_slice);
        lines[lines.len().saturating_sub(count)..]
            .iter()
            .map(as_text)
            .filter(|line| !line.is_empty())
            .collect()
    }

    fn choice(&self, widget: &Widget, may_press: bool) -> ChoiceView {
        let options = self
            .options
            .options
            .as_ref()
            .unwrap_or(&widget.options)
            .iter()
            .map(|option| OptionView {
                id: option.id.clone(),
                label: self.rich(option.label.as_ref().unwrap_or(&Text(escaped(&option.id)))),
                description: self.rich(&option.description),
                symbol: self.symbol(option.icon, &option.icon_image),
                enabled: may_press && self.holds_if_any(&option.enabled_when),
            });
        let options: Vec<OptionView> = options.collect();
        let search = match widget.search {
            Search::On => Some(self.plain(&widget.search_placeholder)),
            Search::Auto if options.len() > FEW_OPTIONS => Some(String::new()),
            _ => None,
        };
        let least = self.options.min_picks.or(widget.min_picks).unwrap_or(1);
        let max_picks = self
            .options
            .max_picks
            .or(widget.max_picks)
            .unwrap_or(1)
            .max(least)
            .max(1);
        // A player who is offered too few must still be able to answer.
        let offered = options
            .iter()
            .filter(|option| option.enabled || !may_press)
            .count() as u32;
        ChoiceView {
            options,
            min_picks: least.min(offered.max(u32::from(!may_press))),
            max_picks,
            search,
        }
    }

    fn spotlight(&self, widget: &Widget, view: &mut WidgetView) {
        let named = |entity: &Option<_>, card: &Option<Text>| {
            let copy = entity
                .as_ref()
                .and_then(|entity| self.amount(entity).parse().ok())
                .map(CardName::Uid);
            copy.or_else(|| Some(CardName::Id(self.plain(card.as_ref()?))))
        };
        let name = named(&self.options.entity, &self.options.card)
            .or_else(|| named(&widget.entity, &widget.card));
        let is_hidden =
            matches!(name, Some(CardName::Uid(uid)) if !self.around.may_name(uid, self.viewer));
        if is_hidden {
            // The label and the stats describe the card, so they would give it away.
            view.counters.clear();
            view.spotlight = Some(Spotlight {
                label: MASK.to_owned(),
                picture: None,
            });
            return;
        }
        let card = name.and_then(|name| self.around.card(&name, self.viewer));
        view.counters = self.chips(self.options.stats.as_ref().unwrap_or(&widget.stats));
        for (name, count) in card
            .iter()
            .filter(|_| widget.show_counters)
            .flat_map(|card| &card.counters)
        {
            view.counters.push(ChipView {
                label: name.clone(),
                value: Some(count.to_string()),
                ..ChipView::default()
            });
        }
        let label = self
            .options
            .card_label
            .as_ref()
            .or(widget.card_label.as_ref());
        let label = label.map(|label| self.plain(label)).unwrap_or_default();
        view.spotlight = Some(Spotlight {
            label,
            picture: card.map(|card| card.picture),
        });
    }
}
