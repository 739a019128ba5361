//! Carries out the calls of scripts on the board.

use std::collections::BTreeMap;

use overhand_hud::veil::texts_in;
use overhand_hud::{ShowOptions, layout};
use overhand_problem::Text;
use rand::RngExt as _;
use serde_json::{Value, json};

use super::call::Call;
use super::cut_to;
use super::engine::place_in_stack;
use super::veiling::LONGEST_LINE;
use crate::board::Board;
use crate::kit::MOST_CARDS;
use crate::log::{Deed, Entry, MOST_NAMED};
use crate::messages;
use crate::moves::Destination;
use crate::play::{LONGEST_LABEL, Piece};
use crate::setup::Shape;

const MOST_PRINTED_LINES: usize = 500;
const MOST_WARNINGS: usize = 10;

impl Board {
    /// Carries out a call, and gives its value or its error. Both the call and the answer are JSON.
    pub(super) fn answer_json(&mut self, json: &str) -> String {
        let answer = match Call::parse(json).and_then(|call| self.answer(call)) {
            Ok(value) => json!({ "value": value }),
            Err(error) => json!({ "error": error.english() }),
        };
        answer.to_string()
    }

    fn answer(&mut self, call: Call) -> Result<Value, Text> {
        call.check(&self.kit.setup)?;
        match call {
            // These calls have a value.
            Call::Facts => {
                return Ok(
                    json!({ "seats": self.kit.setup.seat_ids(), "variant": self.kit.variant }),
                );
            }
            Call::Get { key, seat } => return Ok(self.hud_value(&key, seat.as_deref())),
            Call::Name { seat } => return Ok(self.seat_name(&seat).into()),
            Call::Cards { zone } => return Ok(self.describe_cards(self.cards_in_zone(&zone))),
            Call::Count { zone } => return Ok(self.cards_in_zone(&zone).len().into()),
            Call::Find { cards } => return Ok(self.describe_cards(cards.into_iter().flatten())),
            Call::Roll { sides } => return Ok(self.chance.random_range(1..=sides.max(1)).into()),
            Call::Draw { seat, count, from } => return self.draw_for_script(&seat, count, from),
            Call::Set {
                key,
                value,
                seat,
                no_seat,
            } => {
                if no_seat && self.kit.hud.is_per_seat(&key) {
                    return Err(messages::seat_of_key_is_null(&key));
                }
                self.set_hud_value(&key, value, seat.as_deref())?;
                let is_known = self.kit.hud.check_key(&key).is_none();
                return Ok(is_known.into());
            }

            // The rest have none.
            Call::Print { text } => {
                if self.printed.len() < MOST_PRINTED_LINES {
                    self.printed.push(cut_to(&text, 4 * LONGEST_LINE));
                }
            }
            Call::Read { reads } => self.secrets.add_reads(reads),
            Call::UnknownKey { key, stack } => self.warn_of_unknown_key(&key, &stack),
            Call::Show {
                id,
                mut options,
                no_seat,
            } => {
                if no_seat {
                    options.seat = Some(self.seatless_actor()?);
                }
                self.show_widget(&id, *options)?;
            }
            Call::Hide { id, seat, no_seat } => {
                self.kit.hud.named(&id)?;
                let party = if no_seat {
                    Some(self.seatless_actor()?)
                } else {
                    seat
                };
                self.hud_mut()
                    .hide(&cut_to(&id, LONGEST_LINE), party.as_deref());
            }
            Call::Reveal { cards, seat } => self.reveal(&cards, seat),
            Call::Move {
                cards,
                to,
                side,
                bottom,
            } => {
                let index = if bottom == Some(true) { Some(0) } else { None };
                self.carry(&cards, &Destination::Pile { pile: to, index }, side);
            }
            Call::Deal { count, from } => self.deal_round(from.as_deref(), count),
            Call::Shuffle { zone } => self.shuffle(&zone),
            Call::Flip { cards, side } => self.flip(&cards, side),
            Call::Turn { cards, quarters } => {
                let quarters = quarters.rem_euclid(4) as u8;
                self.play.change(
                    |piece| cards.contains(&piece.uid),
                    |piece| piece.quarters = quarters,
                );
            }
            Call::Counter { card, name, value } => {
                let name = cut_to(&name, LONGEST_LABEL);
                self.play.change(
                    |piece| piece.uid == card,
                    |piece| piece.set_counter(&name, value),
                );
            }
            Call::Say { text } => self.say(cut_to(&text, 2 * LONGEST_LINE)),
            Call::Restart => self.wants_restart = true,
        }
        Ok(Value::Null)
    }

    /// A card as scripts see it. The prelude takes `is_hidden` out, and reports it with each reading of the card's name.
    fn describe_card(&self, pile: &str, piece: &Piece) -> Value {
        let face = self.face(&piece.card);
        json!({
            "uid": piece.uid,
            "id": face.id,
            "deck": face.deck,
            "name": face.name,
            "fields": face.fields,
            "zone": self.zone_of(pile).map(|zone| &zone.id),
            "owner": piece.owner,
            "up": piece.up,
            "quarters": piece.quarters,
            "counters": piece.counters,
            "is_hidden": !self.is_public(pile, piece) && !self.secrets.is_allowed(piece.uid, None),
        })
    }

