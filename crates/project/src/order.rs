//! An order file of MPC Autofill's that stands for a game. The cards whose pictures lie beside it are printed from
//! those, and the others are proxies of the cards that it names.

use std::collections::{BTreeMap, HashMap};

use overhand_magic::decklist::{self, Entry, MAX_BYTES, Order, OrderedPicture};
use overhand_problem::{Kind, Place, Problem};
use overhand_store::{self as store, Lookup};
use serde_json::{Value, json};

use crate::files::{PICTURE_EXTENSIONS, has_extension};
use crate::{Project, Result, messages};

/// Where an order's pictures are looked for. MPC Autofill downloads them into `cards`.
const FOLDERS: [&str; 3] = ["cards/", "images/", ""];

/// An order's cards, sorted by whether their pictures are there.
pub struct SortedOrder {
    /// The cards whose fronts are there.
    pub pictured: Vec<PicturedCard>,
    /// The other cards.
    pub by_name: Vec<Entry>,
    /// The path of the back that most cards have, if it is there.
    pub usual_back: Option<String>,
    /// What was done with the order, and what it lacks.
    pub problems: Vec<Problem>,
}

/// The cards of an order that have one front and one back.
pub struct PicturedCard {
    /// The name of the card.
    pub name: String,
    /// The path of its front.
    pub front: String,
    /// The path of its back, if that is there and is not the usual one.
    pub own_back: Option<String>,
    /// How many slots it has.
    pub copies: u32,
}

impl SortedOrder {
    /// Reads the project's bare file. It gives none if that is no order.
    pub fn of(project: &Project) -> Result<Option<Self>> {
        let Some(file) = &project.bare_file else {
            return Ok(None);
        };
        if !project.is_decklist || !has_extension(file, &["xml"]) {
            return Ok(None);
        }
        let bytes = project.read(file, MAX_BYTES)?;
        let text = overhand_sheet::decode(&bytes).unwrap_or_default();
        if !decklist::is_order(&text) {
            return Ok(None);
        }
        // This holds the order to the limits of a list, and refuses one that has no cards.
        decklist::read(file, &text)?;
        let place = Place::file(file.as_str());
        let order = Order::read(&place, &text)?;
        Ok(Some(Self::sort(&order, &Pictures::beside(project), &place)))
    }

    fn sort(order: &Order, pictures: &Pictures<'_>, place: &Place) -> Self {
        let mut sorted = Self {
            pictured: Vec::new(),
            by_name: Vec::new(),
            usual_back: pictures.find(&order.usual_back, ""),
            problems: Vec::new(),
        };
        let mut back_of_slot = HashMap::new();
        for (index, back) in order.backs.iter().enumerate() {
            back_of_slot.extend(back.slots.iter().map(|&slot| (slot, index)));
        }
        for front in &order.fronts {
            let Some(path) = pictures.find(&front.id, &front.file_name) else {
                sorted.by_name.push(front.entry());
                continue;
            };
            let mut copies_by_back = BTreeMap::<Option<usize>, u32>::new();
            for slot in &front.slots {
                let back = back_of_slot.get(slot).copied();
                *copies_by_back.entry(back).or_default() += 1;
            }
            for (back, copies) in copies_by_back {
                let own_back = back.and_then(|at| sorted.find_back(&order.backs[at], pictures));
                sorted.pictured.push(PicturedCard {
                    name: front.card_name().to_owned(),
                    front: path.clone(),
                    own_back,
                    copies,
                });
            }
        }
        sorted.explain(order, place);
        sorted
    }

    fn find_back(&mut self, back: &OrderedPicture, pictures: &Pictures<'_>) -> Option<String> {
        let path = pictures.find(&back.id, &back.file_name);
        if path.is_none() {
            let wording = messages::ordered_back_is_missing(back.card_name());
            let warning = Problem::warning(Kind::MissingImage, wording)
                .hint(messages::put_pictures_beside_order())
                .at(back.place.clone());
            self.problems.push(warning);
        }
        path
    }

