//! Worksheets that hold several tables, or one on its side.

use crate::support::*;

/// The first cell of each card of each deck.
fn decks_of(text: &str) -> Vec<String> {
    let mut decks = Vec::new();
    for deck in &csv(text).decks {
        let firsts: Vec<&str> = texts(deck).iter().map(|row| row[0]).collect();
        decks.push(firsts.join(" "));
    }
    decks
}

#[test]
fn titled_tables_above_each_other_are_decks() {
    let text = "Beasts\n\nName,Attack,Speed\nFox,1,3\nElk,2,2\n\nWeather\nName,Effect\nRain,All get wet.\nFog,Nobody sees.";
    assert_eq!(decks_of(text), ["Fox Elk", "Rain Fog"]);
    let workbook = csv(text);
    assert_eq!(problems(&workbook), ["Note Arrangement cards.csv"]);
    let reading = &workbook.decks[1].reading;
    assert_eq!(reading.name.as_ref().unwrap().to_string(), "Weather");
    assert_eq!(reading.header_row, Some(8));
    assert_eq!(reading.first_rows[0].number, 7);
    assert!(reading.shares_columns && !reading.shares_rows);
}

#[test]
fn tables_side_by_side_are_decks() {
    for text in [
        "Name,Cost,,Name,Text\nFox,1,,Rain,Get wet.\nElk,2,,Fog,Get lost.\nAnt,1",
        "Name,Cost,Name,Cost\nFox,1,Rain,2\nElk,2,Fog,3\nAnt,1",
        "Monster,Attack,,Event,Text\nFox,1,,Rain,Get wet.\nElk,2,,Fog,Get lost.\nAnt,1",
    ] {
        assert_eq!(decks_of(text), ["Fox Elk Ant", "Rain Fog"], "{text}");
    }
}

#[test]
fn a_blank_column_or_row_alone_splits_nothing() {
    let text = "Name,Cost,,Attack,Health\nFox,1,,2,3\nElk,2,,1,4\n\nRain,1\nFog,2";
    assert_eq!(decks_of(text), ["Fox Elk Rain Fog"]);
}

#[test]
fn lists_of_different_lengths_are_decks_but_a_half_written_column_is_not() {
    let rows = "\nSing,Lie\nHop,Fib\nSpin,Brag\nWave\nBow";
    assert_eq!(
        decks_of(&format!("Dare,Truth{rows}")),
        ["Sing Hop Spin Wave Bow", "Lie Fib Brag"]
    );
    assert_eq!(decks_of(&format!("Name,Motto{rows}")).len(), 1);
    assert_eq!(decks_of(&format!("Word,Translation{rows}")).len(), 1);
}

#[test]
fn counts_beside_and_below_the_cards_are_left_out_and_said_to_be() {
    let beside = "Name,Type,,Type,Count\nFox,Beast,,Beast,2\nElk,Beast,,Bird,1\nOwl,Bird";
    assert_eq!(decks_of(beside), ["Fox Elk Owl"]);
    assert_eq!(problems(&csv(beside)), ["Note Arrangement cards.csv!D1"]);

    let mut below = "Name,Type,Cost,Text\n".to_owned();
    for letter in 'a'..='j' {
        below += &format!("Fox {letter},Beast,1,Run.\n");
    }
    below += "\nCheap,7\nDear,3\nWeight,0.5";
    assert_eq!(csv(&below).decks[0].rows.len(), 10);
    assert_eq!(problems(&csv(&below)), ["Note Arrangement cards.csv!A13"]);
}

#[test]
fn rows_of_one_sort_show_a_table_on_its_side() {
    let text = "Name,Fox,Owl\nCunning,3,1\nText,Run off.,Fly off.";
    assert_eq!(decks_of(text), ["Fox Owl"]);
}

#[test]
fn a_repeated_header_with_fewer_cells_is_as_wide_as_the_table() {
    let deck = &csv("Name,Cost\nFox,1\nName,Cost\nElk,2\n\nName,Text\nRain,Get wet.").decks[0];
    assert_eq!(deck.left_out.len(), 2);
    for left_out in &deck.left_out {
        assert_eq!(left_out.row.cells.len(), deck.columns.len());
    }
}

#[test]
fn jottings_far_to_the_right_are_left_out() {
    let workbook = csv("Name,Cost,,,,,,,Mole,3\nFox,1,,,,,,,Wren,2\nElk,2");
    assert_eq!(keys(&workbook.decks[0]), ["name", "cost"]);
    assert_eq!(problems(&workbook), ["Note Arrangement cards.csv!I1"]);
}
