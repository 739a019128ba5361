//! Puts the failures of the file system into plain words.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::Path;

use overhand_problem::{Kind, Place, Problem, Text};

use crate::messages;

/// A reason of Overhand's own, carried inside an [`io::Error`].
#[derive(Debug)]
struct WordedError(Text);

impl fmt::Display for WordedError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.english())
    }
}

impl std::error::Error for WordedError {}

/// Makes an I/O error of a reason, which [`io_reason`] gives back with its translations.
pub fn io_error(reason: Text) -> io::Error {
    io::Error::other(WordedError(reason))
}

/// Says why an operation failed, in words that fit inside another sentence.
///
/// The system's usual reasons are translated. Any other is passed on as the system words it.
pub fn io_reason(error: &io::Error) -> Text {
    if let Some(inner) = error.get_ref()
        && let Some(WordedError(reason)) = inner.downcast_ref()
    {
        return reason.clone();
    }
    if let Some(inner) = error.get_ref()
        && let Some(problem) = inner.downcast_ref::<Problem>()
    {
        return problem.whole_text();
    }
    let description = error.to_string();
    let without_code = description.split(" (os error").next().unwrap_or_default();
    let words = without_code.to_lowercase();
    let usual_reasons = [
        messages::os_permission_denied(),
        messages::os_not_permitted(),
        messages::os_not_found(),
        messages::os_file_exists(),
        messages::os_not_a_directory(),
        messages::os_is_a_directory(),
        messages::os_name_too_long(),
        messages::os_disk_full(),
        messages::os_quota_exceeded(),
        messages::os_file_too_large(),
        messages::os_read_only(),
        messages::os_too_many_open_files(),
        messages::os_input_output(),
        messages::windows_access_denied(),
        messages::windows_path_not_found(),
        messages::windows_disk_full(),
    ];
    match usual_reasons
        .into_iter()
        .find(|reason| reason.english() == words)
    {
        Some(reason) => reason,
        None => Text::verbatim(words),
    }
}

/// The problem for a file that could not be read. `name` is what the user calls the file.
pub fn cannot_read(name: &str, error: &io::Error) -> Problem {
    if is_lock(error) {
        return locked(name);
    }
    let problem = match error.kind() {
        ErrorKind::NotFound => Problem::error(Kind::MissingFile, messages::no_file(name)),
        _ => Problem::error(
            Kind::CannotRead,
            messages::cannot_read(name, io_reason(error)),
        ),
    };
    problem.at(Place::file(name))
}

/// The problem for a file that could not be written, with advice that fits the error.
pub fn cannot_write(path: &Path, error: &io::Error) -> Problem {
    let hint = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            messages::free_some_room()
        }
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => messages::move_file_in_the_way(),
        _ => messages::check_name_and_permission(),
    };
    let file = path.display().to_string();
    Problem::error(
        Kind::CannotWrite,
        messages::cannot_write(&file, io_reason(error)),
    )
    .hint(hint)
    .at(Place::file(file))
}

/// The problem for a file that another program holds.
pub(crate) fn locked(name: &str) -> Problem {
    Problem::error(Kind::FileLocked, messages::file_locked(name))
        .hint(messages::close_it_there())
        .at(Place::file(name))
}

/// Whether an operation failed because another program holds the file.
pub(crate) fn is_lock(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    const USER_MAPPED_FILE: i32 = 1224;
    let has_windows_lock_code = matches!(
        error.raw_os_error(),
        Some(SHARING_VIOLATION | LOCK_VIOLATION | USER_MAPPED_FILE)
    );
    error.kind() == ErrorKind::ResourceBusy || (cfg!(windows) && has_windows_lock_code)
}

#[cfg(test)]
mod tests {
    use overhand_problem::Language;

    use super::*;

    #[test]
    fn our_own_reasons_and_the_systems_usual_ones_are_translated() {
        let spanish = |error: io::Error| io_reason(&error).in_language(Language::Spanish);
        assert_eq!(
            spanish(io_error(messages::not_a_file())),
            "no es un archivo"
        );
        assert_eq!(
            spanish(ErrorKind::PermissionDenied.into()),
            "permiso denegado"
        );
        assert_eq!(spanish(io::Error::other("Odd (os error 9)")), "odd");
    }
}
