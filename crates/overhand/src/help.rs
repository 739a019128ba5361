//! Shell completions and man pages, made from the commands' own descriptions.

use std::path::Path;

use clap::CommandFactory as _;
use clap_complete::Shell;
use clap_mangen::Man;
use overhand_jobs::Report;

use crate::arguments::Arguments;

/// The man page of one command.
struct ManPage {
    file: String,
    text: String,
}

/// The script that completes commands in a shell.
pub fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "overhand", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// The program's own page, and then one for each command.
fn man_pages() -> Vec<ManPage> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    let mut pages = vec![man_page_of(&program)];
    pages.extend(program.get_subcommands().map(man_page_of));
    pages
}

fn man_page_of(command: &clap::Command) -> ManPage {
    let page = Man::new(command.clone());
    let mut text = Vec::new();
    page.render(&mut text)
        .expect("writing to memory cannot fail");
    ManPage {
        file: page.get_filename(),
        text: String::from_utf8_lossy(&text).into_owned(),
    }
}

/// The program's own man page.
pub fn man_page() -> String {
    man_pages().swap_remove(0).text
}

/// Writes all the man pages into a folder.
pub fn write_man_pages(folder: &Path) -> Report {
    let mut report = Report::default();
    for ManPage { file, text } in man_pages() {
        let path = folder.join(file);
        match overhand_store::write(&path, text.as_bytes()) {
            Ok(()) => report.outputs.push(path.display().to_string()),
            Err(problem) => return Report::of(problem),
        }
    }
    report
}
