//! Soft shadows. PDF cannot blur, so a shadow is a small image, the same for both painters.

use std::sync::Arc;

use kurbo::{Affine, Vec2};
use overhand_problem::Problem;

use super::{Bitmap, Header, Image, Source};
use crate::raster::Rasterizer;
use crate::{Color, Digester, Group, Node, PlacedImage, Scene};

/// The blur's deviation in the shadow's own pixels: enough that scaling it up shows no steps.
const DEVIATION: f64 = 3.0;
const LONGEST_SIDE: f64 = 2048.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shadow {
    pub offset: Vec2,
    /// As in CSS: twice the deviation.
    pub blur: f64,
    pub color: Color,
}

pub(super) struct Silhouette {
    scene: Scene,
    deviation: f64,
    color: Color,
}

impl Shadow {
    /// The shadow of `nodes`, to be painted before them.
    pub fn cast_by(&self, nodes: &[Node]) -> Option<Node> {
        let deviation = (self.blur / 2.0).max(0.0);
        let area = Node::bounds(nodes)?
            .inflate(deviation * 3.0 + 1.0, deviation * 3.0 + 1.0)
            .expand();
        let scale = (DEVIATION / deviation)
            .min(2.0)
            .min(LONGEST_SIDE / area.size().max_side());
        let size = (area.size() * scale).ceil();
        if !size.is_finite() || size.is_zero_area() {
            return None;
        }
        let to_pixels =
            Affine::scale_non_uniform(size.width / area.width(), size.height / area.height());
        let transform = to_pixels * Affine::translate(-area.origin().to_vec2());
        let scene = Scene {
            size,
            nodes: vec![
                Group {
                    transform,
                    ..Group::of(nodes.to_vec())
                }
                .into(),
            ],
        };
        let deviation = deviation * scale;
        let digest = Digester::default()
            .digest(scene.digest())
            .numbers(&[deviation])
            .bytes(&self.color.0)
            .finish();
        let image = Image {
            name: "shadow".into(),
            header: Header {
                digest,
                width: size.width as u32,
                height: size.height as u32,
            },
            source: Source::Shadow(Box::new(Silhouette {
                scene,
                deviation,
                color: self.color,
            })),
        };
        let rect = area + self.offset;
        Some(Node::Image(PlacedImage {
            image: Arc::new(image),
            rect,
            window: rect,
        }))
    }
}

impl Silhouette {
    pub(super) fn blurred(&self) -> Result<Bitmap, Problem> {
        let (width, height) = (self.scene.size.width as u32, self.scene.size.height as u32);
        let mut bitmap = Rasterizer::default().paint(&self.scene, width, height)?;
        let kernel = gaussian(self.deviation);
        let alpha: Vec<f32> = bitmap
            .pixels()
            .iter()
            .map(|pixel| pixel[3].into())
            .collect();
        let across = blur_and_transpose(&alpha, width as usize, &kernel);
        let alpha = blur_and_transpose(&across, height as usize, &kernel);
        let [r, g, b, _] = self.color.0;
        for (pixel, alpha) in bitmap.rgba.as_chunks_mut().0.iter_mut().zip(alpha) {
            *pixel = [r, g, b, (f64::from(alpha) * self.color.alpha() + 0.5) as u8];
        }
        Ok(bitmap)
    }
}

/// Blurs the colours of a small opaque picture.
pub(super) fn softened(mut bitmap: Bitmap) -> Bitmap {
    let (kernel, width, height) = (
        gaussian(DEVIATION),
        bitmap.width as usize,
        bitmap.height as usize,
    );
    let blur = |values: Vec<f32>| {
        blur_and_transpose(
            &blur_and_transpose(&values, width, &kernel),
            height,
            &kernel,
        )
    };
    // Dividing by the blurred alpha keeps the edges from darkening.
    let cover = blur(
        bitmap
            .pixels()
            .iter()
            .map(|pixel| f32::from(pixel[3]) / 255.0)
            .collect(),
    );
    for channel in 0..3 {
        let values = blur(
            bitmap
                .pixels()
                .iter()
                .map(|pixel| f32::from(pixel[channel]) * f32::from(pixel[3]) / 255.0)
                .collect(),
        );
        for ((pixel, value), cover) in bitmap
            .rgba
            .as_chunks_mut::<4>()
            .0
            .iter_mut()
            .zip(values)
            .zip(&cover)
        {
            pixel[channel] = (value / cover + 0.5) as u8;
        }
    }
    bitmap
        .rgba
        .chunks_exact_mut(4)
        .for_each(|pixel| pixel[3] = 255);
    bitmap
}

fn gaussian(deviation: f64) -> Vec<f32> {
    let reach = (deviation * 3.0).ceil() as i32;
    let weight = |i: i32| libm::exp(-f64::from(i * i) / (2.0 * deviation * deviation).max(1e-6));
    let total: f64 = (-reach..=reach).map(weight).sum();
    (-reach..=reach)
        .map(|i| (weight(i) / total) as f32)
        .collect()
}

fn blur_and_transpose(values: &[f32], width: usize, kernel: &[f32]) -> Vec<f32> {
    let height = values.len() / width;
    let mut result = vec![0.0; values.len()];
    let mut padded = vec![0.0; width + kernel.len() - 1];
    for (y, row) in values.chunks_exact(width).enumerate() {
        padded[kernel.len() / 2..][..width].copy_from_slice(row);
        for (x, window) in padded.windows(kernel.len()).enumerate() {
            result[x * height + y] = window
                .iter()
                .zip(kernel)
                .map(|(value, weight)| value * weight)
                .sum();
        }
    }
    result
}
