//! The game that is played. Every secret in it is written as `<…>`, and its script tries hard to tell them.

use overhand_hud::view::Picture;
use overhand_hud::{Context, Hud, LayoutFile, Pictures};
use overhand_json::Json;
use overhand_rules::{DeckFacts, Face, Kit, Script, Setup};

pub const CARDS: usize = 16;
const SETUP: &str = r#"{ "seats": ["red", "blue", "green"], "deal": 2, "zones": [
    { "id": "deck", "deck": "main" },
    { "id": "discard" },
    { "id": "row", "shape": "row" },
    { "id": "traps", "shape": "row", "side": "down" },
    { "id": "field", "shape": "area" } ] }"#;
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

fn parse(text: &str) -> Json {
    overhand_json::parse("a.json", text.as_bytes()).unwrap()
}

fn hud(setup: &Setup) -> Hud {
    let pictures = Pictures::default();
    let context = Context {
        pictures: &pictures,
        variants: &[],
        seats: &setup.seat_ids(),
        zones: &[],
    };
    let layout = parse(LAYOUT);
    let mut problems = Vec::new();
    let file = LayoutFile::read("hud", &layout, context, &mut problems);
    let hud = overhand_hud::attach(&[&file], &layout.place, "", &pictures, &mut problems);
    assert_eq!(problems, []);
    hud
}

/// A card whose id, name and pictures are all the same secret.
fn face(row: usize) -> Face {
    let secret = format!("<{row}>");
    let picture = Picture {
        hash: secret.clone(),
        ..Picture::default()
    };
    Face {
        deck: "main".to_owned(),
        id: secret.clone(),
        name: secret,
        copies: 1,
        row,
        front: picture.clone(),
        other_face: Some(picture),
        ..Face::default()
    }
}

pub fn kit() -> Kit {
    let deck = DeckFacts {
        id: "main".to_owned(),
        name: "Main".to_owned(),
        size: (63.0, 88.0),
        ..DeckFacts::default()
    };
    let setup = Setup::read(Some(&parse(SETUP)), &[deck], None).unwrap();
    Kit {
        faces: (0..CARDS)
            .map(face)
            .map(|face| (face.id.clone(), face))
            .collect(),
        hud: hud(&setup),
        setup,
        scripts: vec![Script {
            file: "a.js".to_owned(),
            source: SCRIPT.to_owned(),
        }],
        ..Kit::default()
    }
}
