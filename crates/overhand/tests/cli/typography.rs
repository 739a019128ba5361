//! Text and icons, measured on the picture and in the PDF.

use crate::support::{Area, Game, Picture, assert_near, in_repository};

const RED: [u8; 3] = [255, 0, 0];
const COIN: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="red"/></svg>"#;

/// A card for each text. Other slots may follow the properties, after a closing brace.
fn setting(properties: &str, texts: &[&str]) -> Game {
    let template = format!(
        r#"{{ "canvas": {{ "width": 750, "height": 500 }},
              "slots": {{ "rules": {{ "type": "richtext", "source": "card.rules", {properties} }} }} }}"#
    );
    let rows = texts
        .iter()
        .enumerate()
        .map(|(at, text)| format!("c{at},\"{}\"\n", text.replace('"', "\"\"")));
    Game::new(
        &template,
        &format!("Name,Rules\n{}", rows.collect::<String>()),
    )
    .with("icons/coin.svg", COIN)
}

fn lines(game: &Game) -> Vec<String> {
    game.print("--paper card")
        .text()
        .lines()
        .map(|line| line.trim().to_owned())
        .filter(|line| !line.is_empty())
        .collect()
}

fn words(count: usize) -> String {
    ["Each", "player", "draws", "a", "card", "and", "discards"]
        .iter()
        .cycle()
        .take(count)
        .copied()
        .collect::<Vec<_>>()
        .join(" ")
}

fn letters(picture: &Picture, passes: impl Fn(usize, usize) -> bool) -> Option<Area> {
    picture.area_where(|x, y| passes(x, y) && picture.at(x, y)[0] < 128)
}

#[test]
fn text_shrinks_for_height_and_a_title_for_width() {
    let game = setting(
        r#""rect": [50, 50, 600, "15mm"], "size": "12pt", "auto_fit": { "min": 10 }"#,
        &["a\nb\nc\nd\ne\nf"],
    );
    assert_eq!(lines(&game).len(), 6);
    let ink = game.fronts("")[0].ink().unwrap();
    assert!(ink.top >= 50 && ink.bottom <= 50 + 178, "{ink:?}");

    let game = setting(
        r#""rect": [50, 50, 600, 200], "size": 60, "wrap": false, "auto_fit": { "min": 10 }"#,
        &[&words(9)],
    );
    assert_eq!(lines(&game), [words(9)]);
    assert!(game.fronts("")[0].ink().unwrap().right <= 650);
}

#[test]
fn a_title_squeezes_before_it_shrinks() {
    let ink = |width: usize| {
        let slot = format!(
            r#""rect": [50, 50, {width}, 90], "size": 60, "max_lines": 1, "auto_fit": {{ "min": 20, "squeeze": 0.8 }}"#
        );
        setting(&slot, &["HEAVY METAL"]).fronts("")[0]
            .ink()
            .unwrap()
    };
    let natural = ink(650);
    assert_eq!(ink(natural.width() * 9 / 10).height(), natural.height());
    assert!(ink(natural.width() * 6 / 10).height() < natural.height());
}

#[test]
fn lines_break_alike_at_every_size_and_in_the_pdf() {
    let game = setting(
        r#""rect": [50, 50, 600, 300], "size": 50, "auto_fit": { "min": 20 }"#,
        &[&words(45)],
    );
    let usual = game.fronts("").remove(0);
    for (dpi, scale) in [(75, 0.25), (600, 2.0)] {
        let other = game.fronts(&format!("--dpi {dpi}")).remove(0);
        let ends = |picture: &Picture, scale: f64| {
            let band = |top: usize| {
                letters(picture, |_, y| (y as f64 / scale) as usize / 100 == top)
                    .unwrap()
                    .right
            };
            [0, 1, 2, 3].map(|top| band(top) as f64 / scale)
        };
        ends(&usual, 1.0)
            .into_iter()
            .zip(ends(&other, scale))
            .for_each(|(a, b)| assert_near(a, b, 6.0));
    }
    assert!(
        usual.distance(
            &game.print("--paper card").page(1, 300).crop(0, 0, 750, 500),
            16
        ) < 20.0
    );
}

#[test]
fn text_flows_round_a_badge() {
    let badge =
        r#"}, "badge": { "rect": [508, 256, "12mm", "8mm"], "color": "rgba(255, 255, 0, 0.3)""#;
    let slot = |avoid| {
        format!(
            r#""rect": [50, 50, 600, 300], "size": 50, "auto_fit": {{ "min": 20 }}, "avoid": {avoid} {badge}"#
        )
    };
    let is_under = |avoid| {
        letters(
            &setting(&slot(avoid), &[&words(60)]).fronts("")[0],
            |x, y| x >= 508 && y >= 256,
        )
        .is_some()
    };
    assert!(is_under(false) && !is_under(true));
}

#[test]
fn a_fit_group_shares_the_size_of_its_fullest_text() {
    let slot =
        r#""rect": [50, 50, 600, 200], "size": 60, "auto_fit": { "min": 20, "group": "rules" }"#;
    let game = setting(slot, &["Each", &words(40)]);
    let pdf = game.print("--paper card");
    assert_eq!(pdf.words(1)[0].area, pdf.words(2)[0].area);
    assert!(game.fronts("--only c0")[0] == game.fronts("--force")[0]);
}

