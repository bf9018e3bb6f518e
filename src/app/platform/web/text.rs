//! Text in any script: fonts from the site, and typing with a phone's keyboard or an input method.

use bevy_egui::EguiOutput;
use egui::FontData;
use js_sys::{Array, Uint8Array};

use super::page;
use crate::app::base::prelude::*;
use crate::app::input::{Device, Input, TouchField};
use crate::app::ui::FontSource;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Input>().touch_keyboard = Some(type_by_touch);
    app.insert_resource(FontSource(|wanted| Box::pin(download_fonts(wanted))));
    app.add_systems(PostUpdate, follow_caret.after(bevy_egui::EguiPostUpdateSet::ProcessOutput));
}

async fn download_fonts(wanted: String) -> Vec<FontData> {
    let files = Array::from(&page::download_fonts(&wanted).await);
    files.iter().map(|file| FontData::from_static(Uint8Array::new(&file).to_vec().leak())).collect()
}

/// Opens an HTML input for a tapped text field, which brings up a phone's keyboard, and copies back what is typed.
fn type_by_touch(TouchField { id, label, text, hint, limit, tapped }: TouchField) {
    if tapped {
        page::open_field(id, label, text, hint, limit);
    }
    if let Some(typed) = page::take_typed(id) {
        *text = typed.chars().take(limit).collect();
    }
}

/// Tells the page where an input method should compose. On a touch screen that would raise the keyboard unasked.
fn follow_caret(output: Single<&EguiOutput>, input: Res<Input>, canvas: Res<Canvas>) {
    match output.platform_output.ime.filter(|_| input.device != Device::Touch) {
        Some(field) => {
            let share = (field.cursor_rect.left_center() - canvas.rect.min) / canvas.rect.size();
            page::start_composer(share.x, share.y);
        }
        None => page::stop_composer(),
    }
}
