//! Frame packs: what `pack.json` says, and the packs that come with Overhand.

use std::io::{Cursor, Read as _};

use overhand_json::Json;
use overhand_paint::Color;
use overhand_problem::{Kind, Place, Problem};
use overhand_template::language::{Key, Type, unknown_keys};

use crate::Result;

/// The pack of a card that names none, and the one that draws what another lacks.
pub const USUAL: &str = "builtin";
pub const MANIFEST: &str = "pack.json";
pub const STYLES: [&str; 5] = ["classic", "extended", "borderless", "full_art", "ink_saver"];
/// The style that is the official scan, and no pack's work.
pub const ORIGINAL: &str = "original";
pub const LAYOUTS: &str = "normal token emblem planeswalker saga class case leveler station prototype mutate adventure split \
                           room aftermath flip battle dungeon plane scheme vanguard art";

pub const MOST_FILES: usize = 2000;
pub const MOST_BYTES: u64 = 200 << 20;

/// Each file, by its pack's id and its path in that.
pub static BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/frames.rs"));

const PALETTE: [(&str, [u8; 3]); 9] = [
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

pub const KEYS: &[Key] = &[
    Key("format", Type::Number, "The version of the file format: 1."),
    Key("name", Type::Text, "A name for people."),
    Key("description", Type::Text, "What it looks like."),
    Key(
        "styles",
        Type::Named(&Type::Object(&[Key(
            "inherits",
            Type::Words(&STYLES),
            "What it is like.",
        )])),
        "Its own styles.",
    ),
    Key(
        "variants",
        Type::List(&Type::Text),
        "Its variants; the first is the default.",
    ),
    Key(
        "palette",
        Type::Named(&Type::Text),
        "Its colours for W, U, B, R, G, gold, artifact, land and colorless.",
    ),
];

#[derive(Debug, Clone)]
pub struct Pack {
    pub id: String,
    pub name: String,
    /// Its own, each with the built-in one that it is like.
    pub styles: Vec<(String, &'static str)>,
    pub variants: Vec<String>,
    palette: Vec<(&'static str, Color)>,
}

impl Pack {
    pub fn read(id: &str, json: &Json, warnings: &mut Vec<Problem>) -> Result<Self> {
        json.object()?;
        warnings.extend(unknown_keys(json, Type::Object(KEYS)));
        let styles = json
            .get("styles")
            .map_or(Ok(&[][..]), Json::object)?
            .iter()
            .map(|style| {
                let base = style
                    .value
                    .get("inherits")
                    .ok_or_else(|| style.value.expected("an object with `inherits`"))?;
                let typed = base.string()?;
                let known = STYLES.into_iter().find(|known| *known == typed);
                Ok((
                    style.key.to_string(),
                    known.ok_or_else(|| base.expected("a built-in style").among(typed, STYLES))?,
                ))
            });
        let variants = json
            .get("variants")
            .map_or(Ok(&[][..]), Json::array)?
            .iter()
            .map(|name| name.string().map(str::to_owned));
        let palette = PALETTE.iter().map(|&(key, [r, g, b])| {
            match json.get("palette").and_then(|palette| palette.get(key)) {
                Some(own) => Ok((
                    key,
                    Color::parse(own.string()?).ok_or_else(|| own.expected("a colour"))?,
                )),
                None => Ok((key, Color([r, g, b, 255]))),
            }
        });
        Ok(Self {
            id: id.to_owned(),
            name: json.get("name").map_or(Ok(id), Json::string)?.to_owned(),
            styles: styles.collect::<Result<_>>()?,
            variants: variants.collect::<Result<_>>()?,
            palette: palette.collect::<Result<_>>()?,
        })
    }

    pub(crate) fn color(&self, key: &str) -> Option<Color> {
        self.palette
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(key))
            .map(|(_, color)| *color)
    }

    /// The built-in style that `style` is, or is like.
    pub fn base_of(&self, style: &str) -> Option<&'static str> {
        STYLES
            .into_iter()
            .find(|known| *known == style)
            .or_else(|| Some(self.styles.iter().find(|(own, _)| own == style)?.1))
    }
}

pub fn too_large(file: &str) -> Problem {
    let problem = Problem::error(
        Kind::TooLarge,
        "this frame pack has over {files} files or {limit} MB",
    );
    problem
        .with("files", MOST_FILES)
        .with("limit", MOST_BYTES >> 20)
        .hint("make its pictures smaller")
        .at(Place::file(file))
}

/// A zipped pack's files, by their paths from its `pack.json`.
pub fn unzip(file: &str, bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>> {
    let bad = |reason: &dyn std::fmt::Display| {
        let problem = Problem::error(
            Kind::BadPack,
            "this frame pack cannot be unpacked: {reason}",
        )
        .with("reason", reason);
        problem
            .hint("zip the pack's folder again")
            .at(Place::file(file))
    };
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| bad(&error))?;
    if zip.len() > MOST_FILES
        || zip
            .decompressed_size()
            .is_some_and(|size| size > MOST_BYTES.into())
    {
        return Err(too_large(file));
    }
    let (mut files, mut room) = (Vec::new(), MOST_BYTES);
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|error| bad(&error))?;
        let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        if name.starts_with('/')
            || name.contains([':', '\0'])
            || name.split('/').any(|step| step.trim() == "..")
        {
            return Err(bad(&format!("`{name}` would lie outside its folder")));
        }
        let name = name.trim_start_matches("./").to_owned();
        if entry.is_file()
            && !name
                .split('/')
                .any(|step| step.starts_with('.') || step == "__MACOSX")
        {
            let mut bytes = Vec::new();
            entry
                .take(room + 1)
                .read_to_end(&mut bytes)
                .map_err(|error| bad(&error))?;
            room = room
                .checked_sub(bytes.len() as u64)
                .ok_or_else(|| too_large(file))?;
            files.push((name, bytes));
        }
    }
    let folders = files
        .iter()
        .filter_map(|(name, _)| name.strip_suffix(MANIFEST));
    let top = folders
        .filter(|folder| folder.is_empty() || folder.ends_with('/'))
        .min_by_key(|folder| folder.len());
    let top = top.unwrap_or_default().to_owned();
    let inside = files
        .into_iter()
        .filter_map(|(name, bytes)| Some((name.strip_prefix(&top)?.to_owned(), bytes)));
    Ok(inside.filter(|(name, _)| !name.starts_with('/')).collect())
}
