//! Magic proxies. A decklist names cards; a [`Snapshot`] holds what one of them does; a [`Design`] says how the user
//! wants it to look; and [`Proxy`] is the two as models for a frame pack's templates.

#![warn(missing_docs)]

pub mod bulk;
mod colors;
pub mod decklist;
mod design;
mod keys;
pub mod language;
mod layout;
mod markup;
mod messages;
mod names;
pub mod pack;
mod printed;
mod proxy;
mod query;
mod rename;
mod scryfall;
mod search;
mod snapshot;
mod structure;
pub mod symbols;
mod tuning;

pub use design::Design;
pub use keys::{COLLECTION, DESIGN, FRAME, FRAME_PACK, STYLE};
pub use proxy::{Context, Look, Proxy, Side};
pub use query::{Closeness, Query};
pub use search::Search;
pub use snapshot::{FaceData, ImageKind, Meld, Printed, Related, Snapshot};

use overhand_template::{Data, Datum, Fields};

type Result<T> = std::result::Result<T, overhand_problem::Problem>;

// These five make the values that a template reads.

fn map<const N: usize>(pairs: [(&str, Datum); N]) -> Datum {
    Fields::from_iter(pairs).into()
}

fn list<T: Into<Datum>>(items: impl IntoIterator<Item = T>) -> Datum {
    let items: Vec<Datum> = items.into_iter().map(Into::into).collect();
    items.into()
}

fn text(value: impl ToString) -> Datum {
    value.to_string().as_str().into()
}

/// A number rounded to three decimals.
fn number(value: f64) -> Datum {
    // Adding zero turns -0 into 0.
    text((value * 1000.0).round() / 1000.0 + 0.0)
}

fn flag(value: bool) -> Datum {
    Data::Flag(value).into()
}
