//! What each of the studio's routes asks of the open game.

use std::sync::Arc;

use axum::Router;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE,
};
use axum::response::{IntoResponse as _, Response};
use overhand_problem::{Kind, Problem};
use overhand_project::schema::{self, Schema};
use overhand_studio::protocol::{JsonSchema, Pulse, routes};
use overhand_studio::{Direction, Studio};
use tokio::sync::watch;

use super::api::{Api, Outcome};
use super::messages;
use super::pages::{CACHE_FOR_GOOD, inert_type, picture_type};
use super::tables::Tables;

/// Whether the browser shows a file or saves it.
#[derive(Clone, Copy)]
enum Disposition {
    Show,
    Save,
}

/// The studio's router.
pub(super) fn all(
    studio: Arc<Studio>,
    pulses: watch::Receiver<Pulse>,
    tables: &Arc<Tables>,
) -> Router {
    let mut api = Api::new(studio);
    api.socket(routes::EVENTS, pulses);
    mount_viewing(&mut api);
    mount_balance(&mut api);
    mount_editing(&mut api);
    mount_drawing(&mut api);
    mount_files(&mut api);
    mount_hud(&mut api);
    mount_magic(&mut api);
    mount_tables(&mut api, tables);
    api.into_router()
}

fn mount_viewing(api: &mut Api) {
    api.json(routes::GAME, |studio, call| Ok(studio.game(&call.query)));
    api.json(routes::PROBLEMS, |studio, call| {
        Ok(studio.problems(&call.query))
    });
    api.json(routes::READING, |studio, call| studio.reading(&call.query));
    api.json(routes::PLAYTEST, |studio, call| {
        studio.playtest(&call.query)
    });
}

fn mount_balance(api: &mut Api) {
    api.json(routes::ODDS, |studio, call| studio.odds(&call.body));
    api.json(routes::LAB, |studio, call| studio.lab(&call.body));
    api.json(routes::START_LAB, |studio, call| {
        studio.start_lab(&call.body)
    });
    api.json(routes::STOP_LAB, |studio, _| {
        studio.stop_lab();
        Ok(())
    });
    api.json(routes::LAB_GAME, |studio, call| studio.lab_game(&call.body));
    api.json(routes::LAB_REPORT, |studio, call| {
        studio.lab_report(&call.body)
    });
}

fn mount_editing(api: &mut Api) {
    api.json(routes::START, |studio, call| studio.start(&call.body));
    api.json(routes::EDIT, |studio, call| studio.edit(&call.body));
    api.json(routes::UNDO, |studio, call| {
        studio.turn(Direction::Undo, &call.body)
    });
    api.json(routes::REDO, |studio, call| {
        studio.turn(Direction::Redo, &call.body)
    });
    api.upload(routes::UPLOAD, |studio, call| {
        studio.upload(&call.query.name, call.query.kind, &call.body)
    });
    api.json(routes::TASK, |studio, call| studio.task(&call.body));
}

fn mount_drawing(api: &mut Api) {
    api.json(routes::DRAW, |studio, call| studio.draw(&call.body));
    api.json(routes::RULEBOOK, |studio, call| studio.rulebook(&call.body));
    api.json(routes::RULEBOOK_FILE, |studio, call| {
        studio.rulebook_file(&call.query)
    });
    api.json(routes::THEME, |studio, call| studio.theme(&call.path));
    api.json(routes::EXAMPLE, |studio, call| studio.example(&call.path));
    api.json(routes::TEMPLATE, |studio, call| {
        studio.template(&call.path, &call.query)
    });
    api.json(routes::ICONS, |studio, call| studio.icons(&call.query.q));
    api.blob(routes::PICTURE, |studio, call| {
        let bytes = studio.picture(&call.path.hash, call.path.width)?;
        Ok(picture_response(bytes, CACHE_FOR_GOOD))
    });
    api.blob(routes::ICON, |studio, call| {
        let bytes = studio.icon(&call.path.name, call.path.width)?;
        Ok(picture_response(bytes, "no-cache"))
    });
}

