//! A sealed surface holds a ball, and a polygon stops it as its triangles do.

use glam::{DQuat, DVec3};
use planelab::math::{
    Ball, Path, PathStatus, Plane, Polygon, Rational, Scalar, Surface, Vector, Wall,
};
use proptest::{prelude::*, test_runner::RngSeed};

/// In thousandths, so that every number is a short fraction and few are exact as floats.
type Point = [i64; 3];

fn number<T: Scalar>(thousandths: i64) -> T {
    T::from_exact(&Rational::new(thousandths, 1000))
}

fn vector<T: Scalar>(point: Point) -> Vector<T> {
    Vector(point.map(number))
}

fn rough(point: Point) -> DVec3 {
    DVec3::from(point.map(|part| part as f64 / 1000.0))
}

fn wall<T: Scalar>(corners: &[Point]) -> Option<Wall<T>> {
    Polygon::new(corners.iter().copied().map(vector::<T>)).ok().map(Wall::polygon)
}

/// A closed surface, with each face counter-clockwise from outside, and a point inside it.
#[derive(Clone, Debug)]
struct Mesh {
    faces: Vec<Vec<Point>>,
    inside: Point,
}

impl Mesh {
    /// A pyramid on its tip, under a lid.
    fn funnel([x, y, z]: Point, tip: [i64; 2]) -> Self {
        let lid = [[x, y, z], [x, y, -z], [-x, y, -z], [-x, y, z]];
        let sides = (0..4).map(|side| vec![[tip[0], 0, tip[1]], lid[(side + 1) % 4], lid[side]]);
        Self {
            faces: sides.chain([lid.into()]).collect(),
            inside: [tip[0] / 4, 3 * y / 4, tip[1] / 4],
        }
    }

    /// A cube with a spike or a dent in each face, or with the face flat and cut in four.
    fn spiked(spikes: [i64; 6]) -> Self {
        let of_face = |face: usize| {
            let sign = [-1, 1][face % 2];
            let place = |mut point: Point| {
                point.rotate_right(face / 2);
                point.map(|part| 1000 * part)
            };
            let corners =
                [[-3, -3], [3, -3], [3, 3], [-3, 3]].map(|[a, b]| place([3 * sign, a * sign, b]));
            let tip = place([sign * spikes[face], 0, 0]);
            (0..4).map(move |side| vec![tip, corners[side], corners[(side + 1) % 4]])
        };
        Self { faces: (0..6).flat_map(of_face).collect(), inside: [100, -200, 50] }
    }

    /// A room whose floor and ceiling are a concave polygon.
    fn prism(outline: &[[i64; 2]]) -> Self {
        let at = |y: i64| outline.iter().map(move |[x, z]| [*x, y, *z]);
        let (floor, ceiling): (Vec<_>, Vec<_>) = (at(-2000).collect(), at(2000).collect());
        let sides = (0..outline.len()).map(|side| {
            let next = (side + 1) % outline.len();
            vec![floor[next], floor[side], ceiling[side], ceiling[next]]
        });
        let ends = [floor.clone(), ceiling.iter().rev().copied().collect()];
        Self { faces: sides.chain(ends).collect(), inside: [50, 300, -100] }
    }

    /// Turned, moved, and rounded again, which bends the faces that are not triangles.
    fn placed(self, turn: DQuat, by: Point) -> Self {
        let place =
            |point| (turn * rough(point) + rough(by)).to_array().map(|x| (1e3 * x).round() as i64);
        let faces = self.faces.into_iter().map(|face| face.into_iter().map(place).collect());
        Self { faces: faces.collect(), inside: place(self.inside) }
    }

    fn triangles(&self) -> impl Iterator<Item = [DVec3; 3]> {
        let fan = |face: &Vec<Point>| {
            let face: Vec<_> = face.iter().copied().map(rough).collect();
            (2..face.len()).map(move |last| [face[0], face[last - 1], face[last]])
        };
        self.faces.iter().flat_map(fan)
    }

    /// By the solid angle that the faces fill, which is 4π from inside and 0 from outside.
    fn encloses(&self, point: DVec3) -> bool {
        let half_angle = |corners: [DVec3; 3]| {
            let [a, b, c] = corners.map(|corner| (corner - point).normalize());
            a.dot(b.cross(c)).atan2(1.0 + a.dot(b) + b.dot(c) + c.dot(a))
        };
        self.triangles().map(half_angle).sum::<f64>().abs() > std::f64::consts::PI
    }

    fn distance(&self, point: DVec3) -> f64 {
        let to_face = |face: &Vec<Point>| {
            let face = Polygon::<f64>::new(face.iter().copied().map(vector)).unwrap();
            point.distance(face.closest_point(point.to_array()).0.into())
        };
        self.faces.iter().map(to_face).fold(f64::MAX, f64::min)
    }
}

