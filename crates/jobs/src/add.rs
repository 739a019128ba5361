//! Copies themes into a game or the user's library, and the other small jobs on what games share.

use std::path::{Path, PathBuf};

use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{GAME_FILE, LARGEST_JSON, NewFiles, has_extension, shown};
use overhand_project::schema::{Schema, schema};
use overhand_store as store;
use overhand_template::{icons, themes};

use crate::{Report, Result};

#[derive(Debug, Clone)]
pub enum Destination {
    Game(PathBuf),
    /// The user's library, which all games can copy from.
    Library,
}

impl Destination {
    pub(super) fn folder(&self) -> PathBuf {
        match self {
            Self::Game(folder) => folder.strip_prefix(".").unwrap_or(folder).to_owned(),
            Self::Library => store::library(),
        }
    }
}

/// Writes all the files, or none if one would replace something different.
pub(super) fn write_new(folder: &Path, files: Result<NewFiles>) -> Report {
    let mut report = Report::default();
    let written = files.and_then(|files| {
        let (mut missing, _turn) = (Vec::new(), store::turn_to_rewrite());
        for (name, bytes) in &files {
            let path = folder.join(name);
            if !store::exists(&path) {
                missing.push((path, bytes));
            } else if store::read(&path, name, bytes.len() as u64).ok().as_ref() != Some(bytes) {
                let problem = Problem::error(Kind::CannotWrite, "`{file}` is there already")
                    .with("file", shown(&path));
                return Err(problem
                    .hint("rename or move it first; nothing was changed")
                    .at(Place::file(shown(&path))));
            }
        }
        missing
            .into_iter()
            .try_for_each(|(path, bytes)| store::create_new(&path, bytes))?;
        Ok(files
            .iter()
            .map(|(name, _)| shown(&folder.join(name)))
            .collect())
    });
    match written {
        Ok(outputs) => report.outputs = outputs,
        Err(problem) => report.problems.push(problem),
    }
    report.settle();
    report
}

/// `what` is a built-in theme, one in the user's library, or a template's file or folder.
pub fn add_theme(what: &str, destination: &Destination) -> Report {
    let folder = destination.folder();
    let files = theme_files(what).map(|mut files| {
        if store::exists(&folder.join(GAME_FILE))
            && !store::exists(&folder.join(Schema::Template.file()))
        {
            files.push((
                Schema::Template.file(),
                schema(Schema::Template).into_bytes(),
            ));
        }
        files
    });
    write_new(&folder, files)
}

/// The built-in themes, then those in the user's library.
pub fn themes() -> Vec<String> {
    let own = store::names_in(&store::library().join("templates"));
    let own = own
        .iter()
        .map(|name| name.trim_end_matches(".json"))
        .filter(|name| !name.starts_with('.') && !name.contains('_'));
    let mut names: Vec<String> = themes::names().into_iter().map(str::to_owned).collect();
    names.extend(
        own.filter(|name| !themes::names().contains(name))
            .map(str::to_owned),
    );
    names
}

pub fn theme_files(what: &str) -> Result<NewFiles> {
    let is_of_theme = |name: &str| {
        let rest = name
            .strip_prefix(what)
            .filter(|_| has_extension(name, &["json"]));
        rest.is_some_and(|rest| rest == ".json" || rest.starts_with('_'))
    };
    let library = store::library().join("templates");
    let in_folder = |folder: &Path, wanted: &dyn Fn(&str) -> bool| -> Vec<PathBuf> {
        store::names_in(folder)
            .iter()
            .filter(|name| wanted(name))
            .map(|name| folder.join(name))
            .collect()
    };
    let is_json = |name: &str| has_extension(name, &["json"]) && name != GAME_FILE;
    let built_in = themes::BUILT_IN
        .iter()
        .filter(|template| overhand_project::names::is_same_name(template.theme, what))
        .map(|template| {
            let pointer = format!("{{\n  \"$schema\": \"../{}\",", Schema::Template.file());
            (
                format!("templates/{}.json", template.id),
                template.text.replacen('{', &pointer, 1).into_bytes(),
            )
        });
    let mut files: NewFiles = built_in.collect();
    let places = [
        if is_json(what) {
            vec![what.into()]
        } else {
            Vec::new()
        },
        in_folder(&library, &is_of_theme),
        in_folder(&library.join(what), &is_json),
        in_folder(Path::new("templates"), &is_of_theme),
    ];
    for path in places
        .into_iter()
        .find(|paths| files.is_empty() && !paths.is_empty())
        .unwrap_or_default()
    {
        let bytes = store::read(&path, &shown(&path), LARGEST_JSON)?;
        overhand_json::parse(&shown(&path), &bytes)?.object()?;
        files.push((
            format!(
                "templates/{}",
                path.file_name().unwrap_or_default().to_string_lossy()
            ),
            bytes,
        ));
    }
    if files.is_empty() {
        let problem =
            Problem::error(Kind::UnknownTemplate, "no theme `{theme}`").with("theme", what);
        return Err(problem.among(what, themes().iter().map(String::as_str)));
    }
    Ok(files)
}

/// Lets every game read the files in a folder.
pub fn allow(folder: &Path) -> Report {
    store::allow(folder).map_or_else(Report::of, |list| Report {
        outputs: vec![shown(&list)],
        ..Report::default()
    })
}

/// The names of the bundled icons that have all of `words`, the best first.
pub fn search_icons(words: &[String]) -> Vec<&'static str> {
    let words: Vec<String> = words.iter().map(|word| word.to_lowercase()).collect();
    let mut names: Vec<&str> = icons::names()
        .filter(|name| words.iter().all(|word| name.contains(word)))
        .collect();
    names.sort_by_cached_key(|name| {
        let has_part = |is_like: fn(&str, &str) -> bool| {
            name.split('-')
                .any(|part| words.iter().any(|word| is_like(part, word)))
        };
        let is_plain = icons::find(name).is_some_and(|icon| icon.disc.is_some());
        let starts_alike = words.is_empty() || has_part(|part, word| part.starts_with(word));
        (
            *name != words.join("-"),
            !starts_alike,
            !is_plain,
            !has_part(|part, word| part == word),
            name.len(),
            *name,
        )
    });
    names.dedup();
    let suiting = icons::suiting(&words.join(" "))
        .map(|icon| icon.name)
        .filter(|name| !names.contains(name));
    names.extend(suiting);
    names
}
