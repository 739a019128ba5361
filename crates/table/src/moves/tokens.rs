//! Markers, counters and dice.

use std::sync::Arc;

use overhand_hud::Viewer;
use overhand_hud::color::Rgb;
use rand::RngExt as _;

use super::{LONGEST_LABEL, Outcome, line};
use crate::board::Board;
use crate::play::is_loose;
use crate::protocol::{Deed, Entry, Refusal, Request, Shape, Token, TokenKind};
use crate::setup::{PLAIN_TOKEN, TOKEN};

const MOST_TOKENS: usize = 200;
const MOST_DICE: u32 = 20;
const MOST_SIDES: u32 = 1000;
/// How many tokens' widths a new one may land from where it was asked for.
const FARTHEST_STEP: i32 = 8;

impl Board {
    fn token(&mut self, id: u32, kind: Option<TokenKind>) -> Outcome<&mut Token> {
        let at = self
            .play
            .tokens
            .iter()
            .position(|token| token.id == id && kind.is_none_or(|kind| kind == token.kind));
        let at = at.ok_or(Refusal::Gone)?;
        Ok(&mut Arc::make_mut(&mut self.play.tokens)[at])
    }

    /// Whether a token here would lie on another token, a stack or a loose card.
    fn is_taken(&self, (x, y): (f32, f32)) -> bool {
        let touches = |other_x: f32, other_y: f32, (width, height): (f32, f32)| {
            2.0 * (x - other_x).abs() + 1.0 < TOKEN + width
                && 2.0 * (y - other_y).abs() + 1.0 < TOKEN + height
        };
        let setup = &self.kit.setup;
        let mut stacks = setup.zones.iter().filter(|zone| zone.shape == Shape::Stack);
        self.play
            .tokens
            .iter()
            .any(|token| touches(token.x, token.y, (TOKEN, TOKEN)))
            || stacks.any(|zone| touches(zone.x, zone.y, (zone.width, zone.height)))
            || self
                .play
                .piles
                .iter()
                .any(|(id, pile)| is_loose(id) && touches(pile.x, pile.y, setup.card))
    }

    /// The free place on the felt that is nearest to this one.
    fn place_for_token(&self, x: f32, y: f32) -> (f32, f32) {
        let setup = &self.kit.setup;
        let wanted = setup.on_felt(x, y);
        let mut steps = Vec::new();
        for down in -FARTHEST_STEP..=FARTHEST_STEP {
            steps.extend((-FARTHEST_STEP..=FARTHEST_STEP).map(|across| (across, down)));
        }
        steps.sort_by_key(|(across, down)| (across * across + down * down, down.abs()));
        let mut places = steps.into_iter().map(|(across, down)| {
            setup.on_felt(
                wanted.0 + across as f32 * TOKEN,
                wanted.1 + down as f32 * TOKEN,
            )
        });
        places
            .find(|place| !self.is_taken(*place))
            .unwrap_or(wanted)
    }

    fn roll(&mut self, viewer: &Viewer, count: u32, sides: u32) -> Outcome<Vec<u32>> {
        if !(1..=MOST_DICE).contains(&count) || !(2..=MOST_SIDES).contains(&sides) {
            return Err(Refusal::Malformed);
        }
        let rolls: Vec<u32> = (0..count)
            .map(|_| self.chance.random_range(1..=sides))
            .collect();
        self.tell(
            Some(viewer),
            Deed::Rolled,
            Entry {
                count: sides as i32,
                rolls: rolls.clone(),
                ..Entry::default()
            },
        );
        Ok(rolls)
    }

    /// Gives the sides and faces of any dice rolled.
    pub(crate) fn handle_tokens(
        &mut self,
        viewer: &Viewer,
        request: Request,
    ) -> Outcome<Option<(u32, Vec<u32>)>> {
        let kit = self.kit.clone();
        match request {
            Request::Roll { count, sides } => {
                return Ok(Some((sides, self.roll(viewer, count, sides)?)));
            }
            Request::RollToken { token } => {
                let sides = self.token(token, Some(TokenKind::Die))?.sides;
                let rolls = self.roll(viewer, 1, sides)?;
                let die = self.token(token, None)?;
                (die.value, die.rolls) = (rolls[0] as i32, die.rolls.wrapping_add(1));
                return Ok(Some((sides, rolls)));
            }
            Request::AddToken {
                kind,
                x,
                y,
                label,
                color,
                value,
            } if self.play.tokens.len() < MOST_TOKENS => {
                let color = color
                    .and_then(|color| Rgb::parse(&color))
                    .map_or(PLAIN_TOKEN.to_owned(), |color| color.to_string());
                let token = Token::new(kind, line(&label, LONGEST_LABEL)?, color, value);
                let (x, y) = self.place_for_token(x, y);
                let id = self.play.next_serial();
                Arc::make_mut(&mut self.play.tokens).push(Token { id, x, y, ..token });
            }
            Request::MoveToken { token, x, y } => {
                let token = self.token(token, None)?;
                (token.x, token.y) = kit.setup.on_felt(x, y);
            }
            Request::CountToken { token, by } => {
                let token = self.token(token, Some(TokenKind::Counter))?;
                token.value = token.value.saturating_add(by);
                let entry = Entry {
                    count: by,
                    text: token.label.clone(),
                    ..Entry::default()
                };
                self.tell(Some(viewer), Deed::Counted, entry);
            }
            Request::RemoveToken { token } => {
                self.token(token, None)?;
                Arc::make_mut(&mut self.play.tokens).retain(|own| own.id != token);
            }
            _ => return Err(Refusal::Malformed),
        }
        Ok(None)
    }
}
