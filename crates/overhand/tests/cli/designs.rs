//! The themes and the example designs: clean under strain, alike in PNG and PDF, and as they last looked.

use crate::support::{Game, fixture, in_repository, names_in};

fn examples() -> Vec<(String, Game)> {
    let designs = in_repository("examples/designs");
    let folders = names_in(&designs)
        .into_iter()
        .map(|name| designs.join(name))
        .filter(|path| path.is_dir());
    let folders = folders.chain([in_repository("examples/emberwood"), fixture("features")]);
    folders
        .map(|path| {
            (
                path.file_name().unwrap().to_str().unwrap().to_owned(),
                Game::copy_of(&path),
            )
        })
        .collect()
}

fn themes() -> Vec<String> {
    let themes = names_in(&in_repository("assets/themes"));
    assert_eq!(themes.len(), 6);
    themes
}

fn in_theme(template: &str, theme: &str) -> Game {
    let layout = format!(
        r#"{{ "name": "Test", "card_layout": {{ "template_default": "{template}", "back_default": "{theme}_back" }} }}"#
    );
    Game::empty()
        .with("cards.csv", std::fs::read(fixture("stress.csv")).unwrap())
        .with("game.json", layout)
}

#[test]
fn every_theme_holds_up_in_every_shape() {
    for theme in themes() {
        for (shape, size) in [
            ("", (75, 105)),
            ("_landscape", (105, 75)),
            ("_square", (75, 75)),
        ] {
            let game = in_theme(&format!("{theme}{shape}"), &theme);
            game.ok("check --strict");
            let run = game.ok("render --dpi 30 --only ordinary");
            for face in 0..2 {
                assert_eq!(
                    game.picture(&run.each(&format!("/files/{face}/path"))[0])
                        .size(),
                    size,
                    "{theme}{shape}"
                );
            }
        }
    }
}

#[test]
fn png_and_pdf_agree_on_every_design() {
    let themes = themes()
        .into_iter()
        .map(|theme| (theme.clone(), in_theme(&theme, &theme)));
    for (name, game) in examples().into_iter().chain(themes) {
        let ids = game.ok("check --strict").each("/id");
        let only = ids
            .iter()
            .take(if name == "features" { ids.len() } else { 2 })
            .cloned()
            .collect::<Vec<_>>()
            .join(",");
        let pdf = game.print(&format!(
            "--paper card --backs none --copies 1 --only {only}"
        ));
        pdf.assert_sound();
        for (index, front) in game.fronts(&format!("--only {only}")).iter().enumerate() {
            // The last row and column may be only partly on the page.
            let width = front.width - 1;
            let height = front.height - 1;
            let distance = front
                .crop(0, 0, width, height)
                .distance(&pdf.page(index + 1, 300).crop(0, 0, width, height), 24);
            assert!(distance < 20.0, "{name}, {}: {distance}", ids[index]);
        }
    }
}

#[test]
fn pictures_match_their_references() {
    let folder = fixture("../references");
    let game = Game::copy_of(&fixture("features"));
    let run = game.ok("render --width 240");
    let names: Vec<String> = run
        .each("/id")
        .iter()
        .map(|id| format!("{id}.png"))
        .collect();
    let pictures = run
        .each("/files/0/path")
        .into_iter()
        .map(|path| game.picture(&path));
    let differing = names
        .iter()
        .zip(pictures)
        .filter(|(name, picture)| !picture.matches_reference(&folder.join(name)));
    let differing: Vec<_> = differing.map(|(name, _)| name).collect();
    assert!(
        differing.is_empty(),
        "look at the .actual.png of {differing:?}; OVERHAND_ACCEPT=1 accepts them"
    );
    let orphans = names_in(&folder)
        .into_iter()
        .filter(|name| !names.contains(name) && !name.ends_with(".actual.png"));
    assert_eq!(orphans.collect::<Vec<_>>(), [""; 0]);
}
