//! The pictures, symbols and fonts that a Magic proxy is drawn with.

use overhand_magic::pack::BUILT_IN;
use overhand_magic::symbols::{self, ICON_PREFIX};
use overhand_paint::font::FontBook;
use overhand_paint::image::{Picture, read_svg};
use overhand_problem::Problem;
use overhand_template::Assets;

use crate::Result;
use crate::assets::GameAssets;

/// What a proxy is drawn with: its pack's pictures and symbols first, and none of the game's shorthand.
pub struct PackAssets<'a> {
    pub game: &'a GameAssets,
    pub pack: &'a str,
}

impl PackAssets<'_> {
    fn symbol(&self, pack: &str, code: &str) -> Result<Picture> {
        let GameAssets {
            files,
            packs,
            symbols: scryfall,
            ..
        } = self.game;
        if let Some(own) = ["svg", "png"]
            .iter()
            .find_map(|kind| packs.file(pack, &format!("symbols/{code}.{kind}")))
        {
            return files.picture(own);
        }
        let path = format!("{pack}/symbols/{code}.svg");
        files.drawn_once(&path, || {
            match BUILT_IN.iter().find(|(own, _)| *own == path) {
                Some((_, bytes)) => read_svg(&path, bytes, self.fonts(), &|_| Ok(Vec::new())),
                None => {
                    let theirs = scryfall.get(code).and_then(|file| files.picture(file).ok());
                    Ok(theirs
                        .unwrap_or_else(|| Picture::Drawing(symbols::draw(code, self.fonts()))))
                }
            }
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
        let mut ids = [self.pack]
            .into_iter()
            .chain(packs.all.iter().map(|pack| &*pack.id));
        self.game
            .picture(ids.find_map(|id| packs.file(id, path)).unwrap_or(path))
    }

    fn icon(&self, name: &str) -> Option<Result<Picture>> {
        match name
            .strip_prefix(ICON_PREFIX)
            .and_then(|rest| rest.rsplit_once(':'))
        {
            Some((pack, code)) => symbols::is_code(code).then(|| self.symbol(pack, code)),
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
