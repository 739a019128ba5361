//! What the calls of scripts do.

use overhand_hud::ShowOptions;
use overhand_hud::layout::{Amount, Text};
use overhand_hud::veil::texts_in;
use rand::RngExt as _;
use serde::Deserialize;
use serde_json::{Value, json};

use super::engine::place_of;
use super::secrets::{LONGEST_LINE, Read};
use crate::board::Board;
use crate::kit::MOST_CARDS;
use crate::moves::{LONGEST_LABEL, MOST_NAMED, set_counter};
use crate::play::Piece;
use crate::protocol::{Deed, Destination, Entry, Shape, Side};

const MOST_PRINTED_LINES: usize = 500;
const LARGEST_CALL: usize = 2 << 20;
const MOST_WARNINGS: usize = 10;

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "snake_case")]
enum Call {
    Facts,
    Print {
        text: String,
    },
    Read {
        reads: Vec<Read>,
    },
    // `no_seat` says that the script gave null, which is the seat of a spectator, a timer or a host who has none.
    Set {
        key: String,
        value: Value,
        seat: Option<String>,
        no_seat: bool,
    },
    UnknownKey {
        key: String,
        stack: String,
    },
    Get {
        key: String,
        seat: Option<String>,
    },
    Show {
        id: String,
        options: Box<ShowOptions>,
        no_seat: bool,
    },
    Hide {
        id: String,
        seat: Option<String>,
        no_seat: bool,
    },
    Reveal {
        cards: Vec<u32>,
        seat: Option<String>,
    },
    Name {
        seat: String,
    },
    Cards {
        zone: String,
    },
    Count {
        zone: String,
    },
    Find {
        cards: Vec<Option<u32>>,
    },
    Move {
        cards: Vec<u32>,
        to: String,
        side: Option<Side>,
        bottom: Option<bool>,
    },
    Draw {
        seat: String,
        count: u32,
        from: Option<String>,
    },
    Deal {
        count: u32,
        from: Option<String>,
    },
    Shuffle {
        zone: String,
    },
    Flip {
        cards: Vec<u32>,
        side: Option<Side>,
    },
    Turn {
        cards: Vec<u32>,
        quarters: i32,
    },
    Counter {
        card: u32,
        name: String,
        value: i32,
    },
    Roll {
        sides: u32,
    },
    Say {
        text: String,
    },
    Restart,
}

fn among(what: &str, name: Option<&String>, known: &[String]) -> Result<(), String> {
    match name {
        Some(name) if !known.contains(name) => Err(format!(
            "there is no {what} `{name}`; there are: {}",
            known.join(", ")
        )),
        _ => Ok(()),
    }
}

fn cut_to(text: &str, longest: usize) -> String {
    text.chars().take(longest).collect()
}

impl Call {
    fn seat(&self) -> Option<&String> {
        match self {
            Self::Set { seat, .. } | Self::Get { seat, .. } | Self::Hide { seat, .. } => {
                seat.as_ref()
            }
            Self::Reveal { seat, .. } => seat.as_ref(),
            Self::Name { seat } | Self::Draw { seat, .. } => Some(seat),
            Self::Show { options, .. } => options.seat.as_ref(),
            _ => None,
        }
    }

    fn cards(&self) -> &[u32] {
        match self {
            Self::Move { cards, .. } | Self::Flip { cards, .. } | Self::Turn { cards, .. } => cards,
            Self::Reveal { cards, .. } => cards,
            _ => &[],
        }
    }

    fn zone(&self) -> Option<&String> {
        match self {
            Self::Cards { zone }
            | Self::Count { zone }
            | Self::Shuffle { zone }
            | Self::Move { to: zone, .. } => Some(zone),
            Self::Draw { from, .. } | Self::Deal { from, .. } => from.as_ref(),
            _ => None,
        }
    }
}

