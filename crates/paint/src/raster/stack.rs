//! Large upright pictures that wait to be laid on a card's ground. A frame over each card's own art is then blended
//! with the ground once for all cards, and for each only where the art is.

use std::sync::Arc;

use overhand_problem::Problem;
use vello_cpu::Pixmap;

use super::blit::{self, Area};
use super::cache::Cache;
use crate::{Digest, Digester};

pub(super) struct Layer {
    pub digest: Digest,
    pub pixels: Arc<Pixmap>,
    pub area: Area,
}

pub(super) struct Stack {
    pub ground: Layer,
    /// From the lowest.
    pub pictures: Vec<Layer>,
}

impl Stack {
    /// The same pixels as laying each in turn would give.
    pub fn flattened(self, cache: &Cache) -> Result<Pixmap, Problem> {
        let Self { ground, pictures } = self;
        let sheer = |from: usize| {
            pictures[from..]
                .iter()
                .filter(|picture| picture.pixels.may_have_transparency())
        };
        let mut digest = Digester::default();
        digest.digest(ground.digest);
        sheer(0).for_each(
            |Layer {
                 digest: own, area, ..
             }| {
                _ = digest
                    .digest(*own)
                    .numbers(&[area.x.start as f64, area.y.start as f64])
            },
        );
        let framed = || {
            let mut card = Pixmap::clone(&ground.pixels);
            sheer(0).for_each(|picture| {
                blit::over(&mut card, &picture.pixels, &picture.area, &picture.area)
            });
            Ok(card)
        };
        let mut card = Arc::unwrap_or_clone(match sheer(0).next() {
            Some(_) => cache.get(digest.finish(), framed)?,
            None => ground.pixels,
        });
        for (at, solid) in pictures
            .iter()
            .enumerate()
            .filter(|(_, picture)| !picture.pixels.may_have_transparency())
        {
            for picture in [solid].into_iter().chain(sheer(at)) {
                blit::over(&mut card, &picture.pixels, &picture.area, &solid.area);
            }
        }
        Ok(card)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn layer((x, y, width, height, alpha): (usize, usize, usize, usize, u8)) -> Layer {
        let mut pixels = Pixmap::new(width as u16, height as u16);
        for (at, pixel) in pixels
            .data_as_u8_slice_mut()
            .as_chunks_mut()
            .0
            .iter_mut()
            .enumerate()
        {
            *pixel = [(at * 7 + x) as u8 % alpha, y as u8 % alpha, 0, alpha];
        }
        pixels.recompute_may_have_transparency();
        let digest = Digest::of(pixels.data_as_u8_slice());
        Layer {
            digest,
            pixels: pixels.into(),
            area: Area {
                x: x..x + width,
                y: y..y + height,
            },
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_shortcut_changes_no_pixel(
            plans in prop::collection::vec((0_usize..20, 0_usize..20, 1_usize..30, 1_usize..30, prop_oneof![Just(255_u8), 1_u8..]), 0..6),
        ) {
            let (ground, cache) = (|| layer((0, 0, 50, 50, 255)), Cache::default());
            let mut plain = Arc::unwrap_or_clone(ground().pixels);
            plans.iter().copied().map(layer).for_each(|own| blit::over(&mut plain, &own.pixels, &own.area, &own.area));
            for _ in 0..3 {
                let stack = Stack { ground: ground(), pictures: plans.iter().copied().map(layer).collect() };
                prop_assert!(stack.flattened(&cache).unwrap().data_as_u8_slice() == plain.data_as_u8_slice());
            }
        }
    }
}
