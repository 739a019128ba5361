//! Decodes a plain baseline JPEG to its brightness and two colour differences. Scaling those planes
//! takes less than half the work of scaling pixels. Any other kind of JPEG, and any file with a
//! fault, is left to the general decoder.
//!
//! A file is a series of units. Each unit holds up to four blocks of 8 × 8 brightness samples, and
//! then one block of each colour difference.

use fearless_simd::Simd;

use super::cosines::{self, WAVES};
use super::entropy::{Bits, Block};
use super::headers::{Channel, Headers};
use crate::codec::PixelSize;
use crate::simd::widest;

/// The samples of one channel.
pub(crate) struct Plane {
    /// Each row is padded to a multiple of four.
    pub samples: Vec<u8>,
    pub width: usize,
    /// How many of the picture's pixels one sample covers.
    pub sample_size: PixelSize,
}

impl Plane {
    fn blank(picture: PixelSize, sample_size: PixelSize) -> Self {
        let width = picture.width.div_ceil(sample_size.width);
        let height = picture.height.div_ceil(sample_size.height);
        Self {
            samples: vec![0; width.next_multiple_of(4) * height],
            width,
            sample_size,
        }
    }
}

/// A scan's bytes without markers, and without the zero that a file has after each `0xff`.
struct CodedData {
    /// They end in 16 spare bytes, which [`Bits`] needs.
    bytes: Vec<u8>,
    /// Where each stretch between restarts ends.
    ends: Vec<usize>,
}

impl CodedData {
    fn read(mut coded: &[u8]) -> Option<Self> {
        let mut bytes = Vec::with_capacity(coded.len() + 16);
        let mut ends = Vec::new();
        loop {
            let (plain, rest) = coded.split_at(memchr::memchr(0xff, coded)?);
            bytes.extend_from_slice(plain);
            match rest.get(1)? {
                0 => bytes.push(0xff),
                0xd0..=0xd7 => ends.push(bytes.len()), // A restart.
                0xd9 => break,                         // The end of the picture.
                _ => return None,
            }
            coded = &rest[2..];
        }
        ends.push(bytes.len());
        bytes.extend([0; 16]);
        Some(Self { bytes, ends })
    }
}

/// Decodes a file that has been measured, and allowed, to be of this `size`.
pub(crate) fn decode(file: &[u8], size: PixelSize) -> Option<[Plane; 3]> {
    let headers = Headers::read(file)?;
    if headers.size()? != size {
        return None;
    }
    let channels = headers.channels()?;
    let data = CodedData::read(headers.coded)?;
    let mut scan = Scan::new(&data, headers.restart_interval);

    let Channel { across, down, .. } = channels[0];
    let color_sample = PixelSize {
        width: across,
        height: down,
    };
    let mut planes = [
        Plane::blank(
            size,
            PixelSize {
                width: 1,
                height: 1,
            },
        ),
        Plane::blank(size, color_sample),
        Plane::blank(size, color_sample),
    ];
    let units_across = size.width.div_ceil(across * 8);
    let units_down = size.height.div_ceil(down * 8);
    let blocks_in_unit = across * down + 2;
    let mut blocks = vec![[0; 64]; units_across * blocks_in_unit];
    let mut strip = vec![[0.0; 8]; units_across * across * down * 8];
    for row in 0..units_down {
        widest!(_ => scan.read_row(&channels, &mut blocks))?;
        let mut first_block = 0;
        for (channel, plane) in channels.iter().zip(&mut planes) {
            let units = blocks
                .chunks_exact(blocks_in_unit)
                .map(|unit| &unit[first_block..]);
            widest!(simd => transform(simd, channel, units, &mut strip, plane, row));
            first_block += channel.across * channel.down;
        }
    }
    let has_overrun = scan.bits.position() > *scan.ends.first()?;
    if has_overrun {
        return None;
    }
    Some(planes)
}

/// Reads the coefficients of one row of units after another.
struct Scan<'a> {
    bytes: &'a [u8],
    /// Where the present stretch between restarts ends, and then each later one.
    ends: &'a [usize],
    bits: Bits<'a>,
    units_until_restart: usize,
    restart_interval: usize,
    /// The first coefficient of each channel's latest block.
    means: [i16; 3],
}

impl<'a> Scan<'a> {
    fn new(data: &'a CodedData, restart_interval: usize) -> Self {
        let restart_interval = if restart_interval == 0 {
            usize::MAX
        } else {
            restart_interval
        };
        Self {
            bytes: &data.bytes,
            ends: &data.ends,
            bits: Bits::new(&data.bytes, 0),
            units_until_restart: restart_interval,
            restart_interval,
            means: [0; 3],
        }
    }

    #[inline(always)]
    fn read_row(&mut self, channels: &[Channel<'_>; 3], blocks: &mut [Block]) -> Option<()> {
        // The compiler can keep a local copy in registers.
        let mut bits = self.bits.clone();
        let brightness_blocks = channels[0].across * channels[0].down;
        for unit in blocks.chunks_exact_mut(brightness_blocks + 2) {
            if self.units_until_restart == 0 {
                let (&end, later_ends) = self.ends.split_first()?;
                if bits.position() > end {
                    return None;
                }
                bits = Bits::new(self.bytes, end);
                self.ends = later_ends;
                self.units_until_restart = self.restart_interval;
                self.means = [0; 3];
            }
            self.units_until_restart -= 1;
            unit.fill([0; 64]);
            for (index, block) in unit.iter_mut().enumerate() {
                let channel = (index + 1).saturating_sub(brightness_blocks);
                bits.read_block(channels[channel].tables, &mut self.means[channel], block)?;
            }
        }
        self.bits = bits;
        Some(())
    }
}

/// Fills the plane's part of one row of units. `strip` is room for the samples before rounding.
#[inline(always)]
fn transform<'a, S: Simd>(
    simd: S,
    channel: &Channel<'_>,
    units: impl ExactSizeIterator<Item = &'a [Block]>,
    strip: &mut [[f32; 8]],
    plane: &mut Plane,
    row: usize,
) {
    let Channel { across, down, .. } = *channel;
    let waves = &*WAVES;
    let stride = units.len() * across;
    for (index, unit) in units.enumerate() {
        for y in 0..down {
            for x in 0..across {
                let block = &unit[y * across + x];
                let rows = &mut strip[y * 8 * stride + index * across + x..];
                cosines::transform(simd, block, channel.steps, waves, rows, stride);
            }
        }
    }
    let rows = plane
        .samples
        .chunks_exact_mut(plane.width.next_multiple_of(4))
        .skip(row * down * 8)
        .take(down * 8);
    for (levels, samples) in strip.chunks_exact(stride).zip(rows) {
        cosines::round(levels.as_flattened(), samples);
    }
}

