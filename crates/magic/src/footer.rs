//! The small print.

use overhand_json::Json;
use overhand_template::Datum;

use crate::design::Layers;
use crate::markup::Writer;
use crate::{Context, Result, Snapshot, language, map, text};

const USUAL: &str = "{rarity} {number} · {set_code} · {lang} · {universe} · {credit}";

pub(crate) struct Footer<'a> {
    pub card: &'a Snapshot,
    pub layers: &'a Layers<'a>,
    pub context: &'a Context<'a>,
    /// Who made the art on this side.
    pub artist: String,
    /// Empty unless it is to be shown here.
    pub original: String,
}

impl Footer<'_> {
    /// A card keeps these in its `footer`, and a collection at its top.
    fn own(&self, key: &str) -> Result<Option<String>> {
        let in_footer = self.layers.text(&["footer", key])?;
        Ok(if key == "number" {
            in_footer
        } else {
            in_footer.or(self.layers.text(&[key])?)
        })
    }

    /// `common`, `uncommon`, `rare` or `mythic`.
    pub fn rarity(&self) -> Result<&'static str> {
        let named = self
            .own("rarity")?
            .unwrap_or_else(|| self.card.rarity.clone())
            .to_lowercase();
        let known = ["uncommon", "rare", "mythic"]
            .into_iter()
            .find(|rarity| named.starts_with(&rarity[..1]));
        Ok(known.unwrap_or(if named.starts_with(['s', 'b']) {
            "mythic"
        } else {
            "common"
        }))
    }

    pub fn datum(&self, writer: Writer<'_>) -> Result<Datum> {
        let (card, code) = (self.card, self.context.language);
        let letter = if card.is_token() {
            "T".to_owned()
        } else {
            card.rarity
                .chars()
                .take(1)
                .collect::<String>()
                .to_uppercase()
        };
        let field = |key: &str, usual: &str| {
            self.own(key)
                .map(|own| own.unwrap_or_else(|| usual.to_owned()))
        };
        let (index, total) = self.context.numbering;
        let artist = self.artist.clone();
        let year = card.released_at.get(..4).unwrap_or_default();
        let fields = [
            ("number", field("number", &card.collector_number)?),
            (
                "index",
                format!("{index:0width$}", width = total.to_string().len()),
            ),
            ("total", total.to_string()),
            ("rarity", field("rarity", &letter)?),
            ("set_code", field("set_code", &card.set.to_uppercase())?),
            ("lang", code.to_uppercase()),
            ("artist", artist.clone()),
            ("credit", field("credit", "")?),
            ("universe", field("universe", "")?),
            ("year", field("year", year)?),
            (
                "collection",
                self.context
                    .collection
                    .and_then(|json| json.get("name")?.string().ok())
                    .unwrap_or_default()
                    .to_owned(),
            ),
        ];
        let chosen = self
            .context
            .collection
            .and_then(|json| json.get("footer"))
            .and_then(|json| json.get(code).or(json.string().is_ok().then_some(json)));
        let pattern = chosen
            .map(Json::string)
            .transpose()?
            .filter(|pattern| !pattern.trim().is_empty())
            .unwrap_or(USUAL);
        let parts = pattern
            .split('·')
            .map(|part| filled(part, &fields))
            .filter(|part| !part.is_empty());
        let credit = if artist.is_empty() {
            artist
        } else {
            format!("{} {artist}", language::word("Illus.", code))
        };
        Ok(map([
            (
                "line",
                text(writer.plain(&parts.collect::<Vec<_>>().join(" · "))),
            ),
            ("artist", text(writer.plain(&credit))),
            ("original", text(writer.plain(&self.original))),
            (
                "legal",
                text(format!("© {year} Wizards of the Coast").replace("  ", " ")),
            ),
            ("notice", text(language::word("Proxy · Not for sale", code))),
        ]))
    }
}

/// In one pass, so that braces in a value stay text.
fn filled(pattern: &str, fields: &[(&str, String)]) -> String {
    let mut pieces = pattern.split('{');
    let mut line = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece
            .split_once('}')
            .and_then(|(name, rest)| Some((&fields.iter().find(|(key, _)| *key == name)?.1, rest)))
        {
            Some((value, rest)) => line.extend([value, rest]),
            None => line.extend(["{", piece]),
        }
    }
    line.trim().to_owned()
}
