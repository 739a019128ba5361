//! What a document says of itself, which for a press is laid down by PDF/X.

use std::io::{self, Write};

use pdf_writer::types::{OutputIntentSubtype, TrappingStatus};
use pdf_writer::writers::{Catalog, DocumentInfo, OutputIntent};
use pdf_writer::{Filter, Name, Ref, Str, TextStr};

use super::inks::Condition;
use super::{Document, Inks};
use crate::Digest;

const PRODUCER: &str = "Overhand";

/// The settings that make a document CMYK and PDF/X.
#[derive(Clone)]
pub struct Press {
    /// The inks that colours are separated into.
    pub inks: Inks,
    /// The edition of PDF/X to keep to.
    pub standard: Standard,
    /// The resolution of what must be flattened into pixels.
    pub dpi: f64,
    /// The year, month and day on which the document is made.
    pub date: (u16, u8, u8),
}

/// An edition of PDF/X.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standard {
    /// PDF/X-1a in its edition of 2003, which has no transparency.
    X1a,
    /// PDF/X-4, which keeps transparency.
    X4,
}

impl Standard {
    /// What a user types for each.
    pub const NAMES: [(&str, Self); 2] = [("4", Self::X4), ("1a", Self::X1a)];

    fn name(self) -> &'static str {
        match self {
            Self::X1a => "PDF/X-1a:2003",
            Self::X4 => "PDF/X-4",
        }
    }
}

impl<W: Write> Document<W> {
    /// Writes the document's root object, and the profile and metadata that it refers to.
    pub(super) fn write_catalog(&mut self, title: &str, subject: Option<&str>) -> io::Result<Ref> {
        let mut profile = None;
        let mut metadata = None;
        if let Some(press) = &self.press {
            let deflated = super::deflate(&press.inks.profile);
            profile = Some(self.file.add(|chunk, id| {
                chunk
                    .icc_profile(id, &deflated)
                    .n(4)
                    .filter(Filter::FlateDecode);
            })?);
            if press.standard == Standard::X4 {
                let packet = xmp(press, title, subject, self.file.digest());
                metadata = Some(self.file.add(|chunk, id| {
                    chunk.metadata(id, packet.as_bytes());
                })?);
            }
        }
        let is_x1a = self
            .press
            .as_ref()
            .is_some_and(|press| press.standard == Standard::X1a);
        self.file.add(|chunk, id| {
            let mut catalog = chunk.indirect(id).start::<Catalog>();
            catalog.pages(self.page_tree);
            if !is_x1a {
                // This asks the print dialog not to shrink the cards to fit its margins.
                catalog
                    .viewer_preferences()
                    .pair(Name(b"PrintScaling"), Name(b"None"));
            }
            if let Some(metadata) = metadata {
                catalog.metadata(metadata);
            }
            if let Some(press) = &self.press
                && let Some(profile) = profile
            {
                write_output_intent(&mut catalog, &press.inks.condition, profile);
            }
        })
    }

    /// Writes the document's title, maker and dates.
    pub(super) fn write_info(&mut self, title: &str, subject: Option<&str>) -> io::Result<Ref> {
        self.file.add(|chunk, id| {
            let mut info = chunk.indirect(id).start::<DocumentInfo>();
            info.title(TextStr(title)).producer(TextStr(PRODUCER));
            if let Some(subject) = subject {
                info.subject(TextStr(subject));
            }
            if let Some(press) = &self.press {
                let (year, month, day) = press.date;
                let date = format!("D:{year:04}{month:02}{day:02}000000Z");
                info.trapped(TrappingStatus::NotTrapped)
                    .pair(Name(b"GTS_PDFXVersion"), TextStr(press.standard.name()));
                info.pair(Name(b"CreationDate"), Str(date.as_bytes()))
                    .pair(Name(b"ModDate"), Str(date.as_bytes()));
            }
        })
    }
}

/// Says which printing condition the document's inks were separated for.
fn write_output_intent(catalog: &mut Catalog<'_>, condition: &Condition, profile: Ref) {
    let mut intents = catalog.insert(Name(b"OutputIntents")).array();
    let mut intent = intents.push().start::<OutputIntent>();
    intent
        .subtype(OutputIntentSubtype::PDFX)
        .info(TextStr(&condition.name))
        .dest_output_profile(profile);
    if condition.is_registered {
        intent
            .output_condition_identifier(TextStr(&condition.name))
            .registry_name(TextStr("http://www.color.org"));
    } else {
        intent.output_condition_identifier(TextStr("Custom"));
    }
}

/// The XMP metadata that PDF/X-4 requires.
fn xmp(press: &Press, title: &str, subject: Option<&str>, id: Digest) -> String {
    let (year, month, day) = press.date;
    let date = xmp_writer::DateTime::new(year, month, day, 0, 0, 0, xmp_writer::Timezone::Utc);
    let mut packet = xmp_writer::XmpWriter::new();
    packet
        .title([(None, title)])
        .producer(PRODUCER)
        .trapped(false)
        .pdfx_version(press.standard.name());
    if let Some(subject) = subject {
        packet.description([(None, subject)]);
    }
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
