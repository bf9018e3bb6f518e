//! A study: a mancala's position, and a tree of moves from it with comments. `notation` reads and writes it as OGN.

use std::ops::Index;

use super::{Choice, Move, Player, Position, Record, RuleError, Rules, Seat, Step, require};

#[derive(Clone, Debug)]
pub struct Study {
    /// The file's tags, other than those that describe the starting position.
    pub(super) tags: Vec<(String, String)>,
    /// The first is the starting position. Deleted nodes stay here, but nothing leads to them.
    nodes: Vec<Node>,
}

/// A position in a study.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

#[derive(Clone, Debug)]
pub struct Node {
    pub position: Position,
    /// The node before this one, and the move from there.
    pub from: Option<(NodeId, Choice)>,
    /// How many moves lead here.
    pub moves: usize,
    /// The main line's next move comes first.
    pub children: Vec<NodeId>,
    pub comment: String,
    /// What a file wrote after the move, such as `!?` or ` $14`.
    pub annotation: String,
}

/// A part of a study, in the order in which it is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StudyEntry {
    Move(NodeId),
    OpenVariation,
    CloseVariation,
}

impl Index<NodeId> for Study {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node.0]
    }
}

impl Node {
    fn new(position: Position, from: Option<(NodeId, Choice)>, moves: usize) -> Self {
        Self { position, from, moves, children: Vec::new(), comment: String::new(), annotation: String::new() }
    }
}

impl Study {
    pub const START: NodeId = NodeId(0);
    pub const MOST_MOVES: usize = 5_000;

    /// A study with no moves of its own. An Oware position brings the moves since its last capture, because they decide
    /// whether a position is repeated.
    pub fn new(start: Position) -> Self {
        let (start, history) = start.without_history();
        let mut study = Self { tags: Vec::new(), nodes: vec![Node::new(start, None, 0)] };
        study.play_line(Self::START, history).expect("these moves were played from there");
        study
    }

    /// A game as a study's main line.
    pub fn of_record(record: &Record) -> Result<Self, RuleError> {
        let mut study = Self::new(*record.start());
        study.play_line(study.end_of_line(Self::START), record.moves().iter().map(|played| played.choice()))?;
        for (tag, player) in ["South", "North"].into_iter().zip(record.players()) {
            if let Player::Human(name) | Player::Friend(name) = player {
                study.set_tag(tag, name);
            }
        }
        Ok(study)
    }

