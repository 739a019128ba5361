// Made from the Rust types. To renew it: OVERHAND_ACCEPT=1 scripts/test

import type { Shape, WidgetView } from './tableTypes';

export type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;

/**
 * What the studio's folder holds.
 */
export type Opening = { "state": "empty", 
/**
 * The folder's path.
 */
folder: string, 
/**
 * The built-in themes.
 */
themes: Array<string>, 
/**
 * The spreadsheets and decklists in it.
 */
files: Array<string>, }
  | { "state": "broken", 
/**
 * Why it cannot be read.
 */
problems: Array<ProblemView>, }
  | { "state": "open" } & GameView;

/**
 * Names an edition of the game.
 */
export type EditionName = { 
/**
 * The language. Without it, the game's own is meant.
 */
language?: string, 
/**
 * The variant, if any.
 */
variant?: string, };

/**
 * One edition of the game.
 */
export type GameView = { 
/**
 * Grows whenever anything may look different.
 */
revision: number, 
/**
 * The game's name.
 */
name: string, 
/**
 * The path of its folder.
 */
folder: string, 
/**
 * The game's own language.
 */
language: string, 
/**
 * The languages that it has any text in.
 */
languages: Array<string>, 
/**
 * The names of its variants.
 */
variants: Array<string>, 
/**
 * `game.json`, with no variant laid over it.
 */
settings: JsonValue, 
/**
 * Its decks.
 */
decks: Array<DeckView>, 
/**
 * Its templates, and the built-in ones.
 */
templates: Array<TemplateEntry>, 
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
shops: Array<string>, 
/**
 * Its frame packs, and the built-in ones.
 */
packs: Array<PackView>, 
/**
 * What Undo and Redo would do next.
 */
history: History, 
/**
 * Set while a file is broken, and the game is shown as it last was.
 */
is_stale: boolean, 
/**
 * The problems of reading it. `Checked` has these too, and those of drawing.
 */
problems: Array<ProblemView>, };

/**
 * One deck.
 */
export type DeckView = { 
/**
 * Its id.
 */
id: string, 
/**
 * Its name.
 */
name: string, 
/**
 * What its rows are.
 */
kind: PieceKind, 
/**
 * Its position in `settings.decks`.
 */
index: number, 
/**
 * What kind of file it comes from.
 */
source: DeckSource, 
/**
 * The file or link that it comes from.
 */
file: string, 
/**
 * Its worksheet, if the file is a workbook.
 */
worksheet: string | null, 
/**
 * Its table's title or number, if the worksheet has several.
 */
table?: string, 
/**
 * Whether the sheet has a row of headers, without which no column can be added or renamed.
 */
has_header: boolean, 
/**
 * The columns of its sheet.
 */
columns: Array<ColumnView>, 
/**
 * Its cards.
 */
cards: Array<CardView>, 
/**
 * The lines of a decklist that are in this part of it, known cards or not.
 */
lines: Array<ListLine>, };

/**
 * The name of a kind of piece.
 */
export type PieceKind = "card" | "token" | "tile" | "board" | "standee" | "die";

/**
 * What kind of file a deck comes from.
 */
export type DeckSource = "csv" | "worksheet" | "workbook" | "link" | "decklist" | "other";

/**
 * One column of a deck's sheet.
 */
export type ColumnView = { 
/**
 * Names it in edits. It stays when the column is renamed or moved.
 */
id: string, 
/**
 * Templates read it as `card.KEY`.
 */
key: string, 
/**
 * Its header, as typed.
 */
header: string, 
/**
 * The part that it plays, such as `name` or `cost`.
 */
part: string, 
/**
 * Set on a column that translates another.
 */
language: string | null, };

/**
 * One card.
 */
export type CardView = { 
/**
 * Names it in requests. Unlike `id`, it is unique in the game, and stays when the card is renamed.
 */
key: string, 
/**
 * Its id within its deck.
 */
id: string, 
/**
 * Its name in plain words, in the edition's language.
 */
name: string, 
/**
 * Its type, as `template_by_type` knows it.
 */
kind: string, 
/**
 * Its subtype.
 */
subkind: string, 
/**
 * How many copies the deck has.
 */
copies: number, 
/**
 * How many times over the game has its deck: once for each die, or for each seat that starts with one.
 */
sets: number, 
/**
 * The id of the template that draws it.
 */
template: string | null, 
/**
 * Its text in each column, as typed.
 */
cells: Array<string>, 
/**
 * The number that each cell holds, if it holds one. A cost in several resources is their sum.
 */
numbers: Array<number | null>, 
/**
 * The cells that cannot be typed in, if there are any.
 */
fixed?: Array<FixedCell>, 
/**
 * Set on a row that stays in the sheet but is not printed as it stands. One of the problems says why.
 */
is_left_out: boolean, 
/**
 * Set on a Magic card.
 */
proxy: ProxyView | null, };

/**
 * A cell of a workbook that cannot be typed in.
 */
export type FixedCell = { 
/**
 * The id of its column.
 */
column: string, 
/**
 * Why it cannot.
 */
reason: FixedReason, };

/**
 * What fills a cell that cannot be typed in.
 */
export type FixedReason = "formula" | "stale" | "picture";

/**
 * One worksheet, or one of its tables, whether it is a deck or not.
 */
export type SheetTable = { 
/**
 * Names it in edits. It stays when the table is switched on or off.
 */
id: string, 
/**
 * Its title, its worksheet's name, or else its file's.
 */
name: string, 
/**
 * Its worksheet, where that is not its name.
 */
worksheet: string | null, 
/**
 * The id of its deck, if it is one.
 */
deck: string | null, 
/**
 * How many cards it has, or would have as a deck.
 */
card_count: number, 
/**
 * How many of its rows hold something but are no cards.
 */
skipped_rows: number, 
/**
 * Why it is a deck or is none, unless the user has overruled the guess.
 */
reason: Phrase | null, 
/**
 * Whether the user is yet to confirm that it is a deck, or that it is none.
 */
is_doubtful: boolean, 
/**
 * Whether `game.json` has all that is needed to read it in the same way again.
 */
is_kept: boolean, 
/**
 * Its header's row, counted from 1, or 0 if it has none. None if it is on its side, or has no rows as such.
 */
header_row: number | null, 
/**
 * Whether its headers run down the side.
 */
is_sideways: boolean, 
/**
 * Its first rows as they are in the file, with long texts cut short.
 */
first_rows: Array<SheetRow>, 
/**
 * The columns of a deck.
 */
columns: Array<SheetColumn>, };

