//! The pack's colours, shapes and fonts, ready for egui.

use std::collections::HashSet;
use std::ops::Index;

use egui::{FontDefinitions, FontFamily};

use super::fonts::{self, FontSearch, Typeset};
use crate::app::ui::prelude::*;
use pips_packs::{Font, Pack, Slot, Theme};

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
    pub(super) typeset: Typeset,
    /// The characters for which a search for a font has ended.
    pub(super) searched_for: HashSet<char>,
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
    search: Res<FontSearch>,
) {
    look.size = preferences.interface_size * (LEAST_ZOOM / canvas.zoom).clamp(1.0, MOST_GROWTH);
    look.largest_text = LARGEST_FONT / canvas.density / pack.theme().text_scale;
    look.has_new_fonts = pack.is_changed() || language.is_changed() || search.has_news;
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

    look.fonts = fonts::definitions(&pack, &language, &search.found, &mut toasts);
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
