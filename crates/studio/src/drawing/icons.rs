//! Searches the game's icons and the built-in ones, and paints them.

use overhand_game::pack_assets::PackAssets;
use overhand_paint::Scene;
use overhand_paint::image::Picture;
use overhand_template::{Assets as _, icons};

use crate::pictures::missing_picture;
use crate::{Result, Studio};

const MOST_ICONS: usize = 200;

impl Studio {
    /// The names of the icons that match every word, the game's own first.
    pub fn icons(&self, words: &str) -> Result<Vec<String>> {
        let loaded = self.loaded(&self.last_edition())?;
        let words: Vec<String> = words
            .split([' ', '-'])
            .filter(|word| !word.is_empty())
            .map(str::to_lowercase)
            .collect();
        let mut of_game = loaded.game.assets.icon_names();
        of_game.retain(|name| words.iter().all(|word| name.contains(word)));
        let mut built_in = overhand_jobs::search_icons(&words);
        built_in.retain(|name| !of_game.contains(name));
        let names = of_game.into_iter().chain(built_in).take(MOST_ICONS);
        Ok(names.map(str::to_owned).collect())
    }

    /// The PNG of an icon.
    pub fn icon(&self, name: &str, width: u32) -> Result<Vec<u8>> {
        let picture = self.icon_picture(name)?;
        let whole = picture.size().to_rect();
        let scene = Scene {
            size: whole.size(),
            nodes: picture.place(whole, whole, None).into_iter().collect(),
        };
        self.pictures.png(&scene, width)
    }

    fn icon_picture(&self, name: &str) -> Result<Picture> {
        let loaded = self.loaded(&self.last_edition())?;
        let assets = PackAssets {
            game: &loaded.game.assets,
            pack: "",
        };
        let is_path = name.contains(['/', '\\']);
        if !is_path && let Some(picture) = assets.icon(name) {
            return picture;
        }
        match icons::find(name) {
            Some(icon) => Ok(Picture::Drawing(icon.inline())),
            None => Err(missing_picture(name)),
        }
    }
}
