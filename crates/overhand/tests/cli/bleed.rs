//! What reaches the edge continues past it, and the card inside stays as it was.

use crate::support::{Game, Picture, fixture, in_repository};

const RED: [u8; 3] = [255, 0, 0];

/// The front with 30 pixels of bleed, as a PNG and in a PDF.
fn with_bleed(game: &Game) -> [Picture; 2] {
    [
        game.fronts("--bleed 30").remove(0),
        game.print("--paper card --bleed 30").page(1, 300),
    ]
}

fn card(canvas: &str, slots: &str) -> Game {
    Game::new(
        &format!(
            r#"{{ "canvas": {{ "width": 200, "height": 300, {canvas} }}, "slots": {{ {slots} }} }}"#
        ),
        "Name\nFox",
    )
}

#[test]
fn a_thin_border_fills_the_whole_bleed() {
    for canvas in [
        r#""border": { "width": 6, "color": "red" }"#,
        r#""border": { "width": 6, "color": "red", "radius": 20 }"#,
    ] {
        for picture in with_bleed(&card(canvas, "")) {
            assert!(
                [(1, 1), (1, 180), (130, 25), (258, 358)]
                    .iter()
                    .all(|&(x, y)| picture.is(x, y, RED)),
                "{canvas}"
            );
            assert!(picture.is(40, 180, [255; 3]));
        }
    }
}

#[test]
fn a_band_at_the_edge_continues_and_a_panel_near_it_does_not() {
    let slots = r#""band": { "rect": [0, 0, 200, 8], "color": "red" }, "panel": { "rect": [5, 100, 190, 195], "color": "blue" },
        "turned": { "rect": [0, 40, 60, 20], "rotate": 180, "color": "lime" }"#;
    for picture in with_bleed(&card("", slots)) {
        assert!(
            picture.is(1, 1, RED) && picture.is(258, 35, RED) && picture.is(1, 80, [0, 255, 0])
        );
        assert!(
            picture
                .area_of([0, 0, 255])
                .is_some_and(|panel| panel.left >= 34 && panel.bottom <= 326)
        );
    }
}

#[test]
fn art_shows_what_was_cropped_off_and_is_then_mirrored() {
    let game = card("", r#""art": { "image": "a.png" }"#);
    let color = |x: usize, y: usize| {
        [
            if x < 40 { 255 } else { 0 },
            if (10..20).contains(&y) { 255 } else { 0 },
            0,
        ]
    };
    game.write("a.png", Picture::from_fn(300, 300, color).png());
    for picture in with_bleed(&game) {
        assert!(picture.is(10, 180, RED) && picture.is(25, 180, [0; 3]));
        assert!(
            picture.is(130, 15, [0, 255, 0])
                && picture.is(130, 25, [0; 3])
                && picture.is(10, 15, [255, 255, 0])
        );
    }
}

#[test]
fn a_round_tokens_rim_continues_outwards() {
    for picture in with_bleed(&card(
        r#""shape": "circle", "border": { "width": 6, "color": "red" }"#,
        "",
    )) {
        assert!(
            picture.is(45, 45, RED)
                && picture.is(4, 130, RED)
                && picture.is(130, 130, [255; 3])
                && picture.is(4, 4, [255; 3])
        );
    }
}

#[test]
fn the_trimmed_card_is_the_same_with_and_without() {
    for folder in [
        fixture("features"),
        in_repository("examples/designs/trading"),
        in_repository("examples/emberwood"),
    ] {
        let game = Game::copy_of(&folder);
        let only = game
            .ok("list")
            .each("/id")
            .into_iter()
            .take(8)
            .collect::<Vec<_>>()
            .join(",");
        let plain = game.fronts(&format!("--only {only}"));
        for (plain, bled) in plain
            .iter()
            .zip(game.fronts(&format!("--only {only} --bleed 0.125in")))
        {
            assert!(
                bled.width.abs_diff(plain.width + 75) <= 1
                    && bled.pixels.iter().all(|pixel| pixel[3] == 255)
            );
            let distance = bled
                .crop(37, 37, plain.width, plain.height)
                .distance(plain, 3);
            assert!(distance < 8.0, "{}: {distance}", folder.display());
        }
    }
}