/// Opaque RGBA pixels, from three planes of one size.
pub(crate) fn pixels([brightness, blue, red]: [&[u8]; 3]) -> Vec<u8> {
    let mut pixels = vec![[0; 4]; brightness.len()];
    widest!(_ => convert_colors(&mut pixels, brightness, blue, red));
    pixels.into_flattened()
}

/// The arithmetic is in 64ths of a level, so that it fits in 16 bits.
#[inline(always)]
fn convert_colors(pixels: &mut [[u8; 4]], brightness: &[u8], blue: &[u8], red: &[u8]) {
    // A weight is the standard's factor times 16,384.
    let weighted = |difference: u8, weight: i32| {
        let centered = (i16::from(difference) - 128) << 8;
        ((i32::from(centered) * weight) >> 16) as i16
    };
    for (((pixel, &brightness), &blue), &red) in
        pixels.iter_mut().zip(brightness).zip(blue).zip(red)
    {
        let grey = i16::from(brightness) * 64 + 32;
        let level = |offset: i16| ((grey + offset) >> 6).clamp(0, 255) as u8;
        *pixel = [
            level(weighted(red, 22970)),
            level(weighted(blue, -5638) + weighted(red, -11700)),
            level(weighted(blue, 29032)),
            255,
        ];
    }
}

#[cfg(test)]
mod tests {
    use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use zune_jpeg::JpegDecoder;
    use zune_jpeg::zune_core::bytestream::ZCursor;

    use crate::codec::PixelSize;

    /// A JPEG of any size, quality, sampling and restart interval, and its size.
    fn file() -> impl Strategy<Value = (Vec<u8>, PixelSize)> {
        use SamplingFactor::{F_1_1, F_1_2, F_2_1, F_2_2};
        let sampling = prop::sample::select(vec![F_1_1, F_1_2, F_2_1, F_2_2]);
        let grain = prop::collection::vec(any::<u8>(), 50..200);
        (
            1_usize..70,
            1_usize..70,
            5_u8..=100,
            sampling,
            0_u16..5,
            grain,
            0_u8..8,
        )
            .prop_map(
                |(width, height, quality, sampling, interval, grain, smoothness)| {
                    let samples: Vec<u8> = (0..width * height * 3)
                        .map(|at| ((at / 7) as u8) ^ grain[at % grain.len()] >> smoothness)
                        .collect();
                    let mut file = Vec::new();
                    let mut encoder = Encoder::new(&mut file, quality);
                    encoder.set_sampling_factor(sampling);
                    encoder.set_restart_interval(interval);
                    encoder
                        .encode(&samples, width as u16, height as u16, ColorType::Rgb)
                        .unwrap();
                    (file, PixelSize { width, height })
                },
            )
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_general_decoder_finds_the_same_samples((file, size) in file()) {
            let mut decoder = JpegDecoder::new(ZCursor::new(&file));
            decoder.decode_headers().unwrap();
            let mut raw = decoder.raw_output();
            let layout = raw.layout().unwrap();
            let mut theirs = [0, 1, 2].map(|at| vec![0; layout[at].byte_size]);
            raw.decode_into_planes(&mut theirs.each_mut().map(Vec::as_mut_slice)).unwrap();
            let planes = super::decode(&file, size).unwrap();
            for index in 0..3 {
                let plane = &planes[index];
                let stride = plane.width.next_multiple_of(4);
                prop_assert_eq!(plane.width, layout[index].width);
                prop_assert_eq!(plane.samples.len() / stride, layout[index].height);
                let their_rows = theirs[index].chunks(layout[index].stride);
                for (our_row, their_row) in plane.samples.chunks(stride).zip(their_rows) {
                    let mut pairs = our_row[..plane.width].iter().zip(their_row);
                    prop_assert!(pairs.all(|(a, b)| a.abs_diff(*b) <= 1));
                }
            }
        }

        #[test]
        fn a_file_that_has_lost_its_last_blocks_is_left_to_it((file, size) in file()) {
            let scan = memchr::memmem::find(&file, &[0xff, 0xda]).unwrap();
            prop_assert!(super::decode(&[&file[..scan + 14], &[0xff, 0xd9]].concat(), size).is_none());
        }
    }

    #[test]
    fn colours_are_those_of_the_standard() {
        let pixels = super::pixels([
            &[76, 150, 29, 128, 255],
            &[85, 44, 255, 128, 128],
            &[255, 21, 107, 128, 128],
        ]);
        assert_eq!(
            pixels.as_chunks().0,
            [
                [254, 0, 0, 255],
                [0, 255, 1, 255],
                [0, 0, 254, 255],
                [128, 128, 128, 255],
                [255; 4]
            ]
        );
    }
}
