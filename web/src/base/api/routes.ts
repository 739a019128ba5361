// Made from the Rust table of routes. To renew it: OVERHAND_ACCEPT=1 scripts/test

import type { JSONSchema } from 'vscode-json-languageservice';
import { encodePath, type Get, type Post, type Socket, withQuery } from './address';
import type {
  Checked,
  Document,
  DrawRequest,
  Drawing,
  Edit,
  Edited,
  EditionName,
  FileQuery,
  GameSteps,
  HudLibrary,
  HudPreview,
  HudRequest,
  LabGame,
  LabQuestion,
  LabStart,
  LabView,
  OddsQuestion,
  OddsView,
  Opening,
  PlaytestView,
  Printing,
  ProblemView,
  Pulse,
  RulebookFile,
  RulebookRequest,
  RulebookView,
  SearchQuery,
  SeatBot,
  SheetTable,
  Start,
  TableLinks,
  TableRequest,
  TaskReport,
  TaskRequest,
  TemplateView,
  Travel,
  Unused,
  Upload,
  UploadQuery,
  ZipQuery,
} from './types';

export const routes = {
  /** The game, or why there is none. */
  game: (query: EditionName) => withQuery(`api/game`, query) as Get<Opening>,
  /** Every problem of one edition. */
  problems: (query: EditionName) => withQuery(`api/problems`, query) as Get<Checked>,
  /** Every table of the game's sheets, and how it is read. */
  reading: (query: EditionName) => withQuery(`api/reading`, query) as Get<Array<SheetTable>>,
  /** News of changes and of work that is under way. */
  events: () => `api/events` as Get<Socket<Pulse>>,
  /** Starts a game in an empty folder. */
  start: () => `api/start` as Post<Start, Edited>,
  /** A sample card in a built-in theme. */
  theme: (id: string | number) => `api/theme/${encodeURIComponent(id)}` as Get<Drawing>,
  /** A few cards of an example game. */
  example: (id: string | number) => `api/example/${encodeURIComponent(id)}` as Get<Array<Drawing>>,
  /** Makes one step of the history. */
  edit: () => `api/edit` as Post<Edit, Edited>,
  /** Undoes one step. */
  undo: () => `api/undo` as Post<Travel, Edited>,
  /** Redoes one step. */
  redo: () => `api/redo` as Post<Travel, Edited>,
  /** Checks a file of up to 100 MB, and keeps it until an edit uses it. */
  upload: (query: UploadQuery) => withQuery(`api/upload`, query) as Post<Blob, Upload>,
  /** Draws up to 256 cards, and gives one drawing for each. */
  draw: () => `api/draw` as Post<Array<DrawRequest>, Array<Drawing>>,
  /** A drawn face, to cache for good. Once it has been forgotten it is not found, until it is drawn again. */
  picture: (hash: string | number, width: string | number) => `api/picture/${encodeURIComponent(hash)}/${encodeURIComponent(width)}` as Get<Blob>,
  /** A template, as written and as merged. */
  template: (id: string | number, query: EditionName) => withQuery(`api/template/${encodeURIComponent(id)}`, query) as Get<TemplateView>,
  /** The names of up to 200 icons, the game's own first. */
  icons: (query: SearchQuery) => withQuery(`api/icons`, query) as Get<Array<string>>,
  /** An icon's picture. The name `mana:PACK:CODE` is a Magic symbol. */
  icon: (name: string | number, width: string | number) => `api/icon/${encodeURIComponent(name)}/${encodeURIComponent(width)}` as Get<Blob>,
  /** A text file of the game. */
  document: (file: string) => `api/document/${encodePath(file)}` as Get<Document>,
  /** What `overhand schema` prints. */
  schema: (kind: string | number) => `api/schema/${encodeURIComponent(kind)}` as Get<JSONSchema>,
  /** Any file of the game. */
  file: (file: string, query: FileQuery) => withQuery(`api/file/${encodePath(file)}`, query) as Get<Blob>,
  /** A folder of the game as a ZIP. Under `out`, it holds only the files of the last job. */
  zip: (folder: string, query: ZipQuery) => withQuery(`api/zip/${encodePath(folder)}`, query) as Get<Blob>,
  /** Runs a job, and answers when it is done. */
  task: () => `api/task` as Post<TaskRequest, TaskReport>,
  /** Where an edition's rules are written. */
  rulebookFile: (query: EditionName) => withQuery(`api/rulebook/file`, query) as Get<RulebookFile>,
  /** Sets the rulebook, and names the picture of each page. */
  rulebook: () => `api/rulebook` as Post<RulebookRequest, RulebookView>,
  /** What the game has for its HUD. */
  hud: (query: EditionName) => withQuery(`api/hud`, query) as Get<HudLibrary>,
  /** Draws a layout among what the HUD's library held when it was last read. */
  hudPreview: () => `api/hud/preview` as Post<HudRequest, HudPreview>,
  /** What `overhand script-types` prints. */
  scriptTypes: () => `api/hud/script-types` as Get<Blob>,
  /** The exact chance of a hand on each turn, and some hands as examples. */
  odds: () => `api/odds` as Post<OddsQuestion, OddsView>,
  /** What the lab's last run found, or the one that is being played. */
  lab: () => `api/lab` as Post<LabQuestion, LabView>,
  /** Starts a run, which goes on after the answer. */
  startLab: () => `api/lab/start` as Post<LabStart, null>,
  /** Stops the run, and keeps its games so far. */
  stopLab: () => `api/lab/stop` as Post<null, null>,
  /** The moves of one simulated game. */
  labGame: () => `api/lab/game` as Post<LabGame, GameSteps>,
  /** Writes the last run's report, and gives the file. */
  labReport: () => `api/lab/report` as Post<LabQuestion, string>,
  /** What playtests have shown of each card. */
  playtest: (query: EditionName) => withQuery(`api/playtest`, query) as Get<PlaytestView>,
  /** The links of the table that is open for players, if there is one. */
  table: () => `api/table` as Get<TableLinks | null>,
  /** Opens a table for players, or a trial. */
  openTable: () => `api/table` as Post<TableRequest, TableLinks>,
  /** Closes the table that is open for players. */
  closeTable: () => `api/table/close` as Post<null, null>,
  /** Who plays each seat of the players' table. There is no list if it is closed, or if its game has no rules. */
  tableBots: () => `api/table/bots` as Get<Array<SeatBot> | null>,
  /** Puts a bot in a seat of the players' table, or takes it out. */
  seatBot: () => `api/table/bots` as Post<SeatBot, null>,
  /** The faults that the trial's scripts have met. */
  trialFaults: () => `api/table/faults` as Get<Array<ProblemView>>,
  /** One printing of each Magic card that matches. */
  searchCards: (query: SearchQuery) => withQuery(`api/magic/search`, query) as Get<Array<Printing>>,
  /** Every printing of the Magic card with this oracle id. */
  printings: (id: string | number) => `api/magic/printings/${encodeURIComponent(id)}` as Get<Array<Printing>>,
  /** A picture that a list of printings has offered. */
  printingImage: (key: string | number) => `api/magic/image/${encodeURIComponent(key)}` as Get<Blob>,
  /** Stops looking Magic cards up. */
  stopLookUp: () => `api/magic/stop` as Post<null, Edited>,
  /** Goes on looking Magic cards up. */
  resumeLookUp: () => `api/magic/resume` as Post<null, Edited>,
  /** The pictures that nothing needs. */
  unused: () => `api/unused` as Get<Unused>,
  /** Deletes those of these pictures that are still unused, and lists them. */
  removeUnused: () => `api/unused` as Post<Unused, Unused>,
};
