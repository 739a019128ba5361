//! Decodes and scales an image for one place on a card, and keeps the results that other cards want too.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Mutex, PoisonError};

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x4;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use kurbo::{Rect, Size};
use overhand_problem::{Kind, Place, Problem};
use vello_cpu::peniko::ImageAlphaType;
use vello_cpu::{PixelMetadata, Pixmap};

use crate::image::budget::Allowance;
use crate::image::{Bitmap, Image};
use crate::{Digest, Digester};

const KEPT_BYTES: usize = 64 << 20;
const REMEMBERED_REQUESTS: usize = 1 << 16;

pub(super) struct Request {
    /// In the image's pixels.
    crop: Rect,
    size: Size,
    digest: Digest,
}

impl Request {
    /// For the part `window` of an image that covers `whole`, at `size` pixels.
    pub fn new(image: &Image, whole: Rect, window: Rect, size: Size) -> Option<Self> {
        let (x, y) = (image.size().width / whole.width(), image.size().height / whole.height());
        let part = window - whole.origin().to_vec2();
        let crop = Rect::new(part.x0 * x, part.y0 * y, part.x1 * x, part.y1 * y).intersect(image.size().to_rect());
        // Rounded to binary fractions, so that the width adds up to the right edge exactly.
        let crop = crop.scale_from_origin(1024.0).round().scale_from_origin(1.0 / 1024.0);
        let numbers = [crop.x0, crop.y0, crop.x1, crop.y1, size.width, size.height];
        let digest = Digester::default().digest(image.digest()).numbers(&numbers).finish();
        (crop.area() > 0.0 && size.min_side() >= 1.0).then_some(Self { crop, size, digest })
    }
}

/// Most art is on one card only, so a result is kept only when it is asked for a second time.
#[derive(Default)]
pub(super) struct Cache(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    asked_for: HashSet<Digest>,
    /// The most recently used is last.
    pixmaps: VecDeque<(Digest, Arc<Pixmap>)>,
    bytes: usize,
}

/// The image that a card showed last, since a frame's slices and art's mirrored edges each show it again.
pub(super) struct Decoded {
    digest: Digest,
    /// Premultiplied.
    bitmap: Bitmap,
    transparent: bool,
    _allowance: Option<Allowance>,
}

impl Decoded {
    fn new(image: &Image) -> Result<Self, Problem> {
        let _allowance = image.allowance();
        let mut bitmap = image.decode()?;
        let transparent = !bitmap.is_opaque();
        if transparent {
            for [color @ .., alpha] in bitmap.rgba.as_chunks_mut::<4>().0 {
                *color = color.map(|value| ((u16::from(value) * u16::from(*alpha) + 127) / 255) as u8);
            }
        }
        Ok(Self { digest: image.digest(), bitmap, transparent, _allowance })
    }
}

impl Cache {
    pub fn get(&self, image: &Image, request: Request, last: &mut Option<Decoded>) -> Result<Arc<Pixmap>, Problem> {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let repeated = {
            let mut kept = lock();
            if let Some(pixmap) = kept.take(request.digest) {
                kept.keep(request.digest, pixmap.clone());
                return Ok(pixmap);
            }
            if kept.asked_for.len() >= REMEMBERED_REQUESTS {
                kept.asked_for.clear();
            }
            !kept.asked_for.insert(request.digest)
        };
        // Another image's allowance is given back before this one's is waited for.
        let known = last.take().filter(|last| last.digest == image.digest());
        let decoded = last.insert(known.map_or_else(|| Decoded::new(image), Ok)?);
        let pixmap = Arc::new(resample(image, decoded, &request)?);
        if repeated {
            lock().keep(request.digest, pixmap.clone());
        }
        Ok(pixmap)
    }
}

impl Kept {
    fn take(&mut self, digest: Digest) -> Option<Arc<Pixmap>> {
        let index = self.pixmaps.iter().rposition(|(known, _)| *known == digest)?;
        let (_, pixmap) = self.pixmaps.remove(index)?;
        self.bytes -= pixmap.data_as_u8_slice().len();
        Some(pixmap)
    }

    fn keep(&mut self, digest: Digest, pixmap: Arc<Pixmap>) {
        self.take(digest);
        self.bytes += pixmap.data_as_u8_slice().len();
        self.pixmaps.push_back((digest, pixmap));
        while self.bytes > KEPT_BYTES
            && let Some((_, oldest)) = self.pixmaps.pop_front()
        {
            self.bytes -= oldest.data_as_u8_slice().len();
        }
    }
}

fn resample(image: &Image, decoded: &Decoded, request: &Request) -> Result<Pixmap, Problem> {
    let (bitmap, transparent) = (&decoded.bitmap, decoded.transparent);
    let (width, height) = (request.size.width as u16, request.size.height as u16);
    let mut scaled = vec![0; usize::from(width) * usize::from(height) * 4];
    let crop = request.crop;
    let options = ResizeOptions::new()
        .resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom))
        .use_alpha(false)
        .crop(crop.x0, crop.y0, crop.width(), crop.height());
    let from = TypedImageRef::<U8x4>::from_buffer(bitmap.width, bitmap.height, &bitmap.rgba).ok();
    let to = TypedImage::<U8x4>::from_buffer(width.into(), height.into(), &mut scaled).ok();
    from.zip(to).and_then(|(from, mut to)| Resizer::new().resize_typed(&from, &mut to, &options).ok()).ok_or_else(
        || Problem::error(Kind::BadImage, "this picture cannot be scaled to its slot").at(Place::file(image.name())),
    )?;
    if transparent {
        // The filter overshoots at sharp edges, and a premultiplied colour may not exceed its alpha.
        for [color @ .., alpha] in scaled.as_chunks_mut::<4>().0 {
            *color = color.map(|value| value.min(*alpha));
        }
    }
    Ok(Pixmap::from_parts(scaled, width, height, PixelMetadata::new(ImageAlphaType::AlphaPremultiplied, transparent)))
}
