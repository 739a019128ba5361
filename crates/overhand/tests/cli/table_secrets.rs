//! A script that names a hidden card tells only those who may see it.

use serde_json::{Value, json};

use crate::support::table::{Table, Viewer};
use crate::support::{Game, fixture};

fn layout() -> Value {
    let state = json!({ "last": { "type": "string" }, "tip": { "type": "string", "scope": "seat", "private": true } });
    json!({ "state": state, "widgets": [
        { "id": "status", "kind": "status", "text": "{last}" },
        { "id": "tip", "kind": "hint", "text": "{seat.tip}" },
        { "id": "spot", "kind": "card_spotlight", "card_label": "Played", "timing": { "until": "script" } },
        { "id": "which", "kind": "choice" }] })
}

fn play(viewer: &mut Viewer, side: &str) {
    let seat = viewer.view["you"]["seat"].as_str().unwrap().to_owned();
    let card = viewer.card(&format!("{seat}.hand"), 0)["handle"].clone();
    viewer.act(json!({ "type": "move", "cards": [card], "to": { "pile": format!("{seat}.row") }, "side": side }));
}

fn chat(viewer: &mut Viewer, text: &str) {
    viewer.act(json!({ "type": "chat", "text": text }));
}

#[test]
fn a_face_down_card_is_not_named_in_a_spotlight_a_value_a_choice_or_the_log() {
    let script = "table.onStart(() => table.draw('red', 2));
        table.onMove(({ type, cards: [card] }) => {
          if (type !== 'move') return;
          ui.show('spot', { card, card_label: card.name, stats: [{ label: 'Cost', value: card.fields.cost }] });
          ui.set('last', `Last: ${card.fields.name}`);
          table.say(`Red plays ${card.name}.`);
          state.last = card.name;
        });
        table.onChat(async () => {
          table.say(`Still ${state.last}`);
          table.say(ui.get('last'));
          const options = table.cards('red.row').map((card) => ({ id: card.id, label: card.name }));
          const { values } = await ui.prompt('which', 'blue', { options });
          table.say(`Picked right: ${values[0] === 'owl'}`);
        });";
    let game = Game::scripted(layout(), script);
    let table = Table::open(&game, "");
    let [mut red, mut blue, mut host] = ["red", "blue", "host"].map(|who| table.join(who));
    play(&mut red, "up");
    blue.catch_up();
    assert_eq!(
        (
            &*blue.text("status"),
            &blue.widget("spot")["spotlight"]["label"]
        ),
        ("Last: Fox", &json!("Fox"))
    );

    play(&mut red, "down");
    chat(&mut blue, "attack");
    assert_eq!(
        (&*blue.text("status"), &blue.widget("spot")["counters"]),
        ("Last: ???", &json!([]))
    );
    let options = blue.widget("which")["choice"]["options"].clone();
    assert_eq!(
        [
            &options[0]["label"][0]["text"],
            &options[1]["label"][0]["text"]
        ],
        ["Fox", "???"]
    );
    assert_eq!(
        blue.press("which", "pick", &[options[1]["id"].as_str().unwrap()]),
        None
    );
    assert_eq!(
        blue.said(),
        [
            "Red plays Fox.",
            "Red plays ???.",
            "Still ???",
            "Last: ???",
            "Picked right: true"
        ]
    );
    host.catch_up();
    assert_eq!(host.faults(), [""; 0]);
    for viewer in [&blue, &host, &table.join("spectator")] {
        assert!(!viewer.has_heard("Owl") && !viewer.has_heard("owl"));
    }

    red.act(json!({ "type": "flip", "cards": [red.card("red.row", 1)["handle"]] }));
    assert_eq!(red.text("status"), "Last: Owl");
}

