//! Evaluates a template's expressions for one card, and notes which cells they read.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;

use minijinja::Value;
use minijinja::value::{Enumerator, Object, ValueKind};
use overhand_json::{Json, Member, Value as JsonValue};
use overhand_problem::{Kind, Place, Problem};
use parking_lot::Mutex;

use super::engine::{self, FUNCTIONS, LONGEST_TEXT};
use super::testing::{self, Translation, UNTRANSLATED};
use super::{Program, Programs, failed};
use crate::{Data, Datum, Fields, references};

/// Gathers the cells that expressions read, from any thread.
#[derive(Debug, Clone, Default)]
pub struct ReadLog(Arc<Mutex<HashSet<Place>>>);

impl ReadLog {
    /// Whether the cell at `place` has been read.
    pub fn has(&self, place: &Place) -> bool {
        self.0.lock().contains(place)
    }
}

/// What a `repeat` goes through.
pub(crate) struct Items {
    pub values: Vec<Value>,
    /// The cell that they came from.
    pub cell: Option<Place>,
    /// As in [`Outcome`].
    pub unknown: Option<Problem>,
}

/// What expressions can see. Cheap to clone.
#[derive(Clone)]
pub(crate) struct Scope<'a> {
    programs: &'a Programs,
    names: Value,
    shared: Arc<Shared>,
}

/// What all the values of one card have in common.
#[derive(Debug)]
struct Shared {
    reads: Mutex<Reads>,
    translation: Option<Arc<Translation>>,
    log: Option<ReadLog>,
}

#[derive(Debug, Default)]
pub(crate) struct Outcome {
    pub value: Value,
    /// The cell that the value came from, as far as one did.
    pub cell: Option<Place>,
    /// Set if a column or another name was read that does not exist, or if a failed look-up left the value empty.
    pub unknown: Option<Problem>,
}

#[derive(Debug, Default)]
struct Reads {
    /// Of the cells that hold something, the fullest, with its length.
    cell: Option<(usize, Place)>,
    met_empty: bool,
    unknown: Option<Problem>,
    /// A look-up that found nothing.
    absent: Option<Problem>,
}

impl<'a> Scope<'a> {
    pub fn new(programs: &'a Programs, model: &Fields, log: Option<&ReadLog>) -> Self {
        let translation = Translation::of(model).map(Arc::new);
        let shared = Arc::new(Shared {
            reads: Mutex::default(),
            translation,
            log: log.cloned(),
        });
        let names = Value::from_object(Watched::new(model, Role::Root, &shared));
        Self {
            programs,
            names,
            shared,
        }
    }

    /// This scope with one more name.
    pub fn with(&self, name: &str, value: Value) -> Self {
        let names = Value::from_object(Local {
            name: name.into(),
            value,
            outer: self.names.clone(),
        });
        Self {
            names,
            ..self.clone()
        }
    }

    /// The value of a string that is an expression even without `{{ }}`.
    pub fn bare(&self, json: &Json) -> Result<Outcome, Problem> {
        match &json.value {
            JsonValue::String(source) if let Some(program) = self.programs.bare.get(source) => {
                self.run(program, source, json)
            }
            _ => self.quoted(json),
        }
    }

    /// The value of a `when` or a `where`, which sees a cell in the game's own language.
    pub fn condition(&self, json: &Json) -> Result<Outcome, Problem> {
        let mut outcome = self.bare(json)?;
        let key = json
            .string()
            .unwrap_or_default()
            .rsplit('.')
            .next()
            .unwrap_or_default();
        outcome.value = testing::tested(
            outcome.value,
            key.trim_matches([' ', '}']),
            self.shared.translation.as_deref(),
        );
        Ok(outcome)
    }

    /// The value of a property, which may be a list or an object with expressions inside.
    pub fn quoted(&self, json: &Json) -> Result<Outcome, Problem> {
        match &json.value {
            JsonValue::String(source) if let Some(program) = self.programs.quoted.get(source) => {
                self.run(program, source, json)
            }
            _ => Ok(Outcome {
                value: to_value(&self.resolve(json, &mut Vec::new())?),
                ..Outcome::default()
            }),
        }
    }

