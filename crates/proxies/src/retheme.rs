//! Works out what a spreadsheet of new names, flavour, art and artists does to the designs. `overhand retheme` and
//! the studio both write what this gives.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use overhand_game::edition::Game;
use overhand_json::Step;
use overhand_magic::Query;
use overhand_paint::Digest;
use overhand_paint::image::{Header, is_svg};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{LARGEST_FILE, PICTURE_EXTENSIONS};
use overhand_project::{Project, names};
use overhand_sheet::{Cell, Options, Row, Table};
use overhand_store::{self as store, Folder, Lookup};
use serde_json::{Value, json};

use super::designs::{Designs, Kept};
use super::known_language;
use crate::{Result, messages};

/// The headers of the columns that may name the real card, from the surest. They are written as [`letters`] gives them.
const ORIGINAL: &str = "original originalname originalcard nombreoriginal magiccard realname card cardname carta id name nombre";
const COLUMNS: [(Field, &str); 4] = [
    (
        Field::Name,
        "newname customname proxyname name title nombre nuevonombre",
    ),
    (
        Field::Flavor,
        "flavor flavour flavortext flavourtext newflavor newflavour ambientacion",
    ),
    (
        Field::Art,
        "art artwork image picture newart ilustracion imagen arte",
    ),
    (Field::Artist, "artist illustrator artista ilustrador"),
];
/// How the studio's files of art from another printing begin.
pub const BORROWED_ART: &str = "art/printing-";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Field {
    Name,
    Flavor,
    Art,
    Artist,
}

/// A spreadsheet to retheme from.
pub struct ThemeSheet<'a> {
    /// What problems call it.
    pub name: &'a str,
    pub bytes: &'a [u8],
    /// The folder that it lies in, where its pictures are looked for too.
    pub folder: Option<&'a Path>,
    /// Whether an empty cell takes away what the design has. Otherwise it changes nothing.
    pub empty_cells_clear: bool,
}

/// All that a sheet would do.
#[derive(Default)]
pub struct Retheming {
    /// By the design's file.
    pub designs: BTreeMap<String, DesignChanges>,
    /// The pictures to copy into the game, by their new files.
    pub pictures: BTreeMap<String, Vec<u8>>,
    /// What is wrong with single rows and cells. The others are used all the same.
    pub problems: Vec<Problem>,
}

/// Paths in one design, each with its new value, or with none if the value is to go.
#[derive(Default)]
pub struct DesignChanges(Vec<(String, Option<Value>)>);

impl DesignChanges {
    /// Gives the design's new text, with its comments kept.
    pub fn applied(&self, file: &str, bytes: &[u8]) -> Result<String> {
        let step = |name: &str| {
            name.parse()
                .map_or_else(|_| Step::Key(name.to_owned()), Step::Index)
        };
        let mut text = overhand_sheet::decode(bytes)
            .unwrap_or_default()
            .into_owned();
        for (path, value) in &self.0 {
            let steps: Vec<Step> = path.split('/').map(step).collect();
            text = overhand_json::with_value(&text, &steps, value.as_ref()).ok_or_else(|| {
                Problem::error(Kind::BadValue, messages::faces_must_be_objects())
                    .at(Place::file(file))
            })?;
        }
        Ok(text)
    }
}

/// The error for a game that has no proxies, or no folder to keep their designs in.
pub fn nothing_to_retheme() -> Problem {
    let problem = Problem::error(Kind::NoCards, messages::nothing_to_retheme());
    problem.hint(messages::start_a_folder())
}

impl Retheming {
    /// Reads the sheet, and writes nothing.
    pub fn plan(project: &Project, game: &Game, sheet: &ThemeSheet<'_>) -> Result<Self> {
        let mut plan = Self::default();
        let designs = Designs::read(project, &mut plan.problems);
        let cards = cards_in_order(game, &designs).ok_or_else(nothing_to_retheme)?;
        let options = Options {
            header_row: Some(1),
            ..Options::default()
        };
        let workbook = overhand_sheet::read(sheet.name, sheet.bytes, &options)?;
        let mut planner = Planner {
            project,
            beside: sheet
                .folder
                .map(|folder| Folder::new(folder, &store::allowed())),
            empty_cells_clear: sheet.empty_cells_clear,
            plan,
        };
        for table in &workbook.decks {
            planner.table(table, &cards)?;
        }
        Ok(planner.plan)
    }
}

