//! A position and its analysis, as JSON. Other programs rely on these names.

use serde::{Serialize, Serializer};
use serde_json::Value;

use pips_core::ai::Analysis;
use pips_core::rules::{Choice, Game, Layout, Position, Rules, Seat, Worth};

#[derive(Serialize)]
pub(super) struct State {
    game: Game,
    turn: Option<Seat>,
    winners: Option<Vec<Seat>>,
    legal: Vec<String>,
    #[serde(flatten)]
    table: LayoutJson,
    #[serde(serialize_with = "as_map")]
    values: Vec<(String, Value)>,
    value: Option<Value>,
    best: Vec<String>,
    exact: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum LayoutJson {
    Race { target: u32, scores: Vec<u32>, pot: u32 },
    Rounds { round: u8, scores: Vec<u32>, point: Option<u8>, pot: u32 },
    Piles { piles: [u16; 2] },
    Mancala { board: [u8; 12], scores: Vec<u32> },
}

impl State {
    pub(super) fn new(position: &Position, analysis: &Analysis) -> Self {
        let game = position.game();
        let scores = Seat::all(position.seats()).map(|seat| position.score(seat)).collect();
        let names = |choices: Vec<Choice>| choices.iter().map(Choice::to_string).collect();
        // Margins, and sure wins and losses, are whole numbers and are written as such.
        let number = |worth: f64| match game.traits().worth {
            Worth::Chance => Value::from(worth),
            Worth::SureWin | Worth::Beans => Value::from(worth as i64),
        };
        Self {
            game,
            turn: position.turn(),
            winners: position.winners(),
            legal: names(position.choices()),
            table: match position.layout() {
                Layout::Race { target, pot } => LayoutJson::Race { target, scores, pot },
                Layout::Rounds { round, point, pot } => LayoutJson::Rounds { round, scores, point, pot },
                Layout::Piles(piles) => LayoutJson::Piles { piles },
                Layout::Mancala(board) => LayoutJson::Mancala { board, scores },
            },
            values: analysis.values().iter().map(|&(choice, worth)| (choice.to_string(), number(worth))).collect(),
            value: analysis.value().map(number),
            best: names(analysis.best()),
            exact: analysis.is_exact(),
        }
    }
}

/// Writes a JSON object in the order of the choices. A map sorted by name would put "10" before "2".
fn as_map<S: Serializer>(values: &[(String, Value)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(values.iter().map(|(choice, worth)| (choice, worth)))
}
