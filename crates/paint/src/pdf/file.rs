//! The PDF's outer structure, written an object at a time so that the file is never whole in memory.

use std::io::{self, Write};

use overhand_problem::{Kind, Problem};
use pdf_writer::{Chunk, Ref};

use crate::{Digest, messages};

/// A PDF file, and the place of each object that it has so far.
pub(super) struct File<W: Write> {
    out: W,
    length: u64,
    /// Where each object starts, by its number less one.
    offsets: Vec<u64>,
}

/// The inside of a stream that is being written.
pub(super) struct StreamBody<'a, W: Write>(&'a mut File<W>);

impl<W: Write> Write for StreamBody<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.append(bytes)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.out.flush()
    }
}

impl<W: Write> File<W> {
    pub fn new(out: W, version: &str) -> io::Result<Self> {
        let mut file = Self {
            out,
            length: 0,
            offsets: Vec::new(),
        };
        file.append(&[b"%PDF-", version.as_bytes(), b"\n%\x80\x81\x82\x83\n"].concat())?;
        Ok(file)
    }

    /// A number for an object that must be referred to before it can be written.
    pub fn reserve(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    /// Writes an object whose number was reserved. `build` must write exactly one object.
    pub fn write(&mut self, id: Ref, build: impl FnOnce(&mut Chunk, Ref)) -> io::Result<()> {
        let mut chunk = Chunk::new();
        build(&mut chunk, id);
        self.offsets[id.get() as usize - 1] = self.length;
        self.append(chunk.as_bytes())
    }

    /// Writes an object under a new number.
    pub fn add(&mut self, build: impl FnOnce(&mut Chunk, Ref)) -> io::Result<Ref> {
        let id = self.reserve();
        self.write(id, build)?;
        Ok(id)
    }

    /// Writes a stream whose length is not known beforehand. `entries` are the rest of its dictionary.
    pub fn add_stream(
        &mut self,
        entries: &str,
        write: impl FnOnce(StreamBody<'_, W>) -> io::Result<()>,
    ) -> io::Result<Ref> {
        let id = self.reserve();
        let length_id = self.reserve();
        self.offsets[id.get() as usize - 1] = self.length;
        let start = format!(
            "{} 0 obj\n<< {entries} /Length {} 0 R >>\nstream\n",
            id.get(),
            length_id.get()
        );
        self.append(start.as_bytes())?;
        let before = self.length;
        write(StreamBody(self))?;
        let length = i32::try_from(self.length - before).map_err(io::Error::other)?;
        self.append(b"\nendstream\nendobj\n\n")?;
        self.write(length_id, |chunk, id| chunk.indirect(id).primitive(length))?;
        Ok(id)
    }

    /// A digest of where the objects so far lie, which tells this file from others.
    pub fn digest(&self) -> Digest {
        Digest::of(bytemuck::cast_slice(&self.offsets))
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.length += bytes.len() as u64;
        self.out.write_all(bytes)
    }

    /// Writes the table of objects and the trailer.
    pub fn finish(mut self, catalog: Ref, info: Ref) -> io::Result<W> {
        const LARGEST_OFFSET: u64 = 9_999_999_999;
        if self.length > LARGEST_OFFSET {
            let problem = Problem::error(Kind::TooLarge, messages::pdf_is_too_large());
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, problem));
        }
        let size = self.offsets.len() + 1;
        let mut table = format!("xref\n0 {size}\n0000000000 65535 f \n");
        for offset in &self.offsets {
            table += &format!("{offset:010} 00000 n \n");
        }
        let id = self.digest();
        let catalog = catalog.get();
        let info = info.get();
        table += &format!(
            "trailer\n<< /Size {size} /Root {catalog} 0 R /Info {info} 0 R /ID [<{id}> <{id}>] >>\n"
        );
        table += &format!("startxref\n{}\n%%EOF\n", self.length);
        self.append(table.as_bytes())?;
        self.out.flush()?;
        Ok(self.out)
    }
}
