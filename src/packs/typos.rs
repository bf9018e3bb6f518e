//! Finds the slips that keep a RON file from parsing, and reads on past them.
//!
//! A parser stops where a text stops making sense, which is often a line after the slip. So each likely slip is
//! undone in turn, and the one that lets the parser get furthest is taken to be the true one.

use ron::error::SpannedError;
use ron::value::RawValue;

use super::limits;
use super::problem::{Fault, Problem};

const MOST_TYPOS: usize = 12;
const NEAREST_BRACKETS: usize = 3;
const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];

/// A guess at a slip: the line's index, and what the line should be instead.
struct Guess {
    index: usize,
    mended: String,
    fault: Fault,
}

/// Returns `text` as valid RON with every line where it was, and a problem for each line that had to change.
pub(super) fn mend(file: &str, text: &str) -> Result<(String, Vec<Problem>), Problem> {
    // Extensions change nothing that is read here, and a raw value may not declare them.
    let mut lines: Vec<_> =
        text.lines().map(|line| if line.starts_with("#![") { "" } else { line }.to_owned()).collect();
    if let Some(index) = too_deep(&lines) {
        let what = say!("problem-brackets-too-deep", most = limits::BRACKET_DEPTH);
        return Err(Fault::new(what, say!("fix-close-each")).at(file, Some(index + 1)));
    }
    let mut problems = Vec::new();
    let Some(first_error) = syntax_error(&lines) else { return Ok((joined(&lines), problems)) };
    let hopeless = beyond_mending(file, &lines, &first_error);

    let mut stop = line_index(&first_error, &lines);
    for _ in 0..MOST_TYPOS {
        let tried = guesses(&lines, stop).into_iter().map(|guess| (reach(&lines, &guess), guess));
        // Reversed, so that the likelier of two equal guesses wins.
        let Some((reached, guess)) = tried.rev().max_by_key(|tried| tried.0).filter(|tried| tried.0 > stop) else {
            break;
        };
        lines[guess.index] = guess.mended;
        problems.push(guess.fault.at(file, Some(guess.index + 1)));
        if reached == usize::MAX {
            return Ok((joined(&lines), problems));
        }
        stop = reached;
    }
    Err(hopeless)
}

fn joined(lines: &[String]) -> String {
    lines.join("\n") + "\n"
}

fn syntax_error(lines: &[String]) -> Option<SpannedError> {
    RawValue::from_ron(&joined(lines)).err()
}

fn line_index(error: &SpannedError, lines: &[String]) -> usize {
    error.span.end.line.min(lines.len()).saturating_sub(1)
}

/// The index of the line where the parser stops once `guess` is acted on.
fn reach(lines: &[String], guess: &Guess) -> usize {
    let mut lines = lines.to_vec();
    lines[guess.index].clone_from(&guess.mended);
    syntax_error(&lines).map_or(usize::MAX, |error| line_index(&error, &lines))
}

/// What could have stopped the parser at the line `stop`, likeliest first.
fn guesses(lines: &[String], stop: usize) -> Vec<Guess> {
    let Some(stopped_at) = lines.get(stop) else { return Vec::new() };
    let mut guesses = Vec::new();
    let mut guess = |index, mended, fault| guesses.push(Guess { index, mended, fault });

    if stopped_at.contains(CURLY_QUOTES) {
        let fault = Fault::new(say!("problem-curly-quotes"), say!("fix-straight-quotes"));
        guess(stop, stopped_at.replace(CURLY_QUOTES, "\""), fault);
    }
    if let Some(index) = lines[..=stop].iter().position(|line| Code::of(line).open_quote) {
        guess(index, String::new(), Fault::new(say!("problem-quote-missing"), say!("fix-quote-text")));
    }
    let previous = lines[..stop].iter().rposition(|line| !Code::of(line).text.trim().is_empty());
    if let Some(index) = previous {
        let fault = Fault::new(say!("problem-comma-missing"), say!("fix-add-comma"));
        guess(index, format!("{},", Code::of(&lines[index]).text), fault);
    }
    if let Some(index) = previous.filter(|&index| Code::of(&lines[index]).text.trim_end().ends_with(':')) {
        for opening in ['{', '[', '('] {
            let fault = Fault::new(say!("problem-bracket-missing", bracket = opening), say!("fix-bracket-at-end"));
            guess(index, format!("{}{opening}", Code::of(&lines[index]).text), fault);
        }
    }
    for Guess { index, mended, fault } in closings_within_lines(&lines[..=stop]).chain(closing_line(lines)) {
        guess(index, mended, fault);
    }
    for index in [Some(stop), previous].into_iter().flatten() {
        guess(index, String::new(), senseless(&lines[index]));
    }
    guesses
}

