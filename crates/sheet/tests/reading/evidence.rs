//! Small sheets as designers, teachers and hobbyists write them, and the parts that they get.

use overhand_problem::{Kind, Language};
use overhand_sheet::{Confidence, Part};

use crate::support::*;

#[track_caller]
fn assert_parts(text: &str, expected: &str) {
    assert_eq!(parts(&csv(text).decks[0]), expected, "{text}");
}

#[test]
fn a_header_may_be_a_phrase_in_any_language() {
    for header in [
        "Copies per game",
        "Amount in deck",
        "Cantidad en el mazo",
        "Nombre dans le paquet",
        "Anzahl im Deck",
        "Copie nel mazzo",
        "Quantidade no baralho",
        "Cantitate în pachet",
        "Liczba w talii",
        "Aantal in het spel",
        "Количество в колоде",
        "Кількість у колоді",
        "デッキ内の枚数",
        "덱 매수",
        "牌组中的数量",
        "牌組中的數量",
    ] {
        assert_parts(&format!("Name,{header}\nFox,3\nOwl,2"), "name copies");
    }
    assert_parts(
        "Nom du paquet,Nom de la carte,Texte sur la carte,Deck number\nBase,Loup,Piochez une carte.,4\nBase,Ours,Passez.,4",
        "footer name rules stat",
    );
}

#[test]
fn an_answer_and_all_that_betrays_it_go_on_the_back() {
    for (text, expected) in [
        (
            "Question,Answer\nWho hoots?,An owl\nWho digs?,A mole",
            "rules answer",
        ),
        (
            "Frage,Lösung,Erklärung\nWas ist 2+2?,4,Zähle nach.\nWas ist 3+3?,6,Zweimal drei.",
            "rules answer answer",
        ),
        ("問題,正解\n空の色は？,青\n雪の色は？,白", "rules answer"),
        (
            "Pregunta,Correcta,Incorrecta 1,Incorrecta 2\n¿Quién ulula?,Búho,Zorro,Oso\n¿Quién cava?,Topo,Pato,Gato",
            "rules answer answer answer",
        ),
        (
            "Question,A,B,C,Correct\nWho hoots?,Owl,Fox,Elk,A\nWho digs?,Wren,Mole,Bee,B",
            "rules line line line answer",
        ),
        (
            "Question,Answer 1,Answer 2,Right answer\nWho hoots?,Owl,Fox,1\nWho digs?,Wren,Mole,2",
            "rules line line answer",
        ),
        (
            "Kysymys,Vastaus\nKuka huhuilee yöllä metsässä?,Pöllö\nKuka kaivaa maan alla?,Myyrä",
            "rules answer",
        ),
        (
            "Term,Definition\nDelta,Land at the mouth of a river.\nFjord,A deep and narrow bay.",
            "name answer",
        ),
        (
            "English,Spanish\ndog,perro\ncat,gato\nbird,pájaro",
            "name answer",
        ),
        (
            "Vorderseite,Rückseite\nder Hund,the dog\ndie Katze,the cat",
            "name answer",
        ),
    ] {
        assert_parts(text, expected);
    }
    let headerless =
        "Who hoots in the night?,Owl,Fox,Elk,Owl\nWho digs under the lawn?,Wren,Mole,Bee,Mole";
    assert!(parts(&csv(headerless).decks[0]).ends_with("line line answer"));
    assert_parts("Answer\nA wet sock.\nThree geese.", "name");
}

#[test]
fn a_running_number_is_small_print_unless_it_is_a_stat() {
    for (header, part) in [
        ("Indice", "footer"),
        ("表示順", "footer"),
        ("Järjestys", "footer"),
        ("Level", "stat"),
    ] {
        assert_parts(
            &format!("{header},Text\n1,Run off.\n2,Fly off.\n3,Dig in.\n4,Hide."),
            &format!("{part} rules"),
        );
    }
}

