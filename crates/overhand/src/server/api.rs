//! Mounts the studio's table of routes on a router. The compiler checks each handler against its route's types.

use std::fmt::Display;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, QueryRejection};
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{DefaultBodyLimit, Path, Query, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::header::CACHE_CONTROL;
use axum::response::{IntoResponse as _, Response};
use axum::routing::{MethodFilter, MethodRouter, on};
use axum::{Json, Router};
use overhand_problem::{Kind, Problem};
use overhand_studio::protocol::{Blob, Method, Nothing, ProblemView, Route, Socket, routes};
use overhand_studio::{LARGEST_UPLOAD, Studio, should_wait};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::watch;

use super::messages;

pub(super) type Outcome<T> = Result<T, Problem>;

/// A type that can be read from a part of a request.
pub(super) trait Input: DeserializeOwned + Send + 'static {}

impl<T: DeserializeOwned + Send + 'static> Input for T {}

/// What a request holds, read as its route's types.
pub(super) struct Call<P, Q, B> {
    pub path: P,
    pub query: Q,
    pub body: B,
}

impl<P, Q> Call<P, Q, Bytes> {
    /// Reads the body as JSON. An empty body counts as `null`.
    fn with_json_body<B: Input>(self) -> Outcome<Call<P, Q, B>> {
        let json: &[u8] = if self.body.is_empty() {
            b"null"
        } else {
            &self.body
        };
        Ok(Call {
            body: serde_json::from_slice(json).map_err(malformed)?,
            path: self.path,
            query: self.query,
        })
    }
}

/// The studio's router while its routes are being mounted.
pub(super) struct Api {
    studio: Arc<Studio>,
    router: Router,
    mounted: Vec<(Method, &'static str)>,
}

impl Api {
    pub fn new(studio: Arc<Studio>) -> Self {
        Self {
            studio,
            router: Router::new(),
            mounted: Vec::new(),
        }
    }

    /// Mounts a route that takes and gives JSON. Its work is done off the thread that serves.
    pub fn json<P: Input, Q: Input, B: Input, R: Serialize + 'static>(
        &mut self,
        route: Route<P, Q, B, R>,
        work: fn(&Studio, Call<P, Q, B>) -> Outcome<R>,
    ) {
        self.mount_blocking(route, move |studio, call| {
            work(studio, call.with_json_body()?).map(json_response)
        });
    }

    /// Mounts a route that takes a file.
    pub fn upload<P: Input, Q: Input, R: Serialize + 'static>(
        &mut self,
        route: Route<P, Q, Blob, R>,
        work: fn(&Studio, Call<P, Q, Bytes>) -> Outcome<R>,
    ) {
        self.mount_blocking(route, move |studio, call| {
            work(studio, call).map(json_response)
        });
    }

    /// Mounts a route that gives a file, with headers of its own.
    pub fn blob<P: Input, Q: Input>(
        &mut self,
        route: Route<P, Q, (), Blob>,
        work: fn(&Studio, Call<P, Q, ()>) -> Outcome<Response>,
    ) {
        self.mount_blocking(route, move |studio, call| {
            work(studio, call.with_json_body()?)
        });
    }

    /// Mounts a route that takes and gives JSON, and whose work is done on the thread that serves.
    pub fn json_async<S, B, R, Work>(
        &mut self,
        route: Route<Nothing, Nothing, B, R>,
        state: &Arc<S>,
        work: fn(Arc<S>, B) -> Work,
    ) where
        S: Send + Sync + 'static,
        B: Input,
        R: Serialize + 'static,
        Work: Future<Output = Outcome<R>> + Send + 'static,
    {
        let state = state.clone();
        self.mount(route, move |call| {
            let state = state.clone();
            async move {
                let body = call.with_json_body()?.body;
                work(state, body).await.map(json_response)
            }
        });
    }

    /// Mounts a WebSocket that is sent the latest value on connecting, and then each new one.
    pub fn socket<M: Serialize + Send + Sync + 'static>(
        &mut self,
        route: Route<Nothing, Nothing, (), Socket<M>>,
        values: watch::Receiver<M>,
    ) {
        let upgrade = async |upgrade: WebSocketUpgrade| {
            upgrade.on_upgrade(|socket| send_each_value(socket, values))
        };
        self.add(route.method, route.path, on(MethodFilter::GET, upgrade));
    }

    /// The finished router. Panics if a route of the table has not been mounted.
    pub fn into_router(self) -> Router {
        for route in routes::all() {
            assert!(
                self.mounted.contains(&(route.method, route.path)),
                "the route {} has no handler",
                route.path
            );
        }
        self.router.layer(DefaultBodyLimit::max(LARGEST_UPLOAD))
    }

    fn mount_blocking<P: Input, Q: Input, B, R>(
        &mut self,
        route: Route<P, Q, B, R>,
        work: impl Fn(&Studio, Call<P, Q, Bytes>) -> Outcome<Response> + Copy + Send + Sync + 'static,
    ) {
        let studio = self.studio.clone();
        self.mount(route, move |call| {
            let studio = studio.clone();
            blocking(move || work(&studio, call))
        });
    }

    fn mount<P: Input, Q: Input, B, R, Work>(
        &mut self,
        route: Route<P, Q, B, R>,
        work: impl Fn(Call<P, Q, Bytes>) -> Work + Clone + Send + Sync + 'static,
    ) where
        Work: Future<Output = Outcome<Response>> + Send + 'static,
    {
        let handler = move |Path(path): Path<P>,
                            query: Result<Query<Q>, QueryRejection>,
                            body: Result<Bytes, BytesRejection>| async move {
            let Query(query) = query.map_err(malformed)?;
            let body = body.map_err(|_| too_large())?;
            let response = work(Call { path, query, body }).await?;
            Ok::<Response, Refusal>(response)
        };
        let filter = match route.method {
            Method::Get => MethodFilter::GET,
            Method::Post => MethodFilter::POST,
        };
        self.add(route.method, route.path, on(filter, handler));
    }

    fn add(&mut self, method: Method, path: &'static str, handler: MethodRouter) {
        self.router = std::mem::take(&mut self.router).route(&format!("/{path}"), handler);
        self.mounted.push((method, path));
    }
}