/// A design, with the language that the deck has its card in.
#[derive(Clone, Copy)]
struct Card<'a> {
    kept: &'a Kept,
    language: &'static str,
}

/// The designs of the deck's cards in the deck's order, and then all the others. None if the game has no proxy.
fn cards_in_order<'a>(game: &Game, designs: &'a Designs<'_>) -> Option<Vec<Card<'a>>> {
    let mut in_deck = HashMap::new();
    let mut usual = None;
    for (position, card) in game.piles.iter().flat_map(|pile| &pile.cards).enumerate() {
        if let Some(proxy) = &card.proxy {
            usual.get_or_insert(proxy.language);
            in_deck
                .entry(card.recipe().and_then(|recipe| recipe.file.clone()))
                .or_insert((position, proxy.language));
        }
    }
    let outside = (usize::MAX, usual?);
    let standing = |kept: &Kept| *in_deck.get(&kept.file).unwrap_or(&outside);
    let mut cards: Vec<Card<'a>> = designs
        .all
        .iter()
        .map(|kept| Card {
            kept,
            language: standing(kept).1,
        })
        .collect();
    cards.sort_by_key(|card| standing(card.kept).0);
    Some(cards)
}

/// A face that a row is for.
#[derive(Clone, Copy)]
struct Target<'a> {
    card: Card<'a>,
    face: usize,
    /// Whether the row names all of a card that has several faces.
    is_whole: bool,
}

impl Target<'_> {
    /// What the design has at a path.
    fn value(&self, path: &str) -> Option<Value> {
        self.card
            .kept
            .design
            .json
            .to_value()
            .pointer(&format!("/{path}"))
            .cloned()
    }

    fn artist_path(&self) -> String {
        if face_count(self.card.kept) > 1 {
            format!("faces/{}/artist", self.face)
        } else {
            "footer/artist".to_owned()
        }
    }
}

fn face_count(kept: &Kept) -> usize {
    kept.design
        .data
        .with_meld()
        .map(|card| card.faces.len())
        .sum()
}

fn name_key(name: &str) -> String {
    Query::new(name, "", "", "").name_key()
}

/// Every face that has this name, and the first face of every card that has it.
fn targets<'a>(name: &str, cards: &[Card<'a>]) -> Vec<Target<'a>> {
    let key = name_key(name);
    let mut targets = Vec::new();
    for &card in cards {
        let data = &card.kept.design.data;
        let faces = data.with_meld().flat_map(|card| &card.faces).enumerate();
        let named: Vec<usize> = faces
            .filter(|(_, face)| name_key(&face.name) == key)
            .map(|(at, _)| at)
            .collect();
        if named.is_empty() && (card.kept.id == name || data.keys().contains(&key)) {
            targets.push(Target {
                card,
                face: 0,
                is_whole: face_count(card.kept) > 1,
            });
        }
        targets.extend(named.into_iter().map(|face| Target {
            card,
            face,
            is_whole: false,
        }));
    }
    targets
}

/// Only the letters and digits of a header or a file's name, without case or accents.
fn letters(text: &str) -> String {
    names::slug(text).replace('-', "")
}

/// A column that gives the cards something.
struct Column {
    position: usize,
    field: Field,
    /// None for that of each card.
    language: Option<&'static str>,
}

