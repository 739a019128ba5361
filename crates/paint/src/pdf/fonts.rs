//! Embeds each font once, cut down to the glyphs that are used, with the text that they stand for.

use std::collections::BTreeMap;
use std::io::{self, Write};

use overhand_problem::{Kind, Problem, Text};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Chunk, Filter, Name, Rect, Ref, Str};
use skrifa::font::name::NameId;
use subsetter::GlyphRemapper;

use super::deflate;
use super::file::File;
use crate::font::Font;
use crate::{Digest, Digester, GlyphRun, messages};

const IDENTITY: SystemInfo<'_> = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

/// The fonts that a document uses, by their digests.
#[derive(Default)]
pub(super) struct Fonts(BTreeMap<Digest, Subset>);

/// The part of one font that is used.
struct Subset {
    font: Font,
    /// Gives each used glyph its code in the document.
    glyphs: GlyphRemapper,
    /// The text that each code stands for.
    text: BTreeMap<u16, String>,
    /// The font's object, once a stream has named it.
    id: Option<Ref>,
}

/// How a font describes its glyphs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum OutlineFormat {
    TrueType,
    Cff,
}

/// How far a glyph moves the pen, in thousandths of an em.
pub(super) fn width(font: &Font, glyph: u16) -> f64 {
    (font.advance(glyph) * 100_000.0).round() / 100.0
}

impl Fonts {
    /// Gives a code to each glyph of a run that has none yet.
    pub fn add_glyphs(&mut self, run: &GlyphRun) {
        let new = || Subset {
            font: run.font.clone(),
            glyphs: GlyphRemapper::new(),
            text: BTreeMap::new(),
            id: None,
        };
        let subset = self.0.entry(run.font.digest()).or_insert_with(new);
        for glyph in &run.glyphs {
            let code = subset.glyphs.remap(glyph.id);
            if glyph.id != 0 && !glyph.text.is_empty() {
                subset
                    .text
                    .entry(code)
                    .or_insert_with(|| run.text[glyph.text.clone()].replace('\u{a0}', " "));
            }
        }
    }

    /// The code by which a stream shows a glyph.
    pub fn code(&self, font: &Font, glyph: u16) -> u16 {
        self.0
            .get(&font.digest())
            .and_then(|subset| subset.glyphs.get(glyph))
            .unwrap_or(0)
    }

    /// Reserves a font's object, which is written last, when all its glyphs are known.
    pub fn reserve(&mut self, font: Digest, file: &mut File<impl Write>) -> Ref {
        let id = file.reserve();
        if let Some(subset) = self.0.get_mut(&font) {
            subset.id = Some(id);
        }
        id
    }

    /// Writes every font that was reserved.
    pub fn write(&self, file: &mut File<impl Write>) -> io::Result<()> {
        for subset in self.0.values() {
            if let Some(id) = subset.id {
                subset.write(id, file)?;
            }
        }
        Ok(())
    }
}

impl Subset {
    fn write(&self, id: Ref, file: &mut File<impl Write>) -> io::Result<()> {
        let program = self.program()?;
        // Of a CFF font, a PDF takes only the table that has the outlines.
        let (format, program) = match cff_table(&program) {
            Some(table) => (OutlineFormat::Cff, table),
            None => (OutlineFormat::TrueType, &program[..]),
        };
        let name = self.name();
        let name = Name(name.as_bytes());

        let program = file.add(|chunk, id| write_program(chunk, id, program, format))?;
        let descriptor =
            file.add(|chunk, id| self.write_descriptor(chunk, id, name, program, format))?;
        let descendant =
            file.add(|chunk, id| self.write_descendant(chunk, id, name, descriptor, format))?;
        let to_unicode = file.add(|chunk, id| self.write_text_map(chunk, id))?;
        file.write(id, |chunk, id| {
            chunk
                .type0_font(id)
                .base_font(name)
                .encoding_predefined(Name(b"Identity-H"))
                .descendant_font(descendant)
                .to_unicode(to_unicode);
        })
    }

