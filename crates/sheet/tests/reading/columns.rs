//! Which part each column is given.

use overhand_problem::{Language, Place};
use overhand_sheet::{Options, Part, PartChoice, Translation, Workbook, read};

use crate::support::*;

fn parts_of(text: &str) -> String {
    parts(&csv(text).decks[0])
}

#[test]
fn headers_are_understood_in_fifteen_languages() {
    for header in [
        "cardName,CARD_TYPE,Mana Cost,Rules Text,Flavour,# in deck,ATK,Design notes",
        "Nombre de la carta,Tipo,Coste,Efecto,Ambientación,Cantidad,Ataque,Notas",
        "Nom,Type de carte,COUT,Effet,Texte d'ambiance,Nombre,Attaque,Commentaires",
        "Kartenname,Art,Manakosten,Regeltext,Zitat,Anzahl,Angriff,Notizen",
        "Nome,Tipo,Costo,Effetto,Citazione,Quantità,Attacco,Note",
        "Nome da carta,Tipo,Custo,Efeito,Citação,Qtd.,Ataque,Observações",
        "Nume,Tip,Preţ,Efect,Citat,Cantitate,Atac,Observații",
        "Nazwa karty,Typ,Koszt,Efekt,Cytat,Ilość,Atak,Uwagi",
        "Kaartnaam,Soort,Kosten,Tekst,Sfeertekst,Aantal,Aanval,Opmerkingen",
        "Название карты,Тип,Стоимость,Эффект,Цитата,Кол-во,Атака,Заметки",
        "Назва,Тип,Вартість,Ефект,Цитата,Кількість,Атака,Нотатки",
        "カード名,種類,コスト,効果テキスト,フレーバー,枚数,攻撃力,備考",
        "카드 이름,종류,비용,효과,플레이버,수량,공격력,비고",
        "卡牌名称,卡牌类型,费用,效果,风味文字,数量,攻击力,备注",
        "卡片名稱,類型,費用,效果,風味文字,張數,攻擊力,備註",
    ] {
        let text = format!(
            "{header}\nFox,Beast,2,Run.,Sly.,3,1,weak\nOwl,Beast,1,Fly.,Wise.,2,2,\nElk,Beast,1,,,2,2,\nAnt,Bug,1,,,2,2,"
        );
        assert_eq!(
            parts_of(&text),
            "name type cost rules flavor copies stat ignore",
            "{header}"
        );
    }
}

#[test]
fn a_compound_header_goes_by_its_telling_word() {
    assert_eq!(
        parts_of(
            "Set Name,Artist name,Monster Name,Ability name,Ability text,Image filename,Art notes,Status effect\n\
             Base,Kim,Fox,Dash,Move two spaces.,fox,redo,Stunned\nBase,Lee,Owl,Dive,Strike from above.,owl,,Blinded"
        ),
        "footer footer name line rules art ignore line"
    );
}

#[test]
fn values_settle_what_headers_leave_open() {
    assert_eq!(
        parts_of(
            "Critter,Habitat,Whatever,Snap,Grit,Flying,Mark\n\
             Fox,Forest,Look at the top two cards of the deck.,a/fox.PNG,3,,🦊\n\
             Owl,Forest,Fly over one of your opponent's walls.,b\\owl.jpg,X,x,🦉\nAnt,Soil,,ant.webp,1,,🐜"
        ),
        "name line rules art stat tag icon"
    );
    assert_eq!(
        parts_of("Grade,Riddle\n1,it has a beak and two wings\n2,it has four legs and a tail"),
        "stat name"
    );
    assert_eq!(
        parts_of("Name,Cost\nFox,Discard two cards from your hand"),
        "name line"
    );
}

#[test]
fn answers_and_row_numbers_are_no_names_or_stats() {
    assert_eq!(
        parts_of(",Question,Right,Wrong\n0,Who hoots?,An owl,A fox\n1,Who digs?,A mole,A wren"),
        "ignore rules answer answer"
    );
}

#[test]
fn a_description_is_rules_unless_something_else_is() {
    let rows = "\nFox,Draw two cards.,It has been seen at dusk near the old mill by many.";
    assert_eq!(
        parts_of(&format!("Name,Effect,Description{rows}")),
        "name rules flavor"
    );
    assert_eq!(
        parts_of(&format!("Name,Description,Info{rows}")),
        "name rules flavor"
    );
}