/**
 * One row as it is in the file.
 */
export type SheetRow = { 
/**
 * Its number, counted from 1.
 */
number: number, 
/**
 * Its texts, from the table's first column on.
 */
cells: Array<string>, };

/**
 * One column of a deck, with the grounds for its part.
 */
export type SheetColumn = { 
/**
 * Its id, key, header and part.
 */
column: ColumnView, 
/**
 * A few of its values.
 */
samples: Array<string>, 
/**
 * Why it has its part, unless the user has overruled the guess.
 */
reason: Phrase | null, 
/**
 * The part that it may have instead, while the user is yet to confirm its own.
 */
alternative: string | null, };

/**
 * A few words in each of the studio's languages.
 */
export type Phrase = { 
/**
 * In English.
 */
en: string, 
/**
 * In Spanish.
 */
es: string, };

/**
 * One template in the list of them.
 */
export type TemplateEntry = { 
/**
 * Its id.
 */
id: string, 
/**
 * Its name, or its id if it has none.
 */
name: string, 
/**
 * Its file, or none for a built-in one that the game has no copy of.
 */
file: string | null, 
/**
 * The frame pack that it is in.
 */
pack: string | null, 
/**
 * Whether it draws backs.
 */
is_back: boolean, 
/**
 * Whether it belongs to a theme's templates for pieces.
 */
is_for_pieces: boolean, 
/**
 * The kind of piece whose front it draws, if it is made for one.
 */
piece_kind: PieceKind | null, 
/**
 * The card types that it is for. Empty for all types.
 */
applies_to_types: Array<string>, };

/**
 * A problem, as the page shows it.
 */
export type ProblemView = { 
/**
 * How serious it is.
 */
level: "note" | "warning" | "error", 
/**
 * What sort of thing went wrong.
 */
kind: string, 
/**
 * The arguments of its sentences, and further facts, by name.
 */
args: { [key in string]: string }, 
/**
 * What is wrong, in English.
 */
summary: string, 
/**
 * How to mend it, in English.
 */
advice: string | null, 
/**
 * The same two in Spanish.
 */
spanish: ProblemWords, 
/**
 * Such as `cards.csv!F3`.
 */
at: string | null, 
/**
 * The file that it is in.
 */
file: string | null, 
/**
 * In a text file, from 1.
 */
line: number | null, 
/**
 * The key of the card that it is about.
 */
card: string | null, 
/**
 * The key of the column that it is about.
 */
column: string | null, 
/**
 * The id of the slot that it is about.
 */
slot: string | null, };

/**
 * A problem's sentences in one language.
 */
export type ProblemWords = { 
/**
 * What is wrong.
 */
summary: string, 
/**
 * How to mend it.
 */
advice: string | null, };

/**
 * Every problem of one edition.
 */
export type Checked = { 
/**
 * False while the cards are being checked again; their last problems stand in until then.
 */
is_current: boolean, 
/**
 * The problems of reading the game and of drawing its cards.
 */
problems: Array<ProblemView>, };

/**
 * A text file of the game.
 */
export type Document = { 
/**
 * Its name, from the game's folder.
 */
file: string, 
/**
 * Its text, or none if there is no such file.
 */
text: string | null, 
/**
 * The hash that an edit gives as `was`, or none if there is no such file.
 */
hash: string | null, 
/**
 * Its value, or none if there is no such file or it is not JSON.
 */
json: JsonValue | null, };

/**
 * One template, for its editor.
 */
export type TemplateView = { 
/**
 * Its id.
 */
id: string, 
/**
 * Its file. For a built-in one, `file` is where `copy_template` will put it.
 */
document: Document, 
/**
 * Whether the game has no copy of it.
 */
is_built_in: boolean, 
/**
 * The template with all that it extends, and the game's named values, colours and styles.
 */
merged: JsonValue, 
/**
 * Its slots.
 */
slots: Array<SlotView>, 
/**
 * Why it cannot be used as it stands. The rest is then as it last was.
 */
problem: ProblemView | null, };

/**
 * One slot of a template.
 */
export type SlotView = { 
/**
 * Its id.
 */
id: string, 
/**
 * Its properties with its styles, its component and the game's overrides, expressions and all.
 */
properties: JsonValue, 
/**
 * The slots inside it.
 */
slots: Array<SlotView>, };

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
 * Edits in a row that have the same value here become one step, as the keystrokes of a word do.
 */
merge?: string, 
/**
 * The edition whose cards the changes name.
 */
edition?: EditionName, 
/**
 * What to change.
 */
