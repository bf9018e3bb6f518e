//! A position and its analysis, as JSON. Other programs rely on these names.

use serde::{Serialize, Serializer};
use serde_json::Value;

use pips_core::ai::Analysis;
use pips_core::rules::{Choice, Game, OptionKind, Position, Rules, Seat, Setup, SetupOption, Worth};

#[derive(Serialize)]
pub(super) struct State {
    game: Game,
    turn: Option<Seat>,
    winners: Option<Vec<Seat>>,
    legal: Vec<String>,
    #[serde(flatten, serialize_with = "as_map")]
    table: Vec<(String, Value)>,
    #[serde(serialize_with = "as_map")]
    values: Vec<(String, Value)>,
    value: Option<Value>,
    best: Vec<String>,
    exact: bool,
}

impl State {
    pub(super) fn new(position: &Position, analysis: &Analysis) -> Self {
        let game = position.game();
        let field = |(option, numbers): (SetupOption, Vec<u32>)| match option.kind {
            OptionKind::Number => (option.name.into(), numbers.first().copied().into()),
            _ => (option.name.into(), numbers.into()),
        };
        let names = |choices: Vec<Choice>| choices.iter().map(|choice| choice.name(game)).collect();
        // Margins, and sure wins and losses, are whole numbers and are written as such.
        let number = |worth: f64| match game.traits().worth {
            Worth::Chance | Worth::Points => Value::from(worth),
            Worth::SureWin | Worth::Beans => Value::from(worth as i64),
        };
        Self {
            game,
            turn: position.turn(),
            winners: position.winners(),
            legal: names(position.choices()),
            table: Setup::of(position).values.into_iter().map(field).collect(),
            values: analysis.values.iter().map(|&(choice, worth)| (choice.name(game), number(worth))).collect(),
            value: analysis.value().map(number),
            best: names(analysis.best()),
            exact: analysis.exact,
        }
    }
}

/// Writes a JSON object in the order given. A map sorted by name would put "10" before "2".
fn as_map<S: Serializer>(values: &[(String, Value)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(values.iter().map(|(choice, worth)| (choice, worth)))
}
