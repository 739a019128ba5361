//! Seeded random play: no viewer is told a secret, no card is lost or doubled, and updates add up to the whole table.

mod game;
mod json;
mod screen;
mod truth;
mod with_rules;

use std::collections::BTreeSet;
use std::sync::Arc;

use overhand_rules::{Kit, Playtest};
use overhand_table::{Role, Table};
use rand::rngs::StdRng;
use rand::{RngExt as _, SeedableRng as _};
use serde_json::Value;

use game::{CARDS, kit};
use json::{items, secrets_in, text};
use screen::Screen;
use truth::{Truth, secret_of};

/// Each viewer's position here is the id of their connection.
const VIEWERS: [&str; 5] = ["red", "blue", "green", "host", "spectator"];
const STEPS: usize = 400;

/// A table with all the viewers at it.
struct Sitting {
    table: Table,
    screens: Vec<Screen>,
}

struct Delivery {
    viewer: usize,
    message: Value,
}

/// One request, and what came of it.
struct Step {
    /// Says which step this is, when an assertion fails.
    context: String,
    actor: usize,
    request: Value,
    request_type: String,
    before: Truth,
    after: Truth,
    /// Every handle that anyone had been sent before the request.
    old_handles: BTreeSet<String>,
    /// The secrets of the cards in the request's `cards`.
    named_cards: BTreeSet<String>,
    /// The secret of the request's `card`.
    named_card: Option<String>,
    is_refused: bool,
}

fn role(who: &str) -> Role {
    match who {
        "host" => Role::Host,
        "spectator" => Role::Spectator,
        seat => Role::Seat(seat.to_owned()),
    }
}

impl Sitting {
    fn open(seed: u8, kit: Kit) -> Self {
        let table = Table::new(kit, None, Playtest::default(), [seed; 32], Arc::new(|| 0));
        let mut sitting = Self {
            table,
            screens: Vec::new(),
        };
        for (id, who) in VIEWERS.iter().enumerate() {
            sitting.table.join(id as u64, role(who));
            sitting.screens.push(Screen::default());
        }
        for Delivery { viewer, message } in sitting.flush() {
            sitting.screens[viewer].apply(&message);
        }
        sitting
    }

    fn flush(&mut self) -> Vec<Delivery> {
        let mut deliveries = Vec::new();
        for (id, json) in self.table.flush() {
            deliveries.push(Delivery {
                viewer: id as usize,
                message: serde_json::from_str(&json).unwrap(),
            });
        }
        deliveries
    }

    /// The secret of the card that a viewer means by a handle, which may be one of their look.
    fn secret_by_handle(&self, viewer: usize, handle: &Value, truth: &Truth) -> Option<String> {
        let in_look = items(&self.screens[viewer].look["cards"]);
        match in_look.iter().find(|card| card["handle"] == *handle) {
            Some(card) => Some(text(&card["name"])),
            None => truth.secret_by_handle(handle),
        }
    }

    /// Makes a request and checks all that follows. Gives the request's type if it was carried out.
    fn try_request(&mut self, actor: usize, request: Value, context: String) -> Option<String> {
        let parsed = serde_json::from_value(request.clone()).ok()?;
        let before = Truth::of(&self.table);
        let old_handles = self
            .screens
            .iter()
            .flat_map(|screen| &screen.handles)
            .map(text)
            .collect();
        let secret_by_handle = |handle| self.secret_by_handle(actor, handle, &before);
        let named_cards = items(&request["cards"])
            .iter()
            .filter_map(secret_by_handle)
            .collect();
        let named_card = secret_by_handle(&request["card"]);

        self.table.request(actor as u64, parsed);
        let deliveries = self.flush();
        let step = Step {
            context,
            actor,
            request_type: text(&request["type"]),
            request,
            before,
            after: Truth::of(&self.table),
            old_handles,
            named_cards,
            named_card,
            is_refused: deliveries
                .iter()
                .any(|delivery| delivery.message["type"] == "refused"),
        };

        step.check_no_card_is_lost();
        if !step.is_refused {
            step.check_it_was_fair();
            self.track_looks(&step);
        }
        for delivery in deliveries {
            self.screens[delivery.viewer].apply(&delivery.message);
            self.check_look(&step, &delivery);
            self.check_no_secret_is_told(&step, delivery);
        }
        if step.is_refused {
            None
        } else {
            Some(step.request_type)
        }
    }

    /// Keeps up which hidden cards each viewer has the right to be looking at.
    fn track_looks(&mut self, step: &Step) {
        let pile = step.request["pile"].as_str().unwrap_or_default().to_owned();
        match step.request_type.as_str() {
            "search" => self.screens[step.actor].looked_at = step.before.top_down(&pile).collect(),
            "peek" => {
                let count = step.request["count"].as_u64().unwrap() as usize;
                self.screens[step.actor].looked_at =
                    step.before.top_down(&pile).take(count).collect();
            }
            "peek_card" => {
                self.screens[step.actor].looked_at = step.named_card.iter().cloned().collect()
            }
            "shuffle" | "recall" => {
                for screen in &mut self.screens {
                    if screen.look["pile"] == pile {
                        screen.looked_at.clear();
                    }
                }
            }
            _ => {}
        }
    }