    /// `json` with each expression replaced by its value, placed at the cell that gave it.
    pub fn resolve(&self, json: &Json, unknown: &mut Vec<Problem>) -> Result<Json, Problem> {
        let value = match &json.value {
            JsonValue::String(source) if let Some(program) = self.programs.quoted.get(source) => {
                let outcome = self.run(program, source, json)?;
                unknown.extend(outcome.unknown);
                let place = outcome.cell.unwrap_or_else(|| json.place.clone());
                return to_json(&outcome.value, &place)
                    .map_err(|error| failed(source, &error).at(json.place.clone()));
            }
            JsonValue::Array(items) => JsonValue::Array(
                items
                    .iter()
                    .map(|item| self.resolve(item, unknown))
                    .collect::<Result<_, _>>()?,
            ),
            JsonValue::Object(members) => {
                let each = members.iter().map(|member| {
                    let (key, key_place) = (member.key.clone(), member.key_place.clone());
                    Ok(Member {
                        key,
                        key_place,
                        value: self.resolve(&member.value, unknown)?,
                    })
                });
                JsonValue::Object(each.collect::<Result<_, Problem>>()?)
            }
            plain => plain.clone(),
        };
        Ok(Json {
            value,
            place: json.place.clone(),
        })
    }

    fn run(&self, program: &Program, source: &str, json: &Json) -> Result<Outcome, Problem> {
        *self.shared.reads.lock() = Reads::default();
        let result = match program {
            Program::Path(names) => {
                Ok(names
                    .iter()
                    .fold(self.names.clone(), |value, name| match name.parse() {
                        Ok(index) if value.kind() == ValueKind::Seq => {
                            value.get_item_by_index(index).unwrap_or_default()
                        }
                        _ => value.get_attr(name).unwrap_or_default(),
                    }))
            }
            Program::Value(expression) => expression.eval(self.names.clone()),
            Program::Text => self
                .programs
                .environment
                .get_template(source)
                .and_then(|template| {
                    let mut text = Bounded(Vec::new());
                    template.render_captured_to(self.names.clone(), &mut text)?;
                    Ok(String::from_utf8_lossy(&text.0).into_owned().into())
                }),
        };
        let reads = std::mem::take(&mut *self.shared.reads.lock());
        let cell = reads.cell.map(|(_, place)| place);
        let value = match result {
            // A sum with an empty cell in it is empty too.
            Err(error) if reads.met_empty && error.to_string().contains("undefined") => {
                Ok(Value::UNDEFINED)
            }
            other => other.and_then(|value| {
                if value.kind() == ValueKind::Map {
                    Ok(value)
                } else {
                    engine::text(&value).map(|_| value)
                }
            }),
        };
        let absent = reads
            .absent
            .map(|problem| problem.at(cell.clone().unwrap_or_else(|| json.place.clone())));
        let fault = |error| {
            absent.clone().map_or_else(
                || failed(source, &error).at(json.place.clone()),
                Problem::into_error,
            )
        };
        let value = value.map_err(fault)?;
        let is_meant = |problem: &Problem| {
            references::has_fallback(source) && !problem.args.contains_key("suggestion")
        };
        let unknown = reads
            .unknown
            .filter(|problem| !is_meant(problem))
            .map(|problem| problem.at(json.place.clone()));
        Ok(Outcome {
            unknown: unknown.or(absent.filter(|_| value.is_undefined())),
            value,
            cell,
        })
    }

    /// The items that a `repeat` goes through: a list's, the names of a table's rows, or 1 to a number.
    /// With `needs_fields`, a row's name has that row's fields too.
    pub fn items(&self, json: &Json, needs_fields: bool) -> Result<Items, Problem> {
        let Outcome {
            value,
            cell,
            unknown,
        } = self.bare(json)?;
        let items = match (value.kind(), engine::to_text(&value).parse::<f64>()) {
            (ValueKind::Seq | ValueKind::Iterable | ValueKind::Map, _) => engine::list(&value),
            (_, Ok(count)) => {
                engine::list(&Value::make_iterable(move || 1..=count.max(0.0) as u64))
            }
            _ if engine::is_true(&value) => Ok(vec![value.clone()]),
            _ => Ok(Vec::new()),
        };
        let too_many = |_| {
            let problem = Problem::error(Kind::TooLarge, "this repeats more than {limit} times");
            problem
                .with("limit", engine::LONGEST_LIST)
                .at(cell.clone().unwrap_or_else(|| json.place.clone()))
        };
        let mut values = items.map_err(too_many)?;
        if needs_fields && let Some(table) = value.downcast_object_ref::<Watched>() {
            for (item, (name, row)) in values.iter_mut().zip(table.fields.iter()) {
                if let Some(fields) = row.fields() {
                    let row = Watched {
                        row_name: Some(name.to_owned()),
                        ..table.inner(fields, Role::Row)
                    };
                    *item = Value::from_object(row);
                }
            }
        }
        Ok(Items {
            values,
            cell,
            unknown,
        })
    }
}

