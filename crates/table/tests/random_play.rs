//! Seeded random play: no viewer is told a secret, no card is lost or doubled, and updates add up to the whole table.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use overhand_hud::view::Picture;
use overhand_hud::{Context, LayoutFile, Pictures};
use overhand_table::{DeckFacts, Face, Kit, Playtest, Role, Script, Setup, Table};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom as _;
use rand::{RngExt as _, SeedableRng as _};
use serde_json::{Value, json};

const CARDS: usize = 16;
const VIEWERS: [&str; 5] = ["red", "blue", "green", "host", "spectator"];
const LAYOUT: &str = r#"{ "state": { "plan": { "type": "string", "scope": "seat", "private": true } }, "widgets": [
    { "id": "seats", "kind": "player_panel", "text": "{seat.plan}" },
    { "id": "tags", "kind": "hint", "attach": { "seat": "each" }, "text": "{seat.plan}" },
    { "id": "own", "kind": "hint", "audience": "blue", "text": "<blue>" },
    { "id": "hosts", "kind": "hint", "audience": "host", "text": "<host>" },
    { "id": "spot", "kind": "card_spotlight", "card_label": "Moved" } ] }"#;
const SCRIPT: &str = "table.onMove(({ seat, cards }) => {
    if (seat) ui.set('plan', `<${seat}> ${Math.random()}`, seat);
    const buried = table.cards('deck').slice(1).filter(({ uid }) => cards.every((card) => card.uid !== uid));
    ui.show('spot', { card: cards[0], card_label: cards[0].name, title: buried.map((card) => card.id).join() });
    table.say(`Moved ${cards.map((card) => card.name)}`);
    table.say(`The top card is ${table.cards('deck')[0]?.name}`);
})";

fn kit() -> Kit {
    let parse = |text: &str| overhand_json::parse("a.json", text.as_bytes()).unwrap();
    let table = parse(
        r#"{ "seats": ["red", "blue", "green"], "deal": 2, "zones": [{ "id": "deck", "deck": "main" }, { "id": "discard" },
        { "id": "row", "shape": "row" }, { "id": "traps", "shape": "row", "side": "down" }, { "id": "field", "shape": "area" }] }"#,
    );
    let deck = DeckFacts {
        id: "main".to_owned(),
        name: "Main".to_owned(),
        size: (63.0, 88.0),
        ..DeckFacts::default()
    };
    let setup = Setup::read(Some(&table), &[deck], None).unwrap();
    let (pictures, problems) = (&Pictures::default(), &mut Vec::new());
    let context = Context {
        pictures,
        variants: &[],
        seats: &setup.seat_ids(),
        zones: &[],
    };
    let layout = parse(LAYOUT);
    let hud = overhand_hud::attach(
        &[&LayoutFile::read("hud", &layout, context, problems)],
        &layout.place,
        "",
        pictures,
        problems,
    );
    assert_eq!(*problems, []);
    let faces = (0..CARDS).map(|row| {
        let name = format!("<{row}>");
        let front = Picture {
            hash: name.clone(),
            ..Picture::default()
        };
        (
            name.clone(),
            Face {
                deck: "main".to_owned(),
                id: name.clone(),
                other_face: Some(front.clone()),
                name,
                copies: 1,
                row,
                front,
                ..Face::default()
            },
        )
    });
    let scripts = vec![Script {
        file: "a.js".to_owned(),
        source: SCRIPT.to_owned(),
    }];
    Kit {
        faces: faces.collect(),
        setup,
        hud,
        scripts,
        ..Kit::default()
    }
}

fn role(who: &str) -> Role {
    match who {
        "host" => Role::Host,
        "spectator" => Role::Spectator,
        seat => Role::Seat(seat.to_owned()),
    }
}

fn items(list: &Value) -> impl DoubleEndedIterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// Every secret is written as `<…>`.
fn secrets(message: &Value) -> BTreeSet<String> {
    message
        .to_string()
        .split('<')
        .skip(1)
        .map(|rest| format!("<{}>", rest.split('>').next().unwrap()))
        .collect()
}

/// The table as it really is: each pile's cards.
struct Truth(BTreeMap<String, Vec<Value>>);

impl Truth {
    fn of(table: &Table) -> Self {
        let saved = json!(table.saved());
        let piles = saved["play"]["piles"].as_object().unwrap().iter();
        Self(
            piles
                .map(|(id, pile)| (id.clone(), items(&pile["cards"]).cloned().collect()))
                .collect(),
        )
    }

    fn all(&self, key: &str) -> Vec<String> {
        self.0
            .values()
            .flatten()
            .map(|card| text(&card[key]))
            .collect()
    }

