//! The web servers of the studio, which is on this computer only, and of the table.

mod api;
mod guard;
mod messages;
mod pages;
mod routes;
mod stopping;
mod table;
mod tables;
mod tls;

use std::io::Write as _;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;

use axum::serve::ListenerExt as _;
use overhand_problem::{Kind, Problem, Text};
use overhand_studio::Studio;
use overhand_studio::protocol::Pulse;
use tokio::sync::watch;

use crate::STACK_BYTES;
use crate::arguments::StudioArguments;
use guard::Guard;
pub use table::table;
use tables::Tables;

/// This port is tried first, so that a tab that was left open finds the studio again.
const USUAL_PORT: u16 = 4552;
/// How many ports from the usual one on are tried before the system is asked for any.
const SPARE_PORTS: u16 = 20;
/// Asks the system for any free port.
const ANY_PORT: u16 = 0;
/// How many of the page's requests are worked on at once.
const STUDIO_WORKERS: usize = 32;

fn cannot_serve(reason: Text) -> Problem {
    Problem::error(Kind::CannotServe, messages::cannot_serve(reason))
}

/// The server cannot start, for a reason that the system or a library has worded.
fn system_failure(error: impl std::fmt::Display) -> Problem {
    cannot_serve(Text::verbatim(error))
}

/// Serves the studio until the program is ended.
pub fn studio(arguments: &StudioArguments, as_json: bool) -> Result<(), Problem> {
    pages::check("index.html")?;
    let mut folder = arguments.folder.as_path();
    // Whoever names a sheet or `game.json` means its folder.
    if folder.is_file() {
        folder = folder.parent().unwrap_or(Path::new("."));
    }
    overhand_store::remember_game(folder);
    prepare_painting_threads();
    let Listening { listener, port } = listen(Ipv4Addr::LOCALHOST, arguments.port, USUAL_PORT)?;
    let guard = Guard::new(port)?;
    let url = guard.url();
    let (sender, pulses) = watch::channel(Pulse::default());
    let studio = Studio::open(folder, move |pulse| {
        sender.send_replace(pulse.clone());
    });
    // A studio that was asked for any free port leaves the table's usual one alone too.
    let table_port = match arguments.port {
        Some(ANY_PORT) => Some(ANY_PORT),
        _ => None,
    };
    let tables = Tables::new(studio.clone(), port, table_port);
    let router = guard.protect(routes::all(studio, pulses, &tables).fallback(pages::serve));

    if as_json {
        _ = writeln!(std::io::stdout(), "{}", serde_json::json!({ "url": url }));
    } else {
        eprintln!("The studio for {} is open at {url}", folder.display());
        eprintln!("Changes save themselves. Press Ctrl+C to stop.");
    }
    if !arguments.no_open {
        _ = open::that_detached(&url);
    }
    let serving = serve(listener, router, None);
    run(STUDIO_WORKERS, serving, tables.save_and_close())
}

/// Gives rayon's threads stacks that are large enough for deep templates. Only the first call has any effect.
fn prepare_painting_threads() {
    _ = rayon::ThreadPoolBuilder::new()
        .num_threads(rayon::current_num_threads())
        .stack_size(STACK_BYTES)
        .build_global();
}

/// A port that has been taken.
struct Listening {
    listener: TcpListener,
    port: u16,
}

/// Takes the port that the user has `chosen`, or else the first free one from the `usual` one on.
fn listen(address: Ipv4Addr, chosen: Option<u16>, usual: u16) -> Result<Listening, Problem> {
    let ports: Vec<u16> = match chosen {
        Some(port) => vec![port],
        None => (usual..usual + SPARE_PORTS).chain([ANY_PORT]).collect(),
    };
    let candidates: Vec<SocketAddr> = ports
        .into_iter()
        .map(|port| SocketAddr::from((address, port)))
        .collect();
    let listener = TcpListener::bind(&candidates[..])
        .map_err(|error| system_failure(error).hint(messages::choose_another_port()))?;
    let port = listener.local_addr().map_err(system_failure)?.port();
    Ok(Listening { listener, port })
}

/// Answers requests for ever. With an identity, it answers HTTPS too.
async fn serve(
    listener: TcpListener,
    router: axum::Router,
    identity: Option<tls::Identity>,
) -> std::io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
        _ = stream.set_nodelay(true);
    });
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
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .thread_stack_size(STACK_BYTES)
        .max_blocking_threads(workers)
        .build()
        .map_err(system_failure)?;
    runtime.block_on(until_stopped).map_err(system_failure)
}