/// How a ball starts, and what the walls do to it.
#[derive(Clone, Debug)]
struct Throw {
    velocity: Point,
    gravity: Point,
    /// As a power of ten; `None` for a point.
    radius: Option<i32>,
    restitution: i64,
    friction: i64,
    /// A bit for each face that is wound the other way.
    reversed: u32,
}

impl Throw {
    fn radius(&self) -> Rational {
        self.radius.map_or(0.into(), |power| format!("2e{power}").parse().unwrap())
    }

    fn path<T: Scalar>(&self, faces: &[Vec<Point>], from: Point, steps: usize) -> Path<T> {
        let wound = |(index, face): (usize, &Vec<Point>)| {
            let mut face = face.clone();
            if self.reversed >> (index % 32) & 1 == 1 {
                face.reverse();
            }
            let surface = Surface::new(number(self.restitution), number(self.friction));
            wall(&face).unwrap().with_surface(surface)
        };
        let walls: Vec<_> = faces.iter().enumerate().map(wound).collect();
        let mut ball = Ball::new(vector(from), vector(self.velocity));
        (ball.gravity, ball.radius) = (vector(self.gravity), T::from_exact(&self.radius()));
        ball.path(&walls, steps)
    }

    /// The first step that ends outside the mesh, or too deep in it.
    fn escape<T: Scalar>(&self, mesh: &Mesh, steps: usize, allowance: f64) -> Option<usize> {
        let radius = self.radius().to_f64().min(mesh.distance(rough(mesh.inside)));
        self.path::<T>(&mesh.faces, mesh.inside, steps).positions.iter().position(|at| {
            let at = DVec3::from(at.to_f64());
            let clearance = if mesh.encloses(at) { mesh.distance(at) } else { -mesh.distance(at) };
            !at.is_finite() || clearance < radius - allowance
        })
    }
}

