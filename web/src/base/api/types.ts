// Made from the Rust types. To renew it: OVERHAND_ACCEPT=1 scripts/test

import type { Shape, WidgetView } from './tableTypes';

export type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;

export type Opening = { "state": "empty", folder: string, themes: Array<string>, files: Array<string>, }
  | { "state": "broken", problems: Array<ProblemView>, }
  | { "state": "open" } & GameView;

/**
 * Which language and variant. The game's own, and none, where they are left out.
 */
export type EditionName = { language?: string, variant?: string, };

export type GameView = { 
/**
 * Grows whenever anything may look different.
 */
revision: number, name: string, folder: string, 
/**
 * The game's own language, and the others that it has any text in.
 */
language: string, languages: Array<string>, variants: Array<string>, 
/**
 * `game.json`, with no variant laid over it.
 */
settings: JsonValue, decks: Array<DeckView>, templates: Array<TemplateEntry>, 
/**
 * The families that a template can name.
 */
fonts: Array<string>, 
/**
 * The game's own icons, by name.
 */
icons: Array<string>, 
/**
 * Its pictures, effects, collections and other files, without its results.
 */
files: Array<string>, 
/**
 * The print shops that it can be exported for.
 */
shops: Array<string>, packs: Array<PackView>, history: History, 
/**
 * Set while a file is broken, and the game is shown as it last was.
 */
is_stale: boolean, 
/**
 * Those met in reading it. `Checked` has these too, and those of drawing.
 */
problems: Array<ProblemView>, };

export type DeckView = { id: string, name: string, 
/**
 * Its position in `settings.decks`.
 */
index: number, 
/**
 * What kind of file it comes from.
 */
source: DeckSource, file: string, worksheet: string | null, 
/**
 * Whether the sheet has a row of headers, without which no column can be added or renamed.
 */
has_header: boolean, columns: Array<ColumnView>, cards: Array<CardView>, 
/**
 * The lines of a decklist that are in this part of it, known cards or not.
 */
lines: Array<ListLine>, };

/**
 * What kind of file a deck comes from.
 */
export type DeckSource = "csv" | "workbook" | "link" | "decklist" | "other";

export type ColumnView = { 
/**
 * Names it in edits. It stays when the column is renamed or moved.
 */
id: string, 
/**
 * Templates read it as `card.KEY`.
 */
key: string, header: string, part: string, 
/**
 * Set on a column that translates another.
 */
language: string | null, };

export type CardView = { 
/**
 * Names it in requests. Unlike `id`, it is unique in the game, and stays when the card is renamed.
 */
key: string, id: string, 
/**
 * In plain words, in the edition's language.
 */
name: string, 
/**
 * As `template_by_type` knows them.
 */
kind: string, subkind: string, copies: number, template: string | null, 
/**
 * One for each column, as typed.
 */
cells: Array<string>, 
/**
 * The number that each cell holds, if it holds one. A cost in several resources is their sum.
 */
numbers: Array<number | null>, 
/**
 * Set on a row that stays in the sheet but is not printed as it stands. One of the problems says why.
 */
is_left_out: boolean, proxy: ProxyView | null, };

export type TemplateEntry = { id: string, name: string, 
/**
 * None for a built-in one that the game has no copy of.
 */
file: string | null, 
/**
 * The frame pack that it is in.
 */
pack: string | null, is_back: boolean, 
/**
 * Empty for all types.
 */
applies_to_types: Array<string>, };

export type ProblemView = { level: "note" | "warning" | "error", kind: string, args: { [key in string]: string }, 
/**
 * What is wrong and how to mend it, in English.
 */
summary: string, advice: string | null, 
/**
 * Such as `cards.csv!F3`.
 */
at: string | null, file: string | null, 
/**
 * In a text file, from 1.
 */
line: number | null, 
/**
 * A card's key, a column's key, and a slot's id.
 */
card: string | null, column: string | null, slot: string | null, };

/**
 * Every problem of one edition.
 */
export type Checked = { 
/**
 * False while the cards are being checked again; their last problems stand in until then.
 */
is_current: boolean, problems: Array<ProblemView>, };

/**
 * A text file of the game.
 */
export type Document = { file: string, 
/**
 * All three are none if there is no such file; `json` also if it is not JSON.
 */
text: string | null, hash: string | null, json: JsonValue | null, };

