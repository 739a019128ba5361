//! Stands in for Scryfall, with the cards that it is given, and holds its clients to Scryfall's rules.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::Picture;
use super::server::{Message, Reply, listen};

pub const ART: [u8; 3] = [20, 160, 220];
pub const SCAN: [u8; 3] = [230, 40, 160];
pub const SYMBOL: [u8; 3] = [255, 0, 0];
const PAGE: usize = 2;

pub struct Scryfall {
    pub url: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    pub cards: Vec<Value>,
    /// Each path that was asked for.
    pub asked: Vec<String>,
    pub broken_rules: Vec<String>,
    /// The next answers of the API, the last first; none for the real one.
    pub scripted: Vec<Option<Reply>>,
    /// Whether art is answered with 503.
    pub is_art_down: bool,
    /// When the next request may come, and the next search.
    free_at: [Option<Instant>; 2],
}

fn as_json(status: u16, value: &Value) -> Reply {
    (
        status,
        "Content-Type: application/json".to_owned(),
        value.to_string().into_bytes(),
    )
}

fn decoded(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut bytes = pieces.next().unwrap().as_bytes().to_vec();
    for piece in pieces {
        bytes.extend(
            [u8::from_str_radix(&piece[..2], 16).unwrap()]
                .into_iter()
                .chain(piece[2..].bytes()),
        );
    }
    String::from_utf8(bytes).unwrap()
}

fn has_name(card: &Value, name: &str) -> bool {
    card["name"]
        .as_str()
        .unwrap()
        .split(" // ")
        .any(|own| own.eq_ignore_ascii_case(name))
}

impl Scryfall {
    pub fn start(cards: Vec<Value>) -> Self {
        let state = Arc::new(Mutex::new(State {
            cards,
            ..State::default()
        }));
        let shared = state.clone();
        Self {
            url: listen(move |url, request| shared.lock().unwrap().answer(url, request)),
            state,
        }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// Those since the last call.
    pub fn requests(&self) -> Vec<String> {
        std::mem::take(&mut self.state().asked)
    }
}

impl Drop for Scryfall {
    fn drop(&mut self) {
        assert!(
            std::thread::panicking() || self.state().broken_rules.is_empty(),
            "{:?}",
            self.state().broken_rules
        );
    }
}

impl State {
    fn answer(&mut self, url: &str, request: &Message) -> Reply {
        let path = &*request.target;
        self.asked.push(path.to_owned());
        let png = |size: (usize, usize), color| {
            (
                200,
                "Content-Type: image/png".to_owned(),
                Picture::plain_png(size, color),
            )
        };
        match path.split('/').nth(1).unwrap() {
            "art" if self.is_art_down => return (503, "Retry-After: 0".to_owned(), Vec::new()),
            "art" => return png((626, 457), ART),
            "scan" => return png((672, 936), SCAN),
            "symbol" => {
                let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="red"/></svg>"#;
                return (200, "Content-Type: image/svg+xml".to_owned(), svg.into());
            }
            _ => {}
        }
        let is_named = request
            .headers
            .get("user-agent")
            .is_some_and(|agent| agent.starts_with("Overhand/"));
        let is_search = ["/cards/search", "/cards/named", "/cards/collection"]
            .iter()
            .any(|start| path.starts_with(start));
        let is_early = self.free_at[..=usize::from(is_search)]
            .iter()
            .any(|free| Some(Instant::now()) < *free);
        if !is_named || !request.headers.contains_key("accept") || is_early {
            self.broken_rules
                .push(format!("too soon, or without its headers: {path}"));
        }
        let reply = self
            .scripted
            .pop()
            .flatten()
            .unwrap_or_else(|| self.api(url, request));
        let after = |rest| Some(Instant::now() + Duration::from_millis(rest));
        self.free_at = [
            after(if reply.0 == 429 { 1000 } else { 100 }),
            if is_search {
                after(500)
            } else {
                self.free_at[1]
            },
        ];
        reply
    }

