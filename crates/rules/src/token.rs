//! The markers, counters and dice that lie on the table.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The width and depth that a token takes up, in millimetres.
pub(crate) const TOKEN_SIZE: f32 = 52.0;
/// The colour of a token that is given none and belongs to no seat.
pub(crate) const PLAIN_TOKEN_COLOR: &str = "#e5b94e";
const USUAL_SIDES: i32 = 6;
pub(crate) const MOST_SIDES: u32 = 1000;

/// A marker, counter or die. Everyone sees all of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Token {
    /// The number by which requests name it.
    pub id: u32,
    /// What sort of token it is.
    pub kind: TokenKind,
    /// How far its middle is to the right of the table's.
    pub x: f32,
    /// How far its middle is below the table's.
    pub y: f32,
    /// The words on it, which may be empty.
    pub label: String,
    /// Its colour, as #rrggbb.
    pub color: String,
    /// The number that a counter or a die shows.
    pub value: i32,
    /// How many sides a die has. It is 0 for other tokens.
    pub sides: u32,
    /// How often a die has been rolled.
    pub rolls: u32,
}

/// The sorts of token.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TokenKind {
    /// A token that is only moved about.
    Marker,
    /// A token with a number that players add to.
    Counter,
    /// A token that is rolled.
    Die,
}

impl Token {
    /// A token with no id or place yet. For a die, `value` is the number of sides, and it starts on its highest.
    pub(crate) fn new(kind: TokenKind, label: String, color: String, mut value: i32) -> Self {
        let mut sides = 0;
        if kind == TokenKind::Die {
            if value < 2 {
                value = USUAL_SIDES;
            }
            value = value.min(MOST_SIDES as i32);
            sides = value as u32;
        }
        Self {
            id: 0,
            kind,
            x: 0.0,
            y: 0.0,
            label,
            color,
            value,
            sides,
            rolls: 0,
        }
    }
}
