//! Embeds each font once, cut down to the glyphs that are used, with the text that they stand for.

use std::collections::BTreeMap;
use std::io::{self, Write};

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Rect, Ref, Str};
use skrifa::font::name::NameId;
use subsetter::GlyphRemapper;

use super::deflate;
use super::file::File;
use crate::font::Font;
use crate::{Digest, Digester, GlyphRun};

const IDENTITY: SystemInfo<'_> = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

#[derive(Default)]
pub(super) struct Fonts(BTreeMap<Digest, Subset>);

struct Subset {
    font: Font,
    glyphs: GlyphRemapper,
    /// By code.
    text: BTreeMap<u16, String>,
    id: Option<Ref>,
}

/// In thousandths of an em.
pub(super) fn width(font: &Font, glyph: u16) -> f64 {
    (font.advance(glyph) * 100_000.0).round() / 100.0
}

impl Fonts {
    pub fn take_in(&mut self, run: &GlyphRun) {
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

    pub fn code(&self, font: &Font, glyph: u16) -> u16 {
        self.0
            .get(&font.digest())
            .and_then(|subset| subset.glyphs.get(glyph))
            .unwrap_or(0)
    }

    pub fn reserve(&mut self, font: Digest, file: &mut File<impl Write>) -> Ref {
        let id = file.reserve();
        self.0.entry(font).and_modify(|subset| subset.id = Some(id));
        id
    }

    pub fn write(&self, file: &mut File<impl Write>) -> io::Result<()> {
        self.0
            .values()
            .try_for_each(|subset| subset.id.map_or(Ok(()), |id| subset.write(id, file)))
    }
}

impl Subset {
    fn write(&self, id: Ref, file: &mut File<impl Write>) -> io::Result<()> {
        let program = self.program()?;
        let cff = skrifa::FontRef::new(&program)
            .ok()
            .and_then(|font| font.table_data(skrifa::Tag::new(b"CFF ")));
        let name = self.name();
        let name = Name(name.as_bytes());

        let deflated = deflate(cff.map_or(&program, |table| table.as_bytes()));
        let stream = file.add(|chunk, id| {
            let mut stream = chunk.stream(id, &deflated);
            stream.filter(Filter::FlateDecode);
            match cff {
                Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
                None => stream.pair(Name(b"Length1"), program.len() as i32),
            };
        })?;
        let descriptor = file.add(|chunk, id| {
            let thousandths = |ems: f64| (ems * 1000.0).round() as f32;
            let metrics = self.font.metrics();
            let inks = self
                .glyphs
                .remapped_gids()
                .filter_map(|glyph| self.font.ink(glyph));
            let ink = inks.fold(kurbo::Rect::ZERO, |all, one| all.union(one));
            let [x0, y0, x1, y1] = [ink.x0, ink.y0, ink.x1, ink.y1]
                .map(|units| thousandths(units / self.font.units_per_em()));
            let mut descriptor = chunk.font_descriptor(id);
            descriptor
                .name(name)
                .flags(FontFlags::SYMBOLIC)
                .bbox(Rect::new(x0, y0, x1, y1))
                .italic_angle(0.0)
                .stem_v(80.0);
            descriptor
                .ascent(thousandths(metrics.ascent))
                .descent(-thousandths(metrics.descent));
            descriptor.cap_height(thousandths(metrics.cap_height));
            if cff.is_some() {
                descriptor.font_file3(stream)
            } else {
                descriptor.font_file2(stream)
            };
        })?;
        let descendant = file.add(|chunk, id| {
            let mut font = chunk.cid_font(id);
            font.subtype(if cff.is_some() {
                CidFontType::Type0
            } else {
                CidFontType::Type2
            });
            font.base_font(name)
                .system_info(IDENTITY)
                .font_descriptor(descriptor);
            if cff.is_none() {
                font.cid_to_gid_map_predefined(Name(b"Identity"));
            }
            font.widths().consecutive(
                0,
                self.glyphs
                    .remapped_gids()
                    .map(|glyph| width(&self.font, glyph) as f32),
            );
        })?;
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.text
            .iter()
            .for_each(|(&code, text)| map.pair_with_multiple(code, text.chars()));
        let map = deflate(&map.finish());
        let to_unicode = file.add(|chunk, id| {
            chunk.stream(id, &map).filter(Filter::FlateDecode);
        })?;
        file.write(id, |chunk, id| {
            let mut font = chunk.type0_font(id);
            font.base_font(name)
                .encoding_predefined(Name(b"Identity-H"))
                .descendant_font(descendant)
                .to_unicode(to_unicode);
        })
    }

    fn program(&self) -> io::Result<Vec<u8>> {
        let (data, index, weight) = self.font.source();
        let data = (**data).as_ref();
        let subset = match weight {
            Some(weight) => subsetter::subset_with_variations(
                data,
                index,
                &[(subsetter::Tag::new(b"wght"), weight)],
                &self.glyphs,
            ),
            None => subsetter::subset(data, index, &self.glyphs),
        };
        subset.map_err(|error| {
            io::Error::other(format!(
                "the font `{}` cannot be embedded ({error})",
                self.font.family()
            ))
        })
    }

    /// Six capitals that tell this subset from others, then the font's own name.
    fn name(&self) -> String {
        let glyphs: Vec<f64> = self.glyphs.remapped_gids().map(f64::from).collect();
        let digest = Digester::default()
            .digest(self.font.digest())
            .numbers(&glyphs)
            .finish();
        let tag = digest
            .0
            .to_le_bytes()
            .into_iter()
            .take(6)
            .map(|byte| char::from(b'A' + byte % 26));
        let own = self
            .font
            .name(NameId::POSTSCRIPT_NAME)
            .unwrap_or_else(|| "Font".to_owned());
        tag.chain(['+'])
            .chain(
                own.chars()
                    .filter(|c| c.is_ascii_alphanumeric() || *c == '-')
                    .take(100),
            )
            .collect()
    }
}
