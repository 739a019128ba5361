//! Commands that are killed, find the disk full, run twice at once, or are given a bomb in little memory.
#![cfg(target_os = "linux")]

use std::collections::BTreeMap;
use std::io::{Cursor, Write as _};
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;

use crate::support::{Game, Run, fixture};

/// The command that edits the user's own files, which must change all together or not at all.
const EDIT: &str = "retheme ../names.csv";

const WRITING: [&str; 9] = [
    "render --dpi 60",
    "print --changed",
    "export tts --width 90",
    "export pack",
    "box",
    EDIT,
    "add theme party",
    "add frames gallery",
    "new inner --from cards.csv",
];

type Files = BTreeMap<String, Vec<u8>>;

/// A game in which each of those has something to write, and something of the user's to replace.
fn game() -> Game {
    let game = Game::copy_of(&fixture("format-1/game"))
        .with("../names.csv", "Original,Name,Art\nMossback Stag,Elk,elk")
        .with(
            "../elk.jpg",
            std::fs::read(fixture("art/plain.jpg")).unwrap(),
        );
    game.copy_in(&fixture("format-1/game/state"), "state");
    game.edit("cards.csv", "Owl,1", "Owl,3");
    game
}

/// Without the cache and the part files, which are hidden.
fn files(game: &Game) -> Files {
    let root = game.path("").display().to_string();
    let each = overhand_store::tree(&game.path(""))
        .into_iter()
        .map(|name| {
            let bytes = game.bytes(&name);
            // A saved object names its pictures by their whole paths.
            (
                name,
                String::from_utf8(bytes.clone()).map_or(bytes, |text| {
                    text.replace(root.trim_end_matches('/'), "").into()
                }),
            )
        });
    each.collect()
}

