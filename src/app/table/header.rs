//! The bar above a table: the back button, the game's name, and the Hint, Rules and Menu buttons.

use super::advice::Advice;
use crate::app::turns::prelude::*;

/// Draws a back button, a title and a subtitle. Returns whether the button was pressed.
pub(crate) fn title_bar(gui: &mut Gui, mut room: Rect, [title, subtitle]: [&Message; 2], back: Button) -> bool {
    let leaving = gui.button(room.cut_left(room.height()), back);
    room.cut_left(8.0);
    if gui.canvas.tall {
        let has_one_line = gui.fits(vec2(room.width(), 0.0), subtitle, TextStyle::SMALL);
        let (title_rows, subtitle_rows) =
            if has_one_line { ([0.02, 0.62], [0.6, 0.96]) } else { ([0.0, 0.46], [0.42, 1.08]) };
        gui.text(room.part([0.0, 1.0], title_rows), title, TextStyle::title(23.0).left());
        gui.text(room.part([0.0, 1.0], subtitle_rows), subtitle, TextStyle::SMALL);
    } else {
        let taken = gui.text(room, title, TextStyle::title(31.0).left());
        let rest = room.with_min_x(taken.right() + 12.0).translate(vec2(0.0, 3.0));
        gui.text(rest, subtitle, TextStyle::text(17.0).left().colour(Colour::Muted));
    }
    leaving
}

/// A table's subtitle: the computer opponents with their strengths or, online, the friends' connection status.
fn opponents(kind: &Kind, table: &Match) -> Message {
    if table.is_distant() {
        return friends(table);
    }
    let strategies = table.record().players().iter().filter_map(Player::strategy);
    let computers =
        Vec::from_iter(strategies.map(|strategy| kind.opponent_with_strength(strategy, table.record().in_cup)));
    match (&computers[..], table.seats().count()) {
        ([only], _) => only.clone(),
        ([first, second], 2) => say!("versus", first, second),
        (_, count) => say!("table-players", count),
    }
}

/// The connection status of the other players in an online game.
fn friends(table: &Match) -> Message {
    let with_state = |seat: Seat| {
        let state = match table.away.contains(&seat) {
            _ if table.record().resigned().contains(&seat) => say!("friend-resigned"),
            true => say!("friend-away"),
            false => say!("friend-connected"),
        };
        say!("friend-with-state", name = table.record().player(seat).name_at(seat), state)
    };
    match Vec::from_iter(table.seats().filter(|&seat| !table.is_human(seat))) {
        // With several friends, there is room only to name one who is away or has resigned.
        several if several.len() > 1 => {
            let amiss =
                several.into_iter().find(|seat| table.away.contains(seat) || table.record().resigned().contains(seat));
            amiss.map_or_else(|| say!("friend-connected"), with_state)
        }
        one => one.first().copied().map(with_state).unwrap_or_default(),
    }
}

pub(super) fn draw_header(
    mut interface: Interface,
    mut nav: Nav,
    mut advice: ResMut<Advice>,
    table: Single<(&Match, &Kind)>,
) {
    let (table, kind) = *table;
    if matches!(table.mode, Mode::Lesson | Mode::Puzzle | Mode::Review | Mode::Study) {
        return;
    }
    let mut gui = interface.screen("header");
    let (mut room, tall) = (gui.nodes.rect("header"), gui.canvas.tall);
    let help = if table.is_distant() { table.distant_button.0.clone() } else { say!("table-hint") };
    let mut pill = |wide: f32, narrow: f32, label: &Message| {
        let needed = gui.least_width(label, TextStyle::bold(16.0)) + 12.0;
        let rect = room.cut_right(if tall { narrow.max(needed) } else { wide });
        room.cut_right(if tall { 6.0 } else { 10.0 });
        rect
    };
    let [menu_place, rules_place] = [pill(126.0, 50.0, &Message::default()), pill(108.0, 58.0, &say!("open-rules"))];
    let hint_place = if table.game().is_in_turns() { pill(100.0, 52.0, &help) } else { Rect::NOTHING };

    let back = Button::icon("back", Icon::Left, say!("all-games"));
    let subtitle = match kind.subtitle(table.position(), opponents(kind, table)) {
        _ if let Some(notice) = &table.notice => notice.clone(),
        // A phone has room for only part of the subtitle, and the connection status is shown nowhere else.
        whole if tall && table.is_distant() && gui.say(&whole).contains(&gui.say(&friends(table))) => friends(table),
        _ if tall && !table.is_distant() && !table.seats().any(|seat| table.is_human(seat)) => opponents(kind, table),
        whole => whole,
    };
    if title_bar(&mut gui, room, [&table.position().variant().title(), &subtitle], back) {
        nav.go(Screen::Launcher);
    }
    let help = Button::quiet("help", help).key(Action::Hint);
    if table.is_distant() {
        let menu = table.distant_button.1;
        if let (true, Some(menu)) = (gui.button(hint_place, help.enabled(menu.is_some())), menu) {
            nav.open(menu);
        }
    } else if table.game().is_in_turns() && gui.button(hint_place, help.enabled(table.person_to_move().is_some())) {
        advice.asked = true;
    }
    if gui.button(rules_place, Button::quiet("rules", say!("open-rules")).key(Action::Help)) {
        nav.open(Menu::Rules(table.game()));
    }
    let label = say!("table-menu");
    let menu = if tall { Button::icon("menu", Icon::Menu, label) } else { Button::quiet("menu", label) };
    if gui.button(menu_place, menu.key(Action::Pause)) || gui.take(Action::Back) {
        nav.open(Menu::Pause);
    }
}
