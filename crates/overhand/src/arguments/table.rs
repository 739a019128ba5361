//! The options of `overhand table`.

use axum::http::Uri;
use clap::{Args, value_parser};
use overhand_host::MOST_SEATS;

use overhand_problem::Text;
use overhand_simulator::Bot;

use super::Cards;
use super::parsers::{expecting, one_of};
use crate::messages;

/// Who plays a seat: a bot, or with none a person.
#[derive(Clone, Copy)]
pub struct Player(pub Option<Bot>);

const PLAYERS: [(&str, Player); 3] = [
    ("person", Player(None)),
    ("random", Player(Some(Bot::Random))),
    ("search", Player(Some(Bot::Search))),
];

#[derive(Args)]
pub struct TableArguments {
    /// 0 picks a free one [default: 4572, or the next that is free]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Print the links, and open no browser
    #[arg(long)]
    pub no_open: bool,
    /// Let the phones and computers on your network join
    #[arg(long)]
    pub lan: bool,
    /// Serve HTTPS with a certificate of Overhand's own, as VR headsets need
    #[arg(long)]
    pub https: bool,
    /// The address of a tunnel or reverse proxy that leads here, for friends far away
    #[arg(long, value_name = "URL", value_parser = expecting(public_address))]
    pub public_url: Option<Uri>,
    /// How many seats [default: as in the saved game, else the game's own, else 4, or 2 for Magic]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=MOST_SEATS as i64))]
    pub seats: Option<u8>,
    /// One bot for every seat but the first, which is yours, or a player for each seat in order [default: as in the saved game]
    #[arg(long, value_name = "PLAYER,…", value_delimiter = ',', value_parser = one_of(PLAYERS))]
    pub bots: Vec<Player>,
    /// Deal a new game with new links, and keep the last as the save `previous`
    #[arg(long)]
    pub new: bool,
    #[command(flatten)]
    pub cards: Cards,
}

/// Reads a web address that has no user, query or fragment, and ends it with one slash.
fn public_address(typed: &str) -> Result<Uri, Text> {
    let with_slash = format!("{}/", typed.trim_end_matches('/'));
    if let Ok(uri) = with_slash.parse::<Uri>()
        && matches!(uri.scheme_str(), Some("http" | "https"))
        && !typed.contains(['?', '#', '@'])
    {
        return Ok(uri);
    }
    Err(messages::a_public_address())
}
