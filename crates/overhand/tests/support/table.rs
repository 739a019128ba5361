//! A running `overhand table`, and viewers that follow it as its page does.

use std::collections::BTreeMap;
use std::io::{BufRead as _, BufReader};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::WebSocket;

use super::Game;
use super::server::Message;
use super::studio::Studio;

const PATIENCE: Duration = Duration::from_secs(40);
const TEMPLATE: &str = r#"{ "canvas": { "width": 750, "height": 1050 }, "slots": {
    "name": { "type": "text", "text": "{{ card.name }} {{ card.cost }}", "rect": [75, 75, 600, 100] } } }"#;

pub struct Table {
    pub process: Child,
    pub links: Value,
}

pub struct Viewer {
    pub socket: WebSocket<TcpStream>,
    /// The newest of each part of the updates.
    pub view: Value,
    pub piles: BTreeMap<String, Value>,
    pub log: Vec<Value>,
    /// Every message, as it came.
    pub heard: Vec<String>,
}

impl Drop for Table {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

impl Game {
    /// Two seats, and an unshuffled deck with Fox on top. `more` is laid over its `game.json`.
    pub fn for_table(more: Value) -> Self {
        let zones = json!([{ "id": "deck", "deck": "cards", "shuffle": false }, { "id": "discard" },
            { "id": "row", "shape": "row", "per_seat": true }, { "id": "field", "shape": "area" }]);
        let mut settings = json!({ "name": "Trial", "decks": [{ "id": "cards" }], "card_layout": { "template_default": "card" },
            "table": { "seats": ["red", "blue"], "zones": zones } });
        settings
            .as_object_mut()
            .unwrap()
            .extend(more.as_object().unwrap().clone());
        Self::new(
            TEMPLATE,
            "Name,Cost\nFox,1\nOwl,2\nHare,3\nWolf,4\nBear,5\nBoar,6\n",
        )
        .with("game.json", format!("{settings:#}"))
    }

    /// With the layout `hud` and one script.
    pub fn scripted(layout: Value, script: &str) -> Self {
        let game = Self::for_table(
            json!({ "ui": ["hud"], "scripts": ["scripts/game.js"], "variants": { "quick": {} } }),
        );
        game.with("ui/hud.layout.json", format!("{layout:#}"))
            .with("scripts/game.js", script)
    }
}

pub fn wait_for(mut holds: impl FnMut() -> bool) {
    let started = std::time::Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE);
        std::thread::sleep(Duration::from_millis(30));
    }
}

/// The host and the path of a link.
pub fn parts(url: &str) -> (&str, &str) {
    let rest = url.strip_prefix("http://").unwrap();
    rest.split_at(rest.find('/').unwrap())
}

impl Table {
    /// With a page of its own, so that these tests need no Node.
    pub fn open(game: &Game, options: &str) -> Self {
        game.write("../page/table.html", "<title>Table</title>");
        let mut command = game.command();
        command
            .args(["table", "--no-open", "--json"])
            .args(options.split_whitespace());
        command.args(if options.contains("--port") {
            &[][..]
        } else {
            &["--port", "0"]
        });
        let mut process = command
            .env("OVERHAND_WEB", game.path("../page"))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let table = Self {
            process,
            links: serde_json::from_str(&line).unwrap(),
        };
        assert!(table.links["host"].is_string(), "{line}");
        table
    }

    /// Of `host`, `spectator` or a seat.
    pub fn link(&self, who: &str) -> &str {
        self.links
            .get(who)
            .unwrap_or(&self.links["seats"][who])
            .as_str()
            .unwrap()
    }

    pub fn get(&self, who: &str, route: &str) -> Message {
        let (host, path) = parts(self.link(who));
        Studio::exchange(
            host,
            &format!("GET {path}{route}"),
            &format!("Host: {host}"),
            b"",
        )
        .unwrap()
    }

    pub fn join(&self, who: &str) -> Viewer {
        Viewer::at(self.link(who))
    }
}

impl Viewer {
    /// Joins a table by one of its links.
    pub fn at(link: &str) -> Self {
        let stream = TcpStream::connect(parts(link).0).unwrap();
        stream
            .set_read_timeout(Some(PATIENCE))
            .and(stream.set_nodelay(true))
            .unwrap();
        let (socket, _) =
            tungstenite::client(format!("{}socket", link.replacen("http", "ws", 1)), stream)
                .unwrap();
        let mut viewer = Self {
            socket,
            view: json!({}),
            piles: BTreeMap::new(),
            log: Vec::new(),
            heard: Vec::new(),
        };
        viewer.hear();
        viewer
    }

