//! Hints, in plain words and numbers.

use super::Analysis;
use crate::rules::{Awarchi, Choice, Euclid, Game, Happening, Hole, Move, Position, Rules};

/// One line that names [`Analysis::favourite`] and says why it is best.
pub(crate) fn explain(position: &Position, analysis: &Analysis) -> String {
    let (Some(best), Some(value)) = (analysis.favourite(), analysis.value()) else { return "The game is over".into() };
    let others = analysis.values.iter().filter(|(choice, _)| *choice != best);
    let runner_up = others.copied().reduce(|kept, other| if other.1 > kept.1 { other } else { kept });
    let reason = match (position, best) {
        (Position::Euclid(game), Choice::Take(multiple)) => explain_taking(game, multiple, value),
        (Position::Awarchi(game), Choice::Sow(hole)) => explain_sowing(game, hole, value, runner_up),
        _ => explain_dice(position, best, value, runner_up),
    };
    if analysis.exact { reason } else { reason + " (estimate)" }
}

/// A chance as "58%", or a margin as "+3". Only a certainty is 0% or 100%.
pub(crate) fn worth_text(game: Game, worth: f64) -> String {
    match game {
        Game::Awarchi if worth.round() == 0.0 => "0".into(),
        Game::Awarchi => format!("{:+}", worth.round()),
        _ => percent(worth, 0),
    }
}

/// As [`worth_text`], with two decimals to a chance that needs them.
pub(crate) fn fine_worth_text(game: Game, worth: f64) -> String {
    if game.has_dice() { percent(worth, 2) } else { worth_text(game, worth) }
}

/// "roll", "pass", "take 2" or "hole 3".
pub(super) fn choice_text(choice: Choice) -> String {
    match choice {
        Choice::Take(_) => format!("take {choice}"),
        Choice::Sow(_) => format!("hole {choice}"),
        Choice::Roll | Choice::Pass => choice.to_string(),
    }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn percent(chance: f64, decimals: usize) -> String {
    let (percent, step) = (chance * 100.0, 0.1_f64.powi(decimals as i32));
    if chance > 0.0 && percent <= step / 2.0 {
        format!("<{step:.decimals$}%")
    } else if chance < 1.0 && percent >= 100.0 - step / 2.0 {
        format!(">{:.decimals$}%", 100.0 - step)
    } else {
        format!("{percent:.decimals$}%")
    }
}

fn explain_dice(position: &Position, best: Choice, value: f64, runner_up: Option<(Choice, f64)>) -> String {
    let Some((other, other_value)) = runner_up else {
        return format!("Roll to set your point: {} to win", percent(value, 0));
    };
    let mut passed = *position;
    if best == Choice::Pass && value == 1.0 && passed.play(Move::Pass, |_| {}).is_ok() && passed.turn().is_none() {
        return "Pass: that wins the game".into();
    }
    let best = capitalised(&choice_text(best));
    let mut figures = (0..=3).map(|decimals| (percent(value, decimals), percent(other_value, decimals)));
    match figures.find(|(high, low)| high != low) {
        Some((high, low)) => format!("{best}: {high} to win, against {low} if you {other}"),
        None => format!("{best}: {} to win, and much the same if you {other}", percent(value, 0)),
    }
}

fn explain_taking(game: &Euclid, multiple: u16, value: f64) -> String {
    let taken = multiple * game.smaller();
    let stones = if taken == 1 { "1 stone".to_owned() } else { format!("{taken} stones") };
    match (game.larger() - taken, game.most()) {
        (0, _) => format!("Take {stones}: that empties the pile and wins"),
        (_, 1) if value > 0.0 => format!("Take {stones}: it is forced, but you can still force a win"),
        (_, 1) => format!("Take {stones}: it is forced, and you need them to slip"),
        (left, _) => format!("Take {stones}: leaving {left} and {} is the one sure way to win", game.smaller()),
    }
}

fn explain_sowing(game: &Awarchi, hole: Hole, value: f64, runner_up: Option<(Choice, f64)>) -> String {
    let (mut after, mut feat) = (*game, String::new());
    let note = |happening| match happening {
        Happening::Captured { beans, .. } => feat = format!(" captures {beans}"),
        Happening::ExtraMove(_) => feat = " moves again".into(),
        _ => {}
    };
    after.play(Move::Sow(hole), note).ok();
    let margin = |value| worth_text(Game::Awarchi, value);
    let comparison = match runner_up {
        None if game.choices().len() == 1 => "your only move".to_owned(),
        None => "and no hole does better".to_owned(),
        Some((other, other_value)) if margin(other_value) == margin(value) => format!("as with hole {other}"),
        Some((other, other_value)) => format!("against {} for hole {other}", margin(other_value)),
    };
    format!("Hole {}{feat}: margin {}, {comparison}", hole.number(), margin(value))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::analyze;
    use crate::rules::{Dicegame, HouseRules, Seat, Skunk};

    fn hint(position: Position) -> String {
        explain(&position, &analyze(&position))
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
        assert!(hint(Position::Awarchi(game)).starts_with("Hole 1 captures 6: margin +3, against"));
    }

    #[test]
    fn only_a_certainty_reads_as_one() {
        let texts = [0.0, 0.001, 0.58, 0.999, 1.0].map(|chance| worth_text(Game::Skunk, chance));
        assert_eq!(texts, ["0%", "<1%", "58%", ">99%", "100%"]);
        assert_eq!([-2.0, -0.2, 3.0].map(|margin| worth_text(Game::Awarchi, margin)), ["-2", "0", "+3"]);
    }
}