export type TemplateView = { id: string, 
/**
 * For a built-in one, `file` is where `copy_template` will put it.
 */
document: Document, is_built_in: boolean, 
/**
 * With all that it extends, and the game's named values, colours and styles.
 */
merged: JsonValue, slots: Array<SlotView>, 
/**
 * Why it cannot be used as it stands. The rest is then as it last was.
 */
problem: ProblemView | null, };

export type SlotView = { id: string, 
/**
 * Its properties with its styles, its component and the game's overrides, expressions and all.
 */
properties: JsonValue, slots: Array<SlotView>, };

/**
 * One step of the history. Its changes are made in order, and saved all or none.
 */
export type Edit = { 
/**
 * Made up by the page. An edit that is sent again with the same one gets the first answer, and changes nothing.
 */
id?: string, 
/**
 * What Undo calls it.
 */
label: string, 
/**
 * Edits in a row that have the same one are a single step, as the keys of a word are.
 */
merge?: string, 
/**
 * The one whose cards the changes name.
 */
edition?: EditionName, changes: Array<Change>, };

/**
 * Asks for one step of undo or redo.
 */
export type Travel = { 
/**
 * As for an [`Edit`].
 */
id?: string, };

/**
 * `was` is what the page saw there. If the file now has something else, the edit is refused as a `conflict`;
 * without `was`, it overwrites. A card is named by its `key`, and a column by its `id` or its `key`.
 */
export type Change = { "op": "cell", card: string, column: string, value: string, was?: string, }
  | { "op": "add_cards", deck: string, after?: string, rows: Array<{ [key in string]: string }>, }
  | { "op": "delete_cards", cards: Array<string>, }
  | { "op": "add_column", deck: string, header: string, copy_of?: string, }
  | { "op": "rename_column", deck: string, column: string, header: string, }
  | { "op": "delete_column", deck: string, column: string, }
  | { "op": "convert_to_csv", deck: string, }
  | { "op": "art", card: string, face?: number, image?: string, focus?: [number, number], zoom?: number, }
  | { "op": "set", file: string, path: Array<Step>, value: JsonValue, was?: Array<JsonValue>, }
  | { "op": "remove", file: string, path: Array<Step>, was?: Array<JsonValue>, }
  | { "op": "text", file: string, text: string, was?: string, }
  | { "op": "layout", id: string, text: string, source?: string, was?: string, }
  | { "op": "place", upload: string, }
  | { "op": "delete", file: string, }
  | { "op": "copy_template", id: string, }
  | { "op": "add_frames", upload?: string, from?: string, id?: string, }
  | { "op": "line", deck: string, line?: string, was?: number, entry?: ListEntry, }
  | { "op": "add_list", deck: string, text: string, }
  | { "op": "retheme", upload: string, 
/**
 * Whether an empty cell takes away what the design has.
 */
empty_cells_clear?: boolean, }
  | { "op": "delete_collection", id: string, };

/**
 * A key of an object, or a position in a list.
 */
export type Step = number | string;

export type Edited = { revision: number, history: History, 
/**
 * The keys of the cards that were added.
 */
added: Array<string>, 
/**
 * The new hash of each file that was written.
 */
hashes: { [key in string]: string }, 
/**
 * What there is to say of a frame pack.
 */
remarks: Array<ProblemView>, };

/**
 * The labels of the next steps each way.
 */
export type History = { undo: string | null, redo: string | null, };

/**
 * Starts a game in an empty folder: from sample cards, or from one of the four.
 */
export type Start = { theme?: string, 
/**
 * A spreadsheet or decklist.
 */
upload?: string, 
/**
 * One that is in the folder.
 */
file?: string, link?: string, 
/**
 * The text of one.
 */
decklist?: string, };

/**
 * A file that has been checked, and waits for an edit to use it.
 */
export type Upload = { id: string, 
/**
 * Where it would go. Art that the game has already keeps its name.
 */
file: string, 
/**
 * A font's.
 */
family: string | null, };

