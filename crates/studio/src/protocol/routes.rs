//! The table of the studio's routes. The server mounts these, and the page's `routes.ts` is made from them.

use super::route::routes;
use super::*;

routes! {
    /// The game, or why there is none.
    GAME = Get "api/game", query: EditionName => Opening;
    /// Every problem of one edition.
    PROBLEMS = Get "api/problems", query: EditionName => Checked;
    /// Every table of the game's sheets, and how it is read.
    READING = Get "api/reading", query: EditionName => Vec<SheetTable>;
    /// News of changes and of work that is under way.
    EVENTS = Get "api/events" => Socket<Pulse>;

    /// Starts a game in an empty folder.
    START = Post "api/start", body: Start => Edited;
    /// A sample card in a built-in theme.
    THEME = Get "api/theme/{id}", path: String => Drawing;
    /// A few cards of an example game.
    EXAMPLE = Get "api/example/{id}", path: String => Vec<Drawing>;

    /// Makes one step of the history.
    EDIT = Post "api/edit", body: Edit => Edited;
    /// Undoes one step.
    UNDO = Post "api/undo", body: Travel => Edited;
    /// Redoes one step.
    REDO = Post "api/redo", body: Travel => Edited;
    /// Checks a file of up to 100 MB, and keeps it until an edit uses it.
    UPLOAD = Post "api/upload", query: UploadQuery, body: Blob => Upload;

    /// Draws up to 256 cards, and gives one drawing for each.
    DRAW = Post "api/draw", body: Vec<DrawRequest> => Vec<Drawing>;
    /// A drawn face, to cache for good. Once it has been forgotten it is not found, until it is drawn again.
    PICTURE = Get "api/picture/{hash}/{width}", path: PicturePath => Blob;
    /// A template, as written and as merged.
    TEMPLATE = Get "api/template/{id}", path: String, query: EditionName => TemplateView;
    /// The names of up to 200 icons, the game's own first.
    ICONS = Get "api/icons", query: SearchQuery => Vec<String>;
    /// An icon's picture. The name `mana:PACK:CODE` is a Magic symbol.
    ICON = Get "api/icon/{name}/{width}", path: IconPath => Blob;

    /// A text file of the game.
    DOCUMENT = Get "api/document/{*file}", path: String => Document;
    /// What `overhand schema` prints.
    SCHEMA = Get "api/schema/{kind}", path: String => JsonSchema;
    /// Any file of the game.
    FILE = Get "api/file/{*file}", path: String, query: FileQuery => Blob;
    /// A folder of the game as a ZIP. Under `out`, it holds only the files of the last job.
    ZIP = Get "api/zip/{*folder}", path: String, query: ZipQuery => Blob;

    /// Runs a job, and answers when it is done.
    TASK = Post "api/task", body: TaskRequest => TaskReport;

    /// Where an edition's rules are written.
    RULEBOOK_FILE = Get "api/rulebook/file", query: EditionName => RulebookFile;
    /// Sets the rulebook, and names the picture of each page.
    RULEBOOK = Post "api/rulebook", body: RulebookRequest => RulebookView;

    /// What the game has for its HUD.
    HUD = Get "api/hud", query: EditionName => HudLibrary;
    /// Draws a layout among what the HUD's library held when it was last read.
    HUD_PREVIEW = Post "api/hud/preview", body: HudRequest => HudPreview;
    /// What `overhand script-types` prints.
    SCRIPT_TYPES = Get "api/hud/script-types" => Blob;

    /// The exact chance of a hand on each turn, and some hands as examples.
    ODDS = Post "api/odds", body: OddsQuestion => OddsView;
    /// What the lab's last run found, or the one that is being played.
    LAB = Post "api/lab", body: LabQuestion => LabView;
    /// Starts a run, which goes on after the answer.
    START_LAB = Post "api/lab/start", body: LabStart => ();
    /// Stops the run, and keeps its games so far.
    STOP_LAB = Post "api/lab/stop" => ();
    /// The moves of one simulated game.
    LAB_GAME = Post "api/lab/game", body: LabGame => GameSteps;
    /// Writes the last run's report, and gives the file.
    LAB_REPORT = Post "api/lab/report", body: LabQuestion => String;

    /// What playtests have shown of each card.
    PLAYTEST = Get "api/playtest", query: EditionName => PlaytestView;
    /// The links of the table that is open for players, if there is one.
    TABLE = Get "api/table" => Option<TableLinks>;
    /// Opens a table for players, or a trial.
    OPEN_TABLE = Post "api/table", body: TableRequest => TableLinks;
    /// Closes the table that is open for players.
    CLOSE_TABLE = Post "api/table/close" => ();
    /// Who plays each seat of the players' table. There is no list if it is closed, or if its game has no rules.
    TABLE_BOTS = Get "api/table/bots" => Option<Vec<SeatBot>>;
    /// Puts a bot in a seat of the players' table, or takes it out.
    SEAT_BOT = Post "api/table/bots", body: SeatBot => ();
    /// The faults that the trial's scripts have met.
    TRIAL_FAULTS = Get "api/table/faults" => Vec<ProblemView>;

    /// One printing of each Magic card that matches.
    SEARCH_CARDS = Get "api/magic/search", query: SearchQuery => Vec<Printing>;
    /// Every printing of the Magic card with this oracle id.
    PRINTINGS = Get "api/magic/printings/{id}", path: String => Vec<Printing>;
    /// A picture that a list of printings has offered.
    PRINTING_IMAGE = Get "api/magic/image/{key}", path: String => Blob;
    /// Stops looking Magic cards up.
    STOP_LOOK_UP = Post "api/magic/stop" => Edited;
    /// Goes on looking Magic cards up.
    RESUME_LOOK_UP = Post "api/magic/resume" => Edited;
    /// The pictures that nothing needs.
    UNUSED = Get "api/unused" => Unused;
    /// Deletes those of these pictures that are still unused, and lists them.
    REMOVE_UNUSED = Post "api/unused", body: Unused => Unused;
}
