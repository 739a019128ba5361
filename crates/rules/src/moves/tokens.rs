//! What players do with markers, counters and dice.

use std::sync::Arc;

use overhand_hud::Viewer;
use overhand_hud::color::Rgb;
use rand::RngExt as _;

use crate::board::Board;
use crate::geometry::{Extent, Point};
use crate::log::{Deed, Entry};
use crate::play::LONGEST_LABEL;
use crate::refusal::{Outcome, Refusal, clean_line};
use crate::setup::Shape;
use crate::token::{MOST_SIDES, PLAIN_TOKEN_COLOR, TOKEN_SIZE, Token, TokenKind};

const MOST_TOKENS: usize = 200;
const MOST_DICE: u32 = 20;
/// How many tokens' widths a new token may land from where it was asked for.
const FARTHEST_STEP: i32 = 8;

/// Something that a player wants to do with tokens or dice. Tokens are named by their ids.
#[derive(Debug, Clone, PartialEq)]
pub enum TokenMove {
    /// Puts a new token on the table.
    Add {
        /// What sort of token it is.
        kind: TokenKind,
        /// Where it is wanted. It lands on the nearest free place.
        place: Point,
        /// The words on it.
        label: String,
        /// Its colour, as a palette name or #rrggbb.
        color: Option<String>,
        /// A die's number of sides, or a counter's first value.
        value: i32,
    },
    /// Moves a token.
    Move {
        /// The token to move.
        token: u32,
        /// Where it goes.
        to: Point,
    },
    /// Adds to a counter.
    Count {
        /// The counter to add to.
        token: u32,
        /// How much to add.
        by: i32,
    },
    /// Rolls the die with this id.
    Roll(u32),
    /// Takes the token with this id off the table.
    Remove(u32),
    /// Rolls dice that are not on the table, and logs what they show.
    RollDice {
        /// How many dice to roll.
        count: u32,
        /// How many sides each has.
        sides: u32,
    },
}

/// One throw of some dice.
pub(crate) struct Roll {
    pub sides: u32,
    pub numbers: Vec<u32>,
}

/// A distance on the felt, in tokens' widths.
struct Step {
    across: i32,
    down: i32,
}

impl Board {
    /// Makes the move, and gives the roll if it was one.
    pub(crate) fn use_token(
        &mut self,
        viewer: &Viewer,
        wanted: &TokenMove,
    ) -> Outcome<Option<Roll>> {
        match wanted {
            TokenMove::RollDice { count, sides } => {
                return self.roll(viewer, *count, *sides).map(Some);
            }
            TokenMove::Roll(token) => return self.roll_token(viewer, *token).map(Some),
            TokenMove::Add {
                kind,
                place,
                label,
                color,
                value,
            } => {
                let color = match color.as_deref().and_then(Rgb::parse) {
                    Some(color) => color.to_string(),
                    None => PLAIN_TOKEN_COLOR.to_owned(),
                };
                let label = clean_line(label, LONGEST_LABEL)?;
                self.add_token(Token::new(*kind, label, color, *value), *place)?;
            }
            TokenMove::Move { token, to } => {
                let place = self.kit.setup.on_felt(*to);
                let token = self.token_mut(*token, None)?;
                token.x = place.x;
                token.y = place.y;
            }
            TokenMove::Count { token, by } => {
                let counter = self.token_mut(*token, Some(TokenKind::Counter))?;
                counter.value = counter.value.saturating_add(*by);
                let entry = Entry {
                    count: *by,
                    text: counter.label.clone(),
                    ..Entry::default()
                };
                self.write_log(Some(viewer), Deed::Counted, entry);
            }
            TokenMove::Remove(id) => {
                self.token_mut(*id, None)?;
                Arc::make_mut(&mut self.play.tokens).retain(|token| token.id != *id);
            }
        }
        Ok(None)
    }

    /// The token with this id. If a `kind` is given, it must be of that kind.
    fn token_mut(&mut self, id: u32, kind: Option<TokenKind>) -> Outcome<&mut Token> {
        let is_wanted =
            |token: &Token| token.id == id && kind.is_none_or(|kind| kind == token.kind);
        let index = self
            .play
            .tokens
            .iter()
            .position(is_wanted)
            .ok_or(Refusal::Gone)?;
        Ok(&mut Arc::make_mut(&mut self.play.tokens)[index])
    }

    fn add_token(&mut self, token: Token, wanted: Point) -> Outcome<()> {
        if self.play.tokens.len() >= MOST_TOKENS {
            return Err(Refusal::Malformed);
        }
        let Point { x, y } = self.free_place_near(wanted);
        let id = self.play.next_serial();
        Arc::make_mut(&mut self.play.tokens).push(Token { id, x, y, ..token });
        Ok(())
    }

    /// Whether a token at this place would lie on another token, a stack or a loose card.
    fn is_occupied(&self, place: Point) -> bool {
        let overlaps = |other: Point, size: Extent| {
            2.0 * (place.x - other.x).abs() + 1.0 < TOKEN_SIZE + size.width
                && 2.0 * (place.y - other.y).abs() + 1.0 < TOKEN_SIZE + size.height
        };
        let setup = &self.kit.setup;
        let token_size = Extent::new(TOKEN_SIZE, TOKEN_SIZE);
        let mut stacks = setup.zones.iter().filter(|zone| zone.shape == Shape::Stack);
        self.play
            .tokens
            .iter()
            .any(|token| overlaps(Point::new(token.x, token.y), token_size))
            || stacks.any(|zone| overlaps(zone.place(), zone.size()))
            || self
                .play
                .loose_piles()
                .any(|pile| overlaps(pile.place(), setup.card))
    }

    /// The nearest place on the felt where a token would lie free, or the wanted place if there is none near it.
    fn free_place_near(&self, wanted: Point) -> Point {
        let wanted = self.kit.setup.on_felt(wanted);
        let mut steps = Vec::new();
        for down in -FARTHEST_STEP..=FARTHEST_STEP {
            for across in -FARTHEST_STEP..=FARTHEST_STEP {
                steps.push(Step { across, down });
            }
        }
        steps.sort_by_key(|Step { across, down }| (across * across + down * down, down.abs()));
        for Step { across, down } in steps {
            let place = Point::new(
                wanted.x + across as f32 * TOKEN_SIZE,
                wanted.y + down as f32 * TOKEN_SIZE,
            );
            let place = self.kit.setup.on_felt(place);
            if !self.is_occupied(place) {
                return place;
            }
        }
        wanted
    }

    fn roll(&mut self, viewer: &Viewer, count: u32, sides: u32) -> Outcome<Roll> {
        if !(1..=MOST_DICE).contains(&count) || !(2..=MOST_SIDES).contains(&sides) {
            return Err(Refusal::Malformed);
        }
        let numbers: Vec<u32> = (0..count)
            .map(|_| self.chance.random_range(1..=sides))
            .collect();
        let entry = Entry {
            count: sides as i32,
            rolls: numbers.clone(),
            ..Entry::default()
        };
        self.write_log(Some(viewer), Deed::Rolled, entry);
        Ok(Roll { sides, numbers })
    }

    fn roll_token(&mut self, viewer: &Viewer, id: u32) -> Outcome<Roll> {
        let sides = self.token_mut(id, Some(TokenKind::Die))?.sides;
        let roll = self.roll(viewer, 1, sides)?;
        let die = self.token_mut(id, None)?;
        die.value = roll.numbers[0] as i32;
        die.rolls = die.rolls.wrapping_add(1);
        Ok(roll)
    }
}
