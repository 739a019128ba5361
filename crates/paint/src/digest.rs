use std::fmt;

use twox_hash::XxHash3_128;

/// A hash of content, the same on every machine and in every run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Digest(pub u128);

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Self(XxHash3_128::oneshot(bytes))
    }

    pub fn from_hex(hex: &str) -> Option<Self> {
        u128::from_str_radix(hex, 16).ok().map(Self)
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

/// Builds a [`Digest`] from parts. Each part is delimited, so `ab, c` differs from `a, bc`.
#[derive(Debug, Clone, Default)]
pub struct Digester(Vec<u8>);

impl Digester {
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend((bytes.len() as u64).to_le_bytes());
        self.0.extend(bytes);
        self
    }

    pub fn numbers(&mut self, numbers: &[f64]) -> &mut Self {
        self.0
            .extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
        self
    }

    pub fn digest(&mut self, digest: Digest) -> &mut Self {
        self.0.extend(digest.0.to_le_bytes());
        self
    }

    /// A point that [`Self::rewind`] can go back to.
    pub fn mark(&self) -> usize {
        self.0.len()
    }

    pub fn rewind(&mut self, mark: usize) {
        self.0.truncate(mark);
    }

    pub fn finish(&self) -> Digest {
        Digest::of(&self.0)
    }
}
