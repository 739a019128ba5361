//! What each kind of widget shows.

use super::placement::parse_color;
use super::reader::Reader;
use crate::color::Rgb;
use crate::layout::{
    Amount, Button, ButtonLook, Chip, Choice, Icon, Image, Search, Text, Theme, Widget, WidgetKind,
};
use crate::surroundings::CardName;
use crate::text::{as_text, escaped};
use crate::veil::MASK;
use crate::view::{
    ButtonFace, ButtonView, ChipView, ChoiceView, OptionView, PlayerView, Span, Spotlight, Symbol,
    WidgetView,
};

/// A choice with more options than this gets a search box, unless it says otherwise.
const FEW_OPTIONS: usize = 12;
const USUAL_LOG_LINES: u32 = 5;
const USUAL_METER_MAX: f64 = 100.0;

/// How full a meter is, from 0 to 1.
fn meter_share(view: &WidgetView) -> f64 {
    let number = |text: &Option<String>| text.as_ref()?.parse::<f64>().ok();
    let share = number(&view.value).unwrap_or(0.0) / number(&view.max).unwrap_or(USUAL_METER_MAX);
    if share.is_nan() {
        0.0
    } else {
        share.clamp(0.0, 1.0)
    }
}

/// The accent that one look of a button asks for, by a colour or by a tone.
fn accent_of(look: &ButtonLook) -> Option<Rgb> {
    parse_color(&look.accent).or(look.tone.map(Rgb::of))
}