export type DrawRequest = { card: string, edition?: EditionName, 
/**
 * In place of the card's own. One for backs is drawn as its back.
 */
template?: string, 
/**
 * Cells by column, as they are being typed. Nothing is saved.
 */
cells?: { [key in string]: string }, 
/**
 * Likewise a proxy's whole design, but for its `data`, and its collection.
 */
design?: JsonValue, collection?: JsonValue, with_back?: boolean, with_slots?: boolean, with_art?: boolean, 
/**
 * How far the picture continues past the cut.
 */
bleed?: number, };

export type Drawing = { 
/**
 * None if it could not be drawn.
 */
front: FaceView | null, back: FaceView | null, problems: Array<ProblemView>, };

export type FaceView = { 
/**
 * Its picture is `api/picture/HASH/WIDTH`.
 */
hash: string, width: number, height: number, 
/**
 * An SVG path along the cut.
 */
cut: string, 
/**
 * How far text should keep from the cut.
 */
safe: number, template: string, 
/**
 * In the order of painting. A repeated slot is there several times, and one that shows nothing not at all.
 */
slots: Array<SlotBox>, 
/**
 * One for each picture of the card's own that it shows.
 */
art: Array<ArtLayers>, };

export type SlotBox = { 
/**
 * The ids of the slots that it is in, then its own.
 */
path: Array<string>, 
/**
 * x, y, width and height, before `matrix`.
 */
rect: [number, number, number, number], 
/**
 * Takes `rect` to the card, as CSS's `matrix()` does.
 */
matrix: [number, number, number, number, number, number], 
/**
 * For a text: the size that it came out at, and whether it fits.
 */
size: number | null, fits: boolean, };

/**
 * A face taken apart, so that the page can move its art with no help: `under`, then `picture` as far as the opacity of
 * `mask` lets it show, then `over`. Each is a picture's hash.
 */
export type ArtLayers = { 
/**
 * Which of a proxy's faces it belongs to.
 */
face: number, under: string, mask: string, over: string, picture: string, 
/**
 * The picture's own width and height.
 */
pixels: [number, number], 
/**
 * The window, and where the whole picture now lies, before `matrix`.
 */
window: [number, number, number, number], placed: [number, number, number, number], matrix: [number, number, number, number, number, number], 
/**
 * The part of the picture that is used, from 0 to 1. At a zoom of 1 it just covers the window, and the focus is
 * the point of it that lies nearest the window's middle.
 */
crop: [number, number, number, number], };

/**
 * A job, and the edition to run it in.
 */
export type TaskRequest = { 
/**
 * The language and variant.
 */
edition?: EditionName, } & ({ "kind": "render" } & RenderTask | { "kind": "print" } & PrintTask | { "kind": "preview" } & PreviewTask | { "kind": "export" } & ExportTask | { "kind": "box" } & BoxTask | { "kind": "calibrate" } & CalibrateTask | { "kind": "fetch" }
  | { "kind": "font" } & FontTask);

/**
 * A job. Its results go under `out/`. Lengths, papers and formats are typed as on the command line.
 */
export type Task = { "kind": "render" } & RenderTask | { "kind": "print" } & PrintTask | { "kind": "preview" } & PreviewTask | { "kind": "export" } & ExportTask | { "kind": "box" } & BoxTask | { "kind": "calibrate" } & CalibrateTask | { "kind": "fetch" }
  | { "kind": "font" } & FontTask;

/**
 * The cards that a job is for. It is for every card of the edition unless these say otherwise.
 */
export type CardChoice = { 
/**
 * Whether to take every language and variant, whichever edition the request names.
 */
all?: boolean, 
/**
 * The keys of the cards.
 */
only?: Array<string>, 
/**
 * The id of one deck.
 */
deck?: string, };

/**
 * The options of a render.
 */
export type RenderTask = { 
/**
 * Whether to paint again the faces that have not changed.
 */
force?: boolean, 
/**
 * The format of the pictures.
 */
format?: string, 
/**
 * The resolution.
 */
dpi?: number, 
/**
 * The width in pixels, in place of a resolution.
 */
width?: number, 
/**
 * How far each picture continues past the cut.
 */
bleed?: string, 
/**
 * Whether to take every language and variant, whichever edition the request names.
 */
all?: boolean, 
/**
 * The keys of the cards.
 */
only?: Array<string>, 
/**
 * The id of one deck.
 */
deck?: string, };

/**
 * The options of a print. It takes the others from `print` in `game.json`.
 */
