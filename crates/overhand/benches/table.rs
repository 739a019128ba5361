//! How long a move takes to reach a full table, beside a bare relay of the same bytes: `cargo bench --bench table`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::io::{Read as _, Write as _};
use std::net::{TcpListener, TcpStream};
use std::time::{Duration, Instant};

use serde_json::json;
use support::Game;
use support::table::{Table, Viewer};

const SEATS: [&str; 8] = [
    "red", "blue", "green", "yellow", "purple", "orange", "teal", "pink",
];
const SPECTATORS: usize = 50;
const CARDS: usize = 500;
const MOVES: usize = 3000;
/// Keeps each seat under its rate limit.
const PAUSE: Duration = Duration::from_millis(4);

/// The median and the 99th percentile, in milliseconds.
fn timed(mut round: impl FnMut(usize)) -> [f64; 2] {
    let each = (0..MOVES).map(|number| {
        std::thread::sleep(PAUSE);
        let started = Instant::now();
        round(number);
        started.elapsed().as_secs_f64() * 1000.0
    });
    let mut times: Vec<f64> = each.collect();
    times.sort_by(f64::total_cmp);
    [50, 99].map(|percent| times[MOVES * percent / 100])
}

fn bare_relay(bytes: usize) -> [f64; 2] {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let pairs = (0..SEATS.len() + SPECTATORS).map(|_| {
        (
            TcpStream::connect(listener.local_addr().unwrap()).unwrap(),
            listener.accept().unwrap().0,
        )
    });
    let (mut clients, mut served): (Vec<_>, Vec<_>) = pairs.unzip();
    clients
        .iter()
        .chain(&served)
        .for_each(|stream| stream.set_nodelay(true).unwrap());
    std::thread::spawn(move || {
        while served[0].read_exact(&mut [0]).is_ok() {
            served
                .iter_mut()
                .for_each(|stream| stream.write_all(&vec![0; bytes]).unwrap());
        }
    });
    timed(|_| {
        clients[0].write_all(&[0]).unwrap();
        clients
            .iter_mut()
            .for_each(|stream| stream.read_exact(&mut vec![0; bytes]).unwrap());
    })
}

/// A whole HUD and many cards, with a script that answers every move.
fn game() -> Game {
    let game = Game::copy_of(&support::fixture("free-play"));
    let rows = (0..CARDS).map(|number| {
        format!(
            "Card {number},Creature,{},Draw a card. Then discard {number}.\n",
            number % 9
        )
    });
    game.write(
        "cards.csv",
        format!("Name,Type,Cost,Rules\n{}", rows.collect::<String>()),
    );
    game.write("scripts/moves.js", "table.beforeMove(({ cards }) => cards.length > 0); table.onMove(() => { state.moves = (state.moves ?? 0) + 1; });");
    game.change_json("game.json", |game| {
        game["table"] = json!({ "seats": SEATS, "zones": [{ "id": "deck", "deck": "main" }, { "id": "field", "shape": "area", "width": 1600, "height": 1600 }] });
        game["scripts"] = json!(["scripts/moves.js"]);
    });
    game
}

fn slides(viewers: &mut [Viewer]) -> ([f64; 2], usize) {
    viewers.iter_mut().for_each(|viewer| _ = viewer.catch_up());
    viewers.iter_mut().for_each(|viewer| _ = viewer.catch_up());
    let loose_piles = viewers[0].piles.keys().filter(|id| id.starts_with('#'));
    let piles: Vec<String> = loose_piles.cloned().collect();
    let mut bytes = 0;
    assert_eq!(piles.len(), CARDS);
    let times = timed(|number| {
        let pile = &piles[number % CARDS];
        let by = if (number / CARDS).is_multiple_of(2) {
            3
        } else {
            -3
        };
        viewers[number % SEATS.len()]
            .send(&json!({ "type": "slide", "piles": [pile], "x": by, "y": 0 }));
        let mark = format!("\"id\":\"{pile}\"");
        for viewer in &mut *viewers {
            let mut heard =
                std::iter::repeat_with(|| viewer.socket.read().unwrap().into_text().unwrap());
            bytes = heard.find(|text| text.contains(&mark)).unwrap().len();
        }
    });
    (times, bytes)
}

fn main() {
    let game = game();
    let table = Table::open(&game, "");
    let mut viewers: Vec<Viewer> = SEATS
        .into_iter()
        .chain(["spectator"; SPECTATORS])
        .map(|who| table.join(who))
        .collect();
    viewers[0]
        .act(json!({ "type": "take", "pile": "deck", "to": { "pile": "field" }, "side": "up" }));
    let hashes = viewers[0]
        .piles
        .values()
        .filter_map(|pile| pile["cards"][0]["picture"]["hash"].as_str());
    hashes.for_each(|hash| {
        assert!(
            !table
                .get("red", &format!("picture/{hash}/256"))
                .body
                .is_empty()
        )
    });

    let (plain, bytes) = slides(&mut viewers);
    // These two read nothing, while the whole table is sent often enough to fill their sockets.
    let _stalled = [table.join("spectator"), table.join("red")];
    let mut host = table.join("host");
    for _ in 0..40 {
        host.act(json!({ "type": "sit", "seat": null }));
        viewers
            .iter_mut()
            .for_each(|viewer| _ = viewer.socket.read());
    }
    drop(host);
    let (beside_stalled, _) = slides(&mut viewers);
    let bare = bare_relay(bytes);
    println!(
        "A move to {} viewers with {CARDS} cards out, in ms (median, 99th percentile):",
        viewers.len()
    );
    for (name, [median, slow]) in [
        ("bare relay", bare),
        ("table", plain),
        ("table with two stalled viewers", beside_stalled),
    ] {
        println!(
            "  {name:<32} {median:6.2} {slow:6.2}   {:.1} times the relay's median",
            median / bare[0]
        );
    }
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", table.process.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .trim()
            .strip_suffix(" kB")?
            .parse::<u64>()
            .ok()
    });
    peak.into_iter()
        .for_each(|peak| println!("The server's peak memory: {} MB", peak >> 10));
}
