// egui's triangles, left in sRGB. It takes the place of bevy_egui's shader, and so has that
// shader's inputs and entry points. The only texture is the font atlas, which holds coverage.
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
    return corner.colour * textureSampleLevel(atlas, atlas_sampler, corner.in_atlas, 0.0).a;
}
