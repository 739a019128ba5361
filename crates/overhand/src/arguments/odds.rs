//! The options of `overhand odds`.

use clap::Args;
use overhand_jobs::odds::OddsOptions;

use super::Cards;

#[derive(Args)]
pub struct Odds {
    /// How many cards are drawn, such as an opening hand
    #[arg(long, value_name = "N")]
    pub draw: u64,
    /// How many of them must pass --where, or what they must add up to in --sum
    #[arg(long, value_name = "K", default_value = "1", allow_negative_numbers = true, value_parser = finite)]
    pub at_least: f64,
    /// Add up this column, in place of counting the cards that pass --where
    #[arg(long, value_name = "COLUMN", conflicts_with = "filter")]
    pub sum: Option<String>,
    /// How many more cards are drawn on each turn
    #[arg(long, value_name = "N", default_value = "1")]
    each_turn: u64,
    #[command(flatten)]
    pub cards: Cards,
}

impl Odds {
    /// The options as the job takes them.
    pub fn options(&self) -> OddsOptions {
        OddsOptions {
            draw: self.draw,
            each_turn: self.each_turn,
            sum: self.sum.clone(),
            at_least: self.at_least,
        }
    }
}

fn finite(typed: &str) -> Result<f64, &'static str> {
    match typed.parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(number),
        _ => Err("expected a number"),
    }
}
