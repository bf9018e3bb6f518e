//! A position and its analysis, as JSON. Other programs rely on these names.

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::ai::Analysis;
use crate::rules::{Choice, Game, Position, Rules, Seat};

#[derive(Serialize)]
pub(super) struct State {
    game: Game,
    turn: Option<Seat>,
    winners: Option<Vec<Seat>>,
    legal: Vec<String>,
    #[serde(flatten)]
    layout: Layout,
    #[serde(serialize_with = "as_map")]
    values: Vec<(String, Value)>,
    value: Option<Value>,
    best: Vec<String>,
    exact: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Layout {
    Skunk { target: u32, scores: Vec<u32>, pot: u32 },
    Dicegame { round: u8, scores: Vec<u32>, point: Option<u8>, pot: u32 },
    Euclid { piles: [u16; 2] },
    Awarchi { board: [u8; 12], scores: Vec<u32> },
}

impl State {
    pub(super) fn new(position: &Position, analysis: &Analysis) -> Self {
        let (game, pot) = (position.game(), position.pot());
        let scores = Seat::all(position.seats()).map(|seat| position.score(seat)).collect();
        let names = |choices: Vec<Choice>| choices.iter().map(Choice::to_string).collect();
        // Margins, and Euclid's wins and losses, are whole numbers and are written as such.
        let number = |worth: f64| if game.has_dice() { Value::from(worth) } else { Value::from(worth as i64) };
        Self {
            game,
            turn: position.turn(),
            winners: position.winners(),
            legal: names(position.choices()),
            layout: match position {
                Position::Skunk(game) => Layout::Skunk { target: game.target(), scores, pot },
                Position::Dicegame(game) => Layout::Dicegame { round: game.round(), scores, point: game.point(), pot },
                Position::Euclid(game) => Layout::Euclid { piles: game.piles() },
                Position::Awarchi(game) => Layout::Awarchi { board: game.board(), scores },
            },
            values: analysis.values().iter().map(|&(choice, worth)| (choice.to_string(), number(worth))).collect(),
            value: analysis.value().map(number),
            best: names(analysis.best()),
            exact: analysis.is_exact(),
        }
    }
}

/// Keeps the order of the choices, in which a sorted map would put 10 before 2.
fn as_map<S: Serializer>(values: &[(String, Value)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(values.iter().map(|(choice, worth)| (choice, worth)))
}
