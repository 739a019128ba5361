//! The files that a game's rules are written in, and the cards that they name.

use std::collections::{BTreeMap, BTreeSet};

use overhand_json::Value;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::has_extension;
use overhand_project::settings::{Mention, Settings, language_code};
use overhand_project::{Project, names};
use overhand_store as store;

use crate::{Result, messages};

/// The key of `game.json` that names the rules.
pub const KEY: &str = "rulebook";
/// The most bytes that the rules may have, which is some hundreds of pages.
pub const LARGEST: u64 = 1 << 20;
const EXTENSIONS: [&str; 3] = ["md", "markdown", "txt"];

/// An address that shows a piece.
pub struct PieceAddress {
    /// The piece's id, as a slug.
    pub id: String,
    /// Whether its back is shown.
    pub is_back: bool,
}

impl PieceAddress {
    /// Reads `card:ID` or `back:ID`.
    pub fn read(address: &str) -> Option<Self> {
        let (scheme, id) = address.split_once(':')?;
        let is_back = scheme.eq_ignore_ascii_case("back");
        if !is_back && !scheme.eq_ignore_ascii_case("card") {
            return None;
        }
        let id = names::slug(&decoded(id));
        Some(Self { id, is_back })
    }
}

/// An address with each escape such as `%20` as the character that it stands for.
pub fn decoded(address: &str) -> String {
    percent_encoding::percent_decode_str(address)
        .decode_utf8_lossy()
        .into_owned()
}

/// Where one variant of a game has its rules.
#[derive(Default)]
pub struct RulebookFiles {
    /// The file that `game.json` names, if it names any.
    pub named: Option<Mention>,
    /// The file of each translation, by its language.
    pub translations: BTreeMap<String, String>,
    /// The lasting key of the row that each id in the rules stands for.
    pub card_keys: BTreeMap<String, String>,
}

impl RulebookFiles {
    /// Looks for the translations of the file that the settings name. `language` is the one that is asked for.
    pub(crate) fn find(
        project: &Project,
        settings: &Settings,
        language: &str,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let mut files = Self::default();
        match named_file(settings) {
            Ok(named) => files.named = named,
            Err(problem) => problems.push(problem),
        }
        let Some(named) = &files.named else {
            return files;
        };
        let Some((stem, extension)) = named.text.rsplit_once('.') else {
            return files;
        };
        let (folder, stem) = stem.rsplit_once('/').unwrap_or(("", stem));
        let names = if folder.is_empty() {
            project.folder.names()
        } else {
            project.folder.all_files(folder)
        };
        let start = format!("{folder}/{stem}.").to_lowercase();
        let end = format!(".{extension}").to_lowercase();
        for file in names {
            let lower_case = file.to_lowercase();
            let Some(code) = lower_case
                .strip_prefix(start.trim_start_matches('/'))
                .and_then(|rest| rest.strip_suffix(&end))
            else {
                continue;
            };
            // `rules.old.md` and `rules.v2.md` are drafts, and no translations.
            let primary = code.split(['-', '_']).next().unwrap_or_default();
            let is_language =
                primary.len() == 2 && primary.chars().all(|letter| letter.is_ascii_alphabetic());
            if is_language || language_code(code) == language {
                files.translations.insert(language_code(code), file);
            }
        }
        files.translations.remove(&settings.language);
        files
    }

    /// The file that has the rules in a language, if there is one. A language's region may be left out of the name.
    pub fn translation(&self, language: &str) -> Option<&str> {
        let primary = language.split('-').next().unwrap_or_default();
        let file = self
            .translations
            .get(language)
            .or(self.translations.get(primary))?;
        Some(file)
    }

    /// The ids of the pieces that the rules show in any language. A file that cannot be read is reported when it is set.
    pub(crate) fn shown_ids(&self, project: &Project) -> BTreeSet<String> {
        let mut ids = BTreeSet::new();
        let named = self.named.iter().map(|named| &named.text);
        for file in named.chain(self.translations.values()) {
            let text = read(project, file).unwrap_or_default();
            for address in overhand_book::addresses(&text) {
                ids.extend(PieceAddress::read(&address).map(|piece| piece.id));
            }
        }
        ids
    }
}

/// A variant does without the game's rules by giving `null` or an empty name.
fn named_file(settings: &Settings) -> Result<Option<Mention>> {
    let Some(json) = settings
        .json
        .get(KEY)
        .filter(|json| !matches!(json.value, Value::Null))
    else {
        return Ok(None);
    };
    let mut named = Mention::read(json)?;
    named.text = named
        .text
        .replace('\\', "/")
        .trim_start_matches("./")
        .to_owned();
    if named.text.is_empty() {
        return Ok(None);
    }
    if !has_extension(&named.text, &EXTENSIONS) {
        return Err(not_markdown(&named.text).at(named.place));
    }
    Ok(Some(named))
}

fn not_markdown(file: &str) -> Problem {
    Problem::error(Kind::BadValue, messages::rules_are_not_text(file))
        .hint(messages::save_rules_as_markdown())
}

/// The text of a file of rules, with every line ending in `\n`.
pub fn read(project: &Project, file: &str) -> Result<String> {
    let bytes = store::read(&project.find(file, &[])?, file, LARGEST)?;
    let Some(text) = overhand_sheet::decode(&bytes) else {
        return Err(not_markdown(file).at(Place::file(file)));
    };
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