#[test]
fn numbered_columns_are_a_list_only_if_they_count_up_side_by_side() {
    let dice =
        csv("Name,d10,d6,d4\nRain,Get wet,Get soaked,Get swept off\nSun,,Get warm,Get burnt");
    assert_eq!(parts(&dice.decks[0]), "name line line line");
    assert_eq!(dice.decks[0].columns[1].label, "d10");
    assert_parts(
        "Name,Move 1,Price 1,Move 2,Price 2\nFox,Run to a wood,1,Dig a den,3\nOwl,Fly to a barn,2,Hoot,1",
        "name line line line line",
    );
    assert_parts(
        "Name,Gives 1,Gives 2,Wants 1,Wants 2\nMill,Flour,Bran,Wheat,Wind\nForge,Nails,Slag,Iron,Coal",
        "name line line line line",
    );
}

#[test]
fn what_tells_the_cards_apart_is_their_name() {
    assert_parts(
        "Class,Effect\nRogue,Steal a coin.\nMonk,Heal a wound.\nBard,Sing a song.",
        "name rules",
    );
    assert_parts(
        "Type,Attack,ID\nShip,3,K-12\nShip,3,M 7\nBoat,1,B/2\nBoat,1,B/9",
        "type stat name",
    );
    assert_parts(
        "Type,ID\nShip,1/12\nShip,3/7\nBoat,8/2\nBoat,2/9",
        "type name",
    );
    assert_parts(
        "Type,Text\nTrap,Lose a turn.\nTrap,Lose a coin.\nGift,Take a coin.",
        "type rules",
    );
}

#[test]
fn a_first_column_of_small_counts_without_a_header_is_the_copies() {
    let small = csv(",Name\n4,Fox\n1,Owl\n2,Elk");
    assert_eq!(copies(&small.decks[0]), [4, 1, 2]);
    assert_eq!(problems(&small), ["Note DoubtfulGuess cards.csv!A1"]);
    let totalled = csv(",Name,Text\n40,Coin,Pay.\n35,Gem,Shine.\n75,,");
    assert_eq!(copies(&totalled.decks[0]), [40, 35]);
    assert_eq!(copies(&csv(",Name\n1,Fox\n2,Owl\n3,Elk").decks[0]), [1; 3]);
}

