//! Splits a file of mancala games into its tags, positions and words. OGN and PGN share this syntax.

use winnow::ascii::{space0, till_line_ending};
use winnow::combinator::{alt, cut_err, opt, peek, preceded, repeat_till, terminated};
use winnow::token::{any, none_of, one_of, take_till, take_while};
use winnow::{ModalResult, Parser};

use super::WrittenPosition;

/// Includes curly quotes, which word processors substitute for straight ones.
pub(super) const QUOTES: [char; 3] = ['"', '“', '”'];

#[derive(Clone)]
pub(super) enum Token<'a> {
    /// `[Name "value"]`
    Tag(&'a str, String),
    /// A line that begins `POSITION moves`, or holds only a position. `None` is `startpos`, the usual start.
    Start(Option<WrittenPosition>),
    OpenVariation,
    CloseVariation,
    /// In a game with tags it begins a comment. In a plain list it separates moves.
    Semicolon,
    Word(&'a str),
    Comment(&'a str),
    /// Such as `$2`.
    Annotation(&'a str),
    /// White space, or a line that is commented out.
    Nothing,
}

/// Fails only on a tag or a comment that is not closed.
pub(super) fn token<'a>(input: &mut &'a str) -> ModalResult<Token<'a>> {
    let comment = preceded('{', cut_err(terminated(take_till(0.., '}'), '}')));
    let annotation = ('$', take_while(1.., '0'..='9'));
    let word = (any, take_till(0.., |mark: char| mark.is_whitespace() || "{}()[;$".contains(mark))).take();
    alt((
        one_of(char::is_whitespace).value(Token::Nothing),
        comment.map(Token::Comment),
        annotation.take().map(Token::Annotation),
        tag,
        '('.value(Token::OpenVariation),
        ')'.value(Token::CloseVariation),
        ';'.value(Token::Semicolon),
        word.map(Token::Word),
    ))
    .parse_next(input)
}

/// What only the start of a line can hold: a position, or a comment that takes the whole line.
pub(super) fn line_start<'a>(input: &mut &'a str) -> ModalResult<Token<'a>> {
    let comment = (space0, one_of(['%', '#']), till_line_ending).value(Token::Nothing);
    alt((comment, start.map(Token::Start))).parse_next(input)
}

fn tag<'a>(input: &mut &'a str) -> ModalResult<Token<'a>> {
    let name = take_while(1.., |mark: char| mark.is_alphanumeric() || mark == '_');
    // The value ends at the quote before the bracket, since people put quotes inside it without escaping them.
    let letter = alt((preceded('\\', one_of((QUOTES, '\\'))), none_of('\n')));
    let value = preceded((space0, one_of(QUOTES)), repeat_till(0.., letter, (one_of(QUOTES), space0, ']')))
        .map(|(value, _)| value);
    let opening = ('[', space0, peek(one_of(char::is_alphabetic)));
    preceded(opening, cut_err((name, value))).map(|(name, value)| Token::Tag(name, value)).parse_next(input)
}

/// Parses the UCI-style line `position fen POSITION moves FfBe` up to its moves. Only the position is required.
fn start(input: &mut &str) -> ModalResult<Option<WrittenPosition>> {
    let length = input.lines().next().map_or(0, |line| line.find("moves").unwrap_or(line.len()));
    let before_moves = winnow::token::take(input[..length].chars().count());
    let position = before_moves.verify_map(|text: &str| match text.trim() {
        text if text.ends_with("startpos") => Some(None),
        text => text.trim_start_matches("position").trim_start().trim_start_matches("fen").parse().ok().map(Some),
    });
    terminated(position, opt("moves")).parse_next(input)
}