    /// An empty value removes the tag.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.tags.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
        self.tags.extend(Some((name.into(), one_line(value))).filter(|(_, value)| !value.is_empty()));
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        self.nodes[node.0].comment = one_line(comment);
    }

    pub(super) fn annotate(&mut self, node: NodeId, annotation: &str) {
        self.nodes[node.0].annotation += annotation;
    }

    /// Returns the node after this move, which is added as the last variation unless it is there already.
    pub fn play(&mut self, from: NodeId, choice: Choice) -> Result<NodeId, RuleError> {
        if let Some(&known) = self[from].children.iter().find(|&&child| self[child].from == Some((from, choice))) {
            return Ok(known);
        }
        self.add(from, choice)
    }

    /// Adds a variation even if another begins with the same move, as a file may have it.
    pub(super) fn add(&mut self, from: NodeId, choice: Choice) -> Result<NodeId, RuleError> {
        require(self.nodes.len() <= Self::MOST_MOVES, || say!("study-too-many-moves", most = Self::MOST_MOVES))?;
        let (mut position, added) = (self[from].position, NodeId(self.nodes.len()));
        position.play(Move::Plain(choice), |_| {})?;
        self.nodes.push(Node::new(position, Some((from, choice)), self[from].moves + 1));
        self.nodes[from.0].children.push(added);
        self.drop_result_if_main(added);
        Ok(added)
    }

    pub fn play_line(&mut self, from: NodeId, line: impl IntoIterator<Item = Choice>) -> Result<NodeId, RuleError> {
        line.into_iter().try_fold(from, |node, choice| self.play(node, choice))
    }

    /// Makes the line through this node the main line.
    pub fn promote(&mut self, node: NodeId) {
        for (parent, child) in Vec::from_iter(self.links_back_from(node)) {
            self.nodes[parent.0].children.sort_by_key(|&other| other != child);
        }
        self.drop_result_if_main(node);
    }

    /// Deletes a move and all that follows it, and returns the node before it.
    pub fn delete(&mut self, node: NodeId) -> NodeId {
        let Some((parent, _)) = self[node].from else { return node };
        self.drop_result_if_main(node);
        self.nodes[parent.0].children.retain(|&child| child != node);
        parent
    }

    /// A written result belongs to the main line as it was.
    fn drop_result_if_main(&mut self, node: NodeId) {
        if self.tag("Result").is_some() && self.is_on_main_line(node) {
            self.set_tag("Result", "");
        }
    }

    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        self.links_back_from(node).all(|(parent, child)| self[parent].children[0] == child)
    }

    /// Each parent and its child, from this node back to the start.
    fn links_back_from(&self, node: NodeId) -> impl Iterator<Item = (NodeId, NodeId)> {
        let link = |child: NodeId| Some((self[child].from?.0, child));
        std::iter::successors(link(node), move |&(parent, _)| link(parent))
    }

    /// This node, and those of the main line from it.
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self[node].children.first().copied())
    }

    pub fn end_of_line(&self, node: NodeId) -> NodeId {
        self.line_from(node).last().unwrap_or(node)
    }

    /// The move that leads to a node.
    pub fn step(&self, node: NodeId) -> Option<Step> {
        let ((parent, choice), after) = (self[node].from?, self[node].position);
        let before = self[parent].position;
        Some(Step { seat: before.turn()?, before, played: Move::Plain(choice), after })
    }

    /// The moves from the start to this node.
    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        let mut moves =
            Vec::from_iter(self.links_back_from(node).filter_map(|(_, child)| Some(self.step(child)?.played)));
        moves.reverse();
        moves
    }

    /// The game up to this node, between the people that the tags name. It counts in no statistics.
    pub fn record(&self, node: NodeId) -> Record {
        let name = |seat| super::notation::name_tags(seat).into_iter().find_map(|tag| self.tag(tag));
        let people = Seat::all(2).map(|seat| Player::human(name(seat).filter(|&name| name != "?").unwrap_or_default()));
        let mut record = Record::new(self[Self::START].position, people.collect(), 0).expect("a mancala has two seats");
        self.moves_to(node).into_iter().for_each(|played| _ = record.play(played).expect("a study's moves are legal"));
        record.counts = false;
        record
    }

    /// Every move. A move's alternatives come straight after it, each with all that follows from it.
    pub fn entries(&self) -> Vec<StudyEntry> {
        enum Todo {
            Write(StudyEntry),
            GoOnFrom(NodeId),
        }
        // A stack takes the place of recursion, since a file can nest variations thousands deep.
        let (mut entries, mut stack) = (Vec::new(), vec![Todo::GoOnFrom(Self::START)]);
        while let Some(todo) = stack.pop() {
            match todo {
                Todo::Write(entry) => entries.push(entry),
                Todo::GoOnFrom(node) => {
                    let Some((&main, others)) = self[node].children.split_first() else { continue };
                    entries.push(StudyEntry::Move(main));
                    stack.push(Todo::GoOnFrom(main));
                    for &other in others.iter().rev() {
                        stack.extend([Todo::Write(StudyEntry::CloseVariation), Todo::GoOnFrom(other)]);
                        stack.extend([StudyEntry::Move(other), StudyEntry::OpenVariation].map(Todo::Write));
                    }
                }
            }
        }
        entries
    }
}

/// OGN files are wrapped freely, so only the words of a text are kept.
fn one_line(text: &str) -> String {
    let words = text.split(|mark: char| mark.is_whitespace() || mark.is_control()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join(" ")
}
