//! The commonest kind of JPEG, decoded to its brightness and two colour differences. Scaling those takes less than
//! half the work of scaling pixels. Any other kind, and any file with a fault, is left to the general decoder.

use fearless_simd::Simd;

use super::cosines::{self, WAVES};
use super::entropy::{Bits, Block, Table};
use crate::wide::widest;

pub(crate) struct Plane {
    /// Each row is padded to a multiple of four.
    pub samples: Vec<u8>,
    pub width: usize,
    /// How many of the picture's pixels a sample covers, across and down.
    pub reach: (usize, usize),
}

#[derive(Default)]
struct Headers<'a> {
    steps: [Option<[f32; 64]>; 4],
    /// For first coefficients, and for the rest.
    tables: [[Option<Box<Table>>; 4]; 2],
    frame: &'a [u8],
    scan: &'a [u8],
    /// How many units come between two restarts.
    interval: usize,
    coded: &'a [u8],
}

struct Channel<'a> {
    /// Its blocks in a unit, across and down.
    blocks: (usize, usize),
    steps: &'a [f32; 64],
    tables: [&'a Table; 2],
}

fn number(high: u8, low: u8) -> usize {
    u16::from_be_bytes([high, low]).into()
}

impl<'a> Headers<'a> {
    fn read(file: &'a [u8]) -> Option<Self> {
        let mut headers = Self {
            coded: file.get(2..)?,
            ..Self::default()
        };
        while headers.scan.is_empty() {
            let &[0xff, marker, high, low, ref rest @ ..] = headers.coded else {
                return None;
            };
            let mut body;
            (body, headers.coded) = rest.split_at_checked(number(high, low).checked_sub(2)?)?;
            match (marker, body) {
                (0xc0 | 0xc1, _) if headers.frame.is_empty() => headers.frame = body,
                (0xda, _) => headers.scan = body,
                (0xdd, &[high, low]) => headers.interval = number(high, low),
                (0xdb, _) => {
                    while let [id, rest @ ..] = body {
                        let steps: &[u8; 64];
                        (steps, body) = rest.split_first_chunk()?;
                        *headers.steps.get_mut(usize::from(*id))? = Some(steps.map(f32::from));
                    }
                }
                (0xc4, _) => {
                    while let [id, rest @ ..] = body {
                        let (counts, rest) = rest.split_first_chunk()?;
                        let symbols;
                        (symbols, body) =
                            rest.split_at_checked(counts.iter().copied().map(usize::from).sum())?;
                        let place = headers
                            .tables
                            .get_mut(usize::from(id >> 4))?
                            .get_mut(usize::from(id & 15))?;
                        *place = Some(Table::new(counts, symbols)?);
                    }
                }
                // Adobe's marker can say that the channels are red, green and blue.
                (0xee, _) if body.starts_with(b"Adobe") && body.last() != Some(&1) => return None,
                (0xe0..=0xef | 0xfe, _) => {}
                _ => return None,
            }
        }
        Some(headers)
    }

    fn channel(&self, at: usize) -> Option<Channel<'_>> {
        let (&[id, blocks, steps], &[scanned, tables]) = (
            self.frame.get(6 + at * 3..)?.first_chunk()?,
            self.scan.get(1 + at * 2..)?.first_chunk()?,
        );
        let is_usual =
            matches!((at, blocks), (_, 0x11) | (0, 0x12 | 0x21 | 0x22)) && id == scanned && id <= 3;
        let table = |kind: usize, id: u8| self.tables[kind].get(usize::from(id))?.as_deref();
        is_usual.then_some(Channel {
            blocks: ((blocks >> 4).into(), (blocks & 15).into()),
            steps: self.steps.get(usize::from(steps))?.as_ref()?,
            tables: [table(0, tables >> 4)?, table(1, tables & 15)?],
        })
    }
}

/// The coded bytes without their stuffing and markers, and where each stretch between restarts ends.
fn unstuffed(mut coded: &[u8]) -> Option<(Vec<u8>, Vec<usize>)> {
    let (mut bytes, mut ends) = (Vec::with_capacity(coded.len() + 16), Vec::new());
    loop {
        let (plain, rest) = coded.split_at(memchr::memchr(0xff, coded)?);
        bytes.extend_from_slice(plain);
        match rest.get(1)? {
            0 => bytes.push(0xff),
            0xd0..=0xd7 => ends.push(bytes.len()),
            0xd9 => break,
            _ => return None,
        }
        coded = &rest[2..];
    }
    ends.push(bytes.len());
    bytes.extend([0; 16]);
    Some((bytes, ends))
}

