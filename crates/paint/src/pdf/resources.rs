//! What a content stream refers to. Each is known by its content, and written once.

use std::io::{self, Write};
use std::sync::Arc;

use pdf_writer::types::{BlendMode, FunctionShadingType, MaskType, OverprintMode};
use pdf_writer::writers::{ColorSpace, ExponentialFunction, Resources, StitchingFunction};
use pdf_writer::{Chunk, Filter, Name, Rect, Ref};

use super::Document;
use super::content::Stream;
use crate::{Blend, Color, Digest, Digester, Drawing, Gradient, GradientShape, Node};

pub(super) enum Resource {
    Font(Digest),
    Image(Digest),
    Written(Ref, Digest),
    Drawing(Arc<Drawing>),
    Form(Arc<Form>),
    State(State),
    Overprint,
    Shading(Arc<Gradient>, Channel),
}

pub(super) struct Form {
    pub digest: Digest,
    /// Deflated.
    pub content: Vec<u8>,
    pub bounds: kurbo::Rect,
    /// Set if it is a transparency group, to what it holds.
    pub isolated: Option<Channel>,
    pub uses: Vec<Resource>,
}

pub(super) struct State {
    pub opacity: f64,
    pub blend: Blend,
    /// With whether it masks by luminance.
    pub mask: Option<(Arc<Form>, bool)>,
}

#[derive(Clone, Copy)]
pub(super) enum Channel {
    Color,
    Alpha,
}

impl Channel {
    pub fn name_space(self, space: ColorSpace<'_>, in_inks: bool) {
        match self {
            Self::Alpha => space.device_gray(),
            Self::Color if in_inks => space.device_cmyk(),
            Self::Color => space.device_rgb(),
        }
    }
}

impl Form {
    pub fn isolate(self, channel: Channel) -> Self {
        Self {
            isolated: Some(channel),
            digest: Digester::default()
                .text("isolated")
                .digest(self.digest)
                .finish(),
            ..self
        }
    }
}

impl Resource {
    pub fn digest(&self) -> Digest {
        let mut digester = Digester::default();
        match self {
            Self::Font(digest) | Self::Image(digest) | Self::Written(_, digest) => *digest,
            Self::Drawing(drawing) => drawing.digest(),
            Self::Form(form) => form.digest,
            Self::Overprint => digester.text("overprint").finish(),
            Self::Shading(gradient, channel) => digester
                .digest(gradient.digest())
                .bytes(&[*channel as u8])
                .finish(),
            Self::State(state) => {
                if let Some((mask, by_luminance)) = &state.mask {
                    digester
                        .digest(mask.digest)
                        .bytes(&[(*by_luminance).into()]);
                }
                digester
                    .numbers(&[state.opacity])
                    .bytes(&[state.blend as u8])
                    .finish()
            }
        }
    }
}

/// What a stream calls the resource at `index` in its list.
pub(super) fn name(index: usize) -> String {
    format!("R{index}")
}

pub(super) fn components(color: Color) -> [f32; 3] {
    std::array::from_fn(|i| (f32::from(color.0[i]) / 0.0255).round() / 10_000.0)
}

pub(super) fn list(mut dictionary: Resources<'_>, uses: &[Resource], ids: &[Ref]) {
    let category = |resource: &Resource| match resource {
        Resource::Font(_) => "Font",
        Resource::State(_) | Resource::Overprint => "ExtGState",
        Resource::Shading(..) => "Shading",
        _ => "XObject",
    };
    for wanted in ["Font", "ExtGState", "Shading", "XObject"] {
        let mut members = uses
            .iter()
            .enumerate()
            .filter(|(_, resource)| category(resource) == wanted)
            .peekable();
        if members.peek().is_some() {
            let mut entries = dictionary.insert(Name(wanted.as_bytes())).dict();
            for (index, _) in members {
                entries.pair(Name(name(index).as_bytes()), ids[index]);
            }
        }
    }
}

impl<W: Write> Document<W> {
    pub(super) fn write_all(&mut self, uses: &[Resource]) -> io::Result<Vec<Ref>> {
        uses.iter()
            .map(|resource| self.resource(resource))
            .collect()
    }

    pub(super) fn once(
        &mut self,
        digest: Digest,
        write: impl FnOnce(&mut Self) -> io::Result<Ref>,
    ) -> io::Result<Ref> {
        if let Some(&id) = self.written.get(&digest) {
            return Ok(id);
        }
        let id = write(self)?;
        self.written.insert(digest, id);
        Ok(id)
    }

    fn resource(&mut self, resource: &Resource) -> io::Result<Ref> {
        self.once(resource.digest(), |document| match resource {
            Resource::Written(id, _) => Ok(*id),
            Resource::Font(digest) => Ok(document.fonts.reserve(*digest, &mut document.file)),
            Resource::Image(_) => Err(io::Error::other("an image is written before what shows it")),
            Resource::Form(form) => document.form(form),
            Resource::Drawing(drawing) => {
                let bounds = Node::bounds(&drawing.nodes).unwrap_or_default();
                let margin = bounds.size().max_side() / 50.0;
                let form = Stream::of(&drawing.nodes, document.context())
                    .into_form(bounds.inflate(margin, margin));
                document.form(&form)
            }
            Resource::State(state) => document.state(state),
            Resource::Overprint => document.file.add(|chunk, id| {
                chunk
                    .ext_graphics(id)
                    .overprint(true)
                    .overprint_fill(true)
                    .overprint_mode(OverprintMode::IgnoreZeroChannel);
            }),
            Resource::Shading(gradient, channel) => document.shading(gradient, *channel),
        })
    }

