//! The tables that the studio opens: one for players, and one trial for the HUD editor.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::CACHE_CONTROL;
use axum::response::{IntoResponse as _, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use overhand_host::Room;
use overhand_problem::Problem;
use overhand_studio::Studio;
use overhand_studio::protocol::{ProblemView, TableLinks, TableRequest};
use tokio::sync::Mutex;
use tokio::task::JoinHandle;

use super::cannot_serve;
use super::routes::{Body, blocking, parsed, refusal};
use super::table::{Addresses, Opened, Options};

struct Running {
    room: Arc<Room>,
    addresses: Addresses,
    server: JoinHandle<std::io::Result<()>>,
}

pub(super) struct Tables {
    studio: Arc<Studio>,
    studio_port: u16,
    /// The port of the players' table, in place of the usual one.
    table_port: Option<u16>,
    real: Mutex<Option<Running>>,
    trial: Mutex<Option<Running>>,
}

pub(super) fn routes(tables: Arc<Tables>) -> Router {
    type Shared = State<Arc<Tables>>;
    let links = async |tables: Shared| {
        answer(
            tables
                .real
                .lock()
                .await
                .as_ref()
                .map(|table| table.addresses.links(&table.room)),
        )
    };
    let open =
        async |tables: Shared, body: Body| tables.open(body).await.map_or_else(refusal, answer);
    let close = async |tables: Shared| {
        tables.save_and_close().await;
        answer(())
    };
    let faults = async |tables: Shared| {
        let room = tables
            .trial
            .lock()
            .await
            .as_ref()
            .map(|table| table.room.clone());
        let faults =
            blocking(move || Ok(room.map(|room| room.script_faults()).unwrap_or_default())).await;
        answer(
            faults
                .iter()
                .flatten()
                .map(ProblemView::from)
                .collect::<Vec<_>>(),
        )
    };
    Router::new()
        .route("/api/table/faults", get(faults))
        .route("/api/table", get(links).post(open))
        .route("/api/table/close", post(close))
        .with_state(tables)
}

fn answer(value: impl serde::Serialize) -> Response {
    ([(CACHE_CONTROL, "no-store")], Json(value)).into_response()
}

/// Returns once its game is saved and its port is free.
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
            real: Mutex::default(),
            trial: Mutex::default(),
        })
    }

    /// Closes the players' table, if it is open. A trial has nothing worth saving.
    pub async fn save_and_close(&self) {
        close(&mut *self.real.lock().await).await;
    }

    async fn open(&self, body: Body) -> Result<TableLinks, Problem> {
        let TableRequest {
            edition,
            trial,
            lan,
            https,
            new,
        } = parsed(body)?;
        let [trial, lan, https, is_new] = [trial, lan, https, new].map(Option::unwrap_or_default);
        let (mut table, options) = match trial {
            true => (
                self.trial.lock().await,
                Options {
                    port: Some(0),
                    trial_of: Some(self.studio_port),
                    ..Options::default()
                },
            ),
            false => (
                self.real.lock().await,
                Options {
                    port: self.table_port,
                    lan,
                    https,
                    is_new,
                    ..Options::default()
                },
            ),
        };
        close(&mut table).await;
        let request = self.studio.table_request(edition.unwrap_or_default());
        let first = |problems: Vec<Problem>| {
            problems
                .into_iter()
                .next()
                .unwrap_or_else(|| cannot_serve("no cards"))
        };
        let opened = blocking(move || Opened::new(request, options).map_err(first)).await?;
        let room = opened.room.clone();
        let addresses = opened.addresses.clone();
        let links = addresses.links(&room);
        *table = Some(Running {
            room,
            addresses,
            server: tokio::spawn(opened.serve()),
        });
        Ok(links)
    }
}
