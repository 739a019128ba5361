//! SVG files. They stay vector unless they use what a scene cannot hold, such as filters.

mod convert;
mod fonts;
mod omissions;

use std::sync::Arc;

use kurbo::Size;
use overhand_problem::{Kind, Place, Problem, Text};
use parking_lot::Mutex;
use resvg::usvg;

use super::Picture;
use crate::codec::Format;
use crate::codec::decode::{self, FileKind};
use crate::font::FontBook;
use crate::scene::{Header, Image, ImageSource};
use crate::{DPI, Digester, Drawing, Group, messages};
use fonts::Fonts;

/// The size of the largest SVG file that is read.
pub const MAX_SVG_BYTES: usize = 32 << 20;
const MAX_DEPTH: u32 = 100;
/// The longer side of an SVG that must become pixels: 600 dpi down the length of a poker card.
const RASTER_SIDE: f64 = 2100.0;

/// Whether a picture file starts as an SVG does.
pub fn is_svg(bytes: &[u8]) -> bool {
    let without_byte_order_mark = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    without_byte_order_mark.trim_ascii_start().starts_with(b"<")
}

/// Reads an SVG file. `linked` fetches a picture that the SVG refers to, or refuses to.
pub fn read_svg(
    name: &str,
    bytes: &[u8],
    fonts: &FontBook,
    linked: &(dyn Fn(&str) -> Result<Vec<u8>, Problem> + Sync),
) -> Result<Picture, Problem> {
    if bytes.len() > MAX_SVG_BYTES {
        let wording = messages::svg_is_too_large(MAX_SVG_BYTES >> 20);
        return Err(Problem::error(Kind::TooLarge, wording)
            .hint(messages::export_the_svg_as_png())
            .at(Place::file(name)));
    }

    let pictures = InnerPictures {
        svg_name: name,
        digester: Mutex::default(),
        first_problem: Mutex::default(),
    };
    let fonts = Fonts::new(fonts);
    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, data, _, _| pictures.admit(Ok(data.to_vec()))),
        resolve_string: Box::new(|href, _, _| pictures.admit(linked(href))),
    };
    let options = usvg::Options {
        font_family: "sans".to_owned(),
        max_depth: MAX_DEPTH,
        ..Default::default()
    };
    let tree = usvg::Tree::from_data(
        bytes,
        &options,
        &usvg::Resolvers {
            image_href,
            font: &fonts,
        },
    )
    .map_err(|error| decode::unreadable(name, decode::damaged(error)))?;
    if let Some(problem) = pictures.first_problem.into_inner() {
        return Err(problem.at(Place::file(name)));
    }

    let mut warnings = omissions::find(name, bytes);
    warnings.extend(fonts.warnings(name));
    let size = Size::new(tree.size().width().into(), tree.size().height().into());
    if let Some(nodes) = convert::children(tree.root(), name) {
        let clipped = Group::clipped(nodes, size.to_rect());
        let drawing = Drawing::new(size, vec![clipped.into()], false);
        return Ok(Picture::Drawing(drawing).with_warnings(warnings));
    }

    let mut digester = pictures.digester.into_inner();
    for font in fonts.into_used() {
        digester.digest(font.digest());
    }
    let pixels = size * (RASTER_SIDE / size.max_side());
    let pixels = pixels.round().max(Size::new(1.0, 1.0));
    let header = Header {
        digest: digester.bytes(bytes).finish(),
        width: pixels.width as u32,
        height: pixels.height as u32,
    };
    let source = ImageSource::Svg(Box::new(tree));
    Ok(Picture::Image(Image::new(name.into(), header, source)).with_warnings(warnings))
}

/// Checks the pictures that an SVG embeds or links to, as the parser meets them.
struct InnerPictures<'a> {
    svg_name: &'a str,
    /// The digests of the pictures that were admitted.
    digester: Mutex<Digester>,
    first_problem: Mutex<Option<Problem>>,
}

impl InnerPictures<'_> {
    /// Gives the picture to the parser, which cannot be told of a problem, so that is kept for later.
    fn admit(&self, fetched: Result<Vec<u8>, Problem>) -> Option<usvg::ImageKind> {
        match fetched.and_then(|bytes| self.check(bytes)) {
            Ok(picture) => Some(picture),
            Err(problem) => {
                self.first_problem.lock().get_or_insert(problem);
                None
            }
        }
    }

    fn check(&self, mut bytes: Vec<u8>) -> Result<usvg::ImageKind, Problem> {
        let header = Header::read(self.svg_name, &bytes)?;
        self.digester.lock().digest(header.digest);
        let kind = match decode::format_of(&bytes) {
            Ok(FileKind::Png) => usvg::ImageKind::PNG,
            Ok(FileKind::Jpeg) => usvg::ImageKind::JPEG,
            Ok(FileKind::WebP) => usvg::ImageKind::WEBP,
            _ => {
                bytes =
                    as_png(&bytes).map_err(|reason| decode::unreadable(self.svg_name, reason))?;
                usvg::ImageKind::PNG
            }
        };
        Ok(kind(Arc::new(bytes)))
    }
}

/// A picture in a format that the parser does not take, as a PNG file.
fn as_png(bytes: &[u8]) -> Result<Vec<u8>, Text> {
    let bitmap = decode::decode(bytes)?;
    Format::Png.encode(&bitmap, DPI).map_err(decode::damaged)
}
