use serde::Serialize;

/// What sort of thing went wrong. The names are part of the JSON report.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    TextOverflow,
    TextCovered,
    MissingValue,
    MissingImage,
    MissingIcon,
    MissingFont,
    MissingGlyph,
    MissingFile,
    LowResolution,
    OutsideSafeZone,
    DuplicateId,
    UnknownColumn,
    UnknownKey,
    UnknownTemplate,
    UnknownCard,
    UnknownSheet,
    TemplateMismatch,
    BadJson,
    BadSheet,
    BadCell,
    BadValue,
    BadExpression,
    BadImage,
    BadFont,
    NewerFormat,
    TooLarge,
    NotAllowed,
    NoCards,
    CannotRead,
    CannotWrite,
    FileLocked,
    Usage,
    SkippedSheet,
    SkippedRow,
    ColumnLeftOff,
}
