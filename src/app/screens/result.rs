//! The panel at the end of a game.

use super::rivals::LadderOnShow;
use crate::ai::is_dealt;
use crate::app::base::prelude::*;
use crate::app::distant::{DistantGame, DistantGames};
use crate::app::input::Action;
use crate::app::shows::Show;
use crate::app::table::{Portrait, Remark};
use crate::app::turns::{Begin, Kind, Match, Names, Phase, Seeds, Source};
use crate::app::tutor::{Reviews, verdict, whole};
use crate::app::ui::{Button, Interface, Pen, TextStyle};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_result.in_set(AppSystems::Result).run_if(in_state(Phase::Over)));
}

fn draw_result(
    mut interface: Interface,
    mut nav: Nav,
    mut begin: MessageWriter<Begin>,
    (mut seeds, mut ladder): (ResMut<Seeds>, ResMut<LadderOnShow>),
    (mut reviews, mut distant, mut toasts): (ResMut<Reviews>, ResMut<DistantGames>, ResMut<Toasts>),
    (finished, preferences): (Res<FinishedGames>, Res<Preferences>),
    table: Single<(&Match, &Kind, &Names, &Source, Option<&Remark>), Without<Show>>,
) {
    let (table, kind, names, &source, remark) = *table;
    let Some(winners) = table.winners() else { return };
    let (closing, review) = (kind.closing(), whole(reviews.of(table.record())));
    let rivalries = finished.ladder(table.game());
    let introduced = (1..rivalries.len()).find(|&rung| rivalries[rung - 1].beaten_in == Some(table.record().id));
    let buttons = |pen: &mut Pen| {
        let review = Button::new("review", say!("open-review")).key(Action::Hint);
        if source == Source::Cup {
            return pen.buttons([Button::primary("cup", say!("cup-standings")).key(Action::Space), review]);
        }
        if let Some(game) = source.code().and_then(|code| distant.get(code)) {
            return draw_distant_ending(pen, table, names, game, review);
        }
        let again = Button::primary("again", say!("result-again")).key(Action::Space);
        let chosen = pen.buttons([again, review, Button::new("setup", closing.new_game.clone())]);
        let next = introduced.map(|rung| Portrait::on_ladder(*kind, rung, false, pen.clock).name);
        let meets = next.is_some_and(|name| pen.entry("rivals", &say!("rival-next", name), &say!("rival-next-note")));
        chosen.or(meets.then_some("rivals"))
    };
    let (mut chosen, mut menu) = (None, None);
    let mut pen = interface.cover("result");
    let closed = pen.dialog(&names.outcome(&winners), closing.width, |pen| {
        let buttons_come_first = pen.canvas.tall && closing.is_long;
        if buttons_come_first {
            chosen = buttons(pen);
        }
        // A long panel has no room for it.
        if let Some(remark) = remark.filter(|_| preferences.remarks && !closing.is_long) {
            pen.quote(remark.face, &remark.text);
        }
        menu = kind.draw_closing(pen, table, names, &finished);
        let verdict =
            review.map_or_else(|| say!("result-reviewing"), |review| verdict(names, review, table.viewpoint()));
        let line = pen.row(44.0);
        pen.text(line, &verdict, TextStyle::text(16.0).colour(Colour::Advice));
        pen.gap(6.0);
        if !buttons_come_first {
            chosen = buttons(pen);
        }
    });
    if closed || chosen.is_some() {
        pen.input.note_dialog_closed();
    }
    match chosen {
        Some("again") => drop(begin.write_batch(kind.rematch(table.record(), seeds.draw()).ok())),
        Some("rematch") => {
            let ours = table.record().clone().played_by(|_| Player::human(""));
            let start = match is_dealt(table.game()) {
                true => kind.invitation(&preferences, ours.players().len(), seeds.draw()),
                false => kind.rematch(&ours, seeds.draw()).map(|again| again.record),
            };
            if let Some((game, start)) = source.code().and_then(|code| distant.get_mut(code)).zip(start.ok()) {
                game.ask_for_rematch(&start).unwrap_or_else(|why| toasts.warn(why));
            }
        }
        Some("react") => nav.open(Menu::Reactions),
        Some("review") => drop(begin.write(Begin::review(table.record().clone(), Source::Table))),
        Some("setup") => nav.go(Screen::Setup(table.game())),
        Some("rivals") => {
            ladder.0 = table.game() as usize;
            nav.go(Screen::Launcher);
            nav.open(Menu::Rivals);
        }
        _ if source == Source::Cup && (closed || chosen.is_some()) => {
            nav.go(Screen::Launcher);
            nav.open(Menu::Cup);
        }
        _ if closed => nav.go(Screen::Launcher),
        _ => menu.into_iter().for_each(|menu| nav.open(menu)),
    }
}

fn draw_distant_ending(
    pen: &mut Pen,
    table: &Match,
    names: &Names,
    game: &DistantGame,
    review: Button<'static>,
) -> Option<&'static str> {
    let resigned = table.record().resigned().iter().map(|&seat| say!("friend-resigns", who = names.who(seat)));
    let notes = Vec::from_iter(resigned.chain(table.game().has_dice().then(|| say!("result-dice-verified"))));
    if !notes.is_empty() {
        pen.paragraph(&notes.join(" "), TextStyle::SMALL.centred());
    }
    if game.is_rematch_offered() {
        pen.paragraph(&say!("result-rematch-offered"), TextStyle::bold(17.0).colour(Colour::Accent));
    }
    let plays = game.seat().is_some() && game.trouble().is_none();
    let rematch = Button::primary("rematch", say!("result-rematch")).key(Action::Space).enabled(plays);
    pen.buttons([rematch, review, Button::new("react", say!("react-open")).enabled(plays)])
}
