//! The command `overhand table`: opens a table, prints its links, and serves it.

use std::io::Write as _;

use overhand_host::Room;
use overhand_jobs::Report;
use overhand_problem::Problem;
use overhand_studio::protocol::TableLinks;
use serde_json::{Map, json};

use super::{Opened, Options};
use crate::arguments::TableArguments;
use crate::problems;
use crate::server::run;

/// Pictures are painted on this many threads, so that a crowd of requests leaves the table its core.
const PAINTERS: usize = 2;

/// Serves a table until the program is ended.
pub fn table(arguments: &TableArguments, as_json: bool) -> Result<(), Vec<Problem>> {
    let options = Options {
        port: arguments.port,
        lan: arguments.lan,
        https: arguments.https,
        public: arguments.public_url.clone(),
        seats: arguments.seats.map(usize::from),
        is_new: arguments.new,
        players: arguments.bots.iter().map(|player| player.0).collect(),
        ..Options::default()
    };
    let opened = Opened::new(arguments.cards.request(), options)?;
    problems::show(
        &Report::of_game(&arguments.cards.request(), opened.problems.clone()),
        problems::Detail::FewOfEachKind,
    );
    let links = opened.addresses.links(&opened.room);
    if as_json {
        print_as_json(&links);
    } else {
        print_in_words(&links, &opened.room, arguments);
    }
    if !arguments.no_open {
        _ = open::that_detached(&links.host);
    }
    let room = opened.room.clone();
    let save = async {
        _ = tokio::task::spawn_blocking(move || room.close()).await;
    };
    run(PAINTERS, opened.serve(), save).map_err(|problem| vec![problem])
}

fn print_as_json(links: &TableLinks) {
    let mut seats = Map::new();
    for (seat, link) in &links.seats {
        seats.insert(seat.clone(), json!(link));
    }
    let json = json!({ "host": links.host, "seats": seats, "spectator": links.spectator });
    _ = writeln!(std::io::stdout(), "{json}");
}

fn print_in_words(links: &TableLinks, room: &Room, arguments: &TableArguments) {
    let mut text = match room.number {
        1 => "The table is open.".to_owned(),
        number => format!(
            "This game is open elsewhere too, so this is table {number}, with its own links and game."
        ),
    };
    if room.is_resumed {
        text += " The last game goes on; --new deals afresh.";
    }
    text += "\n";

    let line = |name: &str, link: &str| format!("  {name:<14} {link}\n");
    text += &line("You, the host", &links.host);
    for (seat, link) in &links.seats {
        text += &line(seat, link);
    }
    text += &line("Spectators", &links.spectator);

    if links.is_local && arguments.lan {
        text += "This computer is on no network. ";
    } else if links.is_local {
        text += "Only this computer can join; --lan lets phones in. ";
    } else if arguments.https {
        text += "Browsers warn of the certificate once: choose Advanced, then Proceed. ";
    }
    eprintln!("{text}The game saves itself. Press Ctrl+C to stop.");
}