    /// What someone at a real table would see.
    fn seen_by(&self, who: &str) -> BTreeSet<String> {
        let each = self.0.iter().flat_map(|(id, cards)| {
            let shown = match &**id {
                "row" | "traps" | "discard" => &cards[..],
                hand if hand.ends_with(".hand") => {
                    if hand == format!("{who}.hand") {
                        &cards[..]
                    } else {
                        &[]
                    }
                }
                _ => &cards[cards.len().saturating_sub(1)..],
            };
            shown
                .iter()
                .filter(move |card| card["up"] == true || id.ends_with(".hand"))
        });
        each.map(|card| text(&card["card"]))
            .chain([format!("<{who}>")])
            .collect()
    }

    fn by_handle(&self, handle: &Value) -> Option<String> {
        self.0
            .values()
            .flatten()
            .find(|card| card["handle"] == *handle)
            .map(|card| text(&card["card"]))
    }
}

#[derive(Default)]
struct Screen {
    piles: BTreeMap<String, Value>,
    look: Value,
    widgets: Value,
    /// Every handle that it was ever sent, which it may try again.
    handles: Vec<Value>,
    /// The cards that it has asked to look at.
    looked_at: BTreeSet<String>,
}

impl Screen {
    fn apply(&mut self, update: &Value) {
        if update["whole"] == true {
            self.piles.clear();
        }
        self.piles
            .extend(items(&update["piles"]).map(|pile| (text(&pile["id"]), pile.clone())));
        items(&update["gone"]).for_each(|id| _ = self.piles.remove(&text(id)));
        self.look = update
            .get("you")
            .map_or(self.look.take(), |you| you["look"].clone());
        self.widgets = update
            .get("widgets")
            .map_or(self.widgets.take(), Value::clone);
        let cards = items(&update["piles"])
            .chain([&update["you"]["look"]])
            .flat_map(|pile| items(&pile["cards"]));
        self.handles
            .extend(cards.map(|card| card["handle"].clone()));
    }

    fn request(&self, chance: &mut StdRng) -> Value {
        let current: Vec<&Value> = self
            .piles
            .values()
            .chain([&self.look])
            .flat_map(|pile| items(&pile["cards"]))
            .map(|card| &card["handle"])
            .collect();
        let cards = (0..chance.random_range(1..3)).map(|_| {
            if chance.random_ratio(1, 8) {
                self.handles.choose(chance)
            } else {
                current.choose(chance).copied()
            }
        });
        let (cards, ids): (Vec<_>, Vec<_>) = (cards.collect(), self.piles.keys().collect());
        let pile = if chance.random_ratio(1, 3) {
            "deck"
        } else {
            ids.choose(chance).unwrap()
        };
        let (x, y) = (
            chance.random_range(-400..400),
            chance.random_range(-300..300),
        );
        let to = if chance.random_ratio(1, 4) {
            json!({ "x": x, "y": y })
        } else {
            json!({ "pile": ids.choose(chance), "index": ([None, Some(0), Some(2)].choose(chance)) })
        };
        let kinds = "move move move move take slide draw draw deal shuffle shuffle cut recall flip flip_pile transform turn count \
            search peek peek_card end_look reveal sort_hand note discard untap_all undo undo restart";
        json!({
            "type": kinds.split(' ').collect::<Vec<_>>().choose(chance), "cards": cards, "card": cards[0], "pile": pile, "piles": [pile], "to": to,
            "side": ([None, None, Some("up"), Some("down")].choose(chance)), "seat": ([None, Some("red"), Some("blue")].choose(chance)),
            "count": chance.random_range(0..4), "x": x, "y": y, "quarters": 1, "name": "n", "by": 1, "text": "a note",
        })
    }
}

