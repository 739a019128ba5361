//! Opens a table on a port, for the command line and the studio alike.

mod command;
mod door;
mod rulebook;
mod socket;

use std::io::Write as _;
use std::net::{IpAddr, Ipv4Addr, TcpListener, UdpSocket};
use std::sync::Arc;

use axum::Router;
use axum::http::Uri;
use overhand_host::{Link, Role, Room, SimulatedGame, Venue};
use overhand_problem::Problem;
use overhand_project::Request;
use overhand_simulator::Bot;
use overhand_studio::protocol::TableLinks;

use super::tls::Identity;
use super::{Listening, listen, pages, prepare_painting_threads, serve, system_failure};
use crate::problems;
pub use command::table;
use door::Door;

const USUAL_PORT: u16 = 4572;
const PAGE: &str = "table.html";

/// How a table is to be opened.
#[derive(Default)]
pub(super) struct Options {
    pub port: Option<u16>,
    /// Whether other devices on the network may join.
    pub lan: bool,
    pub https: bool,
    /// The address at which a tunnel or proxy offers the table.
    pub public: Option<Uri>,
    pub seats: Option<usize>,
    /// Whether to deal afresh, rather than resume.
    pub is_new: bool,
    /// The port of the studio that this is a trial for.
    pub trial_of: Option<u16>,
    /// Who plays the seats, as [`Venue::players`] has it.
    pub players: Vec<Option<Bot>>,
    /// A simulated game to show, in place of one to play.
    pub replay: Option<SimulatedGame>,
}

/// What a table's links are made of, besides their tokens.
#[derive(Clone)]
pub(super) struct Addresses {
    /// What the host's link starts with.
    host: String,
    /// What everyone else's link starts with.
    guests: String,
    variant: Option<String>,
    /// Whether only this computer can join.
    is_local: bool,
}

impl Addresses {
    /// `on_network` is this computer's address on the network, if the table is offered there.
    fn new(options: &Options, on_network: Option<IpAddr>, port: u16, request: &Request) -> Self {
        let scheme = if options.https { "https" } else { "http" };
        let computer = on_network.unwrap_or(Ipv4Addr::LOCALHOST.into());
        let guests = match &options.public {
            Some(public) => public.to_string(),
            None => format!("{scheme}://{computer}:{port}/"),
        };
        // Browsers trust this computer without a certificate, which spares the host their warning.
        let host = if options.lan && options.public.is_none() {
            format!("http://127.0.0.1:{port}/")
        } else {
            guests.clone()
        };
        Self {
            host,
            guests,
            variant: request.variant.clone(),
            is_local: options.public.is_none() && on_network.is_none(),
        }
    }

    /// The links as they are at this moment, since the host may renew one.
    pub fn links(&self, room: &Room) -> TableLinks {
        let mut links = TableLinks {
            host: String::new(),
            seats: Vec::new(),
            spectator: String::new(),
            variant: self.variant.clone(),
            is_local: self.is_local,
        };
        for Link { role, token } in room.links() {
            let guest_link = format!("{}{token}/", self.guests);
            match role {
                Role::Host => links.host = format!("{}{token}/", self.host),
                Role::Seat(seat) => links.seats.push((seat, guest_link)),
                Role::Spectator => links.spectator = guest_link,
            }
        }
        links
    }
}

/// A table's port, before there is a game behind it.
struct Endpoint {
    listener: TcpListener,
    addresses: Addresses,
    identity: Option<Identity>,
}

impl Endpoint {
    fn new(request: &Request, options: &Options) -> Result<Self, Problem> {
        pages::check(PAGE)?;
        // `random_bytes` cannot report a failure, so the system is tried once here.
        getrandom::fill(&mut [0]).map_err(system_failure)?;
        prepare_painting_threads();
        let interface = if options.lan {
            Ipv4Addr::UNSPECIFIED
        } else {
            Ipv4Addr::LOCALHOST
        };
        let Listening { listener, port } = listen(interface, options.port, USUAL_PORT)?;
        let on_network = if options.lan { network_address() } else { None };
        let mut identity = None;
        if options.https {
            let computer = on_network.unwrap_or(Ipv4Addr::LOCALHOST.into());
            identity = Some(Identity::of(computer)?);
        }
        Ok(Self {
            listener,
            addresses: Addresses::new(options, on_network, port, request),
            identity,
        })
    }
}

/// A table that is ready to serve.
pub(super) struct Opened {
    pub room: Arc<Room>,
    pub addresses: Addresses,
    /// The problems that it has opened in spite of.
    problems: Vec<Problem>,
    listener: TcpListener,
    routes: Router,
    identity: Option<Identity>,
}

impl Opened {
    /// Takes a port, and loads the game.
    pub fn new(request: Request, options: Options) -> Result<Self, Vec<Problem>> {
        let endpoint = Endpoint::new(&request, &options).map_err(|problem| vec![problem])?;
        let is_trial = options.trial_of.is_some() || options.replay.is_some();
        let venue = Venue {
            address: endpoint.addresses.guests.clone(),
            is_local: endpoint.addresses.is_local,
            seats: options.seats,
            is_new: options.is_new || is_trial,
            is_trial,
            players: options.players,
            replay: options.replay,
            random_bytes,
            tell_host,
        };
        let (room, problems) = Room::open(request, venue)?;
        let door = Door {
            room: room.clone(),
            is_open: options.lan || options.public.is_some(),
            public: options.public,
            framed_by: options.trial_of,
        };
        Ok(Self {
            room,
            addresses: endpoint.addresses,
            problems,
            listener: endpoint.listener,
            routes: door.routes(),
            identity: endpoint.identity,
        })
    }

    pub async fn serve(self) -> std::io::Result<()> {
        serve(self.listener, self.routes, self.identity).await
    }
}

fn random_bytes() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has given random bytes once already");
    bytes
}

fn tell_host(line: &str) {
    _ = writeln!(std::io::stderr(), "{}", problems::printable(line));
}

/// The address that this computer would send from. Connecting a UDP socket sends nothing.
fn network_address() -> Option<IpAddr> {
    const ELSEWHERE: [Ipv4Addr; 3] = [
        Ipv4Addr::new(192, 0, 2, 1),
        Ipv4Addr::new(192, 168, 0, 1),
        Ipv4Addr::new(10, 0, 0, 1),
    ];
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    for address in ELSEWHERE {
        if socket.connect((address, 9)).is_ok() {
            return Some(socket.local_addr().ok()?.ip());
        }
    }
    None
}
