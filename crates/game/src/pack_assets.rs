//! The pictures, symbols and fonts that a Magic proxy is drawn with.

use overhand_magic::pack::{BUILT_IN, USUAL};
use overhand_magic::symbols::{self, ICON_PREFIX};
use overhand_paint::font::FontBook;
use overhand_paint::image::Image;
use overhand_paint::image::{Picture, read_svg};
use overhand_paint::kurbo::Vec2;
use overhand_problem::Problem;
use overhand_template::Assets;

use crate::Result;
use crate::assets::GameAssets;

/// What a proxy is drawn with: its pack's pictures and symbols first, and none of the game's shorthand.
pub struct PackAssets<'a> {
    /// What any card of the game is drawn with.
    pub game: &'a GameAssets,
    /// The id of the proxy's frame pack.
    pub pack: &'a str,
}

impl PackAssets<'_> {
    /// The picture of a built-in pack that has this path, which starts with the pack's id.
    fn built_in(&self, path: &str) -> Option<Result<Picture>> {
        let (_, bytes) = BUILT_IN.iter().find(|(own, _)| *own == path)?;
        Some(read_svg(path, bytes, self.fonts(), &|_| Ok(Vec::new())))
    }

    /// A mana symbol: the pack's own, or else Scryfall's, or else one that Overhand draws.
    fn symbol(&self, pack: &str, code: &str) -> Result<Picture> {
        let files = &self.game.files;
        for extension in ["svg", "png"] {
            if let Some(own) = self
                .game
                .packs
                .file(pack, &format!("symbols/{code}.{extension}"))
            {
                return files.picture(own);
            }
        }
        let path = format!("{pack}/symbols/{code}.svg");
        files.drawn_once(&path, || {
            if let Some(picture) = self.built_in(&path) {
                return picture;
            }
            if let Some(file) = self.game.symbols.get(code)
                && let Ok(picture) = files.picture(file)
            {
                return Ok(picture);
            }
            Ok(Picture::Drawing(symbols::draw(code, self.fonts())))
        })
    }
}

impl Assets for PackAssets<'_> {
    fn fonts(&self) -> &FontBook {
        self.game.fonts()
    }

    fn fonts_with(&self, families: &[&'static str]) -> Result<std::sync::Arc<FontBook>> {
        self.game.fonts_with(families)
    }

    fn broken_font(&self, family: &str) -> Option<Problem> {
        self.game.broken_font(family)
    }

    fn picture(&self, path: &str) -> Result<Picture> {
        // A template may extend another pack's, and so name that pack's pictures.
        let packs = &self.game.packs;
        let in_own_pack = packs.file(self.pack, path);
        let file =
            in_own_pack.or_else(|| packs.all.iter().find_map(|pack| packs.file(&pack.id, path)));
        if let Some(file) = file {
            return self.game.picture(file);
        }
        let in_usual_pack = format!("{USUAL}/{path}");
        self.game.files.drawn_once(&in_usual_pack, || {
            self.built_in(&in_usual_pack)
                .unwrap_or_else(|| self.game.picture(path))
        })
    }

    fn subject_of(&self, image: &Image) -> Option<Vec2> {
        self.game.subject_of(image)
    }

    fn icon(&self, name: &str) -> Option<Result<Picture>> {
        let symbol = name
            .strip_prefix(ICON_PREFIX)
            .and_then(|rest| rest.rsplit_once(':'));
        match symbol {
            Some((pack, code)) if symbols::is_code(code) => Some(self.symbol(pack, code)),
            Some(_) => None,
            None => self.game.icon(name),
        }
    }

    fn icon_names(&self) -> Vec<&str> {
        self.game.icon_names()
    }

    fn expand(&self, markup: &str, _: bool) -> String {
        markup.to_owned()
    }
}
