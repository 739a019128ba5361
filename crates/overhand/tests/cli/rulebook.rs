//! The rulebook as a PDF, read back by other programs.

use serde_json::json;

use crate::support::{Game, Pdf, Picture, assert_near};

const SHEET: &str = "Name,Copies,Rules\nFox,3,Run from a fight.\nOwl,2,Look at the top card.\nGhost,0,Haunt the attic.\n";
const FIRST_BODY_PAGE: usize = 3;

/// A game of three cards in the standard theme, with these rules.
pub fn game_with_rules(rules: &str) -> Game {
    let settings = json!({
        "name": "Thicket",
        "rulebook": "rules.md",
        "keywords": { "Guard": "Blocks one blow." },
        "tokens": { "$": "coins" },
    });
    Game::sheet(SHEET)
        .with("game.json", settings.to_string())
        .with("rules.md", rules)
}

pub fn book_of(game: &Game, options: &str) -> Pdf {
    let run = game.run(format!("rulebook -o book.pdf {options}").trim());
    assert_eq!(run.code, 0, "{}", run.report);
    game.pdf("book.pdf")
}

/// The text of a PDF, with one space between each two words.
pub fn words_of(pdf: &Pdf) -> String {
    pdf.text().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The lines of each page, from the top.
fn lines_by_page(pdf: &Pdf) -> Vec<Vec<String>> {
    let mut pages = Vec::new();
    for page in pdf
        .read_with("pdftotext -layout FILE -")
        .split_terminator('\u{c}')
    {
        let lines = page
            .lines()
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        pages.push(lines.filter(|line| !line.is_empty()).collect());
    }
    pages
}

/// Sections whose paragraphs have many lengths. Each word tells its paragraph, as `p7w3` does.
fn long_rules(sections: usize) -> String {
    let mut rules = "# Thicket\n\n".to_owned();
    for paragraph in 0..sections * 2 {
        if paragraph % 2 == 0 {
            rules += &format!("## Part {}\n\n", paragraph / 2);
        }
        for word in 0..20 + paragraph * 37 % 55 {
            rules += &format!("p{paragraph}w{word} ");
        }
        rules += "\n\n";
    }
    rules
}

#[test]
fn every_kind_of_block_keeps_its_words_in_order() {
    let rules = "# Deep *Woods*\n\nFor two.\n\n## Start\n\nPay 2 $ to **Guard** {icon:sword} a snake_case 3 * 4.\n\n\
        1. First\n   - inner\n2. Second\n\n> Remember this.\n\n| Left | Right |\n|---|--:|\n| one | two |\n\n\
        ```\nlet \"x\" = [fire]\n```\n\nSee \\[fire] and [the site](https://example.com).\n\n\
        ![A sly one](card:fox)\n\n{components}\n\n{keywords}\n\n<!-- a private note -->\n";
    let game = game_with_rules(rules);
    assert_eq!(game.ok("check").problems(), [""; 0]);
    let pdf = book_of(&game, "");
    pdf.assert_sound();
    let text = words_of(&pdf);
    let mut rest = &*text;
    for expected in [
        "Deep Woods For two. Start Pay 2 coins to Guard a snake_case 3 * 4.",
        "1. First – inner 2. Second Remember this. Left Right one two",
        "let \"x\" = [fire] See [fire] and the site (https://example.com).",
        "Fox",
        "A sly one",
        "5 cards",
        "Guard Blocks one blow.",
    ] {
        rest = rest
            .split_once(expected)
            .unwrap_or_else(|| panic!("{expected} in {rest}"))
            .1;
    }
    assert!(text.contains("Run from a fight."), "{text}");
    assert!(!text.contains("private"), "{text}");
}

#[test]
fn a_long_book_loses_no_word_and_strands_no_line() {
    let rules = long_rules(24);
    let pages = lines_by_page(&book_of(&game_with_rules(&rules), "--paper a6"));
    let is_counted = |word: &&str| word.starts_with('p') && word.contains('w');
    let printed = pages
        .iter()
        .flatten()
        .flat_map(|line| line.split(' '))
        .filter(is_counted);
    assert!(printed.eq(rules.split_whitespace().filter(is_counted)));

    let mut split_paragraphs = 0;
    for (index, page) in pages.iter().enumerate().skip(FIRST_BODY_PAGE) {
        let (foot, lines) = page.split_last().unwrap();
        assert!(
            foot.split(' ').any(|word| word == (index + 1).to_string()),
            "{foot}"
        );
        let last = lines.last().unwrap();
        assert!(
            !last.starts_with("Part") && !last.contains("w0 "),
            "{page:?}"
        );
        if !lines[0].starts_with("Part") && !lines[0].contains("w0 ") {
            split_paragraphs += 1;
            assert_eq!(
                lines[0].split('w').next(),
                lines[1].split('w').next(),
                "{page:?}"
            );
        }
    }
    assert!(split_paragraphs > 2);
}

#[test]
fn the_contents_and_links_give_the_true_pages() {
    let rules = long_rules(18) + "See [the middle](#part-6).\n";
    let pages = lines_by_page(&book_of(&game_with_rules(&rules), "--paper a5"));
    let page_of = |part: usize| {
        1 + pages
            .iter()
            .position(|lines| lines.contains(&format!("Part {part}")))
            .unwrap()
    };
    assert_eq!(pages[0], ["Thicket"]);
    for part in 0..18 {
        assert_eq!(pages[1][1 + part], format!("Part {part} {}", page_of(part)));
    }
    assert!(
        pages
            .concat()
            .contains(&format!("See the middle (page {}).", page_of(6))),
        "{:?}",
        pages.last()
    );
}

#[test]
fn a_table_has_its_header_on_every_page() {
    let rows: String = (0..40).map(|row| format!("| r{row} | x |\n")).collect();
    let game = game_with_rules(&format!("| Roll | Result |\n|---|---|\n{rows}"));
    let pages = lines_by_page(&book_of(&game, "--paper a5"));
    assert!(pages.len() > 1);
    for page in &pages[1..] {
        assert_eq!(page[0], "Roll Result");
    }
    assert_eq!(
        pages
            .concat()
            .iter()
            .filter(|line| line.ends_with(" x"))
            .count(),
        40
    );
}

#[test]
fn a_booklet_folds_into_the_order_of_its_pages() {
    let parts: Vec<String> = (2..=6).map(|page| format!("Leaf{page}\n\n")).collect();
    let game = game_with_rules(&format!("# Leaf1\n\n{}", parts.join("{new page}\n\n")));
    let pdf = book_of(&game, "--booklet --paper letter");
    pdf.assert_sound();
    let [_, _, width, height] = pdf.page_box(1, "MediaBox");
    assert_near(width / height, 11.0 / 8.5, 0.001);

    let mut sides = Vec::new();
    for page in 1..=pdf.pages() {
        // The foot of each page has the title too.
        let mut leaves = pdf.words(page);
        leaves.retain(|word| word.text.starts_with("Leaf") && word.area[1] < height * 0.85);
        let on = |is_right: bool| {
            let leaf = leaves
                .iter()
                .find(|word| (word.area[0] > width / 2.0) == is_right);
            leaf.map_or("blank".to_owned(), |word| word.text.clone())
        };
        sides.push(format!("{} {}", on(false), on(true)));
    }
    assert_eq!(
        sides,
        ["blank Leaf1", "Leaf2 blank", "Leaf6 Leaf3", "Leaf4 Leaf5"]
    );
}

#[test]
fn each_problem_has_its_line_and_the_rest_is_still_printed() {
    let rules = "Fine words\nand {icon:swrod}.\n\n![](card:foxx)\n\n![Map](art/map.png)\n\n![](../outside.png)\n\n\
        <details>Folded</details>\n\nGive <your name> a \u{10a00}.\n\n| A |\n|---|\n| b | lost |\n\n\
        [Guard]: blocks\n\n[Where](#nowhere)\n\n![](art/my map.png)\n\n![](art/broken.png)\n";
    let mut broken = Picture::from_fn(64, 64, |x, y| [(x * y) as u8, x as u8, y as u8]).png();
    broken[60..200].fill(7);
    let game = game_with_rules("").with("outside.png", Picture::plain_png((9, 9), [0; 3]));
    for file in ["game.json", "cards.csv"] {
        game.write(&format!("inner/{file}"), game.bytes(file));
    }
    game.write("inner/rules.md", rules);
    game.write("inner/art/broken.png", broken);
    let expected = [
        "missing_icon at rules.md:2:11",
        "unknown_card at rules.md:4:5",
        "missing_image at rules.md:6:8",
        "missing_image at rules.md:8:5",
        "not_printed at rules.md:10:1",
        "not_printed at rules.md:12:6",
        "missing_glyph at rules.md:12:20",
        "not_printed at rules.md:16:1",
        "not_printed at rules.md:18:1",
        "bad_value at rules.md:20:9",
        "missing_image at rules.md:22:1",
        "bad_image at rules.md:24:5",
    ];
    assert_eq!(game.run("check inner").problems(), expected);
    let run = game.run("rulebook inner -o book.pdf");
    assert_eq!(run.problems(), expected);
    assert_eq!(run.code, 1);
    assert!(run.report.to_string().contains("did you mean `fox`"));
    let pdf = game.pdf("book.pdf");
    assert!(pdf.images().is_empty());
    let text = words_of(&pdf);
    for words in [
        "Fine words and [swrod].",
        "Map",
        "Folded",
        "Give <your name> a",
    ] {
        assert!(text.contains(words), "{words} in {text}");
    }
}

#[test]
fn a_file_gives_the_same_book_however_it_was_saved() {
    let rules = "# Año\n\n## Café\n\nOne\ntwo.\n\n- señor\n";
    let game = game_with_rules(rules);
    book_of(&game, "--jobs 1");
    let clean = game.bytes("book.pdf");
    let utf16 = format!("\u{feff}{rules}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let latin1 = rules.chars().map(|letter| letter as u8).collect();
    for bytes in [
        format!("\u{feff}{}", rules.replace('\n', "\r\n")).into_bytes(),
        rules.replace('\n', "\r").into_bytes(),
        utf16,
        latin1,
    ] {
        game.write("rules.md", bytes);
        book_of(&game, "");
        assert!(game.bytes("book.pdf") == clean);
    }
}

#[test]
fn languages_and_variants_have_their_own_rules() {
    let game =
        game_with_rules("Hello.\n\n{components}").with("rules.es.md", "Hola.\n\n{components}");
    game.write("rules.old.md", "Draft.");
    game.write("short.md", "Brief.");
    game.change_json("game.json", |settings| {
        settings["variants"] =
            json!({ "short": { "rulebook": "short.md" }, "bare": { "rulebook": "" } });
    });
    let spanish = words_of(&book_of(&game, "--lang es"));
    assert!(spanish.contains("Hola. 5 cartas"), "{spanish}");
    assert!(words_of(&book_of(&game, "--variant short")).contains("Brief."));
    assert!(
        game.run("rulebook --lang fr -o fr.pdf")
            .problems()
            .contains(&"missing_translation at rules.md".to_owned())
    );
    assert_eq!(game.run("rulebook --all").code, 0);
    let mut books = game.files("out");
    books.retain(|file| file.ends_with(".pdf"));
    assert_eq!(
        books,
        ["rulebook.es.pdf", "rulebook.pdf", "rulebook.short.pdf"]
    );
}

#[test]
fn every_kind_of_piece_is_counted() {
    let game =
        game_with_rules("{components}").with("coins.csv", "Name,Copies\nGold,20\nSilver,1\n");
    game.change_json("game.json", |settings| {
        settings["decks"] = json!([
            { "id": "beasts", "name": "Beasts", "sheet": "cards.csv" },
            { "id": "coins", "kind": "token", "sheet": "coins.csv" },
            { "id": "fate", "name": "Fate", "kind": "die", "dice": 2 },
            { "id": "map", "name": "Map", "kind": "board" },
        ]);
    });
    let text = words_of(&book_of(&game, ""));
    for entry in [
        "5 cards Beasts",
        "20 tokens Gold",
        "1 token Silver",
        "2 dice Fate",
        "1 board Map",
    ] {
        assert!(text.contains(entry), "{entry} in {text}");
    }
}

#[test]
fn a_book_has_the_fonts_of_its_theme_or_of_its_own_template() {
    let game = game_with_rules("## Start\n\nWords.");
    for (theme, font) in [
        ("fantasy", "Cinzel"),
        ("scifi", "Exo"),
        ("minimalist", "Jost"),
        ("party", "Rubik"),
        ("inksaver", "Bitter"),
    ] {
        let fonts = book_of(&game, &format!("--template {theme}")).read_with("pdffonts FILE");
        assert!(
            fonts.contains(font) && !fonts.contains("Alegreya-ExtraBold"),
            "{theme}: {fonts}"
        );
    }
    game.write(
        "templates/own.json",
        r#"{ "slots": { "name": { "source": "card.name", "font": "Rubik", "inset": 90 } } }"#,
    );
    assert!(
        book_of(&game, "--template own")
            .read_with("pdffonts FILE")
            .contains("Rubik")
    );
}

#[test]
fn rules_that_are_missing_or_endless_are_refused() {
    let run = Game::sheet(SHEET).with("game.json", "{}").run("rulebook");
    assert_eq!(run.problems(), ["missing_file at game.json"]);
    let game = game_with_rules(&"a\n\n{new page}\n\n".repeat(501));
    assert_eq!(game.run("rulebook").problems(), ["too_large at rules.md"]);
    assert!(!game.path("out/rulebook.pdf").exists());
    game.write("rules.md", "> - ".repeat(5000) + "Deep.");
    assert!(words_of(&book_of(&game, "")).contains("Deep."));
}
