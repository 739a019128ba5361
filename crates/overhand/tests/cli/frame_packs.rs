//! Installing frame packs, and what a pack can bring.

use std::io::{Cursor, Write as _};

use crate::support::{Game, Picture};

const NORMAL: &str = r#"{ "canvas": { "width": "63mm", "height": "88mm" }, "slots": {
    "paper": { "type": "image", "image": "paper.png", "rect": [0, 0, 100, 100] },
    "cost": { "type": "richtext", "source": "card.mana", "rect": [100, 200, 500, 200], "size": 100 } } }"#;
const RED_SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="red"/></svg>"#;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_zipped_pack_brings_pictures_symbols_and_styles_and_falls_back() {
    let pack = zipped(&[
        (
            "Night/pack.json",
            br#"{ "format": 1, "styles": { "moon": { "inherits": "full_art" } }, "variants": ["a", "b"] }"#,
        ),
        ("Night/normal.json", NORMAL.as_bytes()),
        ("Night/normal.moon.json", br#"{ "extends": "normal", "slots": { "paper": null } }"#),
        ("Night/paper.png", &Picture::plain_png((100, 100), [0, 0, 255])),
        ("Night/symbols/G.svg", RED_SQUARE.as_bytes()),
    ]);
    let game = Game::proxies("1 Mossback Stag\n1 Blacksmith Class\n").with("../night.zip", pack);
    game.ok("add frames ../night.zip");
    let run = game.run("render --frames night:b");
    assert_eq!(run.problems(), ["pack_lacks_layout at deck.txt:2:1"]);
    assert_eq!(
        [run.each("/template"), run.each("/card/variant")],
        [["night.normal", "builtin.class"], ["b", "b"]]
    );
    let front = game.picture("out/cards/main/mossback-stag.png");
    assert!(front.is(50, 50, [0, 0, 255]) && front.area_of([255, 0, 0]).is_some());

    let run = game.run("list --frames night --style moon");
    assert_eq!(
        [run.each("/template"), run.each("/card/style")],
        [
            ["night.normal.moon", "builtin.class"],
            ["full_art", "full_art"]
        ]
    );
    assert_eq!(
        game.run("list --frames nihgt").problems(),
        ["bad_value at --frames"]
    );
}

#[test]
fn a_bad_pack_is_refused_and_nothing_is_written() {
    let manifest = ("pack.json", &b"{}"[..]);
    let normal = ("normal.json", NORMAL.as_bytes());
    let packs = [
        (
            "bad_pack",
            zipped(&[manifest, normal, ("../../escaped.json", b"{}")]),
        ),
        ("bad_pack", zipped(&[normal])),
        ("bad_pack", zipped(&[manifest])),
        ("bad_pack", b"PK not a zip".to_vec()),
        ("bad_json", zipped(&[manifest, ("normal.json", b"{ oops")])),
        (
            "unknown_template",
            zipped(&[manifest, ("normal.json", br#"{ "extends": "gone" }"#)]),
        ),
        (
            "newer_format",
            zipped(&[("pack.json", br#"{ "format": 2 }"#), normal]),
        ),
        (
            "too_large",
            zipped(&[manifest, normal, ("bomb.png", &vec![0; 201 << 20])]),
        ),
    ];
    for (kind, bytes) in packs {
        let game = Game::empty().with("pack.zip", bytes);
        assert_eq!(game.run("add frames pack.zip").kinds(), [kind]);
        assert_eq!([game.files(""), game.files("..")], [["pack.zip"], ["game"]]);
    }
}

#[test]
fn a_pack_in_the_library_serves_a_bare_list() {
    let game = Game::decklist("1 Mossback Stag\n")
        .with("../mine/pack.json", "{}")
        .with("../mine/normal.json", NORMAL);
    game.write(
        "../mine/paper.png",
        Picture::plain_png((100, 100), [0, 0, 255]),
    );
    game.ok("add frames ../mine --user");
    assert!(game.fronts("deck.txt --cards cards.json --frames mine")[0].is(50, 50, [0, 0, 255]));
}