impl Column {
    /// None for a column that is of no use here.
    fn read(position: usize, column: &overhand_sheet::Column) -> Option<Self> {
        let field_of = |key: &str| {
            let header = letters(key);
            Some(
                COLUMNS
                    .iter()
                    .find(|(_, headers)| headers.split(' ').any(|known| known == header))?
                    .0,
            )
        };
        if let Some(of) = &column.translates {
            return Some(Self {
                position,
                field: field_of(&of.key)?,
                language: Some(known_language(&of.language).ok()?),
            });
        }
        if let Some(field) = field_of(&column.key) {
            return Some(Self {
                position,
                field,
                language: None,
            });
        }
        // A sheet may have `Name (es)` with no `Name` for it to translate.
        column.key.match_indices('_').find_map(|(at, _)| {
            let language = known_language(&column.key[at + 1..]).ok()?;
            Some(Self {
                position,
                field: field_of(&column.key[..at])?,
                language: Some(language),
            })
        })
    }
}

/// Gives the position of the column that names the real cards, and the others that are of use.
fn columns_of(table: &Table) -> Result<(usize, Vec<Column>)> {
    let original = ORIGINAL.split(' ').find_map(|header| {
        table
            .columns
            .iter()
            .position(|column| letters(&column.key) == header)
    });
    let mut columns = Vec::new();
    for (position, column) in table
        .columns
        .iter()
        .enumerate()
        .filter(|(at, _)| Some(*at) != original)
    {
        columns.extend(Column::read(position, column));
    }
    // New art may drop the old art's credit, so the artist comes after it.
    columns.sort_by_key(|column| column.field);
    match original {
        Some(original) if !columns.is_empty() => Ok((original, columns)),
        _ => Err(
            Problem::error(Kind::UnknownColumn, messages::theme_sheet_lacks_columns())
                .hint(messages::give_theme_headers())
                .at(table.place.clone()),
        ),
    }
}

struct Planner<'a> {
    project: &'a Project,
    beside: Option<Folder>,
    empty_cells_clear: bool,
    plan: Retheming,
}

