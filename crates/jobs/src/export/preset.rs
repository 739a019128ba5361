//! What a print shop asks for. A preset is a file of the game's, of the user's library, or one that comes with Overhand.

use overhand_json::Json;
use overhand_paint::kurbo::Size;
use overhand_paint::pdf::{Press, Standard};
use overhand_paint::raster::Format;
use overhand_paint::{DPI, Length};
use overhand_press::is_same_size;
use overhand_problem::{Kind, Place, Problem, Text};
use overhand_project::Project;
use overhand_project::files::{LARGEST_JSON, shown};
use overhand_project::format::check_format;
use overhand_project::framing::short_length;
use overhand_project::settings::{parsed, text_under};
use overhand_store as store;

use crate::inks::{self, LARGEST_PROFILE, Profile};
use crate::values::{ink_limit, one_of, resolution};
use crate::{Result, messages};

/// The presets that come with Overhand, by their ids.
const BUILT_IN: [(&str, &str); 3] = [
    ("tgc", include_str!("../../../../assets/shops/tgc.json")),
    ("mpc", include_str!("../../../../assets/shops/mpc.json")),
    (
        "drivethru",
        include_str!("../../../../assets/shops/drivethru.json"),
    ),
];
const KEYS: [&str; 15] = [
    "format",
    "name",
    "files",
    "dpi",
    "bleed",
    "safe",
    "sizes",
    "needs_backs",
    "backs_first",
    "front_name",
    "back_name",
    "autofill",
    "pdfx",
    "profile",
    "ink_limit",
];
const SHAPES: [(&str, &str); 3] = [
    ("rectangle", "rectangle"),
    ("circle", "circle"),
    ("hexagon", "hexagon"),
];
const FILE_KINDS: [(&str, Option<Format>); 3] = [
    ("png", Some(Format::Png)),
    ("jpeg", Some(Format::Jpeg)),
    ("pdf", None),
];
/// A regular hexagon's width and height cannot both be round numbers, so a shop's figures are a little off.
const HEXAGON_TOLERANCE: f64 = Length::mm(0.5).to_px();
const LONGEST_NAME_PATTERN: usize = 99;

/// Reads a file that lies beside a preset, given its name.
type ReadBeside<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>>;

/// A card that a shop makes. A rectangle stands upright, and a hexagon lies as the shop wants it.
pub(super) struct ShopSize {
    pub shape: &'static str,
    pub trim: Size,
    /// The page or picture for it, if that is not just the card and its bleed.
    pub page: Option<Size>,
}

/// How to write the order files that MPC Autofill reads.
pub(super) struct Autofill {
    /// The card stock to order.
    pub stock: String,
    /// The most cards that one order file may have.
    pub most_cards: usize,
}

/// One shop's demands. Lengths are in pixels.
pub(super) struct Preset {
    pub name: String,
    /// The format of its pictures, or none if it takes a PDF.
    pub format: Option<Format>,
    pub press: Option<Press>,
    pub dpi: f64,
    pub bleed: f64,
    /// How far inside the cut text must keep.
    pub safe: f64,
    pub sizes: Vec<ShopSize>,
    pub needs_backs: bool,
    pub backs_first: bool,
    /// The name of a front's file, in which `{id}` and `{copies}` stand for the card's.
    pub front_name: String,
    /// The same for a back.
    pub back_name: String,
    pub autofill: Option<Autofill>,
}

/// The ids of the shops that a game can be exported for: the built-in ones, the game's, and then the user's.
pub fn shops(project: &Project) -> Vec<String> {
    let mut ids: Vec<String> = BUILT_IN.iter().map(|(id, _)| id.to_string()).collect();
    let mut files = project.folder.files("shops", &["json"]);
    files.extend(store::names_in(&store::library().join("shops")));
    for file in &files {
        if let Some(id) = file.trim_start_matches("shops/").strip_suffix(".json")
            && built_in(id).is_none()
        {
            ids.push(id.to_owned());
        }
    }
    ids
}

fn built_in(id: &str) -> Option<&'static str> {
    let (_, text) = BUILT_IN.iter().find(|(known, _)| *known == id)?;
    Some(text)
}

impl Preset {
    /// The shop's card that has this size and shape, lying this way.
    pub fn size_for(&self, size: Size, shape: &str) -> Option<&ShopSize> {
        let fits = |trim: Size| match shape {
            "hexagon" => (trim - size).to_vec2().length() < HEXAGON_TOLERANCE,
            _ => is_same_size(trim, size),
        };
        self.sizes
            .iter()
            .find(|known| known.shape == shape && fits(known.trim))
    }

    /// Reads the game's preset with this id, else the user's, else the built-in one.
    pub fn find(project: &Project, id: &str, warnings: &mut Vec<Problem>) -> Result<Self> {
        let file = format!("{id}.json");
        let in_game = format!("shops/{file}");
        if project.folder.files("shops", &["json"]).contains(&in_game) {
            let read_beside = |name: &str| project.read(&format!("shops/{name}"), LARGEST_PROFILE);
            return Self::read(id, &project.json(&in_game)?, &read_beside, warnings);
        }

        let library = store::library().join("shops");
        let json = if store::names_in(&library).contains(&file) {
            let path = library.join(&file);
            overhand_json::parse(&shown(&path), &store::read(&path, &file, LARGEST_JSON)?)?
        } else if let Some(text) = built_in(id) {
            overhand_json::parse(&file, text.as_bytes())?
        } else {
            return Err(unknown_target(project, id));
        };
        let read_beside = |name: &str| store::read(&library.join(name), name, LARGEST_PROFILE);
        Self::read(id, &json, &read_beside, warnings)
    }

