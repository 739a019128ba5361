//! Expressions, in Jinja's syntax. Only strings written in a template are compiled, once, when it is
//! loaded; what a cell holds is never looked at again, so it cannot be evaluated.

mod engine;
mod mentions;
mod scope;
mod testing;

use std::collections::HashMap;
use std::sync::Arc;

use minijinja::{Environment, Expression};
use overhand_json::{Json, Value};
use overhand_problem::{Kind, Place, Problem};

pub(crate) use engine::{is_true, to_text};
pub(crate) use mentions::{Mention, mentions};
pub use scope::ReadLog;
pub(crate) use scope::{Items, Outcome, Scope};
pub use testing::UNTRANSLATED;

use crate::Fields;

const LONGEST_SOURCE: usize = 4000;

/// The compiled expressions of one template, by their source.
pub(crate) struct Programs {
    /// Holds the texts that have expressions among their words.
    environment: Environment<'static>,
    /// Strings with `{{ }}`.
    quoted: HashMap<Arc<str>, Program>,
    /// Strings that are an expression as they stand, such as a `when`.
    bare: HashMap<Arc<str>, Program>,
}

enum Program {
    /// `card.rules_text`: looked up directly, so that any column's name works.
    Path(Vec<String>),
    Value(Expression<'static, 'static>),
    Text,
}

impl Default for Programs {
    fn default() -> Self {
        Self {
            environment: engine::ENGINE.clone(),
            quoted: HashMap::new(),
            bare: HashMap::new(),
        }
    }
}

impl Programs {
    /// Compiles each string in `json` that has `{{ }}` or `{% %}`.
    pub fn add_quoted(&mut self, json: &Json) -> Result<(), Problem> {
        match &json.value {
            Value::String(source) if is_quoted(source) && !self.quoted.contains_key(source) => {
                let program = self
                    .compile(source)
                    .map_err(|problem| problem.at(json.place.clone()))?;
                self.quoted.insert(source.clone(), program);
            }
            Value::Array(items) => items.iter().try_for_each(|item| self.add_quoted(item))?,
            Value::Object(members) => members
                .iter()
                .try_for_each(|member| self.add_quoted(&member.value))?,
            _ => {}
        }
        Ok(())
    }

    pub fn add_bare(&mut self, json: &Json) -> Result<(), Problem> {
        match &json.value {
            Value::String(source) if !is_quoted(source) => {
                let program =
                    expression(source).map_err(|problem| problem.at(json.place.clone()))?;
                self.bare.insert(source.clone(), program);
                Ok(())
            }
            _ => self.add_quoted(json),
        }
    }

    fn compile(&mut self, source: &str) -> Result<Program, Problem> {
        let inside = source
            .strip_prefix("{{")
            .and_then(|rest| rest.strip_suffix("}}"));
        if let Some(inside) = inside.filter(|inside| !is_quoted(inside)) {
            return expression(inside);
        }
        // Variables would let a few lines double a text until memory runs out.
        let mut statements = source
            .split("{%")
            .skip(1)
            .map(|rest| rest.trim_start_matches(['-', '+', ' ']));
        if statements.any(|statement| {
            !["if", "el", "for", "end", "raw"]
                .iter()
                .any(|word| statement.starts_with(word))
        }) {
            return Err(faulty(source, "only `if` and `for` may stand in {% %}"));
        }
        let added = self
            .environment
            .add_template_owned(source.to_owned(), prepared(source, false)?);
        added
            .map(|()| Program::Text)
            .map_err(|error| failed(source, &error))
    }
}

fn is_quoted(source: &str) -> bool {
    source.contains("{{") || source.contains("{%")
}

fn expression(source: &str) -> Result<Program, Problem> {
    let segments: Vec<&str> = source.trim().split('.').collect();
    let is_name = |segment: &&str| {
        !segment.is_empty() && segment.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    if segments.len() > 1
        && segments.iter().all(is_name)
        && segments[0].starts_with(char::is_alphabetic)
    {
        return Ok(Program::Path(
            segments.into_iter().map(str::to_owned).collect(),
        ));
    }
    engine::ENGINE
        .compile_expression_owned(prepared(source, true)?)
        .map(Program::Value)
        .map_err(|error| failed(source, &error))
}

/// An empty cell is undefined, so that it is less than any number. People still test it against `""`.
fn prepared(source: &str, is_bare: bool) -> Result<String, Problem> {
    if source.len() > LONGEST_SOURCE {
        return Err(faulty(
            source,
            &format!("it is over {LONGEST_SOURCE} characters long"),
        ));
    }
    let mut source = testing::with_filters(source, is_bare);
    if source.contains("''") || source.contains("\"\"") {
        for (operator, test) in [("==", " is empty "), ("!=", " is not empty ")] {
            for blank in ["''", "\"\"", " ''", " \"\""] {
                source = source.replace(&format!("{operator}{blank}"), test);
            }
        }
    }
    Ok(source)
}

fn faulty(source: &str, reason: &str) -> Problem {
    Problem::error(
        Kind::BadExpression,
        "cannot work out `{expression}`: {reason}",
    )
    .with(
        "expression",
        source.trim().chars().take(80).collect::<String>(),
    )
    .with("reason", reason)
}

fn failed(source: &str, error: &minijinja::Error) -> Problem {
    match error.kind() {
        minijinja::ErrorKind::OutOfFuel => faulty(source, "it takes too many steps"),
        minijinja::ErrorKind::UnknownFilter | minijinja::ErrorKind::UnknownFunction => {
            let name = error
                .detail()
                .unwrap_or_default()
                .trim_start_matches("filter ")
                .split(' ')
                .next()
                .unwrap_or_default();
            faulty(source, error.detail().unwrap_or_default())
                .among(name, engine::FILTERS.split(' ').chain(engine::FUNCTIONS))
        }
        kind => faulty(
            source,
            &error
                .detail()
                .map_or_else(|| kind.to_string(), str::to_owned),
        ),
    }
}

/// A test on a card, such as `cost > 2 and type == "unit"`.
pub struct Condition {
    programs: Programs,
    source: Json,
}

impl Condition {
    pub fn new(source: &str, place: Place) -> Result<Self, Problem> {
        let source = Json {
            value: Value::String(source.into()),
            place,
        };
        let mut programs = Programs::default();
        programs.add_bare(&source)?;
        Ok(Self { programs, source })
    }

    /// Whether the card passes, and a warning if the test read a column that the card lacks.
    pub fn test(
        &self,
        model: &Fields,
        log: Option<&ReadLog>,
    ) -> Result<(bool, Option<Problem>), Problem> {
        let outcome = Scope::new(&self.programs, model, log).condition(&self.source)?;
        Ok((is_true(&outcome.value), outcome.unknown))
    }
}
