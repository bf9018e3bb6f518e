//! The running order of a move: how long each happening takes, what it sounds like, and which earn a show.

use super::{Match, Mode};
use crate::app::pace::ease;
use crate::app::prelude::*;
use crate::rules::{Dicegame, Step};

/// The smallest hauls that earn a show.
const BIG_SKUNK_BANK: u32 = 45;
const BIG_DICEGAME_BANK: u32 = 75;
const LARGE_CAPTURE: u8 = 8;
/// From this pot on, the heart is heard.
const ANXIOUS_SKUNK_POT: u32 = 28;
const ANXIOUS_DICEGAME_POT: u32 = 50;

type Pitched = Option<(Sound, f32)>;

pub(super) enum Cue {
    Happening { happening: Happening, seconds: f32, opening: Pitched, closing: Pitched },
    Show(Show),
}

/// A big moment. It holds the match until it is over, and any press skips it.
#[derive(Component, Clone)]
pub(in crate::app) struct Show {
    pub(in crate::app) staged: Staged,
    pub(in crate::app) title: String,
    pub(in crate::app) caption: String,
    pub(in crate::app) sound: Sound,
    pub(in crate::app) seconds: f32,
    /// A score that runs down to nothing during the show.
    pub(in crate::app) drains: Option<u32>,
    /// `None` until it begins.
    pub(in crate::app) progress: Option<f32>,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum Staged {
    Sheet(Picture),
    Banner,
    /// The game's own pieces perform it.
    OnTable,
}

impl Show {
    pub(in crate::app) fn new(staged: Staged, title: &str, caption: String, sound: Sound) -> Self {
        let seconds = if staged == Staged::Banner { 1.6 } else { 1.9 };
        Self { staged, title: title.into(), caption, sound, seconds, drains: None, progress: None }
    }

    /// What is left of the score that this show drains.
    pub(in crate::app) fn score_left(&self) -> Option<f32> {
        let drained = ease(EaseFunction::QuadraticInOut, (self.progress.unwrap_or(0.0) - 0.2) / 0.55);
        self.drains.map(|score| score as f32 * (1.0 - drained))
    }

