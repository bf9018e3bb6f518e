//! Runs a show's time and its sounds, until it ends or is skipped.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::app::pack::Pictures;
use crate::app::ui::prelude::*;
use pips_packs::Timeline;

/// A show plays while an entity has this component, which is removed at the end. Any press skips it.
#[derive(Component, Clone)]
pub(crate) struct Show {
    pub(crate) kind: ShowKind,
    pub(crate) title: Message,
    pub(crate) caption: Message,
    /// The name of the table's node that it is about, if any.
    pub(super) subject: String,
    /// From 0 to 1. Higher stakes throw more particles.
    pub(super) stakes: f32,
    /// `None` until it begins.
    elapsed: Option<f32>,
    seconds: f32,
    /// In the workshop, a show loops and cannot be skipped.
    pub(crate) preview: Option<Preview>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Preview {
    Playing,
    Paused,
}

/// The next show, whose pictures are preloaded.
#[derive(Component)]
pub(crate) struct Upcoming(pub(crate) ShowKind);

impl Show {
    pub(crate) fn new(kind: ShowKind, title: Message, caption: Message) -> Self {
        Self { kind, title, caption, subject: String::new(), stakes: 1.0, elapsed: None, seconds: 1.0, preview: None }
    }

    pub(crate) fn about(self, node: impl Into<String>) -> Self {
        Self { subject: node.into(), ..self }
    }

    /// Sets the stakes. `most` is the amount that gives the most particles.
    pub(crate) fn with_stakes(self, amount: u32, most: u32) -> Self {
        Self { stakes: (amount as f32 / most as f32).min(1.0), ..self }
    }

    pub(super) fn elapsed(&self) -> f32 {
        self.elapsed.unwrap_or(0.0)
    }

    pub(crate) fn seek(&mut self, progress: f32) {
        self.elapsed = Some(progress * self.seconds);
    }

    /// From 0 to 1, for pieces that play a part in it.
    pub(crate) fn progress(&self) -> f32 {
        self.elapsed() / self.seconds
    }
}

/// The last version of each timeline that loaded. It is used while the file has an error, as in the middle of an edit.
#[derive(Resource, Default)]
pub(super) struct Timelines {
    pub(super) by_kind: BTreeMap<ShowKind, Arc<Timeline>>,
    read_from_this_pack: Vec<ShowKind>,
    times_played: BTreeMap<ShowKind, u32>,
}

impl Timelines {
    /// The variant to play now. A show cycles through its variants.
    pub(super) fn variant(&self, kind: ShowKind) -> u32 {
        1 + self.times_played.get(&kind).unwrap_or(&0) % self.by_kind[&kind].variants.max(1)
    }
}

pub(super) fn read_timelines(
    mut timelines: ResMut<Timelines>,
    mut toasts: ResMut<Toasts>,
    pack: Res<ActivePack>,
    shows: Query<&Show>,
    upcoming: Query<&Upcoming>,
) {
    if pack.is_changed() {
        timelines.read_from_this_pack.clear();
    }
    for kind in shows.iter().map(|show| show.kind).chain(upcoming.iter().map(|next| next.0)) {
        if timelines.read_from_this_pack.contains(&kind) {
            continue;
        }
        timelines.read_from_this_pack.push(kind);
        match pack.show(kind) {
            Ok(timeline) => drop(timelines.by_kind.insert(kind, Arc::new(timeline))),
            Err(problem) => {
                toasts.report(&[problem]);
                timelines.by_kind.entry(kind).or_insert_with(|| Arc::new(Timeline::built_in(kind)));
            }
        }
    }
}

pub(super) fn preload(upcoming: Single<&Upcoming>, timelines: Res<Timelines>, pictures: Res<Pictures>) {
    timelines.by_kind[&upcoming.0].pictures().into_iter().for_each(|picture| pictures.preload(picture));
}

pub(super) fn play(
    mut commands: Commands,
    show: Single<(Entity, &mut Show)>,
    mut input: ResMut<Input>,
    (mut sounds, mut speech): (ResMut<Sounds>, ResMut<Speech>),
    mut timelines: ResMut<Timelines>,
    pictures: Res<Pictures>,
    clock: Res<Clock>,
) {
    let (entity, mut show) = show.into_inner();
    let timeline = &timelines.by_kind[&show.kind];
    let delta =
        show.preview.map_or(clock.table_delta, |preview| if preview == Preview::Playing { clock.delta } else { 0.0 });
    // It is paused, a menu is open, or the page is hidden.
    if delta == 0.0 {
        return;
    }
    let is_skipped = show.preview.is_none() && input.take_any();
    let lacks_a_picture = || !timeline.pictures().into_iter().all(|picture| pictures.is_ready(picture));
    if show.elapsed.is_none() && !is_skipped && !clock.instant && lacks_a_picture() {
        return;
    }
    let (before, now) = (show.elapsed, show.elapsed() + delta);
    if before.is_none() && show.title != Message::default() {
        speech.say(&join([&show.title, &show.caption], " "));
    }
    let is_due = |time: f32| before.is_none_or(|before| before < time) && time <= now;
    timeline.sounds.iter().filter(|(time, _)| is_due(*time)).for_each(|&(_, sound)| sounds.play(sound));
    (show.elapsed, show.seconds) = (Some(now), timeline.seconds);
    if now >= timeline.seconds || is_skipped {
        match show.preview {
            Some(_) => show.elapsed = Some(0.0),
            None => drop(commands.entity(entity).remove::<Show>()),
        }
        *timelines.times_played.entry(show.kind).or_default() += 1;
    }
    clock.keep_awake();
}
