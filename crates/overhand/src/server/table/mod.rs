//! Opens a table on a port, for the command line and the studio alike.

mod door;
mod socket;

use std::io::Write as _;
use std::net::{IpAddr, Ipv4Addr, TcpListener, UdpSocket};
use std::sync::Arc;

use axum::Router;
use axum::http::Uri;
use overhand_host::{Role, Room, Venue};
use overhand_jobs::Report;
use overhand_problem::Problem;
use overhand_project::Request;
use overhand_studio::protocol::TableLinks;
use serde_json::{Map, json};

use super::tls::Identity;
use super::{cannot_serve, listen, pages, run, serve};
use crate::arguments::TableArguments;
use crate::problems;
use door::Door;

const USUAL_PORT: u16 = 4572;
const PAGE: &str = "table.html";
/// Pictures are painted on these, so that a crowd of requests leaves the table its core.
const PAINTERS: usize = 2;

#[derive(Default)]
pub(super) struct Options {
    pub port: Option<u16>,
    pub lan: bool,
    pub https: bool,
    pub public: Option<Uri>,
    pub seats: Option<usize>,
    pub is_new: bool,
    /// The port of the studio that this is a trial for.
    pub trial_of: Option<u16>,
}

/// What a table's links are made of, besides their tokens.
#[derive(Clone)]
pub(super) struct Addresses {
    /// What the host's link starts with.
    host: String,
    /// What everyone else's starts with.
    guests: String,
    variant: Option<String>,
    is_local: bool,
}

impl Addresses {
    /// The links as they are now, since the host may renew one.
    pub fn links(&self, room: &Room) -> TableLinks {
        let Self {
            host,
            guests,
            variant,
            is_local,
        } = self.clone();
        let mut links = TableLinks {
            host: String::new(),
            seats: Vec::new(),
            spectator: String::new(),
            variant,
            is_local,
        };
        for (role, token) in room.tokens() {
            match role {
                Role::Host => links.host = format!("{host}{token}/"),
                Role::Seat(seat) => links.seats.push((seat, format!("{guests}{token}/"))),
                Role::Spectator => links.spectator = format!("{guests}{token}/"),
            }
        }
        links
    }
}

/// A table that is ready to serve.
pub(super) struct Opened {
    pub room: Arc<Room>,
    pub addresses: Addresses,
    /// Those that it has opened in spite of.
    problems: Vec<Problem>,
    listener: TcpListener,
    routes: Router,
    identity: Option<Identity>,
}

fn chance() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has given random bytes once already");
    bytes
}

/// The address that this computer would send from. Connecting a UDP socket sends nothing.
fn own_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    let is_routed = [
        Ipv4Addr::new(192, 0, 2, 1),
        Ipv4Addr::new(192, 168, 0, 1),
        Ipv4Addr::new(10, 0, 0, 1),
    ]
    .into_iter()
    .any(|far| socket.connect((far, 9)).is_ok());
    Some(socket.local_addr().ok()?.ip()).filter(|_| is_routed)
}

impl Opened {
    pub fn new(request: Request, options: Options) -> Result<Self, Vec<Problem>> {
        let alone = |problem| vec![problem];
        pages::check(PAGE).map_err(alone)?;
        getrandom::fill(&mut [0]).map_err(|error| alone(cannot_serve(error)))?;
        let reach = if options.lan {
            Ipv4Addr::UNSPECIFIED
        } else {
            Ipv4Addr::LOCALHOST
        };
        let (listener, port) = listen(reach, options.port, USUAL_PORT).map_err(alone)?;
        let (on_network, public) = (
            options.lan.then(own_address).flatten(),
            options.public.as_ref().map(Uri::to_string),
        );
        let own = on_network.unwrap_or(Ipv4Addr::LOCALHOST.into());
        let identity = options
            .https
            .then(|| Identity::of(own))
            .transpose()
            .map_err(alone)?;
        let scheme = if options.https { "https" } else { "http" };
        let address = public
            .clone()
            .unwrap_or(format!("{scheme}://{own}:{port}/"));
        let is_local = public.is_none() && on_network.is_none();
        // Browsers trust this computer without a certificate, which spares the host their warning.
        let hosts = if options.lan && public.is_none() {
            format!("http://127.0.0.1:{port}/")
        } else {
            address.clone()
        };
        let venue = Venue {
            address: address.clone(),
            is_local,
            seats: options.seats,
            is_new: options.is_new || options.trial_of.is_some(),
            is_trial: options.trial_of.is_some(),
            chance,
            say: |line| _ = writeln!(std::io::stderr(), "{}", problems::printable(line)),
        };
        let addresses = Addresses {
            host: hosts,
            guests: address,
            variant: request.variant.clone(),
            is_local,
        };
        let (room, problems) = Room::open(request, venue)?;
        let is_open = options.lan || public.is_some();
        let routes = Door {
            room: room.clone(),
            public: options.public,
            is_open,
            framed_by: options.trial_of,
        }
        .routes();
        Ok(Self {
            room,
            addresses,
            problems,
            listener,
            routes,
            identity,
        })
    }

    pub async fn serve(self) -> std::io::Result<()> {
        serve(self.listener, self.routes, self.identity).await
    }
}

/// Serves until the program is ended.
pub fn table(arguments: &TableArguments, as_json: bool) -> Result<(), Vec<Problem>> {
    let options = Options {
        port: arguments.port,
        lan: arguments.lan,
        https: arguments.https,
        public: arguments.public_url.clone(),
        seats: arguments.seats.map(usize::from),
        is_new: arguments.new,
        trial_of: None,
    };
    let opened = Opened::new(arguments.cards.request(), options)?;
    problems::show(
        &Report::of_game(&arguments.cards.request(), opened.problems.clone()),
        false,
    );
    let TableLinks {
        host,
        seats,
        spectator,
        is_local,
        ..
    } = &opened.addresses.links(&opened.room);
    if as_json {
        let seats: Map<_, _> = seats
            .iter()
            .map(|(seat, link)| (seat.clone(), link.clone().into()))
            .collect();
        _ = writeln!(
            std::io::stdout(),
            "{}",
            json!({ "host": host, "seats": seats, "spectator": spectator })
        );
    } else {
        let seats = seats.iter().map(|(seat, link)| (seat.as_str(), link));
        let links = [("You, the host", host)]
            .into_iter()
            .chain(seats)
            .chain([("Spectators", spectator)]);
        let links: String = links
            .map(|(name, link)| format!("  {name:<14} {link}\n"))
            .collect();
        let resumed = if opened.room.is_resumed {
            " The last game goes on; --new deals afresh."
        } else {
            ""
        };
        let reach = match (is_local, arguments.lan) {
            (true, true) => "This computer is on no network. ",
            (true, false) => "Only this computer can join; --lan lets phones in. ",
            (false, _) if arguments.https => {
                "Browsers warn of the certificate once: choose Advanced, then Proceed. "
            }
            (false, _) => "",
        };
        let which = match opened.room.number {
            1 => "The table is open.".to_owned(),
            number => {
                format!(
                    "This game is open elsewhere too, so this is table {number}, with its own links and game."
                )
            }
        };
        eprintln!("{which}{resumed}\n{links}{reach}The game saves itself. Press Ctrl+C to stop.");
    }
    if !arguments.no_open {
        _ = open::that_detached(host);
    }
    let room = opened.room.clone();
    let save = async {
        _ = tokio::task::spawn_blocking(move || room.close()).await;
    };
    run(PAINTERS, opened.serve(), save).map_err(|problem| vec![problem])
}
