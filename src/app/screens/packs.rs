//! The pack picker.

use std::sync::Arc;

use super::add_menu;
use crate::app::prelude::*;
use crate::app::ui::{Control, Look, cropped};
use crate::app::wardrobe::{Wardrobe, Worn};
use crate::packs::{Listing, Pack};

const SWATCHES: [Colour; 5] = [Colour::Background, Colour::Panel, Colour::Text, Colour::Accent, Colour::Advice];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rack>();
    app.add_systems(OnEnter(Menu::Packs), fill_rack);
    app.add_systems(OnExit(Menu::Packs), |mut rack: ResMut<Rack>| rack.0.clear());
    add_menu(app, Menu::Packs, (fill_rack.run_if(resource_changed::<Worn>), draw_packs).chain());
}

#[derive(Resource, Default)]
struct Rack(Vec<(Listing, Arc<Pack>)>);

fn fill_rack(mut rack: ResMut<Rack>, wardrobe: Res<Wardrobe>, worn: Res<Worn>) {
    let open = |listing: Listing| {
        let pack = Arc::new(wardrobe.shelf.open(&listing.id));
        (listing, pack)
    };
    rack.0 = wardrobe.shelf.list().into_iter().map(open).collect();
    if worn.was_found() && rack.0.iter().all(|(listing, _)| listing.id != worn.id()) {
        let listing = Listing { id: worn.id().into(), name: worn.name().into(), about: worn.id().into() };
        rack.0.push((listing, Arc::clone(&worn)));
    }
}

fn draw_packs(mut gui: Gui, mut nav: Nav, mut storage: ResMut<Storage>, rack: Res<Rack>, worn: Res<Worn>) {
    let closed = gui.menu().dialog("Packs", 720.0, |pen| {
        for (listing, pack) in &rack.0 {
            if draw_pack(pen, listing, pack, listing.id == worn.id()) {
                storage.change(|settings| settings.pack.clone_from(&listing.id));
            }
        }
        if pen.buttons(&[Button::new("Add pack…")]).is_some() {
            nav.open(Menu::AddPack);
        }
    });
    if closed {
        nav.back();
    }
}

fn draw_pack(pen: &mut Pen, listing: &Listing, pack: &Arc<Pack>, in_use: bool) -> bool {
    let row = pen.row(104.0);
    let name = if in_use { format!("{} · in use", listing.name) } else { listing.name.clone() };
    let spot = pen.spot(row, Control { id: &listing.id, first: in_use, ..Control::new(&name) });
    let rounding = pen.rounding(row);
    pen.fill(row, rounding, Colour::Quiet);
    pen.outline(
        row,
        rounding,
        2.0,
        if in_use {
            Colour::Advice
        } else if spot.pointer.is_some() {
            Colour::Muted
        } else {
            Colour::Edge
        },
    );
    if spot.ringed {
        pen.focus_ring(row, rounding);
    }
    let mut room = row.shrink(8.0);
    for &picture in &[Picture::CardSkunk, Picture::CardAwarchi][..if pen.canvas.tall { 1 } else { 2 }] {
        let cell = room.cut_left(room.height() * 1.1);
        room.cut_left(8.0);
        if let Some(shape) =
            pen.art.preview(picture, pack).map(|sheet| cropped(sheet, 0, cell, (rounding * 0.6).into()))
        {
            pen.painter().add(shape);
        }
    }
    room.cut_left(6.0);
    for (cell, colour) in
        room.cut_bottom(12.0).with_max_x(room.left() + 130.0).columns(SWATCHES.len(), 4.0).into_iter().zip(SWATCHES)
    {
        pen.painter().rect_filled(cell, 0.0, Look::colour_in(pack, colour));
        pen.outline(cell, 0.0, 1.0, Colour::Muted);
    }
    pen.unread_text(room.part([0.0, 1.0], [0.0, 0.4]), &name, Type::title(21.0).left());
    pen.unread_text(room.part([0.0, 1.0], [0.4, 0.96]), &listing.about, Type::SMALL);
    pen.gap(10.0);
    if spot.chosen {
        pen.sounds.play(Sound::Click);
    }
    spot.chosen
}
