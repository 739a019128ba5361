//! Who may drive the studio, where it may reach, and what a crash leaves.

use serde_json::json;

use crate::support::Game;
use crate::support::studio::Studio;

fn game() -> Game {
    Game::sheet("Name,Rules\nFox,Run.\n")
        .with("game.json", "{}")
        .with("../secret.json", r#"{ "key": 1 }"#)
}

#[test]
fn a_request_needs_the_token_the_host_and_the_origin() {
    let game = game();
    let studio = Studio::open(&game);
    let host = &studio.host;
    let token = &studio.token;
    let status = |token: &str, headers: &str| {
        Studio::exchange(host, &format!("POST /{token}/api/undo"), headers, b"{}")
            .unwrap()
            .target
    };
    assert_eq!(
        status(token, &format!("Host: {host}\r\nOrigin: http://{host}")),
        "200"
    );
    let refused = [
        status(&"0".repeat(token.len()), &format!("Host: {host}")),
        status(
            token,
            &format!("Host: {}", host.replace("127.0.0.1", "other.example")),
        ),
        status(
            token,
            &format!("Host: {host}\r\nOrigin: http://other.example"),
        ),
        status(token, &format!("Host: {host}\r\nOrigin: null")),
    ];
    assert_eq!(refused, ["403"; 4]);
}

#[test]
fn no_route_leaves_the_folder() {
    let game = game();
    let mut names = vec![
        "../secret.json".to_owned(),
        game.path("../secret.json").display().to_string(),
        r"..\secret.json".to_owned(),
    ];
    #[cfg(unix)]
    for (link, target, name) in [
        ("link.json", "../secret.json", "link.json"),
        ("out", "..", "out/secret.json"),
    ] {
        std::os::unix::fs::symlink(target, game.path(link)).unwrap();
        names.push(name.to_owned());
    }
    let studio = Studio::open(&game);
    for name in names {
        for route in ["file", "document", "zip"] {
            let answer = studio.send(
                "GET",
                &format!("{route}/{}", name.replace('/', "%2F").replace('\\', "%5C")),
                b"",
            );
            assert_eq!(answer.target, "403", "{route} {name}");
        }
        let place = format!(
            "{}/{name}",
            &studio.upload("a.csv", "sheet", b"x")["id"]
                .as_str()
                .unwrap()[..32]
        );
        let changes = [
            json!({ "op": "text", "file": name, "text": "" }),
            json!({ "op": "delete", "file": name }),
            json!({ "op": "place", "upload": place }),
        ];
        changes.iter().for_each(|change| {
            assert_eq!(
                studio.try_edit(json!([change]))["kind"],
                "not_allowed",
                "{change}"
            )
        });
    }
    if cfg!(unix) {
        assert_eq!(
            studio.post("task", &json!({ "kind": "print" }))["kind"],
            "not_allowed"
        );
    }
    assert_eq!(game.json("../secret.json"), json!({ "key": 1 }));
}

#[test]
fn an_svg_cannot_run_and_an_upload_has_a_limit() {
    let game = game()
        .with(
            "art/a.svg",
            "<svg xmlns='http://www.w3.org/2000/svg'><script>1</script></svg>",
        )
        .with("a.html", "<script>1</script>");
    let studio = Studio::open(&game);
    assert!(
        studio.send("GET", "file/art/a.svg", b"").headers["content-security-policy"]
            .starts_with("sandbox;")
    );
    assert_eq!(
        studio.send("GET", "file/a.html", b"").headers["content-type"],
        "application/octet-stream"
    );
    assert_eq!(
        studio.upload("big.png", "art", &vec![0; (100 << 20) + 1])["kind"],
        "too_large"
    );
}

#[test]
fn killing_the_server_while_it_saves_leaves_each_file_whole() {
    let game = game();
    let text = |round: usize| format!("{}\n", round % 10).repeat(400_000);
    for delay in [20, 45, 70, 110, 160] {
        let studio = Studio::open(&game);
        let edit = |round: usize| json!([{ "op": "text", "file": "a.txt", "text": text(round) }, { "op": "text", "file": "b.txt", "text": text(round) }]);
        studio.edit(edit(0));
        let bodies: Vec<String> = (1..4)
            .map(|round| json!({ "label": "", "changes": edit(round) }).to_string())
            .collect();
        let host = studio.host.clone();
        let line = format!("POST /{}/api/edit", studio.token);
        let saving = std::thread::spawn(move || {
            bodies
                .iter()
                .cycle()
                .take_while(|body| {
                    Studio::exchange(&host, &line, &format!("Host: {host}"), body.as_bytes())
                        .is_some()
                })
                .count()
        });
        std::thread::sleep(std::time::Duration::from_millis(delay));
        drop(studio);
        saving.join().unwrap();
        assert!(
            ["a.txt", "b.txt"]
                .iter()
                .all(|file| (0..4).any(|round| game.text(file) == text(round)))
        );
    }
}

#[cfg(unix)]
#[test]
fn no_design_is_written_through_a_link() {
    let game = Game::decklist("1 Pine Forest\n")
        .with("game.json", r#"{ "decks": [{ "decklist": "deck.txt" }] }"#);
    game.write("../elsewhere/own.txt", "");
    std::os::unix::fs::symlink("../elsewhere", game.path("designs")).unwrap();
    assert_eq!(game.run("list --cards cards.json").kinds(), ["not_allowed"]);
    assert_eq!(game.files("../elsewhere"), ["own.txt"]);
}
