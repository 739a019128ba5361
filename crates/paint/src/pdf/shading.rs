//! Gradients as PDF shadings.

use std::io::{self, Write};

use pdf_writer::types::FunctionShadingType;
use pdf_writer::writers::ExponentialFunction;
use pdf_writer::{Chunk, Name, Ref};

use super::resources::{Channel, components};
use super::{Document, Inks};
use crate::{Gradient, GradientShape};

/// How many pieces the way between two stops is cut into for a press.
const INK_STEPS: u8 = 8;

/// A gradient's stop in the shading's colour space.
struct RampStop {
    offset: f32,
    values: Vec<f32>,
}

impl<W: Write> Document<W> {
    /// Writes a shading of a gradient's colours, or of its alpha.
    pub(super) fn write_shading(
        &mut self,
        gradient: &Gradient,
        channel: Channel,
    ) -> io::Result<Ref> {
        let stops = ramp_stops(gradient, channel, self.context().inks);
        let ramp = self.file.add(|chunk, id| write_ramp(chunk, id, &stops))?;
        let (kind, coordinates) = match gradient.shape {
            GradientShape::Linear { from, to } => {
                (FunctionShadingType::Axial, vec![from.x, from.y, to.x, to.y])
            }
            GradientShape::Radial {
                from,
                from_radius,
                to,
                to_radius,
            } => (
                FunctionShadingType::Radial,
                vec![from.x, from.y, from_radius, to.x, to.y, to_radius],
            ),
        };
        self.file.add(|chunk, id| {
            let mut shading = chunk.function_shading(id);
            channel.write_space(shading.color_space(), self.press.as_ref());
            shading
                .shading_type(kind)
                .coords(coordinates.iter().map(|&value| value as f32))
                .function(ramp)
                .extend([true, true]);
        })
    }
}

fn ramp_stops(gradient: &Gradient, channel: Channel, inks: Option<&Inks>) -> Vec<RampStop> {
    if let (Channel::Color, Some(inks)) = (channel, inks) {
        return ink_stops(gradient, inks);
    }
    let mut stops = Vec::new();
    for stop in gradient.stops() {
        let values = match channel {
            Channel::Alpha => vec![stop.color.alpha() as f32],
            Channel::Color => components(stop.color).into(),
        };
        stops.push(RampStop {
            offset: stop.offset as f32,
            values,
        });
    }
    stops
}

/// Halfway between two mixes of ink is not the colour that is halfway on the screen, so this adds
/// stops between the gradient's own.
fn ink_stops(gradient: &Gradient, inks: &Inks) -> Vec<RampStop> {
    let mut stops = Vec::new();
    for [from, to] in gradient.stops().array_windows() {
        for step in 0..=INK_STEPS {
            let share = f64::from(step) / f64::from(INK_STEPS);
            stops.push(RampStop {
                offset: (from.offset + (to.offset - from.offset) * share) as f32,
                values: inks.of(from.color.mix(to.color, share)).into(),
            });
        }
    }
    stops
}

/// Writes the function that takes an offset from 0 to 1 to the colour between the stops.
fn write_ramp(chunk: &mut Chunk, id: Ref, stops: &[RampStop]) {
    let spans: Vec<&[RampStop; 2]> = stops
        .array_windows()
        .filter(|[from, to]| from.offset < to.offset)
        .collect();
    let mut ramp = chunk.stitching_function(id);
    ramp.domain([0.0, 1.0]);
    ramp.bounds(spans.iter().skip(1).map(|[from, _]| from.offset));
    ramp.encode(spans.iter().flat_map(|_| [0.0, 1.0]));
    let mut functions = ramp.insert(Name(b"Functions")).array();
    for [from, to] in spans {
        functions
            .push()
            .start::<ExponentialFunction<'_>>()
            .domain([0.0, 1.0])
            .c0(from.values.iter().copied())
            .c1(to.values.iter().copied())
            .n(1.0);
    }
}
