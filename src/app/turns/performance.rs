//! Performs a committed move, one cue after another.

use std::collections::VecDeque;

use super::cues::{self, Cue};
use super::{Choose, Happened, Match, Show, narration};
use crate::app::prelude::*;
use crate::app::ui::Speech;
use crate::rules::Step;
use crate::store::Ticket;

/// Dice stay in the air at this share of their throw until the move is saved.
const MID_AIR: f32 = 0.45;

#[derive(Component)]
pub(in crate::app) struct Performance {
    pub(in crate::app) step: Step,
    cues: VecDeque<Cue>,
    /// Of the first cue; `None` until it begins.
    progress: Option<f32>,
    saved: Option<Ticket>,
    hurried: bool,
    /// A choice made while the dice were rolling.
    eager: Option<Choice>,
}

/// That choice, once they have landed and the turn goes on.
#[derive(Component)]
pub(super) struct Eager(Choice);

impl Performance {
    pub(super) fn new(step: Step, table: &Match, saved: Option<Ticket>) -> Self {
        Self { step, cues: cues::of(&step, table).into(), progress: None, saved, hurried: false, eager: None }
    }

    /// The happening on show, and how far it has got.
    pub(in crate::app) fn now(&self) -> Option<(Happening, f32)> {
        match self.cues.front()? {
            Cue::Happening { happening, .. } => Some((*happening, self.progress?)),
            Cue::Show(_) => None,
        }
    }

    pub(in crate::app) fn next_show(&self) -> Option<&Show> {
        self.cues.iter().find_map(|cue| if let Cue::Show(show) = cue { Some(show) } else { None })
    }

    /// Skips to the end, or to the next show.
    pub(in crate::app) fn hurry(&mut self, then: Option<Choice>) {
        let throwing = matches!(self.now(), Some((Happening::Rolled(_), _)));
        (self.hurried, self.eager) = (true, then.filter(|_| throwing));
    }
}

pub(super) fn perform(
    mut commands: Commands,
    table: Single<(Entity, &mut Match, &mut Performance), Without<Show>>,
    mut happened: MessageWriter<Happened>,
    (mut sounds, mut speech): (ResMut<Sounds>, ResMut<Speech>),
    (storage, pace): (Res<Storage>, Res<Pace>),
) {
    let (entity, mut table, performance) = table.into_inner();
    let performance = performance.into_inner();
    let mut time = pace.game;
    if time == 0.0 {
        return;
    }
    pace.stir();
    while let Some(cue) = performance.cues.front() {
        let &Cue::Happening { happening, seconds, opening, closing } = cue else {
            if let Some(Cue::Show(show)) = performance.cues.pop_front() {
                commands.entity(entity).insert(show);
            }
            (performance.hurried, performance.eager) = (false, None);
            return;
        };
        let throwing = matches!(happening, Happening::Rolled(_));
        if performance.progress.is_none() {
            if !throwing {
                table.reveal();
            }
            if let Some(news) = narration::news(happening, &performance.step, &table) {
                speech.say(&news);
                table.news = Some(news);
            }
            happened.write(Happened(happening));
            opening.into_iter().for_each(|(sound, pitch)| sounds.play_pitched(sound, pitch));
        }
        let before = performance.progress.unwrap_or(0.0);
        let progress = if performance.hurried || seconds == 0.0 { 1.0 } else { before + time / seconds };
        let unsaved = throwing && performance.saved.is_some_and(|ticket| !storage.is_settled(ticket));
        if unsaved || progress < 1.0 {
            performance.progress = Some(if unsaved { progress.min(MID_AIR) } else { progress });
            return;
        }
        time = (time - (1.0 - before) * seconds).max(0.0);
        closing.into_iter().for_each(|(sound, pitch)| sounds.play_pitched(sound, pitch));
        if let Happening::Rolled(roll) = happening {
            speech.say(&narration::roll(roll, table.subject(performance.step.seat)));
        }
        performance.cues.pop_front();
        performance.progress = None;
    }
    table.end_performance();
    commands.entity(entity).remove::<Performance>();
    match (table.position().turn(), performance.eager) {
        (Some(seat), _) if seat != performance.step.seat => speech.say(&table.whose_turn(seat)),
        (Some(_), Some(choice)) => drop(commands.entity(entity).insert(Eager(choice))),
        _ => {}
    }
}

pub(super) fn choose_again(
    mut commands: Commands,
    eager: Single<(Entity, &Eager)>,
    mut choices: MessageWriter<Choose>,
) {
    let (entity, &Eager(choice)) = *eager;
    choices.write(Choose::Pressed(choice));
    commands.entity(entity).remove::<Eager>();
}
