//! Animates a committed move, one cue after another.

use std::collections::{BTreeMap, VecDeque};

use super::cues::Timed;
use crate::app::shows::Upcoming;
use crate::app::turns::prelude::*;
use pips_core::rules::DiceEvent;
use pips_store::Ticket;

/// A throw pauses at this share of its animation until the move is saved.
const MID_AIR: f32 = 0.45;

enum Part {
    Happening(Timed),
    /// The match waits until the show is over.
    Show(Show),
    /// A message that has waited for a show, so as not to tell its result first.
    News(Message),
}

#[derive(Component)]
pub(crate) struct Performance {
    pub(crate) step: Step,
    parts: VecDeque<Part>,
    /// The progress of the first part, from 0 to 1; `None` until it begins.
    progress: Option<f32>,
    saved: Option<Ticket>,
    hurried: bool,
    /// A choice made while the dice were rolling.
    early: Option<Choice>,
}

/// A choice made while the dice were rolling, to be replayed now that they have landed and the turn goes on.
#[derive(Component)]
pub(super) struct EarlyChoice(Choice);

/// The latest message about the move that is being animated.
#[derive(Component, Default, Deref)]
pub(crate) struct News(Option<Message>);

impl Performance {
    pub(super) fn new(step: Step, table: &Match, kind: Kind, names: &Names, saved: Option<Ticket>) -> Self {
        let (mut parts, mut counts) = (VecDeque::new(), BTreeMap::new());
        let has_shows = !matches!(table.mode, Mode::Review | Mode::Study);
        for happening in step.happenings() {
            let mut cue = kind.cue(&happening, &step, names);
            parts.extend(cue.opening_show.take().filter(|_| has_shows).map(Part::Show));
            let show = cue.show.take().filter(|_| has_shows);
            let late_news = cue.news.take_if(|_| show.is_some());
            parts.push_back(Part::Happening(cue.time(happening, &mut counts)));
            parts.extend(show.map(Part::Show).into_iter().chain(late_news.map(Part::News)));
        }
        if let Some(&[winner]) = table.record().winners().filter(|_| table.mode == Mode::Play).as_deref() {
            let ending = Show::new(ShowKind::ending(table.game()), default(), default());
            parts.push_back(Part::Show(ending.about(kind.score_node(winner))));
        }
        parts.extend(finale(table, kind, names).map(Part::Show));
        Self { step, parts, progress: None, saved, hurried: false, early: None }
    }

    /// The happening that is being animated, and its progress from 0 to 1.
    pub(crate) fn now(&self) -> Option<(&Happening, f32)> {
        match self.parts.front()? {
            Part::Happening(timed) => Some((&timed.happening, self.progress?)),
            Part::Show(_) | Part::News(_) => None,
        }
    }

    /// As [`Self::now`], if the happening is of this type.
    pub(crate) fn now_of<E: Copy + 'static>(&self) -> Option<(E, f32)> {
        self.now().and_then(|(happening, progress)| Some((happening.get()?, progress)))
    }

    /// The name of the node at which the current happening takes place.
    pub(crate) fn place(&self) -> Option<&str> {
        if let Part::Happening(timed) = self.parts.front()? { Some(&timed.place) } else { None }
    }

    /// Whether a show has yet to tell what this move has led to.
    pub(crate) fn withholds_news(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::News(_)))
    }

    /// The save that a throw must not land before.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn awaited_save(&self) -> Option<Ticket> {
        self.saved.filter(|_| self.step.played.roll().is_some())
    }

    /// Adds a show after all the rest.
    pub(crate) fn end_with(&mut self, show: Show) {
        self.parts.push_back(Part::Show(show));
    }

    /// Skips to the end, or to the next show.
    pub(super) fn hurry(&mut self, then: Option<Choice>) {
        let throwing = matches!(self.now_of(), Some((DiceEvent::Rolled(_), _)));
        (self.hurried, self.early) = (true, then.filter(|_| throwing));
    }

    fn next_show(&self) -> Option<ShowKind> {
        self.parts.iter().find_map(|part| if let Part::Show(show) = part { Some(show.kind) } else { None })
    }
}

