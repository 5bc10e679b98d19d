//! A Wavefront OBJ file as a mesh. Its materials, normals and textures play no part.

use glam::DVec3;
use tobj::{LoadError, LoadOptions};

use crate::{
    math::{Mesh, Polygon, Vector},
    notation::excerpt,
};

const MAX_TRIANGLES: usize = 50_000;
/// Cutting a face into triangles takes the cube of its corners.
const MOST_CORNERS: usize = 256;
/// Past this, products of coordinates overflow an f32.
const FURTHEST: f64 = 1e9;

/// A face's corners would pass for a point, so the entry line asks this first.
pub(super) fn is_one(text: &str) -> bool {
    let is_a_face = |line: &str| {
        let is_corner = |word: &str| word.chars().all(|c| c.is_ascii_digit() || "-/".contains(c));
        let mut words = line.split_whitespace();
        words.next() == Some("f") && words.take(3).filter(|word| is_corner(word)).count() == 3
    };
    text.lines().any(|line| line.split_whitespace().next() == Some("v"))
        && text.lines().any(is_a_face)
}

pub(super) fn read(text: &str) -> Result<Mesh, String> {
    let options = LoadOptions { ignore_points: true, ignore_lines: true, ..LoadOptions::default() };
    // Its material library is another file, which is never opened.
    let (models, _) =
        tobj::load_obj_buf(&mut text.as_bytes(), &options, |_| Ok(Default::default()))
            .map_err(|error| cause(error, text))?;
    let mut triangles = Vec::new();
    for tobj::Mesh { positions, indices, face_arities, .. } in
        models.into_iter().map(|own| own.mesh)
    {
        if !positions.iter().all(|coordinate| coordinate.abs() <= FURTHEST) {
            return Err("a vertex has a coordinate that is no number, or is larger than 1e9".into());
        }
        let mut corners =
            indices.iter().map(|at| DVec3::from_slice(&positions[3 * *at as usize..]));
        // With only triangles, no counts are given.
        let threes =
            std::iter::repeat_n(3, if face_arities.is_empty() { indices.len() / 3 } else { 0 });
        for count in face_arities.into_iter().chain(threes) {
            triangles.extend(cut_up(corners.by_ref().take(count as usize).collect())?);
            if triangles.len() > MAX_TRIANGLES {
                return Err("it has more than the limit of 50,000 triangles".into());
            }
        }
    }
    match triangles.is_empty() {
        true => Err("it has no faces, which an OBJ file gives in lines such as `f 1 2 3`".into()),
        false => Ok(Mesh::new(triangles)),
    }
}

/// A face's triangles. One with no area stops nothing, and is left out.
fn cut_up(corners: Vec<DVec3>) -> Result<Vec<[DVec3; 3]>, String> {
    if corners.len() > MOST_CORNERS {
        return Err(format!(
            "a face has more than {MOST_CORNERS} corners: triangulate it on export"
        ));
    }
    let fan = || corners.windows(2).skip(1).map(|pair| [corners[0], pair[0], pair[1]]).collect();
    let ears = (corners.len() > 3).then(|| {
        Polygon::unchecked(corners.iter().map(|at| Vector(at.to_array())).collect()).triangles()
    });
    let mut triangles: Vec<_> = ears.flatten().map_or_else(fan, |ears| {
        ears.iter().map(|ear| [0, 1, 2].map(|at| ear.vertices()[at].0.into())).collect()
    });
    triangles.retain(|[a, b, c]| {
        let area = (b - a).cross(c - a).length();
        area > 1e-12 * a.distance(*b) * a.distance(*c) && area > 1e-15
    });
    Ok(triangles)
}

fn cause(error: LoadError, text: &str) -> String {
    let is_broken = |(_, line): &(usize, &str)| {
        let mut words = line.split_whitespace();
        words.next() == Some("v")
            && words.take(3).filter_map(|own| own.parse::<f64>().ok()).count() < 3
    };
    match (error, text.lines().enumerate().find(is_broken)) {
        (_, Some((place, line))) => format!(
            "line {}, `{}`, needs three numbers with decimal points",
            place + 1,
            excerpt(line)
        ),
        (LoadError::FaceVertexOutOfBounds, _) => {
            "a face names a vertex that the file does not have".into()
        }
        (other, _) => format!("it is not a valid OBJ file ({})", other.to_string().to_lowercase()),
    }
}