#[test]
fn a_missing_font_lists_those_there_are_and_one_in_the_folder_needs_no_installing() {
    let game = setting(
        r#""rect": [50, 50, 600, 200], "font": "Nosuch Sans""#,
        &["Fox"],
    );
    let run = game.run("check");
    assert!(
        run.kinds() == ["missing_font"]
            && run.message().contains("Nosuch Sans")
            && run.message().contains("serif")
    );

    let font = std::fs::read(in_repository("assets/fonts/jost/400Regular.ttf")).unwrap();
    game.write("fonts/mine.ttf", renamed(font, "Jost", "Mine"));
    game.edit("templates/card.json", "Nosuch Sans", "Mine");
    assert!(game.print("").read_with("pdffonts FILE").contains("+Mine"));
}

/// A font's names are in UTF-16.
pub fn renamed(mut font: Vec<u8>, old: &str, new: &str) -> Vec<u8> {
    let [old, new] = [old, new].map(|name| {
        name.encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect::<Vec<u8>>()
    });
    while let Some(at) = font.windows(old.len()).position(|part| part == old) {
        font[at..at + old.len()].copy_from_slice(&new);
    }
    font
}

#[test]
fn other_scripts_fall_back_and_a_character_without_a_font_is_reported() {
    let slot = r#""rect": [50, 50, 600, 400], "font": "Cinzel""#;
    setting(slot, &["Αθήνα Москва שלום مرحبا ♞ 🔥"])
        .print("")
        .assert_sound();
    assert_eq!(
        setting(slot, &["Fox", "ሀሁሂ"]).run("check").problems(),
        ["missing_glyph at cards.csv!B3"]
    );
    assert_eq!(
        setting(slot, &["Fox", "抽两张牌"]).run("check").problems(),
        ["missing_font at cards.csv!B3"]
    );
}

#[test]
fn right_to_left_text_starts_at_the_right() {
    let front = setting(
        r#""rect": [50, 50, 600, 200], "size": 50"#,
        &["{coin} שלום"],
    )
    .fronts("")
    .remove(0);
    assert!(
        front.area_of(RED).unwrap().right > 640
            && letters(&front, |_, _| true).unwrap().right < 600
    );
}

#[test]
fn emoji_keep_their_colours_in_png_and_pdf() {
    let game = setting(r#""rect": [50, 50, 600, 300], "size": 200"#, &["🍀"]);
    for picture in [
        game.fronts("").remove(0),
        game.print("--paper card").page(1, 300),
    ] {
        let green =
            picture.area_where(|x, y| picture.at(x, y)[1] > picture.at(x, y)[2].saturating_add(60));
        assert!(green.unwrap().width() > 150);
    }
}

#[test]
fn an_icon_sits_at_one_height_alone_or_among_words() {
    let fronts = setting(
        r#""rect": [50, 50, 600, 200], "size": 50"#,
        &["{coin}", "{coin}{coin}", "Pay {coin}"],
    )
    .fronts("");
    let tops: Vec<usize> = fronts
        .iter()
        .map(|front| front.area_of(RED).unwrap().top)
        .collect();
    assert_eq!(tops, [tops[0]; 3]);
}

#[test]
fn alignment_moves_words_and_icons_together() {
    let gaps = ["left", "center", "right"].map(|align| {
        let slot = format!(r#""rect": [50, 50, 600, 200], "size": 50, "align": "{align}""#);
        let front = setting(&slot, &["Pay {coin} or {coin}"])
            .fronts("")
            .remove(0);
        let icons = front.area_of(RED).unwrap();
        let words = letters(&front, |_, _| true).unwrap();
        [icons.left - words.left, icons.right - words.right]
    });
    gaps.as_flattened()
        .iter()
        .zip(gaps[0].iter().cycle())
        .for_each(|(a, b)| assert!(a.abs_diff(*b) <= 1, "{gaps:?}"));
}

#[test]
fn an_icon_in_italics_survives_every_line_break() {
    let rows: String = (11..28).map(|mm| format!("c{mm},{mm}mm\n")).collect();
    let game = setting(
        r#""rect": [50, 50, "{{ card.room }}", 400], "size": 50, "text": "*Gain {coin} now*""#,
        &[],
    );
    game.edit("templates/card.json", r#""source": "card.rules","#, "");
    game.write("cards.csv", format!("Name,Room\n{rows}"));
    for (front, mm) in game.fronts("").iter().zip(11..) {
        let icon = front.area_of(RED).unwrap();
        assert!(
            icon.width().abs_diff(50) <= 2
                && icon.height().abs_diff(50) <= 2
                && icon.right <= 51 + mm * 12,
            "{mm}: {icon:?}"
        );
        let rows = icon.top..icon.bottom;
        assert_eq!(
            letters(front, |x, y| rows.contains(&y)
                && (icon.left..icon.right).contains(&x)),
            None
        );
        assert!(
            letters(front, |x, y| y < icon.top
                || rows.contains(&y) && x < icon.left)
            .is_some()
        );
        assert!(
            letters(front, |x, y| y >= icon.bottom
                || rows.contains(&y) && x >= icon.right)
            .is_some()
        );
    }
}

#[test]
fn words_hyphenate_in_the_games_language() {
    let game = setting(
        r#""rect": [50, 50, 330, 400], "size": 50, "hyphenate": true"#,
        &["Die Schadenspunkte"],
    );
    assert_eq!(
        lines(&game.settings(r#""language": "de""#)),
        ["Die Scha-", "denspunkte"]
    );
}
