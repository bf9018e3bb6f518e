//! The workshop's first page: a tile for every slot, on a tab for each game.

use std::collections::BTreeSet;

use super::details::Details;
use super::editor::PackEditor;
use super::{OfferedFiles, OpenSlot, sprite};
use crate::app::turns::prelude::*;
use pips_packs::AnySlot;

/// No system says where a file was dropped, so it goes to the tile that the pointer is over within this many seconds.
const DROP_SECONDS: f64 = 0.4;
const NARROWEST_TILE: f32 = 160.0;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Workshop, draw_overview);
}

#[derive(Default)]
struct Overview {
    tab: usize,
    details: Details,
    /// The slots in which the pack differs from the one that it extends.
    changed: BTreeSet<AnySlot>,
}

fn draw_overview(
    (mut interface, mut nav): (Interface, Nav),
    mut editor: PackEditor,
    (mut open, mut files): (ResMut<OpenSlot>, ResMut<OfferedFiles>),
    clock: Res<Clock>,
    mut page: Local<Overview>,
) {
    let (pack, page) = (std::sync::Arc::clone(&editor.pack), &mut *page);
    let added = Vec::from_iter(pack.added_sprites().iter().copied().map(AnySlot::Sprite));
    if editor.pack.is_changed() {
        let every = Game::ALL.map(Some).into_iter().chain([None]).flat_map(AnySlot::of_game).chain(added.clone());
        page.changed = every.filter(|&slot| pack.changes(slot)).collect();
        page.details.follow(&pack);
    }
    if !files.arriving.is_empty() {
        files.waiting = Some((std::mem::take(&mut files.arriving), clock.now));
    }
    let is_dropping = files.waiting.as_ref().is_some_and(|&(_, since)| clock.now < since + DROP_SECONDS);
    let (mut gui, mut pressed, mut chosen) = (interface.menu(), None, None);
    let closed = gui.page(&say!("workshop-title", name = pack.name()), 1200.0, |gui| {
        let games = Game::ALL.map(|game| Variant::from(game).title());
        gui.tabs(&mut page.tab, &[&[say!("workshop-shared")], &games[..], &[say!("workshop-details")]].concat());
        pressed = gui.buttons(editor.undo_buttons().into_iter().chain([Button::new("share", say!("workshop-share"))]));
        let game = match page.tab.checked_sub(1).map(|index| Game::ALL.get(index)) {
            Some(None) => return page.details.draw(gui),
            game => game.flatten().copied(),
        };
        match &files.waiting {
            Some((files, _)) => {
                gui.paragraph(
                    &say!("workshop-which-slot", name = files[0].0),
                    TextStyle::bold(17.0).colour(Colour::Accent),
                );
            }
            None => gui.paragraph(&say!("workshop-help"), TextStyle::SMALL.centred()),
        }
        let slots = [if game.is_none() { added } else { Vec::new() }, AnySlot::of_game(game)].concat();
        let mut sections = Vec::from_iter(slots.chunk_by(|first, second| first.section() == second.section()));
        // A game's table and shows are few, and would be lost under its many pictures.
        sections.sort_by_key(|slots| game.is_none() || !matches!(slots[0], AnySlot::Scene(_) | AnySlot::Show(_)));
        for slots in sections {
            let slot = draw_section(gui, slots, &page.changed, is_dropping);
            chosen = slot.map(|slot| OpenSlot { slot, game }).or(chosen);
        }
    });
    page.details.save(&mut editor, |field| gui.is_focused(field) && !closed && pressed.is_none());
    editor.undo_or_redo(pressed);
    if pressed == Some("share") {
        editor.share();
    }
    if is_dropping {
        clock.keep_awake();
    }
    if let Some(chosen) = chosen {
        *open = chosen;
        files.arriving = files.waiting.take().map(|(files, _)| files).unwrap_or_default();
        nav.open(Menu::WorkshopSlot);
    } else if closed && files.waiting.take().is_none() {
        nav.back();
    }
}

/// Returns the slot that the player chose, or that the pointer is over while `is_dropping`.
fn draw_section(gui: &mut Gui, slots: &[AnySlot], changed: &BTreeSet<AnySlot>, is_dropping: bool) -> Option<AnySlot> {
    gui.heading(&pips_words::message(&format!("workshop-section-{}", slots[0].section()), &[]));
    let across = ((gui.width() / NARROWEST_TILE / gui.look.size.max(1.0)) as usize).max(1);
    let mut chosen = None;
    for row in slots.chunks(across) {
        let cells = gui.row(if matches!(row[0], AnySlot::Sprite(_)) { 150.0 } else { 52.0 }).columns(across, 8.0);
        for (&slot, cell) in row.iter().zip(cells) {
            let label =
                if changed.contains(&slot) { say!("workshop-changed", name = slot.name()) } else { slot.name().into() };
            let spot = gui.spot(cell, Control::new(&format!("{}/{}", slot.section(), slot.name()), &label));
            if gui.is_in_view(cell) {
                gui.tile(cell, spot, if changed.contains(&slot) { Colour::Advice } else { Colour::Edge });
                draw_tile(gui, cell.shrink(7.0), slot, changed.contains(&slot));
            }
            if gui.click_if_chosen(spot) || (is_dropping && spot.pointer.is_some()) {
                chosen = Some(slot);
            }
        }
        gui.gap(8.0);
    }
    chosen
}

fn draw_tile(gui: &Gui, mut room: Rect, slot: AnySlot, is_changed: bool) {
    let mut style = TextStyle::bold(14.0);
    if is_changed {
        gui.shapes().circle_filled(room.right_top(), 8.0, gui.look[Colour::Advice]);
    }
    match slot {
        AnySlot::Sprite(picture) => {
            let (facts, name) = (room.cut_bottom(18.0), room.cut_bottom(22.0));
            if let Some(sheet) = gui.pictures.thumbnail(picture).filter(|sheet| sheet.source.frame != [1, 1]) {
                gui.shapes().image(sheet.egui_texture, sheet.fit(room), sheet.uv(0), Color32::WHITE);
                gui.silent_text(facts, &sprite::facts(sheet), TextStyle::text(12.0).colour(Colour::Muted));
            }
            room = name;
        }
        AnySlot::Colour(colour) => {
            let swatch = room.cut_left(room.height());
            gui.fill(swatch, gui.rounding(swatch), colour);
            gui.outline(swatch, gui.rounding(swatch), 1.0, Colour::Muted);
        }
        AnySlot::Font(font) => style = TextStyle { font, size: 20.0, ..style },
        _ => {}
    }
    gui.silent_text(room, slot.name(), style);
}