impl Board {
    fn described(&self, pile: &str, piece: &Piece) -> Value {
        let face = self.face(&piece.card);
        json!({
            "uid": piece.uid, "id": face.id, "deck": face.deck, "name": face.name,
            "fields": face.fields,
            "zone": self.zone_of(pile).map(|zone| &zone.id), "owner": piece.owner,
            "up": piece.up, "quarters": piece.quarters, "counters": piece.counters,
            "is_hidden": !self.is_public(pile, piece) && !self.secrets.is_allowed(piece.uid, None),
        })
    }

    fn described_all(&self, uids: impl IntoIterator<Item = u32>) -> Value {
        let by_uid: std::collections::BTreeMap<u32, _> = self
            .play
            .pieces()
            .map(|(pile, piece)| (piece.uid, (pile, piece)))
            .collect();
        let pieces = uids
            .into_iter()
            .take(MOST_CARDS)
            .filter_map(|uid| by_uid.get(&uid));
        pieces
            .map(|(pile, piece)| self.described(pile, piece))
            .collect()
    }

    fn in_zone(&self, zone: &str) -> Vec<u32> {
        let mut cards = self.play.top(zone, usize::MAX);
        match self.shape(zone) {
            Shape::Stack => cards.reverse(),
            Shape::Area => {
                let mut piles: Vec<_> = self
                    .play
                    .piles
                    .iter()
                    .filter(|(id, _)| self.zone_of(id).is_some_and(|own| own.id == zone))
                    .collect();
                piles.sort_by_key(|(_, pile)| pile.z);
                cards.extend(
                    piles
                        .into_iter()
                        .flat_map(|(_, pile)| &pile.cards)
                        .map(|piece| piece.uid),
                );
            }
            Shape::Row | Shape::Hand => {}
        }
        cards
    }

    /// Takes a call of the prelude's, and gives its value or its error. Both are JSON.
    pub(super) fn answer_json(&mut self, call: &str) -> String {
        // The table cannot take its board back in the middle of a call, so each must be quick.
        if call.len() > LARGEST_CALL {
            return json!({ "error": format!("a call takes at most {} MB", LARGEST_CALL >> 20) })
                .to_string();
        }
        let call = serde_json::from_str(call).map_err(|error| {
            let reason = error.to_string();
            format!(
                "an argument is wrong: {}",
                reason.split(" at line ").next().unwrap_or_default()
            )
        });
        match call.and_then(|call| self.answer(call)) {
            Ok(value) => json!({ "value": value }).to_string(),
            Err(error) => json!({ "error": error }).to_string(),
        }
    }

    /// The party that a script means by a null seat, which is the spectator or host whose act it is answering.
    fn seatless_actor(&self) -> Result<String, String> {
        let actor = self.actor.clone().filter(|actor| actor.starts_with('#'));
        actor.ok_or_else(|| {
            "the seat is null; give a seat, or leave it out to mean everyone".to_owned()
        })
    }

