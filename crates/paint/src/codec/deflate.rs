//! Compresses rows of pixels as PNG and PDF both read them. Filtered art is noise, in which a search for
//! repeats finds little, so this only shortens runs of zeros, and makes a Huffman code for each picture.
//! That is several times as fast as zlib, for files about as small as at its quickest setting.

use super::bitmap::is_opaque;
use super::huffman::{Code, SYMBOLS};
use crate::simd::widest;

/// The number of PNG's Paeth filter, which starts each row.
const PAETH: u8 = 4;
const END_OF_BLOCK: usize = 256;
const LONGEST_RUN: usize = 258;
/// One row in this many is counted to make the code. It is prime, so that it does not fall into
/// step with a pattern in the picture.
const SAMPLING: usize = 13;

/// Rows of pixels of `stride` bytes each, of which the first `channels` are wanted.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    pub samples: &'a [u8],
    pub width: usize,
    pub stride: usize,
    pub channels: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum AlphaCheck {
    Skip,
    RequireOpaque,
}

impl Rows<'_> {
    fn height(&self) -> usize {
        self.samples.len() / (self.width * self.stride)
    }

    /// A buffer for one row, with a blank pixel before it.
    fn row_buffer(&self) -> Vec<u8> {
        vec![0; (self.width + 1) * self.channels]
    }

    #[inline(always)]
    fn row(&self, y: usize) -> &[u8] {
        &self.samples[y * self.width * self.stride..][..self.width * self.stride]
    }

    /// Copies the wanted channels of a row into a buffer from [`Self::row_buffer`].
    #[inline(always)]
    fn copy_row(&self, y: usize, into: &mut [u8]) {
        let row = self.row(y);
        let into = &mut into[self.channels..];
        if self.stride == self.channels {
            return into[..row.len()].copy_from_slice(row);
        }
        let (targets, _) = into.as_chunks_mut::<3>();
        let (pixels, _) = row.as_chunks::<4>();
        for (target, pixel) in targets.iter_mut().zip(pixels) {
            *target = [pixel[0], pixel[1], pixel[2]];
        }
    }

    /// A zlib stream of the rows, each after its filter's number.
    pub fn deflate(&self) -> Vec<u8> {
        self.deflate_widest(AlphaCheck::Skip).unwrap_or_default()
    }

    /// Like [`Self::deflate`], but gives up at the first row that is not opaque. Checking on the way
    /// saves a separate pass over the pixels.
    pub fn deflate_if_opaque(&self) -> Option<Vec<u8>> {
        self.deflate_widest(AlphaCheck::RequireOpaque)
    }

    fn deflate_widest(&self, check: AlphaCheck) -> Option<Vec<u8>> {
        widest!(_ => self.stream(check))
    }

    #[inline(always)]
    fn stream(&self, check: AlphaCheck) -> Option<Vec<u8>> {
        let mut above = self.row_buffer();
        let mut row = self.row_buffer();
        let mut filtered = vec![PAETH; self.width * self.channels + 1];
        let mut counts = Counts([0; SYMBOLS]);
        for y in (1..self.height()).step_by(SAMPLING) {
            self.copy_row(y - 1, &mut above);
            self.copy_row(y, &mut row);
            paeth(&row, &above, self.channels, &mut filtered[1..]);
            tokenize(&filtered, &mut counts);
        }

        let mut writer = Writer::new(Code::new(&counts.0), filtered.len());
        let mut stream = Vec::with_capacity(self.samples.len() / 3);
        let mut checksum = simd_adler32::Adler32::new();
        above.fill(0);
        for y in 0..self.height() {
            if check == AlphaCheck::RequireOpaque && !is_opaque(self.row(y).as_chunks().0) {
                return None;
            }
            self.copy_row(y, &mut row);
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

/// Applies PNG's Paeth filter to a row whose pixels are `step` bytes long. It is worked out in
/// saturating bytes, so that it compiles to vector instructions.
#[inline(always)]
fn paeth(row: &[u8], above: &[u8], step: usize, out: &mut [u8]) {
    let length = out.len();
    // Slices of one known length need no bounds checks in the loop.
    let values = &row[step..][..length];
    let lefts = &row[..length];
    let ups = &above[step..][..length];
    let corners = &above[..length];
    for at in 0..length {
        let low = lefts[at].min(ups[at]);
        let high = lefts[at].max(ups[at]);
        let corner = corners[at];
        let over_low = corner.saturating_sub(low);
        let under_high = high.saturating_sub(corner);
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

/// Receives a row's tokens, either to count them or to write them.
trait TokenSink {
    fn byte(&mut self, byte: u8);
    fn eight_bytes(&mut self, bytes: u64);
    /// Repeats the last byte, from 3 to 258 times.
    fn repeat(&mut self, length: usize);
}

/// Passes bytes on eight at a time, and shortens whole words of zeros to runs.
#[inline(always)]
fn tokenize(bytes: &[u8], tokens: &mut impl TokenSink) {
    let (mut words, rest) = bytes.as_chunks::<8>();
    while let [word, later @ ..] = words {
        if *word != [0; 8] {
            tokens.eight_bytes(u64::from_le_bytes(*word));
            words = later;
            continue;
        }
        let zero_words = words
            .iter()
            .position(|word| *word != [0; 8])
            .unwrap_or(words.len());
        words = &words[zero_words..];
        tokens.byte(0);
        let mut left = zero_words * 8 - 1;
        while left >= 3 {
            tokens.repeat(left.min(LONGEST_RUN));
            left -= left.min(LONGEST_RUN);
        }
        for _ in 0..left {
            tokens.byte(0);
        }
    }
    for &byte in rest {
        tokens.byte(byte);
    }
}

/// How deflate writes the length of a run: a symbol, and then some extra bits.
struct RunCode {
    symbol: usize,
    extra_count: u32,
    extra_bits: u64,
}

fn run_code(length: usize) -> RunCode {
    let plain = |symbol| RunCode {
        symbol,
        extra_count: 0,
        extra_bits: 0,
    };
    let beyond_shortest = length - 3;
    match length {
        LONGEST_RUN => plain(285),
        ..=10 => plain(257 + beyond_shortest),
        _ => {
            let extra_count = beyond_shortest.ilog2() - 2;
            RunCode {
                symbol: 257 + 4 * extra_count as usize + (beyond_shortest >> extra_count),
                extra_count,
                extra_bits: beyond_shortest as u64 & ((1 << extra_count) - 1),
            }
        }
    }
}

/// How often each symbol has been seen.
struct Counts([u64; SYMBOLS]);

impl TokenSink for Counts {
    fn byte(&mut self, byte: u8) {
        self.0[usize::from(byte)] += 1;
    }

    fn eight_bytes(&mut self, bytes: u64) {
        for byte in bytes.to_le_bytes() {
            self.byte(byte);
        }
    }

    fn repeat(&mut self, length: usize) {
        self.0[run_code(length).symbol] += 1;
    }
}

/// Writes one zlib stream that has a single block.
struct Writer {
    code: Code,
    /// Room for one row's codes.
    buffer: Vec<u8>,
    /// How many bytes of `buffer` are finished.
    finished: usize,
    /// The bits that do not yet fill a byte.
    pending: u64,
    pending_count: u32,
}

/// A short-lived copy of the writer's state, which the compiler can keep in registers.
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

impl TokenSink for Bits<'_> {
    #[inline(always)]
    fn byte(&mut self, byte: u8) {
        self.symbol(byte.into());
    }

    #[inline(always)]
    fn eight_bytes(&mut self, bytes: u64) {
        let low = self.code.four_bytes(bytes);
        let high = self.code.four_bytes(bytes >> 32);
        if low.count + high.count <= 56 {
            self.put(low.bits | high.bits << low.count, low.count + high.count);
        } else {
            self.put(low.bits, low.count);
            self.put(high.bits, high.count);
        }
    }

    #[inline(always)]
    fn repeat(&mut self, length: usize) {
        let run = run_code(length);
        self.symbol(run.symbol);
        // One more bit, a zero, is the code for a distance of 1.
        self.put(run.extra_bits, run.extra_count + 1);
    }
}

impl Writer {
    fn new(code: Code, row_length: usize) -> Self {
        let mut writer = Self {
            code,
            buffer: vec![0; row_length * 2 + SYMBOLS],
            finished: 0,
            pending: 0,
            pending_count: 0,
        };
        writer.with_bits(|out| {
            out.put(0x0178, 16); // The zlib header.
            out.put(1, 1); // This is the last block.
            out.put(2, 2); // It has a code of its own.
            out.put(SYMBOLS as u64 - 257, 5); // The code has every symbol,
            out.put(1, 5); // two distances,
            out.put(15, 4); // and all 19 symbols for writing lengths.

            // Each length is written plainly in four bits, so the three symbols for runs go unused.
            for index in 0..19 {
                out.put(if index < 3 { 0 } else { 4 }, 3);
            }
            for length in out.code.lengths.into_iter().chain([1, 1]) {
                out.put((length.reverse_bits() >> 4).into(), 4);
            }
        });
        writer
    }

    #[inline(always)]
    fn with_bits(&mut self, write: impl FnOnce(&mut Bits<'_>)) {
        let mut bits = Bits {
            code: &self.code,
            buffer: &mut self.buffer,
            at: self.finished,
            pending: self.pending,
            count: self.pending_count,
        };
        write(&mut bits);
        self.finished = bits.at;
        self.pending = bits.pending;
        self.pending_count = bits.count;
    }

    #[inline(always)]
    fn row(&mut self, filtered: &[u8], stream: &mut Vec<u8>) {
        self.with_bits(
            #[inline(always)]
            |bits| tokenize(filtered, bits),
        );
        stream.extend_from_slice(&self.buffer[..self.finished]);
        self.finished = 0;
    }

    fn finish(mut self, stream: &mut Vec<u8>) {
        self.with_bits(|bits| {
            bits.symbol(END_OF_BLOCK);
            bits.put(0, 7);
        });
        stream.extend_from_slice(&self.buffer[..self.finished]);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use crate::codec::{Bitmap, Format, decode};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

        #[test]
        fn another_decoder_reads_back_every_pixel(
            width in 1_u32..400,
            opaque: bool,
            runs in prop::collection::vec((any::<[u8; 4]>(), prop_oneof![1_usize..3, 1_usize..500]), 1..200),
        ) {
            let mut rgba = Vec::new();
            for ([r, g, b, alpha], count) in runs {
                let alpha = if opaque { 255 } else { alpha };
                rgba.extend([r, g, b, alpha].repeat(count));
            }
            let height = rgba.len().div_ceil(width as usize * 4);
            rgba.resize(height * width as usize * 4, 255);
            let bitmap = Bitmap { width, height: height as u32, rgba };
            let file = Format::Png.encode(&bitmap, 300.0).unwrap();
            prop_assert!(decode::decode(&file).unwrap() == bitmap);
        }
    }
}
