//! Large upright pictures that wait to be laid on a card's ground. A frame that lies over each
//! card's own art can then be blended with the ground once for all the cards, and again for each
//! card only where its art is.

use std::sync::Arc;

use overhand_problem::Problem;
use vello_cpu::Pixmap;

use super::blit::{self, Area};
use super::cache::Cache;
use crate::{Digest, Digester};

/// Premultiplied pixels, and the part of the card that they cover.
pub(super) struct Layer {
    pub digest: Digest,
    pub pixels: Arc<Pixmap>,
    pub area: Area,
}

impl Layer {
    pub fn is_opaque(&self) -> bool {
        !self.pixels.may_have_transparency()
    }

    fn lay_on(&self, card: &mut Pixmap, within: &Area) {
        blit::over(card, &self.pixels, &self.area, within);
    }
}

/// A card's ground and the pictures that lie on it.
pub(super) struct Stack {
    pub ground: Layer,
    /// The pictures, from the lowest.
    pub pictures: Vec<Layer>,
}

impl Stack {
    /// The same pixels as laying each picture in turn would give.
    pub fn flattened(self, cache: &Cache) -> Result<Pixmap, Problem> {
        let Self { ground, pictures } = self;
        let mut card = Arc::unwrap_or_clone(with_translucent_pictures(ground, &pictures, cache)?);
        // An opaque picture hides all below it, so its area is made again from it upwards.
        for (index, picture) in pictures.iter().enumerate() {
            if picture.is_opaque() {
                picture.lay_on(&mut card, &picture.area);
                for above in translucent(&pictures[index..]) {
                    above.lay_on(&mut card, &picture.area);
                }
            }
        }
        Ok(card)
    }
}

fn translucent(pictures: &[Layer]) -> impl Iterator<Item = &Layer> {
    pictures.iter().filter(|picture| !picture.is_opaque())
}

/// The ground with only the translucent pictures on it, which is the same for many cards.
fn with_translucent_pictures(
    ground: Layer,
    pictures: &[Layer],
    cache: &Cache,
) -> Result<Arc<Pixmap>, Problem> {
    if pictures.iter().all(Layer::is_opaque) {
        return Ok(ground.pixels);
    }
    let mut digester = Digester::default();
    digester.digest(ground.digest);
    for picture in translucent(pictures) {
        let corner = [picture.area.x.start as f64, picture.area.y.start as f64];
        digester.digest(picture.digest).numbers(&corner);
    }
    cache.get(digester.finish(), || {
        let mut card = Pixmap::clone(&ground.pixels);
        for picture in translucent(pictures) {
            picture.lay_on(&mut card, &picture.area);
        }
        Ok(card)
    })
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
            let ground = || layer((0, 0, 50, 50, 255));
            let cache = Cache::default();
            let mut plain = Arc::unwrap_or_clone(ground().pixels);
            for &plan in &plans {
                let picture = layer(plan);
                picture.lay_on(&mut plain, &picture.area);
            }
            for _ in 0..3 {
                let stack = Stack { ground: ground(), pictures: plans.iter().copied().map(layer).collect() };
                prop_assert!(stack.flattened(&cache).unwrap().data_as_u8_slice() == plain.data_as_u8_slice());
            }
        }
    }
}