    /// A look holds only cards that its viewer may see, and a search does not tell their order.
    fn check_look(&self, step: &Step, Delivery { viewer, message }: &Delivery) {
        let context = &step.context;
        let who = VIEWERS[*viewer];
        let look = &message["you"]["look"];
        let names: Vec<String> = items(&look["cards"])
            .iter()
            .map(|card| text(&card["name"]))
            .collect();
        for name in &names {
            let may_see = self.screens[*viewer].looked_at.contains(name)
                || step.before.seen_by(who).contains(name);
            assert!(may_see, "{who} looks at {names:?}; {context}");
        }
        if look["is_search"] == true {
            assert!(names.is_sorted(), "{context}");
        }
    }

    /// Outside a look, a message holds only what its viewer saw before or after the step, or was shown in it.
    fn check_no_secret_is_told(
        &self,
        step: &Step,
        Delivery {
            viewer,
            mut message,
        }: Delivery,
    ) {
        let context = &step.context;
        let who = VIEWERS[viewer];
        let mut allowed = &step.before.seen_by(who) | &step.after.seen_by(who);
        let shown_to = &step.request["seat"];
        if step.request_type == "reveal" && (shown_to.is_null() || shown_to == who) {
            let known_to_actor =
                &step.before.seen_by(VIEWERS[step.actor]) | &self.screens[step.actor].looked_at;
            assert!(
                step.is_refused || step.named_cards.is_subset(&known_to_actor),
                "{context}"
            );
            allowed.extend(step.named_cards.iter().cloned());
        }
        message["you"]["look"].take();
        // A seat's choices may also name the cards that it has laid face down itself.
        let in_choices = secrets_in(&message["you"]["rules"].take());
        let remembered = &allowed | &step.after.traps_of(who);
        assert!(
            in_choices.is_subset(&remembered),
            "{who} is offered {in_choices:?}; {context}"
        );
        assert_eq!(
            &secrets_in(&message) - &allowed,
            BTreeSet::new(),
            "{who} heard {message}; {context}"
        );
    }

    /// A viewer who connects afresh sees the same as one who has had every update.
    fn check_updates_add_up(&mut self, seed: u8) {
        const NEW_CONNECTION: usize = 99;
        for (viewer, who) in VIEWERS.iter().enumerate() {
            self.table.join(NEW_CONNECTION as u64, role(who));
            let mut fresh = Screen::default();
            for delivery in self.flush() {
                if delivery.viewer == NEW_CONNECTION {
                    fresh.apply(&delivery.message);
                }
            }
            let screen = &self.screens[viewer];
            assert_eq!(fresh.piles, screen.piles, "seed {seed}, {who}");
            assert_eq!(fresh.look, screen.look, "seed {seed}, {who}");
            assert_eq!(fresh.rules, screen.rules, "seed {seed}, {who}");
            assert_eq!(fresh.widgets, screen.widgets, "seed {seed}, {who}");
            self.table.leave(NEW_CONNECTION as u64);
        }
    }
}

impl Step {
    fn check_no_card_is_lost(&self) {
        let distinct: BTreeSet<String> = self.after.cards().map(secret_of).collect();
        assert_eq!(distinct.len(), CARDS, "{}", self.context);
        assert_eq!(self.after.cards().count(), CARDS, "{}", self.context);
    }

    /// Nobody looks into another's hand, and nobody can follow a card through a shuffle.
    fn check_it_was_fair(&self) {
        let context = &self.context;
        let pile = self.request["pile"].as_str().unwrap_or_default().to_owned();
        let actors_hand = format!("{}.hand", VIEWERS[self.actor]);
        match self.request_type.as_str() {
            "search" | "peek" if pile.ends_with(".hand") => {
                assert_eq!(pile, actors_hand, "{context}")
            }
            "peek_card" => {
                for (id, cards) in &self.before.piles {
                    if id.ends_with(".hand") && *id != actors_hand {
                        let holds_it = cards
                            .iter()
                            .any(|card| Some(secret_of(card)) == self.named_card);
                        assert!(!holds_it, "{context}");
                    }
                }
            }
            "shuffle" | "recall" => {
                for card in &self.after.piles[&pile] {
                    assert!(
                        !self.old_handles.contains(&text(&card["handle"])),
                        "{context}"
                    );
                }
            }
            _ => {}
        }
    }
}

/// Plays one random game, and gives the types of request that were carried out in it.
fn play(seed: u8) -> BTreeSet<String> {
    let mut chance = StdRng::from_seed([seed; 32]);
    let mut sitting = Sitting::open(seed, kit());
    let mut carried_out = BTreeSet::new();
    for step in 0..STEPS {
        let actor = chance.random_range(0..VIEWERS.len());
        let request = sitting.screens[actor].random_request(&mut chance);
        let context = format!("seed {seed}, step {step}, {}: {request}", VIEWERS[actor]);
        if let Some(request_type) = sitting.try_request(actor, request, context) {
            carried_out.insert(request_type);
        }
    }
    sitting.check_updates_add_up(seed);
    carried_out
}

/// How many random games each test plays.
fn seeds() -> u8 {
    std::env::var("OVERHAND_SEEDS").map_or(4, |count| count.parse().unwrap())
}

#[test]
fn random_play_tells_no_secret_and_loses_no_card() {
    let carried_out: BTreeSet<String> = (0..seeds()).flat_map(play).collect();
    assert_eq!(carried_out.len(), 24, "{carried_out:?}");
}
