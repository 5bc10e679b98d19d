// Gizmo lines with smooth edges and no multisampling. It takes the place of Bevy's line shader,
// and so has that shader's inputs and entry points. A point's z is the line's width in pixels.
#import bevy_render::view::View

@group(0) @binding(0) var<uniform> view: View;

// Colour and extent are the same at each corner. They are not marked flat, which hangs iPads.
struct Segment {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec4<f32>,
    // In pixels from the segment's middle: along it, and across it.
    @location(1) place: vec2<f32>,
    // Half its length, and half its width.
    @location(2) extent: vec2<f32>,
}

fn in_pixels(point: vec3<f32>) -> vec2<f32> {
    return (view.clip_from_world * vec4(point.xy, 0.0, 1.0)).xy * view.viewport.zw / 2.0;
}

@vertex
fn vertex(
    @location(0) start: vec3<f32>,
    @location(1) end: vec3<f32>,
    @location(2) colour: vec4<f32>,
    @builtin(vertex_index) index: u32,
) -> Segment {
    let a = in_pixels(start);
    let b = in_pixels(end);
    let extent = vec2(distance(a, b), start.z) / 2.0;
    let along = select(vec2(1.0, 0.0), (b - a) / (2.0 * extent.x), extent.x > 1e-4);

    // Two triangles: the bits say which of the six corners lie on the positive side of each axis.
    let corner = vec2(f32((0x16u >> index) & 1u), f32((0x34u >> index) & 1u)) * 2.0 - 1.0;
    let place = corner * (vec2(extent.x, 0.0) + extent.y + 0.5);
    let pixel = (a + b) / 2.0 + along * place.x + vec2(-along.y, along.x) * place.y;
    return Segment(vec4(pixel * 2.0 / view.viewport.zw, 0.5, 1.0), colour, place, extent);
}

@fragment
fn fragment_solid(segment: Segment) -> @location(0) vec4<f32> {
    let beyond = abs(segment.place) - segment.extent;
    let rounded = saturate(segment.extent.y + 0.5 - length(vec2(max(beyond.x, 0.0), segment.place.y)));
    let square = saturate(0.5 - beyond.x) * saturate(0.5 - beyond.y);
    let coverage = select(square, rounded, segment.colour.a > 0.999);
    return vec4(segment.colour.rgb, segment.colour.a * coverage);
}
