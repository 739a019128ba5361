//! The web servers of the studio, which is on this computer only, and of the table.

mod guard;
mod pages;
mod routes;
mod stopping;
mod table;
mod tables;
mod tls;

use std::io::Write as _;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use overhand_problem::{Kind, Problem};
use overhand_studio::Studio;
use overhand_studio::protocol::Pulse;
use tokio::sync::watch;

use crate::STACK_BYTES;
use crate::arguments::StudioArguments;
use guard::Guard;
pub use table::table;
use tables::Tables;

/// Tried first, so that a tab that was left open finds the studio again.
const USUAL_PORT: u16 = 4552;
const SPARE_PORTS: u16 = 20;

fn cannot_serve(reason: impl std::fmt::Display) -> Problem {
    Problem::error(Kind::CannotServe, "the server cannot start: {reason}").with("reason", reason)
}

/// Serves until the program is ended.
pub fn studio(arguments: &StudioArguments, as_json: bool) -> Result<(), Problem> {
    pages::check("index.html")?;
    let folder = match &arguments.folder {
        // A sheet's or `game.json`'s own folder is what is meant.
        file if file.is_file() => file.parent().unwrap_or(Path::new(".")),
        folder => folder,
    };
    overhand_store::remember_game(folder);
    let (listener, port) = listen(Ipv4Addr::LOCALHOST, arguments.port, USUAL_PORT)?;
    let guard = Guard::new(port)?;
    let (sender, pulses) = watch::channel(Pulse::default());
    let studio = Studio::open(folder, move |pulse| _ = sender.send(pulse.clone()));
    let url = guard.url();
    // A studio that was asked for any free port leaves the table's usual one alone too.
    let table_port = arguments.port.filter(|asked| *asked == 0);
    let tables = Tables::new(studio.clone(), port, table_port);
    let router = guard.protect(
        routes::all(studio, pulses)
            .merge(tables::routes(tables.clone()))
            .fallback(pages::serve),
    );

    if as_json {
        _ = writeln!(std::io::stdout(), "{}", serde_json::json!({ "url": url }));
    } else {
        eprintln!(
            "The studio for {folder} is open at {url}\nChanges save themselves. Press Ctrl+C to stop.",
            folder = folder.display()
        );
    }
    if !arguments.no_open {
        _ = open::that_detached(&url);
    }
    run(32, serve(listener, router, None), tables.save_and_close())
}

/// Also makes ready the threads that a server's work runs on.
fn listen(address: Ipv4Addr, port: Option<u16>, usual: u16) -> Result<(TcpListener, u16), Problem> {
    _ = rayon::ThreadPoolBuilder::new()
        .num_threads(rayon::current_num_threads())
        .stack_size(STACK_BYTES)
        .build_global();
    let ports: Vec<u16> = port.map_or_else(
        || (usual..usual + SPARE_PORTS).chain([0]).collect(),
        |port| vec![port],
    );
    let addresses: Vec<_> = ports
        .into_iter()
        .map(|port| (address, port).into())
        .collect();
    let listener = TcpListener::bind(&addresses[..])
        .map_err(|error| cannot_serve(error).hint("choose another --port"))?;
    let port = listener.local_addr().map_err(cannot_serve)?.port();
    Ok((listener, port))
}

async fn serve(
    listener: TcpListener,
    router: axum::Router,
    identity: Option<tls::Identity>,
) -> std::io::Result<()> {
    use axum::serve::ListenerExt as _;
    listener.set_nonblocking(true)?;
    let listener =
        tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| _ = stream.set_nodelay(true));
    match identity {
        Some(identity) => axum::serve(tls::Listener::new(listener, identity), router).await,
        None => axum::serve(listener, router).await,
    }
}

/// Serves until the program is asked to stop, and runs `save` before it does.
fn run(
    workers: usize,
    serving: impl Future<Output = std::io::Result<()>>,
    save: impl Future<Output = ()>,
) -> Result<(), Problem> {
    let until_stopped = async {
        tokio::select! {
            biased;
            outcome = stopping::save_on_signal(save) => outcome,
            outcome = serving => outcome,
        }
    };
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime
        .enable_all()
        .thread_stack_size(STACK_BYTES)
        .max_blocking_threads(workers);
    runtime
        .build()
        .and_then(|runtime| runtime.block_on(until_stopped))
        .map_err(cannot_serve)
}
