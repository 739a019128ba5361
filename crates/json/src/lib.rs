//! JSON as people write it, with comments and trailing commas. Every value remembers its place.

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
    pub value: Value,
    pub place: Place,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Number(f64),
    String(Arc<str>),
    Array(Arc<[Json]>),
    /// Members in the order written, each key once.
    Object(Arc<[Member]>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Member {
    pub key: Arc<str>,
    pub key_place: Place,
    pub value: Json,
}

impl Json {
    /// An object's member. One that is `null` counts as absent.
    pub fn get(&self, key: &str) -> Option<&Json> {
        let member = self.members().iter().find(|member| &*member.key == key)?;
        (member.value.value != Value::Null).then_some(&member.value)
    }

    /// An object's members; none for any other value.
    pub fn members(&self) -> &[Member] {
        match &self.value {
            Value::Object(members) => members,
            _ => &[],
        }
    }

    pub fn object(&self) -> Result<&[Member], Problem> {
        match &self.value {
            Value::Object(members) => Ok(members),
            _ => Err(self.expected("an object in { }")),
        }
    }

    pub fn array(&self) -> Result<&[Json], Problem> {
        match &self.value {
            Value::Array(items) => Ok(items),
            _ => Err(self.expected("a list in [ ]")),
        }
    }

    pub fn string(&self) -> Result<&str, Problem> {
        match &self.value {
            Value::String(text) => Ok(text),
            _ => Err(self.expected("text in quotes")),
        }
    }

    pub fn number(&self) -> Result<f64, Problem> {
        match self.value {
            Value::Number(number) => Ok(number),
            _ => Err(self.expected("a number")),
        }
    }

    pub fn boolean(&self) -> Result<bool, Problem> {
        match self.value {
            Value::Bool(flag) => Ok(flag),
            _ => Err(self.expected("true or false")),
        }
    }

    /// Without its places.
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
    pub fn expected(&self, what: impl Into<Text>) -> Problem {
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
        Problem::error(Kind::BadValue, messages::expected(what.into(), found))
            .at(self.place.clone())
    }

    /// A warning for each key of this object that is not among `known`.
    pub fn unknown_keys(&self, known: &[&str]) -> Vec<Problem> {
        let unknown = self
            .members()
            .iter()
            .filter(|member| !known.contains(&&*member.key));
        unknown
            .filter(|member| !member.key.starts_with(['$', '_']))
            .map(|member| {
                Problem::warning(
                    Kind::UnknownKey,
                    "`{key}` means nothing here and is ignored",
                )
                .with("key", &member.key)
                .suggest(&member.key, known.iter().copied())
                .at(member.key_place.clone())
            })
            .collect()
    }

    /// `top` laid over this value: objects merge key by key, and anything else is replaced.
    pub fn overlaid(&self, top: &Json) -> Json {
        let (Value::Object(below), Value::Object(above)) = (&self.value, &top.value) else {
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
