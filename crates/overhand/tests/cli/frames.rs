//! How the built-in Magic frames show art, and the scenes that stand in for it.

use serde_json::json;

use crate::support::{Game, Picture};

const SUBJECT: [u8; 3] = [255, 0, 255];
const GROUND: [u8; 3] = [0, 220, 220];

/// The front of a creature whose art has this size, and a spot in its middle.
fn with_art(size: (usize, usize), style: &str) -> Picture {
    let art = Picture::from_fn(size.0, size.1, |x, y| {
        let is_in_spot = x.abs_diff(size.0 / 2) < 40 && y.abs_diff(size.1 / 2) < 40;
        if is_in_spot { SUBJECT } else { GROUND }
    });
    let game = Game::proxies("1 Mossback Stag").with("art/stag.png", art.png());
    game.change_json("designs/mossback-stag.json", |design| {
        design["faces"] = json!([{ "art": { "image": "art/stag.png" } }]);
    });
    game.fronts(&format!("--style {style}")).remove(0)
}

#[test]
fn borderless_art_is_framed_between_the_bars_and_reaches_the_sides() {
    let front = with_art((1500, 1100), "borderless");
    let (_, middle) = front.area_of(SUBJECT).unwrap().center();
    assert!((300.0..380.0).contains(&middle), "{middle}");
    assert!(front.is(0, 130, GROUND) && front.is(743, 300, GROUND));
    // No line shows where the picture meets its mirror image.
    assert!((1..1000).all(|y| front.is(5, y, front.at(5, y - 1))));
}

#[test]
fn art_in_the_shape_of_the_card_is_shown_whole() {
    let spot = with_art((744, 1039), "full_art").area_of(SUBJECT).unwrap();
    assert_eq!((spot.center(), spot.width()), ((372.5, 519.5), 79));
}

#[test]
fn full_art_shows_far_more_art_than_classic() {
    let shown = |style| {
        let front = with_art((1500, 1100), style);
        // Art counts as shown while the shade behind the words leaves it half of its brightness.
        let is_art = |pixel: &&[u8; 4]| pixel[0] < 30 && pixel[1] > 110 && pixel[2] > 110;
        front.pixels.iter().filter(is_art).count() as f64
    };
    assert!(shown("full_art") > shown("classic") * 1.35);
}

#[test]
fn a_bare_list_has_the_same_materials_as_a_copy_of_the_frames() {
    let bare = Game::decklist("1 Bonfire Fox").fronts("deck.txt --cards cards.json");
    assert!(bare == Game::proxies("1 Bonfire Fox").fronts(""));
}

#[test]
fn colour_and_type_choose_the_material_and_the_scene() {
    let game = Game::proxies("1 Belltower Griffin\n1 Brass Compass\n1 Pine Forest");
    let run = game.ok("list");
    assert_eq!(run.each("/card/art/place"), ["citadel", "forge", "forest"]);
    assert_eq!(run.each("/card/art/pose"), ["standing", "plinth", "absent"]);
    assert_eq!(
        run.each("/card/frame/material/0"),
        ["W", "artifact", "land"]
    );
    game.change_json("designs/belltower-griffin.json", |design| {
        design["frame"] = json!({ "color": ["red", "#803090"] });
    });
    assert_eq!(
        game.ok("list").each("/card/frame/material")[0],
        r#"["R","W"]"#
    );
}
