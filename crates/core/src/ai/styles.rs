//! The mancala rivals' strategies, each with one weakness that a player can learn to exploit. They use only [`Rules`],
//! so they work for every mancala.

use crate::rules::mancala::{GREEDY, HUNGRY, TIMID};
use crate::rules::{Choice, GameEvent, Generator, MancalaEvent, Roll, Rules, Seat, Strategy};

/// The most moves of one turn, extra moves included, that the strategies look at.
const LONGEST_TURN: u8 = 3;
const HUNGRY_DEPTH: u8 = 6;
/// The bonus that Hungry adds for each bean that it captures.
const HUNGER: i32 = 1;

/// The choice of Timid, Greedy or Hungry in a game that is not over. `None` for any other strategy.
pub(super) fn choose<G: Rules>(game: &G, strategy: Strategy, mut rng: Generator) -> Option<Choice> {
    let appeal: fn(&G, Choice) -> i32 = match strategy {
        TIMID => |game, choice| -exposure(game, choice, LONGEST_TURN),
        GREEDY => |game, choice| haul(game, choice, LONGEST_TURN),
        HUNGRY => |game, choice| game.turn().map_or(0, |seat| hungry_value(game, choice, seat, HUNGRY_DEPTH)),
        _ => return None,
    };
    rng.pick(&favourites(game, appeal)).copied()
}

/// The choices that take most in this turn, which is where most people look first.
pub(super) fn greediest<G: Rules>(game: &G) -> Vec<Choice> {
    favourites(game, |game, choice| haul(game, choice, LONGEST_TURN))
}

fn favourites<G: Rules>(game: &G, appeal: fn(&G, Choice) -> i32) -> Vec<Choice> {
    let judged: Vec<(Choice, i32)> = game.choices().into_iter().map(|choice| (choice, appeal(game, choice))).collect();
    let most = judged.iter().map(|&(_, appeal)| appeal).max();
    judged.into_iter().filter(|&(_, appeal)| Some(appeal) == most).map(|(choice, _)| choice).collect()
}

struct Outcome<G> {
    after: G,
    /// What the move added to the mover's lead.
    gain: i32,
    captured: i32,
    moves_again: bool,
}

fn outcome<G: Rules>(game: &G, choice: Choice) -> Outcome<G> {
    let (mut after, mut captured, seat) = (*game, 0, game.turn().unwrap_or(Seat::FIRST));
    let count = |event: &dyn GameEvent| {
        if let Some(MancalaEvent::Captured { beans, .. }) = event.get() {
            captured += i32::from(beans);
        }
    };
    after.play(choice.into_move(|| Roll::nth(0, 0)), count).expect("a choice is legal");
    Outcome { after, gain: after.lead(seat) - game.lead(seat), captured, moves_again: after.turn() == Some(seat) }
}

/// The most that a turn which begins with this choice can gain.
fn haul<G: Rules>(game: &G, choice: Choice, moves: u8) -> i32 {
    let Outcome { after, gain, moves_again, .. } = outcome(game, choice);
    gain + if moves_again && moves > 1 { best_haul(&after, moves - 1) } else { 0 }
}

fn best_haul<G: Rules>(game: &G, moves: u8) -> i32 {
    game.choices().into_iter().map(|choice| haul(game, choice, moves)).max().unwrap_or(0)
}

/// The opponent's best gain in reply to a turn that begins with this choice, if the rest of the turn minimises it.
fn exposure<G: Rules>(game: &G, choice: Choice, moves: u8) -> i32 {
    match outcome(game, choice) {
        Outcome { after, moves_again: false, .. } => best_haul(&after, LONGEST_TURN),
        _ if moves == 1 => 0,
        Outcome { after, .. } => {
            after.choices().into_iter().map(|next| exposure(&after, next, moves - 1)).min().unwrap_or(0)
        }
    }
}

/// The minimax value of a choice for `seat`, with a bonus for each bean that `seat` captures.
fn hungry_value<G: Rules>(game: &G, choice: Choice, seat: Seat, depth: u8) -> i32 {
    let Outcome { after, gain, captured, .. } = outcome(game, choice);
    let now = if game.turn() == Some(seat) { gain + HUNGER * captured } else { -gain };
    if depth == 1 {
        return now;
    }
    let later = after.choices().into_iter().map(|next| hungry_value(&after, next, seat, depth - 1));
    now + if after.turn() == Some(seat) { later.max() } else { later.min() }.unwrap_or(0)
}
