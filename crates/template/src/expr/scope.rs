//! Evaluates a template's expressions for one card, and notes which cells they read.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use minijinja::Value;
use minijinja::value::{Enumerator, Object, ValueKind};
use overhand_json::{Json, Member, Value as JsonValue};
use overhand_problem::{Kind, Place, Problem};

use super::engine::{self, FUNCTIONS, LONGEST_TEXT};
use super::{Program, Programs, failed};
use crate::{Data, Datum, Fields};

/// What expressions can see. Cheap to clone.
#[derive(Clone)]
pub(crate) struct Scope<'a> {
    programs: &'a Programs,
    names: Value,
    reads: Arc<Mutex<Reads>>,
}

#[derive(Debug, Default)]
pub(crate) struct Outcome {
    pub value: Value,
    /// The cell that the value came from, as far as one did.
    pub cell: Option<Place>,
    /// Set if a column was read that the sheet does not have, or if a failed look-up left the value empty.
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
    pub fn new(programs: &'a Programs, model: &Fields) -> Self {
        let reads = Arc::default();
        let names = Value::from_object(Watched { fields: model.clone(), role: Role::Root, reads: Arc::clone(&reads) });
        Self { programs, names, reads }
    }

    /// This scope with one more name.
    pub fn with(&self, name: &str, value: Value) -> Self {
        let names = Value::from_object(Local { name: name.into(), value, outer: self.names.clone() });
        Self { names, ..self.clone() }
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

    /// The value of a property, which may be a list or an object with expressions inside.
    pub fn quoted(&self, json: &Json) -> Result<Outcome, Problem> {
        match &json.value {
            JsonValue::String(source) if let Some(program) = self.programs.quoted.get(source) => {
                self.run(program, source, json)
            }
            _ => Ok(Outcome { value: to_value(&self.resolve(json, &mut Vec::new())?), ..Outcome::default() }),
        }
    }

    /// `json` with each expression replaced by its value, placed at the cell that gave it.
    pub fn resolve(&self, json: &Json, unknown: &mut Vec<Problem>) -> Result<Json, Problem> {
        let value = match &json.value {
            JsonValue::String(source) if let Some(program) = self.programs.quoted.get(source) => {
                let outcome = self.run(program, source, json)?;
                unknown.extend(outcome.unknown);
                let place = outcome.cell.unwrap_or_else(|| json.place.clone());
                return to_json(&outcome.value, &place).map_err(|error| failed(source, &error).at(json.place.clone()));
            }
            JsonValue::Array(items) => {
                JsonValue::Array(items.iter().map(|item| self.resolve(item, unknown)).collect::<Result<_, _>>()?)
            }
            JsonValue::Object(members) => {
                let each = members.iter().map(|member| {
                    let (key, key_place) = (member.key.clone(), member.key_place.clone());
                    Ok(Member { key, key_place, value: self.resolve(&member.value, unknown)? })
                });
                JsonValue::Object(each.collect::<Result<_, Problem>>()?)
            }
            plain => plain.clone(),
        };
        Ok(Json { value, place: json.place.clone() })
    }

    fn run(&self, program: &Program, source: &str, json: &Json) -> Result<Outcome, Problem> {
        *lock(&self.reads) = Reads::default();
        let result = match program {
            Program::Path(names) => Ok(names.iter().fold(self.names.clone(), |value, name| match name.parse() {
                Ok(index) if value.kind() == ValueKind::Seq => value.get_item_by_index(index).unwrap_or_default(),
                _ => value.get_attr(name).unwrap_or_default(),
            })),
            Program::Value(expression) => expression.eval(self.names.clone()),
            Program::Text => self.programs.environment.get_template(source).and_then(|template| {
                let mut text = Bounded(Vec::new());
                template.render_captured_to(self.names.clone(), &mut text)?;
                Ok(String::from_utf8_lossy(&text.0).into_owned().into())
            }),
        };
        let reads = std::mem::take(&mut *lock(&self.reads));
        let cell = reads.cell.map(|(_, place)| place);
        let value = match result {
            // A sum with an empty cell in it is empty too.
            Err(error) if reads.met_empty && error.to_string().contains("undefined") => Ok(Value::UNDEFINED),
            other => other.and_then(|value| {
                if value.kind() == ValueKind::Map { Ok(value) } else { engine::text(&value).map(|_| value) }
            }),
        };
        let absent = reads.absent.map(|problem| problem.at(cell.clone().unwrap_or_else(|| json.place.clone())));
        let fault =
            |error| absent.clone().map_or_else(|| failed(source, &error).at(json.place.clone()), Problem::into_error);
        let value = value.map_err(fault)?;
        let unknown = reads.unknown.map(|problem| problem.at(json.place.clone()));
        Ok(Outcome { unknown: unknown.or(absent.filter(|_| value.is_undefined())), value, cell })
    }

    /// The items that a `repeat` goes through: a list's, or 1 to a number.
    pub fn items(&self, json: &Json) -> Result<(Vec<Value>, Option<Place>), Problem> {
        let Outcome { value, cell, .. } = self.bare(json)?;
        let items = match (value.kind(), engine::to_text(&value).parse::<f64>()) {
            (ValueKind::Seq | ValueKind::Iterable | ValueKind::Map, _) => engine::list(&value),
            (_, Ok(count)) => engine::list(&Value::make_iterable(move || 1..=count.max(0.0) as u64)),
            _ if engine::is_true(&value) => Ok(vec![value]),
            _ => Ok(Vec::new()),
        };
        let too_many = |_| {
            let problem = Problem::error(Kind::TooLarge, "this repeats more than {limit} times");
            problem.with("limit", engine::LONGEST_LIST).at(cell.clone().unwrap_or_else(|| json.place.clone()))
        };
        Ok((items.map_err(too_many)?, cell))
    }
}

fn lock(reads: &Mutex<Reads>) -> MutexGuard<'_, Reads> {
    reads.lock().unwrap_or_else(PoisonError::into_inner)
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
        if key.as_str()? == &*self.name { Some(self.value.clone()) } else { self.outer.as_object()?.get_value(key) }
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
    Other,
}

