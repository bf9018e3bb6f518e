//! The launcher's buttons. Each opens a menu, or a group of menus.

use crate::app::distant::DistantGames;
use crate::app::turns::prelude::*;
use pips_store::today;

/// A way into a menu. Its key works from the launcher too, and a scene may give it a button of its own.
struct Entry {
    node: &'static str,
    label: Message,
    note: Message,
    key: &'static str,
    menu: Menu,
}

/// Each group's node, key and menu.
const GROUPS: [(&str, u8, Menu); 3] =
    [("contests", 7, Menu::Contests), ("learn", 8, Menu::Learn), ("options", 9, Menu::Options)];

fn title(group: Menu) -> Message {
    match group {
        Menu::Contests => say!("group-contests"),
        Menu::Learn => say!("group-learn"),
        _ => say!("group-options"),
    }
}

fn entries(group: Menu, storage: &Storage) -> Vec<Entry> {
    let entry = |node, label, note, key, menu| Entry { node, label, note, key, menu };
    match group {
        Menu::Contests => {
            let (cup, days) = (crate::app::screens::cup::first_menu(storage), storage.progress().streak(today()));
            let cup_note = if cup == Menu::Cup { say!("cup-continue") } else { say!("group-cup-note") };
            vec![
                entry("rivals", say!("rivals-title"), say!("group-rivals-note"), "R", Menu::Rivals),
                entry("cup", say!("launcher-cup"), cup_note, "C", cup),
                entry("puzzles", say!("puzzles-title"), say!("puzzles-streak", days), "D", Menu::Puzzles),
            ]
        }
        Menu::Learn => vec![
            entry("study", say!("study-title"), say!("group-study-note"), "B", Menu::Studies),
            entry("strategy", say!("strategy-title"), say!("group-strategy-note"), "N", Menu::Strategy),
            entry("records", say!("records-title"), say!("group-records-note"), "E", Menu::Records),
            entry("lab", say!("lab-title"), say!("group-lab-note"), "L", Menu::Lab),
        ],
        _ => vec![
            entry("settings", say!("settings-title"), Message::default(), "G", Menu::Settings),
            entry("packs", say!("packs-title"), say!("group-packs-note"), "P", Menu::Packs),
            entry("about", say!("about-title"), Message::default(), "A", Menu::About),
        ],
    }
}

pub(super) fn draw_buttons(mut interface: Interface, mut nav: Nav, storage: Res<Storage>, distant: Res<DistantGames>) {
    let mut gui = interface.screen("launcher");
    let count = distant.listed().iter().filter(|game| game.is_own_turn()).count();
    let friends = if count > 0 { say!("launcher-friends-waiting", count) } else { say!("friends-title") };
    let groups = GROUPS.map(|(node, digit, menu)| (node, title(menu), Action::Digit(digit), menu));
    let singles = GROUPS.into_iter().flat_map(|(.., group)| entries(group, &storage));
    let singles = singles.map(|entry| (entry.node, entry.label, Action::Letter(entry.key), entry.menu));
    let mut buttons = Vec::from_iter(groups.into_iter().chain(singles));
    buttons.insert(1, ("friends", friends, Action::Letter("O"), Menu::Friends));
    for (node, label, key, menu) in buttons {
        // On a phone only the shortest label would have room for its key, so none shows it.
        let button = if gui.canvas.tall { Button::new(node, label) } else { Button::new(node, label).key(key) };
        let is_pressed =
            gui.nodes.find(node).is_some() && gui.placed_button(button.bright(menu == Menu::Friends && count > 0));
        if is_pressed || gui.take(key) {
            nav.open(menu);
        }
    }
    if gui.take(Action::Pause) || gui.take(Action::Back) {
        nav.open(if cfg!(target_family = "wasm") { Menu::Settings } else { Menu::ConfirmQuit });
    }
}

pub(super) fn draw_group(mut interface: Interface, mut nav: Nav, storage: Res<Storage>) {
    let (entries, mut chosen) = (entries(nav.menu(), &storage), None);
    let closed = interface.menu().dialog(&title(nav.menu()), 520.0, |gui| {
        gui.start_on(entries[0].node);
        for Entry { node, label, note, key, menu } in &entries {
            let (row, key) = (gui.row(68.0), Action::Letter(key));
            let spot = gui.spot(row, Control { key: Some(key), ..Control::new(node, &join([label, note], ". ")) });
            gui.tile(row, spot, Colour::Edge);
            let mut room = row.shrink2(vec2(16.0, 7.0));
            gui.badge(&mut room, key, Colour::Muted);
            if *note != Message::default() {
                gui.silent_text(room.cut_bottom(room.height() * 0.42), note, TextStyle::SMALL);
            }
            gui.silent_text(room, label, TextStyle::title(22.0).left());
            gui.gap(8.0);
            chosen = gui.click_if_chosen(spot).then_some(*menu).or(chosen);
        }
    });
    if closed || chosen.is_some() {
        nav.back();
    }
    chosen.into_iter().for_each(|menu| nav.open(menu));
}
