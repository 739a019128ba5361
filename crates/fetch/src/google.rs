//! Sheets behind a link. They are fetched afresh each time, since the designer has probably just edited them.

use overhand_problem::{Kind, Place, Problem};

use crate::{cache, get, sha256};

pub struct LinkedSheet {
    pub bytes: Vec<u8>,
    /// Set if this is the copy from an earlier run.
    pub stale: Option<Problem>,
}

/// Takes a Google Sheets link as the browser shows it, or the address of any spreadsheet file.
pub fn sheet(link: &str) -> Result<LinkedSheet, Problem> {
    let url = export_url(link).unwrap_or_else(|| link.to_owned());
    let name = sha256(url.as_bytes());
    let fetched = get(&url).and_then(|reply| match reply.status {
        200 if !reply.is_page => Ok(reply.body),
        200 | 401 | 403 => Err(Problem::error(Kind::CannotFetch, "this sheet asks for a sign-in")
            .hint("in Google Sheets choose Share, then \"Anyone with the link\", and leave downloading allowed")
            .at(Place::file(link))),
        _ => reply.into_file(link),
    });
    match fetched {
        Ok(bytes) => {
            cache().put(&name, &bytes);
            Ok(LinkedSheet { bytes, stale: None })
        }
        Err(failure) => {
            let bytes = cache().get(&name).ok_or_else(|| failure.clone())?;
            let problem = Problem::warning(Kind::CannotFetch, "using the copy from an earlier run: {reason}");
            Ok(LinkedSheet { bytes, stale: Some(problem.with("reason", failure.message()).at(Place::file(link))) })
        }
    }
}

/// What [`sheet`] last got.
pub fn cached_sheet(link: &str) -> Option<LinkedSheet> {
    let url = export_url(link).unwrap_or_else(|| link.to_owned());
    Some(LinkedSheet { bytes: cache().get(&sha256(url.as_bytes()))?, stale: None })
}

/// A link to one tab gives that tab; one to the whole document gives every tab.
fn export_url(link: &str) -> Option<String> {
    let (start, rest) = link.split_once("/spreadsheets/")?;
    let (_, rest) = rest.split_once("d/")?;
    let (published, rest) = rest.strip_prefix("e/").map_or((false, rest), |rest| (true, rest));
    let id = rest.split(['/', '?', '#']).next().filter(|id| !id.is_empty())?;
    let tab = rest.split(['?', '#', '&']).find_map(|part| part.strip_prefix("gid="));
    Some(match (published, tab) {
        (true, Some(tab)) => format!("{start}/spreadsheets/d/e/{id}/pub?gid={tab}&single=true&output=csv"),
        (true, None) => format!("{start}/spreadsheets/d/e/{id}/pub?output=csv"),
        (false, Some(tab)) => format!("{start}/spreadsheets/d/{id}/export?format=csv&gid={tab}"),
        (false, None) => format!("{start}/spreadsheets/d/{id}/export?format=xlsx"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_as_people_copy_them_become_downloads() {
        let export = |rest: &str| {
            export_url(&format!("https://g.test/spreadsheets/{rest}"))
                .unwrap()
                .replace("https://g.test/spreadsheets/", "")
        };
        assert_eq!(export("d/Ab-c/edit?usp=sharing"), "d/Ab-c/export?format=xlsx");
        assert_eq!(export("u/0/d/Ab-c/edit#gid=12"), "d/Ab-c/export?format=csv&gid=12");
        assert_eq!(export("d/e/2PACX/pubhtml?gid=7&single=true"), "d/e/2PACX/pub?gid=7&single=true&output=csv");
        assert_eq!(export_url("https://g.test/cards.csv"), None);
    }
}
