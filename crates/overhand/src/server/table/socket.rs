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
use overhand_host::{Link, Role, Room};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval, timeout};

const LARGEST_MESSAGE: usize = 16 << 10;
const WAITING_MESSAGES: usize = 512;
/// How many messages a viewer may send in a second, over time.
const PER_SECOND: f64 = 40.0;
/// How many messages a viewer may send at once.
const BURST: f64 = 120.0;
/// A message that everyone must read, or that is written to disk, counts as this many.
const COST_OF_WORDS: f64 = 10.0;
const MOST_SPECTATORS: usize = 200;
const MOST_AT_A_SEAT: usize = 16;
/// Proxies close a connection that is quiet for long.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// A connection that is silent or stuck for this long is closed.
const PATIENCE: Duration = Duration::from_secs(45);

/// The connections of one table.
struct Sockets {
    room: Arc<Room>,
    /// The token of each open connection.
    open: Mutex<Vec<String>>,
}

/// A place among a link's connections, which is given up when this is dropped.
struct Place {
    sockets: Arc<Sockets>,
    token: String,
}

impl Place {
    /// Takes a place, unless the link has as many connections as it may.
    fn take(sockets: Arc<Sockets>, link: Link) -> Option<Self> {
        let most = if link.role == Role::Spectator {
            MOST_SPECTATORS
        } else {
            MOST_AT_A_SEAT
        };
        let mut open = sockets.open.lock();
        if open.iter().filter(|token| **token == link.token).count() >= most {
            return None;
        }
        open.push(link.token.clone());
        drop(open);
        Some(Self {
            sockets,
            token: link.token,
        })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut open = self.sockets.open.lock();
        if let Some(index) = open.iter().position(|token| *token == self.token) {
            open.swap_remove(index);
        }
    }
}

/// The route of the table's WebSocket.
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
    Extension(link): Extension<Link>,
    socket: WebSocketUpgrade,
) -> Response {
    let Some(place) = Place::take(sockets, link) else {
        let reason = "Too many screens have this link open.";
        return (StatusCode::TOO_MANY_REQUESTS, reason).into_response();
    };
    let socket = socket
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE)
        .read_buffer_size(4096);
    socket.on_upgrade(|socket| attend(socket, place))
}

/// Keeps a viewer at the table, and their place taken, for as long as the connection lasts.
async fn attend(socket: WebSocket, place: Place) {
    let room = &place.sockets.room;
    let (sender, outbox) = mpsc::channel(WAITING_MESSAGES);
    let outlet = Box::new(move |text| sender.try_send(text).is_ok());
    let id = room.join(place.token.clone(), outlet);
    converse(socket, outbox, |request| room.request(id, request)).await;
    room.leave(id);
}

/// How many more messages a viewer may send just now. It refills as time passes.
struct Allowance {
    left: f64,
    counted_at: Instant,
}

/// What to do about a frame from a viewer.
enum Verdict {
    PassOn(Request),
    Ignore,
    Refuse(Refusal),
}

impl Allowance {
    fn full() -> Self {
        Self {
            left: BURST,
            counted_at: Instant::now(),
        }
    }

    /// Whether the viewer has gone on sending long after being refused.
    fn is_overdrawn(&self) -> bool {
        self.left <= -BURST
    }

    /// Gives whether the cost could be paid.
    fn spend(&mut self, cost: f64) -> bool {
        let seconds = self.counted_at.elapsed().as_secs_f64();
        self.counted_at = Instant::now();
        self.left = (self.left + seconds * PER_SECOND).min(BURST);
        // What is refused costs too, so that a flood ends in a closed socket.
        let is_afforded = self.left >= cost;
        self.left -= if is_afforded { cost } else { 1.0 };
        is_afforded
    }

    /// Reads a frame, and charges for it.
    fn judge(&mut self, frame: Frame) -> Verdict {
        let request = match frame {
            Frame::Text(text) => serde_json::from_str::<Request>(&text).ok(),
            Frame::Binary(_) => None,
            _ => {
                self.spend(1.0);
                return Verdict::Ignore;
            }
        };
        let is_afforded = self.spend(request.as_ref().map_or(1.0, cost_of));
        match request {
            Some(request) if is_afforded => Verdict::PassOn(request),
            None if is_afforded => Verdict::Refuse(Refusal::Malformed),
            Some(Request::Pointer { .. }) => Verdict::Ignore,
            _ => Verdict::Refuse(Refusal::TooFast),
        }
    }
}

fn cost_of(request: &Request) -> f64 {
    match request {
        Request::Chat { .. }
        | Request::Note { .. }
        | Request::Save { .. }
        | Request::Load { .. }
        | Request::RenewLink { .. } => COST_OF_WORDS,
        _ => 1.0,
    }
}

fn refusal_frame(reason: Refusal) -> Frame {
    let message = Message::Refused {
        reason,
        detail: None,
    };
    Frame::text(serde_json::to_string(&message).expect("a refusal is plain data"))
}

/// Carries messages both ways until either side goes away, or the viewer floods the table.
async fn converse(
    mut socket: WebSocket,
    mut outbox: mpsc::Receiver<Arc<str>>,
    pass_on: impl Fn(Request),
) {
    let mut allowance = Allowance::full();
    let mut last_heard = Instant::now();
    let mut heartbeat = interval(HEARTBEAT);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    heartbeat.reset();
    while !allowance.is_overdrawn() && last_heard.elapsed() < PATIENCE {
        let outgoing = tokio::select! {
            text = outbox.recv() => match text {
                Some(text) => Frame::text(&*text),
                None => return,
            },
            _ = heartbeat.tick() => Frame::Ping(Default::default()),
            incoming = socket.recv() => {
                let Some(Ok(frame)) = incoming else {
                    return;
                };
                last_heard = Instant::now();
                match allowance.judge(frame) {
                    Verdict::PassOn(request) => {
                        pass_on(request);
                        continue;
                    }
                    Verdict::Ignore => continue,
                    Verdict::Refuse(reason) => refusal_frame(reason),
                }
            }
        };
        let sent = timeout(PATIENCE, socket.send(outgoing)).await;
        if !matches!(sent, Ok(Ok(()))) {
            return;
        }
    }
}