    fn api(&mut self, url: &str, request: &Message) -> Reply {
        let (path, query) = request
            .target
            .split_once('?')
            .unwrap_or((&request.target, ""));
        let given = |key: &str| {
            query
                .split('&')
                .find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
                .map(decoded)
        };
        let shown = |card: &Value| with_pictures(card, url);
        let found = match &path.split('/').skip(1).collect::<Vec<_>>()[..] {
            ["symbology"] => Some(
                json!({ "data": [{ "symbol": "{G}", "svg_uri": format!("{url}/symbol/G.svg") }] }),
            ),
            ["cards", "collection"] => {
                let body: Value = serde_json::from_slice(&request.body).unwrap();
                let identifiers = body["identifiers"].as_array().unwrap();
                self.broken_rules
                    .extend((identifiers.len() > 75).then(|| "a batch of over 75".to_owned()));
                Some(
                    json!({ "data": identifiers.iter().filter_map(|wanted| self.identified(wanted)).map(shown).collect::<Vec<_>>() }),
                )
            }
            ["cards", "named"] => {
                let start: String = given("fuzzy")
                    .unwrap()
                    .to_lowercase()
                    .chars()
                    .take(8)
                    .collect();
                self.cards
                    .iter()
                    .find(|card| {
                        card["name"]
                            .as_str()
                            .unwrap()
                            .to_lowercase()
                            .starts_with(&start)
                    })
                    .map(shown)
            }
            ["cards", "search"] => {
                let all = self.searched(&given("q").unwrap());
                let page = given("page").map_or(0, |page| page.parse().unwrap());
                let next = format!("{url}{path}?page={}&{query}", page + 1);
                let data = all
                    .chunks(PAGE)
                    .nth(page)
                    .map(|cards| cards.iter().copied().map(shown).collect::<Vec<_>>());
                data.map(|data| json!({ "data": data, "has_more": all.len() > (page + 1) * PAGE, "next_page": next }))
            }
            ["cards", set, number, language] => self
                .identified(
                    &json!({ "set": set, "collector_number": decoded(number), "lang": language }),
                )
                .map(shown),
            _ => None,
        };
        found.map_or_else(
            || {
                as_json(
                    404,
                    &json!({ "object": "error", "details": "No such card" }),
                )
            },
            |found| as_json(200, &found),
        )
    }

    fn identified(&self, wanted: &Value) -> Option<&Value> {
        let fits = |card: &&Value| {
            let mut fields = wanted.as_object().unwrap().iter();
            fields.all(|(key, value)| {
                card[key] == *value || key == "name" && has_name(card, value.as_str().unwrap())
            })
        };
        self.cards
            .iter()
            .filter(fits)
            .min_by_key(|card| card["lang"] != "en")
    }

    fn searched(&self, query: &str) -> Vec<&Value> {
        let passes = |card: &&Value| match query.strip_prefix('!') {
            Some(name) => has_name(card, name.trim_matches('"')),
            None => query.split(' ').all(|term| match term.split_once(':') {
                Some((key, value)) => card[key.replace("oracleid", "oracle_id")] == value,
                None => card["name"].as_str().unwrap().to_lowercase().contains(term),
            }),
        };
        self.cards.iter().filter(passes).collect()
    }
}

fn with_pictures(card: &Value, url: &str) -> Value {
    let mut card = card.clone();
    let id = card["id"].as_str().unwrap().to_owned();
    let pictures = |face: usize| {
        json!({
            "art_crop": format!("{url}/art/{id}-{face}.png"),
            "large": format!("{url}/scan/{id}-{face}-large.png"),
            "png": format!("{url}/scan/{id}-{face}.png"),
        })
    };
    match [
        "transform",
        "modal_dfc",
        "reversible_card",
        "double_faced_token",
        "art_series",
    ]
    .iter()
    .any(|layout| card["layout"] == *layout)
    {
        true => (0..2).for_each(|face| card["card_faces"][face]["image_uris"] = pictures(face)),
        false => card["image_uris"] = pictures(0),
    }
    card
}
