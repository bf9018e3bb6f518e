//! What Euclid's computer says when a game ends.

use super::document::{Document, Value};
use super::limits;
use super::problem::{Fault, OrReport, Problem};
use pips_words::{Catalogue, message};

/// How the game went for the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Annoyed,
    Furious,
}

const OUTCOMES: [&str; 2] = ["won", "lost"];
const MOODS: [&str; 3] = ["calm", "annoyed", "furious"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remarks {
    groups: [[Vec<String>; MOODS.len()]; OUTCOMES.len()],
}

impl Remarks {
    /// The pack's remarks for this outcome and mood or, if it has none, the language's.
    pub fn lines(&self, outcome: Outcome, mood: Mood, language: &Catalogue) -> Vec<String> {
        match &self.groups[outcome as usize][mood as usize] {
            own if own.is_empty() => usual_lines(OUTCOMES[outcome as usize], MOODS[mood as usize], language),
            own => own.clone(),
        }
    }

    /// The English remarks, formatted as a pack's remarks.ron.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn usual_file() -> String {
        let group = |outcome, mood| {
            let lines = usual_lines(outcome, mood, Catalogue::english());
            let lines: String = lines.iter().map(|line| format!("            {line:?},\n")).collect();
            format!("        {mood}: [\n{lines}        ],\n")
        };
        let outcomes = OUTCOMES
            .map(|outcome| format!("    {outcome}: (\n{}    ),\n", MOODS.map(|mood| group(outcome, mood)).concat()));
        format!("(\n    version: {},\n{})\n", super::document::VERSION, outcomes.concat())
    }

    pub(super) fn read(file: &str, bytes: &[u8], problems: &mut Vec<Problem>) -> Result<Self, Problem> {
        let document = Document::parse(file, bytes)?;
        let outcomes = document.fields(&OUTCOMES, problems)?;
        let groups = OUTCOMES.map(|outcome| {
            let moods = outcomes.get(outcome).and_then(|moods| moods.fields(&MOODS, problems).or_report(problems));
            MOODS.map(|mood| {
                let lines = moods.as_ref().and_then(|moods| moods.read(mood, problems, Value::items));
                lines.into_iter().flatten().filter_map(|line| remark(line).or_report(problems)).collect()
            })
        });
        Ok(Self { groups })
    }

    /// Fills each empty group from `below`.
    pub(super) fn over(mut self, below: Self) -> Self {
        for (group, below) in self.groups.iter_mut().flatten().zip(below.groups.into_iter().flatten()) {
            if group.is_empty() {
                *group = below;
            }
        }
        self
    }
}

fn usual_lines(outcome: &str, mood: &str, language: &Catalogue) -> Vec<String> {
    let lines = language.say(&message(&format!("euclid-remarks-{outcome}-{mood}"), &[]));
    lines.lines().filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

fn remark(value: Value) -> Result<String, Problem> {
    let text = value.text()?;
    match text.trim().chars().count() {
        1..=limits::REMARK_CHARACTERS => Ok(text.trim().to_owned()),
        length => Err(value.problem(Fault::new(
            say!("problem-remark-length", length),
            say!("fix-remark-length", most = limits::REMARK_CHARACTERS),
        ))),
    }
}