#[test]
fn a_doubtful_guess_has_a_reason_and_an_alternative() {
    let workbook = csv("Name,Amount,Text\nFox,2,Run.\nOwl,3,Fly.");
    let guesses = &workbook.decks[0].reading.parts;
    assert_eq!(guesses[0].confidence, Confidence::Sure);
    assert_eq!(guesses[1].chosen, Part::Copies);
    assert_eq!(guesses[1].alternative, Some(Part::Stat));
    assert_eq!(
        guesses[1].reason.in_language(Language::Spanish),
        "una palabra de su encabezado"
    );
    let [note] = &workbook.problems[..] else {
        panic!("{:?}", workbook.problems);
    };
    assert_eq!(note.kind, Kind::DoubtfulGuess);
    assert!(note.message().contains(r#"`"amount": "stat"`"#));
}

#[test]
fn a_group_names_the_columns_that_need_it() {
    for header in [
        ",Takes,,Makes,\nName,Wood,Ore,Wood,Ore",
        "Name,Takes,,Makes,\n,Wood,Ore,Wood,Ore",
    ] {
        let workbook = csv(format!("{header}\nMill,1,0,3,0\nMine,2,1,0,4"));
        let columns = &workbook.decks[0].columns;
        let labels: Vec<&str> = columns.iter().map(|column| &*column.label).collect();
        assert_eq!(
            labels,
            ["Name", "Takes Wood", "Takes Ore", "Makes Wood", "Makes Ore"]
        );
    }
}

#[test]
fn sentences_that_commas_have_split_are_joined() {
    let workbook = csv("Name,Text,Cost\nFox,Run, hide, and wait.,2\nOwl,Fly.,1\nElk,Graze.,3");
    assert_eq!(
        texts(&workbook.decks[0])[0],
        ["Fox", "Run, hide, and wait.", "2"]
    );
    assert_eq!(problems(&workbook), ["Note Arrangement cards.csv!B2"]);
    let with_margin = csv("Name,Text\nFox,Run.,too strong.\nOwl,Fly.");
    assert_eq!(texts(&with_margin.decks[0])[0][1], "Run.");
}

#[test]
fn a_file_that_is_no_table_is_refused_with_the_reason() {
    let rules =
        "# Woodland\n\nA game for two, or more.\n\n## Setup\n\n- Shuffle.\n- Deal **five**.\n";
    for (file, text, reason) in [
        ("rules.md", rules, "a document"),
        ("rules.csv", rules, "a document"),
        (
            "cards.csv",
            "version x\noid sha256:ab\nsize 3\n",
            "a pointer",
        ),
        (
            "cards.xlsx",
            "Sign in to see this file\nHelp\n",
            "plain text",
        ),
    ] {
        let message = try_read(file, text).unwrap_err().message();
        assert!(message.contains(reason), "{message}");
    }
    assert!(try_read("cards.xlsx", "Name,Cost\nFox,2").is_ok());
    assert!(try_read("cards.csv", "# Beasts\nFox\nElk\n# Birds\nOwl").is_ok());
}

#[test]
fn formulas_that_fetch_or_write_rules_stay_on_the_card() {
    let fetched = |text: &str| format!("<c t=\"str\"><f>Kinds!B2</f><v>{text}</v></c>");
    let written = |text: &str| format!("<c t=\"str\"><f>A2&amp;B2</f><v>{text}</v></c>");
    let mut cards = "Name,Upkeep,DayText,NightText".to_owned();
    for name in ["Fox", "Owl", "Elk"] {
        let day = written("Draw a card at the start of the day.");
        let night = written("Lose a coin at the end of the night.");
        cards += &format!("\n{name},{},{day},{night}", fetched("2"));
    }
    let kinds = "Name,Upkeep\nSmall,2\nLarge,4";
    let file = xlsx(&[("Main", xlsx_rows(&cards)), ("Kinds", xlsx_rows(kinds))]);
    let workbook = try_read("w.xlsx", file).unwrap();
    assert_eq!(worksheets(&workbook.decks), ["Main"]);
    assert_eq!(parts(&workbook.decks[0]), "name stat rules line");
}

#[test]
fn a_duplicate_worksheet_is_skipped_but_a_second_set_is_not() {
    let first = "Name,Text\nFox,Run.\nOwl,Fly.";
    let sheets = [
        ("Wild", first),
        ("Wild (2)", first),
        ("Wild のコピー", first),
        ("Wild (3)", "Name,Text\nElk,Graze.\nAnt,Dig."),
        (
            "Jobs",
            "kind,line1,line2\nJob,Fetch wood,by dusk\nJob,Fetch wood,by noon",
        ),
    ];
    let file = xlsx(&sheets.map(|(name, rows)| (name, xlsx_rows(rows))));
    let workbook = try_read("w.xlsx", file).unwrap();
    assert_eq!(worksheets(&workbook.decks), ["Wild", "Wild (3)", "Jobs"]);
}

#[test]
fn a_counter_without_a_designation_is_a_card() {
    let text = "Type,Size,Move,ID\nShip,2,3,1/12\nShip,2,3,3/7\nBoat,1,4,8/2\nBoat,1,4,2/9\nBuoy";
    assert_eq!(csv(text).decks[0].rows.len(), 5);
}

#[test]
fn a_column_that_measures_a_text_is_left_off() {
    assert_parts(
        "Name,Letters\nRed Fox,7\nBarn Owl,8\nGreat Elk,9\nWood Ant,8",
        "name ignore",
    );
}

#[test]
fn tables_that_say_more_about_a_deck_are_no_decks() {
    let sheets = [
        ("Cards", "Name,Cost,KindID\nFox,1,1\nOwl,2,2"),
        ("Reach", "Name,Left,Far\nFox,1,0\nOwl,0,1"),
        ("Sorts", "KindID,Name,Legs\n1,Beast,4\n2,Bird,2"),
    ];
    let file = xlsx(&sheets.map(|(name, rows)| (name, xlsx_rows(rows))));
    assert_eq!(
        worksheets(&try_read("w.xlsx", file).unwrap().decks),
        ["Cards"]
    );
}
