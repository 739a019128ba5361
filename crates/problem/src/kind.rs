//! The sorts of problem, by which reports and the studio group them.

use serde::Serialize;

/// What sort of thing went wrong. The names are part of the JSON report.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// A text does not fit its slot, even at the smallest size.
    TextOverflow,
    /// A text is too long for one face, and goes on over others.
    TextContinues,
    /// A deck has been given the theme or the size that suits it.
    ThemeChosen,
    /// A text is hard to read against what lies behind it.
    LowContrast,
    /// A slot or an effect needs a value that the card does not have.
    MissingValue,
    /// A picture cannot be found.
    MissingImage,
    /// An icon that a card uses cannot be found.
    MissingIcon,
    /// A font that a card uses cannot be found.
    MissingFont,
    /// No font has one of the characters of a text.
    MissingGlyph,
    /// A file or a folder does not exist.
    MissingFile,
    /// A text does not exist in the language that was asked for.
    MissingTranslation,
    /// A card names an effect that the game does not define.
    UnknownEffect,
    /// A picture has too few pixels to print sharply.
    LowResolution,
    /// Something lies so near an edge that cutting or printing may lose it.
    OutsideSafeZone,
    /// Two cards, decks or templates have the same id.
    DuplicateId,
    /// The sheet has no column of the given name.
    UnknownColumn,
    /// A key in a JSON file means nothing there.
    UnknownKey,
    /// There is no template or theme of the given name.
    UnknownTemplate,
    /// There is no card of the given name or id.
    UnknownCard,
    /// There is no worksheet or deck of the given name.
    UnknownSheet,
    /// A template is not meant for the card's type.
    TemplateMismatch,
    /// A file cannot be read as JSON.
    BadJson,
    /// A file cannot be read as a spreadsheet.
    BadSheet,
    /// One cell of a spreadsheet cannot be used.
    BadCell,
    /// A formula's saved result is older than an edit to a cell that it reads.
    StaleResult,
    /// A setting has a value of the wrong type or outside its range.
    BadValue,
    /// An expression in a template cannot be worked out.
    BadExpression,
    /// A picture is damaged or in an unknown format.
    BadImage,
    /// A font is damaged or in an unknown format.
    BadFont,
    /// An ICC colour profile cannot be used.
    BadProfile,
    /// A file was made by a newer Overhand.
    NewerFormat,
    /// Something is over a limit on size or number.
    TooLarge,
    /// Something is refused for safety, such as a file outside the game's folder.
    NotAllowed,
    /// There are no cards to work on.
    NoCards,
    /// A file exists, but reading it failed.
    CannotRead,
    /// A file cannot be written.
    CannotWrite,
    /// A download failed.
    CannotFetch,
    /// Overhand itself is at fault.
    Internal,
    /// Another program holds a file.
    FileLocked,
    /// A command was given options that cannot be carried out.
    Usage,
    /// A worksheet was not read as a deck.
    SkippedSheet,
    /// A row or a line was not read as a card.
    SkippedRow,
    /// A column is not shown on the cards, or is not put in a pack.
    ColumnLeftOff,
    /// Part of a rulebook is not printed, or not as it was meant.
    NotPrinted,
    /// A column or a table could as well have been read another way.
    DoubtfulGuess,
    /// Part of the reading of a sheet is not kept in `game.json`.
    ReadingNotKept,
    /// An earlier version of Overhand read a sheet another way.
    ReadingChanged,
    /// Some cards have no back.
    MissingBack,
    /// The cards are of a size that the shop or the format does not take.
    WrongSize,
    /// The size of the cards was guessed from their pictures.
    GuessedSize,
    /// A worksheet was not read as one table with a card in each row.
    Arrangement,
    /// A Magic card has no official text in the language that was asked for.
    NoOfficialText,
    /// The rules of a Magic card differ from the official ones.
    RulesEdited,
    /// Magic cards refer to a collection that does not exist.
    CollectionLost,
    /// A frame pack has no frame for a Magic card's layout.
    PackLacksLayout,
    /// A Magic card has a layout that Overhand does not know.
    UnknownLayout,
    /// A decklist cannot be read or changed.
    BadDecklist,
    /// A game pack or a frame pack is damaged or incomplete.
    BadPack,
    /// An edit clashes with a change that was made somewhere else.
    Conflict,
    /// The server of the studio or of the table cannot start.
    CannotServe,
    /// A HUD names a kind of widget that does not exist.
    UnknownKind,
    /// A HUD names a font that does not exist.
    UnknownFont,
    /// A HUD names an icon that does not exist.
    UnknownIcon,
    /// A HUD layout does not have the structure that is required.
    BadShape,
    /// A style in a HUD has a key that means nothing.
    UnknownStyleKey,
    /// A HUD layout is over a limit on its size.
    LayoutTooLarge,
    /// Two widgets of a HUD have the same id.
    DuplicateWidget,
    /// A game has more HUD layouts than are allowed.
    TooManyLayouts,
    /// More HUD layouts are in use at once than are allowed.
    TooManyAttached,
    /// A state key is used that no HUD layout declares.
    UndeclaredKey,
    /// A state key of each seat is used as one of the whole table, or the reverse.
    WrongScope,
    /// The game has no variant of the given name.
    UnknownVariant,
    /// No script handles a button of a HUD.
    UnhandledButton,
    /// A script of the table is faulty.
    BadScript,
    /// A game cannot be simulated, since no script states its rules.
    NoRules,
    /// A simulated game did not end within the limit on its moves.
    EndlessGame,
}
