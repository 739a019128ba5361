//! The table's web server. A link's token is all that says who a viewer is, and no route here leads to the studio.

mod socket;

use std::io::Write as _;
use std::net::{IpAddr, Ipv4Addr, UdpSocket};
use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, HOST, ORIGIN};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse as _, Redirect, Response};
use axum::routing::get;
use overhand_game::Report;
use overhand_game::table::{Role, Room, Venue};
use overhand_problem::Problem;
use serde_json::{Map, json};

use super::guard::{after_token, with_safe_headers};
use super::pages::{self, FOR_GOOD, inert_type, picture_type};
use super::{cannot_serve, listen, serve};
use crate::arguments::TableArguments;
use crate::problems;

const USUAL_PORT: u16 = 4572;
const PAGE: &str = "table.html";
/// Pictures are painted on these, so that a crowd of requests leaves the table its core.
const PAINTERS: usize = 2;

struct Door {
    room: Arc<Room>,
    public: Option<Uri>,
    /// Whether it answers to any name, as it must on a network or behind a proxy.
    is_open: bool,
}

fn chance() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has given random bytes once already");
    bytes
}

/// The address that this computer would send from. Connecting a UDP socket sends nothing.
fn own_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    let is_routed = [Ipv4Addr::new(192, 0, 2, 1), Ipv4Addr::new(192, 168, 0, 1), Ipv4Addr::new(10, 0, 0, 1)]
        .into_iter()
        .any(|far| socket.connect((far, 9)).is_ok());
    Some(socket.local_addr().ok()?.ip()).filter(|_| is_routed)
}

/// Serves until the program is ended.
pub fn table(arguments: &TableArguments, as_json: bool) -> Result<(), Vec<Problem>> {
    let alone = |problem| vec![problem];
    pages::check(PAGE).map_err(alone)?;
    getrandom::fill(&mut [0]).map_err(|error| alone(cannot_serve(error)))?;
    let reach = if arguments.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let (listener, port) = listen(reach, arguments.port, USUAL_PORT).map_err(alone)?;
    let (local, public) = (format!("http://127.0.0.1:{port}/"), arguments.public_url.as_ref().map(Uri::to_string));
    let on_network = arguments.lan.then(own_address).flatten().map(|address| format!("http://{address}:{port}/"));
    let address = public.clone().or(on_network).unwrap_or(local.clone());
    let venue = Venue {
        address: address.clone(),
        is_local: address == local,
        seats: arguments.seats.map(usize::from),
        is_new: arguments.new,
        chance,
        say: |line| _ = writeln!(std::io::stderr(), "{}", problems::printable(line)),
    };
    let (room, problems) = Room::open(arguments.cards.request(), venue)?;
    problems::show(&Report::of_game(&arguments.cards.request(), problems), false);

    let (mut links, mut words) = (json!({ "host": "", "seats": Map::new() }), String::new());
    for (role, token) in room.tokens() {
        let (name, base, link) = match &role {
            Role::Host => ("You, the host", public.as_ref().unwrap_or(&local), &mut links["host"]),
            Role::Seat(seat) => (seat.as_str(), &address, &mut links["seats"][seat]),
            Role::Spectator => ("Spectators", &address, &mut links["spectator"]),
        };
        *link = format!("{base}{token}/").into();
        words += &format!("  {name:<14} {base}{token}/\n");
    }
    if as_json {
        _ = writeln!(std::io::stdout(), "{links}");
    } else {
        let resumed = if room.is_resumed { " The last game goes on; --new deals afresh." } else { "" };
        let reach = if address != local {
            ""
        } else if arguments.lan {
            "This computer is on no network. "
        } else {
            "Only this computer can join; --lan lets phones in. "
        };
        eprintln!("The table is open.{resumed}\n{words}{reach}The game saves itself. Press Ctrl+C to stop.");
    }
    if !arguments.no_open {
        _ = open::that_detached(links["host"].as_str().unwrap_or_default());
    }
    let door =
        Door { room: room.clone(), public: arguments.public_url.clone(), is_open: arguments.lan || public.is_some() };
    let routes = Router::new()
        .route("/", get(async || pages::page(PAGE)))
        .route("/assets/{*file}", get(pages::serve))
        .route("/picture/{hash}/{width}", get(picture))
        .route("/file/{*file}", get(file))
        .with_state(room.clone())
        .merge(socket::route(room));
    let router = Router::new().fallback_service(routes).layer(middleware::from_fn_with_state(Arc::new(door), admit));
    serve(listener, router, PAINTERS).map_err(alone)
}

impl Door {
    fn is_from_own_page(&self, headers: &HeaderMap) -> bool {
        let header = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let Some(host) = header(HOST) else { return false };
        let public = self.public.as_ref().and_then(Uri::host);
        let is_own = |origin: Uri| {
            origin.authority().is_some_and(|own| {
                *own == *host || public.is_some_and(|public| own.host().eq_ignore_ascii_case(public))
            })
        };
        (self.is_open || ["127.0.0.1", "localhost"].contains(&host.split(':').next().unwrap_or_default()))
            && header(ORIGIN).is_none_or(|origin| origin.parse().is_ok_and(is_own))
    }

    /// The role, its token, and the rest of the path. A proxy may or may not have taken its own prefix off.
    fn open<'a>(&self, path: &'a str) -> Option<(Role, String, &'a str)> {
        let prefix = self.public.as_ref().map_or("", |public| public.path().trim_end_matches('/'));
        let paths = [Some(path), path.strip_prefix(prefix)];
        self.room.tokens().into_iter().find_map(|(role, token)| {
            let rest = paths.into_iter().flatten().find_map(|path| after_token(path, &token))?;
            Some((role, token, rest))
        })
    }
}

async fn admit(State(door): State<Arc<Door>>, mut request: Request, next: Next) -> Response {
    let opened = door
        .open(request.uri().path())
        .map(|(role, token, rest)| (role, token, rest.parse::<Uri>().ok().filter(|_| rest.starts_with('/'))));
    with_safe_headers(match opened {
        _ if !door.is_from_own_page(request.headers()) => {
            (StatusCode::FORBIDDEN, "Behind a tunnel or proxy, start the table with --public-url.").into_response()
        }
        Some((role, _, Some(rest))) => {
            *request.uri_mut() = rest;
            request.extensions_mut().insert(role);
            next.run(request).await
        }
        Some((_, token, None)) => Redirect::to(&format!("{token}/")).into_response(),
        None => (StatusCode::NOT_FOUND, "This link opens no seat. Ask the host for a new one.").into_response(),
    })
}

async fn picture(State(room): State<Arc<Room>>, Path((hash, width)): Path<(String, u32)>) -> Response {
    let bytes = tokio::task::spawn_blocking(move || room.picture(&hash, width)).await.ok().flatten();
    let picture = bytes
        .map(|bytes| ([(CONTENT_TYPE, picture_type(&bytes)), (CACHE_CONTROL, FOR_GOOD)], Bytes::from_owner(bytes)));
    picture.ok_or(StatusCode::NOT_FOUND).into_response()
}

async fn file(State(room): State<Arc<Room>>, Path(name): Path<String>) -> Response {
    let headers = [(CONTENT_TYPE, inert_type(&name)), (CACHE_CONTROL, "private, max-age=10")];
    let bytes = tokio::task::spawn_blocking(move || room.file(&name)).await.ok().flatten();
    bytes.map(|bytes| (headers, bytes)).ok_or(StatusCode::NOT_FOUND).into_response()
}
