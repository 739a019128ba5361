//! What the studio's server does for the HUD editor, and the tables that it opens.

use std::net::TcpStream;

use serde_json::{Value, json};

use crate::support::studio::Studio;
use crate::support::table::{Table, parts};
use crate::support::{Game, fixture};

const FILE: &str = "ui/hud.layout.json";

fn layout() -> Value {
    json!({ "id": "hud", "name": "Main",
        "state": { "phase": { "type": "string", "default": "Dawn" }, "tip": { "type": "string", "scope": "seat", "private": true } },
        "widgets": [
            { "id": "status", "kind": "status", "text": "{phase} {seat.tip}" },
            { "id": "mine", "kind": "hint", "audience": "blue", "text": "Blue's" },
            { "id": "look", "kind": "card_spotlight", "card_label": "Played" } ] })
}

fn open() -> (Game, Studio) {
    let game = Game::scripted(layout(), "").with("../page/table.html", "<title>Table</title>");
    let studio = Studio::open(&game);
    (game, studio)
}

fn preview(studio: &Studio, layout: &Value, more: Value) -> Value {
    let mut request = json!({ "id": "hud", "layout": layout, "viewer": "red", "shown": [] });
    request
        .as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    studio.post("hud/preview", &request)
}

fn each(list: &Value, key: &str) -> Vec<Value> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item[key].clone())
        .collect()
}

#[test]
fn a_preview_is_what_a_table_sends_each_viewer() {
    let (game, studio) = open();
    let table = Table::open(&game, "");
    for who in ["red", "blue", "spectator", "host"] {
        let widgets = preview(&studio, &layout(), json!({ "viewer": who }))["widgets"].take();
        assert_eq!(widgets, table.join(who).view["widgets"], "{who}");
    }
    let values = json!({ "state": { "phase": "Dusk" }, "seats": { "red": { "tip": "Run" } }, "shown": ["look"] });
    let shown = preview(&studio, &layout(), values)["widgets"].take();
    assert!(shown[0]["text"].to_string().contains("Dusk Run"), "{shown}");
    let hash = shown[1]["spotlight"]["picture"]["hash"].as_str().unwrap();
    assert!(
        studio
            .send("GET", &format!("picture/{hash}/100"), b"")
            .body
            .starts_with(b"\x89PNG")
    );
}

#[test]
fn an_error_costs_the_preview_only_its_own_widget() {
    let (_game, studio) = open();
    let mut broken = layout();
    (broken["widgets"][1]["kind"], broken["font"]) = ("hologram".into(), "comic".into());
    let answer = preview(&studio, &broken, json!({ "viewer": "blue" }));
    assert_eq!(each(&answer["widgets"], "id"), ["status"]);
    assert_eq!(
        each(&answer["problems"], "kind"),
        ["unknown_kind", "unknown_font"]
    );
    assert_eq!(
        each(&answer["problems"], "slot"),
        [json!("mine"), Value::Null]
    );
}

#[test]
fn the_picker_offers_the_pictures_that_a_pack_accepts() {
    let picture = std::fs::read(fixture("art/palette.png")).unwrap();
    let (game, studio) = open();
    ["ui/sun.png", "media/box.png", "ui/moon.svg"]
        .iter()
        .for_each(|file| game.write(file, &picture));
    let uploaded = studio.upload(
        "Sun.jpg",
        "hud",
        &std::fs::read(fixture("art/plain.jpg")).unwrap(),
    );
    studio.edit(json!([{ "op": "place", "upload": uploaded["id"] }]));
    assert_eq!(
        studio.get("hud")["pictures"],
        json!(["ui/sun.jpg", "ui/sun.png"])
    );
    for (file, is_offered) in [
        ("ui/sun.jpg", true),
        ("media/box.png", false),
        ("ui/moon.svg", false),
    ] {
        let mut layout = layout();
        layout["widgets"][0]["theme"] = json!({ "icon_image": file });
        game.write(FILE, layout.to_string());
        assert_eq!(
            preview(&studio, &layout, json!({}))["problems"] == json!([]),
            is_offered,
            "{file}"
        );
        assert_eq!(
            game.run("export pack").kinds().is_empty(),
            is_offered,
            "{file}"
        );
    }
}