/// `size` is what the file has been measured, and allowed, to be.
pub(crate) fn decode(file: &[u8], size: (usize, usize)) -> Option<[Plane; 3]> {
    let headers = Headers::read(file)?;
    let (&[8, tall, high, broad, wide, 3, ..], &[3, .., 0, 63, 0]) = (headers.frame, headers.scan)
    else {
        return None;
    };
    let channels = [
        headers.channel(0)?,
        headers.channel(1)?,
        headers.channel(2)?,
    ];
    let ((width, height), (across, down)) = (size, channels[0].blocks);
    let (bytes, ends) =
        unstuffed(headers.coded).filter(|_| size == (number(broad, wide), number(tall, high)))?;
    let units = (width.div_ceil(across * 8), height.div_ceil(down * 8));
    let interval = if headers.interval == 0 {
        usize::MAX
    } else {
        headers.interval
    };
    let mut planes = [(1, 1), (across, down), (across, down)].map(|reach| {
        let (width, height) = (width.div_ceil(reach.0), height.div_ceil(reach.1));
        Plane {
            samples: vec![0; width.next_multiple_of(4) * height],
            width,
            reach,
        }
    });
    let mut scan = Scan {
        bytes: &bytes,
        ends: &ends,
        bits: Bits::new(&bytes, 0),
        left: interval,
        interval,
        means: [0; 3],
    };
    let mut blocks = vec![[0; 64]; units.0 * (across * down + 2)];
    let mut strip = vec![[0.0; 8]; units.0 * across * down * 8];
    for row in 0..units.1 {
        widest!(_ => scan.row(&channels, &mut blocks))?;
        let mut first = 0;
        for (channel, plane) in channels.iter().zip(&mut planes) {
            let of_units = blocks
                .chunks_exact(across * down + 2)
                .map(|unit| &unit[first..]);
            widest!(simd => transform(simd, channel, of_units, &mut strip, plane, row));
            first += channel.blocks.0 * channel.blocks.1;
        }
    }
    (scan.bits.position() <= *scan.ends.first()?).then_some(planes)
}

struct Scan<'a> {
    bytes: &'a [u8],
    /// Of this stretch, and those to come.
    ends: &'a [usize],
    bits: Bits<'a>,
    /// Units until the next restart.
    left: usize,
    interval: usize,
    means: [i16; 3],
}

impl Scan<'_> {
    #[inline(always)]
    fn row(&mut self, channels: &[Channel<'_>; 3], blocks: &mut [Block]) -> Option<()> {
        let (mut bits, bright) = (
            self.bits.clone(),
            channels[0].blocks.0 * channels[0].blocks.1,
        );
        for unit in blocks.chunks_exact_mut(bright + 2) {
            if self.left == 0 {
                let (&end, later) = self
                    .ends
                    .split_first()
                    .filter(|(end, _)| bits.position() <= **end)?;
                (bits, self.ends, self.left, self.means) =
                    (Bits::new(self.bytes, end), later, self.interval, [0; 3]);
            }
            self.left -= 1;
            unit.fill([0; 64]);
            for (at, block) in unit.iter_mut().enumerate() {
                let channel = (at + 1).saturating_sub(bright);
                bits.block(channels[channel].tables, &mut self.means[channel], block)?;
            }
        }
        self.bits = bits;
        Some(())
    }
}

/// Fills the plane's part of one row of units. `strip` has room for its levels.
#[inline(always)]
fn transform<'a, S: Simd>(
    simd: S,
    channel: &Channel<'_>,
    units: impl ExactSizeIterator<Item = &'a [Block]>,
    strip: &mut [[f32; 8]],
    plane: &mut Plane,
    row: usize,
) {
    let ((across, down), waves) = (channel.blocks, &*WAVES);
    let stride = units.len() * across;
    for (at, unit) in units.enumerate() {
        for y in 0..down {
            for x in 0..across {
                let rows = &mut strip[y * 8 * stride + at * across + x..];
                cosines::transform(
                    simd,
                    &unit[y * across + x],
                    channel.steps,
                    waves,
                    rows,
                    stride,
                );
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

/// Opaque pixels, from planes of one size.
pub(crate) fn pixels([bright, blue, red]: [&[u8]; 3]) -> Vec<u8> {
    #[inline(always)]
    fn convert(pixels: &mut [[u8; 4]], bright: &[u8], blue: &[u8], red: &[u8]) {
        for (((pixel, &bright), &blue), &red) in pixels.iter_mut().zip(bright).zip(blue).zip(red) {
            // In 64ths, so that it all fits in 16 bits.
            let part = |difference: u8, weight: i32| {
                ((i32::from((i16::from(difference) - 128) << 8) * weight) >> 16) as i16
            };
            let bright = i16::from(bright) * 64 + 32;
            let level = |more: i16| ((bright + more) >> 6).clamp(0, 255) as u8;
            *pixel = [
                level(part(red, 22970)),
                level(part(blue, -5638) + part(red, -11700)),
                level(part(blue, 29032)),
                255,
            ];
        }
    }
    let mut pixels = vec![[0; 4]; bright.len()];
    widest!(_ => convert(&mut pixels, bright, blue, red));
    pixels.into_flattened()
}

#[cfg(test)]
mod tests {
    use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use zune_jpeg::JpegDecoder;
    use zune_jpeg::zune_core::bytestream::ZCursor;

    fn file() -> impl Strategy<Value = (Vec<u8>, (usize, usize))> {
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
                |(width, height, quality, sampling, interval, grain, calm)| {
                    let samples: Vec<u8> = (0..width * height * 3)
                        .map(|at| ((at / 7) as u8) ^ grain[at % grain.len()] >> calm)
                        .collect();
                    let mut file = Vec::new();
                    let mut encoder = Encoder::new(&mut file, quality);
                    encoder.set_sampling_factor(sampling);
                    encoder.set_restart_interval(interval);
                    encoder
                        .encode(&samples, width as u16, height as u16, ColorType::Rgb)
                        .unwrap();
                    (file, (width, height))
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
            for ((ours, theirs), layout) in super::decode(&file, size).unwrap().iter().zip(theirs).zip(layout) {
                let stride = ours.width.next_multiple_of(4);
                prop_assert_eq!((ours.width, ours.samples.len() / stride), (layout.width, layout.height));
                let rows = ours.samples.chunks(stride).map(|row| &row[..ours.width]).zip(theirs.chunks(layout.stride));
                prop_assert!(rows.flat_map(|(ours, theirs)| ours.iter().zip(theirs)).all(|(a, b)| a.abs_diff(*b) <= 1));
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
