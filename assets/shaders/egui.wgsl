// egui's triangles, left in sRGB. It takes the place of bevy_egui's shader, and so has that
// shader's inputs and entry points. A texture is the font atlas, which holds coverage, or an opaque picture.
struct Placement {
    scale: vec2<f32>,
    offset: vec2<f32>,
}

@group(0) @binding(0) var<uniform> placement: Placement;
@group(1) @binding(0) var atlas: texture_2d<f32>;
@group(1) @binding(1) var atlas_sampler: sampler;

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) in_atlas: vec2<f32>,
    @location(1) colour: vec4<f32>,
}

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(1) in_atlas: vec2<f32>, @location(2) colour: vec4<f32>) -> Corner {
    return Corner(vec4(point * placement.scale + placement.offset, 0.0, 1.0), in_atlas, colour);
}

@fragment
fn fs_main(corner: Corner) -> @location(0) vec4<f32> {
    let texel = textureSampleLevel(atlas, atlas_sampler, corner.in_atlas, 0.0);
    if texel.a < 1.0 {
        return corner.colour * texel.a;
    }
    // Sampling gives linear light.
    let encoded = select(1.055 * pow(texel.rgb, vec3(1.0 / 2.4)) - 0.055, 12.92 * texel.rgb, texel.rgb <= vec3(0.0031308));
    return corner.colour * vec4(encoded, 1.0);
}