export type PrintTask = { 
/**
 * Whether to print only what has changed since an earlier print.
 */
changed?: boolean, 
/**
 * The number of the print that the changes are counted from, in place of the last.
 */
since?: number, 
/**
 * Whether to print one copy of each card that has any.
 */
one_of_each?: boolean, 
/**
 * How many copies to print of the cards with these keys.
 */
copies?: { [key in string]: number }, 
/**
 * The paper.
 */
paper?: string, 
/**
 * How far each card continues past the cut.
 */
bleed?: string, 
/**
 * Whether to take every language and variant, whichever edition the request names.
 */
all?: boolean, 
/**
 * The keys of the cards.
 */
only?: Array<string>, 
/**
 * The id of one deck.
 */
deck?: string, };

/**
 * The options of a preview.
 */
export type PreviewTask = { 
/**
 * Whether to show every sheet, and not only the first ones.
 */
force?: boolean, 
/**
 * Whether to print only what has changed since an earlier print.
 */
changed?: boolean, 
/**
 * The number of the print that the changes are counted from, in place of the last.
 */
since?: number, 
/**
 * Whether to print one copy of each card that has any.
 */
one_of_each?: boolean, 
/**
 * How many copies to print of the cards with these keys.
 */
copies?: { [key in string]: number }, 
/**
 * The paper.
 */
paper?: string, 
/**
 * How far each card continues past the cut.
 */
bleed?: string, 
/**
 * Whether to take every language and variant, whichever edition the request names.
 */
all?: boolean, 
/**
 * The keys of the cards.
 */
only?: Array<string>, 
/**
 * The id of one deck.
 */
deck?: string, };

/**
 * The options of an export.
 */
export type ExportTask = { 
/**
 * `tts`, `screentop` or a shop.
 */
target: string, 
/**
 * The format of the pictures.
 */
format?: string, 
/**
 * The width of a card in pixels.
 */
width?: number, 
/**
 * The address at which the pictures will be hosted.
 */
url?: string, 
/**
 * Whether to take every language and variant, whichever edition the request names.
 */
all?: boolean, 
/**
 * The keys of the cards.
 */
only?: Array<string>, 
/**
 * The id of one deck.
 */
deck?: string, };

/**
 * The options of a tuck box.
 */
export type BoxTask = { 
/**
 * The paper.
 */
paper?: string, 
/**
 * The thickness of one card.
 */
thickness?: string, 
/**
 * The room to allow for sleeves.
 */
sleeve?: string, 
/**
 * Whether to take every language and variant, whichever edition the request names.
 */
all?: boolean, 
/**
 * The keys of the cards.
 */
only?: Array<string>, 
/**
 * The id of one deck.
 */
deck?: string, };

/**
 * The options of a calibration.
 */
export type CalibrateTask = { 
/**
 * The paper.
 */
paper?: string, 
/**
 * The offset of the backs, to remember for the game's printer.
 */
offset?: string, };

/**
 * The font to download.
 */
export type FontTask = { 
/**
 * Its family, such as `Noto Sans JP`.
 */
target: string, };

/**
 * What a job has made. Files are named from the game's folder.
 */
export type TaskReport = { 
/**
 * The files that it wrote. For a render, these are the pictures.
 */
outputs: Array<string>, 
/**
 * How many pictures had to be painted.
 */
rendered: number, 
/**
 * How many pages the PDF has.
 */
pages: number | null, 
/**
 * The edge on which to turn the paper for the backs.
 */
flip: string | null, 
/**
 * The file that lists the pictures.
 */
manifest: string | null, 
/**
 * The file that credits the icons and art.
 */
credits: string | null, 
/**
 * What the ZIP route takes to give this job's files, and no others.
 */
download: Download | null, 
/**
 * The cards that are in the PDF.
 */
printed: Array<PrintedView>, 
/**
 * What the record of prints says of each edition.
 */
prints: Array<PrintReport>, 
/**
 * Where the PDFs of earlier prints have gone.
 */
kept: Array<string>, 
/**
 * The printed cards that are out of date.
 */
take_out: Array<TakeOutView>, 
/**
 * Its errors, warnings and notes.
 */
problems: Array<ProblemView>, };

/**
 * Names the files that one job gave, so that they can be fetched together.
 */
export type Download = { 
/**
 * The folder that they are in.
 */
folder: string, 
/**
 * Tells them from those of any other job in that folder.
 */
id: string, };

