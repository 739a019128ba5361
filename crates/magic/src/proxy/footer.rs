//! The small print at the foot of a side.

use overhand_template::Datum;

use super::Context;
use crate::design::Layers;
use crate::markup::Writer;
use crate::{Result, Snapshot, language, map, text};

/// The first line, unless a collection has a pattern of its own.
const USUAL_PATTERN: &str = "{rarity} {number} · {set_code} · {lang} · {universe} · {credit}";

/// What the footer of one side is made from.
pub(super) struct Footer<'a> {
    pub card: &'a Snapshot,
    pub layers: &'a Layers<'a>,
    pub context: &'a Context<'a>,
    /// Who made the art on this side.
    pub artist: String,
    /// The real name of a renamed card. It is empty unless it is to be shown here.
    pub original_name: String,
}

impl Footer<'_> {
    /// The user's value for `key`, or else the `usual` one. A card keeps such values in its `footer`, and a collection
    /// keeps all but the number at its top.
    fn chosen(&self, key: &str, usual: &str) -> Result<String> {
        let mut value = self.layers.text(&["footer", key])?;
        if key != "number" {
            value = value.or(self.layers.text(&[key])?);
        }
        Ok(value.unwrap_or_else(|| usual.to_owned()))
    }

    /// The rarity that colours the emblem, going by its first letter. Special and bonus cards count as mythic.
    pub fn rarity(&self) -> Result<&'static str> {
        let named = self.chosen("rarity", &self.card.rarity)?.to_lowercase();
        Ok(match named.chars().next() {
            Some('u') => "uncommon",
            Some('r') => "rare",
            Some('m' | 's' | 'b') => "mythic",
            _ => "common",
        })
    }

    /// The value that a template reads as `card.footer`.
    pub fn datum(&self, writer: Writer<'_>) -> Result<Datum> {
        let code = self.context.language;
        let credit = if self.artist.is_empty() {
            String::new()
        } else {
            format!("{} {}", language::word("Illus.", code), self.artist)
        };
        let legal = format!("© {} Wizards of the Coast", self.release_year()).replace("  ", " ");
        Ok(map([
            ("line", text(writer.plain(&self.first_line()?))),
            ("artist", text(writer.plain(&credit))),
            ("original", text(writer.plain(&self.original_name))),
            ("legal", text(legal)),
            ("notice", text(language::word("Proxy · Not for sale", code))),
        ]))
    }

    fn release_year(&self) -> &str {
        self.card.released_at.get(..4).unwrap_or_default()
    }

    /// The pattern with its placeholders filled in. A part that comes out empty is dropped with its dot.
    fn first_line(&self) -> Result<String> {
        let placeholders = self.placeholders()?;
        let parts: Vec<String> = self
            .pattern()?
            .split('·')
            .map(|part| filled(part, &placeholders))
            .filter(|part| !part.is_empty())
            .collect();
        Ok(parts.join(" · "))
    }

    /// The collection's pattern, which may be given for each language, or else the usual one.
    fn pattern(&self) -> Result<&str> {
        let Some(footer) = self.context.collection.and_then(|json| json.get("footer")) else {
            return Ok(USUAL_PATTERN);
        };
        let pattern = match footer.get(self.context.language) {
            Some(in_language) => in_language.string()?,
            None => footer.string().unwrap_or_default(),
        };
        if pattern.trim().is_empty() {
            Ok(USUAL_PATTERN)
        } else {
            Ok(pattern)
        }
    }

    /// Each name that a pattern may hold in braces, with its value.
    fn placeholders(&self) -> Result<Vec<(&'static str, String)>> {
        let card = self.card;
        let rarity_letter = if card.is_token() {
            "T".to_owned()
        } else {
            card.rarity
                .chars()
                .take(1)
                .collect::<String>()
                .to_uppercase()
        };
        let (index, total) = self.context.numbering;
        let digits = total.to_string().len();
        let collection = self
            .context
            .collection
            .and_then(|json| json.get("name")?.string().ok());
        Ok(vec![
            ("number", self.chosen("number", &card.collector_number)?),
            ("index", format!("{index:0digits$}")),
            ("total", total.to_string()),
            ("rarity", self.chosen("rarity", &rarity_letter)?),
            (
                "set_code",
                self.chosen("set_code", &card.set.to_uppercase())?,
            ),
            ("lang", self.context.language.to_uppercase()),
            ("artist", self.artist.clone()),
            ("credit", self.chosen("credit", "")?),
            ("universe", self.chosen("universe", "")?),
            ("year", self.chosen("year", self.release_year())?),
            ("collection", collection.unwrap_or_default().to_owned()),
        ])
    }
}

/// Fills in a pattern's placeholders. It does so in one pass, so that braces in a value stay text.
fn filled(pattern: &str, placeholders: &[(&str, String)]) -> String {
    let mut pieces = pattern.split('{');
    let mut line = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((name, rest)) = piece.split_once('}')
            && let Some((_, value)) = placeholders.iter().find(|(known, _)| *known == name)
        {
            line += value;
            line += rest;
        } else {
            line.push('{');
            line += piece;
        }
    }
    line.trim().to_owned()
}
