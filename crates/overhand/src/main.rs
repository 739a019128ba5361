//! The command line. It turns arguments into a job, and the job's report into words or JSON.

mod arguments;
mod help;
mod problems;
mod progress;
mod server;
mod summary;

use std::io::Write as _;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser as _;
use overhand_jobs as jobs;
use overhand_jobs::Report;
use overhand_problem::{Kind, Problem};

use arguments::{Addition, Arguments, Command};
use progress::Bar;

/// The system's allocator hands each card's megabytes of pixels back, and pays for fresh pages on the next.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Deeply nested SVGs and templates need more than a thread's usual share.
const STACK_BYTES: usize = 16 << 20;
const WATCH_INTERVAL: Duration = Duration::from_millis(150);

fn main() -> ExitCode {
    let arguments =
        match Arguments::try_parse_from(arguments::with_a_command(std::env::args_os().collect())) {
            Ok(arguments) => arguments,
            Err(error) => return wrong_usage(&error),
        };
    // A fault while drawing a card is reported as that card's problem.
    std::panic::set_hook(Box::new(|panic| {
        if std::env::var_os("RUST_BACKTRACE").is_some() {
            eprintln!("{panic}\n{}", std::backtrace::Backtrace::capture());
        }
    }));
    let threads = rayon::ThreadPoolBuilder::new()
        .num_threads(arguments.jobs.unwrap_or(0).into())
        .stack_size(STACK_BYTES);
    let outcome = threads
        .build()
        .map_err(|error| error.to_string())
        .and_then(|pool| {
            let run = std::panic::AssertUnwindSafe(|| pool.install(|| run(&arguments)));
            std::panic::catch_unwind(run).map_err(|_| "an unexpected fault".to_owned())
        });
    outcome.unwrap_or_else(|reason| {
        let problem =
            Problem::error(Kind::Internal, "Overhand had to stop: {reason}").with("reason", reason);
        finish(
            &arguments,
            &Report::of(problem.hint("run it with RUST_BACKTRACE=1, and report what it says")),
            Instant::now(),
        )
    })
}

fn wrong_usage(error: &clap::Error) -> ExitCode {
    _ = error.print();
    if !error.use_stderr() {
        return ExitCode::SUCCESS;
    }
    if std::env::args_os().any(|argument| argument == "--json") {
        let text = error.to_string();
        let reason = text
            .split("\n\n")
            .next()
            .unwrap_or_default()
            .trim_start_matches("error: ");
        print_json(&Report::of(
            Problem::error(Kind::Usage, "{reason}")
                .with("reason", reason)
                .hint("see overhand --help"),
        ));
    }
    ExitCode::from(2)
}

fn run(arguments: &Arguments) -> ExitCode {
    let started = Instant::now();
    let report = match &arguments.command {
        Command::New(new) => jobs::new(&new.folder, &new.options()),
        Command::List(cards) => jobs::list(&cards.request()),
        Command::Check(check) => jobs::check(&check.cards.request(), &Bar::new("Checking")),
        Command::Render(render) => loop {
            let started = Instant::now();
            let report = jobs::render(
                &render.cards.request(),
                &render.options(),
                &Bar::new("Rendering"),
            );
            if !render.watch || report.is_outdated().is_none() {
                break report;
            }
            finish(arguments, &report, started);
            eprintln!("Watching for changes. Press Ctrl+C to stop.");
            while report.is_outdated() == Some(false) {
                std::thread::sleep(WATCH_INTERVAL);
            }
            // Programs save in several steps.
            std::thread::sleep(WATCH_INTERVAL);
        },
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
        Command::Icons { words } if arguments.json => {
            return print_text(&format!(
                "{}\n",
                serde_json::json!({ "icons": jobs::search_icons(words) })
            ));
        }
        Command::Icons { words } => {
            let names = jobs::search_icons(words);
            eprintln!(
                "Icons found: {}. Write one in a cell as {{icon:NAME}}.",
                names.len()
            );
            return print_text(
                &names
                    .iter()
                    .flat_map(|name| [name, "\n"])
                    .collect::<String>(),
            );
        }
    };
    let code = finish(arguments, &report, started);
    // Freeing a large game's cards one by one would only keep the user waiting.
    std::mem::forget(report);
    code
}

fn finish(arguments: &Arguments, report: &Report, started: Instant) -> ExitCode {
    if arguments.json {
        print_json(report);
    } else {
        if let Command::List(_) = arguments.command {
            summary::list(report);
        }
        summary::take_out(report);
        problems::show(report, matches!(arguments.command, Command::Check(_)));
        summary::outcome(&arguments.command, report, started.elapsed());
    }
    if report
        .problems
        .iter()
        .any(|problem| problem.kind == Kind::Usage)
    {
        return ExitCode::from(2);
    }
    let is_strict = matches!(&arguments.command, Command::Check(check) if check.strict);
    ExitCode::from(u8::from(
        report.has_errors() || is_strict && !report.problems.is_empty(),
    ))
}

/// A reader that has gone away, such as `head`, is no error.
fn print_text(text: &str) -> ExitCode {
    _ = std::io::stdout().write_all(text.as_bytes());
    ExitCode::SUCCESS
}

fn print_json(report: &Report) {
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    _ = serde_json::to_writer(&mut out, report);
    _ = writeln!(out).and_then(|()| out.flush());
}
