//! Reads the effects that a card lists, from a cell's text or from JSON.

use overhand_json::Json;
use overhand_sheet::Cell;
use overhand_template::Datum;

/// The keys under which a JSON card may name an effect.
const NAME_KEYS: [&str; 5] = ["effect_key", "effect", "key", "id", "type"];
/// The keys under which it may gather the effect's parameters.
const PARAMETER_KEYS: [&str; 2] = ["params", "parameters"];
const QUOTES: [char; 3] = ['"', '“', '”'];

/// One item of a card's list.
pub(super) enum Item {
    Call(Call),
    /// Words that are printed as they are.
    Prose(String),
}

/// An effect by its name, such as `draw(count=3)`.
pub(super) struct Call {
    pub name: String,
    pub parameters: Vec<Parameter>,
}

#[derive(Clone)]
pub(super) struct Parameter {
    /// Empty where only a value was written, as in `draw(3)`.
    pub name: String,
    pub value: String,
}

/// The items that a cell lists.
pub(super) fn items_in(cell: &Cell) -> Vec<Item> {
    match &cell.nested {
        Some(json) => in_json(json),
        None => in_text(&cell.text),
    }
}

/// Whether a text could be the name of an effect or of a parameter.
pub(super) fn is_name(text: &str) -> bool {
    !text.is_empty()
        && text
            .chars()
            .all(|letter| letter.is_alphanumeric() || letter == '_' || letter == '-')
}

/// A parameter for each member of an object.
pub(super) fn parameters_in(json: &Json) -> impl Iterator<Item = Parameter> {
    json.members().iter().map(|member| Parameter {
        name: member.key.to_string(),
        value: Datum::from(&member.value).text().to_owned(),
    })
}

/// The pieces between the separators that are outside brackets and quotes.
fn split_outside<'a>(text: &'a str, separators: &'a [char]) -> impl Iterator<Item = &'a str> {
    let mut depth = 0_usize;
    let mut is_quoted = false;
    let pieces = text.split(move |letter| {
        match letter {
            _ if QUOTES.contains(&letter) => is_quoted = !is_quoted,
            '(' if !is_quoted => depth += 1,
            ')' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && !is_quoted && separators.contains(&letter)
    });
    pieces.map(str::trim).filter(|piece| !piece.is_empty())
}

/// Reads a list such as `deal_damage(amount=2, damage_type=fire); draw(count=3)`. Anything else in it is prose.
fn in_text(text: &str) -> Vec<Item> {
    let mut items = Vec::new();
    for piece in split_outside(text, &[';', '\n']) {
        let calls: Option<Vec<Call>> = split_outside(piece, &[',']).map(call_in).collect();
        match calls {
            Some(calls) => items.extend(calls.into_iter().map(Item::Call)),
            None => items.push(Item::Prose(piece.to_owned())),
        }
    }
    items
}

fn call_in(text: &str) -> Option<Call> {
    let (name, inside) = match text.split_once('(') {
        Some((name, rest)) => (name.trim(), rest.strip_suffix(')')?),
        None => (text, ""),
    };
    if !is_name(name) {
        return None;
    }
    let mut parameters = Vec::new();
    for pair in split_outside(inside, &[',']) {
        let (name, value) = pair.split_once(['=', ':']).unwrap_or(("", pair));
        parameters.push(Parameter {
            name: name.trim().to_owned(),
            value: value.trim().trim_matches(QUOTES).to_owned(),
        });
    }
    Some(Call {
        name: name.to_owned(),
        parameters,
    })
}

/// Reads `[{ "effect_key": "draw", "params": { "count": 3 } }]`, and the shorter ways to say the same.
fn in_json(json: &Json) -> Vec<Item> {
    if let Ok(items) = json.array() {
        return items.iter().flat_map(in_json).collect();
    }
    if let Ok(text) = json.string() {
        return in_text(text);
    }
    if let Some(name) = NAME_KEYS
        .iter()
        .find_map(|key| json.get(key)?.string().ok())
    {
        let mut parameters = Vec::new();
        for key in PARAMETER_KEYS {
            if let Some(gathered) = json.get(key) {
                parameters.extend(parameters_in(gathered));
            }
        }
        parameters.extend(parameters_in(json));
        let name = name.to_owned();
        return vec![Item::Call(Call { name, parameters })];
    }
    let mut items = Vec::new();
    for member in json.members() {
        items.push(Item::Call(Call {
            name: member.key.to_string(),
            parameters: parameters_in(&member.value).collect(),
        }));
    }
    items
}
