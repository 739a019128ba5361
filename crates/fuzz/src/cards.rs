//! The parsers that are reached through a game's folder.

use overhand_jobs as jobs;
use overhand_jobs::{RenderOptions, Report, Resolution};
use overhand_problem::Kind;
use overhand_project::Request;
use serde_json::json;

fn in_folder(files: &[(&str, &[u8])], job: impl FnOnce(Request) -> Report) {
    let folder = tempfile::tempdir().expect("there is room for a folder");
    for (name, bytes) in files {
        let path = folder.path().join(name);
        path.parent().map(std::fs::create_dir_all);
        std::fs::write(path, bytes).expect("there is room for a file");
    }
    let mut request = Request::new(folder.path());
    request.proxies.cards = Some(folder.path().join("bulk.json"));
    let faults: Vec<_> = job(request)
        .problems
        .into_iter()
        .filter(|problem| problem.kind == Kind::Internal)
        .collect();
    assert_eq!(faults, []);
}

/// The Markdown of a rulebook, which is set and then rewritten for a pack.
pub(crate) fn rulebook(bytes: &[u8]) {
    let files = [
        (
            "game.json",
            &br#"{ "rulebook": "rules.md", "keywords": { "Guard": "Blocks." } }"#[..],
        ),
        ("cards.csv", b"Name\nFox\n"),
        ("rules.md", bytes),
    ];
    // Nothing may be downloaded, as it would be for a link to a picture or for the fonts of East Asian scripts.
    let text = String::from_utf8_lossy(bytes);
    let may_download = text.to_lowercase().contains("http")
        || text.contains(|letter| matches!(letter, '&' | '\0' | '\u{1100}'..));
    if !may_download {
        in_folder(&files, |request| {
            jobs::rulebook(&request, &jobs::RulebookOptions::default())
        });
    }
    overhand_book::for_sharing(&text, &|_| Some("card:owl".to_owned()));
}

/// A cell of effects, and after its line their file.
pub(crate) fn effects(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (cell, file) = text.split_once('\n').unwrap_or((&text, "{}"));
    let sheet = format!(
        "Name,Cost,Effects\nFox,\"{0}\",\"{0}\"\n",
        cell.replace('"', "\"\"")
    );
    let files = [
        ("game.json", &b"{}"[..]),
        ("cards.csv", sheet.as_bytes()),
        ("effects.json", file.as_bytes()),
    ];
    in_folder(&files, |request| jobs::list(&request));
}

pub(crate) fn template(bytes: &[u8]) {
    let settings = br#"{ "card_layout": { "template_default": "card" } }"#;
    let sheet = b"Name,Type,Cost,Attack,Rules\nFox,Beast,2,3,**Run** {icon:gold} and hide.\n";
    let options = RenderOptions {
        resolution: Resolution::Width(24),
        ..RenderOptions::default()
    };
    let files = [
        ("game.json", &settings[..]),
        ("cards.csv", sheet),
        ("templates/card.json", bytes),
    ];
    in_folder(&files, |request| jobs::render(&request, &options, &()));
}

/// A Magic card's layout, type line and cost, each on a line, and then its rules.
pub(crate) fn rules(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.splitn(4, '\n');
    let [layout, kind, cost, rules] = [(); 4].map(|()| lines.next().unwrap_or_default());
    let card = json!([{ "id": "1", "oracle_id": "1", "name": "Fox, the Quick", "lang": "en", "set": "ovh",
        "collector_number": "1", "layout": layout, "type_line": kind, "mana_cost": cost, "oracle_text": rules }]);
    let card = card.to_string();
    let settings = br#"{ "decks": [{ "decklist": "deck.txt" }] }"#;
    let files = [
        ("game.json", &settings[..]),
        ("deck.txt", b"1 Fox, the Quick"),
        ("bulk.json", card.as_bytes()),
    ];
    in_folder(&files, |request| jobs::list(&request));
}
