// Copies the finished picture to the window. It takes the place of Bevy's blit shader, and so has that
// shader's inputs and entry point. With no GPU, that shader's `pow` is a quarter of all the drawing.
#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;

@fragment
fn fs_main(pixel: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    let colour = textureSampleLevel(picture, picture_sampler, pixel.uv, 0.0);
    // The window wants linear light. This fit to sRGB's curve is within a twentieth of an 8-bit step.
    let c = colour.rgb;
    let curve = 0.000963 + c * (0.03154 + c * (0.528553 + c * (0.640199 + c * (-0.27442 + c * 0.073167))));
    return vec4(select(curve, c * (1.0 / 12.92), c <= vec3(0.04045)), colour.a);
}