/// A problem as the answer to a request.
struct Refusal(Problem);

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl axum::response::IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let Self(problem) = self;
        let status = match problem.kind {
            _ if should_wait(&problem) => StatusCode::LOCKED,
            Kind::Conflict => StatusCode::CONFLICT,
            Kind::MissingFile | Kind::UnknownTemplate => StatusCode::NOT_FOUND,
            Kind::NotAllowed => StatusCode::FORBIDDEN,
            Kind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Kind::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        (status, json_response(ProblemView::from(&problem))).into_response()
    }
}

fn json_response(value: impl Serialize) -> Response {
    ([(CACHE_CONTROL, "no-store")], Json(value)).into_response()
}

fn malformed(reason: impl Display) -> Problem {
    Problem::error(Kind::Usage, messages::malformed(&reason.to_string()))
}

fn too_large() -> Problem {
    let wording = messages::upload_too_large(LARGEST_UPLOAD >> 20);
    Problem::error(Kind::TooLarge, wording).hint(messages::use_a_smaller_file())
}

/// Does slow work on another thread. A panic there becomes a problem.
pub(super) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Outcome<T> + Send + 'static,
) -> Outcome<T> {
    match tokio::task::spawn_blocking(work).await {
        Ok(outcome) => outcome,
        Err(error) => Err(Problem::error(
            Kind::Internal,
            messages::unexpected_fault(&error.to_string()),
        )),
    }
}

async fn send_each_value<M: Serialize>(mut socket: WebSocket, mut values: watch::Receiver<M>) {
    values.mark_changed();
    loop {
        tokio::select! {
            Ok(()) = values.changed() => {
                let text = serde_json::to_string(&*values.borrow_and_update()).unwrap_or_default();
                if socket.send(Message::text(text)).await.is_err() {
                    return;
                }
            }
            received = socket.recv() => {
                if !matches!(received, Some(Ok(_))) {
                    return;
                }
            }
        }
    }
}
