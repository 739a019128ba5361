//! The command line. It turns arguments into a job, and the job's report into words or JSON.

mod arguments;
mod help;
mod messages;
mod problems;
mod progress;
mod server;
mod summary;

use std::io::Write as _;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use clap::Parser as _;
use overhand_jobs as jobs;
use overhand_jobs::Report;
use overhand_problem::{Kind, Problem, Text};
use overhand_simulator::Snapshot;

use arguments::{Addition, Arguments, Command, Render, Simulate};
use problems::Detail;
use progress::Bar;

/// The system's allocator would return each card's megabytes of pixels, and then pay for fresh pages for the next.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Deeply nested SVGs and templates need a larger stack than a thread usually has.
const STACK_BYTES: usize = 16 << 20;
const WATCH_INTERVAL: Duration = Duration::from_millis(150);
/// The exit code for a command that was typed wrongly.
const WRONG_USAGE: u8 = 2;

fn main() -> ExitCode {
    let typed = arguments::with_a_command(std::env::args_os().collect());
    let arguments = match Arguments::try_parse_from(typed) {
        Ok(arguments) => arguments,
        Err(error) => return show_usage(&error),
    };
    silence_panics();
    match run_on_own_threads(&arguments) {
        Ok(code) => code,
        Err(reason) => {
            let problem = Problem::error(Kind::Internal, messages::had_to_stop(reason))
                .hint(messages::report_the_backtrace());
            finish(&arguments, &Report::of(problem), Instant::now())
        }
    }
}

/// Shows the help or the version that was asked for, or what is wrong with the arguments.
fn show_usage(error: &clap::Error) -> ExitCode {
    _ = error.print();
    if !error.use_stderr() {
        return ExitCode::SUCCESS;
    }
    if std::env::args_os().any(|argument| argument == "--json") {
        let text = error.to_string();
        let first_paragraph = text.split("\n\n").next().unwrap_or_default();
        let reason = first_paragraph.trim_start_matches("error: ");
        let problem =
            Problem::error(Kind::Usage, messages::wrong_usage(reason)).hint(messages::see_help());
        print_json(&Report::of(problem));
    }
    ExitCode::from(WRONG_USAGE)
}

/// A panic is reported as a problem, such as that of the card being drawn, so it prints only if a backtrace is wanted.
fn silence_panics() {
    panic::set_hook(Box::new(|panic| {
        if std::env::var_os("RUST_BACKTRACE").is_some() {
            eprintln!("{panic}\n{}", std::backtrace::Backtrace::capture());
        }
    }));
}

/// Runs the command in a pool of threads. It fails with the reason if the pool cannot start, or the command panics.
fn run_on_own_threads(arguments: &Arguments) -> Result<ExitCode, Text> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(arguments.jobs.unwrap_or(0).into())
        .stack_size(STACK_BYTES)
        .build()
        .map_err(Text::verbatim)?;
    let run_in_pool = AssertUnwindSafe(|| pool.install(|| run(arguments)));
    panic::catch_unwind(run_in_pool).map_err(|_| messages::an_unexpected_fault())
}

fn run(arguments: &Arguments) -> ExitCode {
    let started = Instant::now();
    let report = match &arguments.command {
        Command::New(new) => jobs::new(&new.folder, &new.options()),
        Command::List(cards) => jobs::list(&cards.request()),
        Command::Check(check) => jobs::check(&check.cards.request(), &Bar::new("Checking")),
        Command::Keep { folder } => jobs::keep(&overhand_project::Request::new(folder)),
        Command::Render(render) => render_and_watch(arguments, render),
        Command::Print(print) => jobs::print(
            &print.cards.request(),
            &print.options(),
            &Bar::new("Printing"),
        ),
        Command::Export(export) => jobs::export(
            &export.target,
            &export.cards.request(),
            &export.options(),
            &Bar::new("Exporting"),
        ),
        Command::Studio(studio) => {
            server::studio(studio, arguments.json).map_or_else(Report::of, |()| Report::default())
        }
        Command::Table(table) => Report::of_game(
            &table.cards.request(),
            server::table(table, arguments.json)
                .err()
                .unwrap_or_default(),
        ),
        Command::Simulate(simulate) => simulate_or_replay(simulate),
        Command::Odds(odds) => jobs::odds::odds(&odds.cards.request(), &odds.options()),
        Command::Rulebook(rulebook) => {
            jobs::rulebook(&rulebook.cards.request(), &rulebook.options())
        }
        Command::Box(tuck_box) => jobs::tuck_box(&tuck_box.cards.request(), &tuck_box.options()),
        Command::Calibrate(calibrate) => {
            jobs::calibrate(calibrate.game().as_ref(), &calibrate.options())
        }
        Command::Fetch(cards) => jobs::fetch(&cards.request()),
        Command::Retheme(retheme) => jobs::retheme(&retheme.cards.request(), &retheme.theme),
        Command::Add(add) => match add.kind {
            Addition::Frames => jobs::add_frames(&add.what, &add.destination()),
            Addition::Theme => jobs::add_theme(&add.what, &add.destination()),
            Addition::Font => jobs::add_font(&add.what, &add.destination()),
        },
        Command::Allow { folder } => jobs::allow(folder),
        Command::Schema { kind } => return print_text(&overhand_project::schema::schema(*kind)),
        Command::ScriptTypes => return print_text(jobs::script_types()),
        Command::Completions { shell } => return print_text(&help::completions(*shell)),
        Command::Man { out: None } => return print_text(&help::man_page()),
        Command::Man { out: Some(folder) } => help::write_man_pages(folder),
        Command::Icons { words } => return print_icons(arguments, words),
    };
    let code = finish(arguments, &report, started);
    // Freeing a large game's cards one by one would only keep the user waiting.
    std::mem::forget(report);
    code
}