    /// A list of those of the cards that are on the table, as scripts see them.
    fn describe_cards(&self, uids: impl IntoIterator<Item = u32>) -> Value {
        let by_uid: BTreeMap<u32, _> = self
            .play
            .pieces()
            .map(|(pile, piece)| (piece.uid, (pile, piece)))
            .collect();
        let found = uids
            .into_iter()
            .take(MOST_CARDS)
            .filter_map(|uid| by_uid.get(&uid));
        found
            .map(|(pile, piece)| self.describe_card(pile, piece))
            .collect()
    }

    /// The uids of a zone's cards: a stack's from the top, a row's or a hand's from the left, and an area's as they were
    /// laid down.
    fn cards_in_zone(&self, zone: &str) -> Vec<u32> {
        let mut cards = self.play.uids(zone);
        match self.shape(zone) {
            Shape::Stack => cards.reverse(),
            Shape::Area => {
                let is_in_area =
                    |pile: &str| self.zone_of(pile).is_some_and(|area| area.id == zone);
                let mut piles: Vec<_> = self
                    .play
                    .piles
                    .iter()
                    .filter(|(id, _)| is_in_area(id))
                    .collect();
                piles.sort_by_key(|(_, pile)| pile.z);
                for (_, pile) in piles {
                    cards.extend(pile.cards.iter().map(|piece| piece.uid));
                }
            }
            Shape::Row | Shape::Hand => {}
        }
        cards
    }

    fn draw_for_script(
        &mut self,
        seat: &str,
        count: u32,
        from: Option<String>,
    ) -> Result<Value, Text> {
        let from = match from {
            Some(zone) => zone,
            None => self
                .kit
                .setup
                .deck_of(seat)
                .ok_or_else(messages::no_deck_to_draw_from)?
                .id
                .clone(),
        };
        let drawn = self.draw(seat, &from, count as usize);
        Ok(self.describe_cards(drawn))
    }

    fn hud_value(&mut self, key: &str, seat: Option<&str>) -> Value {
        let mut value = self.play.hud.get(key, seat);
        for text in texts_in(&mut value) {
            *text = self.unveil_for_script(text);
        }
        value
    }

    fn set_hud_value(
        &mut self,
        key: &str,
        mut value: Value,
        seat: Option<&str>,
    ) -> Result<(), Text> {
        let kit = self.kit.clone();
        let only_for = if kit.hud.is_private(key) { seat } else { None };
        self.veil(texts_in(&mut value), only_for);
        kit.hud
            .set(self.hud_mut(), key, &value, seat, &kit.setup.seat_ids())
    }

    fn warn_of_unknown_key(&mut self, key: &str, stack: &str) {
        if self.script_warnings.len() < MOST_WARNINGS
            && let Some(mut warning) = self.kit.hud.check_key(key)
        {
            warning.place = place_in_stack(stack);
            self.script_warnings.push(warning);
        }
    }

    /// The party that a script means by a null seat, which is the spectator or host whose act it is answering.
    fn seatless_actor(&self) -> Result<String, Text> {
        match &self.actor {
            Some(actor) if actor.starts_with('#') => Ok(actor.clone()),
            _ => Err(messages::seat_is_null()),
        }
    }

    fn show_widget(&mut self, id: &str, mut options: ShowOptions) -> Result<(), Text> {
        let kit = self.kit.clone();
        let actor = self.actor.clone();
        let mut only_for = options.seat.clone();
        if only_for.is_none() && kit.hud.is_for_actor(id) {
            only_for.clone_from(&actor);
        }

        // A hidden copy that the script has revealed is shown as its card of the game, whose face is no secret.
        if let Some(layout::Amount::Number(uid)) = options.entity
            && self.secrets.revealed.has(uid as u32, only_for.as_deref())
            && let Some((pile, piece)) = self.play.find(uid as u32)
            && !self.is_public(pile, piece)
        {
            let face = self.face(&piece.card);
            options.card = Some(layout::Text(format!("{}/{}", face.deck, face.id)));
            options.entity = None;
        }
        for texts in options.text_lists() {
            self.veil(texts, only_for.as_deref());
        }
        let now = self.now();
        kit.hud
            .show(self.hud_mut(), id, options, actor.as_deref(), now)
    }

    /// Lets the rest of this event name hidden cards to one seat, or with none to everyone, and logs that.
    fn reveal(&mut self, cards: &[u32], seat: Option<String>) {
        self.secrets
            .revealed
            .add(cards.iter().copied(), seat.as_deref());
        let mut entry = Entry {
            count: cards.len() as i32,
            ..Entry::default()
        };
        match seat {
            Some(seat) => entry.text = seat,
            None => {
                let pieces = cards
                    .iter()
                    .take(MOST_NAMED)
                    .filter_map(|uid| self.play.find(*uid));
                entry.cards = pieces
                    .map(|(_, piece)| self.face(&piece.card).name.clone())
                    .collect();
            }
        }
        self.write_log(None, Deed::Revealed, entry);
    }
}
