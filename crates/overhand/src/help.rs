//! Shell completions and man pages, made from the commands' own descriptions.

use std::path::Path;

use clap::CommandFactory as _;
use clap_complete::Shell;
use clap_mangen::Man;
use overhand_jobs::Report;

use crate::arguments::Arguments;

pub fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "overhand", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// Each with its file's name, the program's own first.
fn man_pages() -> Vec<(String, String)> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    let each = [&program]
        .into_iter()
        .chain(program.get_subcommands())
        .map(|command| {
            let (page, mut text) = (Man::new(command.clone()), Vec::new());
            page.render(&mut text)
                .expect("writing to memory cannot fail");
            (
                page.get_filename(),
                String::from_utf8_lossy(&text).into_owned(),
            )
        });
    each.collect()
}

pub fn man_page() -> String {
    man_pages().swap_remove(0).1
}

pub fn write_man_pages(folder: &Path) -> Report {
    let mut report = Report::default();
    for (name, text) in man_pages() {
        let path = folder.join(name);
        match overhand_store::write(&path, text.as_bytes()) {
            Ok(()) => report.outputs.push(path.display().to_string()),
            Err(problem) => return Report::of(problem),
        }
    }
    report
}
