//! A review, put into words.

use super::{Account, Grade, Review};
use crate::ai::explain::{capitalised, choice_text};
use crate::rules::{Game, Seat};

impl Grade {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Forced => "Forced",
            Self::Best => "Best",
            Self::Slip => "Slip",
            Self::Mistake => "Mistake",
            Self::Blunder => "Blunder",
        }
    }
}

impl Review {
    /// One line on a player's whole game. Without a name, it says "you".
    pub(crate) fn verdict(&self, seat: Seat, name: Option<&str>) -> String {
        let Account { luck, errors } = self.account(seat);
        let who = name.unwrap_or("you");
        let whose = name.map_or_else(|| "your".to_owned(), |name| format!("{name}'s"));
        let opening = |text: &str| if name.is_some() { text.to_owned() } else { capitalised(text) };
        let about = if self.exact { "" } else { "about " };
        match self.game {
            Game::Skunk | Game::Dicegame => {
                let (did, amount) = (if luck < 0.0 { "cost" } else { "gave" }, counted(&points(luck), "point"));
                let cost = if errors == 0.0 { "nothing".to_owned() } else { points(errors) };
                format!("The dice {did} {who} {about}{amount} of winning chance; {whose} choices cost {cost}")
            }
            _ if errors == 0.0 && self.exact => format!("{} made no mistakes", opening(who)),
            _ if errors == 0.0 => format!("{} made no mistakes that the search can see", opening(who)),
            Game::Euclid => format!("{} let {} slip", opening(who), counted(&errors.to_string(), "sure win")),
            Game::Awarchi => format!("{} choices cost {about}{}", opening(&whose), self.amount(errors)),
        }
    }

    /// One line on a move: its grade, the better choice, and its luck.
    pub(crate) fn comment(&self, index: usize) -> String {
        let Some(reviewed) = self.moves.get(index) else { return String::new() };
        let (grade, best) = (reviewed.grade.title(), choice_text(reviewed.best));
        let judgement = match (reviewed.error, self.game) {
            (0.0, _) => grade.to_owned(),
            (_, Game::Euclid) => format!("{grade}: {best} was a sure win"),
            (error, _) => format!("{grade}: {best} was better by {}", self.amount(error)),
        };
        match reviewed.luck {
            luck if luck.abs() < 0.0005 => judgement,
            luck if luck < 0.0 => format!("{judgement}. The dice cost {}", self.amount(luck)),
            luck => format!("{judgement}. The dice gave {}", self.amount(luck)),
        }
    }

    fn amount(&self, worth: f64) -> String {
        match self.game {
            Game::Awarchi => counted(&(worth.round().max(1.0)).to_string(), "bean"),
            _ => counted(&points(worth), "point"),
        }
    }
}

/// The size of a change of chance in percentage points, with a decimal if it is small.
fn points(change: f64) -> String {
    match change.abs() * 100.0 {
        0.0 => "0".into(),
        ..0.05 => "under 0.1".into(),
        points @ ..0.95 => format!("{points:.1}"),
        points => format!("{points:.0}"),
    }
}

fn counted(number: &str, noun: &str) -> String {
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}