fn quiet(game: &Game, line: &str) -> Command {
    let mut command = game.command();
    command
        .args(line.split(' '))
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

/// Under a shell's `ulimit`.
fn limited(game: &Game, limit: &str, line: &str) -> Run {
    let own = game.command();
    let mut shell = Command::new("sh");
    shell
        .args([
            "-c",
            &format!("trap '' XFSZ; ulimit {limit}; exec \"$0\" \"$@\""),
        ])
        .arg(own.get_program());
    shell.current_dir(game.path("")).envs(
        own.get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    let output = shell
        .args(line.split(' '))
        .args(["--json", "--jobs", "2"])
        .output()
        .unwrap();
    let report: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{line}: {output:?}"));
    Run {
        code: output.status.code().unwrap(),
        report,
    }
}

#[track_caller]
fn assert_each_old_or_new(game: &Game, [before, after]: [&Files; 2], line: &str) {
    let now = files(game);
    assert!(before.keys().all(|name| now.contains_key(name)), "{line}");
    for (name, bytes) in &now {
        assert!(
            [before, after]
                .iter()
                .any(|known| known.get(name) == Some(bytes)),
            "{line}: {name}"
        );
    }
}

/// Opens the game, which takes back an edit that was left half made, and then requires all of the edit or none.
#[track_caller]
fn assert_edit_is_whole_or_absent(game: &Game, before: &Files, after: &Files) {
    assert!(quiet(game, "list").status().unwrap().success());
    let found = files(game);
    let mut made = Vec::new();
    let mut not_made = Vec::new();
    for (name, bytes) in after {
        // Any load writes its records in `state`, so they are no part of the edit.
        if name.starts_with("state/") || before.get(name) == Some(bytes) {
            continue;
        }
        if found.get(name) == Some(bytes) {
            made.push(name);
        } else {
            not_made.push(name);
        }
    }
    assert!(
        made.len() + not_made.len() > 1,
        "the edit must change several files"
    );
    assert!(
        made.is_empty() || not_made.is_empty(),
        "{made:?} changed, but not {not_made:?}"
    );
}

#[test]
fn no_fault_damages_a_file_and_running_again_finishes_the_work() {
    let rounds: u32 = std::env::var("OVERHAND_SEEDS").map_or(5, |rounds| rounds.parse().unwrap());
    for line in WRITING {
        let whole = game();
        let before = files(&whole);
        let started = Instant::now();
        assert!(quiet(&whole, line).status().unwrap().success(), "{line}");
        let took = started.elapsed();
        let after = files(&whole);
        let recovers = |game: &Game| {
            assert_each_old_or_new(game, [&before, &after], line);
            if line == EDIT {
                assert_edit_is_whole_or_absent(game, &before, &after);
            }
            quiet(game, line).status().unwrap();
            let now = files(game);
            let differing: Vec<_> = after
                .iter()
                .filter(|(name, bytes)| now.get(*name) != Some(bytes))
                .map(|(name, _)| name)
                .collect();
            assert!(differing.is_empty(), "{line}: {differing:?}");
        };
        for round in 1..=rounds {
            let game = game();
            let mut child = quiet(&game, line).spawn().unwrap();
            // Most is written near the end.
            std::thread::sleep(took.mul_f64((f64::from(round) * 0.618).fract().sqrt()));
            child.kill().and_then(|()| child.wait()).unwrap();
            recovers(&game);
        }

        let full = game();
        let run = limited(&full, "-f 1", line);
        assert!(
            run.code == 1 && run.kinds().iter().all(|kind| kind == "cannot_write"),
            "{line}: {}",
            run.report
        );
        recovers(&full);

        let shared = game();
        let twins = [
            quiet(&shared, line).spawn().unwrap(),
            quiet(&shared, line).spawn().unwrap(),
        ];
        assert!(
            twins
                .map(|mut twin| twin.wait().unwrap().code().unwrap())
                .iter()
                .all(|code| *code <= 1),
            "{line}"
        );
        recovers(&shared);
    }
}

fn zipped(files: &[(&str, &[u8], usize)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes, times) in files {
        zip.start_file(
            *name,
            zip::write::SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
        (0..*times).for_each(|_| zip.write_all(bytes).unwrap());
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn input_past_a_limit_is_refused_in_little_memory() {
    let blanks = vec![b' '; 1 << 20];
    let workbook = |sheet: &[u8], times| {
        let relations = br#"<Relationships><Relationship Id="a" Target="worksheets/sheet1.xml"/></Relationships>"#;
        zipped(&[
            (
                "xl/workbook.xml",
                br#"<workbook><sheets><sheet name="Cards" r:id="a"/></sheets></workbook>"#,
                1,
            ),
            ("xl/_rels/workbook.xml.rels", relations, 1),
            ("xl/worksheets/sheet1.xml", sheet, times),
        ])
    };
    let corner =
        br#"<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>"#;
    let mut jpeg = std::fs::read(fixture("art/plain.jpg")).unwrap();
    let frame = jpeg
        .windows(2)
        .position(|marker| marker == [0xff, 0xc0])
        .unwrap();
    jpeg[frame + 5..frame + 9].fill(0xf0);
    let nested =
        |open: &str, close: &str| (open.repeat(50_000) + &close.repeat(50_000)).into_bytes();
    let svg = [
        &br#"<svg xmlns="http://www.w3.org/2000/svg">"#[..],
        &nested("<g>", "</g>"),
        b"</svg>",
    ]
    .concat();
    let sum = format!(
        r#"{{ "slots": {{ "a": {{ "text": "{{{{ {} }}}}" }} }} }}"#,
        String::from_utf8(nested("(", ")")).unwrap()
    );
    let bomb = zipped(&[("pack.json", b"{}", 1), ("game.json", &blanks, 1100)]);
    let cases = [
        ("a.xlsx", workbook(&blanks, 1100), "list a.xlsx"),
        ("a.xlsx", workbook(corner, 1), "list a.xlsx"),
        ("a.csv", vec![b','; 30 << 20], "list a.csv"),
        ("a.csv", "a\n".repeat(5 << 20).into(), "list a.csv"),
        (
            "a.txt",
            "999999 Island\n".repeat(1 << 20).into(),
            "list a.txt --as decklist",
        ),
        ("a.ohpack", bomb.clone(), "list a.ohpack"),
        ("a.zip", bomb, "add frames a.zip"),
        ("art/a.jpg", jpeg, "render"),
        ("art/a.svg", svg, "render"),
        ("game.json", nested("[", "]"), "list"),
        (
            "ui/a.layout.json",
            nested("{\"a\":", "}")[..200_000].to_vec(),
            "check",
        ),
        ("a.json", sum.into(), "check --template a.json"),
        ("scripts/game.js", nested("[", "]"), "check"),
    ];
    for (file, bytes, line) in cases {
        let game = Game::sheet("Name,Art\nFox,a")
            .with("game.json", r#"{ "scripts": ["scripts/game.js"] }"#);
        let run = limited(
            &game.with("scripts/game.js", "").with(file, bytes),
            "-d 800000",
            line,
        );
        let is_placed = run
            .problems()
            .iter()
            .all(|found| found.contains(" at ") && !found.starts_with("internal"));
        assert!(
            run.code == 1 && is_placed,
            "{file}, {line}: {}",
            run.report["problems"]
        );
    }
}
