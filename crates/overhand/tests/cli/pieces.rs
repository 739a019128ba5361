//! Tokens, tiles, boards, standees and dice: their sizes, their looks and their backs.

use crate::support::{Game, Picture, in_repository};

const THEMES: [&str; 6] = [
    "standard",
    "fantasy",
    "scifi",
    "minimalist",
    "party",
    "inksaver",
];

/// A game with these entries in `decks`, and a sheet `things.csv`.
pub fn with_decks(decks: &str, things: &str) -> Game {
    Game::empty()
        .with(
            "game.json",
            format!(r#"{{ "name": "Trial", "decks": [{decks}] }}"#),
        )
        .with("things.csv", things)
}

#[test]
fn each_kind_has_its_size_and_its_shape() {
    let decks = r#"{ "id": "a", "kind": "token" }, { "id": "b", "kind": "token", "size": "20x10mm" },
        { "id": "c", "kind": "tile", "shape": "hexagon", "size": "40mm" },
        { "id": "d", "kind": "tile", "shape": "flat_hexagon", "size": "40mm" },
        { "id": "e", "kind": "board", "size": "120x80mm" }, { "id": "f", "kind": "standee" },
        { "id": "g", "size": "50x70mm", "sheet": "things.csv" }"#;
    let pictures = with_decks(decks, "Name\nFox").fronts("--dpi 254");
    let sizes: Vec<_> = pictures.iter().map(Picture::size).collect();
    assert_eq!(
        sizes,
        [
            (250, 250),
            (200, 100),
            (400, 462),
            (462, 400),
            (1200, 800),
            (300, 450),
            (500, 700)
        ]
    );
    let has_corner: Vec<bool> = pictures
        .iter()
        .map(|picture| picture.pixels[0][3] == 255)
        .collect();
    assert_eq!(has_corner, [false, true, false, false, true, true, true]);
}

#[test]
fn every_kind_is_drawn_without_a_warning_in_every_theme() {
    let game = Game::copy_of(&in_repository("examples/lantern-isles"));
    for theme in THEMES {
        let run = game.ok(&format!("check --strict --template {theme}"));
        let templates = run.each("/template");
        for kind in ["token", "tile", "board", "standee", "die"] {
            assert!(
                templates.contains(&format!("{theme}_{kind}")),
                "{templates:?}"
            );
        }
    }
}

#[test]
fn small_tokens_have_room_for_their_words_in_every_theme() {
    let rows = "Name,Value,Icon\nWood,,\nFirst player,,\n+1 Attack,,\nExhausted,,\n100,,\nGold,25,two-coins\nStar,,⭐";
    let game = with_decks(
        r#"{ "kind": "token", "size": "15mm", "sheet": "things.csv" }"#,
        rows,
    );
    for theme in THEMES {
        game.ok(&format!("check --strict --template {theme}"));
    }
}

#[test]
fn pieces_follow_a_theme_that_was_copied_without_them() {
    let game = with_decks(
        r#"{ "sheet": "things.csv" }, { "kind": "token" }"#,
        "Name\nFox",
    )
    .with("templates/mine.json", r#"{ "extends": "scifi" }"#);
    game.ok("add theme scifi");
    game.change_json("game.json", |json| {
        json["card_layout"] = serde_json::json!({ "template_default": "mine" });
    });
    assert_eq!(game.ok("list").each("/template"), ["mine", "scifi_token"]);
    game.ok("add theme scifi_token");
    game.ok("check --strict");
}

#[test]
fn a_boards_art_fills_it_in_its_own_colours() {
    let decks = r#"{ "kind": "board", "size": "60x40mm", "sheet": "things.csv" }"#;
    let game = with_decks(decks, "Name,Art\nMap,map.png")
        .with("map.png", Picture::plain_png((720, 480), [10, 200, 90]));
    for theme in THEMES {
        let board = &game.fronts(&format!("--dpi 50 --template {theme}"))[0];
        assert!(
            board
                .pixels
                .iter()
                .all(|pixel| *pixel == [10, 200, 90, 255]),
            "{theme}"
        );
    }
}

#[test]
fn a_grid_and_a_track_lie_where_they_are_asked_to() {
    let decks = r#"{ "kind": "board", "size": "100mm", "sheet": "things.csv", "template": "inksaver",
        "grid": { "columns": 2, "rows": 2, "size": "20mm", "x": "30mm", "y": "25mm" }, "track": "3..7" }"#;
    let game = with_decks(decks, "Name\nMap");
    let board = &game.fronts("--dpi 254")[0];
    let is_line = |x: usize| !board.is(x, 300, [255; 3]);
    let lines: Vec<usize> = (100..900).step_by(10).filter(|x| is_line(*x)).collect();
    assert_eq!(lines, [300, 500, 700]);
    let text = game.print("--paper card").text();
    assert_eq!(text.split_whitespace().collect::<String>(), "34567Map");
}

#[test]
fn a_token_is_the_same_behind_and_tiles_share_a_back() {
    let decks = r#"{ "id": "a", "kind": "token", "sheet": "things.csv" }, { "id": "b", "kind": "tile", "sheet": "things.csv" },
        { "id": "c", "kind": "board", "size": "60mm" }"#;
    let game = with_decks(decks, "Name\nFox\nOwl");
    assert_eq!(
        game.ok("render --dpi 30")
            .each("/files/1/hash")
            .concat()
            .replace("null", ""),
        ""
    );
    game.change_json("game.json", |json| {
        json["card_layout"] = serde_json::json!({ "back_default": "standard_back" });
    });
    game.ok("render --dpi 30");
    let file = |name: &str| game.bytes(&format!("out/cards/{name}.png"));
    assert!(file("a/fox") == file("a/fox.back") && file("a/fox") != file("a/owl"));
    assert!(file("b/fox.back") == file("b/owl.back") && file("b/fox") != file("b/fox.back"));
    assert_eq!(game.files("out/cards/c"), ["c.png"]);
}

#[test]
fn a_deck_that_cannot_be_made_says_where_and_why_and_costs_no_other() {
    for (keys, advice) in [
        (r#""kind": "tokn""#, "token"),
        (r#""kind": "token", "size": "25""#, "25mm"),
        (r#""kind": "board", "size": "2000x300mm""#, "1270"),
        (r#""kind": "tile", "shape": "star""#, "hexagon"),
        (r#""kind": "tile", "grid": "2x2""#, "board"),
        (
            r#""kind": "board", "size": "100mm", "grid": { "columns": 9, "size": "20mm" }"#,
            "larger `size`",
        ),
        (
            r#""kind": "board", "size": "50mm", "track": "1..400""#,
            "fewer",
        ),
        (r#""kind": "board", "track": "1..2000000000""#, "500"),
        (
            r#""kind": "board", "track": "1..40", "grid": { "rows": 8, "size": "30mm" }"#,
            "over the track",
        ),
        (
            r#""kind": "board", "spaces": [{ "name": "Far", "x": "900mm" }]"#,
            "`x`",
        ),
    ] {
        let game = with_decks(
            &format!("{{ \"sheet\": \"things.csv\" }},\n{{ {keys} }}"),
            "Name\nFox",
        );
        let run = game.run("list");
        assert_eq!(run.each("/id"), ["fox"], "{keys}");
        assert!(
            run.problems()[0].starts_with("bad_value at game.json:2:"),
            "{:?}",
            run.problems()
        );
        assert!(run.message().contains(advice), "{keys}: {}", run.message());
    }
}

/// Art of 6,000 × 5,500 pixels is over the size that is read, painted and stored whole.
#[test]
fn a_very_large_board_is_the_same_in_strips_in_a_picture_and_in_a_pdf() {
    let color = |x: usize, y: usize| {
        [
            (x / 24) as u8,
            (y / 22) as u8,
            ((x / 500 + y / 500) % 2 * 200) as u8,
        ]
    };
    let decks = r#"{ "kind": "board", "size": "6000x5500px", "sheet": "things.csv" }"#;
    let game = with_decks(decks, "Name,Art\nMap,map.png")
        .with("map.png", Picture::from_fn(6000, 5500, color).png());
    let whole = &game.fronts("")[0];
    assert_eq!(whole.size(), (6000, 5500));
    for y in 0..5500 {
        assert_eq!(whole.at(y, y), color(y, y), "row {y}");
    }
    let small = Picture::from_fn(300, 275, |x, y| color(x * 20 + 10, y * 20 + 10));
    assert!(game.fronts("--dpi 15")[0].distance(&small, 25) < 4.0);

    // The JPEG that is painted in bands is then read in strips as the board's art.
    game.ok("render --format jpeg");
    game.write("map.jpg", game.bytes("out/cards/main/map.jpg"));
    let pdf = game.print("--paper card");
    pdf.read_with("qpdf --check FILE");
    let page = pdf.page(1, 15);
    for x in (12..300).step_by(25) {
        for y in (12..275).step_by(25) {
            assert!(page.is(x, y, small.at(x, y)), "{x}, {y}");
        }
    }
    game.edit("things.csv", "map.png", "map.jpg");
    assert!(game.fronts("--dpi 15")[0].distance(&small, 25) < 6.0);
}
