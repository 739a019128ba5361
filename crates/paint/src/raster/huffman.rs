//! A Huffman code for one picture's filtered bytes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(super) const SYMBOLS: usize = 286;
/// Four codes then fit in a word beside the bits left over from the last.
const LONGEST_CODE: u8 = 13;

pub(super) struct Code {
    pub lengths: [u8; SYMBOLS],
    /// With their first bit lowest.
    pub bits: [u32; SYMBOLS],
    /// For each two bytes, their bits above their length's low six.
    pairs: Box<[u32; 1 << 16]>,
}

impl Code {
    /// The bits of the low four bytes, and how many they are.
    #[inline(always)]
    pub fn four(&self, bytes: u64) -> (u64, u32) {
        let [first, second] = [
            self.pairs[usize::from(bytes as u16)],
            self.pairs[usize::from((bytes >> 16) as u16)],
        ];
        (
            u64::from(first >> 6) | u64::from(second >> 6) << (first & 63),
            first.wrapping_add(second) & 63,
        )
    }

    /// Every symbol gets a code, since not every row was counted.
    pub fn new(counts: &[u64; SYMBOLS]) -> Self {
        let mut least = (counts.iter().sum::<u64>() >> LONGEST_CODE).max(1);
        let lengths = loop {
            let lengths = huffman_lengths(&counts.map(|count| count.max(least)));
            if lengths.iter().all(|&length| length <= LONGEST_CODE) {
                break lengths;
            }
            least += least / 2 + 1;
        };
        let (mut bits, mut next) = ([0; SYMBOLS], 0_u32);
        for length in 1..=LONGEST_CODE {
            for symbol in (0..SYMBOLS).filter(|&symbol| lengths[symbol] == length) {
                bits[symbol] = next.reverse_bits() >> (32 - length);
                next += 1;
            }
            next <<= 1;
        }
        let firsts: [(u32, u32); 256] = std::array::from_fn(|byte| {
            (
                bits[byte] << 6 | u32::from(lengths[byte]),
                64 << lengths[byte],
            )
        });
        let mut pairs = Vec::with_capacity(1 << 16);
        for second in 0..256 {
            pairs.extend(
                firsts.iter().map(|(first, shift)| {
                    first + bits[second] * shift + u32::from(lengths[second])
                }),
            );
        }
        Self {
            lengths,
            bits,
            pairs: pairs
                .try_into()
                .expect("there are as many pairs as two bytes have"),
        }
    }
}

fn huffman_lengths(counts: &[u64; SYMBOLS]) -> [u8; SYMBOLS] {
    let mut parents = vec![0; SYMBOLS];
    let mut lightest: BinaryHeap<_> = counts.iter().copied().zip(0..).map(Reverse).collect();
    while let (Some(Reverse((one, a))), Some(Reverse((other, b)))) =
        (lightest.pop(), lightest.pop())
    {
        let joined = parents.len();
        (parents[a], parents[b]) = (joined, joined);
        parents.push(joined);
        lightest.push(Reverse((one + other, joined)));
    }
    let mut depths = vec![0; parents.len()];
    for node in (0..parents.len() - 1).rev() {
        depths[node] = depths[parents[node]] + 1;
    }
    std::array::from_fn(|symbol| depths[symbol])
}