impl Reader<'_> {
    /// All of a widget's view but its place and its timing. `at_seat` is the seat that it is attached to.
    pub fn content(&self, widget: &Widget, at_seat: Option<&str>) -> WidgetView {
        let theme = &widget.theme;
        let tone = theme.tone.unwrap_or_default();
        let mut view = WidgetView {
            id: widget.id.clone(),
            kind: widget.kind,
            tone,
            accent: self.readable(parse_color(&theme.accent).unwrap_or(Rgb::of(tone))),
            font: theme.font.unwrap_or(self.layout.font),
            density: theme.density,
            emphasis: theme.emphasis.unwrap_or_default(),
            title: self.replaceable_text(widget, &widget.title, &self.options.title),
            buttons: widget
                .buttons
                .iter()
                .map(|button| self.button(button, theme))
                .collect(),
            ..WidgetView::default()
        };
        if widget.kind == WidgetKind::PlayerPanel {
            view.players = self.players(widget, at_seat);
            return view;
        }
        view.symbol = self.symbol(theme.icon, &theme.icon_image);
        view.header_image = self.image(&theme.header_image);
        view.text = self.replaceable_text(widget, &widget.text, &self.options.text);
        view.counters = self.chips(&widget.counters);
        view.badges = self.chips(&widget.badges);
        view.value = widget.value.as_ref().map(|value| self.amount(value));
        view.max = widget.max.as_ref().map(|max| self.amount(max));
        match widget.kind {
            WidgetKind::Meter => view.share = Some(meter_share(&view)),
            WidgetKind::Log => view.lines = self.log_lines(widget),
            WidgetKind::Choice => view.choice = Some(self.choice(widget)),
            WidgetKind::CardSpotlight => self.fill_spotlight(widget, &mut view),
            _ => {}
        }
        view
    }

    /// A widget's title or body, or the one that a script gave in its place. The widgets in a panel keep their own,
    /// since they take only the values of the panel's showing.
    fn replaceable_text(
        &self,
        widget: &Widget,
        from_layout: &Text,
        from_script: &Option<Text>,
    ) -> Vec<Span> {
        let is_outer = self
            .layout
            .widgets
            .iter()
            .any(|outer| outer.id == widget.id);
        match from_script {
            Some(text) if is_outer => self.rich(text),
            _ => self.rich(from_layout),
        }
    }

    /// The label of a button or an option, or its id if it has none.
    fn label_or_id(&self, label: Option<&Text>, id: &str) -> Vec<Span> {
        match label {
            Some(label) => self.rich(label),
            None => self.rich(&Text(escaped(id))),
        }
    }

    /// A colour as #rrggbb, changed as far as it must be to be read on the widget.
    fn readable(&self, color: Rgb) -> String {
        color.readable_on(self.ground).to_string()
    }

    fn symbol(&self, icon: Option<Icon>, image: &Option<Image>) -> Symbol {
        Symbol {
            icon,
            image: self.image(image),
        }
    }

    fn chips(&self, chips: &[Chip]) -> Vec<ChipView> {
        let mut views = Vec::new();
        for chip in chips.iter().filter(|chip| self.holds_if_any(&chip.when)) {
            let value = chip.value.as_ref().map(|value| self.amount(value));
            // A chip is left out while its value is unset, or is another seat's secret.
            if value.as_deref() == Some("") {
                continue;
            }
            views.push(ChipView {
                label: self.plain(&chip.label),
                value,
                change: chip.change,
                symbol: self.symbol(chip.icon, &chip.icon_image),
                accent: parse_color(&chip.accent).map(|accent| self.readable(accent)),
            });
        }
        views
    }

    /// The seats of a player panel: all of them, or only the one that it is attached to.
    fn players(&self, widget: &Widget, at_seat: Option<&str>) -> Vec<PlayerView> {
        let mut players = Vec::new();
        for seat in self.surroundings.seats() {
            if at_seat.is_some_and(|id| id != seat.id) {
                continue;
            }
            let reader = Reader {
                seat: Some(&seat.id),
                ..*self
            };
            players.push(PlayerView {
                seat: seat.id.clone(),
                name: seat.name.clone(),
                color: seat.color.clone(),
                active: reader.exists_and_holds(&widget.active_when),
                symbol: reader.symbol(widget.theme.icon, &widget.theme.icon_image),
                header_image: reader.image(&widget.theme.header_image),
                text: reader.rich(self.options.text.as_ref().unwrap_or(&widget.text)),
                counters: reader.chips(&widget.counters),
                badges: reader.chips(&widget.badges),
            });
        }
        players
    }

    fn button(&self, button: &Button, theme: &Theme) -> ButtonView {
        let face = |look: &ButtonLook| self.button_face(look, button, theme);
        ButtonView {
            id: button.id.clone(),
            enabled: self.may_press && self.holds_if_any(&button.enabled_when),
            active: self.exists_and_holds(&button.active_when),
            default: face(&button.look),
            hover: button.states.hover.as_ref().map(face),
            pressed: button.states.pressed.as_ref().map(face),
            when_active: button.states.active.as_ref().map(face),
            when_disabled: button.states.disabled.as_ref().map(face),
        }
    }

    /// What a look leaves out is taken from the button's usual look, and then from the widget's theme.
    fn button_face(&self, look: &ButtonLook, button: &Button, theme: &Theme) -> ButtonFace {
        let usual = &button.look;
        let tone = look.tone.or(usual.tone).or(theme.tone).unwrap_or_default();
        let accent = accent_of(look)
            .or(accent_of(usual))
            .or(parse_color(&theme.accent));
        let symbol = if look.icon.is_some() || look.icon_image.is_some() {
            self.symbol(look.icon, &look.icon_image)
        } else {
            self.symbol(usual.icon, &usual.icon_image)
        };
        ButtonFace {
            label: self.label_or_id(look.label.as_ref().or(usual.label.as_ref()), &button.id),
            symbol,
            image: self.image(&look.image).or_else(|| self.image(&usual.image)),
            tone,
            accent: self.readable(accent.unwrap_or(Rgb::of(tone))),
            emphasis: look.emphasis.or(usual.emphasis).unwrap_or_default(),
        }
    }

    fn log_lines(&self, widget: &Widget) -> Vec<String> {
        let count = widget.lines.unwrap_or(USUAL_LOG_LINES) as usize;
        let Some(source) = &widget.source else {
            return self.surroundings.said(count);
        };
        let value = self.value(&source.0);
        let lines = value
            .as_array()
            .map_or(std::slice::from_ref(&value), Vec::as_slice);
        let latest = &lines[lines.len().saturating_sub(count)..];
        latest
            .iter()
            .map(as_text)
            .filter(|line| !line.is_empty())
            .collect()
    }

    fn option(&self, option: &Choice) -> OptionView {
        OptionView {
            id: option.id.clone(),
            label: self.label_or_id(option.label.as_ref(), &option.id),
            description: self.rich(&option.description),
            symbol: self.symbol(option.icon, &option.icon_image),
            enabled: self.may_press && self.holds_if_any(&option.enabled_when),
        }
    }

    fn choice(&self, widget: &Widget) -> ChoiceView {
        let from_script = self.options;
        let options = from_script.options.as_ref().unwrap_or(&widget.options);
        let options: Vec<OptionView> = options.iter().map(|option| self.option(option)).collect();
        let search = match widget.search {
            Search::On => Some(self.plain(&widget.search_placeholder)),
            Search::Auto if options.len() > FEW_OPTIONS => Some(String::new()),
            Search::Auto | Search::Off => None,
        };
        let min_picks = from_script.min_picks.or(widget.min_picks).unwrap_or(1);
        let max_picks = from_script.max_picks.or(widget.max_picks).unwrap_or(1);
        // A player who is offered fewer options than they should pick must still be able to answer.
        let offered = if self.may_press {
            options.iter().filter(|option| option.enabled).count()
        } else {
            options.len().max(1)
        };
        ChoiceView {
            options,
            min_picks: min_picks.min(offered as u32),
            max_picks: max_picks.max(min_picks).max(1),
            search,
        }
    }

    /// The copy that `entity` names, or else the card of the game that `card` does.
    fn spotlit_card(&self, entity: &Option<Amount>, card: &Option<Text>) -> Option<CardName> {
        if let Some(entity) = entity
            && let Ok(uid) = self.amount(entity).parse()
        {
            return Some(CardName::Uid(uid));
        }
        card.as_ref().map(|id| CardName::Id(self.plain(id)))
    }

    fn fill_spotlight(&self, widget: &Widget, view: &mut WidgetView) {
        let from_script = self.options;
        let name = self
            .spotlit_card(&from_script.entity, &from_script.card)
            .or_else(|| self.spotlit_card(&widget.entity, &widget.card));
        if let Some(CardName::Uid(uid)) = name
            && !self.surroundings.may_name(uid, self.viewer)
        {
            // The label and the stats describe the card, so they would give it away.
            view.counters.clear();
            view.spotlight = Some(Spotlight {
                label: MASK.to_owned(),
                picture: None,
            });
            return;
        }
        let card = name.and_then(|name| self.surroundings.card(&name, self.viewer));
        view.counters = self.chips(from_script.stats.as_ref().unwrap_or(&widget.stats));
        if widget.show_counters
            && let Some(card) = &card
        {
            for (name, count) in &card.counters {
                view.counters.push(ChipView {
                    label: name.clone(),
                    value: Some(count.to_string()),
                    ..ChipView::default()
                });
            }
        }
        let label = from_script
            .card_label
            .as_ref()
            .or(widget.card_label.as_ref());
        view.spotlight = Some(Spotlight {
            label: label.map(|label| self.plain(label)).unwrap_or_default(),
            picture: card.map(|card| card.picture),
        });
    }
}
