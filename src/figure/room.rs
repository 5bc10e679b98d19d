//! The room that whole planes make round a ball. As patches they would be a lattice that hides it.

use glam::DVec3;

use super::projector::HalfSpace;

/// A closed room may be this many times the size of what happens in it.
const LARGEST: f64 = 100.0;

/// A plane's part of the room.
pub struct Face {
    pub corners: Vec<DVec3>,
    /// Its unit normal, on the ball's side.
    pub inward: DVec3,
}

#[derive(Clone, Copy)]
pub struct Wall {
    pub point: DVec3,
    /// A unit vector.
    pub normal: DVec3,
    pub is_one_sided: bool,
}

/// The faces of walls round a path. A wall that lies outside the room has none, and an open room is
/// cut off a little past the path.
pub fn faces(walls: &[Wall], path: &[DVec3]) -> Vec<Option<Face>> {
    let start = path.first().copied().unwrap_or_default();
    // From here on, everything is measured from the start.
    let sides = walls.iter().map(|&Wall { point, normal, is_one_sided }| {
        let front = HalfSpace { normal, offset: normal.dot(start - point) };
        let hair = 1e-9 * (start.length() + point.length());
        let mut heights = path.iter().map(|at| front.height(*at - start));
        let is_behind = heights.find(|height| height.abs() > hair).is_some_and(|it| it < 0.0);
        let own = if is_behind { front.opposite() } else { front };
        (own, if is_one_sided { front } else { own })
    });
    let (own, solid): (Vec<_>, Vec<_>) = sides.unzip();
    let round_ball = bounded_by(&own, start, path);
    if own.iter().zip(&solid).all(|(own, solid)| own.normal == solid.normal) {
        return round_ball;
    }
    // Behind a one-sided wall, either that wall is flipped or the ball is outside the room.
    let rooms = [bounded_by(&solid, start, path), round_ball];
    rooms.into_iter().max_by_key(|room| room.iter().flatten().count()).unwrap_or_default()
}

fn bounded_by(sides: &[HalfSpace], start: DVec3, path: &[DVec3]) -> Vec<Option<Face>> {
    let feet = sides.iter().map(|side| -side.offset * side.normal);
    let (low, high) = (path.iter().map(|at| *at - start).chain(feet))
        .fold((DVec3::ZERO, DVec3::ZERO), |(low, high), at| (low.min(at), high.max(at)));
    let size = low.distance(high);

    let roomy = within(sides, [low - LARGEST * size, high + LARGEST * size]);
    let is_closed = roomy.iter().flatten().all(|corner| corner.length() < 0.9 * LARGEST * size);
    let faces =
        if is_closed { roomy } else { within(sides, [low - size / 8.0, high + size / 8.0]) };
    let face = |(corners, side): (Vec<DVec3>, &HalfSpace)| {
        let corners: Vec<_> = corners.into_iter().map(|corner| corner + start).collect();
        let is_sound = size > 0.0 && corners.len() > 2 && corners.iter().all(|at| at.is_finite());
        is_sound.then_some(Face { corners, inward: side.normal })
    };
    faces.into_iter().zip(sides).map(face).collect()
}

/// What is left of each side's plane inside the others, and inside a box that holds the origin.
fn within(sides: &[HalfSpace], [low, high]: [DVec3; 2]) -> Vec<Vec<DVec3>> {
    let reach = low.distance(high);
    let bounds = DVec3::AXES.into_iter().flat_map(|axis| {
        [(axis, low), (-axis, high)]
            .map(|(normal, at)| HalfSpace { normal, offset: -normal.dot(at) })
    });
    let face = |side: &HalfSpace| {
        let (a, b) = side.normal.any_orthonormal_pair();
        let square =
            [a + b, b - a, -a - b, a - b].map(|way| way * reach - side.offset * side.normal);
        // The slack keeps a plane from cutting itself, or its double.
        let others =
            sides.iter().map(|other| HalfSpace { offset: other.offset + 1e-12 * reach, ..*other });
        others.chain(bounds.clone()).fold(square.into(), |corners, half| half.clip_polygon(corners))
    };
    sides.iter().map(face).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// x = ±5, y = 0 and 4, z = ±3, all with normals along their axes.
    fn walls() -> Vec<Wall> {
        let levels = DVec3::AXES.into_iter().zip([[-5.0, 5.0], [0.0, 4.0], [-3.0, 3.0]]);
        levels.flat_map(|(axis, levels)| levels.map(|level| whole(axis * level, axis))).collect()
    }

    fn whole(point: DVec3, normal: DVec3) -> Wall {
        Wall { point, normal, is_one_sided: false }
    }

    #[test]
    fn one_sided_walls_keep_their_room_with_the_ball_outside_it_or_one_of_them_flipped() {
        let count = |walls: &[Wall], start| faces(walls, &[start]).iter().flatten().count();
        let mut walls = walls();
        for (index, wall) in walls.iter_mut().enumerate() {
            (wall.normal, wall.is_one_sided) = (wall.normal * [1.0, -1.0][index % 2], true);
        }
        assert_eq!(count(&walls, DVec3::new(7.0, 6.0, 0.0)), 6);
        walls[2].normal *= -1.0;
        assert_eq!(count(&walls, DVec3::Y), 6);
    }

    #[test]
    fn a_closed_room_is_its_six_rectangles_and_a_plane_outside_it_has_no_face() {
        let planes = [walls(), vec![whole(DVec3::Y * 9.0, DVec3::Y)]].concat();
        let faces = faces(&planes, &[DVec3::ZERO, DVec3::new(1.0, 1.0, 0.0)]);
        let is_a_corner =
            |at: &DVec3| (*at - DVec3::Y * 2.0).abs().distance([5.0, 2.0, 3.0].into()) < 1e-6;
        for (index, face) in faces[..6].iter().map(|face| face.as_ref().unwrap()).enumerate() {
            assert!(face.corners.len() == 4 && face.corners.iter().all(is_a_corner));
            assert_eq!(face.inward, DVec3::AXES[index / 2] * [1.0, -1.0][index % 2]);
        }
        assert!(faces[6].is_none());
    }

    #[test]
    fn an_open_room_ends_just_past_the_path() {
        let faces = faces(&walls()[..4], &[DVec3::Y, DVec3::new(0.0, 1.0, 8.0)]);
        let depths = faces.iter().flat_map(|face| &face.as_ref().unwrap().corners).map(|at| at.z);
        assert!((8.0..10.0).contains(&depths.fold(0.0, f64::max)));
    }
}
