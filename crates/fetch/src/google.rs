//! Sheets behind a link. They are fetched afresh each time, since the designer has probably just
//! edited them.

use std::io::Cursor;

use overhand_problem::{Kind, Place, Problem};

use crate::address::setting;
use crate::cache::{cache, sha256};
use crate::failures::{cannot_fetch, explain};
use crate::http::{download, get};
use crate::messages;

const GOOGLE: &str = "https://docs.google.com";

/// A spreadsheet file that came from a link.
pub struct LinkedSheet {
    /// The content of the file.
    pub bytes: Vec<u8>,
    /// The warning that this is the copy from an earlier run, if the link could not be fetched.
    pub stale: Option<Problem>,
}

/// Fetches a Google Sheets link as the browser shows it, or the address of any spreadsheet file. A
/// link to one tab gives that tab, and a link to a whole document gives every tab.
pub fn sheet(link: &str) -> Result<LinkedSheet, Problem> {
    let name = cache_name(link);
    let fetched = match GoogleLink::parse(link) {
        Some(google) => google.download(link),
        None => download(link),
    };
    match (fetched, cache().get(&name)) {
        (Ok(bytes), Some(kept)) if has_same_contents(&bytes, &kept) => Ok(LinkedSheet {
            bytes: kept,
            stale: None,
        }),
        (Ok(bytes), _) => {
            cache().put(&name, &bytes);
            Ok(LinkedSheet { bytes, stale: None })
        }
        (Err(failure), Some(kept)) => {
            let wording = messages::using_earlier_copy(failure.whole_text());
            let problem = Problem::warning(Kind::CannotFetch, wording).at(Place::file(link));
            Ok(LinkedSheet {
                bytes: kept,
                stale: Some(problem),
            })
        }
        (Err(failure), None) => Err(failure),
    }
}

/// Gives what [`sheet`] last got for this link.
pub fn cached_sheet(link: &str) -> Option<LinkedSheet> {
    Some(LinkedSheet {
        bytes: cache().get(&cache_name(link))?,
        stale: None,
    })
}

/// For a link to one tab of a Google Sheet, gives the link to the whole document.
pub fn whole_workbook(link: &str) -> Option<String> {
    let google @ GoogleLink { tab: Some(_), .. } = GoogleLink::parse(link)? else {
        return None;
    };
    let page = if google.is_published {
        "pubhtml"
    } else {
        "edit"
    };
    Some(format!("{GOOGLE}{}/{page}", google.document_path()))
}

fn cache_name(link: &str) -> String {
    match GoogleLink::parse(link) {
        Some(google) => sha256(format!("{GOOGLE}{}", google.export_path()).as_bytes()),
        None => sha256(link.as_bytes()),
    }
}

/// A workbook is zipped anew for each download, so its bytes may differ although nobody has edited
/// it.
fn has_same_contents(one: &[u8], other: &[u8]) -> bool {
    if one == other {
        return true;
    }
    let Some(sums) = checksums(one) else {
        return false;
    };
    checksums(other) == Some(sums)
}

/// What a zip's directory says about the content of one file.
#[derive(PartialEq)]
struct Checksum {
    size: u64,
    crc: u32,
}

/// The checksum of each file in a zip, or `None` if the bytes are not a zip.
fn checksums(bytes: &[u8]) -> Option<Vec<Checksum>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
    let mut sums = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index).ok()?;
        sums.push(Checksum {
            size: file.size(),
            crc: file.crc32(),
        });
    }
    Some(sums)
}

/// What a link to a Google Sheet says.
struct GoogleLink<'a> {
    id: &'a str,
    /// Whether it came from "Publish to web", and not from "Share".
    is_published: bool,
    tab: Option<&'a str>,
}

