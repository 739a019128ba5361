//! Hashes of content, by which caches and documents tell that two things are the same.

use std::fmt;

use twox_hash::XxHash3_128;

/// A hash of content, the same on every machine and in every run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Digest(pub u128);

impl Digest {
    /// The digest of some bytes.
    pub fn of(bytes: &[u8]) -> Self {
        Self(XxHash3_128::oneshot(bytes))
    }

    /// Reads a digest as it is displayed.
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
    /// Adds a piece of text.
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }

    /// Adds some bytes.
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend((bytes.len() as u64).to_le_bytes());
        self.0.extend(bytes);
        self
    }

    /// Adds numbers. Their count is not recorded.
    pub fn numbers(&mut self, numbers: &[f64]) -> &mut Self {
        self.0
            .extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
        self
    }

    /// Adds another digest.
    pub fn digest(&mut self, digest: Digest) -> &mut Self {
        self.0.extend(digest.0.to_le_bytes());
        self
    }

    /// A point that [`Self::rewind`] can go back to.
    pub fn mark(&self) -> usize {
        self.0.len()
    }

    /// Forgets all that was added since [`Self::mark`] gave `mark`.
    pub fn rewind(&mut self, mark: usize) {
        self.0.truncate(mark);
    }

    /// The digest of all that has been added.
    pub fn finish(&self) -> Digest {
        Digest::of(&self.0)
    }
}