fn play(seed: u8, done: &mut BTreeSet<String>) {
    let mut chance = StdRng::from_seed([seed; 32]);
    let mut table = Table::new(kit(), None, Playtest::default(), [seed; 32], Arc::new(|| 0));
    let mut screens = VIEWERS.map(|_| Screen::default());
    (0..)
        .zip(VIEWERS)
        .for_each(|(id, who)| table.join(id, role(who)));
    table
        .flush()
        .into_iter()
        .for_each(|(id, text)| screens[id as usize].apply(&serde_json::from_str(&text).unwrap()));

    for step in 0..400 {
        let actor = chance.random_range(0..VIEWERS.len());
        let (request, before) = (screens[actor].request(&mut chance), Truth::of(&table));
        let Ok(typed) = serde_json::from_value(request.clone()) else {
            continue;
        };
        let (kind, context) = (
            text(&request["type"]),
            format!("seed {seed}, step {step}, {}: {request}", VIEWERS[actor]),
        );
        let known: BTreeSet<String> = screens
            .iter()
            .flat_map(|screen| &screen.handles)
            .map(text)
            .collect();
        let named = |handle: &Value| {
            let from_look =
                items(&screens[actor].look["cards"]).find(|card| card["handle"] == *handle);
            from_look
                .map(|card| text(&card["name"]))
                .or_else(|| before.by_handle(handle))
        };
        let (revealed, peeked): (BTreeSet<String>, _) = (
            items(&request["cards"]).filter_map(named).collect(),
            named(&request["card"]),
        );

        table.request(actor as u64, typed);
        let messages: Vec<(usize, Value)> = table
            .flush()
            .into_iter()
            .map(|(id, text)| (id as usize, serde_json::from_str(&text).unwrap()))
            .collect();
        let (after, is_done) = (
            Truth::of(&table),
            messages
                .iter()
                .all(|(_, message)| message["type"] != "refused"),
        );
        let mut cards = after.all("card");
        cards.sort();
        cards.dedup();
        assert_eq!(
            (cards.len(), after.all("card").len()),
            (CARDS, CARDS),
            "{context}"
        );

        let pile = text(&request["pile"]);
        let from_top = || before.0[&pile].iter().rev().map(|card| text(&card["card"]));
        match &*kind {
            _ if !is_done => {}
            "search" | "peek" if pile.ends_with(".hand") => {
                assert_eq!(pile, format!("{}.hand", VIEWERS[actor]), "{context}")
            }
            "peek_card" => {
                let in_hands = before
                    .0
                    .iter()
                    .filter(|(id, _)| id.ends_with(".hand") && !id.starts_with(VIEWERS[actor]))
                    .flat_map(|(_, cards)| cards);
                assert!(
                    in_hands
                        .into_iter()
                        .all(|card| Some(text(&card["card"])) != peeked),
                    "{context}"
                );
            }
            "shuffle" | "recall" => {
                let hidden = after.0[&pile].iter().map(|card| text(&card["handle"]));
                assert!(
                    hidden.into_iter().all(|handle| !known.contains(&handle)),
                    "{context}"
                );
                screens
                    .iter_mut()
                    .filter(|screen| screen.look["pile"] == pile)
                    .for_each(|screen| screen.looked_at.clear());
            }
            _ => {}
        }
        match &*kind {
            "search" if is_done => screens[actor].looked_at = from_top().collect(),
            "peek" if is_done => {
                screens[actor].looked_at = from_top()
                    .take(request["count"].as_u64().unwrap() as usize)
                    .collect()
            }
            "peek_card" if is_done => screens[actor].looked_at = peeked.into_iter().collect(),
            _ => {}
        }
        done.extend(is_done.then(|| kind.clone()));

        for (id, mut message) in messages {
            let who = VIEWERS[id];
            screens[id].apply(&message);
            let look: Vec<String> = items(&message["you"]["look"]["cards"])
                .map(|card| text(&card["name"]))
                .collect();
            assert!(
                look.iter().all(|name| screens[id].looked_at.contains(name)
                    || before.seen_by(who).contains(name)),
                "{who} looks at {look:?}; {context}"
            );
            assert!(
                message["you"]["look"]["is_search"] != true || look.is_sorted(),
                "{context}"
            );
            let mut allowed = &before.seen_by(who) | &after.seen_by(who);
            if kind == "reveal" && (request["seat"].is_null() || request["seat"] == who) {
                assert!(
                    revealed
                        .is_subset(&(&before.seen_by(VIEWERS[actor]) | &screens[actor].looked_at))
                        || !is_done,
                    "{context}"
                );
                allowed.extend(revealed.iter().cloned());
            }
            message["you"]["look"].take();
            assert_eq!(
                &secrets(&message) - &allowed,
                BTreeSet::new(),
                "{who} heard {message}; {context}"
            );
        }
    }

    for (screen, who) in screens.iter().zip(VIEWERS) {
        table.join(99, role(who));
        let mut fresh = Screen::default();
        table
            .flush()
            .iter()
            .filter(|(id, _)| *id == 99)
            .for_each(|(_, text)| fresh.apply(&serde_json::from_str(text).unwrap()));
        assert_eq!(
            (&fresh.piles, &fresh.look, &fresh.widgets),
            (&screen.piles, &screen.look, &screen.widgets),
            "seed {seed}, {who}"
        );
        table.leave(99);
    }
}

#[test]
fn random_play_tells_no_secret_and_loses_no_card() {
    let mut done = BTreeSet::new();
    let seeds = std::env::var("OVERHAND_SEEDS").map_or(4, |count| count.parse().unwrap());
    (0..seeds).for_each(|seed| play(seed, &mut done));
    assert_eq!(done.len(), 24, "{done:?}");
}
