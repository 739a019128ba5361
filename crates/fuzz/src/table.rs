//! The parsers of layouts, of their bindings, and of what players send.

use std::sync::Arc;

use overhand_hud::{Context, Hud, LayoutFile, Pictures, Rehearsal};
use overhand_json::Json;
use overhand_rules::{DeckFacts, Face, Kit, Playtest, Saved, Setup};
use overhand_table::{Role, Table};
use serde_json::json;

const CARDS: usize = 10;
const SETUP: &str = r#"{
    "seats": ["red", "blue"],
    "deal": 2,
    "zones": [
        { "id": "deck", "deck": "main" },
        { "id": "discard" },
        { "id": "row", "shape": "row" },
        { "id": "field", "shape": "area" }
    ]
}"#;
const LAYOUT_WITH_A_BUTTON: &str =
    r#"{ "widgets": [{ "id": "bar", "kind": "actions", "buttons": [{ "id": "pass" }] }] }"#;

fn setup() -> Setup {
    let json = overhand_json::parse("game.json", SETUP.as_bytes()).expect("the set-up is JSON");
    let deck = DeckFacts {
        id: "main".to_owned(),
        name: "Main".to_owned(),
        size: (63.0, 88.0),
        ..DeckFacts::default()
    };
    Setup::read(Some(&json), &[deck], None).expect("the set-up is sound")
}

/// Reads a layout as the editor does, and then as a table does.
fn hud(layout: &Json, setup: &Setup) -> Hud {
    let pictures = Pictures::default();
    let context = Context {
        pictures: &pictures,
        variants: &[],
        seats: &setup.seat_ids(),
        zones: &setup.zone_ids(),
    };
    Rehearsal::new(layout, &[], Some(""), context);
    let mut problems = Vec::new();
    let file = LayoutFile::read("hud", layout, context, &mut problems);
    overhand_hud::attach(&[&file], &layout.place, "", &pictures, &mut problems)
}

/// Opens a table for a host, two seats and a spectator, whose connections are 0 to 3, unless the layout is not JSON.
fn open_table(layout: &[u8]) -> Option<Table> {
    let layout = overhand_json::parse("a.json", layout).ok()?;
    let setup = setup();
    let mut kit = Kit {
        hud: hud(&layout, &setup),
        setup,
        ..Kit::default()
    };
    for row in 0..CARDS {
        let face = Face {
            deck: "main".to_owned(),
            id: row.to_string(),
            copies: 1,
            row,
            ..Face::default()
        };
        kit.faces.insert(format!("main/{row}"), face);
    }
    let mut table = Table::new(kit, None, Playtest::default(), [7; 32], Arc::new(|| 0));
    table.join(0, Role::Host);
    table.join(1, Role::Seat("red".to_owned()));
    table.join(2, Role::Seat("blue".to_owned()));
    table.join(3, Role::Spectator);
    table.flush();
    Some(table)
}

/// Takes the bytes as a layout file.
pub(crate) fn layout(bytes: &[u8]) {
    open_table(bytes);
}

/// Takes the bytes as the text in each part of a layout that may hold a binding.
pub(crate) fn bindings(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let layout = json!({
        "state": {
            "phase": { "type": "string", "default": text },
            "life": { "type": "number", "scope": "seat", "default": 3 },
        },
        "widgets": [
            { "id": "a", "kind": "player_panel", "title": text, "text": text },
            { "id": "b", "kind": "meter", "value": text, "max": text, "when": { "not": text } },
        ],
    });
    open_table(layout.to_string().as_bytes());
}

/// The handles of all the cards, hidden or not. Panics unless every card is on the table once.
fn checked_handles(table: &Table) -> Vec<String> {
    let saved = json!(table.saved());
    let mut handles = Vec::new();
    for pile in saved["play"]["piles"]
        .as_object()
        .expect("a game has piles")
        .values()
    {
        for card in pile["cards"].as_array().expect("a pile has cards") {
            handles.push(
                card["handle"]
                    .as_str()
                    .expect("a card has a handle")
                    .to_owned(),
            );
        }
    }
    assert_eq!(handles.len(), CARDS, "a card was lost or doubled");
    handles
}

/// Takes each line as a connection's digit and its request, in which `$0` to `$9` stand for the cards' handles.
pub(crate) fn messages(bytes: &[u8]) {
    let mut table = open_table(LAYOUT_WITH_A_BUTTON.as_bytes()).expect("the layout is JSON");
    for line in String::from_utf8_lossy(bytes).lines() {
        let Some((sender, request)) = line.split_at_checked(1) else {
            continue;
        };
        let mut request = request.to_owned();
        for (index, handle) in checked_handles(&table).iter().enumerate() {
            request = request.replace(&format!("${index}"), handle);
        }
        if let Ok(request) = serde_json::from_str(&request) {
            table.request(u64::from(sender.as_bytes()[0] % 4), request);
            table.flush();
        }
    }
    checked_handles(&table);
    let saved = serde_json::to_vec(&table.saved()).expect("a game can be saved");
    serde_json::from_slice::<Saved>(&saved).expect("a saved game can be read");
}