changes: Array<Change>, };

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
export type Change = { "op": "cell", 
/**
 * The card's key.
 */
card: string, 
/**
 * The column's id or key.
 */
column: string, 
/**
 * The new value.
 */
value: string, 
/**
 * What the page saw there.
 */
was?: string, }
  | { "op": "add_cards", 
/**
 * The deck's id.
 */
deck: string, 
/**
 * The key of the card that they follow. Without it, they go at the end.
 */
after?: string, 
/**
 * The cells of each row, by column.
 */
rows: Array<{ [key in string]: string }>, }
  | { "op": "delete_cards", 
/**
 * The cards' keys.
 */
cards: Array<string>, }
  | { "op": "add_column", 
/**
 * The deck's id.
 */
deck: string, 
/**
 * The new header.
 */
header: string, 
/**
 * A column whose cells the new one starts with.
 */
copy_of?: string, }
  | { "op": "rename_column", 
/**
 * The deck's id.
 */
deck: string, 
/**
 * The column's id or key.
 */
column: string, 
/**
 * The new header.
 */
header: string, }
  | { "op": "delete_column", 
/**
 * The deck's id.
 */
deck: string, 
/**
 * The column's id or key.
 */
column: string, }
  | { "op": "add_deck", 
/**
 * What people call it. Its id and its file follow from this.
 */
name: string, 
/**
 * The other keys of its entry, such as `kind` and `size`.
 */
values: { [key in string]: JsonValue }, 
/**
 * The sheet's header, and then its first rows.
 */
rows: Array<Array<string>>, }
  | { "op": "change_deck", 
/**
 * The deck's id.
 */
deck: string, 
/**
 * The keys to set. One whose value is null is removed.
 */
values: { [key in string]: JsonValue }, }
  | { "op": "remove_deck", 
/**
 * The deck's id.
 */
deck: string, }
  | { "op": "set_part", 
/**
 * The id of a table of the reading.
 */
table: string, 
/**
 * The column's id or key.
 */
column: string, 
/**
 * The part's name.
 */
part: string, }
  | { "op": "set_header", 
/**
 * The id of a table of the reading.
 */
table: string, 
/**
 * The row, counted from 1, or 0 if it has no headers. None if they run down the side.
 */
row: number | null, }
  | { "op": "set_deck", 
/**
 * The id of a table of the reading.
 */
table: string, 
/**
 * Whether it is a deck.
 */
is_deck: boolean, }
  | { "op": "accept_reading" }
  | { "op": "convert_to_csv", 
/**
 * The deck's id.
 */
deck: string, }
  | { "op": "art", 
/**
 * The card's key.
 */
card: string, 
/**
 * Which face of a proxy, from 0.
 */
face?: number, 
/**
 * The picture's file.
 */
image?: string, 
/**
 * The point of the picture to keep in view, from 0 to 1 each way.
 */
focus?: [number, number], 
/**
 * How far the picture is enlarged. At 1 it just covers its window.
 */
zoom?: number, }
  | { "op": "set", 
/**
 * The file, named from the game's folder.
 */
file: string, 
/**
 * The way to the value.
 */
path: Array<Step>, 
/**
 * The new value.
 */
value: JsonValue, 
/**
 * What the page saw there.
 */
was?: Array<JsonValue>, }
  | { "op": "remove", 
/**
 * The file, named from the game's folder.
 */
file: string, 
/**
 * The way to the value.
 */
path: Array<Step>, 
/**
 * What the page saw there.
 */
was?: Array<JsonValue>, }
  | { "op": "text", 
/**
 * The file, named from the game's folder.
 */
file: string, 
/**
 * The text.
 */
text: string, 
/**
 * What the page saw there.
 */
was?: string, }
  | { "op": "layout", 
/**
 * The id of the layout, template, pack or collection.
 */
id: string, 
/**
 * The text.
 */
text: string, 
/**
 * The name of the file that the text came from.
 */
source?: string, 
/**
 * What the page saw there.
 */
was?: string, }
  | { "op": "place", 
/**
 * The upload's id.
 */
upload: string, }
  | { "op": "delete", 
/**
 * The file, named from the game's folder.
 */
file: string, }
  | { "op": "copy_template", 
/**
 * The id of the layout, template, pack or collection.
 */
id: string, }
  | { "op": "add_frames", 
/**
 * The upload's id.
 */
upload?: string, 
/**
 * The id of the pack to copy.
 */
from?: string, 
/**
 * The id of the layout, template, pack or collection.
 */
id?: string, }
  | { "op": "line", 
/**
 * The deck's id.
 */
deck: string, 
/**
 * The line's id.
 */
line?: string, 
/**
 * What the page saw there.
 */
was?: number, 
/**
 * What the line is to say.
 */
entry?: ListEntry, }
  | { "op": "add_list", 
/**
 * The deck's id.
 */
deck: string, 
/**
 * The text.
 */
text: string, }
  | { "op": "retheme", 
/**
 * The upload's id.
 */
upload: string, 
/**
 * Whether an empty cell takes away what the design has.
 */
empty_cells_clear?: boolean, }
  | { "op": "delete_collection", 
/**
 * The id of the layout, template, pack or collection.
 */
id: string, };

/**
 * A key of an object, or a position in a list.
 */
export type Step = number | string;

/**
 * The answer to a request that has changed the game.
 */
export type Edited = { 
/**
 * The first revision that shows the change.
 */
revision: number, 
/**
 * What Undo and Redo would do next.
 */
history: History, 
/**
 * The keys of the cards that were added.
 */
added: Array<string>, 
/**
 * The new hash of each file that was written.
 */
hashes: { [key in string]: string }, 
/**
 * Warnings and notes about an edit that has succeeded, such as a frame pack's.
 */
remarks: Array<ProblemView>, };

/**
 * The labels of the next steps each way.
 */
export type History = { 
/**
 * The label of the step that Undo would take back.
 */
undo: string | null, 
/**
 * The label of the step that Redo would make again.
 */
redo: string | null, };

/**
 * Starts a game in an empty folder. Its cards are samples, unless a file, link, decklist or example is given.
 */
export type Start = { 
/**
 * A built-in theme.
 */
theme?: string, 
/**
 * The id of an uploaded spreadsheet or decklist.
 */
upload?: string, 
/**
 * A spreadsheet or decklist that is in the folder.
 */
file?: string, 
/**
 * The address of a sheet.
 */
link?: string, 
/**
 * The text of a decklist.
 */
decklist?: string, 
/**
 * The id of an example game.
 */
example?: string, };

/**
 * A file that has been checked, and waits for an edit to use it.
 */
export type Upload = { 
/**
 * Names it in an edit.
 */
id: string, 
/**
 * Where it would go. Art that the game has already keeps its name.
 */
file: string, 
/**
 * For a font, its family.
 */
family: string | null, };

/**
 * A card to draw, perhaps with changes that have not been saved.
 */
export type DrawRequest = { 
/**
 * The card's key.
 */
card: string, 
/**
 * The language and variant.
 */
edition?: EditionName, 
/**
 * A template to use in place of the card's own. One for backs is drawn as its back.
 */
template?: string, 
/**
 * Cells by column, as they are being typed. Nothing is saved.
 */
cells?: { [key in string]: string }, 
/**
 * A proxy's whole design, but for its `data`, as it is being edited.
 */
design?: JsonValue, 
/**
 * A proxy's collection, as it is being edited.
 */
collection?: JsonValue, 
/**
 * Whether to draw its back too.
 */
with_back?: boolean, 
/**
 * Whether to say where each slot lies.
 */
with_slots?: boolean, 
/**
 * Whether to take each face apart round its art.
 */
with_art?: boolean, 
/**
 * How far the picture continues past the cut.
 */
bleed?: number, };

