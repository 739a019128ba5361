//! What a print shop asks for, as a file: the game's, the user's, or one that comes with Overhand.

use overhand_json::Json;
use overhand_paint::kurbo::Size;
use overhand_paint::pdf::{Press, Standard};
use overhand_paint::raster::Format;
use overhand_paint::{DPI, Length};
use overhand_press::is_same_size;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::Project;
use overhand_project::files::{LARGEST_JSON, shown};
use overhand_project::format::check_format;
use overhand_project::framing::short_length;
use overhand_project::settings::{parsed, text_under};
use overhand_store as store;

use crate::pdf_file::LARGEST_PROFILE;
use crate::print::{among, ink_limit, resolution};
use crate::{Result, pdf_file};

const BUILT_IN: [(&str, &str); 3] = [
    ("tgc", include_str!("../../../../assets/shops/tgc.json")),
    ("mpc", include_str!("../../../../assets/shops/mpc.json")),
    (
        "drivethru",
        include_str!("../../../../assets/shops/drivethru.json"),
    ),
];
const KEYS: &str = "format name files dpi bleed safe sizes needs_backs backs_first front_name back_name autofill pdfx profile ink_limit";

const SHAPES: [(&str, &str); 3] = [
    ("rectangle", "rectangle"),
    ("circle", "circle"),
    ("hexagon", "hexagon"),
];
/// A regular hexagon's two sides cannot both be round numbers, so a shop's figures are a little off.
const HEXAGON_TOLERANCE: f64 = Length::mm(0.5).to_px();

/// A card that a shop makes. A rectangle stands upright, and a hexagon lies as the shop wants it.
pub(super) struct ShopSize {
    pub shape: &'static str,
    pub trim: Size,
    /// The page or picture for it, if that is not just the card and its bleed.
    pub page: Option<Size>,
}

pub(super) struct Preset {
    pub name: String,
    /// None for a PDF.
    pub format: Option<Format>,
    pub press: Option<Press>,
    pub dpi: f64,
    pub bleed: f64,
    /// How far inside the cut text must keep.
    pub safe: f64,
    pub sizes: Vec<ShopSize>,
    pub needs_backs: bool,
    pub backs_first: bool,
    /// With `{id}` and `{copies}`.
    pub front_name: String,
    pub back_name: String,
    /// The stock to order, and the most cards in one order.
    pub autofill: Option<(String, usize)>,
}

