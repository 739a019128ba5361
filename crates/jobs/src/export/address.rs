//! The address of the folder on the web that holds a virtual table's pictures.

use overhand_problem::Text;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::messages;

/// The characters to escape. The percent sign is not one of them, so that a pasted address is not escaped twice.
const ESCAPED: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'<')
    .add(b'>')
    .add(b'`')
    .add(b'{')
    .add(b'}')
    .add(b'|')
    .add(b'^')
    .add(b'\\');

/// Makes what the user typed into a whole address with no slash at its end, or fails with what was expected.
pub fn web_address(typed: &str) -> Result<String, Text> {
    let typed = typed.trim();
    let (scheme, rest) = typed.split_once("://").unwrap_or(("https", typed));
    let scheme = scheme.to_ascii_lowercase();
    let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
    let is_host = host.starts_with(|letter: char| letter.is_alphanumeric() || letter == '[')
        && !host.ends_with(':')
        && !host.contains([' ', '\\']);
    let is_web = scheme == "http" || scheme == "https";
    // A picture's name is added at the end, where it would become part of any query or fragment.
    let has_query = rest.contains(['?', '#']);
    if !is_web || !is_host || has_query {
        return Err(messages::a_web_folder());
    }
    let address = format!("{scheme}://{host}/{}", utf8_percent_encode(path, ESCAPED));
    Ok(address.trim_end_matches('/').to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_completed_and_escaped_once() {
        for typed in ["example.com/my game", " HTTPS://example.com/my%20game/ "] {
            assert_eq!(
                web_address(typed).as_deref(),
                Ok("https://example.com/my%20game")
            );
        }
        assert_eq!(
            web_address("http://example.com:81/dragón").as_deref(),
            Ok("http://example.com:81/drag%C3%B3n")
        );
        for typed in [
            "ftp://example.com",
            "/home/me",
            r"C:\cards",
            "C:/cards",
            "my game",
            "example.com/a?dl=0",
        ] {
            assert!(web_address(typed).is_err(), "{typed}");
        }
    }
}
