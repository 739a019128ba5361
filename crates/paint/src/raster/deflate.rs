//! Compresses rows of pixels as PNG and PDF both read them. Filtered art is noise, in which a search for
//! repeats finds little, so this only shortens runs of zeros, and makes a Huffman code for each picture.
//! That is several times as fast as zlib, for files about as small as at its quickest setting.

use super::huffman::{Code, SYMBOLS};
use crate::image::is_opaque;
use crate::wide::widest;

const PAETH: u8 = 4;
const END: usize = 256;
const LONGEST_RUN: usize = 258;
/// One row in so many is looked at to make the code. Prime, so that it keeps step with no pattern.
const SAMPLING: usize = 13;

/// Rows of pixels of `stride` bytes each, of which the first `channels` are wanted.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    pub samples: &'a [u8],
    pub width: usize,
    pub stride: usize,
    pub channels: usize,
}

impl Rows<'_> {
    fn height(&self) -> usize {
        self.samples.len() / (self.width * self.stride)
    }

    /// A buffer for one row, with a blank pixel before it.
    fn blank(&self) -> Vec<u8> {
        vec![0; (self.width + 1) * self.channels]
    }

    #[inline(always)]
    fn row(&self, y: usize) -> &[u8] {
        &self.samples[y * self.width * self.stride..][..self.width * self.stride]
    }

    #[inline(always)]
    fn read(&self, y: usize, into: &mut [u8]) {
        let row = self.row(y);
        let into = &mut into[self.channels..];
        if self.stride == self.channels {
            return into[..row.len()].copy_from_slice(row);
        }
        for (target, pixel) in into
            .as_chunks_mut::<3>()
            .0
            .iter_mut()
            .zip(row.as_chunks::<4>().0)
        {
            *target = [pixel[0], pixel[1], pixel[2]];
        }
    }

    /// A zlib stream of the rows, each after its filter's number.
    pub fn deflate(&self) -> Vec<u8> {
        self.deflate_if(false).unwrap_or_default()
    }

    /// With `must_be_opaque` it gives up at the first row that is not, which saves a pass over those that are.
    pub fn deflate_if(&self, must_be_opaque: bool) -> Option<Vec<u8>> {
        widest!(_ => self.stream(must_be_opaque))
    }

    #[inline(always)]
    fn stream(&self, must_be_opaque: bool) -> Option<Vec<u8>> {
        let (mut above, mut row) = (self.blank(), self.blank());
        let mut filtered = vec![PAETH; self.width * self.channels + 1];
        let mut counts = Counts([0; SYMBOLS]);
        for y in (1..self.height()).step_by(SAMPLING) {
            self.read(y - 1, &mut above);
            self.read(y, &mut row);
            paeth(&row, &above, self.channels, &mut filtered[1..]);
            tokenize(&filtered, &mut counts);
        }

        let mut writer = Writer::new(Code::new(&counts.0), filtered.len());
        let (mut stream, mut checksum) = (
            Vec::with_capacity(self.samples.len() / 3),
            simd_adler32::Adler32::new(),
        );
        above.fill(0);
        for y in 0..self.height() {
            if must_be_opaque && !is_opaque(self.row(y).as_chunks().0) {
                return None;
            }
            self.read(y, &mut row);
            paeth(&row, &above, self.channels, &mut filtered[1..]);
            checksum.write(&filtered);
            writer.row(&filtered, &mut stream);
            std::mem::swap(&mut row, &mut above);
        }
        writer.finish(&mut stream);
        stream.extend(checksum.finish().to_be_bytes());
        Some(stream)
    }
}

/// PNG's fourth filter, in saturating bytes, so that it compiles to vector instructions.
#[inline(always)]
fn paeth(row: &[u8], above: &[u8], step: usize, out: &mut [u8]) {
    let length = out.len();
    let (values, lefts, ups, corners) = (
        &row[step..][..length],
        &row[..length],
        &above[step..][..length],
        &above[..length],
    );
    for at in 0..length {
        let (low, high, corner) = (lefts[at].min(ups[at]), lefts[at].max(ups[at]), corners[at]);
        let (over_low, under_high) = (corner.saturating_sub(low), high.saturating_sub(corner));
        let unless_high = if under_high <= over_low.saturating_sub(under_high) {
            low
        } else {
            corner
        };
        let predicted = if over_low <= under_high.saturating_sub(over_low) {
            high
        } else {
            unless_high
        };
        out[at] = values[at].wrapping_sub(predicted);
    }
}

trait Tokens {
    fn byte(&mut self, byte: u8);
    fn eight_bytes(&mut self, bytes: u64);
    /// The last byte again, from 3 to 258 times.
    fn repeat(&mut self, length: usize);
}

#[inline(always)]
fn tokenize(bytes: &[u8], tokens: &mut impl Tokens) {
    let (mut words, rest) = bytes.as_chunks::<8>();
    while let [word, later @ ..] = words {
        if *word != [0; 8] {
            tokens.eight_bytes(u64::from_le_bytes(*word));
            words = later;
            continue;
        }
        let blank = words
            .iter()
            .position(|word| *word != [0; 8])
            .unwrap_or(words.len());
        words = &words[blank..];
        tokens.byte(0);
        let mut left = blank * 8 - 1;
        while left >= 3 {
            tokens.repeat(left.min(LONGEST_RUN));
            left -= left.min(LONGEST_RUN);
        }
        (0..left).for_each(|_| tokens.byte(0));
    }
    rest.iter().for_each(|&byte| tokens.byte(byte));
}

