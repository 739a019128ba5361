//! What a content stream refers to. Each is known by its content, and written once.

use std::io::{self, Write};
use std::sync::Arc;

use pdf_writer::types::{BlendMode, MaskType, OverprintMode};
use pdf_writer::writers::{ColorSpace, Resources};
use pdf_writer::{Filter, Name, Rect, Ref};

use super::content::Stream;
use super::{Document, Press};
use crate::{Blend, Color, Digest, Digester, Drawing, Gradient, Node};

/// Something that a content stream refers to by name.
pub(super) enum Resource {
    Font(Digest),
    Image(Digest),
    /// An object that is in the file already.
    Written(Ref, Digest),
    Drawing(Arc<Drawing>),
    Form(Arc<Form>),
    State(State),
    /// The graphics state in which black prints over other inks.
    Overprint,
    Shading(Arc<Gradient>, Channel),
}

/// A content stream that can be drawn in many places.
pub(super) struct Form {
    pub digest: Digest,
    /// Its operators, compressed.
    pub content: Vec<u8>,
    pub bounds: kurbo::Rect,
    /// What it holds, if it is a transparency group.
    pub isolated: Option<Channel>,
    pub uses: Vec<Resource>,
}

/// How what is drawn next is combined with what lies under it.
pub(super) struct State {
    pub opacity: f64,
    pub blend: Blend,
    pub mask: Option<SoftMask>,
}

/// A form that decides how much of each point shows.
pub(super) struct SoftMask {
    pub form: Arc<Form>,
    /// Whether brightness lets the drawing through, rather than alpha.
    pub by_luminance: bool,
}

/// Whether a form or a shading holds colours, or the grey levels of a mask.
#[derive(Clone, Copy)]
pub(super) enum Channel {
    Color,
    Alpha,
}

impl Channel {
    /// Names the colour space that this channel has in a document.
    pub fn write_space(self, space: ColorSpace<'_>, press: Option<&Press>) {
        match self {
            Self::Alpha => space.device_gray(),
            Self::Color if press.is_some() => space.device_cmyk(),
            Self::Color => space.device_rgb(),
        }
    }
}

impl Form {
    /// The same form as a transparency group.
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
    /// A digest of its content, by which it is written only once.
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
                if let Some(mask) = &state.mask {
                    digester
                        .digest(mask.form.digest)
                        .bytes(&[mask.by_luminance.into()]);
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

/// A colour's red, green and blue from 0 to 1, to four places.
pub(super) fn components(color: Color) -> [f32; 3] {
    std::array::from_fn(|i| (f32::from(color.0[i]) / 0.0255).round() / 10_000.0)
}

/// Fills a stream's dictionary of resources. `ids` are the objects of `uses`, in the same order.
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
    /// Writes those of the resources that are new, and gives the objects of all.
    pub(super) fn write_resources(&mut self, uses: &[Resource]) -> io::Result<Vec<Ref>> {
        uses.iter()
            .map(|resource| self.write_resource(resource))
            .collect()
    }

    /// Calls `write`, unless an object with this digest is in the file already.
    pub(super) fn write_once(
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

    fn write_resource(&mut self, resource: &Resource) -> io::Result<Ref> {
        self.write_once(resource.digest(), |document| match resource {
            Resource::Written(id, _) => Ok(*id),
            Resource::Font(digest) => Ok(document.fonts.reserve(*digest, &mut document.file)),
            Resource::Image(_) => Err(io::Error::other("an image is written before what shows it")),
            Resource::Form(form) => document.write_form(form),
            Resource::Drawing(drawing) => {
                let bounds = Node::bounds(&drawing.nodes).unwrap_or_default();
                let margin = bounds.size().max_side() / 50.0;
                let form = Stream::of(&drawing.nodes, document.context())
                    .into_form(bounds.inflate(margin, margin));
                document.write_form(&form)
            }
            Resource::State(state) => document.write_state(state),
            Resource::Overprint => document.file.add(|chunk, id| {
                chunk
                    .ext_graphics(id)
                    .overprint(true)
                    .overprint_fill(true)
                    .overprint_mode(OverprintMode::IgnoreZeroChannel);
            }),
            Resource::Shading(gradient, channel) => document.write_shading(gradient, *channel),
        })
    }

    pub(super) fn write_form(&mut self, form: &Form) -> io::Result<Ref> {
        self.write_once(form.digest, |document| {
            let ids = document.write_resources(&form.uses)?;
            document.file.add(|chunk, id| {
                let mut object = chunk.form_xobject(id, &form.content);
                object.filter(Filter::FlateDecode);
                let kurbo::Rect { x0, y0, x1, y1 } = form.bounds;
                object.bbox(Rect::new(x0 as f32, y0 as f32, x1 as f32, y1 as f32));
                if let Some(channel) = form.isolated {
                    channel.write_space(
                        object.group().transparency().isolated(true).color_space(),
                        document.press.as_ref(),
                    );
                }
                list(object.resources(), &form.uses, &ids);
            })
        })
    }

    fn write_state(&mut self, state: &State) -> io::Result<Ref> {
        let mask = match &state.mask {
            Some(mask) => Some(self.write_form(&mask.form)?),
            None => None,
        };
        let mask_type = match &state.mask {
            Some(mask) if mask.by_luminance => MaskType::Luminosity,
            _ => MaskType::Alpha,
        };
        self.file.add(|chunk, id| {
            let mut object = chunk.ext_graphics(id);
            let opacity = state.opacity as f32;
            object
                .non_stroking_alpha(opacity)
                .stroking_alpha(opacity)
                .blend_mode(blend_mode(state.blend));
            if let Some(form) = mask {
                object.soft_mask().subtype(mask_type).group(form);
            }
        })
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
