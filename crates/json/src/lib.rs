//! JSON as people write it, with comments and trailing commas. Every value remembers its place.

#![warn(missing_docs)]

mod edit;
pub mod messages;
mod parse;

use std::sync::Arc;

use overhand_problem::{Kind, Place, Problem, Text};

pub use edit::{Step, edited, with_value};
pub use parse::{MAX_DEPTH, parse};

/// A value and where it was written. Cheap to clone.
#[derive(Debug, Clone, PartialEq)]
pub struct Json {
    /// The value itself.
    pub value: Value,
    /// Where the value starts in its file.
    pub place: Place,
}

/// One of JSON's six types of value.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    /// The word `null`.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A finite number.
    Number(f64),
    /// Text, with its escapes resolved.
    String(Arc<str>),
    /// A list of values.
    Array(Arc<[Json]>),
    /// Members in the order written, each key once.
    Object(Arc<[Member]>),
}

/// One key of an object, with its value.
#[derive(Debug, Clone, PartialEq)]
pub struct Member {
    /// The key, without its quotes.
    pub key: Arc<str>,
    /// Where the key starts in its file.
    pub key_place: Place,
    /// The value after the colon.
    pub value: Json,
}

impl Json {
    /// An object's member. One that is `null` counts as absent.
    pub fn get(&self, key: &str) -> Option<&Json> {
        let member = self.members().iter().find(|member| &*member.key == key)?;
        match member.value.value {
            Value::Null => None,
            _ => Some(&member.value),
        }
    }

    /// An object's members; none for any other value.
    pub fn members(&self) -> &[Member] {
        match &self.value {
            Value::Object(members) => members,
            _ => &[],
        }
    }

    /// The members of an object. Any other value is an error.
    pub fn object(&self) -> Result<&[Member], Problem> {
        match &self.value {
            Value::Object(members) => Ok(members),
            _ => Err(self.expected(messages::object_in_braces())),
        }
    }

    /// The items of a list. Any other value is an error.
    pub fn array(&self) -> Result<&[Json], Problem> {
        match &self.value {
            Value::Array(items) => Ok(items),
            _ => Err(self.expected(messages::list_in_brackets())),
        }
    }

    /// The text of a string. Any other value is an error.
    pub fn string(&self) -> Result<&str, Problem> {
        match &self.value {
            Value::String(text) => Ok(text),
            _ => Err(self.expected(messages::text_in_quotes())),
        }
    }

    /// The value of a number. Any other value is an error.
    pub fn number(&self) -> Result<f64, Problem> {
        match self.value {
            Value::Number(number) => Ok(number),
            _ => Err(self.expected(messages::a_number())),
        }
    }

    /// The value of `true` or `false`. Any other value is an error.
    pub fn boolean(&self) -> Result<bool, Problem> {
        match self.value {
            Value::Bool(flag) => Ok(flag),
            _ => Err(self.expected(messages::true_or_false())),
        }
    }

    /// Converts to the type of `serde_json`, which has no places.
    pub fn to_value(&self) -> serde_json::Value {
        match &self.value {
            Value::Null => serde_json::Value::Null,
            Value::Bool(flag) => (*flag).into(),
            Value::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
                (*number as i64).into()
            }
            Value::Number(number) => (*number).into(),
            Value::String(text) => (**text).into(),
            Value::Array(items) => items.iter().map(Self::to_value).collect(),
            Value::Object(members) => members
                .iter()
                .map(|member| (&*member.key, member.value.to_value()))
                .collect(),
        }
    }

    /// An error at this value that says what belongs here instead.
    pub fn expected(&self, what: Text) -> Problem {
        let found = match &self.value {
            Value::Null => messages::nothing(),
            Value::Bool(flag) => Text::verbatim(flag),
            Value::Number(number) => Text::verbatim(number),
            Value::String(text) => {
                Text::verbatim(format!("\"{}\"", text.chars().take(60).collect::<String>()))
            }
            Value::Array(_) => messages::a_list(),
            Value::Object(_) => messages::an_object(),
        };
        Problem::error(Kind::BadValue, messages::expected(what, found)).at(self.place.clone())
    }

    /// Gives a warning for each key of this object that is not among `known`. A key that starts
    /// with `$` or `_` is always allowed.
    pub fn unknown_keys(&self, known: &[&str]) -> Vec<Problem> {
        let mut problems = Vec::new();
        for member in self.members() {
            let key: &str = &member.key;
            if known.contains(&key) || key.starts_with(['$', '_']) {
                continue;
            }
            let problem = Problem::warning(Kind::UnknownKey, messages::unknown_key(key))
                .suggest(key, known.iter().copied())
                .at(member.key_place.clone());
            problems.push(problem);
        }
        problems
    }

    /// `top` laid over this value: objects merge key by key, and anything else is replaced.
    pub fn overlaid(&self, top: &Json) -> Json {
        let Value::Object(below) = &self.value else {
            return top.clone();
        };
        let Value::Object(above) = &top.value else {
            return top.clone();
        };
        let mut members = below.to_vec();
        for member in above.iter() {
            match members.iter_mut().find(|old| old.key == member.key) {
                Some(old) => old.value = old.value.overlaid(&member.value),
                None => members.push(member.clone()),
            }
        }
        Json {
            value: Value::Object(members.into()),
            place: self.place.clone(),
        }
    }
}