/**
 * A card that has been drawn.
 */
export type Drawing = { 
/**
 * The front, or none if it could not be drawn.
 */
front: FaceView | null, 
/**
 * The back, if it was asked for and the card has one.
 */
back: FaceView | null, 
/**
 * The faces of the further cards on which its text goes on, if the back was asked for.
 */
further: Array<FaceView>, 
/**
 * What went wrong in drawing it.
 */
problems: Array<ProblemView>, };

/**
 * One side of a drawn card.
 */
export type FaceView = { 
/**
 * Whether it is shown with round corners, as a finished card has them.
 */
is_card: boolean, 
/**
 * Names its picture for the picture route.
 */
hash: string, 
/**
 * The width of the trimmed card.
 */
width: number, 
/**
 * The height of the trimmed card.
 */
height: number, 
/**
 * An SVG path along the cut.
 */
cut: string, 
/**
 * How far text should keep from the cut.
 */
safe: number, 
/**
 * The id of the template that drew it.
 */
template: string, 
/**
 * In the order of painting. A repeated slot is there several times, and one that shows nothing not at all.
 */
slots: Array<SlotBox>, 
/**
 * One for each picture of the card's own that it shows.
 */
art: Array<ArtLayers>, };

/**
 * Where a slot has come to lie.
 */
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
 * For a text, the size that it came out at.
 */
size: number | null, 
/**
 * False for a text that overflows.
 */
fits: boolean, };

/**
 * A face taken apart, so that the page can move its art with no help: `under`, then `picture` as far as the opacity of
 * `mask` lets it show, then `over`. Each is a picture's hash.
 */
export type ArtLayers = { 
/**
 * Which of a proxy's faces it belongs to.
 */
face: number, 
/**
 * All that is painted before the art.
 */
under: string, 
/**
 * The shape of the art's window.
 */
mask: string, 
/**
 * All that is painted after the art.
 */
over: string, 
/**
 * The whole of the art.
 */
picture: string, 
/**
 * The picture's own width and height.
 */
pixels: [number, number], 
/**
 * Where the art can be seen, before `matrix`.
 */
window: [number, number, number, number], 
/**
 * Where the whole picture lies, before `matrix`.
 */
placed: [number, number, number, number], 
/**
 * Takes `window` and `placed` to the card.
 */
matrix: [number, number, number, number, number, number], 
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
edition?: EditionName, } & ({ "kind": "render" } & RenderTask | { "kind": "print" } & PrintTask | { "kind": "preview" } & PreviewTask | { "kind": "export" } & ExportTask | { "kind": "box" } & BoxTask | { "kind": "rulebook" } & RulebookTask | { "kind": "calibrate" } & CalibrateTask | { "kind": "fetch" }
  | { "kind": "font" } & FontTask);

/**
 * A job. Its results go under `out/`. Lengths, papers and formats are typed as on the command line.
 */
export type Task = { "kind": "render" } & RenderTask | { "kind": "print" } & PrintTask | { "kind": "preview" } & PreviewTask | { "kind": "export" } & ExportTask | { "kind": "box" } & BoxTask | { "kind": "rulebook" } & RulebookTask | { "kind": "calibrate" } & CalibrateTask | { "kind": "fetch" }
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
 * What a rulebook is printed on.
 */
export type RulebookTask = { 
/**
 * The paper, in place of the game's own.
 */
paper?: string, 
/**
 * Whether the paper is folded in half, into a booklet.
 */
booklet?: boolean, };

/**
 * The files of one edition's rulebook.
 */
export type RulebookFile = { 
/**
 * The file that has its rules, or none if the game names no rulebook.
 */
file: string | null, 
/**
 * The file that its translation belongs in, if it needs one and has none.
 */
missing_translation: string | null, };

/**
 * A rulebook to set, perhaps with a text that has not been saved.
 */
export type RulebookRequest = { 
/**
 * The language and variant.
 */
edition?: EditionName, 
/**
 * What it is printed on, which decides the size of its pages.
 */
print: RulebookTask, 
/**
 * The text as it is being typed. Nothing is saved.
 */
text?: string, };

/**
 * A rulebook that has been set.
 */
export type RulebookView = { 
/**
 * The width of a page, in pixels at 300 dpi.
 */
width: number, 
/**
 * The height of a page.
 */
height: number, 
/**
 * Its pages, in the order of reading.
 */
pages: Array<RulebookPage>, 
/**
 * What may not have come out as it was meant.
 */
problems: Array<ProblemView>, };

/**
 * One page of a rulebook.
 */
export type RulebookPage = { 
/**
 * Names its picture for the picture route. It changes only if the page does.
 */
hash: string, 
/**
 * The line of the text that it starts with. A cover and a table of contents have none.
 */
first_line: number | null, };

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
export type ActivityKind = "render" | "print" | "preview" | "export" | "box" | "rulebook" | "calibrate" | "fetch" | "font" | "look_up";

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

/**
 * What the page knows of a Magic proxy.
 */
export type ProxyView = { 
/**
 * The file of its design.
 */
file: string, 
/**
 * The user's part of that file: all but its `data`.
 */
design: JsonValue, 
/**
 * The name of the real card.
 */
original_name: string, 
/**
 * The names of its faces, and then of what it melds into.
 */
face_names: Array<string>, 
/**
 * Scryfall's id for the card, whatever its printing.
 */
oracle_id: string, 
/**
 * The set of its printing.
 */
set: string, 
/**
 * The collector number of its printing.
 */
number: string, 
/**
 * Its cost, in Scryfall's symbols.
 */
mana_cost: string, 
/**
 * Its cost as a number.
 */
mana_value: number, 
/**
 * Its colours, as letters of WUBRG.
 */
colors: string, 
/**
 * The language that it is drawn in.
 */
language: string, 
/**
 * Whether its back is a second face.
 */
is_two_sided: boolean, };

/**
 * One printing of a card, with all that is needed to draw it without a network.
 */