impl<'a> GoogleLink<'a> {
    fn parse(link: &'a str) -> Option<Self> {
        let (_scheme, address) = link.split_once("://")?;
        let (host, path) = address.split_once('/')?;
        if !host.eq_ignore_ascii_case("docs.google.com") {
            return None;
        }
        let steps = path.split(['?', '#']).next()?.split('/');
        let mut steps = steps
            .skip_while(|step| *step != "spreadsheets")
            .skip_while(|step| *step != "d")
            .skip(1);
        let first = steps.next()?;
        let is_published = first == "e";
        let id = if is_published { steps.next()? } else { first };
        if id.is_empty() {
            return None;
        }
        let tab = match path
            .split(['?', '#', '&'])
            .find_map(|part| part.strip_prefix("gid="))
        {
            Some("") => None,
            tab => tab,
        };
        Some(Self {
            id,
            is_published,
            tab,
        })
    }

    fn document_path(&self) -> String {
        format!(
            "/spreadsheets/d/{}{}",
            if self.is_published { "e/" } else { "" },
            self.id
        )
    }

    fn export_path(&self) -> String {
        let document = self.document_path();
        match (self.is_published, self.tab) {
            (true, Some(tab)) => format!("{document}/pub?gid={tab}&single=true&output=csv"),
            (true, None) => format!("{document}/pub?output=xlsx"),
            (false, Some(tab)) => format!("{document}/export?format=csv&gid={tab}"),
            (false, None) => format!("{document}/export?format=xlsx"),
        }
    }

    /// Problems name `link`, which is the address that the user knows.
    fn download(&self, link: &str) -> Result<Vec<u8>, Problem> {
        let server = setting("OVERHAND_GOOGLE_URL").unwrap_or_else(|| GOOGLE.to_owned());
        let url = format!("{}{}", server.trim_end_matches('/'), self.export_path());
        let reply = get(&url).map_err(|error| explain(link, &error))?;
        let asks_for_sign_in =
            matches!(reply.status, 401 | 403) || (reply.status == 200 && reply.is_page);
        if asks_for_sign_in {
            let hint = if self.is_published {
                messages::publish_sheet()
            } else {
                messages::share_sheet()
            };
            let problem = Problem::error(Kind::CannotFetch, messages::sheet_asks_for_sign_in());
            return Err(problem.hint(hint).at(Place::file(link)));
        }
        if reply.status == 400 && self.tab.is_some() {
            return Err(cannot_fetch(link, messages::no_such_tab(link))
                .hint(messages::copy_tab_link_again()));
        }
        reply.into_file(link)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn export(link: &str) -> Option<String> {
        Some(
            GoogleLink::parse(link)?
                .export_path()
                .replace("/spreadsheets/", ""),
        )
    }

    #[test]
    fn links_as_people_copy_them_become_downloads() {
        for (link, download) in [
            (
                "spreadsheets/d/Ab-c/edit?usp=sharing",
                "d/Ab-c/export?format=xlsx",
            ),
            (
                "spreadsheets/u/0/d/Ab-c/edit#gid=12",
                "d/Ab-c/export?format=csv&gid=12",
            ),
            (
                "a/school.test/spreadsheets/d/Ab-c",
                "d/Ab-c/export?format=xlsx",
            ),
            (
                "spreadsheets/d/e/2PACX/pubhtml?gid=7&single=true",
                "d/e/2PACX/pub?gid=7&single=true&output=csv",
            ),
            (
                "spreadsheets/d/e/2PACX/pubhtml",
                "d/e/2PACX/pub?output=xlsx",
            ),
        ] {
            assert_eq!(
                export(&format!("{GOOGLE}/{link}")).as_deref(),
                Some(download)
            );
        }
    }

    #[test]
    fn the_address_of_another_host_is_left_as_it_is() {
        assert_eq!(export("https://g.test/spreadsheets/d/Ab-c/edit"), None);
        assert_eq!(
            export("https://docs.google.com.g.test/spreadsheets/d/Ab-c/edit"),
            None
        );
    }
}
