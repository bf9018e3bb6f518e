//! Why a file cannot be parsed, in the player's words. The parsers' own messages are English, and name Rust types.

use ron::Error;
use ron::error::SpannedError;

use super::{MAX_NESTING, shorten};
use pips_words::Message;

pub fn in_ron(error: SpannedError) -> Message {
    if error.code == Error::ExceededRecursionLimit {
        return say!("file-too-deep", most = MAX_NESTING);
    }
    let (line, column) = (error.span.end.line, error.span.end.col);
    shorten(say!("file-fault", line, column, fault = describe(error.code)))
}

pub(super) fn in_json(error: serde_json::Error) -> Message {
    let fault = if error.is_eof() { say!("fault-cut-short") } else { say!("fault-unexpected") };
    say!("file-fault", line = error.line(), column = error.column(), fault)
}

/// Describes the error, without its line and column.
pub(super) fn describe(error: Error) -> Message {
    let missing = |mark: &str| say!("fault-expected-mark", mark);
    match error {
        Error::Eof | Error::UnclosedBlockComment => say!("fault-cut-short"),
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. }
        | Error::ExpectedStructName(_) => missing("("),
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => missing(")"),
        Error::ExpectedArray => missing("["),
        Error::ExpectedArrayEnd => missing("]"),
        Error::ExpectedMap => missing("{"),
        Error::ExpectedMapEnd => missing("}"),
        Error::ExpectedMapColon => missing(":"),
        Error::ExpectedComma => missing(","),
        Error::ExpectedString | Error::ExpectedStringEnd => missing("\""),
        Error::ExpectedBoolean => say!("fault-expected-switch"),
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => say!("fault-expected-whole-number"),
        Error::ExpectedFloat => say!("fault-expected-number"),
        Error::IntegerOutOfBounds => say!("fault-out-of-range"),
        Error::ExpectedDifferentLength { found, .. } => say!("fault-wrong-length", found),
        Error::MissingStructField { field, .. } => say!("fault-missing-field", field),
        Error::DuplicateStructField { field, .. } => say!("fault-repeated-field", field),
        Error::NoSuchStructField { found, expected, .. } | Error::NoSuchEnumVariant { found, expected, .. } => {
            say!("fault-unknown-name", name = found, known = expected.join(", "))
        }
        Error::TrailingCharacters => say!("fault-trailing-text"),
        Error::Message(why) => why.into(),
        _ => say!("fault-unexpected"),
    }
}