fn mount_files(api: &mut Api) {
    api.json(routes::DOCUMENT, |studio, call| studio.document(&call.path));
    api.json(routes::SCHEMA, |_, call| schema_named(&call.path));
    api.blob(routes::FILE, |studio, call| {
        let disposition = match call.query.download {
            Some(true) => Disposition::Save,
            Some(false) | None => Disposition::Show,
        };
        let bytes = studio.file(&call.path)?;
        Ok(file_response(&call.path, bytes, disposition))
    });
    api.blob(routes::ZIP, |studio, call| {
        let bytes = studio.zip(&call.path, &call.query.name.unwrap_or_default())?;
        let name = format!("{}.zip", call.path);
        Ok(file_response(&name, bytes, Disposition::Save))
    });
}

fn mount_hud(api: &mut Api) {
    api.json(routes::HUD, |studio, call| studio.hud_library(&call.query));
    api.json(routes::HUD_PREVIEW, |studio, call| {
        studio.hud_preview(call.body)
    });
    api.blob(routes::SCRIPT_TYPES, |_, _| {
        Ok(overhand_jobs::script_types().into_response())
    });
}

fn mount_tables(api: &mut Api, tables: &Arc<Tables>) {
    api.json_async(routes::TABLE, tables, |tables, ()| tables.links());
    api.json_async(routes::OPEN_TABLE, tables, Tables::open);
    api.json_async(routes::CLOSE_TABLE, tables, |tables, ()| async move {
        tables.save_and_close().await;
        Ok(())
    });
    api.json_async(routes::TABLE_BOTS, tables, |tables, ()| tables.bots());
    api.json_async(routes::SEAT_BOT, tables, Tables::seat_bot);
    api.json_async(routes::TRIAL_FAULTS, tables, |tables, ()| {
        tables.trial_faults()
    });
}

fn mount_magic(api: &mut Api) {
    api.json(routes::SEARCH_CARDS, |studio, call| {
        studio.search(&call.query.q)
    });
    api.json(routes::PRINTINGS, |studio, call| {
        studio.printings(&call.path)
    });
    api.blob(routes::PRINTING_IMAGE, |studio, call| {
        let bytes = studio.offered_image(&call.path)?;
        Ok(picture_response(bytes, CACHE_FOR_GOOD))
    });
    api.json(routes::STOP_LOOK_UP, |studio, _| Ok(studio.stop_look_ups()));
    api.json(routes::RESUME_LOOK_UP, |studio, _| {
        Ok(studio.resume_look_ups())
    });
    api.json(routes::UNUSED, |studio, _| studio.unused());
    api.json(routes::REMOVE_UNUSED, |studio, call| {
        studio.remove_unused(&call.body)
    });
}

fn schema_named(name: &str) -> Outcome<JsonSchema> {
    let Some(kind) = Schema::ALL.into_iter().find(|kind| kind.name() == name) else {
        return Err(Problem::error(Kind::MissingFile, messages::no_schema(name)));
    };
    let json = serde_json::from_str(&schema::schema(kind)).expect("a schema is JSON");
    Ok(JsonSchema(json))
}

fn picture_response(bytes: Vec<u8>, cache_control: &'static str) -> Response {
    let headers = [
        (CONTENT_TYPE, picture_type(&bytes)),
        (CACHE_CONTROL, cache_control),
    ];
    (headers, bytes).into_response()
}

/// A file of the game. It is sandboxed, so that an SVG which is opened by itself runs no script and loads nothing.
fn file_response(file: &str, bytes: Vec<u8>, disposition: Disposition) -> Response {
    let is_unsafe = |c: char| !c.is_ascii_alphanumeric() && !"-_. ".contains(c);
    let name = file.rsplit('/').next().unwrap_or_default();
    let name = name.replace(is_unsafe, "_");
    let disposition = match disposition {
        Disposition::Show => format!("inline; filename=\"{name}\""),
        Disposition::Save => format!("attachment; filename=\"{name}\""),
    };
    let content_type = inert_type(file);
    // Browsers refuse to show a PDF in a sandbox.
    let policy = if content_type == "application/pdf" {
        "frame-ancestors 'self'"
    } else {
        "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    };
    let headers = [
        (CONTENT_TYPE, content_type),
        (CONTENT_DISPOSITION, &disposition),
        (CONTENT_SECURITY_POLICY, policy),
        (CACHE_CONTROL, "no-store"),
    ];
    (headers, bytes).into_response()
}
