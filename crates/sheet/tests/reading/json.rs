//! Cards that are kept as JSON.

use overhand_problem::Kind;

use crate::support::*;

#[test]
fn keys_become_columns_and_attributes_are_flattened() {
    let text = r#"[{"name": "Fox", "cost": {"energy": 2, "gold": 1}, "attributes": {"attack": 3.0, "name": "no"}},
{"name": "Total", "tags": ["Bird", "Wise"], "copies": 2}]"#;
    let deck = &try_read("cards.txt", text).unwrap().decks[0];
    assert_eq!(parts(deck), "name cost stat subtype copies");
    assert_eq!(
        texts(deck),
        [
            ["Fox", "energy: 2, gold: 1", "3", "", ""],
            ["Total", "", "", "Bird, Wise", "2"]
        ]
    );
    assert_eq!(
        deck.rows[0].cells[1]
            .nested
            .as_ref()
            .unwrap()
            .get("gold")
            .unwrap()
            .number(),
        Ok(1.0)
    );
    assert_eq!(
        deck.place_of(&deck.rows[1].cells[0]).to_string(),
        "cards.txt:2:10"
    );
    assert_eq!(
        deck.place_of(&deck.rows[1].cells[1]).to_string(),
        "cards.txt:2:1"
    );
}

#[test]
fn lists_may_stand_in_an_object() {
    let one = try_read(
        "cards.json",
        r#"{"title": "Woodland", "cards": [{"name": "Fox"}, 7]}"#,
    )
    .unwrap();
    assert_eq!(names(&one.decks[0]), ["Fox"]);
    assert_eq!(problems(&one), ["Error BadValue cards.json:1:50"]);
    let two = try_read(
        "cards.json",
        r#"{"units": [{"name": "Fox"}], "events": [{"name": "Rain"}]}"#,
    )
    .unwrap();
    assert_eq!(worksheets(&two.decks), ["units", "events"]);
}

#[test]
fn other_json_is_refused() {
    assert_eq!(
        try_read("cards.json", r#"{"name": "Fox"}"#)
            .unwrap_err()
            .kind,
        Kind::BadSheet
    );
    assert_eq!(
        try_read("cards.json", r#"[{"name": "Fox""#)
            .unwrap_err()
            .kind,
        Kind::BadJson
    );
}
