//! What each viewer is sent of a layout, and which presses the table takes.

use serde_json::json;

use crate::support::table::Table;
use crate::support::{Game, Picture};

const ECHO: &str = "ui.onAction(({ widget, action, values, seat }) => table.say(`${seat} ${widget} ${action} ${values}`.trim()));";

#[test]
fn widgets_and_values_reach_only_their_audience() {
    let state = json!({ "plan": { "type": "string", "scope": "seat", "private": true }, "life": { "type": "number", "scope": "seat", "default": 20 } });
    let hints = ["all", "host", "players", "spectators", "blue", "actor"].map(
        |who| json!({ "id": who, "kind": "hint", "audience": who, "text": "{seat.plan|none}" }),
    );
    let more = [
        json!({ "id": "seats", "kind": "player_panel", "order": -1, "text": "{seat.life} {seat.plan}" }),
        json!({ "id": "go", "kind": "actions", "spectators_may_press": true, "buttons": [{ "id": "go" }] }),
        json!({ "id": "later", "kind": "banner" }),
    ];
    let layout = json!({ "state": state, "widgets": hints.iter().chain(&more).collect::<Vec<_>>(), "previews": [{ "name": "Spoiler" }] });
    let game = Game::scripted(
        layout,
        "table.onStart(() => ui.set('plan', 'ambush', 'red')); ui.onAction(() => ui.show('actor'));",
    );
    let table = Table::open(&game, "");
    let [mut red, mut blue, host, mut guest, mut other] =
        ["red", "blue", "host", "spectator", "spectator"].map(|who| table.join(who));
    assert_eq!(red.widgets(), ["seats", "all", "players", "go"]);
    assert_eq!(blue.widgets(), ["seats", "all", "players", "blue", "go"]);
    assert_eq!(host.widgets(), ["seats", "all", "host", "go"]);
    assert_eq!(guest.widgets(), ["seats", "all", "spectators", "go"]);
    assert_eq!([red.text("all"), blue.text("all")], ["ambush", "none"]);
    assert_eq!(
        [&red, &blue].map(|viewer| viewer.widget("seats")["players"][0]["text"][0]["text"].clone()),
        ["20 ambush", "20 "]
    );

    assert_eq!(
        [
            red.press("go", "go", &[]),
            guest.press("go", "go", &[]),
            blue.catch_up(),
            other.catch_up()
        ],
        [const { None }; 4]
    );
    assert_eq!(
        [&red, &guest, &blue, &other].map(|viewer| viewer.widgets().contains(&"actor")),
        [true, true, false, false]
    );
    assert!(
        ![blue, host, guest]
            .iter()
            .any(|viewer| viewer.has_heard("ambush") || viewer.has_heard("Spoiler"))
    );
}

#[test]
fn a_disabled_hidden_or_forged_press_is_refused() {
    let buttons = json!([{ "id": "end", "enabled_when": "seat.turn" }, { "id": "wave" }]);
    let options = json!([{ "id": "a" }, { "id": "b" }, { "id": "c" }, { "id": "locked", "enabled_when": "never" }]);
    let layout = json!({ "state": { "turn": { "type": "boolean", "scope": "seat" } }, "widgets": [
        { "id": "moves", "kind": "actions", "buttons": buttons },
        { "id": "veiled", "kind": "actions", "buttons": buttons, "when": "never" },
        { "id": "unasked", "kind": "prompt", "buttons": buttons },
        { "id": "which", "kind": "choice", "options": options, "max_picks": 2 }] });
    let script = format!(
        "table.onStart(() => {{ ui.set('turn', true, 'red'); ui.show('which', {{ seat: 'red' }}); }}); {ECHO}"
    );
    let game = Game::scripted(layout, &script);
    let table = Table::open(&game, "");
    let [mut red, mut blue, mut guest] = ["red", "blue", "spectator"].map(|who| table.join(who));
    let refusals = [
        blue.press("moves", "end", &[]),
        blue.press("which", "pick", &["a"]),
        guest.press("moves", "wave", &[]),
        red.press("moves", "win", &[]),
        red.press("moves", "end", &["a"]),
        red.press("veiled", "wave", &[]),
        red.press("unasked", "wave", &[]),
        red.press("which", "timeout", &[]),
    ];
    let picks = [&[][..], &["z"], &["locked"], &["a", "a"], &["a", "b", "c"]]
        .map(|values| red.press("which", "pick", values));
    assert!(
        refusals
            .iter()
            .chain(&picks)
            .all(|refusal| refusal.as_deref() == Some("not_allowed")),
        "{refusals:?} {picks:?}"
    );
    assert_eq!(
        [
            red.press("moves", "end", &[]),
            red.press("which", "pick", &["c", "a"])
        ],
        [None, None]
    );
    assert!(red.press("which", "pick", &["a"]).is_some());
    assert_eq!(red.said(), ["red moves end", "red which pick c,a"]);
}

