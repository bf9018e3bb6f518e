//! Hints, and the bar that shows the chance of winning. Both are off until asked for, and mark the game as assisted.

use crate::app::base::task_requests::Analyse;
use crate::app::table::Advice;
use crate::app::turns::prelude::*;
use pips_core::ai::{Analysis, explain, standings, worth_text};

/// A margin of this many beans fills the bar.
const FULL_MARGIN: f64 = 16.0;

/// The analysis of a position. It is added to the match entity when a hint or the bar of chances needs it.
#[derive(Component)]
pub(super) struct Analysing {
    position: Position,
    job: Job<Analysis>,
}

/// The latest evaluation, on the match entity. It stays on display while the next position is analysed.
#[derive(Component)]
pub(super) struct LatestEvaluation {
    /// The position's value for each seat.
    worths: Vec<f64>,
    is_exact: bool,
}

fn is_wanted(advice: &Advice, table: &Match) -> bool {
    table.allows_help() && (advice.asked || advice.shows_chances)
}

pub(super) fn forget_old_analysis(
    mut commands: Commands,
    mut advice: ResMut<Advice>,
    table: Single<(Entity, &Match, Option<&Analysing>)>,
) {
    let (entity, table, analysing) = *table;
    let is_old = analysing.is_some_and(|analysing| analysing.position != *table.position());
    if is_old {
        commands.entity(entity).remove::<Analysing>();
    }
    if is_old || table.is_performing() {
        advice.hint = None;
    }
    advice.asked &= table.person_to_move().is_some();
}

pub(super) fn ask_before_chances(
    mut advice: ResMut<Advice>,
    mut nav: Nav,
    table: Single<&Match>,
    records: Res<FinishedGames>,
) {
    let record = table.record();
    let is_first_help = advice.shows_chances && table.allows_help() && !record.assisted && !record.is_over();
    if is_first_help && !advice.forgoes_medals && records.has_medal_for(record) {
        advice.shows_chances = false;
        nav.open(Menu::ConfirmChances);
    }
}

pub(super) fn mark_assisted(advice: Res<Advice>, mut table: Single<&mut Match>, mut storage: ResMut<Storage>) {
    if is_wanted(&advice, &table) && table.mark_assisted() {
        storage.save(table.record());
    }
}

pub(super) fn analyse(
    mut commands: Commands,
    mut advice: ResMut<Advice>,
    table: Single<(Entity, &Match, Option<&mut Analysing>)>,
    mut sounds: ResMut<Sounds>,
    mut speech: ResMut<Speech>,
    clock: Res<Clock>,
) {
    let (entity, table, analysing) = table.into_inner();
    if !is_wanted(&advice, table) {
        return;
    }
    let position = *table.position();
    let Some(mut analysing) = analysing else {
        commands.entity(entity).insert(Analysing { position, job: Job::new(Analyse { position, depth: None }) });
        return clock.keep_awake();
    };
    analysing.job.poll(&clock);
    let Some(analysis) = analysing.job.answer() else { return };
    commands
        .entity(entity)
        .insert(LatestEvaluation { worths: standings(&position, analysis), is_exact: analysis.exact });
    if advice.asked && !table.is_performing() {
        advice.asked = false;
        advice.hint = analysis.favourite().map(|choice| (choice, explain(&position, analysis)));
        speech.say(&advice.reason().unwrap_or_default());
        sounds.play(Sound::HINT);
    }
}

pub(super) fn draw_chances(
    mut interface: Interface,
    mut advice: ResMut<Advice>,
    table: Single<(&Match, &Names, Option<&LatestEvaluation>)>,
) {
    let (table, names, standing) = *table;
    if !table.allows_help() {
        return;
    }
    let mut gui = interface.screen("chances");
    advice.shows_chances ^= gui.take(Action::Chances);
    let Some(&LatestEvaluation { ref worths, is_exact }) = standing.filter(|_| advice.shows_chances) else { return };
    let seat = table.person_to_move().unwrap_or(table.viewpoint());
    let (game, who, worth, place) = (table.game(), names.who(seat), worths[seat.index()], gui.nodes.get("chances"));
    let (label, share) = match game.traits().worth == Worth::Beans {
        true => (say!("chances-margin", who), 0.5 + worth / FULL_MARGIN / 2.0),
        false => (say!("chances-to-win", who), worth),
    };
    let (mut room, style) = (place.rect, TextStyle::bold(place.text).colour(Colour::Muted));
    let (in_words, figure) = (say!("chances-estimate", label), worth_text(game, worth));
    let (label, figure) = match is_exact {
        true => (label, figure),
        false if gui.least_width(&in_words, style) < room.width() * 0.6 => (in_words, figure),
        false => (label, say!("worth-estimate", worth = figure)),
    };
    let label_width = (gui.least_width(&label, style) + 10.0).clamp(room.width() * 0.53, room.width() * 0.75);
    let (label_room, figure_room) = match room.height() > 3.0 * place.text {
        true => (room.cut_top(room.height() * 0.38), room.cut_bottom(room.height() * 0.62)),
        false => (room.cut_left(label_width).shrink2(vec2(4.0, 0.0)), room.cut_right(place.text * 4.0)),
    };
    let bar = Rect::from_center_size(room.center(), vec2(room.width(), room.height().min(place.text * 0.8)));
    gui.text(label_room, &label, style);
    gui.bar(bar, &[(gui.eased("share", share as f32, 0.4), gui.look[Colour::Advice])]);
    gui.text(figure_room, &figure, TextStyle::bold(place.text * 1.25).colour(Colour::Advice));
}
