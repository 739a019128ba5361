//! What must hold for any input, tried on random ones.

use std::collections::HashSet;

use encoding_rs::{
    BIG5, EUC_KR, GBK, IBM866, MACINTOSH, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};
use overhand_sheet::{Part, Table};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::support::*;
use crate::workbooks::WOODLAND;

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// How a text file is written.
struct Dialect<'a> {
    separator: &'a str,
    line_end: &'a str,
    quote_all: bool,
}

impl Dialect<'_> {
    /// A file of these rows, under a header of three columns.
    fn file(&self, rows: &[Vec<String>]) -> String {
        let mut file = ["Name", "Text", "Cost"].join(self.separator) + self.line_end;
        for row in rows {
            let fields: Vec<String> = row.iter().map(|text| self.field(text)).collect();
            file += &fields.join(self.separator);
            file += self.line_end;
        }
        file
    }

    fn field(&self, text: &str) -> String {
        if self.quote_all || text.contains(self.separator) || text.contains(['"', '\n']) {
            let escaped = text.replace('"', "\"\"").replace('\n', self.line_end);
            format!("\"{escaped}\"")
        } else {
            text.to_owned()
        }
    }
}

/// Whether reading gives what a caller may rely on: an error with a place, or sound tables of which
/// at least one is a deck.
fn is_sound(file: &str, bytes: &[u8]) -> bool {
    match try_read(file, bytes) {
        Ok(workbook) => {
            let mut tables = workbook.decks.iter().chain(&workbook.others);
            !workbook.decks.is_empty() && tables.all(is_sound_table)
        }
        Err(problem) => problem.is_error() && problem.place.is_some(),
    }
}

fn is_sound_table(table: &Table) -> bool {
    let width = table.columns.len();
    let rows_are_full = table.rows.iter().all(|row| row.cells.len() == width);
    let distinct_keys: HashSet<&str> = keys(table)
        .into_iter()
        .filter(|key| !key.is_empty())
        .collect();
    let players = |part| {
        table
            .columns
            .iter()
            .filter(|column| column.part == part)
            .count()
    };
    let single_parts_are_single = Part::ALL
        .into_iter()
        .all(|part| !part.is_single() || players(part) <= 1);
    rows_are_full && distinct_keys.len() == width && single_parts_are_single
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_dialect_in_any_unicode_encoding_reads_back(
        rows in vec(("Q[a-zé猫]{1,8}", "[a-zЖ\"][a-zé猫🦊 ,;|\"\n]{0,30}[a-z.\"]", "[0-9]"), 1..8),
        separator in select(vec![",", ";", "\t", "|"]),
        line_end in select(vec!["\n", "\r\n", "\r"]),
        (quote_all, has_mark, encoding) in (any::<bool>(), any::<bool>(), 0..3),
    ) {
        let rows: Vec<Vec<String>> = rows.into_iter().map(|(name, text, cost)| vec![name, text, cost]).collect();
        let mut text = Dialect { separator, line_end, quote_all }.file(&rows);
        if has_mark {
            text.insert(0, '\u{feff}');
        }
        let bytes: Vec<u8> = match encoding {
            0 => text.into_bytes(),
            1 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        let workbook = csv(bytes);
        prop_assert_eq!(texts(&workbook.decks[0]), rows);
    }

    #[test]
    fn real_words_in_a_legacy_code_page_read_back(
        (encoding, words) in select(vec![
            (WINDOWS_1252, "épée défausse château forêt garçon règle l’été"),
            (MACINTOSH, "épée défausse château forêt garçon règle l’été"),
            (WINDOWS_1252, "Bär wähle größer für Würfel Stärke"),
            (WINDOWS_1250, "żółw kartę odrzuć następnie siła więcej"),
            (WINDOWS_1251, "возьмите карту сбросьте игрок колода урон"),
            (IBM866, "возьмите карту сбросьте игрок колода урон"),
            (SHIFT_JIS, "カードを 引く 相手の 手札を 捨てる 攻撃する"),
            (GBK, "抽两张牌 然后 你的 回合 结束时 对手"),
            (BIG5, "抽兩張牌 然後 你的 回合 結束時 對手"),
            (EUC_KR, "카드를 뽑습니다 상대는 버립니다 당신의 차례에"),
        ]),
        picks in vec(vec(any::<Index>(), 4), 4..8),
        separator in select(vec![",", ";", "\t"]),
    ) {
        let words: Vec<&str> = words.split(' ').collect();
        let mut rows = Vec::new();
        for row_picks in &picks {
            let sentence: Vec<&str> = row_picks.iter().map(|pick| *pick.get(&words)).collect();
            rows.push(vec!["Fox".to_owned(), sentence.join(" "), "1".to_owned()]);
        }
        let text = Dialect { separator, line_end: "\r\n", quote_all: false }.file(&rows);
        let (bytes, ..) = encoding.encode(&text);
        let workbook = csv(bytes);
        prop_assert_eq!(texts(&workbook.decks[0]), rows);
    }

    #[test]
    fn any_bytes_give_cards_or_a_problem(
        start in select(vec![&b""[..], b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"\xFF\xFE", b"[{", b"sep="]),
        bytes in vec(any::<u8>(), 0..200),
    ) {
        prop_assert!(is_sound("cards.csv", &[start, &bytes].concat()));
    }

    #[test]
    fn any_jumble_of_sheet_words_gives_cards_or_a_problem(
        pieces in vec(select(vec![
            ",", ",", ",", ",", ";", "\n", "\n", "\r", "\"", " ", "Name", "Qty", "Text", "Step1", "Step2", " (es)", "Total",
            "1", "x", "é", "猫", "#", "-", "a.png", "_",
        ]), 0..80),
    ) {
        prop_assert!(is_sound("cards.csv", pieces.concat().as_bytes()));
    }

    #[test]
    fn a_damaged_workbook_gives_cards_or_a_problem(
        file in select(WOODLAND.to_vec()),
        changes in vec((any::<Index>(), any::<u8>()), 1..30),
    ) {
        let mut bytes = file.to_vec();
        for (at, byte) in changes {
            *at.get_mut(&mut bytes) = byte;
        }
        prop_assert!(is_sound("cards.xlsx", &bytes));
    }
}