/// The last show, if the record is of a game that has just been played to its end.
pub(crate) fn finale(table: &Match, kind: Kind, names: &Names) -> Option<Show> {
    let winners = table.record().winners().filter(|_| table.mode == Mode::Play)?;
    let people_won = winners.iter().filter(|&&seat| table.record().player(seat).strategy().is_none()).count();
    let is_level_with_a_computer = people_won > 0 && people_won < winners.len();
    let are_all_level = winners.len() > 1 && winners.len() == table.seats().count();
    let show = match people_won {
        _ if are_all_level || is_level_with_a_computer => ShowKind::DRAW,
        0 => ShowKind::COMPUTER_WIN,
        _ => ShowKind::WIN,
    };
    Some(Show::new(show, names.outcome(&winners).map(str::to_uppercase), kind.final_caption(table.record().position())))
}

/// A move key or a digit that no widget consumed skips the rest of the animation.
pub(super) fn hurry(mut input: ResMut<Input>, mut performance: Single<&mut Performance>, menu: Res<State<Menu>>) {
    if *menu.get() == Menu::None && (input.is_move_key() || input.digit().is_some()) && input.take_any() {
        performance.hurry(None);
    }
}

pub(super) fn perform(
    mut commands: Commands,
    table: Single<(Entity, &mut Match, &mut Performance, &mut News, &Names), Without<Show>>,
    mut happened: MessageWriter<Happened>,
    (mut sounds, mut speech): (ResMut<Sounds>, ResMut<Speech>),
    storage: Res<Storage>,
    (nodes, canvas): (Nodes, Res<Canvas>),
    clock: Res<Clock>,
) {
    let (entity, mut table, performance, mut news, names) = table.into_inner();
    let (mut entity, performance) = (commands.entity(entity), performance.into_inner());
    let mut time = clock.table_delta;
    if time == 0.0 {
        return;
    }
    clock.keep_awake();
    if let Some(kind) = performance.next_show() {
        entity.insert(Upcoming(kind));
    }
    if let Some(Part::News(told)) = performance.parts.pop_front_if(|part| matches!(part, Part::News(_))) {
        speech.say(&told);
        news.0 = Some(told);
    }
    while let Some(Part::Happening(timed)) = performance.parts.front() {
        let is_throw = matches!(timed.happening.get(), Some(DiceEvent::Rolled(_)));
        let across = nodes.find(&timed.place).map_or(0.0, |place| canvas.across(place.rect.center()));
        sounds.vibrate(if performance.progress.is_none() { timed.vibration } else { 0.0 });
        let mut play =
            |cue: Option<(Sound, f32)>| cue.into_iter().for_each(|(sound, pitch)| sounds.play_at(sound, pitch, across));
        if performance.progress.is_none() {
            // A throw's result is not revealed or announced until the dice land.
            if !is_throw {
                table.reveal();
                timed.news.iter().for_each(|told| speech.say(told));
                news.0 = timed.news.clone().or(news.0.take());
            }
            happened.write(Happened(timed.happening.clone()));
            play(timed.start);
        }
        let before = performance.progress.unwrap_or(0.0);
        let progress = if performance.hurried || timed.seconds == 0.0 { 1.0 } else { before + time / timed.seconds };
        let awaits_save = is_throw && performance.saved.is_some_and(|ticket| !storage.is_settled(ticket));
        if awaits_save || progress < 1.0 {
            performance.progress = Some(if awaits_save { progress.min(MID_AIR) } else { progress });
            return;
        }
        time = (time - (1.0 - before) * timed.seconds).max(0.0);
        play(timed.end);
        timed.news.iter().filter(|_| is_throw).for_each(|told| speech.say(told));
        performance.parts.pop_front();
        performance.progress = None;
    }
    if let Some(Part::Show(show)) = performance.parts.pop_front() {
        entity.insert(show);
        (performance.hurried, performance.early) = (false, None);
        return;
    }
    table.end_performance();
    entity.remove::<(Performance, Upcoming)>();
    match (table.position().turn().filter(|_| table.game().is_in_turns()), performance.early) {
        (Some(seat), _) if seat != performance.step.seat => speech.say(&names.whose_turn(seat)),
        (Some(seat), Some(choice)) if table.is_human(seat) => drop(entity.insert(EarlyChoice(choice))),
        _ => {}
    }
}

pub(super) fn repeat_early_choice(
    mut commands: Commands,
    early: Single<(Entity, &EarlyChoice)>,
    mut choices: MessageWriter<Choose>,
) {
    let (entity, &EarlyChoice(choice)) = *early;
    choices.write(Choose::Pressed(choice));
    commands.entity(entity).remove::<EarlyChoice>();
}
