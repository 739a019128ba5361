//! Carries out the calls that scripts make to the HUD, the log and the terminal.

use overhand_hud::veil::texts_in;
use overhand_hud::{ShowOptions, layout};
use overhand_problem::Text;
use serde_json::Value;

use super::call::Call;
use super::cut_to;
use super::engine::place_in_stack;
use super::veiling::LONGEST_LINE;
use crate::board::Board;
use crate::log::{Deed, Entry, MOST_NAMED};
use crate::messages;

const MOST_PRINTED_LINES: usize = 500;
const MOST_WARNINGS: usize = 10;

impl Board {
    /// Carries out a call that is given as JSON, and gives its value or its error.
    pub(super) fn answer_json(&mut self, json: &str) -> Result<Value, Text> {
        let call = Call::parse(json)?;
        if let Some(seat) = call.seat() {
            self.kit.setup.check_seat(seat)?;
        }
        match call {
            // These calls have a value.
            Call::Get { key, seat } => return Ok(self.hud_value(&key, seat.as_deref())),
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
            Call::FollowCards => self.follows_cards = true,
            Call::Say { text } => self.say(cut_to(&text, 2 * LONGEST_LINE)),
            Call::Restart => self.wants_restart = true,
        }
        Ok(Value::Null)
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
    pub(super) fn reveal(&mut self, cards: &[u32], seat: Option<String>) {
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