pub fn shops(project: &Project) -> Vec<String> {
    let files = [
        project.folder.files("shops", &["json"]),
        store::names_in(&store::library().join("shops")),
    ]
    .concat();
    let added = files
        .iter()
        .filter_map(|file| file.trim_start_matches("shops/").strip_suffix(".json"));
    let added = added.filter(|id| BUILT_IN.iter().all(|(known, _)| known != id));
    BUILT_IN
        .iter()
        .map(|(id, _)| *id)
        .chain(added)
        .map(str::to_owned)
        .collect()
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

    pub fn find(project: &Project, id: &str, warnings: &mut Vec<Problem>) -> Result<Self> {
        let (library, file) = (store::library().join("shops"), format!("{id}.json"));
        let (own, users) = (
            project.folder.files("shops", &["json"]),
            store::names_in(&library),
        );
        if own.contains(&format!("shops/{file}")) {
            let beside = |name: &str| project.read(&format!("shops/{name}"), LARGEST_PROFILE);
            return Self::read(
                id,
                &project.json(&format!("shops/{file}"))?,
                &beside,
                warnings,
            );
        }
        let beside = |name: &str| store::read(&library.join(name), name, LARGEST_PROFILE);
        let (name, bytes) = match BUILT_IN.iter().find(|(known, _)| *known == id) {
            _ if users.contains(&file) => (
                shown(&library.join(&file)),
                store::read(&library.join(&file), &file, LARGEST_JSON)?,
            ),
            Some((_, text)) => (file, text.as_bytes().to_vec()),
            None => {
                let shops = shops(project);
                let known = ["tts", "screentop", "pack"]
                    .into_iter()
                    .chain(shops.iter().map(String::as_str));
                let problem = Problem::error(
                    Kind::Usage,
                    "there is no shop or table `{target}` to export for",
                );
                return Err(problem
                    .with("target", id)
                    .among(id, known)
                    .at(Place::file("export")));
            }
        };
        Self::read(id, &overhand_json::parse(&name, &bytes)?, &beside, warnings)
    }

    fn read(
        id: &str,
        json: &Json,
        beside: &dyn Fn(&str) -> Result<Vec<u8>>,
        warnings: &mut Vec<Problem>,
    ) -> Result<Self> {
        check_format(json)?;
        warnings.extend(json.unknown_keys(&KEYS.split(' ').collect::<Vec<_>>()));
        let flag = |key| json.get(key).map_or(Ok(false), Json::boolean);
        let length =
            |key| Ok::<_, Problem>(parsed(json, key, short_length)?.unwrap_or_default().to_px());
        let dpi = parsed(json, "dpi", resolution)?.unwrap_or(DPI);
        let files = [
            ("png", Some(Format::Png)),
            ("jpeg", Some(Format::Jpeg)),
            ("pdf", None),
        ];
        let press = parsed(json, "pdfx", among(&Standard::NAMES))?.map(|standard| {
            let profile = text_under(json, "profile")?
                .map(|name| beside(&name).map(|bytes| (name, bytes)))
                .transpose()?;
            pdf_file::press(
                standard,
                profile,
                parsed(json, "ink_limit", ink_limit)?,
                dpi,
            )
        });
        let sizes = json
            .get("sizes")
            .map_or(Ok(&[][..]), Json::array)?
            .iter()
            .map(|entry| {
                let shape = parsed(entry, "shape", among(&SHAPES))?.unwrap_or("rectangle");
                let read = |json: &Json| {
                    if shape == "hexagon" {
                        size(json)
                    } else {
                        size(json).map(upright)
                    }
                };
                let trim = read(
                    entry
                        .get("trim")
                        .ok_or_else(|| entry.expected("an object with a `trim`"))?,
                )?;
                Ok(ShopSize {
                    shape,
                    trim,
                    page: entry.get("page").map(read).transpose()?,
                })
            });
        let autofill = json.get("autofill").map(|order| {
            let most = order
                .get("most_cards")
                .map_or(Ok(f64::MAX), Json::number)?
                .max(1.0);
            Ok((
                text_under(order, "stock")?
                    .ok_or_else(|| order.expected("an object with a `stock`"))?,
                most as usize,
            ))
        });
        let autofill = autofill.transpose()?;
        let (front_name, back_name) = (
            parsed(json, "front_name", pattern)?,
            parsed(json, "back_name", pattern)?,
        );
        let (front_name, back_name) = (
            front_name.unwrap_or("{id}".to_owned()),
            back_name.unwrap_or("{id}.back".to_owned()),
        );
        if front_name.eq_ignore_ascii_case(&back_name) {
            return Err(json
                .get("back_name")
                .unwrap_or(json)
                .expected("different names for fronts and backs"));
        }
        Ok(Self {
            name: text_under(json, "name")?.unwrap_or_else(|| id.to_owned()),
            format: parsed(json, "files", among(&files))?.unwrap_or(Some(Format::Png)),
            press: press.transpose()?,
            dpi,
            bleed: length("bleed")?,
            safe: length("safe")?,
            sizes: sizes.collect::<Result<_>>()?,
            needs_backs: flag("needs_backs")? || autofill.is_some(),
            backs_first: flag("backs_first")?,
            front_name,
            back_name,
            autofill,
        })
    }
}

fn upright(size: Size) -> Size {
    Size::new(size.min_side(), size.max_side())
}

fn size(json: &Json) -> Result<Size> {
    let side = |json: &Json| {
        let length = json
            .number()
            .ok()
            .map(Length::px)
            .or_else(|| Length::parse(json.string().ok()?))?;
        (1.0..=1500.0)
            .contains(&length.to_mm())
            .then_some(length.to_px())
    };
    match json.array()?.iter().map(side).collect::<Vec<_>>()[..] {
        [Some(width), Some(height)] => Ok(Size::new(width, height)),
        _ => Err(json.expected("a width and a height, such as [\"63mm\", \"88mm\"]")),
    }
}

fn pattern(typed: &str) -> std::result::Result<String, &'static str> {
    let is_legal =
        typed.len() < 100 && !typed.contains(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c));
    (is_legal && typed.contains("{id}"))
        .then(|| typed.to_owned())
        .ok_or("a file's name with {id} in it")
}
