//! SVG files. They stay vector unless they use what a scene cannot hold, such as filters.

mod convert;

use std::sync::Arc;

use kurbo::Size;
use overhand_problem::{Kind, Place, Problem};
use parking_lot::Mutex;
use resvg::{tiny_skia, usvg};

use super::{Bitmap, Header, Image, Picture, Source, broken, decode};
use crate::font::{Font, FontBook};
use crate::{Digester, Drawing, Group};

pub const MAX_SVG_BYTES: usize = 32 << 20;
const MAX_DEPTH: u32 = 100;
/// 600 dpi down the length of a poker card.
const RASTER_SIDE: f64 = 2100.0;

pub fn is_svg(bytes: &[u8]) -> bool {
    bytes
        .strip_prefix(b"\xEF\xBB\xBF")
        .unwrap_or(bytes)
        .trim_ascii_start()
        .starts_with(b"<")
}

/// `linked` fetches a picture that the SVG refers to, or refuses to.
pub fn read_svg(
    name: &str,
    bytes: &[u8],
    fonts: &FontBook,
    linked: &(dyn Fn(&str) -> Result<Vec<u8>, Problem> + Sync),
) -> Result<Picture, Problem> {
    if bytes.len() > MAX_SVG_BYTES {
        let problem = Problem::error(Kind::TooLarge, "this SVG is over the limit of {limit} MB");
        return Err(problem
            .with("limit", MAX_SVG_BYTES >> 20)
            .hint("export it as a PNG")
            .at(Place::file(name)));
    }
    let refusal = Mutex::new(None);
    let digester = Mutex::new(Digester::default());
    let embed = |bytes: Result<Vec<u8>, Problem>| match bytes
        .and_then(|bytes| Ok((Header::read(name, &bytes)?, bytes)))
    {
        Ok((header, bytes)) => {
            digester.lock().digest(header.digest);
            let kind = match bytes[0] {
                0x89 => usvg::ImageKind::PNG,
                0xff => usvg::ImageKind::JPEG,
                _ => usvg::ImageKind::WEBP,
            };
            Some(kind(Arc::new(bytes)))
        }
        Err(problem) => {
            refusal.lock().get_or_insert(problem);
            None
        }
    };
    let font = Fonts {
        book: fonts,
        used: Mutex::default(),
    };
    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, data, _, _| embed(Ok(data.to_vec()))),
        resolve_string: Box::new(|href, _, _| embed(linked(href))),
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
            font: &font,
        },
    )
    .map_err(|error| broken(name, decode::reason(error)))?;
    if let Some(problem) = refusal.into_inner() {
        return Err(problem.at(Place::file(name)));
    }

    let size = Size::new(tree.size().width().into(), tree.size().height().into());
    if let Some(nodes) = convert::children(tree.root(), name) {
        return Ok(Picture::Drawing(Drawing::new(
            size,
            vec![Group::clipped(nodes, size.to_rect()).into()],
            false,
        )));
    }
    let mut digester = digester.into_inner();
    for font in font.used.into_inner() {
        digester.digest(font.digest());
    }
    let pixels = (size * (RASTER_SIDE / size.max_side()))
        .round()
        .max(Size::new(1.0, 1.0));
    let header = Header {
        digest: digester.bytes(bytes).finish(),
        width: pixels.width as u32,
        height: pixels.height as u32,
    };
    Ok(Picture::Image(Arc::new(Image {
        name: name.into(),
        header,
        source: Source::Svg(Box::new(tree)),
    })))
}

pub(super) fn rasterize(tree: &usvg::Tree, width: u32, height: u32) -> Bitmap {
    let mut rgba = vec![0; width as usize * height as usize * 4];
    if let Some(mut pixmap) = tiny_skia::PixmapMut::from_bytes(&mut rgba, width, height) {
        let (x, y) = (
            width as f32 / tree.size().width(),
            height as f32 / tree.size().height(),
        );
        resvg::render(tree, tiny_skia::Transform::from_scale(x, y), &mut pixmap);
    }
    crate::raster::straighten(&mut rgba);
    Bitmap {
        width,
        height,
        rgba,
    }
}

/// Gives an SVG's text the same fonts as a card's.
struct Fonts<'a> {
    book: &'a FontBook,
    used: Mutex<Vec<Font>>,
}

impl Fonts<'_> {
    fn key(&self, font: Font) -> usvg::FontKey {
        let mut used = self.used.lock();
        let index = used
            .iter()
            .position(|known| *known == font)
            .unwrap_or_else(|| {
                used.push(font);
                used.len() - 1
            });
        usvg::FontKey(index as u64)
    }
}

fn families(font: &usvg::Font) -> Vec<String> {
    let name = |family: &usvg::FontFamily| match family {
        usvg::FontFamily::Named(name) => name.clone(),
        usvg::FontFamily::Serif => "serif".to_owned(),
        usvg::FontFamily::Monospace => "mono".to_owned(),
        _ => "sans".to_owned(),
    };
    font.families().iter().map(name).collect()
}

impl usvg::FontResolver for Fonts<'_> {
    fn select_font(&self, font: &usvg::Font) -> Option<usvg::FontKey> {
        let italic = font.style() != usvg::FontStyle::Normal;
        Some(
            self.key(
                self.book
                    .choose_first(&families(font), font.weight(), italic)
                    .font,
            ),
        )
    }

    fn select_fallback(
        &self,
        character: char,
        font: &usvg::Font,
        tried: &[usvg::FontKey],
    ) -> Option<usvg::FontKey> {
        let choice = self
            .book
            .covering(&[character], &families(font), font.weight(), false)?;
        Some(self.key(choice.font)).filter(|key| !tried.contains(key))
    }

    fn load(&self, key: usvg::FontKey) -> Option<usvg::FontData> {
        let used = self.used.lock();
        let (data, index, _) = used.get(key.0 as usize)?.source();
        Some(usvg::FontData {
            data: data.clone(),
            index,
        })
    }
}