#[derive(Debug)]
struct Watched {
    fields: Fields,
    role: Role,
    reads: Arc<Mutex<Reads>>,
}

impl Watched {
    fn value(&self, datum: &Datum, role: Role) -> Value {
        if let (Some(place), Data::Empty | Data::Text(_)) = (&datum.place, &datum.data) {
            let mut reads = lock(&self.reads);
            if reads.cell.as_ref().is_none_or(|(length, _)| *length < datum.text().len()) {
                reads.cell = Some((datum.text().len(), place.clone()));
            }
        }
        match &datum.data {
            Data::Empty => {
                lock(&self.reads).met_empty = true;
                Value::UNDEFINED
            }
            Data::Flag(flag) => (*flag).into(),
            Data::Text(text) => engine::from_cell(text),
            Data::List(items) => items.iter().map(|item| self.value(item, Role::Other)).collect(),
            Data::Map(fields) => Value::from_object(Self { fields: fields.clone(), role, reads: self.reads.clone() }),
        }
    }
}

impl Object for Watched {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let key = engine::to_text(key);
        if let Some(datum) = self.fields.get(&key) {
            let role = match (self.role, key.as_str()) {
                (Role::Root, "card") | (Role::Card, "attributes") => Role::Card,
                (Role::Root, "parts") => Role::Parts,
                (Role::Root, "tables") => Role::Tables,
                (Role::Tables, _) => Role::Table,
                _ => Role::Other,
            };
            return Some(self.value(datum, role));
        }
        if self.role == Role::Root {
            // A column needs no `card.` before it.
            let card = self.fields.get("card").filter(|_| !FUNCTIONS.contains(&key.as_str()))?;
            return self.value(card, Role::Card).as_object()?.get_value(&key.into());
        }
        // People type `Fire` in one cell and `fire` in the next.
        let lower = key.to_lowercase();
        if let Some((_, datum)) = self.fields.iter().find(|(name, _)| name.to_lowercase() == lower) {
            return Some(self.value(datum, Role::Other));
        }
        let mut reads = lock(&self.reads);
        reads.met_empty = true;
        if self.role == Role::Card && reads.unknown.is_none() {
            let problem = Problem::warning(Kind::UnknownColumn, "no column `{column}`").with("column", &key);
            reads.unknown = Some(problem.among(&key, self.fields.keys().filter(|name| *name != "attributes")));
        }
        let wording = match self.role {
            Role::Parts => "there is no part `{name}`",
            Role::Tables => "there is no table `{name}`",
            Role::Table if !key.is_empty() => "the table has no row `{name}`",
            _ => return None,
        };
        let problem = || {
            Problem::warning(Kind::MissingValue, wording).with("name", &key).among(&key, self.fields.keys().take(30))
        };
        reads.absent.get_or_insert_with(problem);
        None
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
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
        JsonValue::Object(members) => {
            Value::from_pairs(members.iter().map(|member| (&*member.key, to_value(&member.value))))
        }
    }
}

fn to_json(value: &Value, place: &Place) -> Result<Json, minijinja::Error> {
    let value = match value.kind() {
        ValueKind::Undefined | ValueKind::None => JsonValue::Null,
        ValueKind::Bool => JsonValue::Bool(value.is_true()),
        ValueKind::Number => JsonValue::Number(f64::try_from(value.clone())?),
        ValueKind::Seq | ValueKind::Iterable => {
            JsonValue::Array(engine::list(value)?.iter().map(|item| to_json(item, place)).collect::<Result<_, _>>()?)
        }
        ValueKind::Map => {
            let member = |key: &Value| {
                let value = to_json(&value.get_item(key)?, place)?;
                Ok(Member { key: engine::text(key)?.into(), key_place: place.clone(), value })
            };
            JsonValue::Object(engine::list(value)?.iter().map(member).collect::<Result<_, minijinja::Error>>()?)
        }
        _ => match engine::text(value)? {
            text if text.is_empty() => JsonValue::Null,
            text => JsonValue::String(text.into()),
        },
    };
    Ok(Json { value, place: place.clone() })
}
