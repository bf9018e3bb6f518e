//! A solid die with bevelled edges. `cube.wgsl` draws it on a flat square, with the faces of the pack's picture `die`.

use bevy::asset::uuid_handle;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};

use crate::app::base::prelude::*;
use crate::app::pack::Pictures;

/// The direction of each face from 1 to 6, in the cube's own space. `cube.wgsl` has the same.
pub(crate) const FACES: [Vec3; 6] = [Vec3::Z, Vec3::Y, Vec3::X, Vec3::NEG_X, Vec3::NEG_Y, Vec3::NEG_Z];
/// The table is seen from this many radians towards its near side, so that a die shows some of its front.
const VIEW_ANGLE: f32 = 0.3;
const SHADER: Handle<Shader> = uuid_handle!("5d0c7a43-91be-4c56-8f1e-2b7f60d4a9c3");

#[derive(Component, Clone, Copy, Default, PartialEq)]
#[require(Transform, Visibility)]
pub(crate) struct Cube {
    /// Relative to the centre of its parent.
    pub(crate) centre: Pos2,
    pub(crate) side: f32,
    /// Its rotation in the table's space: x to the right, y towards the player, and z up.
    pub(crate) turn: Quat,
    pub(crate) opacity: f32,
    pub(crate) depth: f32,
}

impl Cube {
    /// A die's side, as a share of the square that it is drawn in. That leaves room for its corners as it turns.
    pub(crate) const SIDE: f32 = 0.6;
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
struct CubeMaterial {
    #[uniform(0)]
    from_view: Mat4,
    /// The centre and the size of each face in the texture.
    #[uniform(0)]
    faces: [Vec4; 6],
    /// The opacity, a pixel's size in sides, and the mipmap level.
    #[uniform(0)]
    settings: Vec4,
    #[texture(1)]
    #[sampler(2)]
    picture: Option<Handle<Image>>,
}

impl Material2d for CubeMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

/// The plugin for an app that has a renderer.
pub(crate) fn draw_cubes(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("cube.wgsl"), "cube.wgsl");
    app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader).expect("a UUID is always free to use");
    app.add_plugins(Material2dPlugin::<CubeMaterial>::default());
    app.add_systems(Update, (add_materials, follow_cubes).chain().in_set(AppSystems::Sprites));
}

fn add_materials(
    mut commands: Commands,
    cubes: Query<Entity, Added<Cube>>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<CubeMaterial>>),
) {
    for cube in &cubes {
        let square = Mesh2d(meshes.add(Rectangle::from_length(1.0)));
        commands.entity(cube).try_insert((square, MeshMaterial2d(materials.add(CubeMaterial::default()))));
    }
}

fn follow_cubes(
    mut cubes: Query<(&Cube, &MeshMaterial2d<CubeMaterial>, &mut Transform, &mut Visibility)>,
    mut materials: ResMut<Assets<CubeMaterial>>,
    pictures: Res<Pictures>,
    canvas: Res<Canvas>,
) {
    for (cube, material, mut transform, mut visibility) in &mut cubes {
        let sheet = pictures.for_sprite(Picture::DIE).filter(|_| cube.opacity > 0.0 && cube.side > 0.0);
        visibility.set_if_neq(if sheet.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(sheet) = sheet else { continue };
        let place = Transform::from_xyz(cube.centre.x, -cube.centre.y, cube.depth);
        transform.set_if_neq(place.with_scale(Vec3::new(cube.side, cube.side, Cube::SIDE) / Cube::SIDE));
        let pixel = (cube.side * canvas.density).recip();
        let face = |index| sheet.face(index as u32).0;
        let wanted = CubeMaterial {
            from_view: Mat4::from_quat((Quat::from_rotation_x(VIEW_ANGLE) * cube.turn).inverse()),
            faces: std::array::from_fn(face).map(|uv| Vec4::new(uv.center().x, uv.center().y, uv.width(), uv.height())),
            settings: Vec4::new(cube.opacity, pixel, (sheet.face(0).1 * pixel).log2().max(0.0), 0.0),
            picture: Some(sheet.image.clone()),
        };
        if materials.get(material) != Some(&wanted) {
            materials.insert(material, wanted).ok();
        }
    }
}
