//! Fonts and fine tuning, held within what keeps a card readable.

use overhand_json::Json;
use overhand_paint::Length;
use overhand_template::language::{Key, Type};
use overhand_template::{Datum, Fields};

use crate::design::Layers;
use crate::{Result, list, map, messages, number, text};

const TEXTS: [&str; 6] = ["name", "cost", "type", "rules", "stats", "footer"];
const TEXT: Type = Type::Object(&[
    Key(
        "offset",
        Type::Any,
        "Moves it by [x, y], such as [\"0.5mm\", 0]; at most 10 mm.",
    ),
    Key("size", Type::Number, "Times its size, from 0.5 to 1.5."),
    Key(
        "line_spacing",
        Type::Number,
        "Times its line spacing, from 0.7 to 1.6.",
    ),
]);

pub(crate) const KEYS: &[Key] = &[
    Key("name", TEXT, "The name."),
    Key("cost", TEXT, "The mana cost."),
    Key("type", TEXT, "The type line."),
    Key("rules", TEXT, "The rules and flavour."),
    Key("stats", TEXT, "Power and toughness, loyalty or defence."),
    Key("footer", TEXT, "The small print."),
    Key(
        "box_opacity",
        Type::Number,
        "Of the rules box, from 0 to 1.",
    ),
    Key(
        "box_height",
        Type::Length,
        "Added to the rules box; at most 15 mm either way.",
    ),
    Key(
        "art_radius",
        Type::Length,
        "Of the art's corners; at most 8 mm.",
    ),
    Key(
        "card_radius",
        Type::Length,
        "Of the frame's corners; at most 8 mm.",
    ),
    Key(
        "art_fade",
        Type::Number,
        "How much the art darkens at its foot, from 0 to 1.",
    ),
];

/// Kept between two numbers of millimetres.
fn length(json: &Json, least: f64, most: f64) -> Result<Datum> {
    let length = json
        .number()
        .ok()
        .map(Length::px)
        .or_else(|| Length::parse(json.string().ok()?));
    Ok(number(
        Length::mm(
            length
                .ok_or_else(|| json.expected(messages::a_tuning_length()))?
                .to_mm()
                .clamp(least, most),
        )
        .to_px(),
    ))
}

pub(crate) fn tuning(layers: &Layers<'_>) -> Result<Datum> {
    let mut fields = Vec::new();
    for name in TEXTS {
        let offset = match layers
            .get(&["tuning", name, "offset"])
            .map(|json| (json, json.array()))
        {
            None => [number(0.0), number(0.0)],
            Some((_, Ok([x, y]))) => [length(x, -10.0, 10.0)?, length(y, -10.0, 10.0)?],
            Some((json, _)) => return Err(json.expected(messages::a_tuning_offset())),
        };
        let times = |key, least, most| {
            layers
                .number(&["tuning", name, key], least, most)
                .map(|times| number(times.unwrap_or(1.0)))
        };
        fields.push((
            name,
            map([
                ("offset", list(offset)),
                ("size", times("size", 0.5, 1.5)?),
                ("line_spacing", times("line_spacing", 0.7, 1.6)?),
            ]),
        ));
    }
    for (key, least, most, usual) in [
        ("box_height", -15.0, 15.0, Some(0.0)),
        ("art_radius", 0.0, 8.0, None),
        ("card_radius", 0.0, 8.0, None),
    ] {
        let own = layers
            .get(&["tuning", key])
            .map(|json| length(json, least, most))
            .transpose()?;
        fields.push((key, own.or(usual.map(number)).unwrap_or_default()));
    }
    for (key, usual) in [("box_opacity", None), ("art_fade", Some(0.0))] {
        fields.push((
            key,
            layers
                .number(&["tuning", key], 0.0, 1.0)?
                .or(usual)
                .map(number)
                .unwrap_or_default(),
        ));
    }
    Ok(fields.into_iter().collect::<Fields>().into())
}

pub(crate) fn fonts(layers: &Layers<'_>) -> Result<Datum> {
    let squeeze = layers.number(&["squeeze_min"], 0.55, 0.75)?.unwrap_or(0.7);
    let narrow = layers
        .number(&["squeeze_base"], squeeze, 1.0)?
        .unwrap_or(1.0);
    let family = |role| {
        let family = layers
            .get(&["fonts", role])
            .map(|json| json.string().map(|name| text(name).at(json.place.clone())));
        family.transpose().map(Option::unwrap_or_default)
    };
    let weight = |role| {
        layers
            .number(&["weights", role], 100.0, 900.0)
            .map(|weight| weight.map(number).unwrap_or_default())
    };
    Ok(map([
        (
            "title",
            map([
                ("family", family("title")?),
                ("weight", weight("title")?),
                ("squeeze", number(squeeze)),
                ("narrow", number(narrow)),
            ]),
        ),
        (
            "rules",
            map([("family", family("rules")?), ("weight", weight("rules")?)]),
        ),
    ]))
}
