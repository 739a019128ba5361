//! The table's links, limits and saves, and hosting it behind a proxy.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::support::Game;
use crate::support::studio::Studio;
use crate::support::table::{Table, parts, wait_for};

#[test]
fn only_a_whole_link_from_its_own_page_opens_the_table() {
    let game = Game::for_table(json!({}));
    let table = Table::open(&game, "");
    let (host, path) = parts(table.link("red"));
    let status = |path: &str, headers: &str| {
        Studio::exchange(host, &format!("GET {path}"), headers, b"")
            .unwrap()
            .target
    };
    let own = format!("Host: {host}");
    assert_eq!(
        (
            path.len(),
            &*status(path, &own),
            &*status(path.trim_end_matches('/'), &own)
        ),
        (34, "200", "303")
    );
    for route in [
        "/",
        "/socket",
        "/red/",
        &path[..20],
        &format!("{path}api/game"),
        &format!("{path}index.html"),
    ] {
        assert_eq!(status(route, &own), "404", "{route}");
    }
    assert_eq!(status(path, "Host: rebound.example"), "403");
    assert_eq!(
        status(
            &format!("{path}socket"),
            &format!("{own}\r\nOrigin: http://other.example")
        ),
        "403"
    );

    let token = |who| parts(table.link(who)).1;
    let red = table.join("red");
    let host = table.join("host");
    assert_eq!(
        (
            red.has_heard(token("blue")),
            red.has_heard(token("host")),
            host.has_heard(token("blue"))
        ),
        (false, false, true)
    );
    assert_ne!(
        token("red"),
        parts(Table::open(&Game::for_table(json!({})), "").link("red")).1
    );
}

#[test]
fn messages_are_limited_in_size_and_rate() {
    let game = Game::for_table(json!({}));
    let table = Table::open(&game, "");
    let [mut red, mut blue, mut guest] = ["red", "blue", "spectator"].map(|who| table.join(who));
    let chat = |text: String| json!({ "type": "chat", "text": text });
    for request in [
        chat("a".repeat(501)),
        json!({ "type": "name", "name": "a".repeat(41) }),
        json!({ "type": "roll", "count": 21, "sides": 6 }),
        json!([]),
    ] {
        assert_eq!(red.attempt(request).unwrap(), "malformed");
    }
    red.act(chat("<b>hi</b>\n\u{202e}**there**".to_owned()));
    assert_eq!(red.log.last().unwrap()["text"], "<b>hi</b> **there**");

    blue.send(&chat("a".repeat(17_000)));
    while blue.socket.read().is_ok() {}
    (0..2000).for_each(|_| {
        _ = guest
            .socket
            .send(chat("spam".to_owned()).to_string().into())
    });
    while guest.socket.read().is_ok() {}
    red.catch_up();
    assert!(
        (1..100).contains(
            &red.log
                .iter()
                .filter(|entry| entry["text"] == "spam")
                .count()
        )
    );
}

#[test]
fn a_killed_table_resumes_with_the_same_links_hands_and_prompt() {
    let layout =
        json!({ "widgets": [{ "id": "sure", "kind": "prompt", "buttons": [{ "id": "yes" }] }] });
    let script = "table.onMove(({ seat }) => ui.prompt('sure', state.asked = seat)); ui.onAction(() => table.say(state.asked));";
    let game = Game::scripted(layout, script);
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    red.act(json!({ "type": "name", "name": "Ada" }));
    red.act(json!({ "type": "draw", "count": 2 }));
    wait_for(|| {
        std::fs::read_to_string(game.path("state/tables/last.json"))
            .is_ok_and(|saved| saved.contains("asked"))
    });
    let link = parts(table.link("red")).1.to_owned();
    drop(table);
    assert!(
        !game
            .text("state/tables/last.json")
            .contains(link.trim_matches('/'))
    );

    game.edit("cards.csv", "Owl,2\n", "");
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    assert_eq!(
        (parts(table.link("red")).1, red.names("red.hand")),
        (&*link, vec!["Fox", "Owl"])
    );
    assert_eq!(
        (
            &red.view["seats"][0]["name"],
            &red.card("red.hand", 1)["is_deleted"]
        ),
        (&json!("Ada"), &json!(true))
    );
    assert_eq!(
        (red.press("sure", "yes", &[]), red.said()),
        (None, vec!["red"])
    );
    drop(table);
    let host = Table::open(&game, "--new").join("host");
    assert_eq!(
        (&host.piles["deck"]["count"], &host.view["you"]["saves"]),
        (&json!(5), &json!(["previous"]))
    );
}

