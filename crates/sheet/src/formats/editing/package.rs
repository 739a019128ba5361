//! A workbook's archive, in which some parts are replaced and all others are copied as they are.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use overhand_problem::{Place, Problem};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Result;
use super::plan::refusal;
use super::xml::Element;
use crate::formats::archive::Archive;
use crate::formats::errors::unreadable;
use crate::messages;

/// The most XML that one edit opens. As a tree it takes about ten times as much memory.
const MAX_OPENED_BYTES: u64 = 100_000_000;

pub(super) struct Package<'a> {
    pub archive: Archive<'a>,
    /// The text of each part that has been opened, as the file has it, by its position.
    originals: BTreeMap<usize, String>,
    /// The new text of a part, or none if it is removed.
    changed: BTreeMap<usize, Option<String>>,
    opened_bytes: u64,
}

impl<'a> Package<'a> {
    pub fn open(file: &Place, bytes: &'a [u8]) -> Result<Self> {
        Ok(Self {
            archive: Archive::open(file, bytes)?,
            originals: BTreeMap::new(),
            changed: BTreeMap::new(),
            opened_bytes: 0,
        })
    }

    /// The refusal for a workbook that is not built as expected.
    pub fn unusual(&self) -> Problem {
        refusal(&self.archive.file, messages::written_unusually())
    }

    /// The paths of the parts that pass a test.
    pub fn paths(&mut self, passes: impl Fn(&str) -> bool) -> Vec<String> {
        let mut paths = Vec::new();
        for index in 0..self.archive.zip.len() {
            if let Ok(entry) = self.archive.zip.by_index_raw(index) {
                paths.push(String::from_utf8_lossy(entry.name_raw()).into_owned());
            }
        }
        paths.retain(|path| passes(path));
        paths
    }

    /// A part as it has been left so far.
    pub fn part(&mut self, path: &str) -> Result<Element> {
        let index = self.archive.index_of(path).ok_or_else(|| self.unusual())?;
        if !self.originals.contains_key(&index) {
            let text = self.unpack(index)?;
            self.originals.insert(index, text);
        }
        let changed = self.changed.get(&index).and_then(Option::as_ref);
        Element::parse(changed.unwrap_or(&self.originals[&index])).ok_or_else(|| self.unusual())
    }

    fn unpack(&mut self, index: usize) -> Result<String> {
        let file = &self.archive.file;
        let entry = self.archive.zip.by_index(index);
        let entry = entry.map_err(|error| unreadable(file, error))?;
        let size = entry.size();
        self.opened_bytes = self.opened_bytes.saturating_add(size);
        if self.opened_bytes > MAX_OPENED_BYTES {
            return Err(refusal(file, messages::too_large_to_edit()));
        }
        let mut text = String::new();
        match entry.take(size + 1).read_to_string(&mut text) {
            Ok(length) if length as u64 == size => Ok(text),
            _ => Err(refusal(file, messages::written_unusually())),
        }
    }

    /// Replaces a part that has been opened.
    pub fn save(&mut self, path: &str, document: &Element) {
        let Some(index) = self.archive.index_of(path) else {
            return;
        };
        let text = document.written();
        if self.originals.get(&index) == Some(&text) {
            self.changed.remove(&index);
        } else {
            self.changed.insert(index, Some(text));
        }
    }

    /// Opens a part, changes it and saves it.
    pub fn change(
        &mut self,
        path: &str,
        change: impl FnOnce(&mut Element) -> Result<()>,
    ) -> Result<()> {
        let mut document = self.part(path)?;
        change(&mut document)?;
        self.save(path, &document);
        Ok(())
    }

    pub fn remove(&mut self, path: &str) {
        if let Some(index) = self.archive.index_of(path) {
            self.changed.insert(index, None);
        }
    }

    /// The bytes of the new file, which has its parts in the old order.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.write()
            .map_err(|error| unreadable(&self.archive.file, error))
    }

    fn write(&mut self) -> zip::result::ZipResult<Vec<u8>> {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..self.archive.zip.len() {
            let entry = self.archive.zip.by_index_raw(index)?;
            match self.changed.get(&index) {
                None => writer.raw_copy_file(entry)?,
                Some(None) => {}
                Some(Some(text)) => {
                    writer.start_file(String::from_utf8_lossy(entry.name_raw()), options)?;
                    writer.write_all(text.as_bytes())?;
                }
            }
        }
        Ok(writer.finish()?.into_inner())
    }
}
