//! The values of one face, whether that is a whole side or one half of it.

use super::frame::frame;
use super::words::Words;
use super::{Builder, Values};
use crate::design::Auto;
use crate::keys::PLACEMENTS;
use crate::markup::Writer;
use crate::pack::Pack;
use crate::{Result, colors, flag, list, text};

impl Builder<'_> {
    pub(super) fn face(
        &mut self,
        index: usize,
        layout: &str,
        words: &Words,
        pack: &Pack,
    ) -> Result<Values> {
        let face = &self.card.faces[index];
        let layers = self.layers(index);
        let writer = Writer { pack: &pack.id };
        let frame = frame(face, &layers, pack)?;
        let subtitle = match layers.word(&["original_name"], PLACEMENTS, Auto::Defers)? {
            Some("subtitle") => words.original_name.as_deref().unwrap_or_default(),
            _ => "",
        };
        let indicator = colors::letters_in(&face.color_indicator)
            .into_iter()
            .filter_map(|letter| pack.color(letter));
        let plain = |words: &str| text(writer.plain(words));
        Ok(vec![
            ("title", plain(&words.name)),
            ("subtitle", plain(subtitle)),
            ("mana", plain(&face.mana_cost)),
            ("type_line", plain(&words.type_line)),
            ("rules", text(writer.rules(&words.rules, &words.upright()))),
            ("flavor", text(writer.flavor(&words.flavor))),
            ("is_flavor_own", flag(words.is_flavor_own)),
            ("stats", plain(&face.stats())),
            ("loyalty", plain(&face.loyalty)),
            ("defense", plain(&face.defense)),
            ("indicator", list(indicator.map(text))),
            ("art", self.art(index, layout, words)),
            ("frame", frame),
        ])
    }
}
