//! What the table's page and its server say to each other. `web/src/base/api/tableTypes.ts` is made from these.
//!
//! Places on the table are in millimetres from its middle, x to the right and y down, as the first seat sees it.

mod requests;
mod updates;

use overhand_hud::layout::*;
use overhand_hud::view::*;
use ts_rs::{Config, TS};

pub use requests::*;
pub use updates::*;

pub fn typescript() -> String {
    let config = Config::new().with_large_int("number");
    macro_rules! declared {
        ($($name:ty),+) => { vec![$(format!("{}export {}\n", <$name>::docs().unwrap_or_default(), <$name>::decl(&config))),+] };
    }
    let declarations = [
        declared![
            Request,
            Destination,
            Side,
            Message,
            Update,
            You,
            Invitation,
            GameInfo,
            SeatView,
            PileView
        ],
        declared![
            Shape, CardView, Token, TokenKind, Look, Entry, Deed, Fault, Refusal
        ],
        declared![
            WidgetView,
            WidgetKind,
            Screens<bool>,
            Placement,
            Region,
            Anchor,
            Span,
            Symbol,
            ButtonView
        ],
        declared![
            ButtonFace, ChoiceView, OptionView, ChipView, PlayerView, Spotlight, Picture, Press
        ],
        declared![
            Style,
            RegionStyle,
            Size,
            Spacing,
            Sides,
            Color,
            Align,
            Justify,
            TextAlign,
            Direction
        ],
        declared![
            BorderStyle,
            Shadow,
            ButtonSize,
            ButtonContent,
            Tone,
            Density,
            Emphasis,
            Change,
            Font,
            Icon
        ],
    ];
    format!(
        "// Made from the Rust types. To renew it: OVERHAND_ACCEPT=1 scripts/test\n\n{}",
        declarations
            .concat()
            .join("\n")
            .replace(" | {", "\n  | {")
            .replace("\" | \"", "\"\n  | \"")
    )
}
