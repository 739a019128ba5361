//! Reads and writes a picture a few rows at a time, for one that is too large to be in memory whole.

use std::cell::RefCell;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, sync_channel};

use jpeg_encoder::{ImageBuffer, JpegColorType, rgb_to_ycbcr};
use overhand_problem::Text;

use super::decode::{FileKind, damaged, format_of, png_reader};
use super::encode::{jpeg_encoder, png_encoder};
use super::orientation::Orientation;
use super::{Bitmap, jpeg, profile};
use crate::messages;

/// A picture with more pixels than this is handled in strips wherever it can be.
pub const MOST_PIXELS_AT_ONCE: u64 = 32_000_000;
/// The most pixels of a file that can be read in strips. A board of a metre at 300 dpi has 140 million.
pub(crate) const MOST_PIXELS_IN_STRIPS: u64 = 160_000_000;
/// How many rows of a file are decoded at a time.
pub(super) const STRIP_ROWS: usize = 64;

/// Takes one strip, and says whether it wants the next.
pub(super) type Taker<'a> = &'a mut dyn FnMut(Bitmap) -> bool;

/// Whether a file holds its rows in the order in which they are shown.
pub(crate) fn can_be_read_in_strips(bytes: &[u8]) -> bool {
    match format_of(bytes) {
        Ok(FileKind::Png) => png_reader(bytes).is_ok_and(|reader| {
            let info = reader.info();
            let orientation = Orientation::from_exif(info.exif_metadata.as_deref());
            !info.interlaced
                && info.animation_control.is_none()
                && orientation == Orientation::UPRIGHT
        }),
        Ok(FileKind::Jpeg) => {
            jpeg::Info::read(bytes).is_ok_and(|info| info.orientation == Orientation::UPRIGHT)
        }
        _ => false,
    }
}

/// The strips of a file from the top down, as sRGB pixels. They are decoded on a thread of their own, which keeps a
/// little ahead and ends when they are dropped.
pub(crate) struct FileStrips {
    receiver: Receiver<Result<Bitmap, Text>>,
    rows_left: u32,
}

impl FileStrips {
    /// Starts on a file that [`can_be_read_in_strips`], and that has been measured to have so many rows.
    pub fn new(bytes: Vec<u8>, height: u32) -> Self {
        let (sender, receiver) = sync_channel(2);
        std::thread::spawn(move || {
            let take: Taker<'_> = &mut |strip| sender.send(Ok(strip)).is_ok();
            let outcome = match format_of(&bytes) {
                Ok(FileKind::Png) => decode_png(&bytes, take),
                _ => jpeg::decode_in_strips(&bytes, take),
            };
            // The file is let go first, so that a reader who starts again never holds it twice.
            drop(bytes);
            if let Err(reason) = outcome {
                _ = sender.send(Err(reason));
            }
        });
        Self {
            receiver,
            rows_left: height,
        }
    }
}

impl Iterator for FileStrips {
    type Item = Result<Bitmap, Text>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.rows_left == 0 {
            // The thread has ended, and has let go of the file, once its channel is closed.
            _ = self.receiver.recv();
            return None;
        }
        let received = self.receiver.recv();
        let strip = received.unwrap_or_else(|_| Err(messages::picture_is_cut_short()));
        self.rows_left = match &strip {
            Ok(strip) => self.rows_left.saturating_sub(strip.height),
            Err(_) => 0,
        };
        Some(strip)
    }
}

fn decode_png(bytes: &[u8], take: Taker<'_>) -> Result<(), Text> {
    let mut reader = png_reader(bytes)?;
    let width = reader.info().width;
    let icc = reader.info().icc_profile.clone();
    let channels = reader.output_color_type().0.samples();
    let row_bytes = width as usize * channels;
    loop {
        let mut samples = Vec::with_capacity(row_bytes * STRIP_ROWS);
        while samples.len() < row_bytes * STRIP_ROWS
            && let Some(row) = reader.next_row().map_err(damaged)?
        {
            samples.extend_from_slice(row.data());
        }
        let rows = samples.len() / row_bytes;
        if rows == 0 {
            return Ok(());
        }
        let mut strip = Bitmap::from_samples(width, rows as u32, channels, samples);
        profile::to_srgb(&mut strip, icc.as_deref());
        if !take(strip) || rows < STRIP_ROWS {
            return Ok(());
        }
    }
}