export type Snapshot = { 
/**
 * Scryfall's id for this printing.
 */
id: string, 
/**
 * Scryfall's id for the card, which all its printings share.
 */
oracle_id: string, 
/**
 * Its English name, with `//` between the names of its faces.
 */
name: string, 
/**
 * Scryfall's name for its layout, such as `normal` or `transform`.
 */
layout: string, 
/**
 * The code of its set, in lower case.
 */
set: string, 
/**
 * Its number in that set.
 */
collector_number: string, 
/**
 * Scryfall's name for its rarity, such as `uncommon`.
 */
rarity: string, 
/**
 * The day of its release, as year, month and day with hyphens.
 */
released_at: string, 
/**
 * Its faces, in English.
 */
faces: Array<FaceData>, 
/**
 * The words of each face, by language. A language has no faces if the card is known not to be printed in it.
 */
printings?: { [key in string]: Array<Printed> }, 
/**
 * The tokens that it makes, and the card that it melds into.
 */
related?: Array<Related>, 
/**
 * The card that it melds into, once that has been looked up.
 */
meld?: Meld, 
/**
 * Decklist queries that resolved to this card without an exact match, so that they need not be looked up again.
 */
answers?: Array<string>, };

/**
 * One face of a card, in English. What it does not have is empty.
 */
export type FaceData = { 
/**
 * The name of this face alone.
 */
name?: string, 
/**
 * Its cost in symbols, such as `{1}{U}`.
 */
mana_cost?: string, 
/**
 * Its types, and its subtypes after a dash.
 */
type_line?: string, 
/**
 * Its rules in their current wording, with a paragraph on each line.
 */
oracle_text?: string, 
/**
 * The flavour text of this printing.
 */
flavor_text?: string, 
/**
 * The letters of its colours, such as `UW`.
 */
colors?: string, 
/**
 * The letters of the colours in the dot before its type line.
 */
color_indicator?: string, 
/**
 * A creature's or a vehicle's power.
 */
power?: string, 
/**
 * A creature's or a vehicle's toughness.
 */
toughness?: string, 
/**
 * A planeswalker's starting loyalty.
 */
loyalty?: string, 
/**
 * A battle's defence.
 */
defense?: string, 
/**
 * What a vanguard adds to the size of the hand.
 */
hand_modifier?: string, 
/**
 * What a vanguard adds to the starting life.
 */
life_modifier?: string, 
/**
 * Who made the art of this printing.
 */
artist?: string, 
/**
 * The address of the art alone.
 */
art_url?: string, 
/**
 * The address of the scan of the whole side.
 */
scan_url?: string, };

/**
 * The words of one face, as they are printed in another language.
 */
export type Printed = { 
/**
 * Its name.
 */
name?: string, 
/**
 * Its types and subtypes.
 */
type_line?: string, 
/**
 * Its rules.
 */
text?: string, 
/**
 * Its flavour text.
 */
flavor_text?: string, };

/**
 * Another card that a card brings with it.
 */
export type Related = { 
/**
 * Scryfall's id for one printing of it.
 */
id?: string, 
/**
 * Its English name.
 */
name?: string, 
/**
 * Either `token` or `meld_result`.
 */
kind?: string, };

/**
 * The card that two meld into, half of which is on the back of each.
 */
export type Meld = { 
/**
 * The melded card.
 */
result: Snapshot, 
/**
 * Whether this card's back is the top half.
 */
is_top: boolean, };

/**
 * One line of a decklist.
 */
export type ListLine = { 
/**
 * Names it in an edit, by what it says and not by where it is.
 */
id: string, 
/**
 * Counts the list's entries, from 0.
 */
line: number, 
/**
 * What it says.
 */
entry: ListEntry, 
/**
 * The key of its card; none if that is unknown, or left out.
 */
card: string | null, 
/**
 * Why it has no card.
 */
problem: ProblemView | null, };

/**
 * What a line of a decklist says.
 */
export type ListEntry = { 
/**
 * How many copies.
 */
copies: number, 
/**
 * The card's name.
 */
name: string, 
/**
 * The set's code, or empty for any printing.
 */
set: string, 
/**
 * The collector number, or empty for any.
 */
number: string, 
/**
 * The part of the list that it is in.
 */
section: "commander" | "main" | "side" | "tokens", };

/**
 * One printing of a Magic card, to choose from.
 */
export type Printing = { 
/**
 * The same for every printing of a card.
 */
oracle_id: string, 
/**
 * The card's name.
 */
name: string, 
/**
 * The set's code.
 */
set: string, 
/**
 * The set's name.
 */
set_name: string, 
/**
 * The collector number.
 */
number: string, 
/**
 * The type lines of its faces.
 */
type_line: string, 
/**
 * The artist of its first face.
 */
artist: string, 
/**
 * The address on this server of each face's scan, which is only large enough to choose by.
 */
scans: Array<string>, 
/**
 * The address on this server of each face's art.
 */
arts: Array<string>, };

/**
 * A frame pack.
 */
export type PackView = { 
/**
 * Its id.
 */
id: string, 
/**
 * Its name.
 */
name: string, 
/**
 * Whether the game has its files, under `frames/ID`.
 */
is_own: boolean, 
/**
 * The styles that it adds to the built-in ones.
 */
styles: Array<string>, 
/**
 * The variants of its frames.
 */
variants: Array<string>, 
/**
 * The card layouts that it can draw.
 */
layouts: Array<string>, 
/**
 * The card layouts that it leaves to the built-in frames.
 */
lacking: Array<string>, };

/**
 * The pictures that no design, original or step of the history needs, with their sizes in bytes.
 */
export type Unused = { 
/**
 * Each picture's file and size.
 */
files: Array<[string, number]>, };

/**
 * Says which findings are wanted: those of an edition's last run, or of the one that is being played.
 */
export type LabQuestion = { 
/**
 * Its variant has the runs, and its language is that of the cards in a report.
 */
edition: EditionName, 
/**
 * What the run is compared with.
 */
against: Against, 
/**
 * Whether the findings are worded in Spanish, and not in English.
 */
is_spanish: boolean, };

/**
 * What a run is compared with.
 */
export type Against = { "kind": "nothing" }
  | { "kind": "last" }
  | { "kind": "run", 
/**
 * Its number.
 */
number: number, }
  | { "kind": "variant", 
/**
 * None stands for the game with no variant.
 */
variant: string | null, };

