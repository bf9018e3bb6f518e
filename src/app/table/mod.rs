//! What the games' tables share: the header, the players' name plates, the message line, dice, the mancala board, and
//! the pages before and after a game.

mod advice;
mod closing;
pub(crate) mod dice;
mod header;
pub(crate) mod mancala;
mod music;
mod rival;
mod rules_page;
mod setup;
mod sparks;
mod tension;
mod widgets;

pub(crate) use advice::{Advice, Mark};
pub(crate) use closing::Remark;
pub(crate) use header::title_bar;
pub(crate) use rival::{Portrait, add_rival, choose_rival};
pub(crate) use rules_page::illustrated;
pub(crate) use setup::{SetupForm, add_setup_page, name_fields, names_button, person, setup_header};
pub(crate) use widgets::{message, plate, seat_name, undo_buttons};

use crate::app::turns::prelude::*;
use crate::app::ui::{Covered, Egui, Look};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Advice>().add_plugins((
        dice::plugin,
        music::plugin,
        rival::plugin,
        setup::plugin,
        sparks::plugin,
        tension::plugin,
    ));
    app.add_systems(Update, (cover_table, forget_last_match).chain().in_set(AppSystems::CoverScreen));
    let header = (warn_of_undrawn_names, say_if_not_counted, header::draw_header);
    app.add_systems(Update, header.chain().in_set(AppSystems::Header));
}

fn cover_table(mut covered: ResMut<Covered>, shows: Query<(), With<Show>>, phase: Option<Res<State<Phase>>>) {
    *covered =
        Covered { by_show: !shows.is_empty(), by_result: phase.is_some_and(|phase| *phase.get() == Phase::Over) };
}

/// Resets the advice and egui's animations. Otherwise the scores would count up or down from those of the previous
/// game.
fn forget_last_match(_: Single<(), Added<Match>>, context: Res<Egui>, mut advice: ResMut<Advice>) {
    context.clear_animations();
    *advice = Advice::default();
}

/// Tells the player that a game retried from its review does not count. Such a game starts out marked as assisted.
fn say_if_not_counted(table: Single<&Match, Added<Match>>, mut toasts: ResMut<Toasts>) {
    let record = table.record();
    if table.mode == Mode::Play && !record.counts && record.assisted && !record.in_cup {
        toasts.teach(say!("game-not-counted"));
    }
}

/// Warns once a game. The search for a font ends some frames after the name is first drawn.
fn warn_of_undrawn_names(
    table: Single<(Entity, &Match, &Names)>,
    (look, language): (Res<Look>, Res<ActiveLanguage>),
    mut toasts: ResMut<Toasts>,
    mut warned_in: Local<Option<Entity>>,
) {
    let (entity, table, names) = *table;
    let undrawn = table.seats().find(|&seat| !look.can_draw(&language.say(names.of(seat))));
    if let Some(seat) = undrawn.filter(|_| warned_in.replace(entity) != Some(entity)) {
        toasts.note(say!("name-partly-drawn-at-table", number = seat.number()));
    }
}
