//! Fonts and fine tuning, held within what keeps a card readable.

use overhand_json::Json;
use overhand_paint::Length;
use overhand_template::{Datum, Fields};

use crate::design::Layers;
use crate::{Result, list, map, messages, number, text};

/// The texts that can each be moved and sized.
const TEXTS: [&str; 6] = ["name", "cost", "type", "rules", "stats", "footer"];

/// How many Chinese, Japanese or Korean characters a rules box holds with room to spare.
const WIDE_CHARACTERS_IN_A_BOX: usize = 150;
/// The pixels by which the box grows for each further one, and the most that it grows by.
const GROWTH_PER_WIDE_CHARACTER: f64 = 1.5;
const MOST_GROWTH: f64 = 70.0;

/// How much taller the box must be for these rules, in pixels. Frames size it by counting characters, but a Chinese,
/// Japanese or Korean one takes the room of two Latin letters.
fn growth_for_wide_characters(rules: &str) -> f64 {
    let wide = rules.chars().filter(|letter| *letter >= '\u{2e80}').count();
    let excess = wide.saturating_sub(WIDE_CHARACTERS_IN_A_BOX);
    (excess as f64 * GROWTH_PER_WIDE_CHARACTER).min(MOST_GROWTH)
}

/// The `tuning` of the model of a face that has these rules.
pub(crate) fn tuning(layers: &Layers<'_>, rules: &str) -> Result<Datum> {
    let mut fields = Vec::new();
    for name in TEXTS {
        fields.push((name, text_tuning(layers, name)?));
    }
    let box_height = tuned_length(layers, "box_height", -15.0, 15.0)?;
    let art_radius = tuned_length(layers, "art_radius", 0.0, 8.0)?;
    let card_radius = tuned_length(layers, "card_radius", 0.0, 8.0)?;
    let box_opacity = layers.number(&["tuning", "box_opacity"], 0.0, 1.0)?;
    let art_fade = layers.number(&["tuning", "art_fade"], 0.0, 1.0)?;
    fields.extend([
        (
            "box_height",
            box_height.unwrap_or_else(|| number(growth_for_wide_characters(rules))),
        ),
        ("art_radius", art_radius.unwrap_or_default()),
        ("card_radius", card_radius.unwrap_or_default()),
        ("box_opacity", box_opacity.map(number).unwrap_or_default()),
        ("art_fade", number(art_fade.unwrap_or(0.0))),
    ]);
    Ok(fields.into_iter().collect::<Fields>().into())
}

/// The tuning of one of [`TEXTS`].
fn text_tuning(layers: &Layers<'_>, name: &str) -> Result<Datum> {
    let offset = match layers.get(&["tuning", name, "offset"]) {
        Some(json) => {
            let Ok([x, y]) = json.array() else {
                return Err(json.expected(messages::a_tuning_offset()));
            };
            [length(x, -10.0, 10.0)?, length(y, -10.0, 10.0)?]
        }
        None => [number(0.0), number(0.0)],
    };
    let size = layers.number(&["tuning", name, "size"], 0.5, 1.5)?;
    let line_spacing = layers.number(&["tuning", name, "line_spacing"], 0.7, 1.6)?;
    Ok(map([
        ("offset", list(offset)),
        ("size", number(size.unwrap_or(1.0))),
        ("line_spacing", number(line_spacing.unwrap_or(1.0))),
    ]))
}

/// The length under `key` in `tuning`, if any layer has one.
fn tuned_length(
    layers: &Layers<'_>,
    key: &str,
    least_mm: f64,
    most_mm: f64,
) -> Result<Option<Datum>> {
    match layers.get(&["tuning", key]) {
        Some(json) => length(json, least_mm, most_mm).map(Some),
        None => Ok(None),
    }
}

/// Reads a length, keeps it within the limits, and gives it in pixels.
fn length(json: &Json, least_mm: f64, most_mm: f64) -> Result<Datum> {
    let length = match json.number() {
        Ok(pixels) => Some(Length::px(pixels)),
        Err(_) => json.string().ok().and_then(Length::parse),
    };
    let Some(length) = length else {
        return Err(json.expected(messages::a_tuning_length()));
    };
    let millimetres = length.to_mm().clamp(least_mm, most_mm);
    Ok(number(Length::mm(millimetres).to_px()))
}

/// The `fonts` of a face's model.
pub(crate) fn fonts(layers: &Layers<'_>) -> Result<Datum> {
    let squeeze = layers.number(&["squeeze_min"], 0.55, 0.75)?.unwrap_or(0.7);
    let narrow = layers
        .number(&["squeeze_base"], squeeze, 1.0)?
        .unwrap_or(1.0);
    let title = map([
        ("family", font_family(layers, "title")?),
        ("weight", font_weight(layers, "title")?),
        ("squeeze", number(squeeze)),
        ("narrow", number(narrow)),
    ]);
    let rules = map([
        ("family", font_family(layers, "rules")?),
        ("weight", font_weight(layers, "rules")?),
    ]);
    Ok(map([("title", title), ("rules", rules)]))
}

fn font_family(layers: &Layers<'_>, role: &str) -> Result<Datum> {
    match layers.get(&["fonts", role]) {
        Some(json) => Ok(text(json.string()?).at(json.place.clone())),
        None => Ok(Datum::default()),
    }
}

fn font_weight(layers: &Layers<'_>, role: &str) -> Result<Datum> {
    let weight = layers.number(&["weights", role], 100.0, 900.0)?;
    Ok(weight.map(number).unwrap_or_default())
}
