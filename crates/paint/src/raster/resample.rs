//! Decodes and scales an image for one place on a card.

use std::ops::Range;

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x4;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use kurbo::{Rect, Size};
use overhand_problem::{Kind, Place, Problem};
use vello_cpu::peniko::ImageAlphaType;
use vello_cpu::{PixelMetadata, Pixmap};

use super::sources::pixels_of;
use super::subject::{Tone, take_searched};
use super::transpose::transposed;
use super::window::Window;
use crate::codec::budget::Allowance;
use crate::codec::jpeg::Planar;
use crate::codec::jpeg::planes::Plane;
use crate::codec::{Bitmap, PixelSize, premultiply};
use crate::scene::Image;
use crate::{Digest, Digester, messages};

/// A part of an image, and the size that it is wanted at.
pub(crate) struct Request {
    /// The part, in the image's pixels.
    crop: Rect,
    size: PixelSize,
    /// A digest of the pixels that the request gives.
    pub digest: Digest,
}

/// An image at its full size. The last one is kept while a card is painted, since a frame's slices
/// and the mirrored edges of art each show the same image again.
pub(crate) struct Decoded {
    digest: Digest,
    samples: Samples,
    _allowance: Option<Allowance>,
}

enum Samples {
    /// Premultiplied pixels.
    Pixels {
        bitmap: Bitmap,
        has_transparency: bool,
    },
    Planar(Planar),
    /// A few rows at a time of a very large image.
    Window(Window),
}

impl Decoded {
    pub(super) fn new(image: &Image) -> Result<Self, Problem> {
        if let Some(searched) = take_searched(image) {
            return Ok(searched);
        }
        let allowance = image.allowance();
        let size = PixelSize {
            width: image.header.width as usize,
            height: image.header.height as usize,
        };
        let samples = match image.file_bytes()? {
            Some(bytes) if image.is_read_in_strips(&bytes) => {
                Samples::Window(Window::new(image.strips(bytes)?))
            }
            Some(bytes) => match Planar::decode(&bytes, size) {
                Some(planar) => Samples::Planar(planar),
                None => Samples::premultiplied(image.decode_file(&bytes)?),
            },
            None => Samples::premultiplied(pixels_of(image)?),
        };
        Ok(Self {
            digest: image.digest(),
            samples,
            _allowance: allowance,
        })
    }

    /// A very large image, scaled down to `size` so that any of its pixels can be looked at.
    pub(super) fn reduced(image: &Image, size: Size) -> Result<Self, Problem> {
        let area = size.to_rect();
        let mut rgba = Vec::new();
        if let Some(request) = Request::new(image, area, area, size) {
            rgba = request
                .pixmap(image, &mut None)?
                .data_as_u8_slice()
                .to_vec();
        }
        let bitmap = Bitmap::from_samples(size.width as u32, size.height as u32, 4, rgba);
        Ok(Self {
            // The inverse tells these pixels from the image's own.
            digest: Digest(!image.digest().0),
            samples: Samples::Pixels {
                has_transparency: !bitmap.is_opaque(),
                bitmap,
            },
            _allowance: None,
        })
    }

    pub(super) fn is_of(&self, image: &Image) -> bool {
        self.digest == image.digest()
    }

    /// Gives back its share of the decoding budget, which no other thread must wait for while it lies idle.
    pub(super) fn without_allowance(self) -> Self {
        Self {
            _allowance: None,
            ..self
        }
    }

    /// The colour of a pixel inside the image.
    pub(super) fn tone_at(&self, x: usize, y: usize) -> Tone {
        match &self.samples {
            Samples::Pixels { bitmap, .. } => Tone::of_pixel(bitmap.pixel(x as u32, y as u32)),
            Samples::Window(_) => unreachable!("an image that is read in strips is reduced first"),
            Samples::Planar(planar) => {
                let [brightness, blueness, redness] = planar.planes.each_ref().map(|plane| {
                    let row = y / plane.sample_size.height * plane.width.next_multiple_of(4);
                    f64::from(plane.samples[row + x / plane.sample_size.width])
                });
                Tone {
                    brightness,
                    blueness,
                    redness,
                }
            }
        }
    }
}

impl Samples {
    fn premultiplied(mut bitmap: Bitmap) -> Self {
        let has_transparency = !bitmap.is_opaque();
        if has_transparency {
            premultiply(&mut bitmap.rgba);
        }
        Self::Pixels {
            bitmap,
            has_transparency,
        }
    }

    fn has_transparency(&self) -> bool {
        match self {
            Self::Pixels {
                has_transparency, ..
            } => *has_transparency,
            Self::Planar(_) => false,
            Self::Window(window) => window.has_transparency,
        }
    }
}

