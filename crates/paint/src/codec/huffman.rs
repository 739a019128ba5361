//! A Huffman code for one picture's filtered bytes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How many symbols deflate has: 256 bytes, the end of a block, and 29 lengths of a run.
pub(super) const SYMBOLS: usize = 286;
/// With this limit, four codes fit in a 64-bit word beside the bits left over from the last write.
const LONGEST_CODE: u8 = 13;

/// The bits that stand for each symbol.
pub(super) struct Code {
    /// How many bits each symbol has.
    pub lengths: [u8; SYMBOLS],
    /// Each symbol's bits, with the first bit lowest.
    pub bits: [u32; SYMBOLS],
    /// The joined codes of every two bytes. An entry's low six bits are the length, and the rest
    /// are the bits.
    pairs: Box<[u32; 1 << 16]>,
}

/// Some bits to be written, with the first bit lowest.
pub(super) struct BitString {
    pub bits: u64,
    pub count: u32,
}

impl Code {
    /// Makes a code from how often each symbol was seen. A symbol that was never seen gets a code
    /// too, since only some of the rows were counted.
    pub fn new(counts: &[u64; SYMBOLS]) -> Self {
        let lengths = limited_lengths(counts);
        let bits = canonical_bits(&lengths);
        let pairs = pair_table(&lengths, &bits);
        Self {
            lengths,
            bits,
            pairs,
        }
    }

    /// The joined codes of the low four bytes of a word.
    #[inline(always)]
    pub fn four_bytes(&self, bytes: u64) -> BitString {
        let first = self.pairs[usize::from(bytes as u16)];
        let second = self.pairs[usize::from((bytes >> 16) as u16)];
        BitString {
            bits: u64::from(first >> 6) | u64::from(second >> 6) << (first & 63),
            count: first.wrapping_add(second) & 63,
        }
    }
}

/// Huffman lengths of at most [`LONGEST_CODE`], found by raising the smallest counts until they fit.
fn limited_lengths(counts: &[u64; SYMBOLS]) -> [u8; SYMBOLS] {
    let mut least = (counts.iter().sum::<u64>() >> LONGEST_CODE).max(1);
    loop {
        let lengths = huffman_lengths(&counts.map(|count| count.max(least)));
        if lengths.iter().all(|&length| length <= LONGEST_CODE) {
            return lengths;
        }
        least += least / 2 + 1;
    }
}

/// Gives out the codes in the order that deflate lays down: by length, and then by symbol.
fn canonical_bits(lengths: &[u8; SYMBOLS]) -> [u32; SYMBOLS] {
    let mut bits = [0; SYMBOLS];
    let mut next = 0_u32;
    for length in 1..=LONGEST_CODE {
        for symbol in 0..SYMBOLS {
            if lengths[symbol] == length {
                bits[symbol] = next.reverse_bits() >> (32 - length);
                next += 1;
            }
        }
        next <<= 1;
    }
    bits
}

fn pair_table(lengths: &[u8; SYMBOLS], bits: &[u32; SYMBOLS]) -> Box<[u32; 1 << 16]> {
    let entries: [u32; 256] =
        std::array::from_fn(|byte| bits[byte] << 6 | u32::from(lengths[byte]));
    // Multiplying by this moves a second byte's bits above those of the first.
    let shifts: [u32; 256] = std::array::from_fn(|byte| 64 << lengths[byte]);
    let mut pairs = Vec::with_capacity(1 << 16);
    for second in 0..256 {
        let second_bits = bits[second];
        let second_length = u32::from(lengths[second]);
        let firsts = entries.iter().zip(&shifts);
        pairs.extend(firsts.map(|(entry, shift)| entry + second_bits * shift + second_length));
    }
    pairs
        .try_into()
        .expect("there are as many pairs as two bytes have")
}

/// Each symbol's depth in the tree that is made by joining the two rarest nodes again and again.
fn huffman_lengths(counts: &[u64; SYMBOLS]) -> [u8; SYMBOLS] {
    let mut parents = vec![0; SYMBOLS];
    let mut lightest: BinaryHeap<_> = counts.iter().copied().zip(0..).map(Reverse).collect();
    while let Some(Reverse((first_count, first))) = lightest.pop()
        && let Some(Reverse((second_count, second))) = lightest.pop()
    {
        let joined = parents.len();
        parents[first] = joined;
        parents[second] = joined;
        parents.push(joined);
        lightest.push(Reverse((first_count + second_count, joined)));
    }
    let mut depths = vec![0; parents.len()];
    for node in (0..parents.len() - 1).rev() {
        depths[node] = depths[parents[node]] + 1;
    }
    std::array::from_fn(|symbol| depths[symbol])
}
