//! The game's own widgets, painted and hit-tested by egui and styled by the pack.

mod bidi;
mod buttons;
mod charts;
mod controls;
mod drag;
mod field;
mod focus;
mod fonts;
mod forms;
mod gui;
mod line_breaks;
mod look;
mod painter;
mod panels;
mod pass;
pub(crate) mod prelude;
mod qr;
mod slices;
mod speech;
mod text;
mod toasts;
mod transition;
mod typesetting;

pub(crate) use buttons::{Button, Icon};
pub(crate) use charts::Series;
pub(crate) use controls::Control;
pub(crate) use drag::Drag;
pub(crate) use fonts::FontSource;
pub(crate) use gui::{Gui, Interface};
#[cfg(not(target_family = "wasm"))]
pub(crate) use line_breaks::breaks_a_word;
pub(crate) use look::Look;
pub(crate) use painter::{Covered, Drawing, Painter, cropped};
pub(crate) use pass::Egui;
pub(crate) use qr::QrCache;
pub(crate) use speech::reading_order;
#[cfg(not(target_family = "wasm"))]
pub(crate) use typesetting::SMALLEST;
pub(crate) use typesetting::TextStyle;

use crate::app::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Look>().init_resource::<Covered>();
    app.init_resource::<fonts::FontSearch>();
    app.add_plugins((pass::plugin, focus::plugin));
    let begin = (fonts::search_for_fonts, look::follow_pack, style_egui, pass::begin);
    app.add_systems(Update, begin.chain().in_set(AppSystems::BeginInterface));
    // A toast waits for the settings, which say what language to show it in.
    let toast = toasts::show_toast.run_if(not(in_state(Screen::Loading)));
    app.add_systems(Update, (transition::fade_in, toast).chain().in_set(AppSystems::Notices));
    let end = (speech::speak, pass::end, focus::report_focus);
    app.add_systems(Update, end.chain().in_set(AppSystems::EndInterface));
}

fn style_egui(context: Res<Egui>, look: Res<Look>) {
    if look.has_new_fonts {
        look.apply_to(&context);
    }
}
