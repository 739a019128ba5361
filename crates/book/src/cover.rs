//! The title: a cover for a long book, and a banner over the first page of a short one.

use overhand_paint::kurbo::{Affine, Point, Rect, Size};
use overhand_paint::text::Align;
use overhand_paint::{Color, Group, Node, Scene};

use crate::compose::{Column, Composer, fitted};
use crate::document::{Document, Words};
use crate::look::Role;
use crate::page::Page;
use crate::setting::Setting;
use crate::strip::Strip;

/// The cover's ground, which keeps clear of the edge that a printer cannot reach.
fn ground_of(size: Size) -> Rect {
    size.to_rect().inset(-size.min_side() * 0.045)
}

/// The title and the subtitle, one over the other in the middle of `area`.
fn titles(
    composer: &mut Composer<'_, '_>,
    title: &Words,
    document: &Document,
    area: Rect,
    size: f64,
) -> Strip {
    let column = Column::of(area);
    let mut upper = composer.fitted_text(title, Role::Title, column, area.height() * 0.62, size);
    if let Some(subtitle) = &document.subtitle {
        let top = upper.height + size * 0.22;
        let largest = (size * 0.28).max(composer.em);
        let lower = composer.fitted_text(
            subtitle,
            Role::Subtitle,
            column,
            area.height() - top,
            largest,
        );
        upper
            .nodes
            .push(Group::moved(lower.nodes, Affine::translate((0.0, top))).into());
        upper.height = top + lower.height;
        upper.text.extend(["\n", &lower.text]);
    }
    let to_middle = Affine::translate((0.0, area.center().y - upper.height / 2.0));
    upper.nodes = vec![Group::moved(upper.nodes, to_middle).into()];
    upper
}

/// The game's sign in its theme's ring.
fn seal(setting: &Setting<'_>, center: Point, radius: f64) -> Vec<Node> {
    let mut nodes = setting.look.seal(center, radius);
    if let Some(emblem) = &setting.emblem {
        let size = fitted(emblem.size(), Size::new(radius * 1.12, radius * 1.12));
        let rect = Rect::from_center_size(center, size);
        let tint = if emblem.is_monochrome() {
            Some(setting.look.emblem_color())
        } else {
            None
        };
        nodes.extend(emblem.place(rect, rect, tint));
    }
    nodes
}

/// The strips that start a book which has no cover.
pub(crate) fn banner(
    composer: &mut Composer<'_, '_>,
    title: &Words,
    document: &Document,
) -> Vec<Strip> {
    let setting = composer.setting;
    let text = setting.text_area();
    let em = composer.em;
    let height = if document.subtitle.is_some() {
        9.0 * em
    } else {
        7.0 * em
    };
    let ground = Rect::new(text.x0, 0.0, text.x1, height.min(text.height() * 0.5));
    let mut area = ground.inset(-1.1 * em);
    let radius = (ground.height() * 0.33).min(ground.width() * 0.11);
    let center = Point::new(area.x0 + radius + 0.3 * em, ground.center().y);

    let mut nodes = setting.look.cover_ground(ground, center);
    if setting.emblem.is_some() {
        nodes.extend(seal(setting, center, radius));
        area.x0 = center.x + radius + 0.8 * em;
    }
    let mut banner = titles(composer, title, document, area, 3.0 * em);
    banner.nodes.splice(0..0, nodes);
    banner.height = ground.height() + 0.5 * em;
    banner.offset = Some(0);

    let mut strips = vec![banner];
    if let Some(picture) = &document.cover_picture {
        strips.extend(composer.apart(|composer| {
            composer.images(
                std::slice::from_ref(picture),
                Column::of(text),
                Align::Center,
            );
        }));
    }
    strips
}

/// The front cover, on which the text's own picture takes the place of the game's sign.
pub(crate) fn front(composer: &mut Composer<'_, '_>, title: &Words, document: &Document) -> Page {
    let setting = composer.setting;
    let ground = ground_of(setting.size);
    let side = ground.size().min_side();
    let inner = ground.inset(-side * 0.1);
    let upper = Rect {
        y1: ground.y0 + ground.height() * 0.62,
        ..inner
    };
    let center = Point::new(upper.center().x, upper.center().y + ground.height() * 0.02);

    let mut nodes = vec![Node::fill(setting.size.to_rect(), Color::WHITE)];
    nodes.extend(setting.look.cover_ground(ground, center));
    match document
        .cover_picture
        .as_ref()
        .and_then(|image| composer.figure(image))
    {
        Some(figure) => {
            let rect =
                Rect::from_center_size(upper.center(), fitted(figure.picture.size(), upper.size()));
            nodes.extend(figure.picture.place(rect, rect, None));
        }
        None => nodes.extend(seal(setting, center, upper.size().min_side() * 0.37)),
    }
    let area = Rect {
        y0: upper.y1 + side * 0.02,
        ..inner
    };
    let titles = titles(composer, title, document, area, side * 0.135);
    nodes.extend(titles.nodes);
    Page {
        scene: Scene {
            size: setting.size,
            nodes,
        },
        text: titles.text,
        first_line: None,
    }
}

/// The back cover of a booklet that has a page to spare.
pub(crate) fn back(setting: &Setting<'_>) -> Scene {
    let ground = ground_of(setting.size);
    let mut nodes = vec![Node::fill(setting.size.to_rect(), Color::WHITE)];
    nodes.extend(setting.look.cover_ground(ground, ground.center()));
    nodes.extend(seal(
        setting,
        ground.center(),
        ground.size().min_side() * 0.12,
    ));
    Scene {
        size: setting.size,
        nodes,
    }
}
