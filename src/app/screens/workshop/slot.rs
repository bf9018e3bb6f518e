//! The page of one slot, on which it is tried out, replaced or restored.

use super::editor::PackEditor;
use super::sprite::SpriteForm;
use super::{OfferedFiles, OpenSlot, PickFiles, purpose};
use crate::app::audio::Audition;
use crate::app::screens::packs::SupportsFileDrop;
use crate::app::turns::prelude::*;
use pips_packs::AnySlot;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SlotPage>();
    app.add_systems(OnEnter(Menu::WorkshopSlot), read_slot);
    app.add_systems(OnExit(Menu::WorkshopSlot), |mut audition: ResMut<Audition>| audition.0 = None);
    add_menu(app, Menu::WorkshopSlot, (read_slot.run_if(resource_changed::<ActivePack>), draw_slot).chain());
}

#[derive(Resource, Default)]
struct SlotPage {
    is_changed: bool,
    sprite: SpriteForm,
    /// Red, green, blue and opacity, as the sliders have them.
    colour: [f32; 4],
}

fn read_slot(mut page: ResMut<SlotPage>, open: Res<OpenSlot>, pack: Res<ActivePack>) {
    *page = SlotPage { is_changed: pack.changes(open.slot), ..default() };
    match open.slot {
        AnySlot::Sprite(picture) => page.sprite = SpriteForm::read(&pack, picture),
        AnySlot::Colour(colour) => page.colour = pack.colour(colour).map(f32::from),
        _ => {}
    }
}

fn draw_slot(
    (mut interface, mut nav): (Interface, Nav),
    mut editor: PackEditor,
    (mut page, open): (ResMut<SlotPage>, Res<OpenSlot>),
    (mut files, mut picks, takes_drops): (ResMut<OfferedFiles>, MessageWriter<PickFiles>, Res<SupportsFileDrop>),
    (mut audition, preferences): (ResMut<Audition>, Res<Preferences>),
) {
    let (slot, mut pressed) = (open.slot, None);
    if !files.arriving.is_empty() {
        editor.edit(|pack| pack.replace(slot, &std::mem::take(&mut files.arriving)));
    }
    let (mut gui, has_file) = (interface.menu(), !matches!(slot, AnySlot::Colour(_)));
    let width = if matches!(slot, AnySlot::Sprite(_)) { 1000.0 } else { 620.0 };
    let closed = gui.dialog(slot.name(), width, |gui| {
        gui.paragraph(&purpose(slot), TextStyle::BODY);
        let label = match slot {
            AnySlot::Sound(_) if audition.0.is_some() => Some(say!("workshop-stop")),
            AnySlot::Sound(_) | AnySlot::Show(_) => Some(say!("workshop-play")),
            AnySlot::Scene(_) => Some(say!("workshop-arrange")),
            AnySlot::Colour(_) => Some(say!("workshop-use-colour")),
            AnySlot::Sprite(_) | AnySlot::Font(_) => None,
        };
        match slot {
            AnySlot::Sprite(picture) => page.sprite.draw(gui, picture),
            AnySlot::Colour(_) => draw_mixer(gui, &mut page.colour),
            AnySlot::Font(font) => gui.paragraph(&say!("app-title"), TextStyle { font, ..TextStyle::text(40.0) }),
            AnySlot::Sound(_) if preferences.muted => gui.paragraph(&say!("workshop-muted"), TextStyle::SMALL),
            _ => {}
        }

        let main = label.map(|label| Button::primary("main", label));
        let choose = Button::new("choose", say!("workshop-choose")).bright(main.is_none()).first(main.is_none());
        let with_files = [choose, Button::new("copy", say!("workshop-save-copy"))].into_iter().filter(|_| has_file);
        let restore = Button::new("restore", say!("workshop-restore")).enabled(page.is_changed);
        pressed = gui
            .buttons(main.into_iter().chain(with_files))
            .or(gui.buttons(editor.undo_buttons().into_iter().chain([restore])));
        if takes_drops.0 && has_file {
            gui.paragraph(&say!("workshop-drop"), TextStyle::SMALL.centred());
        }
    });
    if let Some((AnySlot::Sprite(picture), change)) =
        page.sprite.take_change(gui.clock, closed).map(|change| (slot, change))
    {
        editor.edit(|pack| pack.change_sprite(picture, change));
    }
    editor.undo_or_redo(pressed);
    match (pressed, slot) {
        (Some("main"), AnySlot::Sound(tune)) if tune.is_music() => audition.0 = audition.0.xor(Some(tune)),
        (Some("main"), AnySlot::Sound(sound)) => gui.sounds.play(sound),
        (Some("main"), AnySlot::Show(_)) => nav.go(Screen::ShowPreview),
        (Some("main"), AnySlot::Scene(_)) => nav.open(Menu::WorkshopScene),
        (Some("main"), AnySlot::Colour(colour)) => {
            editor.edit(|pack| pack.set_colour(colour, page.colour.map(|it| it as u8)));
        }
        (Some("choose"), _) => drop(picks.write(PickFiles)),
        (Some("copy"), _) => editor.pack.file_of(slot).into_iter().for_each(|(name, bytes)| editor.save(name, bytes)),
        (Some("restore"), _) => drop(editor.edit(|pack| pack.restore(slot))),
        _ if closed => nav.back(),
        _ => {}
    }
}

fn draw_mixer(gui: &mut Gui, colour: &mut [f32; 4]) {
    let ([red, green, blue, alpha], swatch) = (colour.map(|channel| channel as u8), gui.row(60.0));
    gui.shapes().rect_filled(swatch, gui.rounding(swatch), Color32::from_rgba_unmultiplied(red, green, blue, alpha));
    gui.outline(swatch, gui.rounding(swatch), 1.0, Colour::Muted);
    gui.gap(8.0);
    let labels = [say!("workshop-red"), say!("workshop-green"), say!("workshop-blue"), say!("workshop-opacity")];
    for (index, (label, channel)) in labels.iter().zip(colour).enumerate() {
        gui.slider(&format!("channel_{index}"), label, channel, (0.0..=255.0, 1.0), |value| value.to_string());
    }
}
