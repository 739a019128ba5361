//! A running `overhand studio`, spoken to as its page does.

use std::io::{BufRead as _, BufReader, Write as _};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::Game;
use super::server::Message;

pub struct Studio {
    pub process: Child,
    pub host: String,
    pub token: String,
}

impl Drop for Studio {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

impl Studio {
    /// With a page of its own, so that these tests need no Node.
    pub fn open(game: &Game) -> Self {
        game.write("../page/index.html", "<title>Page</title>");
        let mut command = game.command();
        command
            .args(["studio", "--port", "0", "--no-open", "--json"])
            .env("OVERHAND_WEB", game.path("../page"));
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let ready: Value = serde_json::from_str(&line).unwrap();
        let parts: Vec<&str> = ready["url"].as_str().unwrap().split('/').collect();
        Self {
            process,
            host: parts[2].to_owned(),
            token: parts[3].to_owned(),
        }
    }

    /// `headers` are whole lines. None if the server has gone.
    pub fn exchange(host: &str, line: &str, headers: &str, body: &[u8]) -> Option<Message> {
        let mut stream = TcpStream::connect(host).ok()?;
        write!(
            stream,
            "{line} HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n",
            body.len()
        )
        .ok()?;
        _ = stream.write_all(body);
        Message::read(&stream)
    }

    pub fn send(&self, method: &str, route: &str, body: &[u8]) -> Message {
        Self::exchange(
            &self.host,
            &format!("{method} /{}/api/{route}", self.token),
            &format!("Host: {}", self.host),
            body,
        )
        .unwrap()
    }

    pub fn get(&self, route: &str) -> Value {
        serde_json::from_slice(&self.send("GET", route, b"").body).unwrap()
    }

    pub fn post(&self, route: &str, body: &Value) -> Value {
        serde_json::from_slice(&self.send("POST", route, body.to_string().as_bytes()).body).unwrap()
    }

    /// What each card of the first deck has under `key`.
    pub fn each(&self, key: &str) -> Vec<Value> {
        self.get("game")["decks"][0]["cards"]
            .as_array()
            .unwrap()
            .iter()
            .map(|card| card[key].clone())
            .collect()
    }

    pub fn try_edit(&self, changes: Value) -> Value {
        self.post("edit", &json!({ "label": "Edit", "changes": changes }))
    }

    #[track_caller]
    pub fn edit(&self, changes: Value) -> Value {
        let answer = self.try_edit(changes);
        assert!(answer["revision"].is_number(), "{answer}");
        answer
    }

    pub fn upload(&self, name: &str, kind: &str, bytes: &[u8]) -> Value {
        serde_json::from_slice(
            &self
                .send("POST", &format!("upload?name={name}&kind={kind}"), bytes)
                .body,
        )
        .unwrap()
    }

    pub fn draw(&self, request: Value) -> Value {
        self.post("draw", &json!([request]))[0].take()
    }

    /// Waits for what the server does in the background.
    #[track_caller]
    pub fn until(&self, route: &str, holds: impl Fn(&Value) -> bool) -> Value {
        self.until_answer(|| self.get(route), holds)
    }

    /// The same for any question.
    #[track_caller]
    pub fn until_answer(&self, ask: impl Fn() -> Value, holds: impl Fn(&Value) -> bool) -> Value {
        let started = Instant::now();
        loop {
            let answer = ask();
            if holds(&answer) {
                return answer;
            }
            assert!(started.elapsed() < Duration::from_secs(120), "{answer}");
            std::thread::sleep(Duration::from_millis(40));
        }
    }
}
