//! What a card says: a tree of values, each of which remembers its cell.

use std::sync::Arc;

use overhand_json::{Json, Value};
use overhand_problem::Place;
use serde::{Serialize, Serializer};

/// One value of a model, with its origin.
#[derive(Debug, Clone, Default)]
pub struct Datum {
    /// The value itself.
    pub data: Data,
    /// The cell or line where the user wrote it, if there is one.
    pub place: Option<Place>,
}

/// The kinds of value that a model holds.
#[derive(Debug, Clone, Default)]
pub enum Data {
    /// Nothing, as in an empty cell.
    #[default]
    Empty,
    /// True or false.
    Flag(bool),
    /// Text, or a number as it was typed.
    Text(Arc<str>),
    /// Values in order.
    List(Arc<[Datum]>),
    /// Values by name.
    Map(Fields),
}

/// Named values, in order. Cheap to clone.
#[derive(Debug, Clone, Default)]
pub struct Fields(Arc<[(Arc<str>, Datum)]>);

impl Datum {
    /// The same value, as written at `place`.
    pub fn at(self, place: Place) -> Self {
        Self {
            place: Some(place),
            ..self
        }
    }

    /// Its text, which is empty for any other kind of value.
    pub fn text(&self) -> &str {
        match &self.data {
            Data::Text(text) => text,
            _ => "",
        }
    }

    /// Its named values, if it has any.
    pub fn fields(&self) -> Option<&Fields> {
        match &self.data {
            Data::Map(fields) => Some(fields),
            _ => None,
        }
    }

    /// One of its named values.
    pub fn field(&self, key: &str) -> Option<&Datum> {
        self.fields()?.get(key)
    }

    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        matches!(self.data, Data::Empty)
    }
}

impl Fields {
    /// The first value whose name is exactly `key`.
    pub fn get(&self, key: &str) -> Option<&Datum> {
        self.iter()
            .find(|(name, _)| *name == key)
            .map(|(_, datum)| datum)
    }

    /// Each name with its value, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Datum)> {
        self.0.iter().map(|(key, datum)| (&**key, datum))
    }

    /// The names, in order.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(key, _)| key)
    }
}

impl<K: Into<Arc<str>>> FromIterator<(K, Datum)> for Fields {
    fn from_iter<I: IntoIterator<Item = (K, Datum)>>(pairs: I) -> Self {
        let pairs = pairs.into_iter().map(|(key, datum)| (key.into(), datum));
        Self(pairs.collect())
    }
}

impl From<Data> for Datum {
    fn from(data: Data) -> Self {
        Self { data, place: None }
    }
}

impl From<Arc<str>> for Datum {
    fn from(text: Arc<str>) -> Self {
        if text.is_empty() {
            Data::Empty.into()
        } else {
            Data::Text(text).into()
        }
    }
}

impl From<&str> for Datum {
    fn from(text: &str) -> Self {
        Arc::<str>::from(text).into()
    }
}

impl From<Fields> for Datum {
    fn from(fields: Fields) -> Self {
        Data::Map(fields).into()
    }
}

impl From<Vec<Datum>> for Datum {
    fn from(items: Vec<Datum>) -> Self {
        Data::List(items.into()).into()
    }
}

impl From<&Json> for Datum {
    fn from(json: &Json) -> Self {
        let datum: Datum = match &json.value {
            Value::Null => Datum::default(),
            Value::Bool(flag) => Data::Flag(*flag).into(),
            Value::Number(number) => number.to_string().as_str().into(),
            Value::String(text) => text.clone().into(),
            Value::Array(items) => items.iter().map(Datum::from).collect::<Vec<_>>().into(),
            Value::Object(members) => members
                .iter()
                .map(|member| (member.key.clone(), (&member.value).into()))
                .collect::<Fields>()
                .into(),
        };
        datum.at(json.place.clone())
    }
}

impl Serialize for Datum {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.data {
            Data::Empty | Data::Text(_) => serializer.serialize_str(self.text()),
            Data::Flag(flag) => serializer.serialize_bool(*flag),
            Data::List(items) => serializer.collect_seq(items.iter()),
            Data::Map(fields) => fields.serialize(serializer),
        }
    }
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
