// Draws a die by marching a ray to a cube with round edges. Lengths are in sides of the die.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Cube {
    from_view: mat4x4<f32>,
    faces: array<vec4<f32>, 6>,
    opacity: f32,
    pixel: f32,
    mip_level: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> cube: Cube;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

const SQUARE: f32 = 1.0 / 0.6;
const BEVEL: f32 = 0.15;
// A picture has edges and highlights of its own, so only this much of a face is taken, each way from its centre.
const PAINTED: f32 = 0.37;
// In the view's space: x to the right, y down, and z towards the eye.
const LAMP = vec3(-0.38, -0.56, 0.74);
const SHADED = vec3(0.30, 0.22, 0.14);

// The die is every point within BEVEL of a smaller, sharp cube.
fn from_core(point: vec3<f32>) -> vec3<f32> {
    return point - clamp(point, vec3(BEVEL - 0.5), vec3(0.5 - BEVEL));
}

fn paint(face: i32, at: vec2<f32>) -> vec3<f32> {
    let uv = cube.faces[face].xy + clamp(at, vec2(-PAINTED), vec2(PAINTED)) * cube.faces[face].zw;
    let texel = textureSampleLevel(picture, picture_sampler, uv, cube.mip_level);
    return mix(vec3(0.9), texel.rgb, texel.a);
}

// Over an edge, the colours of the faces that meet there are mixed.
fn colour_at(point: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    let side = sign(normal);
    let x = paint(select(3, 2, side.x > 0.0), vec2(-side.x * point.z, point.y));
    let y = paint(select(4, 1, side.y > 0.0), vec2(point.x, -side.y * point.z));
    let z = paint(select(5, 0, side.z > 0.0), vec2(point.x, side.z * point.y));
    let share = normal * normal;
    return x * share.x + y * share.y + z * share.z;
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let ray = -cube.from_view[2].xyz;
    var point = (cube.from_view * vec4((mesh.uv - 0.5) * SQUARE, 0.8, 0.0)).xyz;
    var nearest = point;
    var least_gap = 1.0;
    for (var count = 0; count < 20; count++) {
        let outwards = from_core(point);
        let gap = length(outwards) - BEVEL;
        if gap >= least_gap {
            break;
        }
        nearest = point;
        least_gap = gap;
        if gap < 0.0005 {
            break;
        }
        // The die is convex, so a ray cannot meet it before the plane that touches its nearest point.
        point += ray * gap / max(dot(normalize(outwards), -ray), 0.2);
    }
    let cover = 1.0 - smoothstep(0.0, 1.4 * cube.pixel, least_gap);
    if cover <= 0.0 {
        discard;
    }

    let normal = normalize(from_core(nearest));
    let lamp = (cube.from_view * vec4(LAMP, 0.0)).xyz;
    let facing = dot(normal, lamp);
    let light = pow(clamp((facing + 0.12 * dot(nearest, lamp) + 0.5) / 1.42, 0.0, 1.1), 1.5);
    let is_on_edge = 1.0 - smoothstep(0.97, 1.0, max(abs(normal.x), max(abs(normal.y), abs(normal.z))));
    let glint = smoothstep(0.95, 0.99, facing) * is_on_edge;
    let colour = mix(colour_at(nearest, normal) * mix(SHADED, vec3(1.0), light), vec3(1.0), 0.85 * glint);
    return vec4(colour, cover * cube.opacity);
}
