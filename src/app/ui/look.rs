//! The pack's colours, shapes and fonts, ready for egui.

use std::ops::Index;
use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily};
use skrifa::{FontRef, MetadataProvider};

use crate::app::prelude::*;
use crate::app::stage::Canvas;
use crate::app::wardrobe::Worn;
use crate::packs::{Font, Pack, Slot, Theme};

/// In a small window, menus grow until a point is at least this many pixels.
const LEAST_ZOOM: f32 = 0.85;

#[derive(Resource, Clone, Default)]
pub(in crate::app) struct Look {
    colours: Vec<Color32>,
    pub(in crate::app) theme: Theme,
    /// Multiplies text and rows: the interface size.
    pub(in crate::app) size: f32,
    fonts: Vec<Arc<FontData>>,
}

impl Index<Colour> for Look {
    type Output = Color32;

    fn index(&self, colour: Colour) -> &Color32 {
        self.colours.get(colour as usize).unwrap_or(&Color32::TRANSPARENT)
    }
}

impl Look {
    pub(in crate::app) fn colour_in(pack: &Pack, colour: Colour) -> Color32 {
        let [red, green, blue, alpha] = pack.colour(colour);
        Color32::from_rgba_unmultiplied(red, green, blue, alpha)
    }

    /// Whether some font has every character.
    pub(in crate::app) fn can_draw(&self, text: &str) -> bool {
        let fonts = || self.fonts.iter().filter_map(|data| FontRef::new(&data.font).ok());
        let is_joiner = |character| matches!(character, '\u{200b}'..='\u{200d}' | '\u{fe0f}');
        text.chars().all(|c| c.is_ascii() || is_joiner(c) || fonts().any(|font| font.charmap().map(c).is_some()))
    }

    /// A stored name, or what stands for it where it would be a row of boxes.
    pub(in crate::app) fn legible<'a>(&self, name: &'a str) -> &'a str {
        if self.can_draw(name) { name } else { "(a name this font lacks)" }
    }
}

pub(super) fn family(font: Font) -> FontFamily {
    FontFamily::Name(font.name().into())
}

pub(super) fn follow_pack(
    mut look: ResMut<Look>,
    mut clear: ResMut<ClearColor>,
    mut toasts: ResMut<Toasts>,
    (worn, storage, canvas): (Res<Worn>, Res<Storage>, Res<Canvas>),
    context: Res<super::Egui>,
) {
    look.size = storage.settings().interface_size.max(LEAST_ZOOM / canvas.zoom).min(1.6);
    if !worn.is_changed() {
        return;
    }
    look.colours = Colour::ALL.iter().map(|&colour| Look::colour_in(&worn, colour)).collect();
    look.theme = worn.theme();
    let [red, green, blue, _] = worn.colour(Colour::Background);
    clear.0 = Color::srgb_u8(red, green, blue);

    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for &font in Font::ALL {
        let (bytes, problems) = worn.font(font);
        toasts.report(&problems);
        fonts.font_data.insert(font.name().into(), Arc::new(FontData::from_owned(bytes)));
        fonts.families.insert(family(font), [font.name().into()].into_iter().chain(fallbacks.clone()).collect());
    }
    look.fonts = fonts.families[&family(Font::Bold)].iter().map(|name| Arc::clone(&fonts.font_data[name])).collect();
    context.set_fonts(fonts);
    context.all_styles_mut(|style| style_egui(style, &look));
}

/// Text fields and scroll bars are egui's own.
fn style_egui(style: &mut egui::Style, look: &Look) {
    style.spacing.item_spacing = Vec2::ZERO;
    style.spacing.scroll =
        egui::style::ScrollStyle { dormant_handle_opacity: 0.7, ..egui::style::ScrollStyle::floating() };
    style.spacing.scroll.floating_width = 4.0;
    style.spacing.scroll.fade.strength = 0.0;
    let visuals = &mut style.visuals;
    // A blinking cursor would keep the app from resting.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = egui::Stroke::new(2.0, look[Colour::Accent]);
    visuals.selection.bg_fill = look[Colour::Accent];
    visuals.selection.stroke.color = look[Colour::OnAccent];
    visuals.extreme_bg_color = look[Colour::Track];
    visuals.weak_text_color = Some(look[Colour::Muted]);
    for widget in [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active] {
        (widget.bg_fill, widget.fg_stroke.color) = (look[Colour::Muted], look[Colour::Muted]);
    }
}