    fn write_descriptor(
        &self,
        chunk: &mut Chunk,
        id: Ref,
        name: Name<'_>,
        program: Ref,
        format: OutlineFormat,
    ) {
        let thousandths = |ems: f64| (ems * 1000.0).round() as f32;
        let from_font_units = |units: f64| thousandths(units / self.font.units_per_em());
        let boxes = self
            .glyphs
            .remapped_gids()
            .filter_map(|glyph| self.font.ink(glyph));
        let ink = boxes.fold(kurbo::Rect::ZERO, |all, one| all.union(one));
        let bounds = Rect::new(
            from_font_units(ink.x0),
            from_font_units(ink.y0),
            from_font_units(ink.x1),
            from_font_units(ink.y1),
        );
        let metrics = self.font.metrics();
        let mut descriptor = chunk.font_descriptor(id);
        descriptor
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(bounds)
            .italic_angle(0.0)
            .stem_v(80.0)
            .ascent(thousandths(metrics.ascent))
            .descent(-thousandths(metrics.descent))
            .cap_height(thousandths(metrics.cap_height));
        match format {
            OutlineFormat::Cff => descriptor.font_file3(program),
            OutlineFormat::TrueType => descriptor.font_file2(program),
        };
    }

    fn write_descendant(
        &self,
        chunk: &mut Chunk,
        id: Ref,
        name: Name<'_>,
        descriptor: Ref,
        format: OutlineFormat,
    ) {
        let subtype = match format {
            OutlineFormat::Cff => CidFontType::Type0,
            OutlineFormat::TrueType => CidFontType::Type2,
        };
        let mut font = chunk.cid_font(id);
        font.subtype(subtype)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor);
        if format == OutlineFormat::TrueType {
            font.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let widths = self
            .glyphs
            .remapped_gids()
            .map(|glyph| width(&self.font, glyph) as f32);
        font.widths().consecutive(0, widths);
    }

    /// Writes what each code stands for, so that the text can be searched and copied.
    fn write_text_map(&self, chunk: &mut Chunk, id: Ref) {
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, text) in &self.text {
            map.pair_with_multiple(code, text.chars());
        }
        let deflated = deflate(&map.finish());
        chunk.stream(id, &deflated).filter(Filter::FlateDecode);
    }

    /// A font file that has only the used glyphs.
    fn program(&self) -> io::Result<Vec<u8>> {
        let source = self.font.source();
        let data = (*source.data).as_ref();
        let subset = match source.weight {
            Some(weight) => {
                let variations = [(subsetter::Tag::new(b"wght"), weight)];
                subsetter::subset_with_variations(data, source.index, &variations, &self.glyphs)
            }
            None => subsetter::subset(data, source.index, &self.glyphs),
        };
        subset.map_err(|error| {
            let wording =
                messages::font_cannot_be_embedded(&self.font.family(), Text::verbatim(error));
            io::Error::other(Problem::error(Kind::BadFont, wording))
        })
    }

    /// Six capitals that tell this subset from others, and then the font's own name.
    fn name(&self) -> String {
        let glyphs: Vec<f64> = self.glyphs.remapped_gids().map(f64::from).collect();
        let digest = Digester::default()
            .digest(self.font.digest())
            .numbers(&glyphs)
            .finish();
        let mut name = String::new();
        for byte in &digest.0.to_le_bytes()[..6] {
            name.push(char::from(b'A' + byte % 26));
        }
        name.push('+');
        let font_name = self.font.name(NameId::POSTSCRIPT_NAME);
        let font_name = font_name.as_deref().unwrap_or("Font");
        let is_allowed = |c: &char| c.is_ascii_alphanumeric() || *c == '-';
        name.extend(font_name.chars().filter(is_allowed).take(100));
        name
    }
}

fn cff_table(program: &[u8]) -> Option<&[u8]> {
    let font = skrifa::FontRef::new(program).ok()?;
    Some(font.table_data(skrifa::Tag::new(b"CFF "))?.as_bytes())
}

fn write_program(chunk: &mut Chunk, id: Ref, program: &[u8], format: OutlineFormat) {
    let deflated = deflate(program);
    let mut stream = chunk.stream(id, &deflated);
    stream.filter(Filter::FlateDecode);
    match format {
        OutlineFormat::Cff => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
        OutlineFormat::TrueType => stream.pair(Name(b"Length1"), program.len() as i32),
    };
}