#[test]
fn a_damaged_or_newer_save_is_never_overwritten() {
    for (kind, text) in [
        ("bad_json", "{ \"format\": 1, \"pl"),
        ("newer_format", "{ \"format\": 2 }"),
    ] {
        let game = Game::for_table(json!({}))
            .with("state/tables/last.json", text)
            .with("../page/table.html", "");
        let game = game.with_variable("OVERHAND_WEB", "../page".to_owned());
        assert_eq!(game.run("table --no-open --port 0").kinds(), [kind]);
        drop(Table::open(&game, "--new"));
        assert_eq!(game.text("state/tables/save-previous.json"), text);
    }
}

struct Nginx(Child);

impl Drop for Nginx {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn the_manuals_nginx_carries_a_table() {
    let [outer, inner] = [(); 2]
        .map(|()| TcpListener::bind("127.0.0.1:0").unwrap())
        .map(|listener| listener.local_addr().unwrap().port());
    let manual = std::fs::read_to_string(crate::support::in_repository("docs/table.md")).unwrap();
    let location = manual
        .split("```nginx\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap()
        .replace("4572", &inner.to_string());
    let folders: String = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|name| format!("{name}_temp_path spool;"))
        .concat();
    let game = Game::for_table(json!({}));
    let server =
        format!("access_log off; {folders} server {{ listen 127.0.0.1:{outer}; {location} }}");
    game.write(
        "../nginx.conf",
        format!("daemon off; master_process off; pid nginx.pid; events {{}} http {{ {server} }}"),
    );
    let table = Table::open(
        &game,
        &format!("--port {inner} --public-url http://127.0.0.1:{outer}/play"),
    );
    let start = |program| {
        Command::new(program)
            .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
            .arg(game.path(".."))
            .stdin(Stdio::null())
            .spawn()
    };
    let _nginx = Nginx(
        start("nginx")
            .or_else(|_| start("/usr/sbin/nginx"))
            .expect("scripts/test installs nginx"),
    );
    wait_for(|| TcpStream::connect(("127.0.0.1", outer)).is_ok());

    assert!(
        table
            .link("red")
            .starts_with(&format!("http://127.0.0.1:{outer}/play/"))
    );
    assert_eq!(table.get("red", "").body, b"<title>Table</title>");
    let mut red = table.join("red");
    let host = table.join("host");
    red.act(json!({ "type": "draw", "count": 1 }));
    let hash = red.card("red.hand", 0)["picture"]["hash"].as_str().unwrap();
    assert!(
        table
            .get("red", &format!("picture/{hash}/96"))
            .body
            .starts_with(b"\xff\xd8")
    );
    assert_eq!(
        (
            &host.view["you"]["invitations"][0]["url"],
            &host.view["game"]["is_local"]
        ),
        (&Value::from(table.link("red")), &json!(false))
    );
}

#[test]
fn two_tables_on_one_folder_add_to_one_record() {
    let game = Game::for_table(json!({ "variants": { "quick": {} } }));
    let tables = [
        Table::open(&game, ""),
        Table::open(&game, "--variant quick"),
    ];
    for (table, text) in tables.iter().zip(["Weak", "Strong"]) {
        let mut red = table.join("red");
        red.act(json!({ "type": "draw", "pile": "deck", "count": 1 }));
        red.act(json!({ "type": "note", "card": red.card("red.hand", 0)["handle"], "text": text }));
    }
    let is_whole = |view: &Value| {
        view["cards"][0]["notes"]
            .as_array()
            .is_some_and(|notes| notes.len() == 2)
    };
    let view = crate::support::studio::Studio::open(&game).until("playtest", is_whole);
    assert_eq!(
        (&view["games"], &view["cards"][0]["drawn"]),
        (&json!(2), &json!(2))
    );
}
