//! Cuts a column of strips into pages.

use crate::strip::Strip;

/// Pictures shrink no further than this to stay on a page.
const LEAST_SCALE: f64 = 0.72;

/// A strip on its page.
pub(crate) struct Placed<'a> {
    pub strip: &'a Strip,
    /// How far it is below the top of the text.
    pub top: f64,
    /// How far its pictures have shrunk, where 1 is not at all.
    pub scale: f64,
}

impl Placed<'_> {
    pub fn bottom(&self) -> f64 {
        self.top + self.strip.height * self.scale
    }
}

struct Filler<'a> {
    full: Vec<Vec<Placed<'a>>>,
    page: Vec<Placed<'a>>,
    height: f64,
}

/// The strips of each page, whose text is `height` high. There is always a first page.
pub(crate) fn into_pages(strips: &[Strip], height: f64) -> Vec<Vec<Placed<'_>>> {
    let mut filler = Filler {
        full: Vec::new(),
        page: Vec::new(),
        height,
    };
    for group in strips.chunk_by(|above, below| above.keeps_with_next && !below.starts_page) {
        filler.add_group(group);
    }
    filler.full.push(filler.page);
    filler.full
}

impl<'a> Filler<'a> {
    /// Where a strip would start on this page.
    fn top_for(&self, strip: &Strip) -> f64 {
        self.page
            .last()
            .map_or(0.0, |last| last.bottom() + strip.space_before)
    }

    /// Adds strips that belong on one page. Only a group that no page can hold is split.
    fn add_group(&mut self, group: &'a [Strip]) {
        let first = &group[0];
        if first.starts_page || self.scale_to_fit(group).is_none() {
            self.turn_page(first);
        }
        let scale = self.scale_to_fit(group);
        for strip in group {
            if scale.is_none() && self.top_for(strip) + strip.height > self.height {
                self.turn_page(strip);
            }
            self.place(strip, scale.unwrap_or(1.0));
        }
    }

    /// The scale of its pictures at which a group fits on this page, if there is one.
    fn scale_to_fit(&self, group: &[Strip]) -> Option<f64> {
        let excess = self.top_for(&group[0]) + Strip::total_height(group) - self.height;
        if excess <= 0.0 {
            return Some(1.0);
        }
        let with_pictures = group.iter().filter(|strip| !strip.pictures.is_empty());
        let shrinkable: f64 = with_pictures.map(|strip| strip.height).sum();
        if excess <= shrinkable * (1.0 - LEAST_SCALE) {
            Some(1.0 - excess / shrinkable)
        } else {
            None
        }
    }

    /// Starts a page for `next`, unless this one is still empty.
    fn turn_page(&mut self, next: &'a Strip) {
        if self.page.is_empty() {
            return;
        }
        self.full.push(std::mem::take(&mut self.page));
        for strip in next.header.as_deref().unwrap_or_default() {
            self.place(strip, 1.0);
        }
    }

    fn place(&mut self, strip: &'a Strip, scale: f64) {
        self.page.push(Placed {
            strip,
            top: self.top_for(strip),
            scale: if strip.pictures.is_empty() {
                1.0
            } else {
                scale
            },
        });
    }
}