/**
 * One edition's place in its history of prints.
 */
export type PrintReport = { 
/**
 * The edition's language.
 */
language: string, 
/**
 * The edition's variant.
 */
variant: string | null, 
/**
 * It is none for a print that was not recorded, or that found nothing to do.
 */
number: number | null, 
/**
 * For a print of the changes, the number of the print that they are counted from. It is 0 for none.
 */
compared_with: number | null, 
/**
 * The prints that it could be compared with, the newest first.
 */
earlier: Array<PrintSummary>, };

/**
 * What helps to tell one recorded print from another.
 */
export type PrintSummary = { 
/**
 * Prints are numbered from 1.
 */
number: number, 
/**
 * The day in UTC, such as `2026-05-31`, if it is known.
 */
date: string | null, 
/**
 * How many cards its PDF had, if that is known.
 */
copies: number | null, };

/**
 * A card that is in the PDF.
 */
export type PrintedView = { 
/**
 * The card's key.
 */
key: string, 
/**
 * Its name, or its id if it has none.
 */
name: string, 
/**
 * How many copies the PDF has.
 */
copies: number, };

/**
 * A card of an earlier print that should be taken out of its deck.
 */
export type TakeOutView = { 
/**
 * The deck that it is in.
 */
deck: string, 
/**
 * Its name, or its id if it has none.
 */
name: string, 
/**
 * How many copies to take out.
 */
copies: number, 
/**
 * The version that was printed.
 */
version: number, 
/**
 * Why it is out of date.
 */
reason: "changed" | "new_back" | "fewer" | "removed", };

/**
 * The server's news. It is sent on connecting, and whenever any of it changes.
 */
export type Pulse = { 
/**
 * Grows whenever anything may look different.
 */
revision: number, 
/**
 * Grows whenever a check of the cards has ended.
 */
checks: number, 
/**
 * Whether the user has stopped Magic cards being looked up.
 */
is_stopped: boolean, 
/**
 * The work that is under way.
 */
activity: Activity | null, };

/**
 * The progress of some work.
 */
export type Activity = { 
/**
 * What the work is.
 */
kind: ActivityKind, 
/**
 * How many cards are done.
 */
done: number, 
/**
 * How many cards there are, or 0 until that is known.
 */
total: number, };

/**
 * The kind of a task, or `look_up` while Magic cards are being fetched.
 */
export type ActivityKind = "render" | "print" | "preview" | "export" | "box" | "calibrate" | "fetch" | "font" | "look_up";

/**
 * A search.
 */
export type SearchQuery = { 
/**
 * The words to search for.
 */
q: string, };

/**
 * How a file is to be handed over.
 */
export type FileQuery = { 
/**
 * Whether the browser should save the file instead of showing it.
 */
download?: boolean, };

/**
 * Which files of a folder of results are wanted.
 */
export type ZipQuery = { 
/**
 * The `download.id` of a job's report. The request is refused if another job has written there since.
 */
name?: string, };

/**
 * Says what an uploaded file is.
 */
export type UploadQuery = { 
/**
 * The name that it has on the user's computer.
 */
name: string, 
/**
 * What it is meant to be.
 */
kind: UploadKind, };

/**
 * What an uploaded file is meant to be.
 */
export type UploadKind = "art" | "icon" | "hud" | "font" | "profile" | "frames" | "sheet";

export type ProxyView = { file: string, 
/**
 * The user's part of that file: all but its `data`.
 */
design: JsonValue, original_name: string, 
/**
 * Those of its faces, and then of what it melds into.
 */
face_names: Array<string>, oracle_id: string, 
/**
 * The printing that it has.
 */
set: string, number: string, mana_cost: string, mana_value: number, 
/**
 * Letters of WUBRG.
 */
colors: string, language: string, is_two_sided: boolean, };

export type ListLine = { 
/**
 * Names it in an edit, by what it says and not by where it is.
 */
id: string, 
/**
 * Counts the list's entries, from 0.
 */
line: number, entry: ListEntry, 
/**
 * The key of its card; none if that is unknown, or left out.
 */
card: string | null, 
/**
 * Why it has no card.
 */
problem: ProblemView | null, };

