//! Hints, in plain words and numbers.

use super::Analysis;
use super::game_ai::GameAi;
use crate::rules::{Choice, Game, Move, Position, Rules, Worth, in_any_game};
use pips_words::{Message, decimal, percentage};

/// The best choice, and the next best if there is another, each with its worth.
#[derive(Clone, Copy)]
pub(super) struct Advice {
    pub(super) best: Choice,
    pub(super) value: f64,
    pub(super) runner_up: Option<(Choice, f64)>,
}

/// One line that names [`Analysis::favourite`] and says why it is best.
pub fn explain(position: &Position, analysis: &Analysis) -> Message {
    let (Some(best), Some(value)) = (analysis.favourite(), analysis.value()) else { return say!("advice-game-over") };
    let others = analysis.values.iter().filter(|(choice, _)| *choice != best);
    let runner_up = others.copied().reduce(|kept, other| if other.1 > kept.1 { other } else { kept });
    let hint = in_any_game!(position, game => game.hint(Advice { best, value, runner_up }));
    if analysis.exact { hint } else { say!("advice-estimate", hint) }
}

/// A chance as "58%", a margin as "+3", or a score as "36.3". Only a certainty is 0% or 100%.
pub fn worth_text(game: Game, worth: f64) -> Message {
    match game.traits().worth {
        Worth::Chance | Worth::SureWin => percent(worth, 0),
        Worth::Beans => margin(worth),
        Worth::Points => decimal(worth, 1),
    }
}

/// As [`worth_text`], with two decimals to a chance that needs them.
pub fn fine_worth_text(game: Game, worth: f64) -> Message {
    match game.traits().worth {
        Worth::Chance => percent(worth, 2),
        Worth::Points => decimal(worth, 2),
        Worth::SureWin | Worth::Beans => worth_text(game, worth),
    }
}

fn margin(beans: f64) -> Message {
    if beans.round() == 0.0 { "0".into() } else { format!("{:+}", beans.round()).into() }
}

fn percent(chance: f64, decimals: usize) -> Message {
    let (percent, step) = (chance * 100.0, 0.1_f64.powi(decimals as i32));
    if chance > 0.0 && percent <= step / 2.0 {
        say!("chance-under", percent = decimal(step, decimals))
    } else if chance < 1.0 && percent >= 100.0 - step / 2.0 {
        say!("chance-over", percent = decimal(100.0 - step, decimals))
    } else {
        percentage(chance, decimals)
    }
}

/// The hint of a game in which the mover rolls or passes.
pub(super) fn roll_or_pass(game: &impl Rules, Advice { best, value, runner_up }: Advice) -> Message {
    let Some((_, other_value)) = runner_up else { return say!("advice-first-roll", chance = percent(value, 0)) };
    let mut passed = *game;
    let passing_ends_it = passed.play(Move::PASS, |_| {}).is_ok() && passed.turn().is_none();
    if best == Choice::PASS && value == 1.0 && passing_ends_it {
        return say!("advice-pass-wins");
    }
    let mut figures = (0..=3).map(|decimals| (percent(value, decimals), percent(other_value, decimals)));
    match figures.find(|(chance, other)| chance.english() != other.english()) {
        Some((chance, other)) => say!("advice-dice", best = best.to_string(), chance, other),
        None => say!("advice-dice-level", best = best.to_string(), chance = percent(value, 0)),
    }
}

/// The hint of a mancala, given what the best sowing does.
pub(super) fn sowing(game: &impl Rules, sowing: Message, Advice { value, runner_up, .. }: Advice) -> Message {
    let ending = ending_text(value);
    match runner_up {
        None if game.choices().len() == 1 => say!("advice-sowing-only", sowing, ending),
        None => say!("advice-sowing-unbeaten", sowing, ending),
        Some((other, worth)) if worth == value => {
            say!("advice-sowing-level", sowing, ending, other = other.to_string())
        }
        Some((other, worth)) => {
            say!("advice-sowing-better", sowing, ending, other = other.to_string(), beans = value - worth)
        }
    }
}

fn ending_text(margin: f64) -> Message {
    match margin {
        0.0 => say!("advice-can-draw"),
        ..0.0 => say!("advice-lose-by", beans = -margin),
        _ => say!("advice-win-by", beans = margin),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::analyze;
    use crate::rules::{Awarchi, Dicegame, Euclid, HouseRules, Seat, Skunk};

    fn hint(position: Position) -> String {
        explain(&position, &analyze(&position)).english()
    }

    #[test]
    fn a_dice_hint_shows_as_many_decimals_as_tell_the_choices_apart() {
        let skunk = |scores, pot, seat| hint(Position::Skunk(Skunk::at(100, scores, pot, seat).unwrap()));
        assert_eq!(skunk([84, 10], 18, Seat::FIRST), "Pass: 99% to win, against 94% if you roll");
        assert_eq!(skunk([10, 95], 12, Seat::SECOND), "Pass: that wins the game");
        let close = Dicegame::at(1, &[0, 0], Seat::FIRST, Some(6), 47).unwrap();
        assert_eq!(hint(Position::Dicegame(close)), "Pass: 46.71% to win, against 46.67% if you roll");
    }

    #[test]
    fn an_estimate_says_so() {
        assert!(hint(Position::Dicegame(Dicegame::new(3).unwrap())).ends_with("to win (estimate)"));
    }

    #[test]
    fn a_euclid_hint_counts_stones() {
        let euclid = |piles| hint(Position::Euclid(Euclid::new(piles, Seat::FIRST).unwrap()));
        assert_eq!(euclid([5, 17]), "Take 10 stones: leaving 7 and 5 is the one sure way to win");
        assert_eq!(euclid([7, 5]), "Take 5 stones: it is forced, and you need them to slip");
        assert_eq!(euclid([1, 1]), "Take 1 stone: that empties the pile and wins");
    }

    #[test]
    fn an_awarchi_hint_names_a_capture() {
        let board = [1, 0, 0, 0, 3, 0, 0, 0, 0, 0, 5, 0];
        let game = Awarchi::at(HouseRules::AWARCHI, board, [18, 21], Seat::FIRST).unwrap();
        assert!(hint(Position::Awarchi(game)).starts_with("Hole 1 captures 6: you can win by 3. Hole 5 is "));
    }

    #[test]
    fn only_a_certainty_reads_as_one() {
        let texts = [0.0, 0.001, 0.58, 0.999, 1.0].map(|chance| worth_text(Game::Skunk, chance).english());
        assert_eq!(texts, ["0%", "<1%", "58%", ">99%", "100%"]);
        assert_eq!([-2.0, -0.2, 3.0].map(|margin| worth_text(Game::Awarchi, margin).english()), ["-2", "0", "+3"]);
    }
}