#[test]
fn a_script_still_names_what_it_means_to() {
    let script = "const top = () => table.cards('deck')[0];
        const says = {
          own: () => ui.set('last', table.draw('red')[0].name),
          spy: () => ui.set('tip', table.cards('red.hand')[0].name, 'blue'),
          search: () => ui.show('which', { seat: 'blue', options: [top().name] }),
          turn: (card = top()) => { table.say(`Up comes ${card.name}`); table.move(card, 'discard'); },
          take: ([card] = table.cards('discard')) => { table.move(card, 'red.hand'); table.say(`Taken: ${card.name}`); },
          reveal: (card = top()) => { table.reveal(card); ui.show('spot', { card, card_label: card.name }); },
          rule: () => table.say(table.cards('red.hand').some((card) => card.name === 'Fox')),
        };
        table.onChat(({ text }) => says[text]());
        table.beforeMove(({ cards }) => `Leave ${cards[0].name} alone`);";
    let game = Game::scripted(layout(), script);
    let table = Table::open(&game, "");
    let [mut red, mut blue] = ["red", "blue"].map(|who| table.join(who));
    chat(&mut red, "own");
    blue.catch_up();
    assert_eq!([red.text("status"), blue.text("status")], ["Fox", "???"]);
    assert_eq!(
        blue.attempt(json!({ "type": "draw", "count": 1 })).unwrap(),
        "Leave ??? alone"
    );
    for text in ["spy", "search", "turn", "take", "reveal", "rule"] {
        chat(&mut blue, text);
    }
    assert_eq!(
        (
            &*blue.text("tip"),
            &blue.widget("which")["choice"]["options"][0]["id"]
        ),
        ("Fox", &json!("Owl"))
    );
    assert_eq!(blue.said(), ["Up comes Owl", "Taken: Owl", "true"]);
    let spotlight = &blue.widget("spot")["spotlight"];
    assert!(
        spotlight["label"] == "Hare" && spotlight["picture"].is_object(),
        "{spotlight}"
    );
}

#[test]
fn a_face_up_card_is_named_though_its_twin_is_hidden() {
    let script = "table.onStart(() => {
          const [first, second] = table.cards('deck');
          table.move(first, 'red.row', { side: 'down' });
          table.move(second, 'red.row');
          const names = table.cards('red.row').map((card) => card.name);
          table.say(names.join(' and '));
          table.say(`Only ${table.card(second).name}, and no Foxglove`);
        });";
    let game = Game::scripted(layout(), script).with("cards.csv", "Name,Cost,Copies\nFox,1,2\n");
    let blue = Table::open(&game, "").join("blue");
    assert_eq!(blue.said(), ["??? and Fox", "Only Fox, and no Foxglove"]);
}

#[test]
fn a_script_of_free_play_keeps_a_face_down_card_secret() {
    let game = Game::copy_of(&fixture("free-play"));
    let cards = "Name,Type,Cost,Attack,Health,Rules,Copies\nLurker,Creature,1,2,7,Swift,30\n";
    game.write("cards.csv", cards);
    let table = Table::open(&game, "");
    let [mut red, mut blue, mut guest] = ["red", "blue", "spectator"].map(|who| table.join(who));
    let play = |card: &Value, to: &str, side: &str| json!({ "type": "move", "cards": [card["handle"]], "to": { "pile": to }, "side": side });
    red.act(play(red.card("red.hand", 0), "red.camp", "down"));
    assert_eq!(
        (red.press("moves", "end", &[]), guest.catch_up()),
        (None, None)
    );
    assert!(!guest.has_heard("Lurker") && !guest.has_heard("\"played\""));

    blue.catch_up();
    blue.act(play(blue.card("blue.hand", 0), "blue.camp", "up"));
    assert_eq!(blue.press("moves", "attack", &[]), None);
    let target = blue.widget("target")["choice"]["options"][1].clone();
    assert_eq!(
        [
            &target["label"][0]["text"],
            &target["description"][0]["text"]
        ],
        ["Face-down card", "2 damage"]
    );
    assert_eq!(
        blue.press("target", "strike", &[target["id"].as_str().unwrap()]),
        None
    );
    assert_eq!(blue.said(), ["Blue strikes Lurker for 2."]);
}
