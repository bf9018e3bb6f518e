//! The pack's raised card as a nine-slice sprite, to match those that egui paints.

use crate::app::pack::plain_texture;
use crate::app::ui::Look;
use crate::app::ui::prelude::*;

/// Texels per point.
const DENSITY: f32 = 3.0;

#[derive(Resource, Default)]
pub(super) struct Panel {
    texture: Handle<Image>,
    /// The room around the card for its outline and its shadow, and the side of a corner with that room. In points.
    margin: f32,
    corner: f32,
}

impl Panel {
    pub(super) fn sprite(&self, size: Vec2) -> Sprite {
        let border = BorderRect::all(self.corner * DENSITY);
        let slicer = TextureSlicer { border, max_corner_scale: DENSITY.recip(), ..default() };
        let size = size + Vec2::splat(2.0 * self.margin);
        let image_mode = SpriteImageMode::Sliced(slicer);
        Sprite { custom_size: Some([size.x, size.y].into()), image_mode, ..self.texture.clone().into() }
    }
}

pub(super) fn follow_pack(
    mut panel: ResMut<Panel>,
    mut images: ResMut<Assets<Image>>,
    look: Res<Look>,
    pack: Res<ActivePack>,
) {
    if !pack.is_changed() {
        return;
    }
    let theme = look.theme;
    let (drop, blur) = (theme.depth * 1.2, (theme.depth * theme.rounding / 5.0).clamp(DENSITY.recip(), 40.0));
    let margin = (drop + blur / 2.0 + theme.outline).ceil();
    let corner = (2.0 * margin + theme.rounding).ceil();
    let side = ((2.0 * corner + 2.0) * DENSITY) as u32;
    let half_card = corner + 1.0 - margin;

    // How far a point is outside the card, or inside if negative.
    let distance = |from_centre: Vec2| {
        let past_corner = from_centre.abs() - Vec2::splat(half_card - theme.rounding);
        past_corner.max(Vec2::ZERO).length() + past_corner.max_elem().min(0.0) - theme.rounding
    };
    let texel = |index: u32| {
        let at = (vec2((index % side) as f32, (index / side) as f32) + Vec2::splat(0.5 - side as f32 / 2.0)) / DENSITY;
        let layers = [
            (Colour::Shade, 0.5 - distance(at - vec2(0.0, drop)) / blur),
            (Colour::Panel, 0.5 - distance(at) * DENSITY),
            (Colour::Edge, (theme.outline / 2.0 - distance(at).abs()) * DENSITY + theme.outline.min(0.5)),
        ];
        let paint = |below: Color32, (colour, cover): (Colour, f32)| {
            below.blend(look[colour].gamma_multiply(cover.clamp(0.0, 1.0)))
        };
        layers.into_iter().fold(Color32::TRANSPARENT, paint).to_srgba_unmultiplied()
    };
    let mut texture = plain_texture([side; 2], (0..side * side).flat_map(texel).collect());
    // The texture stays in the main world too, because Bevy's slicing reads its size there.
    texture.asset_usage = default();
    *panel = Panel { texture: images.add(texture), margin, corner };
}
