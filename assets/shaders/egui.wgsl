// egui's triangles, left in sRGB. It takes the place of bevy_egui's shader, and so has that
// shader's inputs and entry points. A texture is the font atlas, which holds coverage, or an opaque picture.
struct Placement {
    scale: vec2<f32>,
    offset: vec2<f32>,
}

@group(0) @binding(0) var<uniform> placement: Placement;
@group(1) @binding(0) var atlas: texture_2d<f32>;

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
    // Glyphs and pictures lie on whole pixels, so nothing is gained by filtering, which is slow with no GPU.
    let size = vec2<f32>(textureDimensions(atlas));
    let texel = textureLoad(atlas, vec2<i32>(min(corner.in_atlas * size, size - 1.0)), 0);
    // A texel is in linear light. This fit to sRGB's curve needs no `pow`, and keeps white exact.
    let root = sqrt(texel.rgb);
    let encoded = saturate(1.0 + 0.8073 * (root - 1.0) + 0.3199 * (sqrt(root) - 1.0) - 0.0457 * (texel.rgb - 1.0));
    return corner.colour * select(vec4(encoded, 1.0), vec4(texel.a), texel.a < 1.0);
}
