//! The studio's routes. Each hands its request to the open game, off the thread that serves.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{DefaultBodyLimit, Path, Query, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE,
};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use overhand_jobs as jobs;
use overhand_problem::{Kind, Problem};
use overhand_project::schema::Schema;
use overhand_studio::protocol::{DrawRequest, EditionName, ProblemView, Pulse};
use overhand_studio::{Direction, LARGEST_UPLOAD, Studio, should_wait};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use super::pages::{FOR_GOOD, inert_type, picture_type};

type Open = State<Arc<Studio>>;
pub(super) type Body = Result<Bytes, BytesRejection>;
type Outcome<T> = Result<T, Problem>;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Asked {
    q: String,
    name: String,
    kind: String,
    download: Option<String>,
}

pub(super) fn all(studio: Arc<Studio>, pulses: watch::Receiver<Pulse>) -> Router {
    type Name = Path<String>;
    type Sized = Path<(String, u32)>;
    type Edition = Query<EditionName>;
    type Words = Query<Asked>;
    let api = Router::new()
        .route(
            "/game",
            get(|open: Open, edition: Edition| json(open, move |studio| Ok(studio.game(&edition)))),
        )
        .route(
            "/problems",
            get(|open: Open, edition: Edition| {
                json(open, move |studio| Ok(studio.problems(&edition)))
            }),
        )
        .route(
            "/playtest",
            get(|open: Open, edition: Edition| json(open, move |studio| studio.playtest(&edition))),
        )
        .route(
            "/hud",
            get(|open: Open, edition: Edition| {
                json(open, move |studio| studio.hud_library(&edition))
            }),
        )
        .route(
            "/hud/preview",
            post(|open: Open, body: Body| json(open, |studio| studio.hud_preview(parsed(body)?))),
        )
        .route("/hud/script-types", get(jobs::script_types()))
        .route(
            "/events",
            get(async |socket: WebSocketUpgrade| {
                socket.on_upgrade(|socket| send_pulses(socket, pulses))
            }),
        )
        .route(
            "/start",
            post(|open: Open, body: Body| json(open, |studio| studio.start(&parsed(body)?))),
        )
        .route(
            "/theme/{id}",
            get(|open: Open, id: Name| json(open, move |studio| studio.theme(&id))),
        )
        .route(
            "/edit",
            post(|open: Open, body: Body| json(open, |studio| studio.edit(&parsed(body)?))),
        )
        .route(
            "/undo",
            post(|open: Open, body: Body| {
                json(open, |studio| studio.turn(Direction::Undo, &parsed(body)?))
            }),
        )
        .route(
            "/redo",
            post(|open: Open, body: Body| {
                json(open, |studio| studio.turn(Direction::Redo, &parsed(body)?))
            }),
        )
        .route(
            "/upload",
            post(|open: Open, asked: Words, body: Body| {
                json(open, move |studio| {
                    studio.upload(&asked.name, &asked.kind, &whole(body)?)
                })
            }),
        )
        .route(
            "/draw",
            post(|open: Open, body: Body| {
                json(open, |studio| {
                    studio.draw(&parsed::<Vec<DrawRequest>>(body)?)
                })
            }),
        )
        .route(
            "/picture/{hash}/{width}",
            get(|open: Open, Path((hash, width)): Sized| {
                picture(open, FOR_GOOD, move |studio| studio.picture(&hash, width))
            }),
        )
        .route(
            "/template/{id}",
            get(|open: Open, id: Name, edition: Edition| {
                json(open, move |studio| studio.template(&id, &edition))
            }),
        )
        .route(
            "/document/{*file}",
            get(|open: Open, file: Name| json(open, move |studio| studio.document(&file))),
        )
        .route("/schema/{kind}", get(schema))
        .route(
            "/icons",
            get(|open: Open, asked: Words| json(open, move |studio| studio.icons(&asked.q))),
        )
        .route(
            "/icon/{name}/{width}",
            get(|open: Open, Path((name, width)): Sized| {
                picture(open, "no-cache", move |studio| studio.icon(&name, width))
            }),
        )
        .route(
            "/task",
            post(|open: Open, body: Body| json(open, |studio| studio.task(&parsed(body)?))),
        )
        .route(
            "/file/{*file}",
            get(|open: Open, Path(file): Name, asked: Words| {
                answer(open, move |studio| {
                    Ok(as_file(
                        &file,
                        asked.download.is_some(),
                        studio.file(&file)?,
                    ))
                })
            }),
        )
        .route(
            "/zip/{*folder}",
            get(|open: Open, Path(folder): Name, asked: Words| {
                answer(open, move |studio| {
                    Ok(as_file(
                        &format!("{folder}.zip"),
                        true,
                        studio.zip(&folder, &asked.name)?,
                    ))
                })
            }),
        )
        .route(
            "/magic/search",
            get(|open: Open, asked: Words| json(open, move |studio| studio.search(&asked.q))),
        )
        .route(
            "/magic/printings/{id}",
            get(|open: Open, id: Name| json(open, move |studio| studio.printings(&id))),
        )
        .route(
            "/magic/image/{key}",
            get(|open: Open, key: Name| {
                picture(open, FOR_GOOD, move |studio| studio.offered_image(&key))
            }),
        )
        .route(
            "/magic/stop",
            post(|open: Open| json(open, |studio| Ok(studio.set_looking_up(false)))),
        )
        .route(
            "/magic/resume",
            post(|open: Open| json(open, |studio| Ok(studio.set_looking_up(true)))),
        )
        .route("/unused", get(|open: Open| json(open, Studio::unused)))
        .route(
            "/unused",
            post(|open: Open, body: Body| {
                json(open, |studio| studio.remove_unused(&parsed(body)?))
            }),
        );
    Router::new().nest(
        "/api",
        api.layer(DefaultBodyLimit::max(LARGEST_UPLOAD))
            .with_state(studio),
    )
}

