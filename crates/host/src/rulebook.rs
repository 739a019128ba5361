//! The rulebook, as the viewers of a table read it. It is made from the game's files and never from the game in play,
//! so it is the same for every viewer.

use std::sync::{Arc, OnceLock};

use overhand_game::loaded::Loaded;
use overhand_game::preview::painted;
use overhand_game::rulebook::{Book, SCREEN_PAGE, Typesetter, exists};
use overhand_paint::Length;
use overhand_paint::kurbo::Size;
use overhand_paint::raster::{Format, Rasterizer};
use serde::{Deserialize, Serialize};

use crate::Room;

/// A page this narrow has text of a comfortable size when it fills a phone's width.
const PHONE_PAGE: Size = Size::new(Length::mm(76.0).to_px(), Length::mm(150.0).to_px());
/// The width of a page's picture, which is sharp on a dense screen.
const PICTURE_WIDTH: u32 = 1280;

/// The kind of screen that a rulebook is set for.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    /// A phone.
    Narrow,
    /// Anything larger.
    Wide,
}

/// What a viewer is told of the rulebook.
#[derive(Serialize)]
pub struct RulebookOutline {
    /// A page's width over its height.
    aspect: f64,
    pages: Vec<PageOutline>,
    sections: Vec<SectionOutline>,
}

#[derive(Serialize)]
struct PageOutline {
    hash: String,
    text: String,
}

#[derive(Serialize)]
struct SectionOutline {
    title: String,
    page: usize,
}

/// The rulebook of one load of the game. It is set for a kind of screen when one first asks for it.
pub(crate) struct Rulebook {
    loaded: Arc<Loaded>,
    narrow: OnceLock<Option<Edition>>,
    wide: OnceLock<Option<Edition>>,
    rasterizer: Rasterizer,
}

/// The rulebook as it is set for one kind of screen.
struct Edition {
    book: Book,
    /// One for each page.
    pictures: Vec<PagePicture>,
}

struct PagePicture {
    hash: String,
    /// It holds none if the page could not be painted.
    bytes: OnceLock<Option<Arc<[u8]>>>,
}

impl Rulebook {
    /// Gives none if the game names no rulebook.
    pub fn of(loaded: &Arc<Loaded>) -> Option<Arc<Self>> {
        if !exists(&loaded.game) {
            return None;
        }
        Some(Arc::new(Self {
            loaded: loaded.clone(),
            narrow: OnceLock::new(),
            wide: OnceLock::new(),
            rasterizer: Rasterizer::default(),
        }))
    }

    fn edition(&self, screen: Screen) -> Option<&Edition> {
        let (edition, size) = match screen {
            Screen::Narrow => (&self.narrow, PHONE_PAGE),
            Screen::Wide => (&self.wide, SCREEN_PAGE),
        };
        edition.get_or_init(|| self.set(size)).as_ref()
    }

    fn set(&self, size: Size) -> Option<Edition> {
        let book = Typesetter::default()
            .set_loaded(&self.loaded, size, None)
            .ok()?
            .book;
        let mut pictures = Vec::new();
        for page in &book.pages {
            pictures.push(PagePicture {
                hash: page.scene.digest().to_string(),
                bytes: OnceLock::new(),
            });
        }
        Some(Edition { book, pictures })
    }
}

impl Room {
    /// Whether the game names a rulebook.
    pub fn has_rulebook(&self) -> bool {
        self.rulebook.lock().is_some()
    }

    /// The rulebook's pages and top headings, if there is one that can be set.
    pub fn rulebook(&self, screen: Screen) -> Option<RulebookOutline> {
        let rulebook = self.rulebook.lock().clone()?;
        let Edition { book, pictures } = rulebook.edition(screen)?;
        let size = book.pages.first()?.scene.size;
        let mut outline = RulebookOutline {
            aspect: size.width / size.height,
            pages: Vec::new(),
            sections: Vec::new(),
        };
        for (page, picture) in book.pages.iter().zip(pictures) {
            outline.pages.push(PageOutline {
                hash: picture.hash.clone(),
                text: page.text.clone(),
            });
        }
        for section in book.sections.iter().filter(|section| section.level == 1) {
            outline.sections.push(SectionOutline {
                title: section.title.clone(),
                page: section.page,
            });
        }
        Some(outline)
    }

    /// The page of the rulebook that has this hash, as a PNG.
    pub fn rulebook_page(&self, screen: Screen, hash: &str) -> Option<Arc<[u8]>> {
        let rulebook = self.rulebook.lock().clone()?;
        let Edition { book, pictures } = rulebook.edition(screen)?;
        let index = pictures.iter().position(|picture| picture.hash == hash)?;
        let bytes = pictures[index].bytes.get_or_init(|| {
            let scene = &book.pages[index].scene;
            painted(&rulebook.rasterizer, scene, PICTURE_WIDTH, Format::Png)
                .ok()
                .map(Arc::from)
        });
        bytes.clone()
    }
}
