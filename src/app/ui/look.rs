//! The pack's colours, shapes and fonts, ready for egui.

use std::ops::Index;
use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily};
use skrifa::{FontRef, MetadataProvider};

use crate::app::ui::prelude::*;
use pips_packs::{Font, Language, Pack, Slot, Theme};

/// In a small window, menus grow until a point is at least this many pixels.
const LEAST_ZOOM: f32 = 0.85;
const MOST_GROWTH: f32 = 1.6;

/// egui panics on a glyph that is wider than its font texture, of 2048. This size in pixels leaves room for the widest.
const LARGEST_FONT: f32 = 400.0;

const SLICES: [Picture; 4] = [Picture::PLATE, Picture::PLATE_EDGE, Picture::PANEL_EDGE, Picture::BUTTON];

#[derive(Resource, Default)]
pub(crate) struct Look {
    colours: Vec<Color32>,
    pub(crate) theme: Theme,
    /// The interface scale, which multiplies the sizes of text and rows.
    pub(crate) size: f32,
    pub(crate) fonts: FontDefinitions,
    /// Whether the fonts changed in this frame.
    pub(crate) has_new_fonts: bool,
    pub(super) largest_text: f32,
    /// The nine-slices that the pack draws with.
    pub(super) slices: Vec<Picture>,
}

impl Index<Colour> for Look {
    type Output = Color32;

    fn index(&self, colour: Colour) -> &Color32 {
        self.colours.get(colour as usize).unwrap_or(&Color32::TRANSPARENT)
    }
}

impl Look {
    pub(crate) fn colour_in(pack: &Pack, colour: Colour) -> Color32 {
        let [red, green, blue, alpha] = pack.colour(colour);
        Color32::from_rgba_unmultiplied(red, green, blue, alpha)
    }

    /// Whether some font has each character. The others are drawn as boxes.
    pub(crate) fn can_draw(&self, text: &str) -> bool {
        let names = || self.fonts.families.get(&family(Font::Bold)).into_iter().flatten();
        let fonts = || names().filter_map(|name| FontRef::new(&self.fonts.font_data.get(name)?.font).ok());
        let is_joiner = |character| matches!(character, '\u{200b}'..='\u{200d}' | '\u{fe0f}');
        let is_drawn = |c: char| c.is_ascii() || is_joiner(c) || fonts().any(|font| font.charmap().map(c).is_some());
        text.chars().all(is_drawn)
    }

    pub(super) fn apply_to(&self, context: &egui::Context) {
        context.set_fonts(self.fonts.clone());
        context.all_styles_mut(|style| style_egui(style, self));
    }
}

pub(super) fn family(font: Font) -> FontFamily {
    FontFamily::Name(font.name().into())
}

pub(super) fn follow_pack(
    mut look: ResMut<Look>,
    mut clear: ResMut<ClearColor>,
    mut toasts: ResMut<Toasts>,
    (pack, language): (Res<ActivePack>, Res<ActiveLanguage>),
    preferences: Res<Preferences>,
    canvas: Res<Canvas>,
) {
    look.size = preferences.interface_size * (LEAST_ZOOM / canvas.zoom).clamp(1.0, MOST_GROWTH);
    look.largest_text = LARGEST_FONT / canvas.density / pack.theme().text_scale;
    look.has_new_fonts = pack.is_changed() || language.is_changed();
    if !look.has_new_fonts {
        return;
    }
    look.colours = Colour::all().iter().map(|&colour| Look::colour_in(&pack, colour)).collect();
    look.theme = pack.theme();
    // Nine-slices replace only shapes with some rounding, so a pack that has them needs a rounding above zero.
    match look.theme.corner > 0.0 && pack.has(Picture::PLATE) {
        true => look.theme.rounding = look.theme.rounding.max(f32::EPSILON),
        false => look.theme.corner = 0.0,
    }
    look.slices = SLICES.into_iter().filter(|&slice| look.theme.corner > 0.0 && pack.has(slice)).collect();
    let [red, green, blue, _] = pack.colour(Colour::Background);
    clear.0 = Color::srgb_u8(red, green, blue);

    look.fonts = fonts(&pack, &language, &mut toasts);
}

/// Each of the pack's fonts falls back on the language's face for it, then on the default pack's font, which has more
/// letters, and then on egui's emoji.
fn fonts(pack: &Pack, language: &Language, toasts: &mut Toasts) -> FontDefinitions {
    const FALLBACK: &str = "fallback";
    let mut fonts = FontDefinitions::default();
    fonts.font_data.insert(FALLBACK.into(), Arc::new(FontData::from_static(pips_packs::fallback_font())));
    let mut last_resorts = fonts.families[&FontFamily::Proportional].clone();
    for (number, bytes) in pack.last_resort_fonts().into_iter().enumerate() {
        fonts.font_data.insert(number.to_string(), Arc::new(FontData::from_owned(bytes)));
        last_resorts.push(number.to_string());
    }
    fonts.families.values_mut().for_each(|family| family.push(FALLBACK.into()));
    for &font in Font::all() {
        let (bytes, problems) = pack.font(font);
        toasts.report(&problems);
        fonts.font_data.insert(font.name().into(), Arc::new(FontData::from_owned(bytes)));
        let face = language.face_for(pack.font_name(font)).map(|face| {
            let data =
                FontData::from_owned(face.bytes.to_vec()).tweak(egui::FontTweak { scale: face.scale, ..default() });
            fonts.font_data.insert(pack.font_name(font).into(), Arc::new(data));
            pack.font_name(font).to_owned()
        });
        let in_turn = [font.name().into()].into_iter().chain(face).chain([FALLBACK.into()]).chain(last_resorts.clone());
        fonts.families.insert(family(font), in_turn.collect());
    }
    fonts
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
