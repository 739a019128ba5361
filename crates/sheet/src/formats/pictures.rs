//! The pictures inside a workbook: what they are called, where they lie, and their bytes.

use std::collections::BTreeSet;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::limits::{MAX_FILE_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES};

const PREFIX: &str = "embedded-";
const DRAWN_FORMATS: [&str; 9] = [
    "png", "jpg", "jpeg", "jfif", "webp", "svg", "gif", "tif", "tiff",
];

/// The name that cells have for the picture at a path of the archive. It follows the picture's
/// content, so it outlasts a save that numbers the pictures anew.
pub(super) fn name_of(path: &str, checksum: u32, size: u64) -> Option<String> {
    let extension = path.rsplit_once('.')?.1.to_ascii_lowercase();
    if !DRAWN_FORMATS.contains(&&*extension) || size > MAX_FILE_BYTES as u64 {
        return None;
    }
    Some(format!("{PREFIX}{checksum:08x}{size:x}.{extension}"))
}

/// Whether a text is the name of a picture inside a workbook.
pub fn is_embedded_picture(text: &str) -> bool {
    let Some((code, extension)) = text
        .strip_prefix(PREFIX)
        .and_then(|rest| rest.split_once('.'))
    else {
        return false;
    };
    code.len() > 8
        && code.bytes().all(|byte| byte.is_ascii_hexdigit())
        && DRAWN_FORMATS.contains(&extension)
}

/// Unpacks the pictures of a workbook that have these names, one at a time, each with its name.
/// One that is damaged or past the limit on unpacked bytes is left out.
pub fn embedded_pictures(
    workbook: &[u8],
    mut wanted: BTreeSet<String>,
) -> impl Iterator<Item = (String, Vec<u8>)> {
    let mut zip = ZipArchive::new(Cursor::new(workbook)).ok();
    let mut room = MAX_UNPACKED_BYTES as u64;
    let count = zip.as_ref().map_or(0, ZipArchive::len);
    (0..count).filter_map(move |index| {
        let entry = zip.as_mut()?.by_index(index).ok()?;
        let size = entry.size();
        let name = name_of(
            &String::from_utf8_lossy(entry.name_raw()),
            entry.crc32(),
            size,
        )?;
        let name = wanted.take(&name)?;
        room = room.checked_sub(size)?;
        let mut bytes = Vec::new();
        entry.take(size).read_to_end(&mut bytes).ok()?;
        Some((name, bytes))
    })
}

/// Some neighbouring rows or columns of one size.
struct Band {
    first: u32,
    last: u32,
    size: f64,
}

/// The heights of a worksheet's rows or the widths of its columns, in points.
pub(super) struct Sizes {
    pub usual: f64,
    bands: Vec<Band>,
}

/// Where a picture lies along the rows or along the columns.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    /// The row or column that it is measured from.
    pub index: u32,
    /// How far from the start of that it begins.
    pub offset: f64,
    pub length: f64,
}

impl Sizes {
    pub fn of_rows() -> Self {
        Self {
            usual: 15.0,
            bands: Vec::new(),
        }
    }

    pub fn of_columns() -> Self {
        Self {
            usual: 48.0,
            bands: Vec::new(),
        }
    }

    /// Notes a size. Rows or columns must come in order.
    pub fn set(&mut self, first: u32, last: u32, size: f64) {
        let has_room = self.bands.len() < MAX_ROWS;
        match self.bands.last_mut() {
            Some(band) if band.last >= first => {}
            Some(band) if band.last + 1 == first && band.size == size => band.last = last,
            _ if has_room && first <= last => self.bands.push(Band { first, last, size }),
            _ => {}
        }
    }

    pub fn size_of(&self, index: u32) -> f64 {
        let position = self.bands.partition_point(|band| band.last < index);
        match self.bands.get(position) {
            Some(band) if band.first <= index => band.size,
            _ => self.usual,
        }
    }

    /// The row or column that a picture belongs to. That is the one in which it begins, unless it
    /// only reaches back into the end of that one.
    pub fn home_of(&self, extent: Extent) -> u32 {
        let Extent {
            index,
            offset,
            length,
        } = extent;
        let size = self.size_of(index);
        let part_inside = size - offset;
        if offset > size / 2.0 && part_inside < length / 2.0 {
            index.saturating_add(1)
        } else {
            index
        }
    }

    /// Measures a picture that is placed from the corner of the worksheet from its own first row
    /// or column instead.
    pub fn located(&self, mut offset: f64, length: f64) -> Extent {
        let mut index: u32 = 0;
        let mut bands = self.bands.iter().peekable();
        loop {
            let mut size = self.usual;
            let last = match bands.next_if(|band| band.first <= index) {
                Some(band) => {
                    size = band.size;
                    band.last
                }
                None => bands.peek().map_or(u32::MAX, |band| band.first - 1),
            };
            let whole = (f64::from(last - index) + 1.0) * size;
            if offset < whole || last == u32::MAX {
                let passed = (offset / size).floor().max(0.0);
                return Extent {
                    index: index.saturating_add(passed as u32),
                    offset: offset - passed * size,
                    length,
                };
            }
            offset -= whole;
            index = last + 1;
        }
    }
}