/**
 * Starts a run.
 */
export type LabStart = { 
/**
 * The edition to play.
 */
edition: EditionName, 
/**
 * If this is a variant, it is played too, unless its last run will do.
 */
against: Against, 
/**
 * How many games, and by which bots.
 */
settings: RunSettings, };

/**
 * The lab at one moment.
 */
export type LabView = { 
/**
 * Whether a script states the game's rules.
 */
has_rules: boolean, 
/**
 * The first of the game's scripts, if it has any.
 */
script: string | null, 
/**
 * Why the game cannot be played, or why the last run was lost.
 */
problems: Array<ProblemView>, 
/**
 * Set while games are being played.
 */
progress: LabProgress | null, 
/**
 * The run that is being played, or else the last.
 */
run: RunView | null, 
/**
 * The runs before it, the newest first.
 */
earlier: Array<EarlierRun>, };

/**
 * How far the lab has come with the games that it is playing.
 */
export type LabProgress = { 
/**
 * The variant that they are of.
 */
variant: string | null, 
/**
 * Whether they are the further games that set skill against chance.
 */
is_testing_skill: boolean, 
/**
 * How many have been played.
 */
done: number, 
/**
 * How many there will be.
 */
total: number, };

/**
 * One run, in words and charts.
 */
export type RunView = { 
/**
 * What it was asked to play.
 */
settings: RunSettings, 
/**
 * How many games it has played.
 */
games: number, 
/**
 * Who played them.
 */
lineup: Lineup, 
/**
 * What has been changed in the game since.
 */
changes_since: Array<string>, 
/**
 * Whether the variant that it is to be compared with has no run as it is today.
 */
lacks_other: boolean, 
/**
 * What it shows.
 */
findings: Findings, };

/**
 * A run that can be compared with.
 */
export type EarlierRun = { 
/**
 * Runs are numbered from 1.
 */
number: number, 
/**
 * How many games it played.
 */
games: number, 
/**
 * The first thing that was changed for it, if anything was.
 */
change: string | null, };

/**
 * Asks for one simulated game.
 */
export type LabGame = { 
/**
 * The edition that it is a game of.
 */
edition: EditionName, 
/**
 * Which game it is.
 */
which: WhichGame, 
/**
 * Who played it.
 */
lineup: Lineup, };

/**
 * Names a simulated game.
 */
export type WhichGame = { "kind": "seed", 
/**
 * That seed.
 */
seed: number, }
  | { "kind": "number", 
/**
 * The run's seed.
 */
run_seed: number, 
/**
 * The game's number, counted from 1.
 */
number: number, };

/**
 * What happened in one simulated game.
 */
export type GameSteps = { 
/**
 * The game's own seed.
 */
seed: number, 
/**
 * How many of its first moves are not listed.
 */
skipped: number, 
/**
 * The other moves.
 */
steps: Array<GameStep>, 
/**
 * The seats that won, if it was finished.
 */
winners: Array<string> | null, 
/**
 * What kept it from being finished.
 */
fault: ProblemView | null, };

/**
 * One move of a simulated game.
 */
export type GameStep = { 
/**
 * The id of the seat that made it.
 */
seat: string, 
/**
 * That seat's colour.
 */
color: string, 
/**
 * The choice's label, or else its id.
 */
choice: string, 
/**
 * The name of its card, unless the label has that already.
 */
card: string | null, 
/**
 * What the script said meanwhile.
 */
said: Array<string>, };

/**
 * What a simulation was asked to play. Two runs with one seed are dealt the same games.
 */
export type RunSettings = { 
/**
 * How many games.
 */
games: number, 
/**
 * Decides every deal and every bot's choice.
 */
seed: number, 
/**
 * One bot for all seats, or one for each.
 */
bots: Array<Bot>, };

/**
 * All that is shown of one run.
 */
export type Findings = { 
/**
 * How many games were played, and by which bots.
 */
played: string, 
/**
 * What matters most, a sentence each.
 */
verdicts: Array<LabVerdict>, 
/**
 * What it is compared with.
 */
comparison: LabComparison | null, 
/**
 * The seats' wins, the length, and so on.
 */
panels: Array<LabPanel>, 
/**
 * The flagged cards, and then the others from the strongest down.
 */
cards: Array<CardFinding>, 
/**
 * How to read a card's figure.
 */
cards_note: string, 
/**
 * The effect that the ends of a card's bar stand for.
 */
cards_scale: number, 
/**
 * What went wrong.
 */
faults: Array<FaultFinding>, 
/**
 * Games that are worth watching.
 */
examples: Array<ExampleFinding>, };

/**
 * One conclusion.
 */
export type LabVerdict = { 
/**
 * Whether it calls for work.
 */
tone: LabTone, 
/**
 * A few words.
 */
title: string, 
/**
 * The figures behind them.
 */
detail: string, };

/**
 * Whether a conclusion calls for work.
 */
export type LabTone = "good" | "plain" | "warning" | "bad";

/**
 * What differs from another run.
 */
export type LabComparison = { 
/**
 * Names the other run.
 */
title: string, 
/**
 * What was changed in the game.
 */
changes: Array<string>, 
/**
 * The differences in the figures that are more than luck.
 */
effects: Array<Consequence>, 
/**
 * Says that there are none or more, or that the runs are not alike.
 */
note: string, };

/**
 * A figure that differs from the other run's by more than luck.
 */
export type Consequence = { 
/**
 * What it is a figure of.
 */
subject: string, 
/**
 * The other run's value.
 */
before: string, 
/**
 * This run's.
 */
after: string, };

/**
 * One chart.
 */
export type LabPanel = { 
/**
 * Tells it from the others.
 */
id: string, 
/**
 * What it shows.
 */
title: string, 
/**
 * How to read it.
 */
note: string, 
/**
 * Its figures.
 */
bars: Array<LabBar>, 
/**
 * Whether the figures are percentages, which are drawn as bars.
 */
is_percent: boolean, 
/**
 * A percentage that the bars are to be judged by.
 */
mark: number | null, 
/**
 * A histogram.
 */
columns: Array<LabColumn>, };

/**
 * One figure of a chart.
 */