export type ListEntry = { copies: number, name: string, 
/**
 * Empty for any printing.
 */
set: string, number: string, section: "commander" | "main" | "side" | "tokens", };

export type Printing = { 
/**
 * The same for every printing of a card.
 */
oracle_id: string, name: string, set: string, set_name: string, number: string, type_line: string, artist: string, 
/**
 * For each face that has them, addresses on this server. The scans are only large enough to choose by.
 */
scans: Array<string>, arts: Array<string>, };

export type PackView = { id: string, name: string, 
/**
 * Whether the game has its files, under `frames/ID`.
 */
is_own: boolean, 
/**
 * Those besides the built-in ones.
 */
styles: Array<string>, variants: Array<string>, layouts: Array<string>, lacking: Array<string>, };

/**
 * The pictures that no design, original or step of the history needs, with their sizes in bytes.
 */
export type Unused = { files: Array<[string, number]>, };

/**
 * Only the cards that have been drawn, played or noted.
 */
export type PlaytestView = { games: number, cards: Array<CardPlaytest>, };

export type CardPlaytest = { 
/**
 * None for a card that has been deleted.
 */
key: string | null, name: string, drawn: number, played: number, notes: Array<NoteView>, };

export type NoteView = { 
/**
 * The player's.
 */
name: string, text: string, };

/**
 * What a game has for its HUD, as one variant sees it.
 */
export type HudLibrary = { layouts: Array<LayoutEntry>, 
/**
 * Those in `scripts/`, and any other that this variant attaches.
 */
scripts: Array<ScriptEntry>, 
/**
 * Every picture that a HUD may show, and no other.
 */
pictures: Array<string>, seats: Array<SeatEntry>, zones: Array<ZoneEntry>, 
/**
 * The felt's width and height. It and all on it are in millimetres, as a fresh table has them.
 */
felt: [number, number], 
/**
 * Where each token lies.
 */
tokens: Array<[number, number]>, most_layouts: number, most_attached: number, 
/**
 * In bytes.
 */
largest_layout: number, };

export type LayoutEntry = { id: string, file: string, 
/**
 * Its id, if it has no name or cannot be read.
 */
name: string, is_attached: boolean, 
/**
 * The state keys that it declares, as bindings read them: `phase`, `seat.force`.
 */
keys: Array<string>, 
/**
 * Its widgets' ids, with those in panels.
 */
widgets: Array<string>, 
/**
 * Their buttons' ids.
 */
buttons: Array<string>, };

export type ScriptEntry = { file: string, is_attached: boolean, };

export type SeatEntry = { id: string, name: string, color: string, x: number, y: number, is_far: boolean, };

export type ZoneEntry = { id: string, name: string, shape: Shape, seat: string | null, x: number, y: number, width: number, height: number, };

/**
 * A layout as the page has it, saved or not, and the moment of a game to draw it in.
 */
export type HudRequest = { edition?: EditionName, id: string, layout: JsonValue, 
/**
 * Values of the table's keys, over their defaults.
 */
state?: { [key in string]: JsonValue }, 
/**
 * Values of each seat's keys, likewise.
 */
seats?: { [key in string]: { [key in string]: JsonValue } }, 
/**
 * `host`, `spectator` or a seat.
 */
viewer: string, 
/**
 * The widgets to draw as if a script had shown them, and the viewer had just acted.
 */
shown: Array<string>, };

export type HudPreview = { 
/**
 * As a table would send them, but that a widget with an error is left out, and not its whole layout. The clock of
 * their countdowns stands at 0. A card is one of the game's, at `api/picture`.
 */
widgets: Array<WidgetView>, 
/**
 * What a check would say of this layout. `slot` is the widget that each is about.
 */
problems: Array<ProblemView>, };

/**
 * Opens a table on a port of its own, in place of any of that kind that the studio has opened.
 */
export type TableRequest = { edition?: EditionName, 
/**
 * A trial deals afresh, saves nothing, counts as no playtest, and can be framed by the studio's page.
 */
trial?: boolean, 
/**
 * As `overhand table` takes these.
 */
lan?: boolean, https?: boolean, new?: boolean, };

export type TableLinks = { host: string, 
/**
 * By seat, in their order round the table.
 */
seats: Array<[string, string]>, spectator: string, variant: string | null, 
/**
 * Whether only this computer can join.
 */
is_local: boolean, };