impl Request {
    /// Asks for the part `window` of an image that covers `whole`, at `size` pixels. Gives `None` if
    /// nothing would show.
    pub fn new(image: &Image, whole: Rect, window: Rect, size: Size) -> Option<Self> {
        let x_scale = image.size().width / whole.width();
        let y_scale = image.size().height / whole.height();
        let part = window - whole.origin().to_vec2();
        let crop = Rect::new(
            part.x0 * x_scale,
            part.y0 * y_scale,
            part.x1 * x_scale,
            part.y1 * y_scale,
        )
        .intersect(image.size().to_rect());
        // With binary fractions, the left edge and the width add up to the right edge exactly.
        let crop = crop
            .scale_from_origin(1024.0)
            .round()
            .scale_from_origin(1.0 / 1024.0);
        let is_visible = crop.area() > 0.0 && size.min_side() >= 1.0;
        if !is_visible {
            return None;
        }
        let numbers = [crop.x0, crop.y0, crop.x1, crop.y1, size.width, size.height];
        let digest = Digester::default()
            .digest(image.digest())
            .numbers(&numbers)
            .finish();
        let size = PixelSize {
            width: size.width as usize,
            height: size.height as usize,
        };
        Some(Self { crop, size, digest })
    }

    /// Makes the pixels. `last` is the image that was decoded last, and becomes this one.
    pub fn pixmap(&self, image: &Image, last: &mut Option<Decoded>) -> Result<Pixmap, Problem> {
        let decoded = match last {
            Some(decoded) if decoded.digest == image.digest() => decoded,
            _ => {
                // The other image's share of memory is given back before this one waits for its own.
                *last = None;
                last.insert(Decoded::new(image)?)
            }
        };
        let mut rgba = match &mut decoded.samples {
            Samples::Pixels { bitmap, .. } => {
                let width = bitmap.width as usize;
                resized(
                    &bitmap.rgba,
                    width,
                    self.crop,
                    self.size,
                    FilterType::CatmullRom,
                )
            }
            Samples::Planar(planar) => self.scaled_planes(planar),
            Samples::Window(window) => self.scaled_in_strips(image, window)?,
        }
        .ok_or_else(|| {
            let problem = Problem::error(Kind::BadImage, messages::picture_cannot_be_scaled());
            problem.at(Place::file(image.name()))
        })?;
        if decoded.samples.has_transparency() {
            // The filter overshoots at sharp edges, and a premultiplied colour may not exceed its alpha.
            for [color @ .., alpha] in rgba.as_chunks_mut::<4>().0 {
                *color = color.map(|value| value.min(*alpha));
            }
        }
        let metadata = PixelMetadata::new(
            ImageAlphaType::AlphaPremultiplied,
            decoded.samples.has_transparency(),
        );
        Ok(Pixmap::from_parts(
            rgba,
            self.size.width as u16,
            self.size.height as u16,
            metadata,
        ))
    }

    fn scaled_planes(&self, planar: &Planar) -> Option<Vec<u8>> {
        let brightness = resized_plane(&planar.planes[0], self.crop, self.size)?;
        let blue = resized_plane(&planar.planes[1], self.crop, self.size)?;
        let red = resized_plane(&planar.planes[2], self.crop, self.size)?;
        let PixelSize { width, height } = self.size;
        let bitmap = planar.bitmap([&brightness, &blue, &red], width as u32, height as u32);
        Some(bitmap.rgba)
    }

    /// Scales a few of the wanted rows at a time, each time from the image's rows that the filter reaches.
    fn scaled_in_strips(
        &self,
        image: &Image,
        window: &mut Window,
    ) -> Result<Option<Vec<u8>>, Problem> {
        const PIXELS_AT_A_TIME: f64 = 6e6;
        let whole = image.size();
        let shrinking = self.crop.height() / self.size.height as f64;
        let reach = 2.0 * shrinking.max(1.0) + 1.0;
        let step = (PIXELS_AT_A_TIME / whole.width / shrinking).max(1.0) as usize;
        let in_image =
            |row: usize| ((self.crop.y0 + row as f64 * shrinking) * 1024.0).round() / 1024.0;
        let mut rgba = Vec::with_capacity(self.size.width * self.size.height * 4);
        for top in (0..self.size.height).step_by(step) {
            let height = step.min(self.size.height - top);
            let start = in_image(top);
            let end = in_image(top + height).min(whole.height);
            let first = (start - reach).max(0.0).floor();
            let last = (end + reach).min(whole.height).ceil();
            let rows = window.rows(image, first as usize..last as usize)?;
            let crop = Rect::new(self.crop.x0, start - first, self.crop.x1, end - first);
            let size = PixelSize {
                height,
                ..self.size
            };
            match resized(
                rows,
                whole.width as usize,
                crop,
                size,
                FilterType::CatmullRom,
            ) {
                Some(mut part) => rgba.append(&mut part),
                None => return Ok(None),
            }
        }
        Ok(Some(rgba))
    }
}

