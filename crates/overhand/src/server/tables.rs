//! The tables that the studio opens: one for players, one trial for the HUD editor, and one that shows a simulated game.

use std::sync::Arc;

use overhand_host::{Role, Room, SimulatedGame};
use overhand_studio::Studio;
use overhand_studio::protocol::{ProblemView, ReplayRequest, SeatBot, TableLinks, TableRequest};
use tokio::sync::Mutex;
use tokio::task::JoinHandle;

use super::api::{Outcome, blocking};
use super::table::{Addresses, Opened, Options};
use super::{cannot_serve, messages};

/// A table that is being served.
struct Running {
    room: Arc<Room>,
    addresses: Addresses,
    server: JoinHandle<std::io::Result<()>>,
}

/// The studio's three tables, each of which may be open or not.
pub(super) struct Tables {
    studio: Arc<Studio>,
    studio_port: u16,
    /// The port of the players' table, in place of the usual one.
    table_port: Option<u16>,
    for_players: Mutex<Option<Running>>,
    trial: Mutex<Option<Running>>,
    replay: Mutex<Option<Running>>,
}

/// Closes a table, if there is one. Returns once its game is saved and its port is free.
async fn close(table: &mut Option<Running>) {
    let Some(Running { room, server, .. }) = table.take() else {
        return;
    };
    server.abort();
    _ = server.await;
    _ = tokio::task::spawn_blocking(move || room.close()).await;
}

impl Tables {
    pub fn new(studio: Arc<Studio>, studio_port: u16, table_port: Option<u16>) -> Arc<Self> {
        Arc::new(Self {
            studio,
            studio_port,
            table_port,
            for_players: Mutex::default(),
            trial: Mutex::default(),
            replay: Mutex::default(),
        })
    }

    /// The links of the players' table, if it is open.
    pub async fn links(self: Arc<Self>) -> Outcome<Option<TableLinks>> {
        let table = self.for_players.lock().await;
        let links = table
            .as_ref()
            .map(|table| table.addresses.links(&table.room));
        Ok(links)
    }

    /// Closes the players' table, if it is open. A trial has nothing worth saving.
    pub async fn save_and_close(&self) {
        close(&mut *self.for_players.lock().await).await;
    }

    /// What has gone wrong in the trial's scripts.
    pub async fn trial_faults(self: Arc<Self>) -> Outcome<Vec<ProblemView>> {
        let room = match &*self.trial.lock().await {
            Some(table) => table.room.clone(),
            None => return Ok(Vec::new()),
        };
        let faults = blocking(move || Ok(room.script_faults())).await?;
        Ok(faults.iter().map(ProblemView::from).collect())
    }

    async fn players_room(&self) -> Option<Arc<Room>> {
        let table = self.for_players.lock().await;
        table.as_ref().map(|table| table.room.clone())
    }

    /// Who plays each seat of the players' table, if it is open and its game has rules.
    pub async fn bots(self: Arc<Self>) -> Outcome<Option<Vec<SeatBot>>> {
        let Some(room) = self.players_room().await else {
            return Ok(None);
        };
        let links = room.links();
        let Some(bots) = blocking(move || Ok(room.bots())).await? else {
            return Ok(None);
        };
        let mut seats = Vec::new();
        for link in links {
            if let Role::Seat(seat) = link.role {
                let bot = bots.get(&seat).copied();
                seats.push(SeatBot { seat, bot });
            }
        }
        Ok(Some(seats))
    }

    /// Puts a bot in a seat of the players' table, or takes it out.
    pub async fn seat_bot(self: Arc<Self>, wanted: SeatBot) -> Outcome<()> {
        let room = self.players_room().await;
        blocking(move || match room {
            Some(room) => room.seat_bot(&wanted.seat, wanted.bot),
            None => Err(cannot_serve(messages::table_is_closed())),
        })
        .await
    }

    /// Opens a table in place of the one of that kind.
    pub async fn open(self: Arc<Self>, request: TableRequest) -> Outcome<TableLinks> {
        let mut options = Options::default();
        let mut table = if let Some(ReplayRequest { seed, lineup }) = request.replay {
            options.port = Some(0);
            options.replay = Some(SimulatedGame { seed, lineup });
            self.replay.lock().await
        } else if request.trial == Some(true) {
            options.port = Some(0);
            options.trial_of = Some(self.studio_port);
            self.trial.lock().await
        } else {
            options.port = self.table_port;
            options.lan = request.lan.unwrap_or_default();
            options.https = request.https.unwrap_or_default();
            options.is_new = request.new.unwrap_or_default();
            self.for_players.lock().await
        };
        close(&mut table).await;

        let edition = request.edition.unwrap_or_default();
        let game = self.studio.table_request(edition);
        let opened = blocking(move || {
            Opened::new(game, options).map_err(|problems| {
                let first = problems.into_iter().next();
                first.unwrap_or_else(|| cannot_serve(messages::no_cards()))
            })
        })
        .await?;
        let links = opened.addresses.links(&opened.room);
        *table = Some(Running {
            room: opened.room.clone(),
            addresses: opened.addresses.clone(),
            server: tokio::spawn(opened.serve()),
        });
        Ok(links)
    }
}