impl Planner<'_> {
    fn table(&mut self, table: &Table, cards: &[Card<'_>]) -> Result<()> {
        let (original, columns) = columns_of(table)?;
        let rows: Vec<&Row> = table
            .rows
            .iter()
            .filter(|row| !row.cells[original].text.is_empty())
            .collect();
        let keys: Vec<String> = rows
            .iter()
            .map(|row| name_key(&row.cells[original].text))
            .collect();
        for (index, row) in rows.iter().enumerate() {
            let name = &row.cells[original];
            let mut targets = targets(&name.text, cards);
            if targets.is_empty() {
                self.plan.problems.push(unknown_card(name, table, cards));
            }
            let count_among =
                |keys: &[String], key: &String| keys.iter().filter(|other| *other == key).count();
            if count_among(&keys, &keys[index]) > 1 && targets.len() > 1 {
                // The printings of a basic land, and the faces of a reversible card, take their rows in turn.
                let turn = count_among(&keys[..index], &keys[index]);
                targets = vec![targets[turn.min(targets.len() - 1)]];
            }
            for target in targets {
                for column in &columns {
                    let cell = &row.cells[column.position];
                    self.cell(target, column, &cell.text, &table.place_of(cell));
                }
            }
        }
        Ok(())
    }

    /// `Day // Night` is for two faces, where the row names the whole card.
    fn cell(&mut self, target: Target<'_>, column: &Column, text: &str, place: &Place) {
        // A link has two slashes of its own.
        let between = if column.field == Field::Art {
            " // "
        } else {
            "//"
        };
        let faces = if target.is_whole {
            face_count(target.card.kept)
        } else {
            1
        };
        for (offset, text) in text.splitn(faces, between).map(str::trim).enumerate() {
            let target = Target {
                face: target.face + offset,
                ..target
            };
            if text.is_empty() && !self.empty_cells_clear {
                continue;
            }
            let language = column.language.unwrap_or(target.card.language);
            let path = match column.field {
                Field::Name => format!("faces/{}/texts/{language}/name", target.face),
                Field::Flavor => format!("faces/{}/texts/{language}/flavor", target.face),
                Field::Artist => target.artist_path(),
                Field::Art => {
                    self.art(target, text, place);
                    continue;
                }
            };
            if !text.is_empty() {
                self.set(target, path, Some(text.into()));
            } else if target.value(&path).is_some_and(|old| old != "") {
                // An empty flavour is a choice of its own, which the table shows as an empty cell.
                self.set(target, path, None);
            }
        }
    }

    fn set(&mut self, target: Target<'_>, path: String, value: Option<Value>) {
        let Some(file) = &target.card.kept.file else {
            return;
        };
        if value.is_some() || target.value(&path).is_some() {
            self.plan
                .designs
                .entry(file.clone())
                .or_default()
                .0
                .push((path, value));
        }
    }

    /// New art does not take the old art's framing, nor the credit that came with another printing's.
    fn art(&mut self, target: Target<'_>, typed: &str, place: &Place) {
        let path = format!("faces/{}/art", target.face);
        let old = target.value(&format!("{path}/image"));
        let old = old.as_ref().and_then(Value::as_str).unwrap_or_default();
        let image = match self.picture(typed, place) {
            Ok(image) => image,
            Err(problem) => return self.plan.problems.push(problem.at(place.clone())),
        };
        if image == old {
            return;
        }
        self.set(
            target,
            path,
            (!image.is_empty()).then(|| json!({ "image": image })),
        );
        if old.starts_with(BORROWED_ART) {
            self.set(target, target.artist_path(), None);
        }
    }

    /// Gives the picture's name in the game, which takes a copy of one that lies beside the sheet. One that is nowhere
    /// keeps the name that was typed, so that it is used once it is added.
    fn picture(&mut self, typed: &str, place: &Place) -> Result<String> {
        if typed.is_empty() || overhand_fetch::is_url(typed) {
            return Ok(typed.to_owned());
        }
        let find = |folder: &Folder| {
            [typed.to_owned(), format!("art/{typed}")]
                .iter()
                .find_map(|path| match folder.find(path, PICTURE_EXTENSIONS) {
                    Lookup::Found(path) => Some(path),
                    _ => None,
                })
        };
        if let Some(own) = find(&self.project.folder) {
            return Ok(self.project.folder.name_of(&own));
        }
        if let Some(path) = self.beside.as_ref().and_then(find) {
            return self.copy(typed, &path);
        }
        if let Some(imported) = self.imported(typed) {
            return Ok(imported);
        }
        let problem = Problem::warning(Kind::MissingImage, messages::no_picture(typed));
        self.plan.problems.push(
            problem
                .hint(messages::add_to_art_folder())
                .at(place.clone()),
        );
        Ok(typed.to_owned())
    }

    fn copy(&mut self, typed: &str, path: &Path) -> Result<String> {
        let bytes = store::read(path, typed, LARGEST_FILE)?;
        if !is_svg(&bytes) {
            Header::read(typed, &bytes)?;
        }
        let extension = names::slug(&path.extension().unwrap_or_default().to_string_lossy());
        let file = format!(
            "art/{}-{}.{extension}",
            names::slug(&stem(path)),
            names::short(Digest::of(&bytes))
        );
        self.plan.pictures.insert(file.clone(), bytes);
        Ok(file)
    }

    /// A picture that was copied in earlier has a sum of its bytes after its own name.
    fn imported(&self, typed: &str) -> Option<String> {
        let wanted = letters(&stem(Path::new(typed)));
        let is_sum = |sum: &str| sum.len() == 6 && sum.bytes().all(|byte| byte.is_ascii_hexdigit());
        self.project
            .folder
            .files("art", PICTURE_EXTENSIONS)
            .into_iter()
            .find(|file| {
                let stem = stem(Path::new(file));
                stem.rsplit_once('-')
                    .is_some_and(|(name, sum)| is_sum(sum) && letters(name) == wanted)
            })
    }
}

fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn unknown_card(name: &Cell, table: &Table, cards: &[Card<'_>]) -> Problem {
    let known = cards
        .iter()
        .flat_map(|card| &card.kept.design.data.faces)
        .map(|face| &*face.name);
    let problem = Problem::error(Kind::UnknownCard, messages::card_not_in_deck(&name.text));
    problem
        .hint(messages::add_to_decklist_first())
        .suggest(&name.text, known)
        .at(table.place_of(name))
}
