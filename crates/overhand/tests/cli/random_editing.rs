//! Random studio edits, edits in another program, retries and restarts, beside a simple model of the sheet. Every value
//! must end in the card that it was typed for. `OVERHAND_SEEDS` runs more of them.

use serde_json::{Value, json};

use crate::support::Game;
use crate::support::studio::Studio;

const STEPS: usize = 60;
const NAME: usize = 0;
const COPIES: usize = 1;
const RULES: usize = 2;
const NAMES: [&str; 5] = ["Fox", "Owl", "Strike", "Strike", ""];
const COUNTS: [&str; 5] = ["1", "2", "3", "", "two"];

/// A small generator whose numbers depend on nothing but its seed.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    fn word(&mut self) -> String {
        (0..7)
            .map(|_| char::from(b'a' + self.below(26) as u8))
            .collect()
    }

    fn sentence(&mut self) -> String {
        format!("{} {} {}.", self.word(), self.word(), self.word())
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Card {
    key: String,
    cells: [String; 4],
}

/// What the sheet must hold.
#[derive(Clone)]
struct Model {
    cards: Vec<Card>,
    headers: [String; 4],
    /// Which of a card's cells each column of the file has.
    order: Vec<usize>,
}

struct Run {
    game: Game,
    studio: Option<Studio>,
    dice: Dice,
    model: Model,
    /// The id of the column of each of a card's cells.
    columns: Vec<Value>,
    /// The model before each step that Undo can take back exactly.
    history: Vec<Model>,
    /// Every key that a card has had.
    keys_seen: Vec<String>,
    story: Vec<String>,
}

impl Run {
    fn new(seed: u64) -> Self {
        let mut dice = Dice(seed);
        let mut cards = Vec::new();
        for name in ["Fox", "Owl", "Elk", "Bee", "Ant", "Cat"] {
            let cells = [
                name.to_owned(),
                "1".to_owned(),
                dice.sentence(),
                String::new(),
            ];
            cards.push(Card {
                key: format!("main/{}", name.to_lowercase()),
                cells,
            });
        }
        let headers = ["Name", "Copies", "Rules", "Flavor"].map(str::to_owned);
        let settings = r#"{ "decks": [{ "header_row": 1, "columns": { "Name": "name" } }] }"#;
        let mut run = Self {
            game: Game::empty().with("game.json", settings),
            studio: None,
            dice,
            keys_seen: cards.iter().map(|card| card.key.clone()).collect(),
            model: Model {
                cards,
                headers,
                order: vec![0, 1, 2, 3],
            },
            columns: Vec::new(),
            history: Vec::new(),
            story: vec![format!("seed {seed}")],
        };
        run.save_elsewhere();
        run.restart();
        let view = run.studio().get("game");
        run.columns = (0..4)
            .map(|at| view["decks"][0]["columns"][at]["id"].clone())
            .collect();
        run
    }

    fn studio(&self) -> &Studio {
        self.studio.as_ref().unwrap()
    }

    fn restart(&mut self) {
        self.story.push("restart".to_owned());
        self.studio = None;
        self.studio = Some(Studio::open(&self.game));
        self.history.clear();
    }

    fn lines(&self) -> Vec<String> {
        let line = |cells: &[String; 4]| {
            self.model
                .order
                .iter()
                .map(|&at| &*cells[at])
                .collect::<Vec<_>>()
                .join(",")
        };
        [&self.model.headers]
            .into_iter()
            .chain(self.model.cards.iter().map(|card| &card.cells))
            .map(line)
            .collect()
    }

    fn save_elsewhere(&mut self) {
        self.game
            .write("../saving.csv", self.lines().join("\n") + "\n");
        std::fs::rename(self.game.path("../saving.csv"), self.game.path("cards.csv")).unwrap();
        self.history.clear();
    }

    /// Sends a request, and sometimes sends it again as if the answer had been lost, perhaps with the server.
    fn send(&mut self, route: &str, mut body: Value) -> Value {
        body["id"] = self.story.len().to_string().into();
        self.story.push(format!("{route} {body}"));
        let answer = self.studio().post(route, &body);
        assert!(
            answer["revision"].is_number(),
            "{answer} after {:#?}",
            self.story
        );
        let luck = self.dice.below(20);
        if luck == 0 {
            self.restart();
        }
        if luck < 5 {
            assert_eq!(self.studio().post(route, &body)["added"], answer["added"]);
        }
        answer
    }

    fn edit(&mut self, change: Value) -> Value {
        self.history.push(self.model.clone());
        self.send("edit", json!({ "label": "Edit", "changes": [change] }))
    }

    fn value_for(&mut self, cell: usize) -> String {
        match cell {
            NAME => NAMES[self.dice.below(NAMES.len())].to_owned(),
            COPIES => COUNTS[self.dice.below(COUNTS.len())].to_owned(),
            _ if self.dice.below(4) == 0 => String::new(),
            _ => self.dice.sentence(),
        }
    }

    fn type_in(&mut self, at: usize) {
        let cell = self.dice.below(4);
        let value = self.value_for(cell);
        let card = &self.model.cards[at];
        if card.cells[cell] != value {
            let was = &card.cells[cell];
            self.edit(
                json!({ "op": "cell", "card": card.key, "column": self.columns[cell], "value": value, "was": was }),
            );
            self.model.cards[at].cells[cell] = value;
        }
    }

    fn add_below(&mut self, at: usize) {
        let mut cells = self.model.cards[at].cells.clone();
        let mut row = serde_json::Map::new();
        if self.dice.below(3) == 0 || cells.iter().all(String::is_empty) {
            cells = ["New card", "", "", ""].map(str::to_owned);
        } else {
            row.extend(
                self.columns
                    .iter()
                    .zip(&cells)
                    .map(|(id, text)| (id.as_str().unwrap().to_owned(), json!(text))),
            );
        }
        let answer =
            self.edit(json!({ "op": "add_cards", "deck": "main", "after": self.model.cards[at].key, "rows": [row] }));
        let key = answer["added"][0].as_str().unwrap().to_owned();
        self.learn_key(&key);
        self.model.cards.insert(at + 1, Card { key, cells });
    }

    fn learn_key(&mut self, key: &str) {
        assert!(
            !self.keys_seen.iter().any(|seen| seen == key),
            "{key} is used again after {:#?}",
            self.story
        );
        self.keys_seen.push(key.to_owned());
    }

    fn delete(&mut self, at: usize) {
        self.edit(json!({ "op": "delete_cards", "cards": [self.model.cards[at].key] }));
        self.model.cards.remove(at);
    }

    /// Whether the card has rules that no other has, by which anyone could tell it after any one change.
    fn is_distinct(&self, at: usize) -> bool {
        let Card { cells, .. } = &self.model.cards[at];
        let like_it = self
            .model
            .cards
            .iter()
            .filter(|other| other.cells[RULES] == cells[RULES]);
        !cells[NAME].is_empty() && !cells[RULES].is_empty() && like_it.count() == 1
    }

    /// Sorts the rows, keeping identical twins in their order, since nobody could tell if they changed places.
    fn sort_elsewhere(&mut self) {
        let cell = self.dice.below(4);
        let cards = &mut self.model.cards;
        let has_twins = cards.iter().any(|card| {
            cards
                .iter()
                .filter(|other| other.cells == card.cells)
                .count()
                > 1
        });
        if !has_twins {
            cards.sort_by(|a, b| b.cells[cell].cmp(&a.cells[cell]));
        }
    }

    fn change_elsewhere(&mut self) {
        // A spreadsheet program drops empty rows.
        while let Some(at) = self
            .model
            .cards
            .iter()
            .position(|card| card.cells.iter().all(String::is_empty))
        {
            self.delete(at);
        }
        let at = self.dice.below(self.model.cards.len());
        let is_distinct = self.is_distinct(at);
        match self.dice.below(7) {
            0 if is_distinct && self.model.cards.len() > 4 => _ = self.model.cards.remove(at),
            1 => {
                let cells = [
                    self.dice.word(),
                    "1".to_owned(),
                    self.dice.sentence(),
                    String::new(),
                ];
                let key = format!("main/{}", cells[NAME]);
                self.learn_key(&key);
                self.model.cards.insert(at, Card { key, cells });
            }
            2 if is_distinct => {
                self.model.cards[at].cells[NAME] = self.dice.word();
                self.sort_elsewhere();
            }
            3 if is_distinct => {
                let cell = self.dice.below(4);
                self.model.cards[at].cells[cell] = self.value_for(cell);
            }
            4 => self.model.order.rotate_left(1),
            5 => self.model.headers[RULES] = format!("Rules {}", self.dice.word()),
            _ => self.sort_elsewhere(),
        }
        self.story.push(format!("elsewhere {:?}", self.lines()));
        if self.dice.below(4) == 0 {
            self.studio = None;
        }
        self.save_elsewhere();
        if self.studio.is_none() {
            self.restart();
        }
        // Typing goes on before the page has heard of the change.
        let at = self.dice.below(self.model.cards.len());
        self.type_in(at);
        self.studio().edit(json!([]));
    }

    fn step(&mut self) {
        let at = self.dice.below(self.model.cards.len());
        match self.dice.below(20) {
            0..=2 => self.add_below(at),
            3 if self.model.cards.len() > 4 => self.delete(at),
            4 => {
                let header = format!("Flavor {}", self.dice.word());
                self.edit(
                    json!({ "op": "rename_column", "deck": "main", "column": self.columns[3], "header": header }),
                );
                self.model.headers[3] = header;
            }
            5 | 6 if let Some(before) = self.history.pop() => {
                self.send("undo", json!({}));
                self.model = before;
            }
            7..=11 => self.change_elsewhere(),
            _ => self.type_in(at),
        }
    }

    fn check(&self) {
        let in_file: Vec<String> = self
            .game
            .text("cards.csv")
            .lines()
            .map(str::to_owned)
            .collect();
        assert_eq!(in_file, self.lines(), "{:#?}", self.story);
        let view = self.studio().get("game");
        let deck = &view["decks"][0];
        let position = |id: &Value| {
            deck["columns"]
                .as_array()
                .unwrap()
                .iter()
                .position(|column| column["id"] == *id)
        };
        let mut shown = Vec::new();
        for card in deck["cards"].as_array().unwrap() {
            let cell = |at: usize| {
                card["cells"][position(&self.columns[at]).unwrap()]
                    .as_str()
                    .unwrap()
                    .to_owned()
            };
            shown.push(Card {
                key: card["key"].as_str().unwrap().to_owned(),
                cells: std::array::from_fn(cell),
            });
        }
        assert_eq!(shown, self.model.cards, "{:#?}", self.story);
    }
}

#[test]
fn every_value_ends_in_the_card_that_it_was_typed_for() {
    let seeds: u64 = std::env::var("OVERHAND_SEEDS").map_or(4, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        let mut run = Run::new(seed);
        for _ in 0..STEPS {
            run.step();
            run.check();
        }
    }
}
