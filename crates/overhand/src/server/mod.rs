//! The studio's web server, on this computer only.

mod guard;
mod pages;
mod routes;

use std::io::Write as _;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use overhand_game::studio::Studio;
use overhand_game::studio::protocol::Pulse;
use overhand_problem::{Kind, Problem};
use tokio::sync::watch;

use crate::STACK_BYTES;
use crate::arguments::StudioArguments;
use guard::Guard;

/// Tried first, so that a tab that was left open finds the studio again.
const USUAL_PORT: u16 = 4552;
const SPARE_PORTS: u16 = 20;

fn cannot_serve(reason: impl std::fmt::Display) -> Problem {
    Problem::error(Kind::CannotServe, "the studio cannot start: {reason}").with("reason", reason)
}

/// Serves until the program is ended.
pub fn studio(arguments: &StudioArguments, as_json: bool) -> Result<(), Problem> {
    pages::check()?;
    let folder = match &arguments.folder {
        // A sheet's or `game.json`'s own folder is what is meant.
        file if file.is_file() => file.parent().unwrap_or(Path::new(".")),
        folder => folder,
    };
    let ports: Vec<u16> =
        arguments.port.map_or_else(|| (USUAL_PORT..USUAL_PORT + SPARE_PORTS).chain([0]).collect(), |port| vec![port]);
    let addresses: Vec<_> = ports.into_iter().map(|port| (Ipv4Addr::LOCALHOST, port).into()).collect();
    let listener =
        TcpListener::bind(&addresses[..]).map_err(|error| cannot_serve(error).hint("choose another --port"))?;
    let guard = Guard::new(listener.local_addr().map_err(cannot_serve)?.port())?;

    _ = rayon::ThreadPoolBuilder::new()
        .num_threads(rayon::current_num_threads())
        .stack_size(STACK_BYTES)
        .build_global();
    let (sender, pulses) = watch::channel(Pulse::default());
    let studio = Studio::open(folder, move |pulse| _ = sender.send(pulse.clone()));
    let url = guard.url();
    let router = guard.protect(routes::all(studio, pulses).fallback(pages::serve));

    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let runtime =
        runtime.enable_all().thread_stack_size(STACK_BYTES).max_blocking_threads(32).build().map_err(cannot_serve)?;
    if as_json {
        _ = writeln!(std::io::stdout(), "{}", serde_json::json!({ "url": url }));
    } else {
        eprintln!("The studio is open at {url}\nChanges save themselves. Press Ctrl+C to stop.");
    }
    if !arguments.no_open {
        _ = open::that_detached(&url);
    }
    let serving = async {
        use axum::serve::ListenerExt as _;
        listener.set_nonblocking(true)?;
        axum::serve(tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| _ = stream.set_nodelay(true)), router)
            .await
    };
    runtime.block_on(serving).map_err(cannot_serve)
}