    pub fn send(&mut self, request: &Value) {
        self.socket.send(request.to_string().into()).unwrap();
    }

    pub fn hear(&mut self) -> Value {
        let started = std::time::Instant::now();
        let text = loop {
            assert!(
                started.elapsed() < PATIENCE,
                "the table has nothing more to say"
            );
            if let tungstenite::Message::Text(text) = self.socket.read().unwrap() {
                break text.to_string();
            }
        };
        let message: Value = serde_json::from_str(&text).unwrap();
        self.heard.push(text);
        if message["whole"] == true {
            (self.piles, self.log) = Default::default();
        }
        if message["type"] == "update" {
            let list = |key: &str| message[key].as_array().unwrap().iter().cloned();
            self.piles
                .extend(list("piles").map(|pile| (pile["id"].as_str().unwrap().to_owned(), pile)));
            list("gone").for_each(|id| _ = self.piles.remove(id.as_str().unwrap()));
            self.log.extend(list("log"));
            self.view
                .as_object_mut()
                .unwrap()
                .extend(message.as_object().unwrap().clone());
        }
        message
    }

    /// Hears all that the table has had to say so far, and gives any refusal in it.
    pub fn catch_up(&mut self) -> Option<String> {
        static MARKS: AtomicU32 = AtomicU32::new(0);
        let mark = MARKS.fetch_add(1, Ordering::Relaxed);
        let mut refusal = None;
        let [x, y] = [mark % 400, mark / 400 % 400].map(|step| f64::from(step) / 4.0);
        self.send(&json!({ "type": "ping", "x": x, "y": y }));
        loop {
            match self.hear() {
                message if message["type"] == "ping" && message["x"] == x && message["y"] == y => {
                    return refusal;
                }
                message if message["type"] == "refused" => {
                    refusal = message["detail"]
                        .as_str()
                        .or(message["reason"].as_str())
                        .map(str::to_owned);
                }
                _ => {}
            }
        }
    }

    pub fn attempt(&mut self, request: Value) -> Option<String> {
        self.send(&request);
        self.catch_up()
    }

    #[track_caller]
    pub fn act(&mut self, request: Value) {
        assert_eq!(self.attempt(request.clone()), None, "{request}");
    }

    pub fn press(&mut self, widget: &str, action: &str, values: &[&str]) -> Option<String> {
        self.attempt(
            json!({ "type": "press", "widget": widget, "action": action, "values": values }),
        )
    }

    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let started = std::time::Instant::now();
        while !holds(self) {
            assert!(started.elapsed() < PATIENCE, "{:#}", self.view);
            std::thread::sleep(Duration::from_millis(40));
            self.catch_up();
        }
    }

    pub fn card(&self, pile: &str, at: usize) -> &Value {
        &self.piles[pile]["cards"][at]
    }

    /// `?` for a card that is face down.
    pub fn names(&self, pile: &str) -> Vec<&str> {
        self.piles[pile]["cards"]
            .as_array()
            .unwrap()
            .iter()
            .map(|card| card["name"].as_str().unwrap_or("?"))
            .collect()
    }

    pub fn widgets(&self) -> Vec<&str> {
        self.view["widgets"]
            .as_array()
            .unwrap()
            .iter()
            .map(|widget| widget["id"].as_str().unwrap())
            .collect()
    }

    #[track_caller]
    pub fn widget(&self, id: &str) -> &Value {
        &self.view["widgets"][self.widgets().iter().position(|own| *own == id).unwrap()]
    }

    pub fn text(&self, id: &str) -> String {
        self.widget(id)["text"]
            .as_array()
            .unwrap()
            .iter()
            .map(|span| span["text"].as_str().unwrap())
            .collect()
    }

    pub fn said(&self) -> Vec<&str> {
        self.log
            .iter()
            .filter(|entry| entry["deed"] == "said")
            .map(|entry| entry["text"].as_str().unwrap())
            .collect()
    }

    /// Each as `place: message`.
    pub fn faults(&self) -> Vec<String> {
        let faults = self.view["you"]["faults"].as_array().unwrap().iter();
        faults
            .map(|fault| {
                format!(
                    "{}: {}",
                    fault["at"].as_str().unwrap_or_default(),
                    fault["message"].as_str().unwrap()
                )
            })
            .collect()
    }

    pub fn has_heard(&self, text: &str) -> bool {
        self.heard.iter().any(|message| message.contains(text))
    }
}