/// Scales the part `crop` of rows that have `old_width` pixels of four bytes.
fn resized(
    bytes: &[u8],
    old_width: usize,
    crop: Rect,
    size: PixelSize,
    filter: FilterType,
) -> Option<Vec<u8>> {
    let old_height = bytes.len() / 4 / old_width;
    let source =
        TypedImageRef::<U8x4>::from_buffer(old_width as u32, old_height as u32, bytes).ok()?;
    let mut scaled = vec![0; size.width * size.height * 4];
    let mut target =
        TypedImage::<U8x4>::from_buffer(size.width as u32, size.height as u32, &mut scaled).ok()?;
    let options = ResizeOptions::new()
        .resize_alg(ResizeAlg::Convolution(filter))
        .use_alpha(false)
        .crop(crop.x0, crop.y0, crop.width(), crop.height());
    Resizer::new()
        .resize_typed(&source, &mut target, &options)
        .ok()?;
    Some(scaled)
}

/// Scales one of a JPEG's planes. Scaling down the columns is many times as fast as scaling along
/// the rows, so the plane is turned for the second pass, and then turned back.
fn resized_plane(plane: &Plane, crop: Rect, size: PixelSize) -> Option<Vec<u8>> {
    let first = resized_columns(
        &plane.samples,
        plane.width,
        crop.y0..crop.y1,
        plane.sample_size.height,
        size.height,
    )?;
    let first_size = PixelSize {
        width: plane.width,
        height: size.height,
    };
    let turned = transposed(&first, first_size, size.height.next_multiple_of(4));
    let second = resized_columns(
        &turned,
        size.height,
        crop.x0..crop.x1,
        plane.sample_size.width,
        size.width,
    )?;
    let second_size = PixelSize {
        width: size.height,
        height: size.width,
    };
    Some(transposed(&second, second_size, size.width))
}

/// Scales each of a plane's columns to `new_length`. `part` is in the picture's pixels, of which
/// one sample covers `pixels_per_sample`.
fn resized_columns(
    samples: &[u8],
    columns: usize,
    part: Range<f64>,
    pixels_per_sample: usize,
    new_length: usize,
) -> Option<Vec<u8>> {
    // Colour that was stored at half the size is enlarged bilinearly, as other decoders do it.
    let is_enlarged = (new_length * pixels_per_sample) as f64 > part.end - part.start;
    let filter = if pixels_per_sample > 1 && is_enlarged {
        FilterType::Bilinear
    } else {
        FilterType::CatmullRom
    };
    // The resizer takes every four columns as the four channels of one.
    let width = columns.div_ceil(4);
    let top = part.start / pixels_per_sample as f64;
    let bottom = part.end / pixels_per_sample as f64;
    let crop = Rect::new(0.0, top, width as f64, bottom);
    resized(
        samples,
        width,
        crop,
        PixelSize {
            width,
            height: new_length,
        },
        filter,
    )
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    /// A JPEG whose red rises to the right and whose green rises downwards.
    fn ramp(width: usize, height: usize) -> Arc<Image> {
        let mut samples = Vec::new();
        for y in 0..height {
            for x in 0..width {
                samples.extend([(x * 200 / width) as u8, (y * 200 / height) as u8, 90]);
            }
        }
        let mut file = Vec::new();
        let quality = if width < 10 { 100 } else { 85 };
        jpeg_encoder::Encoder::new(&mut file, quality)
            .encode(
                &samples,
                width as u16,
                height as u16,
                jpeg_encoder::ColorType::Rgb,
            )
            .unwrap();
        Image::from_bytes("a.jpg", file).unwrap()
    }

    #[test]
    fn a_jpeg_scaled_as_planes_looks_as_it_does_scaled_as_pixels() {
        for (width, height, size) in [
            (203, 150, (90.0, 61.0)),
            (9, 7, (40.0, 33.0)),
            (64, 301, (3.0, 17.0)),
        ] {
            let image = ramp(width, height);
            let whole = Rect::new(0.0, 0.0, 1.0, 1.0);
            let window = Rect::new(0.1, 0.2, 1.0, 0.9);
            let request = Request::new(&image, whole, window, size.into()).unwrap();
            let Samples::Planar(planar) = Decoded::new(&image).unwrap().samples else {
                panic!("a plain JPEG is decoded as planes");
            };
            let pixels = pixels_of(&image).unwrap();

            let from_planes = request.scaled_planes(&planar).unwrap();
            let from_pixels = resized(
                &pixels.rgba,
                pixels.width as usize,
                request.crop,
                request.size,
                FilterType::CatmullRom,
            )
            .unwrap();
            assert_eq!(from_planes.len(), from_pixels.len());
            let mut pairs = from_planes.iter().zip(from_pixels);
            assert!(pairs.all(|(a, b)| a.abs_diff(b) <= 4), "{width}");
        }
    }
}
