//! What the studio's page and its server say to each other. `web/src/base/api/types.ts` is made from these.

mod bots;
mod client;
mod drawing;
mod editing;
mod hud;
mod lab;
mod magic;
mod odds;
mod parameters;
mod reading;
mod route;
pub mod routes;
mod rulebook;
mod view;
mod work;

use ts_rs::{Config, TS};

pub use bots::*;
pub use client::routes_typescript;
pub use drawing::*;
pub use editing::*;
pub use hud::*;
pub use lab::*;
pub use magic::*;
pub use odds::*;
pub use parameters::*;
pub use reading::*;
pub use route::{Blob, Description, JsonSchema, Method, Nothing, Route, Socket};
pub use rulebook::*;
pub use view::*;
pub use work::*;

const IMPORTS: &str = "import type { Shape, WidgetView } from './tableTypes';";

/// The text of the page's `types.ts`.
pub fn typescript() -> String {
    let config = Config::new().with_large_int("number");
    macro_rules! declared {
        ($($name:ty),+) => { [$(format!("{}export {}\n", <$name>::docs().unwrap_or_default(), <$name>::decl(&config))),+] };
    }
    let declarations = declared![
        serde_json::Value,
        Opening,
        EditionName,
        GameView,
        DeckView,
        PieceKind,
        DeckSource,
        ColumnView,
        CardView,
        FixedCell,
        FixedReason,
        SheetTable,
        SheetRow,
        SheetColumn,
        Phrase,
        TemplateEntry,
        ProblemView,
        ProblemWords,
        Checked,
        Document,
        TemplateView,
        SlotView,
        Edit,
        Travel,
        Change,
        Step,
        Edited,
        History,
        Start,
        Upload,
        DrawRequest,
        Drawing,
        FaceView,
        SlotBox,
        ArtLayers,
        TaskRequest,
        Task,
        CardChoice,
        RenderTask,
        PrintTask,
        PreviewTask,
        ExportTask,
        BoxTask,
        RulebookTask,
        RulebookFile,
        RulebookRequest,
        RulebookView,
        RulebookPage,
        CalibrateTask,
        FontTask,
        TaskReport,
        overhand_jobs::Download,
        overhand_jobs::PrintReport,
        overhand_jobs::PrintSummary,
        PrintedView,
        TakeOutView,
        Pulse,
        Activity,
        ActivityKind,
        SearchQuery,
        FileQuery,
        ZipQuery,
        UploadQuery,
        UploadKind,
        ProxyView,
        overhand_magic::Snapshot,
        overhand_magic::FaceData,
        overhand_magic::Printed,
        overhand_magic::Related,
        overhand_magic::Meld,
        ListLine,
        ListEntry,
        Printing,
        PackView,
        Unused,
        LabQuestion,
        Against,
        LabStart,
        LabView,
        LabProgress,
        RunView,
        EarlierRun,
        LabGame,
        WhichGame,
        GameSteps,
        GameStep,
        overhand_jobs::lab::RunSettings,
        overhand_jobs::lab::Findings,
        overhand_jobs::lab::Verdict,
        overhand_jobs::lab::Tone,
        overhand_jobs::lab::Comparison,
        overhand_jobs::lab::Consequence,
        overhand_jobs::lab::Panel,
        overhand_jobs::lab::Bar,
        overhand_jobs::lab::Shift,
        overhand_jobs::lab::Column,
        overhand_jobs::lab::CardFinding,
        overhand_jobs::lab::FaultFinding,
        overhand_jobs::lab::ExampleFinding,
        overhand_simulator::Estimate,
        overhand_simulator::Flag,
        overhand_simulator::Bot,
        overhand_simulator::Lineup,
        OddsQuestion,
        OddsView,
        OddsCard,
        overhand_jobs::odds::Tally,
        overhand_jobs::odds::CellTest,
        overhand_jobs::odds::Relation,
        overhand_jobs::odds::OddsColumn,
        overhand_jobs::odds::TurnOdds,
        overhand_jobs::odds::SampleHand,
        PlaytestView,
        CardPlaytest,
        NoteView,
        HudLibrary,
        LayoutEntry,
        ScriptEntry,
        SeatEntry,
        ZoneEntry,
        HudRequest,
        HudPreview,
        TableRequest,
        ReplayRequest,
        SeatBot,
        TableLinks
    ];
    format!(
        "// Made from the Rust types. To renew it: OVERHAND_ACCEPT=1 scripts/test\n\n{IMPORTS}\n\n{}",
        declarations.join("\n").replace("} | {", "}\n  | {")
    )
}
