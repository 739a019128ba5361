//! What the calls of scripts do.

use overhand_hud::ShowOptions;
use rand::RngExt as _;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::board::Board;
use crate::moves::{LONGEST_LABEL, set_counter};
use crate::play::Piece;
use crate::protocol::{Deed, Destination, Entry, Shape, Side};

const LONGEST_LINE: usize = 500;

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "snake_case")]
pub(super) enum Call {
    Facts,
    Print { text: String },
    Set { key: String, value: Value, seat: Option<String> },
    Get { key: String, seat: Option<String> },
    Show { id: String, options: Box<ShowOptions> },
    Hide { id: String, seat: Option<String> },
    Name { seat: String },
    Cards { zone: String },
    Count { zone: String },
    Find { cards: Vec<Option<u32>> },
    Move { cards: Vec<u32>, to: String, side: Option<Side>, bottom: Option<bool> },
    Draw { seat: String, count: u32, from: Option<String> },
    Deal { count: u32, from: Option<String> },
    Shuffle { zone: String },
    Flip { cards: Vec<u32>, side: Option<Side> },
    Turn { cards: Vec<u32>, quarters: i32 },
    Counter { card: u32, name: String, value: i32 },
    Roll { sides: u32 },
    Say { text: String },
    Restart,
}

fn among(what: &str, name: Option<&String>, known: &[String]) -> Result<(), String> {
    match name {
        Some(name) if !known.contains(name) => {
            Err(format!("there is no {what} `{name}`; there are: {}", known.join(", ")))
        }
        _ => Ok(()),
    }
}

fn cut_to(text: &str, longest: usize) -> String {
    text.chars().take(longest).collect()
}

impl Call {
    fn seat(&self) -> Option<&String> {
        match self {
            Self::Set { seat, .. } | Self::Get { seat, .. } | Self::Hide { seat, .. } => seat.as_ref(),
            Self::Name { seat } | Self::Draw { seat, .. } => Some(seat),
            Self::Show { options, .. } => options.seat.as_ref(),
            _ => None,
        }
    }

    fn zone(&self) -> Option<&String> {
        match self {
            Self::Cards { zone } | Self::Count { zone } | Self::Shuffle { zone } | Self::Move { to: zone, .. } => {
                Some(zone)
            }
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
        })
    }

    fn described_all(&self, uids: impl IntoIterator<Item = u32>) -> Value {
        let by_uid: std::collections::BTreeMap<u32, _> =
            self.play.pieces().map(|(pile, piece)| (piece.uid, (pile, piece))).collect();
        uids.into_iter().filter_map(|uid| by_uid.get(&uid)).map(|(pile, piece)| self.described(pile, piece)).collect()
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
                cards.extend(piles.into_iter().flat_map(|(_, pile)| &pile.cards).map(|piece| piece.uid));
            }
            Shape::Row | Shape::Hand => {}
        }
        cards
    }

    pub(super) fn answer(&mut self, call: Call, printed: &mut Vec<String>) -> Result<Value, String> {
        let (kit, seats) = (self.kit.clone(), self.kit.setup.seat_ids());
        among("seat", call.seat(), &seats)?;
        among("zone", call.zone(), &kit.setup.zone_ids())?;
        match call {
            Call::Facts => return Ok(json!({ "seats": seats, "variant": kit.variant })),
            Call::Get { key, seat } => return Ok(self.play.hud.get(&key, seat.as_deref())),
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
                printed.extend((printed.len() < LONGEST_LINE).then(|| cut_to(&text, 4 * LONGEST_LINE)))
            }
            Call::Set { key, value, seat } => kit.hud.set(self.hud_mut(), &key, &value, seat.as_deref(), &seats)?,
            Call::Show { id, options } => {
                let (actor, now) = (self.actor.clone(), (self.clock)());
                kit.hud.show(self.hud_mut(), &id, *options, actor.as_deref(), now)?;
            }
            Call::Hide { id, seat } => {
                kit.hud.named(&id)?;
                self.hud_mut().hide(&cut_to(&id, LONGEST_LINE), seat.as_deref());
            }
            Call::Move { cards, to, side, bottom } => {
                self.carry(
                    &cards,
                    &Destination::Pile { pile: to, index: bottom.filter(|bottom| *bottom).map(|_| 0) },
                    side,
                );
            }
            Call::Deal { count, from } => self.deal_round(from.as_deref(), count),
            Call::Shuffle { zone } => self.shuffle(&zone),
            Call::Flip { cards, side } => self.flip(&cards, side),
            Call::Turn { cards, quarters } => {
                self.play
                    .change(|piece| cards.contains(&piece.uid), |piece| piece.quarters = quarters.rem_euclid(4) as u8);
            }
            Call::Counter { card, name, value } => {
                self.play.change(
                    |piece| piece.uid == card,
                    |piece| set_counter(piece, &cut_to(&name, LONGEST_LABEL), |_| value),
                );
            }
            Call::Say { text } => {
                self.tell(None, Deed::Said, Entry { text: cut_to(&text, LONGEST_LINE), ..Entry::default() })
            }
            Call::Restart => self.wants_restart = true,
        }
        Ok(Value::Null)
    }
}
