//! Writes a study as OGN, the format of Aualé, which follows PGN.

use super::WrittenPosition;
use super::house_rules::house_rules_text;
use super::tokens::QUOTES;
use crate::rules::{Game, Hole, NodeId, Position, Rules, Seat, Step, Study, StudyEntry};

const LINE_LENGTH: usize = 79;

impl Step {
    /// The hole as OGN and UCI write it: `A` to `F` for player 1, and `a` to `f` for player 2.
    pub fn letter(&self) -> char {
        let first = if self.seat == Seat::FIRST { b'A' } else { b'a' };
        char::from(first + self.played.choice().get::<Hole>().map_or(0, |hole| hole.number() - 1))
    }
}

impl Study {
    pub fn to_ogn(&self) -> String {
        let by_moves = self.result_of_moves();
        let result = self.tag("Result").unwrap_or(&by_moves);
        let own = self.tags.iter().filter(|(name, _)| name != "Result").map(|(name, value)| (&name[..], value.clone()));
        let tags = position_tags(&self[Self::START].position).chain(own).chain([("Result", result.into())]);
        let head: String = tags.map(|(name, value)| format!("[{name} \"{}\"]\n", escape_tag(&value))).collect();
        let last_word = if super::game_file::is_result(result) { result } else { "*" };
        format!("{head}\n{}\n", wrapped(&format!("{} {last_word}", self.movetext())))
    }

    /// The main line's final score, or `*` if it does not reach the end.
    pub(super) fn result_of_moves(&self) -> String {
        let end = self[self.end_of_line(Self::START)].position;
        end.winners().map_or("*".into(), |_| format!("{}-{}", end.score(Seat::FIRST), end.score(Seat::SECOND)))
    }

    fn movetext(&self) -> String {
        let (mut text, mut needs_number) = (self.comment_text(Self::START), true);
        // OGN numbers pairs of turns, and a turn can have several sowings.
        let mut numbers = std::collections::HashMap::from([(Self::START, 1)]);
        for entry in self.entries() {
            let StudyEntry::Move(node) = entry else {
                text += if entry == StudyEntry::OpenVariation { " ( " } else { " )" };
                needs_number = true;
                continue;
            };
            let Some(((parent, _), step)) = self[node].from.zip(self.step(node)) else { continue };
            let begins_pair = step.seat == Seat::FIRST && self.step(parent).is_some_and(|last| last.seat != step.seat);
            let number = numbers[&parent] + usize::from(begins_pair);
            numbers.insert(node, number);
            if needs_number || begins_pair {
                text += &format!(" {number}{}", if step.seat == Seat::FIRST { "." } else { "..." });
            }
            let captured = Some(step.captured()).filter(|&beans| beans > 0).map(|beans| format!("+{beans}"));
            text += &format!(" {}{}{}", step.letter(), captured.unwrap_or_default(), self[node].annotation);
            text += &self.comment_text(node);
            needs_number = !self[node].comment.is_empty();
        }
        text
    }

    fn comment_text(&self, node: NodeId) -> String {
        match &self[node].comment[..] {
            "" => String::new(),
            comment => format!(" {{{}}}", comment.replace("&#", "&#38;#").replace('}', "&#125;")),
        }
    }
}

/// OGN cannot hold a closing brace in a comment, so one is written as in HTML.
pub(super) fn unescape_comment(written: &str) -> String {
    written.replace("&#125;", "}").replace("&#38;#", "&#")
}

fn position_tags<'a>(start: &Position) -> impl Iterator<Item = (&'a str, String)> {
    let (variant, position) = (start.variant(), WrittenPosition::of(start));
    let name = if variant == Game::Oware.into() { "Oware Abapa".into() } else { variant.title().english() };
    let fen = if position == WrittenPosition::USUAL { String::new() } else { position.to_string() };
    let tags = [("Variant", name), ("FEN", fen), ("HouseRules", house_rules_text(start, " "))];
    tags.into_iter().filter(|(_, value)| !value.is_empty())
}

fn escape_tag(value: &str) -> String {
    let escape = |mark| (mark == '\\' || QUOTES.contains(&mark)).then_some('\\').into_iter().chain([mark]);
    value.chars().flat_map(escape).collect()
}

fn wrapped(text: &str) -> String {
    let mut lines = vec![String::new()];
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        let line = lines.last_mut().expect("it begins with one");
        match line.len() {
            0 => *line += word,
            length if length + word.len() < LINE_LENGTH => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n")
}
