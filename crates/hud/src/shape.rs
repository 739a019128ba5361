//! The layout's JSON Schema, and a walk of a file against it that finds every fault with its place.

use std::sync::LazyLock;

use overhand_json::{Json, Value};
use overhand_problem::{Kind, Problem};
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Value as Schema, json};

use crate::color::{PALETTE, Rgb};
use crate::layout::Layout;

/// Where a key that means nothing is an error.
const VOCABULARIES: [&str; 4] = ["Style", "RegionStyle", "RegionLayout", "Sides"];

static SCHEMA: LazyLock<Schema> = LazyLock::new(|| {
    let closed = RecursiveTransform(|schema: &mut schemars::Schema| {
        // A default is a whole empty object as often as not, and helps nobody.
        schema.remove("default");
        if schema.get("properties").is_some() && schema.get("additionalProperties").is_none() {
            schema.insert("patternProperties".to_owned(), json!({ "^[$_]": {} }));
            schema.insert("additionalProperties".to_owned(), false.into());
        }
    });
    let mut schema = SchemaSettings::draft07()
        .with_transform(closed)
        .into_generator()
        .into_root_schema_for::<Layout>();
    schema.insert("title".to_owned(), "Overhand layout".into());
    ["allowComments", "allowTrailingCommas"]
        .iter()
        .for_each(|key| _ = schema.insert((*key).to_owned(), true.into()));
    schema.to_value()
});

/// The JSON Schema of a layout file.
pub fn schema() -> &'static Schema {
    &SCHEMA
}

/// Text whose sense depends on the game: its format is `text`, `key`, `image` or `variant`.
pub(crate) struct Mention {
    pub format: &'static str,
    pub json: Json,
    pub widget: Option<String>,
}

#[derive(Default)]
pub(crate) struct Walk {
    pub problems: Vec<Problem>,
    pub mentions: Vec<Mention>,
    widget: Option<String>,
}

pub(crate) fn bad_shape(json: &Json, expected: &str) -> Problem {
    let mut problem = json.expected(expected);
    problem.kind = Kind::BadShape;
    problem
}

