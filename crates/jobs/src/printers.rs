//! Remembers for each printer how far its backs must be moved. The list is `printers.json` in the user's library.

use std::path::PathBuf;

use overhand_paint::Length;
use overhand_paint::kurbo::Vec2;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{LARGEST_JSON, shown};
use overhand_project::format::check_format;
use overhand_project::settings::parsed;
use overhand_store as store;
use serde_json::{Map, json};

use crate::values::offset;
use crate::{Result, messages};

/// The printer of a user who names none.
const USUAL: &str = "default";

struct Printer {
    name: String,
    /// How far to move the backs right and down, in pixels.
    back_offset: Vec2,
}

/// The remembered back offset of a printer. One that is named must have been calibrated.
pub(crate) fn back_offset_of(name: Option<&str>) -> Result<Option<Vec2>> {
    let printers = read_list()?;
    for printer in &printers {
        if printer.name.eq_ignore_ascii_case(name.unwrap_or(USUAL)) {
            return Ok(Some(printer.back_offset));
        }
    }
    let Some(name) = name else {
        return Ok(None);
    };
    Err(
        Problem::error(Kind::BadValue, messages::printer_not_calibrated(name))
            .hint(messages::run_calibrate(name))
            .suggest(name, printers.iter().map(|printer| printer.name.as_str()))
            .at(Place::file("--printer")),
    )
}

/// Saves a printer's back offset, and gives the path of the list.
pub(crate) fn remember(name: Option<&str>, back_offset: Vec2) -> Result<PathBuf> {
    let name = name.unwrap_or(USUAL).to_owned();
    let _turn = store::turn_to_rewrite();
    let mut printers = read_list()?;
    printers.retain(|printer| !printer.name.eq_ignore_ascii_case(&name));
    printers.push(Printer { name, back_offset });

    let mut entries = Map::new();
    for Printer { name, back_offset } in printers {
        let x = rounded_millimetres(back_offset.x);
        let y = rounded_millimetres(back_offset.y);
        entries.insert(name, json!({ "back_offset": format!("{x}mm,{y}mm") }));
    }
    let json = json!({ "format": 1, "printers": entries });
    let path = path_of_list();
    store::write(&path, format!("{json:#}\n").as_bytes())?;
    Ok(path)
}

fn rounded_millimetres(pixels: f64) -> f64 {
    (Length::px(pixels).to_mm() * 1000.0).round() / 1000.0
}

fn path_of_list() -> PathBuf {
    store::library().join("printers.json")
}

fn read_list() -> Result<Vec<Printer>> {
    let path = path_of_list();
    if !store::exists(&path) {
        return Ok(Vec::new());
    }
    let name = shown(&path);
    let json = overhand_json::parse(&name, &store::read(&path, &name, LARGEST_JSON)?)?;
    check_format(&json)?;
    let mut printers = Vec::new();
    if let Some(list) = json.get("printers") {
        for member in list.object()? {
            printers.push(Printer {
                name: member.key.to_string(),
                back_offset: parsed(&member.value, "back_offset", offset)?.unwrap_or_default(),
            });
        }
    }
    Ok(printers)
}