export type LabBar = { 
/**
 * What it is of.
 */
label: string, 
/**
 * Its colour as #rrggbb, if it has one of its own.
 */
color: string | null, 
/**
 * Whether it is only there to set off the others.
 */
is_muted: boolean, 
/**
 * The estimate.
 */
figure: Estimate, 
/**
 * Such as `58.5%`.
 */
value: string, 
/**
 * Such as `± 1.0`. It is empty for a count.
 */
margin: string, 
/**
 * How it differs from the other run's.
 */
shift: LabShift | null, };

/**
 * How a figure differs from the other run's.
 */
export type LabShift = { 
/**
 * The other run's value.
 */
before: number, 
/**
 * Such as `was 61.2%`.
 */
text: string, 
/**
 * Whether the difference is more than luck.
 */
is_real: boolean, };

/**
 * One column of a histogram.
 */
export type LabColumn = { 
/**
 * What stands under it. Only some have a label.
 */
label: string, 
/**
 * Its range and its count, in words.
 */
title: string, 
/**
 * Its height, where the tallest has 1.
 */
height: number, };

/**
 * What was found of one card.
 */
export type CardFinding = { 
/**
 * Its lasting key.
 */
key: string, 
/**
 * Its name when the run was made.
 */
name: string, 
/**
 * Whether it stands out.
 */
flag: CardFlag | null, 
/**
 * The same in a word, or empty.
 */
flag_text: string, 
/**
 * Its effect in points of win rate, if it was seen often enough.
 */
effect: Estimate | null, 
/**
 * Such as `+4.1`, or why there is no figure.
 */
value: string, 
/**
 * Such as `± 1.2`.
 */
margin: string, 
/**
 * How its effect differs from the other run's.
 */
shift: LabShift | null, 
/**
 * How often bots took it, in words.
 */
usage: string, 
/**
 * Whether the card itself differs from the other run's.
 */
is_changed: boolean, };

/**
 * Something that went wrong in some games.
 */
export type FaultFinding = { 
/**
 * What happened.
 */
text: string, 
/**
 * In how many games, and in which first.
 */
detail: string, 
/**
 * The script that is at fault.
 */
file: string | null, 
/**
 * The line in it.
 */
line: number | null, 
/**
 * The seed of the first game that it happened in.
 */
seed: number, 
/**
 * Who played that game.
 */
lineup: Lineup, };

/**
 * A game that is worth watching.
 */
export type ExampleFinding = { 
/**
 * Why.
 */
label: string, 
/**
 * The game's own seed.
 */
seed: number, };

/**
 * A figure and its 95% margin: the true figure is within the margin of it 19 times in 20.
 */
export type Estimate = { 
/**
 * The figure.
 */
value: number, 
/**
 * The margin, in the same unit.
 */
margin: number, };

/**
 * The way in which a card stands out.
 */
export type CardFlag = "strong" | "weak";

/**
 * A way of choosing.
 */
export type Bot = "random" | "search";

/**
 * Who plays a game. With the game's seed, this is all that is needed to play it again.
 */
export type Lineup = { 
/**
 * The bot of each seat, in order.
 */
bots: Array<Bot>, 
/**
 * How many moves a `search` bot imagines for each choice.
 */
effort: number, 
/**
 * After how many moves the game is given up.
 */
most_moves: number, };

/**
 * How likely are the cards drawn from a deck to come to a target?
 */
export type OddsQuestion = { 
/**
 * The edition whose deck is drawn from.
 */
edition: EditionName, 
/**
 * The deck's id. Without it, or if it has gone, the main deck is meant.
 */
deck: string | null, 
/**
 * How many cards the opening hand has. It is cut down to the size of the deck.
 */
opening: number, 
/**
 * How many more are drawn on each turn.
 */
each_turn: number, 
/**
 * What is added up.
 */
tally: Tally, 
/**
 * What it must come to.
 */
at_least: number, 
/**
 * The turn whose hands are dealt as examples.
 */
turn: number, 
/**
 * Decides which hands those are.
 */
seed: number, };

/**
 * The answer, with what is needed to ask another question of the same deck.
 */
export type OddsView = { 
/**
 * The id of the deck that was drawn from.
 */
deck: string, 
/**
 * How many cards it has, counting copies.
 */
deck_size: number, 
/**
 * The columns that can be asked about.
 */
columns: Array<OddsColumn>, 
/**
 * The deck's cards.
 */
cards: Array<OddsCard>, 
/**
 * The chance on each turn. It is empty if the question has an error.
 */
turns: Array<TurnOdds>, 
/**
 * Some hands of the turn that was asked for, or of the last if the deck runs out before it.
 */
hands: Array<SampleHand>, 
/**
 * What is wrong with the question, or with the cells that it reads.
 */
problems: Array<ProblemView>, };

/**
 * One card of the deck that is drawn from.
 */
export type OddsCard = { 
/**
 * Its lasting key.
 */
key: string, 
/**
 * Its name.
 */
name: string, 
/**
 * How many of it the deck has.
 */
copies: number, 
/**
 * What it adds to a hand.
 */
worth: number, };

/**
 * What is added up over the cards that are drawn.
 */
export type Tally = { "kind": "tests", 
/**
 * With none, every card passes.
 */
tests: Array<CellTest>, }
  | { "kind": "where", 
/**
 * Such as `cost > 2`.
 */
expression: string, }
  | { "kind": "sum", 
/**
 * Its header or its key.
 */
column: string, };

/**
 * A test on one cell of a card.
 */
export type CellTest = { 
/**
 * The column's key.
 */
column: string, 
/**
 * How the cell is compared with the value.
 */
relation: Relation, 
/**
 * A number or some words. Capitals do not count.
 */
value: string, };

/**
 * A way to compare a cell with a value. A cell with no number is neither at least nor at most anything.
 */
export type Relation = "is" | "is_not" | "contains" | "lacks" | "at_least" | "at_most";

/**
 * A column that some cards of a deck have filled in.
 */
export type OddsColumn = { 
/**
 * What a question calls it.
 */
key: string, 
/**
 * Its header. A Magic card's fields have none.
 */
header: string, 
/**
 * The part that it plays on a card.
 */
part: string, 
/**
 * Whether most of its cells hold numbers.
 */
is_numeric: boolean, 
/**
 * Its values, those with the most copies first.
 */
values: Array<string>, };