    /// Says how the cards are made, and whether the order's slots add up.
    fn explain(&mut self, order: &Order, place: &Place) {
        let pictured: u32 = self.pictured.iter().map(|card| card.copies).sum();
        let by_name: u32 = self.by_name.iter().map(|entry| entry.copies).sum();
        let hint = messages::put_pictures_beside_order();
        let summary = if by_name == 0 {
            Problem::note(Kind::Arrangement, messages::order_from_pictures())
        } else if pictured == 0 {
            Problem::note(Kind::MissingImage, messages::order_by_names()).hint(hint.clone())
        } else {
            let wording = messages::order_partly_by_names(by_name, pictured + by_name);
            Problem::warning(Kind::MissingImage, wording).hint(hint.clone())
        };
        self.problems.push(summary.at(place.clone()));

        if self.usual_back.is_none() && !order.usual_back.is_empty() && pictured > 0 {
            let wording = messages::ordered_back_is_missing(&order.usual_back);
            let note = Problem::note(Kind::MissingBack, wording).hint(hint);
            self.problems.push(note.at(place.clone()));
        }
        if let Some(quantity) = order.quantity
            && quantity != pictured + by_name
        {
            let wording = messages::order_quantity_differs(quantity, pictured + by_name);
            let warning = Problem::warning(Kind::BadDecklist, wording)
                .hint(messages::give_each_slot_one_front());
            self.problems.push(warning.at(place.clone()));
        }
    }

    /// The entries of `decks` for a game that has these cards' pictures in `images` and their names in `decklist`.
    pub fn decks(&self, images: &str, decklist: &str, back: Option<&str>) -> Vec<Value> {
        let mut decks = Vec::new();
        if !self.pictured.is_empty() {
            let id = if self.by_name.is_empty() {
                "main"
            } else {
                "pictures"
            };
            decks.push(json!({ "id": id, "images": images }));
        }
        if !self.by_name.is_empty() {
            let mut deck = json!({ "id": "main", "decklist": decklist });
            if let Some(back) = back {
                deck["back"] = back.into();
            }
            decks.push(deck);
        }
        decks
    }
}

/// The pictures that lie beside an order.
struct Pictures<'a> {
    project: &'a Project,
    /// The path of each file that is called `Name (ID).png` or `ID.png`, by that id.
    by_id: HashMap<String, String>,
}

impl<'a> Pictures<'a> {
    fn beside(project: &'a Project) -> Self {
        let mut by_id = HashMap::new();
        for folder in FOLDERS {
            for name in store::names_in(&project.folder.root().join(folder)) {
                if !has_extension(&name, PICTURE_EXTENSIONS) {
                    continue;
                }
                let (stem, _) = name.rsplit_once('.').unwrap_or_default();
                let last_part = stem.rsplit('(').next().unwrap_or_default();
                let id = last_part.trim_end_matches(')').to_owned();
                by_id.entry(id).or_insert(format!("{folder}{name}"));
            }
        }
        Self { project, by_id }
    }

    /// The path of the picture that has this id and this name, if it is there and may be read.
    fn find(&self, id: &str, file_name: &str) -> Option<String> {
        let mut paths = vec![id.to_owned()];
        paths.extend(self.by_id.get(id).cloned());
        // An order that has been moved with its pictures still has the paths of the computer that made it.
        let last_step = id.rsplit(['/', '\\']).next().unwrap_or_default();
        for name in [last_step, file_name] {
            paths.extend(FOLDERS.map(|folder| format!("{folder}{name}")));
        }
        let folder = &self.project.folder;
        for path in paths {
            if has_extension(&path, PICTURE_EXTENSIONS)
                && let Lookup::Found(found) = folder.find(&path, &[])
            {
                return Some(folder.name_of(&found));
            }
        }
        None
    }
}
