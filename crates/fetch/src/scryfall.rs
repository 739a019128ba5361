//! Scryfall's API, at the pace that it asks for.

use std::time::Duration;

use overhand_problem::{Problem, Text};
use overhand_store::{self as store, Cache, Paced};
use serde_json::{Value, json};

use crate::address::{percent_encoded, setting};
use crate::cache::sha256;
use crate::failures::{cannot_fetch, damaged, explain, is_interruption};
use crate::http::{self, Reply};
use crate::messages;

const API: &str = "https://api.scryfall.com";
/// The most cards in one request.
pub const BATCH: usize = 75;
/// Scryfall allows two searches a second.
const SEARCH_GAP: Duration = Duration::from_millis(510);
/// Scryfall allows ten other requests a second.
const GAP: Duration = Duration::from_millis(105);
/// How long Scryfall shuts out a program that went too fast.
const PENALTY: Duration = Duration::from_secs(30);
const TRIES: u32 = 4;
const MOST_PAGES: usize = 60;
const CACHE_BYTES: u64 = 256 << 20;

/// A client of the API. `OVERHAND_SCRYFALL_URL` can name another server.
pub struct Scryfall {
    base: String,
    /// Where callers keep what they have made of its answers.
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

/// The least time between the last request and one for `path`.
fn gap_before(path: &str) -> Duration {
    let searches = ["/cards/search", "/cards/named", "/cards/collection"];
    if searches.iter().any(|start| path.starts_with(start)) {
        SEARCH_GAP
    } else {
        GAP
    }
}

/// How much longer than usual to wait after this reply, which is zero unless Scryfall is busy.
fn extra_wait_after(reply: &Reply, attempt: u32) -> Duration {
    match reply.status {
        429 => reply.retry_after.unwrap_or(PENALTY),
        500.. => SEARCH_GAP * attempt,
        _ => Duration::ZERO,
    }
}

/// The object in a reply, or `None` if Scryfall has no such thing.
fn read_reply(url: &str, reply: &Reply) -> Result<Option<Value>, Problem> {
    let json: Value = serde_json::from_slice(&reply.body).unwrap_or_default();
    match reply.status {
        200 if json.is_object() => Ok(Some(json)),
        200 => Err(damaged(url)),
        404 => Ok(None),
        status => {
            let details = match json["details"].as_str() {
                Some(details) => Text::verbatim(details),
                None => messages::no_reason_given(),
            };
            let hint = if status == 400 {
                messages::check_search()
            } else {
                messages::try_later()
            };
            Err(cannot_fetch(url, messages::scryfall_answered(url, status, details)).hint(hint))
        }
    }
}

/// The path of the next page of a search, if there is one.
///
/// The host is left out, so that an answer cannot send this program elsewhere.
fn next_page(page: &Value) -> Option<String> {
    if page["has_more"] != true {
        return None;
    }
    let (_, query) = page["next_page"].as_str()?.split_once("/cards/search")?;
    Some(format!("/cards/search{query}"))
}

impl Scryfall {
    /// The name under which to keep `what` in the cache.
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

    /// Sends a request at Scryfall's pace, and again after a passing fault. Gives `None` if
    /// Scryfall has no such thing.
    fn ask(&self, path: &str, body: Option<&Value>) -> Result<Option<Value>, Problem> {
        let url = format!("{}{path}", self.base);
        let pace_file = store::user_cache().join("scryfall.pace");
        let mut attempt = 1;
        loop {
            let outcome = store::paced(&pace_file, gap_before(path), || {
                let result = self.send(&url, body);
                let extra_wait = match &result {
                    Ok(reply) => extra_wait_after(reply, attempt),
                    Err(_) => Duration::ZERO,
                };
                Paced { result, extra_wait }
            });
            let is_passing_fault = match &outcome {
                Ok(reply) => matches!(reply.status, 429 | 500..),
                Err(error) => is_interruption(error),
            };
            if !is_passing_fault || attempt == TRIES {
                let reply = outcome.map_err(|error| explain(&self.base, &error))?;
                return read_reply(&url, &reply);
            }
            attempt += 1;
        }
    }

    /// Takes the items out of one of Scryfall's list objects.
    fn take_items(&self, path: &str, list: &mut Value) -> Result<Vec<Value>, Problem> {
        match list["data"].take() {
            Value::Array(items) => Ok(items),
            _ => Err(damaged(&format!("{}{path}", self.base))),
        }
    }

    /// Looks up at most [`BATCH`] cards at once. Those that are not found are left out.
    pub fn collection(&self, identifiers: &[Value]) -> Result<Vec<Value>, Problem> {
        let path = "/cards/collection";
        let request = json!({ "identifiers": identifiers });
        let mut list = self.ask(path, Some(&request))?.unwrap_or_default();
        self.take_items(path, &mut list)
    }

    /// The card whose name is most like this.
    pub fn named(&self, name: &str) -> Result<Option<Value>, Problem> {
        self.ask(
            &format!("/cards/named?fuzzy={}", percent_encoded(name)),
            None,
        )
    }

    /// One printing, by its set's code, its collector number and its language.
    pub fn printing(
        &self,
        set: &str,
        number: &str,
        language: &str,
    ) -> Result<Option<Value>, Problem> {
        self.ask(
            &format!(
                "/cards/{}/{}/{language}",
                percent_encoded(set),
                percent_encoded(number)
            ),
            None,
        )
    }

    /// Every printing that matches the query, in any language.
    pub fn search(&self, query: &str) -> Result<Vec<Value>, Problem> {
        let query = percent_encoded(query);
        self.every_page(format!(
            "/cards/search?q={query}&unique=prints&include_multilingual=true&include_extras=true"
        ))
    }

    /// Every English printing of one card.
    pub fn printings(&self, oracle_id: &str) -> Result<Vec<Value>, Problem> {
        let query = percent_encoded(&format!("oracleid:{oracle_id}"));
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
            cards.extend(self.take_items(&path, &mut page)?);
            match next_page(&page) {
                Some(next) => path = next,
                None => break,
            }
        }
        Ok(cards)
    }

    /// The first page of the cards that match the query, in English, with one printing of each.
    pub fn browse(&self, query: &str) -> Result<Vec<Value>, Problem> {
        let path = format!("/cards/search?q={}&unique=cards", percent_encoded(query));
        match self.ask(&path, None)? {
            Some(mut page) => self.take_items(&path, &mut page),
            None => Ok(Vec::new()),
        }
    }

    /// Each symbol as it is written, with the address of its picture. Unless `online` is set, they
    /// come only from the cache.
    pub fn symbols(&self, online: bool) -> Result<Vec<(String, String)>, Problem> {
        let mut symbols: Vec<(String, String)> = self.cache.load("symbols.json");
        if symbols.is_empty()
            && online
            && let Some(mut list) = self.ask("/symbology", None)?
        {
            for item in self.take_items("/symbology", &mut list)? {
                if let Some(symbol) = item["symbol"].as_str()
                    && let Some(url) = item["svg_uri"].as_str()
                {
                    symbols.push((symbol.to_owned(), url.to_owned()));
                }
            }
            self.cache.save("symbols.json", &symbols);
        }
        Ok(symbols)
    }
}