/// A polygon round the origin, with its corners at uneven distances. It runs from x towards z.
fn stars() -> impl Strategy<Value = Vec<[i64; 2]>> {
    const WAYS: [[i64; 2]; 8] =
        [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
    proptest::array::uniform8(prop_oneof![Just(1000), Just(4000), 1000..=5000_i64])
        .prop_map(|reach| (0..8).map(|way| WAYS[way].map(|part| part * reach[way])).collect())
}

fn meshes() -> impl Strategy<Value = Mesh> {
    let side = || prop_oneof![Just(4000), Just(100), 500..=6000_i64];
    let off = || prop_oneof![Just(0), -400..=400_i64];
    let shapes = prop_oneof![
        ([side().boxed(), (1000..=6000_i64).boxed(), side().boxed()], [off(), off()])
            .prop_map(|(lid, tip)| Mesh::funnel(lid, tip)),
        proptest::array::uniform6(1..=9_i64).prop_map(Mesh::spiked),
        stars().prop_map(|outline| Mesh::prism(&outline)),
    ];
    let turns = prop_oneof![
        Just(DQuat::IDENTITY),
        [-3.0..3.0, -3.0..3.0, -3.0..3.0].prop_map(|axis| DQuat::from_scaled_axis(axis.into())),
    ];
    let shifts = prop_oneof![3 => Just([0; 3]), 1 => Just([30_100, -7_300, 900])];
    (shapes, turns, shifts).prop_map(|(mesh, turn, by)| mesh.placed(turn, by)).prop_filter(
        "too bent",
        |mesh| {
            mesh.faces
                .iter()
                .all(|face| wall::<f32>(face).is_some() && wall::<Rational>(face).is_some())
        },
    )
}

fn throws() -> impl Strategy<Value = Throw> {
    let part =
        || prop_oneof![Just(0), (-9..=9_i64).prop_map(|halves| 500 * halves), -3000..=3000_i64];
    let pull = || -100..=100_i64;
    let gravity = prop_oneof![Just([0, -100, 0]), Just([0; 3]), [pull(), pull(), pull()]];
    let radius = prop_oneof![3 => Just(None), 2 => Just(Some(-1)), 2 => (-17..-1).prop_map(Some)];
    let restitution = prop_oneof![2 => Just(0), 1 => Just(1000), 1 => 0..=1000_i64];
    let friction = prop_oneof![Just(0), Just(200), 0..=1000_i64];
    let reversed = prop_oneof![Just(0), Just(u32::MAX), any::<u32>()];
    ([part(), part(), part()], gravity, radius, restitution, friction, reversed).prop_map(
        |(velocity, gravity, radius, restitution, friction, reversed)| Throw {
            velocity,
            gravity,
            radius,
            restitution,
            friction,
            reversed,
        },
    )
}

proptest! {
    // PROPTEST_CASES gives a longer run.
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_closed_mesh_holds_a_ball_of_any_radius_in_any_winding(mesh in meshes(), throw in throws()) {
        // A bent face is within a few thousandths of its plane.
        prop_assert_eq!(throw.escape::<Rational>(&mesh, 60, 5e-3), None);
        prop_assert_eq!(throw.escape::<f64>(&mesh, 200, 5e-3), None);
        prop_assert_eq!(throw.escape::<f32>(&mesh, 200, 2e-2), None);
    }

    #[test]
    fn a_concave_polygon_stops_a_ball_as_its_triangles_do(
        outline in stars(),
        corner in 0..8_usize,
        (out, aside) in (1000..=1700_i64, prop_oneof![Just(0), -300..=300_i64]),
        drift in prop_oneof![Just([0, 0]), [-500..=500_i64, -500..=500]],
        throw in throws(),
    ) {
        let rim: Vec<_> = outline.iter().map(|[x, z]| [*x, 0, *z]).collect();
        let fan: Vec<_> = (0..8).map(|side| vec![[0; 3], rim[side], rim[(side + 1) % 8]]).collect();
        // It is dropped just outside a corner, which is often in a notch.
        let from = [rim[corner][0] * out / 1000 + aside, 2500, rim[corner][2] * out / 1000];
        let throw = Throw { velocity: [drift[0], -1500, drift[1]], radius: Some(0), ..throw };
        let whole = throw.path::<Rational>(&[rim], from, 3);
        let cut = throw.path::<Rational>(&fan, from, 3);
        let gap = DVec3::from(whole.position().to_f64()).distance(cut.position().to_f64().into());
        let has_stopped = [whole.status, cut.status] != [PathStatus::Complete; 2];
        prop_assert!(gap < 1e-5 || has_stopped, "{gap}");
    }
}

#[test]
fn a_point_stays_in_the_tip_of_a_funnel() {
    let mesh = Mesh::funnel([4000, 2000, 4000], [0, 0]);
    for reversed in 0..32 {
        let (velocity, gravity) = ([0; 3], [0, -100, 0]);
        let throw =
            Throw { velocity, gravity, radius: None, restitution: 0, friction: 200, reversed };
        let path = throw.path::<Rational>(&mesh.faces, [200, 900, 100], 30);
        let [x, y, z] = path.position().to_f64();
        assert!(y < 0.1 && 2.0 * y > x.abs().max(z.abs()) - 1e-12, "{reversed}");
    }
}

#[test]
fn a_ball_in_a_notch_bounces_off_both_lips() {
    let corners = [[0, 0], [0, 4], [4, 4], [4, 0], [3, 0], [2, 3], [1, 0]];
    let notch = wall::<Rational>(&corners.map(|[x, z]| [1000 * x, 0, 1000 * z])).unwrap();
    let mut ball = Ball::new(vector([2000, 1000, 1500]), vector([0, -3000, 0]));
    ball.radius = number(500);
    // Each lip is 1.5/√10 aside, so it touches at the height √(1/4 − 9/40) = √(1/40). The two
    // normals add up to (0, √(1/40), −3/20), which has the square 19/400.
    let height = 0.025_f64.sqrt();
    let (normal, v) = (DVec3::new(0.0, height, -0.15), DVec3::new(0.0, -3.0, 0.0));
    let bounced = v - 2.0 * v.dot(normal) / 0.0475 * normal;
    let end = DVec3::new(2.0, height, 1.5) + (1.0 - (1.0 - height) / 3.0) * bounced;
    assert!(end.distance(ball.path(&[notch], 1).position().to_f64().into()) < 1e-12);
}

#[test]
fn a_point_at_rest_among_many_walls_stays_exact_and_is_held_by_them_all() {
    let side = |index: i64| {
        let (x, z) = (index % 16 - 8, 8);
        let [x, z] = [[x, z], [z, -x], [-x, -z], [-z, x]][index as usize / 16];
        Plane::from_coefficients(Vector::exact([x, 9, z]), 0.into()).unwrap()
    };
    let dead = Surface::new(0.into(), 0.into());
    let cone: Vec<_> =
        (0..64).map(|at| Wall::plane(side(at)).one_sided().with_surface(dead.clone())).collect();
    let mut ball = Ball::new(Vector::exact([0; 3]), Vector::exact([0; 3]));
    ball.gravity = Vector::exact([0, -1, 0]);
    let path = ball.path(&cone, 1000);
    assert_eq!((path.status, path.rounded_from), (PathStatus::Complete, None));
    assert!(path.position().is_zero() && path.contacts.len() == 1000);
    assert!(
        path.contacts.iter().zip(1..).all(|(at, step)| (at.step, at.walls.len()) == (step, 64))
    );
}

#[test]
fn a_path_stops_after_ten_thousand_touches_and_ten_for_each_step() {
    let slot =
        [0, 1].map(|d| Wall::plane(Plane::from_coefficients([1.0, 0.0, 0.0], d.into()).unwrap()));
    let path = Ball::new([0.5, 0.0, 0.0], [250.0, 0.0, 0.0]).path(&slot, 1000);
    assert_eq!((path.status, path.contacts.len()), (PathStatus::TooManyContacts, 20_000));
}