    fn sheet(picture: Picture, title: &str, caption: String, sound: Sound) -> Self {
        Self::new(Staged::Sheet(picture), title, caption, sound)
    }
}

pub(super) fn of(step: &Step, table: &Match) -> Vec<Cue> {
    let (mut cues, mut sown) = (Vec::new(), 0);
    let shows = table.mode != Mode::Review;
    for happening in step.happenings() {
        sown += u32::from(matches!(happening, Happening::Sowed(_)));
        cues.push(timed(happening, step, sown));
        cues.extend(show_for(happening, step, table).filter(|_| shows).map(Cue::Show));
    }
    let winners = step.after.winners().filter(|_| table.mode == Mode::Play);
    cues.extend(winners.map(|winners| Cue::Show(finale(&winners, step, table))));
    cues
}

fn timed(happening: Happening, step: &Step, sown: u32) -> Cue {
    let plain = |sound| Some((sound, 1.0));
    let rising = |sound, steps: u32| Some((sound, 1.0 + steps.min(20) as f32 * 0.035));
    let anxious = if step.before.game() == Game::Skunk { ANXIOUS_SKUNK_POT } else { ANXIOUS_DICEGAME_POT };
    let (seconds, opening, closing) = match happening {
        Happening::Rolled(_) => (0.6, plain(Sound::Throw), plain(Sound::Land)),
        Happening::PotGrew { pot } => {
            (0.0, rising(Sound::Grow, pot / 4), plain(Sound::Heartbeat).filter(|_| pot >= anxious))
        }
        Happening::Banked { pot: 0, .. } => (0.2, None, None),
        Happening::Banked { .. } => (0.55, plain(Sound::Bank), None),
        Happening::Skunked { .. } | Happening::DoubleSkunked { .. } | Happening::Busted { .. } => (0.6, None, None),
        Happening::Took { .. } => (0.75, plain(Sound::Sweep), None),
        Happening::Forced(_) => (0.6, plain(Sound::Forced), None),
        Happening::Lifted { .. } => (0.28, plain(Sound::Lift), None),
        // A long sowing gathers pace.
        Happening::Sowed(_) => ((0.25 - sown as f32 * 0.01).max(0.13), None, rising(Sound::Bean, sown)),
        Happening::Captured { .. } => (1.0, plain(Sound::Capture), None),
        Happening::ExtraMove(_) => (0.55, plain(Sound::ExtraMove), None),
        Happening::MoveLimit(_) => (0.9, plain(Sound::Refuse), None),
        Happening::RowEmptied(_) => (1.3, plain(Sound::Announce), None),
        Happening::Swept { .. } => (1.1, plain(Sound::Sweep), None),
        Happening::PointSet(_) | Happening::RoundBegan(_) | Happening::LastTurn | Happening::Overtime => {
            (0.0, None, None)
        }
    };
    Cue::Happening { happening, seconds, opening, closing }
}

fn show_for(happening: Happening, step: &Step, table: &Match) -> Option<Show> {
    let who = table.subject(step.seat);
    let lost = |pot| if pot == 0 { format!("{who} lost the turn") } else { format!("{who} lost a pot of {pot}") };
    let banner = |title, caption| Show::new(Staged::Banner, title, caption, Sound::Announce);
    let big_bank = if table.game() == Game::Skunk { BIG_SKUNK_BANK } else { BIG_DICEGAME_BANK };
    Some(match happening {
        Happening::Skunked { pot, .. } => {
            let show = Show::sheet(Picture::ShowSkunk, "SKUNK!", lost(pot), Sound::Skunk);
            Show { seconds: if pot == 0 { 1.3 } else { 1.8 }, ..show }
        }
        Happening::DoubleSkunked { score, .. } => {
            let caption = format!("{who} lost everything");
            let show = Show::sheet(Picture::ShowDoubleSkunk, "DOUBLE SKUNK!", caption, Sound::DoubleSkunk);
            Show { seconds: 2.6, drains: Some(score).filter(|&score| score > 0), ..show }
        }
        Happening::Busted { pot, .. } => Show::sheet(Picture::ShowBust, "BUST!", lost(pot), Sound::Bust),
        Happening::Banked { pot, .. } if pot >= big_bank && step.after.turn().is_some() => {
            Show::sheet(Picture::ShowBurst, &format!("+{pot}!"), format!("{who} banked a big one"), Sound::Capture)
        }
        Happening::Captured { beans, .. } if beans >= LARGE_CAPTURE => {
            Show::sheet(Picture::ShowBurst, "WHAT A HAUL!", format!("{who} captured {beans} beans"), Sound::Bank)
        }
        Happening::LastTurn => {
            let (chaser, lead) = (table.subject(Seat::SECOND), step.after.score(Seat::FIRST));
            banner("Last turn", format!("{chaser} must beat {lead}"))
        }
        Happening::Overtime => banner("Overtime", "All square: another turn each".into()),
        Happening::RoundBegan(Dicegame::ROUNDS) => {
            let lead = table.seats().map(|seat| step.after.score(seat)).max().unwrap_or(0);
            banner("Last round", format!("{lead} is the score to beat"))
        }
        _ => return None,
    })
}

fn finale(winners: &[Seat], step: &Step, table: &Match) -> Show {
    let mut scores: Vec<u32> = table.seats().map(|seat| step.after.score(seat)).collect();
    scores.sort_by_key(|&score| std::cmp::Reverse(score));
    let scores: Vec<String> = scores.iter().map(u32::to_string).collect();
    let caption = if table.game() == Game::Euclid { "The last stone is taken".into() } else { scores.join(" to ") };
    let title = table.outcome(winners).to_uppercase();
    let show = match winners.iter().any(|&seat| table.is_human(seat)) {
        true => Show::sheet(Picture::ShowWin, &title, caption, Sound::Fanfare),
        false => Show::sheet(Picture::ShowComputerWin, &title, caption, Sound::Gloat),
    };
    Show { seconds: 2.6, ..show }
}
