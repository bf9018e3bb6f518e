//! A review, put into words.

use super::{Account, Grade, Review};
use crate::ai::worth_text;
use crate::rules::{Notation, Registered, Seat, Worth, for_game};
use pips_words::Message;

/// A smaller change of chance rounds to 0.0%.
const LEAST_SHOWN: f64 = 0.0005;
/// Errors can add up to more beans than the board holds, so a larger sum than this is given per move.
const MOST_BEANS_SUMMED: f64 = 16.0;

impl Grade {
    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Forced => "forced",
            Self::Best => "best",
            Self::Slip => "slip",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    pub fn title(self) -> Message {
        pips_words::message(&format!("grade-{}", self.name()), &[])
    }
}

impl Review {
    /// One line on a player's whole game. Without a name, it says "you".
    pub fn verdict(&self, seat: Seat, name: Option<&Message>) -> Message {
        let account @ Account { errors, .. } = self.account(seat);
        let (who, name) = (if name.is_some() { "named" } else { "you" }, name.cloned().unwrap_or_default());
        match self.game.traits().worth {
            Worth::Chance => self.verdict_on_chance(account, who, name),
            Worth::Points => self.verdict_on_points(account, who, name),
            Worth::SureWin | Worth::Beans if errors == 0.0 && self.is_exact() => say!("verdict-flawless", who, name),
            Worth::SureWin | Worth::Beans if errors == 0.0 => say!("verdict-seems-flawless", who, name),
            Worth::SureWin => say!("verdict-let-slip", who, name, amount = self.amount(errors)),
            Worth::Beans if errors > MOST_BEANS_SUMMED => {
                let moves = self.moves.iter().filter(|reviewed| reviewed.step.seat == seat).count();
                let amount = say!("amount-about", amount = self.amount(errors / moves as f64));
                say!("verdict-cost-per-move", who, name, amount)
            }
            Worth::Beans => say!("verdict-cost", who, name, amount = self.hedged_amount(errors)),
        }
    }

    fn verdict_on_points(&self, Account { luck, errors }: Account, who: &str, name: Message) -> Message {
        let choices = match errors {
            0.0 => say!("verdict-choices-free", who, name),
            _ => say!("verdict-choices-cost-points", who, name, amount = self.amount(errors)),
        };
        let luck = match luck {
            ..0.0 => say!("verdict-unlucky-points", who, name, amount = self.amount(-luck)),
            _ => say!("verdict-lucky-points", who, name, amount = self.amount(luck)),
        };
        say!("verdict-with-dice", luck, choices)
    }

    fn verdict_on_chance(&self, Account { luck, errors }: Account, who: &str, name: Message) -> Message {
        let had_luck = luck.abs() >= LEAST_SHOWN;
        let choices = match (errors == 0.0, had_luck) {
            (true, _) => say!("verdict-choices-free", who, name),
            (false, false) => say!("verdict-choices-cost-chance", who, name, amount = self.hedged_amount(errors)),
            (false, true) if errors < LEAST_SHOWN => {
                say!("verdict-choices-cost", who, name, cost = say!("amount-tiny-bare"))
            }
            (false, true) => say!("verdict-choices-cost", who, name, cost = points(errors)),
        };
        let luck = match (had_luck, luck > 0.0) {
            (false, _) => say!("verdict-no-luck", who, name),
            (true, true) => say!("verdict-lucky", who, name, amount = self.hedged_amount(luck)),
            (true, false) => say!("verdict-unlucky", who, name, amount = self.hedged_amount(-luck)),
        };
        say!("verdict-with-dice", luck, choices)
    }

    /// One line on a move: its grade, the better choice, and its luck.
    pub fn comment(&self, index: usize) -> Message {
        let Some(reviewed) = self.moves.get(index) else { return Message::default() };
        let grade = reviewed.grade.title();
        let best = for_game!(self.game, G => <G as Registered>::Move::phrase(reviewed.best));
        let judgement = match (reviewed.error, self.game.traits().worth) {
            (0.0, _) => grade,
            (_, Worth::SureWin) => say!("comment-sure-win", grade, best),
            (error, Worth::Chance) => say!("comment-better-chance", grade, best, amount = self.amount(error)),
            (error, Worth::Beans | Worth::Points) => say!("comment-better", grade, best, amount = self.amount(error)),
        };
        let is_guess = !self.is_move_exact(index) && reviewed.grade != Grade::Forced;
        let judgement = if is_guess { say!("comment-estimate", judgement) } else { judgement };
        match reviewed.luck {
            luck if luck.abs() < LEAST_SHOWN => judgement,
            luck if luck < 0.0 => say!("comment-unlucky", judgement, amount = self.amount(-luck)),
            luck => say!("comment-lucky", judgement, amount = self.amount(luck)),
        }
    }

    /// The comment as a sentence, followed by the reason if the move was an error.
    pub fn explained(&self, index: usize) -> Message {
        let comment = say!("rule-sentence", reason = self.comment(index));
        pips_words::join([comment].into_iter().chain(self.reason(index).map(|reason| reason.text)), " ")
    }

    /// A seat's worth after so many moves, marked if it is an estimate and not only a bound anyway.
    pub fn standing_text(&self, moves: usize, seat: Seat) -> Message {
        let worth = worth_text(self.game, self.standing(moves, seat));
        let is_bound = worth.english().starts_with(['<', '>']);
        if is_bound || self.proven.get(moves) == Some(&true) { worth } else { say!("worth-estimate", worth) }
    }

    fn amount(&self, worth: f64) -> Message {
        match self.game.traits().worth {
            Worth::Chance if worth < LEAST_SHOWN => say!("amount-tiny"),
            Worth::Chance => say!("amount-points", points = points(worth)),
            Worth::SureWin => say!("amount-sure-wins", wins = worth),
            Worth::Beans => say!("amount-beans", beans = worth.round().max(1.0)),
            Worth::Points => say!("amount-score", points = pips_words::decimal(worth, if worth < 0.1 { 2 } else { 1 })),
        }
    }

    /// Marks an estimate as such, unless it is only a bound anyway.
    fn hedged_amount(&self, worth: f64) -> Message {
        let amount = self.amount(worth);
        if self.is_exact() || worth < LEAST_SHOWN { amount } else { say!("amount-about", amount) }
    }
}

/// A chance in percentage points, with a decimal if it is under one.
fn points(chance: f64) -> f64 {
    let points = chance * 100.0;
    if points < 1.0 { (points * 10.0).round() / 10.0 } else { points.round() }
}
