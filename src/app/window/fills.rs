//! Translucent areas, drawn as one mesh under the lines.

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    camera::visibility::NoFrustumCulling,
    mesh::PrimitiveTopology,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};
use bevy_egui::EguiContext;
use glam::DVec2;

use super::paint::{Canvas, Painting, colour};
use crate::app::{settings::Look, stage::Drawn};

const SHADER: Handle<Shader> = uuid_handle!("6f0c1c0e-7a52-4d0b-9d57-2b1e8f3a64c1");
/// Never drawn. Bevy frees a vertex buffer with its last mesh, and would make one for every frame.
const BUFFER_KEEPER: Handle<Mesh> = uuid_handle!("b1d7a3f2-40c9-4e6a-8c15-97e2d05f3b48");

/// Bevy's `ColorMaterial` branches on its uniforms. Mesa 22's software Vulkan compiles such a
/// shader again on every frame, and never frees the copies.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct Flat {}

impl Material2d for Flat {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Flat>::default())
        .add_systems(Startup, spawn_mesh)
        .add_systems(Update, draw_fills.in_set(Painting));
}

fn mesh_of(mut corners: Vec<Vec3>, mut colours: Vec<[f32; 4]>) -> Mesh {
    // A mesh may not be empty. Its triangles come in pairs, since Mesa's software renderer takes
    // exactly three for a rectangle if the last has no area, and then draws nothing.
    let count = corners.len().max(1).next_multiple_of(6);
    corners.resize(count, Vec3::ZERO);
    colours.resize(count, [0.0; 4]);
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
}

fn spawn_mesh(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Flat>>,
    mut shaders: ResMut<Assets<Shader>>,
) -> Result {
    shaders.insert(
        &SHADER,
        Shader::from_wgsl(include_str!("../../../assets/shaders/flat.wgsl"), "flat.wgsl"),
    )?;
    meshes.insert(&BUFFER_KEEPER, mesh_of(Vec::new(), Vec::new()))?;
    let mesh = Mesh2d(meshes.add(mesh_of(Vec::new(), Vec::new())));
    commands.spawn((mesh, MeshMaterial2d(materials.add(Flat {})), NoFrustumCulling));
    Ok(())
}

fn draw_fills(
    drawn: Res<Drawn>,
    look: Look,
    window: Single<&Window>,
    mut context: Single<&mut EguiContext>,
    handle: Single<&Mesh2d>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let Some(mut mesh) = meshes.get_mut(&handle.0) else { return };
    let canvas = Canvas::new(&window, &mut context);
    let (mut corners, mut colours) = (Vec::new(), Vec::new());
    for (outlines, paint) in &drawn.picture.fills {
        corners.extend(
            outlines
                .iter()
                .flat_map(|outline| triangles(outline))
                .map(|corner| canvas.place(corner).extend(0.0)),
        );
        colours.resize(corners.len(), colour(look.theme(), *paint).to_f32_array());
    }
    *mesh = mesh_of(corners, colours);
}

fn triangles(outline: &[DVec2]) -> Vec<DVec2> {
    if is_convex(outline) { ears(outline) } else { bands(outline) }
}

/// Whether it turns only one way, and goes round once.
fn is_convex(outline: &[DVec2]) -> bool {
    let edge = |at: usize| outline[(at + 1) % outline.len()] - outline[at % outline.len()];
    let turns = (0..outline.len()).map(|at| edge(at).angle_to(edge(at + 1)).abs());
    (turns.sum::<f64>() - std::f64::consts::TAU).abs() < 1e-6
}

/// Cuts off every other corner, again and again. That gives no slivers, which are slow to draw.
fn ears(outline: &[DVec2]) -> Vec<DVec2> {
    let (mut corners, mut stride) = (Vec::new(), 1);
    while 2 * stride < outline.len() {
        for first in (0..outline.len() - stride).step_by(2 * stride) {
            let last = outline.get(first + 2 * stride).unwrap_or(&outline[0]);
            corners.extend([outline[first], outline[first + stride], *last]);
        }
        stride *= 2;
    }
    corners
}

/// Cuts a polygon into level bands at every corner and crossing, and fills each by the even-odd rule.
fn bands(outline: &[DVec2]) -> Vec<DVec2> {
    let edges: Vec<_> =
        outline.iter().copied().zip(outline.iter().copied().cycle().skip(1)).collect();
    let mut levels: Vec<f64> = outline.iter().map(|corner| corner.y).collect();
    for (index, &(a, b)) in edges.iter().enumerate() {
        for &(c, d) in &edges[..index] {
            let [along, other] =
                [d - c, b - a].map(|edge| (c - a).perp_dot(edge) / (b - a).perp_dot(d - c));
            levels.extend(
                [along, other]
                    .iter()
                    .all(|share| (1e-9..1.0 - 1e-9).contains(share))
                    .then(|| a.lerp(b, along).y),
            );
        }
    }
    levels.sort_by(f64::total_cmp);
    levels.dedup();

    let mut corners = Vec::new();
    for band in levels.windows(2) {
        let middle = band[0].midpoint(band[1]);
        let crossing = edges.iter().filter(|(a, b)| (a.y > middle) != (b.y > middle));
        let mut sides: Vec<_> = crossing
            .map(|(a, b)| [band[0], band[1]].map(|y| a.lerp(*b, (y - a.y) / (b.y - a.y))))
            .collect();
        sides.sort_by(|a, b| (a[0].x + a[1].x).total_cmp(&(b[0].x + b[1].x)));
        corners.extend(
            sides.as_chunks().0.iter().flat_map(|[left, right]| {
                [left[0], left[1], right[1], left[0], right[1], right[0]]
            }),
        );
    }
    corners
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(outline: &[[f64; 2]]) -> f64 {
        let corners = triangles(&outline.iter().copied().map(DVec2::from).collect::<Vec<_>>());
        corners.as_chunks().0.iter().map(|[a, b, c]| (*b - *a).perp_dot(*c - *a).abs() / 2.0).sum()
    }

    #[test]
    fn a_convex_outline_is_covered_once_and_a_star_is_not_taken_for_one() {
        let turned = |step: usize, of: usize| {
            DVec2::from_angle(std::f64::consts::TAU * step as f64 / of as f64)
        };
        for sides in 3..40 {
            let outline: Vec<_> = (0..sides).map(|step| turned(step, sides).to_array()).collect();
            assert!((area(&outline) - sides as f64 * turned(1, sides).y / 2.0).abs() < 1e-12);
        }
        assert!(!is_convex(&[0, 2, 4, 1, 3].map(|step| turned(step, 5))));
    }

    #[test]
    fn a_mesh_keeps_every_corner_and_is_never_empty_or_three_triangles() {
        let padded = |count| mesh_of(vec![Vec3::X; count], vec![[1.0; 4]; count]).count_vertices();
        assert_eq!([0, 3, 6, 9, 12].map(padded), [6, 6, 6, 12, 12]);
    }

    #[test]
    fn concave_and_crossed_outlines_are_filled_by_the_even_odd_rule() {
        assert_eq!(area(&[[0.0, 0.0], [2.0, 1.0], [4.0, 0.0], [2.0, 4.0]]), 6.0);
        assert_eq!(area(&[[0.0, 0.0], [2.0, 0.0], [0.0, 2.0], [2.0, 2.0]]), 2.0);
    }
}