/// The name of the table's row that `value` is, if it stands for that name where it is shown.
pub(super) fn row_name(value: &Value) -> Option<&str> {
    value.downcast_object_ref::<Watched>()?.row_name.as_deref()
}

struct Bounded(Vec<u8>);

impl io::Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > LONGEST_TEXT {
            Err(io::Error::other("the text is too long"))
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Debug)]
struct Local {
    name: Box<str>,
    value: Value,
    outer: Value,
}

impl Object for Local {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        if key.as_str()? == &*self.name {
            Some(self.value.clone())
        } else {
            self.outer.as_object()?.get_value(key)
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Role {
    Root,
    /// Its keys are columns, so one that is not there is probably a typo.
    Card,
    Parts,
    Tables,
    Table,
    /// One row of a table.
    Row,
    /// `game` or `deck`, whose keys are always the same.
    Context,
    Other,
}

#[derive(Debug)]
struct Watched {
    fields: Fields,
    role: Role,
    /// For a row, all the rows of its table.
    table: Option<Fields>,
    row_name: Option<String>,
    shared: Arc<Shared>,
}

impl Watched {
    fn new(fields: &Fields, role: Role, shared: &Arc<Shared>) -> Self {
        Self {
            fields: fields.clone(),
            role,
            table: None,
            row_name: None,
            shared: shared.clone(),
        }
    }

    fn inner(&self, fields: &Fields, role: Role) -> Self {
        let table = if role == Role::Row {
            Some(self.fields.clone())
        } else {
            None
        };
        Self {
            table,
            ..Self::new(fields, role, &self.shared)
        }
    }

    fn log(&self, datum: &Datum) {
        if let (Some(log), Some(place)) = (&self.shared.log, &datum.place) {
            log.0.lock().insert(place.clone());
        }
    }

    /// The datum under `key`. People type `Fire` in one cell and `fire` in the next.
    fn find(&self, key: &str) -> Option<&Datum> {
        self.fields.get(key).or_else(|| {
            let lower = key.to_lowercase();
            self.fields
                .iter()
                .find(|(name, _)| name.to_lowercase() == lower)
                .map(|(_, datum)| datum)
        })
    }

    /// Notes that `key` was asked for, and is not here.
    fn note_missing(&self, key: &str) {
        let mut reads = self.shared.reads.lock();
        reads.met_empty = true;
        let problem = |kind, wording| {
            Problem::warning(kind, wording)
                .with("name", key)
                .among(key, self.fields.keys().take(30))
        };
        let is_in_another_row = || {
            self.table
                .iter()
                .flat_map(Fields::iter)
                .any(|(_, row)| row.field(&key.to_lowercase()).is_some())
        };
        let unknown = match self.role {
            Role::Card => {
                let problem = Problem::warning(Kind::UnknownColumn, "no column `{column}`")
                    .with("column", key);
                problem.among(key, self.fields.keys().filter(|name| *name != "attributes"))
            }
            Role::Table if !key.is_empty() => {
                reads.absent.get_or_insert_with(|| {
                    problem(Kind::MissingValue, "the table has no row `{name}`")
                });
                return;
            }
            Role::Parts => problem(Kind::UnknownKey, "there is no part `{name}`"),
            Role::Tables => problem(Kind::UnknownKey, "there is no table `{name}`"),
            Role::Row if !key.is_empty() && !is_in_another_row() => {
                problem(Kind::UnknownKey, "the table has no column `{name}`")
            }
            Role::Context => problem(Kind::UnknownKey, "the game and its decks have no `{name}`"),
            _ => return,
        };
        if matches!(self.role, Role::Parts | Role::Tables) {
            reads.absent.get_or_insert_with(|| unknown.clone());
        }
        reads.unknown.get_or_insert(unknown);
    }

    fn value(&self, datum: &Datum, role: Role) -> Value {
        self.log(datum);
        if let (Some(place), Data::Empty | Data::Text(_)) = (&datum.place, &datum.data) {
            let mut reads = self.shared.reads.lock();
            if reads
                .cell
                .as_ref()
                .is_none_or(|(length, _)| *length < datum.text().len())
            {
                reads.cell = Some((datum.text().len(), place.clone()));
            }
        }
        match &datum.data {
            Data::Empty => {
                self.shared.reads.lock().met_empty = true;
                Value::UNDEFINED
            }
            Data::Flag(flag) => (*flag).into(),
            Data::Text(text) => engine::from_cell(text),
            Data::List(items) => items
                .iter()
                .map(|item| self.value(item, Role::Other))
                .collect(),
            Data::Map(fields) => Value::from_object(self.inner(fields, role)),
        }
    }
}

impl Object for Watched {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let key = engine::to_text(key);
        let translation = self.shared.translation.as_ref();
        if self.role == Role::Root && key == UNTRANSLATED {
            return translation.map(|translation| Value::from_dyn_object(translation.clone()));
        }
        if self.role == Role::Root && self.fields.get(&key).is_none() {
            // A column needs no `card.` before it.
            let card = self
                .fields
                .get("card")
                .filter(|_| !FUNCTIONS.contains(&key.as_str()))?;
            return self
                .value(card, Role::Card)
                .as_object()?
                .get_value(&key.into());
        }
        let mut datum = self.find(&key);
        if datum.is_none() && self.role == Role::Table {
            // A table's rows go by the words of the game's own language.
            datum = translation.and_then(|translation| self.find(translation.original(&key, "")?));
        }
        let Some(datum) = datum else {
            self.note_missing(&key);
            return None;
        };
        let role = match (self.role, key.as_str()) {
            (Role::Root, "card") | (Role::Card, "attributes") => Role::Card,
            (Role::Root, "parts") => Role::Parts,
            (Role::Root, "tables") => Role::Tables,
            (Role::Root, "game" | "deck") => Role::Context,
            (Role::Tables, _) => Role::Table,
            (Role::Table, _) => Role::Row,
            _ => Role::Other,
        };
        Some(self.value(datum, role))
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        for (_, datum) in self.fields.iter() {
            self.log(datum);
        }
        Enumerator::Values(self.fields.keys().map(Value::from).collect())
    }
}

fn to_value(json: &Json) -> Value {
    match &json.value {
        JsonValue::Null => Value::UNDEFINED,
        JsonValue::Bool(flag) => (*flag).into(),
        JsonValue::Number(number) if number.fract() != 0.0 => (*number).into(),
        JsonValue::Number(number) => engine::from_cell(&number.to_string()),
        JsonValue::String(text) => Value::from(&**text),
        JsonValue::Array(items) => items.iter().map(to_value).collect(),
        JsonValue::Object(members) => Value::from_pairs(
            members
                .iter()
                .map(|member| (&*member.key, to_value(&member.value))),
        ),
    }
}

fn to_json(value: &Value, place: &Place) -> Result<Json, minijinja::Error> {
    let value = match value.kind() {
        ValueKind::Undefined | ValueKind::None => JsonValue::Null,
        ValueKind::Bool => JsonValue::Bool(value.is_true()),
        ValueKind::Number => JsonValue::Number(f64::try_from(value.clone())?),
        ValueKind::Seq | ValueKind::Iterable => JsonValue::Array(
            engine::list(value)?
                .iter()
                .map(|item| to_json(item, place))
                .collect::<Result<_, _>>()?,
        ),
        ValueKind::Map => {
            let member = |key: &Value| {
                let value = to_json(&value.get_item(key)?, place)?;
                Ok(Member {
                    key: engine::text(key)?.into(),
                    key_place: place.clone(),
                    value,
                })
            };
            JsonValue::Object(
                engine::list(value)?
                    .iter()
                    .map(member)
                    .collect::<Result<_, minijinja::Error>>()?,
            )
        }
        _ => match engine::text(value)? {
            text if text.is_empty() => JsonValue::Null,
            text => JsonValue::String(text.into()),
        },
    };
    Ok(Json {
        value,
        place: place.clone(),
    })
}