#[test]
fn numbered_columns_of_words_are_one_list() {
    let text = "Name,STEP1,STEP2,STEP3,STEP4,Cost 1,Cost 2\nFox,Run,Hide,3,,1,2\nOwl,Fly,,,,2,2";
    assert_eq!(parts_of(text), "name step step step ignore stat stat");
}

#[test]
fn what_players_should_not_see_is_left_off_and_said_to_be() {
    let workbook = csv(
        "Name,Label,Art,Back,Hex,Text Color,Font size,Done,Script,Spare,\n\
         Fox,Fox,f.png,b.png,#aa0000,#ffffff,9,x,draw(2),,\nOwl,Owl,o.png,b.png,#00aa00,#000000,8,,fly(),,",
    );
    assert_eq!(
        parts(&workbook.decks[0]),
        "name ignore art back color ignore ignore ignore ignore ignore"
    );
    assert_eq!(problems(&workbook), ["Note ColumnLeftOff cards.csv"]);
    assert_eq!(
        workbook.problems[0].summary(),
        "left off the cards: `Label` (the same as another column), \
         `Text Color`, `Font size`, `Script` (meant for another program), `Done` (bookkeeping)"
    );
}

#[test]
fn the_reasons_for_leaving_columns_off_are_translated() {
    let workbook = csv("Name,Notes,\nFox,weak,#aa0000\nOwl,good,#00aa00");
    assert_eq!(
        workbook.problems[0]
            .wording()
            .in_language(Language::Spanish),
        "quedan fuera de las cartas: `Notes` (tus propias notas)"
    );
}

#[test]
fn an_art_column_of_ticks_or_briefs_is_no_art() {
    assert_eq!(parts_of("Name,Art\nFox,x\nOwl,x"), "name ignore");
    assert_eq!(
        parts_of("Name,Art\nFox,a fox leaping over a log\nOwl,an owl in the moonlight"),
        "name ignore"
    );
}

#[test]
fn name_and_copies_keep_their_parts_while_empty() {
    assert_eq!(
        parts_of("Name,Qty,Text,Attack\n,,Run away.,\n,,Fly high.,"),
        "name copies rules ignore"
    );
}

#[test]
fn translations_point_at_the_column_that_they_replace() {
    let deck = &csv("Name (es),Name,text_en,text_de,card_id\nZorro,Fox,Run.,Lauf.,f1").decks[0];
    assert_eq!(parts(deck), "translation name rules translation id");
    let to = |key: &str, language: &str| {
        Some(Translation {
            key: key.into(),
            language: language.into(),
        })
    };
    let translations: Vec<_> = deck
        .columns
        .iter()
        .map(|column| column.translates.clone())
        .collect();
    assert_eq!(
        translations,
        [to("name", "es"), None, None, to("text_en", "de"), None]
    );
}

fn with_choices(choices: &[(&str, Part)]) -> Workbook {
    let place = Place::file("game.json").text(4, 2);
    let choice = |&(column, part): &(&str, Part)| PartChoice {
        column: column.into(),
        part,
        place: place.clone(),
    };
    let options = Options {
        parts: choices.iter().map(choice).collect(),
        ..Options::default()
    };
    read(
        "cards.csv",
        b"Name,Nick Name,Attack,Notes\nFox,Sly,2,new\nOwl,Wise,3,old",
        &options,
    )
    .unwrap()
}

#[test]
fn the_users_choice_wins() {
    let workbook = with_choices(&[
        ("nick_name", Part::Name),
        ("C", Part::Copies),
        ("NOTES", Part::Flavor),
    ]);
    assert_eq!(parts(&workbook.decks[0]), "line name copies flavor");
    assert_eq!(copies(&workbook.decks[0]), [2, 3]);
    assert!(workbook.problems.is_empty());
}

#[test]
fn a_choice_for_no_column_gets_a_suggestion() {
    let workbook = with_choices(&[("Atack", Part::Stat), ("Notes", Part::Ignore)]);
    assert_eq!(problems(&workbook), ["Warning UnknownColumn game.json:4:2"]);
    assert_eq!(
        workbook.problems[0].message(),
        "no column `Atack`; did you mean `Attack`?"
    );
}

#[test]
fn parts_are_found_by_their_names() {
    for part in Part::ALL {
        assert_eq!(Part::from_name(part.name()), Some(part));
    }
    assert_eq!(Part::from_name("Flavour"), Some(Part::Flavor));
    assert_eq!(Part::from_name("colour"), Some(Part::Color));
    assert_eq!(Part::from_name("rules_text"), Some(Part::Rules));
    assert_eq!(Part::from_name("power"), None);
}
