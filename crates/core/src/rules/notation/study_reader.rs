//! Builds a study from a written game, with its variations and comments.

use super::game_file::Item;
use super::move_numbers::MoveNumbers;
use super::ogn::unescape_comment;
use super::{Notation, WrittenGame, refusal, words};
use crate::rules::{Hole, NodeId, Position, Record, RuleError, Rules, Study, Variant, require};
use pips_words::Message;

/// The tags that [`Study::to_ogn`] writes from the starting position.
const POSITION_TAGS: [&str; 3] = ["Variant", "FEN", "HouseRules"];

/// The main line or a variation, as far as it has been read.
struct OpenLine {
    node: NodeId,
    /// Where a variation would branch off: before the last move or, if one word held several of a turn, before those.
    branch: Option<NodeId>,
    /// Whether it has met a move that cannot be played, after which the rest of it is passed over.
    is_cut: bool,
    record: Record,
    numbers: MoveNumbers,
    /// A comment before a variation's first move waits here for that move.
    opening_comment: Option<String>,
}

impl WrittenGame {
    /// The game with its variations and comments, and a warning if any of it was left out or is amiss. `usual` is the game to assume
    /// if no tag names one.
    pub fn study(&self, usual: Variant) -> Result<(Study, Option<Message>), RuleError> {
        require(self.items.len() < Self::MOST_ITEMS, || say!("study-too-many-moves", most = Study::MOST_MOVES))?;
        let start = self.start(usual)?;
        let mut study = Study::new(start);
        let warning = self.play(&mut study.record(Study::START), true)?;
        let warning = self.read_items(&mut study)?.or(warning);
        let is_own = |name: &str| !POSITION_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name));
        self.tags.iter().filter(|(name, _)| is_own(name)).for_each(|(name, value)| study.set_tag(name, value));
        // A result that follows from the moves is written from them, and so stays true when they change.
        let (result, by_moves) = (self.result().unwrap_or_default(), study.result_of_moves());
        study.set_tag("Result", if result == by_moves || result == "*" { "" } else { result });
        Ok((study, warning))
    }

    fn start(&self, usual: Variant) -> Result<Position, RuleError> {
        let variant = self.variant()?.unwrap_or(usual);
        let rules = self.with_house_rules(variant, variant.into())?;
        variant.game().set_up(&self.position()?.map_or(rules.clone(), |position| position.laid_over(rules)))
    }

    /// Returns a warning for the first variation that had to be cut short.
    fn read_items(&self, study: &mut Study) -> Result<Option<Message>, RuleError> {
        let numbers = MoveNumbers::new(self.items.iter().filter_map(Item::word), true);
        let (mut line, mut outer) = (OpenLine::new(study, Study::START, numbers), Vec::new());
        let (mut play, mut warning) = (Hole::reader(), None);
        for item in &self.items {
            match item {
                Item::OpenVariation => {
                    if !line.is_cut && line.branch.is_none() {
                        warning.get_or_insert(say!("notation-early-variation"));
                    }
                    let inner = OpenLine::new(study, line.branch.unwrap_or(line.node), line.numbers.for_variation());
                    let is_cut = line.is_cut || line.branch.is_none();
                    outer.push(std::mem::replace(
                        &mut line,
                        OpenLine { is_cut, opening_comment: Some(String::new()), ..inner },
                    ));
                }
                Item::CloseVariation => {
                    let closed = std::mem::replace(&mut line, outer.pop().expect("a game's brackets are balanced"));
                    add_comment(study, line.node, &closed.opening_comment.unwrap_or_default());
                }
                _ if line.is_cut => {}
                Item::Word(word) => {
                    // The main line has been checked, and is cut only where it goes on after the end of the game.
                    if let Some(why) = line.play(study, word, &mut play)?.filter(|_| !outer.is_empty()) {
                        warning.get_or_insert(say!("notation-in-variation", reason = why.reason));
                    }
                }
                Item::Annotation(annotation) if line.branch.is_some() => study.annotate(line.node, annotation),
                Item::Annotation(_) => {}
                Item::Comment(comment) => match &mut line.opening_comment {
                    Some(waiting) => waiting.extend([" ", comment]),
                    None => add_comment(study, line.node, comment),
                },
            }
        }
        Ok(warning)
    }
}

impl OpenLine {
    fn new(study: &Study, node: NodeId, numbers: MoveNumbers) -> Self {
        Self { node, branch: None, is_cut: false, record: study.record(node), numbers, opening_comment: None }
    }

    /// Returns why the line was cut, if it was. It fails only if the study is full.
    fn play(
        &mut self,
        study: &mut Study,
        text: &str,
        play: &mut impl FnMut(&mut Record, &str) -> Result<(), RuleError>,
    ) -> Result<Option<RuleError>, RuleError> {
        for word in words(text, false) {
            let played = self
                .numbers
                .move_in(&word)
                .and_then(|moves| moves.map_or(Ok(()), |moves| play(&mut self.record, moves)));
            let mut last_mover = None;
            for added in &self.record.moves()[study[self.node].moves..] {
                let mover = study[self.node].position.turn();
                self.branch =
                    if std::mem::replace(&mut last_mover, mover) == mover { self.branch } else { Some(self.node) };
                self.node = study.add(self.node, added.choice())?;
                add_comment(study, self.node, &self.opening_comment.take().unwrap_or_default());
            }
            if let Err(reason) = played {
                self.is_cut = true;
                return Ok(Some(refusal(&self.record, &word, &reason)));
            }
        }
        Ok(None)
    }
}

fn add_comment(study: &mut Study, node: NodeId, written: &str) {
    if !written.is_empty() {
        study.set_comment(node, &format!("{} {}", study[node].comment, unescape_comment(written)));
    }
}