/// Closes a bracket that a line leaves open before its last comma. The parser may not miss it until much later.
fn closings_within_lines(lines: &[String]) -> impl Iterator<Item = Guess> {
    let guesses = lines.iter().enumerate().rev().filter_map(|(index, line)| {
        let code = Code::of(line);
        let (_, _, closing) = innermost_open(code.brackets.iter().map(|&bracket| (index, bracket)))?;
        let fault = Fault::new(say!("problem-bracket-missing", bracket = closing), say!("fix-bracket-before-comma"));
        Some(Guess { index, mended: format!("{}{closing},", code.text.trim_end().strip_suffix(',')?), fault })
    });
    guesses.take(NEAREST_BRACKETS)
}

/// Closes the block that is left open, at the first line that is not indented within it.
fn closing_line(lines: &[String]) -> Option<Guess> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let (opened, _, closing) = innermost_open(brackets(lines))?;
    let is_outside = |line: &str| !Code::of(line).text.trim().is_empty() && indent(line) <= indent(&lines[opened]);
    let index = (opened + 1..lines.len()).find(|&index| is_outside(&lines[index]))?;
    let fault = Fault::new(
        say!("problem-bracket-missing", bracket = closing),
        say!("fix-bracket-before-line", bracket = closing),
    );
    Some(Guess { index, mended: format!("{closing},{}", lines[index]), fault })
}

fn senseless(line: &str) -> Fault {
    const SHOWN: usize = 60;
    let shown: String = line.trim().chars().take(SHOWN).collect();
    Fault::new(say!("problem-senseless", text = shown), say!("fix-look-for-marks"))
}

fn beyond_mending(file: &str, lines: &[String], error: &SpannedError) -> Problem {
    if lines.iter().all(|line| Code::of(line).text.trim().is_empty()) {
        return Fault::new(say!("problem-file-empty"), say!("fix-save-again")).at(file, Some(1));
    }
    if lines[0].starts_with("{\\\\rtf") {
        return Fault::new(say!("problem-rich-text"), say!("fix-plain-text")).at(file, Some(1));
    }
    let stop = line_index(error, lines);
    let (index, fault) = unclosed_bracket(lines).unwrap_or_else(|| (stop, senseless(&lines[stop])));
    fault.at(file, Some(index + 1))
}

/// Every bracket outside quotes and comments, with the index of its line.
fn brackets(lines: &[String]) -> impl Iterator<Item = (usize, char)> {
    let of_line =
        |(index, line): (usize, &String)| Code::of(line).brackets.into_iter().map(move |bracket| (index, bracket));
    lines.iter().enumerate().flat_map(of_line)
}

fn too_deep(lines: &[String]) -> Option<usize> {
    let mut depth = 0_usize;
    brackets(lines).find_map(|(index, bracket)| {
        depth = if matches!(bracket, '(' | '[' | '{') { depth + 1 } else { depth.saturating_sub(1) };
        (depth > limits::BRACKET_DEPTH).then_some(index)
    })
}

/// The last bracket still open at the end or at the first mismatch: its line's index, itself and its partner.
fn innermost_open(brackets: impl Iterator<Item = (usize, char)>) -> Option<(usize, char, char)> {
    let mut open = Vec::new();
    for (index, bracket) in brackets {
        match bracket {
            '(' => open.push((index, '(', ')')),
            '[' => open.push((index, '[', ']')),
            '{' => open.push((index, '{', '}')),
            _ if open.pop_if(|last| last.2 == bracket).is_some() => {}
            _ => break,
        }
    }
    open.pop()
}

fn unclosed_bracket(lines: &[String]) -> Option<(usize, Fault)> {
    let (index, opening, closing) = innermost_open(brackets(lines))?;
    let fix = say!("fix-add-closing", bracket = closing);
    Some((index, Fault::new(say!("problem-never-closed", bracket = opening), fix)))
}

/// A line without its comment.
struct Code<'a> {
    text: &'a str,
    /// Those outside quotes.
    brackets: Vec<char>,
    open_quote: bool,
}

impl<'a> Code<'a> {
    fn of(line: &'a str) -> Self {
        let mut code = Self { text: line, brackets: Vec::new(), open_quote: false };
        let mut letters = line.char_indices();
        while let Some((offset, letter)) = letters.next() {
            match letter {
                '"' => code.open_quote = !code.open_quote,
                '\\' => _ = letters.next(),
                _ if code.open_quote => {}
                '/' if line[offset..].starts_with("//") => return Self { text: &line[..offset], ..code },
                '(' | ')' | '[' | ']' | '{' | '}' => code.brackets.push(letter),
                _ => {}
            }
        }
        code
    }
}