/// A picture that comes in strips from the top down, on its way into a file.
pub struct StripPicture<I> {
    /// Its width in pixels.
    pub width: u32,
    /// Its height in pixels.
    pub height: u32,
    /// Whether it is known to have no transparency.
    pub is_opaque: bool,
    /// The strips. One that cannot be made ends the writing with its error.
    pub strips: I,
}

impl<I: Iterator<Item = io::Result<Bitmap>>> StripPicture<I> {
    /// Writes it as a PNG file that notes `dpi`.
    pub fn write_png(self, dpi: f64, file: impl Write) -> io::Result<()> {
        let mut encoder = png_encoder(file, self.width, self.height, self.is_opaque, dpi);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(1 << 20)?;
        for strip in self.strips {
            let strip = strip?;
            if self.is_opaque {
                let colors: Vec<[u8; 3]> = strip
                    .pixels()
                    .iter()
                    .map(|&[r, g, b, _]| [r, g, b])
                    .collect();
                stream.write_all(colors.as_flattened())?;
            } else {
                stream.write_all(&strip.rgba)?;
            }
        }
        stream.finish()?;
        Ok(writer.finish()?)
    }

    /// Writes it as a JPEG file that notes `dpi`.
    pub fn write_jpeg(self, dpi: f64, file: impl Write) -> io::Result<()> {
        let reading = RefCell::new(Reading {
            strips: self.strips,
            strip: Bitmap::from_samples(self.width, 0, 4, Vec::new()),
            first_row: 0,
            error: None,
        });
        let rows = JpegRows {
            width: self.width,
            height: self.height,
            reading: &reading,
        };
        jpeg_encoder(file, dpi)
            .encode_image(rows)
            .map_err(io::Error::other)?;
        reading.into_inner().error.map_or(Ok(()), Err)
    }
}

/// Hands the JPEG encoder the rows that it asks for, which it does from the top down.
struct JpegRows<'a, I> {
    width: u32,
    height: u32,
    reading: &'a RefCell<Reading<I>>,
}

struct Reading<I> {
    strips: I,
    strip: Bitmap,
    /// The number of that strip's first row.
    first_row: u32,
    /// The encoder cannot be stopped, so it is given blank rows after an error.
    error: Option<io::Error>,
}

impl<I: Iterator<Item = io::Result<Bitmap>>> Reading<I> {
    fn row(&mut self, y: u32) -> Option<&[[u8; 4]]> {
        while self.error.is_none() && y >= self.first_row + self.strip.height {
            self.first_row += self.strip.height;
            match self.strips.next()? {
                Ok(strip) => self.strip = strip.on_white(),
                Err(error) => self.error = Some(error),
            }
        }
        let mut rows = self.strip.pixels().chunks(self.strip.width as usize);
        rows.nth(y.checked_sub(self.first_row)? as usize)
    }
}

impl<I: Iterator<Item = io::Result<Bitmap>>> ImageBuffer for JpegRows<'_, I> {
    fn get_jpeg_color_type(&self) -> JpegColorType {
        JpegColorType::Ycbcr
    }

    fn width(&self) -> u16 {
        self.width as u16
    }

    fn height(&self) -> u16 {
        self.height as u16
    }

    fn fill_buffers(&self, y: u16, buffers: &mut [Vec<u8>; 4]) {
        let mut reading = self.reading.borrow_mut();
        let row = reading.row(y.into()).unwrap_or_default();
        for x in 0..self.width as usize {
            let [r, g, b, _] = row.get(x).copied().unwrap_or_default();
            let (brightness, blue, red) = rgb_to_ycbcr(r, g, b);
            buffers[0].push(brightness);
            buffers[1].push(blue);
            buffers[2].push(red);
        }
    }
}