/// A run's symbol, then the number and value of the bits that follow it.
fn run_symbol(length: usize) -> (usize, u32, u64) {
    let beyond = length - 3;
    match length {
        LONGEST_RUN => (285, 0, 0),
        ..=10 => (257 + beyond, 0, 0),
        _ => {
            let extra = beyond.ilog2() - 2;
            (
                257 + 4 * extra as usize + (beyond >> extra),
                extra,
                beyond as u64 & ((1 << extra) - 1),
            )
        }
    }
}

struct Counts([u64; SYMBOLS]);

impl Tokens for Counts {
    fn byte(&mut self, byte: u8) {
        self.0[usize::from(byte)] += 1;
    }

    fn eight_bytes(&mut self, bytes: u64) {
        bytes
            .to_le_bytes()
            .into_iter()
            .for_each(|byte| self.byte(byte));
    }

    fn repeat(&mut self, length: usize) {
        self.0[run_symbol(length).0] += 1;
    }
}

struct Writer {
    code: Code,
    /// Room for a row's codes.
    buffer: Vec<u8>,
    /// The bytes of `buffer` that are whole, the bits after them, and how many those are.
    state: (usize, u64, u32),
}

/// The writer's state, where the compiler can keep it in registers.
struct Bits<'a> {
    code: &'a Code,
    buffer: &'a mut [u8],
    at: usize,
    pending: u64,
    count: u32,
}

impl Bits<'_> {
    #[inline(always)]
    fn put(&mut self, bits: u64, count: u32) {
        self.pending |= bits << self.count;
        self.count += count;
        self.buffer[self.at..self.at + 8].copy_from_slice(&self.pending.to_le_bytes());
        self.at += self.count as usize / 8;
        self.pending >>= self.count & 56;
        self.count &= 7;
    }

    #[inline(always)]
    fn symbol(&mut self, symbol: usize) {
        self.put(
            self.code.bits[symbol].into(),
            self.code.lengths[symbol].into(),
        );
    }
}

impl Tokens for Bits<'_> {
    #[inline(always)]
    fn byte(&mut self, byte: u8) {
        self.symbol(byte.into());
    }

    #[inline(always)]
    fn eight_bytes(&mut self, bytes: u64) {
        let [(low, low_count), (high, high_count)] =
            [self.code.four(bytes), self.code.four(bytes >> 32)];
        if low_count + high_count <= 56 {
            return self.put(low | high << low_count, low_count + high_count);
        }
        self.put(low, low_count);
        self.put(high, high_count);
    }

    #[inline(always)]
    fn repeat(&mut self, length: usize) {
        let (symbol, count, extra) = run_symbol(length);
        self.symbol(symbol);
        // The one more bit, a zero, says that the distance is 1.
        self.put(extra, count + 1);
    }
}

impl Writer {
    fn new(code: Code, row_length: usize) -> Self {
        let mut writer = Self {
            code,
            buffer: vec![0; row_length * 2 + SYMBOLS],
            state: (0, 0, 0),
        };
        writer.with_bits(|out| {
            out.put(0x0178, 16);
            // The last block, with its own code: all symbols, two distances, and all 19 lengths of lengths.
            [(1, 1), (2, 2), (SYMBOLS as u64 - 257, 5), (1, 5), (15, 4)]
                .into_iter()
                .for_each(|(bits, count)| out.put(bits, count));
            // Lengths are written plainly in four bits, so the three symbols for runs of them go unused.
            (0..19).for_each(|index| out.put(if index < 3 { 0 } else { 4 }, 3));
            for length in out.code.lengths.into_iter().chain([1, 1]) {
                out.put((length.reverse_bits() >> 4).into(), 4);
            }
        });
        writer
    }

    #[inline(always)]
    fn with_bits(&mut self, write: impl FnOnce(&mut Bits<'_>)) {
        let (at, pending, count) = self.state;
        let mut bits = Bits {
            code: &self.code,
            buffer: &mut self.buffer,
            at,
            pending,
            count,
        };
        write(&mut bits);
        self.state = (bits.at, bits.pending, bits.count);
    }

    #[inline(always)]
    fn row(&mut self, filtered: &[u8], stream: &mut Vec<u8>) {
        self.with_bits(
            #[inline(always)]
            |bits| tokenize(filtered, bits),
        );
        stream.extend_from_slice(&self.buffer[..std::mem::take(&mut self.state.0)]);
    }

    fn finish(mut self, stream: &mut Vec<u8>) {
        self.with_bits(|bits| {
            bits.symbol(END);
            bits.put(0, 7);
        });
        stream.extend_from_slice(&self.buffer[..self.state.0]);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use crate::image::{Bitmap, Image};
    use crate::raster::Format;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

        #[test]
        fn another_decoder_reads_back_every_pixel(
            width in 1_u32..400,
            opaque: bool,
            runs in prop::collection::vec((any::<[u8; 4]>(), prop_oneof![1_usize..3, 1_usize..500]), 1..200),
        ) {
            let pixels = runs.iter().flat_map(|&([r, g, b, a], count)| vec![[r, g, b, if opaque { 255 } else { a }]; count]);
            let mut rgba: Vec<u8> = pixels.flatten().collect();
            let height = rgba.len().div_ceil(width as usize * 4);
            rgba.resize(height * width as usize * 4, 255);
            let bitmap = Bitmap { width, height: height as u32, rgba };
            let file = Format::Png.encode(&bitmap, 300.0).unwrap();
            prop_assert!(Image::from_bytes("a.png", file).unwrap().decode().unwrap() == bitmap);
        }
    }
}