#[test]
fn what_would_break_a_layout_or_a_limit_is_refused_with_nothing_written() {
    let (game, studio) = open();
    let before = game.text(FILE);
    let import =
        |text: &str| json!([{ "op": "layout", "id": "hud", "text": text, "source": "mine.json" }]);
    let large = "x".repeat(256 << 10);
    for (changes, kind, at) in [
        (import("{\n  \"widgets\": [}"), "bad_json", "mine.json:2:15"),
        (
            import(&game.text("game.json")),
            "bad_shape",
            "mine.json:1:1",
        ),
        (import("[]"), "bad_shape", "mine.json:1:1"),
        (
            import(r#"{ "format": 2, "widgets": [] }"#),
            "newer_format",
            "mine.json:1:13",
        ),
        (
            import(&json!({ "widgets": [], "name": large }).to_string()),
            "layout_too_large",
            "mine.json",
        ),
        (
            json!([{ "op": "set", "file": FILE, "path": ["name"], "value": large }]),
            "layout_too_large",
            FILE,
        ),
    ] {
        let refusal = studio.try_edit(changes);
        assert_eq!(
            (&refusal["kind"], &refusal["at"]),
            (&json!(kind), &json!(at))
        );
        assert_eq!(game.text(FILE), before);
    }
    studio.edit(import(r#"{ "id": "theirs", "widgets": [] }"#));
    assert_eq!(game.json(FILE), json!({ "id": "hud", "widgets": [] }));

    let new = |number: usize| json!({ "op": "text", "file": format!("ui/l{number}.layout.json"), "text": "{}" });
    studio.edit((2..=32).map(new).collect());
    assert_eq!(
        studio.try_edit(json!([new(33)]))["kind"],
        "too_many_layouts"
    );
    studio.edit(json!([new(33), { "op": "delete", "file": "ui/l2.layout.json" }]));
}

#[test]
fn a_trial_leaves_no_record_and_only_it_can_be_framed() {
    let (game, studio) = open();
    let page = |links: &Value| {
        let (host, path) = parts(links["seats"][1][1].as_str().unwrap());
        Studio::exchange(host, &format!("GET {path}"), &format!("Host: {host}"), b"")
    };
    let policy = |links: &Value| page(links).unwrap().headers["content-security-policy"].clone();
    let trial = studio.post(
        "table",
        &json!({ "trial": true, "edition": { "variant": "quick" } }),
    );
    assert!(
        policy(&trial).contains(&format!("frame-ancestors http://{} ", studio.host))
            && trial["variant"] == "quick"
    );
    game.write(
        "scripts/game.js",
        "\ntable.onStart(() => ui.show('nothing'));",
    );
    studio.post("table", &json!({ "trial": true }));
    assert_eq!(each(&studio.get("table/faults"), "line"), [2]);
    assert!(game.files("state") == ["identities.json"] && studio.get("table").is_null());

    let real = studio.post("table", &json!({}));
    assert!(policy(&real).contains("frame-ancestors 'none'") && studio.get("table") == real);
    studio.post("table/close", &json!(null));
    assert!(game.path("state/tables/last.json").exists() && studio.get("table").is_null());
}

#[test]
fn https_keeps_its_certificate_and_a_silent_connection_holds_nobody_up() {
    let game = Game::for_table(json!({}));
    let certificate = || {
        let table = Table::open(&game, "--https");
        let link = table.link("red");
        let _silent = TcpStream::connect(
            link.strip_prefix("https://")
                .unwrap()
                .split('/')
                .next()
                .unwrap(),
        )
        .unwrap();
        let kept = std::fs::read_dir(game.path("../cache"))
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let kept = kept
            .into_iter()
            .find(|path| path.extension().is_some_and(|own| own == "pem"))
            .unwrap();
        let mut curl = std::process::Command::new("curl");
        let page = curl
            .args(["--noproxy", "*", "--max-time", "15", "--cacert"])
            .arg(&kept)
            .arg(link)
            .output()
            .unwrap();
        assert_eq!(
            String::from_utf8_lossy(&page.stdout),
            "<title>Table</title>",
            "{page:?}"
        );
        std::fs::read(kept).unwrap()
    };
    assert_eq!(certificate(), certificate());
}
