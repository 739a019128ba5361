//! Magic proxies. A decklist names cards; a [`Snapshot`] holds what one of them does; a [`Design`] says how the user
//! wants it to look; and [`Proxy`] is the two as models for a frame pack's templates.

pub mod bulk;
mod colors;
pub mod decklist;
mod design;
mod footer;
pub mod language;
mod layout;
mod markup;
pub mod pack;
mod printed;
mod proxy;
mod rename;
mod search;
mod snapshot;
mod structure;
pub mod symbols;
mod tuning;

pub use design::{COLLECTION, DESIGN, Design, FRAME, STYLE};
pub use proxy::{Context, Look, Proxy, Side};
pub use search::{Query, Search};
pub use snapshot::{ImageKind, Meld, Snapshot};

use overhand_template::{Data, Datum, Fields};

type Result<T> = std::result::Result<T, overhand_problem::Problem>;

fn map<const N: usize>(pairs: [(&str, Datum); N]) -> Datum {
    Fields::from_iter(pairs).into()
}

fn list<T: Into<Datum>>(items: impl IntoIterator<Item = T>) -> Datum {
    items
        .into_iter()
        .map(Into::into)
        .collect::<Vec<Datum>>()
        .into()
}

fn text(value: impl ToString) -> Datum {
    value.to_string().as_str().into()
}

fn number(value: f64) -> Datum {
    text((value * 1000.0).round() / 1000.0 + 0.0)
}

fn flag(value: bool) -> Datum {
    Data::Flag(value).into()
}
