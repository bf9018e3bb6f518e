//! A distant game on the table: choices go to its server, and only the server's moves are played.

use super::games::DistantGames;
use crate::app::base::prelude::*;
use crate::app::turns::{Choose, Kind, Match, Names, Phase, Source, finale};
use pips_online::Stage;

pub(super) fn send_choice(
    mut choices: MessageReader<Choose>,
    games: Res<DistantGames>,
    table: Single<(&Match, &Source)>,
) {
    let (table, source) = *table;
    for choice in choices.read() {
        if let (&Choose::Decided(choice), Some(game)) = (choice, source.code().and_then(|code| games.get(code))) {
            game.act(|session| session.choose(table.record().moves().len(), choice));
        }
    }
}

pub(super) fn follow_server(
    mut commands: Commands,
    mut choices: MessageWriter<Choose>,
    mut games: ResMut<DistantGames>,
    mut toasts: ResMut<Toasts>,
    mut nav: Nav,
    table: Single<(Entity, &mut Match, &Source, &Kind, &Names)>,
    (phase, mut next_phase, clock): (Res<State<Phase>>, ResMut<NextState<Phase>>, Res<Clock>),
) {
    let (entity, mut table, source, kind, names) = table.into_inner();
    let Some(game) = source.code().and_then(|code| games.get_mut(code)) else { return };
    if game.stage() == Stage::Stopped {
        let code = game.code();
        return games.open_lobby(code, &mut nav);
    }
    table.away = table.seats().filter(|&seat| !game.is_present(seat)).collect();
    table.is_cut_off = game.trouble().is_some();
    table.awaits_server = game.is_choice_pending() && table.is_cut_off;
    // Network events do not wake the web build, so it stays awake until the server answers.
    if game.is_choice_pending() && !table.is_cut_off {
        clock.keep_awake();
    }
    let Some(whole) = game.record().filter(|_| *phase != Phase::Animating) else { return };
    let (next, resigned) = (whole.moves().get(table.record().moves().len()), table.record().resigned().len());
    // A resignation that ends the game waits for the moves before it. Any other is applied first, since it affects who
    // can win.
    let is_due = next.is_none() || resigned + 2 < whole.players().len();
    match (whole.resigned().get(resigned).filter(|_| is_due), next) {
        (Some(&seat), _) if table.resign(seat).is_ok() => {
            let told = say!("friend-resigns", who = names.who(seat));
            match finale(&table, *kind, names) {
                Some(mut show) if !game.is_seen => {
                    show.caption = told;
                    commands.entity(entity).insert(show);
                }
                _ => {
                    toasts.note(told);
                    next_phase.set(Phase::due(&table));
                }
            }
        }
        (_, Some(&played)) => drop(choices.write(Choose::Scripted(played))),
        _ => return game.is_seen |= game.stage() == Stage::Over,
    }
    clock.keep_awake();
}
