//! Decodes and scales an image for one place on a card.

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x4;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use kurbo::{Rect, Size};
use overhand_problem::{Kind, Place, Problem};
use vello_cpu::peniko::ImageAlphaType;
use vello_cpu::{PixelMetadata, Pixmap};

use super::transpose::transposed;
use crate::image::budget::Allowance;
use crate::image::jpeg::Planar;
use crate::image::jpeg::planes::Plane;
use crate::image::{Bitmap, Image};
use crate::{Digest, Digester};

pub(super) struct Request {
    /// In the image's pixels.
    crop: Rect,
    size: Size,
    pub digest: Digest,
}

impl Request {
    /// For the part `window` of an image that covers `whole`, at `size` pixels.
    pub fn new(image: &Image, whole: Rect, window: Rect, size: Size) -> Option<Self> {
        let (x, y) = (
            image.size().width / whole.width(),
            image.size().height / whole.height(),
        );
        let part = window - whole.origin().to_vec2();
        let crop = Rect::new(part.x0 * x, part.y0 * y, part.x1 * x, part.y1 * y)
            .intersect(image.size().to_rect());
        // Rounded to binary fractions, so that the width adds up to the right edge exactly.
        let crop = crop
            .scale_from_origin(1024.0)
            .round()
            .scale_from_origin(1.0 / 1024.0);
        let numbers = [crop.x0, crop.y0, crop.x1, crop.y1, size.width, size.height];
        let digest = Digester::default()
            .digest(image.digest())
            .numbers(&numbers)
            .finish();
        (crop.area() > 0.0 && size.min_side() >= 1.0).then_some(Self { crop, size, digest })
    }
}

/// The image that a card showed last, since a frame's slices and art's mirrored edges each show it again.
pub(super) struct Decoded {
    digest: Digest,
    samples: Samples,
    _allowance: Option<Allowance>,
}

enum Samples {
    /// Premultiplied.
    Pixels {
        bitmap: Bitmap,
        transparent: bool,
    },
    Planar(Planar),
}

impl Decoded {
    fn new(image: &Image) -> Result<Self, Problem> {
        let (_allowance, size, bytes) = (
            image.allowance(),
            image.size(),
            image.file_bytes().transpose()?,
        );
        let planar = bytes
            .as_ref()
            .and_then(|bytes| Planar::decode(bytes, size.width as u32, size.height as u32));
        let samples = match (planar, bytes) {
            (Some(planar), _) => Samples::Planar(planar),
            (None, Some(bytes)) => premultiplied(image.decode_file(&bytes)?),
            (None, None) => premultiplied(image.decode()?),
        };
        Ok(Self {
            digest: image.digest(),
            samples,
            _allowance,
        })
    }
}

fn premultiplied(mut bitmap: Bitmap) -> Samples {
    let transparent = !bitmap.is_opaque();
    if transparent {
        for [color @ .., alpha] in bitmap.rgba.as_chunks_mut::<4>().0 {
            *color = color.map(|value| ((u16::from(value) * u16::from(*alpha) + 127) / 255) as u8);
        }
    }
    Samples::Pixels {
        bitmap,
        transparent,
    }
}

impl Request {
    pub fn pixmap(&self, image: &Image, last: &mut Option<Decoded>) -> Result<Pixmap, Problem> {
        // Another image's allowance is given back before this one's is waited for.
        let known = last.take().filter(|last| last.digest == image.digest());
        let decoded = last.insert(known.map_or_else(|| Decoded::new(image), Ok)?);
        let (rgba, transparent) = self.scaled(&decoded.samples).ok_or_else(|| {
            Problem::error(Kind::BadImage, "this picture cannot be scaled to its slot")
                .at(Place::file(image.name()))
        })?;
        let metadata = PixelMetadata::new(ImageAlphaType::AlphaPremultiplied, transparent);
        Ok(Pixmap::from_parts(
            rgba,
            self.size.width as u16,
            self.size.height as u16,
            metadata,
        ))
    }

