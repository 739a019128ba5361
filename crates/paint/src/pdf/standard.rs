//! What a document says of itself, which for a press is laid down by PDF/X.

use std::io::{self, Write};

use pdf_writer::types::{OutputIntentSubtype, TrappingStatus};
use pdf_writer::writers::{Catalog, DocumentInfo, OutputIntent};
use pdf_writer::{Filter, Name, Ref, Str, TextStr};

use super::{Document, Inks};
use crate::Digest;

const PRODUCER: &str = "Overhand";

/// Makes a document CMYK and PDF/X.
#[derive(Clone)]
pub struct Press {
    pub inks: Inks,
    pub standard: Standard,
    /// For what must be flattened into pixels.
    pub dpi: f64,
    /// The year, month and day.
    pub date: (u16, u8, u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standard {
    /// The edition of 2003. It has no transparency.
    X1a,
    X4,
}

impl Standard {
    pub const NAMES: [(&str, Self); 2] = [("4", Self::X4), ("1a", Self::X1a)];

    fn name(self) -> &'static str {
        match self {
            Self::X1a => "PDF/X-1a:2003",
            Self::X4 => "PDF/X-4",
        }
    }
}

impl<W: Write> Document<W> {
    pub(super) fn catalog(&mut self, title: &str, subject: Option<&str>) -> io::Result<Ref> {
        let (mut profile, mut metadata) = (None, None);
        if let Some(press) = &self.press {
            let deflated = super::deflate(&press.inks.profile);
            profile = Some(self.file.add(|chunk, id| {
                _ = chunk
                    .icc_profile(id, &deflated)
                    .n(4)
                    .filter(Filter::FlateDecode)
            })?);
            if press.standard == Standard::X4 {
                let packet = xmp(press, title, subject, self.file.digest());
                metadata = Some(
                    self.file
                        .add(|chunk, id| _ = chunk.metadata(id, packet.as_bytes()))?,
                );
            }
        }
        self.file.add(|chunk, id| {
            let mut catalog = chunk.indirect(id).start::<Catalog>();
            catalog.pages(self.page_tree);
            if self
                .press
                .as_ref()
                .is_none_or(|press| press.standard != Standard::X1a)
            {
                // Asks the print dialog not to shrink the cards to fit its margins.
                catalog
                    .viewer_preferences()
                    .pair(Name(b"PrintScaling"), Name(b"None"));
            }
            metadata.map(|metadata| catalog.metadata(metadata));
            if let Some((press, profile)) = self.press.as_ref().zip(profile) {
                let (name, is_registered) = &press.inks.condition;
                let mut intents = catalog.insert(Name(b"OutputIntents")).array();
                let mut intent = intents.push().start::<OutputIntent>();
                intent
                    .subtype(OutputIntentSubtype::PDFX)
                    .info(TextStr(name))
                    .dest_output_profile(profile);
                if *is_registered {
                    intent
                        .output_condition_identifier(TextStr(name))
                        .registry_name(TextStr("http://www.color.org"));
                } else {
                    intent.output_condition_identifier(TextStr("Custom"));
                }
            }
        })
    }

    pub(super) fn info(&mut self, title: &str, subject: Option<&str>) -> io::Result<Ref> {
        self.file.add(|chunk, id| {
            let mut info = chunk.indirect(id).start::<DocumentInfo>();
            info.title(TextStr(title)).producer(TextStr(PRODUCER));
            subject.map(|subject| info.subject(TextStr(subject)));
            if let Some(Press {
                standard,
                date: (year, month, day),
                ..
            }) = self.press
            {
                let date = format!("D:{year:04}{month:02}{day:02}000000Z");
                info.trapped(TrappingStatus::NotTrapped)
                    .pair(Name(b"GTS_PDFXVersion"), TextStr(standard.name()));
                info.pair(Name(b"CreationDate"), Str(date.as_bytes()))
                    .pair(Name(b"ModDate"), Str(date.as_bytes()));
            }
        })
    }
}

fn xmp(press: &Press, title: &str, subject: Option<&str>, id: Digest) -> String {
    let (year, month, day) = press.date;
    let date = xmp_writer::DateTime::new(year, month, day, 0, 0, 0, xmp_writer::Timezone::Utc);
    let mut packet = xmp_writer::XmpWriter::new();
    packet
        .title([(None, title)])
        .producer(PRODUCER)
        .trapped(false)
        .pdfx_version(press.standard.name());
    subject.map(|subject| packet.description([(None, subject)]));
    packet
        .create_date(date)
        .modify_date(date)
        .metadata_date(date);
    packet
        .document_id(&format!("xmp.did:{id}"))
        .instance_id(&format!("xmp.iid:{id}"))
        .version_id("1");
    packet.rendition_class(xmp_writer::RenditionClass::Default);
    packet.finish(None)
}
