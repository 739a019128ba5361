//! Finds a theme's templates, and copies them.

use std::path::{Path, PathBuf};

use overhand_problem::{Kind, Problem};
use overhand_project::files::{GAME_FILE, LARGEST_JSON, NewFiles, has_extension, shown};
use overhand_project::names::is_same_name;
use overhand_project::schema::{Schema, schema};
use overhand_store as store;
use overhand_template::{piece_themes, themes};

use super::Destination;
use crate::new_files::write_new;
use crate::{Report, Result, messages};

/// Copies a theme. `what` is a built-in theme or template for pieces, a theme in the user's library, or a template's file or folder.
pub fn add_theme(what: &str, destination: &Destination) -> Report {
    let folder = destination.folder();
    let mut files = theme_files(what);
    let schema_file = Schema::Template.file();
    if let Ok(files) = &mut files
        && store::exists(&folder.join(GAME_FILE))
        && !store::exists(&folder.join(&schema_file))
    {
        files.push((schema_file, schema(Schema::Template).into_bytes()));
    }
    write_new(&folder, files)
}

/// The names of the built-in themes, and then of those in the user's library.
pub fn themes() -> Vec<String> {
    let built_in = themes::names();
    let mut names: Vec<String> = built_in.iter().map(|name| name.to_string()).collect();
    for file in store::names_in(&store::library().join("templates")) {
        let name = file.trim_end_matches(".json");
        // A name such as `fantasy_back` is one more template of the theme `fantasy`.
        let is_a_theme = !name.starts_with('.') && !name.contains('_');
        if is_a_theme && !built_in.contains(&name) {
            names.push(name.to_owned());
        }
    }
    names
}

/// A theme's templates, as the files of a game that has it. `what` is as for [`add_theme`].
pub fn theme_files(what: &str) -> Result<NewFiles> {
    let mut files = built_in_files(what);
    if !files.is_empty() {
        return Ok(files);
    }
    for path in paths_on_disk(what) {
        let bytes = store::read(&path, &shown(&path), LARGEST_JSON)?;
        overhand_json::parse(&shown(&path), &bytes)?.object()?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        files.push((format!("templates/{name}"), bytes));
    }
    if files.is_empty() {
        let problem = Problem::error(Kind::UnknownTemplate, messages::no_theme(what));
        return Err(problem.among(what, themes().iter().map(String::as_str)));
    }
    Ok(files)
}

fn built_in_files(theme: &str) -> NewFiles {
    let start_with_schema = format!("{{\n  \"$schema\": \"../{}\",", Schema::Template.file());
    let mut files = NewFiles::new();
    for template in themes::BUILT_IN.iter() {
        if is_same_name(template.theme, theme) {
            let text = template.text.replacen('{', &start_with_schema, 1);
            files.push((format!("templates/{}.json", template.id), text.into_bytes()));
        }
    }
    // A template for pieces comes with the look that it extends.
    let mut wanted = Some(theme);
    while let Some(template) = wanted.and_then(piece_themes::find) {
        let text = template.text.replacen('{', &start_with_schema, 1);
        files.push((format!("templates/{}.json", template.id), text.into_bytes()));
        wanted = template.look.as_deref();
    }
    files
}

/// The templates in the first place that has any: the file itself, the library, a folder, or the game that the
/// user is in.
fn paths_on_disk(what: &str) -> Vec<PathBuf> {
    if is_template_file(what) {
        return vec![what.into()];
    }
    let library = store::library().join("templates");
    let mut paths = paths_in(&library, |name| is_file_of_theme(name, what));
    if paths.is_empty() {
        paths = paths_in(&library.join(what), is_template_file);
    }
    if paths.is_empty() {
        paths = paths_in(Path::new("templates"), |name| is_file_of_theme(name, what));
    }
    paths
}

fn paths_in(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let mut names = store::names_in(folder);
    names.retain(|name| is_wanted(name));
    names.iter().map(|name| folder.join(name)).collect()
}

fn is_template_file(name: &str) -> bool {
    has_extension(name, &["json"]) && name != GAME_FILE
}

/// Whether a file is `THEME.json` or `THEME_anything.json`.
fn is_file_of_theme(name: &str, theme: &str) -> bool {
    let Some(rest) = name.strip_prefix(theme) else {
        return false;
    };
    has_extension(name, &["json"]) && (rest == ".json" || rest.starts_with('_'))
}
