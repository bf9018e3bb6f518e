//! Reactions: picking one, and the animal who acts it out for everybody.

use crate::app::audio::Sounds;
use crate::app::base::add_menu;
use crate::app::base::prelude::*;
use crate::app::distant::{DistantGames, Reacted};
use crate::app::input::Action;
use crate::app::table::Portrait;
use crate::app::turns::Names;
use crate::app::ui::{Control, Drawing, Interface, TextStyle};
use pips_online::Reaction;

const SHOWN_SECONDS: f64 = 3.0;
const POP_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Reactions, draw_picker);
    // A reaction is drawn on its own layer, so its order among the other `Remark` systems does not matter.
    app.add_systems(
        Update,
        (receive_reactions, draw_reaction).chain().in_set(AppSystems::Remark).ambiguous_with(AppSystems::Remark),
    );
}

/// The latest reaction. This component is on the match entity.
#[derive(Component)]
struct ShownReaction {
    seat: Seat,
    reaction: Reaction,
    at: f64,
}

fn draw_picker(mut interface: Interface, mut nav: Nav, mut games: ResMut<DistantGames>) {
    let mut chosen = None;
    let closed = interface.menu().dialog(&say!("react-title"), 820.0, |gui| {
        let across = if gui.canvas.tall { 2 } else { Reaction::ALL.len() };
        for row in Vec::from_iter(Reaction::ALL.into_iter().zip(1..)).chunks(across) {
            for (&(reaction, digit), cell) in row.iter().zip(gui.row(150.0).columns(across, 10.0)) {
                let (id, text, key) = (format!("reaction_{digit}"), reaction.text(), Action::Digit(digit));
                let spot = gui.spot(cell, Control { key: Some(key), first: digit == 1, ..Control::new(&id, &text) });
                gui.tile(cell, spot, Colour::Edge);
                let (mut room, (picture, frame)) =
                    (cell.shrink(6.0), Portrait::reacting(reaction, gui.clock.idle_loop().unwrap_or(0.0)));
                gui.silent_text(room.cut_bottom(36.0), &text, TextStyle::bold(16.0));
                gui.picture(room, picture, frame);
                gui.badge(&mut room.cut_top(30.0), key, Colour::Muted);
                chosen = spot.chosen.then_some(reaction).or(chosen);
            }
            gui.gap(10.0);
        }
    });
    if let Some((reaction, game)) = chosen.zip(games.current_mut()) {
        game.act(|session| session.react(reaction));
    }
    if closed || chosen.is_some() {
        nav.back();
    }
}

fn receive_reactions(
    mut commands: Commands,
    mut reactions: MessageReader<Reacted>,
    (mut speech, mut sounds): (ResMut<Speech>, ResMut<Sounds>),
    table: Single<(Entity, &Names, Option<&ShownReaction>)>,
    (preferences, clock): (Res<Preferences>, Res<Clock>),
) {
    let (entity, names, on_show) = *table;
    let Some(&Reacted { seat, reaction }) = reactions.read().last() else { return };
    // To limit spam, a player's next reaction is ignored until the last has been shown for half its time. The remarks
    // setting also hides other players' reactions.
    let is_too_soon = on_show.is_some_and(|shown| shown.seat == seat && clock.now < shown.at + SHOWN_SECONDS / 2.0);
    if (preferences.remarks || names.is_you(seat)) && !is_too_soon {
        commands.entity(entity).insert(ShownReaction { seat, reaction, at: clock.now });
        speech.say(&say!("rival-says", name = names.of(seat), words = reaction.text()));
        sounds.play(Sound::HINT);
    }
}

fn draw_reaction(drawing: Drawing, table: Single<(&ShownReaction, &Names)>) {
    let ((shown, names), painter) = (*table, drawing.on_top("reaction"));
    let age = painter.clock.now - shown.at;
    if age >= SHOWN_SECONDS {
        return;
    }
    painter.clock.keep_awake();
    let (painter, motion) =
        (painter.faded((age.min(SHOWN_SECONDS - age) * 6.0).min(1.0) as f32), painter.clock.motion());
    let arrival = ease(EaseFunction::BackOut, (age as f32 / POP_SECONDS).min(1.0));
    let top = painter.canvas.rect.center_top() + vec2(0.0, 118.0 - 60.0 * (1.0 - arrival) * motion);
    let mut room = Rect::from_center_size(top, vec2(330.0, 96.0));
    painter.card(room);
    painter.outline(room, painter.rounding(room), 2.0, Colour::Accent);
    let hop = hump((age as f32 * 2.5).fract()) * (1.0 - (age / SHOWN_SECONDS) as f32) * 10.0 * motion;
    let (picture, frame) = Portrait::reacting(shown.reaction, age * f64::from(motion));
    painter.picture(room.cut_left(112.0).expand(8.0).translate(vec2(4.0, -10.0 - hop)), picture, frame);
    let room = room.shrink(10.0);
    painter.silent_text(
        room.part([0.0, 1.0], [0.0, 0.34]),
        names.of(shown.seat),
        TextStyle::bold(15.0).left().colour(Colour::Muted),
    );
    painter.text(room.part([0.0, 1.0], [0.34, 1.0]), &shown.reaction.text(), TextStyle::title(26.0).left());
}
