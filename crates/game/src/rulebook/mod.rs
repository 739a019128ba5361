//! A game's rulebook: its Markdown set as pages, with the game's own look, icons and pieces.

mod components;
mod contents;
mod look;
mod pieces;

use std::collections::{BTreeSet, HashMap};

use overhand_book::{Setting, typeset};
use overhand_paint::kurbo::Size;
use overhand_paint::{Digest, Length, Scene};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::Project;
use overhand_project::settings::Mention;
use parking_lot::Mutex;

use crate::edition::{Game, Pile};
use crate::faces::{Drafter, guarded};
use crate::loaded::Loaded;
use crate::rulebook_files::{self, LARGEST};
use crate::{Result, messages};

use contents::Contents;
pub use overhand_book::{Book, Page, Section, booklet_order};
pub use pieces::{for_sharing, shown_keys};

/// The page of a book that is read on a screen, and that is checked: A5.
pub const SCREEN_PAGE: Size = Size::new(Length::mm(148.0).to_px(), Length::mm(210.0).to_px());

/// A game's rules, set as pages.
pub struct Rulebook {
    /// The file that they were read from.
    pub file: String,
    /// The pages, and the problems that did not stop them.
    pub book: Book,
    /// The bundled icons that the pages show, which are owed a credit.
    pub library_icons: BTreeSet<&'static str>,
}

/// Sets rulebooks, and remembers which of their pictures it has found sound.
#[derive(Default)]
pub struct Typesetter {
    decoded: Mutex<HashMap<Digest, Result<()>>>,
}

/// One book that is to be set.
struct Order<'a> {
    project: &'a Project,
    game: &'a Game,
    page: Size,
    drafter_of: &'a dyn Fn(&'a Pile) -> Drafter<'a>,
    unsaved_text: Option<&'a str>,
}

/// Whether this edition names a rulebook.
pub fn exists(game: &Game) -> bool {
    game.rulebook.named.is_some()
}

/// The file that has this edition's rules: the translation into its language, or else the one that is named.
pub fn file_of(game: &Game) -> Option<&str> {
    let named = game.rulebook.named.as_ref()?;
    Some(translation_of(game).unwrap_or(&named.text))
}

fn translation_of(game: &Game) -> Option<&str> {
    game.rulebook.translation(game.edition.language.as_deref()?)
}

/// The file that this edition's translation should be put in, if it needs one and has none.
pub fn missing_translation(game: &Game) -> Option<String> {
    let language = game.edition.language.as_deref()?;
    let (stem, extension) = game.rulebook.named.as_ref()?.text.rsplit_once('.')?;
    if translation_of(game).is_some() || language == game.settings.language {
        return None;
    }
    Some(format!("{stem}.{language}.{extension}"))
}

impl Typesetter {
    /// Sets an edition's rules on pages of a size. It fails if there are none, or they cannot be read.
    pub fn set(&self, project: &Project, game: &Game, page: Size) -> Result<Rulebook> {
        self.carry_out(&Order {
            project,
            game,
            page,
            drafter_of: &|pile| Drafter::new(game, pile),
            unsaved_text: None,
        })
    }

    /// Like [`Self::set`], for a game that stays open. `unsaved_text` takes the place of the file's.
    pub fn set_loaded(
        &self,
        loaded: &Loaded,
        page: Size,
        unsaved_text: Option<&str>,
    ) -> Result<Rulebook> {
        self.carry_out(&Order {
            project: &loaded.project,
            game: &loaded.game,
            page,
            drafter_of: &|pile| loaded.drafter(pile),
            unsaved_text,
        })
    }

    fn carry_out<'a>(&'a self, order: &'a Order<'a>) -> Result<Rulebook> {
        let game = order.game;
        let (Some(named), Some(file)) = (&game.rulebook.named, file_of(game)) else {
            return Err(Problem::error(Kind::MissingFile, messages::no_rulebook())
                .hint(messages::name_the_rulebook())
                .at(game.settings.place()));
        };
        let text = text_of(order, file, named)?;
        let missing_translation = missing_translation(game);
        let language = match missing_translation {
            Some(_) => &game.settings.language,
            None => game.language(),
        };

        let contents = Contents::new(game, file, order.drafter_of, self);
        let mut font_problem = None;
        let fonts = game
            .fonts_for(&letters_of(&text, game))
            .or_else(|problem| {
                font_problem = Some(problem.or_at(&Place::file(file)));
                game.assets.files.fonts_with(&[])
            })?;
        let mut book = guarded(|| {
            let setting = Setting {
                size: order.page,
                look: look::of(game, &contents),
                fonts: &fonts,
                language,
                title: &game.settings.name,
                emblem: look::emblem(game, &contents),
            };
            typeset(file, &text, &setting, &contents)
        })
        .map_err(|problem| problem.or_at(&Place::file(file)))?;

        book.problems.extend(font_problem);
        if let Some(wanted) = missing_translation {
            let problem = Problem::warning(
                Kind::MissingTranslation,
                messages::rules_are_untranslated(game.language()),
            )
            .hint(messages::translate_the_rules(&wanted));
            book.problems.push(problem.at(Place::file(file)));
        }
        Ok(Rulebook {
            file: file.to_owned(),
            book,
            library_icons: contents.library_icons.into_inner(),
        })
    }

    /// Fails if one of a scene's pictures is broken, which would cost the whole page that showed it.
    fn verify(&self, scene: &Scene) -> Result<()> {
        let mut images = Vec::new();
        scene.walk(&mut |node| {
            if let overhand_paint::Node::Image(placed) = node
                && placed.image.is_file()
            {
                images.push(&placed.image);
            }
        });
        for image in images {
            let mut decoded = self.decoded.lock();
            decoded
                .entry(image.digest())
                .or_insert_with(|| image.verify())
                .clone()?;
        }
        Ok(())
    }
}

fn text_of(order: &Order<'_>, file: &str, named: &Mention) -> Result<String> {
    match order.unsaved_text {
        Some(text) if text.len() as u64 > LARGEST => Err(Problem::error(
            Kind::TooLarge,
            messages::rules_are_too_long(),
        )
        .at(Place::file(file))),
        Some(text) => Ok(text.to_owned()),
        None => {
            rulebook_files::read(order.project, file).map_err(|problem| problem.or_at(&named.place))
        }
    }
}

/// Each character that the book may have to set, once.
fn letters_of(text: &str, game: &Game) -> String {
    let mut letters: BTreeSet<char> = text.chars().chain(game.settings.name.chars()).collect();
    for pile in &game.piles {
        letters.extend(pile.deck.name.chars());
    }
    for (name, reminder) in game.assets.vocabulary.keywords() {
        letters.extend(name.chars().chain(reminder.chars()));
    }
    letters.into_iter().collect()
}
