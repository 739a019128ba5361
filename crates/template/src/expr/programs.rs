//! Compiles the expressions of a template.

use std::collections::HashMap;
use std::sync::Arc;

use minijinja::{Environment, Expression};
use overhand_json::{Json, Value};
use overhand_problem::Problem;

use super::engine::ENGINE;
use super::mentions::{Syntax, has_braces};
use super::{faults, operands};
use crate::messages;

const MAX_SOURCE_BYTES: usize = 4000;
/// How the statements that are allowed start. Variables are not among them, since they would let a few lines double a
/// text until memory runs out.
const ALLOWED_STATEMENTS: [&str; 5] = ["if", "el", "for", "end", "raw"];

/// The compiled expressions of one template, by their source.
pub(crate) struct Programs {
    /// Holds each [`Program::Text`], under its source.
    pub(super) environment: Environment<'static>,
    /// Strings with `{{ }}` or `{% %}`.
    pub(super) quoted: HashMap<Arc<str>, Program>,
    /// Strings that are an expression as they stand, such as a `when`.
    pub(super) bare: HashMap<Arc<str>, Program>,
}

pub(super) enum Program {
    /// Names with dots between them, such as `card.rules_text`. They are looked up without MiniJinja's parser, so that
    /// any column's name works.
    Path(Vec<String>),
    /// One expression, whose value may be of any kind.
    Value(Expression<'static, 'static>),
    /// Words with expressions among them.
    Text,
}

impl Default for Programs {
    fn default() -> Self {
        Self {
            environment: ENGINE.clone(),
            quoted: HashMap::new(),
            bare: HashMap::new(),
        }
    }
}

impl Programs {
    /// Compiles each string in `json` that has `{{ }}` or `{% %}`.
    pub fn add_quoted(&mut self, json: &Json) -> Result<(), Problem> {
        match &json.value {
            Value::String(source) if has_braces(source) && !self.quoted.contains_key(source) => {
                let program = self
                    .compile_quoted(source)
                    .map_err(|problem| problem.at(json.place.clone()))?;
                self.quoted.insert(source.clone(), program);
            }
            Value::Array(items) => {
                for item in items.iter() {
                    self.add_quoted(item)?;
                }
            }
            Value::Object(members) => {
                for member in members.iter() {
                    self.add_quoted(&member.value)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Compiles a string that is an expression with or without `{{ }}`.
    pub fn add_bare(&mut self, json: &Json) -> Result<(), Problem> {
        match &json.value {
            Value::String(source) if !has_braces(source) => {
                let program =
                    compile_bare(source).map_err(|problem| problem.at(json.place.clone()))?;
                self.bare.insert(source.clone(), program);
                Ok(())
            }
            _ => self.add_quoted(json),
        }
    }

    fn compile_quoted(&mut self, source: &str) -> Result<Program, Problem> {
        // A string that is just one expression gives that expression's value, which need not be text.
        if let Some(rest) = source.strip_prefix("{{")
            && let Some(inside) = rest.strip_suffix("}}")
            && !has_braces(inside)
        {
            return compile_bare(inside);
        }
        for after_brace in source.split("{%").skip(1) {
            let statement = after_brace.trim_start_matches(['-', '+', ' ']);
            if !ALLOWED_STATEMENTS
                .iter()
                .any(|start| statement.starts_with(start))
            {
                return Err(faults::bad_expression(source, messages::only_if_and_for()));
            }
        }
        let prepared = prepared(source, Syntax::Quoted)?;
        match self
            .environment
            .add_template_owned(source.to_owned(), prepared)
        {
            Ok(()) => Ok(Program::Text),
            Err(error) => Err(faults::from_engine(source, &error)),
        }
    }
}

fn compile_bare(source: &str) -> Result<Program, Problem> {
    let names: Vec<&str> = source.trim().split('.').collect();
    let is_path = names.len() > 1
        && names.iter().all(|name| is_name(name))
        && names[0].starts_with(char::is_alphabetic);
    if is_path {
        return Ok(Program::Path(
            names.into_iter().map(str::to_owned).collect(),
        ));
    }
    match ENGINE.compile_expression_owned(prepared(source, Syntax::Bare)?) {
        Ok(expression) => Ok(Program::Value(expression)),
        Err(error) => Err(faults::from_engine(source, &error)),
    }
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || c == '_')
}

/// Rewrites `source` into what MiniJinja is given.
fn prepared(source: &str, syntax: Syntax) -> Result<String, Problem> {
    if source.len() > MAX_SOURCE_BYTES {
        let reason = messages::expression_too_long(MAX_SOURCE_BYTES);
        return Err(faults::bad_expression(source, reason));
    }
    let mut source = operands::with_filters(source, syntax);
    // An empty cell is undefined, so that it is less than any number. People still compare it with `""`, so such a
    // comparison becomes a test for emptiness.
    if source.contains("''") || source.contains("\"\"") {
        for (operator, test) in [("==", " is empty "), ("!=", " is not empty ")] {
            for blank in ["''", "\"\"", " ''", " \"\""] {
                source = source.replace(&format!("{operator}{blank}"), test);
            }
        }
    }
    Ok(source)
}
