//! The answer of `odds`: a sentence, and the chance on each turn.

use std::fmt::Write as _;
use std::io::Write as _;

use overhand_jobs::Report;
use overhand_jobs::odds::OddsReport;

use super::counts::counted;
use crate::arguments::Odds;
use crate::problems::{BOLD, DIM, printable};

/// How many characters a bar of certainty has.
const BAR_WIDTH: f64 = 30.0;
/// How many of the cards that count are named.
const MOST_NAMED: usize = 8;

/// Writes the answer to stdout, if there is one.
pub fn odds(question: &Odds, report: &Report) {
    let Some(odds) = &report.odds else {
        return;
    };
    let chance = percent(odds.chance);
    let drawn = counted(question.draw as usize, "card");
    let at_least = question.at_least;
    let outcome = match &question.sum {
        Some(column) => format!("a total of at least {at_least} in {}", printable(column)),
        None => format!("at least {at_least} of the {} that match", odds.matching),
    };
    let decks = printable(&odds.decks.join(" and "));
    let size = odds.deck_size;
    let mut text = format!(
        "Draw {drawn} from the {size} in {decks}, and the chance of {outcome} is {BOLD}{chance}{BOLD:#}{}.\n",
        one_in(odds.chance)
    );
    if question.sum.is_none() {
        text += &matching_cards(report);
    }
    if odds.turns.len() > 1 {
        text += &by_turn(odds);
    }
    _ = anstream::stdout().write_all(text.as_bytes());
}

/// Only a certainty is shown as 100%, and only an impossibility as 0%.
fn percent(chance: f64) -> String {
    if chance == 0.0 || chance == 1.0 {
        format!("{}%", chance * 100.0)
    } else if chance < 0.0001 {
        "<0.01%".to_owned()
    } else if chance > 0.9999 {
        ">99.99%".to_owned()
    } else {
        format!("{:.2}%", chance * 100.0)
    }
}

/// Says how rare a rare hand is.
fn one_in(chance: f64) -> String {
    if (1e-12..=0.25).contains(&chance) {
        format!(", or about one hand in {:.0}", 1.0 / chance)
    } else {
        String::new()
    }
}

fn matching_cards(report: &Report) -> String {
    let mut names = Vec::new();
    for card in report.cards.iter().take(MOST_NAMED) {
        let name = card.card.get("name").map_or("", |name| name.text());
        let name = if name.is_empty() { &card.id } else { name };
        names.push(format!("{} {}", card.copies, printable(name)));
    }
    if report.cards.len() > MOST_NAMED {
        names.push(format!("and {} more", report.cards.len() - MOST_NAMED));
    }
    if names.is_empty() {
        return "No card matches. Capitals count in --where.\n".to_owned();
    }
    format!("{DIM}Matching: {}.{DIM:#}\n", names.join(", "))
}

fn by_turn(odds: &OddsReport) -> String {
    let mut text = format!("\n{DIM}  Turn     Cards   Chance{DIM:#}\n");
    for turn in &odds.turns {
        let name = match turn.turn {
            0 => "Opening".to_owned(),
            number => number.to_string(),
        };
        let bar = "█".repeat((turn.chance * BAR_WIDTH).round() as usize);
        let line = format!(
            "  {name:7} {:6} {:>8}  {bar}",
            turn.drawn,
            percent(turn.chance)
        );
        _ = writeln!(text, "{}", line.trim_end());
    }
    text
}
