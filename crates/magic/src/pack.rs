//! Frame packs: what `pack.json` says, and the packs that come with Overhand.

use std::io::{Cursor, Read as _};

use overhand_json::Json;
use overhand_paint::Color;
use overhand_problem::{Kind, Place, Problem, Text};
use overhand_template::language::{Type, unknown_keys};

use crate::keys::FRAME_PACK;
pub use crate::keys::STYLES;
use crate::{Result, messages};

/// The pack of a card that names none, and the one that draws what another lacks.
pub const USUAL: &str = "builtin";
/// The file that describes a pack.
pub const MANIFEST: &str = "pack.json";
/// The style that is the official scan, and no pack's work.
pub const ORIGINAL: &str = "original";
/// The card layouts that a pack can have templates for, with spaces between them.
pub const LAYOUTS: &str = "normal token emblem planeswalker saga class case leveler station prototype mutate adventure split \
                           room aftermath flip battle dungeon plane scheme vanguard art";

/// The most files that a pack may have.
pub const MOST_FILES: usize = 2000;
/// The most bytes that a pack's files may add up to.
pub const MOST_BYTES: u64 = 200 << 20;

/// Each file, by its pack's id and its path in that.
pub static BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/frames.rs"));

pub(crate) const PALETTE: [(&str, [u8; 3]); 9] = [
    ("W", [0xec, 0xe4, 0xc8]),
    ("U", [0x2f, 0x7f, 0xc1]),
    ("B", [0x3b, 0x35, 0x39]),
    ("R", [0xd2, 0x49, 0x2f]),
    ("G", [0x2f, 0x81, 0x50]),
    ("gold", [0xd4, 0xb4, 0x5a]),
    ("artifact", [0x97, 0xa6, 0xb0]),
    ("land", [0xa5, 0x86, 0x6a]),
    ("colorless", [0xb9, 0xb7, 0xb8]),
];

/// What a frame pack's `pack.json` says.
#[derive(Debug, Clone)]
pub struct Pack {
    /// The name of its folder or zip file.
    pub id: String,
    /// A name for people.
    pub name: String,
    /// Its own styles, each with the built-in one that it is like.
    pub styles: Vec<(String, &'static str)>,
    /// Its variants. The first is the default.
    pub variants: Vec<String>,
    palette: Vec<(&'static str, Color)>,
}

impl Pack {
    /// Reads a `pack.json`, and adds a warning for each unknown key.
    pub fn read(id: &str, json: &Json, warnings: &mut Vec<Problem>) -> Result<Self> {
        json.object()?;
        warnings.extend(unknown_keys(json, Type::Object(FRAME_PACK)));
        let styles = json.get("styles").map_or(Ok(&[][..]), Json::object)?;
        let variants = json.get("variants").map_or(Ok(&[][..]), Json::array)?;
        let mut pack = Self {
            id: id.to_owned(),
            name: json.get("name").map_or(Ok(id), Json::string)?.to_owned(),
            styles: Vec::new(),
            variants: Vec::new(),
            palette: Vec::new(),
        };
        for style in styles {
            let base = inherited_style(&style.value)?;
            pack.styles.push((style.key.to_string(), base));
        }
        for variant in variants {
            pack.variants.push(variant.string()?.to_owned());
        }
        for (key, [red, green, blue]) in PALETTE {
            let color = match json.get("palette").and_then(|palette| palette.get(key)) {
                Some(chosen) => Color::parse(chosen.string()?)
                    .ok_or_else(|| chosen.expected(messages::a_palette_color()))?,
                None => Color([red, green, blue, 255]),
            };
            pack.palette.push((key, color));
        }
        Ok(pack)
    }

    /// The palette's colour for `key`, such as `W` or `gold`, in either case.
    pub(crate) fn color(&self, key: &str) -> Option<Color> {
        self.palette
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(key))
            .map(|(_, color)| *color)
    }

    /// The built-in style that `style` is, or is like.
    pub fn base_of(&self, style: &str) -> Option<&'static str> {
        if let Some(built_in) = built_in_style(style) {
            return Some(built_in);
        }
        let (_, base) = self.styles.iter().find(|(name, _)| name == style)?;
        Some(base)
    }
}

fn built_in_style(name: &str) -> Option<&'static str> {
    STYLES.into_iter().find(|style| *style == name)
}

/// The built-in style that one of a pack's own styles names in `inherits`.
fn inherited_style(style: &Json) -> Result<&'static str> {
    let Some(base) = style.get("inherits") else {
        return Err(style.expected(messages::an_object_with_inherits()));
    };
    let typed = base.string()?;
    built_in_style(typed).ok_or_else(|| {
        base.expected(messages::a_built_in_style())
            .among(typed, STYLES)
    })
}

/// The error for a pack that is over [`MOST_FILES`] or [`MOST_BYTES`].
pub fn too_large(file: &str) -> Problem {
    let wording = messages::frame_pack_too_large(MOST_FILES, MOST_BYTES >> 20);
    Problem::error(Kind::TooLarge, wording)
        .hint(messages::make_pack_pictures_smaller())
        .at(Place::file(file))
}

fn cannot_unpack(file: &str, reason: Text) -> Problem {
    Problem::error(
        Kind::BadPack,
        messages::frame_pack_cannot_be_unpacked(reason),
    )
    .hint(messages::zip_frame_pack_again())
    .at(Place::file(file))
}

/// A zipped pack's files, by their paths from its `pack.json`.
pub fn unzip(file: &str, bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes))
        .map_err(|error| cannot_unpack(file, Text::verbatim(error)))?;
    let claims_too_much = zip
        .decompressed_size()
        .is_some_and(|size| size > MOST_BYTES.into());
    if zip.len() > MOST_FILES || claims_too_much {
        return Err(too_large(file));
    }
    let mut files = Vec::new();
    let mut room = MOST_BYTES;
    for index in 0..zip.len() {
        let entry = zip
            .by_index(index)
            .map_err(|error| cannot_unpack(file, Text::verbatim(error)))?;
        let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        if leaves_its_folder(&name) {
            return Err(cannot_unpack(
                file,
                messages::file_outside_frame_pack(&name),
            ));
        }
        let name = name.trim_start_matches("./").to_owned();
        if !entry.is_file() || is_hidden(&name) {
            continue;
        }
        let mut bytes = Vec::new();
        entry
            .take(room + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| cannot_unpack(file, Text::verbatim(error)))?;
        room = room
            .checked_sub(bytes.len() as u64)
            .ok_or_else(|| too_large(file))?;
        files.push((name, bytes));
    }

    let top = manifest_folder(files.iter().map(|(name, _)| name.as_str())).to_owned();
    let mut inside = Vec::new();
    for (name, bytes) in files {
        if let Some(path) = name.strip_prefix(&top)
            && !path.starts_with('/')
        {
            inside.push((path.to_owned(), bytes));
        }
    }
    Ok(inside)
}

fn leaves_its_folder(path: &str) -> bool {
    path.starts_with('/')
        || path.contains([':', '\0'])
        || path.split('/').any(|step| step.trim() == "..")
}

fn is_hidden(path: &str) -> bool {
    path.split('/')
        .any(|step| step.starts_with('.') || step == "__MACOSX")
}

/// The folder of the topmost `pack.json`, with its final slash. It is empty if there is none.
fn manifest_folder<'a>(paths: impl Iterator<Item = &'a str>) -> &'a str {
    paths
        .filter_map(|path| path.strip_suffix(MANIFEST))
        .filter(|folder| folder.is_empty() || folder.ends_with('/'))
        .min_by_key(|folder| folder.len())
        .unwrap_or_default()
}
