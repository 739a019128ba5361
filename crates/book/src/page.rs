//! Draws one page: its paper, its panels, its strips and its foot.

use std::collections::BTreeMap;

use overhand_paint::kurbo::{Affine, Rect};
use overhand_paint::text::Align;
use overhand_paint::{Group, Node, Scene};

use crate::breaking::Placed;
use crate::compose::{Column, plain_line};
use crate::look::{PanelKind, Role};
use crate::setting::Setting;
use crate::source::Source;

/// A running title is cut short after this many characters.
const LONGEST_RUNNING_TITLE: usize = 36;

/// One page of a book.
#[derive(Clone)]
pub struct Page {
    /// What it shows.
    pub scene: Scene,
    /// What it says, for a reader who cannot see it.
    pub text: String,
    /// The line of the source that it starts with. A cover and a table of contents have none.
    pub first_line: Option<u32>,
}

/// What stands at the foot of a page.
pub(crate) struct Foot<'a> {
    pub number: usize,
    pub title: &'a str,
}

impl Page {
    /// A page with nothing on its paper.
    pub(crate) fn blank(setting: &Setting<'_>) -> Self {
        Self {
            scene: Scene {
                size: setting.size,
                nodes: setting.look.paper(setting.size),
            },
            text: String::new(),
            first_line: None,
        }
    }

    pub(crate) fn draw(
        strips: &[Placed<'_>],
        foot: Option<Foot<'_>>,
        setting: &Setting<'_>,
        source: &Source<'_>,
    ) -> Self {
        let mut page = Self::blank(setting);
        let mut nodes = panels(strips, setting);
        for placed in strips {
            let strip = placed.strip;
            let to_place = Affine::translate((0.0, placed.top));
            for picture in &strip.pictures {
                let shrunk = Affine::scale_about(placed.scale, (picture.middle, 0.0));
                nodes.push(Group::moved(vec![picture.node.clone()], to_place * shrunk).into());
            }
            if !strip.nodes.is_empty() {
                nodes.push(Group::moved(strip.nodes.clone(), to_place).into());
            }
            if !strip.text.is_empty() {
                page.text.extend([&strip.text, "\n"]);
            }
        }
        let to_text = Affine::translate((0.0, setting.text_area().y0));
        page.scene.nodes.push(Group::moved(nodes, to_text).into());
        if let Some(foot) = foot {
            page.scene.nodes.push(foot.draw(setting));
        }
        let first_offset = strips.iter().find_map(|placed| placed.strip.offset);
        page.first_line = first_offset.map(|offset| source.line_of(offset));
        page
    }
}

/// The boxes behind a page's strips. One that goes on from another page, or on to one, is padded at that end too.
fn panels(strips: &[Placed<'_>], setting: &Setting<'_>) -> Vec<Node> {
    let mut boxes: BTreeMap<usize, (PanelKind, Rect)> = BTreeMap::new();
    for placed in strips {
        for panel in &placed.strip.panels {
            let padding = if placed.strip.is_padding {
                0.0
            } else {
                panel.padding
            };
            let rect = Rect::new(
                panel.left,
                placed.top - padding,
                panel.right,
                placed.bottom() + padding,
            );
            let (_, whole) = boxes.entry(panel.number).or_insert((panel.kind, rect));
            whole.y1 = rect.y1;
        }
    }
    let mut nodes = Vec::new();
    for (kind, rect) in boxes.into_values() {
        nodes.extend(setting.look.panel(kind, rect, setting.em()));
    }
    nodes
}

impl Foot<'_> {
    /// The number stands at the outer edge, with the title on its inner side.
    fn draw(&self, setting: &Setting<'_>) -> Node {
        let area = setting.text_area();
        let em = setting.em();
        let whole = Column::of(area);
        let is_right_page = (self.number % 2 == 1) != setting.is_right_to_left();
        let align = if is_right_page {
            Align::Right
        } else {
            Align::Left
        };
        let mut title: String = self.title.chars().take(LONGEST_RUNNING_TITLE).collect();
        if title.len() < self.title.len() {
            title.push('…');
        }
        let mut nodes = plain_line(
            &title,
            Role::RunningTitle,
            whole.inset(1.9 * em),
            align,
            setting,
        );
        nodes.extend(plain_line(
            &self.number.to_string(),
            Role::PageNumber,
            whole,
            align,
            setting,
        ));
        Group::moved(nodes, Affine::translate((0.0, area.y1 + 1.5 * em))).into()
    }
}
