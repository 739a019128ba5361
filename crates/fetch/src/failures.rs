//! Puts a failed request into words that need no knowledge of networks.

use std::io::ErrorKind;

use overhand_problem::{Kind, Place, Problem, Text};
use ureq::Error;

use crate::messages;

/// A download of more bytes than this fails.
pub(crate) const LARGEST_DOWNLOAD: u64 = 200 << 20;

/// An error about `url` with general advice, which the caller may replace.
pub(crate) fn cannot_fetch(url: &str, wording: Text) -> Problem {
    Problem::error(Kind::CannotFetch, wording)
        .hint(messages::check_link_and_connection())
        .at(Place::file(url))
}

/// The error for an answer that cannot be understood.
pub(crate) fn damaged(url: &str) -> Problem {
    cannot_fetch(url, messages::answer_damaged(url)).hint(messages::try_later())
}

/// Says why an answer with this HTTP status does not hold the file.
pub(crate) fn explain_status(url: &str, status: u16) -> Problem {
    match status {
        401 | 403 => {
            cannot_fetch(url, messages::url_forbidden(url)).hint(messages::link_to_public_file())
        }
        404 | 410 => cannot_fetch(url, messages::url_not_found(url)).hint(messages::check_link()),
        _ => cannot_fetch(url, messages::server_answered(url, status)).hint(messages::try_later()),
    }
}

/// Says why a request got no answer.
pub(crate) fn explain(url: &str, error: &Error) -> Problem {
    if is_interruption(error) {
        return cannot_fetch(url, messages::connection_broke(url)).hint(messages::try_later());
    }
    if let Some(rustls::Error::InvalidCertificate(_)) = tls_fault(error) {
        return cannot_fetch(url, messages::untrusted_certificate(url))
            .hint(messages::check_date_and_certificate());
    }
    match error {
        Error::BodyExceedsLimit(_) => cannot_fetch(
            url,
            messages::download_too_large(url, LARGEST_DOWNLOAD >> 20),
        )
        .hint(messages::link_to_smaller_file()),
        Error::BadUri(_) | Error::Http(_) => {
            cannot_fetch(url, messages::not_a_web_address(url)).hint(messages::check_link())
        }
        Error::Timeout(_) => cannot_fetch(url, messages::server_too_slow(url)),
        Error::TooManyRedirects | Error::RedirectFailed => {
            cannot_fetch(url, messages::endless_redirects(url))
                .hint(messages::link_to_file_itself())
        }
        Error::ConnectProxyFailed(_) | Error::InvalidProxyUrl => {
            cannot_fetch(url, messages::proxy_refused(url)).hint(messages::check_proxy())
        }
        Error::Protocol(_) | Error::LargeResponseHeader(..) => damaged(url),
        _ if tls_fault(error).is_some() => cannot_fetch(url, messages::no_secure_connection(url)),
        _ => cannot_fetch(url, messages::server_unreachable(url)).hint(messages::check_online()),
    }
}

/// Tells whether a connection was made and then broke, in which case another may well succeed.
pub(crate) fn is_interruption(error: &Error) -> bool {
    use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
    let Error::Io(error) = error else {
        return false;
    };
    matches!(
        error.kind(),
        BrokenPipe | ConnectionAborted | ConnectionReset | UnexpectedEof
    )
}

fn tls_fault(error: &Error) -> Option<&rustls::Error> {
    match error {
        Error::Rustls(fault) => Some(fault),
        Error::Io(error) => error.get_ref()?.downcast_ref(),
        _ => None,
    }
}
