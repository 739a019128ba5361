//! A fair deck gets no flag, and a planted card is found, in each kind of game.

use overhand_rules::Kit;
use overhand_simulator::Bot::{Random, Search};
use overhand_simulator::{Basis, Flag, Plan, Summary};
use serde_json::json;

use crate::support::{kit_with, plan, summary, two_seats};

const FAIR: [i32; 12] = [2; 12];
/// The card `c3` is strong, and `c8` is weak.
const PLANTED: [i32; 12] = [2, 2, 2, 6, 2, 2, 2, 2, -2, 2, 2, 2];
const RACE: &str = include_str!("games/race.js");

fn shared_deck(powers: &[i32]) -> Kit {
    kit_with(RACE, &two_seats(3), powers, 2)
}

fn own_decks(powers: &[i32]) -> Kit {
    let zones = json!([{ "id": "deck", "deck": "main", "per_seat": true }, { "id": "discard" }]);
    let table = json!({ "seats": ["red", "blue"], "deal": 3, "zones": zones });
    let script = RACE.replace("table.count('deck') === 0", "false");
    kit_with(&script, &table, powers, 3)
}

fn deck_builder(powers: &[i32]) -> Kit {
    let zones = json!([
        { "id": "deck", "deck": "main" },
        { "id": "market", "shape": "row" },
        { "id": "pile", "per_seat": true },
    ]);
    let table = json!({ "seats": ["red", "blue"], "deal": 0, "zones": zones });
    kit_with(include_str!("games/market.js"), &table, powers, 2)
}

fn trick_taking(powers: &[i32]) -> Kit {
    kit_with(include_str!("games/tricks.js"), &two_seats(5), powers, 1)
}

const GAMES: [fn(&[i32]) -> Kit; 4] = [shared_deck, own_decks, deck_builder, trick_taking];

fn flags(summary: &Summary) -> Vec<(&str, Flag)> {
    let cards = summary.cards.iter();
    cards
        .filter_map(|card| Some((&*card.id, card.flag?)))
        .collect()
}

#[test]
fn a_fair_deck_gets_no_flag_and_its_margins_hold_zero() {
    let mut cards = 0;
    let mut misses = 0;
    for game in GAMES {
        for seed in 0..8 {
            let plan = Plan {
                seed,
                ..plan(400, &[Random])
            };
            let found = summary(&game(&FAIR), &plan);
            assert_eq!(flags(&found), []);
            for card in &found.cards {
                cards += 1;
                if card.effect.abs() > card.margin {
                    misses += 1;
                }
            }
        }
    }
    // One in twenty is expected, which is 19.
    assert_eq!(cards, 384);
    assert!((6..=32).contains(&misses), "{misses}");
}

#[test]
fn planted_cards_are_found_and_no_others() {
    for game in GAMES {
        let found = summary(&game(&PLANTED), &plan(3000, &[Random]));
        assert_eq!(flags(&found), [("c3", Flag::Strong), ("c8", Flag::Weak)]);
    }
}

#[test]
fn one_huge_card_does_not_make_the_rest_weak() {
    let found = summary(&shared_deck(&[2, 2, 2, 14, 2]), &plan(6000, &[Random]));
    let worst = found.cards.last().unwrap();
    assert!(worst.effect < -2.0 * worst.margin, "{worst:?}");
    assert_eq!(flags(&found), [("c3", Flag::Strong)]);
}

#[test]
fn bought_cards_are_measured_on_random_picks_even_when_the_bots_search() {
    let plan = Plan {
        effort: 20,
        ..plan(4, &[Search])
    };
    let found = summary(&deck_builder(&PLANTED), &plan);
    assert_eq!(found.cards[0].basis, Some(Basis::Picked));
    assert_eq!(flags(&found), [("c3", Flag::Strong), ("c8", Flag::Weak)]);
}

#[test]
fn choices_and_cards_that_are_never_taken_are_told() {
    let script = "table.rules({
        toMove: () => 'red',
        choices: () => [{ id: 'resign' }, ...table.cards('red.hand').map((card) => ({ id: 'play', card }))],
        apply: (seat, { card }) => table.finish({ winners: [card?.id === 'c1' ? 'red' : 'blue'] }),
    });";
    let mut table = two_seats(2);
    table["zones"][0]["per_seat"] = true.into();
    let found = summary(&kit_with(script, &table, &[1, 1], 1), &plan(6, &[Search]));
    let choices = found.choices.iter();
    let choices: Vec<_> = choices
        .map(|each| (&*each.id, each.offered, each.taken))
        .collect();
    assert_eq!(choices, [("play", 6, 6), ("resign", 6, 0)]);
    let idle = found.cards.iter().find(|card| card.id == "c0").unwrap();
    assert_eq!((idle.offered, idle.taken), (6, 0));
}