fn whole(body: Body) -> Outcome<Bytes> {
    body.map_err(|_| {
        Problem::error(Kind::TooLarge, "an upload is at most {limit} MB")
            .with("limit", LARGEST_UPLOAD >> 20)
            .hint("use a smaller file")
    })
}

pub(super) fn parsed<T: DeserializeOwned>(body: Body) -> Outcome<T> {
    serde_json::from_slice(&whole(body)?).map_err(|error| {
        Problem::error(Kind::Usage, "the request is malformed: {reason}").with("reason", error)
    })
}

async fn answer(
    State(studio): Open,
    work: impl FnOnce(&Studio) -> Outcome<Response> + Send + 'static,
) -> Response {
    blocking(move || work(&studio))
        .await
        .unwrap_or_else(refusal)
}

pub(super) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Outcome<T> + Send + 'static,
) -> Outcome<T> {
    let fault = |error| {
        Err(Problem::error(
            Kind::Internal,
            "the studio met an unexpected fault: {reason}",
        )
        .with("reason", error))
    };
    tokio::task::spawn_blocking(work)
        .await
        .unwrap_or_else(fault)
}

pub(super) fn refusal(problem: Problem) -> Response {
    let status = match problem.kind {
        _ if should_wait(&problem) => StatusCode::LOCKED,
        Kind::Conflict => StatusCode::CONFLICT,
        Kind::MissingFile | Kind::UnknownTemplate => StatusCode::NOT_FOUND,
        Kind::NotAllowed => StatusCode::FORBIDDEN,
        Kind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Kind::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    };
    (
        status,
        [(CACHE_CONTROL, "no-store")],
        Json(ProblemView::from(&problem)),
    )
        .into_response()
}

async fn json<T: Serialize>(
    open: Open,
    work: impl FnOnce(&Studio) -> Outcome<T> + Send + 'static,
) -> Response {
    answer(open, |studio| {
        Ok(([(CACHE_CONTROL, "no-store")], Json(work(studio)?)).into_response())
    })
    .await
}

async fn picture(
    open: Open,
    life: &'static str,
    work: impl FnOnce(&Studio) -> Outcome<Vec<u8>> + Send + 'static,
) -> Response {
    answer(open, move |studio| {
        work(studio).map(|bytes| {
            (
                [(CONTENT_TYPE, picture_type(&bytes)), (CACHE_CONTROL, life)],
                bytes,
            )
                .into_response()
        })
    })
    .await
}

/// An SVG that is opened by itself runs no script, and loads nothing.
fn as_file(file: &str, is_download: bool, bytes: Vec<u8>) -> Response {
    let name = file.rsplit('/').next().unwrap_or_default().replace(
        |c: char| !c.is_ascii_alphanumeric() && !"-_. ".contains(c),
        "_",
    );
    let disposition = format!(
        "{}; filename=\"{name}\"",
        if is_download { "attachment" } else { "inline" }
    );
    // Browsers refuse to show a PDF in a sandbox.
    let policy = if inert_type(file) == "application/pdf" {
        "frame-ancestors 'self'"
    } else {
        "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    };
    let headers = [
        (CONTENT_TYPE, inert_type(file)),
        (CONTENT_DISPOSITION, &disposition),
        (CONTENT_SECURITY_POLICY, policy),
        (CACHE_CONTROL, "no-store"),
    ];
    (headers, bytes).into_response()
}

async fn schema(Path(name): Path<String>) -> Response {
    let kind = Schema::ALL.into_iter().find(|kind| kind.name() == name);
    kind.map(|kind| {
        (
            [(CONTENT_TYPE, "application/json")],
            overhand_project::schema::schema(kind),
        )
    })
    .ok_or(StatusCode::NOT_FOUND)
    .into_response()
}

async fn send_pulses(mut socket: WebSocket, mut pulses: watch::Receiver<Pulse>) {
    pulses.mark_changed();
    loop {
        tokio::select! {
            Ok(()) = pulses.changed() => {
                let text = serde_json::to_string(&*pulses.borrow_and_update()).unwrap_or_default();
                if socket.send(Message::text(text)).await.is_err() {
                    return;
                }
            }
            heard = socket.recv() => if !matches!(heard, Some(Ok(_))) { return },
        }
    }
}
