// A mesh in its vertex colours, which are already sRGB.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@fragment
fn fragment(corner: VertexOutput) -> @location(0) vec4<f32> {
    return corner.color;
}