    fn show(&mut self, id: &str, mut options: ShowOptions) -> Result<(), String> {
        let kit = self.kit.clone();
        let actor = self.actor.clone();
        let only_for = options
            .seat
            .clone()
            .or_else(|| actor.clone().filter(|_| kit.hud.is_for_actor(id)));

        // A spotlight shows a revealed copy as it does a card of the game, whose face is no secret.
        if let Some(Amount::Number(uid)) = options.entity
            && self.secrets.revealed.has(uid as u32, only_for.as_deref())
            && let Some((pile, piece)) = self.play.find(uid as u32)
            && !self.is_public(pile, piece)
        {
            let face = self.face(&piece.card);
            options.card = Some(Text(format!("{}/{}", face.deck, face.id)));
            options.entity = None;
        }
        for texts in options.text_lists() {
            self.veil(texts, only_for.as_deref());
        }
        let now = (self.clock)();
        kit.hud
            .show(self.hud_mut(), id, options, actor.as_deref(), now)
    }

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
        self.tell(None, Deed::Revealed, entry);
    }

    fn answer(&mut self, call: Call) -> Result<Value, String> {
        if call.cards().len() > MOST_CARDS {
            return Err(format!("a call takes at most {MOST_CARDS} cards"));
        }
        let (kit, seats) = (self.kit.clone(), self.kit.setup.seat_ids());
        among("seat", call.seat(), &seats)?;
        among("zone", call.zone(), &kit.setup.zone_ids())?;
        match call {
            Call::Facts => return Ok(json!({ "seats": seats, "variant": kit.variant })),
            Call::Get { key, seat } => {
                let mut value = self.play.hud.get(&key, seat.as_deref());
                for text in texts_in(&mut value) {
                    *text = self.unveil_for_script(text);
                }
                return Ok(value);
            }
            Call::Name { seat } => return Ok(self.seat_name(&seat).into()),
            Call::Cards { zone } => return Ok(self.described_all(self.in_zone(&zone))),
            Call::Count { zone } => return Ok(self.in_zone(&zone).len().into()),
            Call::Find { cards } => return Ok(self.described_all(cards.into_iter().flatten())),
            Call::Roll { sides } => return Ok(self.chance.random_range(1..=sides.max(1)).into()),
            Call::Draw { seat, count, from } => {
                let from = from
                    .or_else(|| Some(kit.setup.deck_of(&seat)?.id.clone()))
                    .ok_or("there is no deck to draw from")?;
                let drawn = self.draw(&seat, &from, count as usize);
                return Ok(self.described_all(drawn));
            }
            Call::Print { text } => {
                if self.printed.len() < MOST_PRINTED_LINES {
                    self.printed.push(cut_to(&text, 4 * LONGEST_LINE));
                }
            }
            Call::Read { reads } => self.secrets.add_reads(reads),
            Call::Set {
                key, no_seat: true, ..
            } if kit.hud.is_per_seat(&key) => {
                return Err(format!(
                    "the seat is null; give a seat, or leave it out to set `{key}` for every seat"
                ));
            }
            Call::Set {
                key,
                mut value,
                seat,
                ..
            } => {
                self.veil(
                    texts_in(&mut value),
                    seat.as_deref().filter(|_| kit.hud.is_private(&key)),
                );
                kit.hud
                    .set(self.hud_mut(), &key, &value, seat.as_deref(), &seats)?;
                let is_known = kit.hud.check_key(&key).is_none();
                return Ok(is_known.into());
            }
            Call::UnknownKey { key, stack } => {
                if let Some(mut warning) = kit.hud.check_key(&key)
                    && self.script_warnings.len() < MOST_WARNINGS
                {
                    warning.place = stack.lines().find_map(place_of);
                    self.script_warnings.push(warning);
                }
            }
            Call::Show {
                id,
                mut options,
                no_seat,
            } => {
                if no_seat {
                    options.seat = Some(self.seatless_actor()?);
                }
                self.show(&id, *options)?;
            }
            Call::Hide { id, seat, no_seat } => {
                kit.hud.named(&id)?;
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
                self.carry(
                    &cards,
                    &Destination::Pile {
                        pile: to,
                        index: bottom.filter(|bottom| *bottom).map(|_| 0),
                    },
                    side,
                );
            }
            Call::Deal { count, from } => self.deal_round(from.as_deref(), count),
            Call::Shuffle { zone } => self.shuffle(&zone),
            Call::Flip { cards, side } => self.flip(&cards, side),
            Call::Turn { cards, quarters } => {
                self.play.change(
                    |piece| cards.contains(&piece.uid),
                    |piece| piece.quarters = quarters.rem_euclid(4) as u8,
                );
            }
            Call::Counter { card, name, value } => {
                self.play.change(
                    |piece| piece.uid == card,
                    |piece| set_counter(piece, &cut_to(&name, LONGEST_LABEL), |_| value),
                );
            }
            Call::Say { text } => self.say(cut_to(&text, 2 * LONGEST_LINE)),
            Call::Restart => self.wants_restart = true,
        }
        Ok(Value::Null)
    }
}