#[test]
fn values_stay_text_and_only_the_games_own_pictures_are_drawn() {
    let pictured = |id: &str, image: &str| json!({ "id": id, "kind": "status", "theme": { "icon_image": image } });
    let layout = json!({ "widgets": [
        { "id": "text", "kind": "status", "text": "**{name}** [color=#ff8080]*{half}*[/color] 2*3 \\{name}" },
        { "id": "note", "kind": "banner", "timing": { "until": "script" } },
        pictured("own", "{own}"), pictured("link", "{link|ui/a.png}"), pictured("unlisted", "{unlisted}")] });
    let script = "const name = '*{half}[color=red]';
        for (const [key, value] of Object.entries({ name, half: 0.1 + 0.4, own: 'ui/a.png', link: 'https://example.org/a.png', unlisted: 'b.png' })) ui.set(key, value);
        ui.show('note', { text: name });";
    let game = Game::scripted(layout, script);
    ["ui/a.png", "b.png"]
        .iter()
        .for_each(|file| game.write(file, Picture::plain_png((8, 8), [9, 9, 9])));
    let table = Table::open(&game, "");
    let red = table.join("red");
    let spans = &red.widget("text")["text"];
    assert_eq!(
        spans[0],
        json!({ "text": "*{half}[color=red]", "bold": true, "italic": false, "color": null })
    );
    assert_eq!(
        spans[2],
        json!({ "text": "0.5", "bold": false, "italic": true, "color": "#ff8080" })
    );
    assert_eq!(
        (&spans[3]["text"], &*red.text("note")),
        (&json!(" 2*3 {name}"), "*{half}[color=red]")
    );
    let images = ["own", "link", "unlisted"].map(|id| red.widget(id)["symbol"]["image"].as_str());
    assert_eq!(images, [Some("ui/a.png"), Some("ui/a.png"), None]);
    let served = [
        "ui/a.png",
        "b.png",
        "cards.csv",
        "ui/hud.layout.json",
        "ui/../b.png",
    ]
    .map(|file| !table.get("red", &format!("file/{file}")).body.is_empty());
    assert_eq!(served, [true, false, false, false, false]);
}

#[test]
fn conditions_nest_and_know_the_variant() {
    let cases = [
        (true, json!({ "key": "round", "is": 2.0 })),
        (false, json!({ "key": "round", "is_not": 2 })),
        (true, json!({ "key": "round", "is_one_of": [1, 2] })),
        (
            true,
            json!([{ "key": "zero", "is_set": true }, { "key": "none", "is_empty": true }]),
        ),
        (false, json!("zero")),
        (true, json!({ "variant": ["quick"] })),
        (
            true,
            json!({ "any": ["zero", { "all": ["round", { "not": "none" }] }] }),
        ),
        (
            false,
            json!({ "any": ["zero", { "all": ["round", { "variant": ["slow"] }] }] }),
        ),
    ];
    let widgets = cases
        .iter()
        .enumerate()
        .map(|(at, (_, when))| json!({ "id": at.to_string(), "kind": "hint", "when": when }));
    let game = Game::scripted(
        json!({ "widgets": widgets.collect::<Vec<_>>() }),
        "ui.set('round', 2); ui.set('zero', 0);",
    );
    let red = Table::open(&game, "--variant quick").join("red");
    for (at, (holds, when)) in cases.iter().enumerate() {
        assert_eq!(red.widgets().contains(&&*at.to_string()), *holds, "{when}");
    }
}

