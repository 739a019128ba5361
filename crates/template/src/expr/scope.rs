//! Evaluates a template's expressions for one card.

use std::io;
use std::sync::Arc;

use minijinja::value::{Object, ValueKind};
use minijinja::{Error, Value};
use overhand_json::{Json, Member, Value as JsonValue};
use overhand_problem::{Kind, Place, Problem};

use super::json::{to_json, to_value};
use super::programs::{Program, Programs};
use super::text::{MAX_LIST_ITEMS, MAX_TEXT_BYTES, is_true, list, text, to_text};
use super::watched::{ReadLog, Watched, Watcher};
use super::{faults, operands};
use crate::references::{has_fallback, looks_misspelt};
use crate::{Fields, messages};

/// The names that expressions can see. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct Scope<'a> {
    programs: &'a Programs,
    names: Value,
    watcher: Arc<Watcher>,
}

/// What an expression came to.
#[derive(Debug, Default)]
pub(crate) struct Outcome {
    pub value: Value,
    /// The cell that the value mostly came from, if it came from any.
    pub cell: Option<Place>,
    /// A warning if the expression read a name that does not exist, or if a failed look-up left the value empty.
    pub unknown: Option<Problem>,
}

/// What a `repeat` goes through.
pub(crate) struct Items {
    pub values: Vec<Value>,
    /// The cell that they came from.
    pub cell: Option<Place>,
    /// A warning about an unknown name, as in [`Outcome`].
    pub unknown: Option<Problem>,
}

impl<'a> Scope<'a> {
    pub fn new(programs: &'a Programs, model: &Fields, log: Option<&ReadLog>) -> Self {
        let watcher = Arc::new(Watcher::new(model, log));
        let names = Value::from_object(Watched::root(model, &watcher));
        Self {
            programs,
            names,
            watcher,
        }
    }

    /// This scope with one more name.
    pub fn with(&self, name: &str, value: Value) -> Self {
        let names = Value::from_object(LocalName {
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
                self.run(program, source, &json.place)
            }
            _ => self.quoted(json),
        }
    }

    /// The value of a `when` or a `where`, which sees a cell in the game's own language.
    pub fn condition(&self, json: &Json) -> Result<Outcome, Problem> {
        let mut outcome = self.bare(json)?;
        // If the condition is just a column, such as `card.rare`, its last name is that column's key.
        let source = json.string().unwrap_or_default();
        let last_name = source.rsplit('.').next().unwrap_or_default();
        let key = last_name.trim_matches([' ', '}']);
        outcome.value = operands::tested(outcome.value, key, self.watcher.translation.as_deref());
        Ok(outcome)
    }

    /// The value of a property, which may be a list or an object with expressions inside.
    pub fn quoted(&self, json: &Json) -> Result<Outcome, Problem> {
        match &json.value {
            JsonValue::String(source) if let Some(program) = self.programs.quoted.get(source) => {
                self.run(program, source, &json.place)
            }
            _ => Ok(Outcome {
                value: to_value(&self.resolve(json, &mut Vec::new())?),
                ..Outcome::default()
            }),
        }
    }

    /// Gives `json` with each expression replaced by its value, placed at the cell that gave it. Warnings about unknown
    /// names are added to `unknown`.
    pub fn resolve(&self, json: &Json, unknown: &mut Vec<Problem>) -> Result<Json, Problem> {
        let value = match &json.value {
            JsonValue::String(source) if let Some(program) = self.programs.quoted.get(source) => {
                let outcome = self.run(program, source, &json.place)?;
                if let Some(problem) = outcome.unknown {
                    unknown.push(problem);
                }
                let place = outcome.cell.as_ref().unwrap_or(&json.place);
                return to_json(&outcome.value, place)
                    .map_err(|error| faults::from_engine(source, &error).at(json.place.clone()));
            }
            JsonValue::Array(items) => {
                let mut resolved = Vec::with_capacity(items.len());
                for item in items.iter() {
                    resolved.push(self.resolve(item, unknown)?);
                }
                JsonValue::Array(resolved.into())
            }
            JsonValue::Object(members) => {
                let mut resolved = Vec::with_capacity(members.len());
                for member in members.iter() {
                    resolved.push(Member {
                        key: member.key.clone(),
                        key_place: member.key_place.clone(),
                        value: self.resolve(&member.value, unknown)?,
                    });
                }
                JsonValue::Object(resolved.into())
            }
            plain => plain.clone(),
        };
        Ok(Json {
            value,
            place: json.place.clone(),
        })
    }