    pub(super) fn form(&mut self, form: &Form) -> io::Result<Ref> {
        self.once(form.digest, |document| {
            let ids = document.write_all(&form.uses)?;
            document.file.add(|chunk, id| {
                let mut object = chunk.form_xobject(id, &form.content);
                object.filter(Filter::FlateDecode);
                let kurbo::Rect { x0, y0, x1, y1 } = form.bounds;
                object.bbox(Rect::new(x0 as f32, y0 as f32, x1 as f32, y1 as f32));
                if let Some(channel) = form.isolated {
                    channel.name_space(
                        object.group().transparency().isolated(true).color_space(),
                        document.press.is_some(),
                    );
                }
                list(object.resources(), &form.uses, &ids);
            })
        })
    }

    fn state(&mut self, state: &State) -> io::Result<Ref> {
        let mask = match &state.mask {
            Some((form, true)) => Some((self.form(form)?, MaskType::Luminosity)),
            Some((form, false)) => Some((self.form(form)?, MaskType::Alpha)),
            None => None,
        };
        self.file.add(|chunk, id| {
            let mut object = chunk.ext_graphics(id);
            let opacity = state.opacity as f32;
            object
                .non_stroking_alpha(opacity)
                .stroking_alpha(opacity)
                .blend_mode(blend_mode(state.blend));
            if let Some((form, kind)) = mask {
                object.soft_mask().subtype(kind).group(form);
            }
        })
    }

    fn shading(&mut self, gradient: &Gradient, channel: Channel) -> io::Result<Ref> {
        let stops = gradient.stops().iter();
        let stops: Vec<(f64, Vec<f32>)> =
            match (channel, self.context().inks) {
                (Channel::Alpha, _) => stops
                    .map(|&(at, color)| (at, vec![color.alpha() as f32]))
                    .collect(),
                (Channel::Color, None) => stops
                    .map(|&(at, color)| (at, components(color).into()))
                    .collect(),
                // Halfway between two mixes of ink is not the colour that is halfway on the screen.
                (Channel::Color, Some(inks)) => {
                    let shares = || (0..=8).map(|step| f64::from(step) / 8.0);
                    let steps = stops.clone().zip(stops.skip(1)).flat_map(
                        |(&(from, one), &(to, other))| {
                            shares().map(move |share| {
                                (
                                    from + (to - from) * share,
                                    inks.of(one.mix(other, share)).into(),
                                )
                            })
                        },
                    );
                    steps.collect()
                }
            };
        let ramp = self.file.add(|chunk, id| ramp(chunk, id, &stops))?;
        self.file.add(|chunk, id| {
            let mut shading = chunk.function_shading(id);
            channel.name_space(shading.color_space(), self.press.is_some());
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
            shading
                .shading_type(kind)
                .coords(coordinates.iter().map(|&value| value as f32));
            shading.function(ramp).extend([true, true]);
        })
    }
}

/// A function from 0…1 to the colour between the stops.
fn ramp(chunk: &mut Chunk, id: Ref, stops: &[(f64, Vec<f32>)]) {
    let spans: Vec<_> = stops
        .windows(2)
        .filter(|pair| (pair[0].0 as f32) < pair[1].0 as f32)
        .collect();
    let mut whole: StitchingFunction<'_> = chunk.stitching_function(id);
    whole
        .domain([0.0, 1.0])
        .bounds(spans.iter().skip(1).map(|span| span[0].0 as f32));
    whole.encode(spans.iter().flat_map(|_| [0.0, 1.0]));
    let mut parts = whole.insert(Name(b"Functions")).array();
    for span in spans {
        parts
            .push()
            .start::<ExponentialFunction<'_>>()
            .domain([0.0, 1.0])
            .c0(span[0].1.iter().copied())
            .c1(span[1].1.iter().copied())
            .n(1.0);
    }
}

fn blend_mode(blend: Blend) -> BlendMode {
    match blend {
        Blend::Normal => BlendMode::Normal,
        Blend::Multiply => BlendMode::Multiply,
        Blend::Screen => BlendMode::Screen,
        Blend::Overlay => BlendMode::Overlay,
        Blend::Darken => BlendMode::Darken,
        Blend::Lighten => BlendMode::Lighten,
        Blend::ColorDodge => BlendMode::ColorDodge,
        Blend::ColorBurn => BlendMode::ColorBurn,
        Blend::HardLight => BlendMode::HardLight,
        Blend::SoftLight => BlendMode::SoftLight,
        Blend::Difference => BlendMode::Difference,
        Blend::Exclusion => BlendMode::Exclusion,
        Blend::Hue => BlendMode::Hue,
        Blend::Saturation => BlendMode::Saturation,
        Blend::Color => BlendMode::Color,
        Blend::Luminosity => BlendMode::Luminosity,
    }
}
