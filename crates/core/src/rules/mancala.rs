//! What the mancalas share: their events, options, opponents and traits.

use super::setup::{OptionKind, SCORES};
use super::{
    Game, Opponents, Pit, Position, Registered, Rules, Seat, Setup, SetupOption, Step, Strategy, Traits, Worth,
};

pub const BOARD: SetupOption = SetupOption {
    kind: OptionKind::Board,
    ..SetupOption::list(
        "board",
        "A mancala: twelve counts, player 1's holes then player 2's, each in sowing order; or a whole position, such \
         as 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
    )
};

/// Picks the move that leaves the opponent least to take.
pub const TIMID: Strategy = Strategy::named("timid");
/// Takes as much as it can.
pub const GREEDY: Strategy = Strategy::named("greedy");
/// Looks ahead, but overvalues its own captures.
pub const HUNGRY: Strategy = Strategy::named("hungry");
/// Looks as many sowings ahead as its number.
pub const LEVEL: Strategy = Strategy::named("level");
pub const MASTER: Strategy = Strategy::named("master");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MancalaEvent {
    /// Every bean left a hole.
    Lifted { from: Pit, beans: u8 },
    /// One bean landed.
    Sowed(Pit),
    /// A sowing came round to the hole that it began in, and passed over it.
    Skipped(Pit),
    /// `beans` went to the mover's home: in Awarchi the last bean and those opposite it, and in Oware one hole of a
    /// chain.
    Captured { seat: Seat, landed: Pit, beans: u8 },
    /// The beans left in a seat's row went to its home.
    Swept { seat: Seat, beans: u8 },
}

pub const fn level(depth: u8) -> Strategy {
    LEVEL.with(depth)
}

pub(super) const fn traits(opponents: Opponents, options: &'static [SetupOption]) -> Traits {
    Traits {
        has_dice: false,
        most_seats: 2,
        is_simultaneous: false,
        allows_undo: true,
        keeps_score: true,
        keeps_high_scores: false,
        is_searched: true,
        worth: Worth::Beans,
        opponents,
        options,
        variants: &[],
    }
}

pub(super) fn to_setup(game: &impl Rules, board: [u8; 12]) -> Setup {
    Setup::default().with(BOARD, board).with(SCORES, game.scores())
}

pub(super) fn is_an_opening(game: &impl Rules, board: [u8; 12]) -> bool {
    board == [board[0]; 12] && game.scores() == [0, 0]
}

pub(super) fn diagram(game: &impl Registered, board: [u8; 12], name: &dyn Fn(Seat) -> String) -> String {
    let cells = |counts: [u8; 6]| counts.map(|beans| format!("{beans:3} |")).concat();
    let near = cells(std::array::from_fn(|hole| board[hole]));
    let far = cells(std::array::from_fn(|hole| board[11 - hole]));
    let (right, left) = (game.score(Seat::FIRST), game.score(Seat::SECOND));
    let edge = "+----+----+----+----+----+----+----+----+";
    let lines = [
        format!("        6    5    4    3    2    1   {}", name(Seat::SECOND)),
        edge.to_owned(),
        format!("|    |{far}    |"),
        format!("|{left:3} +----+----+----+----+----+----+{right:3} |"),
        format!("|    |{near}    |"),
        edge.to_owned(),
        format!("        1    2    3    4    5    6   {}", name(Seat::FIRST)),
    ];
    format!("{}\n\n{}", game.heading(), lines.map(|line| format!("  {line}\n")).concat())
}

impl Game {
    pub fn is_mancala(self) -> bool {
        self.traits().options.contains(&BOARD)
    }
}

impl Position {
    /// What lies in a mancala's pit; 0 in another game.
    pub fn beans(&self, pit: Pit) -> u8 {
        let in_pit = |board: [u8; 12]| match pit.hole() {
            Some(hole) => board[6 * pit.owner().index() + hole.index()],
            None => self.score(pit.owner()) as u8,
        };
        self.holes().map_or(0, in_pit)
    }

    /// Whether a game of this mancala can begin with as many beans as this position has.
    pub fn has_a_games_beans(&self) -> bool {
        let total = |position: &Self| super::WrittenPosition::of(position).total();
        let with_beans = |beans: u8| self.game().set_up(&Setup::default().with(super::Awarchi::BEANS, [beans]));
        (1..=6).flat_map(with_beans).any(|start| total(&start) == total(self))
    }

    /// The beans that are not yet in a home; `None` unless the game is a mancala.
    pub fn beans_in_play(&self) -> Option<u8> {
        self.holes().map(|board| board.iter().sum())
    }
}

impl Step {
    /// The beans that a mancala's sowing captures.
    pub fn captured(&self) -> u8 {
        let (mut position, mut captured) = (self.before, 0);
        let count = |event: &dyn super::GameEvent| {
            captured += if let Some(MancalaEvent::Captured { beans, .. }) = event.get() { beans } else { 0 };
        };
        position.play(self.played, count).map_or(0, |()| captured)
    }
}