/**
 * The chance on one turn.
 */
export type TurnOdds = { 
/**
 * Turn 0 is the opening hand.
 */
turn: number, 
/**
 * How many cards have been drawn by then.
 */
drawn: number, 
/**
 * From 0 to 1.
 */
chance: number, };

/**
 * Some cards that were dealt as an example.
 */
export type SampleHand = { 
/**
 * The position of each among the deck's cards, in the order of drawing.
 */
cards: Array<number>, 
/**
 * What they are worth together.
 */
total: number, 
/**
 * Whether that reaches the target.
 */
is_enough: boolean, };

/**
 * What playtests have shown.
 */
export type PlaytestView = { 
/**
 * How many games have been played.
 */
games: number, 
/**
 * The cards that have been drawn, played or noted.
 */
cards: Array<CardPlaytest>, };

/**
 * What playtests have shown of one card.
 */
export type CardPlaytest = { 
/**
 * Its key, or none for a card that has been deleted.
 */
key: string | null, 
/**
 * Its name.
 */
name: string, 
/**
 * How often it has been drawn.
 */
drawn: number, 
/**
 * How often it has been played.
 */
played: number, 
/**
 * What players have written about it.
 */
notes: Array<NoteView>, };

/**
 * A player's note about a card.
 */
export type NoteView = { 
/**
 * The player's name.
 */
name: string, 
/**
 * What they wrote.
 */
text: string, };

/**
 * What a game has for its HUD, as one variant sees it.
 */
export type HudLibrary = { 
/**
 * All of its layouts.
 */
layouts: Array<LayoutEntry>, 
/**
 * The scripts in `scripts/`, and any other that this variant attaches.
 */
scripts: Array<ScriptEntry>, 
/**
 * Every picture that a HUD may show, and no other.
 */
pictures: Array<string>, 
/**
 * The table's seats.
 */
seats: Array<SeatEntry>, 
/**
 * The table's zones.
 */
zones: Array<ZoneEntry>, 
/**
 * The felt's width and height. It and all on it are in millimetres, as a fresh table has them.
 */
felt: [number, number], 
/**
 * Where each token lies.
 */
tokens: Array<[number, number]>, 
/**
 * How many layouts a game may have.
 */
most_layouts: number, 
/**
 * How many layouts may be attached.
 */
most_attached: number, 
/**
 * How many bytes a layout may have.
 */
largest_layout: number, };

/**
 * One layout of the library.
 */
export type LayoutEntry = { 
/**
 * Its id.
 */
id: string, 
/**
 * Its file.
 */
file: string, 
/**
 * Its name, or its id if it has none or cannot be read.
 */
name: string, 
/**
 * Whether the table uses it.
 */
is_attached: boolean, 
/**
 * The state keys that it declares, as bindings read them: `phase`, `seat.force`.
 */
keys: Array<string>, 
/**
 * Its widgets' ids, with those in panels.
 */
widgets: Array<string>, 
/**
 * The ids of its widgets' buttons.
 */
buttons: Array<string>, };

/**
 * One script of the library.
 */
export type ScriptEntry = { 
/**
 * Its file.
 */
file: string, 
/**
 * Whether the table runs it.
 */
is_attached: boolean, };

/**
 * A seat at the table.
 */
export type SeatEntry = { 
/**
 * Its id.
 */
id: string, 
/**
 * The name that players see.
 */
name: string, 
/**
 * Its colour.
 */
color: string, 
/**
 * Its distance across the felt.
 */
x: number, 
/**
 * Its distance down the felt.
 */
y: number, 
/**
 * Whether it is on the far side of the table.
 */
is_far: boolean, };

/**
 * A zone on the felt.
 */
export type ZoneEntry = { 
/**
 * Its id.
 */
id: string, 
/**
 * The name that players see.
 */
name: string, 
/**
 * How cards lie in it.
 */
shape: Shape, 
/**
 * The seat that it belongs to, if any.
 */
seat: string | null, 
/**
 * Its distance across the felt.
 */
x: number, 
/**
 * Its distance down the felt.
 */
y: number, 
/**
 * Its width.
 */
width: number, 
/**
 * Its height.
 */
height: number, };

/**
 * A layout as the page has it, saved or not, and the moment of a game to draw it in.
 */
export type HudRequest = { 
/**
 * The language and variant.
 */
edition?: EditionName, 
/**
 * The layout's id.
 */
id: string, 
/**
 * The layout's JSON.
 */
layout: JsonValue, 
/**
 * Values of the table's keys, over their defaults.
 */
state?: { [key in string]: JsonValue }, 
/**
 * Values of each seat's keys, over their defaults.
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

/**
 * A layout that has been drawn and checked.
 */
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
export type TableRequest = { 
/**
 * The language and variant.
 */
edition?: EditionName, 
/**
 * A trial deals afresh, saves nothing, counts as no playtest, and can be framed by the studio's page.
 */
trial?: boolean, 
/**
 * Whether other devices on the network may join.
 */
lan?: boolean, 
/**
 * Whether to serve HTTPS too.
 */
https?: boolean, 
/**
 * Whether to deal afresh, rather than resume.
 */
new?: boolean, 
/**
 * A simulated game to step through. Its table is apart from the players', and counts as no playtest.
 */
replay?: ReplayRequest, };

/**
 * A simulated game that is to be shown at a table.
 */
export type ReplayRequest = { 
/**
 * The game's own seed.
 */
seed: number, 
/**
 * Who played it.
 */
lineup: Lineup, };

/**
 * Says who plays a seat.
 */
export type SeatBot = { 
/**
 * The seat's id.
 */
seat: string, 
/**
 * Its bot, or none for a person.
 */
bot: Bot | null, };

/**
 * The links that open a table.
 */
export type TableLinks = { 
/**
 * The host's link.
 */
host: string, 
/**
 * Each seat's id and link, in their order round the table.
 */
seats: Array<[string, string]>, 
/**
 * The spectators' link.
 */
spectator: string, 
/**
 * The variant that is being played.
 */
variant: string | null, 
/**
 * Whether only this computer can join.
 */
is_local: boolean, };