    /// Runs the program for `source`, which is written at `place`, and says what it read.
    fn run(&self, program: &Program, source: &str, place: &Place) -> Result<Outcome, Problem> {
        self.watcher.forget_reads();
        let result = self.evaluate(program, source);
        let reads = self.watcher.take_reads();
        let cell = reads.fullest_cell.map(|cell| cell.place);
        let failed_lookup = reads
            .failed_lookup
            .map(|problem| problem.at(cell.as_ref().unwrap_or(place).clone()));

        let result = match result {
            Ok(value) => within_limits(value),
            // A sum with an empty cell in it is empty too.
            Err(error) if reads.met_empty && error.to_string().contains("undefined") => {
                Ok(Value::UNDEFINED)
            }
            Err(error) => Err(error),
        };
        let value = match result {
            Ok(value) => value,
            Err(error) => {
                // A look-up that found nothing is the likely cause, and is easier to mend.
                return Err(match failed_lookup {
                    Some(problem) => problem.into_error(),
                    None => faults::from_engine(source, &error).at(place.clone()),
                });
            }
        };

        let unknown = match reads.unknown_name {
            Some(problem) if looks_misspelt(&problem) || !has_fallback(source) => {
                Some(problem.at(place.clone()))
            }
            _ if value.is_undefined() => failed_lookup,
            _ => None,
        };
        Ok(Outcome {
            value,
            cell,
            unknown,
        })
    }

    fn evaluate(&self, program: &Program, source: &str) -> Result<Value, Error> {
        match program {
            Program::Path(names) => Ok(self.follow(names)),
            Program::Value(expression) => expression.eval(self.names.clone()),
            Program::Text => {
                let template = self.programs.environment.get_template(source)?;
                let mut output = LimitedOutput(Vec::new());
                template.render_captured_to(self.names.clone(), &mut output)?;
                Ok(String::from_utf8_lossy(&output.0).into_owned().into())
            }
        }
    }

    /// Looks up a path of names, such as `card` and `attack`. In a list, a name may be a position.
    fn follow(&self, names: &[String]) -> Value {
        let mut value = self.names.clone();
        for name in names {
            let inner = match name.parse() {
                Ok(index) if value.kind() == ValueKind::Seq => value.get_item_by_index(index),
                _ => value.get_attr(name),
            };
            value = inner.unwrap_or_default();
        }
        value
    }

    /// The items that a `repeat` goes through. With `needs_fields`, the name of a table's row has that row's fields too.
    pub fn items(&self, json: &Json, needs_fields: bool) -> Result<Items, Problem> {
        let Outcome {
            value,
            cell,
            unknown,
        } = self.bare(json)?;
        let Ok(mut values) = repeated(&value) else {
            let problem =
                Problem::error(Kind::TooLarge, messages::too_many_repeats(MAX_LIST_ITEMS));
            return Err(problem.at(cell.unwrap_or_else(|| json.place.clone())));
        };
        if needs_fields && let Some(table) = value.downcast_object_ref::<Watched>() {
            table.replace_names_by_rows(&mut values);
        }
        Ok(Items {
            values,
            cell,
            unknown,
        })
    }
}

/// Refuses a value whose text would be too long. A map is not checked, since that would read all its cells.
fn within_limits(value: Value) -> Result<Value, Error> {
    if value.kind() != ValueKind::Map {
        text(&value)?;
    }
    Ok(value)
}

/// A list's items, the names of a table's rows, the numbers from 1 to a count, or any other true value once.
fn repeated(value: &Value) -> Result<Vec<Value>, Error> {
    // Making the text reads every cell of a table, which the read log has to know of.
    let shown = to_text(value);
    if matches!(
        value.kind(),
        ValueKind::Seq | ValueKind::Iterable | ValueKind::Map
    ) {
        list(value)
    } else if let Ok(count) = shown.parse::<f64>() {
        list(&Value::make_iterable(move || 1..=count.max(0.0) as u64))
    } else if is_true(value) {
        Ok(vec![value.clone()])
    } else {
        Ok(Vec::new())
    }
}

/// Gathers the text that an expression writes, and fails when it grows too long.
struct LimitedOutput(Vec<u8>);

impl io::Write for LimitedOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_TEXT_BYTES {
            return Err(io::Error::other("the text is too long"));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// One name that is added to a scope. All others are looked up in the scope outside it.
#[derive(Debug)]
struct LocalName {
    name: Box<str>,
    value: Value,
    outer: Value,
}

impl Object for LocalName {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        if key.as_str()? == &*self.name {
            Some(self.value.clone())
        } else {
            self.outer.as_object()?.get_value(key)
        }
    }
}
