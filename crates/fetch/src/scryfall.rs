//! Scryfall's API, at the pace that it asks for.

use std::time::Duration;

use overhand_problem::Problem;
use overhand_store::{self as store, Cache};
use serde_json::{Value, json};

use crate::http::{self, Reply, cannot_fetch, damaged};
use crate::{setting, sha256};

const API: &str = "https://api.scryfall.com";
/// The most cards in one request.
pub const BATCH: usize = 75;
/// Two a second for searches, and ten for the rest.
const SEARCH_GAP: Duration = Duration::from_millis(510);
const GAP: Duration = Duration::from_millis(105);
/// How long Scryfall shuts out a program that went too fast.
const PENALTY: Duration = Duration::from_secs(30);
const TRIES: u32 = 4;
const MOST_PAGES: usize = 60;
const CACHE_BYTES: u64 = 256 << 20;

pub struct Scryfall {
    base: String,
    /// For what has been made of its answers.
    pub cache: Cache,
}

impl Default for Scryfall {
    fn default() -> Self {
        let base = setting("OVERHAND_SCRYFALL_URL")
            .unwrap_or_else(|| API.to_owned())
            .trim_end_matches('/')
            .to_owned();
        Self {
            base,
            cache: Cache::new(store::user_cache().join("scryfall"), CACHE_BYTES),
        }
    }
}

fn encoded(text: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    text.bytes()
        .map(|byte| {
            if is_plain(byte) {
                char::from(byte).to_string()
            } else {
                format!("%{byte:02X}")
            }
        })
        .collect()
}

impl Scryfall {
    /// A name in the cache.
    pub fn key(what: &str) -> String {
        sha256(what.as_bytes())
    }

    fn send(&self, url: &str, body: Option<&Value>) -> Result<Reply, ureq::Error> {
        http::send(|agent| match body {
            Some(body) => agent
                .post(url)
                .header("Accept", "application/json")
                .content_type("application/json")
                .send(body.to_string()),
            None => agent.get(url).header("Accept", "application/json").call(),
        })
    }

    /// None if Scryfall has no such thing.
    fn ask(&self, path: &str, body: Option<&Value>) -> Result<Option<Value>, Problem> {
        let url = format!("{}{path}", self.base);
        let is_search = ["/cards/search", "/cards/named", "/cards/collection"]
            .iter()
            .any(|start| path.starts_with(start));
        let pace = store::user_cache().join("scryfall.pace");
        let mut attempt = 0;
        loop {
            attempt += 1;
            let reply = store::paced(&pace, if is_search { SEARCH_GAP } else { GAP }, || {
                let reply = self.send(&url, body);
                let rest = match &reply {
                    Ok(Reply {
                        status: 429,
                        retry_after,
                        ..
                    }) => retry_after.unwrap_or(PENALTY),
                    Ok(Reply { status: 500.., .. }) => SEARCH_GAP * attempt,
                    _ => Duration::ZERO,
                };
                (reply, rest)
            });
            let reply = match reply {
                Ok(reply) => reply,
                Err(error) if http::is_interruption(&error) && attempt < TRIES => continue,
                Err(error) => return Err(http::explain(&self.base, &error)),
            };
            let json = serde_json::from_slice::<Value>(&reply.body)
                .ok()
                .filter(Value::is_object);
            return match (reply.status, json) {
                (429 | 500.., _) if attempt < TRIES => continue,
                (200, Some(json)) => Ok(Some(json)),
                (404, _) => Ok(None),
                (200, None) => Err(damaged(&url)),
                (status, json) => {
                    let details = json
                        .as_ref()
                        .and_then(|json| json["details"].as_str())
                        .unwrap_or("no reason given");
                    let problem = cannot_fetch(
                        &url,
                        "cannot fetch {url}: Scryfall answered {status} ({details})",
                    );
                    let hint = if status == 400 {
                        "check what you searched for"
                    } else {
                        "try again later"
                    };
                    Err(problem
                        .with("status", status)
                        .with("details", details)
                        .hint(hint))
                }
            };
        }
    }

    fn listed(&self, path: &str, list: &mut Value) -> Result<Vec<Value>, Problem> {
        match list["data"].take() {
            Value::Array(items) => Ok(items),
            _ => Err(damaged(&format!("{}{path}", self.base))),
        }
    }

    /// At most [`BATCH`]. Those that are not found are left out.
    pub fn collection(&self, identifiers: &[Value]) -> Result<Vec<Value>, Problem> {
        let path = "/cards/collection";
        self.listed(
            path,
            &mut self
                .ask(path, Some(&json!({ "identifiers": identifiers })))?
                .unwrap_or_else(|| json!({})),
        )
    }

    /// The card whose name is most like this.
    pub fn named(&self, name: &str) -> Result<Option<Value>, Problem> {
        self.ask(&format!("/cards/named?fuzzy={}", encoded(name)), None)
    }

    pub fn printing(
        &self,
        set: &str,
        number: &str,
        language: &str,
    ) -> Result<Option<Value>, Problem> {
        self.ask(
            &format!("/cards/{}/{}/{language}", encoded(set), encoded(number)),
            None,
        )
    }

    /// Every printing in any language that passes.
    pub fn search(&self, query: &str) -> Result<Vec<Value>, Problem> {
        let query = encoded(query);
        self.every_page(format!(
            "/cards/search?q={query}&unique=prints&include_multilingual=true&include_extras=true"
        ))
    }

    /// Every English printing of one card.
    pub fn printings(&self, oracle_id: &str) -> Result<Vec<Value>, Problem> {
        let query = encoded(&format!("oracleid:{oracle_id}"));
        self.every_page(format!(
            "/cards/search?q={query}&unique=prints&include_extras=true"
        ))
    }

    fn every_page(&self, mut path: String) -> Result<Vec<Value>, Problem> {
        let mut cards = Vec::new();
        for _ in 0..MOST_PAGES {
            let Some(mut page) = self.ask(&path, None)? else {
                break;
            };
            cards.extend(self.listed(&path, &mut page)?);
            // Only the next page's path is taken, so that an answer cannot send this program elsewhere.
            match page["next_page"]
                .as_str()
                .filter(|_| page["has_more"] == true)
                .and_then(|url| url.split_once("/cards/search"))
            {
                Some((_, rest)) => path = format!("/cards/search{rest}"),
                None => break,
            }
        }
        Ok(cards)
    }

    /// The first page of the cards that pass, in English, with one printing of each.
    pub fn browse(&self, query: &str) -> Result<Vec<Value>, Problem> {
        let path = format!("/cards/search?q={}&unique=cards", encoded(query));
        self.ask(&path, None)?
            .map_or(Ok(Vec::new()), |mut page| self.listed(&path, &mut page))
    }

    /// Each symbol, as it is written, and the address of its picture. Unless `online`, only if they are cached.
    pub fn symbols(&self, online: bool) -> Result<Vec<(String, String)>, Problem> {
        let mut symbols: Vec<(String, String)> = self.cache.load("symbols.json");
        if symbols.is_empty()
            && online
            && let Some(mut list) = self.ask("/symbology", None)?
        {
            let pair = |item: &Value| {
                Some((
                    item["symbol"].as_str()?.to_owned(),
                    item["svg_uri"].as_str()?.to_owned(),
                ))
            };
            symbols = self
                .listed("/symbology", &mut list)?
                .iter()
                .filter_map(pair)
                .collect();
            self.cache.save("symbols.json", &symbols);
        }
        Ok(symbols)
    }
}
