//! A dozen things to be proud of, all read from summaries.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::Summary;
use super::summary::Outcome;
use crate::rules::{Game, Seat, Strategy};

macro_rules! achievements {
    ($($name:ident $title:literal $description:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Achievement {
            $($name,)*
        }

        impl Achievement {
            pub(super) const ALL: &[Self] = &[$(Self::$name,)*];

            pub(crate) fn title(self) -> &'static str {
                match self {
                    $(Self::$name => $title,)*
                }
            }

            pub(crate) fn description(self) -> &'static str {
                match self {
                    $(Self::$name => $description,)*
                }
            }
        }
    };
}

achievements! {
    GrandTour "The grand tour" "Finish a game of all four.",
    Unstoppable "Somebody stop them" "Beat the computer five times running, at any games.",
    AuthorsChallenge "A round of applause" "The author's own challenge: win 6 in 10 at Skunk against Challenging, to 200.",
    SmellingOfRoses "Smelling of roses" "Lose 50 points or more to a double skunk, and win anyway.",
    NoSenseOfSmell "No sense of smell" "Bank 60 points or more in one turn of Skunk.",
    PuppetMaster "Puppet master" "Win at Euclid after forcing your opponent's move three times.",
    GoldenTouch "The golden touch" "Beat Perfect at Euclid. It will not take it well.",
    MissingThePoint "Missing the point" "Bank 150 points or more in one round of Dicegame.",
    FourHundredClub "The four hundred club" "Finish Dicegame with 400 points or more.",
    ByAWhisker "By a whisker" "Win Dicegame by one or two points.",
    FullOfBeans "Full of beans" "Capture 12 beans or more at once in Awarchi.",
    HeadGardener "Head gardener" "Beat level 8 or better at Awarchi.",
}

/// Each achievement earned in these games, oldest first, with the id of the game that earned it.
pub(super) fn earned<'a>(games: impl Iterator<Item = &'a Summary>) -> BTreeMap<Achievement, u64> {
    let (mut career, mut earned) = (Career::default(), BTreeMap::new());
    for game in games {
        career.add(game);
        for &achievement in Achievement::ALL {
            if !earned.contains_key(&achievement) && achievement.is_met(game, &career) {
                earned.insert(achievement, game.id);
            }
        }
    }
    earned
}

/// What carries over from game to game.
#[derive(Default)]
struct Career {
    finished: BTreeSet<Game>,
    streak: u32,
    /// Which of the last ten games of the author's challenge were won.
    challenge: VecDeque<bool>,
}

impl Career {
    fn add(&mut self, game: &Summary) {
        self.finished.insert(game.game);
        let Some(opponent) = game.opponent() else { return };
        let won = !game.assisted && game.outcome() == Outcome::Won;
        self.streak = if won { self.streak + 1 } else { 0 };
        if opponent == Strategy::Challenging && game.target == Some(200) {
            self.challenge.push_front(won);
            self.challenge.truncate(10);
        }
    }
}

impl Achievement {
    fn is_met(self, game: &Summary, career: &Career) -> bool {
        let by_a_person = |kind: Game, did: &dyn Fn(Seat) -> bool| {
            game.game == kind && !game.assisted && game.seats().any(|(seat, player)| player.is_human() && did(seat))
        };
        let feats = |seat: Seat| game.feats[seat.index()];
        let score = |seat: Seat| game.scores[seat.index()];
        let won = |seat: Seat| game.winners == [seat];
        match self {
            Self::GrandTour => career.finished.len() == Game::ALL.len(),
            Self::Unstoppable => career.streak >= 5,
            Self::AuthorsChallenge => career.challenge.iter().filter(|&&won| won).count() >= 6,
            Self::SmellingOfRoses => by_a_person(Game::Skunk, &|seat| won(seat) && feats(seat).worst_wipeout >= 50),
            Self::NoSenseOfSmell => by_a_person(Game::Skunk, &|seat| feats(seat).best_haul >= 60),
            Self::PuppetMaster => by_a_person(Game::Euclid, &|seat| won(seat) && feats(seat).forcings >= 3),
            Self::GoldenTouch => game.opponent() == Some(Strategy::Perfect) && by_a_person(Game::Euclid, &won),
            Self::MissingThePoint => by_a_person(Game::Dicegame, &|seat| feats(seat).best_haul >= 150),
            Self::FourHundredClub => by_a_person(Game::Dicegame, &|seat| score(seat) >= 400),
            Self::ByAWhisker => by_a_person(Game::Dicegame, &|seat| {
                won(seat) && game.seats().any(|(rival, _)| rival != seat && score(seat).abs_diff(score(rival)) <= 2)
            }),
            Self::FullOfBeans => by_a_person(Game::Awarchi, &|seat| feats(seat).best_haul >= 12),
            Self::HeadGardener => {
                matches!(game.opponent(), Some(Strategy::Level(8..) | Strategy::Master))
                    && by_a_person(Game::Awarchi, &won)
            }
        }
    }
}
