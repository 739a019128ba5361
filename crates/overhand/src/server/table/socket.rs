//! One viewer's connection, with its limits. A viewer who cannot keep up is dropped, and comes back to a whole table.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message as Frame, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse as _, Response};
use axum::routing::get;
use axum::{Extension, Router};
use overhand_host::protocol::{Message, Refusal, Request};
use overhand_host::{Role, Room};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval, timeout};

const LARGEST_MESSAGE: usize = 16 << 10;
const WAITING_MESSAGES: usize = 512;
const PER_SECOND: f64 = 40.0;
const BURST: f64 = 120.0;
/// What counts against those for a message that everyone must read, or that is written to disk.
const COST_OF_WORDS: f64 = 10.0;
const MOST_SPECTATORS: usize = 200;
const MOST_AT_A_SEAT: usize = 16;
/// Proxies close a connection that is quiet for long.
const HEARTBEAT: Duration = Duration::from_secs(15);
const PATIENCE: Duration = Duration::from_secs(45);

/// The link that a request came by.
#[derive(Clone)]
pub(super) struct Link {
    pub role: Role,
    pub token: String,
}

struct Sockets {
    room: Arc<Room>,
    /// The token of each open connection.
    open: Mutex<Vec<String>>,
}

/// A place among a link's connections, which is given up when this is dropped.
struct Place(Arc<Sockets>, String);

impl Drop for Place {
    fn drop(&mut self) {
        let mut open = self.0.open.lock();
        open.iter()
            .position(|token| *token == self.1)
            .into_iter()
            .for_each(|at| _ = open.swap_remove(at));
    }
}

pub(super) fn route(room: Arc<Room>) -> Router {
    Router::new()
        .route("/socket", get(upgrade))
        .with_state(Arc::new(Sockets {
            room,
            open: Mutex::default(),
        }))
}

async fn upgrade(
    State(sockets): State<Arc<Sockets>>,
    Extension(Link { role, token }): Extension<Link>,
    socket: WebSocketUpgrade,
) -> Response {
    let mut open = sockets.open.lock();
    let most = if role == Role::Spectator {
        MOST_SPECTATORS
    } else {
        MOST_AT_A_SEAT
    };
    if open.iter().filter(|own| **own == token).count() >= most {
        return (
            StatusCode::TOO_MANY_REQUESTS,
            "Too many screens have this link open.",
        )
            .into_response();
    }
    open.push(token.clone());
    drop(open);
    let place = Place(sockets, token);
    let socket = socket
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE)
        .read_buffer_size(4096);
    socket.on_upgrade(async move |socket| {
        let (room, (outlet, outbox)) = (&place.0.room, mpsc::channel(WAITING_MESSAGES));
        let id = room.join(
            place.1.clone(),
            Box::new(move |text| outlet.try_send(text).is_ok()),
        );
        converse(socket, outbox, |request| room.request(id, request)).await;
        room.leave(id);
    })
}

struct Allowance {
    left: f64,
    at: Instant,
}

impl Allowance {
    fn spend(&mut self, cost: f64) -> bool {
        let since = std::mem::replace(&mut self.at, Instant::now()).elapsed();
        self.left = (self.left + since.as_secs_f64() * PER_SECOND).min(BURST);
        // What is refused costs too, so that a flood ends in a closed socket.
        let is_afforded = self.left >= cost;
        self.left -= if is_afforded { cost } else { 1.0 };
        is_afforded
    }
}

async fn converse(
    mut socket: WebSocket,
    mut outbox: mpsc::Receiver<Arc<str>>,
    pass_on: impl Fn(Request),
) -> Option<()> {
    let (mut allowance, mut heartbeat, mut heard) = (
        Allowance {
            left: BURST,
            at: Instant::now(),
        },
        interval(HEARTBEAT),
        Instant::now(),
    );
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    heartbeat.reset();
    while allowance.left > -BURST && heard.elapsed() < PATIENCE {
        let frame = tokio::select! {
            text = outbox.recv() => Frame::text(&*text?),
            _ = heartbeat.tick() => Frame::Ping(Default::default()),
            frame = socket.recv() => {
                heard = Instant::now();
                let request = match frame?.ok()? {
                    Frame::Text(text) => serde_json::from_str::<Request>(&text).ok(),
                    Frame::Binary(_) => None,
                    _ => {
                        allowance.spend(1.0);
                        continue;
                    }
                };
                let is_wordy = matches!(request, Some(Request::Chat { .. } | Request::Note { .. } | Request::Save { .. } | Request::Load { .. } | Request::RenewLink { .. }));
                let reason = match (allowance.spend(if is_wordy { COST_OF_WORDS } else { 1.0 }), request) {
                    (true, Some(request)) => {
                        pass_on(request);
                        continue;
                    }
                    (true, None) => Refusal::Malformed,
                    (false, Some(Request::Pointer { .. })) => continue,
                    (false, _) => Refusal::TooFast,
                };
                Frame::text(serde_json::to_string(&Message::Refused { reason, detail: None }).ok()?)
            }
        };
        timeout(PATIENCE, socket.send(frame)).await.ok()?.ok()?;
    }
    None
}
