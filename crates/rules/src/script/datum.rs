//! The plain values that cross between the prelude and the board, with no JSON in between.

use overhand_problem::Text;
use rquickjs::{Array, Ctx, FromJs, IntoJs, Type, Value};

use crate::kit::MOST_CARDS;
use crate::messages;
use crate::setup::Side;

/// An argument of a call, or its answer.
pub(super) enum Datum {
    /// Null or undefined.
    Nothing,
    Flag(bool),
    Number(f64),
    Text(String),
    /// A list in an argument holds no other lists, and is cut off just past the most cards that a call takes.
    List(Vec<Datum>),
    /// A list of whole numbers, which only an answer can be.
    Numbers(Vec<i32>),
    /// A value of some other type, with the type's name.
    Other(&'static str),
}

impl Datum {
    fn of_item(value: &Value<'_>) -> rquickjs::Result<Self> {
        Ok(match value.type_of() {
            Type::Undefined | Type::Null | Type::Uninitialized => Self::Nothing,
            Type::Bool => Self::Flag(value.get()?),
            Type::Int | Type::Float => Self::Number(value.get()?),
            Type::String => match value.as_string() {
                Some(text) => Self::Text(text.to_string_lossy()?),
                None => Self::Nothing,
            },
            other => Self::Other(other.as_str()),
        })
    }

    /// The error for an argument that is not what was wanted.
    fn is_not(&self, wanted: Text) -> Text {
        let given = match self {
            Self::Nothing => "null".to_owned(),
            Self::Flag(flag) => flag.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => format!("'{}'", super::cut_to(text, 40)),
            Self::List(_) | Self::Numbers(_) => "array".to_owned(),
            Self::Other(kind) => (*kind).to_owned(),
        };
        messages::argument_is_not(&given, wanted)
    }

    /// Reads an argument that may be left out.
    pub fn optional<'a, T>(
        &'a self,
        read: impl FnOnce(&'a Self) -> Result<T, Text>,
    ) -> Result<Option<T>, Text> {
        match self {
            Self::Nothing => Ok(None),
            _ => read(self).map(Some),
        }
    }

    pub fn text(&self) -> Result<&str, Text> {
        match self {
            Self::Text(text) => Ok(text),
            _ => Err(self.is_not(messages::a_text())),
        }
    }

    pub fn flag(&self) -> Result<bool, Text> {
        match self {
            Self::Flag(flag) => Ok(*flag),
            _ => Err(self.is_not(messages::true_or_false())),
        }
    }

    /// A number that is small enough to be summed without becoming infinite.
    pub fn number(&self) -> Result<f64, Text> {
        match self {
            Self::Number(number) if number.abs() <= 1e100 => Ok(*number),
            _ => Err(self.is_not(messages::a_number())),
        }
    }

    pub fn integer(&self) -> Result<i32, Text> {
        match self {
            Self::Number(number) if f64::from(*number as i32) == *number => Ok(*number as i32),
            _ => Err(self.is_not(messages::a_whole_number())),
        }
    }

    pub fn count(&self) -> Result<u32, Text> {
        match self {
            Self::Number(number) if f64::from(*number as u32) == *number => Ok(*number as u32),
            _ => Err(self.is_not(messages::a_count())),
        }
    }

    pub fn uid(&self) -> Result<u32, Text> {
        self.count().map_err(|_| self.is_not(messages::a_card()))
    }

    pub fn side(&self) -> Result<Side, Text> {
        match self {
            Self::Text(side) if side == "up" => Ok(Side::Up),
            Self::Text(side) if side == "down" => Ok(Side::Down),
            _ => Err(self.is_not(messages::a_side())),
        }
    }

    pub fn list(&self) -> Result<&[Self], Text> {
        match self {
            Self::List(items) if items.len() <= MOST_CARDS => Ok(items),
            Self::List(_) => Err(messages::call_has_too_many_cards(MOST_CARDS)),
            _ => Err(self.is_not(messages::a_list_of_at_most(MOST_CARDS))),
        }
    }

    pub fn uids(&self) -> Result<Vec<u32>, Text> {
        self.list()?.iter().map(Self::uid).collect()
    }
}

impl<'js> FromJs<'js> for Datum {
    fn from_js(_: &Ctx<'js>, value: Value<'js>) -> rquickjs::Result<Self> {
        let Some(array) = value.as_array() else {
            return Self::of_item(&value);
        };
        let length: f64 = array
            .as_object()
            .get(rquickjs::atom::PredefinedAtom::Length)?;
        let mut items = Vec::new();
        for index in 0..(length as usize).min(MOST_CARDS + 1) {
            items.push(Self::of_item(&array.get(index)?)?);
        }
        Ok(Self::List(items))
    }
}

impl<'js> IntoJs<'js> for Datum {
    fn into_js(self, context: &Ctx<'js>) -> rquickjs::Result<Value<'js>> {
        match self {
            Self::Nothing | Self::Other(_) => Ok(Value::new_undefined(context.clone())),
            Self::Flag(flag) => flag.into_js(context),
            Self::Number(number) => Ok(Value::new_number(context.clone(), number)),
            Self::Text(text) => text.into_js(context),
            Self::List(items) => items.into_js(context),
            Self::Numbers(numbers) => {
                let array = Array::new(context.clone())?;
                for (index, number) in numbers.into_iter().enumerate() {
                    array.set(index, number)?;
                }
                Ok(array.into_value())
            }
        }
    }
}