    /// The pixels, and whether any may be transparent.
    fn scaled(&self, samples: &Samples) -> Option<(Vec<u8>, bool)> {
        let size = (self.size.width as usize, self.size.height as usize);
        match samples {
            Samples::Pixels {
                bitmap,
                transparent,
            } => {
                let mut rgba = resized(
                    &bitmap.rgba,
                    bitmap.width as usize,
                    self.crop,
                    size,
                    FilterType::CatmullRom,
                )?;
                // The filter overshoots at sharp edges, and a premultiplied colour may not exceed its alpha.
                for [color @ .., alpha] in if *transparent {
                    rgba.as_chunks_mut::<4>().0
                } else {
                    &mut []
                } {
                    *color = color.map(|value| value.min(*alpha));
                }
                Some((rgba, *transparent))
            }
            Samples::Planar(planar) => {
                let [bright, blue, red] = planar
                    .planes
                    .each_ref()
                    .map(|plane| resized_plane(plane, self.crop, size));
                Some((
                    planar
                        .bitmap([&bright?, &blue?, &red?], size.0 as u32, size.1 as u32)
                        .rgba,
                    false,
                ))
            }
        }
    }
}

fn resized(
    bytes: &[u8],
    old_width: usize,
    crop: Rect,
    (width, height): (usize, usize),
    filter: FilterType,
) -> Option<Vec<u8>> {
    let old_height = bytes.len() / 4 / old_width;
    let from =
        TypedImageRef::<U8x4>::from_buffer(old_width as u32, old_height as u32, bytes).ok()?;
    let mut scaled = vec![0; width * height * 4];
    let mut to = TypedImage::<U8x4>::from_buffer(width as u32, height as u32, &mut scaled).ok()?;
    let options = ResizeOptions::new()
        .resize_alg(ResizeAlg::Convolution(filter))
        .use_alpha(false);
    Resizer::new()
        .resize_typed(
            &from,
            &mut to,
            &options.crop(crop.x0, crop.y0, crop.width(), crop.height()),
        )
        .ok()?;
    Some(scaled)
}

/// Scaling down the columns is many times as fast as along the rows, so the plane is turned for the second pass.
fn resized_plane(plane: &Plane, crop: Rect, (width, height): (usize, usize)) -> Option<Vec<u8>> {
    // Any four columns side by side can pass for a pixel's channels.
    let pass =
        |bytes: &[u8], across: usize, [start, end]: [f64; 2], reach: usize, length: usize| {
            // Colour that was stored at half the size is filled in smoothly, as other decoders do it.
            let is_filled_in = reach > 1 && (length * reach) as f64 > end - start;
            let (fours, filter) = (
                across.div_ceil(4),
                if is_filled_in {
                    FilterType::Bilinear
                } else {
                    FilterType::CatmullRom
                },
            );
            resized(
                bytes,
                fours,
                Rect::new(0.0, start / reach as f64, fours as f64, end / reach as f64),
                (fours, length),
                filter,
            )
        };
    let low = pass(
        &plane.samples,
        plane.width,
        [crop.y0, crop.y1],
        plane.reach.1,
        height,
    )?;
    let turned = transposed(&low, (plane.width, height), height.next_multiple_of(4));
    Some(transposed(
        &pass(&turned, height, [crop.x0, crop.x1], plane.reach.0, width)?,
        (height, width),
        width,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jpeg_scaled_as_planes_looks_as_it_does_scaled_as_pixels() {
        for (width, height, size) in [
            (203, 150, (90.0, 61.0)),
            (9, 7, (40.0, 33.0)),
            (64, 301, (3.0, 17.0)),
        ] {
            let ramp = |at: usize| {
                [at % width * 200 / width, at / width * 200 / height, 90].map(|level| level as u8)
            };
            let (samples, mut file) = (
                (0..width * height).flat_map(ramp).collect::<Vec<u8>>(),
                Vec::new(),
            );
            let encoder = jpeg_encoder::Encoder::new(&mut file, if width < 10 { 100 } else { 85 });
            encoder
                .encode(
                    &samples,
                    width as u16,
                    height as u16,
                    jpeg_encoder::ColorType::Rgb,
                )
                .unwrap();
            let image = Image::from_bytes("a.jpg", file).unwrap();
            let window = Rect::new(0.1, 0.2, 1.0, 0.9);
            let request =
                Request::new(&image, Rect::new(0.0, 0.0, 1.0, 1.0), window, size.into()).unwrap();
            let planar = Decoded::new(&image).unwrap().samples;
            assert!(matches!(planar, Samples::Planar(_)));
            let [ours, theirs] = [planar, premultiplied(image.decode().unwrap())]
                .map(|own| request.scaled(&own).unwrap().0);
            assert!(
                ours.len() == theirs.len()
                    && ours.iter().zip(theirs).all(|(a, b)| a.abs_diff(b) <= 4),
                "{width}"
            );
        }
    }
}
