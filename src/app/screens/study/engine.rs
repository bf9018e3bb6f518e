//! Keeps the engine at work on the study's current position, and marks each hole with its value.

use super::session::Studying;
use crate::app::base::DataFolder;
use crate::app::base::task_requests::{AnalyseLive, PrepareEndgame};
use crate::app::table::{Advice, Mark};
use crate::app::turns::prelude::*;
use pips_core::ai::{Evaluation, has_large_endgame};
use pips_words::{decimal, percentage};

/// On the match, so that the work stops when the study is left.
#[derive(Component)]
pub(super) struct Analysing {
    position: Position,
    job: Job<Evaluation>,
    /// The share that is built of the large endgame table, while this game's engine waits for it.
    building: Option<f32>,
}

/// Gets the large endgame table ready. It outlasts the study, so that the work is not begun again for the next one.
#[derive(Default)]
pub(super) struct EndgameJob(Option<Job<f32>>);

/// One of the mover's holes, as the engine sees it.
pub(super) struct Candidate<'a> {
    pub(super) line: &'a [Choice],
    /// The mover's final margin.
    pub(super) value: Message,
    pub(super) is_proven: bool,
    pub(super) is_best: bool,
}

impl Analysing {
    /// The holes, best first.
    pub(super) fn candidates(&self) -> Vec<Candidate<'_>> {
        let Some(Evaluation { analysis, lines, .. }) = self.job.so_far() else { return Vec::new() };
        let mut ranked = Vec::from_iter(analysis.values.iter().map(|&(_, value)| value).zip(lines));
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let candidates = ranked.into_iter().map(|(value, line)| {
            let sign = if value > 0.0 { "+" } else { "" };
            let figure = join([sign.into(), decimal(value + 0.0, usize::from(value.fract() != 0.0))], "");
            let (is_proven, is_best) = (!line.is_estimated, Some(value) == analysis.value());
            let value =
                if is_proven { figure } else { say!("worth-estimate", worth = join(["\u{202f}".into(), figure], "")) };
            Candidate { line: &line.choices, value, is_proven, is_best }
        });
        candidates.collect()
    }

    pub(super) fn status(&self) -> Message {
        let building = self.building.map(|share| percentage(share.into(), 0));
        match (self.job.so_far(), building) {
            _ if self.position.turn().is_none() => say!("advice-game-over"),
            (Some(evaluation), _) if evaluation.analysis.exact => say!("study-proven"),
            (_, Some(share)) => say!("study-building-table", share),
            (Some(evaluation), None) => say!("study-depth", depth = evaluation.depth),
            (None, None) => say!("review-working"),
        }
    }
}

pub(super) fn analyse(
    mut commands: Commands,
    table: Single<(Entity, &Studying, Option<&mut Analysing>)>,
    mut advice: ResMut<Advice>,
    (folder, mut endgame): (Res<DataFolder>, Local<EndgameJob>),
    clock: Res<Clock>,
) {
    let (entity, studying, analysing) = table.into_inner();
    let position = studying.position();
    let Some(analysing) = analysing.map(Mut::into_inner) else {
        commands.entity(entity).insert(Analysing { position, job: Job::new(AnalyseLive(position)), building: None });
        return clock.keep_awake();
    };
    let mut has_new_table = false;
    if has_large_endgame(position.game()) {
        let job = endgame.0.get_or_insert_with(|| Job::new(PrepareEndgame(folder.0.clone())));
        let was_ready = job.answer().is_some();
        job.poll(&clock);
        has_new_table = !was_ready && job.answer().is_some();
        analysing.building = job.so_far().copied().filter(|_| job.answer().is_none());
    }
    if has_new_table || analysing.position != position {
        (analysing.position, analysing.job) = (position, Job::new(AnalyseLive(position)));
    }
    analysing.job.poll(&clock);
    let mark = |Candidate { line, value, is_best, .. }| Mark {
        choice: line[0],
        label: value,
        colour: is_best.then_some(Colour::Advice),
    };
    advice.marks = Some((position, analysing.candidates().into_iter().map(mark).collect()));
}