#[test]
fn each_screen_gets_its_own_place_and_colours_stay_readable() {
    let phone = json!({ "region": "bottom_left", "menu": true, "style": { "gap": 2, "background": "white" } });
    let moves = json!({ "id": "moves", "kind": "actions", "theme": { "accent": "#000020" }, "style": { "gap": 8, "radius": 4 },
        "devices": { "phone": phone, "tablet": { "hidden": true } },
        "buttons": [{ "id": "a", "label": "A", "icon": "star", "states": { "hover": { "label": "B" } } }] });
    let regions =
        json!({ "bottom_left": { "gap": 1, "wrap": true, "devices": { "phone": { "gap": 3 } } } });
    let game = Game::scripted(json!({ "widgets": [moves], "regions": regions }), "");
    let red = Table::open(&game, "").join("red");
    let moves = red.widget("moves");
    let screens = &red.widget("moves")["screens"];
    assert_eq!(
        screens["desktop"],
        json!({ "region": "bottom_right", "menu": false, "style": { "gap": 8.0, "radius": 4.0 }, "region_style": {} })
    );
    assert_eq!(
        (&screens["tablet"], &screens["phone"]["region_style"]),
        (&json!(null), &json!({ "gap": 3.0, "wrap": true }))
    );
    assert_eq!(
        [
            &screens["phone"]["style"]["gap"],
            &screens["phone"]["style"]["radius"]
        ],
        [2.0, 4.0]
    );
    assert!(
        screens["phone"]["style"]["text_color"].as_str().unwrap() < "#78"
            && moves["accent"].as_str().unwrap() > "#78"
    );
    let hover = &moves["buttons"][0]["hover"];
    assert_eq!(
        [&hover["label"][0]["text"], &hover["symbol"]["icon"]],
        ["B", "star"]
    );
}

#[test]
fn a_spotlight_or_attachment_never_gives_a_hidden_card_away() {
    let layout = json!({ "widgets": [{ "id": "spot", "kind": "card_spotlight", "card_label": "Drawn" }, { "id": "tag", "kind": "hint", "when": "on" }] });
    let script = "table.onStart(() => { const [card] = table.draw('red'); ui.set('on', true); ui.show('spot', { card }); ui.show('tag', { attach: { card } }); });";
    let game = Game::scripted(layout, script);
    let table = Table::open(&game, "");
    let [mut red, mut blue] = ["red", "blue"].map(|who| table.join(who));
    let card = red.card("red.hand", 0).clone();
    assert_eq!(
        (
            &red.widget("spot")["spotlight"]["picture"],
            &red.widget("tag")["anchor"]["id"]
        ),
        (&card["picture"], &card["handle"])
    );
    assert_eq!(
        (&blue.widget("spot")["spotlight"]["picture"], blue.widgets()),
        (&json!(null), vec!["spot"])
    );
    red.act(json!({ "type": "move", "cards": [card["handle"]], "to": { "pile": "discard" } }));
    blue.catch_up();
    assert_eq!(
        blue.widget("tag")["anchor"]["id"],
        blue.card("discard", 0)["handle"]
    );
}

#[test]
fn time_ends_banners_timers_and_questions() {
    let layout = json!({ "widgets": [{ "id": "hello", "kind": "banner", "timing": { "seconds": 0.1 } }, { "id": "clock", "kind": "timer", "seconds": 0.1 },
        { "id": "ask", "kind": "prompt", "buttons": [{ "id": "yes" }, { "id": "no" }], "timing": { "seconds": 0.1, "default_answer": "no" } }] });
    let script = format!(
        "{ECHO} table.onJoin(() => {{ ui.show('hello'); ui.show('clock'); ui.show('ask', {{ seat: 'red' }}); }});"
    );
    let game = Game::scripted(layout, &script);
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    red.until(|red| red.said().len() == 2);
    assert_eq!(
        (red.said(), red.widgets()),
        (vec!["null clock timeout", "red ask no"], vec![])
    );
}

#[test]
fn a_layout_with_an_error_is_not_shown_until_it_is_mended() {
    let game = Game::scripted(
        json!({ "widgets": [{ "id": "good", "kind": "hint" }, { "id": "odd", "kind": "banenr" }] }),
        "ui.show('odd');",
    );
    let table = Table::open(&game, "");
    let [mut red, host] = ["red", "host"].map(|who| table.join(who));
    assert_eq!(
        (red.widgets().len(), red.faults().len(), host.faults().len()),
        (0, 0, 1)
    );
    assert!(
        host.faults()[0].ends_with("did you mean `banner`?"),
        "{:?}",
        host.faults()
    );
    game.edit("ui/hud.layout.json", "banenr", "banner");
    red.until(|red| red.widgets() == ["good", "odd"]);
}