    fn read(
        id: &str,
        json: &Json,
        read_beside: ReadBeside<'_>,
        warnings: &mut Vec<Problem>,
    ) -> Result<Self> {
        check_format(json)?;
        warnings.extend(json.unknown_keys(&KEYS));
        let dpi = parsed(json, "dpi", resolution)?.unwrap_or(DPI);
        let standard = parsed(json, "pdfx", one_of(&Standard::NAMES))?;
        let sizes = json
            .get("sizes")
            .map(Json::array)
            .transpose()?
            .unwrap_or_default();
        let autofill = json.get("autofill").map(Autofill::read).transpose()?;
        let front_name = parsed(json, "front_name", name_pattern)?.unwrap_or("{id}".to_owned());
        let back_name = parsed(json, "back_name", name_pattern)?.unwrap_or("{id}.back".to_owned());
        if front_name.eq_ignore_ascii_case(&back_name) {
            let at_fault = json.get("back_name").unwrap_or(json);
            return Err(at_fault.expected(messages::different_face_names()));
        }
        Ok(Self {
            name: text_under(json, "name")?.unwrap_or_else(|| id.to_owned()),
            format: parsed(json, "files", one_of(&FILE_KINDS))?.unwrap_or(Some(Format::Png)),
            press: match standard {
                Some(standard) => Some(read_press(json, standard, dpi, read_beside)?),
                None => None,
            },
            dpi,
            bleed: pixels_under(json, "bleed")?,
            safe: pixels_under(json, "safe")?,
            sizes: sizes.iter().map(ShopSize::read).collect::<Result<_>>()?,
            needs_backs: flag_under(json, "needs_backs")? || autofill.is_some(),
            backs_first: flag_under(json, "backs_first")?,
            front_name,
            back_name,
            autofill,
        })
    }
}

impl ShopSize {
    fn read(json: &Json) -> Result<Self> {
        let shape = parsed(json, "shape", one_of(&SHAPES))?.unwrap_or("rectangle");
        let Some(trim) = json.get("trim") else {
            return Err(json.expected(messages::an_object_with_trim()));
        };
        Ok(Self {
            shape,
            trim: read_size(trim, shape)?,
            page: json
                .get("page")
                .map(|page| read_size(page, shape))
                .transpose()?,
        })
    }
}

impl Autofill {
    fn read(json: &Json) -> Result<Self> {
        let most_cards = match json.get("most_cards") {
            Some(most) => most.number()?.max(1.0) as usize,
            None => usize::MAX,
        };
        let Some(stock) = text_under(json, "stock")? else {
            return Err(json.expected(messages::an_object_with_stock()));
        };
        Ok(Self { stock, most_cards })
    }
}

fn unknown_target(project: &Project, id: &str) -> Problem {
    let shops = shops(project);
    let mut known = vec!["tts", "screentop", "pack"];
    known.extend(shops.iter().map(String::as_str));
    Problem::error(Kind::Usage, messages::no_export_target(id))
        .among(id, known)
        .at(Place::file("export"))
}

fn flag_under(json: &Json, key: &str) -> Result<bool> {
    json.get(key).map_or(Ok(false), Json::boolean)
}

fn pixels_under(json: &Json, key: &str) -> Result<f64> {
    Ok(parsed(json, key, short_length)?.unwrap_or_default().to_px())
}

fn read_press(
    json: &Json,
    standard: Standard,
    dpi: f64,
    read_beside: ReadBeside<'_>,
) -> Result<Press> {
    let profile = match text_under(json, "profile")? {
        Some(name) => Some(Profile {
            bytes: read_beside(&name)?,
            name,
        }),
        None => None,
    };
    inks::press(
        standard,
        profile,
        parsed(json, "ink_limit", ink_limit)?,
        dpi,
    )
}

/// Reads a width and a height, and stands any shape but a hexagon upright.
fn read_size(json: &Json, shape: &str) -> Result<Size> {
    if let [width, height] = json.array()?
        && let Some(width) = read_side(width)
        && let Some(height) = read_side(height)
    {
        let size = Size::new(width, height);
        if shape == "hexagon" {
            return Ok(size);
        }
        return Ok(Size::new(size.min_side(), size.max_side()));
    }
    Err(json.expected(messages::a_width_and_height()))
}

fn read_side(json: &Json) -> Option<f64> {
    let length = match json.number() {
        Ok(pixels) => Length::px(pixels),
        Err(_) => Length::parse(json.string().ok()?)?,
    };
    if (1.0..=1500.0).contains(&length.to_mm()) {
        Some(length.to_px())
    } else {
        None
    }
}

fn name_pattern(typed: &str) -> std::result::Result<String, Text> {
    let is_forbidden = |letter: char| letter.is_control() || "/\\:*?\"<>|".contains(letter);
    if typed.len() <= LONGEST_NAME_PATTERN
        && !typed.contains(is_forbidden)
        && typed.contains("{id}")
    {
        Ok(typed.to_owned())
    } else {
        Err(messages::a_file_name_with_id())
    }
}
