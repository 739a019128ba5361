//! What a script changes in a widget for one showing of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::layout::{Amount, Attachment, Chip, Choice, Text};
use crate::text::escaped;
use crate::veil::{MASK, has_veil, texts_in, true_text, unveiled};

/// The options of `ui.show`. Whatever they leave out is as the layout has it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ShowOptions {
    /// The one party that the widget is shown to.
    pub seat: Option<String>,
    /// How long it stays.
    pub seconds: Option<f64>,
    /// Values for its bindings, which hide the table's own.
    pub values: BTreeMap<String, Value>,
    /// Its heading.
    pub title: Option<Text>,
    /// Its body.
    pub text: Option<Text>,
    /// What a choice offers.
    pub options: Option<Vec<Choice>>,
    /// The fewest options to pick.
    pub min_picks: Option<u32>,
    /// The most options to pick.
    pub max_picks: Option<u32>,
    /// A spotlight's card, by its id in the game.
    pub card: Option<Text>,
    /// A spotlight's card, by the uid of a copy on the table.
    pub entity: Option<Amount>,
    /// The words that name a spotlight's card.
    pub card_label: Option<Text>,
    /// A spotlight's chips.
    pub stats: Option<Vec<Chip>>,
    /// The seat, card or zone that it is drawn at.
    pub attach: Option<Attachment>,
}

/// The id that a viewer is given for the option at this position, when its real id would name a hidden card.
fn stand_in_id(position: usize) -> String {
    format!("{MASK}{position}")
}

impl ShowOptions {
    /// Escapes all markup. A script builds its texts from names and values, so none of them is meant as markup.
    pub(crate) fn make_plain(&mut self) {
        let mut texts = vec![
            self.title.as_mut(),
            self.text.as_mut(),
            self.card.as_mut(),
            self.card_label.as_mut(),
        ];
        for option in self.options.iter_mut().flatten() {
            texts.push(option.label.as_mut());
            texts.push(Some(&mut option.description));
        }
        for chip in self.stats.iter_mut().flatten() {
            texts.push(Some(&mut chip.label));
            if let Some(Amount::Text(value)) = &mut chip.value {
                texts.push(Some(value));
            }
        }
        for text in texts.into_iter().flatten() {
            text.0 = escaped(&text.0);
        }
    }

    /// Every text that reaches a viewer, in lists whose members belong together, such as the labels of the options.
    pub fn text_lists(&mut self) -> Vec<Vec<&mut String>> {
        let mut lists = Vec::new();
        for text in [&mut self.title, &mut self.text, &mut self.card_label]
            .into_iter()
            .flatten()
        {
            lists.push(vec![&mut text.0]);
        }
        lists.push(self.values.values_mut().flat_map(texts_in).collect());

        let mut ids = Vec::new();
        let mut labels = Vec::new();
        let mut descriptions = Vec::new();
        for option in self.options.iter_mut().flatten() {
            ids.push(&mut option.id);
            if let Some(label) = &mut option.label {
                labels.push(&mut label.0);
            }
            descriptions.push(&mut option.description.0);
        }
        let mut stats = Vec::new();
        for chip in self.stats.iter_mut().flatten() {
            stats.push(&mut chip.label.0);
            if let Some(Amount::Text(value)) = &mut chip.value {
                stats.push(&mut value.0);
            }
        }
        lists.extend([ids, labels, descriptions, stats]);
        lists
    }

    /// Lifts or masks every veil. An option whose id is masked goes by its position, so that it can still be picked.
    pub(crate) fn unveil(&mut self, may_read: &mut dyn FnMut(u32, &str) -> bool) {
        for (position, option) in self.options.iter_mut().flatten().enumerate() {
            let shown = unveiled(&option.id, may_read);
            if shown != true_text(&option.id) {
                option.id = stand_in_id(position);
                option.label.get_or_insert(Text(escaped(&shown)));
            }
        }
        for text in self.text_lists().into_iter().flatten() {
            *text = unveiled(text, may_read);
        }
    }

    /// The id that the script gave to the option that a viewer has picked.
    pub(crate) fn real_id(&self, picked: &str) -> String {
        for (position, option) in self.options.iter().flatten().enumerate() {
            if has_veil(&option.id) && stand_in_id(position) == picked {
                return true_text(&option.id);
            }
        }
        picked.to_owned()
    }
}
