//! Runs the real binary on real files, and reads what it makes with other programs.
#![allow(
    dead_code,
    unused_imports,
    reason = "each test binary uses its own part"
)]

mod pdf;
mod picture;
pub mod scryfall;
mod server;
pub mod studio;
pub mod table;
mod workbook;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::rc::Rc;

use serde_json::Value;
use tempfile::TempDir;

pub use pdf::Pdf;
pub use picture::{Area, Picture};
pub use server::{HANG_UP, Server, listen};
pub use workbook::workbook;

pub const PX_PER_MM: f64 = 300.0 / 25.4;

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

pub fn fixture(name: &str) -> PathBuf {
    in_repository("crates/overhand/tests/cli/fixtures").join(name)
}

pub fn invented_cards() -> Vec<Value> {
    serde_json::from_slice(&fs::read(in_repository("examples/proxies/cards.json")).unwrap())
        .unwrap()
}

pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// A working folder, with a cache and a library of its own beside it.
pub struct Game {
    top: Rc<TempDir>,
    variables: Vec<(&'static str, String)>,
}

impl Game {
    pub fn empty() -> Self {
        let game = Self {
            top: tempfile::tempdir().unwrap().into(),
            variables: Vec::new(),
        };
        fs::create_dir(game.path("")).unwrap();
        game
    }

    /// A bare `cards.csv`.
    pub fn sheet(csv: &str) -> Self {
        Self::empty().with("cards.csv", csv)
    }

    /// A bare `deck.txt`, with the invented cards beside it as `cards.json`.
    pub fn decklist(text: &str) -> Self {
        Self::empty()
            .with("deck.txt", text)
            .with("cards.json", Value::from(invented_cards()).to_string())
    }

    /// The same, made into a folder of designs.
    #[track_caller]
    pub fn proxies(text: &str) -> Self {
        let game = Self::decklist(text);
        game.ok("new . --from deck.txt --cards cards.json");
        game
    }

    pub fn change_json(&self, name: &str, change: impl FnOnce(&mut Value)) {
        let mut json = self.json(name);
        change(&mut json);
        self.write(name, format!("{json:#}"));
    }

    /// A game whose cards all use one template, `card`.
    pub fn new(template: &str, csv: &str) -> Self {
        Self::sheet(csv)
            .with("templates/card.json", template)
            .settings("")
    }

    pub fn copy_of(folder: &Path) -> Self {
        let game = Self::empty();
        game.copy_in(folder, "");
        game
    }

    pub fn copy_in(&self, from: &Path, to: &str) {
        if from.is_file() {
            return self.write(to, fs::read(from).unwrap());
        }
        for name in names_in(from)
            .iter()
            .filter(|name| !["out", "state", ".overhand"].contains(&name.as_str()))
        {
            self.copy_in(&from.join(name), Path::new(to).join(name).to_str().unwrap());
        }
    }

    /// Writes `game.json` with these members besides the default template.
    pub fn settings(self, members: &str) -> Self {
        self.with(
            "game.json",
            format!(r#"{{ "card_layout": {{ "template_default": "card" }}, {members} }}"#),
        )
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(name, contents);
        self
    }

    pub fn with_variable(mut self, name: &'static str, value: String) -> Self {
        self.variables.push((name, value));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.top.path().join("game").join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.bytes(name)).unwrap()
    }

    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.text(name).contains(old), "{name} has no {old}");
        self.write(name, self.text(name).replace(old, new));
    }

    pub fn files(&self, folder: &str) -> Vec<String> {
        names_in(&self.path(folder))
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_overhand"));
        // No test may reach the real ones.
        command
            .env("OVERHAND_SCRYFALL_URL", "unset:")
            .env("OVERHAND_GOOGLE_URL", "unset:");
        command.env("OVERHAND_FONT_URL", "unset:");
        command
            .current_dir(self.path(""))
            .envs(self.variables.iter().cloned())
            .env("NO_PROXY", "127.0.0.1");
        command
            .env("OVERHAND_CACHE", self.path("../cache"))
            .env("OVERHAND_LIBRARY", self.path("../library"));
        command
    }

    /// Without `--json`.
    pub fn words(&self, line: &str) -> (String, String) {
        let Output { stdout, stderr, .. } = self.command().args(line.split(' ')).output().unwrap();
        (
            String::from_utf8(stdout).unwrap(),
            String::from_utf8(stderr).unwrap(),
        )
    }

    pub fn run_with(&self, arguments: &[&str]) -> Run {
        let output = self
            .command()
            .args(arguments)
            .arg("--json")
            .output()
            .unwrap();
        let report = serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("no report: {output:?}"));
        Run {
            code: output.status.code().unwrap(),
            report,
        }
    }

    pub fn run(&self, line: &str) -> Run {
        self.run_with(&line.split_whitespace().collect::<Vec<_>>())
    }

    /// Runs a command that must meet no problem at all.
    #[track_caller]
    pub fn ok(&self, line: &str) -> Run {
        let run = self.run(line);
        assert!(
            run.code == 0 && run.problems().is_empty(),
            "{line}: {:#}",
            run.report["problems"]
        );
        run
    }

    pub fn picture(&self, name: &str) -> Picture {
        Picture::read(&self.path(name))
    }

    /// Renders, and gives each card's front.
    #[track_caller]
    pub fn fronts(&self, options: &str) -> Vec<Picture> {
        let run = self.ok(&format!("render {options}"));
        run.cards()
            .iter()
            .map(|card| self.picture(card["files"][0]["path"].as_str().unwrap()))
            .collect()
    }

    pub fn pdf(&self, name: &str) -> Pdf {
        Pdf {
            path: self.path(name),
            _folder: self.top.clone(),
        }
    }

    #[track_caller]
    pub fn print(&self, options: &str) -> Pdf {
        self.pdf(
            self.ok(&format!("print {options}")).report["outputs"][0]
                .as_str()
                .unwrap(),
        )
    }
}

pub struct Run {
    pub code: i32,
    pub report: Value,
}

impl Run {
    pub fn cards(&self) -> &[Value] {
        self.report["cards"].as_array().unwrap()
    }

    /// What each card's report has at a JSON pointer, as text.
    pub fn each(&self, pointer: &str) -> Vec<String> {
        self.cards()
            .iter()
            .map(|card| as_text(card.pointer(pointer).unwrap_or(&Value::Null)))
            .collect()
    }

    /// Each as `kind at place`.
    pub fn problems(&self) -> Vec<String> {
        let problems = self.report["problems"].as_array().unwrap().iter();
        problems
            .map(|problem| {
                format!(
                    "{} at {}",
                    as_text(&problem["kind"]),
                    as_text(&problem["at"])
                )
            })
            .collect()
    }

    pub fn kinds(&self) -> Vec<String> {
        self.report["problems"]
            .as_array()
            .unwrap()
            .iter()
            .map(|problem| as_text(&problem["kind"]))
            .collect()
    }

    pub fn message(&self) -> String {
        as_text(&self.report["problems"][0]["message"])
    }
}

fn as_text(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), str::to_owned)
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, within: f64) {
    assert!(
        (found - expected).abs() <= within,
        "found {found}, expected {expected} ± {within}"
    );
}