/// Renders once. With `--watch` it renders again after each change, until the game can no longer be found.
fn render_and_watch(arguments: &Arguments, render: &Render) -> Report {
    loop {
        let started = Instant::now();
        let report = jobs::render(
            &render.cards.request(),
            &render.options(),
            &Bar::new("Rendering"),
        );
        if !render.watch || report.is_outdated().is_none() {
            return report;
        }
        finish(arguments, &report, started);
        eprintln!("Watching for changes. Press Ctrl+C to stop.");
        while report.is_outdated() == Some(false) {
            std::thread::sleep(WATCH_INTERVAL);
        }
        // A program may save a file in several steps, so it is given time to finish.
        std::thread::sleep(WATCH_INTERVAL);
    }
}

/// Plays many games, or with `--replay` lists the steps of one.
fn simulate_or_replay(simulate: &Simulate) -> Report {
    let request = simulate.cards.request();
    let options = simulate.options();
    if let Some(seed) = simulate.replay {
        return jobs::simulate::replay(&request, &options, seed);
    }
    let bar = Bar::of_games();
    let never = AtomicBool::new(false);
    let show = |snapshot: &Snapshot<'_>| bar.show_games(snapshot);
    if let Some(file) = &simulate.out {
        let variant = request.variant.as_deref();
        let people = |root: &std::path::Path| overhand_studio::games_of_people(root, variant);
        return jobs::lab::simulate_to_page(&request, &options, file, &people, &show);
    }
    jobs::simulate::simulate(&request, &options, &never, &show).report
}

fn print_icons(arguments: &Arguments, words: &[String]) -> ExitCode {
    let names = jobs::search_icons(words);
    if arguments.json {
        return print_text(&format!("{}\n", serde_json::json!({ "icons": names })));
    }
    eprintln!(
        "Icons found: {}. Write one in a cell as {{icon:NAME}}.",
        names.len()
    );
    let mut lines = String::new();
    for name in names {
        lines += name;
        lines += "\n";
    }
    print_text(&lines)
}

/// Ends a command whose whole output is one text. A reader that has gone away, such as `head`, is no error.
fn print_text(text: &str) -> ExitCode {
    _ = std::io::stdout().write_all(text.as_bytes());
    ExitCode::SUCCESS
}

/// Shows a job's report, and gives the exit code that it calls for.
fn finish(arguments: &Arguments, report: &Report, started: Instant) -> ExitCode {
    if arguments.json {
        print_json(report);
    } else {
        print_words(&arguments.command, report, started.elapsed());
    }
    let is_strict = matches!(&arguments.command, Command::Check(check) if check.strict);
    if report
        .problems
        .iter()
        .any(|problem| problem.kind == Kind::Usage)
    {
        ExitCode::from(WRONG_USAGE)
    } else if report.has_errors() || (is_strict && !report.problems.is_empty()) {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    }
}

fn print_json(report: &Report) {
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    _ = serde_json::to_writer(&mut out, report);
    _ = writeln!(out);
    _ = out.flush();
}

fn print_words(command: &Command, report: &Report, took: Duration) {
    if let Command::List(_) = command {
        summary::list(report);
    }
    summary::simulation(report);
    summary::take_out(report);
    let detail = match command {
        Command::Check(_) => Detail::All,
        _ => Detail::FewOfEachKind,
    };
    // The last words of a print say in one line what it left out.
    let has_printed = matches!(command, Command::Print(_)) && !report.outputs.is_empty();
    problems::show_some(report, detail, |problem| {
        !has_printed || !summary::is_summed_up(report, problem)
    });
    if let Command::Odds(question) = command {
        summary::odds(question, report);
    }
    summary::outcome(command, report, took);
}
