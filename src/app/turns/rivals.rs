//! The animals who play the computer's strategies.

use crate::app::base::prelude::*;
use crate::rules::Strategy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rival {
    Mouse,
    Rabbit,
    Badger,
    Fox,
    Owl,
}

#[derive(Clone, Copy)]
pub(crate) enum Fortune {
    Gain(Seat),
    Loss(Seat),
}

impl Rival {
    pub(crate) const ALL: [Self; 5] = [Self::Mouse, Self::Rabbit, Self::Badger, Self::Fox, Self::Owl];

    /// The last of the cast has the top of the ladder to herself, and the others share the rest.
    pub(super) fn playing(strategy: Strategy, ladder: &[Strategy], cast: &[Self]) -> Option<Self> {
        let rung = match ladder.iter().position(|&rung| rung == strategy) {
            Some(rung) => rung,
            None if strategy == Strategy::Random => 0,
            // Ten levels span the rungs below the top one.
            None if let Strategy::Level(level) = strategy => usize::from(level - 1) * (ladder.len() - 1) / 10,
            None => ladder.len() / 2,
        };
        cast.get(rung * cast.len().checked_sub(1)? / (ladder.len() - 1).max(1)).copied()
    }

    /// What the catalogue calls it.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Mouse => "mouse",
            Self::Rabbit => "rabbit",
            Self::Badger => "badger",
            Self::Fox => "fox",
            Self::Owl => "owl",
        }
    }

    pub(crate) fn name(self) -> String {
        say!("rival-name", rival = self.key())
    }

    pub(crate) fn picture(self) -> Picture {
        match self {
            Self::Mouse => Picture::RivalMouse,
            Self::Rabbit => Picture::RivalRabbit,
            Self::Badger => Picture::RivalBadger,
            Self::Fox => Picture::RivalFox,
            Self::Owl => Picture::RivalOwl,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Rival::*;
    use super::*;

    #[test]
    fn the_cast_shares_a_ladder_in_order() {
        let ladder: Vec<Strategy> = (1..=8).map(Strategy::Level).chain([Strategy::Master]).collect();
        let rivals: Vec<Rival> = ladder.iter().filter_map(|&rung| Rival::playing(rung, &ladder, &Rival::ALL)).collect();
        assert_eq!(rivals, [Mouse, Mouse, Rabbit, Rabbit, Badger, Badger, Fox, Fox, Owl]);
        assert_eq!(Rival::playing(Strategy::Random, &ladder, &Rival::ALL), Some(Mouse));
        assert_eq!(Rival::playing(Strategy::Master, &ladder, &[]), None);
    }
}
