//! What the table's page and its server say to each other. `web/src/base/api/tableTypes.ts` is made from these.
//!
//! Places on the table are in millimetres from its middle, x to the right and y down, as the first seat sees it.

mod requests;
mod rules;
mod updates;

use overhand_hud::layout::*;
use overhand_hud::view::*;
use ts_rs::{Config, TS};

pub use overhand_rules::{
    CardView, Deed, Destination, Ending, Entry, Look, OfferedChoice, PileView, Refusal, Shape,
    Side, Token, TokenKind,
};
pub use overhand_simulator::Bot;
pub use requests::Request;
pub use rules::{ReplayStepView, ReplayView, RulesView};
pub use updates::{Fault, GameInfo, Invitation, Message, SeatView, Update, You};

/// One type as an exported TypeScript declaration, with its documentation.
fn declaration<T: TS>() -> String {
    let config = Config::new().with_large_int("number");
    format!(
        "{}export {}\n",
        T::docs().unwrap_or_default(),
        T::decl(&config)
    )
}

/// The text of `web/src/api/tableTypes.ts`.
pub fn typescript() -> String {
    let declarations = [
        declaration::<Request>(),
        declaration::<Destination>(),
        declaration::<Side>(),
        declaration::<Message>(),
        declaration::<Update>(),
        declaration::<You>(),
        declaration::<RulesView>(),
        declaration::<OfferedChoice>(),
        declaration::<Ending>(),
        declaration::<Bot>(),
        declaration::<ReplayView>(),
        declaration::<ReplayStepView>(),
        declaration::<Invitation>(),
        declaration::<GameInfo>(),
        declaration::<SeatView>(),
        declaration::<PileView>(),
        declaration::<Shape>(),
        declaration::<CardView>(),
        declaration::<Token>(),
        declaration::<TokenKind>(),
        declaration::<Look>(),
        declaration::<Entry>(),
        declaration::<Deed>(),
        declaration::<Fault>(),
        declaration::<Refusal>(),
        declaration::<WidgetView>(),
        declaration::<WidgetKind>(),
        declaration::<Screens<bool>>(),
        declaration::<Placement>(),
        declaration::<Region>(),
        declaration::<Anchor>(),
        declaration::<Span>(),
        declaration::<Symbol>(),
        declaration::<ButtonView>(),
        declaration::<ButtonFace>(),
        declaration::<ChoiceView>(),
        declaration::<OptionView>(),
        declaration::<ChipView>(),
        declaration::<PlayerView>(),
        declaration::<Spotlight>(),
        declaration::<Picture>(),
        declaration::<Press>(),
        declaration::<Style>(),
        declaration::<RegionStyle>(),
        declaration::<Size>(),
        declaration::<Spacing>(),
        declaration::<Sides>(),
        declaration::<Color>(),
        declaration::<Align>(),
        declaration::<Justify>(),
        declaration::<TextAlign>(),
        declaration::<Direction>(),
        declaration::<BorderStyle>(),
        declaration::<Shadow>(),
        declaration::<ButtonSize>(),
        declaration::<ButtonContent>(),
        declaration::<Tone>(),
        declaration::<Density>(),
        declaration::<Emphasis>(),
        declaration::<Change>(),
        declaration::<Font>(),
        declaration::<Icon>(),
    ];
    // Each member of a union is put on a line of its own.
    let body = declarations
        .join("\n")
        .replace(" | {", "\n  | {")
        .replace("\" | \"", "\"\n  | \"");
    format!("// Made from the Rust types. To renew it: OVERHAND_ACCEPT=1 scripts/test\n\n{body}")
}
