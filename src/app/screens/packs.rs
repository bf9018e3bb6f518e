//! The pack picker.

use std::sync::Arc;

use super::workshop::PackEditor;
use crate::app::pack::InstalledPacks;
use crate::app::turns::prelude::*;
use crate::app::ui::{Look, cropped};
use pips_packs::{BUILT_IN, Listing, Pack};

const SAMPLE_WIDTH: f32 = 97.0;
const SWATCHES: [Colour; 5] = [Colour::Background, Colour::Panel, Colour::Text, Colour::Accent, Colour::Advice];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AvailablePacks>().init_resource::<SupportsFileDrop>();
    app.add_message::<PickPack>().add_message::<PackChanged>().add_message::<OpenFolder>();
    app.add_systems(OnEnter(Menu::Packs), list_packs);
    app.add_systems(OnExit(Menu::Packs), |mut on_offer: ResMut<AvailablePacks>| on_offer.packs.clear());
    add_menu(app, Menu::Packs, (list_packs.run_if(resource_changed::<ActivePack>), draw_packs).chain());
}

/// Asks the platform to open a file dialog, for choosing a pack to add.
#[derive(Message)]
pub(crate) struct PickPack;

/// The pack with this id has been started, edited or removed. A browser must then update its database.
#[derive(Message)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page reads it"))]
pub(crate) struct PackChanged(pub(crate) String);

/// Asks the desktop to show this folder in its file manager.
#[derive(Message)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser has no folders"))]
pub(crate) struct OpenFolder(pub(crate) std::path::PathBuf);

/// Whether a pack can be added by dropping it on the window. The platform code sets this.
#[derive(Resource, Default)]
pub(crate) struct SupportsFileDrop(pub(crate) bool);

#[derive(Resource, Default)]
struct AvailablePacks {
    packs: Vec<(Listing, Arc<Pack>)>,
    /// Whether the pack in use can be removed.
    can_remove: bool,
}

fn list_packs(mut on_offer: ResMut<AvailablePacks>, installed: Res<InstalledPacks>, active: Res<ActivePack>) {
    let open = |listing: Listing| {
        let pack = Arc::new(installed.library.open(&listing.id));
        (listing, pack)
    };
    on_offer.packs = installed.library.list().into_iter().map(open).collect();
    on_offer.can_remove = installed.library.can_remove(&active);
    if active.was_found() && on_offer.packs.iter().all(|(listing, _)| listing.id != active.id()) {
        let listing = Listing { id: active.id().into(), name: active.name().into(), about: active.id().into() };
        on_offer.packs.push((listing, Arc::clone(&active)));
    }
}

fn draw_packs(
    mut interface: Interface,
    mut nav: Nav,
    mut preferences: ResMut<Preferences>,
    (mut picks, mut folders): (MessageWriter<PickPack>, MessageWriter<OpenFolder>),
    mut editor: PackEditor,
    (on_offer, active): (Res<AvailablePacks>, Res<ActivePack>),
    takes_drops: Res<SupportsFileDrop>,
) {
    let cards = Game::ALL.map(Picture::card);
    let closed = interface.menu().dialog(&say!("packs-title"), 720.0, |gui| {
        let samples = [cards.first(), cards.last().filter(|_| !gui.canvas.tall)];
        for (listing, pack) in &on_offer.packs {
            if draw_pack(gui, listing, pack, samples.into_iter().flatten(), listing.id == active.id()) {
                preferences.pack.clone_from(&listing.id);
            }
        }
        let is_own = active.was_found() && !BUILT_IN.contains(&active.id());
        let edit = active.is_editable().then(|| Button::new("workshop", say!("workshop-open")).bright(true));
        let making = edit
            .into_iter()
            .chain([Button::new("start", say!("workshop-start")), Button::new("add", say!("packs-add"))]);
        let keeping = [
            is_own.then(|| Button::new("share", say!("workshop-share"))),
            (is_own || !active.problems().is_empty()).then(|| Button::new("check", say!("packs-check"))),
            active.path().filter(|_| is_own).map(|_| Button::new("folder", say!("packs-open-folder"))),
            on_offer.can_remove.then(|| Button::new("remove", say!("packs-remove"))),
        ];
        match gui.buttons(making).or(gui.buttons(keeping.into_iter().flatten())) {
            Some("workshop") => nav.open(Menu::Workshop),
            Some("start") => nav.open(Menu::NewPack),
            Some("add") => drop(picks.write(PickPack)),
            Some("share") => editor.share(),
            Some("check") => nav.open(Menu::PackReport),
            Some("folder") => {
                let folder = active.path().and_then(|path| path.ancestors().find(|folder| folder.is_dir()));
                folders.write_batch(folder.map(|folder| OpenFolder(folder.into())));
            }
            Some(_) => nav.open(Menu::ConfirmRemovePack),
            None => {}
        }
        if takes_drops.0 {
            gui.paragraph(&say!("packs-drop"), TextStyle::SMALL.centred());
        }
    });
    if closed {
        nav.back();
    }
}

/// Returns whether the player chose this pack.
fn draw_pack<'a>(
    gui: &mut Gui,
    listing: &Listing,
    pack: &Arc<Pack>,
    samples: impl Iterator<Item = &'a Picture>,
    in_use: bool,
) -> bool {
    let built_in = |id: String| BUILT_IN.contains(&listing.id.as_str()).then(|| pips_words::message(&id, &[]));
    let name = built_in(format!("pack-name-{}", listing.id)).unwrap_or_else(|| listing.name.as_str().into());
    let about = built_in(format!("pack-about-{}", listing.id)).unwrap_or_else(|| listing.about.clone());
    let name = if in_use { say!("packs-in-use", name) } else { name };
    let samples = Vec::from_iter(samples);
    let words_width = gui.width() - 22.0 - samples.len() as f32 * (SAMPLE_WIDTH + 8.0);
    let about_height = gui.measure(&about, TextStyle::SMALL, words_width).y.clamp(42.0, 100.0);
    let row = gui.row(62.0 + about_height / gui.look.size.max(1.0));
    let spot = gui.spot(row, Control { first: in_use, ..Control::new(&format!("/{}", listing.id), &name) });
    let rounding = gui.rounding(row);
    gui.tile(row, spot, if in_use { Colour::Advice } else { Colour::Edge });
    let mut room = row.shrink(8.0);
    for &picture in samples {
        let cell = room.cut_left(SAMPLE_WIDTH);
        room.cut_left(8.0);
        if let Some(sheet) = gui.pictures.preview(picture, pack) {
            gui.shapes().add(cropped(sheet, 0, cell, (rounding * 0.6).into()));
        }
    }
    room.cut_left(6.0);
    let strip = room.cut_bottom(12.0).with_max_x(room.left() + 130.0);
    for (cell, colour) in strip.columns(SWATCHES.len(), 4.0).into_iter().zip(SWATCHES) {
        gui.shapes().rect_filled(cell, 0.0, Look::colour_in(pack, colour));
        gui.outline(cell, 0.0, 1.0, Colour::Muted);
    }
    gui.silent_text(room.cut_top(30.0), &name, TextStyle::title(21.0).left());
    gui.silent_text(room, &about, TextStyle::SMALL);
    gui.gap(10.0);
    gui.click_if_chosen(spot)
}
