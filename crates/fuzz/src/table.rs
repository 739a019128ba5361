//! The parsers of layouts, of their bindings, and of what players send.

use std::sync::Arc;

use overhand_hud::{Context, LayoutFile, Pictures};
use overhand_table::{DeckFacts, Face, Kit, Playtest, Role, Setup, Table};
use serde_json::{Value, json};

const CARDS: usize = 10;
const ASKING: &str =
    r#"{ "widgets": [{ "id": "bar", "kind": "actions", "buttons": [{ "id": "pass" }] }] }"#;

/// With a host, two seats and a spectator, whose connections are 0 to 3. None if the layout is no JSON.
fn table(layout: &[u8]) -> Option<Table> {
    let zones = br#"{ "seats": ["red", "blue"], "deal": 2, "zones": [{ "id": "deck", "deck": "main" },
        { "id": "discard" }, { "id": "row", "shape": "row" }, { "id": "field", "shape": "area" }] }"#;
    let deck = DeckFacts {
        id: "main".to_owned(),
        name: "Main".to_owned(),
        size: (63.0, 88.0),
        ..DeckFacts::default()
    };
    let setup = Setup::read(
        Some(&overhand_json::parse("game.json", zones).ok()?),
        &[deck],
        None,
    )
    .ok()?;
    let (layout, pictures, problems) = (
        overhand_json::parse("a.json", layout).ok()?,
        &Pictures::default(),
        &mut Vec::new(),
    );
    let context = Context {
        pictures,
        variants: &[],
        seats: &setup.seat_ids(),
        zones: &setup.zone_ids(),
    };
    overhand_hud::Rehearsal::new(&layout, &[], Some(""), context);
    let file = LayoutFile::read("hud", &layout, context, problems);
    let hud = overhand_hud::attach(&[&file], &layout.place, "", pictures, problems);
    let face = |row: usize| Face {
        deck: "main".to_owned(),
        id: row.to_string(),
        copies: 1,
        row,
        ..Face::default()
    };
    let faces = (0..CARDS)
        .map(|row| (format!("main/{row}"), face(row)))
        .collect();
    let mut table = Table::new(
        Kit {
            faces,
            setup,
            hud,
            ..Kit::default()
        },
        None,
        Playtest::default(),
        [7; 32],
        Arc::new(|| 0),
    );
    let roles = [
        Role::Host,
        Role::Seat("red".to_owned()),
        Role::Seat("blue".to_owned()),
        Role::Spectator,
    ];
    (0..).zip(roles).for_each(|(id, role)| table.join(id, role));
    table.flush();
    Some(table)
}

pub(crate) fn layout(bytes: &[u8]) {
    table(bytes);
}

pub(crate) fn bindings(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let state = json!({ "phase": { "type": "string", "default": text }, "life": { "type": "number", "scope": "seat", "default": 3 } });
    let widgets = json!([{ "id": "a", "kind": "player_panel", "title": text, "text": text },
        { "id": "b", "kind": "meter", "value": text, "max": text, "when": { "not": text } }]);
    table(
        json!({ "state": state, "widgets": widgets })
            .to_string()
            .as_bytes(),
    );
}

fn handles(table: &Table) -> Vec<String> {
    let saved = json!(table.saved());
    let piles = saved["play"]["piles"].as_object().into_iter().flatten();
    let cards = piles.flat_map(|(_, pile)| pile["cards"].as_array().into_iter().flatten());
    cards
        .filter_map(|card| card.get("handle").and_then(Value::as_str))
        .map(str::to_owned)
        .collect()
}

/// Each line is a connection's digit and its request, in which `$0` to `$9` stand for the cards' handles.
pub(crate) fn messages(bytes: &[u8]) {
    let mut table = table(ASKING.as_bytes()).expect("the layout is JSON");
    for line in String::from_utf8_lossy(bytes).lines() {
        let Some((who, request)) = line.split_at_checked(1) else {
            continue;
        };
        let known = handles(&table);
        assert_eq!(known.len(), CARDS, "a card was lost or doubled");
        let request = (0..)
            .zip(known)
            .fold(request.to_owned(), |text, (at, handle)| {
                text.replace(&format!("${at}"), &handle)
            });
        if let Ok(request) = serde_json::from_str(&request) {
            table.request(u64::from(who.as_bytes()[0] % 4), request);
            table.flush();
        }
    }
    assert_eq!(handles(&table).len(), CARDS, "a card was lost or doubled");
    let saved = serde_json::to_vec(&table.saved()).expect("a game can be saved");
    serde_json::from_slice::<overhand_table::Saved>(&saved).expect("a saved game can be read");
}
