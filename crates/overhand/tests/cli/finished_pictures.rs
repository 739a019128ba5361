//! Folders of pictures of whole cards, as people gather them.

use crate::support::{Game, Picture, fixture};

const BLACK: [u8; 3] = [0; 3];

fn folder_of(names: &[&str]) -> Game {
    let game = Game::empty();
    for name in names {
        game.write(&format!("{name}.png"), Picture::plain_png((5, 7), BLACK));
    }
    game
}

#[test]
fn a_name_that_ends_in_back_is_a_card_unless_the_other_files_show_otherwise() {
    let ids = |names: &[&str]| folder_of(names).ok("list").each("/id");
    assert_eq!(ids(&["Hit", "Hit Back", "Owl"]), ["hit", "hit-back", "owl"]);
    assert_eq!(ids(&["Draw", "Draw-back"]), ["draw", "draw-back"]);
    assert_eq!(
        ids(&["fox front", "fox back", "owl-front", "owl-back"]),
        ["fox", "owl"]
    );
    assert_eq!(ids(&["fox", "fox-back", "owl", "owl-back"]), ["fox", "owl"]);
    assert_eq!(ids(&["cafe\u{301}", "café.back"]), ["cafe"]);
}

#[test]
fn each_file_is_a_card_or_is_named() {
    let game = folder_of(&["fox", "fox.back", "fox_back"])
        .with("bat.psd", "8BPS")
        .with("notes.txt", "");
    game.copy_in(&fixture("art/plain.jpg"), "owl.jfif");
    game.copy_in(&fixture("art/plain.tif"), "elk.TIF");
    game.copy_in(&fixture("art/plain.gif"), "hen.gif");
    let run = game.run("list");
    assert_eq!(run.each("/id"), ["elk", "fox", "hen", "owl"]);
    assert_eq!(run.kinds(), ["bad_image", "missing_back"]);
    assert!(run.message().contains("bat.psd") && !run.message().contains("notes"));
}

#[test]
fn scans_of_nearly_one_size_share_a_page() {
    let game = Game::empty();
    for size in [(672, 936), (745, 1040), (750, 1050), (488, 680)] {
        game.write(&format!("{}.png", size.0), Picture::plain_png(size, BLACK));
    }
    assert!(
        game.fronts("")
            .iter()
            .all(|front| front.size() == (744, 1039))
    );
}

/// A black card whose corners are round, with `outside` beyond them.
fn round_scan(outside: [u8; 4]) -> Vec<u8> {
    let mut scan = Picture::from_fn(745, 1040, |_, _| BLACK);
    for (at, pixel) in scan.pixels.iter_mut().enumerate() {
        let x = (at % 745) as f64;
        let y = (at / 745) as f64;
        if (x - x.clamp(36.0, 708.0)).hypot(y - y.clamp(36.0, 1003.0)) > 36.5 {
            *pixel = outside;
        }
    }
    scan.png()
}

#[test]
fn the_border_of_a_scan_runs_unbroken_into_the_bleed() {
    for outside in [[0, 0, 0, 255], [0; 4], [255; 4]] {
        let game = Game::empty().with("fox.png", round_scan(outside));
        let exported = game.picture(&game.ok("export mpc").each("/files/0/path")[0]);
        let rendered = game.fronts("--bleed 3mm --dpi 450").remove(0);
        let page = game.print("--paper card --bleed 3mm").page(1, 150);
        let printed = page.crop(1, 1, page.width - 2, page.height - 2);
        for picture in [exported, rendered, printed] {
            assert_eq!(
                picture.area_where(|x, y| !picture.is(x, y, BLACK)),
                None,
                "{outside:?}"
            );
        }
    }
}