fn listed(value: &'static Schema) -> impl Iterator<Item = &'static Schema> {
    value.as_array().into_iter().flatten()
}

fn definition(schema: &'static Schema) -> Option<(&'static str, &'static Schema)> {
    let name = schema["$ref"].as_str()?.rsplit('/').next()?;
    Some((name, &SCHEMA["definitions"][name]))
}

fn branches(schema: &'static Schema) -> impl Iterator<Item = &'static Schema> {
    ["anyOf", "oneOf", "allOf"]
        .into_iter()
        .flat_map(|key| listed(&schema[key]))
}

/// The JSON types that it takes; none for any.
fn types(schema: &'static Schema) -> Vec<&'static str> {
    let own = listed(&schema["type"])
        .chain([&schema["type"]])
        .filter_map(Schema::as_str);
    let inner = branches(schema).chain(definition(schema).map(|(_, schema)| schema));
    own.chain(inner.flat_map(types)).collect()
}

fn is_of(json: &Json, kind: &str) -> bool {
    match json.value {
        Value::Null => kind == "null",
        Value::Bool(_) => kind == "boolean",
        Value::Number(number) => {
            kind == "number" || kind == "integer" && number.fract() == 0.0 && number.abs() < 1e9
        }
        Value::String(_) => kind == "string",
        Value::Array(_) => kind == "array",
        Value::Object(_) => kind == "object",
    }
}

fn described(kind: &str) -> Option<&'static str> {
    let words = [
        ("boolean", "true or false"),
        ("number", "a number"),
        ("integer", "a whole number"),
        ("string", "text in quotes"),
        ("array", "a list in [ ]"),
        ("object", "an object in { }"),
    ];
    words
        .into_iter()
        .find(|(own, _)| *own == kind)
        .map(|(_, words)| words)
}

fn is_size(text: &str) -> bool {
    let within = |unit, range: std::ops::RangeInclusive<f64>| {
        let digits = text
            .strip_suffix(unit)
            .filter(|digits| digits.ends_with(|last: char| last.is_ascii_digit()));
        digits
            .and_then(|digits| digits.parse().ok())
            .is_some_and(|number| range.contains(&number))
    };
    within("px", 16.0..=4000.0) || within("%", 1.0..=100.0)
}

impl Walk {
    pub fn of(json: &Json) -> Self {
        let mut walk = Self::default();
        walk.value(json, schema(), "Layout");
        walk
    }

    fn report(&mut self, mut problem: Problem) {
        problem.slot.clone_from(&self.widget);
        self.problems.push(problem);
    }

    fn value(&mut self, json: &Json, schema: &'static Schema, name: &str) {
        let fits = |schema| types(schema).iter().any(|kind| is_of(json, kind));
        let wanted = types(schema);
        if !wanted.is_empty() && !fits(schema) {
            let wanted: Vec<&str> = wanted.into_iter().filter_map(described).collect();
            return self.report(bad_shape(json, &wanted.join(" or ")));
        }
        if let Some((name, schema)) = definition(schema) {
            return self.value(json, schema, name);
        }
        if let Some(branch) = branches(schema).find(|branch| fits(branch)) {
            self.value(json, branch, name);
        }
        match &json.value {
            Value::Number(number) => self.number(json, *number, schema),
            Value::String(text) => self.text(json, text, schema, name),
            Value::Array(items) => {
                if let Some(most) = schema["maxItems"]
                    .as_u64()
                    .filter(|most| items.len() as u64 > *most)
                {
                    self.report(bad_shape(json, &format!("a list of at most {most}")));
                }
                items
                    .iter()
                    .for_each(|item| self.value(item, &schema["items"], name));
            }
            Value::Object(_) if schema["type"] == "object" => self.object(json, schema, name),
            _ => {}
        }
    }

    fn number(&mut self, json: &Json, number: f64, schema: &Schema) {
        let (least, most) = (schema["minimum"].as_f64(), schema["maximum"].as_f64());
        if let Some(least) =
            least.filter(|least| number < *least || most.is_some_and(|most| number > most))
        {
            let end = most.map(|most| format!(" to {most}")).unwrap_or_default();
            self.report(bad_shape(json, &format!("a number from {least}{end}")));
        }
    }

    fn text(&mut self, json: &Json, text: &str, schema: &'static Schema, name: &str) {
        let words: Vec<&str> = listed(&schema["enum"]).filter_map(Schema::as_str).collect();
        if !words.is_empty() && !words.contains(&text) {
            let problem = match name {
                "WidgetKind" => {
                    Problem::error(Kind::UnknownKind, "there is no kind of widget `{name}`")
                }
                "Font" => Problem::error(Kind::UnknownFont, "a HUD has no font `{name}`"),
                "Icon" => Problem::error(Kind::UnknownIcon, "a HUD has no icon `{name}`"),
                _ => Problem::error(Kind::BadShape, "`{name}` cannot stand here"),
            };
            self.report(
                problem
                    .with("name", text)
                    .among(text, words)
                    .at(json.place.clone()),
            );
        }
        match schema["format"].as_str() {
            Some("color") if Rgb::parse(text).is_none() => {
                let problem = bad_shape(json, "a palette name or #rrggbb");
                self.report(problem.among(text, PALETTE.map(|(name, _)| name)));
            }
            Some(format @ ("width" | "height" | "size")) => {
                let (words, more): (&[&str], _) = match format {
                    "width" => (&["auto", "fill"], ", auto or fill"),
                    "height" => (&["auto"], ", or auto"),
                    _ => (&[], ""),
                };
                if !is_size(text) && !words.contains(&text) {
                    self.report(bad_shape(
                        json,
                        &format!("16 to 4000 pixels, a share such as \"40%\"{more}"),
                    ));
                }
            }
            Some(format @ ("text" | "key" | "image" | "variant")) => {
                self.mentions.push(Mention {
                    format,
                    json: json.clone(),
                    widget: self.widget.clone(),
                });
            }
            _ => {}
        }
    }

    fn object(&mut self, json: &Json, schema: &'static Schema, name: &str) {
        let outer = self.widget.clone();
        if name == "Widget" {
            self.widget = json
                .get("id")
                .and_then(|id| id.string().ok())
                .map(str::to_owned);
        }
        for key in listed(&schema["required"])
            .filter_map(Schema::as_str)
            .filter(|key| json.get(key).is_none())
        {
            self.report(
                Problem::error(Kind::BadShape, "this needs a `{key}`")
                    .with("key", key)
                    .at(json.place.clone()),
            );
        }
        let known = || {
            schema["properties"]
                .as_object()
                .into_iter()
                .flat_map(|keys| keys.keys())
                .map(String::as_str)
        };
        for member in json
            .members()
            .iter()
            .filter(|member| member.value.value != Value::Null)
        {
            let key = &*member.key;
            let other = Some(&schema["additionalProperties"]).filter(|other| **other != false);
            let is_open = schema.get("patternProperties").is_some();
            let problem = match schema["properties"].get(key).or(other) {
                Some(schema) => {
                    self.value(&member.value, schema, "");
                    continue;
                }
                None if is_open && key.starts_with(['$', '_']) => continue,
                None if VOCABULARIES.contains(&name) => {
                    Problem::error(Kind::UnknownStyleKey, "`{key}` is not a style key")
                        .among(key, known())
                }
                None if is_open => Problem::warning(
                    Kind::UnknownKey,
                    "`{key}` means nothing here and is ignored",
                )
                .suggest(key, known()),
                None => {
                    Problem::error(Kind::BadShape, "`{key}` cannot stand here").among(key, known())
                }
            };
            self.report(problem.with("key", key).at(member.key_place.clone()));
        }
        self.widget = outer;
    }
}
